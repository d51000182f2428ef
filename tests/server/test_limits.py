"""Every limit holds, and whoever breaks one troubles nobody else."""

import socket as tcp
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from uuid import uuid4

import pytest
from websockets.exceptions import ConnectionClosed

from durak.server.settings import Limits
from tests.serving import Server, duel, play_out, to_move, wait_for


def limited(folder, **limits):
    return Server(folder, *(f"--limit={name}={value}" for name, value in limits.items()))


def from_address(address):
    """The headers with which a proxy on this machine names its client."""
    return {"X-Forwarded-For": address}


def open_sockets(server):
    # From a new address each time, so that asking is never what runs into a limit.
    return server.get("/api/health", headers=from_address(uuid4().hex))["sockets"]


@pytest.fixture(scope="module")
def tight(tmp_path_factory):
    limits = {"spectators": 1, "sockets_per_seat": 2, "sockets_per_address": 4, "sockets": 6}
    limits |= {"chat_per_minute": 2, "new_tables_per_minute": 8}
    with limited(tmp_path_factory.mktemp("tight"), requests_per_second=5, **limits) as server:
        yield server


@pytest.fixture
def empty(tight):
    wait_for(lambda: open_sockets(tight) == 0)
    return tight


def test_the_limits_are_stated(server):
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    for name, value in asdict(Limits()).items():
        assert f"| `{name}` | {value} |" in manual
        assert server.get("/api/info")["limits"][name] == value


def test_a_flood_is_dropped_and_the_game_goes_on(server):
    mover, other = to_move(*duel(server))
    flooder = server.join(mover.view["table_id"])
    with suppress(ConnectionClosed):
        for _ in range(20_000):
            flooder.send("ping")
    assert flooder.close_code() in (1008, None)
    assert len(flooder.seen) < 10_000
    assert play_out(mover, other)["spectators"] == 0


def test_a_flood_of_control_frames_is_cut_off(server):
    flooder = server.join(server.create())
    with suppress(OSError):
        flooder.raw.socket.sendall(b"\x8a\x80mask" * 100_000)  # Pongs that nobody asked for.
    assert flooder.close_code() is None


def test_legal_play_is_never_a_flood(tmp_path):
    with limited(tmp_path, messages_per_second=1) as server:
        table = server.create("human", "easy")
        ann = server.join(table, server.sit(table))
        assert ann.finish()["moves"] > 12
        with suppress(ConnectionClosed):
            for _ in range(200):
                ann.send("ping")
        assert ann.close_code() == 1008
        assert ann.seen[-1]["code"] == "slow-down"


def test_a_client_that_stops_reading_is_dropped_and_the_others_play_on(tmp_path):
    with limited(tmp_path, messages_per_second=100_000, chat_per_minute=100_000) as server:
        ann, bob = duel(server)
        narrow = tcp.socket()
        narrow.setsockopt(tcp.SOL_SOCKET, tcp.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", server.port))
        server.socket(ann.view["table_id"], sock=narrow, max_queue=1).hello()
        ann.until(lambda view: view["spectators"] == 1)
        for _ in range(10_000):
            ann.send("chat", text="🂡" * 300)
            ann.next("chat")
            if ann.view["spectators"] == 0:
                break
        assert ann.view["spectators"] == 0
        assert play_out(ann, bob)["outcome"]
        narrow.close()


def test_spectators_cannot_crowd_out_a_player(empty):
    table = empty.create()
    empty.join(table)
    late = empty.socket(table)
    assert (late.refused("hello"), late.close_code()) == ("server-full", 1013)
    assert empty.join(table, empty.sit(table)).view["spectators"] == 1


def test_a_seats_oldest_socket_makes_way_for_the_newest(empty):
    table = empty.create()
    token = empty.sit(table)
    oldest, *others = (empty.join(table, token) for _ in range(3))
    assert oldest.close_code() == 4002
    assert [socket.sync()["seat"] for socket in others] == [0, 0]


def test_sockets_are_counted_by_address_and_in_all(empty):
    def answer(address):
        socket = empty.socket("any", additional_headers=from_address(address))
        with suppress(ConnectionClosed):
            socket.send("ping")
        return socket.read().get("code", "open")

    assert [answer("first") for _ in range(5)] == ["open"] * 4 + ["server-full"]
    wait_for(lambda: open_sockets(empty) == 4)
    assert [answer("second") for _ in range(3)] == ["open"] * 2 + ["server-full"]


def test_chat_is_limited_for_a_seat_whatever_socket_it_uses(empty):
    table = empty.create()
    ann = empty.join(table, empty.sit(table))
    ann.send("chat", text="one")
    ann.send("react", reaction="wow")
    ann.sync()
    assert empty.join(table, ann.token).refused("chat", text="three") == "slow-down"


@pytest.mark.parametrize(("method", "path"), [("POST", "/api/tables"), ("GET", "/api/info")])
def test_an_address_in_a_hurry_is_slowed_down_alone(tight, method, path):
    def status(address):
        return tight.http.request(method, path, headers=from_address(address)).status_code

    assert status(method) == 200
    assert any(status(method) == 429 for _ in range(1000))
    assert status("a neighbour") == 200


def test_silent_sockets_and_abandoned_tables_leave_memory(tmp_path):
    with limited(tmp_path, tables=2, idle_seconds=1, hello_seconds=2) as server:
        table = server.create("human", "easy")
        ann = server.join(table, server.sit(table))
        watcher = server.join(server.create())
        assert server.http.post("/api/tables").json()["code"] == "server-full"
        silent = server.socket(table)
        before = ann.my_turn()
        ann.close()
        wait_for(lambda: server.get("/api/health")["tables"] == 1)
        assert silent.close_code() == 1008
        assert watcher.sync()["phase"] == "lobby"
        assert server.join(table, ann.token).view == before
