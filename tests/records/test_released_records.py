"""Records that version 1.0.0 wrote, from the library, the terminal and a server."""

from pathlib import Path

import pytest

from durak import Rules
from durak.fairness import Proof
from durak.records import dumps, read

FOLDER = Path(__file__).with_name("released-1.0.0")
HOUSE_RULES = Rules(3, 24, "several", "none", "neighbours", "show")
GAMES = {
    "comments": (Rules(), 5, None),
    "finished": (Rules(), 158, ((1,), "cards")),
    "house-rules": (HOUSE_RULES, 253, ((0,), "cards")),
    "position": (Rules(), 2, None),
    "resigned": (Rules(players=3), 14, ((2,), "resigned")),
    "served": (Rules(), 47, ((), "cards")),
    "teams": (Rules.preset("teams"), 143, ((1, 3), "cards")),
    "terminal": (Rules(), 21, None),
    "unfinished": (Rules.preset("table"), 25, None),
}


@pytest.mark.parametrize("path", sorted(FOLDER.iterdir()), ids=lambda path: path.stem)
def test_it_opens_whole_and_is_written_back_the_same(path):
    record = read(path)
    game = record.game
    ending = game.outcome and (game.outcome.losers, game.outcome.reason)
    assert (game.rules, game.ply, ending) == GAMES[path.stem]
    assert dumps(record).encode() == path.read_bytes()


def test_names_tags_and_comments_mean_what_they_meant():
    record = read(FOLDER / "comments.durak")
    assert record.names == ('Ann "the {bold}"', "Борис\\")
    assert record.tags == {"Event": "Дача 🃏"}
    assert record.comments == {0: "Before\nthe deal", 3: "A {risky} \x1b move"}


def test_a_served_deal_still_checks_out():
    record = read(FOLDER / "served.durak")
    proof = Proof.from_tags(record.tags)
    proof.check(record.game)
    assert proof.entropy == ("c0ffee", "")
