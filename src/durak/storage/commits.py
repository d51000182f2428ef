"""Writes that arrive during a commit share the next one, so a slow disk adds delay but no queue."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from durak.service.errors import Refusal
from durak.storage.sql import Statement

Transaction = list[tuple[str, list[Mapping[str, Any]]]]
"""Each statement, with the values for each time that it is run in a row."""


class _Write(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


class SharedCommits:
    def __init__(self, commit: Callable[[Transaction], Awaitable[None]]) -> None:
        self._commit = commit
        self._waiting: list[_Write] = []
        self._flusher: asyncio.Task[None] | None = None
        self.failure: Exception | None = None
        """Of the latest commit."""

    async def write(self, *statements: Statement) -> None:
        """All of them or none, and on disk when this returns."""
        self._waiting.append(write := _Write(statements, asyncio.Future()))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        await write.done

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._try(batch)
        self._flusher = None

    async def _try(self, batch: list[_Write]) -> None:
        runs = groupby((one for write in batch for one in write.statements), lambda one: one[0])
        failure = None
        try:
            await self._commit([(sql, [values for _, values in run]) for sql, run in runs])
        except Exception as error:
            failure = error
        is_stale = isinstance(failure, Refusal) and failure.code == "stale-table"
        self.failure = None if is_stale else failure
        for write in batch:
            if is_stale and len(batch) > 1:
                await self._try([write])  # It is the fault of one of them.
            elif write.done.cancelled():
                pass
            elif failure:
                write.done.set_exception(failure)
            else:
                write.done.set_result(None)
