"""Several people at one table."""

import io
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import segno

from tests.serving import Server, duel, play_out, seated, to_move


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), "--grace", 0.2) as server:
        yield server


def on_the_clock(server):
    """The leader of a duel, whose one second has only just begun."""
    table = server.create(clock=1)
    tokens = [server.sit(table) for _ in range(2)]
    return server.join(table, tokens[server.get(f"/api/tables/{table}")["turn"]])


def test_the_cards_are_dealt_when_the_host_fills_the_last_seat(server):
    table = server.create(preset="teams")
    ann = server.join(table, server.sit(table, "Ann", seat=1))
    assert (ann.view["phase"], ann.view["host"], ann.view["hand"]) == ("lobby", 1, [])
    assert ann.refused("move", ply=0, move="take") == "not-started"
    bob = server.join(table, server.sit(table, "Боб"))
    assert bob.refused("set_seat", seat=2, kind="easy") == "not-host"
    for seat, kind in [(1, "easy"), (4, "easy"), (2, "my_bot.py:MyBot")]:
        assert ann.refused("set_seat", seat=seat, kind=kind) == "bad-seats"
    for seat, kind in [(2, "easy"), (2, "normal"), (3, "easy")]:
        ann.send("set_seat", seat=seat, kind=kind)
    view = bob.until(lambda view: view["phase"] == "playing")
    assert [seat["name"] for seat in view["seats"]] == ["Боб", "Ann", "Normal", "Easy"]
    assert ann.refused("set_seat", seat=0, kind="easy") == "not-over"


def test_of_many_taking_the_last_seat_one_gets_it(server):
    table = server.create()
    server.sit(table)
    path = f"/api/tables/{table}/seats"
    assert server.http.post(path, json={"seat": 0}).json()["code"] == "seat-taken"
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda _: server.http.post(path).json(), range(8)))
    assert [answer["seat"] for answer in answers if "token" in answer] == [1]
    assert [answer.get("code") for answer in answers].count("table-full") == 7


def test_the_host_can_free_a_seat_that_a_stranger_took(server):
    table = server.create(preset="table")
    ann, stranger = (server.join(table, server.sit(table)) for _ in range(2))
    ann.send("set_seat", seat=1, kind="human")
    assert stranger.next("error")["code"] == "bad-token"
    assert stranger.close_code() == 4001
    assert ann.sync()["seats"][1]["open"]


def test_leaving_the_lobby_frees_the_seat_and_passes_on_the_host(server):
    table = server.create(preset="table")
    ann, bob = (server.join(table, server.sit(table)) for _ in range(2))
    ann.send("leave")
    assert ann.close_code() == 4002
    assert bob.until(lambda view: view["seats"][0]["open"])["host"] == 1
    assert server.socket(table).refused("hello", token=ann.token) == "bad-token"


def test_a_rematch_waits_for_both_and_keeps_the_tally(server):
    ann, bob = duel(server)
    assert ann.refused("rematch") == "not-over"
    for game, loser in enumerate([ann, bob, ann], start=1):
        loser.send("resign")
        over = ann.until(lambda view: view["outcome"])
        ann.send("rematch")
        assert bob.until(lambda view: view["seats"][0]["ready"])["phase"] == "over"
        bob.send("rematch")
        for player in (ann, bob):
            view = player.until(lambda view: view["phase"] == "playing")
            assert (view["game"], view["ply"], view["moves"]) == (game + 1, over["ply"] + 1, 0)
    assert view["tally"] == {"games": 3, "draws": 0, "durak": [2, 1]}


def test_a_newcomer_can_take_over_a_seat_between_games(server):
    ann, bob = duel(server)
    bob.send("resign")
    table = ann.until(lambda view: view["outcome"])["table_id"]
    ann.send("set_seat", seat=1, kind="human")
    ann.send("rematch")
    assert ann.sync()["phase"] == "over"
    view = server.join(table, server.sit(table, "Cy")).view
    assert (view["game"], view["seat"], view["tally"]["durak"]) == (2, 1, [0, 0])


def test_chat_reaches_everyone_and_stays_text(server):
    ann, bob = duel(server)
    table = ann.view["table_id"]
    watcher = server.join(table)
    ann.send("chat", text="<b>Бито!</b> 👨‍👩‍👧 مرحبا\n\x1b[2J\u202e" + "[" * 20)
    text = "<b>Бито!</b> 👨‍👩‍👧 مرحبا [2J " + "[" * 20
    line = {"type": "chat", "seat": 0, "name": "Player 0", "text": text}
    assert ann.next("chat") == bob.next("chat") == watcher.next("chat") == line
    bob.send("react", reaction="wow")
    assert ann.next("react") == {"type": "react", "seat": 1, "reaction": "wow"}
    assert server.join(table, bob.token).next("chat_log")["lines"] == [line]
    assert watcher.refused("chat", text="Bob has the ace") == "spectator"
    assert ann.sync()["spectators"] == 1


