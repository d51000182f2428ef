"""The server under load, on loopback. docs/hosting.md has the figures.

    python benchmarks/load.py people --tables 500
    python benchmarks/load.py masters
    python benchmarks/load.py startup
    python benchmarks/load.py first-start

The exit code is 1 if a figure is over the bound printed beside it.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

import psutil
from websockets.asyncio.client import connect

from durak import Rules
from durak.server import run
from durak.server.storage.database import Database
from durak.server.storage.sqlite import SqliteStore
from durak.service.clock import Clock
from durak.service.keys import new_id
from durak.service.store import StoredTable
from durak.service.stored_games import finished_game
from durak.service.tables.documents import dump_table
from durak.service.tables.seats import Seat
from durak.service.tables.table import Table

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.serving import Server

AS_SHIPPED = ("--think-ms", 300, "--workers", 2, "--log-level", "warning")
SETTLE_SECONDS = 2


class Memory:
    """The peak resident memory of a server, alone and with its workers, in MB."""

    def __init__(self, server):
        self.process, self.serving, self.total = psutil.Process(server.process.pid), 0, 0
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self):
        while self.process.is_running():
            try:
                family = [self.process, *self.process.children()]
                sizes = [member.memory_info().rss / 1e6 for member in family]
                self.serving, self.total = max(self.serving, sizes[0]), max(self.total, sum(sizes))
            except psutil.Error:
                pass  # A worker was replaced meanwhile.
            time.sleep(0.25)


class Players:
    """Tables that play game after game, and the times that their moves took."""

    def __init__(self, server):
        self.server, self.delays, self.bot_delays = server, [], []

    def seat(self, *kinds):
        table = self.server.create(*kinds)
        return [(table, self.server.sit(table), kinds) for kind in kinds if kind == "human"]

    async def play(self, table, token, kinds, everyone):
        """Against a person, move on the table's beat, once a second. Against master, at once."""
        url = f"{self.server.url.replace('http', 'ws')}/api/tables/{table}/socket"
        against_master, beat = "master" in kinds, random.Random(table).random()
        answered = sent = bot_since = None
        async with connect(url, proxy=None, ping_interval=None, open_timeout=60) as socket:
            await socket.send(json.dumps({"type": "hello", "token": token}))
            await everyone.wait()
            async for text in socket:
                view, now = json.loads(text), time.monotonic()
                assert view["type"] == "view", view
                if view["ply"] == answered:
                    continue
                if sent and not against_master:
                    self.delays.append(now - sent)
                if bot_since:
                    self.bot_delays.append(now - bot_since)
                answered, sent = view["ply"], None
                bot_since = now if against_master and view["turn"] == 1 else None
                if view["outcome"]:
                    await socket.send('{"type": "rematch"}')
                elif view["legal"]:
                    if not against_master:
                        await asyncio.sleep((beat - now) % 1)
                    move = {"type": "move", "ply": answered, "move": view["legal"][0]}
                    sent = time.monotonic()
                    await socket.send(json.dumps(move))

    async def measure(self, seats, seconds):
        """Play for so long, and give the seconds of CPU that the serving process used."""
        everyone, process = asyncio.Barrier(len(seats) + 1), psutil.Process(self.server.process.pid)
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(self.play(*seat, everyone)) for seat in seats]
            await everyone.wait()
            gc.freeze()
            await asyncio.sleep(SETTLE_SECONDS)
            self.delays.clear()
            self.bot_delays.clear()
            before = sum(process.cpu_times()[:2])
            await asyncio.sleep(seconds)
            for player in players:
                player.cancel()
            return sum(process.cpu_times()[:2]) - before


def report(label, value, unit, at_most=None):
    """Print a figure, and give whether it is within its bound."""
    met = at_most is None or value <= at_most
    bound = "" if at_most is None else f"  (at most {at_most}{'' if met else ': OVER'})"
    print(f"{label:48}{value:10.2f} {unit}{bound}")
    return met


def percentile(delays, rank):
    return statistics.quantiles(delays, n=100, method="inclusive")[rank - 1] * 1000


