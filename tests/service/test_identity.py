"""A game is in a history once, whichever way it arrives."""

from dataclasses import replace

import pytest

from durak import Game, Rules, records
from durak.records import Record
from durak.service.history.identity import identity_of
from durak.storage import statements
from tests.support.games import random_game
from tests.support.players import bring, erase, export, history, resign, restore, sit_down, together

pytestmark = pytest.mark.both_stores

ANN, BOB = "a" * 32, "b" * 32
GAME = random_game(Rules(), seed=1)


def ids(server, key=ANN):
    return [game["game_id"] for game in history(server, key)["games"]]


def copy(source, target):
    return [restore(target, ANN, game) for game in export(source, ANN)["games"][::-1]]


def is_missing(server, game, key=ANN):
    return server.post("/api/history/check", game, headers={"Durak-Player": key})["missing"]


def test_names_tags_and_comments_make_no_other_game():
    plain = Record(GAME)
    worded = Record(GAME, ["0:7S\n\n", '"]\n[Stock "6C'], {"Event": "1:take"}, {0: "} 1:done \\"})
    # Databases hold this value.
    assert {identity_of(records.dumps(one)) for one in (plain, worded)} == {
        "9708a78d5e8159a5c9c1c5899af3d1ab"
    }
    others = [
        plain,
        replace(plain, resignations={0: 3}),
        replace(plain, resignations={0: 4}),
        GAME.rewound(GAME.ply - 1),
        Game(Rules(), seed=1),
        Game(Rules.preset("transfer"), seed=1),
        Game(Rules(), seed=2),
    ]
    assert len({identity_of(records.dumps(one)) for one in others}) == len(others)


def test_an_export_brings_back_neither_games_nor_the_name_of_one_who_was_erased(server):
    for _ in range(4):
        resign(together(server, Ann=ANN, Boris=BOB)[0])
    games, his = (export(server, key)["games"] for key in (ANN, BOB))
    erase(server, BOB)
    assert [restore(server, ANN, game)["added"] for game in his] == [False] * 4
    server.http.delete(f"/api/history/{games[0]['game_id']}", headers={"Durak-Player": ANN})
    assert [restore(server, ANN, game)["added"] for game in games] == [True, False, False, False]
    assert bring(server, ANN, games[1]["record"]).json()["game_id"] == games[1]["game_id"]
    assert ids(server) == [game["game_id"] for game in games]
    assert "Boris" not in str(history(server, ANN)) + str(export(server, ANN))


@pytest.mark.parametrize("query", [{"seat": 0}, {"seat": 1, "watched": True}])
def test_a_history_takes_the_place_of_a_record_and_its_link_stays(server, make_server, query):
    for _ in range(5):
        resign(sit_down(server, ANN))
    target, record = make_server(), export(server, ANN)["games"][2]["record"]
    imported = bring(target, ANN, record, **query).json()["game_id"]
    assert [answer["added"] for answer in copy(server, target)] == [True, True, False, True, True]
    assert len(ids(target)) == 5 and imported in ids(target)
    assert history(target, ANN)["totals"] == history(server, ANN)["totals"]


def test_games_from_one_deal_stay_apart_even_with_the_same_moves(server, make_server):
    start = {"from": {"game": resign(sit_down(server, ANN))["game_id"], "moves": 0}}
    for end in (resign, resign, lambda socket: socket.finish()):
        server.advance(1)
        end(sit_down(server, ANN, **start))
    target = make_server()
    for _ in range(2):
        copy(server, target)
        assert ids(target) == ids(server) and len(ids(target)) == 4


def test_a_game_keeps_its_id_unless_that_is_taken_or_is_no_id(server):
    game = {"record": records.dumps(GAME), "seat": 0, "time": "2026-02-01T10:00:00Z"}
    played = resign(sit_down(server, BOB))["game_id"]
    his = server.get(f"/api/games/{played}")
    for key, wanted, is_kept in [
        (ANN, "a" * 16, True),
        ("c" * 32, played, False),
        (BOB, "/", False),
    ]:
        given = restore(server, key, game | {"game_id": wanted})["game_id"]
        assert (given == wanted, server.get(f"/api/games/{given}")["moves"]) == (is_kept, GAME.ply)
    assert server.get(f"/api/games/{played}") == his


def test_a_device_learns_what_is_lost_and_not_what_was_removed_or_erased(server, make_server):
    device, phone = make_server(on_device=True), "p" * 32
    resign(sit_down(device, ANN))
    (game,) = export(device, ANN)["games"]
    code = server.post("/api/player/links", headers={"Durak-Player": ANN})["code"]
    server.post("/api/player/links/use", {"code": code}, headers={"Durak-Player": phone})
    assert is_missing(server, game, phone)
    restore(server, phone, game)
    assert not is_missing(server, game, phone)
    server.http.delete(f"/api/history/{game['game_id']}", headers={"Durak-Player": ANN})
    assert not is_missing(server, game, phone) and ids(server) == []
    assert restore(server, ANN, game) == {"game_id": game["game_id"], "added": True}
    erase(server, ANN)
    assert not is_missing(server, game, phone)
    server.advance(1)
    assert is_missing(server, game | {"time": "2026-03-01T19:30:01Z"}, phone)


def test_a_removed_game_is_not_missing_under_another_id(server):
    game = {"record": records.dumps(GAME), "seat": 0, "time": "2026-02-01T10:00:00Z"}
    sent = restore(server, ANN, game)["game_id"]
    server.http.delete(f"/api/history/{sent}", headers={"Durak-Player": ANN})
    assert not is_missing(server, game | {"game_id": "a" * 16})


def test_games_can_be_exported_as_stored_whatever_the_clock_said(server):
    stored = []
    for seed, hour in enumerate((10, 12, 11)):
        record = records.dumps(random_game(Rules(), seed=seed))
        game = {"record": record, "seat": 0, "time": f"2026-02-01T{hour}:00:00Z"}
        stored.insert(0, restore(server, ANN, game)["game_id"])
    page = server.get("/api/history/export?as_stored=true", headers={"Durak-Player": ANN})
    assert [game["game_id"] for game in page["games"]] == stored != ids(server)


def test_other_peoples_games_have_no_result_of_his_own(server, make_server):
    bring(server, ANN, records.dumps(GAME), watched=True)
    copy(server, target := make_server())
    for host in (server, target):
        assert [game["result"] for game in history(host, ANN)["games"]] == ["watched"]


@pytest.mark.sqlite_only
def test_a_game_is_found_by_the_index(server):
    query = f"EXPLAIN QUERY PLAN {statements.SAME_PLAY}"
    plan = server.run(server.database.read(query, linked="[]", identity=""))
    assert "history_by_identity (player=? AND identity=?)" in str([*map(tuple, plan)])
