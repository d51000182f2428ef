"""A rating against people counts real games, from today's figure."""

import asyncio
from dataclasses import replace

import pytest

from durak.service.api import Service
from durak.service.errors import Refusal
from durak.service.players.keys import digest
from durak.service.players.ratings import Rating
from tests.support.clients import duel, find, strangers, to_move
from tests.support.players import both_move, history, resign

pytestmark = pytest.mark.both_stores

ANN, BOB, CY = ("a" * 32, "b" * 32, "c" * 32)
POSITION = {"hand": ["7S", "AH"], "others": [{"cards": 2}], "trump": "H"}


@pytest.fixture
def server(make_server):
    return make_server(strangers=True)


def stored(server, key):
    return server.run(server.store.rating([digest(key)]))


def shown(socket):
    view = socket.sync()
    return view["seats"][view["seat"]]["rating"]


def come_back(server, socket, key):
    again = server.socket(socket.view["table_id"])
    again.send("hello", player=key)
    again.sync()
    return again


def rematch(*sockets):
    for socket in sockets:
        socket.send("rematch")
        socket.sync()
    return both_move(*sockets)


def listed(server, key):
    return server.get("/api/player/tables", headers={"Durak-Player": key})


def test_a_rematch_starts_from_the_rating_that_another_table_left(server):
    ann, bob = both_move(*strangers(server, ANN, BOB))
    resign(bob)
    resign(both_move(*strangers(server, ANN, CY))[0])
    own, his = stored(server, ANN), stored(server, BOB)
    assert shown(come_back(server, ann, ANN))["rating"] == own.rating < 1107
    rematch(ann, bob)
    resign(bob)
    after = round(Rating(own.rating, own.deviation).after(1, his.rating, his.deviation).value)
    assert shown(ann) == {"rating": after, "provisional": True, "change": after - own.rating}
    assert history(server, ANN)["people_rating"]["rating"] == after


def test_two_games_that_end_at_once_on_two_servers_both_count(server):
    first = both_move(*strangers(server, ANN, BOB))
    resign(first[1])
    second = both_move(*strangers(server, ANN, CY))
    rematch(*first)
    before, tables = stored(server, ANN), [pair[0].view["table_id"] for pair in (first, second)]

    async def resign_at(service, table_id):
        room = await service.rooms.get("", table_id)
        seat = room.table.seats.of_player([digest(ANN)])
        await room.change(lambda table: table.resign(seat, ()))
        return room.view(seat)["seats"][seat]["rating"]["change"]

    async def both():
        services = [Service(replace(server.context)) for _ in tables]
        return await asyncio.gather(*map(resign_at, services, tables))

    changes, after = server.run(both()), stored(server, ANN)
    assert max(changes) < 0
    assert (after.rating, after.games) == (before.rating + sum(changes), 3)


@pytest.mark.parametrize("how", ["never comes", "resigns", "lets the bot move"])
def test_a_game_is_not_rated_until_both_have_moved(server, how):
    leader, other = to_move(*strangers(server, ANN, BOB))
    assert not leader.move()["rating_at_stake"]
    if how == "resigns":
        resign(other)
    elif how == "never comes":
        other.close()
    while not leader.sync()["outcome"]:
        leader.move() if leader.view["legal"] else server.advance(30)
    assert leader.view["outcome"]["losers"] == [other.view["seat"]]
    assert shown(leader) == {"rating": 1000, "provisional": True, "change": None}
    for key in (ANN, BOB):
        page = history(server, key)
        assert (page["people_rating"], page["games"][0]["rated"]) == (None, False)


def test_one_who_often_quits_at_the_deal_waits_longer_for_an_hour(server):
    def pause():
        search = find(server, ANN)
        search.close()
        return search.seen[0]["pause"]

    pauses = []
    for _ in range(4):
        server.advance(pause())
        resign(strangers(server, ANN, BOB)[0])
        pauses.append(pause())
    assert pauses == [0, 0, 60, 120]
    ann, bob = find(server, ANN), find(server, BOB)
    assert bob.seen == [
        {"type": "waiting", "waiting": {"duel": 1, "transfer": 0}, "bot": None, "pause": 0}
    ]
    server.advance(119)
    assert not ann.errors() and ann.seen[-2]["pause"] == 1
    server.advance(1)
    assert ann.next("found") == bob.next("found")
    server.advance(3600)
    resign(strangers(server, ANN, BOB)[0])
    assert pause() == 0


