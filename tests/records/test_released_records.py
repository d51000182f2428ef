"""Records that versions 1.0.0 and 1.1.0 wrote, from the library, the terminal and a server."""

import json
from pathlib import Path

import pytest

from durak import Customs, Game, Rules
from durak.fairness import Proof
from durak.records import dumps, load_games, read, save_games

FOLDER = Path(__file__).with_name("released-1.0.0")
LATER_FOLDER = Path(__file__).with_name("released-1.1.0")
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
LATER_GAMES = {
    "left-to-a-bot": (2, Rules(players=3), 199, (0, 1)),
    "free-pace": (3, Rules(4, 24, "free", transfer="play", first_transfer=False), 60, ()),
    "named-leader": (3, Rules(pace="several", throwers="none"), 0, ()),
    "served": (3, Rules(), 53, (1,)),
    "carried-over": (4, Rules(), 2, ()),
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


@pytest.mark.parametrize("name", LATER_GAMES)
def test_the_later_formats_open_whole_and_are_written_back_the_same(name):
    record = read(path := LATER_FOLDER / f"{name}.durak")
    number, *facts = LATER_GAMES[name]
    assert [record.game.rules, record.game.ply, record.losers] == facts
    assert dumps(record).encode() == path.read_bytes()
    assert dumps(record).startswith(f'[Format "{number}"]')


def test_what_the_later_formats_added_means_what_it_meant():
    assert read(LATER_FOLDER / "left-to-a-bot.durak").resignations == {1: 9}
    named = read(LATER_FOLDER / "named-leader.durak")
    assert (named.game.turn, named.customs) == (1, Customs(lead="at-durak", epaulettes="hung"))
    assert read(LATER_FOLDER / "carried-over.durak").game.view(None).pickups == 2
    served = read(LATER_FOLDER / "served.durak")
    Proof.from_tags(served.tags).check(served.game, served.customs.redeal)


def test_a_file_of_many_games_is_written_back_the_same(tmp_path):
    games = list(load_games(LATER_FOLDER / "many.durak"))
    assert [one.game.ply for one in games] == [6, 7, 8]
    save_games(games, tmp_path / "many.durak")
    assert (tmp_path / "many.durak").read_bytes() == (LATER_FOLDER / "many.durak").read_bytes()


def test_a_line_gives_the_position_that_it_gave():
    for then in json.loads((LATER_FOLDER / "positions.json").read_text(encoding="utf-8")):
        whole, guessed = (Game.from_text(then[kind], seed=1) for kind in ("game", "view"))
        assert whole.to_text() == then["game"]
        for game in (whole, guessed):
            assert game.view(then["turn"]).to_text() == then["view"]
            assert (game.turn, [*map(str, game.legal_moves())]) == (then["turn"], then["legal"])
