"""Every figure of a review comes from one value for each position."""

import random
from functools import cache
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import pytest

import durak
from durak import Game, Move, Rules
from durak.analysis import coach, hint, review, reviews, swings
from durak.analysis.appraising import prove
from durak.analysis.documents import coaching_json
from durak.analysis.reasons.wording import because
from durak.analysis.replies import blames_weak_reply, foreseen_way
from durak.analysis.work import finish
from durak.records import Record
from durak.rules.sampling import is_solvable
from tests.support.games import play, position, random_step, texts

TABLES = [
    {"players": 2},
    {"players": 2, "pace": "several", "transfer": "play"},
    {"players": 3, "pace": "several"},
    {"players": 2, "pace": "free"},
    {"players": 4, "teams": True, "transfer": "show"},
    {"players": 3, "throwers": "none"},
]


def short_game(seed):
    """Random moves from a few cards each, every other time with a stock."""
    rng, rules = random.Random(seed), Rules(**TABLES[seed % len(TABLES)])
    cards, has_stock = rng.sample(rules.cards, 36), seed // len(TABLES) % 2 and rules.players == 2
    size = 6 if has_stock else 4
    hands = [cards[size * seat : size * (seat + 1)] for seat in range(rules.players)]
    stock = cards[-rng.randint(2, 6) :] if has_stock else []
    game = Game.from_position(rules, hands, stock, cards[-1].suit)
    while game.outcome is None:
        game.play(*random_step(game, rng))
    return game


@cache
def recorded(name):
    game = durak.load(Path(__file__).with_name(f"{name}.durak"))
    found = coach(game, 0)
    return game, found, {point.moves: point for point in found.review.points}


def has_one_opponent(game):
    holders = [seat for seat in game.playing if game.hand(seat) or game.stock]
    return len(game.stock) <= 1 and len(holders) == 2


def check_story(game, found):
    points, swing = found.review.points, found.swing
    mistakes = {mistake.moves: mistake for mistake in found.review.mistakes}
    for point, following in pairwise(points):
        played, before = point.played, game.rewound(point.moves)
        assert 0 <= played.score <= point.score <= 1 + 1e-6
        if mistake := mistakes.get(point.moves):
            assert (mistake.better.score, mistake.played) == (point.score, played)
            good = found.lessons[point.moves].good_moves
            assert mistake.better.move in good and played.move not in good
        else:
            assert point.loss < 0.05
        if game.history[point.moves].end and before.stock:
            continue
        if following.moves == point.moves + 1:
            assert played.score == pytest.approx(following.score)
        elif has_one_opponent(before) and game.rules.pace != "free":
            assert played.score <= following.score + 1e-6  # The opponent can only go wrong.

    values = {point.moves + 1: point.played.score for point in points[:-1]}
    values |= {point.moves: point.score for point in points}
    steps = [pytest.approx(step) for step in pairwise(values[ply] for ply in sorted(values))]
    if turning := swing.turning_point:
        assert (turning.before.score, turning.after.score) in steps
    assert sum(swing[:4]) == pytest.approx(points[-1].score)
    if is_solvable(game.rewound(0).view(0)):
        assert swing.luck == 0


@pytest.mark.parametrize("seed", range(48))
def test_the_figures_of_a_review_agree(seed, monkeypatch):
    # Few deals are quicker, and their estimates disagree the more.
    for name in ("_MOST_DEALS", "_FEWEST_DEALS", "_CONFIRMING"):
        monkeypatch.setattr(reviews, name, 2)
    monkeypatch.setattr(swings, "_COMPARING", 2)
    for name in ("_DEALS", "_TRIALS", "_FEWEST_DEALS"):
        monkeypatch.setattr(import_module("durak.analysis.coaching"), name, 2)
    game = short_game(seed)
    check_story(game, coach(game, 0))


@pytest.mark.parametrize("name", ["figures-disagree", "wrong-cause", "mistakes-dropped"])
def test_the_figures_of_a_whole_game_agree(name):
    check_story(*recorded(name)[:2])


