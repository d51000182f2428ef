import operator

import pytest

from durak import Card, Game, Move, Rules, Suit, bots


@pytest.mark.parametrize(("value", "text"), [(Suit.HEARTS, "H"), (Move.parse("take"), "take")])
def test_a_comparison_with_text_warns_and_is_still_false(value, text):
    with pytest.warns(RuntimeWarning, match=f"a {type(value).__name__} never equals") as warned:
        results = [value == text, operator.eq(text, value), value != text, text in (value,)]
    assert results == [False, False, True, False]
    assert [warning.filename for warning in warned] == [__file__] * 4


@pytest.mark.filterwarnings("error")
def test_other_comparisons_and_hashes_are_as_they_were():
    card = Card.parse("7H")
    assert (Suit.HEARTS == 2, Suit.HEARTS != 2, hash(Suit.HEARTS)) == (True, False, hash(2))
    assert {("attack", (7, 2), None): "found"}[Move("attack", card)] == "found"
    assert Move("take") not in (None, Move("done"))


@pytest.mark.filterwarnings("error")
def test_the_library_itself_never_compares_them_with_text():
    game, bot = Game(Rules(3, transfer="show"), seed=1), bots.create("normal")
    while game.outcome is None:
        game.play(str(bot.choose(game.view(game.turn))))
    assert game.outcome.reason == "cards"
