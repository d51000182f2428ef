"""The free pace: late moves, the countdown, and the bots and clocks at such a table."""

import pytest

from durak import bots, records
from tests.support.clients import against
from tests.support.games import play, position
from tests.support.tables import restart, sit_at, steps

HANDS = ("7S 7D KC", "8S 9S 8D 7H 6C", "7C 8C QD", "9C 8H JD")
KEY = {"Durak-Player": "k" * 32}


def bout(moves, *hands, **options):
    return play(position(*(hands or HANDS), pace="free", **options), moves)


def send(socket, move, ply=None):
    """Why a move is refused, or `None`."""
    socket.sync()
    socket.seen.clear()
    socket.send("move", ply=socket.view["ply"] if ply is None else ply, move=move)
    if not socket.errors():
        return None
    (error,) = [message for message in socket.seen if message["type"] == "error"]
    return error["cause"] if error["code"] == "stale-ply" else error["code"]


def make(sockets, moves):
    for word in moves.split():
        seat, _, move = word.partition(">")
        assert send(sockets[int(seat)], move) is None


def left_ms(socket, timer="countdown"):
    """As a view that is sent just now has it."""
    view = socket.raw._host.get(f"/api/tables/{socket.view['table_id']}")
    return view[timer] and view[timer]["left_ms"]


@pytest.mark.parametrize(
    ("missed", "late", "cause"),
    [
        ("1>7S/8S 3>8H", "2>7C", None),
        ("0>7D 2>7C", "1>7S/8S", None),
        ("0>7D 3>done 1>7S/7H", "2>done", None),
        ("1>7S/8S", "2>done", "lapsed"),
        ("1>take", "2>done", "lapsed"),
        ("1>transfer:7H", "3>done", "lapsed"),
        ("2>7C", "2>7C", "repeat"),
        ("2>done 1>7S/8S", "2>done", "repeat"),
        ("1>transfer:7H", "2>7C", "changed"),
        ("1>7S/9S", "1>take", "changed"),
        ("1>7S/8S 2>8C 3>8H 2>7C 1>8H/AH 1>8C/9H", "0>7D", None),
        ("1>take 0>done 2>done 3>done", "2>7C", "bout-over"),
    ],
)
def test_a_late_move_counts_if_it_is_legal_in_the_same_bout(make_server, missed, late, cause):
    hands = (HANDS[0], "8S 9S 7H 9H AH", *HANDS[2:])
    server = make_server()
    sockets = sit_at(server, bout("7S", *hands, transfer="play"))
    make(sockets, missed)
    _, sockets = restart(server, make_server, *sockets)
    seat, _, move = late.partition(">")
    assert send(sockets[int(seat)], move, ply=0) == cause
    assert steps(sockets[0]) == f"0>7S {missed}" + ("" if cause else f" {late}")


def test_the_loser_of_the_last_place_keeps_his_card(server):
    ann, _, cy = sit_at(server, bout("7S", "7S 7D", "8S 9S", "7C 6D"))
    assert (cy.view["turn"], cy.view["legal"]) == (1, ["7C", "done"])
    assert cy.view["why_not"] == {"6D": "no-match"}
    assert (send(ann, "7D", ply=0), send(cy, "7C", ply=0)) == (None, "at-limit")
    assert (cy.view["legal"], cy.view["why_not"]["7C"]) == ([], "at-limit")
    assert (send(cy, "7C"), send(cy, "seven", ply=0)) == ("at-limit", "bad-move")
    assert send(cy, "7C", ply=-1) == send(cy, "7C", ply=2) == "changed"


def test_no_move_reaches_into_the_next_game(server):
    sockets = sit_at(server, bout("", "7S", "8S"))
    sockets[0].send("resign")
    assert send(sockets[0], "7S", ply=0) == "bout-over"
    for socket in sockets:
        socket.send("rematch")
    (leader,) = [socket for socket in sockets if socket.sync()["legal"]]
    assert [send(leader, leader.view["legal"][0], ply) for ply in (0, 1)] == ["changed"] * 2


