"""Nobody loses a seat or a score that he didn't give up."""

import pytest

from tests.support.clients import duel, to_move
from tests.support.games import position
from tests.support.players import resign, sit_down
from tests.support.tables import restart, sit_at

KEY = "k" * 32


def listed(server):
    return server.get("/api/player/tables", headers={"Durak-Player": KEY})


def test_a_table_that_waits_has_a_stand_in_only_when_asked_and_until_he_is_back(
    server, make_server
):
    absent, other = to_move(*duel(server, waits=True))
    seat = absent.view["seat"]
    assert other.refused("stand_in", seat=seat) == "not-away"
    assert other.refused("stand_in", seat=7) == "bad-seats"
    absent.close()
    server.advance(3600)
    his = other.sync()["seats"][seat]
    assert other.view["moves"] == 0
    assert (his["away"], his["stand_in"], his["wait_ms"]) == (True, False, None)
    assert server.join(other.view["table_id"]).refused("stand_in", seat=seat) == "spectator"

    for _ in range(2):
        other.send("stand_in", seat=seat)
    assert other.until(lambda view: view["moves"])["seats"][seat]["stand_in_moves"] == 1
    server, (other,) = restart(server, make_server, other)
    assert other.view["seats"][seat]["stand_in"]
    server.join(other.view["table_id"], absent.token).close()
    server.advance(3600)
    assert not other.sync()["seats"][seat]["stand_in"]


@pytest.mark.parametrize("fields", [{}, {"waits": True, "clock": 60}])
def test_any_other_table_has_its_grace_period(server, fields):
    absent, other = to_move(*duel(server, **fields))
    absent.close()
    assert other.refused("stand_in", seat=absent.view["seat"]) == "not-away"
    server.advance(30)
    assert not other.sync()["waits"] and other.view["seats"][absent.view["seat"]]["stand_in"]


def test_a_table_that_waits_does_not_wait_for_one_who_says_that_he_leaves(server):
    leaver, other = to_move(*duel(server, waits=True))
    leaver.send("leave")
    assert other.until(lambda view: view["moves"])["seats"][leaver.view["seat"]]["stand_in"]


def test_a_series_is_listed_between_games_until_he_leaves_it(server):
    ann = sit_down(server, KEY)
    resign(ann)
    assert listed(server) == {"tables": [], "idle": []}
    ann.send("rematch")
    ann.sync()
    assert [table["untouched"] for table in listed(server)["tables"]] == [False]
    resign(ann)
    assert listed(server)["tables"] == []
    (series,) = listed(server)["idle"]
    assert (series["series"], [seat["durak"] for seat in series["seats"]]) == (True, [2, 0])
    server.http.delete(f"/api/player/tables/{series['table_id']}", headers={"Durak-Player": KEY})
    assert listed(server) == {"tables": [], "idle": []}


@pytest.mark.parametrize("how", ["stand-in", "rematch"])
def test_one_who_is_no_longer_waited_for_keeps_his_series(server, how):
    table = server.create(waits=True)
    absent, other = (server.join(table, server.sit(table, player=key)) for key in (KEY, None))
    resign(other)
    for socket in (absent, other):
        socket.send("rematch")
    other.until(lambda view: view["game"] == 2)
    absent.close()
    if how == "stand-in":
        other.send("stand_in", seat=0)
        assert other.sync()["seats"][0]["stand_in"]
        assert not resign(other)["seats"][0]["open"]
    else:
        resign(other)
        other.send("rematch")
        server.advance(31)
        assert other.sync()["seats"][0]["open"]
        other.send("leave")
    assert [series["table_id"] for series in listed(server)["idle"]] == [table]


def test_one_who_resigns_gets_no_epaulettes_for_what_the_bot_is_left_with(server):
    ann, bob = sit_at(server, position("6S 7D", "8C", "9C", attacker=1), "human", "human", "easy")
    ann.send("resign")
    ann.sync()
    view = bob.finish()
    assert "6S" in view["final_hands"][0]
    assert (view["outcome"]["losers"], view["outcome"]["epaulettes"]) == ([0], [])
