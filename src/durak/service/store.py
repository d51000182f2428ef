"""All that the service asks of a database."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from durak.rules import Rules
from durak.service.protocol import answers
from durak.service.protocol.answers import Result, Summary

RESULTS_LISTED = 250
GAMES_RATED = 1000
MOVES = '"moves":"'
EARLIER_MOVES = f"{MOVES}..."
"""Begins the moves of a long game, whose earlier ones are not written again at every move."""


class Trouble(NamedTuple):
    """What is wrong with a store, for whoever runs the host."""

    kind: Literal["failing", "damaged"]
    message: str


class Entry(NamedTuple):
    """A game's line in one player's history."""

    player: str
    """The digest of the player's key."""
    seat: int
    result: Result
    level: str


class StoredRating(NamedTuple):
    """A person's rating against people."""

    player: str
    """The one of his keys that it is kept under."""
    rating: int
    deviation: float
    games: int


class RatingChange(NamedTuple):
    player: str
    rating: int
    """After the game. If one is stored already, `change` is added to that instead."""
    deviation: float
    change: int


class StoredGame(NamedTuple):
    """A game that has ended or was imported. Nothing in it is secret any more."""

    id: str
    summary: Summary
    """Totals are grouped by its `preset`, `helped` and `imported`."""
    record: str
    entries: Sequence[Entry] = ()
    seconds: int = 0
    """When it was stored, since 1970."""
    ratings: Sequence[RatingChange] = ()


class HistoryLine(NamedTuple):
    """Where a game stands in a history. As `before`, its `place` gives the games that follow."""

    place: int
    game_id: str
    seat: int
    result: Result


class SamePlay(NamedTuple):
    """A game of a history that has the same rules, cards and moves as another."""

    game_id: str
    entry: answers.Entry | None
    """Unless the game is deleted or damaged."""
    is_forgotten: bool
    seconds: int
    """When it was played, since 1970."""


class OwnGame(NamedTuple):
    game_id: str
    seat: int
    is_shared: bool
    """He played it here with other people."""


class PlayedGame(NamedTuple):
    """What a rating needs to know of a game."""

    game_id: str
    result: Result
    opponents: Sequence[str]
    """The kinds of the other seats."""
    rules: Rules


class MarkedGames(NamedTuple):
    """The games of a history that have earned the same marks, or none."""

    marks: str
    games: int
    first_place: int
    """As in a `HistoryLine`."""


class StoredTable(NamedTuple):
    """A change to a table, which is written whole or not at all."""

    id: str
    document: str
    listed_for: Collection[str] | None = None
    """The players whose lists it is in from now on, at the top. `None` changes no list."""
    ended: StoredGame | None = None
    saves: int = 0
    """It is refused as `stale-table` unless this is more than the stored table's."""
    seconds: int = 0
    """When, since 1970."""
    started: bool = True
    """Whether a move was ever made at it."""
    newcomers: Collection[str] = ()
    """The players who have just sat down."""
    earlier_moves: str | None = None
    """What `EARLIER_MOVES` stands for in the document when it is read, if that has changed."""


class Store(Protocol):
    """A write returns once it is durable. Any failure is a `Refusal` with the code `storage`.

    A `player` is the digest of one key, and `linked` are those of all of one person's keys.
    """

    async def save_table(self, *tables: StoredTable) -> None: ...

    async def load_table(self, table_id: str) -> str | None: ...

    async def load_tables(self, ids: Collection[str]) -> list[str]: ...

    async def delete_tables(self, ids: Collection[str]) -> None: ...

    async def listed_tables(self, linked: Collection[str], limit: int) -> list[str]:
        """Their documents, from the top of the list. Those `with_friends` are left out last."""

    async def save_game(self, game: StoredGame, *, replace: bool = False) -> None:
        """Add a copy of a game. Unless it is to `replace` one, a taken id is `stale-table`."""

    async def load_game(self, game_id: str) -> StoredGame | None:
        """Without its entries."""

    async def load_games(self, ids: Collection[str]) -> list[StoredGame]:
        """Those that can be read, without their entries."""

    async def delete_games(self, ids: Collection[str]) -> None: ...

    async def history(
        self, linked: Collection[str], before: int | None, limit: int
    ) -> answers.Games:
        """The latest played first. `before` is an earlier page's `next`."""

    async def history_lines(
        self, linked: Collection[str], before: int | None, limit: int, as_stored: bool
    ) -> list[HistoryLine]:
        """In the order of `history` or the latest stored first, with the damaged games too."""

    async def games_without_help(self, linked: Collection[str]) -> list[PlayedGame]:
        """The totals' last `GAMES_RATED` against bots, if they can be read. The oldest is first."""

    async def marked_games(self, linked: Collection[str]) -> list[MarkedGames]:
        """Of all that the totals count."""

    async def placed_entry(
        self, linked: Collection[str], game_id: str
    ) -> tuple[int, answers.Entry] | None:
        """A game's place and entry, if the totals count it and it can be read."""

    async def games_with_people(self, linked: Collection[str]) -> list[tuple[int, str]]:
        """The first seat that he had in each, and its summary as JSON. The oldest is first."""

    async def with_same_play(self, linked: Collection[str], record: str) -> list[SamePlay]:
        """The games that a history has or had with this record's identity."""

    async def forget(self, linked: Collection[str], game_id: str) -> None:
        """Take a game out of one history. One that was imported or restored is deleted."""

    async def bring_back(self, linked: Collection[str], game_id: str, seat: int) -> None:
        """Undo `forget`."""

    async def linked(self, player: str) -> list[str]:
        """The player, and all that have been linked to it."""

    async def save_link_code(self, code: str, player: str, kept: int) -> None:
        """Keep a code's digest, and no more than so many of the player's newest."""

    async def link_code_owner(self, code: str, asker: str) -> str | None:
        """Who made a code, unless anyone but the asker has used it."""

    async def use_link_code(self, code: str, player: str) -> None:
        """Link a player, and all linked to it, to a code's owner, unless it is used."""

    async def puzzle_marks(self, linked: Collection[str]) -> dict[int, int]:
        """Each puzzle's highest mark."""

    async def raise_puzzle_marks(self, player: str, marks: Mapping[int, int]) -> None: ...

    async def rating(self, linked: Collection[str]) -> StoredRating | None:
        """Of several, the one with the most games."""

    async def tables_sat_at(self, linked: Collection[str]) -> list[str]: ...

    async def games_of(self, linked: Collection[str]) -> list[OwnGame]:
        """With those that he has taken out of his history."""

    async def rewrite_games(self, changes: Iterable[tuple[StoredGame, StoredGame]]) -> None:
        """Replace each old summary and record, unless someone else has changed them meanwhile."""

    async def erase(self, linked: Collection[str], devices: Iterable[str], seconds: int) -> None:
        """Delete all that is kept under these keys, and leave no copy of anything deleted.

        Only the time is kept, for the keys of his other `devices`, which may still hold his games.
        """

    async def erased_at(self, player: str) -> int | None: ...

    async def delete_old(self, unstarted_before: int, played_before: int | None) -> None:
        """Delete tables and games that were last written before these times."""

    async def size(self) -> int:
        """In bytes."""

    async def trouble(self) -> Trouble | None: ...
