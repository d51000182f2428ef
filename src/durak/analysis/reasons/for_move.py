"""Why a move is good. Each function yields what is true of it, the most important first."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import chain

from durak.analysis.appraisals import Appraisal, is_first_proved_best
from durak.analysis.reasons.facts import Facts
from durak.analysis.reasons.wording import Reason, because
from durak.rules import Card, Move, View

# Rules of thumb explain nothing once the endgame is solved. These still do.
_CONCRETE = {
    *("last-card", "draws-trump", "secures-trump", "unbeatable", "lacks-suit", "needs-trump"),
    *("unloads", "beats-off", "no-new-rank", "safe-rank", "avoids-rank", "transfer-escapes"),
}
_FORCED = {"cannot-cover", "cannot-cover-all", "nothing-to-add", "only-move"}
# What would only repeat a reason against the other move.
_ECHOES = {
    "missed-trump-draw": ["draws-trump"],
    "missed-sure-trump": ["secures-trump"],
    "missed-unbeatable": ["unbeatable"],
    "missed-needs-trump": ["needs-trump"],
    "missed-unload": ["unloads"],
    "missed-pair": ["leads-pair"],
    "known-rank": ["avoids-rank"],
    "covered-in-vain": ["cannot-cover-all"],
    "spent-trump": ["saves-trump"],
    "trump-too-dear": ["take-saves-trump"],
    "broke-pair": ["keeps-pair"],
    "fed-card": ["no-gift"],
    "should-keep": ["keeps-high"],
}


def reason_for_better(
    view: View, appraisals: Sequence[Appraisal], played: Move, against: Reason
) -> Reason:
    """For the first of these moves: what is not said yet, nor as true of the move played."""
    shared = {reason.code for reason in reasons_for(view, played)}
    return reason_for(view, appraisals, {*shared, *_ECHOES.get(against.code, ())})


def reason_for(view: View, appraisals: Sequence[Appraisal], besides: Container[str] = ()) -> Reason:
    """The most important thing that can be said for the first of these moves."""
    best = appraisals[0]
    reasons = [reason for reason in reasons_for(view, best.move) if reason.code not in besides]
    if not is_first_proved_best(appraisals):
        return next(iter(reasons), because("best-odds"))
    fitting = _FORCED | (_CONCRETE if best.score == 1 else set())
    if found := [reason for reason in reasons if reason.code in fitting]:
        return found[0]
    if best.score < 1:
        return because("forced-draw" if best.chance else "lost-anyway")
    refuted = sum(one.exact and one.score < 1 for one in appraisals)
    only = refuted == len(view.legal_moves()) - 1 and not Facts(view).may_keep_silent
    return because("only-win" if only else "forced-win")


def reasons_for(view: View, move: Move) -> Iterator[Reason]:
    """All that can truly be said for a move."""
    facts, card, legal = Facts(view), move.card, view.legal_moves()
    if card is None and len(legal) == 1:
        yield from _take(facts) if move.kind == "take" else _done(facts)
        return
    if card and move.kind != "show" and len(view.hand) == 1 and not view.stock_size:
        yield because("last-card", card=card)
    if len(legal) == 1 and not facts.may_keep_silent:
        yield because("only-move")
    alternatives = [other for other in legal if other.kind != "take"]
    if (
        view.trump_card
        and facts.draws_trump(move)
        and not all(map(facts.draws_trump, alternatives))
    ):
        yield because(
            "draws-trump" if facts.has_throw_ins else "secures-trump", card=view.trump_card
        )
    if card is None:
        yield from _take(facts) if move.kind == "take" else _done(facts)
    elif move.target is not None:
        yield from _cover(facts, card, move.target)
    elif move.kind != "attack":
        yield from _transfer(facts, card, shown=move.kind == "show")
    elif view.bout.taking:
        yield because("unloads", card=card)
    else:
        yield from chain(_hard_to_beat(facts, card), _attack(facts, card))


def _hard_to_beat(facts: Facts, card: Card) -> Iterator[Reason]:
    if not facts.possible_covers(card):
        yield because("unbeatable", card=card)
    elif facts.needs_trump(card):
        lacks = all(other.suit != card.suit for other in facts.may_hold(facts.bout.defender))
        if lacks and not facts.may_be_transferred:
            yield because("lacks-suit", suit=card.suit)
        yield because("needs-trump", card=card)
    elif all(map(facts.is_trump, facts.known_covers(card))) and not facts.is_trump(card):
        for left in facts.left_unbeaten():
            if left.suit == card.suit:
                yield because("picked-up-suit", card=left, suit=card.suit)


def _attack(facts: Facts, card: Card) -> Iterator[Reason]:
    view = facts.view
    plain = [other for other in view.hand if not facts.is_trump(other)]
    if not view.table and facts.pair_partners(card) and facts.bout.limit > 1:
        yield because("leads-pair", card=facts.pair_partners(card)[0])
    if not view.table and facts.may_be_transferred:
        possible = facts.may_hold(facts.bout.defender)
        if all(other.rank != card.rank for other in possible):
            yield because("no-transfer", rank=card.rank)
    if card in plain and card.rank == plain[0].rank and not facts.is_valuable(card):
        yield because("sheds-low", card=card)
    may_be_shown = facts.may_be_transferred and view.rules.transfer == "show"
    if view.table and facts.has_throw_ins and not may_be_shown:
        yield because("keeps-pressure", card=card)
    if not view.table and card in plain:
        yield from _kept_pair(facts, card, plain)
        (suit, length), *rest = Counter(other.suit for other in view.hand).most_common()
        if suit == card.suit and length >= 3 and (not rest or rest[0][1] < length):
            yield because("long-suit", suit=suit)


def _kept_pair(facts: Facts, card: Card, options: Sequence[Card]) -> Iterator[Reason]:
    """For a card that is played although a lower one would do."""
    lower = [other for other in options if facts.cost(other) < facts.cost(card)]
    if (
        lower
        and lower[0].rank != card.rank
        and facts.pair_partners(lower[0])
        and not facts.pair_partners(card)
    ):
        yield because("keeps-pair", rank=lower[0].rank)


def _cover(facts: Facts, card: Card, target: Card) -> Iterator[Reason]:
    options = facts.playable("cover", target)
    if facts.has_throw_ins and not facts.has_room and len(facts.view.uncovered) == 1:
        yield because("beats-off")
    if facts.has_room and card.rank in facts.ranks:
        yield because("no-new-rank", rank=card.rank)
    if (waiting := facts.known_throw_in(options[0])) and not facts.known_throw_in(card):
        yield because("avoids-rank", cheaper=options[0], card=waiting)
    if facts.has_room and card.rank not in facts.ranks and not facts.opens_rank(card):
        yield because("safe-rank", rank=card.rank)
    yield from _kept_pair(facts, card, options)
    if facts.is_trump(options[-1]) and facts.defends_without_trumps(card, target):
        yield because("saves-trump", card=card)
    if card == options[0]:
        code = "only-cover" if len(options) == 1 else "cheapest-cover"
        yield because(code, card=card, target=target)


def _take(facts: Facts) -> Iterator[Reason]:
    view = facts.view
    covers = {target: facts.playable("cover", target) for target in view.uncovered}
    if facts.defence is None:
        hopeless = [target for target, cards in covers.items() if not cards]
        yield (
            because("cannot-cover", target=hopeless[0]) if hopeless else because("cannot-cover-all")
        )
        return
    if facts.defence_costs_trump:
        yield because("take-saves-trump")
    if trumps := [attack for attack, _ in view.table if facts.is_trump(attack)]:
        yield because("take-gains-trump", card=max(trumps))
    if all(map(facts.opens_rank, chain(*covers.values()))):
        yield because("take-hides-ranks")
    shared = facts.ranks.intersection(card.rank for card in view.hand)
    if shared and facts.pairs_matter:
        yield because("take-makes-pair", rank=max(shared))


def _transfer(facts: Facts, card: Card, shown: bool) -> Iterator[Reason]:
    if shown:
        yield because("show-keeps-trump", card=card)
    if facts.defence is None:
        yield because("transfer-escapes")
    if facts.defence_costs_trump and not facts.is_trump(card):
        yield because("transfer-saves-trump")
    yield because("transfer-attacks")


def _done(facts: Facts) -> Iterator[Reason]:
    options = facts.playable("attack")
    if not options:
        yield because("nothing-to-add")
        return
    cheapest = options[0]
    if facts.bout.taking and facts.is_valuable(cheapest):
        yield because("no-gift", card=cheapest)
    if facts.is_trump(cheapest):
        yield because("keeps-trumps")
    if not facts.bout.taking and all(map(facts.known_covers, options)):
        yield because("would-be-beaten")
    if facts.is_valuable(cheapest):
        yield because("keeps-high", card=cheapest)
    if facts.pair_partners(cheapest):
        yield because("keeps-pair", rank=cheapest.rank)
