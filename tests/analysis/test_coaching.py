import random
import re
from collections import Counter

import pytest

import durak
from durak import Game, Move, Rules, bots
from durak.analysis import Appraisal, Point, coach, review
from durak.analysis.puzzles import THEMES, puzzles
from durak.analysis.puzzles.themes import finding_themes
from durak.analysis.reasons.findings import findings
from durak.analysis.reasons.wording import because
from durak.analysis.slices import follow_moves
from durak.analysis.swings import grade, swing_of
from durak.analysis.work import finish
from durak.cli.review import review as review_command
from tests.support.games import STOCK, play, position, random_game, texts

EARLY = ("7S 7D 9S 10S JS AH", "8D 9D QS KS 7H 8H")


def parts(swing):
    return [round(size, 6) for size in swing[:4]]


def turning_point(swing):
    change = swing.turning_point
    return change and (change.moves, change.cause, round(change.size, 6))


def point(moves, score, loss):
    move = Move.parse("7S")
    return Point(moves, score, 0, False, move, played=Appraisal(move, score - loss, 0))


def swing_in_hidden_cards(points, others, mistakes):
    game = random_game(Rules(), seed=1)
    return swing_of(game, 0, [*points, Point(game.ply, 0, 0, True)], others, mistakes)


def test_a_thrown_away_win_is_the_players_own_doing_and_has_its_line():
    found = coach(play(position("7S AH", "8S 9D"), "7S 7S/8S done 9D 9D/AH"), 0)
    assert parts(found.swing) == [1, -0.5, 0, 0]
    assert (turning_point(found.swing), found.swing.unlucky) == ((0, "own", -0.5), False)
    assert found.accuracy == 0  # One choice wrong and one right, as at random.
    lesson = found.lessons[0]
    assert texts(lesson.line[:4]) == ["AH", "take", "done", "7S"]
    assert texts(lesson.good_moves) == ["AH"]


def test_a_win_that_was_handed_back_is_the_opponents_doing():
    found = coach(play(position("7S AH", "8S 9D"), "7S take done AH take"), 0)
    assert parts(found.swing) == [1, -0.5, 0.5, 0]


@pytest.mark.parametrize(
    ("resigns", "expected", "turning"),
    [(0, [1, -1, 0, 0], (1, "own", -1)), (1, [1, 0, 0, 0], None)],
)
def test_a_resignation_is_no_luck_and_turns_a_game_that_was_not_lost(resigns, expected, turning):
    game = play(position("7S AH", "8S 9D"), "AH")
    game.resign(resigns)
    found = coach(game, 0)
    assert parts(found.swing) == expected
    assert (turning_point(found.swing), found.swing.unlucky, found.accuracy) == (turning, False, 1)


def test_an_unfinished_game_has_no_swing_and_forced_moves_no_accuracy():
    assert coach(play(position("7S AH", "8S 9D"), "7S"), 0).swing is None
    assert coach(play(position("7S", "6D 8C"), "7S take"), 1).accuracy is None
    assert coach(Game(seed=1), 0)[1:] == (None, None, {})


@pytest.mark.parametrize(
    ("losses", "others", "turning", "unlucky"),
    [
        ((0.01, 0.02), 0, (4, "luck", -0.44), True),
        ((0.3, 0.1), 0, (0, "own", -0.3), False),
        ((0, 0), -0.4, (1, "others", -0.45), False),
        ((0, 0), 0.3, (4, "luck", -0.45), True),
        ((0, 0), -0.2, (4, "luck", -0.45), True),
    ],
)
def test_a_fall_to_nothing_is_put_down_to_its_cause(losses, others, turning, unlucky):
    points = [point(0, 0.65, losses[0]), point(4, 0.2, losses[1])]
    swing = swing_in_hidden_cards(points, {1: others}, {0})
    assert (turning_point(swing), swing.unlucky) == (turning, unlucky)
    assert sum(swing[:4]) == pytest.approx(0)
    assert sum(swing.effects.values()) == pytest.approx(-0.5)


