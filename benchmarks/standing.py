"""What a player's standing costs with a long history, on a server and in Pyodide.

Half of the games were against the levels and half against 20 friends. Pyodide runs in Node, on the
device's database, and needs `npm install`.
"""

import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random

from durak import Game, bots, records
from durak.offline.database import DeviceDatabase
from durak.offline.thinkers import InlineThinkers
from durak.service.clock import Clock
from durak.service.context import Context
from durak.service.history.marks import marks_of
from durak.service.history.stored_games import restored_game
from durak.service.players.keys import digest
from durak.service.players.standing import Standings
from durak.service.protocol.messages import ExportedGame
from durak.storage.sql import SqlStore
from durak.storage.sqlite import FILE_NAME, Sqlite

ROOT, KEY, DIFFERENT_GAMES = Path(__file__).parents[1], "a" * 32, 200
IN_PYODIDE = """
import asyncio
from benchmarks.standing import on_device
task = asyncio.ensure_future(on_device("/engine/copy"))
"""


def finished_game(number):
    game, rng = Game(seed=number), Random(number)
    while game.outcome is None:
        game.play(rng.choice(game.legal_moves()))
    kind = "human" if number % 2 else rng.choice(bots.LEVELS)
    who = {"names": ["Ann", f"Friend {number % 40}"], "kinds": ["human", kind]}
    exported = ExportedGame(records.dumps(game), 0, "2026-01-01T00:00:00Z", **who)
    return restored_game(Clock().now(), exported, digest(KEY))


async def fill(store, count):
    games, now = [*map(finished_game, range(DIFFERENT_GAMES))], Clock().now()

    def numbered(number):
        game = games[number % len(games)]
        own = {"game_id": str(number), "time": f"{now + timedelta(seconds=number):%FT%TZ}"}
        return game._replace(id=str(number), summary=game.summary | own)

    await asyncio.gather(*(store.save_game(numbered(number)) for number in range(count)))


async def measure(where, store):
    context = Context(store=store, thinkers=InlineThinkers(), clock=Clock(), rng=Random())
    standings, games = Standings(context), [*map(finished_game, range(DIFFERENT_GAMES))]
    count = (await standings.standing("", KEY))["games"]
    for name, ask in {
        "the standing": lambda: standings.standing("", KEY, str(count - 2)),
        "the scores against friends": lambda: standings.scores("", KEY),
    }.items():
        times = []
        for _ in range(7):
            began = time.perf_counter()
            await ask()
            times.append(time.perf_counter() - began)
        print(f"{where}, {name} from {count} games: {statistics.median(times) * 1000:.0f} ms")
    began = time.perf_counter()
    for game in games:
        marks_of(game.summary, game.record, 0)
    each = (time.perf_counter() - began) / len(games)
    print(f"{where}, the marks of a game, as in an upgrade: {each * 1000:.2f} ms")


async def on_device(file):
    class Pages:
        async def load(self):
            return "", Path(file).read_bytes()

    await measure("in Pyodide", SqlStore(DeviceDatabase(Pages(), Path(tempfile.mkdtemp()))))


async def on_server(folder, count):
    with closing(Sqlite(folder)) as database:
        await fill(store := SqlStore(database), count)
        await measure("on a server", store)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(on_server(Path(name), int(sys.argv[1]) if sys.argv[1:] else 10_000))
        Path(name, FILE_NAME).rename(Path(name, "copy"))
        runner = ROOT / "tests/site/run_in_pyodide.mjs"
        subprocess.run(["node", runner, ROOT, name, IN_PYODIDE], check=True)