@pytest.mark.parametrize("seed", range(48))
def test_a_foreseen_way_is_open_in_every_deal_that_the_seat_can_imagine(seed):
    game, rng = short_game(seed), random.Random(seed)
    turns = [ply for ply, step in enumerate(game.history) if step.seat == 0]
    for ply, next_ply in pairwise(turns):
        if (way := foreseen_way(game, ply, next_ply)) is None:
            continue
        for _ in range(5):
            guess = game.rewound(ply).view(0).sample(rng)
            for seat, move, _ in game.history[ply:next_ply]:
                if guess.ply > ply and way.is_sure and not way.choices:
                    assert guess.legal_moves(seat) == (move,)
                guess.play(move, seat)
            assert guess.view(0) == game.rewound(next_ply).view(0)


def test_what_came_to_light_later_changes_no_verdict():
    game, found, _ = recorded("wrong-cause")
    earlier = review(game.rewound(36), 0)
    assert earlier.points == [point for point in found.review.points if point.moves < 36]


def test_a_move_is_not_blamed_if_the_next_one_keeps_its_worth():
    _, found, points = recorded("figures-disagree")
    assert points[88].played.score == points[89].score > 0.8
    assert 88 not in found.lessons


def test_a_proof_reaches_back_over_the_moves_that_led_to_it():
    _, found, points = recorded("figures-disagree")
    assert [points[ply].score for ply in (102, 103, 104, 105, 108, 110)] == [1] * 6
    assert points[108].exact and points[110].exact
    # A far longer solve shows that the ace of spades keeps the win, and that of diamonds loses it.
    assert [ply for ply in found.lessons if ply > 100] == [111]
    assert points[111].played.score < 0.1


def test_a_move_that_may_keep_a_proved_win_costs_nothing():
    _, found, points = recorded("figures-disagree")
    assert (points[110].played.score, points[110].played.exact) == (1, False)
    assert points[111].score == found.review.mistakes[0].better.score == 1


def test_an_endgame_is_open_as_soon_as_only_two_hold_cards():
    game = durak.load(Path(__file__).with_name("partner-goes-out.durak"))
    found = finish(reviews.reviewing(game, 0, only=range(87, 91)))
    scores = [(point.score, point.played.score, point.exact) for point in found.points[:-1]]
    assert (scores, found.mistakes) == ([(0, 0, True)] * 3, [])


def best_result(game, seat):
    """By trying every move in the readable rules, until the empty hands have left."""
    if game.outcome:
        return (-1 if seat in game.outcome.losers else 1) if game.outcome.losers else 0
    if len(game.playing) == 2:
        return max(finish(prove(game.view(game.turn))).values()) * (1 if game.turn == seat else -1)
    results = [best_result(play(game.copy(), str(move)), seat) for move in game.legal_moves()]
    return max(results) if game.turn == seat else min(results)


@pytest.mark.parametrize("options", [{}, {"pace": "several", "transfer": "play"}, {"pace": "free"}])
def test_proofs_beside_an_empty_hand_agree_with_the_rules(options):
    checked = 0
    for seed in range(40):
        rng, players = random.Random(seed), 3 + seed % 2
        cards = rng.sample(Rules().cards[-12:], 8)
        hands = [cards[:1], cards[1:4], cards[4:6], cards[6:7]][:players]
        game = position(*hands, teams=seed % 4 == 1, **options)
        while game.outcome is None:
            view = game.view(game.turn)
            if len(view.playing) > 2:
                for move, result in finish(prove(view)).items():
                    assert result == best_result(play(game.copy(), str(move)), game.turn)
                    checked += 1
            game.play(rng.choice(game.legal_moves()))
    assert checked > 30


def test_a_partners_choice_is_not_taken_for_the_opponents():
    game = durak.load(Path(__file__).with_name("covers-in-a-row.durak"))
    last = finish(reviews.reviewing(game, 0, only={91})).points[0]
    assert last.played.score > 0.8 and not last.played.exact


