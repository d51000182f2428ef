"""The types of the routes' answers. The manual shows their docstrings."""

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
    """A table that has been set."""

    table: str
    """The table's id. Its link is `/t/` and this id."""
    commitment: str
    """The commitment to the first deal's secret. Note it before you choose your entropy."""


class SatDown(TypedDict):
    """The seat that you were given."""

    seat: int
    """Your seat."""
    token: str | None
    """The secret that gives this seat in `hello`. It is `null` if you repeat a `request` under
    another of your linked keys.
    """


class ListedSeat(Player):
    """A seat at a `ListedTable`."""

    open: bool
    """Whether someone may sit down here."""
    ready: bool
    """Whether the person has asked for a rematch."""
    durak: int
    """How often they were the durak at this table."""


class ListedTable(shapes.Ruled):
    """A table that you have reason to come back to."""

    table_id: str
    """The table's id."""
    phase: Phase
    """This is `lobby` before the first deal, and then `playing` or `over`."""
    time: str | None
    """When the table last changed. It is `null` if version 1.0 made that change."""
    seat: int
    """Your seat."""
    turn: int | None
    """The seat that is to move. At the free pace, it is yours whenever the bout waits for your
    pass.
    """
    moves: int
    """How many moves the game has had."""
    resigned: bool
    """Whether you have resigned while the others play on. The table is listed until you leave it.
    """
    seats: Sequence[ListedSeat]
    """Who sits at the table."""
    here: Sequence[int]
    """The seats whose people are connected."""
    with_friends: bool
    """Whether the table is, or ever was, set for several people on their own devices."""
    one_phone: bool
    """Whether its people share one phone."""
    rated: bool
    """Whether it is a rated table for two strangers."""
    idle: bool
    """Whether the game is over and nobody has asked for another."""
    series: bool
    """Whether the table has dealt two games or more, and is not rated."""
    missed_result: Result | None
    """The result of a rated game that ended while you were away, until your next `hello` there."""
    untouched: bool
    """Whether this is a table's first game against bots, and you have made no choice in it yet."""


class PlayerTables(TypedDict):
    """Your tables."""

    tables: Sequence[ListedTable]
    """The tables where you are waiting, are playing or are asked for a rematch."""
    idle: Sequence[ListedTable]
    """The tables where nobody has asked for another game, but you have a series or a result to come
    back to.
    """


# Players


class Linked(TypedDict):
    """Whether two keys are linked."""

    linked: bool
    """Whether your key is linked to that of the code's maker."""


class AllMarks(TypedDict):
    """Your puzzle marks."""

    marks: Mapping[int, PuzzleMark]
    """All your marks, by the puzzle's number."""


class PeopleRating(TypedDict):
    """A Glicko rating."""

    rating: int
    """The rating."""
    deviation: int
    """How uncertain the rating is."""
    provisional: bool
    """Whether the deviation is still large."""
    count: int
    """How many games the rating comes from."""


class RatedGame(TypedDict):
    """A game that counted for the rating against the levels."""

    game_id: str
    """The game's id."""
    level: str
    """The strongest level that you played against."""
    result: Result
    """Your result."""
    rating: int
    """Your rating after the game."""


class Rating(PeopleRating):
    """Your rating against the levels, with its history."""

    games: Sequence[RatedGame]
    """The last 200 rated games, the oldest first."""
    levels: Mapping[str, int]
    """The levels' ratings at a table like that of your last game, the weakest first."""
    ready_for: str | None
    """The level that you are ready to move up to, or `null`."""


LadderKind = Literal["duel", "transfer", "table"]
Feat = Literal["epaulettes", "six-beaten", "never-took", "no-trumps", "comeback"]
Unrated = Literal["helped", "teams", "opponents", "without-engine"]


class Rung(TypedDict):
    """A rung of the ladder, which is one level in one kind of game."""

    kind: LadderKind
    """The kind of game."""
    level: str
    """The level."""


class ClimbedRung(Rung):
    """A rung of the ladder, with your wins on it."""

    wins: int
    """How many games you have won on it."""


class GameEffect(TypedDict):
    """What one game did to your standing."""

    rating: int | None
    """Your rating after the game. It is `null` unless this is one of your last 199 rated games."""
    change: int | None
    """What the game added to your rating. It is `null` when `rating` is."""
    unrated: Unrated | None
    """Why the game isn't rated, or `null` if it is."""
    rung: Rung | None
    """The rung that the game won, if no earlier game had won it."""
    feats: Sequence[Feat]
    """The feats that were done in this game and in no earlier one."""


