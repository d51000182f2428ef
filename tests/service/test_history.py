"""Histories, records, replays, and playing a stored deal again."""

import sqlite3
from contextlib import closing

import pytest

from durak import Rules, records
from durak.records import Record
from tests.support.clients import seated
from tests.support.games import play, position, random_game, texts
from tests.support.players import bring, history, resign, sit_down

pytestmark = pytest.mark.both_stores


@pytest.fixture
def key():
    return "ab" * 16


def test_each_player_sees_their_own_games_with_totals_by_game_and_level(server, key):
    other_key = key[::-1]
    table = server.create()
    tokens = [server.sit(table, player=player) for player in (key, other_key)]
    resign(server.join(table, tokens[1]))
    resign(sit_down(server, key, "easy", "human", "hard", "normal", preset="table"))
    helped = sit_down(server, key)
    helped.send("aid", on=True)
    resign(helped)
    sit_down(server, key)

    mine = history(server, key)
    assert [
        (g["preset"], g["level"], g["seat"], g["result"], g["helped"]) for g in mine["games"]
    ] == [
        ("duel", "normal", 0, "loss", True),
        ("table", "hard", 1, "loss", False),
        ("duel", "human", 0, "win", False),
    ]
    totals = {tuple(total.values()) for total in mine["totals"]}
    assert totals == {
        ("duel", "normal", True, 0, 1, 0),
        ("table", "hard", False, 0, 1, 0),
        ("duel", "human", False, 1, 0, 0),
    }
    assert [game["result"] for game in history(server, other_key)["games"]] == ["loss"]
    assert server.http.get("/api/history").json()["code"] == "bad-player"


def test_a_history_comes_in_pages(server, key):
    ids = [resign(sit_down(server, key))["game_id"] for _ in range(4)]
    first = history(server, key, limit=2)
    second = history(server, key, limit=2, before=first["next"])
    assert [game["game_id"] for game in first["games"] + second["games"]] == ids[::-1]
    assert second["next"] is None
    for query in ("limit=201", "before=x", f"before={2**64}"):
        response = server.http.get(f"/api/history?{query}", headers={"Durak-Player": key})
        assert response.json()["code"] == "bad-message"


def test_every_page_lists_the_results_of_the_games_played(server, key):
    resign(sit_down(server, key))
    helped = sit_down(server, key)
    helped.send("aid", on=True)
    resign(helped)
    bring(server, key, records.dumps(random_game(Rules(), seed=1)))
    first = history(server, key, limit=1)
    assert first["games"][0]["imported"]
    assert first["results"] == [{"result": "loss", "helped": helped} for helped in (True, False)]
    assert history(server, key, before=first["next"])["results"] == first["results"]


def test_one_who_resigned_has_lost_whatever_the_bot_did_next(server, key):
    table = server.create("human", "human", "random", rules={"players": 3})
    ann = server.join(table, server.sit(table, player=key))
    (bob,) = seated(server, table, 1)
    ann.send("resign")
    bob.until(lambda view: view["seats"][0]["resigned"])
    bob.finish()
    assert history(server, key)["games"][0]["result"] == "loss"


def test_the_record_is_the_game_that_was_played(server, key):
    name = 'A "quoted" {name} \\ Аня'
    ann = sit_down(server, key, name=name)
    view = ann.finish()
    download = server.http.get(f"/api/games/{view['game_id']}/record")
    assert download.headers["content-disposition"].endswith('.durak"')
    assert server.http.get(f"/api/tables/{view['table_id']}/record").text == download.text
    record = records.loads(download.content)
    assert list(record.names) == [name, "Normal"]
    played = [seen["steps"][-1]["move"] for seen in ann.seen[1:]]
    assert texts(step.move for step in record.game.history) == played


