"""Why a move is worse than another. Each function yields what is true, most important first."""

from collections.abc import Container, Iterator

from durak.analysis.appraisals import Appraisal
from durak.analysis.reasons.facts import Facts
from durak.analysis.reasons.wording import Reason, because
from durak.rules import Card, Move, View

# These only repeat what the better move was, and a proof says more.
_LESS_THAN_A_PROOF = {
    "should-keep",
    "needless-take",
    "needless-transfer",
    "broke-pair",
    "trump-too-dear",
}


def reason_against(
    view: View, played: Appraisal, better: Appraisal, besides: Container[str] = ()
) -> Reason:
    """The most important difference between a move and a better one."""
    reasons = (r for r in reasons_against(view, played.move, better.move) if r.code not in besides)
    if not (played.exact and better.exact):
        return next(reasons, because("worse-odds"))
    missed = because("missed-win" if better.score == 1 else "missed-draw")
    return next((reason for reason in reasons if reason.code not in _LESS_THAN_A_PROOF), missed)


def reasons_against(view: View, played: Move, better: Move) -> Iterator[Reason]:
    """All that can truly be said against one move and not against the other."""
    facts = Facts(view)
    # After a transfer the order of drawing is anyone's guess.
    no_draw = played.kind not in ("transfer", "show") and not facts.draws_trump(played)
    if view.trump_card and better.card and no_draw and facts.draws_trump(better):
        code = "missed-trump-draw" if facts.has_throw_ins else "missed-sure-trump"
        yield because(code, card=view.trump_card, better=better.card)
    if view.seat == view.bout.defender:
        yield from _defending(facts, played, better)
    elif played.card:
        yield from _attacking(facts, played.card, better.card)
    elif better.card:
        code = "missed-unload" if view.bout.taking else "missed-throw-in"
        yield because(code, better=better.card)


def _defending(facts: Facts, played: Move, better: Move) -> Iterator[Reason]:
    card = played.card
    if better.card and better.target is None:
        if card is None or played.kind == "cover":
            yield because("missed-transfer", better=better.card)
        elif played.kind == "transfer":
            yield from _spent_trump(facts, card, better.card)
    elif card is None:
        if facts.defence is not None:
            yield because("needless-take")
    elif played.kind == "cover":
        yield from _covering(facts, card, better.card)
    elif played.kind == "transfer" and better.card and card not in (facts.defence or [card]):
        yield because("needless-transfer", card=card)


def _covering(facts: Facts, card: Card, better: Card | None) -> Iterator[Reason]:
    if better is None and facts.defence is None and not facts.is_known_to_all(card):
        yield because("covered-in-vain")
    waiting = facts.known_throw_in(card)
    if waiting and not (better and facts.known_throw_in(better)):
        yield because("known-rank", card=waiting)
    if better is None and facts.is_trump(card):
        yield because("trump-too-dear", card=card)
    if better:
        yield from _spent_trump(facts, card, better)
    if facts.opens_rank(card) and not (better and facts.opens_rank(better)):
        yield because("new-rank", rank=card.rank)
    if better and facts.is_lower(better, card):
        yield because("overpaid", card=card, better=better)
    if (
        better
        and facts.is_in_bare_pair(card)
        and not facts.pair_partners(better)
        and better.rank != card.rank
    ):
        yield because("broke-pair", rank=card.rank)
    if better is None and facts.is_valuable(card):
        yield because("should-keep", card=card)


def _attacking(facts: Facts, card: Card, better: Card | None) -> Iterator[Reason]:
    if facts.bout.taking:
        if facts.is_valuable(card) and not (better and facts.is_valuable(better)):
            yield because("fed-card", card=card)
    else:
        yield from _easier_to_beat(facts, card, better)
    if better is None:
        if facts.is_valuable(card):
            yield because("should-keep", card=card)
        if facts.is_in_bare_pair(card) and len(facts.view.table) + 1 == facts.bout.limit:
            yield because("broke-pair", rank=card.rank)
        return
    yield from _spent_trump(facts, card, better)
    lone = card.rank != better.rank and not facts.pair_partners(card)
    if lone and facts.pair_partners(better) and not facts.view.table and facts.bout.limit > 1:
        yield because("missed-pair", rank=better.rank)
    if facts.is_lower(better, card):
        yield because("led-high", card=card, better=better)


def _easier_to_beat(facts: Facts, card: Card, better: Card | None) -> Iterator[Reason]:
    if better and facts.possible_covers(card) and not facts.possible_covers(better):
        yield because("missed-unbeatable", better=better)
    covers = facts.known_covers(card)
    if covers and not (better and facts.known_covers(better)) and not facts.is_trump(card):
        yield because("easy-cover", card=card, cover=covers[0])
    easy = not all(map(facts.is_trump, facts.possible_covers(card)))
    if better and easy and facts.needs_trump(better):
        yield because("missed-needs-trump", better=better)


def _spent_trump(facts: Facts, card: Card, better: Card) -> Iterator[Reason]:
    if facts.is_trump(card) and not facts.is_trump(better):
        yield because("spent-trump", card=card, better=better)
