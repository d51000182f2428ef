"""Positions that other programs got wrong, and whole games over mixed options."""

import json
from pathlib import Path

import pytest

from durak import Game, IllegalMove, Rules
from tests.support.games import texts


def lines(name):
    return list(map(json.loads, (Path(__file__).parent / "data" / name).read_text().splitlines()))


@pytest.mark.parametrize("case", lines("cases.jsonl"), ids=lambda case: case["name"])
def test_case(case):
    rules = Rules(**case["rules"])
    game = Game.from_position(rules, case["hands"], case["stock"], case["trump"], case["attacker"])
    for move in case["moves"]:
        if move.startswith("!"):
            before = game.view(game.turn)
            with pytest.raises(IllegalMove):
                game.play(move[1:])
            assert game.view(game.turn) == before
        else:
            game.play(move)
    if "losers" in case["expect"]:
        assert list(game.outcome.losers) == case["expect"]["losers"]
    else:
        hands = [" ".join(texts(game.hand(seat))) for seat in range(rules.players)]
        assert {"turn": game.turn, "hands": hands} == case["expect"]


def test_whole_games_under_house_rules():
    records = lines("house-games.jsonl")
    assert len(records) == 86
    for record in records:
        rules = Rules(**record["rules"])
        game = Game.from_deal(rules, record["hands"], record["stock"], record["attacker"])
        for step in record["steps"]:
            turn, counts, seat, move = step.split()
            legal = [len(game.view(one).legal_moves()) for one in range(rules.players)]
            assert (game.turn, legal) == (int(turn), list(map(int, counts.split(","))))
            game.play(move, seat=int(seat))
        assert list(game.outcome.losers) == record["losers"]


def test_whole_games():
    records = lines("games.jsonl")
    assert len(records) == 120
    for record in records:
        game = Game.from_deal(Rules(**record["rules"]), record["hands"], record["stock"])
        for step in record["steps"]:
            seat, count, move = step.split()
            assert (game.turn, len(game.legal_moves())) == (int(seat), int(count))
            game.play(move)
        assert list(game.outcome.losers) == record["losers"]
