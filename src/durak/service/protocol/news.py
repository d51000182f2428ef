"""The types of what a host sends on its sockets. The manual shows their docstrings."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired

from durak.records import shapes
from durak.records.shapes import TypedDict
from durak.service.protocol.messages import Face, Reaction

Phase = Literal["lobby", "playing", "over"]

# A table's view


class Player(TypedDict):
    """A person or a bot."""

    name: str
    """The player's name, which may be empty."""
    kind: str
    """This is `human` for a person, and otherwise the bot's name."""
    character: int | None
    """Which character a bot is shown as, or `null` for a person. The first bot of its kind at a
    table has 0. The others have 1 to 5, no two alike, and if possible not one that a former bot of
    another kind had. A bot keeps its character while it sits.
    """
    face: NotRequired[Face]
    """The face that a person has picked. It is absent if they have none, and is erased with the
    name.
    """


class Resignation(TypedDict):
    resigned: bool
    """Whether the person has resigned and left their cards to a bot. They have lost, and have no
    `legal` moves.
    """
    resigned_after: int | None
    """How many moves were made before the bot took the cards."""


class DealtPlayer(Player, Resignation):
    """A player who was dealt into a game."""


class SeatRating(TypedDict):
    """A person's rating against people."""

    rating: int
    """The current rating."""
    provisional: bool
    """Whether the rating is still uncertain."""
    change: int | None
    """What the game added to the rating, once it is over and if it counted."""


class Seat(DealtPlayer):
    """A seat at a table, and whoever sits in it."""

    played_as: int | None
    """Which of the view's `players` sits here. It is `null` in the lobby, and for someone who was
    not dealt into this game.
    """
    open: bool
    """Whether someone may sit down here."""
    left: bool
    """Whether the person has left. Unless the table is rated, the seat is then open between games.
    They get it back if they return before it is filled.
    """
    away: bool
    """Whether the person has no socket."""
    wait_ms: int | None
    """How many milliseconds are left of their grace period, while it runs."""
    stand_in: bool
    """Whether a bot is playing for the person."""
    stand_in_moves: int
    """How many moves the stand-in has made in this game since the person's own last move."""
    timeouts: int
    """How often the person's clock has run out in this game."""
    ready: bool
    """Whether the person has asked for a rematch."""
    rating: SeatRating | None
    """The person's rating at a rated table. It is `null` elsewhere, and once they are erased."""


class FormerPlayer(Player):
    """A player who no longer sits at the table."""

    durak: int
    """How often they were the durak here."""


class Tally(TypedDict):
    """The score of the games at one table."""

    games: int
    """How many games have been finished here."""
    draws: int
    """How many of them were draws."""
    durak: Sequence[int]
    """For each seat, how often whoever sits in it was the durak."""
    former: Sequence[FormerPlayer]
    """The last 30 or so players who no longer sit here. One who sits down again gets their count
    back.
    """


class Fairness(TypedDict):
    """What you need to check that the deck was shuffled fairly."""

    commitment: str
    """The SHA-256 hash of the server's secret."""
    entropy: Sequence[str]
    """Each seat's entropy. It is empty for a bot, and for a person who sent none."""
    secret: str | None
    """The server's secret, once the game is over."""
    deck: Sequence[str] | None
    """The shuffled deck, once the game is over."""
    redeal: bool
    """Whether the game was dealt under the custom `redeal`."""
    redeals: int | None
    """Under that custom, how many decks were set aside. It is filled in once the game is over."""


class Forfeit(TypedDict):
    """A rated game that was lost by running out of time or by leaving. The `Outcome` has it as a
    resignation.
    """

    seat: int
    """The seat that lost."""
    cause: Literal["time", "left"]
    """Whether the person ran out of time too often, or was gone."""


class Timer(TypedDict):
    """A clock or a countdown."""

    seconds: float
    """Its full length."""
    left_ms: int | None
    """How many milliseconds are left, or `null` while it isn't running."""


class Timers(TypedDict):
    clock: Timer | None
    """The move clock, if the table has one."""
    countdown: Timer | None
    """At the free pace, the time until the server passes for the attackers who have not answered.
    """


