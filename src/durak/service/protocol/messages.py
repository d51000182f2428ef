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
    """The game whose deal a new table starts from. Give either `game` or `record`.

    Exactly one seat must be `"human"`. The game keeps its leader and its customs, is marked as
    helped, and has no `fairness`. A rematch at that table is a fresh deal.
    """

    game: str | None = None
    """The id of a stored game."""
    record: str | None = None
    """The text of a record."""
    moves: int | None = field(default=None, metadata={"ge": 0})
    """How many of the game's moves to keep. With 0, the deal is played again. Leave it out to
    continue an unfinished game.
    """


@dataclass(frozen=True)
class OnePhone(NoUnknownFields):
    """The settings of a table whose people share one phone.

    The table needs two or more `"human"` seats, and can have neither a clock nor the free pace.
    Whoever sits down is its owner. They get the first seat, their token holds all the people's
    seats, and the cards are dealt.

    The owner's view is that of one seat at a time. It shows the person who is asked for a move or,
    while bots move, the last person who moved. After a game it shows the owner's own seat. A `move`
    or a `pass_ahead` is for the view's `seat`. It is up to the client to keep that seat's `hand`
    from the other people.

    One `rematch` speaks for everyone. Nobody is ever away, and the seats can't be changed. The game
    joins only the owner's history, and erasing the owner deletes the game and the table.
    """

    others: tuple[str, ...]
    """The names of all the people but the first."""
    skips: bool = False
    """Whether the server passes for an attacker whose only move is `done`. This tells the others
    something about that hand.
    """


@dataclass(frozen=True)
class NewTable(NoUnknownFields):
    """A table to set."""

    preset: str | None = None
    """The name of a preset. The default is `duel`."""
    rules: dict[str, Any] | None = None
    """Any options of the rules, in place of a preset."""
    customs: dict[str, Any] | None = None
    """Any of the customs."""
    seats: list[str] | None = None
    """One entry for each seat. It is `"human"`, a built-in bot's name, or one of the `guests` in
    `GET /api/info`. By default every seat is `"human"`.
    """
    clock: int | None = field(default=None, metadata={"ge": 1, "le": _LONGEST_CLOCK})
    """The seconds for each move. By default there is no clock."""
    waits: bool = False
    """Whether a game waits for someone who is away, as long as the table has no clock. The page
    sets this for friends.
    """
    one_phone: OnePhone | None = None
    """Give this if the people share one phone."""
    start: Start | None = field(default=None, metadata={"alias": "from"})
    """A game to start from, in place of a preset or rules."""


@dataclass(frozen=True)
class Sit:
    """A person who sits down."""

    name: str = field(default="", metadata={"max_length": NAME_CHARS})
    """Your name, which may be empty. A name that would show as nothing counts as empty, and one
    that looks like another's at the table gets a number.
    """
    face: Face | None = None
    """Your face, if you want one. Several people may have the same face, and no bot has any."""
    seat: int | None = None
    """The seat that you want. By default you get the first free one."""
    entropy: str = field(default="", metadata=_ENTROPY)
    """Your part of the shuffle, as up to 128 lower-case hexadecimal digits."""
    request: str | None = field(default=None, metadata=_REQUEST)
    """A name for this request, which makes it safe to repeat. It has up to 64 letters, digits, `-`
    or `_`, and needs `Durak-Player`. While you hold the seat, the same `request` changes nothing
    and gets the same answer. Without it, each call takes another seat.
    """


# Players

PuzzleMark = Literal["tried", "helped", "clean"]
"""From the worst to the best."""


@dataclass(frozen=True)
class UseLink:
    """A private link that was opened."""

    code: str
    """The link's code, which is the part of its address after `#`."""


@dataclass(frozen=True)
class PuzzleMarks:
    """The puzzle marks that a client has."""

    marks: dict[int, PuzzleMark] = field(default_factory=dict)
    """A mark for each puzzle, by its number. `clean` is the best, and `tried` is the worst."""


@dataclass(frozen=True)
class ExportedGame:
    """A game to restore, as an `Export` has it. The result is worked out from the record."""

    record: str
    """The text of the game's record."""
    seat: int
    """The player's seat."""
    time: str
    """When the game was played, in ISO 8601 with a time zone."""
    imported: bool = False
    """Whether the game was an imported record. Only such a game may be unfinished."""
    watched: bool = False
    """Whether it was imported as other people's game."""
    on_device: bool = False
    """Whether it was played on a device."""
    helped: bool = False
    """Whether it was played with help."""
    date: str | None = None
    """The day that an imported record names."""
    names: list[str] | None = None
    """Each seat's name. By default the record says who played."""
    kinds: list[str] | None = None
    """Each seat's `kind`. By default the record says who played."""
    unrecorded_resignations: list[int] | None = None
    """The seats that resigned, although the record doesn't say so."""
    characters: list[int | None] | None = None
    """Each seat's `character`."""
    faces: list[Face | None] | None = None
    """Each seat's `face`."""
    game_id: str | None = None
    """The game's id. It is kept unless it is taken, so that the game's links work on every host."""
    rated: bool | None = None
    """Whether a game between strangers counted. Restoring it changes no rating against people."""


