"""Strangers find each other, and only their own play changes their ratings."""

import hashlib

import pytest

from durak.service.players.ratings import Rating
from durak.service.store import RatingChange, StoredGame
from tests.support.clients import find, play_out, strangers, to_move
from tests.support.players import both_move, history, resign

pytestmark = pytest.mark.both_stores

ANN, BOB, CY = ("a" * 32, "b" * 32, "c" * 32)


@pytest.fixture
def server(make_server):
    return make_server(strangers=True)


def rating(server, key):
    return server.get("/api/pairing", headers={"Durak-Player": key})["rating"]


def rate(server, key, value):
    change = RatingChange(hashlib.sha256(key.encode()).hexdigest(), value, 60, 0)
    game = StoredGame(key, {"time": "2026-01-01T00:00:00Z"}, "", ratings=[change])
    server.run(server.store.save_game(game))


def kinds(socket):
    socket.errors()
    return [message["type"] for message in socket.seen if message["type"] != "pong"]


def test_it_is_off_unless_the_operator_turns_it_on(make_server):
    server = make_server()
    assert server.get("/api/info")["pairing"] is None
    assert server.http.get("/api/pairing").json()["code"] == "no-pairing"
    socket = server.connect("/api/pairing/socket")
    assert (socket.refused("find", player=ANN), socket.close_code()) == ("no-pairing", 4001)


def test_two_strangers_play_a_checked_deal_and_are_rated_once(server, make_server):
    ann, bob = strangers(server, ANN, BOB)
    assert (ann.view["rated"], ann.view["host"], ann.view["clock"]["seconds"]) == (True, None, 30)
    fairness = ann.view["fairness"]
    assert fairness["entropy"][ann.view["seat"]] == "aa"
    assert fairness["commitment"] == ann.commitment
    both_move(ann, bob)
    resign(ann)
    changes = [seat["rating"]["change"] for seat in bob.sync()["seats"]]
    assert (changes[ann.view["seat"]], changes[bob.view["seat"]]) == (-107, 107)
    assert ann.refused("resign") == "game-over"
    server.close()
    server = make_server(server.data, strangers=True)
    assert rating(server, BOB) == {
        "rating": 1107,
        "deviation": 218,
        "provisional": True,
        "count": 1,
    }
    page = history(server, ANN)
    assert page["people_rating"]["rating"] == 893
    assert page["games"][0]["rated"] and page["rating"] is None


def test_the_update_is_glickmans():
    """The first game of his worked example has g = 0.9955 and E = 0.639."""
    q, g, expected = 0.0057565, 0.9955, 0.639
    variance = 1 / (1 / (200**2 + 8**2) + q**2 * g**2 * expected * (1 - expected))
    after = Rating(1500, 200).after(1, 1400, 30)
    assert after == pytest.approx((1500 + q * variance * g * (1 - expected), variance**0.5), 1e-4)


def test_people_are_paired_by_game_and_then_by_ever_wider_rating(server):
    rate(server, BOB, 1500)
    ann, bob, cy = find(server, ANN), find(server, BOB), find(server, CY, preset="transfer")
    server.advance(6)
    assert server.get("/api/pairing")["waiting"] == {"duel": 2, "transfer": 1}
    assert "found" not in kinds(ann)
    server.advance(1)
    assert ann.next("found") == bob.next("found")
    assert "found" not in kinds(cy)


def test_a_bot_is_offered_when_nobody_comes(server):
    rate(server, ANN, 1250)
    ann = find(server, ANN)
    server.advance(20)
    assert ann.next("waiting") == {
        "type": "waiting",
        "waiting": {"duel": 1, "transfer": 0},
        "bot": "hard",
        "pause": 0,
    }
    ann.close()
    assert server.get("/api/pairing")["waiting"]["duel"] == 0


@pytest.mark.parametrize("accepts_and_leaves", [False, True])
def test_one_who_does_not_come_is_not_rated_and_the_other_waits_on(server, accepts_and_leaves):
    ann, bob = find(server, ANN), find(server, BOB)
    if accepts_and_leaves:
        bob.send("accept")
        bob.sync()
        bob.close()
    ann.send("accept")
    server.advance(6)
    assert kinds(ann) == ["waiting", "found", "waiting"]
    assert accepts_and_leaves or bob.close_code() == 1013
    assert server.get("/api/player/tables", headers={"Durak-Player": BOB})["tables"] == []


