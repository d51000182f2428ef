import random
import re
from xml.etree import ElementTree

from durak import Game, Rules
from tests.support.games import play, position, random_game, texts

GAME = Game.from_text("durak1 duel H 6C.7H.JS.QD.AH/8C.10D.QS.KC^ 9D.JC.8H 1:7S,0:7S/9S,1:9C")


def ids(svg):
    return [node.get("id") for node in ElementTree.fromstring(svg).iter() if node.get("id")]


def cards_drawn(thing):
    return set(re.findall(r'id="\w+-card-(\w+)"', thing._repr_svg_()))


def test_a_game_and_a_view_print_as_text():
    assert str(GAME).splitlines() == [
        "Rules    duel",
        "Trump    hearts",
        "Stock    9D JC 8H (3)",
        "Discards 21",
        "Seat 0   6C 7H JS QD AH   defends, to move",
        "Seat 1   8C 10D QS KC     attacks",
        "Table    7S/9S 9C",
    ]
    assert "Stock    ? ? 8H (3)\n" in str(GAME.view(0))
    assert "Seat 1   ? ? ? KC         attacks\n" in str(GAME.view(0))


def test_the_text_tells_who_has_passed_who_is_out_and_how_it_ended():
    game = play(position("7S KC", "6D 8C", "9C", "", pace="free"), "7S take 2>done")
    roles = [line[17:] for line in str(game).splitlines() if line.startswith("Seat")]
    assert roles == ["attacks, to move", "takes", "may add, passed", "out"]
    game.resign(1)
    assert "6D 8C   durak" in str(game) and str(game).endswith("Result   seat 1 resigned")


def test_a_picture_has_each_of_the_52_cards_and_needs_no_other_file():
    deck = Rules(deck=52).cards
    game = position(deck[:26], deck[26:], deck=52)
    svg = game._repr_svg_()
    assert cards_drawn(game) == set(texts(deck))
    assert len(set(ids(svg))) == len(ids(svg))
    assert set(re.findall(r'href="(.*?)"', svg)) <= {f"#{name}" for name in ids(svg)}
    assert set(re.findall(r"half-(\w+)", svg)) == set(texts(deck[-16:-4]))


def test_two_pictures_share_no_id():
    assert set(ids(GAME._repr_svg_())).isdisjoint(ids(GAME.view(0)._repr_svg_()))


def test_a_views_picture_holds_no_hidden_card():
    named = "6C 7H JS QD AH KC 8H 7S 9S 9C back"
    assert cards_drawn(GAME.view(0)) == set(named.split())
    for seed in range(5):
        view = random_game(Rules(players=3), seed, 20).view(1)
        other = view.sample(random.Random(seed)).view(1)
        assert other._repr_svg_() == view._repr_svg_()
        words = re.findall(r"\w+", re.sub(r' d=".*?"', "", view._repr_svg_()))
        assert set(words).isdisjoint(texts(view.unseen))