def test_others_see_who_is_away_and_wait_for_them(server):
    mover, other = to_move(*duel(server))
    seat = mover.view["seat"]
    mover.close()
    view = other.until(lambda view: view["seats"][seat]["away"])
    assert not view["seats"][seat]["stand_in"]
    assert server.join(view["table_id"], mover.token).view["legal"] == mover.view["legal"]
    assert other.until(lambda view: not view["seats"][seat]["away"])["ply"] == 0


def test_a_bot_stands_in_after_the_grace_period_until_the_player_returns(impatient):
    ann, bob = duel(impatient)
    bob.close()
    ann.until(lambda view: view["seats"][1]["stand_in"])
    assert ann.view["host"] == 0
    while ann.my_turn()["moves"] < 6:
        ann.move()
    bob = impatient.join(ann.view["table_id"], bob.token)
    assert not bob.view["seats"][1]["stand_in"]
    assert play_out(ann, bob)["outcome"]


def test_the_game_waits_while_everyone_is_away(impatient):
    table = impatient.create(clock=1)
    token, _ = impatient.sit(table), impatient.sit(table)
    watcher = impatient.join(table)
    time.sleep(1.3)
    assert (watcher.sync()["ply"], watcher.view["clock"]["left_ms"]) == (0, None)
    view = impatient.join(table, token).view
    assert view["clock"]["left_ms"] is not None
    assert not view["seats"][1]["stand_in"]


def test_a_rematch_does_not_wait_for_an_absent_host(impatient):
    ann, bob = duel(impatient)
    ann.send("resign")
    bob.until(lambda view: view["outcome"])
    bob.send("rematch")
    ann.close()
    assert bob.until(lambda view: view["game"] == 2)["host"] == 1


def test_one_who_leaves_gets_a_stand_in_at_once_and_may_return(server):
    ann, bob = duel(server)
    bob.send("leave")
    assert bob.close_code() == 4002
    view = ann.finish()
    assert any(seen["seats"][1]["stand_in"] for seen in ann.seen)
    assert server.join(view["table_id"], bob.token).view["outcome"] == view["outcome"]


def test_where_others_play_on_a_bot_takes_the_seat_of_one_who_resigns(server):
    ann, bob = seated(server, server.create("human", "human", "easy", rules={"players": 3}), 2)
    bob.send("resign")
    view = bob.until(lambda view: view["seats"][1]["resigned"])
    assert view["outcome"] is None
    assert bob.refused("resign") == "already-out"
    view = ann.finish()
    assert view["outcome"]["reason"] != "resigned"
    assert view["tally"]["durak"][1] == 1


@pytest.mark.parametrize("gap", [-0.005, 0, 0.005])
def test_a_move_racing_the_clock_is_applied_once(server, gap):
    mover = on_the_clock(server)
    card = mover.view["hand"][-1]
    time.sleep(max(0, mover.view["clock"]["left_ms"] / 1000 + gap))
    mover.send("move", ply=0, move=card)
    errors = mover.errors()
    views = [seen for seen in mover.seen if seen["type"] == "view"]
    assert all(view["ply"] == view["moves"] for view in views)
    (lead,) = {view["table"][0]["attack"] for view in views if view["ply"] == 1}
    assert errors == ["stale-ply"] or (errors, lead) == ([], card)


def test_when_the_clock_runs_out_one_move_is_made_for_the_player(server):
    mover = on_the_clock(server)
    view = mover.until(lambda view: view["ply"] == 1)
    assert view["steps"][0]["seat"] == view["seat"]
    assert view["clock"]["seconds"] == 1 and 0 <= view["clock"]["left_ms"] <= 1000
    assert not any(seat["stand_in"] for seat in view["seats"])


def test_a_table_is_shared_by_link_and_qr_code(server):
    table = server.create()
    link = f"{server.url}/t/{table}"
    assert server.get(f"/api/tables/{table}/share") == {"url": link, "local_only": True}
    picture = server.http.get(f"/api/tables/{table}/qr.svg")
    expected = io.BytesIO()
    segno.make_qr(link, error="m").save(expected, kind="svg", scale=8, light="#fff", omitsize=True)
    assert (picture.headers["content-type"], picture.content) == (
        "image/svg+xml",
        expected.getvalue(),
    )
