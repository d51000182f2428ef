"""A position as the networks' input, from the seat whose turn it is.

The player network sees what that seat sees. The judge also sees the other hands, and is only ever
shown guessed ones in play. Suits are put in a canonical order, trump first. Seats are numbered:
me, the one I am fighting, then the rest clockwise. A duel uses only the first `DUEL_INPUTS`.
"""

from typing import Annotated

import numpy as np

from durak.engine.bits import ALL_CARDS, beaters, count, dearest, lowest, same_ranks
from durak.engine.compiling import Floats, Ints, inline, jit
from durak.engine.position import (
    BY_SHOWING,
    COVER,
    DONE,
    KIND,
    MAX_CHOICES,
    MAX_SEATS,
    SHOW,
    TAKE,
    Position,
    after,
    side,
)
from durak.engine.tells import Tells, hidden_cards
from durak.rules import PICKUP_LIMIT

CARDS = 36
WIDTH = 256

# Planes of 36 cards, then numbers.
_HAND, _OPEN, _COVERED, _UNSEEN, _SHOWN, _PLAYABLE, _KNOWN, _GUESS, _SURE = range(0, 324, CARDS)
_TRUMP_RANK, _STOCK, _MY_SIZE, _HIS_SIZE, _ROOM, _FLAGS, _STYLE = 324, 333, 351, 364, 377, 384, 398
DUEL_INPUTS = 408
# Two more planes each for the third seat and for all later ones, then numbers for every seat.
_OTHERS, _SEATS, _PER_SEAT, _GROUP = DUEL_INPUTS, DUEL_INPUTS + 4 * CARDS, 24, 672
INPUTS = 680

# The player's outputs: its moves, each opponent's style, and who holds each unseen card.
ACTIONS = 2 * CARDS + 3
STYLES = ACTIONS
HOLDERS = STYLES + 2 * (MAX_SEATS - 1)
DUEL_OUTPUTS = HOLDERS + CARDS
OUTPUTS = HOLDERS + 3 * CARDS


class Desk:
    """Scratch space for looking at one position."""

    suits: Annotated[Ints, np.int64, 4]  # in canonical order
    places: Annotated[Ints, np.int64, 4]  # each suit's place in that order
    seats: Annotated[Ints, np.int64, MAX_SEATS]
    live: int
    styles: Annotated[Ints, np.int64, MAX_SEATS]  # how each seat is taken to play
    size: int
    index: Annotated[Ints, np.int32, 512]
    value: Annotated[Floats, np.float32, 512]
    out: Annotated[Floats, np.float32, WIDTH]
    moves: Annotated[Ints, np.int64, MAX_CHOICES]
    priors: Annotated[Floats, np.float32, MAX_CHOICES]


@inline
def _suit_key(p: Position, suit: int) -> int:
    key, shift = 0, 16 * suit + 4
    for cards in (p.uncovered, p.hands[p.turn], p.table, p.gone, p.seen):
        key = key << 9 | (cards >> shift & 511)
    return key << 2 | suit


@jit
def arrange(p: Position, d: Desk) -> None:
    a, b, c = _suit_key(p, p.trump ^ 1), _suit_key(p, p.trump ^ 2), _suit_key(p, p.trump ^ 3)
    first, last = max(a, b, c), min(a, b, c)
    d.suits[0], d.suits[1], d.suits[3] = p.trump, first & 3, last & 3
    d.suits[2] = (a + b + c - first - last) & 3
    for place in range(4):
        d.places[d.suits[place]] = place
    seat = d.seats[0] = p.turn
    d.seats[1] = p.leader if p.turn == p.defender else p.defender
    d.live = count(p.playing)
    for slot in range(2, d.live):
        seat = d.seats[slot] = after(seat, p.playing & ~(1 << d.seats[1]))


@inline
def card_index(d: Desk, card: int) -> int:
    index: int = 9 * d.places[card >> 4] + (card & 15) - 4
    return index


@inline
def action_index(d: Desk, move: int) -> int:
    kind = move & KIND
    if kind in (SHOW, TAKE, DONE):
        return 2 * CARDS + ((kind - SHOW) >> 12)
    return card_index(d, move & 63) + (CARDS if kind == COVER else 0)


@inline
def public_cards(p: Position) -> int:
    """The cards whose place the seat to move knows, by sight or by elimination."""
    if p.stock_size <= 1 and count(p.playing) == 2:
        return ALL_CARDS
    return p.seen | p.gone


@inline
def _put(d: Desk, index: int, value: float) -> None:
    d.index[d.size], d.value[d.size] = index, value
    d.size += value != 0


@jit
def _plane(d: Desk, start: int, cards: int) -> None:
    while cards:
        _put(d, start + card_index(d, lowest(cards)), 1.0)
        cards &= cards - 1


@jit
def _doubts(d: Desk, start: int, masks: Ints, hidden: int, unseen: int) -> None:
    """For each unseen card, the share of a seat's hidden cards that probably aren't it."""
    cards = masks[0] & unseen  # The oldest card's mask holds all the others.
    while cards:
        card, ruled_out = lowest(cards), 0
        for i in range(hidden):
            ruled_out += masks[i] >> card & 1
        _put(d, start + card_index(d, card), ruled_out / max(hidden, 1))
        cards &= cards - 1


