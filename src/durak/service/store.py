"""All that the service asks of a database."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

Result = Literal["win", "loss", "draw", "unfinished"]


class Entry(NamedTuple):
    """A game's line in one player's history."""

    player: str
    """The digest of the player's key."""
    seat: int
    result: Result
    level: str


class StoredGame(NamedTuple):
    """A game that has ended or was imported. Nothing in it is secret any more."""

    id: str
    summary: dict[str, Any]
    """As the protocol gives it. Totals are grouped by its `preset`, `helped` and `imported`."""
    record: str
    entries: Sequence[Entry] = ()
    """Given when saving, and not read back."""


class HistoryPage(NamedTuple):
    """One page of a history, with the fields of the protocol."""

    games: list[dict[str, Any]]
    next: int | None
    totals: list[dict[str, Any]]


class Store(Protocol):
    """A write returns once it is durable. Any failure is a `Refusal` with the code `storage`."""

    async def save_table(self, table_id: str, document: str, ended: StoredGame | None) -> None:
        """Replace a table's document and, in the same transaction, keep the game just ended."""

    async def load_table(self, table_id: str) -> str | None: ...

    async def save_game(self, game: StoredGame) -> None: ...

    async def load_game(self, game_id: str) -> StoredGame | None: ...

    async def history(self, player: str, before: int | None, limit: int) -> HistoryPage:
        """Newest first. `before` is an earlier page's `next`."""

    async def forget(self, player: str, game_id: str) -> None:
        """Take a game out of one history."""

    async def is_healthy(self) -> bool: ...

    def close(self) -> None:
        """Finish what is being written."""
