"""One game at a table: its cards and moves, and all that ends with it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from durak import records
from durak.fairness import Proof
from durak.records import Record
from durak.rules import Customs, Game, Move, Step
from durak.service.errors import Refusal, refusing_bad_moves
from durak.service.protocol import news
from durak.service.tables.pace import (
    changes_position,
    check_late_move,
    has_choice,
    too_late,
    yet_to_pass,
)

_CHANGED_BY_MOVES = dict.fromkeys(("game", "moves", "revision", "undo_points"))


class Forfeit(NamedTuple):
    seat: int
    cause: Literal["time", "left"]

    def to_json(self) -> news.Forfeit:
        return {"seat": self.seat, "cause": self.cause}


@dataclass
class DealtGame:
    game: Game
    customs: Customs
    deal: str
    """The record of the game before its first move, kept so that saving stays cheap."""
    moves: str
    """The game's moves as text, each after its seat, kept for the same reason."""
    id: str = ""
    proof: Proof | None = None
    """A known deal has none."""
    revision: int = 0
    """Grows with every move and undo, and goes on from the game before. The protocol's `ply`."""
    unbroken_since: int = 0
    """The revision of the deal or of the latest undo. Each one since then is one move."""
    resignations: Mapping[int, int] = field(default_factory=dict)
    """As in a `Record`."""
    forfeit: Forfeit | None = None
    helped: bool = False
    without_engine: bool = False
    """A level that needs the engine has had to choose a move without it."""
    aid: bool = False
    undo_points: int = 0
    """A bit for each move at which a person had a choice, which is where an undo goes back to."""

    @classmethod
    def of(cls, game: Game, customs: Customs) -> DealtGame:
        return cls(game, customs, records.dumps(game.rewound(0)), _moves_text(game.history))

    def copy(self) -> DealtGame:
        twin = DealtGame.__new__(DealtGame)
        twin.__dict__.update(self.__dict__, game=self.game.copy())  # Far faster than copy.copy.
        return twin

    def is_only_moved_on_from(self, earlier: DealtGame) -> bool:
        """Whether nothing but moves has happened since, and the game still runs."""
        same = vars(self) | _CHANGED_BY_MOVES == vars(earlier) | _CHANGED_BY_MOVES
        return same and self.game.outcome is None

    @property
    def record(self) -> Record:
        return Record(self.game, resignations=self.resignations, customs=self.customs)

    @property
    def is_free(self) -> bool:
        return self.game.rules.pace == "free"

    @property
    def yet_to_pass(self) -> tuple[int, ...]:
        """At the free pace, the attackers who are all waited for at once."""
        return yet_to_pass(self.game) if self.is_free else ()

    def revision_after(self, counts: Callable[[Step], bool]) -> int:
        """The revision of the latest move that counts, or else of the deal or the latest undo."""
        revisions = range(self.revision, self.unbroken_since, -1)
        latest = zip(revisions, reversed(self.game.history), strict=False)
        return next((revision for revision, step in latest if counts(step)), self.unbroken_since)

    @property
    def unchanged_since(self) -> int:
        """The first revision of this position. At the free pace, passes don't change it."""
        return self.revision_after(changes_position) if self.is_free else self.revision

    def check_late_move(self, seat: int, revision: int, text: str) -> None:
        """At the free pace, refuse a move from another revision unless it still counts."""
        if self.game.outcome and self.game.outcome.resigned is not None:
            raise too_late("bout-over")
        if not self.unbroken_since <= revision < self.revision:
            raise too_late("changed")
        with refusing_bad_moves():
            check_late_move(self.game, seat, Move.parse(text), self.revision - revision)

    def play_by_choice(self, seat: int, text: str, *, can_undo: bool) -> None:
        """A move that a person has made himself."""
        game = self.game
        if seat in self.resignations:
            raise Refusal("already-out", "you have resigned, and a bot plays this seat")
        if seat != game.turn and not self.is_free:
            raise Refusal("not-your-turn", f"it is seat {game.turn}'s turn")
        if can_undo and has_choice(game, seat):
            self.undo_points |= 1 << game.ply
        self.play(seat, text)

    def play(self, seat: int, move: Move | str) -> None:
        with refusing_bad_moves():
            self.game.play(move, seat)
        self.moves += _moves_text(self.game.history[-1:])
        self.revision += 1

    def resign(self, seat: int, *, ends_game: bool) -> None:
        if ends_game:
            self.game.resign(seat)
            self.revision += 1
        else:
            self.resignations = {**self.resignations, seat: self.game.ply}

    def undo(self) -> None:
        if not self.undo_points:
            raise Refusal("nothing-to-undo", "you have made no move to take back")
        ply = self.undo_points.bit_length() - 1
        self.undo_points ^= 1 << ply
        self.moves = self.moves.removesuffix(_moves_text(self.game.history[ply:]))
        self.game = self.game.rewound(ply)
        self.revision = self.unbroken_since = self.revision + 1


def _moves_text(steps: Iterable[Step]) -> str:
    return "".join([f"{step.seat}>{step.move} " for step in steps])
