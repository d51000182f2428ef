"""Exporting a history, and restoring it."""

import json
import sqlite3
from contextlib import closing

import pytest

from durak import Game, Rules, records
from durak.records import MAX_BYTES, Record
from durak.service.history import backups
from tests.support.games import random_game

pytestmark = pytest.mark.both_stores

KEY, OTHER_KEY = "ab" * 16, "cd" * 16
MINE = {"Durak-Player": KEY}
RECORD = records.dumps(random_game(Rules(), seed=1))
GAME = {"record": RECORD, "seat": 0, "time": "2026-02-01T10:00:00Z"}


def history(server):
    return server.get("/api/history", headers=MINE)


def export(server, **query):
    return server.get("/api/history/export", headers=MINE, params=query)


def restore(server, game, key=KEY):
    headers = {"Durak-Player": key}
    return server.http.post("/api/history/restore", json=game, headers=headers).json()


def copy(source, target):
    return [restore(target, game) for game in export(source)["games"][::-1]]


def lose(server, *seats, name="Ann", aid=False, **fields):
    table = server.create(*seats or ("human", "normal"), **fields)
    socket = server.join(table, server.sit(table, name, player=KEY))
    socket.send("aid", on=aid)
    socket.send("resign")
    return socket.until(lambda view: view["outcome"])["game_id"]


def bring(server, record):
    return server.http.post("/api/games", content=records.dumps(record), headers=MINE).json()


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.data / "durak.sqlite3")) as database, database:
        return database.execute(statement, values).fetchall()


def test_a_restored_history_reads_as_the_original_did(server, make_server):
    lose(server, name="")
    lose(server, "easy", "human", "hard", "normal", preset="table", aid=True)
    bring(server, Record(random_game(Rules(), seed=1), tags={"Date": "02.03.1999"}))
    server.advance(90)
    bring(server, Game(Rules(), seed=2))
    lose(server, name="<b>Аня</b>")
    target = make_server()
    target.advance(3600)
    added = copy(server, target)
    original, restored = history(server), history(target)
    assert restored == original | {"games": [one | {"restored": True} for one in original["games"]]}
    assert copy(server, target) == [answer | {"added": False} for answer in added]
    for source in (server, target):
        assert not any(answer["added"] for answer in copy(source, server))
    assert history(server) == original


def test_a_custom_bot_keeps_its_name_and_the_record_decides_the_result(server):
    seats = {"names": ["Ann\n" + "n" * 50, "My bot"], "kinds": ["human", "my bot"]}
    for seat in (0, 1):
        own = {"seat": seat, "time": f"2026-02-01T10:00:0{seat}Z"}
        restore(server, GAME | seats | own | {"result": "win", "game_id": "a" * 16})
    second, first = history(server)["games"]
    assert {first["result"], second["result"]} == {"win", "loss"}
    assert first["level"] == "my bot"
    assert [seat["name"] for seat in first["seats"]] == ["Ann " + "n" * 36, "My bot"]


def test_a_game_is_added_once_for_a_person_whichever_browser_sends_it(server):
    code = server.post("/api/player/links", headers=MINE)["code"]
    server.post("/api/player/links/use", {"code": code}, headers={"Durak-Player": OTHER_KEY})
    url, build = "/api/history/restore", server.http.build_request
    keys = (KEY, OTHER_KEY, KEY)
    answers = server.at_once(
        *(build("POST", url, json=GAME, headers={"Durak-Player": key}) for key in keys)
    )
    assert sorted(answer["added"] for answer in answers) == [False, False, True]
    assert len({answer["game_id"] for answer in answers}) == 1
    later = GAME | {"time": "2026-02-01T10:00:01Z"}
    assert not restore(server, later | {"imported": True})["added"]
    assert not restore(server, GAME | {"record": RECORD.replace("\n", "\r\n")})["added"]
    assert not restore(server, later)["added"]
    assert restore(server, GAME, "ef" * 16)["added"]


@pytest.mark.parametrize(
    ("stated", "shown"),
    [
        ("2026-03-01T19:31:00Z", "2026-03-01T19:30:00Z"),
        ("0001-01-01T00:00:00Z", "1971-01-01T00:00:00Z"),
    ],
)
def test_a_wrong_clock_neither_loses_a_game_nor_doubles_it(server, stated, shown):
    assert restore(server, GAME | {"time": stated})["added"]
    server.advance(100)
    assert not restore(server, GAME | {"time": stated})["added"]
    assert [game["time"] for game in history(server)["games"]] == [shown]
    assert [game["time"] for game in export(server)["games"]] == [stated]


