"""A player can erase himself, and what he shared stays for the others."""

import pytest

from durak import Rules, records
from durak.service.keys import digest
from tests.clients import strangers
from tests.helpers import random_game
from tests.service.players import bring, history, resign, sit_down

pytestmark = pytest.mark.both_stores

ANN, PHONE, BOB = ("a" * 32, "p" * 32, "b" * 32)
TABLES = "tables games history listed sat links link_codes puzzle_marks ratings"


def erase(server, key):
    assert server.http.delete("/api/player", headers={"Durak-Player": key}).json() == {}


def all_that_is_stored(server):
    rows = (server.run(server.database.read(f"SELECT * FROM {name}")) for name in TABLES.split())
    return repr([tuple(row) for table in rows for row in table])


def with_bob(server, *seats):
    table = server.create(*seats, rules={"players": len(seats) or 2})
    tokens = [server.sit(table, "Annushka", player=ANN), server.sit(table, "Bob", player=BOB)]
    return [server.join(table, token) for token in tokens]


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
    strangers(server, ANN, BOB, names=("Annushka", "Bob"))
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
    assert [(seat["name"], seat["resigned"]) for seat in bob.sync()["seats"][:2]] == [
        ("", True),
        ("Bob", False),
    ]
    later = server.join(bob.view["table_id"])
    assert [line["text"] for line in later.next("chat_log")["lines"]] == ["Oh"]
    assert bob.finish()["outcome"]
    assert history(server, ANN)["games"] == []
