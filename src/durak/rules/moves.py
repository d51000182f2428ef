"""Moves, and how they are written."""

from __future__ import annotations

from typing import Literal, NamedTuple

from durak.rules.cards import Card
from durak.rules.errors import NotationError, quoted

Kind = Literal["attack", "cover", "transfer", "show", "take", "done"]


class Move(NamedTuple):
    """A move. `str()` gives `7S`, `7S/9S`, `transfer:7C`, `show:7H`, `take` or `done`.

    `card` is the card from the hand, and `target` is the card that it covers.
    """

    kind: Kind
    card: Card | None = None
    target: Card | None = None

    def __str__(self) -> str:
        if self.kind == "attack":
            return str(self.card)
        if self.kind == "cover":
            return f"{self.target}/{self.card}"
        return self.kind if self.card is None else f"{self.kind}:{self.card}"

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read a move, in either case, with cards in any form that `Card.parse` reads."""
        word, colon, card = (part.strip() for part in text.lower().partition(":"))
        try:
            if colon and word in ("transfer", "show"):
                return cls("show" if word == "show" else "transfer", Card.parse(card))
            if not colon and word in ("take", "done"):
                return TAKE if word == "take" else DONE
            target, slash, cover = text.partition("/")
            if slash:
                return cls("cover", Card.parse(cover), Card.parse(target))
            return cls("attack", Card.parse(text))
        except NotationError:
            raise NotationError(
                f"{quoted(text)} is not a move: "
                "write it like 7S, 7S/9S, transfer:7C, show:7H, take or done"
            ) from None


TAKE = Move("take")
DONE = Move("done")
