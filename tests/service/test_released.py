"""A database that the first release wrote opens whole, and its games go on."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import ANY

import pytest

from durak.service.players.keys import digest
from tests.support.clients import play_out
from tests.support.players import history
from tests.support.released import as_released

pytestmark = pytest.mark.both_stores

FOLDER = Path(__file__).with_name("released-1.0.0")
ANSWERS = json.loads((FOLDER / "answers.json").read_text(encoding="utf-8"))

# The release left out the seat that resigned here, which was a wrong result.
PLAYED_OUT = ANSWERS["tables"]["resigned, played out"]["view"]
for _game in (PLAYED_OUT, *(game for page in ANSWERS["histories"] for game in page["games"])):
    if _game["game_id"] == PLAYED_OUT["game_id"]:
        _game["outcome"]["losers"] = [1, 2]
# And it gave epaulettes for resigning.
ANSWERS["tables"]["resigned"]["view"]["outcome"]["epaulettes"] = []


def write_database(folder, changes=""):
    with closing(sqlite3.connect(folder / "durak.sqlite3")) as database:
        database.executescript((FOLDER / "database.sql").read_text(encoding="utf-8") + changes)


@pytest.fixture
def server(make_server, tmp_path):
    write_database(tmp_path)
    return make_server(tmp_path)


def test_erasing_finds_the_tables_from_before_it_was_possible(server):
    def documents():
        return str(
            [row[0] for row in server.run(server.database.read("SELECT document FROM tables"))]
        )

    for key in ANSWERS["keys"]:
        assert digest(key) in documents()
        server.http.delete("/api/player", headers={"Durak-Player": key}).raise_for_status()
        assert digest(key) not in documents()


@pytest.mark.parametrize("name", ANSWERS["tables"])
def test_a_table_looks_as_it_did_and_plays_on(server, name):
    table = ANSWERS["tables"][name]
    first, *others = table["tokens"]
    sockets = [server.join(table["id"], first)]
    view = sockets[0].view
    assert as_released(view, table["view"]) == table["view"]
    sockets += [server.join(table["id"], token) for token in others]
    for seat, occupant in enumerate(view["seats"]):
        if occupant["open"]:
            sockets[0].send("set_seat", seat=seat, kind="easy")
    for socket in sockets if view["phase"] == "over" else ():
        socket.send("rematch")
    server.advance(0)
    for socket in sockets:
        assert socket.sync()["phase"] == "playing"
    assert play_out(*sockets)["tally"]["games"] == view["tally"]["games"] + 1


def test_histories_and_records_are_as_they_were(server):
    for key, then in zip(ANSWERS["keys"], ANSWERS["histories"], strict=True):
        assert as_released(server.get("/api/history", headers={"Durak-Player": key}), then) == then
    for game_id, text in ANSWERS["records"].items():
        assert server.http.get(f"/api/games/{game_id}/record").text == text
        assert server.get(f"/api/games/{game_id}/frames")["frames"]


def test_its_histories_can_be_restored_elsewhere_and_add_nothing_at_home(server, make_server):
    elsewhere, unrecorded = make_server(), []
    for key in ANSWERS["keys"]:
        headers = {"Durak-Player": key}
        for game in server.get("/api/history/export", headers=headers)["games"][::-1]:
            assert not server.post("/api/history/restore", game, headers=headers)["added"]
            copy = elsewhere.post("/api/history/restore", game, headers=headers)["game_id"]
            then = server.get(f"/api/games/{game['game_id']}") | {"game_id": copy, "time": ANY}
            if then["outcome"] and then["outcome"]["reason"] == "resigned":
                then["outcome"]["epaulettes"] = []
            assert as_released(elsewhere.get(f"/api/games/{copy}"), then) == then
            assert elsewhere.http.get(f"/api/games/{copy}/record").text == game["record"]
            unrecorded += game["unrecorded_resignations"]
        pages = [host.get("/api/history", headers=headers) for host in (server, elsewhere)]
        assert pages[0]["totals"] == pages[1]["totals"]
    assert unrecorded


def test_its_unfinished_games_are_listed_for_those_at_their_tables(server):
    names = {table["id"]: name for name, table in ANSWERS["tables"].items()}
    lists = [
        server.get("/api/player/tables", headers={"Durak-Player": key})["tables"]
        for key in ANSWERS["keys"]
    ]
    assert [[names[table["table_id"]] for table in tables] for tables in lists] == [
        ["known deal", "resigned, playing on", "over", "helped", "lobby"],
        ["resigned, playing on", "over"],
    ]


@pytest.mark.sqlite_only
def test_one_who_resigned_has_lost_in_the_replay_and_the_review_too(server):
    path = f"/api/games/{PLAYED_OUT['game_id']}"
    game, last = server.get(path), server.get(f"{path}/frames")["frames"][-1]
    assert game["outcome"] == last["outcome"] == PLAYED_OUT["outcome"]
    (seat,) = [seat for seat, player in enumerate(PLAYED_OUT["seats"]) if player["resigned"]]
    assert game["unrecorded_resignations"] == [seat]

    server.thinkers.state = "ready"
    server.post(f"{path}/review", {"seat": seat})
    review = server.post(f"{path}/review", {"seat": seat})["review"]
    assert (review["points"][-1]["score"], review["swing"]) == (0, None)


def test_an_import_has_no_date_since_none_was_read_then(server):
    games = [game for key in ANSWERS["keys"] for game in history(server, key)["games"]]
    assert {game["date"] for game in games if game["imported"]} == {None}


@pytest.mark.sqlite_only
def test_whoever_took_a_losers_seat_before_the_upgrade_did_not_lose(make_server, tmp_path):
    table = ANSWERS["tables"]["resigned"]
    newcomer = "json_set(document, '$.seats[1].losses', 0, '$.seats[1].name', 'Cy')"
    write_database(tmp_path, f"UPDATE tables SET document = {newcomer} WHERE id = '{table['id']}'")
    server = make_server(tmp_path)
    views = [server.join(table["id"], token).view for token in table["tokens"]]
    assert [view["played_as"] for view in views] == [0, None]
