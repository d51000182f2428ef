"""A series of games at one table: its customs, and what the host changes between them."""

import pytest

from durak import Customs, fairness, records
from tests.support.clients import against, seated
from tests.support.games import play, position
from tests.support.secrecy import final_record
from tests.support.tables import restart, sit_at

KEY = {"Durak-Player": "k" * 32}


def do(socket, kind, /, **fields):
    socket.send(kind, **fields)
    return socket.sync()


def deal_again(*sockets):
    for socket in sockets:
        do(socket, "rematch")
    return sockets[0].sync()


def lost_by(server, durak, *kinds, **fields):
    """A table of four, at which this seat has just lost. Its socket, if any, is in the list."""
    hands = ["", "", "", ""]
    hands[durak], hands[durak - 1] = "6C 7C", "AS"
    game = position(*hands, attacker=(durak - 1) % 4)
    sockets = sit_at(server, play(game, "AS"), *kinds, **fields)
    if (kinds or ["human"] * 4)[durak] == "human":
        sockets[durak].move("take")
    assert sockets[0].sync()["outcome"]["losers"] == [durak]
    return sockets


def column(seats, name):
    return [seat[name] for seat in seats]


@pytest.mark.parametrize(
    ("lead", "leader", "defender"), [("at-durak", 3, 0), ("after-durak", 1, 2)]
)
def test_the_custom_names_the_leader_who_shows_no_card(server, lead, leader, defender):
    sockets = lost_by(server, 0, customs={"lead": lead})
    assert sockets[0].view["next_leader"] == leader
    view = deal_again(*sockets)
    assert view["opening"] == {"attacker": leader, "lead_card": None, "named": True}
    assert (view["bout"]["defender"], view["bout"]["limit"]) == (defender, 5)
    assert view["next_leader"] is None


def test_the_lead_goes_by_the_durak_himself_and_not_by_his_chair(server):
    ann, _, cy, di = lost_by(server, 2, customs={"lead": "at-durak"})
    assert do(ann, "remove_seat", chairs=4, seat=1)["next_leader"] == 0
    assert (cy.sync()["seat"], cy.view["played_as"]) == (1, 2)
    assert do(ann, "set_seat", seat=1, kind="easy")["next_leader"] is None
    assert deal_again(ann, di)["opening"]["lead_card"] is not None


@pytest.mark.parametrize(
    ("hands", "teams", "moves", "resigns", "leader"),
    [
        (["7S", "8S"], False, "7S/8S", None, None),
        (["7S", "8S"], False, "", 0, 1),
        (["7S", "8S 6C", "", "6D 7D"], True, "7S/8S", None, 0),
        (["7S", "8S", "6D"], False, "7S/8S", None, 0),
    ],
    ids=["draw", "resigned", "team", "third"],
)
def test_who_counts_as_the_durak(server, hands, teams, moves, resigns, leader):
    game = play(position(*hands, teams=teams), "7S")
    sockets = sit_at(server, game, customs={"lead": "after-durak"})
    if moves:
        sockets[1].move(moves)
    else:
        do(sockets[resigns], "resign")
    assert (sockets[0].sync()["phase"], sockets[0].view["next_leader"]) == ("over", leader)


def test_one_who_left_his_cards_to_a_bot_is_the_durak_of_a_draw(server):
    game = position("7S", "8S 8D", "7D")
    ann, bob, cy = sit_at(server, game, customs={"lead": "after-durak"})
    do(cy, "resign")
    ann.move("7S")
    for move in ("7S/8S", "7D/8D"):
        bob.sync()
        bob.move(move)
    assert (ann.sync()["outcome"]["losers"], ann.view["next_leader"]) == ([2], 0)


