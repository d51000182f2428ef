"""The service's thinkers: a bounded pool of processes that run the compiled engine."""

from __future__ import annotations

import asyncio
import itertools
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from time import process_time
from typing import Any, NamedTuple, TypeVar

from durak import bots
from durak.server.workers.worker import LENGTH, pack
from durak.service.thinkers import Call, EngineState, no_engine

T = TypeVar("T")

_LIVE, _BACKGROUND = 0, 1
_WARM_UP_SECONDS = 900
_FAILED_STARTS = 3
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "NUMBA_NUM_THREADS"), "1")

log = logging.getLogger(__name__)


class WorkerLost(Exception):
    """The process died or hung during a call. Another is being started."""


class _Job(NamedTuple):
    priority: int
    number: int
    prepare: Callable[[], Call]
    answer: asyncio.Future[Any]


class Pool:
    """The first process compiles the engine alone. Others start only when it can't keep up."""

    def __init__(
        self,
        size: int,
        warm_up: Callable[[], object] | None = bots.warm_up,
        hung_seconds: float = 30,
    ) -> None:
        self._size, self._warm_up, self._hung_seconds = size, warm_up, hung_seconds
        self._jobs: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._numbers = itertools.count()
        self._supervisors: list[asyncio.Task[None]] = []
        self._busy = 0
        self._failed = False
        self.ready = 0
        """How many processes have the engine loaded."""
        self.on_change: Callable[[], None] = lambda: None

    @property
    def state(self) -> EngineState:
        if self.ready:
            return "ready"
        if self._size == 0:
            return "off"
        return "failed" if self._failed else "warming"

    def start(self) -> None:
        if self._size and not self._supervisors:
            self._supervisors.append(asyncio.create_task(self._supervise()))

    async def close(self) -> None:
        self._size = 0
        for supervisor in self._supervisors:
            supervisor.cancel()
        await asyncio.gather(*self._supervisors, return_exceptions=True)

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        result: T = await self._submit(_BACKGROUND, lambda: (function, arguments))
        return result

    async def load(self) -> None:
        """A server's engine needs no download."""

    async def run_live(self, prepare: Callable[[], Call]) -> Any:
        return await self._submit(_LIVE, prepare)

    def _submit(self, priority: int, prepare: Callable[[], Call]) -> asyncio.Future[Any]:
        if self.state in ("off", "failed"):
            raise no_engine()
        self.start()
        answer = asyncio.get_running_loop().create_future()
        self._jobs.put_nowait(_Job(priority, next(self._numbers), prepare, answer))
        started = len(self._supervisors)
        if self.ready == started < min(self._size, self._busy + self._jobs.qsize()):
            self._supervisors.append(asyncio.create_task(self._supervise()))
        return answer

    async def _supervise(self) -> None:
        """Keep one process at work, replacing it whenever it is lost."""
        failures, may_restart = 0, True
        while failures < _FAILED_STARTS:
            failures += 1
            try:
                async with _worker() as process:
                    restart_helps = self._warm_up and await _prepare(process, self._warm_up)
                    failures, seconds = 0, await _prepare(process, process_time)
                    if self._warm_up:
                        message = "process %d has the engine, after %.1f s of CPU"
                        log.info(message, process.pid, seconds)
                    # A fresh process reads the cache, and is rid of the compiler's memory.
                    restart, may_restart = may_restart and bool(restart_helps), False
                    if not restart:
                        await self._serve(process)
            except Exception as error:
                log.error("a thinking process failed: %r", error)
                await asyncio.sleep(failures)
        self._failed = True
        while not self.ready and not self._jobs.empty():
            _settle(self._jobs.get_nowait().answer, False, no_engine())

    async def _serve(self, process: Process) -> None:
        self.ready += 1
        ended = asyncio.create_task(process.wait())
        try:
            self.on_change()
            while job := await self._next_job(ended):
                if not job.answer.done():
                    await self._work(process, job)
            raise WorkerLost(f"it ended with code {process.returncode}")
        finally:
            ended.cancel()
            self.ready -= 1
            self.on_change()

    async def _next_job(self, ended: asyncio.Task[int]) -> _Job | None:
        """`None` if the process ends first, so that it is replaced before anyone needs it."""
        job = asyncio.create_task(self._jobs.get())
        try:
            await asyncio.wait([job, ended], return_when=asyncio.FIRST_COMPLETED)
        finally:
            job.cancel()
        if job.done() and ended.done():
            self._jobs.put_nowait(job.result())
        return None if ended.done() else job.result()

    async def _work(self, process: Process, job: _Job) -> None:
        self._busy += 1
        try:
            _settle(job.answer, *await _call(process, pack(job.prepare()), self._hung_seconds))
        except Exception as error:
            _settle(job.answer, False, error)
            if isinstance(error, WorkerLost):
                raise
        finally:
            self._busy -= 1


class Workers(Pool):
    """The engine's pool, and one more process for slow work that needs no engine.

    In a thread, that work would hold the interpreter's lock against the tables.
    """

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self._without_engine = Pool(min(size, 1), warm_up=None)

    async def run_without_engine(self, function: Callable[..., T], *arguments: Any) -> T:
        if self._without_engine.state in ("off", "failed"):
            return await asyncio.to_thread(function, *arguments)
        return await self._without_engine.run(function, *arguments)

    def start(self) -> None:
        super().start()
        self._without_engine.start()

    async def close(self) -> None:
        await asyncio.gather(super().close(), self._without_engine.close())


@asynccontextmanager
async def _worker() -> AsyncIterator[Process]:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", "from durak.server.workers.worker import main; main()"),
        stdin=PIPE,
        stdout=PIPE,
        env=_ONE_THREAD | dict(os.environ),
        start_new_session=True,  # Ctrl-C is for the server, which then ends its workers.
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _call(process: Process, call: bytes, seconds: float) -> tuple[bool, Any]:
    assert process.stdin and process.stdout
    try:
        async with asyncio.timeout(seconds):
            process.stdin.write(call)
            (size,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
            answer: tuple[bool, Any] = pickle.loads(await process.stdout.readexactly(size))
            return answer
    except TimeoutError:
        raise WorkerLost(f"it gave no answer for {seconds} s") from None
    except (EOFError, OSError):
        raise WorkerLost("it died") from None


async def _prepare(process: Process, step: Callable[[], Any]) -> Any:
    succeeded, value = await _call(process, pack((step, ())), _WARM_UP_SECONDS)
    if not succeeded:
        raise value
    return value


def _settle(future: asyncio.Future[Any], succeeded: bool, value: Any) -> None:
    if future.done():
        return
    if succeeded:
        future.set_result(value)
    else:
        future.set_exception(value)