class Standing(TypedDict):
    """Your rating, ladder and feats."""

    games: int
    """How many games your history has, not counting imported ones."""
    rating: PeopleRating | None
    """Your rating against the levels, or `null` before your first rated game."""
    ready_for: str | None
    """The level that you are ready to move up to, or `null`."""
    ladder: Sequence[ClimbedRung]
    """Every rung, kind by kind, with the weakest level first."""
    next: Rung | None
    """The rung to try next. It is `null` once you have beaten Master in every kind of game."""
    feats: Mapping[str, int]
    """In how many games you did each feat."""
    game: GameEffect | None
    """What the game in the query did. It is `null` without one, or if your history doesn't count
    it.
    """


class Score(TypedDict):
    """Your score against other people."""

    games: int
    """How many games you have played together."""
    wins: int
    """In how many the other person was the durak, and you were not."""
    losses: int
    """In how many you were the durak, and the other person was not."""


class FriendScore(Score):
    """Your score against one friend."""

    name: str
    """The friend's name."""


class Scores(TypedDict):
    """Your scores against people."""

    friends: Sequence[FriendScore]
    """Your score against each of at most 100 friends, with the most played first."""
    nameless: Score
    """Your score against people who gave no name."""
    strangers: Score
    """Your score against strangers."""


class Queue(TypedDict):
    """Who is looking for a game."""

    waiting: Mapping[str, int]
    """How many people are waiting for each preset."""
    rating: PeopleRating | None
    """Your rating against people. It is `null` without `Durak-Player`, and before your first rated
    game. Of linked keys' ratings, the one with the most games counts.
    """


# History


class Described(shapes.Ruled):
    time: str
    """When the game was played."""
    seats: Sequence[Player]
    """Who played, by seat."""
    moves: int
    """How many moves the game has."""
    outcome: shapes.Outcome | None
    """How the game ended, or `null` if it is unfinished."""
    helped: bool
    """Whether a hint, an undo or the memory aid was used, or the deal was known."""
    imported: bool
    """Whether the game is an imported record."""
    date: NotRequired[str | None]
    """The `Date` of an imported record, or `null`. It sets the game's `time`, and so its place in
    the history.
    """
    stated_time: NotRequired[str]
    """The time that a restored game was sent with, if that was before 1971 or in the future. `time`
    is then the nearest possible time, while an export gives this one.
    """
    rated: NotRequired[bool]
    """Only a game between strangers has this. It is `false` if the game ended before both had
    moved.
    """
    forfeit: NotRequired[Forfeit | None]
    """How a game between strangers was forfeited, if it was."""
    without_engine: NotRequired[bool]
    """This is set if a searching level had to choose more than two moves without the engine. The
    game then isn't rated, and its record has the tag `WithoutEngine`.
    """
    one_phone: NotRequired[bool]
    """This is set if the people shared one phone."""
    restored: NotRequired[bool]
    """This is set if the game was restored from an export. The host has checked the moves, but
    can't vouch for who made them.
    """
    on_device: NotRequired[bool]
    """A server sets this for a restored game that was played on a device."""
    on_server: NotRequired[bool]
    """A device sets this for a restored game that was played on a server."""
    unrecorded_resignations: NotRequired[Sequence[int]]
    """The seats that resigned and left their cards to a bot under version 1.0, which didn't record
    that. A seat is listed if its player's history had the game when the database was upgraded. It
    is then among the `losers`, and its review ends with a score of 0 and has no `swing`.
    """


class Summary(Described):
    """What is known of a stored game, apart from its cards and moves."""

    game_id: str
    """The game's id."""


class Entry(Summary):
    """A game of your history, with the seat that you see it from."""

    seat: int
    """Your seat."""
    result: Result
    """Your result. A `win` means that you were not the durak, and `watched` marks an imported game
    of other people.
    """
    level: str
    """This is `human` if another person played, and otherwise the strongest bot's name."""


class CheckedRecord(Described):
    """The summary that an imported record would have."""

    game_id: None
    known: Sequence[Entry]
    """The entries of your history that have the same rules, cards and moves."""


class Total(TypedDict):
    """Your results in one kind of game, not counting imported games."""

    preset: str | None
    """The games' preset, or `null` for other rules."""
    level: str
    """The games' `level`, as in an `Entry`."""
    helped: bool
    """Whether these are games with help."""
    wins: int
    """How many you won."""
    losses: int
    """How many you lost."""
    draws: int
    """How many were drawn."""


class RecentResult(TypedDict):
    """The result of a recent game."""

    result: Result
    """Your result."""
    helped: bool
    """Whether you had help."""


