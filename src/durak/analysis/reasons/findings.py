"""What the engine found against a move: what the others probably hold, and what tends to follow."""

from collections import Counter
from collections.abc import Iterator

from durak.analysis.reasons.facts import Facts
from durak.analysis.reasons.wording import Reason, because
from durak.rules import DONE, TAKE, Move, View

Shares = Counter[str]
"""In what percentage of the guessed deals each of `continuations.tendencies` holds."""

PROBABLY, MAY_WELL = 55, 40
NOTABLE = 10
"""The smallest difference between two moves' percentages that is worth telling."""

_WELCOME = ("they-pick-up", "they-spend-trump", "you-go-out", "face-up-trump", "top-trump")
_UNWELCOME = (
    *("you-pick-up", "you-spend-trump", "you-pick-up-next"),
    *("no-trumps-left", "fewer-trumps", "most-cards", "low-cards-left"),
)
_IF_PRESSED = {"they-pick-up": "would-pick-up", "they-spend-trump": "would-spend-trump"}


def findings(
    view: View, played: Move, better: Move, after: Shares, instead: Shares
) -> list[Reason]:
    """At most one thing about the hidden cards, and one about what follows."""
    facts = Facts(view)
    held = _probably_held(facts, played, better, after, instead)
    following = _tends_to_follow(facts, played, better, after, instead)
    return [reason for reason in (next(held, None), next(following, None)) if reason]


def _probably_held(
    facts: Facts, played: Move, better: Move, after: Shares, instead: Shares
) -> Iterator[Reason]:
    def likelier(name: str, least: int) -> bool:
        # What is certain has been said from the facts.
        return max(least, instead[name] + NOTABLE) <= after[name] < 100

    card = played.card
    if card and played.kind == "attack":
        if facts.may_be_transferred and likelier("transfer", MAY_WELL):
            yield because("likely-transfer", rank=card.rank, percent=after["transfer"])
        if likelier("cover", PROBABLY) and not facts.is_trump(card):
            yield because("likely-cover", card=card, percent=after["cover"])
    if card and played.kind == "cover" and facts.opens_rank(card):
        known_safe = (
            better.kind != "cover" or better.card is None or not facts.opens_rank(better.card)
        )
        if likelier("same-rank", MAY_WELL) or (known_safe and MAY_WELL <= after["same-rank"] < 100):
            yield because("likely-throw-in", rank=card.rank, percent=after["same-rank"])
    if better.card is None or facts.bout.taking:
        return
    if better.kind == "attack" and not facts.is_trump(better.card):
        lacks = 100 - instead["cover"]
        if max(PROBABLY, 100 - after["cover"] + NOTABLE if card else 0) <= lacks < 100:
            yield because("likely-lacks", better=better.card, percent=lacks)
    if better.kind == "cover" and played == TAKE and facts.has_room:
        nothing = 100 - instead["throw-in"]
        if PROBABLY <= nothing < 100:
            yield because("likely-nothing-to-add", better=better.card, percent=nothing)


def _tends_to_follow(
    facts: Facts, played: Move, better: Move, after: Shares, instead: Shares
) -> Iterator[Reason]:
    gaps = {name: instead[name] - after[name] for name in _WELCOME}
    gaps |= {name: after[name] - instead[name] for name in _UNWELCOME}
    # A figure for what the move itself does would tell nothing.
    if played.card and facts.is_trump(played.card):
        del gaps["you-spend-trump"]
    if better == TAKE and facts.defence is not None and after["you-pick-up"] >= PROBABLY:
        yield because("pick-up-anyway", percent=after["you-pick-up"])
    name = max(gaps, key=gaps.__getitem__)
    if gaps[name] < NOTABLE:
        return
    # Where one of the moves settles the matter, only the other's figure is news.
    if played == TAKE and name == "you-pick-up":
        yield because("could-beat-off", instead=gaps[name])
    elif played == DONE and name in _IF_PRESSED and not after[name]:
        yield because(_IF_PRESSED[name], instead=instead[name])
    elif better == TAKE and name == "you-spend-trump":
        yield because("may-cost-trump", percent=after[name])
    else:
        yield because(name, percent=after[name], instead=instead[name])
