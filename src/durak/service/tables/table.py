"""A table as plain state: its seats, its game and the tally. No clocks, sockets or disk."""

from __future__ import annotations

import copy
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from durak import records
from durak.fairness import Proof, commit, new_secret, shuffle
from durak.rules import Game, Move, Rules
from durak.service.errors import Refusal, refusing_bad_moves
from durak.service.keys import new_id

HUMAN = "human"


@dataclass(frozen=True)
class Seat:
    kind: str = HUMAN
    """`human`, or a bot's name."""
    name: str = ""
    token: str | None = None
    """The digest of the token of whoever sits here."""
    player: str | None = None
    """The digest of the key of their history."""
    entropy: str = ""
    """For the next deal."""
    ready: bool = False
    resigned: bool = False
    """A bot plays out this game for the person."""
    losses: int = 0

    @classmethod
    def of_kind(cls, kind: str) -> Seat:
        return cls() if kind == HUMAN else cls(kind, kind[:1].upper() + kind[1:])

    @property
    def is_open(self) -> bool:
        return self.kind == HUMAN and self.token is None


@dataclass(slots=True)
class Table:
    """Methods refuse with a `Refusal`, maybe half way, so callers work on a `copy`."""

    id: str
    rules: Rules
    seats: list[Seat]
    next_secret: str
    clock: int | None = None
    """Seconds for each move."""
    host: int | None = None
    revision: int = 0
    """Grows with every move, undo and new deal. The protocol calls it `ply`."""
    games_dealt: int = 0
    draws: int = 0
    game: Game | None = None
    """In the lobby, the game to start from, if it isn't to be a fresh deal."""
    deal: str = ""
    """The record of the game before its first move, kept so that saving stays cheap."""
    game_id: str = ""
    proof: Proof | None = None
    helped: bool = False
    aid: bool = False
    undo_points: tuple[int, ...] = ()
    """The moves at which a person had a choice, which is where an undo goes back to."""

    @classmethod
    def create(
        cls,
        rng: Random,
        rules: Rules,
        kinds: Sequence[str],
        clock: int | None,
        start: Game | None = None,
    ) -> Table:
        if len(kinds) != rules.players:
            raise Refusal("bad-seats", f"these rules need {rules.players} seats, not {len(kinds)}")
        seats = [Seat.of_kind(kind) for kind in kinds]
        table = cls(new_id(rng), rules, seats, new_secret(rng), clock)
        if start is not None:
            if kinds.count(HUMAN) != 1:
                raise Refusal("bad-seats", "a known deal is for one person against bots")
            if start.outcome is not None:
                raise Refusal("game-over", "the game is over by then: start from an earlier move")
            table._set_game(start)
        table.deal_if_ready(rng, absent=())
        return table

    def copy(self) -> Table:
        twin = copy.copy(self)
        twin.seats = list(self.seats)
        twin.game = self.game and self.game.copy()
        return twin

    @property
    def phase(self) -> Literal["lobby", "playing", "over"]:
        if self.game is None or self.games_dealt == 0:
            return "lobby"
        return "playing" if self.game.outcome is None else "over"

    @property
    def people(self) -> list[int]:
        """The seats that people sit in."""
        return [index for index, seat in enumerate(self.seats) if seat.token]

    @property
    def can_help(self) -> bool:
        return self.phase == "playing" and len(self.people) == 1

    @property
    def losers(self) -> set[int]:
        """Who counts as the durak of a finished game: also those who resigned from it."""
        assert self.game is not None and self.game.outcome is not None
        return {*self.game.outcome.losers, *(i for i, s in enumerate(self.seats) if s.resigned)}

    def seat_of(self, token: str) -> int:
        """The seat for a token's digest."""
        for index, seat in enumerate(self.seats):
            if seat.token == token:
                return index
        raise Refusal("bad-token", "this token gives no seat at this table")

    def running(self, revision: int | None = None) -> Game:
        """The game, if it is being played and the table is at this revision."""
        if self.game is None or self.games_dealt == 0:
            raise Refusal("not-started", "the cards are dealt once every seat is filled")
        if revision is not None and revision != self.revision:
            raise Refusal("stale-ply", f"the table is at ply {self.revision}")
        if self.game.outcome is not None:
            raise Refusal("game-over", "the game is over")
        return self.game

    def people_playing(self) -> list[int]:
        """The people who are neither out nor have resigned."""
        playing = self.running().view(None).playing
        return [seat for seat in self.people if seat in playing and not self.seats[seat].resigned]

    # Between games

    def sit(self, person: Seat, wanted: int | None) -> int:
        free = [index for index, seat in enumerate(self.seats) if seat.is_open]
        if wanted is not None:
            self._check_seat(wanted)
        if not free:
            raise Refusal("table-full", "every seat is taken, but you can watch")
        if wanted is not None and wanted not in free:
            raise Refusal("seat-taken", f"seat {wanted} is taken")
        seat = free[0] if wanted is None else wanted
        self.seats[seat] = replace(person, ready=True)
        if self.host is None:
            self.host = seat
        return seat

    def set_seat(self, seat: int, kind: str) -> None:
        """Open a seat or give it to a bot."""
        self._check_between_games()
        self._check_seat(seat)
        if self.seats[seat].token or self.seats[seat].kind != kind:
            self.seats[seat] = Seat.of_kind(kind)
        if self.host == seat:
            self.host = next(iter(self.people), None)

    def ask_rematch(self, seat: int, entropy: str) -> None:
        self._check_between_games()
        self.seats[seat] = replace(self.seats[seat], ready=True, entropy=entropy)

    def is_ready(self, absent: Collection[int]) -> bool:
        """Whether the next game can be dealt, without waiting for those who are absent."""
        if self.phase == "playing" or any(seat.is_open for seat in self.seats):
            return False
        ready = [self.seats[seat].ready for seat in self.people if seat not in absent]
        return self.phase == "lobby" or (bool(ready) and all(ready))

    def deal_if_ready(self, rng: Random, absent: Collection[int]) -> None:
        if not self.is_ready(absent):
            return
        self.helped = self.games_dealt == 0 and self.game is not None
        if not self.helped:
            secret, entropy = self.next_secret, tuple(seat.entropy for seat in self.seats)
            self.proof = Proof(commit(secret), secret, entropy)
            self._set_game(Game.from_deck(self.rules, shuffle(self.rules, secret, entropy)))
        self.revision += self.games_dealt > 0
        self.games_dealt += 1
        self.next_secret, self.game_id = new_secret(rng), new_id(rng)
        self.aid, self.undo_points = False, ()
        self.seats = [replace(s, entropy="", ready=False, resigned=False) for s in self.seats]

    # During a game

    def play(self, seat: int, revision: int, text: str) -> None:
        """A person's move."""
        game = self.running(revision)
        if self.seats[seat].resigned:
            raise Refusal("already-out", "you have resigned, and a bot plays this seat")
        # The rules explain a refusal from the hand of the seat to move, which only it may hear.
        if seat != game.turn:
            raise Refusal("not-your-turn", f"it is seat {game.turn}'s turn")
        if self.can_help and len(game.legal_moves()) > 1:
            self.undo_points += (game.ply,)
        with refusing_bad_moves():
            self.advance(revision, Move.parse(text))

    def advance(self, revision: int, move: Move) -> None:
        """A move for the seat whose turn it is."""
        self.running(revision).play(move)
        self._count_move()

    def resign(self, seat: int) -> None:
        if seat not in self.people_playing():
            raise Refusal("already-out", "you are no longer in this game")
        if self.resigning_ends_game():
            self.running().resign(seat)
            self._count_move()
        else:
            self.seats[seat] = replace(self.seats[seat], resigned=True)

    def resigning_ends_game(self) -> bool:
        return len(self.people_playing()) == 1 or len(self.running().view(None).playing) == 2

    def mark_helped(self, revision: int | None = None) -> Game:
        """Mark the game as helped, if help is on offer."""
        game = self.running(revision)
        if not self.can_help:
            raise Refusal("no-help", "hints, undo and the memory aid are only offered against bots")
        self.helped = True
        return game

    def undo(self, revision: int) -> None:
        game = self.mark_helped(revision)
        if not self.undo_points:
            raise Refusal("nothing-to-undo", "you have made no move to take back")
        self.game, self.undo_points = game.rewound(self.undo_points[-1]), self.undo_points[:-1]
        self.revision += 1

    def set_aid(self, on: bool) -> None:
        if on:
            self.mark_helped()
        self.aid = on

    def _count_move(self) -> None:
        self.revision += 1
        if self.game is not None and self.game.outcome is not None:
            self.draws += not self.game.outcome.losers
            for seat in self.losers:
                self.seats[seat] = replace(self.seats[seat], losses=self.seats[seat].losses + 1)

    def _set_game(self, game: Game) -> None:
        self.game, self.deal = game, records.dumps(game.rewound(0))

    def _check_seat(self, seat: int) -> None:
        if seat not in range(len(self.seats)):
            raise Refusal("bad-seats", f"the seats here are 0 to {len(self.seats) - 1}")

    def _check_between_games(self) -> None:
        if self.phase == "playing":
            raise Refusal("not-over", "this has to wait until the game is over")