@pytest.mark.parametrize(
    ("others", "expected"), [({1: 0.9, 2: 0.9}, [0.06, -1]), ({1: -0.9, 2: -0.9}, [-0.94, 0])]
)
def test_the_others_give_no_more_than_the_seat_lacks_and_take_no_more_than_it_has(others, expected):
    swing = swing_in_hidden_cards([point(0, 0.94, 0)], others, ())
    assert parts(swing)[2:] == expected


def test_a_steep_fall_is_the_turning_point_although_moves_cost_more_in_all():
    points = [point(0, 1, 0.2), point(2, 0.8, 0.2), point(4, 0.6, 0), point(6, 0.15, 0.15)]
    swing = swing_in_hidden_cards(points, {}, {0, 2, 6})
    assert swing.own < swing.luck
    assert turning_point(swing) == (6, "luck", -0.45)


def test_a_move_that_is_not_flagged_is_no_turning_point():
    swings = [swing_in_hidden_cards([point(0, 0.13, 0.07)], {}, flagged) for flagged in ({0}, ())]
    assert [swing.turning_point.cause for swing in swings] == ["own", "luck"]


def test_an_effect_is_graded_alike_for_and_against():
    assert [grade(size) for size in (-1.28, -0.2, -0.05, 0, 0.1, 0.35)] == [-2, -1, 0, 0, 1, 2]


def test_a_share_of_guessed_deals_is_never_called_none_or_all():
    said = [str(because("would-pick-up", instead=share)) for share in (0, 3, 97, 100)]
    ends = ["very rarely", "3% of the time", "97% of the time", "nearly always"]
    assert said == [f"The defender would have picked up {end}." for end in ends]


@pytest.mark.parametrize(
    "rules",
    [Rules(deck=24), Rules(4, 24, teams=True), Rules(3, 24, "free", transfer="play")],
    ids=str,
)
def test_a_whole_games_parts_add_up_and_its_lines_win(rules):
    game, player = Game(rules, seed=4), bots.create("easy")
    while game.outcome is None:
        game.play(player.choose(game.view(game.turn)))
    shares = []
    found = coach(game, 1, shares.append)
    result = found.review.points[-1]
    assert sum(found.swing[:4]) == pytest.approx(result.score)
    assert found.swing.own < 0 <= found.accuracy < 1
    assert shares == sorted(shares) and shares[-1] == 1
    for mistake in found.review.mistakes:
        lesson = found.lessons[mistake.moves]
        assert mistake.played.move not in lesson.good_moves
        assert mistake.better.move in lesson.good_moves


def test_every_proved_line_ends_as_the_better_move_promises():
    rng, checked = random.Random(2), 0
    for seed in range(12):
        cards = rng.sample(Rules().cards[-20:], 8)
        game = position(cards[::2], cards[1::2], pace=("one", "several", "free")[seed % 3])
        while game.outcome is None:
            game.play(rng.choice(game.legal_moves()))
        found = coach(game, 0)
        for mistake in found.review.mistakes:
            after, line = game.rewound(mistake.moves), found.lessons[mistake.moves].line
            for move in line:
                after.play(move)
            assert after.outcome.losers == ((1,) if mistake.better.score == 1 else ())
            checked += 1
    assert checked >= 5


def test_hidden_cards_change_no_finding():
    game = play(position(*EARLY, stock=STOCK), "AH")
    other_stock = "KS 7H " + STOCK.removeprefix("6C 6D ")
    twin = play(position(EARLY[0], "8D 9D QS 6C 6D 8H", stock=other_stock), "AH")
    found = coach(game, 0)
    assert found == coach(twin, 0)
    assert found.lessons[0].findings
    assert found.review == review(game, 0)


