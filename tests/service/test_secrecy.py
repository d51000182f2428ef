"""Nothing that leaves the server during a game holds a hidden card, the secret or a token."""

import json

import pytest

from durak import records
from durak.service.rooms.opponents import Opponents
from tests.support.clients import duel, play_out, seated, to_move
from tests.support.games import play, position
from tests.support.secrecy import cards_in, final_record, may_know


@pytest.mark.parametrize("rules", [{}, {"pace": "several", "transfer": "show", "deck": 24}])
def test_every_view_holds_only_what_its_seat_may_know(server, rules):
    table = server.create("human", "human", "normal", rules={"players": 3} | rules)
    watcher = server.join(table)
    sockets = [*seated(server, table, 2), watcher]
    record = final_record(server, play_out(*sockets))
    for socket in sockets:
        socket.until(lambda view: view["outcome"])
        running = [view for view in socket.seen if view["outcome"] is None]
        # A bot that leads may move before a person's socket is open, but the watcher was there.
        first = 0 if socket is watcher else running[0]["moves"]
        assert {view["moves"] for view in running} == set(range(first, record.game.ply))
        for view in running:
            assert cards_in(view) <= may_know(record.game, view["seat"], view["moves"])
            assert record.tags["Secret"] not in json.dumps(view)
            assert view["game_id"] is None


def test_no_route_or_error_gives_away_a_card_or_the_secret(server, caplog):
    mover, other = to_move(*duel(server))
    table, hidden = mover.view["table_id"], set(mover.view["hand"])
    routes = [f"/api/tables/{table}{end}" for end in ("", "/record", "/share", "/qr.svg")]
    routes += [f"/api/games/{table}{end}" for end in ("", "/record", "/frames?open=true")]
    answers = [server.http.get(route).text for route in [*routes, "/api/health", "/api/info"]]
    again = {"from": {"game": table}, "seats": ["human", "easy"]}
    answers.append(server.http.post("/api/tables", json=again).text)
    assert json.loads(answers[1])["code"] == "not-over"

    # Out of turn, a card that the other holds is refused exactly like one that he doesn't.
    refusals = []
    for card in (*hidden, *other.view["hand"], "take", "7S/9S"):
        other.send("move", ply=0, move=card)
        refusals.append(other.next("error"))
    assert refusals == [refusals[0]] * len(refusals)

    other.send("resign")
    record = final_record(server, other.until(lambda view: view["outcome"]))
    for answer in answers:
        assert cards_in(answer) <= may_know(record.game, None, 0)
        assert record.tags["Secret"] not in answer
    assert record.tags["Secret"] not in caplog.text


def test_tokens_and_keys_are_long_and_are_neither_logged_nor_stored(server, caplog):
    key = "a-player-key-that-nobody-could-guess"
    table = server.create("human", "easy")
    token = server.sit(table, player=key)
    server.join(table, token).finish()
    server.socket(table).refused("hello", token=token + "x")
    assert len(token) >= 43
    stored = b"".join(path.read_bytes() for path in server.data.iterdir())
    assert table.encode() in stored
    for secret in (token, key):
        assert secret.encode() not in stored
    assert table[:5] in caplog.text
    for secret in (token, key, table):
        assert secret not in caplog.text


def test_a_person_with_nothing_to_add_is_still_asked(server):
    record = records.dumps(play(position("7S KC", "9S 6D 6C"), "7S 7S/9S"))
    table = server.create("human", "normal", **{"from": {"record": record}})
    ann = server.join(table, server.sit(table))
    assert (ann.sync()["legal"], ann.view["moves"]) == (["done"], 2)


@pytest.mark.parametrize(("kind", "paced"), [("master", False), ("normal", True)])
@pytest.mark.parametrize("hand", ["7S KC", "7S 7C"], ids=["forced", "free"])
def test_a_bot_takes_as_long_over_a_forced_pass_as_over_a_choice(make_server, kind, paced, hand):
    server = make_server(think_ms=500)
    view = play(position(hand, "9S 6D 6C"), "7S 7S/9S").view(0)
    moving = server.start(Opponents(server.context).move("here", kind, view, paced=paced))
    server.advance(0.499)
    assert not moving.done()
    server.advance(0.001)
    assert moving.result() in view.legal_moves()
