"""What clients may send. A host checks it against these types and their fields' bounds."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, get_args

from durak.fairness import ENTROPY_PATTERN
from durak.service.protocol.text import CHAT_CHARS, NAME_CHARS

PROTOCOL_VERSION = 1

Reaction = Literal["hello", "good", "wow", "laugh", "think", "oops", "hurry", "thanks"]
REACTIONS = get_args(Reaction)
Face = Literal[
    "granny", "grandpa", "princess", "hussar", "student", "lad",
    "braids", "sailor", "cosmonaut", "cook", "painter",
]  # fmt: skip
"""What a person may look like. No bot has any of these."""

_LONGEST_CLOCK = 3600
_COUNT = {"ge": 0, "le": 52}
_CARDS = {"max_length": 52}
_ENTROPY = {"pattern": ENTROPY_PATTERN}
_REQUEST = {"pattern": r"^[A-Za-z0-9_-]{1,64}$"}


class NoUnknownFields:
    """A message that refuses unknown fields, since a misspelt one would give the wrong game."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}


# Tables


@dataclass(frozen=True)
class Start(NoUnknownFields):
    game: str | None = None
    record: str | None = None
    moves: int | None = field(default=None, metadata={"ge": 0})


@dataclass(frozen=True)
class OnePhone(NoUnknownFields):
    others: tuple[str, ...]
    skips: bool = False


@dataclass(frozen=True)
class NewTable(NoUnknownFields):
    preset: str | None = None
    rules: dict[str, Any] | None = None
    customs: dict[str, Any] | None = None
    seats: list[str] | None = None
    clock: int | None = field(default=None, metadata={"ge": 1, "le": _LONGEST_CLOCK})
    waits: bool = False
    one_phone: OnePhone | None = None
    start: Start | None = field(default=None, metadata={"alias": "from"})


@dataclass(frozen=True)
class Sit:
    name: str = field(default="", metadata={"max_length": NAME_CHARS})
    face: Face | None = None
    seat: int | None = None
    entropy: str = field(default="", metadata=_ENTROPY)
    request: str | None = field(default=None, metadata=_REQUEST)


# Players

PuzzleMark = Literal["tried", "helped", "clean"]
"""From the worst to the best."""


@dataclass(frozen=True)
class UseLink:
    code: str


@dataclass(frozen=True)
class PuzzleMarks:
    marks: dict[int, PuzzleMark] = field(default_factory=dict)


@dataclass(frozen=True)
class ExportedGame:
    """A game of a history. Without `names` or `kinds`, the record says who played."""

    record: str
    seat: int
    time: str
    imported: bool = False
    watched: bool = False
    on_device: bool = False
    helped: bool = False
    date: str | None = None
    names: list[str] | None = None
    kinds: list[str] | None = None
    unrecorded_resignations: list[int] | None = None
    characters: list[int | None] | None = None
    faces: list[Face | None] | None = None
    game_id: str | None = None
    rated: bool | None = None


# A table's socket


@dataclass(frozen=True)
class Hello:
    type: Literal["hello"]
    token: str | None = None
    player: str | None = None
    seated: bool = False


@dataclass(frozen=True)
class Ping:
    type: Literal["ping"]


@dataclass(frozen=True)
class Play:
    type: Literal["move"]
    ply: int
    move: str
    seat: int | None = None


@dataclass(frozen=True)
class Undo:
    type: Literal["undo"]
    ply: int


@dataclass(frozen=True)
class PassAhead:
    type: Literal["pass_ahead"]
    ply: int
    on: bool


@dataclass(frozen=True)
class Command:
    type: Literal["resign", "leave", "skip"]
    seat: int | None = None


@dataclass(frozen=True)
class StandIn:
    type: Literal["stand_in"]
    seat: int


@dataclass(frozen=True)
class SetSeat:
    type: Literal["set_seat"]
    seat: int
    kind: str


@dataclass(frozen=True)
class SetTable(NoUnknownFields):
    """What is left out stays as it is. A `clock` of 0 is none."""

    type: Literal["set_table"]
    rules: dict[str, Any] | None = None
    customs: dict[str, Any] | None = None
    clock: int | None = field(default=None, metadata={"ge": 0, "le": _LONGEST_CLOCK})
    skips: bool | None = None


@dataclass(frozen=True)
class AddSeat:
    type: Literal["add_seat"]
    chairs: int
    kind: str = "human"


@dataclass(frozen=True)
class RemoveSeat:
    type: Literal["remove_seat"]
    chairs: int
    seat: int


@dataclass(frozen=True)
class StartNow:
    type: Literal["start"]
    chairs: int


@dataclass(frozen=True)
class Rematch:
    type: Literal["rematch"]
    entropy: str = field(default="", metadata=_ENTROPY)


@dataclass(frozen=True)
class Aid:
    type: Literal["aid"]
    on: bool


@dataclass(frozen=True)
class SetFace:
    type: Literal["set_face"]
    face: Face | None


@dataclass(frozen=True)
class Chat:
    type: Literal["chat"]
    text: str = field(metadata={"max_length": CHAT_CHARS})
    request: str | None = field(default=None, metadata=_REQUEST)


@dataclass(frozen=True)
class React:
    type: Literal["react"]
    reaction: Reaction


HostAction = SetSeat | SetTable | AddSeat | RemoveSeat | StartNow
Action = (
    Play
    | Undo
    | PassAhead
    | Command
    | StandIn
    | HostAction
    | Rematch
    | Aid
    | SetFace
    | Chat
    | React
)
SocketMessage = Hello | Ping | Action


# The socket for finding a game


@dataclass(frozen=True)
class Find:
    type: Literal["find"]
    player: str
    preset: str = "duel"
    name: str = field(default="", metadata={"max_length": NAME_CHARS})
    face: Face | None = None


@dataclass(frozen=True)
class Accept:
    type: Literal["accept"]
    entropy: str = field(default="", metadata=_ENTROPY)


SearchMessage = Find | Accept | Ping


# Study


@dataclass(frozen=True)
class AskHint:
    token: str | None = None


@dataclass(frozen=True)
class AskReview:
    seat: int = 0


@dataclass(frozen=True)
class PuzzleLine:
    line: tuple[str, ...] = field(default=(), metadata={"max_length": 200})


@dataclass(frozen=True, kw_only=True)
class PuzzleMove(PuzzleLine):
    move: str


@dataclass(frozen=True)
class PositionText(NoUnknownFields):
    text: str


@dataclass(frozen=True)
class OtherHand(NoUnknownFields):
    cards: int = field(metadata=_COUNT)
    known: tuple[str, ...] = field(default=(), metadata=_CARDS)


@dataclass(frozen=True)
class TablePair(NoUnknownFields):
    attack: str
    cover: str | None = None


@dataclass(frozen=True, kw_only=True)
class DescribedPosition(NoUnknownFields):
    preset: str | None = None
    rules: dict[str, Any] | None = None
    hand: tuple[str, ...] = field(metadata=_CARDS)
    others: tuple[OtherHand, ...]
    trump: str | None = None
    trump_card: str | None = None
    stock: int = field(default=0, metadata=_COUNT)
    gone: tuple[str, ...] = field(default=(), metadata=_CARDS)
    attacker: int = 0
    table: tuple[TablePair, ...] = field(default=(), metadata={"max_length": 26})
    taking: bool = False