@pytest.mark.parametrize("time", ["2026-02-01T10:00:00+00:00", "2026-02-01 13:00:00.250+03:00"])
def test_a_time_may_have_any_zone(server, time):
    assert restore(server, GAME | {"time": time, "helped": True})["added"]
    assert not restore(server, GAME | {"helped": True})["added"]
    assert [game["time"] for game in export(server)["games"]] == [GAME["time"]]


def test_where_a_game_was_played_is_kept_from_host_to_host(server, make_server):
    device, new_device, new_server = (make_server(on_device=on) for on in (True, True, False))
    lose(server)
    copy(server, device)
    lose(device)
    bring(device, Game(Rules(), seed=2))
    copy(device, new_device)
    copy(new_device, new_server)
    for host in (device, new_device, new_server):
        assert [game["on_device"] for game in export(host)["games"]] == [False, True, False]
    assert not any("on_device" in game for game in history(new_device)["games"])
    assert [game.get("on_device") for game in history(new_server)["games"]] == [None, True, None]


@pytest.mark.sqlite_only
def test_only_its_owner_removes_a_restored_game_and_it_is_deleted(server):
    path = f"/api/history/{restore(server, GAME)['game_id']}"
    for key, left in ((OTHER_KEY, 1), (KEY, 0)):
        server.http.delete(path, headers={"Durak-Player": key})
        assert len(sql(server, "SELECT id FROM games")) == left
        assert len(history(server)["games"]) == left


@pytest.mark.sqlite_only
def test_pages_are_bounded_and_a_damaged_game_spoils_no_other(server, monkeypatch):
    monkeypatch.setattr(backups, "PAGE_GAMES", 3)
    ids = [lose(server) for _ in range(7)][::-1]
    for game, damage in zip(ids[1:], ("'{'", "'{}'", "CAST(x'ff' AS TEXT)"), strict=False):
        sql(server, f"UPDATE games SET summary = {damage} WHERE id = ?", game)
    sql(server, "UPDATE games SET record = CAST(x'ff' AS TEXT) WHERE id = ?", ids[4])
    pages = [export(server)]
    while pages[-1]["next"]:
        pages.append(export(server, before=pages[-1]["next"]))
    listed = [([game["game_id"] for game in page["games"]], page["damaged"]) for page in pages]
    assert listed == [(ids[:1], 2), (ids[4:6], 1), (ids[6:], 0)]
    monkeypatch.setattr(backups, "PAGE_BYTES", 1)
    assert export(server)["damaged"] == 0
    assert export(server)["next"] > pages[0]["next"]


def test_the_largest_record_fits_in_a_request(server):
    comment = "я" * ((MAX_BYTES - len(RECORD)) // 2 - 2)
    record = records.dumps(Record(random_game(Rules(), seed=1), comments={0: comment}))
    body = json.dumps(GAME | {"record": record})
    assert server.http.post("/api/history/restore", content=body, headers=MINE).json()["added"]


def test_a_bad_game_is_refused_with_the_cause(server):
    for change, code, cause in [
        ({"record": RECORD[:-30]}, "bad-record", "line"),
        ({"record": records.dumps(Game(Rules(), seed=2))}, "bad-record", "no end"),
        ({"record": " " * MAX_BYTES + RECORD}, "bad-record", "256 KiB"),
        ({"record": " " * backups.RESTORE_BYTES}, "too-large", "bytes"),
        ({"seat": 2}, "bad-seats", "0 to 1"),
        ({"unrecorded_resignations": [-1]}, "bad-seats", "0 to 1"),
        ({"names": ["Ann"], "kinds": ["human"]}, "bad-seats", "list of 2"),
        ({"time": "yesterday"}, "bad-message", "time"),
        ({"time": "2026-02-01T10:00:00"}, "bad-message", "with its zone"),
        ({"time": "0001-01-01T00:00:00+03:00"}, "bad-message", "time"),
        ({"time": "2026-02-30T10:00:00Z"}, "bad-message", "time"),
    ]:
        refusal = restore(server, GAME | change)
        assert (refusal["code"], cause in refusal["message"]) == (code, True)
    assert restore(server, GAME, "short")["code"] == "bad-player"
    assert not history(server)["games"]


def test_restoring_counts_towards_the_limit_on_what_is_added(make_server):
    server = make_server(new_tables_per_minute=1)
    assert restore(server, GAME)["added"]
    assert not restore(server, GAME)["added"]
    assert restore(server, GAME | {"seat": 1, "imported": True})["code"] == "slow-down"