def test_the_server_that_pairs_hears_of_quits_at_another(server):
    elsewhere = Service(replace(server.context))
    server.context.peers.tell = lambda *news: asyncio.ensure_future(elsewhere.hear(*news))
    for _ in range(3):
        resign(strangers(server, ANN, BOB)[0])
    assert elsewhere.context.quitters.paused_until([digest(ANN)]) == 60


def test_the_first_to_go_loses_though_the_other_goes_too_and_both_are_told(server):
    ann, bob = both_move(*strangers(server, ANN, BOB))
    ann.close()
    server.advance(10)
    bob.close()
    server.advance(19)
    assert listed(server, ANN)["tables"][0]["phase"] == "playing"
    server.advance(600)
    assert stored(server, ANN).rating < 1000 < stored(server, BOB).rating
    assert len(server.service.rooms) == 0
    for socket, key, result in [(ann, ANN, "loss"), (bob, BOB, "win")]:
        assert [table["missed_result"] for table in listed(server, key)["idle"]] == [result]
        view = come_back(server, socket, key).view
        assert view["forfeit"] == {"seat": ann.view["seat"], "cause": "left"}
        assert listed(server, key) == {"tables": [], "idle": []}


def test_one_who_leaves_by_choice_needs_no_telling(server):
    ann, _ = both_move(*strangers(server, ANN, BOB))
    ann.send("leave")
    assert ann.close_code() == 4002
    assert listed(server, ANN) == listed(server, BOB) == {"tables": [], "idle": []}


def failing(server, monkeypatch, seconds=0):
    async def refuse(_):
        await server.clock.sleep(seconds)
        raise Refusal("storage", "the disk is full")

    monkeypatch.setattr(server.store, "save_table", refuse)


@pytest.mark.parametrize("rated", [True, False])
def test_time_in_which_the_store_fails_costs_no_timeout(server, monkeypatch, rated):
    mover, _ = to_move(*strangers(server, ANN, BOB) if rated else duel(server, clock=30))
    failing(server, monkeypatch)
    for _ in range(9):
        server.advance(5)
        assert mover.refused("move", ply=0, move=mover.view["legal"][0]) == "storage"
    monkeypatch.undo()
    server.advance(29)
    assert mover.sync()["moves"] == 0
    server.advance(1)
    assert mover.sync()["seats"][mover.view["seat"]]["timeouts"] == 1


def test_a_move_that_came_in_time_and_failed_slowly_costs_no_timeout(server, monkeypatch):
    mover, _ = to_move(*strangers(server, ANN, BOB))
    failing(server, monkeypatch, seconds=5)
    server.advance(28)
    mover.send("move", ply=0, move=mover.view["legal"][0])
    server.advance(4)
    monkeypatch.undo()
    server.advance(2)
    assert mover.errors() == ["storage"]
    assert (mover.view["moves"], mover.view["clock"]["left_ms"]) == (0, 30_000)


def test_time_in_which_the_store_fails_costs_no_forfeit(server, monkeypatch):
    ann, bob = both_move(*strangers(server, ANN, BOB))
    failing(server, monkeypatch)
    ann.close()
    server.advance(45)
    monkeypatch.undo()
    server.advance(10)
    assert come_back(server, ann, ANN).view["phase"] == bob.sync()["phase"] == "playing"


def test_there_is_no_advice_during_ones_own_rated_game(server):
    def advice(key):
        answer = server.http.post("/api/advice", json=POSITION, headers={"Durak-Player": key})
        return answer.json().get("code", "given")

    server.thinkers.state, phone = "ready", "p" * 32
    code = server.post("/api/player/links", headers={"Durak-Player": ANN})["code"]
    server.post("/api/player/links/use", {"code": code}, headers={"Durak-Player": phone})
    ann, _ = strangers(server, ANN, BOB)
    assert [advice(key) for key in (ANN, phone, CY)] == ["rated-game", "rated-game", "given"]
    resign(ann)
    assert advice(ANN) == "given"
