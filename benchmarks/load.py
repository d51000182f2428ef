"""The server under load, on loopback. docs/figures/server.md has the figures.

    python benchmarks/load.py people --tables 1500 [--postgres [--servers 2 [--relayed]]]
    python benchmarks/load.py long-game
    python benchmarks/load.py masters
    python benchmarks/load.py startup
    python benchmarks/load.py first-start

The exit code is 1 if a figure is over the bound printed beside it.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
from crowd import AS_SHIPPED, Crowd, PostgresServer, Server, percentile, report, wait_for_engine

from durak import Rules
from durak.server import run
from durak.server.event_loop import new_event_loop
from durak.service.clock import Clock
from durak.service.history.stored_games import finished_game
from durak.service.players.keys import new_id
from durak.service.store import StoredTable
from durak.service.tables.documents import dump_table
from durak.service.tables.seats import Seat
from durak.service.tables.table import Table
from durak.storage.sql import SqlStore
from durak.storage.sqlite import Sqlite
from tests.support.clients import against
from tests.support.games import long_game as lasting_game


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


def cpu_seconds(pids, with_children=False):
    processes = [psutil.Process(pid) for pid in pids]
    processes += [child for one in processes if with_children for child in one.children()]
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def play_under_load(folder, options, masters, most_ms):
    async def play():
        await crowd.arrive()
        before = used()
        await asyncio.sleep(options.seconds)
        return [after - earlier for earlier, after in zip(before, used(), strict=True)]

    def used():
        serving = cpu_seconds(server.process.pid for server in servers)
        return serving, cpu_seconds([postgres.pid] if postgres else [], with_children=True)

    run.allow_files(2 * options.tables + masters + 256)
    with ExitStack() as stack:
        postgres = stack.enter_context(PostgresServer()) if options.postgres else None
        flags = (*AS_SHIPPED, *(("--database", postgres.url) if postgres else ()))
        servers = [
            stack.enter_context(Server(folder / str(n), *flags)) for n in range(options.servers)
        ]
        for server in servers:
            wait_for_engine(server)
        memory, crowd = Memory(servers[0]), Crowd()
        tables = [("human", "human")] * options.tables + [("human", "master")] * masters
        for number, kinds in enumerate(tables):
            both = [servers[(number + step) % len(servers)] for step in (0, options.relayed)]
            crowd.seat(both, *kinds)
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            cpu, database_cpu = runner.run(play())
        moves = len(crowd.delays)
        yield report("moves at people's tables", moves / options.seconds, "a second")
        yield report("refusals", len(crowd.errors), "", 0)
        yield report("acknowledged, median", percentile(crowd.delays, 50), "ms")
        yield report("acknowledged, 99%", percentile(crowd.delays, 99), "ms", most_ms)
        yield report("acknowledged, slowest", max(crowd.delays) * 1000, "ms")
        yield report("serving, share of a core", cpu / options.seconds * 100, "%")
        if masters:
            yield report("master's moves", len(crowd.bot_delays) / options.seconds, "a second")
            yield report("master's move, median", percentile(crowd.bot_delays, 50), "ms")
            yield report("master's move, slowest", max(crowd.bot_delays) * 1000, "ms", 600)
            yield report("fallback moves", servers[0].log.count("moved instead"), "")
        else:
            yield report("serving, CPU a move", cpu / moves * 1000, "ms")
            if postgres:
                yield report("PostgreSQL, CPU a move", database_cpu / moves * 1000, "ms")
        yield report("memory, one serving process", memory.serving, "MB", 400)
        yield report("memory, with its workers", memory.total, "MB", 600)


def people(folder, options):
    return play_under_load(folder, options, masters=0, most_ms=50)


def masters(folder, options):
    return play_under_load(folder, options, masters=50, most_ms=100)


def long_game(folder, _):
    """The same move is made and taken back, again and again."""
    game = lasting_game(5100)
    with Server(folder, "--limit=messages_per_second=100000") as server:
        game_id = server.keep(game)
        for early in (0, 5000):
            ply = next(n for n in range(early, game.ply) if _is_to_lead(game.rewound(n)))
            ann = against(server, *["easy"] * 4, **{"from": {"game": game_id, "moves": ply}})
            times = []
            for _ in range(300):
                began = time.perf_counter()
                ann.move()
                times.append(time.perf_counter() - began)
                ann.send("undo", ply=ann.my_turn()["ply"])
                ann.until(lambda view, ply=ply: view["moves"] == ply)
            yield report(f"a move after {ply} moves, median", statistics.median(times) * 1000, "ms")


def _is_to_lead(game):
    return game.turn == 0 and not game.view(0).table and len(game.legal_moves()) > 1


async def store_games(folder, count):
    """Copies of one finished game, each with a table of its own, among a thousand players."""
    rng = random.Random(1)
    table = Table.create(rng, Rules(), ["human", "normal"], None)
    table.seats.sit(Seat(token="token", player="player"), None, (), ())
    table.deal_if_ready(rng)
    while table.phase == "playing":
        table.play_for(table.latest.revision, table.latest.game.legal_moves()[0])
    document, game = dump_table(table), finished_game(table, Clock().now())
    database = Sqlite(folder)
    store = SqlStore(database)

    def save(player):
        copy = game._replace(id=new_id(rng), entries=[game.entries[0]._replace(player=str(player))])
        return store.save_table(StoredTable(new_id(rng), document, ended=copy))

    for start in range(0, count, 1000):
        await asyncio.gather(*map(save, range(min(1000, count - start))))
    database.close()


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
    benchmarks = {
        b.__name__.replace("_", "-"): b for b in (people, masters, long_game, startup, first_start)
    }
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--tables", type=int, default=50, help="duels of people")
    parser.add_argument("--seconds", type=int, default=60, help="how long they play")
    parser.add_argument("--postgres", action="store_true", help="start one, and store there")
    parser.add_argument("--servers", type=int, default=1, help="processes that share it")
    parser.add_argument("--relayed", action="store_true", help="a duel's two use different ones")
    parser.add_argument("--games", type=int, default=100_000, help="stored games, for startup")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        met = list(benchmarks[options.benchmark](Path(folder), options))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