# A table's socket


@dataclass(frozen=True)
class Hello:
    """Say who you are. This must be your first message, and must come within ten seconds.

    The answer is a view. With neither a token nor a key, you are a spectator.
    """

    type: Literal["hello"]
    token: str | None = None
    """Your seat's token. It is refused as `bad-token` if it gives no seat."""
    player: str | None = None
    """Your player key. It gives your seat if the token gives none, even if you sit down later."""
    seated: bool = False
    """Set this to be refused as `bad-token` when you have no seat, and not made a spectator."""


@dataclass(frozen=True)
class Ping:
    """Ask for a `pong`, so that you notice a dead connection."""

    type: Literal["ping"]


@dataclass(frozen=True)
class Play:
    """Make one of your `legal` moves."""

    type: Literal["move"]
    ply: int
    """The `ply` of the view that you are answering."""
    move: str
    """The move."""
    seat: int | None = None
    """Your seat, as a check. Any other is refused as `wrong-seat`."""


@dataclass(frozen=True)
class Undo:
    """Go back to your last move that offered a choice. This needs the view's `can_undo`."""

    type: Literal["undo"]
    ply: int
    """The `ply` of your latest view."""


@dataclass(frozen=True)
class PassAhead:
    """On one phone, pass in advance for the view's seat.

    That person finishes their turn. The server then passes for them until the bout ends, the attack
    is transferred or the defender takes.
    """

    type: Literal["pass_ahead"]
    ply: int
    """The `ply` of your latest view."""
    on: bool
    """Send `false` to take the pass back."""


@dataclass(frozen=True)
class Command:
    """Resign, leave the table, or let the bots finish quickly.

    - `resign` ends the game. But if more than two seats are in it and another person is there to
      play on, a bot takes your cards.
    - `leave` closes your socket with 4002. Before the first deal, it frees your seat and voids your
      token. Later, it makes you gone until your next `hello`.
    - `skip` lets the bots finish without pausing, once no person is left in the game.
    """

    type: Literal["resign", "leave", "skip"]
    seat: int | None = None
    """On one phone, the seat that resigns."""


@dataclass(frozen=True)
class StandIn:
    """Ask a bot to play for someone who is away, at a table that `waits`.

    That person is then gone until their next `hello`, or until the game ends.
    """

    type: Literal["stand_in"]
    seat: int
    """The seat of the person who is away."""


@dataclass(frozen=True)
class SetSeat:
    """As the host, put a bot in another seat or open that seat. Whoever sat there loses it."""

    type: Literal["set_seat"]
    seat: int
    """The seat to change."""
    kind: str
    """A bot's name, or `"human"` to open the seat."""


@dataclass(frozen=True)
class SetTable(NoUnknownFields):
    """As the host, change the rules, the customs or the clock. What you leave out stays as it is.

    A change clears the others' `ready`, since they asked for a different game.
    """

    type: Literal["set_table"]
    rules: dict[str, Any] | None = None
    """The options to change. To change `players`, add or remove a seat."""
    customs: dict[str, Any] | None = None
    """The customs to change."""
    clock: int | None = field(default=None, metadata={"ge": 0, "le": _LONGEST_CLOCK})
    """The seconds for each move, or 0 for no clock."""
    skips: bool | None = None
    """On one phone, whether the server passes for an attacker who has nothing to add."""


@dataclass(frozen=True)
class AddSeat:
    """As the host, add a seat at the end of the table.

    A table has two to six seats, and no more than its deck can deal to. If the new number of seats
    can't have teams, they are switched off and the others' `ready` is cleared.
    """

    type: Literal["add_seat"]
    chairs: int
    """How many seats you saw. This makes a repeat harmless, since it is refused as `stale-seats`.
    """
    kind: str = "human"
    """A bot's name, or `"human"` for an open seat."""


@dataclass(frozen=True)
class RemoveSeat:
    """As the host, remove another's seat.

    The later seats move down, and their views have the new `seat`. The limits are those of
    `AddSeat`.
    """

    type: Literal["remove_seat"]
    chairs: int
    """How many seats you saw, as in `AddSeat`."""
    seat: int
    """The seat to remove."""


@dataclass(frozen=True)
class StartNow:
    """As the host, remove every open seat. In the lobby, this deals the cards."""

    type: Literal["start"]
    chairs: int
    """How many seats you saw, as in `AddSeat`."""


