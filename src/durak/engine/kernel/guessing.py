"""Deals that agree with all that a seat has seen.

They come from a Markov chain that swaps two unseen cards at a time, so any weights can be put on
who holds what, while hard facts (hand sizes, the cards that can't have been dealt) always hold.
"""

import math
from typing import Annotated

from durak.engine.compiling import Floats, Ints, Rng, Weights, entry, float32, int64, jit
from durak.engine.kernel.bits import count, lowest, random_below, uniform
from durak.engine.kernel.features import Workspace, card_index, encode
from durak.engine.kernel.inferences import Inferences
from durak.engine.kernel.layout import CARDS, HOLDERS, OUTPUTS, PLAYS_PLAIN, PLAYS_SENSIBLE
from durak.engine.kernel.network import PLAYER, forward, priors_from_outputs
from durak.engine.kernel.playouts import PLAIN, SENSIBLE, SKILLED
from durak.engine.kernel.position import MAX_SEATS, Position, distinct_moves

IN_STOCK = MAX_SEATS


class Guess:
    """The chain's state: who holds each unseen card, and the weights on that."""

    size: int
    cards: Annotated[Ints, int64, 52]
    holders: Annotated[Ints, int64, 52]  # a seat, or IN_STOCK
    odds: Annotated[Floats, float32, (MAX_SEATS + 1, 64)]
    undealt: int  # cards that started in the stock
    room: Annotated[Ints, int64, MAX_SEATS + 1]  # how many more of them each can hold
    styles: Annotated[Floats, float32, (MAX_SEATS, 3)]  # each style's chance; else SKILLED


@entry
def start_guessing(p: Position, guess: Guess, work: Workspace) -> int:
    """Start the chain at `p`, which must agree with the view. Lists the choices in `work.moves`."""
    for holder in range(IN_STOCK + 1):
        for card in range(64):
            guess.odds[holder, card] = 1
    guess.size = 0
    for seat in range(p.players):
        cards = 0 if seat == p.turn else p.hands[seat] & ~p.seen
        guess.room[seat] -= count(cards & guess.undealt)
        while cards:
            guess.cards[guess.size], guess.holders[guess.size] = lowest(cards), seat
            guess.size += 1
            cards &= cards - 1
    for i in range(1, p.stock_size):
        guess.cards[guess.size], guess.holders[guess.size] = p.stock[i], IN_STOCK
        guess.size += 1
    guess.room[IN_STOCK] = 52
    return distinct_moves(p, work.moves)


@entry
def predict_hidden(
    p: Position, inferred: Inferences, guess: Guess, work: Workspace, nets: Weights, n: int
) -> None:
    """Ask the player network for its priors, who holds what, and how each opponent plays."""
    encode(p, inferred, work, False)
    forward(nets[PLAYER], work, OUTPUTS)
    priors_from_outputs(work, n)
    for slot in range(1, work.live):
        seat = work.seats[slot]
        plain = math.exp(work.out[PLAYS_PLAIN + slot - 1])
        sensible = math.exp(work.out[PLAYS_SENSIBLE + slot - 1])
        guess.styles[seat, PLAIN] = plain / (1 + plain + sensible)
        guess.styles[seat, SENSIBLE] = sensible / (1 + plain + sensible)
        for i in range(guess.size):
            logit = work.out[
                HOLDERS + CARDS * (min(slot, 3) - 1) + card_index(work, guess.cards[i])
            ]
            guess.odds[seat, guess.cards[i]] = math.exp(min(max(logit, -7.0), 7.0))


@jit
def _swap_at_random(guess: Guess, rng: Rng) -> None:
    """Steps of the chain: each swap of two cards is accepted by the ratio of their odds."""
    for _ in range(4 * guess.size):
        i, j = random_below(rng, guess.size), random_below(rng, guess.size)
        a, b, here, there = guess.cards[i], guess.cards[j], guess.holders[i], guess.holders[j]
        moved = (guess.undealt >> a & 1) - (guess.undealt >> b & 1)
        if here != there:
            if guess.room[there] < moved or guess.room[here] < -moved:
                continue
            odds_now, odds_swapped = (
                guess.odds[here, a] * guess.odds[there, b],
                guess.odds[here, b] * guess.odds[there, a],
            )
            if odds_swapped < odds_now * uniform(rng):
                continue
            guess.room[there] -= moved
            guess.room[here] += moved
        guess.cards[i], guess.cards[j] = b, a


@jit
def redeal(p: Position, guess: Guess, work: Workspace, rng: Rng) -> None:
    """Guess anew the hidden cards in `p`, and each seat's style in `work`."""
    _swap_at_random(guess, rng)
    for seat in range(p.players):
        if seat != p.turn:
            p.hands[seat] &= p.seen
        drawn = uniform(rng) - guess.styles[seat, PLAIN]
        work.styles[seat] = (
            PLAIN if drawn < 0 else SENSIBLE if drawn < guess.styles[seat, SENSIBLE] else SKILLED
        )
    size = 1
    for i in range(guess.size):
        if guess.holders[i] == IN_STOCK:
            p.stock[size] = guess.cards[i]
            size += 1
        else:
            p.hands[guess.holders[i]] |= 1 << guess.cards[i]
