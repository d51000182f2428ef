"""The types of the routes' answers. docs/protocol.md explains the fields."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired

from durak.analysis.shapes import Hint, Reason, Review
from durak.records import shapes
from durak.records.shapes import TypedDict
from durak.service.protocol.messages import Face, PuzzleMark, Reaction
from durak.service.protocol.news import Forfeit, Phase, Player, Seated
from durak.service.thinkers import EngineState

Result = Literal["win", "loss", "draw", "unfinished", "watched"]
"""`watched` is for an imported game of other people."""

# Tables


class TableSet(TypedDict):
    table: str
    commitment: str


class SatDown(TypedDict):
    seat: int
    token: str | None


class ListedSeat(Player):
    open: bool
    ready: bool
    durak: int


class ListedTable(shapes.Ruled):
    table_id: str
    phase: Phase
    time: str | None
    """Of its last change, if that is known."""
    seat: int
    turn: int | None
    moves: int
    resigned: bool
    """He has, and the others play on."""
    seats: Sequence[ListedSeat]
    here: Sequence[int]
    """The seats whose people are connected."""
    with_friends: bool
    one_phone: bool
    rated: bool
    idle: bool
    """The game is over, and nobody has asked for another."""
    series: bool
    missed_result: Result | None
    """Of a rated game that ended while he was away."""
    untouched: bool
    """It is a first game against bots, in which he has made no choice yet."""


class PlayerTables(TypedDict):
    tables: Sequence[ListedTable]
    idle: Sequence[ListedTable]


# Players


class Linked(TypedDict):
    linked: bool


class AllMarks(TypedDict):
    marks: Mapping[int, PuzzleMark]


class PeopleRating(TypedDict):
    rating: int
    deviation: int
    provisional: bool
    count: int
    """Of the games that it is from."""


class RatedGame(TypedDict):
    game_id: str
    level: str
    result: Result
    rating: int


class Rating(PeopleRating):
    """Against the levels."""

    games: Sequence[RatedGame]
    """The last of them, the oldest first."""
    levels: Mapping[str, int]
    """Their ratings, the weakest first."""
    ready_for: str | None


LadderKind = Literal["duel", "transfer", "table"]
Feat = Literal["epaulettes", "six-beaten", "never-took", "no-trumps", "comeback"]
Unrated = Literal["helped", "teams", "opponents", "without-engine"]


class Rung(TypedDict):
    kind: LadderKind
    level: str


class ClimbedRung(Rung):
    wins: int


class GameEffect(TypedDict):
    """What one game did to its player's standing."""

    rating: int | None
    """After it. One that is not rated, or no longer among the rating's `games`, has none."""
    change: int | None
    unrated: Unrated | None
    rung: Rung | None
    """If no earlier game had won it. The same goes for `feats`."""
    feats: Sequence[Feat]


class Standing(TypedDict):
    games: int
    """How many the totals count."""
    rating: PeopleRating | None
    """Against the levels."""
    ready_for: str | None
    ladder: Sequence[ClimbedRung]
    """Kind by kind, the weakest level first."""
    next: Rung | None
    feats: Mapping[str, int]
    """In how many games each was done."""
    game: GameEffect | None


class Score(TypedDict):
    games: int
    wins: int
    """The other was the durak, and the player was not."""
    losses: int


class FriendScore(Score):
    name: str


class Scores(TypedDict):
    friends: Sequence[FriendScore]
    """Those with the most games first."""
    nameless: Score
    strangers: Score


class Queue(TypedDict):
    waiting: Mapping[str, int]
    """By preset."""
    rating: PeopleRating | None


# History


class Described(shapes.Ruled):
    time: str
    seats: Sequence[Player]
    moves: int
    outcome: shapes.Outcome | None
    helped: bool
    imported: bool
    date: NotRequired[str | None]
    """The day that an imported record names."""
    stated_time: NotRequired[str]
    """What another host gave as its time, where that can't be believed."""
    rated: NotRequired[bool]
    forfeit: NotRequired[Forfeit | None]
    without_engine: NotRequired[bool]
    """A level had to move without it, so the game isn't rated."""
    one_phone: NotRequired[bool]
    """Its people shared one player's phone, so it is erased with him."""
    restored: NotRequired[bool]
    """It was brought from an exported history."""
    on_device: NotRequired[bool]
    """It was played on a device, and restored on a server."""
    on_server: NotRequired[bool]
    unrecorded_resignations: NotRequired[Sequence[int]]
    """The seats that were left to a bot, though the record doesn't say when."""