def test_a_replay_shows_the_views_that_the_player_saw(server, key):
    ann = sit_down(server, key)
    path = f"/api/games/{ann.finish()['game_id']}/frames"
    replay = server.get(path, params={"seat": 0})
    assert replay["total"] == len(ann.seen)
    for frame, view in zip(replay["frames"], ann.seen, strict=True):
        assert {name for name in frame if frame[name] != view[name]} <= {"table_id", "game_id"}
    for frame in server.get(path, params={"seat": 1, "open": True})["frames"]:
        assert frame["hands"] == [ann.seen[frame["moves"]]["hand"], frame["hand"]]
        assert len(frame["stock_cards"]) == frame["stock"]
    assert server.get(path, params={"seat": 0, "start": 5})["frames"] == replay["frames"][5:]
    middle = server.get(path, params={"seat": 0, "start": len(ann.seen) // 2, "open": True})
    frame, aid = middle["frames"][0], middle["aid"]
    assert {*aid["unseen"], *aid["known"][1]} >= {*frame["hands"][1], *frame["stock_cards"][:-1]}
    assert not {*aid["gone"]} & {*frame["hand"], *frame["hands"][1], *frame["stock_cards"]}
    assert server.http.get(path, params={"seat": 2}).json()["code"] == "bad-seats"


def test_a_replay_ends_with_the_resignation(server, key):
    game_id = resign(sit_down(server, key))["game_id"]
    assert server.get(f"/api/games/{game_id}/frames")["frames"][-1]["outcome"]["resigned"] == 0


def test_an_imported_record_joins_the_history_but_not_the_totals(server, key):
    game = random_game(Rules(players=3), seed=1)
    text = records.dumps(Record(game, ["Аня", "Боря\n", "В" * 99], comments={0: "Вечер"}))
    entry = bring(server, key, text.encode("utf-8-sig"), seat=game.outcome.losers[0]).json()
    assert (entry["result"], entry["imported"], entry["moves"]) == ("loss", True, game.ply)
    assert [seat["name"] for seat in entry["seats"]] == ["Аня", "Боря", "В" * 40]
    nothing = {"next": None, "totals": [], "results": [], "rating": None, "people_rating": None}
    assert history(server, key) == {"games": [entry]} | nothing
    assert server.http.get(f"/api/games/{entry['game_id']}/record").text == text


def test_only_its_player_can_take_a_game_out_of_a_history(server, key):
    game_id = bring(server, key, records.dumps(random_game(Rules(), 1))).json()["game_id"]
    for player, left in [(key[::-1], 1), (key, 0)]:
        server.http.delete(f"/api/history/{game_id}", headers={"Durak-Player": player})
        assert len(history(server, key)["games"]) == left
        assert server.http.get(f"/api/games/{game_id}").is_success == bool(left)


def test_a_bad_import_says_why_and_stores_nothing(server, key):
    text = records.dumps(random_game(Rules(), 1))
    error = bring(server, key, text.replace("\n2. ", "\n2. 0:2C ")).json()
    line = text[: text.index("\n2. ")].count("\n") + 2
    assert error["code"] == "bad-record" and f"line {line}" in error["message"]
    assert bring(server, key, b"").json()["code"] == "bad-record"
    assert bring(server, key, b" " * (records.MAX_BYTES + 1)).status_code == 413
    assert bring(server, key, text, seat=2).json()["code"] == "bad-seats"
    assert history(server, key)["games"] == []


def test_a_deal_can_be_played_again_from_any_move_and_counts_as_helped(server, key):
    ann = sit_down(server, key)
    game_id = ann.finish()["game_id"]
    for moves in (0, 9):
        again = sit_down(server, key, **{"from": {"game": game_id, "moves": moves}})
        for field in ("hand", "legal", "table", "trump_card", "steps", "moves"):
            assert again.view[field] == ann.seen[moves][field]
        assert (again.view["helped"], again.view["fairness"]) == (True, None)
    record = records.loads(server.http.get(f"/api/games/{again.finish()['game_id']}/record").text)
    assert "Secret" not in record.tags and record.tags["Helped"] == "yes"
    assert history(server, key)["games"][0]["helped"]
    again.send("rematch")
    fresh = again.until(lambda view: view["game"] == 2)
    assert fresh["fairness"] and not fresh["helped"]


def test_a_known_deal_is_not_for_playing_against_people_or_past_its_end(server, key):
    game_id = resign(sit_down(server, key))["game_id"]
    for seats, start, code in [
        (["human", "human"], {"moves": 0}, "bad-seats"),
        (["human", "easy"], {}, "game-over"),
        (["human", "easy"], {"moves": 500}, "bad-message"),
    ]:
        body = {"seats": seats, "from": {"game": game_id} | start}
        assert server.http.post("/api/tables", json=body).json()["code"] == code


def test_an_unfinished_import_can_be_continued(server, key):
    game = random_game(Rules.preset("transfer"), seed=2, moves=20)
    entry = bring(server, key, records.dumps(game), seat=1).json()
    assert entry["result"] == "unfinished"
    ann = sit_down(server, key, "normal", "human", **{"from": {"game": entry["game_id"]}})
    assert (ann.view["hand"], ann.view["moves"]) == (texts(game.hand(1)), 20)
    assert ann.finish()["preset"] == "transfer"


@pytest.mark.parametrize(
    ("tag", "date"),
    [
        ("2025-12-31", "2025-12-31"),
        ("31.12.2025", "2025-12-31"),
        ("2025.12.31", "2025-12-31"),
        ("2025-02-30", None),
        ("2999-01-01", None),
        ("0001-01-01", None),
        ("yesterday", None),
    ],
)
def test_an_import_takes_its_place_in_the_history_by_its_date(server, key, tag, date):
    played = resign(sit_down(server, key))["game_id"]
    text = records.dumps(Record(random_game(Rules(), 1), tags={"Date": tag}))
    entry = bring(server, key, text).json()
    time = f"{date}T12:00:00Z" if date else "2026-03-01T19:30:00Z"
    assert (entry["date"], entry["time"]) == (date, time)
    first = history(server, key, limit=1)
    pages = first["games"] + history(server, key, before=first["next"])["games"]
    order = [played, entry["game_id"]]
    assert [game["game_id"] for game in pages] == (order if date else order[::-1])


def test_a_record_is_checked_without_being_stored_and_is_not_stored_twice(server, key):
    def check(data):
        return server.post("/api/games/check", content=data, headers={"Durak-Player": key})

    text = records.dumps(random_game(Rules(), 1))
    assert (check(text)["known"], history(server, key)["games"]) == ([], [])
    headers = {"Durak-Player": key}
    request = server.http.build_request("POST", "/api/games", content=text, headers=headers)
    entry, repeat = server.at_once(request, request)
    resaved = text.replace("\n", "\r\n").encode("utf-8-sig")
    assert entry == repeat == bring(server, key, resaved).json()
    assert check(resaved)["known"] == history(server, key)["games"] == [entry]

    played = resign(sit_down(server, key))["game_id"]
    download = server.http.get(f"/api/games/{played}/record").content
    assert bring(server, key, download).json()["game_id"] == played
    assert bring(server, key[::-1], download).json()["game_id"] != played


@pytest.mark.sqlite_only
def test_a_damaged_game_says_so_and_hides_no_other(server, key):
    ids = [resign(sit_down(server, key))["game_id"] for _ in range(3)]
    with closing(sqlite3.connect(server.data / "durak.sqlite3")) as database, database:
        database.execute("UPDATE games SET summary = '{x' WHERE id = ?", ids[:1])
        database.execute("UPDATE games SET record = 'x' WHERE id = ?", ids[1:2])
    assert [game["game_id"] for game in history(server, key)["games"]] == ids[:0:-1]
    for game_id in ids[:2]:
        assert server.http.get(f"/api/games/{game_id}/frames").json()["code"] == "damaged"
    assert server.http.get("/api/health").json()["status"] == "storage-damaged"


def test_frames_follow_a_line_in_place_of_the_games_moves(server):
    game = server.keep(play(position("7S AH", "8S 9D"), "7S 7S/8S done 9D 9D/AH"))

    def frames(start, line):
        query = {"seat": 0, "start": start, "line": line}
        return server.http.get(f"/api/games/{game}/frames", params=query).json()

    line = frames(0, "AH,take,done,7S,take")["frames"]
    assert [frame["moves"] for frame in line] == [0, 1, 2, 3, 4, 5]
    assert line[-1]["outcome"]["losers"] == [1]
    assert [frame["moves"] for frame in frames(2, "done")["frames"]] == [2, 3]
    refused = [(9, "AH"), (0, "AH,?"), (0, "9D"), (0, "AH," * 400)]
    codes = [frames(*request)["code"] for request in refused]
    assert codes == ["bad-line", "bad-move", "not-in-hand", "too-large"]