@jit
def _style(t: Tells, d: Desk, start: int, seat: int, judge: bool) -> None:
    if judge:
        _put(d, start + d.styles[seat], 1.0)
        return
    slips = 0
    for kind in range(4):
        _put(d, start + kind, min(t.slips[seat, kind], 3) / 2)
        slips += t.slips[seat, kind]
    _put(d, start + 4, min(t.moves[seat], 30) / 15)
    _put(d, start + 5, 0.0 if slips else min(t.moves[seat], 20) / 10)


@jit
def _group(p: Position, t: Tells, d: Desk, unseen: int, judge: bool) -> None:
    me = p.turn
    for slot in range(1, d.live):
        seat, start = d.seats[slot], _SEATS + (slot - 1) * _PER_SEAT
        hand = p.hands[seat]
        if slot > 1:
            planes = _OTHERS + (2 * CARDS if slot > 2 else 0)
            _plane(d, planes, hand & ~unseen)
            if judge:
                _plane(d, planes + CARDS, hand)
            else:
                _doubts(d, planes + CARDS, t.soft[seat], hidden_cards(p, seat), unseen)
            _put(d, start + min(count(hand), 7), 1.0)
            _put(d, start + 8, count(hand) / 6)
            _style(t, d, start + 9, seat, judge)
        between, other = 0, after(me, p.playing)
        while other != seat:
            between, other = between + 1, after(other, p.playing)
        _put(d, start + 15 + between, 1.0)
        _put(d, start + 20, float(p.attackers >> seat & 1))
        _put(d, start + 21, 1.0 * (seat == p.leader))
        _put(d, start + 22, 1.0 * (seat == p.opener))
        _put(d, start + 23, float(side(p, me) >> seat & 1))
    if d.live > 2:
        _put(d, _GROUP + d.live - 3, 1.0)
        _put(d, _GROUP + 4, float(p.teams))
        _put(d, _GROUP + 5, float(p.neighbours))
        _put(d, _GROUP + 6, 1.0 * (me == p.leader))
        _put(d, _GROUP + 7, float(p.keeps_cap * (p.cap == 5)))


@jit
def encode(p: Position, t: Tells, d: Desk, judge: bool) -> None:
    """List the inputs that aren't zero in `d.index` and `d.value`."""
    arrange(p, d)
    d.size = 0
    me, rival = p.turn, d.seats[1]
    hand, his, public = p.hands[me], p.hands[rival], public_cards(p)
    unseen = ALL_CARDS & ~public & ~hand
    defending = me == p.defender
    matches = same_ranks(p.table)
    covers = beaters(dearest(p.uncovered, p.trump), p.trump) if p.uncovered else 0

    _plane(d, _HAND, hand)
    _plane(d, _OPEN, p.uncovered)
    _plane(d, _COVERED, p.table & ~p.uncovered)
    _plane(d, _SHOWN, hand & public)
    _plane(d, _PLAYABLE, hand & (covers if defending else matches))
    _plane(d, _KNOWN, his & public)
    if judge:
        in_stock = 0
        for i in range(1, p.stock_size):
            in_stock |= 1 << p.stock[i]
        _plane(d, _UNSEEN, in_stock)
        _plane(d, _GUESS, his)
        _plane(d, _SURE, his & (matches if defending else covers))
    else:
        _plane(d, _UNSEEN, unseen)
        _doubts(d, _GUESS, t.soft[rival], hidden_cards(p, rival), unseen)
        _doubts(d, _SURE, t.firm[rival], hidden_cards(p, rival), unseen)

    if p.stock_size:
        _put(d, _TRUMP_RANK + (p.stock[0] & 15) - 4, 1.0)
    _put(d, _STOCK + min(p.stock_size, 8 + p.stock_size // 3, 16), 1.0)
    _put(d, _STOCK + 17, p.stock_size / 12)
    for start, cards in ((_MY_SIZE, hand), (_HIS_SIZE, his)):
        _put(d, start + min(count(cards), 11), 1.0)
        _put(d, start + 12, count(cards) / 6)
    _put(d, _ROOM + p.limit - p.attacks, 1.0)
    _put(d, _FLAGS + (0 if defending else 1 if p.taking else 2 if p.table else 3), 1.0)
    _put(d, _FLAGS + 4, p.attacks / 3)
    _put(d, _FLAGS + 5, count(p.uncovered) / 2)
    _put(d, _FLAGS + 6, 6.0 - p.cap)
    _put(d, _FLAGS + 7, float(p.several))
    _put(d, _FLAGS + 8, 1.0 * (p.transfer > 0))
    _put(d, _FLAGS + 9, 1.0 * (p.transfer == BY_SHOWING and not p.shown))
    _put(d, _FLAGS + 10, 1.0 * (p.transfer > 0 and p.table == p.uncovered))
    _put(d, _FLAGS + 11, 2 * p.pickups / PICKUP_LIMIT)
    _put(d, _FLAGS + 12, 1.0 * (me == p.opener))
    _put(d, _FLAGS + 13, 1.0 * (p.stock_size & 1))
    _style(t, d, _STYLE, rival, judge)
    if p.players > 2:
        _group(p, t, d, unseen, judge)
