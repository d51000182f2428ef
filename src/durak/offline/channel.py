"""A guest's data channel, which carries his requests and sockets. See docs/contribute/app.md."""

import asyncio
import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from durak.offline.guard import Guard
from durak.service.errors import Refusal
from durak.service.limits.rates import Bucket
from durak.service.protocol.encoding import encode
from durak.service.protocol.route import Reply
from durak.service.rooms.client import Close

if TYPE_CHECKING:
    from durak.offline.host import Connection, Host

MOST_GUESTS = 8
"""Five can play, and the others watch or wait for a seat."""
MOST_SOCKETS = 4
LATEST_GAMES = 3
"""He is there for each deal, so he can have missed the end of only one."""
REQUESTS_PER_SECOND, REQUESTS_AT_ONCE = 2, 20

_BURST_SECONDS = 3
_LONGEST_FRAME = Guard.limits.body_bytes + 1000
_FRAME = re.compile(r"(join|ask|games|open|say|close) ([0-9]{1,9}) (.*)", re.DOTALL)
_REQUEST = re.compile(r"(\S+) (\S+) (.*)", re.DOTALL)


class Channel:
    """`send` gets each frame for the guest, and at last a close code."""

    def __init__(self, host: "Host", table_id: str, send: Callable[[str | int], object]) -> None:
        self._host, self._table_id, self._send = host, table_id, send
        clock, rate = host.service.context.clock, Guard.limits.messages_per_second
        self._frames = Bucket(clock, rate, rate * _BURST_SECONDS)
        self._requests = Bucket(clock, REQUESTS_PER_SECOND, REQUESTS_AT_ONCE)
        self._guard: Guard | None = None
        self._sockets: dict[str, Connection] = {}
        self._waiting = 0
        if len(host.channels) < MOST_GUESTS:
            host.channels.add(self)
            self._write("table", "0", table_id)
        else:
            # Not at once, since the worker's answer to it needs this object.
            asyncio.get_running_loop().call_soon(send, int(Close.TRY_LATER))

    async def receive(self, text: object) -> None:
        if self not in self._host.channels:
            return
        fits = isinstance(text, str) and len(text) <= _LONGEST_FRAME
        frame = _FRAME.fullmatch(str(text)) if fits else None
        if not (frame and self._frames.take() and self._waiting < Guard.limits.queued_messages):
            await self.close(Close.MISBEHAVED)
            return
        self._waiting += 1
        try:
            await self._act(*frame.groups())
        finally:
            self._waiting -= 1

    async def close(self, code: Close = Close.NORMAL) -> None:
        if self in self._host.channels:
            self._host.channels.remove(self)
            self._send(int(code))
            while self._sockets:
                await self._sockets.popitem()[1].close()

    async def _act(self, verb: str, number: str, text: str) -> None:
        if self._guard is None:
            # Anything else was sent before a break in the connection, and he will send it again.
            if verb == "join":
                await self._join(text)
        elif verb in ("ask", "games"):
            reply = await self._answer(self._guard, verb, text)
            self._write("answer", number, f"{reply.status} {reply.text}")
        elif verb == "open":
            await self._open(self._guard, number)
        elif verb == "say" and number in self._sockets:
            await self._sockets[number].receive(text)
        elif verb == "close" and number in self._sockets:
            await self._sockets[number].close()

    async def _join(self, key: str) -> None:
        if not re.fullmatch(r"[0-9a-f]{64}", key):
            await self.close(Close.MISBEHAVED)
            return
        self._guard = guard = Guard(self._table_id, key)
        for other in self._host.channels - {self}:
            if other._guard and other._guard.key == guard.key:
                await other.close(Close.LEFT)  # The newest is the one that he is looking at.

    async def _answer(self, guard: Guard, verb: str, text: str) -> Reply:
        try:
            if not self._requests.take():
                raise Refusal("slow-down", f"a guest may ask {REQUESTS_PER_SECOND} times a second")
            if verb == "games":
                # His key is for this table alone, and so is his history.
                await self._host.catch_up()
                page = await self._host.service.backups.export(guard.address, guard.key)
                return Reply(200, encode(page["games"][:LATEST_GAMES]))
            if not (request := _REQUEST.fullmatch(text)):
                raise Refusal("bad-message", "a request is a method, a path and a body")
        except Refusal as refusal:
            return Reply.refusing(refusal)
        method, address, body = request.groups()
        return await self._host.answer(method, address, body.encode(errors="surrogatepass"), guard)

    async def _open(self, guard: Guard, number: str) -> None:
        if number in self._sockets:
            await self.close(Close.MISBEHAVED)
        elif len(self._sockets) >= MOST_SOCKETS:
            self._write("close", number, str(int(Close.TRY_LATER)))
        else:
            send = partial(self._pass_on, number)
            self._sockets[number] = self._host.open_socket(self._table_id, send, guard)

    def _pass_on(self, number: str, item: str | int) -> None:
        if isinstance(item, int):
            self._sockets.pop(number, None)
        self._write("say" if isinstance(item, str) else "close", number, str(item))

    def _write(self, verb: str, number: str, text: str) -> None:
        if self in self._host.channels:
            self._send(f"{verb} {number} {text}")