class Games(TypedDict):
    games: Sequence[Entry]
    """The games of this page, the latest played first."""
    next: int | None
    """The `before` that gives the next page, or `null` on the last one."""
    totals: Sequence[Total]
    """Your results in each kind of game."""
    results: Sequence[RecentResult]
    """The last 250 games that the totals count, the latest first. Every page has the same ones."""


class HistoryPage(Games):
    """A page of your history."""

    rating: Rating | None
    """Your rating against the levels. It is `null` on later pages, and if you have no rated games.
    """
    people_rating: PeopleRating | None
    """Your rating against people, on the first page."""


class Export(TypedDict):
    """A game of your history, with all that another host needs to restore it."""

    game_id: str
    """The game's id."""
    time: str
    """When the game was played."""
    seat: int
    """Your seat."""
    result: Result
    """Your result, as in an `Entry`."""
    imported: bool
    """Whether the game is an imported record."""
    watched: bool
    """Whether it was imported as other people's game."""
    on_device: bool
    """Whether it was played on a device."""
    helped: bool
    """Whether it was played with help."""
    rated: bool | None
    """Whether a game between strangers counted. It is `null` for any other game."""
    date: str | None
    """The day that an imported record names."""
    names: Sequence[str]
    """Each seat's name."""
    kinds: Sequence[str]
    """Each seat's `kind`, as a `Player` has it."""
    characters: Sequence[int | None]
    """Each seat's `character`."""
    faces: Sequence[Face | None]
    """Each seat's `face`."""
    unrecorded_resignations: Sequence[int]
    """The same as in the game's `Summary`."""
    record: str
    """The text of the game's record."""


class ExportPage(TypedDict):
    """A page of an export."""

    games: Sequence[Export]
    """Up to 100 games. A page ends sooner once its records pass 512 KiB."""
    next: int | None
    """The `before` that gives the next page. Go on until it is `null`, even after an empty page."""
    damaged: int
    """How many games were left out of this page because they can't be read."""


class Restored(TypedDict):
    """What became of a restored game."""

    game_id: str
    """The game's id on this host."""
    added: bool
    """This is `false` if your history had the game already."""


class Missing(TypedDict):
    """Whether a history lacks a game."""

    missing: bool
    """Whether restoring the game would change your history."""


class FilePart(TypedDict):
    """One game of a file of many."""

    line: int
    """The line of the file where the game begins."""
    record: str | None
    """The game's record. It is `null` if the game is too large or isn't text."""
    error: str | None
    """In that case, the reason in English."""
    fault: shapes.Fault | None
    """The same reason, in a form that you can translate."""


class FileParts(TypedDict):
    """The games of a file."""

    games: Sequence[FilePart]
    """The file's games, in order."""


class Revealed(TypedDict, total=False):
    """What a frame has only in a replay, or with all hands open."""

    hands: Sequence[Sequence[str]]
    """Every seat's cards, if all hands are open."""
    stock_cards: Sequence[str]
    """The cards of the stock, if all hands are open."""
    dealt_customs: shapes.Customs
    """In a replay, the customs that the game was dealt under."""
    final_hands: Sequence[Sequence[str]] | None
    """In a replay's last frame, the cards that were left to each seat."""
    forfeit: Forfeit | None
    """In a replay's last frame, how a rated game was forfeited."""


class Frame(shapes.Dealt, Seated, Revealed):
    """A view of a position that is at no table, as in a replay or a puzzle.

    A resignation shows in a replay's last frame or, if a bot played on, in the seat's `resigned`.
    """

    table_id: None
    phase: Phase
    """This is `playing`, or `over` once the game has ended."""
    ply: int
    """The same as `moves`."""


class Frames(TypedDict):
    """A stretch of a replay."""

    frames: Sequence[Frame]
    """At most 1,000 frames, from `start` on. A game's frame `n` is the view after `n` moves."""
    total: int
    """How many frames the whole game has."""
    aid: shapes.MemoryAid
    """The memory aid at the first of these frames."""


# Study


class TableHint(Hint):
    """The best move at a table."""

    ply: int
    """The `ply` that the hint is for. Drop the hint if the table has moved on."""


class ReviewProgress(TypedDict):
    """How far a review is."""

    state: Literal["warming", "running", "done"]
    """Whether the review is waiting for the engine, is running or is done."""
    progress: float
    """How far it is, from 0 to 1."""
    review: Review | None
    """The review, once it is done."""


