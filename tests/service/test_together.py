"""Several people at one table."""

import io

import pytest
import segno

from tests.support.clients import duel, play_out, seated, to_move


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
    answers = server.at_once(*(server.http.build_request("POST", path) for _ in range(8)))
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
    assert view["tally"] == {"games": 3, "draws": 0, "durak": [2, 1], "former": []}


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


def test_a_line_of_chat_that_names_its_request_is_said_once(server):
    ann, bob = duel(server)
    for request in ("a", "a", "b"):
        ann.send("chat", text="Hi", request=request)
    assert ann.errors() == bob.errors() == []
    assert [line["request"] for line in bob.seen if line["type"] == "chat"] == ["a", "b"]
    assert ann.refused("chat", text="Hi", request="x" * 65) == "bad-message"


def test_only_a_seat_sees_which_of_its_devices_entropy_counts(server):
    ann, bob = duel(server)
    table = ann.view["table_id"]
    phone, watcher = server.join(table, ann.token), server.join(table)
    ann.send("resign")
    for device, entropy in [(ann, "a1a1a1a1"), (phone, "b2b2b2b2")]:
        device.send("rematch", entropy=entropy)
        assert device.sync()["next_entropy"] == ann.sync()["next_entropy"] == entropy
    assert (bob.sync()["next_entropy"], watcher.sync()["next_entropy"]) == ("", None)
    assert "b2b2b2b2" not in str(bob.seen + watcher.seen)
    bob.send("rematch")
    assert bob.sync()["fairness"]["entropy"] == ["b2b2b2b2", ""]


def test_others_see_who_is_away_and_wait_for_them(server):
    mover, other = to_move(*duel(server))
    seat = mover.view["seat"]
    mover.close()
    view = other.until(lambda view: view["seats"][seat]["away"])
    assert not view["seats"][seat]["stand_in"]
    assert server.join(view["table_id"], mover.token).view["legal"] == mover.view["legal"]
    assert other.until(lambda view: not view["seats"][seat]["away"])["ply"] == 0


def test_a_bot_stands_in_after_the_grace_period_until_the_player_returns(server):
    ann, bob = duel(server)
    bob.close()
    server.advance(29.5)
    assert not ann.sync()["seats"][1]["stand_in"]
    server.advance(0.5)
    assert ann.sync()["seats"][1]["stand_in"]
    assert ann.view["host"] == 0
    while ann.my_turn()["moves"] < 6:
        ann.move()
    bob = server.join(ann.view["table_id"], bob.token)
    assert not bob.view["seats"][1]["stand_in"]
    assert play_out(ann, bob)["outcome"]


def test_the_game_waits_while_everyone_is_away(server):
    table = server.create(clock=1)
    token, _ = server.sit(table), server.sit(table)
    watcher = server.join(table)
    server.advance(100)
    assert (watcher.sync()["ply"], watcher.view["clock"]["left_ms"]) == (0, None)
    view = server.join(table, token).view
    assert view["clock"]["left_ms"] is not None
    assert not view["seats"][1]["stand_in"]


def test_another_can_fill_the_seat_of_an_absent_host(server):
    ann, bob = duel(server)
    ann.send("resign")
    bob.until(lambda view: view["outcome"])
    bob.send("rematch")
    ann.close()
    server.advance(30)
    assert (bob.sync()["game"], bob.view["host"]) == (1, 1)
    bob.send("set_seat", seat=0, kind="easy")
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
    assert bob.view["can_resign"] and not bob.view["resign_ends_game"]
    bob.send("resign")
    view = bob.until(lambda view: view["seats"][1]["resigned"])
    assert not view["can_resign"] and ann.sync()["resign_ends_game"]
    assert view["outcome"] is None
    assert bob.refused("resign") == "already-out"
    view = ann.finish()
    assert view["outcome"]["reason"] != "resigned"
    assert view["tally"]["durak"][1] == 1


@pytest.mark.parametrize(("seconds", "errors"), [(0.999, []), (1, ["stale-ply"])])
def test_a_move_at_the_end_of_the_clock_is_applied_once(server, seconds, errors):
    mover, _ = to_move(*duel(server, clock=1))
    trump = mover.view["opening"]["lead_card"]  # Not what the stand-in would lead.
    server.advance(seconds)
    mover.send("move", ply=0, move=trump)
    assert mover.errors() == errors
    server.advance(0.5)
    view = mover.sync()
    assert (view["ply"], view["moves"]) == (1, 1)
    assert (view["table"][0]["attack"] == trump) == (not errors)


def test_a_move_that_is_being_saved_as_the_clock_runs_out_is_the_one_made(server, monkeypatch):
    async def slow_save(*arguments):
        await server.clock.sleep(0.2)
        await save(*arguments)

    mover, _ = to_move(*duel(server, clock=1))
    card, save = mover.view["hand"][-1], server.store.save_table
    monkeypatch.setattr(server.store, "save_table", slow_save)
    server.advance(0.9)
    mover.send("move", ply=0, move=card)
    server.advance(0.9)
    assert mover.errors() == []
    assert (mover.view["ply"], mover.view["table"]) == (1, [{"attack": card, "cover": None}])


def test_when_the_clock_runs_out_one_move_is_made_for_the_player(server):
    mover, _ = to_move(*duel(server, clock=1))
    server.advance(1)
    view = mover.sync()
    assert (view["ply"], view["steps"][0]["seat"]) == (1, view["seat"])
    assert view["clock"] == {"seconds": 1, "left_ms": 1000}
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
