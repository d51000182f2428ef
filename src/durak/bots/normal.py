"""A sensible person's rules of thumb."""

from durak.bots.base import Level, cards_for
from durak.bots.costs import card_cost
from durak.rules import DONE, TAKE, Card, Move, Rank, View, beats
from durak.rules.state import table_cards

# With no more cards than this in the stock, the game counts as late.
LATE_STOCK = 4
# Puts the six of trumps just above an ace.
_OWN_TRUMP_PREMIUM = 9


class Normal(Level):
    """Leads low, likes pairs, saves trumps and avoids showing new ranks."""

    def decide(self, view: View) -> Move:
        if view.seat == view.bout.defender:
            return _defend(view)
        return _throw_in(view) if view.table else Move("attack", _lead(view))


def _cost(view: View, card: Card) -> int:
    return card_cost(card, view.trump, _OWN_TRUMP_PREMIUM)


def _unbeatable(view: View, card: Card) -> bool:
    """Whether it is a trump, and every higher one is in my hand or discarded."""
    safe = {*view.hand, *view.discards}
    return card.suit == view.trump and all(
        other in safe for other in view.rules.cards if beats(other, card, view.trump)
    )


def _lead(view: View) -> Card:
    plain = [card for card in view.hand if card.suit != view.trump]
    if not view.stock_size:
        # Sure trumps keep the lead, so the one rank left over is played last and needs no luck.
        sure = [card for card in view.hand if _unbeatable(view, card)]
        if sure and len({card.rank for card in view.hand if card not in sure}) == 1:
            return sure[0]

    def cost_to_lead(card: Card) -> float:
        pairs = sum(other.rank == card.rank for other in plain) - 1
        return _cost(view, card) - pairs * (2.5 if view.stock_size else 4.5)

    return min(plain or view.hand, key=cost_to_lead)


def _throw_in(view: View) -> Move:
    card = cards_for(view, "attack")[0]
    if card.suit == view.trump:
        good = not view.stock_size
    else:
        good = view.stock_size <= LATE_STOCK or card.rank < Rank.ACE or not view.bout.taking
    return Move("attack", card) if good else DONE


def _defend(view: View) -> Move:
    if shows := cards_for(view, "show"):
        return Move("show", shows[0])
    plan = _plan_covers(view)
    for card in cards_for(view, "transfer"):
        if not plan or _cost(view, card) <= max(_cost(view, cover) for _, cover in plan):
            return Move("transfer", card)
    if not plan or _cheaper_to_take(view, [cover for _, cover in plan]):
        return TAKE
    attack, cover = plan[0]
    return Move("cover", cover, attack)


def _plan_covers(view: View) -> list[tuple[Card, Card]]:
    """A cover for every open card, hardest first, or nothing if one can't be beaten."""
    hand, plan = list(view.hand), []
    ranks = {card.rank for card in table_cards(view.table)}
    for attack in sorted(view.uncovered, key=lambda card: -_cost(view, card)):
        covers = [card for card in hand if beats(card, attack, view.trump)]
        if not covers:
            return []
        # A rank that is already on the table gives the attackers nothing new to throw in.
        cover = min(covers, key=lambda card: _cost(view, card) - 2.5 * (card.rank in ranks))
        hand.remove(cover)
        ranks.add(cover.rank)
        plan.append((attack, cover))
    return plan


def _cheaper_to_take(view: View, covers: list[Card]) -> bool:
    cards = table_cards(view.table)
    early = view.stock_size > 3 * LATE_STOCK
    few_and_low = len(cards) <= 3 and all(card.rank <= Rank.TEN for card in cards)
    high_trump = any(card.suit == view.trump and card.rank >= Rank.QUEEN for card in covers)
    return early and few_and_low and high_trump
