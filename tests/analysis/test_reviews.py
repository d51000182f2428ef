import json
import subprocess
import sys

import pytest

import durak
from durak import Game, IllegalMove, Rules, bots
from durak.analysis import Appraisal, hint, review
from durak.analysis.appraisals import WIN
from durak.analysis.reviews import reviewing
from durak.analysis.work import finish
from durak.cli.review import review as review_command
from tests.support.games import STOCK, play, position, random_game


def sensible_game(rules, seed, moves=10_000):
    game, player = Game(rules, seed), bots.create("baseline")
    while game.outcome is None and game.ply < moves:
        game.play(player.choose(game.view(game.turn)))
    return game


def with_estimates(game, seat, rate):
    """A review in which `rate(move, confirming)` stands in for the engine's chance and error."""
    work, result = reviewing(game, seat), None
    while True:
        try:
            _, (_, moves, _, seed) = work.send(result)
        except StopIteration as end:
            return end.value
        rated = [(move, *rate(str(move), seed >> 16 == 1)) for move in moves]
        result = [Appraisal(move, chance, 0, error=error) for move, chance, error in rated]


def test_a_hint_in_an_endgame_is_exact():
    found = hint(position("7S AH", "8S 9D").view(0))
    assert (str(found.move), found.chance, found.reason.code) == ("AH", 1, "unbeatable")
    assert [(one.exact, one.score) for one in found.ratings] == [(True, 1), (True, 0.5)]


def test_only_the_seat_to_move_gets_a_hint():
    with pytest.raises(IllegalMove, match="seat that may move"):
        hint(position("7S AH", "8S 9D").view(1))


def test_hidden_cards_change_neither_a_hint_nor_a_review():
    mine, other_stock = "7S 7D 9S 10S JS AH", "KS 7H " + STOCK.removeprefix("6C 6D ")
    game = play(position(mine, "8D 9D QS KS 7H 8H", stock=STOCK), "JS JS/QS")
    twin = play(position(mine, "8D 9D QS 6C 6D 8H", stock=other_stock), "JS JS/QS")
    assert hint(twin.view(0)) == hint(game.view(0))
    assert review(twin, 0) == review(game, 0)


def test_a_thrown_away_win_is_an_exact_blunder():
    found = review(play(position("7S AH", "8S 9D"), "7S 7S/8S done 9D 9D/AH"), 0)
    (mistake,) = found.mistakes
    assert (mistake.moves, mistake.exact, mistake.severity) == (0, True, "blunder")
    assert (str(mistake.better.move), mistake.reason.code) == ("AH", "missed-unbeatable")


def test_leading_the_ace_of_trumps_early_is_a_mistake():
    game = position("7S 7D 9S 10S JS AH", "8D 9D QS KS 7H 8H", stock=STOCK)
    (mistake,) = review(play(game, "AH"), 0).mistakes
    assert not mistake.exact
    assert mistake.reason.code == "spent-trump"


@pytest.mark.parametrize(
    ("screened", "confirmed", "error", "flagged"),
    [(0.3, 0.3, 0.01, True), (0.3, 0.49, 0.01, False), (0.3, 0.42, 0.2, False)],
    ids=["holds up", "was bad luck", "is within the noise"],
)
def test_a_suspect_is_a_mistake_only_if_fresh_deals_agree(screened, confirmed, error, flagged):
    def rate(move, confirming):
        return (0.5, 0) if move != "AH" else (confirmed if confirming else screened, error)

    game = play(position("7S 7D 9S 10S JS AH", "8D 9D QS KS 7H 8H", stock=STOCK), "AH")
    assert bool(with_estimates(game, 0, rate).mistakes) == flagged


@pytest.mark.parametrize(
    ("covers", "liked", "flagged"),
    [
        ("7D/9D 7S/QS", {"7S/QS"}, []),
        ("7S/7H 7D/8H", {"7S/8H"}, []),
        ("7D/8H 7S/QS", {"7D/9D"}, ["7D/8H"]),
    ],
    ids=["another order", "the same cards swapped", "a worse card, laid first"],
)
def test_the_order_of_covers_is_no_mistake(covers, liked, flagged):
    game = position("7S 7D 9S 10S JS AH", "8D 9D QS KS 7H 8H", stock=STOCK, pace="several")
    play(game, f"7S 7D done {covers}")
    found = with_estimates(game, 1, lambda move, _: (0.8 if move in liked else 0.4, 0))
    assert [str(mistake.played.move) for mistake in found.mistakes] == flagged


def test_a_forced_move_is_no_decision():
    found = review(play(position("7S", "6D 8C"), "7S take"), 1)
    assert (found.decisions, found.mistakes) == (0, [])
    assert [(point.chance, point.exact) for point in found.points] == [(0, True), (0, True)]