def test_a_redeal_can_be_checked_and_a_stored_game_keeps_its_leader_and_customs(server):
    customs = {"lead": "at-durak", "redeal": True, "epaulettes": "hung"}
    ann = against(server, *["easy"] * 5, rules={"players": 6}, customs=customs)
    while not do(ann, "resign")["fairness"]["redeals"] or ann.view["game"] == 1:
        assert deal_again(ann)["fairness"]["redeals"] is None
    record = final_record(server, ann.view)
    proof = fairness.Proof.from_tags(record.tags)
    proof.check(record.game, redeal=True)
    assert (record.customs, record.tags["Shuffle"]) == (Customs(**customs), "durak-deal-2")
    assert ann.view["fairness"]["deck"][:6] == list(map(str, record.game.deal.hands[0]))
    start = {"from": {"game": ann.view["game_id"], "moves": 0}}
    again = against(server, *["easy"] * 5, **start).view
    assert (again["opening"], again["opening"]["named"]) == (ann.view["opening"], True)
    assert again["customs"] == again["dealt_customs"] == customs


@pytest.mark.parametrize(
    ("custom", "later", "seats"), [("held", "hung", [1]), ("hung", "held", [])]
)
def test_epaulettes_go_by_the_custom_that_the_game_was_dealt_under(server, custom, later, seats):
    ann, bob = sit_at(server, play(position("7S", "6C 8C"), "7S"), customs={"epaulettes": custom})
    assert ann.view["final_hands"] is None
    bob.move("take")
    view = do(ann, "set_table", customs={"epaulettes": later})
    path = f"/api/games/{view['game_id']}"
    last = server.get(f"{path}/frames")["frames"][-1]
    assert view["outcome"]["epaulettes"] == seats
    assert view["outcome"] == server.get(path)["outcome"] == last["outcome"]
    assert view["final_hands"] == last["final_hands"] == [[], ["6C", "7S", "8C"]]
    assert view["dealt_customs"] == last["dealt_customs"] != view["customs"]


def test_a_change_of_rules_asks_the_others_again_and_leaves_the_finished_game(make_server):
    server = make_server()
    ann, bob = seated(server, server.create(clock=20), 2)
    assert ann.refused("set_table", clock=0) == "not-over"
    do(bob, "resign")
    do(bob, "rematch")
    over = ann.sync()
    assert bob.refused("set_table", clock=0) == "not-host"
    assert do(ann, "set_table", rules={"deck": 36}, clock=20) == over
    do(ann, "set_table", rules={"deck": 24, "pace": "free"}, customs={"redeal": True}, clock=0)
    server, (ann, bob) = restart(server, make_server, ann, bob)
    view = do(ann, "rematch")
    changed = {name for name in view if view[name] != over[name]}
    assert changed == {"next_rules", "customs", "clock", "seats"}
    assert column(view["seats"], "ready") == [True, False]
    view = do(bob, "rematch")
    assert (view["rules"], view["stock"]) == (view["next_rules"], 12)
    assert view["tally"]["durak"] == [0, 1]


def test_chairs_come_and_go_and_the_score_stays(make_server):
    server = make_server()
    ann, bob, cy, di = lost_by(server, 3)
    over = ann.view
    do(di, "rematch")
    do(ann, "add_seat", chairs=4, kind="human")
    assert ann.refused("add_seat", chairs=4, kind="human") == "stale-seats"
    do(ann, "remove_seat", chairs=5, seat=1)
    assert (bob.next("error")["cause"], bob.close_code()) == ("removed", 4001)
    cy.send("leave")
    cy.close_code()
    view = do(ann, "start", chairs=4)
    assert (di.sync()["seat"], di.view["played_as"], view["tally"]["durak"]) == (1, 3, [0, 1])
    server, (ann, di) = restart(server, make_server, ann, di)
    for name in ("rules", "players", "hand_sizes", "outcome", "final_hands"):
        assert ann.view[name] == over[name]
    view = do(ann, "rematch")
    assert column(view["players"], "name") == ["Player 0", "Player 3"]
    assert (view["table_id"], view["tally"]["durak"]) == (over["table_id"], [0, 1])