def test_what_is_sure_to_follow_does_so_in_every_guessed_deal():
    def after(game, move, name, deals=20):
        return follow_moves(game.view(game.turn), [Move.parse(move)], deals, seed=1)[0][name]

    game = position(*EARLY, stock=STOCK)
    sure = [after(game, "AH", name) for name in ("they-pick-up", "you-spend-trump", "cover")]
    assert sure == [20, 20, 0]
    assert 0 < after(game, "7S", "cover", deals=100) < 100
    play(game, "7S")
    assert [after(game, "take", name) for name in ("you-pick-up", "you-spend-trump")] == [20, 0]
    last_draw = position(*EARLY, stock="6C 6H")
    assert [after(last_draw, "AH", name) for name in ("face-up-trump", "top-trump")] == [20, 0]


def test_a_game_without_a_network_is_followed_too():
    view = random_game(Rules(deck=52), seed=1, moves=0).view(Game(Rules(deck=52), 1).turn)
    (counts,) = follow_moves(view, view.legal_moves()[:1], 20, seed=1)
    assert 0 < counts["you-pick-up-next"] < 20


@pytest.mark.parametrize(
    ("moves", "played", "better", "after", "instead", "expected"),
    [
        ("", "7S", "7D", {"cover": 80}, {"cover": 60}, ["likely-cover 80"]),
        ("", "7S", "7D", {"cover": 50}, {"cover": 20}, ["likely-lacks 80"]),
        ("", "7S", "7D", {"cover": 80, "top-trump": 20}, {"cover": 75, "top-trump": 29}, []),
        ("", "7S", "7D", {"top-trump": 9, "most-cards": 30}, {"top-trump": 40}, ["top-trump 9 40"]),
        ("", "7S", "7D", {"top-trump": 60}, {"most-cards": 50}, []),
        ("", "AH", "7D", {"you-spend-trump": 100}, {"cover": 90}, []),
        ("7S 7S/QS", "done", "7D", {}, {"they-pick-up": 60, "cover": 50}, ["would-pick-up 60"]),
        ("7S", "7S/QS", "take", {"you-spend-trump": 60}, {}, ["may-cost-trump 60"]),
        ("7S", "7S/QS", "7S/7H", {"same-rank": 45}, {"same-rank": 90}, ["likely-throw-in 45"]),
        ("7S", "7S/QS", "take", {"you-pick-up": 70}, {"you-pick-up": 100}, ["pick-up-anyway 70"]),
        (
            *("7S", "take", "7S/QS", {"you-pick-up": 100}, {"you-pick-up": 25, "throw-in": 30}),
            ["likely-nothing-to-add 70", "could-beat-off 75"],
        ),
    ],
)
def test_a_finding_is_a_clear_difference_in_the_better_moves_favour(
    moves, played, better, after, instead, expected
):
    game = play(position(*EARLY, stock=STOCK), moves)
    pair = Move.parse(played), Move.parse(better)
    found = findings(game.view(game.turn), *pair, Counter(after), Counter(instead))
    figures = [
        [code, *(str(v) for v in params.values() if type(v) is int)] for code, params in found
    ]
    assert [" ".join(words) for words in figures] == expected


def test_the_command_tells_what_decided_the_game(tmp_path, capsys):
    durak.save(play(position("7S AH", "8S 9D"), "7S 7S/8S done 9D 9D/AH"), tmp_path / "game.durak")
    review_command(tmp_path / "game.durak")
    shown = capsys.readouterr().out
    assert re.findall(r"(?:moves|cards)  +(.*)", shown.partition("decided")[2])[:3] == [
        *("cost a lot", "about even", "helped a lot")
    ]
    assert re.search(r"Turning point: Seat 0's 7. at move 1 \(win to draw\)", shown)
    assert "take done 7" in shown.partition("Line")[2]


def test_a_theme_is_that_of_the_only_winning_move():
    assert finish(finding_themes(position("7S AH", "8S 9D"))) == ["trump-lead"]
    assert finish(finding_themes(position("7S 7D", "8S 6C"))) == []  # Either seven wins.


def test_the_shipped_themes_are_those_of_the_solutions():
    assert {theme for puzzle in puzzles() for theme in puzzle.themes} == {*THEMES}
    for puzzle in puzzles()[:30:3]:
        assert list(puzzle.themes) == finish(finding_themes(puzzle.game()))
