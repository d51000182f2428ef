"""Whoever floods a real socket, or stops reading it, troubles nobody else."""

import socket as tcp
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed

from tests.support.clients import duel, play_out, to_move
from tests.support.serving import PATIENCE, Server, wait_for


def limited(folder, **limits):
    return Server(folder, *(f"--limit={name}={value}" for name, value in limits.items()))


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


def test_only_a_few_large_bodies_of_one_address_are_held_at_once(server):
    def status():
        return server.http.post("/api/games/split", content="").status_code

    head = b"POST /api/games/split HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
    with ExitStack() as stack:
        for _ in range(8):
            line = stack.enter_context(tcp.create_connection(("127.0.0.1", server.port), PATIENCE))
            # The answer says that this one is held, or a later request could take its place.
            line.sendall(head + b"Expect: 100-continue\r\n\r\n")
            assert line.recv(100).startswith(b"HTTP/1.1 100")
        assert status() == 429
    wait_for(lambda: status() == 200)
