"""What the store refuses, what it keeps, and for how long."""

import asyncio
import json
from dataclasses import replace

import pytest

from durak import Rules, records
from durak.service.api import Service
from durak.service.errors import Refusal
from durak.service.players.keys import digest
from durak.service.protocol.messages import Sit
from durak.service.store import StoredTable
from durak.service.tables.documents import load_table
from tests.support.clients import against, duel, to_move
from tests.support.games import long_game, random_game
from tests.support.players import bring, history, resign, sit_down

pytestmark = pytest.mark.both_stores

KEY, DAY = "k" * 32, 86400


def exists(server, path):
    return server.http.get(f"/api/{path}").status_code == 200


def skip_days(server, days):
    server.clock.seconds += days * DAY
    server.clock.timers[:] = [(time + days * DAY, *rest) for time, *rest in server.clock.timers]
    server.advance(600)


def stored_game(server, table):
    return load_table(server.run(server.store.load_table(table))).latest.game


def padded(seed):
    return records.dumps(records.Record(random_game(Rules(), seed), comments={0: "x" * 240_000}))


def test_a_copy_that_is_behind_is_refused_and_spoils_no_other_write(server):
    async def together():
        await server.store.save_table(StoredTable("a", "newer", saves=5))
        tables = [StoredTable("b", "other"), StoredTable("a", "stale", ["Ann"], saves=5)]
        return await asyncio.gather(*map(server.store.save_table, tables), return_exceptions=True)

    other, stale = server.run(together())
    assert other is None and isinstance(stale, Refusal) and stale.code == "stale-table"
    assert [server.run(server.store.load_table(name)) for name in "ab"] == ["newer", "other"]
    assert server.run(server.store.listed_tables(["Ann"], 9)) == []
    assert server.get("/api/health")["status"] == "ok"


def test_a_change_to_a_table_that_moved_on_elsewhere_is_made_to_the_newer_one(server):
    table, elsewhere = server.create(), Service(replace(server.context))
    server.get(f"/api/tables/{table}")
    server.run(elsewhere.tables.sit("there", table, None, Sit("Bob")))
    ann = server.join(table, server.sit(table, "Ann"))
    assert [seat["name"] for seat in ann.view["seats"]] == ["Bob", "Ann"]


def test_a_long_game_is_not_written_whole_at_each_move_and_comes_back_whole(make_server):
    server = make_server(body_bytes=99_999)
    ann = against(server, *["easy"] * 4, **{"from": {"record": records.dumps(long_game(650))}})
    table, parts = ann.view["table_id"], []
    for undoing in [False] * 8 + [True] * 6 + [False] * 3:
        if undoing and ann.my_turn()["can_undo"]:
            ann.send("undo", ply=ann.view["ply"])
        elif not undoing and ann.my_turn():
            ann.move()
        ann.sync()
        live = server.run(server.service.rooms.get("", table)).table.latest
        assert stored_game(server, table).history == live.game.history
        (written,) = server.run(server.database.read("SELECT document FROM tables"))[0]
        assert len(json.loads(written)["game"]["moves"]) < 1504 < len(live.moves)
        parts.append(len(live.moves) // 1500)
    assert parts[0] == parts[13] < parts[7]


def test_any_text_can_be_asked_for(server):
    assert server.http.get("/api/tables/a%00b").json()["code"] == "no-table"
    assert server.http.get("/api/games/a%00b").json()["code"] == "no-game"


def test_only_tables_that_never_started_expire(server):
    empty, waiting, dealt = server.create(), server.create(), duel(server)
    server.sit(waiting, player=KEY)
    played, ended = duel(server), sit_down(server, KEY)
    to_move(*played)[0].move()
    resign(ended)
    for socket in (*dealt, *played, ended):
        socket.close()
    tables = [empty, waiting, *(s.view["table_id"] for s in (dealt[0], played[0], ended))]
    skip_days(server, 6)
    assert all(exists(server, f"tables/{table}") for table in tables)
    skip_days(server, 1000)
    assert [exists(server, f"tables/{table}") for table in tables] == [False] * 3 + [True] * 2
    assert server.run(server.database.read("SELECT count(*) FROM sat"))[0][0] == 1
    assert len(history(server, KEY)["games"]) == 1


def test_a_table_that_expired_while_someone_sat_there_is_written_whole_again(make_server):
    server, start = make_server(body_bytes=99_999), {"record": records.dumps(long_game(450))}
    table = server.create("human", *["easy"] * 4, **{"from": start})
    ann = server.join(table, server.sit(table, player=KEY))
    ann.my_turn()
    server.run(server.store.delete_old(2**40, 2**40))
    skip_days(server, 1)
    ann.move()
    assert stored_game(server, table).ply == ann.sync()["moves"]
    assert server.run(server.store.tables_sat_at([digest(KEY)])) == [table]


def test_played_games_go_when_the_operator_asks(make_server):
    server = make_server(keep_days=30)
    old = sit_down(server, KEY)
    resign(old)
    old.close()
    skip_days(server, 29)
    new = resign(sit_down(server, KEY))
    assert len(history(server, KEY)["games"]) == 2
    skip_days(server, 2)
    assert [game["game_id"] for game in history(server, KEY)["games"]] == [new["game_id"]]
    assert not exists(server, f"games/{old.view['game_id']}")
    assert not exists(server, f"tables/{old.view['table_id']}")


def test_an_address_stores_only_its_share_and_its_games_go_on(make_server):
    server = make_server(stored_mb_per_day=1)
    ann = against(server, "easy")
    assert [bring(server, KEY, padded(seed)).status_code for seed in range(5)] == [200] * 4 + [429]
    while (response := server.http.post("/api/tables")).status_code == 200:
        pass
    assert response.json()["code"] == "quota"
    assert ann.finish()["outcome"]
    assert ann.refused("rematch") == "quota"
    assert server.post("/api/tables", headers={"X-Forwarded-For": "10.0.0.2"})
    skip_days(server, 1)
    assert bring(server, KEY, padded(9)).status_code == 200


def test_a_database_over_its_limit_takes_games_but_no_imports(make_server):
    server = make_server(storage_mb=1)
    for seed in range(5):
        bring(server, KEY, padded(seed))
    server.advance(600)
    assert bring(server, KEY, padded(9)).json()["code"] == "storage-quota"
    assert against(server, "easy").finish()["outcome"]
