"""The bots that don't search, on bitboards. A test holds them equal to `durak.bots`.

`attacks` lists the attacking cards in the order they were laid, which breaks these bots' ties.
"""

from durak.engine.compiling import Ints, Rng, inline, jit
from durak.engine.kernel.bits import (
    EVERY_SUIT,
    cheapest,
    count,
    lowest,
    possible_covers,
    random_below,
    ranks_of,
    same_ranks,
    suit_cards,
)
from durak.engine.kernel.position import (
    ATTACK,
    BY_SHOWING,
    COVER,
    DONE,
    SHOW,
    TAKE,
    TRANSFER,
    Position,
    legal_moves,
    transfer_room,
)

RANDOM, BASELINE, EASY, NORMAL = range(4)
_QUEEN, _ACE = 10, 12
_UP_TO_TEN = 0x1FF * EVERY_SUIT


@jit
def level_move(p: Position, attacks: Ints, level: int, moves: Ints, rng: Rng) -> int:
    """The move of one of these bots."""
    if level == RANDOM:
        return int(moves[random_below(rng, legal_moves(p, moves))])
    hand = p.hands[p.turn]
    if p.turn == p.defender:
        return _defend(p, attacks) if level == NORMAL else _cover_the_earliest(p, attacks)
    if not p.table:
        return ATTACK | (_lead(p) if level == NORMAL else cheapest(hand, p.trump))
    matches = hand & same_ranks(p.table)
    if level == EASY or not matches:
        return DONE
    card = cheapest(matches, p.trump)
    if card >> 4 == p.trump and p.stock_size:
        return DONE
    if level == NORMAL and card & 15 == _ACE and p.taking and p.stock_size > 4:
        return DONE
    return ATTACK | card


@inline
def _cover_the_earliest(p: Position, attacks: Ints) -> int:
    slot = 0
    while not p.uncovered >> attacks[slot] & 1:
        slot += 1
    covers = p.hands[p.turn] & possible_covers(attacks[slot], p.trump)
    return COVER | attacks[slot] << 6 | cheapest(covers, p.trump) if covers else TAKE


@inline
def _cost(card: int, trump: int) -> int:
    return (card & 15) + 9 * (card >> 4 == trump)


@inline
def _order(cost: float, card: int) -> float:
    """Sorts by cost, and equal costs as a hand is sorted."""
    return 256 * cost + 4 * (card & 15) + (card >> 4)


@jit
def _lead(p: Position) -> int:
    hand, trumps = p.hands[p.turn], suit_cards(p.trump)
    if not p.stock_size:
        sure = hand & trumps
        while sure and possible_covers(lowest(sure), p.trump) & ~hand & ~p.gone:
            sure &= sure - 1
        if sure and count(ranks_of(hand ^ sure)) == 1:
            return lowest(sure)
    plain = hand & ~trumps
    cards, best, least = plain if plain else hand, 0, 1e9
    while cards:
        card = lowest(cards)
        pairs = count(plain & same_ranks(1 << card))
        order = _order(_cost(card, p.trump) - pairs * (2.5 if p.stock_size else 4.5), card)
        if order < least:
            best, least = card, order
        cards &= cards - 1
    return best


@jit
def _plan_covers(p: Position, attacks: Ints) -> tuple[int, int]:
    """The first cover and all the cards used, hardest card first, or zeros if one can't be met."""
    first, used, left = 0, 0, p.uncovered
    while left:
        target = lowest(left)
        for slot in range(p.attacks - 1, -1, -1):
            card = attacks[slot]
            if left >> card & 1 and _cost(card, p.trump) >= _cost(target, p.trump):
                target = card
        covers = p.hands[p.turn] & ~used & possible_covers(target, p.trump)
        if not covers:
            return 0, 0
        best, least, shown = 0, 1e9, same_ranks(p.table | used)
        while covers:
            card = lowest(covers)
            order = _order(_cost(card, p.trump) - 2.5 * (shown >> card & 1), card)
            if order < least:
                best, least = card, order
            covers &= covers - 1
        first = first if first else COVER | target << 6 | best
        used, left = used | 1 << best, left ^ 1 << target
    return first, used


@jit
def _defend(p: Position, attacks: Ints) -> int:
    room, trumps = transfer_room(p), suit_cards(p.trump)
    matches = p.hands[p.turn] & same_ranks(p.table)
    if room >= 0 and p.transfer == BY_SHOWING and not p.shown and matches & trumps:
        return SHOW | lowest(matches & trumps)
    cover, used = _plan_covers(p, attacks)
    if room > 0 and matches:
        card, cheaper = cheapest(matches, p.trump), used
        while cheaper and _cost(lowest(cheaper), p.trump) < _cost(card, p.trump):
            cheaper &= cheaper - 1
        if cheaper or not used:
            return TRANSFER | card
    few_and_low = count(p.table) <= 3 and not p.table & ~_UP_TO_TEN
    high_trump = (used & trumps) >> (16 * p.trump + _QUEEN)
    return TAKE if not used or (p.stock_size > 12 and few_and_low and high_trump) else cover
