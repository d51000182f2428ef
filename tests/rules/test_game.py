import random
import subprocess
import sys

import pytest

from durak import Card, Game, IllegalMove, Move, NotationError, Rules
from tests.support.games import long_game, play, position, random_game, texts


@pytest.mark.parametrize(
    ("typed", "card"),
    [("10h", "10H"), ("TH", "10H"), ("7♠", "7S"), ("7♠\ufe0f", "7S"), ("т♦", "AD"), ("В♧", "JC")],
)
def test_cards_are_read_as_people_type_them(typed, card):
    assert str(Card.parse(typed)) == card


@pytest.mark.parametrize("text", ["7S", "7S/9S", "transfer:7C", "show:7H", "take", "done"])
def test_a_move_is_its_text(text):
    assert str(Move.parse(text)) == str(Move.parse(text.swapcase())) == text


@pytest.mark.parametrize("text", ["", "1S", "7X", "7S/", "show:", "take:7S", "7S/8S/9S", 7, None])
def test_nonsense_is_not_a_move(text):
    with pytest.raises(NotationError):
        Game(seed=1).play(text)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"players": 7}, "players must be one of"),
        ({"players": 2.0}, "players must be one of"),
        ({"teams": 1}, "teams must be one of"),
        ({"pace": "fast"}, "pace must be one of"),
        ({"players": 5, "deck": 24}, "enough for 4 players"),
        ({"players": 3, "teams": True}, "teams need 4 or 6"),
    ],
)
def test_impossible_options_are_refused(options, reason):
    with pytest.raises(ValueError, match=reason):
        Rules(**options)


@pytest.mark.parametrize(
    ("hands", "more", "reason"),
    [
        (["7S", "7S"], {}, "7S appears twice"),
        (["2S", "7S"], {}, "not in the 36-card deck"),
        (["7S", ""], {}, "already over"),
        (["", "7S", "8S"], {}, "has no cards"),
        (["7S", "8S"], {"attacker": 2}, "no seat 2"),
        (["7S", "8S"], {"stock": "9H"}, "refilled to 6"),
        (["7S", "8S"], {"stock": "9C"}, "names the trump"),
        (["7S", "8S"], {"known": "9C"}, "nobody's hand"),
    ],
)
def test_impossible_positions_are_refused(hands, more, reason):
    with pytest.raises(ValueError, match=reason):
        position(*hands, **more)


def test_a_deal_needs_the_whole_deck():
    deal = Game(seed=1).deal
    with pytest.raises(ValueError, match=f"lacks {deal.stock[0]}"):
        Game.from_deal(Rules(), deal.hands, deal.stock[1:])


def test_without_a_trump_the_lowest_card_leads():
    hands = ["6S 7S 8S 9S 10S JS", "6D 7D 8D 9D 10D JD"]
    stock = [card for card in Rules().cards if str(card) not in " ".join(hands).split()]
    game = Game.from_deal(Rules(), hands, sorted(stock, key=lambda card: str(card.suit) == "H"))
    assert (game.turn, texts(game.view(0).known[1])) == (1, ["6D"])


@pytest.mark.parametrize(
    ("moves", "card", "code"),
    [("9S", "8S", "too-low"), ("9S", "AD", "wrong-suit"), ("9S 9S/10S", "KC", "no-match")],
)
def test_an_unplayable_card_has_a_reason(moves, card, code):
    game = play(position("9S KC", "8S 10S AD"), moves)
    assert game.view(game.turn).why_not(Card.parse(card)).code == code


def test_picked_up_and_shown_cards_are_known():
    game = play(position("7S 8C KC", "7H 9D AD", transfer="show"), "7S show:7H take done")
    assert [texts(cards) for cards in game.view(None).known] == [["7S"], ["7H"]]


def test_resigning_loses_for_the_whole_team():
    game = position("7S", "6D", "9S", "10S", teams=True)
    game.resign(3)
    assert (game.outcome.losers, game.outcome.epaulettes, game.turn) == ((1, 3), (), None)
    with pytest.raises(IllegalMove, match="over"):
        game.resign(0)


def test_copies_and_rewinds_leave_the_game_alone():
    game = random_game(Rules(), 3, 20)
    twin, earlier = game.copy(), game.rewound(5)
    twin.play(twin.legal_moves()[0])
    assert (game.ply, twin.ply) == (20, 21)
    assert earlier.view(0) == random_game(Rules(), 3, 5).view(0)


@pytest.mark.parametrize("ply", [0, 127, 128, 129, 256, 300])
def test_a_long_game_rewinds_to_what_it_was_and_plays_on(ply):
    game, then = long_game(300), long_game(ply)
    rewound = game.rewound(ply)
    assert rewound.view(0) == then.view(0)
    for step in game.history[ply:]:
        rewound.play(step.move)
    assert (rewound.view(1), rewound.rewound(200).view(1)) == (game.view(1), long_game(200).view(1))


def test_samples_differ_in_the_hidden_cards():
    view, rng = Game(seed=4).view(0), random.Random(0)
    assert len({view.sample(rng).hand(1) for _ in range(20)}) > 15


def test_a_sample_of_a_finished_game_keeps_its_epaulettes():
    for seed in range(20):
        resigned = Game(Rules.preset("teams"), seed=seed)
        resigned.resign(1)
        for game in (resigned, random_game(resigned.rules, seed)):
            assert game.view(0).sample(random.Random(seed)).view(0) == game.view(0)


def test_importing_the_library_loads_nothing_heavy():
    code = (
        "import sys, durak, durak.bots; print({'numba', 'numpy', 'starlette'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
