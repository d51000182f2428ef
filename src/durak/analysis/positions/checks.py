"""What can be wrong with a described position, short of searching for the moves to it."""

from collections import Counter

from durak.analysis.positions.description import ImpossiblePosition, Position
from durak.rules import HAND_SIZE, Pair, beats
from durak.rules.state import Pairs


def check(position: Position) -> None:
    """Raise `ImpossiblePosition` for the first thing that is wrong."""
    for part in (_check_cards, _check_seats, _check_counts, _check_table, _check_refills):
        part(position)


def _check_cards(position: Position) -> None:
    for card, count in Counter(position.named).items():
        if card not in position.rules.cards:
            message = f"{card} is not in the {position.rules.deck}-card deck"
            raise ImpossiblePosition("not-in-deck", message, card=card, deck=position.rules.deck)
        if count > 1:
            raise ImpossiblePosition("card-twice", f"{card} is named twice", card=card)
    if position.stock and not position.face_up:
        raise ImpossiblePosition("no-trump-card", "name the card that lies face up under the stock")
    if position.face_up and position.face_up[0].suit != position.trump:
        message = (
            f"{position.trump_card} lies face up, so {position.trump.name.lower()} can't be trumps"
        )
        raise ImpossiblePosition(
            "trump-mismatch", message, card=position.trump_card, suit=position.trump
        )


def _check_seats(position: Position) -> None:
    players = position.rules.players
    if len(position.sizes) != players:
        message = f"these rules are for {players} players: describe each hand but your own"
        raise ImpossiblePosition("seat-count", message, players=players)
    if position.attacker not in range(players):
        raise ImpossiblePosition(
            "no-seat", f"there is no seat {position.attacker}", seat=position.attacker
        )
    if not position.hand:
        raise ImpossiblePosition("empty-hand", "you have no cards, and so no move")
    if not position.sizes[position.attacker] and not position.table:
        message = f"seat {position.attacker} can't attack: it has no cards"
        raise ImpossiblePosition("attacker-out", message, seat=position.attacker)
    if set(position.playing).issubset(position.rules.side(0)):
        raise ImpossiblePosition("no-opponent", "no opponent has cards, so nothing is left to play")


def _check_counts(position: Position) -> None:
    for seat, (cards, known) in enumerate(position.others, 1):
        if len(known) > cards:
            message = f"{len(known)} cards of seat {seat} are known, but it holds only {cards}"
            raise ImpossiblePosition(
                "too-many-known", message, seat=seat, known=len(known), cards=cards
            )
    if position.unaccounted < 0:
        deck, count = position.rules.deck, position.rules.deck - position.unaccounted
        message = f"hands, table, stock and gone cards come to {count}, but the deck has {deck}"
        raise ImpossiblePosition("too-many-cards", message, count=count, deck=deck)
    if (discards := position.unaccounted + len(position.gone)) % 2:
        message = (
            f"the discards would number {discards}, but cards are discarded in pairs: "
            "count the stock and the hands again"
        )
        raise ImpossiblePosition("odd-discards", message, count=discards)


def _check_table(position: Position) -> None:
    for attack, cover in position.table:
        if cover and not beats(cover, attack, position.trump):
            message = f"{cover} doesn't beat {attack}"
            raise ImpossiblePosition("bad-cover", message, card=cover, target=attack)
    strays = [_unmatched(position.table, first) for first in position.table]
    if strays and all(strays):
        card = min(strays, key=len)[0].attack
        message = f"{card} can't have been thrown in: its rank was not on the table"
        raise ImpossiblePosition("no-match", message, card=card)
    count, limit = (
        len(position.table),
        min(HAND_SIZE, position.sizes[position.defender] + len(position.covers)),
    )
    if count > limit:
        message = f"the table has {count} attacking cards, but the defender can be given {limit}"
        raise ImpossiblePosition("over-limit", message, count=count, limit=limit)
    is_open = len(position.covers) < count
    if position.taking and not is_open:
        raise ImpossiblePosition("nothing-to-take", "nobody picks up while no card lies uncovered")
    defender_moves = is_open and not position.taking
    if count == limit and not defender_moves:
        raise ImpossiblePosition("bout-over", "the table is full, so this bout is over")
    if position.defender == 0:
        is_my_turn = defender_moves
    elif defender_moves:
        is_my_turn = position.rules.pace != "one" and count < limit
    else:
        is_my_turn = count > 0 or position.attacker == 0
    if not is_my_turn or (position.defender != 0 and position.defender in position.rules.side(0)):
        raise ImpossiblePosition("not-your-turn", "it is not your move in this position")


def _unmatched(table: Pairs, first: Pair) -> list[Pair]:
    """The pairs that can't be thrown in, in any order, if this one is laid first."""
    laid, rest = [first], [pair for pair in table if pair != first]
    for pair in laid:
        ranks = {card.rank for card in pair if card}
        laid += [other for other in rest if other.attack.rank in ranks]
        rest = [other for other in rest if other not in laid]
    return rest


def _check_refills(position: Position) -> None:
    spare = len(position.table)
    for seat, cards in enumerate(position.sizes if position.stock else ()):
        missing = HAND_SIZE - cards - len(position.covers) * (seat == position.defender)
        defended_all_along = seat == position.defender and position.rules.transfer == "no"
        if missing > (0 if defended_all_along else spare):
            message = (
                f"seat {seat} holds too few cards ({cards}): "
                "hands are refilled to six while any stock is left"
            )
            raise ImpossiblePosition("short-hand", message, seat=seat, cards=cards)
        spare -= max(missing, 0)
