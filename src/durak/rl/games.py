"""Many games and their opponent: in the kernel where it can play there, or else on the rules."""

import operator
import random
from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import ArrayLike, NDArray

from durak.arena.entrants import Entrant
from durak.arena.named_bots import names_code
from durak.bots import Bot
from durak.engine import convert
from durak.engine.compiling import records
from durak.engine.kernel import levels
from durak.engine.kernel.bits import new_rng
from durak.engine.kernel.features import Workspace
from durak.engine.kernel.inferences import Inferences
from durak.engine.kernel.position import Position
from durak.engine.kernel.solver import MAX_DEPTH, Frame
from durak.engine.shipped import networks_for
from durak.rl import kernel
from durak.rl.encoding import action_count, action_mask, move_of, observation, rewards
from durak.rules import Game, Rules
from durak.rules.errors import quoted

Actions = NDArray[np.int64]
Flags = NDArray[np.bool_]
Masks = NDArray[np.int8]
Observations = NDArray[np.float32]
Rewards = NDArray[np.float32]
Seats = NDArray[np.int64]

NO_ACTION = -1
# What a level that searches tries for each move: quick, and repeatable from a seed.
_OPPONENTS_DEALS = 40
_COMPILED_LEVELS = {
    "random": levels.RANDOM,
    "baseline": levels.BASELINE,
    "easy": levels.EASY,
    "normal": levels.NORMAL,
}


class Games(ABC):
    """What the environments are made of. They decide when a game is dealt again."""

    def __init__(self, rules: Rules, count: int) -> None:
        if operator.index(count) < 1:
            raise ValueError(f"there must be at least one game, not {count}")
        self.rules, self.count = rules, count
        self.observation_size = len(observation(Game(rules).view(0)))
        self.action_count = action_count(rules)
        self._masks: Masks | None = None

    @abstractmethod
    def seed(self, seed: int) -> None:
        """Fix the deals and the opponent's moves from here on."""

    @abstractmethod
    def deal(self, which: Flags) -> None:
        """Start these games afresh, and again if one ends before seat 0 has moved."""

    @abstractmethod
    def play(self, actions: Actions) -> tuple[Rewards, Flags]:
        """Each action is legal or `NO_ACTION`. Returns the seats' rewards, and the games ended."""

    @abstractmethod
    def game(self, index: int) -> Game:
        """A copy of one game, hidden cards included."""

    @abstractmethod
    def _write(self, observations: Observations, masks: Masks, seats: Seats) -> None:
        """Fill in the zeroed arrays of `observe`."""

    def observe(self) -> tuple[Observations, Masks, Seats]:
        """New arrays for the seats to move, and for seat 0 where a game is over."""
        observations = np.zeros((self.count, self.observation_size), np.float32)
        masks = np.zeros((self.count, self.action_count), np.int8)
        seats = np.zeros(self.count, np.int64)
        self._write(observations, masks, seats)
        self._masks = masks.copy()
        return observations, masks, seats

    @property
    def masks(self) -> Masks:
        """Those of the last `observe`."""
        if self._masks is None:
            raise RuntimeError("no game is dealt yet: call reset() first")
        return self._masks

    def check(self, actions: ArrayLike) -> tuple[Actions, Flags]:
        """An action for each game as an array, and which of them are legal."""
        masks, numbers = self.masks, np.asarray(actions)
        if numbers.shape != (self.count,) or numbers.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be {self.count} whole numbers, "
                f"not {numbers.dtype} of shape {numbers.shape}"
            )
        numbers = numbers.astype(np.int64)
        columns = numbers % self.action_count
        return numbers, (masks[np.arange(self.count), columns] == 1) & (columns == numbers)

    def no_results(self) -> tuple[Rewards, Flags]:
        """What `play` returns when no game has ended."""
        shape = (self.count, self.rules.players)
        return np.zeros(shape, np.float32), np.zeros(self.count, np.bool_)


