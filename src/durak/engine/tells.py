"""What a player's moves suggest about his hidden cards: he picked up, so he lacks that suit.

Each hidden card has a mask of what it probably isn't, oldest card first. A card that is drawn
starts with a clean mask, so old hints fade as the hand turns over. All of this is public.
"""

from typing import Annotated

import numpy as np

from durak.engine.bits import (
    ALL_CARDS,
    beaters,
    cheaper_than,
    count,
    lowest,
    same_ranks,
    suit_cards,
)
from durak.engine.compiling import Ints, entry, inline, jit
from durak.engine.position import ATTACK, COVER, DONE, KIND, MAX_SEATS, TAKE, Position, play
from durak.rules import HAND_SIZE

LEADING, COVERING, DECLINING = range(3)


class Tells:
    soft: Annotated[Ints, np.int64, (MAX_SEATS, HAND_SIZE)]  # a plain player would have used it
    firm: Annotated[Ints, np.int64, (MAX_SEATS, HAND_SIZE)]  # almost anyone would have
    slips: Annotated[Ints, np.int8, (MAX_SEATS, 4)]  # proofs that he is no plain player, by kind
    moves: Annotated[Ints, np.int64, MAX_SEATS]


@inline
def hidden_cards(p: Position, seat: int) -> int:
    """How many masks a seat has in use."""
    return min(count(p.hands[seat] & ~p.seen), HAND_SIZE)


@jit
def start_tells(p: Position, t: Tells, dealt: bool) -> None:
    """Before the first move. In a dealt game, nobody holds a trump below the one that leads."""
    trumps = p.hands[p.turn] & p.seen & suit_cards(p.trump)
    lower = suit_cards(p.trump) & ((trumps & -trumps) - 1) if dealt else 0
    for seat in range(MAX_SEATS):
        for i in range(HAND_SIZE):
            t.soft[seat, i] = t.firm[seat, i] = lower if i < hidden_cards(p, seat) else 0
        for i in range(4):
            t.slips[seat, i] = 0
        t.moves[seat] = 0


@inline
def _passed_over(p: Position, move: int) -> tuple[int, int, int]:
    """The cards that a plain player, and that almost anyone, would have played instead."""
    kind, card, plain = move & KIND, move & 63, ~suit_cards(p.trump)
    if kind == ATTACK:
        allowed = same_ranks(p.table) if p.table else ALL_CARDS
        return allowed & cheaper_than(card, p.trump), 0, LEADING
    if kind == COVER:
        cheaper = beaters(move >> 6 & 63, p.trump) & cheaper_than(card, p.trump)
        return cheaper, cheaper & plain if card >> 4 == p.trump else 0, COVERING
    if kind == DONE:
        matches = same_ranks(p.table)
        return matches & plain if p.stock_size else matches, matches & plain, DECLINING
    if kind == TAKE:
        covers, targets = ALL_CARDS, p.uncovered
        while targets:
            covers &= beaters(lowest(targets), p.trump)
            targets &= targets - 1
        return covers, covers & plain if covers & plain else covers, DECLINING
    return 0, 0, 3


@jit
def play_watched(p: Position, t: Tells, move: int) -> None:
    """Make a move, and note what it tells."""
    seat, hidden = p.turn, hidden_cards(p, p.turn)
    soft, firm, kind = _passed_over(p, move)
    if kind == 3 or soft & p.hands[seat] & p.seen:
        t.slips[seat, kind] = min(t.slips[seat, kind] + 1, 9)
    card = 1 << (move & 63)
    if move < TAKE and not card & p.seen:
        # It was the oldest hidden card that it can have been.
        which = 0
        while which < hidden and t.soft[seat, which] & card:
            which += 1
        if which == hidden:
            which -= 1
            blamed = DECLINING if t.firm[seat, which] & card else LEADING
            t.slips[seat, blamed] = min(t.slips[seat, blamed] + 1, 9)
        hidden -= 1
        for i in range(which, hidden):
            t.soft[seat, i], t.firm[seat, i] = t.soft[seat, i + 1], t.firm[seat, i + 1]
        t.soft[seat, hidden] = t.firm[seat, hidden] = 0
    for i in range(hidden):
        t.soft[seat, i] |= soft
        t.firm[seat, i] |= firm
    t.moves[seat] += 1
    play(p, move)


@entry
def replay(p: Position, t: Tells, dealt: bool, moves: Ints) -> None:
    """From the start of a game, make these moves."""
    start_tells(p, t, dealt)
    for i in range(len(moves)):
        play_watched(p, t, moves[i])