def test_what_a_player_gives_up_with_moves_in_a_row_counts_once():
    game = durak.load(Path(__file__).with_name("covers-in-a-row.durak")).rewound(88)
    points = finish(reviews.reviewing(game, 0, only={82})).points
    others = finish(swings.weighing_others(game, 0, points, lambda share: None))
    assert 0.8 < others[86] + others[87] <= 1


def test_a_loaded_game_is_reviewed_up_to_the_resignation(tmp_path):
    game = play(position("7S AH", "8S 9D"), "AH take done 7S 7S/8S")
    durak.save(Record(game, resignations={0: 1}), path := tmp_path / "game.durak")
    found = coach(loaded := durak.load(path), 0)
    assert [(point.moves, point.score) for point in found.review.points] == [(0, 1), (1, 0)]
    assert review(loaded, 0) == found.review


def test_the_last_two_of_a_table_get_the_figures_of_a_duel():
    view = recorded("figures-disagree")[0].rewound(111).view(0)
    duel = position([*view.hand, "AS"], "QC QD QS KH", trump="C", pace="several")
    scores = [{a.move: a.score for a in hint(v).ratings} for v in (view, play(duel, "AS").view(0))]
    assert scores[0] == pytest.approx(scores[1], abs=0.05)


def test_a_blunder_that_the_opponent_hands_back_is_no_luck():
    _, found, points = recorded("wrong-cause")
    turning = coaching_json(found)["swing"]["turning_point"]
    assert (turning["moves"], turning["cause"]) == (35, "own")
    assert turning["before"]["score"] == round(points[35].score, 3) > 0.9
    assert turning["after"]["score"] == round(points[35].played.score, 3) < 0.1
    # His queen gave up a win for a draw, so it is not what is wrong with the cover.
    assert points[37].score == pytest.approx(0.5, abs=0.05)
    assert found.swing.others == pytest.approx(0.5, abs=0.1)
    mistake = next(one for one in found.review.mistakes if one.moves == 35)
    assert (mistake.reason.code, found.lessons[35].findings) == ("trump-too-dear", [])


def test_a_reply_is_blamed_only_if_it_is_the_opponents_best():
    game, cover = recorded("wrong-cause")[0], Move.parse("7C/QC")
    reason = because("new-rank", rank=cover.card.rank)
    assert finish(blames_weak_reply(game.rewound(35).view(0), cover, reason))
    view = play(position("7S QD", "QS 8S 6C"), "7S").view(1)
    assert not finish(blames_weak_reply(view, Move.parse("7S/QS"), reason))


def test_a_blunder_against_several_cards_has_all_its_answers():
    _, found, _ = recorded("mistakes-dropped")
    worst = found.review.mistakes[0]
    assert (worst.moves, worst.exact) == (104, True)
    assert sorted(texts(found.lessons[104].good_moves)) == ["7C/KD", "7S/KS"]


def test_one_who_got_out_has_no_part_in_a_later_draw():
    game = play(position("7S", "8S 9D", "10D"), "7S 7S/8S done 9D 9D/10D")
    assert game.outcome.losers == ()
    assert [review(game, seat).points[-1].score for seat in range(3)] == [1, 0.5, 0.5]


def test_accuracy_is_the_share_saved_of_what_random_moves_give_up():
    def accuracy(moves):
        return coach(play(position("7S AH", "8S 9D"), moves), 0).accuracy

    assert (accuracy("AH"), accuracy("7S")) == (1, 0)
    _, found, _ = recorded("mistakes-dropped")
    assert 0.3 < found.accuracy < 0.8


def test_the_turns_of_a_lost_game_do_not_raise_the_accuracy():
    game, found, _ = recorded("wrong-cause")
    assert found.accuracy == pytest.approx(coach(game.rewound(39), 0).accuracy)