def wait_for_engine(server):
    while (state := server.get("/api/health")["engine"]) == "warming":
        time.sleep(0.2)
    assert state == "ready", server.log


def play_under_load(folder, options, masters, most_ms):
    run.allow_files(2 * options.tables + masters + 256)
    with Server(folder, *AS_SHIPPED) as server:
        wait_for_engine(server)
        memory, players = Memory(server), Players(server)
        tables = [("human", "human")] * options.tables + [("human", "master")] * masters
        seats = [seat for kinds in tables for seat in players.seat(*kinds)]
        cpu = asyncio.run(players.measure(seats, options.seconds))
        yield report("moves at people's tables", len(players.delays) / options.seconds, "a second")
        yield report("acknowledged, median", percentile(players.delays, 50), "ms")
        yield report("acknowledged, 99%", percentile(players.delays, 99), "ms", most_ms)
        yield report("acknowledged, slowest", max(players.delays) * 1000, "ms")
        yield report("serving process, share of a core", cpu / options.seconds * 100, "%")
        if masters:
            yield report("master's moves", len(players.bot_delays) / options.seconds, "a second")
            yield report("master's move, median", percentile(players.bot_delays, 50), "ms")
            yield report("master's move, slowest", max(players.bot_delays) * 1000, "ms", 600)
            yield report("fallback moves", server.log.count("moved instead"), "")
        else:
            yield report("serving process, CPU a move", cpu / len(players.delays) * 1000, "ms")
        yield report("memory, serving process", memory.serving, "MB", 400)
        yield report("memory, with the workers", memory.total, "MB", 600)


def people(folder, options):
    return play_under_load(folder, options, masters=0, most_ms=50)


def masters(folder, options):
    return play_under_load(folder, options, masters=50, most_ms=100)


async def store_games(folder, count):
    """Copies of one finished game, each with a table of its own, among a thousand players."""
    rng = random.Random(1)
    table = Table.create(rng, Rules(), ["human", "normal"], None)
    table.seats.sit(Seat(token="token", player="player"), None, (), ())
    table.deal_if_ready(rng)
    while table.phase == "playing":
        table.play_for(table.revision, table.game.legal_moves()[0])
    document, game = dump_table(table), finished_game(table, Clock().now())
    store = SqliteStore(Database(folder))

    def save(player):
        copy = game._replace(id=new_id(rng), entries=[game.entries[0]._replace(player=str(player))])
        return store.save_table(StoredTable(new_id(rng), document, ended=copy))

    for start in range(0, count, 1000):
        await asyncio.gather(*map(save, range(min(1000, count - start))))
    store.close()


def seconds_to_page(server):
    began = time.monotonic()
    server.start().http.get("/").raise_for_status()
    return time.monotonic() - began


def startup(folder, options):
    for count in (0, options.games):
        server, times = Server(folder / str(count), *AS_SHIPPED), []
        asyncio.run(store_games(server.data, count))
        for _ in range(5):
            times.append(seconds_to_page(server))
            server.stop()
        yield report(f"start to page, {count} games, median of 5", statistics.median(times), "s", 2)


def first_start(folder, _):
    server = Server(folder, *AS_SHIPPED, env={"DURAK_CACHE": str(folder / "cache")})
    began = time.monotonic()
    try:
        yield report("start to page", seconds_to_page(server), "s", 2)
        memory = Memory(server)
        wait_for_engine(server)
        yield report("start to engine, compiling", time.monotonic() - began, "s")
        yield report("memory, with the compiling worker", memory.total, "MB", 600)
    finally:
        server.stop()


def main():
    benchmarks = {b.__name__.replace("_", "-"): b for b in (people, masters, startup, first_start)}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--tables", type=int, default=50, help="duels of people")
    parser.add_argument("--seconds", type=int, default=60, help="how long they play")
    parser.add_argument("--games", type=int, default=100_000, help="stored games, for startup")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        met = list(benchmarks[options.benchmark](Path(folder), options))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
