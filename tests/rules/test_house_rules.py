"""The free pace, no throw-ins, no first transfer, and the customs between games."""

import pytest

from durak import Game, IllegalMove, Rules
from durak.rules import Customs, durak_of, parse_cards
from durak.rules.customs import needs_redeal
from tests.support.games import play, position, texts, with_leader


def free(**options):
    return position("7S 7C 9D", "9S 8C 7H KD", "7D 9C 6C", "8D AC JC", pace="free", **options)


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        play(game, move)
    return caught.value.code


def test_only_the_leader_lays_the_first_card_and_then_anyone_adds():
    game = free()
    assert refusal(game, "2>7D") == "not-your-turn"
    play(game, "7S")
    assert (game.turn, texts(game.view(2).legal_moves())) == (1, ["7D", "done"])
    assert texts(play(game, "2>7D 0>7C").view(1).uncovered) == ["7S", "7D", "7C"]


def test_a_pass_stands_until_a_new_rank_and_does_not_stop_a_card():
    game = play(free(), "7S 2>done")
    assert refusal(game, "2>done") == "passed-already"
    assert play(game, "2>7D 7D/7H").view(0).passed == (2,)
    assert play(game, "7S/9S").view(0).passed == ()


def test_attackers_have_no_moves_at_the_limit():
    game = play(position("7S 7C", "9S", "7D 6C", pace="free"), "7S")
    assert (refusal(game, "2>7D"), refusal(game, "0>done")) == ("at-limit", "at-limit")


def test_out_of_turn_is_refused_at_the_other_paces():
    assert refusal(play(position("7S 7C", "9S 9C", "7D 6C"), "7S"), "2>7D") == "not-your-turn"


def test_the_free_pace_needs_throw_ins():
    with pytest.raises(ValueError, match="free pace"):
        Rules(pace="free", throwers="none")


@pytest.mark.parametrize("answer", ["7S/9S", "take"])
def test_without_throw_ins_the_answer_ends_the_bout(answer):
    game = play(position("7S 7C 9D", "9S 8C", "7D 6C", throwers="none"), f"7S {answer}")
    assert game.history[-1].end is not None


def test_no_transfer_in_a_dealt_first_bout_but_in_a_position():
    rules = Rules(deck=24, transfer="play", first_transfer=False)
    game = play(Game.from_deck(rules, rules.cards[::-1], attacker=0), "KS")
    assert refusal(game, "transfer:KC") == "first-bout"
    game = play(position("7S 8D 9D", "7C 9S", transfer="play", first_transfer=False), "7S")
    assert "transfer:7C" in texts(game.legal_moves())


def test_a_named_leader_shows_no_card_and_the_cap_is_five():
    view = with_leader(Game(Rules(players=4), seed=1), 3).view(0)
    assert (view.turn, view.opening.lead_card, view.bout.cap) == (3, None, 5)
    assert view.known == ((),) * 4
    with pytest.raises(ValueError, match="no seat 2"):
        with_leader(Game(seed=1), 2)


@pytest.mark.parametrize(
    ("lead", "leader"), [("lowest-trump", None), ("at-durak", 3), ("after-durak", 1)]
)
def test_who_leads_after_seat_0_has_lost(lead, leader):
    assert Customs(lead=lead).next_leader(0, players=4) == leader
    assert Customs(lead=lead).next_leader(None, players=4) is None


def test_the_durak_of_a_team_has_most_cards_or_the_lower_seat():
    assert durak_of(play(position("7S", "8C", "", "8D 9D 10D", teams=True), "7S take").view(0)) == 3
    assert durak_of(play(position("7S", "8C", "", "8D 9D", teams=True), "7S take").view(0)) == 1
    assert durak_of(play(position("7S", "9S"), "7S 7S/9S").view(0)) is None


@pytest.mark.parametrize(
    ("hands", "moves", "held", "hung"),
    [
        (("6S", "8C"), "6S take", (1,), (1,)),
        (("7S", "6C"), "7S take", (1,), ()),
        (("6S 7C", "7S 8D 9D"), "6S 6S/7S 7C take", (1,), ()),
        (("6S", "7S 8D"), "6S 6S/7S", (), ()),
    ],
)
def test_epaulettes_are_held_or_hung(hands, moves, held, hung):
    view = play(position(*hands), moves).view(None)
    assert Customs().with_epaulettes(view) == held
    assert Customs(epaulettes="hung").with_epaulettes(view) == hung


def test_five_of_a_suit_call_for_a_redeal():
    four, five = parse_cards("6S 7S 8S 9S 6C 7C"), parse_cards("6D 7D 8D 9D 10D 8C")
    assert (needs_redeal([four]), needs_redeal([four, five])) == (False, True)
