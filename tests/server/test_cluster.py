"""Several servers on one PostgreSQL: any answers for any table, and any may die."""

import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.support.clients import against, find, play_out, to_move
from tests.support.durability import Player
from tests.support.serving import PATIENCE, Server, wait_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

ANN, BOB = "a" * 32, "b" * 32


@pytest.fixture
def start(tmp_path, postgres):
    url, servers = postgres.new_url(), []

    def start(*options):
        folder = tmp_path / str(len(servers))
        server = Server(folder, "--database", url, "--strangers", *options)
        servers.append(stack.enter_context(server))
        return server

    with ExitStack() as stack:
        yield start
        assert [server.log for server in servers if "Traceback" in server.log] == []


def across(one, other, **fields):
    """A duel that `one` serves, whose second player is connected to `other`."""
    table = other.create(**fields)
    tokens = [one.sit(table, "Ann", player=ANN), other.sit(table, "Bob", player=BOB)]
    sockets = [one.join(table, tokens[0]), other.join(table, tokens[1])]
    sockets[0].until(lambda view: not view["seats"][1]["away"])
    return sockets


def once_it_can(connect):
    def tried():
        try:
            return connect() or True
        except (ConnectionClosed, InvalidHandshake):
            return None

    return wait_for(tried, "a connection")


def again(server, socket):
    return once_it_can(lambda: server.join(socket.view["table_id"], socket.token))


def test_people_on_two_servers_share_a_table(start):
    one, other = start(), start()
    ann, bob = across(one, other)
    table = ann.view["table_id"]
    for line in range(12):
        bob.send("chat", text=f"{line} " + "🂡" * 290)
    assert ann.next("chat")["text"] == "0 " + "🂡" * 290
    bob.sync()
    assert len(other.join(table).next("chat_log")["lines"]) == 12
    assert bob.refused("chat", text="x" * 200_000) == "too-large"
    too_much = other.http.post(f"/api/tables/{table}/seats", content=b" " * 200_000)
    assert too_much.status_code == 413 and len(too_much.headers.get_list("referrer-policy")) == 1
    (listed,) = other.get("/api/player/tables", headers={"Durak-Player": BOB})["tables"]
    assert listed["here"] == [0, 1]
    assert [server.get("/api/health")["tables"] for server in (one, other)] == [1, 0]
    game = play_out(ann, bob)["game_id"]
    assert other.http.get(f"/api/tables/{table}/record").text.startswith("[Format")
    other.http.delete("/api/player", headers={"Durak-Player": BOB}).raise_for_status()
    assert bob.close_code() == 4001
    ann.until(lambda view: view["seats"][1]["name"] == "")
    assert [seat["name"] for seat in one.get(f"/api/games/{game}")["seats"]] == ["Ann", ""]


def test_strangers_on_two_servers_find_each_other(start):
    one, other = start(), start()
    ann = find(one, ANN)
    assert other.get("/api/pairing")["waiting"]["duel"] == 1
    bob = find(other, BOB)
    for socket in (ann, bob):
        socket.next("found")
        socket.send("accept")
    assert ann.next("paired") == bob.next("paired")
    assert bob.close_code() == 1000


def test_a_server_that_is_stopped_hands_its_tables_over(start):
    one, other = start(), start()
    ann, bob = across(one, other)
    assert one.stop() == 0
    assert bob.close_code() == 1012
    assert play_out(again(other, ann), again(other, bob))["outcome"]


def test_a_server_that_cannot_take_part_is_not_healthy(start, postgres):
    server = start()
    postgres.sql("ALTER TABLE test0.members RENAME TO hidden")
    try:
        wait_for(lambda: server.http.get("/api/health").status_code == 503, "bad health")
    finally:
        postgres.sql("ALTER TABLE test0.hidden RENAME TO members")
    wait_for(lambda: server.http.get("/api/health").status_code == 200, "good health")


def test_a_frozen_owner_loses_its_tables_and_can_change_none_when_it_wakes(start):
    one, other = start(), start()
    ann, bob = across(one, other, clock=3)
    solo = against(one, "easy")
    ply = solo.my_turn()["ply"]
    one.process.send_signal(signal.SIGSTOP)
    try:
        solo.send("resign")
        assert bob.close_code() == 1012
        solo_now, sockets = again(other, solo), [again(other, ann), again(other, bob)]
        moved = to_move(*sockets)[0].move()
        for socket in sockets:
            socket.close()
    finally:
        one.process.send_signal(signal.SIGCONT)
    assert (ann.close_code(), solo.close_code()) == (1013, 1013)
    view = again(one, ann).view
    assert (view["ply"], view["steps"]) == (moved["ply"], moved["steps"])
    assert again(one, solo).sync()["ply"] == solo_now.sync()["ply"] == ply
    assert solo_now.finish()["outcome"]["resigned"] is None


def test_no_acknowledged_move_is_lost_to_kills_or_to_the_databases_restart(start, postgres):
    rng, servers = random.Random(3), [start(), start()]
    players = [Player(server, "normal", preset="duel") for server in servers * 2]

    def restart_database(mode):
        postgres.stop(mode)
        try:
            for path in ("/api/health", f"/api/tables/{players[0].table}"):
                wait_for(lambda path=path: servers[0].http.get(path).status_code == 503, path)
        finally:
            postgres.start()

    blows = [
        lambda: restart_database("immediate"),
        lambda: [server.restart() for server in servers],
        lambda: restart_database("fast"),
    ]
    with ThreadPoolExecutor(len(players)) as threads:
        for blow in blows:
            acknowledged = threading.Semaphore(0)
            for player in players:
                player.server = rng.choice(servers)
                once_it_can(player.connect)
            games = [threads.submit(player.play, acknowledged) for player in players]
            for _ in range(rng.randrange(100, 300)):
                assert acknowledged.acquire(timeout=PATIENCE)
            blow()
            for game in games:
                game.result()
    for player in players:
        once_it_can(player.connect)
        player.play(acknowledged, last_game=True)
        player.check_records()


def durak(*arguments):
    command = [sys.executable, "-m", "durak", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def test_one_command_moves_a_folder_in_and_only_once(tmp_path, postgres):
    url, mine = postgres.new_url(), {"Durak-Player": ANN}
    with Server(tmp_path) as server:
        table = server.create("human", "easy")
        server.join(table, server.sit(table, player=ANN)).finish()
        before, move = server.get("/api/history", headers=mine), ("move-data", "--database", url)
        assert "already using" in durak(*move, "--data", server.data).stderr
    assert durak(*move, "--data", server.data).stdout.startswith("Copied 1 tables and 1 games")
    assert "has games already" in durak(*move, "--data", server.data).stderr
    with Server(tmp_path / "after", "--database", url) as server:
        assert server.get("/api/history", headers=mine) == before
        table = server.create("human", "easy")
        server.join(table, server.sit(table, player=ANN)).finish()
        assert len(server.get("/api/history", headers=mine)["games"]) == 2


def test_a_database_that_cannot_be_used_is_named_without_its_password(postgres):
    wrong = postgres.url.replace("durak@", "durak:hunter2@") + "_missing"
    result = durak("serve", "--port", 0, "--no-browser", "--database", wrong)
    assert result.stderr == (
        'Error: can\'t use the database: database "postgres_missing" does not exist\n'
    )
    assert durak("serve", "--database", "games.db").returncode == 2
