"""A deal that can be checked: the server commits to a secret, then the players add randomness."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping, Sequence
from itertools import count
from random import Random, SystemRandom
from typing import NamedTuple

from durak.rules import Cards, Game, Rules, cards_text
from durak.rules.customs import needs_redeal
from durak.rules.deal import split_deck

__all__ = ["Proof", "UnfairDeal", "commit", "new_secret", "redeals", "scheme", "shuffle"]

SCHEME = "durak-deal-1"
REDEAL_SCHEME = "durak-deal-2"
ENTROPY_PATTERN = r"^[0-9a-f]{0,128}$"
_TAGS = ("Shuffle", "Commitment", "Secret", "Entropy")


class UnfairDeal(ValueError):
    """A deal that does not follow from its proof. The message says where they part."""


def new_secret(rng: Random | None = None) -> str:
    """256 random bits, in hexadecimal. They are the system's, unless a test gives its own."""
    return (rng or SystemRandom()).randbytes(32).hex()


def commit(secret: str) -> str:
    """What the server shows of its secret before anyone adds randomness."""
    return _sha256(secret)


def scheme(redeal: bool = False) -> str:
    """The name of the shuffle, as a record's Shuffle tag gives it."""
    return REDEAL_SCHEME if redeal else SCHEME


def shuffle(rules: Rules, secret: str, entropy: Sequence[str], redeal: bool = False) -> Cards:
    """The deck that follows from a secret and each seat's entropy: cards sorted by a hash.

    With `redeal`, it is the first of a row of decks that deals nobody five or six of a suit.
    """
    return _deck(rules, secret, entropy, redeals(rules, secret, entropy) if redeal else None)


def redeals(rules: Rules, secret: str, entropy: Sequence[str]) -> int:
    """How many decks a shuffle with `redeal` sets aside."""
    hands = (split_deck(rules, _deck(rules, secret, entropy, attempt))[0] for attempt in count())
    return next(attempt for attempt, dealt in enumerate(hands) if not needs_redeal(dealt))


def _deck(rules: Rules, secret: str, entropy: Sequence[str], attempt: int | None) -> Cards:
    source = f"{secret}|{','.join(entropy)}"
    prefix = f"{SCHEME}|{source}|" if attempt is None else f"{REDEAL_SCHEME}|{source}|{attempt}|"
    return tuple(sorted(rules.cards, key=lambda card: _sha256(f"{prefix}{card}")))


class Proof(NamedTuple):
    """All that it takes to check a deal. `entropy` has a text for each seat, empty for a bot."""

    commitment: str
    secret: str
    entropy: tuple[str, ...]

    def tags(self, redeal: bool = False) -> dict[str, str]:
        """The proof as tags of a record."""
        values = (scheme(redeal), self.commitment, self.secret, ",".join(self.entropy))
        return dict(zip(_TAGS, values, strict=True))

    @classmethod
    def from_tags(cls, tags: Mapping[str, str]) -> Proof | None:
        """The proof in a record's tags, or `None` if they hold no part of one."""
        found = {name.lower(): "".join(value.lower().split()) for name, value in tags.items()}
        missing = [name for name in _TAGS if name.lower() not in found]
        if len(missing) == len(_TAGS):
            return None
        if missing:
            raise UnfairDeal(f"the proof lacks its {missing[0]} tag")
        if found["shuffle"] not in (SCHEME, REDEAL_SCHEME):
            raise UnfairDeal(f"this version knows only the shuffles {SCHEME} and {REDEAL_SCHEME}")
        return cls(found["commitment"], found["secret"], tuple(found["entropy"].split(",")))

    def check(self, game: Game, redeal: bool = False) -> None:
        """Raise `UnfairDeal` unless this game was dealt as the proof says.

        A named leader is no part of the shuffle, so any seat passes as one.
        """
        rules, deal = game.rules, game.deal
        if not re.fullmatch(r"[0-9a-f]{64}", self.secret):
            raise UnfairDeal("the secret is not 64 hexadecimal digits")
        if commit(self.secret) != self.commitment:
            raise UnfairDeal("the secret is not the one that the server committed to")
        if len(self.entropy) != rules.players:
            raise UnfairDeal(f"the entropy is for {len(self.entropy)} seats, not {rules.players}")
        if not all(re.fullmatch(ENTROPY_PATTERN, part) for part in self.entropy):
            raise UnfairDeal("the entropy is not hexadecimal")
        deck = shuffle(rules, self.secret, self.entropy, redeal)
        due = Game.from_deck(rules, deck, deal.attacker if deal.named_leader else None).deal
        for seat, (held, owed) in enumerate(zip(deal.hands, due.hands, strict=True)):
            if sorted(held) != sorted(owed):
                raise UnfairDeal(
                    f"seat {seat} was dealt {cards_text(sorted(held))}, "
                    f"but the shuffle gives it {cards_text(sorted(owed))}"
                )
        if deal.stock != due.stock:
            raise UnfairDeal("the stock is not in the order that the shuffle gives")
        if deal.trump_card != due.trump_card or deal.opening != due.opening:
            raise UnfairDeal("the trump or the first attacker does not follow from the shuffle")


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
