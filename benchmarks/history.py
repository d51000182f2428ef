"""What restoring a game and erasing a player cost, as a history grows.

The service runs in this process, on SQLite in a temporary folder. Half of the games were against
a bot and half against a person, each at a table of its own.
"""

import asyncio
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from durak import Game, Rules, records
from durak.offline.thinkers import InlineThinkers
from durak.service.api import Service
from durak.service.clock import Clock
from durak.service.context import Context
from durak.service.players.keys import digest
from durak.service.protocol.messages import ExportedGame
from durak.service.tables.documents import stored_table
from durak.service.tables.seats import Seat
from durak.service.tables.table import Table
from durak.storage.sql import SqlStore
from durak.storage.sqlite import Sqlite

ANN, BOB, OTHER = ("a" * 32, "b" * 32, "c" * 32)
RESTORED = 50
rng = Random(1)


def finished_table(opponent):
    table = Table.create(rng, Rules(), ["human", opponent], None)
    for name, key in [("Annushka", ANN), ("Bob", BOB)][: 1 + (opponent == "human")]:
        table.seats.sit(Seat(name=name, token=digest(name), player=digest(key)), None, [], [])
    table.deal_if_ready(rng)
    while table.phase == "playing":
        table.play_for(table.latest.revision, table.latest.game.legal_moves()[0])
    return stored_table(replace(table, saves=1), None, Clock().now())


async def restoring_ms(service):
    games = [Game(seed=rng.getrandbits(60)) for _ in range(RESTORED)]
    for game in games:
        game.resign(0)
    began = time.perf_counter()
    for game in games:
        await service.backups.restore(
            "", ANN, ExportedGame(records.dumps(game), 0, "2026-01-01T00:00:00Z")
        )
    return (time.perf_counter() - began) / RESTORED * 1000


async def erasing_seconds(service, key, after=0):
    await asyncio.sleep(after)
    began = time.perf_counter()
    await service.erasing.erase("", key)
    return time.perf_counter() - began


async def main(folder, games):
    with closing(Sqlite(folder)) as database:
        store = SqlStore(database)
        service = Service(Context(store=store, thinkers=InlineThinkers(), clock=Clock(), rng=rng))
        print(f"restoring into an empty history: {await restoring_ms(service):.1f} ms a game")
        for _ in range(games // 100):
            await store.save_table(*map(finished_table, ["human", "normal"] * 50))
        print(f"restoring beside {games} games: {await restoring_ms(service):.1f} ms a game")
        both = erasing_seconds(service, ANN), erasing_seconds(service, OTHER, after=0.5)
        print(
            "erasing them: {:.1f} s; the next person: {:.2f} s".format(*await asyncio.gather(*both))
        )
        left = sum(path.read_bytes().count(b"Annushka") for path in folder.iterdir())
        print(f"times that the name is left in the files: {left}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(main(Path(name), int(sys.argv[1]) if sys.argv[1:] else 10_000))
