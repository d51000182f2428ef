"""One short record, in the ways that people type it and in encodings that are refused."""

import re

SAMPLE = """\
[Format "1"]
[Rules "duel"]
[Name0 "Аня"]
[Name1 "Boris"]
[Result "durak 1"]
[Start "position"]
[Hand0 "10S AC QH"]
[Hand1 "JS KD 10D 6C"]
[Stock ""]
[Trump "H"]
[Attacker "0"]
[Known "KD"]
[Date "2026-01-02"]

1. 0:10S 1:10S/JS 0:done {Бито}
2. 1:KD 0:KD/QH 1:done
3. 0:AC 1:take
"""


def cards_as(spell):
    return re.sub(r"\b(10|[6-9JQKA])([CDHS])\b", lambda m: spell(m[1], m[2]), SAMPLE)


SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
RUSSIAN_RANKS = str.maketrans("JQKA", "ВДКТ")
RUSSIAN = cards_as(lambda rank, suit: rank.translate(RUSSIAN_RANKS) + suit)
RANK_WORDS = {"6": "шестёрка", "10": "10", "J": "валет", "Q": "дама", "K": "король", "A": "туз"}
SUIT_WORDS = {"C": "крести", "D": "бубей", "H": "черви", "S": "пик"}
IN_WORDS = cards_as(lambda rank, suit: f"{RANK_WORDS[rank]} {SUIT_WORDS[suit]}")
SPELLINGS = {
    "cards in words": IN_WORDS.replace('"H"', '"червы"'),
    "cards in words, no seats": re.sub(r"\b\d[:.]", "", IN_WORDS),
    "a card across two lines": IN_WORDS.replace("0:туз ", "0:туз\n"),
    "russian letters": cards_as(
        lambda rank, suit: rank.translate(RUSSIAN_RANKS) + SUIT_WORDS[suit][0]
    ),
    "suit first": cards_as(lambda rank, suit: f"{SYMBOLS[suit]} {rank}"),
    "more russian words": SAMPLE.replace("done", "пас").replace("take", "взял"),
    "bom": SAMPLE.encode("utf-8-sig"),
    "crlf": SAMPLE.replace("\n", "\r\n"),
    "cr": SAMPLE.replace("\n", "\r"),
    "blank lines": "\n" + SAMPLE.replace("\n", "\n \n"),
    "spaces": re.sub(r"[\[\]:/ ]", r" \g<0>\t", SAMPLE),
    "no-break spaces": SAMPLE.replace(" ", "\u00a0"),
    "title": "[Дача] Our {best} game: 1. of 3\n=====\n" + SAMPLE,
    "upper case": SAMPLE.upper(),
    "lower case": RUSSIAN.lower(),
    "T for ten": SAMPLE.replace("10", "T"),
    "symbols": cards_as(lambda rank, suit: rank + SYMBOLS[suit]),
    "emoji": cards_as(lambda rank, suit: rank + SYMBOLS[suit] + "\ufe0f"),
    "russian words": RUSSIAN.replace("done", "бито").replace("take", "Беру"),
    "typeset quotes": re.sub(r'"(.*)"', r"“\1”", SAMPLE),
    "one line": SAMPLE.replace("\n", " "),
    "no seats or numbers": re.sub(r"\b\d[:.]", "", SAMPLE),
    "no format or result": re.sub(r"\[(Format|Result).*\n", "", SAMPLE),
}


NOT_UTF8 = {
    "windows-1251": (SAMPLE.encode("cp1251"), 3),
    "latin-1": (SAMPLE.replace("Boris", "José").encode("latin-1", "replace"), 4),
    "one bad byte": (SAMPLE.encode().replace(b"{", b"{\xff"), 15),
    "a mark and crlf": (SAMPLE.replace("\n", "\r\n").encode("utf-8-sig") + b"\xff", 18),
    "cr": (SAMPLE.replace("\n", "\r").encode("cp1251"), 3),
    "utf-16": (SAMPLE.encode("utf-16"), 1),
    "utf-16 without a mark": (SAMPLE.encode("utf-16-le"), 1),
}
