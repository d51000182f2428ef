"""A game: its rules, its deal and its moves.

Text and pictures lie above the rules, so the methods that offer them import them when called.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import chain
from numbers import Integral
from typing import NamedTuple

from durak.rules.cards import Card, Cards, Suit, parse_cards
from durak.rules.deal import CarriedOver, Deal, Opening, check_seat, fresh_deal, set_up, split_deck
from durak.rules.errors import Fault, IllegalMove, NotationError, quoted
from durak.rules.legal import legal_moves, moves_out_of_turn
from durak.rules.moves import Move
from durak.rules.options import Rules
from durak.rules.play import advance, outcome_with_durak, start
from durak.rules.refusals import refuse_move
from durak.rules.sampling import Guess, deal_behind, place_unseen, state_of
from durak.rules.state import Outcome, State, Step, table_cards
from durak.rules.view import View

CardsLike = str | Iterable[Card | str]

_CHECKPOINT_MOVES = 128

# Looking a step up is faster than making it.
_step_in_bout = cache(Step)

# A card once seen face up is never hidden again: everyone can follow where it goes.
_Seen = frozenset[Card | None]


class _Start(NamedTuple):
    """What every view tells of the deal."""

    opening: Opening
    trump_card: Card | None
    named_leader: bool
    carried_over: CarriedOver


class Game:
    """A game of Durak, with all of its hidden cards.

    `Game(rules, seed)` deals a new game, which is a duel unless you give other rules. The same seed
    gives the same deal. Without a seed, the deck is shuffled with the system's secure randomness.
    Seats are numbered clockwise from 0. Give `view(seat)` to whoever plays a seat, and keep the
    game to yourself.

    `print` draws a game as text, and a notebook draws it with cards. Wherever a method takes cards,
    you can give a text such as `"7S KC"`, or a list of cards or of their texts.
    """

    _guess: Guess
    """Only in a game that was sampled from a view."""

    def __init__(self, rules: Rules | None = None, seed: int | None = None) -> None:
        rules = _checked(Rules() if rules is None else rules)
        deck = list(rules.cards)
        _shuffler(seed).shuffle(deck)
        self._begin(rules, fresh_deal(rules, *split_deck(rules, tuple(deck))))

    @classmethod
    def from_deal(
        cls,
        rules: Rules,
        hands: Sequence[CardsLike],
        stock: CardsLike = "",
        attacker: int | None = None,
    ) -> Game:
        """Make a game from six cards for each seat and the stock, in the order it is drawn.

        `attacker` names the seat that leads. Without it, the holder of the lowest trump leads.
        """
        return cls._starting_from(
            rules, fresh_deal(_checked(rules), _hands(hands), parse_cards(stock), attacker)
        )

    @classmethod
    def from_deck(cls, rules: Rules, deck: CardsLike, attacker: int | None = None) -> Game:
        """Make a game from a shuffled deck.

        Each seat in turn gets six cards, and the rest are the stock. `attacker` names the seat that
        leads, as in `from_deal`.
        """
        return cls.from_deal(rules, *split_deck(_checked(rules), parse_cards(deck)), attacker)

    @classmethod
    def from_position(
        cls,
        rules: Rules,
        hands: Sequence[CardsLike],
        stock: CardsLike = "",
        trump: Suit | str | None = None,
        attacker: int = 0,
        known: CardsLike = "",
    ) -> Game:
        """Set up a game between two bouts, with `attacker` to lead.

        Every card that you don't name has been discarded, and an attack is capped at six cards. If
        there is a stock, its last card gives the trump, so you can leave `trump` out. `known` lists
        the cards in hands that everyone has seen.
        """
        cards = parse_cards(stock)
        if trump is None and not cards:
            raise Fault.of("no-trump")
        suit = cards[-1].suit if trump is None else Suit.parse(str(trump))
        deal = set_up(_checked(rules), _hands(hands), cards, suit, attacker, parse_cards(known))
        return cls._starting_from(rules, deal)

    @classmethod
    def from_text(cls, text: str, seed: int | None = None) -> Game:
        """Make a game from the line that `to_text` gives.

        Its history begins with the current bout. If the line came from a view, the hidden cards are
        dealt at random, and `seed` makes that repeatable.
        """
        from durak.records.positions import game_from_line

        return game_from_line(cls, text, _shuffler(seed))

    @classmethod
    def _starting_from(cls, rules: Rules, deal: Deal) -> Game:
        game = cls.__new__(cls)
        game._begin(rules, deal)
        return game

    @classmethod
    def _guessed_from(cls, view: View, rng: random.Random) -> Game:
        """The view's game as it stands, without replaying it."""
        game = cls.__new__(cls)
        while True:
            game._guess = place_unseen(view, rng)
            if _fits_outcome(state := state_of(game._guess)):
                break
        game._start = _Start(view.opening, view.trump_card, view.named_leader, view._carried_over)
        seen = frozenset((view.trump_card, *table_cards(view.table), *chain(*view.known)))
        game._stand_at(state, seen, view.history)
        game._checkpoints = ()
        return game

    def _begin(self, rules: Rules, deal: Deal) -> None:
        self._deal = deal
        self._start = _Start(deal.opening, deal.trump_card, deal.named_leader, deal.carried_over)
        self._stand_at(start(rules, deal), frozenset((*deal.known, deal.trump_card)), ())
        self._checkpoints: tuple[tuple[int, State, _Seen], ...] = ((0, self._state, self._seen),)

    def _stand_at(self, state: State, seen: _Seen, history: tuple[Step, ...]) -> None:
        self._state, self._seen, self._legal = state, seen, legal_moves(state)
        # The history is in two parts, so that neither a move nor a copy has to copy a long one.
        self._steps: tuple[tuple[Step, ...], list[Step]] = (history, [])

    @cached_property
    def _deal(self) -> Deal:
        """Most sampled games are only played on, so their deal is found when it is asked for."""
        return deal_behind(self._guess)

    @property
    def rules(self) -> Rules:
        """The rules that this game is played by."""
        return self._state.rules

    @property
    def deal(self) -> Deal:
        """Where every card lay at the start."""
        return self._deal

    @property
    def history(self) -> tuple[Step, ...]:
        """Every move so far, with the seat that made it."""
        earlier, latest = self._steps
        if latest:
            self._steps = (earlier := earlier + tuple(latest)), []
        return earlier

    @property
    def ply(self) -> int:
        """The number of moves that have been made."""
        return len(self._steps[0]) + len(self._steps[1])

    @property
    def turn(self) -> int | None:
        """The seat to move, or `None` once the game is over.

        At the free pace, other seats may have moves too. A loop that asks only this seat still
        plays a whole game.
        """
        return self._state.turn if self._legal else None

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or `None` while it is running."""
        return self._state.outcome

    @property
    def stock(self) -> Cards:
        """The cards that are left to draw, in order. The face-up trump is last."""
        return self._state.stock

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that are not out."""
        return self._state.playing

    def hand(self, seat: int) -> Cards:
        """Return a seat's cards, from low to high."""
        check_seat(self.rules, seat)
        return self._state.hands[seat]

    def legal_moves(self, seat: int | None = None) -> tuple[Move, ...]:
        """Return the moves that a seat may make. The default is the seat on turn."""
        if seat is None:
            return self._legal
        check_seat(self.rules, seat)
        return self._legal if seat == self._state.turn else moves_out_of_turn(self._state, seat)

    def play(self, move: Move | str, seat: int | None = None) -> None:
        """Make a move for a seat. The default is the seat on turn.

        The move is a `Move` or its text, such as `"7S/9S"`. A move that the rules refuse raises
        `IllegalMove`, and text that can't be read raises `NotationError`. The game is unchanged in
        both cases. To replay a history at the free pace, pass each step's seat as well.
        """
        if not isinstance(move, Move):
            if not isinstance(move, str):
                raise NotationError(f"{quoted(move)} is neither a Move nor the text of one")
            move = Move.parse(move)
        legal = self._legal if seat is None else self.legal_moves(seat)
        if id(move) not in map(id, legal) and move not in legal:  # Identity is faster than ==.
            raise refuse_move(self.view(self.turn if seat is None else seat), move)
        seat = self._state.turn if seat is None else int(seat)
        self._state, end = advance(self._state, move, seat)
        self._legal = legal_moves(self._state)
        earlier, latest = self._steps
        latest.append(Step(seat, move, end) if end else _step_in_bout(seat, move))
        if move.card not in self._seen:
            self._seen |= {move.card}
        if (len(earlier) + len(latest)) % _CHECKPOINT_MOVES == 0:
            self._checkpoints += ((self.ply, self._state, self._seen),)

    def resign(self, seat: int) -> None:
        """End the game with this seat as the durak, together with its team."""
        check_seat(self.rules, seat)
        if self.outcome is not None:
            raise IllegalMove("the game is over", "game-over")
        outcome = Outcome(self.rules.side(seat), reason="resigned", resigned=seat)
        self._state = self._state._replace(outcome=outcome)
        self._legal = ()

    def view(self, seat: int | None) -> View:
        """Return all that a seat may know. `view(None)` gives a spectator's view."""
        state, seen, start = self._state, self._seen, self._start
        return View(
            rules=state.rules,
            seat=seat,
            turn=self.turn,
            hand=() if seat is None else self.hand(seat),
            table=state.table,
            bout=state.bout,
            trump=state.trump,
            trump_card=start.trump_card,
            stock_size=len(state.stock),
            hand_sizes=tuple(map(len, state.hands)),
            playing=state.playing,
            discards=state.discards,
            known=tuple([tuple(filter(seen.__contains__, hand)) for hand in state.hands]),
            pickups=state.pickups,
            opening=start.opening,
            history=self.history,
            outcome=state.outcome,
            _legal=() if seat is None else self.legal_moves(seat),
            named_leader=start.named_leader,
            _passed=state.passed,
            _carried_over=start.carried_over,
        )

    def to_text(self) -> str:
        """Write the position as one line, with its hidden cards.

        A finished game has no such line, and raises `ValueError`.
        """
        from durak.records.positions import write_position

        return write_position(self)

    def copy(self) -> Game:
        """Return an independent game at the same point."""
        twin = Game.__new__(type(self))
        twin.__dict__.update(self.__dict__, _steps=(self._steps[0], list(self._steps[1])))
        return twin

    __copy__ = copy

    def rewound(self, ply: int) -> Game:
        """Return a new game with the same deal and only the first `ply` moves, and no resignation.

        To take the last move back, write `game = game.rewound(game.ply - 1)`.
        """
        if ply not in range(self.ply + 1):
            raise ValueError(f"the game has {self.ply} moves, so it can't go back to {ply}")
        game, history = self.copy(), self.history
        game._checkpoints = tuple([point for point in self._checkpoints if point[0] <= ply])
        if game._checkpoints:
            moves, state, seen = game._checkpoints[-1]
            game._stand_at(state, seen, history[:moves])
        else:
            game._begin(self.rules, self._deal)
        for step in history[game.ply : ply]:
            game.play(step.move, step.seat)
        return game

    def __repr__(self) -> str:
        status = self.outcome or f"seat {self.turn} to move"
        return f"<Game of {self.rules.players} after {self.ply} moves: {status}>"

    def __str__(self) -> str:
        from durak.drawing.diagram import diagram

        return diagram(self)

    def _repr_svg_(self) -> str:
        from durak.drawing.picture import picture

        return picture(self)


def _shuffler(seed: int | None) -> random.Random:
    if seed is None:
        return random.SystemRandom()
    return random.Random(int(seed) if isinstance(seed, Integral) else seed)  # NumPy's too.


def _fits_outcome(state: State) -> bool:
    """Only at the end can a guess be wrong: the epaulettes tell who held a six."""
    if state.outcome is None or not state.outcome.losers or state.outcome.reason != "cards":
        return True
    guessed = outcome_with_durak(state.rules, state.hands, state.outcome.losers[0])
    return guessed.epaulettes == state.outcome.epaulettes


def _checked(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be a Rules, like Rules.preset('duel'), not {quoted(rules)}")
    return rules


def _hands(hands: Sequence[CardsLike]) -> tuple[Cards, ...]:
    if isinstance(hands, str):
        raise ValueError("hands must be a list with one entry for each seat")
    return tuple(map(parse_cards, hands))
