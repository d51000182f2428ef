"""Guessing the hidden cards in a way that agrees with everything a seat has seen."""

import random
from functools import cache
from itertools import chain
from typing import NamedTuple

from durak.rules.cards import FULL_DECK, Card, Cards, Suit, in_order
from durak.rules.deal import Deal, lead_priority
from durak.rules.state import State
from durak.rules.view import View


class Guess(NamedTuple):
    """Where the cards that a view can't see lie now."""

    view: View
    hidden: list[list[Card]]
    """For each seat."""
    stock: list[Card]
    """Without the face-up trump."""


class _Vacancies(NamedTuple):
    """A view's unseen cards and their places: a seat, or the number of players for the stock."""

    view: View
    unseen: Cards
    open_places: list[int]
    """Those that may hold one of the `undealt_cards`."""
    other_places: list[int]


_latest: _Vacancies | None = None


def undealt_cards(view: View) -> frozenset[Card]:
    """Cards that must have started in the stock: had anyone held one, he would have led."""
    lead = view.opening.lead_card
    return frozenset() if lead is None else _leading_before(lead, view.trump, view.rules.deck)


def most_undealt_held(view: View) -> list[int]:
    """For each seat, how many of its hidden cards can be among the `undealt_cards`."""
    unplayed = {*undealt_cards(view)} - {view.trump_card, *chain(*view.opening.known)}
    room = [0] * view.rules.players
    for seat, move, end in view.history:
        if move.card in unplayed:
            unplayed.remove(move.card)
            room[seat] -= 1
        if end:
            for drawer, count in end.drawn:
                room[drawer] += count - (drawer == end.trump_to)
    return [min(hidden_count(view, seat), cards) for seat, cards in enumerate(room)]


def hidden_count(view: View, seat: int) -> int:
    """How many of a seat's cards the viewer does not know."""
    return 0 if seat == view.seat else view.hand_sizes[seat] - len(view.known[seat])


def is_solvable(view: View) -> bool:
    """Whether two players are left and no card lies face down, so each can deduce the other's."""
    return view.stock_size <= 1 and len(view.playing) == 2


def seats_left(view: View) -> tuple[int, ...]:
    """`view.playing`, but of three or more without those who are sure to be out after this bout."""
    if view.stock_size or len(view.playing) == 2:
        return view.playing
    return tuple(seat for seat in view.playing if view.hand_sizes[seat])


def sample_deal(view: View, rng: random.Random) -> Deal:
    """Guess where the unseen cards are now, then find a deal that would have put them there."""
    return deal_behind(place_unseen(view, rng))


def place_unseen(view: View, rng: random.Random) -> Guess:
    """Share the unseen cards out at random between the other hands and the stock."""
    _, unseen, open_places, other_places = _vacancies(view)
    places = list(open_places)
    rng.shuffle(places)
    cards = rng.sample(unseen, len(unseen))
    cards.sort(key=undealt_cards(view).__contains__, reverse=True)
    piles: list[list[Card]] = [[] for _ in range(view.rules.players + 1)]
    for card, place in zip(cards, places + other_places, strict=True):
        piles[place].append(card)
    stock = piles.pop()
    rng.shuffle(stock)
    return Guess(view, piles, stock)


def state_of(guess: Guess) -> State:
    """The game as it stands if the guess is right."""
    view, hidden, stock = guess
    hands = [
        view.hand if seat == view.seat else in_order((*known, *hidden[seat]))
        for seat, known in enumerate(view.known)
    ]
    return State(
        hands=tuple(hands),
        bout=view.bout,
        table=view.table,
        turn=view.bout.leader if view.turn is None else view.turn,
        rules=view.rules,
        trump=view.trump,
        stock=(*stock, view.trump_card) if view.stock_size and view.trump_card else (),
        discards=view.discards,
        playing=view.playing,
        pickups=view.pickups,
        outcome=view.outcome,
        transfer_barred=view.transfer_barred,
        passed=view._passed,
    )


def deal_behind(guess: Guess) -> Deal:
    """A deal from which the view's moves put the cards where the guess has them."""
    view, hidden, stock = guess.view, list(guess.hidden), guess.stock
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
        hands=tuple(hands),
        stock=tuple(order),
        trump=view.trump,
        attacker=attacker,
        lead_card=lead_card,
        known=seen,
        named_leader=view.named_leader,
        carried_over=view._carried_over,
    )


def _vacancies(view: View) -> _Vacancies:
    global _latest
    # A bot samples one view many times, and hashing a view would cost as much as this does.
    if (found := _latest) is None or found.view is not view:
        room, in_stock = most_undealt_held(view), view.rules.players
        open_places = [seat for seat, cards in enumerate(room) for _ in range(cards)]
        open_places += [in_stock] * max(view.stock_size - 1, 0)
        others = [s for s, cards in enumerate(room) for _ in range(hidden_count(view, s) - cards)]
        found = _latest = _Vacancies(view, view.unseen, open_places, others)
    return found


@cache
def _leading_before(lead: Card, trump: Suit, deck: int) -> frozenset[Card]:
    priority = lead_priority(lead, trump)
    return frozenset(c for c in FULL_DECK[-deck:] if lead_priority(c, trump) < priority)


def _first_seen_when_played(view: View) -> list[list[Card]]:
    """For each seat, the cards that were first seen when it played them, in that order."""
    seen = {view.trump_card, *chain(*view.opening.known)}
    revealed: list[list[Card]] = [[] for _ in range(view.rules.players)]
    for seat, move, _ in view.history:
        if move.card is not None and move.card not in seen:
            seen.add(move.card)
            revealed[seat].append(move.card)
    return revealed