class Puzzle(TypedDict):
    """A puzzle's entry in the list."""

    id: int
    """The puzzle's number."""
    grade: Literal["easy", "medium", "hard"]
    """How hard the puzzle is, in a word."""
    difficulty: float
    """How hard it is, as a number. A higher one is harder."""
    themes: Sequence[str]
    """The ideas behind those moves of its solution that are the only way to win. The themes are
    `pair`, `missing-suit`, `trump-lead`, `low-card-last`, `hold-back`, `dear-cover` and `pick-up`.
    """
    role: Literal["attack", "defend"]
    """Whether you start as the attacker or the defender."""
    cards: int
    """How many cards are in both hands and on the table."""


class Catalogue(TypedDict):
    """All the puzzles."""

    daily: int
    """The number of the day's puzzle."""
    themes: Sequence[str]
    """All the themes that there are."""
    puzzles: Sequence[Puzzle]
    """Every puzzle's entry."""


class OpenPuzzle(Puzzle):
    """A puzzle with its position."""

    view: Frame
    """The position to solve. Both `hands` are open, since either player could work them out."""


class PlayedLine(TypedDict):
    line: Sequence[str]
    """The moves of both seats since the start of the puzzle. Send it with your next move."""
    views: Sequence[Frame]
    """One frame after each new move."""


class Verdict(PlayedLine):
    """What came of your move in a puzzle."""

    verdict: Literal["right", "solved", "wrong"]
    """Whether your move wins.

    - After `right`, the views show your move, the defence and any `done` that you are forced to
      say, up to your next turn.
    - After `solved`, they go on to the end of the game.
    - After `wrong`, they show your move and, if the opponent is then to move, the reply that
      refutes it. The `line` is as you sent it, so that you can try again.
    """
    result: Literal["win", "draw", "loss"]
    """What your move leads to with best play."""


class Solution(PlayedLine):
    """The rest of a puzzle."""

    move: str
    """The next move alone, which can serve as a hint."""
    reason: Reason
    """Why that move is right."""


class KnownHand(TypedDict):
    """What is known of another player's hand."""

    cards: int
    """How many cards they hold."""
    known: Sequence[str]
    """The cards that are known to be among them."""


class Position(TypedDict):
    """A position as one player knows it. You can send it as a `DescribedPosition`."""

    rules: shapes.Rules
    """The game's rules."""
    hand: Sequence[str]
    """The cards of seat 0."""
    others: Sequence[KnownHand]
    """One entry for each other seat."""
    trump: str
    """The trump suit."""
    trump_card: str | None
    """The face-up card, if there is a stock."""
    stock: int
    """How many cards the stock has, counting the face-up one."""
    gone: Sequence[str]
    """The discards that are known."""
    attacker: int
    """The seat that leads this bout, or that transferred last."""
    table: Sequence[shapes.Pair]
    """The cards on the table."""
    taking: bool
    """Whether the defender has said that they will pick up."""


class CheckedPosition(TypedDict):
    """A position that a game can reach."""

    view: Frame
    """The position as you see it. At the free pace it may have `legal` moves although `turn` is
    another's.
    """
    unaccounted: int
    """How many of the discards `gone` doesn't name."""
    text: str
    """The position in one line."""


class Advice(CheckedPosition, Hint):
    """A position with its best move."""


# The host


class PairingTerms(TypedDict):
    """How strangers play on this server."""

    presets: Sequence[str]
    """The games that they can look for."""
    clock: int
    """The seconds for each move."""
    timeouts: int
    """How often a person's clock must run out for them to forfeit the game."""


class HostInfo(TypedDict):
    """What a host offers."""

    version: str
    """The version of open-durak."""
    protocol: int
    """The version of the protocol, which is 1."""
    levels: Sequence[str]
    """The levels that the page offers, the weakest first."""
    guests: Sequence[str]
    """The bots that were named with `durak serve --bot`."""
    searching: Sequence[str]
    """The levels that need the engine."""
    engine: EngineState
    """The state of the engine."""
    engine_ready: bool
    """Whether that state is `ready`."""
    presets: Mapping[str, shapes.Rules]
    """Each preset's rules."""
    options: shapes.RuleChoices
    """The values that each option of the rules may have."""
    customs: shapes.CustomChoices
    """The values that each custom may have."""
    conflicts: Sequence[shapes.SomeRules]
    """The pairs of values that can't go together, like `{"players": 5, "deck": 24}`."""
    grace: float
    """The grace period, in seconds."""
    reactions: Sequence[Reaction]
    """The reactions that a seat may send."""
    pairing: PairingTerms | None
    """How strangers play here, or `null` if the server doesn't pair them."""
    keep_days: int | None
    """After how many days the server deletes games, or `null` if it keeps them."""
    limits: Mapping[str, int]
    """Each of the server's limits by its name, and also `name_chars`, `chat_chars`, `record_bytes`,
    `file_games` and `file_bytes`.
    """