def test_one_who_never_accepts_cannot_keep_others_waiting(server):
    ann, codes = find(server, ANN), []
    for _ in range(6):
        spoiler = find(server, BOB, additional_headers={"X-Forwarded-For": "10.0.0.2"})
        codes.append(spoiler.seen[0].get("code"))
        ann.send("accept")
        server.advance(5)
    assert codes == [None] * 5 + ["slow-down"]
    assert find(server, CY).next("found")


def test_nobody_is_paired_with_himself_or_into_a_second_game(server):
    first, second = find(server, ANN), find(server, ANN)
    assert (first.close_code(), first.seen[-1]["code"]) == (4002, "searching-elsewhere")
    second.close()
    ann, _ = strangers(server, ANN, BOB)
    again = find(server, ANN)
    assert again.seen == [{"type": "paired", "table": ann.view["table_id"], "resumed": True}]
    assert again.close_code() == 1000


def test_an_address_has_only_so_many_searches(make_server):
    server = make_server(strangers=True, searches_per_address=1)
    find(server, ANN)
    assert find(server, BOB).seen[0]["code"] == "slow-down"
    neighbour = find(server, BOB, additional_headers={"X-Forwarded-For": "10.0.0.2"})
    assert neighbour.next("found")


def test_strangers_have_reactions_and_nothing_else(server):
    ann, bob = strangers(server, ANN, BOB)
    assert ann.refused("chat", text="Hi") == "no-chat"
    assert ann.refused("aid", on=True) == "no-help"
    ann.send("react", reaction="hello")
    assert bob.next("react")["reaction"] == "hello"
    bob.send("leave")
    assert ann.until(lambda view: view["outcome"])["seats"][bob.view["seat"]]["left"]
    assert ann.refused("set_seat", seat=bob.view["seat"], kind="easy") == "not-host"
    path = f"/api/tables/{ann.view['table_id']}/seats"
    assert server.http.post(path).json()["code"] == "table-full"


@pytest.mark.parametrize("how", ["leaves", "vanishes"])
def test_leaving_forfeits_and_no_bot_plays(server, how):
    waiting, leaver = to_move(*strangers(server, ANN, BOB))
    server.advance(1)
    leaver.send("leave") if how == "leaves" else leaver.close()
    server.advance(10)
    if how == "vanishes":
        waiting.move()
    server.advance(20)
    view = waiting.sync()
    assert view["forfeit"] == {"seat": leaver.view["seat"], "cause": "left"}
    assert view["outcome"]["losers"] == [leaver.view["seat"]]
    assert view["moves"] == (how == "vanishes")


def test_running_out_of_time_thrice_forfeits(server):
    idle, other = both_move(*strangers(server, ANN, BOB))
    while not other.sync()["outcome"]:
        other.move() if other.view["legal"] else server.advance(30)
    seat = idle.view["seat"]
    assert other.view["forfeit"] == {"seat": seat, "cause": "time"}
    assert other.view["seats"][seat]["timeouts"] == 3
    frames = server.get(f"/api/games/{other.view['game_id']}/frames")["frames"]
    assert [frame["forfeit"] for frame in frames[-2:]] == [None, other.view["forfeit"]]
    assert other.view["seats"][seat]["rating"]["change"] < 0


def test_a_rematch_is_rated_but_never_dealt_to_one_who_has_gone(server):
    ann, bob = both_move(*strangers(server, ANN, BOB))
    resign(ann)
    ann.send("rematch")
    ann.sync()
    ann.close()
    bob.send("rematch")
    assert bob.sync()["game"] == 1
    ann = server.socket(bob.view["table_id"])
    ann.send("hello", player=ANN)
    ann.send("rematch")
    for socket in (ann, bob):
        assert socket.until(lambda view: view["game"] == 2)["seats"][0]["rating"]["change"] is None
    view = play_out(ann, bob)
    shown = view["seats"][view["seat"]]["rating"]["rating"]
    assert (rating(server, ANN)["count"], rating(server, ANN)["rating"]) == (2, shown)
