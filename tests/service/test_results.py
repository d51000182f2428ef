"""A result belongs to those who played."""

import pytest

from durak import records
from tests.support.clients import play_out, seated, to_move

pytestmark = pytest.mark.both_stores

KEYS = {name: name[0] * 32 for name in ("Ann", "Bob", "Cy")}


def sit(server, table, name, **fields):
    return server.join(table, server.sit(table, name, player=KEYS[name], **fields))


def history(server, name):
    return server.get("/api/history", headers={"Durak-Player": KEYS[name]})["games"]


def names(seats):
    return [seat["name"] for seat in seats]


@pytest.fixture
def bob_lost(server):
    table = server.create()
    ann, bob = sit(server, table, "Ann"), sit(server, table, "Bob")
    bob.send("resign")
    server.advance(0)
    return table, ann, bob


def test_a_newcomer_in_the_losers_seat_did_not_lose(server, bob_lost):
    table, ann, _ = bob_lost
    before = ann.sync()
    ann.send("set_seat", seat=1, kind="human")
    cy = sit(server, table, "Cy")
    assert (cy.view["seat"], cy.view["played_as"], cy.view["hand"]) == (1, None, [])
    for view in (ann.sync(), cy.view):
        assert (names(view["players"]), names(view["seats"])) == (["Ann", "Bob"], ["Ann", "Cy"])
        assert view["outcome"] == before["outcome"]
        assert view["tally"]["durak"] == [0, 0]
        assert view["tally"]["former"] == [
            {"name": "Bob", "kind": "human", "character": None, "durak": 1}
        ]
    ann.send("rematch")
    view = cy.until(lambda view: view["game"] == 2)
    assert (names(view["players"]), view["played_as"]) == (["Ann", "Cy"], 1)
    assert names(view["tally"]["former"]) == ["Bob"]


def test_one_who_sits_down_again_has_his_result_and_count_in_any_seat(server):
    table = server.create(rules={"players": 3})
    ann, bob = sit(server, table, "Ann"), sit(server, table, "Bob")
    ann.send("set_seat", seat=2, kind="easy")
    bob.send("resign")
    ann.until(lambda view: view["seats"][1]["resigned"])
    ann.finish()
    for seat in (1, 2):
        ann.send("set_seat", seat=seat, kind="human")
    view = sit(server, table, "Bob", seat=2).view
    assert (view["played_as"], view["tally"]["durak"][2], view["seats"][2]["name"]) == (1, 1, "Bob")
    assert [seat["resigned"] for seat in view["seats"]] == [False, False, True]
    assert "Bob" not in names(view["tally"]["former"])


def test_each_seat_tells_who_played_though_nobody_has_a_name(server):
    table = server.create()
    host = server.join(table, server.sit(table, ""))

    def played_as():
        return [seat["played_as"] for seat in host.sync()["seats"]]

    assert played_as() == [None, None]
    server.join(table, server.sit(table, "", player=KEYS["Bob"])).send("resign")
    server.advance(0)
    assert played_as() == [0, 1]
    host.send("set_seat", seat=1, kind="human")
    host.send("add_seat", chairs=2, kind="human")
    for key in (KEYS["Cy"], KEYS["Bob"]):
        server.join(table, server.sit(table, "", player=key))
    assert (played_as(), names(host.view["seats"])) == ([0, None, 1], ["", "", ""])
    host.send("rematch")
    assert (played_as(), host.view["game"]) == ([0, 1, 2], 2)


@pytest.mark.parametrize("how", ["says so", "closes the tab", "was ready and says so"])
def test_one_who_has_left_is_dealt_no_more_games(server, bob_lost, how):
    table, ann, bob = bob_lost
    if how.startswith("was ready"):
        bob.send("rematch")
    if how.endswith("says so"):
        bob.send("leave")
        assert bob.close_code() == 4002
    else:
        bob.close()
        server.advance(30)
    for _ in range(5):
        ann.send("rematch")
    view = ann.sync()
    seat = view["seats"][1]
    assert (view["game"], seat["left"], seat["open"], seat["ready"]) == (1, True, True, False)
    ann.close()  # To send the link, which takes so long that the table leaves memory.
    server.advance(600)
    assert sit(server, table, "Cy").sync()["game"] == 1
    view = server.join(table, ann.token).sync()
    assert (view["game"], view["seats"][1]["stand_in"]) == (2, False)
    assert len(history(server, "Bob")) == 1