@pytest.mark.parametrize("held", ["7C 8C QD", "AC KS QD"], ids=["matches", "none"])
def test_the_countdown_passes_for_all_who_stay_silent_together(server, held):
    sockets = ann, *_ = sit_at(server, bout("7S", *HANDS[:2], held, HANDS[3]), clock=1000)
    server.advance(100)
    assert left_ms(ann) is None
    make(sockets, "1>7S/8S")
    assert ann.sync()["countdown"] == {"seconds": 4, "left_ms": 4000}
    server.advance(3)
    make(sockets, "3>done")
    server.advance(0.999)
    assert ann.sync()["passed"] == [3]
    ann.seen.clear()
    server.advance(0.001)
    assert steps(ann) == "0>7S 1>7S/8S 3>done 0>done 2>done"
    assert [message["type"] for message in ann.seen] == ["view", "pong"]
    assert (ann.view["countdown"], ann.view["discards"] > 0) == (None, True)
    assert not any(seat["timeouts"] or seat["stand_in_moves"] for seat in ann.view["seats"])


def test_a_persons_card_in_a_pick_up_restarts_the_countdown(make_server):
    server = make_server()
    sockets = sit_at(server, bout("7S take"))
    server.advance(3)
    make(sockets, "2>7C")
    assert left_ms(sockets[0]) == 4000
    for socket in sockets:
        socket.close()
    server.advance(60)
    server, sockets = restart(server, make_server, *sockets)
    assert (left_ms(sockets[0]), sockets[0].view["passed"]) == (4000, [])
    make(sockets, "0>done 2>done 3>done")
    assert (sockets[0].sync()["table"], left_ms(sockets[0])) == ([], None)


def test_a_card_that_is_being_saved_as_the_countdown_ends_keeps_the_bout_open(server, monkeypatch):
    async def slow_save(*arguments):
        await server.clock.sleep(0.2)
        await save(*arguments)

    (ann, *_), save = sit_at(server, bout("7S take")), server.store.save_table
    monkeypatch.setattr(server.store, "save_table", slow_save)
    server.advance(3.9)
    ann.send("move", ply=0, move="7D")
    server.advance(2)
    assert steps(ann) == "0>7S 1>take 0>7D"


def test_the_clock_is_the_leaders_and_then_the_defenders_alone(server):
    sockets = ann, *_ = sit_at(server, bout(""), clock=10)
    server.advance(6)
    make(sockets, "0>7S")
    server.advance(6)
    make(sockets, "2>done 0>7D")
    assert left_ms(ann, "clock") == 4000
    server.advance(4)
    assert [seat["timeouts"] for seat in ann.sync()["seats"]] == [0, 1, 0, 0]
    assert (ann.view["steps"][-1]["seat"], left_ms(ann, "clock")) == (1, 10_000)
    make(sockets, "1>take")
    assert (left_ms(ann, "clock"), left_ms(ann)) == (None, 4000)


@pytest.mark.parametrize(("held", "move"), [("7C QD", "7C"), ("AC QD", "done")])
def test_bots_give_people_a_head_start_but_do_not_wait_behind_them(make_server, held, move):
    server, game = make_server(think_ms=300), bout("7S 7S/8S", *HANDS[:2], held, "AS KD")
    ann, _ = sit_at(server, game, "human", "human", "baseline", "baseline")
    server.advance(1.499)
    assert ann.sync()["ply"] == 0
    server.advance(0.001)
    assert steps(ann) == f"0>7S 1>7S/8S 2>{move}" + " 3>done" * (move == "done")


def test_bots_think_side_by_side_and_go_on_once_people_have_passed(make_server):
    server, game = make_server(think_ms=300), bout("7S 7S/8S", *HANDS[:2], "AC QD", "AS KD")
    ann, _ = sit_at(server, game, "human", "human", "master", "master")
    server.advance(0.2)
    make([ann], "0>done")
    server.advance(0.11)
    assert steps(ann) == "0>7S 1>7S/8S 0>done 2>done 3>done"


def test_a_bot_thinks_again_after_a_card_but_not_after_a_pass(make_server):
    server, kinds = make_server(think_ms=1000), ("human", "baseline", "human")
    for meanwhile, by_then, later in [("done", "1>7S/8S", "1>7S/8S"), ("7C", "2>7C", "1>take")]:
        ann, cy = sit_at(server, bout("7S", "7S KC", "8S 6D", "7C QD"), *kinds)
        server.advance(0.5)
        assert send(cy, meanwhile) is None
        server.advance(0.5)
        assert steps(ann).endswith(by_then)
        server.advance(1.5 if meanwhile == "7C" else 0)
        assert steps(ann).endswith(later)


def test_bots_let_each_card_be_seen(make_server):
    server, times = make_server(think_ms=300), []
    table = server.create("baseline", "baseline", rules={"pace": "free"})
    watcher = server.join(table)
    while len(times) < 2:
        server.advance(0.05)
        if watcher.sync()["moves"] > len(times):
            times.append(server.clock.seconds)
    assert times == pytest.approx([3, 3.55], abs=0.06)