class Summary(Described):
    game_id: str


class Entry(Summary):
    """A game of a history, and the seat that it is seen from."""

    seat: int
    result: Result
    level: str


class CheckedRecord(Described):
    game_id: None
    known: Sequence[Entry]


class Total(TypedDict):
    preset: str | None
    level: str
    helped: bool
    wins: int
    losses: int
    draws: int


class RecentResult(TypedDict):
    result: Result
    helped: bool


class Games(TypedDict):
    games: Sequence[Entry]
    next: int | None
    totals: Sequence[Total]
    results: Sequence[RecentResult]
    """Of the last games that the totals count, the latest first."""


class HistoryPage(Games):
    rating: Rating | None
    people_rating: PeopleRating | None


class Export(TypedDict):
    game_id: str
    time: str
    seat: int
    result: Result
    imported: bool
    watched: bool
    on_device: bool
    helped: bool
    rated: bool | None
    """As in its summary, so `None` unless it was between strangers."""
    date: str | None
    names: Sequence[str]
    kinds: Sequence[str]
    characters: Sequence[int | None]
    faces: Sequence[Face | None]
    unrecorded_resignations: Sequence[int]
    record: str


class ExportPage(TypedDict):
    games: Sequence[Export]
    next: int | None
    damaged: int


class Restored(TypedDict):
    game_id: str
    added: bool


class Missing(TypedDict):
    missing: bool


class FilePart(TypedDict):
    """One game of a file of many."""

    line: int
    record: str | None
    error: str | None
    fault: shapes.Fault | None


class FileParts(TypedDict):
    games: Sequence[FilePart]


class Revealed(TypedDict, total=False):
    """What a frame has only in a replay, or with all hands open."""

    hands: Sequence[Sequence[str]]
    stock_cards: Sequence[str]
    dealt_customs: shapes.Customs
    final_hands: Sequence[Sequence[str]] | None
    forfeit: Forfeit | None


class Frame(shapes.Dealt, Seated, Revealed):
    """A view of a position at no table, as in a replay."""

    table_id: None
    phase: Phase
    ply: int


class Frames(TypedDict):
    frames: Sequence[Frame]
    total: int
    aid: shapes.MemoryAid


# Study


class TableHint(Hint):
    ply: int


class ReviewProgress(TypedDict):
    state: Literal["warming", "running", "done"]
    progress: float
    review: Review | None


class Puzzle(TypedDict):
    id: int
    grade: Literal["easy", "medium", "hard"]
    difficulty: float
    themes: Sequence[str]
    role: Literal["attack", "defend"]
    cards: int


class Catalogue(TypedDict):
    daily: int
    themes: Sequence[str]
    puzzles: Sequence[Puzzle]


class OpenPuzzle(Puzzle):
    view: Frame


class PlayedLine(TypedDict):
    line: Sequence[str]
    views: Sequence[Frame]


class Verdict(PlayedLine):
    verdict: Literal["right", "solved", "wrong"]
    result: Literal["win", "draw", "loss"]


class Solution(PlayedLine):
    move: str
    reason: Reason


class KnownHand(TypedDict):
    cards: int
    known: Sequence[str]


class Position(TypedDict):
    """A position as one player knows it."""

    rules: shapes.Rules
    hand: Sequence[str]
    others: Sequence[KnownHand]
    trump: str
    trump_card: str | None
    stock: int
    gone: Sequence[str]
    attacker: int
    table: Sequence[shapes.Pair]
    taking: bool


class CheckedPosition(TypedDict):
    view: Frame
    unaccounted: int
    text: str


class Advice(CheckedPosition, Hint):
    pass


# The host


class PairingTerms(TypedDict):
    presets: Sequence[str]
    clock: int
    timeouts: int
    """So many forfeit a game."""


class HostInfo(TypedDict):
    version: str
    protocol: int
    levels: Sequence[str]
    """The weakest first."""
    guests: Sequence[str]
    """The names of users' own bots."""
    searching: Sequence[str]
    """The levels that need the engine."""
    engine: EngineState
    engine_ready: bool
    presets: Mapping[str, shapes.Rules]
    options: shapes.RuleChoices
    customs: shapes.CustomChoices
    conflicts: Sequence[shapes.SomeRules]
    """The values of options that don't go together."""
    grace: float
    """The seconds for which one who is away is waited for."""
    reactions: Sequence[Reaction]
    pairing: PairingTerms | None
    keep_days: int | None
    limits: Mapping[str, int]