def test_a_whole_duel_has_a_point_for_each_turn_and_the_result():
    game, shares = sensible_game(Rules(), seed=3), []
    found = review(game, 1, shares.append)
    turns = [index for index, step in enumerate(game.history) if step.seat == 1]
    assert [point.moves for point in found.points] == [*turns, game.ply]
    assert found.points[-1].chance == (1 not in game.outcome.losers)
    assert (found.points[0].exact, found.points[-2].exact) == (False, True)
    assert shares == sorted(shares) and shares[-1] == 1 and len(shares) > len(turns)
    losses = [mistake.loss for mistake in found.mistakes]
    assert losses == sorted(losses, reverse=True)


@pytest.mark.parametrize(
    "rules",
    [Rules.preset("teams"), Rules(players=6, transfer="show"), Rules(deck=52), Rules(4, deck=24)],
    ids=str,
)
def test_any_rules_can_be_reviewed(rules):
    game = random_game(rules, seed=2)
    turns = [index for index, step in enumerate(game.history) if step.seat == 0]
    some = {turns[0], turns[len(turns) // 2], turns[-1]}
    found = finish(reviewing(game, 0, only=some))
    assert {point.moves for point in found.points} == {*some, game.ply}
    assert all(0 <= point.draw <= point.chance + 1e-6 <= 1.001 for point in found.points)


def test_a_game_without_moves_and_a_resigned_one():
    game = Game(seed=1)
    assert review(game, 0).points == []
    game.resign(0)
    assert [point.chance for point in review(game, 0).points] == [0]
    with pytest.raises(ValueError, match="no seat 2"):
        review(game, 2)


def test_a_proved_win_goes_before_a_sure_looking_estimate(monkeypatch):
    view = position("7S AH", "8S 9D").view(0)
    monkeypatch.setattr(
        "durak.analysis.slices.solve_moves", lambda *_: {view.legal_moves()[1]: WIN}
    )
    monkeypatch.setattr(
        "durak.analysis.slices.estimate_moves", lambda _, ms, *__: [Appraisal(m, 1, 0) for m in ms]
    )
    assert [one.exact for one in hint(view).ratings] == [True, False]


def run(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_the_command_shows_the_mistake(tmp_path, capsys):
    path = tmp_path / "game.durak"
    durak.save(play(position("7S AH", "8S 9D"), "7S 7S/8S done 9D 9D/AH"), path)
    shown = run("-X", "utf8", "-m", "durak", "review", path).stdout
    assert "Blunder (exact) at move 1" in shown
    assert "The defender could hold nothing that beats A♥." in shown
    assert "Better  A♥ (win). This is the only move that wins" in shown
    review_command(path, as_json=True)
    assert json.loads(capsys.readouterr().out)["mistakes"][0]["better"]["move"] == "AH"
    refused = run("-m", "durak", "review", path, "--seat", 5)
    assert (refused.returncode, refused.stderr) == (
        2,
        "Error: there is no seat 5: seats are 0 to 1\n",
    )


def test_importing_analysis_does_not_load_the_engine():
    modules = "durak.analysis, durak.bots, durak.server.http.app"
    code = f"import sys, {modules}; print({{'numba', 'numpy'}} & {{*sys.modules}})"
    assert run("-c", code).stdout == "set()\n"


@pytest.mark.parametrize(
    ("moves", "judged"),
    [
        ("7S 2>7D 7S/8S", [1]),  # A card out of turn.
        ("7S 2>done 7S/8S", []),  # An early pass that lapsed,
        ("7S 2>done 0>done 7S/7H", []),  # or that stood.
        ("7S 7S/8S 2>done 0>done", [2]),  # His last word.
        ("7S 7S/8S 2>done 0>7C 7C/9C", []),  # He is asked again.
        ("7S 7S/8S 2>done 2>7D", [3]),  # He thought again.
        ("7S 7S/8S 2>done", []),  # He still may.
        ("7S take 2>done 0>done", [2]),
    ],
)
def test_at_the_free_pace_cards_are_judged_but_only_final_passes(moves, judged):
    game = play(position("7S 7C KS", "8S 9C 7H AD", "7D QC", pace="free"), moves)
    found = with_estimates(game, 2, lambda move, _: (0.1 if move == "done" else 0.9, 0))
    assert [point.moves for point in found.points] == judged
    assert found.decisions == len(judged)
    passes = [ply for ply in judged if game.history[ply].move.card is None]
    assert [mistake.moves for mistake in found.mistakes] == passes


def test_a_card_added_after_a_pass_is_compared_with_keeping_silent():
    game = play(position("7S 7H 6C", "8S 6D", "9D", pace="free"), "7S 0>done 0>7H")
    found = with_estimates(game, 0, lambda move, _: (0.1 if move == "7H" else 0.9, 0))
    assert [(one.moves, str(one.better.move)) for one in found.mistakes] == [(2, "done")]


def test_a_cover_is_not_blamed_for_a_defence_that_was_then_given_up():
    cards = "10S.JS.QD.AH/9C.9S.JH.QS.AD.AS 8H.10H.JC.9D.8S.KS"
    game = play(Game.from_text(f"durak1 pace=several S {cards} 0:KC,0:KD,0:done"), "KD/AD take")
    assert game.ply - 2 not in [mistake.moves for mistake in review(game, 1).mistakes]