class _CompiledGames(Games):
    def __init__(
        self, rules: Rules, count: int, opponent: int, network: kernel.Network | None = None
    ) -> None:
        super().__init__(rules, count)
        self._tables = kernel.Tables(
            convert.empty_position(rules).repeat(count),
            records(Inferences, count),
            records(kernel.Layout, count),
            records(kernel.Shared),
        )
        shared = self._tables.shared
        shared["deck"], shared["first_transfer"] = rules.deck, rules.first_transfer
        shared["first_cap"], shared["opponent"] = 6 if rules.first_limit == "none" else 5, opponent
        self._network = network

    def seed(self, seed: int) -> None:
        self._rng = new_rng(seed)

    def deal(self, which: Flags) -> None:
        kernel.deal_games(self._tables, which, self._network, self._rng)

    def play(self, actions: Actions) -> tuple[Rewards, Flags]:
        results = self.no_results()
        kernel.play_actions(self._tables, actions, self._network, self._rng, *results)
        return results

    def game(self, index: int) -> Game:
        layout = self._tables.layouts[index]
        if layout["ply"] > kernel.LONGEST_HISTORY:
            raise RuntimeError(f"a game of more than {kernel.LONGEST_HISTORY} moves is not kept")
        cards = {convert.card_code(card): card for card in self.rules.cards}
        deck = [cards[code] for code in reversed(layout["deck"][: self.rules.deck])]
        game = Game.from_deck(self.rules, deck)
        for code in layout["history"][: layout["ply"]].tolist():
            game.play(convert.move_of(code))
        return game

    def _write(self, observations: Observations, masks: Masks, seats: Seats) -> None:
        kernel.observe(self._tables, observations, masks, seats)


class _ReadableGames(Games):
    """For an opponent that needs a `View`. It may raise, so games are replaced, never changed."""

    def __init__(self, rules: Rules, count: int, opponent: Bot | Entrant) -> None:
        super().__init__(rules, count)
        self._opponent, self._games = opponent, [Game(rules)] * count

    def seed(self, seed: int) -> None:
        self._seeds, opponent = random.Random(seed), self._opponent
        bots_seed = self._seeds.getrandbits(64)
        self._bot = opponent.built_in_bot(bots_seed) if isinstance(opponent, Entrant) else opponent

    def deal(self, which: Flags) -> None:
        pairs = zip(self._games, which, strict=True)
        self._games = [self._new_game() if needed else game for game, needed in pairs]

    def play(self, actions: Actions) -> tuple[Rewards, Flags]:
        games, (results, ended) = list(self._games), self.no_results()
        for index in np.flatnonzero(actions != NO_ACTION):
            game = games[index] = games[index].copy()
            game.play(move_of(game.view(0), actions[index]))
            self._let_opponents_move(game)
            results[index], ended[index] = rewards(game), game.outcome is not None
        self._games = games
        return results, ended

    def game(self, index: int) -> Game:
        return self._games[index].copy()

    def _new_game(self) -> Game:
        game = Game(self.rules, self._seeds.getrandbits(128))
        self._let_opponents_move(game)
        return game if game.outcome is None else self._new_game()

    def _let_opponents_move(self, game: Game) -> None:
        while game.turn not in (0, None):
            game.play(self._bot.choose(game.view(game.turn)))

    def _write(self, observations: Observations, masks: Masks, seats: Seats) -> None:
        for index, view in enumerate(game.view(0) for game in self._games):
            observations[index], masks[index] = observation(view), action_mask(view)


def create_games(rules: Rules | str, count: int, opponent: Bot | str | None) -> Games:
    """Games that are not dealt yet. Without an opponent, the caller moves for every seat."""
    rules = Rules.preset(rules) if isinstance(rules, str) else rules
    if not isinstance(rules, Rules):
        raise TypeError(f"rules are a Rules or a preset's name, not {quoted(rules)}")
    if opponent is None:
        return _CompiledGames(rules, count, kernel.NO_OPPONENT)
    if isinstance(opponent, Bot) and not isinstance(opponent, type):
        return _ReadableGames(rules, count, opponent)
    if not isinstance(opponent, str):
        raise TypeError(f"an opponent is a name, or has choose(view), unlike {quoted(opponent)}")
    if names_code(opponent):
        raise ValueError(f"{quoted(opponent)} is no built-in bot: pass your own as an object")

    entrant = Entrant.parse_built_in(opponent, 0, _OPPONENTS_DEALS)
    if entrant.source in _COMPILED_LEVELS:
        return _CompiledGames(rules, count, _COMPILED_LEVELS[entrant.source])
    entrant.check_rules(rules)
    budget = entrant.think_ms if entrant.iterations is None else entrant.iterations
    if entrant.source == "master" and not budget and (network := _network_of(entrant, rules)):
        return _CompiledGames(rules, count, kernel.NETWORK, network)
    return _ReadableGames(rules, count, entrant)


def _network_of(master: Entrant, rules: Rules) -> kernel.Network | None:
    """The weights that it would use in a match, if it has any for these rules."""
    weights, duel_weights = networks_for(rules), networks_for(Rules())
    if master.weights:
        weights = duel_weights = master.weights.for_rules(rules)
    if weights is None or duel_weights is None:
        return None
    line, frames = records(Position, MAX_DEPTH), records(Frame, MAX_DEPTH)
    table = np.zeros(kernel.TRANSPOSITIONS, np.int64)
    return kernel.Network(weights, duel_weights, records(Workspace), line, frames, table)