class Seated(TypedDict):
    """What a table's view and a replay's frame both add to a game."""

    type: Literal["view"]
    game: int
    """The number of this game at the table. It is 0 in the lobby."""
    game_id: str | None
    """The game's id, once it is over."""
    seats: Sequence[Seat]
    """Who sits at the table now."""


class TableFacts(Seated):
    """What is the same for everyone, and from move to move."""

    table_id: str
    """The table's id."""
    phase: Phase
    """This is `lobby` before the first deal, and then `playing` or `over`."""
    players: Sequence[DealtPlayer] | None
    """Who was dealt into this game, by seat. After a game, `seats` may change while this list
    stays. `hand`, `steps` and `outcome` go by this list.
    """
    dealt_customs: shapes.Customs | None
    """The customs that this game was dealt under."""
    final_hands: Sequence[Sequence[str]] | None
    """The cards that were left to each of the `players`, once the game is over."""
    fairness: Fairness | None
    """The proof of the shuffle. A game that starts from a known deal has none."""
    next_rules: shapes.Rules
    """The rules of the next deal. After a game, `seats` and the tally go by these, while `rules`,
    `players`, `hand_sizes` and the rest still describe the finished game.
    """
    customs: shapes.Customs
    """The customs of the next deal."""
    next_leader: int | None
    """The seat that the custom `lead` names for the next deal, counted from where the durak sits
    now. After a draw, or once the durak has lost their seat, it is `null` and the lowest trump
    leads. If the cards gave a draw, the first who left theirs to a bot counts as the durak.
    """
    next_commitment: str | None
    """The commitment to the next deal's secret, while no game is running."""
    with_friends: bool
    """Whether the table is, or ever was, set for several people on their own devices."""
    waits: bool
    """Whether the game waits for someone who is away. It does if the table was set with `waits` and
    has no clock.
    """
    erasures: int
    """This grows when someone who has sat here erases their data. You should then drop every name,
    face and line of chat that you have kept.
    """
    host: int | None
    """The seat that may change the table. While the host is gone, it is another person's."""
    tally: Tally
    """The score at this table."""
    helped: bool
    """Whether a hint, an undo or the memory aid was used in this game, or its deal was known."""
    rated: bool
    """Whether this is a rated table for two strangers."""
    forfeit: Forfeit | None
    """How a rated game was forfeited, if it was."""


class LiveFacts(TableFacts, Timers):
    """All that is the same for everyone."""

    ply: int
    """The number to send with your move. It starts at 0, and grows by one with every move, undo and
    rematch, and with a resignation that ends the game.
    """
    spectators: int
    """How many spectators are watching."""
    warming_up: bool
    """Whether a bot here needs the engine, which isn't ready. The bot plays without it meanwhile.
    """


class SharedPhone(TypedDict):
    """What a view adds at a table whose people share one phone."""

    skips: bool
    """Whether the server passes for an attacker who has nothing to add."""
    passes_ahead: bool
    """Whether the view's seat has passed in advance. Only that seat's view shows this."""


class SeatFacts(TypedDict):
    one_phone: SharedPhone | None
    """This is `null` unless the table's people share one phone."""
    played_as: int | None
    """Which of the `players` you are, or `null` if you were not dealt into this game."""
    next_entropy: str | None
    """Your entropy for the next deal. The latest that your seat sent counts, whichever device sent
    it.
    """
    can_help: bool
    """Whether hints, undo and the memory aid are on offer. They are while the game runs and every
    other seat is a bot.
    """
    can_undo: bool
    """Whether you have a move to take back."""
    can_resign: bool
    """Whether you are still in a running game."""
    resign_ends_game: bool
    """Whether your resignation would end the game. Otherwise a bot would take your cards."""
    rating_at_stake: bool
    """Whether the table is rated and both people have made a move of their own in this game."""


class TableView(shapes.Dealt, LiveFacts, SeatFacts):
    """All that your seat may know of a table, once the cards are dealt.

    A view follows `hello` and every change. After a change that is not a move, such as someone
    connecting, the view repeats the `ply`.
    """

    aid: shapes.MemoryAid | None
    """The memory aid, while it is turned on."""


