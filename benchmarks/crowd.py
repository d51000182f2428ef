"""Many players in one process, for the server's benchmarks.

A WebSocket library would take more of the machine than the server does, so this speaks for itself.
"""

import asyncio
import gc
import random
import statistics
import sys
import time
from pathlib import Path

import orjson

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.postgres import PostgresServer
from tests.support.serving import Server

__all__ = ["AS_SHIPPED", "Crowd", "PostgresServer", "Server", "percentile", "report"]

AS_SHIPPED = ("--think-ms", 300, "--workers", 2, "--log-level", "warning")
SETTLE_SECONDS = 3
HANDSHAKE = (
    "GET /api/tables/{table}/socket HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {address}\r\n"
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
TEXT, PING, PONG = 0x81, 0x89, 0x8A


class Socket(asyncio.Protocol):
    """Says hello, and gives each message to `receive`."""

    def __init__(self, table, token, address):
        self.table, self.token, self.address = table, token, address
        self._data, self._is_open = b"", False
        self.answered = asyncio.Event()

    async def connect(self, server):
        loop = asyncio.get_running_loop()
        self.transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", server.port)
        self.transport.write(HANDSHAKE.format(table=self.table, address=self.address).encode())
        await self.answered.wait()

    def connection_lost(self, _):
        self.answered.set()

    def data_received(self, data):
        data = self._data + data
        if not self._is_open and b"\r\n\r\n" in data:
            self._is_open, data = True, data.partition(b"\r\n\r\n")[2]
            self.send("hello", token=self.token)
        while self._is_open and len(data) >= 2:
            start = 4 if data[1] == 126 else 2
            end = start + (int.from_bytes(data[2:4]) if data[1] == 126 else data[1])
            if len(data) < end:
                break
            kind, payload, data = data[0], data[start:end], data[end:]
            if kind == TEXT:
                self.answered.set()
                self.receive(orjson.loads(payload))
            elif kind == PING:
                self._write(PONG, payload)
        self._data = data

    def send(self, kind, **fields):
        self._write(TEXT, orjson.dumps({"type": kind} | fields))

    def receive(self, message):
        pass

    def _write(self, kind, payload):
        assert len(payload) < 126
        if not self.transport.is_closing():
            self.transport.write(bytes([kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload)


class Person(Socket):
    """Plays game after game: with people on the table's beat, once a second, or else at once."""

    def __init__(self, crowd, table, token, address, against_bot):
        super().__init__(table, token, address)
        self._crowd, self._against_bot = crowd, against_bot
        self._beat = random.Random(table).random()
        self._ply = self._sent = self._bot_since = None

    def receive(self, view):
        now, crowd = time.monotonic(), self._crowd
        if view["type"] != "view":
            crowd.errors.append(view["code"])
        if view.get("ply", self._ply) == self._ply:
            return
        if self._sent and not self._against_bot:
            crowd.delays.append(now - self._sent)
        if self._bot_since:
            crowd.bot_delays.append(now - self._bot_since)
        self._ply, self._sent = view["ply"], None
        self._bot_since = now if self._against_bot and view["turn"] == 1 else None
        if view["outcome"]:
            self.send("rematch")
        elif view["legal"]:
            wait = 0 if self._against_bot else (self._beat - now) % 1
            asyncio.get_running_loop().call_later(wait, self._move, view["legal"][0])

    def _move(self, move):
        self._sent = time.monotonic()
        self.send("move", ply=self._ply, move=move)


class Crowd:
    """Each person has an address of his own. Delays run from sending a move to its view."""

    def __init__(self):
        self.people, self.delays, self.bot_delays, self.errors = [], [], [], []

    def seat(self, servers, *kinds):
        """A table whose people connect to these servers. The first one serves it."""
        addresses = [f"10.1.{n >> 8}.{n & 255}" for n in (len(self.people), len(self.people) + 1)]
        headers = {"X-Forwarded-For": addresses[0]}
        table = servers[0].post("/api/tables", {"seats": kinds}, headers=headers)["table"]
        for server, address, kind in zip(servers, addresses, kinds, strict=True):
            if kind == "human":
                seat = servers[0].post(f"/api/tables/{table}/seats", headers=headers)
                person = Person(self, table, seat["token"], address, kinds != ("human", "human"))
                self.people.append((person, server))

    async def arrive(self):
        for start in range(0, len(self.people), 20):
            await asyncio.gather(*(one.connect(to) for one, to in self.people[start : start + 20]))
        gc.disable()
        await asyncio.sleep(SETTLE_SECONDS)
        self.forget()

    def forget(self):
        self.delays.clear()
        self.bot_delays.clear()


def report(label, value, unit, at_most=None):
    """Print a figure, and give whether it is within its bound."""
    met = at_most is None or value <= at_most
    bound = "" if at_most is None else f"  (at most {at_most}{'' if met else ': OVER'})"
    print(f"{label:48}{value:10.2f} {unit}{bound}", flush=True)
    return met


def percentile(delays, rank):
    return statistics.quantiles(delays, n=100, method="inclusive")[rank - 1] * 1000


def wait_for_engine(server):
    while (state := server.get("/api/health")["engine"]) == "warming":
        time.sleep(0.2)
    assert state == "ready", server.log
