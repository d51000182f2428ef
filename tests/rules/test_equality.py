import operator
import subprocess
import sys

import pytest

from durak import Card, Move, Suit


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


def test_cards_and_ranks_warn_in_development_mode_and_the_library_itself_never_does():
    code = """
import durak, durak.bots
game, bot = durak.Game(durak.Rules(3, transfer="show"), seed=1), durak.bots.create("normal")
hand = game.hand(0)
print("7S" in hand, hand[0].rank == "A")
while game.outcome is None:
    game.play(str(bot.choose(game.view(game.turn))))
"""
    ran = subprocess.run([sys.executable, "-X", "dev", "-c", code], capture_output=True, text=True)
    warnings = [line for line in ran.stderr.splitlines() if "never equals" in line]
    assert (ran.returncode, ran.stdout) == (0, "False False\n")
    assert [line.partition(" never")[0] for line in warnings] == [
        "<string>:5: RuntimeWarning: a Card",
        "<string>:5: RuntimeWarning: a Rank",
    ]