class LobbyView(shapes.Basics, LiveFacts, SeatFacts):
    """The view of a table before its first deal.

    It has the fields of a `TableView`. The lists of cards and moves are empty, the counts are 0,
    and `turn`, `trump`, `trump_card`, `bout`, `opening`, `players`, `dealt_customs` and `fairness`
    are `null`.
    """

    trump: None
    bout: None
    opening: None
    aid: None


# The rest of a table's socket


class ChatLine(TypedDict):
    """Someone has said a line of chat. Everyone gets it, the sender too."""

    type: Literal["chat"]
    seat: int
    """The seat that said it."""
    name: str
    """The name of the person who said it."""
    text: str
    """What they said."""
    request: NotRequired[str]
    """The `request` that the line was sent with."""


class ChatLog(TypedDict):
    """The chat so far, which replaces your own copy.

    It follows `hello` if anything has been said, and is sent again when a player's lines have been
    erased. Chat is not stored on disk.
    """

    type: Literal["chat_log"]
    lines: Sequence[ChatLine]
    """The last 50 lines."""


class Reacted(TypedDict):
    """Someone has reacted. Everyone gets this, and muting is up to the client."""

    type: Literal["react"]
    seat: int
    """The seat that reacted."""
    reaction: Reaction
    """The reaction."""


class Pong(TypedDict):
    """The answer to a ping. It comes once all that you sent before has been done or refused."""

    type: Literal["pong"]


class Details(TypedDict, total=False):
    cause: str | None
    """This says more about the codes `bad-token` and `stale-ply`.

    With `bad-token`, it tells the last 30 people who lost a seat how they lost it. They `left`
    before the first deal, the seat was `taken` once they were gone, or the host `removed` them.

    With `stale-ply` at the free pace, it says what has happened since the `ply` that you named:

    - `at-limit`: the table has filled up.
    - `bout-over`: the bout has ended.
    - `lapsed`: your move is a pass, and the passes have lapsed.
    - `repeat`: your seat has made this move already, or has passed.
    - `changed`: something else has made the move illegal, such as a transfer, or there has been an
      undo or a new deal.
    """
    problem: str
    """With `bad-position`, a `PositionProblem`."""
    params: Mapping[str, Any]
    """The details of that problem."""
    fault: shapes.Fault
    """What is wrong with a record or a one-line position."""
    about: str | None
    """On a socket, the `type` of the message that was refused, or `null`."""


class Refused(Details):
    """A request or a message was refused, and has changed nothing. Only its sender gets this."""

    type: Literal["error"]
    code: str
    """An `ErrorCode`."""
    message: str
    """The reason in English."""


TableNews = TableView | LobbyView | ChatLine | ChatLog | Reacted | Pong | Refused

# The socket for finding a game


class Waiting(TypedDict):
    """Your search is going on. This is sent at once, and whenever it changes.

    Two people are paired if their ratings differ by at most 150, and by 50 more for each second
    that the first has waited.
    """

    type: Literal["waiting"]
    waiting: Mapping[str, int]
    """How many people are waiting for each preset."""
    bot: str | None
    """After 20 seconds, the level nearest to your rating, which a client may offer instead."""
    pause: int
    """For how many more seconds you are neither paired nor counted, because you have quit games.

    To quit is to lose a game before both have made a move of their own. Two quits in an hour cost
    nothing. The third costs a minute, and each further one doubles that, up to 15 minutes. A
    restart of the server forgets them.
    """


class Found(TypedDict):
    """An opponent has been found. Answer with an `Accept`."""

    type: Literal["found"]
    commitment: str
    """The commitment to the deal's secret."""


class Paired(TypedDict):
    """Your table is ready, and your player key gives the seat. The socket then closes with 1000."""

    type: Literal["paired"]
    table: str
    """The table's id."""
    resumed: bool
    """Whether this is your unfinished rated game, which you get at once in place of a new one."""


SearchNews = Waiting | Found | Paired | Pong | Refused
