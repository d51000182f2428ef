"""Moves, and how they are written."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from durak.rules.cards import Card
from durak.rules.errors import NotationError, warn_never_equals_text
from durak.rules.spelling import AmbiguousCard, group_words

Kind = Literal["attack", "cover", "transfer", "show", "take", "done"]


class Move(NamedTuple):
    """A move. Moves are immutable and hashable.

    `str(move)` gives `7S`, `7S/9S`, `transfer:7C`, `show:7H`, `take` or `done`. A move never equals
    its text, so write `str(move) == "take"`. Comparing one with a text gives a `RuntimeWarning`.
    """

    kind: Kind
    """What the move does.

    An attacker lays a card with `"attack"`, or adds no more with `"done"`. The defender beats a
    card with `"cover"`, picks up with `"take"`, or passes the attack on by playing a card
    (`"transfer"`) or by showing a trump (`"show"`).
    """
    card: Card | None = None
    """The card that is played or shown. It is `None` for `take` and `done`."""
    target: Card | None = None
    """The attacking card that a cover beats. It is `None` for every other kind."""

    def __str__(self) -> str:
        if self.kind == "attack":
            return str(self.card)
        if self.kind == "cover":
            return f"{self.target}/{self.card}"
        return self.kind if self.card is None else f"{self.kind}:{self.card}"

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        if type(other) is str:
            warn_never_equals_text(self)
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        if type(other) is str:
            warn_never_equals_text(self)
        return tuple.__ne__(self, other)

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read a move in English or Russian, in either case. Bad text raises `NotationError`."""
        word, *card = _AFTER_WORD.split(text.strip().lower(), maxsplit=1)
        try:
            if card and word in _WORDS_BEFORE_A_CARD:
                return cls(_WORDS_BEFORE_A_CARD[word], Card.parse(card[0]))
            if not card and word in _WORDS_ALONE:
                return _WORDS_ALONE[word]
            target, slash, cover = text.partition("/")
            if slash:
                return cls("cover", Card.parse(cover), Card.parse(target))
            return cls("attack", Card.parse(text))
        except AmbiguousCard:
            raise
        except NotationError:
            raise NotationError.of("not-a-move", text=text) from None


TAKE = Move("take")
DONE = Move("done")

_WORDS_ALONE = dict.fromkeys(["take", "беру", "взял", "взяла", "взять", "забираю"], TAKE)
_WORDS_ALONE |= dict.fromkeys(["done", "pass", "бито", "бита", "отбой", "пас", "всё", "все"], DONE)
_WORDS_BEFORE_A_CARD: dict[str, Kind] = {
    "transfer": "transfer",
    "перевод": "transfer",
    "перевожу": "transfer",
    "show": "show",
    "показ": "show",
    "показываю": "show",
    "проездной": "show",
}
_AFTER_WORD = re.compile(r"[:\s]+")


def group_moves(words: Iterable[str]) -> list[list[str]]:
    """The words of each move, of which `перевод туз пик` has three."""
    moves: list[list[str]] = []
    for group in group_words(words):
        if moves and moves[-1][-1].rpartition(":")[2].strip().lower() in _WORDS_BEFORE_A_CARD:
            moves[-1] += group
        else:
            moves.append(group)
    return moves
