"""Guessing the hidden cards in a way that agrees with everything a seat has seen."""

import random
from itertools import chain

from durak.rules.cards import Card
from durak.rules.deal import Deal, lead_priority
from durak.rules.view import View


def undealt_cards(view: View) -> frozenset[Card]:
    """Cards that must have started in the stock: had anyone held one, he would have led."""
    lead = view.opening.lead_card
    if lead is None:
        return frozenset()
    priority = lead_priority(lead, view.trump)
    return frozenset(c for c in view.rules.cards if lead_priority(c, view.trump) < priority)


def most_undealt_held(view: View) -> list[int]:
    """For each seat, how many of its hidden cards can be among the `undealt_cards`."""
    undealt = undealt_cards(view)
    room = []
    for seat, shown in enumerate(_first_seen_when_played(view)):
        drawn = _drawn_face_down(view, seat)
        room.append(min(hidden_count(view, seat), drawn - len(undealt.intersection(shown))))
    return room


def hidden_count(view: View, seat: int) -> int:
    """How many of a seat's cards the viewer does not know."""
    return 0 if seat == view.seat else view.hand_sizes[seat] - len(view.known[seat])


def is_solvable(view: View) -> bool:
    """Whether two players are left and no card lies face down, so each can deduce the other's."""
    return view.stock_size <= 1 and len(view.playing) == 2


def sample_deal(view: View, rng: random.Random) -> Deal:
    """Guess where the unseen cards are now, then find a deal that would have put them there."""
    hidden, stock = _place_unseen(view, rng)
    if view.seat is not None:
        hidden[view.seat] = [c for c in view.hand if c not in view.known[view.seat]]
    undealt = undealt_cards(view)
    hands, draws = [], []
    for seat, revealed in enumerate(_first_seen_when_played(view)):
        # Cards arrive in the order they were needed, so none is played before it is drawn.
        needed = [*view.opening.known[seat], *revealed, *hidden[seat]]
        dealt = [card for card in needed if card not in undealt][: view.opening.hand_sizes[seat]]
        hands.append(tuple(sorted(dealt, key=lambda card: card == view.trump_card)))
        draws.append([card for card in needed if card not in dealt])

    order: list[Card] = []
    for end in (step.end for step in view.history if step.end):
        for seat, count in end.drawn:
            order += draws[seat][:count]
            del draws[seat][:count]
    order += stock
    if view.trump_card is not None and view.trump_card not in chain(*hands):
        order.append(view.trump_card)
    attacker, lead_card, _, known = view.opening
    seen = tuple(sorted(chain(*known)))
    return Deal(
        tuple(hands), tuple(order), view.trump, attacker, lead_card, seen, view.named_leader
    )


def _place_unseen(view: View, rng: random.Random) -> tuple[list[list[Card]], list[Card]]:
    seats = range(view.rules.players)
    in_stock = view.rules.players
    undealt, room = undealt_cards(view), most_undealt_held(view)
    open_places = [seat for seat in seats for _ in range(room[seat])]
    open_places += [in_stock] * max(view.stock_size - 1, 0)
    rng.shuffle(open_places)
    other_places = [s for s in seats for _ in range(hidden_count(view, s) - room[s])]

    unseen = view.unseen
    cards = rng.sample(unseen, len(unseen))
    cards.sort(key=lambda card: card not in undealt)
    piles: list[list[Card]] = [[] for _ in range(in_stock + 1)]
    for card, place in zip(cards, open_places + other_places, strict=True):
        piles[place].append(card)
    stock = piles.pop()
    rng.shuffle(stock)
    return piles, stock


def _first_seen_when_played(view: View) -> list[list[Card]]:
    """For each seat, the cards that were first seen when it played them, in that order."""
    seen = {view.trump_card, *chain(*view.opening.known)}
    revealed: list[list[Card]] = [[] for _ in range(view.rules.players)]
    for seat, move, _ in view.history:
        if move.card is not None and move.card not in seen:
            seen.add(move.card)
            revealed[seat].append(move.card)
    return revealed


def _drawn_face_down(view: View, seat: int) -> int:
    ends = [step.end for step in view.history if step.end]
    drawn = sum(count for end in ends for drawer, count in end.drawn if drawer == seat)
    return drawn - any(end.trump_to == seat for end in ends)
