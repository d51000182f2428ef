import hashlib
import re

import pytest

from durak import Customs, Game, NotationError, Rules, fairness
from durak.records import Record, dumps, loads
from durak.rules.customs import needs_redeal
from tests.support.games import play, position, with_leader

DEALT = Game(seed=7)
NAMED = dumps(with_leader(DEALT, 1 - DEALT.turn))
FREE = dumps(position("7S 7C KS", "8S 9C AD", "7D QC", pace="free")).replace("*\n", "")
SECRET = "ab" * 32


@pytest.mark.parametrize(
    "record",
    [
        Record(Game(Rules(pace="free"))),
        Record(Game(Rules(throwers="none"))),
        Record(Game(Rules(transfer="play", first_transfer=False))),
        Record(with_leader(DEALT, DEALT.turn)),
        Record(DEALT, customs=Customs("at-durak", redeal=True, epaulettes="hung")),
    ],
)
def test_each_house_rule_needs_format_3_and_reads_back(record):
    text = dumps(record)
    again = loads(text)
    assert text.startswith('[Format "3"]')
    assert (again.game.view(0), again.customs) == (record.game.view(0), record.customs)
    with pytest.raises(NotationError, match=r'line \d: .* needs the tag \[Format "3"\]'):
        loads(text.replace('"3"', '"2"', 1))


def test_customs_that_leave_the_deal_alone_keep_format_1():
    customs, tag = Customs("after-durak", epaulettes="hung"), "lead=after-durak epaulettes=hung"
    text = dumps(Record(DEALT, customs=customs))
    assert text.replace(f'[TableCustoms "{tag}"]\n', "") == dumps(DEALT)
    assert (loads(text).customs, dict(loads(text).tags)) == (customs, {})
    with pytest.raises(NotationError, match="line 3: there is no custom 'pace': choose lead"):
        loads(text.replace(tag, "pace=free"))


def test_a_leader_is_named_only_on_purpose():
    assert loads(NAMED).game.turn == 1 - DEALT.turn
    with pytest.raises(NotationError, match=r"other leader needs the tag \[Start"):
        loads(NAMED.replace('[Start "named-leader"]', ""))
    with pytest.raises(NotationError, match="without Attacker"):
        loads(re.sub(r"\[Attacker.*", "", NAMED))


def test_at_the_free_pace_seats_may_be_left_out_too():
    game = play(loads(FREE + "*").game, "7S 2>7D 0>done 2>done take")
    assert loads(FREE + "7S 7D done done take *").game.history == game.history
    for moves, error in [
        ("7S 0:7D", "7D is not in seat 0's hand"),
        ("7S 2:done 2:done", "seat 2 has passed already"),
        ("7D", "it is seat 0's turn"),
    ]:
        with pytest.raises(NotationError, match=error):
            loads(f"{FREE} {moves} *")


def test_the_redeal_takes_the_first_deck_without_five_of_a_suit():
    rules, counts = Rules(players=6), set()

    def deck(entropy, attempt):
        text = f"durak-deal-2|{SECRET}|{entropy},,,,,|{attempt}|"
        return sorted(rules.cards, key=lambda c: hashlib.sha256(f"{text}{c}".encode()).digest())

    for number in range(60):
        entropy = (f"{number:02x}", *[""] * 5)
        count = fairness.redeals(rules, SECRET, entropy)
        decks = [deck(entropy[0], attempt) for attempt in range(count + 1)]
        refused = [needs_redeal(Game.from_deck(rules, one).deal.hands) for one in decks]
        assert refused == [True] * count + [False]
        assert list(fairness.shuffle(rules, SECRET, entropy, redeal=True)) == decks[-1]
        counts.add(count)
    assert counts >= {0, 1}
