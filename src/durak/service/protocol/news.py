"""The types of what a host sends on its sockets. docs/protocol.md explains the fields."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired

from durak.records import shapes
from durak.records.shapes import TypedDict
from durak.service.protocol.messages import Face, Reaction

Phase = Literal["lobby", "playing", "over"]

# A table's view


class Player(TypedDict):
    name: str
    kind: str
    """`human`, or a bot's name."""
    character: int | None
    """Which face a bot has: 0 is its level's own."""
    face: NotRequired[Face]
    """Which face a person has picked, if any."""


class Resignation(TypedDict):
    resigned: bool
    resigned_after: int | None
    """The moves that were made before a bot took his cards."""


class DealtPlayer(Player, Resignation):
    pass


class SeatRating(TypedDict):
    rating: int
    provisional: bool
    change: int | None


class Seat(DealtPlayer):
    played_as: int | None
    """Which of `players` he is."""
    open: bool
    left: bool
    """It is still his if he returns first, and open meanwhile unless the table is rated."""
    away: bool
    wait_ms: int | None
    """How much longer one who is away is waited for."""
    stand_in: bool
    stand_in_moves: int
    timeouts: int
    ready: bool
    rating: SeatRating | None


class FormerPlayer(Player):
    durak: int


class Tally(TypedDict):
    games: int
    draws: int
    durak: Sequence[int]
    former: Sequence[FormerPlayer]


class Fairness(TypedDict):
    commitment: str
    entropy: Sequence[str]
    secret: str | None
    deck: Sequence[str] | None
    redeal: bool
    redeals: int | None
    """With the custom of redealing, after the game: the decks that were set aside."""


class Forfeit(TypedDict):
    seat: int
    cause: Literal["time", "left"]


class Timer(TypedDict):
    seconds: float
    left_ms: int | None


class Timers(TypedDict):
    clock: Timer | None
    countdown: Timer | None
    """Until silent attackers are passed for."""


class Seated(TypedDict):
    """What a table's view and a replay's frame both add to a game."""

    type: Literal["view"]
    game: int
    game_id: str | None
    seats: Sequence[Seat]


class TableFacts(Seated):
    """What is the same for everyone, and from move to move."""

    table_id: str
    phase: Phase
    players: Sequence[DealtPlayer] | None
    """Who was dealt this game, whoever sits in `seats` now."""
    dealt_customs: shapes.Customs | None
    final_hands: Sequence[Sequence[str]] | None
    fairness: Fairness | None
    next_rules: shapes.Rules
    customs: shapes.Customs
    next_leader: int | None
    next_commitment: str | None
    with_friends: bool
    waits: bool
    """No bot stands in for one who is away until another asks for it."""
    erasures: int
    """It grows when a name is erased."""
    host: int | None
    tally: Tally
    helped: bool
    rated: bool
    forfeit: Forfeit | None


class LiveFacts(TableFacts, Timers):
    """All that is the same for everyone."""

    ply: int
    spectators: int
    warming_up: bool


class OnePhone(TypedDict):
    skips: bool
    """An attacker with nothing to add is not asked."""
    passes_ahead: bool
    """This seat is not asked again in this attack."""


class SeatFacts(TypedDict):
    one_phone: OnePhone | None
    played_as: int | None
    next_entropy: str | None
    can_help: bool
    can_undo: bool
    can_resign: bool
    resign_ends_game: bool
    rating_at_stake: bool


class TableView(shapes.Dealt, LiveFacts, SeatFacts):
    aid: shapes.MemoryAid | None


class LobbyView(shapes.Basics, LiveFacts, SeatFacts):
    trump: None
    bout: None
    opening: None
    aid: None


# The rest of a table's socket


class ChatLine(TypedDict):
    type: Literal["chat"]
    seat: int
    name: str
    text: str
    request: NotRequired[str]


class ChatLog(TypedDict):
    type: Literal["chat_log"]
    lines: Sequence[ChatLine]


class Reacted(TypedDict):
    type: Literal["react"]
    seat: int
    reaction: Reaction


class Pong(TypedDict):
    type: Literal["pong"]


class Details(TypedDict, total=False):
    cause: str | None
    problem: str
    params: Mapping[str, Any]
    fault: shapes.Fault
    about: str | None
    """On a socket, the type of the message that is refused."""


class Refused(Details):
    type: Literal["error"]
    code: str
    message: str


TableNews = TableView | LobbyView | ChatLine | ChatLog | Reacted | Pong | Refused

# The socket for finding a game


class Waiting(TypedDict):
    type: Literal["waiting"]
    waiting: Mapping[str, int]
    bot: str | None
    pause: int
    """For so many more seconds he is neither paired nor counted."""


class Found(TypedDict):
    type: Literal["found"]
    commitment: str


class Paired(TypedDict):
    type: Literal["paired"]
    table: str
    resumed: bool


SearchNews = Waiting | Found | Paired | Pong | Refused
