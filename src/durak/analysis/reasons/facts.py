"""What a seat can be sure of, from its view alone."""

from collections.abc import Iterable
from functools import cached_property

from durak.bots.costs import card_cost, cheapest_covers, cheapest_first
from durak.rules import HAND_SIZE, Card, Cards, Move, Rank, View, beats
from durak.rules.sampling import hidden_count, is_solvable
from durak.rules.seating import drawing_order
from durak.rules.state import table_cards


class Facts:
    """The questions that a good player asks before a move."""

    def __init__(self, view: View) -> None:
        self.view, self.bout, self._unseen = view, view.bout, view.unseen
        self.ranks = {card.rank for card in table_cards(view.table)}
        self.has_throw_ins = view.rules.throwers != "none"
        self.has_room = self.has_throw_ins and len(view.table) < view.bout.limit
        """For a card to be thrown in."""
        self.pairs_matter = self.has_throw_ins or view.rules.pace == "several"
        self.may_keep_silent = view.rules.pace == "free" and view.seat in view.passed

    def is_trump(self, card: Card) -> bool:
        return card.suit == self.view.trump

    def is_valuable(self, card: Card) -> bool:
        return self.is_trump(card) or card.rank >= Rank.QUEEN

    def cost(self, card: Card) -> int:
        return card_cost(card, self.view.trump)

    def cheapest_first(self, cards: Iterable[Card]) -> list[Card]:
        return cheapest_first(cards, self.view.trump)

    def is_lower(self, card: Card, other: Card) -> bool:
        """Whether `card` is of a lower rank, and both are trumps or neither is."""
        return self.is_trump(card) == self.is_trump(other) and card.rank < other.rank

    def playable(self, kind: str, target: Card | None = None) -> list[Card]:
        """The cards for this kind of move, cheapest first."""
        moves = [m for m in self.view.legal_moves() if (m.kind, m.target) == (kind, target)]
        return self.cheapest_first(move.card for move in moves if move.card)

    def pair_partners(self, card: Card) -> list[Card]:
        """The other cards of its rank in the hand. Nobody counts a trump as half of a pair."""
        plain = [c for c in self.view.hand if c.rank == card.rank and not self.is_trump(c)]
        return [c for c in plain if c != card] if card in plain and self.pairs_matter else []

    def is_in_bare_pair(self, card: Card) -> bool:
        """Whether no pair of its rank is left once it is played, as one would be from three."""
        return len(self.pair_partners(card)) == 1

    def is_known_to_all(self, card: Card) -> bool:
        """Whether the others saw this card go into the hand, or can deduce that it is there."""
        return is_solvable(self.view) or any(card in cards for cards in self.view.known)

    # Other hands

    def holds(self, seat: int) -> Cards:
        """Cards that are certainly in a hand: seen to go there, or with nowhere else to be."""
        deduced = hidden_count(self.view, seat) == len(self._unseen)
        return self.view.known[seat] + (self._unseen if deduced else ())

    def may_hold(self, seat: int) -> Cards:
        return self.view.known[seat] + (self._unseen if hidden_count(self.view, seat) else ())

    def known_covers(self, card: Card) -> list[Card]:
        """What the defender is known to hold that beats a card, cheapest first."""
        held = self.holds(self.bout.defender)
        return self.cheapest_first(c for c in held if beats(c, card, self.view.trump))

    def possible_covers(self, card: Card) -> list[Card]:
        return [c for c in self.may_hold(self.bout.defender) if beats(c, card, self.view.trump)]

    def needs_trump(self, card: Card) -> bool:
        """Whether a plain card can be beaten by a trump at best."""
        return not self.is_trump(card) and all(map(self.is_trump, self.possible_covers(card)))

    def known_throw_in(self, cover: Card) -> Card | None:
        """A card that an attacker holds, and could throw in thanks to this cover."""
        held = (card for seat in self.bout.attackers for card in self.holds(seat))
        matches = [card for card in held if card.rank == cover.rank]
        return self.cheapest_first(matches)[0] if matches and self.opens_rank(cover) else None

    def opens_rank(self, cover: Card) -> bool:
        """Whether a cover brings a new rank that an attacker may be able to throw in."""
        possible = {card.rank for seat in self.bout.attackers for card in self.may_hold(seat)}
        return self.has_room and cover.rank in possible - self.ranks

    def left_unbeaten(self) -> Cards:
        """What lay uncovered at the moment that the defender gave up his last defence."""
        history, defender = self.view.history, self.bout.defender
        for index in reversed(range(len(history))):
            if (end := history[index].end) and end.defender == defender:
                if not end.taken:
                    return ()
                gave_up = max(i for i in range(index + 1) if history[i].move.kind == "take")
                added = [step.move.card for step in history[gave_up : index + 1]]
                return tuple(a for a, cover in end.table if cover is None and a not in added)
        return ()

    # The defence

    @cached_property
    def defence(self) -> list[Card] | None:
        """The cheapest cards that beat all that lies uncovered, or `None` if that can't be done."""
        return cheapest_covers(self.view.uncovered, self.view.hand, self.view.trump)

    def defends_without_trumps(self, card: Card, target: Card) -> bool:
        """Whether this cover, and those that must follow it, can do without a trump."""
        plain = [c for c in self.view.hand if c != card and not self.is_trump(c)]
        rest = [c for c in self.view.uncovered if c != target]
        return not self.is_trump(card) and cheapest_covers(rest, plain, self.view.trump) is not None

    @property
    def defence_costs_trump(self) -> bool:
        return any(map(self.is_trump, self.defence or ()))

    @property
    def may_be_transferred(self) -> bool:
        untouched = not self.bout.taking and len(self.view.uncovered) == len(self.view.table)
        return self.view.rules.transfer != "no" and untouched and not self.view.transfer_barred

    def draws_trump(self, move: Move) -> bool:
        """Whether the seat draws the face-up trump, if no card is thrown in after this move."""
        view, defender = self.view, self.bout.defender
        if view.seat == defender:
            if move.kind != "cover" or len(view.uncovered) > 1:
                return False
        elif self.may_be_transferred:
            return False
        stock = view.stock_size
        for seat in drawing_order(self.bout.opener, defender, view.playing):
            need = max(
                HAND_SIZE - view.hand_sizes[seat] + (seat == view.seat and bool(move.card)), 0
            )
            if seat == view.seat:
                return 0 < stock <= need
            stock -= need
        return False
