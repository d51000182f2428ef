"""Cards and moves as Russians type them."""

import itertools

import pytest

from durak import Card, Game, Move, NotationError, Rules, Suit
from durak.rules import cards_text, parse_cards, spelling
from durak.rules.moves import group_moves

CARDS = {
    "6п": "6S",
    "Дч": "QH",
    "10б": "10D",
    "Тк": "AC",
    "Кт": "KC",
    "туз пик": "AS",
    "6 черви": "6H",
    "♠В": "JS",
    "♦\ufe0f 9": "9D",
    "7\N{CYRILLIC CAPITAL LETTER ES}": "7C",
    "\N{CYRILLIC CAPITAL LETTER A}\N{CYRILLIC CAPITAL LETTER EN}": "AH",
    "пиковая дама": "QS",
    "Семёрка\u00a0Бубен": "7D",
    "T♠": "10S",
    "\N{CYRILLIC CAPITAL LETTER TE}D": "AD",
}


@pytest.mark.parametrize(("typed", "card"), CARDS.items())
def test_a_card(typed, card):
    assert str(Card.parse(typed)) == str(Card.parse(typed.swapcase())) == card


@pytest.mark.parametrize("between", [" ", ", "])
def test_any_card_may_follow_any_other_in_a_hand(between):
    for pair in itertools.product(CARDS, repeat=2):
        assert cards_text(parse_cards(between.join(pair))) == " ".join(map(CARDS.get, pair))


def test_no_spelling_has_two_meanings_and_no_half_is_a_whole_card():
    ranks, suits = spelling._RANKS, spelling._SUITS
    spelt = [(rank + suit, (ranks[rank], suits[suit])) for rank in ranks for suit in suits]
    spelt += [(s + rank, (ranks[rank], suits[s])) for rank in ranks for s in spelling._SUIT_NAMES]
    meanings = dict(spelt)
    assert [text for text, card in spelt if meanings[text] != card] == []
    assert [half for half in (*ranks, *suits) if spelling.read_card(half)] == []


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("Tп", "10S or AS"),
        ("T черви", "10H or AH"),
        ("\N{CYRILLIC CAPITAL LETTER TE}\N{CYRILLIC CAPITAL LETTER ES}", "10C or AC"),
    ],
)
@pytest.mark.parametrize("read", [Card.parse, parse_cards, Move.parse])
def test_a_ten_that_may_be_an_ace_is_refused_with_the_cause(read, typed, cards):
    with pytest.raises(NotationError, match=f"could be a ten.*or an ace.*write {cards}"):
        read(typed)


@pytest.mark.parametrize("typed", ["туз", "пик", "п6", "7д", "туз дама", "♠ 6 7 ♥ 8", "6 7 пик"])
def test_half_a_card_is_refused(typed):
    with pytest.raises(NotationError, match="is not a card"):
        parse_cards(typed)


def test_a_position_in_russian():
    game = Game.from_position(Rules(), ["туз пик 6 черви", "Дч, 10б"], trump="пики")
    assert (cards_text(game.hand(0)), cards_text(game.hand(1))) == ("6H AS", "10D QH")
    assert game.deal.trump is Suit.SPADES


def test_moves():
    moves = {
        "пас": "done",
        "Бито": "done",
        "взял": "take",
        "беру": "take",
        "перевод:7к": "transfer:7C",
        "перевод туз треф": "transfer:AC",
        "проездной 7 червей": "show:7H",
        "6 пик/туз пик": "6S/AS",
        "туз пик": "AS",
    }
    groups = group_moves(" ".join(moves).split())
    assert [str(Move.parse(" ".join(words))) for words in groups] == list(moves.values())
