"""Many clients at one table at the free pace, late, repeating themselves and reconnecting."""

import json
from collections import Counter
from random import Random

import pytest

from examples.client import choose
from tests.support.clients import seated
from tests.support.secrecy import cards_in, final_record, may_know
from tests.support.tables import restart

CAUSES = {"at-limit", "bout-over", "lapsed", "changed", "repeat"}


def race(server, make_server, sockets, rng):
    """Play to the end. Gives the service, all that was read, and each move sent with its view."""
    read, sent, restarts = [], [], [60]
    while not sockets[0].sync()["outcome"]:
        for socket in rng.sample(sockets, 3):
            if rng.random() < 0.6:
                socket.errors()
            if socket.view["legal"]:
                move = rng.choice([choose(socket.view), *socket.view["legal"][:2]])
                sent.append((socket.view, move))
                socket.send("move", ply=socket.view["ply"], move=move)
            if own := [one for one in sent[-12:] if one[0]["seat"] == socket.view["seat"]]:
                view, move = rng.choice(own)
                socket.send("move", ply=view["ply"], move=move)
        server.advance(rng.choice([0, 0, 0.4, 2, 5]))
        for socket in sockets:
            read += socket.seen
            socket.seen.clear()
        if rng.random() < 0.1:
            (old := sockets.pop()).close()
            sockets.insert(1, server.join(old.view["table_id"], old.token))
        if restarts and sockets[0].view["ply"] > restarts[0]:
            restarts.pop()
            server, sockets = restart(server, make_server, *sockets, think_ms=100)
        sockets[0].errors()
    return server, sockets[0].view, read, sent


def may_have_made(view, move, history, ply):
    """Whether this message can be the move at `ply`: of its bout, and no pass that has lapsed."""
    between = history[view["moves"] : ply]
    if view["moves"] > ply or any(step.end for step in between):
        return False
    ranks = {card[:-1] for pair in view["table"] for card in pair.values() if card}
    lapses = (
        step.move.kind not in ("attack", "done")
        and not (step.move.kind == "cover" and str(step.move.card)[:-1] in ranks)
        for step in between
    )
    return move != "done" or not any(lapses)


@pytest.mark.parametrize(
    ("kinds", "rules"),
    [
        (["human"] * 5, {"transfer": "show", "deck": 32}),
        (["human", "human", "human", "normal"], {"teams": True, "deck": 24}),
    ],
)
def test_whatever_the_order_each_move_was_asked_for_once(make_server, kinds, rules):
    server, rng = make_server(think_ms=100), Random(1)
    table = server.create(*kinds, rules=rules | {"players": len(kinds), "pace": "free"})
    sockets = seated(server, table, kinds.count("human"))
    sockets += [server.join(table, socket.token) for socket in sockets]
    server, last, read, sent = race(server, make_server, sockets, rng)
    record = final_record(server, last)
    history = record.game.history
    assert (last["ply"], last["outcome"]["losers"]) == (len(history), list(record.losers))

    # Only the countdown moves without a message, and it only passes.
    unused = {(view["seat"], view["ply"], move): view for view, move in sent}
    for ply, step in enumerate(history):
        if kinds[step.seat] != "human":
            continue
        fitting = [
            key
            for key, view in unused.items()
            if (key[0], key[2]) == (step.seat, str(step.move))
            and may_have_made(view, key[2], history, ply)
        ]
        if fitting:
            del unused[fitting[0]]
        else:
            before = record.game.rewound(ply).view(None)
            assert step.move.kind == "done" and (before.bout.taking or not before.uncovered)

    errors = Counter((one["code"], one.get("cause")) for one in read if one["type"] == "error")
    assert errors.keys() <= {("stale-ply", cause) for cause in CAUSES}
    assert len(errors) >= 4
    views = {(one["seat"], one["moves"]): one for one in read if one["type"] == "view"}
    for (seat, moves), view in rng.sample(sorted(views.items()), 60):
        if not view["outcome"]:
            assert cards_in(view) <= may_know(record.game, seat, moves)
            assert record.tags["Secret"] not in json.dumps(view)


@pytest.mark.parametrize("people", [1, 3])
@pytest.mark.parametrize("waits_for_turn", [False, True])
def test_clients_that_know_nothing_of_the_free_pace_finish(server, people, waits_for_turn):
    kinds = ["human"] * people + ["normal"] * (4 - people)
    table = server.create(*kinds, rules={"players": 4, "deck": 24, "pace": "free"})
    sockets = seated(server, table, people)
    for _ in range(400):
        for socket in sockets:
            socket.errors()
        if sockets[0].view["outcome"]:
            break
        for socket, view in [(socket, socket.view) for socket in sockets]:
            if view["turn"] == view["seat"] if waits_for_turn else view["legal"]:
                socket.send("move", ply=view["ply"], move=choose(view))
        server.advance(1.5 if people > 1 else 0)
    assert sockets[0].view["outcome"]
    assert {code for socket in sockets for code in socket.errors()} <= {"stale-ply"}