def test_one_who_is_only_away_keeps_his_seat_until_others_want_to_play(server, bob_lost):
    table, ann, bob = bob_lost
    bob.close()
    server.advance(100)
    assert server.http.post(f"/api/tables/{table}/seats").json()["code"] == "table-full"
    bob = server.join(table, bob.token)
    ann.send("rematch")
    bob.close()
    server.advance(29)
    assert not ann.sync()["seats"][1]["open"]
    server.advance(1)
    assert ann.sync()["seats"][1]["open"]
    server.join(table, bob.token).close()
    assert not ann.sync()["seats"][1]["open"]


@pytest.mark.parametrize("seconds", [5, 35])
def test_one_who_asked_for_a_rematch_and_went_is_not_dealt_it(server, bob_lost, seconds):
    _, ann, bob = bob_lost
    bob.send("rematch")
    bob.close()
    server.advance(seconds)
    ann.send("rematch")
    server.advance(30)
    view = ann.sync()
    assert (view["game"], view["seats"][1]["ready"], view["seats"][1]["open"]) == (1, False, True)


def test_one_who_asked_for_a_rematch_and_reloads_is_dealt_it_once_he_is_back(server, bob_lost):
    table, ann, bob = bob_lost
    bob.send("rematch")
    bob.close()
    ann.send("rematch")
    assert ann.sync()["game"] == 1
    assert server.join(table, bob.token).sync()["game"] == 2


def test_one_who_resigned_gets_his_result_when_the_rest_leave(make_server):
    server = make_server(think_ms=300)
    table = server.create("human", "human", "easy", rules={"players": 3})
    ann, bob = sit(server, table, "Ann"), sit(server, table, "Bob")
    ann.send("resign")
    ann.close()
    bob.send("leave")
    server.advance(600)
    assert [game["result"] for game in history(server, "Ann")] == ["loss"]


def test_one_who_has_left_has_his_seat_back_until_it_is_taken(server, bob_lost):
    table, ann, bob = bob_lost
    bob.send("leave")
    ann.send("rematch")
    bob = server.join(table, bob.token)
    assert not bob.view["seats"][1]["open"]
    assert server.http.post(f"/api/tables/{table}/seats").json()["code"] == "table-full"
    bob.send("rematch")
    assert ann.until(lambda view: view["game"] == 2)["tally"]["durak"] == [0, 1]


def test_one_who_has_lost_his_seat_is_told_how_on_any_device(server):
    table = server.create(rules={"players": 3})
    ann, bob = sit(server, table, "Ann"), sit(server, table, "Bob")

    def told(token):
        """With his token, and by his key alone. Both outlast the table's time in memory."""
        server.advance(600)
        sockets = [server.socket(table), server.socket(table)]
        sockets[0].send("hello", token=token)
        sockets[1].send("hello", player=KEYS["Bob"], seated=True)
        (refusal,) = {(one["code"], one["cause"]) for one in (s.next("error") for s in sockets)}
        return refusal

    bob.send("leave")
    ann.close()
    assert told(bob.token) == ("bad-token", "left")
    ann, bob = server.join(table, ann.token), sit(server, table, "Bob")
    ann.send("set_seat", seat=1, kind="human")
    assert bob.next("error")["cause"] == "removed"
    assert told(bob.token) == ("bad-token", "removed")
    bob = sit(server, table, "Bob")
    ann.send("set_seat", seat=2, kind="easy")
    bob.close()
    server.advance(30)
    for kind in ("resign", "rematch"):
        ann.send(kind)
    sit(server, table, "Cy")
    assert told(bob.token) == ("bad-token", "taken")


def test_a_friends_seat_that_went_to_a_bot_can_be_opened_again(server, bob_lost):
    table, ann, _ = bob_lost
    ann.send("set_seat", seat=1, kind="easy")
    assert ann.sync()["with_friends"]
    ann.send("set_seat", seat=1, kind="human")
    view = sit(server, table, "Bob").view
    assert (view["played_as"], view["tally"]["durak"]) == (1, [0, 1])


