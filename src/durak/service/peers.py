"""The other processes that serve the same players."""

from collections.abc import Collection
from typing import Literal

from durak.service.store import Trouble

News = Literal["linked", "erased", "quit"]


class Peers:
    """None at all. A host that has some replaces the methods."""

    def trouble(self) -> Trouble | None:
        """Why this process can't serve tables beside the others."""
        return None

    async def seats_here(self, table_ids: Collection[str]) -> dict[str, list[int]]:
        """What the others' `Rooms.seats_here` say."""
        return {}

    def tell(self, news: News, linked: Collection[str]) -> None:
        """Pass news of a player's keys to the others' `Service.hear`."""
