"""Messages between processes, as PostgreSQL's notifications. They need reach nothing but it."""

from __future__ import annotations

import asyncio
import itertools
import json
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

_PART_CHARS = 7800
"""A notification takes less than 8000 bytes."""
_NOTIFY = "SELECT pg_notify(a, b) FROM unnest($1::text[], $2::text[]) AS parts(a, b)"
_ENCODER = json.JSONEncoder(
    separators=(",", ":"), default=lambda data: {"$bytes": data.decode("latin-1")}
)
_DECODER = json.JSONDecoder(
    object_hook=lambda value: value["$bytes"].encode("latin-1") if "$bytes" in value else value
)


class Stream:
    """One conversation. Messages are JSON with bytes, and arrive in order."""

    def __init__(self, streams: Streams, member: str, name: str) -> None:
        self._streams, self.member, self.name = streams, member, name
        self.inbox: asyncio.Queue[Any] = asyncio.Queue()

    def send(self, message: object) -> None:
        self._streams.post(self.member, _ENCODER.encode(["say", self.name, message]))

    async def send_paced(self, message: object, wait_for: Callable[[int], Awaitable[None]]) -> None:
        """`wait_for` is given its size."""
        text = _ENCODER.encode(["say", self.name, message])
        await wait_for(len(text))
        self._streams.post(self.member, text)

    async def receive(self) -> Any:
        """`None` once the other side has finished, or is gone."""
        if (message := await self.inbox.get()) is None:
            self.inbox.put_nowait(None)
        return message


class Streams:
    """Those of one member. `answer` is run for each that another member opens."""

    def __init__(self, member: str, answer: Callable[[Stream, Any], Awaitable[None]]) -> None:
        self._member, self._answer, self._numbers = member, answer, itertools.count()
        self.open: dict[str, Stream] = {}
        self._outbox: defaultdict[str, list[str]] = defaultdict(list)
        self._posted = asyncio.Event()
        self._parts: defaultdict[str, list[str]] = defaultdict(list)
        self._answering: set[asyncio.Task[None]] = set()
        self._has_ended = False

    def end(self) -> None:
        """Nothing more will arrive, on the open streams or on later ones."""
        self._has_ended = True
        for stream in self.open.values():
            stream.inbox.put_nowait(None)

    @contextmanager
    def to(self, member: str, opening: object) -> Iterator[Stream]:
        name = f"{self._member} {next(self._numbers)}"
        stream = self.open[name] = Stream(self, member, name)
        self.post(member, _ENCODER.encode(["open", name, opening]))
        if self._has_ended:
            stream.inbox.put_nowait(None)
        try:
            yield stream
        finally:
            self._finish(stream)

    def post(self, member: str, message: str) -> None:
        self._outbox[member].append(message)
        self._posted.set()

    async def send_forever(self, execute: Callable[..., Awaitable[object]]) -> None:
        """All that is posted during one trip to the database goes together in the next."""
        while True:
            await self._posted.wait()
            self._posted.clear()
            outbox, self._outbox = self._outbox, defaultdict(list)
            parts = [(to, part) for to in outbox for part in self._split(outbox[to])]
            await execute(_NOTIFY, *zip(*parts, strict=True))

    def take(self, notification: str) -> None:
        sender, parts_left, part = notification.split(" ", 2)
        self._parts[sender].append(part)
        if parts_left != "0":
            return
        for kind, name, message in _DECODER.decode("".join(self._parts.pop(sender))):
            if kind == "open":
                stream = self.open[name] = Stream(self, sender, name)
                task = asyncio.create_task(self._answer_and_finish(stream, message))
                self._answering.add(task)
                task.add_done_callback(self._answering.discard)
            elif name in self.open:
                self.open[name].inbox.put_nowait(message)

    def _split(self, messages: list[str]) -> Iterator[str]:
        text = f"[{','.join(messages)}]"
        starts = range(0, len(text), _PART_CHARS)
        for left, start in zip(reversed(range(len(starts))), starts, strict=True):
            yield f"{self._member} {left} {text[start : start + _PART_CHARS]}"

    async def _answer_and_finish(self, stream: Stream, opening: Any) -> None:
        try:
            await self._answer(stream, opening)
        finally:
            self._finish(stream)

    def _finish(self, stream: Stream) -> None:
        del self.open[stream.name]
        stream.send(None)
