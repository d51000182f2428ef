"""No acknowledged move is ever lost, and nothing is acknowledged that isn't on disk."""

import random
import signal
import socket
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from durak.storage.sqlite import Sqlite
from tests.support.clients import duel, play_out, to_move
from tests.support.durability import Player
from tests.support.serving import PATIENCE, Server, wait_for

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


def database(server):
    return closing(sqlite3.connect(server.data / "durak.sqlite3", isolation_level=None))


def test_eight_kills_in_mid_play_lose_no_acknowledged_move(tmp_path):
    rng = random.Random(9)
    with Server(tmp_path) as server, ThreadPoolExecutor(3) as threads:
        players = [
            Player(server, "normal", preset="duel"),
            Player(server, "easy", preset="transfer"),
            Player(server, "normal", "easy", "normal", preset="table"),
        ]
        for _ in range(8):
            acknowledged = threading.Semaphore(0)
            for player in players:
                player.connect()
            games = [threads.submit(player.play, acknowledged) for player in players]
            for _ in range(rng.randrange(6, 260)):
                assert acknowledged.acquire(timeout=PATIENCE)
            server.kill()
            for game in games:
                game.result()
            server.start()
        for player in players:
            player.connect()
            player.play(acknowledged, last_game=True)
            player.check_records()
        # The seed waits for 961 views, and all but the first of each game and socket bring a move.
        assert sum(len(player.moves) for player in players) > 800
        server.kill()
        with database(server) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert "Traceback" not in server.log


@contextmanager
def locked(server):
    with database(server) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def full(server):
    """No file of the server's can grow, as on a full disk."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    size = (server.data / "durak.sqlite3-wal").stat().st_size
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("trouble", [locked, full])
def test_a_failing_database_gives_an_error_and_no_acknowledgement(tmp_path, trouble):
    with Server(tmp_path) as server:
        mover, other = to_move(*duel(server))
        table = server.create("easy", "easy")
        with trouble(server):
            watcher = server.join(table)
            assert mover.refused("move", ply=0, move=mover.view["legal"][0]) == "storage"
            assert server.http.get("/api/health").status_code == 503
            assert [socket.sync()["ply"] for socket in (mover, other, watcher)] == [0, 0, 0]
        assert "the database failed" in server.log
        wait_for(lambda: server.http.get("/api/health").status_code == 200)
        assert play_out(mover, other)["outcome"]
        assert watcher.until(lambda view: view["outcome"])


def test_downtime_costs_nobody_their_turn_or_their_time(tmp_path):
    with Server(tmp_path) as server:
        mover, other = to_move(*duel(server, clock=600))
        mover.move()
        before = other.until(lambda view: view["ply"] == 1)
        server.restart()
        view = server.join(before["table_id"], other.token).view
        assert (view["ply"], view["legal"]) == (1, before["legal"])
        assert view["clock"]["left_ms"] > 599_400
        assert not any(seat["stand_in"] for seat in view["seats"])


@posix_only
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_shutdown_is_clean_and_tells_clients_to_come_back(tmp_path, how):
    with Server(tmp_path, "--workers", 1) as server:
        ann, _ = duel(server)
        assert server.stop(how) == 0
        assert ann.close_code() == 1012
        assert server.log.endswith("stopped; every game is saved\n")
        assert "Traceback" not in server.log and "ERROR" not in server.log
        assert not (server.data / "durak.sqlite3-wal").exists()


def test_a_second_server_on_the_same_data_refuses_to_start(server, tmp_path):
    assert "already using" in Server(tmp_path, "--data", server.data).failure()
    assert server.get("/api/health")["status"] == "ok"


def test_a_busy_port_is_named(server, tmp_path):
    assert f"port {server.port} is in use" in Server(tmp_path, "--port", server.port).failure()


def test_a_folder_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    assert f"games in {tmp_path / 'data'}: it is not a folder" in Server(tmp_path).failure()


@pytest.mark.parametrize(
    ("rest", "told"),
    [
        ("durak:hunter2@127.0.0.1:PORT/durak", "can't connect to 127.0.0.1:PORT: "),
        ("127.0.0.1:PORT/2@127.0.0.1/durak", "in a name or a password, write / as %2F"),
        ("durak:hunter2@127.0.0.1:abc/durak", "its address must be like"),
    ],
)
def test_a_wrong_address_of_a_database_is_told_without_its_password(rest, told, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = str(closed.getsockname()[1])
        url = f"postgresql://{rest.replace('PORT', port)}"
        error = Server(tmp_path, "--database", url).failure()
    assert error.startswith(f"Error: can't use the database: {told.replace('PORT', port)}")
    assert "hunter2" not in error


def test_a_newer_versions_database_is_left_alone(tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    with database(server) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = (server.data / "durak.sqlite3").read_bytes()
    assert "newer version" in server.failure()
    assert (server.data / "durak.sqlite3").read_bytes() == before


def test_a_file_that_is_no_database_is_called_damaged_and_left_alone(tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    (server.data / "durak.sqlite3").write_bytes(b"rubbish" * 1000)
    line = server.failure()
    assert "is damaged" in line and "put a backup" in line and "--data" not in line
    assert (server.data / "durak.sqlite3").read_bytes() == b"rubbish" * 1000


def test_damage_that_no_request_has_met_shows_in_health_and_the_log(tmp_path):
    with Server(tmp_path) as server:
        server.create()
        server.stop()
        with database(server) as connection:
            query = "SELECT rootpage FROM sqlite_master WHERE name = 'games'"
            (page,) = connection.execute(query).fetchone()
        with (server.data / "durak.sqlite3").open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(b"\xff" * 4096)
        server.start()
        wait_for(lambda: server.http.get("/api/health").status_code == 503)
        assert server.http.get("/api/health").json()["status"] == "storage-damaged"
        assert "is damaged" in server.log and "put a backup" in server.log


def test_writes_go_through_the_drives_cache(tmp_path):
    with closing(Sqlite(tmp_path)) as opened:
        settings = [f"PRAGMA {name}" for name in ("synchronous", "fullfsync")]
        assert [opened._writer.execute(setting).fetchone() for setting in settings] == [(2,), (1,)]
