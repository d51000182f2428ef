"""The service and its routes in the test's own thread: seeded, with a fake clock, never waiting."""

import asyncio
import heapq
import itertools
import selectors
from collections import deque
from datetime import UTC, datetime, timedelta
from random import Random

import httpx
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from durak.server.http.addresses import Addresses
from durak.server.http.app import create_app
from durak.server.http.state import ServerState
from durak.service.api import Service
from durak.service.clock import Clock
from durak.service.context import Context
from durak.service.limits.settings import Limits
from durak.storage.sql import SqlStore
from durak.storage.sqlite import Sqlite
from tests.support.clients import Host, Socket


class Loop(asyncio.SelectorEventLoop):
    """`run_forever` returns when all has been done that can be, and there are no threads."""

    def __init__(self):
        selector = selectors.SelectSelector()
        selector.select = self._stop_if_idle
        super().__init__(selector)

    def _stop_if_idle(self, timeout):
        if timeout != 0:
            self.stop()
        return []

    def run_in_executor(self, _, function, *arguments):
        async def call():
            return function(*arguments)

        return self.create_task(call())

    def cancel_all_and_close(self):
        while tasks := asyncio.all_tasks(self):
            for task in tasks:
                task.cancel()
            self.run_forever()
        self.close()


class FakeClock(Clock):
    def __init__(self):
        self.seconds, self.timers, self._numbers = 0, [], itertools.count()

    def now(self):
        return datetime(2026, 3, 1, 19, 30, tzinfo=UTC) + timedelta(seconds=self.seconds)

    def monotonic(self):
        return self.seconds

    def call_later(self, seconds, callback):
        timer = asyncio.get_running_loop().create_future()
        timer.add_done_callback(lambda _: timer.cancelled() or callback())
        if seconds > 0:
            heapq.heappush(self.timers, (self.seconds + seconds, next(self._numbers), timer))
        else:
            timer.set_result(None)
        return timer


class InlineThinkers:
    """The engine is off until a test sets `state`."""

    state = "off"

    @property
    def ready(self):
        return int(self.state == "ready")

    async def load(self):
        pass

    async def run(self, function, *arguments):
        return function(*arguments)

    run_without_engine = run

    async def run_live(self, prepare):
        await asyncio.sleep(0)  # As in a queue, others may ask before this call is prepared.
        function, arguments = prepare()
        return await self.run(function, *arguments)


class InProcess(Host):
    """Bots move at once, unless `think_ms` says otherwise. Time passes only in `advance`."""

    url = "http://127.0.0.1:8036"

    def __init__(self, folder, seed, database=None, think_ms=0, on_device=False, **limits):
        self.data, self.loop = folder, Loop()
        self.clock, self.thinkers, self.database = (
            FakeClock(),
            InlineThinkers(),
            database or Sqlite(folder),
        )
        self.store = SqlStore(self.database)
        chosen = {name: limits.pop(name) for name in ("strangers", "keep_days") if name in limits}
        self.context = Context(
            store=self.store,
            thinkers=self.thinkers,
            clock=self.clock,
            rng=Random(seed),
            limits=Limits(**limits),
            think_ms=think_ms,
            on_device=on_device,
            **chosen,
        )
        self.service = Service(self.context)
        addresses = Addresses("127.0.0.1", "127.0.0.1", 8036, None)
        self.app = ProxyHeadersMiddleware(create_app(ServerState(self.service, addresses)))
        self._transport = httpx.ASGITransport(self.app)
        self.http = httpx.Client(
            transport=httpx.MockTransport(lambda request: self.run(self.answer(request))),
            base_url=self.url,
            trust_env=False,
        )
        self.start(self.service.run())

    def start(self, coroutine):
        """Its task, which has got as far as it can."""
        self.loop.run_forever()
        task = self.loop.create_task(coroutine)
        self.loop.run_forever()
        return task

    def run(self, coroutine):
        task = self.start(coroutine)
        assert task.done(), "this waits for something that the test has not made happen"
        return task.result()

    def advance(self, seconds):
        clock = self.clock
        end = clock.seconds + seconds
        self.loop.run_forever()
        while clock.timers and clock.timers[0][0] <= end:
            clock.seconds, _, timer = heapq.heappop(clock.timers)
            if not timer.done():
                timer.set_result(None)
            self.loop.run_forever()
        clock.seconds = end

    async def answer(self, request):
        response = await self._transport.handle_async_request(request)
        content = await response.aread()
        return httpx.Response(response.status_code, headers=response.headers, content=content)

    def at_once(self, *requests):
        """The answers to requests from `http.build_request`, which all arrive together."""
        tasks = [self.loop.create_task(self.answer(request)) for request in requests]
        self.loop.run_forever()
        return [task.result().json() for task in tasks]

    def connect(self, path, additional_headers=None):
        return Socket(WebSocket(self, path, additional_headers or {}))

    def close(self):
        if not self.loop.is_closed():
            self.loop.cancel_all_and_close()
            self.database.close()


class WebSocket:
    """What is sent is dealt with at the next read or request, so two clients can send at once."""

    def __init__(self, host, path, headers):
        self._host, self._sent, self._received = host, asyncio.Queue(), deque()
        headers = {"host": "127.0.0.1:8036"} | headers
        scope = {
            "type": "websocket",
            "path": path,
            "query_string": b"",
            "headers": [(name.lower().encode(), value.encode()) for name, value in headers.items()],
            "client": ("127.0.0.1", 0),
        }
        self._sent.put_nowait({"type": "websocket.connect"})
        self._task = host.start(host.app(scope, self._sent.get, self._receive))

    async def _receive(self, event):
        if event["type"] != "websocket.accept":
            self._received.append(event)

    def send(self, data):
        kind = "text" if isinstance(data, str) else "bytes"
        self._sent.put_nowait({"type": "websocket.receive", kind: data})

    def recv(self):
        self._host.loop.run_forever()
        assert self._received, "nothing more is coming, unless time passes or someone acts"
        if self._received[0]["type"] == "websocket.close":
            raise ConnectionClosed(Close(self._received[0]["code"], ""), None)
        return self._received.popleft()["text"]

    def close(self):
        self._sent.put_nowait({"type": "websocket.disconnect", "code": 1000})
        self._host.loop.run_forever()
