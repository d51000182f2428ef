"""Each table is served by one process at a time, and the others pass its traffic there."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send

from durak.server.cluster.member import BEAT_SECONDS, Member, not_a_member
from durak.server.cluster.relay import Relay, turn_away
from durak.server.cluster.streams import Stream
from durak.service.api import Service
from durak.service.errors import CannotStart, Refusal
from durak.service.peers import News, Peers
from durak.service.store import Trouble
from durak.storage.postgres import FAILURES, Postgres, reason_of

_PAIRING = "the pairing"
_TABLE = re.compile(r"/api(?:/player)?/tables/([\w-]{1,64})(?:/.*)?", re.ASCII)
_REVIEW = re.compile(r"/api/games/([\w-]{1,64})/review", re.ASCII)
_ASKING_SECONDS = 0.5

log = logging.getLogger(__name__)


class Cluster(Peers):
    def __init__(self, database: Postgres) -> None:
        self._database = database
        self._member: Member | None = None
        self._has_joined = asyncio.Event()

    @asynccontextmanager
    async def joined(self, service: Service, app: ASGIApp) -> AsyncIterator[None]:
        self._service, self._app, self._relay = service, app, Relay(service.context)
        task = asyncio.create_task(self._take_part_forever())
        try:
            try:
                await asyncio.wait_for(self._has_joined.wait(), 30)
            except TimeoutError:
                raise CannotStart("can't use the database; the log says why") from None
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    def routing(self, app: ASGIApp) -> ASGIApp:
        return partial(self._route, app)

    def trouble(self) -> Trouble | None:
        return None if self._member else Trouble("failing", str(not_a_member()))

    async def seats_here(self, table_ids: Collection[str]) -> dict[str, list[int]]:
        here: dict[str, list[int]] = {}

        async def ask(member: Member, other: str) -> None:
            with member.streams.to(other, ["here", table_ids]) as stream:
                here.update(await stream.receive() or {})

        if table_ids and (member := self._member):
            with suppress(TimeoutError):
                async with asyncio.timeout(_ASKING_SECONDS):
                    await asyncio.gather(*(ask(member, other) for other in member.others))
        return here

    def tell(self, news: News, linked: Collection[str]) -> None:
        if member := self._member:
            for other in member.others:
                with member.streams.to(other, [news, linked]):
                    pass

    async def _answer(self, stream: Stream, opening: Any) -> None:
        match opening:
            case ["request", scope]:
                await self._relay.answer(stream, scope, self._app)
            case ["here", table_ids]:
                stream.send(self._service.rooms.seats_here(table_ids))
            case [news, linked]:
                with suppress(Refusal):
                    await self._service.hear(news, linked)

    async def _route(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        if (name := _name_of(scope["path"])) is None:
            return await app(scope, receive, send)
        while member := self._member:
            try:
                # A copy from before may be behind what the last owner saved.
                owner = await member.owner_of(name, on_claim=self._service.rooms.drop)
            except Refusal:
                break
            if owner == member.id:
                with member.using(name):
                    return await app(scope, receive, send)
            if await self._relay.pass_on(member.streams, owner, scope, receive, send):
                return None
        return await turn_away(not_a_member(), scope, receive, send)

    async def _take_part_forever(self) -> None:
        last_reason = None
        while True:
            try:
                await self._take_part()
            except* FAILURES as failures:
                if (reason := reason_of(failures.exceptions[0])) != last_reason:
                    log.error("this server can't serve tables just now: %s", reason)
                last_reason = reason
            await asyncio.sleep(BEAT_SECONDS)

    async def _take_part(self) -> None:
        member = Member(self._database, self._answer)
        try:
            await member.join()
            self._member = member
            self._has_joined.set()
            log.info("serving tables beside %d other servers", len(member.others))
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(member.send_forever())
                while True:
                    await asyncio.sleep(BEAT_SECONDS)
                    await member.beat()
                    await member.release_unused(self._service.rooms.__contains__)
                    self._serve_only(member.owned)
        except asyncio.CancelledError:
            with suppress(*FAILURES):
                await member.leave()
            raise
        finally:
            self._member = None
            member.end()
            self._serve_only(())

    def _serve_only(self, names: Collection[str]) -> None:
        self._service.rooms.drop_connected(unless=names)
        if _PAIRING not in names:
            self._service.pairing.drop_all()


def _name_of(path: str) -> str | None:
    """What a request needs that is in one process's memory alone."""
    if table := _TABLE.fullmatch(path):
        return table[1]
    if review := _REVIEW.fullmatch(path):
        return f"the reviews of {review[1]}"
    return _PAIRING if path.startswith("/api/pairing") else None
