"""What one greedy visitor costs the others, on loopback. docs/figures/server.md has the figures.

    python benchmarks/greedy.py [WAY ...]

Beside him, 100 duels of people make a move a second, and one player asks for hint after hint.
The exit code is 1 if a figure is over the bound printed beside it.
"""

import argparse
import asyncio
import itertools
import json
import multiprocessing
import sys
import tempfile
import time
from contextlib import closing, suppress

from crowd import (
    AS_SHIPPED,
    HANDSHAKE,
    PONG,
    Crowd,
    Server,
    Socket,
    percentile,
    report,
    wait_for_engine,
)

from durak import Rules, records
from durak.server.run import allow_files
from tests.support.clients import against
from tests.support.games import long_game, random_game

ADDRESS = "10.9.9.9"
POSITION = {"hand": ["9S", "JS", "6C", "QD", "7H", "AH"], "trump_card": "8H", "stock": 24}
POSITION |= {"others": [{"cards": 6}]}


class Visitor:
    def __init__(self, port):
        self.port = port

    async def ask(self, method, path, body=b"", *, leave=False):
        body = json.dumps(body).encode() if isinstance(body, dict) else body
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        head = f"{method} /api/{path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
        head += f"X-Forwarded-For: {ADDRESS}\r\nDurak-Player: {'g' * 32}\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        try:
            if leave:
                return await asyncio.sleep(0.5)
            answer = (await reader.read()).partition(b"\r\n\r\n")[2]
            return json.loads(answer) if len(answer) < 10_000 else {}
        finally:
            writer.close()

    async def keep(self, game):
        return (await self.ask("POST", "games", records.dumps(game).encode()))["game_id"]

    async def for_ever(self, at_once, request):
        async def repeat():
            while True:
                with suppress(OSError):
                    await request()

        await asyncio.gather(*(repeat() for _ in range(at_once)))

    async def watch(self, socket_type, table):
        await socket_type(
            (await self.ask("POST", "tables", table))["table"], None, ADDRESS
        ).connect(self)


async def nothing(_):
    pass


async def frames(visitor):
    path = f"games/{await visitor.keep(long_game(5000))}/frames?seat=0&open=true&start=4000"
    await asyncio.gather(
        visitor.for_ever(50, lambda: visitor.ask("GET", path)),
        visitor.for_ever(50, lambda: visitor.ask("GET", path, leave=True)),
    )


async def empty_tables(visitor):
    async def set_one():
        if table := (await visitor.ask("POST", "tables")).get("table"):
            await visitor.ask("GET", f"tables/{table}")

    await visitor.for_ever(100, set_one)


async def reviews(visitor):
    games = itertools.cycle([await visitor.keep(random_game(Rules(), seed)) for seed in range(40)])
    await visitor.for_ever(4, lambda: visitor.ask("POST", f"games/{next(games)}/review"))


async def advice(visitor):
    await visitor.for_ever(32, lambda: visitor.ask("POST", "advice", POSITION))


async def masters(visitor):
    while True:
        for _ in range(30):
            await visitor.watch(Socket, {"preset": "table", "seats": ["master"] * 4})
        await asyncio.sleep(10)


async def quick_bots(visitor):
    class Player(Socket):
        def receive(self, view):
            if view.get("outcome"):
                self.send("rematch")
            elif view.get("legal"):
                self.send("move", ply=view["ply"], move=view["legal"][0])

    for _ in range(300):
        seats = {"preset": "table", "seats": ["human", "easy", "easy", "easy"]}
        table = (await visitor.ask("POST", "tables", seats))["table"]
        token = (await visitor.ask("POST", f"tables/{table}/seats"))["token"]
        await Player(table, token, ADDRESS).connect(visitor)


async def long_tables(visitor):
    table = {
        "from": {"game": await visitor.keep(long_game(5000))},
        "seats": ["human"] + ["easy"] * 4,
    }

    async def open_one():
        if table_id := (await visitor.ask("POST", "tables", table)).get("table"):
            await visitor.ask("POST", f"tables/{table_id}/seats")

    await visitor.for_ever(20, open_one)


async def imports(visitor):
    record = records.dumps(records.Record(random_game(Rules(), 1), comments={0: "x" * 250_000}))
    padded = (record.replace("xxxxxxxx", f"{n:8}", 1).encode() for n in itertools.count())
    await visitor.for_ever(20, lambda: visitor.ask("POST", "games", next(padded)))


async def pongs(visitor):
    """The application never sees these frames, so its own limits don't count them."""
    table = (await visitor.ask("POST", "tables"))["table"]

    async def flood():
        reader, writer = await asyncio.open_connection("127.0.0.1", visitor.port)
        with closing(writer):
            writer.write(HANDSHAKE.format(table=table, address=ADDRESS).encode())
            await reader.read(1)
            while True:
                writer.write(bytes([PONG, 0x80, 0, 0, 0, 0]) * 10_000)
                await writer.drain()

    await visitor.for_ever(1, flood)


WAYS = (
    nothing,
    frames,
    empty_tables,
    reviews,
    advice,
    masters,
    quick_bots,
    long_tables,
    imports,
    pongs,
)


def visit(way, port):
    async def stay():
        await way(Visitor(port))
        await asyncio.Event().wait()

    asyncio.run(stay())


def ask_for_hints(server, seconds):
    times, end = [], time.monotonic() + seconds
    ann = against(server, "normal")
    ann.my_turn()
    while (began := time.monotonic()) < end:
        server.post(f"/api/tables/{ann.view['table_id']}/hint", {"token": ann.token})
        times.append(time.monotonic() - began)
        time.sleep(0.5)
    return times


async def measure(server, way, seconds):
    crowd = Crowd()
    for _ in range(100):
        crowd.seat([server, server], "human", "human")
    await crowd.arrive()
    visitor = multiprocessing.get_context("spawn").Process(target=visit, args=(way, server.port))
    visitor.start()
    try:
        hints = await asyncio.to_thread(ask_for_hints, server, seconds)
        assert visitor.is_alive() and not crowd.errors, crowd.errors
    finally:
        visitor.kill()
    name = way.__name__
    return [
        report(f"{name}: others' moves, 99%", percentile(crowd.delays, 99), "ms", 100),
        report(f"{name}: slowest of {len(hints)} hints", max(hints), "s", 10),
    ]


def main():
    ways = {way.__name__: way for way in WAYS}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("ways", nargs="*", metavar="WAY", help=", ".join(ways))
    parser.add_argument("--seconds", type=int, default=20)
    options, met = parser.parse_args(), []
    allow_files(4096)
    for name in options.ways or ways:
        with tempfile.TemporaryDirectory() as folder, Server(folder, *AS_SHIPPED) as server:
            wait_for_engine(server)
            met += asyncio.run(measure(server, ways[name], options.seconds))
            assert "Traceback" not in server.log, server.log
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