def test_the_host_starts_with_those_who_came(server):
    table = server.create(preset="teams")
    ann = server.join(table, server.sit(table, seat=2))
    assert ann.refused("start", chairs=4) == "bad-seats"
    bob = server.join(table, server.sit(table, seat=3))
    view = do(ann, "start", chairs=4)
    assert (view["phase"], view["seat"], view["host"], bob.sync()["seat"]) == ("playing", 0, 0, 1)
    assert (view["rules"]["players"], view["rules"]["teams"]) == (2, False)


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("set_table", {"rules": {"players": 3}}, "bad-rules"),
        ("set_table", {"rules": {"pace": "free", "throwers": "none"}}, "bad-rules"),
        ("set_table", {"customs": {"redeal": 1}}, "bad-rules"),
        ("set_table", {"customs": {"rules": []}}, "bad-rules"),
        ("set_table", {"custom": {}}, "bad-message"),
        ("set_table", {"clock": 3601}, "bad-message"),
        ("add_seat", {"chairs": 4, "kind": "easy"}, "bad-rules"),
        ("add_seat", {"chairs": 4, "kind": "cat"}, "bad-seats"),
        ("remove_seat", {"chairs": 4, "seat": 0}, "bad-seats"),
        ("remove_seat", {"chairs": 4, "seat": -1}, "bad-seats"),
        ("start", {"chairs": 5}, "stale-seats"),
    ],
)
def test_a_change_that_cannot_be_made_changes_nothing(server, kind, fields, code):
    table = server.create(rules={"players": 4, "deck": 24})
    ann = server.join(table, server.sit(table))
    before = ann.view
    assert ann.refused(kind, **fields) == code
    assert server.join(table, ann.token).view == before


def test_a_bot_keeps_its_character_and_score(server):
    ann, *_ = lost_by(server, 2, "human", "normal", "normal", "normal")
    assert column(ann.view["seats"], "character") == [None, 0, 1, 2]
    do(ann, "remove_seat", chairs=4, seat=1)
    do(ann, "add_seat", chairs=3, kind="easy")
    do(ann, "add_seat", chairs=4, kind="easy")
    view = do(ann, "remove_seat", chairs=5, seat=1)
    assert column(view["tally"]["former"], "character") == [1]
    do(ann, "add_seat", chairs=4, kind="normal")
    view = do(ann, "add_seat", chairs=5, kind="normal")
    characters = [None, 2, 0, 3, 0, 1]
    assert column(view["seats"], "character") == characters
    assert (view["tally"]["durak"], view["with_friends"]) == ([0, 0, 0, 0, 0, 1], False)
    assert ann.refused("add_seat", chairs=6, kind="easy") == "bad-seats"
    deal_again(ann)
    path = f"/api/games/{do(ann, 'resign')['game_id']}"
    assert column(server.get(f"{path}/frames")["frames"][0]["seats"], "character") == characters


def test_an_export_keeps_characters_and_customs(server, make_server):
    table = server.create("human", *["easy"] * 3, preset="table", customs={"redeal": True})
    ann = server.join(table, server.sit(table, player=KEY["Durak-Player"]))
    do(ann, "resign")
    do(ann, "remove_seat", chairs=4, seat=1)
    deal_again(ann)
    do(ann, "resign")
    game, elsewhere = server.get("/api/history/export", headers=KEY)["games"][0], make_server()
    path = f"/api/games/{elsewhere.post('/api/history/restore', game, headers=KEY)['game_id']}"
    assert column(elsewhere.get(path)["seats"], "character") == [None, 1, 2]
    assert records.loads(elsewhere.http.get(f"{path}/record").text).customs.redeal
    for wrong in ([None, 1], [None, 1, 6]):
        sent = elsewhere.http.post(
            "/api/history/restore", json=game | {"characters": wrong}, headers=KEY
        )
        assert sent.json()["code"] == "bad-seats"
