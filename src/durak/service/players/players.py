"""What belongs to a person, whichever browser he uses: his seats and his puzzles.

There are no accounts. Each browser has a key, and a private link joins two keys for good.
"""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import get_args

from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.limits.shares import ROW_BYTES
from durak.service.players.keys import digest, new_link_code, player_digest
from durak.service.protocol.answers import AllMarks, Linked, ListedTable, PlayerTables
from durak.service.protocol.messages import PuzzleMark, PuzzleMarks, UseLink
from durak.service.rooms.registry import Rooms
from durak.service.rooms.views import listing_json
from durak.service.study.puzzles import find_puzzle
from durak.service.tables.documents import is_rated, load_table

TABLES_LISTED = 100
LINK_CODES_KEPT = 10
MOST_LINKED = 1000

_BATCH_CHARS = 30_000
_MARKS = get_args(PuzzleMark)

log = logging.getLogger(__name__)


class Players:
    def __init__(self, context: Context, rooms: Rooms) -> None:
        self._context, self._store, self._rooms = context, context.store, rooms
        self._shares = context.shares

    async def tables(self, address: str, key: str) -> PlayerTables:
        """List the tables that you have reason to come back to, the latest changed first.

        If you have more than 100, the lists have the ones with friends and the newest.
        """
        tables = await self._listed(address, key)
        ids = [table["table_id"] for table in tables]
        here = await self._context.peers.seats_here(ids) | self._rooms.seats_here(ids)
        tables.sort(key=lambda table: table["time"] or "", reverse=True)
        for table in tables:
            table["here"] = here.get(table["table_id"], [])
        return {
            "tables": [table for table in tables if not table["idle"]],
            "idle": [table for table in tables if table["idle"]],
        }

    async def rated_game(self, address: str, key: str) -> str | None:
        """The table at which he is in the middle of a game against a stranger, if there is one."""
        tables = await self._listed(address, key, is_rated) if self._context.strangers else []
        return next((table["table_id"] for table in tables if table["phase"] == "playing"), None)

    async def _listed(
        self, address: str, key: str, wanted: Callable[[str], bool] = bool
    ) -> list[ListedTable]:
        async with self._shares.histories.turn(address):
            linked = await self._store.linked(player_digest(key))
            documents = await self._store.listed_tables(linked, TABLES_LISTED)
        tables: list[ListedTable] = []
        for some in _in_batches(filter(wanted, documents)):
            tables += await self._shares.run_without_engine(address, _listing, some, linked)
        return tables

    async def unlist(self, address: str, key: str, table_id: str) -> None:
        """Leave a table, and take it off your list until you play there again."""
        linked = await self._store.linked(player_digest(key))
        room = await self._rooms.get(address, table_id)
        for seat in list(room.table.seats):
            if seat.token and seat.player in linked:
                await room.leave(seat.token, unlist=True)

    async def new_link_code(self, address: str, key: str) -> str:
        player, code = player_digest(key), new_link_code(self._context.rng)
        self._shares.count_creation(address)
        self._shares.note_stored(address, ROW_BYTES)
        await self._store.save_link_code(digest(code), player, LINK_CODES_KEPT)
        return code

    async def check_link_code(self, key: str, body: UseLink) -> Linked:
        """Ask whether your key is already linked to the maker of a private link."""
        player = player_digest(key)
        return {"linked": player in await self._linked_to_owner(player, body.code)}

    async def use_link_code(self, key: str, body: UseLink) -> Linked:
        """Link your key to the maker of a private link.

        The two keys are joined for good, and each gives the history, seats and puzzle marks of
        both. The maker of a link can therefore see the cards of whoever uses it, so a client must
        ask its user first.

        A repeat does no harm, and a key that is linked already doesn't use the code up.
        """
        player, code = player_digest(key), body.code
        theirs = await self._linked_to_owner(player, code)
        if player not in theirs:
            if len(theirs) + len(await self._store.linked(player)) > MOST_LINKED:
                raise Refusal("too-large", f"at most {MOST_LINKED} browsers can be linked")
            await self._store.use_link_code(digest(code), player)
            linked = await self._store.linked(player)
            self._rooms.relink(linked)
            self._context.peers.tell("linked", linked)
        return await self.check_link_code(key, body)  # Another browser may have been quicker.

    async def merge_puzzle_marks(self, address: str, key: str, body: PuzzleMarks) -> AllMarks:
        """Send your puzzle marks, and get all of them back. The better of each puzzle's marks is
        kept.
        """
        player = player_digest(key)
        for number in body.marks:
            find_puzzle(number)
        marks = await self._store.puzzle_marks(await self._store.linked(player))
        sent = {number: _MARKS.index(mark) for number, mark in body.marks.items()}
        if better := {n: mark for n, mark in sent.items() if mark > marks.get(n, -1)}:
            self._shares.count_creation(address)
            self._shares.note_stored(address, ROW_BYTES * len(better))
            await self._store.raise_puzzle_marks(player, better)
        return {"marks": {number: _MARKS[mark] for number, mark in (marks | better).items()}}

    async def _linked_to_owner(self, player: str, code: str) -> list[str]:
        owner = await self._store.link_code_owner(digest(code), player)
        if owner is None:
            causes = f"used, mistyped or older than its maker's last {LINK_CODES_KEPT}"
            raise Refusal("no-link", f"this private link is {causes}: make a new one")
        return await self._store.linked(owner)


def _in_batches(documents: Iterable[str]) -> Iterator[list[str]]:
    """Very long games take a call each, so that others' calls come in between."""
    batch, size = [], 0
    for document in documents:
        batch.append(document)
        if (size := size + len(document)) > _BATCH_CHARS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _listing(documents: list[str], linked: Collection[str]) -> list[ListedTable]:
    tables = []
    for document in documents:
        try:
            table = load_table(document)
        except Refusal as refusal:  # One such table must not hide the others.
            log.error("a table is left out of a list: %s", refusal)
            continue
        seat = table.seats.of_player(linked)
        if seat is not None and not table.listed_for.isdisjoint(linked):
            tables.append(listing_json(table, seat))
    return tables