@dataclass(frozen=True)
class Rematch:
    """Ask for another game.

    This sets your `ready`. The cards are dealt once no seat is open and every person is ready and
    connected.
    """

    type: Literal["rematch"]
    entropy: str = field(default="", metadata=_ENTROPY)
    """Your part of the next shuffle, as up to 128 lower-case hexadecimal digits."""


@dataclass(frozen=True)
class Aid:
    """Turn the memory aid on or off for this game. This needs the view's `can_help`."""

    type: Literal["aid"]
    on: bool
    """Whether your views are to have the `aid`."""


@dataclass(frozen=True)
class SetFace:
    """Change your face at this table. Finished games keep the face that you had."""

    type: Literal["set_face"]
    face: Face | None
    """The new face, or `null` for none."""


@dataclass(frozen=True)
class Chat:
    """Say a line of chat."""

    type: Literal["chat"]
    text: str = field(metadata={"max_length": CHAT_CHARS})
    """What you say."""
    request: str | None = field(default=None, metadata=_REQUEST)
    """A name for this line, which makes it safe to repeat. It has up to 64 letters, digits, `-` or
    `_`. The line is not said again while it is among the last 50.
    """


@dataclass(frozen=True)
class React:
    """Show a reaction to everyone at the table."""

    type: Literal["react"]
    reaction: Reaction
    """The reaction."""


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
    """Start looking for an opponent. Send this first, and only once.

    The search lasts as long as its socket. It ends any other search of yours, with the refusal
    `searching-elsewhere` and the close code 4002.
    """

    type: Literal["find"]
    player: str
    """Your player key."""
    preset: str = "duel"
    """The game that you want. `GET /api/info` lists the choices under `pairing`."""
    name: str = field(default="", metadata={"max_length": NAME_CHARS})
    """Your name."""
    face: Face | None = None
    """Your face, if you want one."""


@dataclass(frozen=True)
class Accept:
    """Accept the opponent who was found.

    If you don't send this within 5 seconds, your socket is closed with 1013 and the other person
    goes on waiting. An address that often fails to accept is refused as `slow-down` for a while.
    """

    type: Literal["accept"]
    entropy: str = field(default="", metadata=_ENTROPY)
    """Your part of the shuffle, as up to 128 lower-case hexadecimal digits."""


SearchMessage = Find | Accept | Ping


# Study


@dataclass(frozen=True)
class AskHint:
    """Who asks for a hint."""

    token: str | None = None
    """Your seat's token. If it gives no seat, `Durak-Player` does."""


@dataclass(frozen=True)
class AskReview:
    """Whose play is to be reviewed."""

    seat: int = 0
    """The seat to review."""


@dataclass(frozen=True)
class PuzzleLine:
    """How far a puzzle has been played."""

    line: tuple[str, ...] = field(default=(), metadata={"max_length": 200})
    """The moves of both seats since the start of the puzzle."""


@dataclass(frozen=True, kw_only=True)
class PuzzleMove(PuzzleLine):
    """A move to try in a puzzle."""

    move: str
    """Your move after that line."""


@dataclass(frozen=True)
class PositionText(NoUnknownFields):
    """A position as text."""

    text: str
    """The position in one line."""


@dataclass(frozen=True)
class OtherHand(NoUnknownFields):
    """What you know of another player's hand."""

    cards: int = field(metadata=_COUNT)
    """How many cards they hold now."""
    known: tuple[str, ...] = field(default=(), metadata=_CARDS)
    """The cards that you know to be among them."""


@dataclass(frozen=True)
class TablePair(NoUnknownFields):
    """An attacking card on the table, with the card that beats it."""

    attack: str
    """The attacking card."""
    cover: str | None = None
    """The card that beats it, if there is one."""


@dataclass(frozen=True, kw_only=True)
class DescribedPosition(NoUnknownFields):
    """A position at a real table. You are seat 0 and on turn, and the others follow clockwise."""

    preset: str | None = None
    """The name of a preset. The default is `duel`."""
    rules: dict[str, Any] | None = None
    """Any options of the rules, in place of a preset."""
    hand: tuple[str, ...] = field(metadata=_CARDS)
    """The cards that you hold now."""
    others: tuple[OtherHand, ...]
    """One entry for each other seat."""
    trump: str | None = None
    """The trump suit. You may leave it out if you give `trump_card`."""
    trump_card: str | None = None
    """The face-up card. It is needed with a stock, and ignored without one."""
    stock: int = field(default=0, metadata=_COUNT)
    """How many cards the stock has, counting the face-up one."""
    gone: tuple[str, ...] = field(default=(), metadata=_CARDS)
    """The discards that you remember."""
    attacker: int = 0
    """The seat that leads this bout, or that transferred last. The next opponent defends."""
    table: tuple[TablePair, ...] = field(default=(), metadata={"max_length": 26})
    """The cards on the table, in any order. The answer's `view` has them in a legal order."""
    taking: bool = False
    """Whether the defender has said that they will pick up."""
