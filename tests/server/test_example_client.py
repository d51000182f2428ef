import os
import re
import subprocess
import sys
from pathlib import Path

from durak import records
from tests.support.serving import PATIENCE, Server

CLIENT = Path(__file__).parents[2] / "examples/client.py"
ENDINGS = ("A draw.", "I am the durak.", "I won.")


def start(link):
    command, env = [sys.executable, CLIENT, link], os.environ | {"no_proxy": "*"}
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(command, text=True, env=env, **output)


def last_line(client):
    return client.communicate(timeout=PATIENCE)[0].splitlines()[-1]


def test_it_plays_a_duel_of_its_own(server):
    assert last_line(start(server.url)) in ENDINGS


def test_the_client_in_the_manual_plays_a_game(server):
    guide = (CLIENT.parents[1] / "docs/program/client.md").read_text(encoding="utf-8")
    code = re.search(r"```py\n(.*?)```", guide, re.DOTALL)[1].replace(":8036", f":{server.port}")
    command, env = [sys.executable, "-c", code], os.environ | {"no_proxy": "*"}
    output = subprocess.check_output(command, text=True, env=env, timeout=PATIENCE)
    assert output.splitlines()[-1].startswith("The losers' seats: [")


def test_three_of_them_race_at_the_free_pace(server):
    table = server.create(rules={"players": 3, "pace": "free"})
    clients = [start(f"{server.url}/t/{table}") for _ in range(3)]
    try:
        endings = sorted(map(last_line, clients))
    finally:
        for client in clients:
            client.kill()
    game = records.loads(server.http.get(f"/api/tables/{table}/record").text).game
    durak = ["I am the durak.", "I won.", "I won."]
    assert endings == (durak if game.outcome.losers else ["A draw."] * 3)


def test_it_says_why_it_was_refused(server):
    assert "no such table" in last_line(start(f"{server.url}/t/nothing"))


def test_it_joins_by_link_and_plays_through_a_restart(tmp_path):
    with Server(tmp_path) as server:
        table = server.create(preset="transfer")
        ann = server.join(table, server.sit(table))
        client = start(f"{server.url}/t/{table}")
        try:
            while ann.my_turn()["moves"] < 6:
                ann.move()
            server.restart()
            losers = server.join(table, ann.token).finish()["outcome"]["losers"]
            assert last_line(client) == ENDINGS[[[], [1], [0]].index(losers)]
        finally:
            client.kill()
