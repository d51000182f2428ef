"""A position at a real table, as its player describes it, and what may be wrong with it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from durak.rules import HAND_SIZE, Card, Cards, Pair, Rules, Suit, beats
from durak.rules.seating import next_opponent
from durak.rules.state import table_cards


class ImpossiblePosition(ValueError):
    """No game can reach this position. `problem` names the reason, and `params` its details."""

    def __init__(self, problem: str, message: str, **params: object) -> None:
        super().__init__(message)
        self.problem, self.params = problem, params


class Other(NamedTuple):
    """Another player's hand: its size, and the cards that are known to be in it."""

    cards: int
    known: Cards = ()


@dataclass(frozen=True)
class Position:
    """What the player in seat 0 knows, on his turn. The others follow clockwise."""

    rules: Rules
    hand: Cards
    others: Sequence[Other]
    trump: Suit
    stock: int = 0
    """Its size, counting the face-up card."""
    trump_card: Card | None = None
    gone: Cards = ()
    """The discards, or as many of them as he remembers."""
    attacker: int = 0
    table: tuple[Pair, ...] = ()
    """In the order the cards were laid."""
    taking: bool = False

    @property
    def sizes(self) -> tuple[int, ...]:
        """Each seat's number of cards."""
        return (len(self.hand), *(other.cards for other in self.others))

    @property
    def face_up(self) -> Cards:
        """The trump card, while it lies under the stock."""
        return (self.trump_card,) if self.stock and self.trump_card else ()

    @property
    def named(self) -> Cards:
        """Every card whose place is given."""
        known = chain(*(other.known for other in self.others))
        return (*self.hand, *known, *table_cards(self.table), *self.face_up, *self.gone)

    @property
    def unaccounted(self) -> int:
        """How many cards must have been discarded, beyond those in `gone`."""
        placed = sum(self.sizes) + len(table_cards(self.table)) + self.stock + len(self.gone)
        return self.rules.deck - placed

    @property
    def is_vague(self) -> bool:
        """Whether some unnamed cards are gone and others are still in play."""
        return 0 < self.unaccounted < self.rules.deck - len(self.named)

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats in this bout. With no stock, one that has no cards left is taken to be out."""
        sizes = enumerate(self.sizes)
        return tuple(seat for seat, size in sizes if size or self.stock or seat == self.attacker)

    @property
    def defender(self) -> int:
        """The attacker's next opponent."""
        return next_opponent(self.attacker, self.playing, self.rules.teams)

    @property
    def covers(self) -> Cards:
        """The cards that the defender has laid."""
        return tuple(cover for _, cover in self.table if cover)


def check(position: Position) -> None:
    """Raise `ImpossiblePosition` for the first thing that is wrong on the face of it."""
    for part in (_check_cards, _check_seats, _check_counts, _check_table, _check_refills):
        part(position)


def _check_cards(p: Position) -> None:
    for card, count in Counter(p.named).items():
        if card not in p.rules.cards:
            message = f"{card} is not in the {p.rules.deck}-card deck"
            raise ImpossiblePosition("not-in-deck", message, card=card, deck=p.rules.deck)
        if count > 1:
            raise ImpossiblePosition("card-twice", f"{card} is named twice", card=card)
    if p.stock and not p.face_up:
        raise ImpossiblePosition("no-trump-card", "name the card that lies face up under the stock")
    if p.face_up and p.face_up[0].suit != p.trump:
        message = f"{p.trump_card} lies face up, so {p.trump.name.lower()} can't be trumps"
        raise ImpossiblePosition("trump-mismatch", message, card=p.trump_card, suit=p.trump)


def _check_seats(p: Position) -> None:
    players = p.rules.players
    if len(p.sizes) != players:
        message = f"these rules are for {players} players: describe each hand but your own"
        raise ImpossiblePosition("seat-count", message, players=players)
    if p.attacker not in range(players):
        raise ImpossiblePosition("no-seat", f"there is no seat {p.attacker}", seat=p.attacker)
    if not p.hand:
        raise ImpossiblePosition("empty-hand", "you have no cards, and so no move")
    if not p.sizes[p.attacker] and not p.table:
        message = f"seat {p.attacker} can't attack: it has no cards"
        raise ImpossiblePosition("attacker-out", message, seat=p.attacker)
    if set(p.playing).issubset(p.rules.side(0)):
        raise ImpossiblePosition("no-opponent", "no opponent has cards, so nothing is left to play")


def _check_counts(p: Position) -> None:
    for seat, (cards, known) in enumerate(p.others, 1):
        if len(known) > cards:
            message = f"{len(known)} cards of seat {seat} are known, but it holds only {cards}"
            raise ImpossiblePosition(
                "too-many-known", message, seat=seat, known=len(known), cards=cards
            )
    if p.unaccounted < 0:
        deck, count = p.rules.deck, p.rules.deck - p.unaccounted
        message = f"hands, table, stock and gone cards come to {count}, but the deck has {deck}"
        raise ImpossiblePosition("too-many-cards", message, count=count, deck=deck)
    if (discards := p.unaccounted + len(p.gone)) % 2:
        message = (
            f"the discards would number {discards}, but cards are discarded in pairs: "
            "count the stock and the hands again"
        )
        raise ImpossiblePosition("odd-discards", message, count=discards)


def _check_table(p: Position) -> None:
    for index, (attack, cover) in enumerate(p.table):
        if cover and not beats(cover, attack, p.trump):
            message = f"{cover} doesn't beat {attack}"
            raise ImpossiblePosition("bad-cover", message, card=cover, target=attack)
        if index and all(attack.rank != card.rank for card in table_cards(p.table[:index])):
            message = f"{attack} can't have been thrown in: its rank was not on the table"
            raise ImpossiblePosition("no-match", message, card=attack)
    count, limit = len(p.table), min(HAND_SIZE, p.sizes[p.defender] + len(p.covers))
    if count > limit:
        message = f"the table has {count} attacking cards, but the defender can be given {limit}"
        raise ImpossiblePosition("over-limit", message, count=count, limit=limit)
    is_open = len(p.covers) < count
    if p.taking and not is_open:
        raise ImpossiblePosition("nothing-to-take", "nobody picks up while no card lies uncovered")
    defender_moves = is_open and not p.taking
    if count == limit and not defender_moves:
        raise ImpossiblePosition("bout-over", "the table is full, so this bout is over")
    if p.defender == 0:
        mine = defender_moves
    elif defender_moves:
        mine = p.rules.pace == "several" and count < limit
    else:
        mine = count > 0 or p.attacker == 0
    if not mine or (p.defender != 0 and p.defender in p.rules.side(0)):
        raise ImpossiblePosition("not-your-turn", "it is not your move in this position")


def _check_refills(p: Position) -> None:
    spare = len(p.table)
    for seat, cards in enumerate(p.sizes if p.stock else ()):
        missing = HAND_SIZE - cards - len(p.covers) * (seat == p.defender)
        defended_all_along = seat == p.defender and p.rules.transfer == "no"
        if missing > (0 if defended_all_along else spare):
            message = (
                f"seat {seat} holds too few cards ({cards}): "
                "hands are refilled to six while any stock is left"
            )
            raise ImpossiblePosition("short-hand", message, seat=seat, cards=cards)
        spare -= max(missing, 0)
