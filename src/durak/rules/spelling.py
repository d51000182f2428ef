"""The ways in which people type ranks and suits, in Latin letters and in Russian."""

import re
from collections.abc import Iterable

from durak.rules.errors import NotationError


class AmbiguousCard(NotationError):
    """Text that could mean either of two cards."""


def _meanings(spellings: dict[int, str]) -> dict[str, int]:
    return {word: value for value, words in spellings.items() for word in words.upper().split()}


# The Latin T is a ten. The Cyrillic Т, which looks the same, is an ace (туз). The Latin B and the
# Cyrillic А are here because they look like the Cyrillic В and the Latin A.
_RANKS = _meanings(
    {
        2: "2 два двойка двойку",
        3: "3 три тройка тройку",
        4: "4 четыре четверка четверку",
        5: "5 пять пятерка пятерку",
        6: "6 шесть шестерка шестерку",
        7: "7 семь семерка семерку",
        8: "8 восемь восьмерка восьмерку",
        9: "9 девять девятка девятку",
        10: "10 T десять десятка десятку",
        11: "J B В валет валета вальта",
        12: "Q Д дама даму",
        13: "K К король короля",
        14: "A А Т туз туза",
    }
)
# The Cyrillic С and Н look like the Latin C and H.
_SUIT_LETTERS = _meanings({0: "C С К Т", 1: "D Б", 2: "H Н Ч", 3: "S П"})
# Only these may stand before the rank. Letters may not, or КТ could be a king or an ace.
_SUIT_NAMES = _meanings(
    {
        0: "♣ ♧ трефы треф трефа трефей крести кресты крестей",
        1: "♦ ♢ бубны буби бубен бубна буба бубей",
        2: "♥ ♡ черви червы черв черва червей",
        3: "♠ ♤ пики пик пика пикей вини виней",
    }
) | {
    stem + ending: suit
    for stem, suit in _meanings(
        {0: "трефов крестов", 1: "бубнов", 2: "червов червонн", 3: "пиков"}
    ).items()
    for ending in ("ЫЙ", "АЯ", "УЮ", "ОГО")
}
_SUITS = _SUIT_LETTERS | _SUIT_NAMES
_LONGEST = max(map(len, _RANKS)) + max(map(len, _SUITS))
_BETWEEN_CARDS = re.compile("[/:]")


def read_suit(text: str) -> int | None:
    """The value of the `Suit` that this spells, if any."""
    return _SUITS.get(_plain(text))


def read_card(text: str) -> tuple[int, int] | None:
    """The values of the `Rank` and `Suit` that this spells, if any."""
    if (parts := _rank_and_suit(text)) is None:
        return None
    rank, suit = parts
    russian_suit = suit.isalpha() and not suit.isascii()
    if (rank == "T" and russian_suit) or (rank == "Т" and suit in ("С", "Н")):
        raise AmbiguousCard.of("ten-or-ace", text=text, suit="CDHS"[_SUITS[suit]])
    return _RANKS[rank], _SUITS[suit]


def group_words(words: Iterable[str]) -> list[list[str]]:
    """Each word in a list of its own, but together those that a card like `туз пик` runs across.

    A word may hold more than part of a card, as in `0:6 пик/туз пик`.
    """
    groups: list[list[str]] = []
    unpaired = ""
    for word in words:
        parts = _BETWEEN_CARDS.split(word)
        if unpaired and _rank_and_suit(unpaired + parts[0]):
            groups[-1].append(word)
            parts[0] = ""
        else:
            groups.append([word])
        unpaired = parts[-1]
    return groups


def _rank_and_suit(text: str) -> tuple[str, str] | None:
    plain = _plain(text)
    if plain in _SUITS:  # Or пика would be the ace of spades, as пик and А.
        return None
    for cut in range(1, min(len(plain), _LONGEST)):
        first, second = plain[:cut], plain[cut:]
        if first in _RANKS and second in _SUITS:
            return first, second
        if first in _SUIT_NAMES and second in _RANKS:
            return second, first
    return None


def _plain(text: str) -> str:
    # Phones follow a suit symbol with an invisible selector that makes it an emoji.
    text = text.replace("\ufe0f", "").replace("\ufe0e", "")
    return "".join(text.split()).upper().replace("Ё", "Е")