def test_one_who_resigns_has_lost_everywhere_though_the_bot_gets_his_cards_out(server):
    for _ in range(20):
        table = server.create("human", "human", "random", rules={"players": 3})
        ann, bob = sit(server, table, "Ann"), sit(server, table, "Bob")
        bob.send("resign")
        resigned_at = bob.until(lambda view: view["seats"][1]["resigned"])["moves"]
        bob.seen.clear()
        ann.sync()
        game_id = ann.finish()["game_id"]
        text = server.http.get(f"/api/games/{game_id}/record").text
        if records.loads(text).game.outcome.losers == (2,):
            break
    view = bob.until(lambda view: view["outcome"])
    assert any(seen["turn"] == 1 for seen in bob.seen)
    assert not any(seen["legal"] or seen["why_not"] for seen in bob.seen)
    assert (view["outcome"]["losers"], view["tally"]["durak"]) == ([1, 2], [0, 1, 1])
    assert records.loads(text).resignations == {1: resigned_at}
    for seats in (view["seats"], view["players"]):
        assert [seat["resigned_after"] for seat in seats] == [None, resigned_at, None]
    frames = server.get(f"/api/games/{game_id}/frames")["frames"]
    assert [frame["seats"][1]["resigned"] for frame in frames].index(True) == resigned_at
    imported = server.post("/api/games?seat=1", content=text, headers={"Durak-Player": KEYS["Cy"]})
    for entry in (history(server, "Bob")[0], imported):
        assert (entry["result"], entry["outcome"]) == ("loss", view["outcome"])
    assert frames[-1]["outcome"] == view["outcome"]
    assert history(server, "Ann")[0]["result"] == "win"


def test_a_game_that_nobody_left_to_a_bot_keeps_the_first_record_format(server, bob_lost):
    assert server.http.get(f"/api/tables/{bob_lost[0]}/record").text.startswith('[Format "1"]')


def test_resigning_ends_the_game_if_nobody_is_there_to_play_on(make_server):
    server = make_server(think_ms=10_000)
    ann, bob = seated(server, server.create("human", "human", "easy", rules={"players": 3}), 2)
    bob.send("leave")
    assert ann.until(lambda view: view["resign_ends_game"])
    ann.send("resign")
    assert ann.until(lambda view: view["outcome"])["outcome"]["losers"] == [0]


def test_the_view_tells_who_is_waited_for_and_what_was_played_for_them(server):
    mover, other = to_move(*seated(server, server.create(clock=40), 2))
    seat, table = mover.view["seat"], mover.view["table_id"]
    server.advance(40)
    assert [other.sync()["seats"][one]["timeouts"] for one in (seat, 1 - seat)] == [1, 0]
    mover.close()
    server.advance(10)
    assert server.get(f"/api/tables/{table}")["seats"][seat]["wait_ms"] == 20_000
    server.advance(20)
    assert other.sync()["seats"][seat]["wait_ms"] is None
    while other.my_turn()["moves"] < 8:
        other.move()
    made = {view["moves"] for view in other.seen if view.get("turn") == seat and view["moves"]}
    mover = server.join(table, mover.token)
    assert mover.view["seats"][seat]["stand_in_moves"] == len(made) > 0
    assert play_out(mover, other)["seats"][seat]["stand_in_moves"] == 0


@pytest.mark.parametrize(
    ("first", "second", "shown"),
    [
        ("Anna", "Anna", "Anna 2"),
        ("Anna", " aNNA\u200b", "aNNA\u200b 2"),
        ("Anna", "\u0410nna", "\u0410nna 2"),
        ("Anna", "\u0391nna", "\u0391nna 2"),
        ("Аня", "аня", "аня 2"),
        ("x" * 40, "x" * 40, "x" * 37 + " 2"),
        ("Anna", "Anya", "Anya"),
        ("", "", ""),
        ("Anna", "\u200b\u3164\u2800\ufe0f\u00a0", ""),
        ("Anna", "👨‍👩‍👧", "👨‍👩‍👧"),
    ],
)
def test_names_can_be_seen_and_told_apart(server, first, second, shown):
    table = server.create()
    for name in (first, second):
        server.sit(table, name)
    assert names(server.get(f"/api/tables/{table}")["seats"]) == [first, shown]


def test_a_refusal_names_the_message_that_it_is_about(server):
    ann, _ = seated(server, server.create(), 2)
    ann.send("chat", text="\u200b")
    assert ann.next("error")["about"] == "chat"
