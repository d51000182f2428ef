"""What version 1.1.0 wrote to either database, or exported, opens whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.clients import play_out
from tests.support.in_process import InProcess
from tests.support.players import erase, export, history, resign, restore
from tests.support.postgres import BlockingPostgres

FOLDER = Path(__file__).with_name("released-1.1.0")
ANSWERS, EXPORTED = (
    json.loads((FOLDER / name).read_text(encoding="utf-8"))
    for name in ("answers.json", "history.json")
)
ANN, PHONE, BOB = ANSWERS["keys"]


@pytest.fixture(params=["sqlite", "postgres"])
def server(request, tmp_path):
    database = None
    if request.param == "sqlite":
        with closing(sqlite3.connect(tmp_path / "durak.sqlite3")) as file:
            file.executescript((FOLDER / "database.sql").read_text(encoding="utf-8"))
    else:
        postgres = request.getfixturevalue("postgres")
        postgres.sql(
            "SET client_min_messages = warning; DROP SCHEMA IF EXISTS released CASCADE;"
            "CREATE SCHEMA released; SET search_path = released;"
            + (FOLDER / "postgres.sql").read_text(encoding="utf-8")
        )
        database = BlockingPostgres(f"{postgres.url}?search_path=released")
    with closing(InProcess(tmp_path, "released", database, strangers=True)) as running:
        yield running


def test_its_players_have_all_that_they_had(server):
    assert [history(server, key) for key in (PHONE, BOB)] == ANSWERS["histories"]
    marks = server.post("/api/player/puzzles", {"marks": {}}, headers={"Durak-Player": PHONE})
    assert marks["marks"] == ANSWERS["marks"]
    link = {"code": ANSWERS["link"]}
    assert server.post("/api/player/links/use", link, headers={"Durak-Player": "c" * 32})["linked"]
    for now, then in zip(export(server, ANN)["games"], EXPORTED["games"], strict=True):
        assert now | then == now


def test_its_tables_look_as_they_did_and_play_on(server):
    for table in ANSWERS["tables"].values():
        sockets = [server.socket(table["id"]) for _ in table["hellos"]]
        for socket, hello in zip(sockets, table["hellos"], strict=True):
            socket.send("hello", **hello)
            socket.until()
        view = sockets[0].sync()
        assert view | table["view"] == view
        if view["phase"] == "playing":
            assert (play_out(*sockets) if sockets[1:] else resign(sockets[0]))["outcome"]


def test_its_games_are_known_again_and_its_export_is_restored_elsewhere(server, make_server):
    assert not server.post(
        "/api/history/check", ANSWERS["on_device"], headers={"Durak-Player": PHONE}
    )["missing"]
    elsewhere = make_server()
    for game in EXPORTED["games"][::-1]:
        for host, added in ((server, False), (elsewhere, True)):
            assert restore(host, ANN, game) == {"game_id": game["game_id"], "added": added}
    assert history(elsewhere, ANN)["totals"] == ANSWERS["histories"][0]["totals"]


def test_erasing_reaches_its_tables_and_games(server):
    erase(server, ANN)
    for column, table in [("document", "tables"), ("record", "games")]:
        rows = server.run(server.database.read(f"SELECT {column} FROM {table}"))
        text = "".join(row[0] for row in rows)
        assert "Bob" in text and "Аня" not in text and json.dumps("Аня") not in text
