"""A player can erase himself, and what he shared stays for the others."""

import sqlite3
from contextlib import closing

import pytest

from durak import Rules, records
from durak.service.players import erasing
from durak.service.players.keys import digest
from durak.storage.migrations.schema import MIGRATIONS
from tests.support.clients import strangers
from tests.support.games import random_game
from tests.support.players import both_move, bring, erase, history, resign, sit_down, together

pytestmark = pytest.mark.both_stores

ANN, PHONE, BOB = ("a" * 32, "p" * 32, "b" * 32)
TABLES = "tables games history listed sat links link_codes puzzle_marks ratings erasures"


def all_that_is_stored(server):
    rows = (server.run(server.database.read(f"SELECT * FROM {name}")) for name in TABLES.split())
    return repr([tuple(row) for table in rows for row in table])


def with_bob(server, *seats):
    return together(server, *seats, Annushka=ANN, Bob=BOB)


def in_files(server):
    return sum(path.read_bytes().count(b"Annushka") for path in server.data.iterdir())


def test_nothing_of_him_is_left_under_any_of_his_keys(make_server):
    server, mine = make_server(strangers=True), {"Durak-Player": ANN}
    code = server.post("/api/player/links", headers=mine)["code"]
    server.post("/api/player/links/use", {"code": code}, headers={"Durak-Player": PHONE})
    server.post("/api/player/puzzles", {"marks": {"1": "clean"}}, headers=mine)
    bring(server, ANN, records.dumps(records.Record(random_game(Rules(), 1), ["Annushka", "X"])))
    solo = resign(sit_down(server, PHONE, name="Annushka"))["game_id"]
    sit_down(server, ANN, name="Annushka")
    server.sit(server.create(), "Annushka", player=ANN)
    forgotten = resign(with_bob(server)[0])["game_id"]
    server.http.delete(f"/api/history/{forgotten}", headers=mine)
    both_move(*strangers(server, ANN, BOB, names=("Annushka", "Bob")))
    assert "Annushka" in all_that_is_stored(server)

    for _ in range(2):
        erase(server, PHONE)
    stored = all_that_is_stored(server)
    assert [word for word in (digest(ANN), digest(PHONE)) if word in stored] == []
    assert stored.count("Annushka") == 0
    assert server.http.get(f"/api/games/{solo}").status_code == 404
    page = history(server, BOB)
    assert [(game["result"], game["level"]) for game in page["games"]] == [("win", "human")] * 2
    assert page["people_rating"]["rating"] > 1000
    record = records.loads(server.http.get(f"/api/games/{forgotten}/record").text)
    assert list(record.names) == ["Player 1", "Bob"]


@pytest.mark.sqlite_only
def test_his_name_is_in_no_file_even_if_an_earlier_version_left_it_there(make_server, tmp_path):
    with closing(sqlite3.connect(tmp_path / "durak.sqlite3", isolation_level=None)) as old:
        old.executescript(f"PRAGMA secure_delete = OFF; {MIGRATIONS[0]} PRAGMA user_version = 1")
        old.execute("INSERT INTO tables VALUES ('old', ?)", ["Annushka" * 100_000])
        old.execute("DELETE FROM tables")
    server = make_server(tmp_path)
    assert server.run(server.database.read("SELECT count(*) FROM tables"))[0][0] == 0
    sit_down(server, ANN, name="Annushka").finish()
    resign(with_bob(server)[0])
    assert in_files(server)
    erase(server, ANN)
    assert in_files(server) == 0


@pytest.mark.sqlite_only
def test_a_backup_that_is_under_way_only_delays_emptying_the_log(server, monkeypatch):
    resign(sit_down(server, ANN, name="Annushka"))
    backup = sqlite3.connect(server.data / "durak.sqlite3", isolation_level=None)
    backup.execute("BEGIN")
    backup.execute("SELECT * FROM games").fetchall()
    monkeypatch.setattr("asyncio.sleep", server.clock.sleep)
    erase(server, ANN)
    assert in_files(server)
    backup.close()
    server.advance(1)
    assert in_files(server) == 0


def test_his_tables_against_bots_are_deleted_even_while_they_are_open(server):
    over, playing = sit_down(server, ANN), sit_down(server, ANN)
    resign(over)
    closed = server.create("human", "easy")
    server.sit(closed, player=ANN)
    server.service.rooms.drop(closed)
    erase(server, ANN)
    for table in (over.view["table_id"], playing.view["table_id"], closed):
        assert server.http.get(f"/api/tables/{table}").json()["code"] == "no-table"
    assert playing.close_code() and all_that_is_stored(server) == "[]"


def test_whoever_looks_at_a_finished_game_sees_him_go(server):
    ann, bob = with_bob(server)
    resign(ann)
    erase(server, ANN)
    assert ann.close_code() == 4001
    assert [(one["name"], one["left"]) for one in bob.sync()["seats"]] == [
        ("", True),
        ("Bob", False),
    ]
    bob.send("set_seat", seat=0, kind="easy")
    bob.send("rematch")
    assert bob.sync()["game"] == 2 and "Annushka" not in all_that_is_stored(server)


def test_a_long_history_does_not_hold_up_the_next_person(server, monkeypatch):
    monkeypatch.setattr(erasing, "_AT_ONCE", 1)
    for key in [ANN] * 5 + [BOB]:
        resign(sit_down(server, key))
    finished = []

    async def ask(key):
        await server.service.erasing.erase("one address", key)
        finished.append(key)

    for key in (ANN, BOB):
        server.loop.create_task(ask(key))
    server.advance(0)
    assert finished == [BOB, ANN]


def test_asking_many_times_at_once_does_the_work_once(server):
    table = server.create()
    ann = server.join(table, server.sit(table, player=ANN))
    ann.send("chat", text="Annushka here")
    ann.send("leave")
    request = server.http.build_request("DELETE", "/api/player", headers={"Durak-Player": ANN})
    assert server.at_once(*[request] * 10) == [{}] * 10
    assert server.run(server.database.read("SELECT saves FROM tables"))[0][0] == 3
    later = server.join(table)
    assert not later.errors() and "Annushka" not in str(later.seen)


def test_at_a_table_he_resigns_and_his_chat_and_seat_are_gone(server):
    ann, bob = with_bob(server, "human", "human", "easy")
    ann.send("chat", text="I live at number 5")
    bob.send("chat", text="Oh")
    erase(server, ANN)
    assert ann.close_code() == 4001
    assert [line["text"] for line in bob.next("chat_log")["lines"]] == ["Oh"]
    assert (bob.view["erasures"], bob.sync()["erasures"]) == (0, 1)
    assert [(seat["name"], seat["resigned"]) for seat in bob.sync()["seats"][:2]] == [
        ("", True),
        ("Bob", False),
    ]
    later = server.join(bob.view["table_id"])
    assert [line["text"] for line in later.next("chat_log")["lines"]] == ["Oh"]
    assert bob.finish()["outcome"]
    assert history(server, ANN)["games"] == []
