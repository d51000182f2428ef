"""Every reason is checked against the move that it is printed under. `claims.py` has the checks."""

import random
from pathlib import Path

import pytest

import durak
from durak import Game, Rules, bots
from durak.analysis import hint, review
from durak.analysis.appraisals import DRAW, LOSS, WIN, Appraisal, proved
from durak.analysis.appraising import distinct_moves
from durak.analysis.puzzles import PLAYER_SEAT, appraising_exactly, puzzles, solving
from durak.analysis.reasons import reason_for_better
from durak.analysis.reasons.against_move import reason_against, reasons_against
from durak.analysis.reasons.for_move import reason_for, reasons_for
from durak.analysis.reasons.wording import AGAINST_A_MOVE, FOR_A_MOVE, because
from durak.analysis.reviews import reviewing
from durak.analysis.work import finish
from durak.rules import DONE, PRESETS, Move
from tests.support.claims import (
    TRUE_AGAINST_A_MOVE,
    TRUE_OF_A_MOVE,
    Truth,
    check_against,
    check_for,
)
from tests.support.games import ALL_RULES, early, play, position, random_game, random_step

FROM_PROOFS = {"only-win", "forced-win", "forced-draw", "lost-anyway", "missed-win", "missed-draw"}
FROM_ESTIMATES = {"best-odds", "worse-odds"}


HOUSE_RULES = [
    Rules(throwers="none"),
    Rules(pace="several", throwers="none", transfer="show", first_transfer=False),
    Rules(3, pace="free", transfer="play", first_transfer=False),
]


def positions():
    """Games that are sensible but for the odd move, and a seat that can move in them."""
    rng = random.Random(1)
    for rules in (
        [*PRESETS.values(), Rules(transfer="show")] * 6
        + HOUSE_RULES * 3
        + rng.sample(ALL_RULES, 24)
    ):
        game, player = Game(rules, rng.getrandbits(32)), bots.create("baseline")
        while game.outcome is None:
            odd_move, seat = random_step(game, rng)
            if len(game.hand(seat)) <= 9 and rng.random() < 0.6:
                yield game, seat
            if rng.random() < 0.2:
                game.play(odd_move, seat)
            else:
                game.play(player.choose(game.view(game.turn)))


def check_hint(game):
    found = hint(game.view(game.turn))
    return check_for(found.reason, Truth(game, found.move, found.ratings))


def check_review(game, found):
    codes = set()
    for moves, played, better, reason, better_reason in found.mistakes:
        before = game.rewound(moves)
        assert played.move == game.history[moves].move
        truths = [Truth(before, one.move, (played, better), found.seat) for one in (played, better)]
        codes |= {check_against(reason, *truths), check_for(better_reason, truths[1])}
    return codes


def test_every_reason_has_a_check():
    assert TRUE_OF_A_MOVE.keys() == FOR_A_MOVE.keys()
    assert TRUE_AGAINST_A_MOVE.keys() == AGAINST_A_MOVE.keys()


def test_every_reason_is_true_of_its_position_and_each_comes_up():
    seen = set()
    for game, seat in positions():
        view = game.view(seat)
        truths = {move: Truth(game, move, seat=seat) for move in view.legal_moves()}
        for move, truth in truths.items():
            seen.update(check_for(reason, truth) for reason in reasons_for(view, move))
            for better in set(distinct_moves(view, move.target)) - {move}:
                for reason in reasons_against(view, move, better):
                    seen.add(check_against(reason, truth, truths[better]))
    assert seen == {*FOR_A_MOVE, *AGAINST_A_MOVE} - FROM_PROOFS - FROM_ESTIMATES


