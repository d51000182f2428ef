"""The game goes on whatever happens to a bot."""

import asyncio

import pytest

from durak import Move, bots, records
from durak.service.rooms.opponents import Opponents
from tests.support.clients import against
from tests.support.games import FIRST_VIEW, play, position
from tests.support.tables import sit_at, steps


async def hangs(*_):
    await asyncio.Event().wait()


async def raises(*_):
    raise OSError("it died")


async def cheats(*_):
    return Move("take")


@pytest.mark.parametrize(
    ("answer", "logged"), [(hangs, "ran out of time"), (raises, "it died"), (cheats, "illegal")]
)
def test_a_bot_that_fails_is_replaced_by_a_fallback_and_logged(server, answer, logged, caplog):
    server.thinkers.state, server.thinkers.run = "ready", answer
    moving = server.start(Opponents(server.context).move("here", "master", FIRST_VIEW, paced=False))
    server.advance(0.25)
    assert moving.result() == bots.create("normal").choose(FIRST_VIEW)
    assert logged in caplog.text


@pytest.mark.parametrize("state", ["warming", "failed", "ready"])
@pytest.mark.parametrize(("level", "move"), [("hard", "AH"), ("expert", "done")])
def test_hard_keeps_its_habit_when_the_engine_gives_no_move(server, state, level, move):
    game = position("7S AH 8C 9D JC QD", "AS 6D 7D 8D 10C KD", stock="6C 6H")
    view = play(game, "7S 7S/AS").view(0)
    server.thinkers.state, server.thinkers.run = state, raises
    moving = server.start(Opponents(server.context).move("here", level, view, paced=False))
    server.advance(0.25)
    assert str(moving.result()) == move


@pytest.mark.parametrize(("tables", "think_ms"), [(1, 255), (5, 51), (200, 0)])
def test_under_load_bots_think_less_rather_than_queue(make_server, tables, think_ms):
    async def answer(_, *arguments):
        budgets.append(arguments[-1])
        return FIRST_VIEW.legal_moves()[0]

    server, budgets = make_server(think_ms=300), []
    server.thinkers.state, server.thinkers.run = "ready", answer
    opponents = Opponents(server.context)
    for _ in range(tables):
        server.loop.create_task(opponents.move("here", "master", FIRST_VIEW, paced=False))
    server.advance(0.3)
    assert budgets == pytest.approx([think_ms] * tables)


@pytest.mark.parametrize(("held", "moves"), [("AC QD", "2>done 3>done"), ("7C AC QD", "2>7C")])
def test_bots_that_are_asked_in_a_row_take_one_budget_together(make_server, held, moves):
    game = play(position("7S KC", "8S 6D 6C", held, "AS JD"), "7S 7S/8S done")
    server = make_server(think_ms=300)
    (bob,) = sit_at(server, game, "master", "human", "master", "master")
    server.advance(0.299)
    assert bob.sync()["ply"] == 0
    server.advance(0.001)
    assert steps(bob) == f"0>7S 1>7S/8S 0>done {moves}"
    assert {view["ply"] for view in bob.seen if "ply" in view} == {*range(bob.view["ply"] + 1)}


def test_one_who_is_out_can_skip_the_bots_pauses(make_server):
    game = position("", "6C 7C 8C 9C", "6D 7D 8D 9D", "6S 7S 8S 9S", attacker=1)
    start = {"from": {"record": records.dumps(game)}}
    ann = against(make_server(think_ms=10_000), "master", "master", "master", **start)
    assert ann.sync()["moves"] == 0
    ann.send("skip")
    assert ann.until(lambda view: view["outcome"])["moves"] > 10
