"""Every limit holds, and whoever breaks one troubles nobody else."""

import inspect
from dataclasses import asdict

import pytest

from durak.service.limits.settings import Limits


def from_address(address):
    """The headers with which a proxy on this machine names its client."""
    return {"X-Forwarded-For": address}


@pytest.fixture
def tight(make_server):
    limits = {"spectators": 1, "sockets_per_seat": 2, "sockets_per_address": 4, "sockets": 6}
    return make_server(chat_per_minute=2, new_tables_per_minute=8, requests_per_second=5, **limits)


def test_the_limits_are_stated(server):
    source = inspect.getsource(Limits)
    for name, value in asdict(Limits()).items():
        assert f'{name}: int = {value}\n    """' in source, "the manual omits it with no docstring"
        assert server.get("/api/info")["limits"][name] == value


def test_legal_play_is_never_a_flood(make_server):
    server = make_server(messages_per_second=1)
    table = server.create("human", "easy")
    ann = server.join(table, server.sit(table))
    assert ann.finish()["moves"] > 12
    for _ in range(200):
        ann.send("ping")
    assert ann.close_code() == 1008
    assert ann.seen[-1]["code"] == "slow-down"


def test_spectators_cannot_crowd_out_a_player(tight):
    table = tight.create()
    tight.join(table)
    late = tight.socket(table)
    assert (late.refused("hello"), late.close_code()) == ("server-full", 1013)
    assert tight.join(table, tight.sit(table)).view["spectators"] == 1


def test_a_seats_oldest_socket_makes_way_for_the_newest(tight):
    table = tight.create()
    token = tight.sit(table)
    oldest, *others = (tight.join(table, token) for _ in range(3))
    assert oldest.close_code() == 4002
    assert [socket.sync()["seat"] for socket in others] == [0, 0]


def test_sockets_are_counted_by_address_and_in_all(tight):
    def answer(address):
        socket = tight.socket("any", additional_headers=from_address(address))
        socket.send("ping")
        return socket.read().get("code", "open")

    assert [answer("first") for _ in range(5)] == ["open"] * 4 + ["server-full"]
    assert tight.get("/api/health")["sockets"] == 4
    assert [answer("second") for _ in range(3)] == ["open"] * 2 + ["server-full"]


def test_chat_is_limited_for_a_seat_whatever_socket_it_uses(tight):
    table = tight.create()
    ann = tight.join(table, tight.sit(table))
    ann.send("chat", text="one")
    ann.send("react", reaction="wow")
    ann.sync()
    assert tight.join(table, ann.token).refused("chat", text="three") == "slow-down"


@pytest.mark.parametrize(("method", "path"), [("POST", "/api/tables"), ("GET", "/api/info")])
def test_an_address_in_a_hurry_is_slowed_down_alone(tight, method, path):
    def status(address):
        return tight.http.request(method, path, headers=from_address(address)).status_code

    assert status(method) == 200
    assert any(status(method) == 429 for _ in range(1000))
    assert status("a neighbour") == 200
    tight.advance(10)
    assert status(method) == 200


def test_silent_sockets_and_abandoned_tables_leave_memory(make_server):
    server = make_server(tables=2, idle_seconds=1, hello_seconds=2)
    table = server.create("human", "easy")
    ann = server.join(table, server.sit(table))
    watcher = server.join(server.create())
    assert server.http.get(f"/api/tables/{server.create()}").json()["code"] == "server-full"
    silent = server.socket(table)
    before = ann.my_turn()
    ann.close()
    server.advance(2)
    assert server.get("/api/health")["tables"] == 1
    assert silent.close_code() == 1008
    assert watcher.sync()["phase"] == "lobby"
    assert server.join(table, ann.token).view == before