def test_hints_and_reviews_of_endgames_say_what_is_true():
    rng, seen = random.Random(1), set()
    usual = [{}, {"pace": "several"}, {"pace": "several", "transfer": "play"}]
    for options in usual * 12 + [{"pace": "free"}, {"throwers": "none"}] * 6:
        cards = rng.sample(Rules().cards[-20:], 4 if "transfer" in options else 6)
        game = position(cards[::2], cards[1::2], **options)
        while game.outcome is None and game.ply < 8:
            seen.add(check_hint(game))
            game.play(*random_step(game, rng))
        seen.update(*(check_review(game, review(game, seat)) for seat in (0, 1)))
    assert seen >= FROM_PROOFS


def test_hints_and_reviews_with_hidden_cards_say_what_is_true():
    seen = set()
    for rules in [
        Rules(),
        Rules.preset("transfer"),
        Rules(3, 24, "several", transfer="show"),
        HOUSE_RULES[-1],
    ]:
        game = random_game(rules, seed=5, moves=16)
        seen.update(check_hint(game.rewound(ply)) for ply in range(0, 16, 4))
        seen |= check_review(game, finish(reviewing(game, 0, only=range(8))))
    assert len(seen) > 8


def test_the_reason_for_a_puzzles_solution_is_true():
    small = [puzzle for puzzle in puzzles() if len(" ".join(puzzle.hands).split()) <= 7]
    assert len(small) >= 40
    for puzzle in small[:40]:
        game = puzzle.game()
        reason = reason_for(game.view(PLAYER_SEAT), finish(appraising_exactly(game)))
        check_for(reason, Truth(game, finish(solving(game))[0]))


def test_a_pass_that_forgoes_the_face_up_trump_is_told_which_card_would_have_drawn_it():
    game = durak.load(Path(__file__).with_name("pass-loses-the-trump.durak"))
    before, better = game.rewound(31), Move.parse("JS")
    reason = next(reasons_against(before.view(0), DONE, better))
    assert str(reason) == (
        "Playing J♠ would have got you the face-up 6♠, unless more cards were thrown in."
    )
    check_against(reason, Truth(before, DONE), Truth(before, better))


@pytest.mark.parametrize(
    ("played", "against", "code"),
    [
        ("7S/7H", "worse-odds", "saves-trump"),
        ("7S/7H", "spent-trump", "cheapest-cover"),
        ("7S/KS", "worse-odds", "cheapest-cover"),
    ],
)
def test_the_better_moves_reason_is_neither_said_already_nor_true_of_both(played, against, code):
    view = play(early("7S 6C 8D 9D QC KD", "8S KS 7H 10C 6D JC"), "7S").view(1)
    better = [Appraisal(Move.parse("7S/8S"), 0.6, 0)]
    assert reason_for_better(view, better, Move.parse(played), because(against)).code == code


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ((WIN, LOSS, DRAW), "only-win"),
        ((WIN, WIN, LOSS), "forced-win"),
        ((WIN, None, LOSS), "forced-win"),
        ((DRAW, LOSS, LOSS), "forced-draw"),
        ((DRAW, None, LOSS), "sheds-low"),
        ((LOSS, LOSS, LOSS), "lost-anyway"),
    ],
)
def test_a_reason_claims_only_what_was_proved(values, code):
    view = position("7S 8D 9C", "AS AD AC").view(0)
    appraisals = [
        Appraisal(move, 0.3, 0) if value is None else proved(move, value)
        for move, value in zip(view.legal_moves(), values, strict=True)
    ]
    assert reason_for(view, appraisals).code == code


def test_with_nothing_particular_to_say_a_reason_says_so():
    view = position("7S 8D 9C", "AS AD AC").view(0)
    low, _, high = view.legal_moves()
    assert reason_for(view, [Appraisal(high, 0.6, 0)]).code == "best-odds"
    assert (
        reason_against(view, Appraisal(low, 0.4, 0), Appraisal(high, 0.6, 0)).code == "worse-odds"
    )
    assert reason_against(view, proved(low, DRAW), proved(high, WIN)).code == "missed-win"
    assert reason_against(view, proved(low, LOSS), proved(high, DRAW)).code == "missed-draw"