def test_a_custom_bot_is_asked_as_if_it_were_on_turn(server):
    class Own:
        async def choose(self, view):
            turns.append((view.seat, view.turn, view.sample().turn))
            return bots.create("baseline").choose(view)

    turns, server.context.custom_bots["Own"] = [], Own()
    ann, _ = sit_at(server, bout("7S 7S/8S", *HANDS[:3]), "human", "human", "Own")
    server.advance(1.5)
    assert (turns, steps(ann)) == ([(2, 2, 2)], "0>7S 1>7S/8S 2>7C")


@pytest.mark.parametrize("how", ["leave", "resign"])
def test_a_bot_throws_in_for_one_who_has_gone(server, how):
    game = bout("7S take", *HANDS[:3])
    ann, _, cy = sit_at(server, game)
    cy.send(how)
    server.advance(1.5)
    assert steps(ann) == "0>7S 1>take 2>7C 2>done"
    assert ann.view["seats"][2]["stand_in_moves"] == (2 if how == "leave" else 0)
    server.advance(2.5)
    assert steps(ann).startswith("0>7S 1>take 2>7C 2>done 0>done 2>")


def test_alone_with_bots_he_is_waited_for_and_can_take_a_card_back(server):
    game = bout("7S 7S/8S", HANDS[2].replace("7C", "7S"), HANDS[1], "7C 7D KC")
    start = {"from": {"record": records.dumps(game)}}
    table = server.create("baseline", "baseline", "human", **start)
    ann = server.join(table, server.sit(table, player=KEY["Durak-Player"]))
    server.advance(1000)
    before = ann.sync()
    assert (before["ply"], before["turn"], before["countdown"]) == (0, 2, None)
    assert server.get("/api/player/tables", headers=KEY)["tables"][0]["turn"] == 2
    assert send(ann, "7D") is None
    ann.send("undo", ply=ann.sync()["ply"])
    assert ann.sync() == before | {"ply": ann.view["ply"], "helped": True}
    assert send(ann, "7C", ply=0) == send(ann, "7C", ply=ann.view["ply"] - 1) == "changed"
    assert send(ann, "done") is None
    assert steps(ann).startswith("0>7S 1>7S/8S 2>done 0>8C")


def test_alone_with_bots_his_clock_runs_for_each_card_that_he_may_add(server):
    game = bout("7S take", "7S KC", "8S 9S 8D 7H", "7C 7D QD")
    (ann,) = sit_at(server, game, "baseline", "baseline", "human", clock=10)
    server.advance(6)
    assert (left_ms(ann, "clock"), left_ms(ann)) == (4000, None)
    assert send(ann, "7D") is None
    server.advance(9.999)
    assert steps(ann) == "0>7S 1>take 2>7D"
    server.advance(0.001)
    assert steps(ann).startswith("0>7S 1>take 2>7D 2>")
    assert ann.view["seats"][2]["timeouts"] == 1


def test_a_hint_out_of_turn_may_advise_to_add_nothing(make_server):
    server = make_server(think_ms=1000)
    server.thinkers.state = "ready"
    game = bout("7S 0>done", "7S 7H KC", "8S 9D 6C")
    ann = against(server, "master", **{"from": {"record": records.dumps(game)}})
    assert (ann.view["turn"], ann.view["legal"]) == (1, ["7H"])
    hint = server.post(f"/api/tables/{ann.view['table_id']}/hint", {"token": ann.token})
    assert {rating["move"] for rating in hint["ratings"]} == {"7H", "done"}


def test_a_game_out_of_turn_is_replayed_and_reviewed(server):
    server.thinkers.state = "ready"
    sockets = sit_at(server, bout("7S", "7S", "8S 8D 6C", "7D"))
    make(sockets, "2>7D 1>7D/8D 1>7S/8S")
    path = f"/api/games/{sockets[0].sync()['game_id']}"
    frames = server.get(f"{path}/frames?seat=2")["frames"]
    assert (frames[1]["turn"], frames[1]["legal"]) == (1, ["7D", "done"])
    assert frames[-1]["steps"] == sockets[0].view["steps"]
    server.post(f"{path}/review", {"seat": 2})
    assert server.post(f"{path}/review", {"seat": 2})["review"]["points"][0]["move"] == "7D"
