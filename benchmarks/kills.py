"""Servers on one PostgreSQL are killed again and again. docs/figures/server.md has the figures.

    python benchmarks/kills.py --kills 1000

Before every 25th kill a server is also frozen, and before every 100th the database crashes.
At the end, every move that was acknowledged must be in its game's record.
"""

import argparse
import os
import random
import signal
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial

from crowd import PostgresServer, Server, report
from websockets.exceptions import WebSocketException

from tests.support.durability import Player

SERVERS, TABLES = 3, 12
FROZEN_SECONDS, SILENT_SECONDS = 12, 2


class Patient(Player):
    """Connects to any server that a load balancer would offer, and notes each gap in play."""

    def keep_playing(self, offered, stop, waits):
        self.heard = time.monotonic()
        while not stop.is_set():
            with suppress(WebSocketException, OSError, EOFError):
                self.server = random.choice(offered)
                self.socket = self.server.socket(self.table, open_timeout=2 * FROZEN_SECONDS)
                with closing(self.socket):
                    self.socket.send("hello", token=self.token)
                    if self.socket.read()["type"] == "view":
                        assert self.socket.view["ply"] >= self.ply, "a move was lost"
                        waits.append(time.monotonic() - max(self.heard, self.database_up))
                        raw = self.socket.raw
                        raw.recv = partial(raw.recv.func, SILENT_SECONDS)
                        self.play(Pace(stop))
            time.sleep(0.1)

    def note(self, view):
        super().note(view)
        self.heard = time.monotonic()


class Pace:
    def __init__(self, stop):
        self._stop = stop

    def release(self):
        if self._stop.wait(random.random() / 10):
            raise EOFError


def disturb(number, server, offered, postgres):
    offered.remove(server)
    if number % 100 == 0:
        postgres.stop()
        postgres.start()
        Patient.database_up = time.monotonic()
    elif number % 25 == 0:
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(FROZEN_SECONDS)
        server.process.send_signal(signal.SIGCONT)
        time.sleep(1)
    server.restart()
    offered.append(server)
    time.sleep(random.random() / 2)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=1000)
    kills, waits, stop = parser.parse_args().kills, [], threading.Event()
    os.environ["PYTEST_CURRENT_TEST"] = "kills (forked, and so quick to start)"
    with ExitStack() as stack:
        folder, postgres = map(
            stack.enter_context, (tempfile.TemporaryDirectory(), PostgresServer())
        )
        servers = [Server(f"{folder}/{n}", "--database", postgres.url) for n in range(SERVERS)]
        offered, Patient.database_up = list(map(stack.enter_context, servers)), 0
        players = [Patient(servers[n % SERVERS], "normal", preset="duel") for n in range(TABLES)]
        threads = stack.enter_context(ThreadPoolExecutor(TABLES))
        stack.callback(stop.set)
        games = [threads.submit(player.keep_playing, offered, stop, waits) for player in players]
        for number in range(1, kills + 1):
            disturb(number, random.choice(servers), offered, postgres)
            assert not any(game.done() and game.result() for game in games)
        time.sleep(3)
        stop.set()
        for player, game in zip(players, games, strict=True):
            game.result()
            player.connect()
            player.play(threading.Semaphore(), last_game=True)
            player.check_records()
        for server in servers:
            assert "Traceback" not in server.log, server.log
    report("kills", kills, "")
    report("moves, all in their records", sum(len(player.moves) for player in players), "")
    report("connections made again", len(waits), "")
    sys.exit(0 if report("longest wait for a table", max(waits), "s", 10) else 1)


if __name__ == "__main__":
    main()
