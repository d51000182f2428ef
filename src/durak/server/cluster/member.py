"""A process's membership: being seen alive, and owning names. The database decides both.

It ends at the first failure of its connection, and all that it owned is then free for others.
"""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import asyncpg

from durak.server.cluster.streams import Stream, Streams
from durak.service.errors import Refusal
from durak.service.limits.shares import Tally
from durak.storage.postgres import Postgres

BEAT_SECONDS = 0.5
SILENT_SECONDS = 4
"""A member that isn't seen for so long is thrown out."""
_UNUSED_SECONDS = 30

_LEAVE = "DELETE FROM members WHERE connections = $1"
_JOIN = "INSERT INTO members VALUES ($1, $2, now())"
_BEAT = "UPDATE members SET seen = now() WHERE id = $1"
# A killed process's connections close at once, so there is no need to wait for it.
_SILENT = f"""(
    seen < now() - interval '{SILENT_SECONDS} s'
    OR NOT EXISTS (SELECT FROM pg_stat_activity WHERE application_name = members.connections)
)"""
_MEMBERS = f"SELECT id, {_SILENT} FROM members"
# A frozen process may hold locks, and lets its notifications pile up.
_CUT_OFF = f"""
    SELECT pg_terminate_backend(pid) FROM members
    JOIN pg_stat_activity ON application_name = connections WHERE {_SILENT} AND usename = user
"""
_THROW_OUT = f"DELETE FROM members WHERE {_SILENT}"
_CLAIM = """
    INSERT INTO owners VALUES (:name, :member)
    ON CONFLICT (name) DO UPDATE SET member = owners.member RETURNING member
"""
_RELEASE = "DELETE FROM owners WHERE member = $1 AND name = ANY ($2)"


class ThrownOut(ConnectionError):
    pass


def not_a_member() -> Refusal:
    return Refusal("storage", "this server has lost the database: try again")


class Member:
    def __init__(
        self, database: Postgres, answer: Callable[[Stream, Any], Awaitable[None]]
    ) -> None:
        self._database = database
        self._connections: list[asyncpg.Connection] = []
        """One for being seen, and one for the streams, whose traffic must not delay that."""
        self.id = secrets.token_hex(8)
        self.streams = Streams(self.id, answer)
        self.others: set[str] = set()
        self.owned: dict[str, float] = {}
        """Each name, and when it was last used."""
        self._in_use, self._releasing, self._has_ended = Tally(), asyncio.Lock(), False

    async def join(self) -> None:
        async with asyncio.timeout(SILENT_SECONDS):
            for _ in range(2):
                self._connections.append(await self._database.connect())
            await self._connections[1].add_listener(self.id, lambda *it: self.streams.take(it[-1]))
        await self.leave()
        await self.fetch(_JOIN, self.id, self._database.name)
        await self.beat()

    async def leave(self) -> None:
        """Free at once what this process owned."""
        if self._connections:
            await self.fetch(_LEAVE, self._database.name)

    async def send_forever(self) -> None:
        await self.streams.send_forever(partial(self._connections[1].execute, timeout=30))

    def end(self) -> None:
        self._has_ended = True
        self.owned.clear()
        for connection in self._connections:
            connection.terminate()
        self.streams.end()

    async def beat(self) -> None:
        """Be seen, throw out the silent, and end the streams to those who are gone."""
        streams = list(self.streams.open.values())  # A later one may be to a newcomer.
        if self._connections[1].is_closed():
            raise ConnectionError("the database closed the connection for notifications")
        await self.fetch(_BEAT, self.id)
        members = dict(await self.fetch(_MEMBERS))
        if self.id not in members:
            raise ThrownOut("the others took this server for dead")
        if any(members.values()):
            await self.fetch(_CUT_OFF)
            await self.fetch(_THROW_OUT)
            members = dict(await self.fetch(_MEMBERS))
        self.others = members.keys() - {self.id}
        for stream in streams:
            if stream.member not in members:
                stream.inbox.put_nowait(None)

    async def owner_of(self, name: str, on_claim: Callable[[str], None]) -> str:
        """The member that has a name. If none had, it is now this one."""
        if name in self.owned:
            return self.id
        async with self._releasing:
            pass  # A release that is under way must not overtake this claim.
        owner: str = (await self._database.read(_CLAIM, name=name, member=self.id))[0][0]
        if self._has_ended:
            raise not_a_member()
        if owner == self.id and name not in self.owned:
            self.owned[name] = time.monotonic()
            on_claim(name)
        return owner

    @contextmanager
    def using(self, name: str) -> Iterator[None]:
        try:
            with self._in_use.one_more(name):
                yield
        finally:
            if name in self.owned:
                self.owned[name] = time.monotonic()

    async def release_unused(self, is_needed: Callable[[str], bool]) -> None:
        since = time.monotonic() - _UNUSED_SECONDS
        old = (name for name, used in self.owned.items() if used < since)
        if names := [name for name in old if not (name in self._in_use or is_needed(name))]:
            async with self._releasing:
                for name in names:
                    del self.owned[name]
                await self.fetch(_RELEASE, self.id, names)

    async def fetch(self, sql: str, *arguments: object) -> list[Any]:
        async with asyncio.timeout(SILENT_SECONDS):
            rows: list[Any] = await self._connections[0].fetch(sql, *arguments)
            return rows
