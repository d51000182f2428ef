import subprocess
import sys

HOST = """
import asyncio, json, random, sys, types

before = set(sys.modules)

from durak.service.api import Service
from durak.service.clock import Clock
from durak.service.context import Context
from durak.service.protocol.messages import Hello, NewTable, Play, Sit


class Store:
    async def save_table(self, table):
        self.document = table.document

    async def load_table(self, _):
        return self.document


async def main():
    thinkers = types.SimpleNamespace(ready=0, state="off", run_without_engine=None)
    context = Context(store=Store(), thinkers=thinkers, clock=Clock(), rng=random.Random(1))
    tables = Service(context).tables
    table = (await tables.create("here", NewTable(seats=["human", "normal"])))["table"]
    session = tables.connect("here", table)
    await session.receive(Hello("hello", (await tables.sit("here", table, None, Sit()))["token"]))
    while not (view := json.loads(await session.client.outbox.get()))["outcome"]:
        if view["legal"]:
            await session.receive(Play("move", view["ply"], view["legal"][0]))
    loaded = {name.partition(".")[0] for name in set(sys.modules) - before}
    print(view["phase"], *loaded - sys.stdlib_module_names)


asyncio.run(main())
"""


def test_the_service_plays_a_game_with_the_standard_library_alone():
    output = subprocess.check_output([sys.executable, "-c", HOST], text=True, timeout=60)
    # Only Python 3.11 needs that for its types.
    assert [word for word in output.split() if word != "typing_extensions"] == ["over", "durak"]
