"""Deals that agree with all that a seat has seen.

They come from a Markov chain that swaps two unseen cards at a time, so any weights can be put on
who holds what, while hard facts (hand sizes, the cards that can't have been dealt) always hold.
"""

import math
from typing import Annotated

import numpy as np

from durak.engine.bits import Dice, count, lowest, roll, uniform
from durak.engine.compiling import Floats, Ints, Weights, entry, jit
from durak.engine.features import CARDS, HOLDERS, OUTPUTS, STYLES, Desk, card_index, encode
from durak.engine.network import PLAYER, forward, weigh_moves
from durak.engine.playouts import PLAIN, SENSIBLE, SKILLED
from durak.engine.position import MAX_SEATS, Position, choices
from durak.engine.tells import Tells

IN_STOCK = MAX_SEATS


class Guess:
    size: int
    cards: Annotated[Ints, np.int64, 52]
    holders: Annotated[Ints, np.int64, 52]  # a seat, or IN_STOCK
    odds: Annotated[Floats, np.float32, (MAX_SEATS + 1, 64)]
    undealt: int  # cards that started in the stock
    room: Annotated[Ints, np.int64, MAX_SEATS + 1]  # how many more of them each can hold
    styles: Annotated[Floats, np.float32, (MAX_SEATS, 3)]  # each style's chance; else SKILLED


@entry
def start_guessing(p: Position, g: Guess, d: Desk) -> int:
    """Start the chain at `p`, which must agree with the view. Lists the choices in `d.moves`."""
    g.size = 0
    for seat in range(p.players):
        cards = 0 if seat == p.turn else p.hands[seat] & ~p.seen
        g.room[seat] -= count(cards & g.undealt)
        while cards:
            g.cards[g.size], g.holders[g.size] = lowest(cards), seat
            g.size += 1
            cards &= cards - 1
    for i in range(1, p.stock_size):
        g.cards[g.size], g.holders[g.size] = p.stock[i], IN_STOCK
        g.size += 1
    g.room[IN_STOCK] = 52
    return choices(p, d.moves)


@entry
def read_opponents(p: Position, t: Tells, g: Guess, d: Desk, nets: Weights, n: int) -> None:
    """Ask the player network for its priors, who holds what, and how each opponent plays."""
    encode(p, t, d, False)
    forward(nets[PLAYER], d, OUTPUTS)
    weigh_moves(d, n)
    for slot in range(1, d.live):
        seat = d.seats[slot]
        plain = math.exp(d.out[STYLES + slot - 1])
        sensible = math.exp(d.out[STYLES + MAX_SEATS + slot - 2])
        g.styles[seat, PLAIN] = plain / (1 + plain + sensible)
        g.styles[seat, SENSIBLE] = sensible / (1 + plain + sensible)
        for i in range(g.size):
            logit = d.out[HOLDERS + CARDS * (min(slot, 3) - 1) + card_index(d, g.cards[i])]
            g.odds[seat, g.cards[i]] = math.exp(min(max(logit, -7.0), 7.0))


@jit
def _stir(g: Guess, dice: Dice) -> None:
    for _ in range(4 * g.size):
        i, j = roll(dice, g.size), roll(dice, g.size)
        a, b, here, there = g.cards[i], g.cards[j], g.holders[i], g.holders[j]
        moved = (g.undealt >> a & 1) - (g.undealt >> b & 1)
        if here != there:
            if g.room[there] < moved or g.room[here] < -moved:
                continue
            now, then = g.odds[here, a] * g.odds[there, b], g.odds[here, b] * g.odds[there, a]
            if then < now * uniform(dice):
                continue
            g.room[there] -= moved
            g.room[here] += moved
        g.cards[i], g.cards[j] = b, a


@jit
def redeal(p: Position, g: Guess, d: Desk, dice: Dice) -> None:
    """Guess anew the hidden cards in `p`, and each seat's style in `d`."""
    _stir(g, dice)
    for seat in range(p.players):
        if seat != p.turn:
            p.hands[seat] &= p.seen
        luck = uniform(dice) - g.styles[seat, PLAIN]
        d.styles[seat] = (
            PLAIN if luck < 0 else SENSIBLE if luck < g.styles[seat, SENSIBLE] else SKILLED
        )
    size = 1
    for i in range(g.size):
        if g.holders[i] == IN_STOCK:
            p.stock[size] = g.cards[i]
            size += 1
        else:
            p.hands[g.holders[i]] |= 1 << g.cards[i]
