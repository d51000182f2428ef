"""Reading an opponent: whether he plays as an ordinary or a skilled player, and what he holds.

This is a particle filter. The game is replayed with many guesses at his hidden cards. After each of
his moves the guesses are drawn again, in proportion to how likely each makes that move.
"""

import math
from typing import Annotated

from durak.engine.compiling import Floats, Ints, Records, Rng, Weights, entry, float32, int64, jit
from durak.engine.kernel.bits import count, lowest, random_below, uniform
from durak.engine.kernel.features import Workspace
from durak.engine.kernel.guessing import Guess
from durak.engine.kernel.inferences import Inferences, play_and_infer
from durak.engine.kernel.network import predict_priors
from durak.engine.kernel.playouts import PLAIN, SENSIBLE, habitual_move
from durak.engine.kernel.position import KIND, TAKE, Position, distinct_moves, play
from durak.engine.kernel.solver import move_cost

# A skilled player's guesses are fewer, since each asks the network about every move.
ORDINARY_GUESSES, SKILLED_GUESSES = 1024, 96
# An ordinary player's odds of a move, where those of a habit are 1. A card next to the habit's has
# the first, which falls with the square of the gap. A move of another kind has the second.
_NEXT_CARD, _OTHER_KIND = 0.15, 0.06
# The share of a skilled player's moves that are made as an ordinary one makes them.
_LAPSES = 0.05
# Anyone may find the skilled move, so some deals are always tried against it.
MOST_ORDINARY = 0.9
# The guesses' weight against the network's own odds, and how far they are kept from certainty.
_WEIGHT, _DOUBT = 0.6, 0.02


class Reading:
    """One seat's hidden cards through a game."""

    shown: Annotated[Ints, int64, 52]  # those that he has played since, in that order
    received: Annotated[Ints, int64, 52]  # how many he had received when he played each
    size: int  # of those two
    guesses: Annotated[Ints, int64, ORDINARY_GUESSES]  # each has all that he has received so far
    spare: Annotated[Ints, int64, ORDINARY_GUESSES]
    chances: Annotated[Floats, float32, ORDINARY_GUESSES]  # of his latest move, in each guess
    holds: Annotated[Floats, float32, (2, 64)]  # each card's chance, if ordinary and if skilled


@jit
def _list_shown_cards(p: Position, seats: Ints, moves: Ints, seat: int, reading: Reading) -> None:
    reading.size = 0
    for i in range(len(moves)):
        card = moves[i] & 63
        if seats[i] == seat and moves[i] < TAKE and not p.seen >> card & 1:
            reading.shown[reading.size] = card
            reading.received[reading.size] = reading.size + count(p.hands[seat] & ~p.seen)
            reading.size += 1
        p.turn = seats[i]
        play(p, moves[i])


@jit
def _draw(reading: Reading, guess: Guess, held: int, cards: int, barred: int, rng: Rng) -> int:
    """Add so many cards to a guess. Each shown card is as likely to come in any draw before its
    move, and the places that they leave go to cards that are still unseen.
    """
    placed = count(held)
    for i in range(reading.size):
        if not held >> reading.shown[i] & 1:
            if random_below(rng, reading.received[i] - placed) < cards:
                held, cards = held | 1 << reading.shown[i], cards - 1
            placed += 1
    while cards:
        card = guess.cards[random_below(rng, guess.size)]
        # A barred card is let through now and then, since this guess may have no other left.
        if not held >> card & 1 and not (barred >> card & 1 and random_below(rng, 64)):
            held, cards = held | 1 << card, cards - 1
    return held


@jit
def _ordinary_odds(p: Position, move: int, habit: int) -> float:
    if move >= TAKE or move & KIND != habit & KIND:
        return 1.0 if move == habit else _OTHER_KIND
    gap = move_cost(move, p.trump) - move_cost(habit, p.trump)
    return _NEXT_CARD / (gap * gap) if gap else 1.0


@jit
def _chance_of_move(
    p: Position, inferred: Inferences, work: Workspace, nets: Weights, move: int, skilled: bool
) -> float:
    n, made, odds, total = distinct_moves(p, work.moves), -1, 0.0, 0.0
    plain, sensible = habitual_move(p, False), habitual_move(p, True)
    for i in range(n):
        other = work.moves[i]
        other_odds = _ordinary_odds(p, other, plain) + _ordinary_odds(p, other, sensible)
        total += other_odds
        if other & (KIND | 63) == move & (KIND | 63):
            made, odds = i, other_odds
    if made < 0:  # He covered the open cards in another order than the kernel does.
        return 1.0
    if not skilled or n == 1:
        return odds / total
    predict_priors(p, inferred, work, nets, n)
    return float((1 - _LAPSES) * work.priors[made] + _LAPSES * odds / total)


@jit
def _resample(reading: Reading, size: int, total: float, rng: Rng) -> None:
    """Draw the guesses again by their chances. Copies of one guess stay side by side."""
    step = total / size
    left, j = step * uniform(rng), 0
    for i in range(size):
        while left >= reading.chances[j] and j + 1 < size:
            left -= reading.chances[j]
            j += 1
        reading.spare[i] = reading.guesses[j]
        left += step
    for i in range(size):
        reading.guesses[i] = reading.spare[i]


@jit
def _follow(
    p: Position,
    inferred: Inferences,
    seats: Ints,
    moves: Ints,
    seat: int,
    skilled: bool,
    guess: Guess,
    reading: Reading,
    work: Workspace,
    nets: Weights,
    rng: Rng,
) -> float:
    """Replay the game and fill `reading.holds`. Returns the log of the chance of his moves."""
    size, guesses, evidence = SKILLED_GUESSES if skilled else ORDINARY_GUESSES, reading.guesses, 0.0
    for j in range(size):
        guesses[j] = 0
    for i in range(len(moves) + 1):
        hand = p.hands[seat]
        drawn = count(hand & ~p.seen) - count(guesses[0] & ~p.seen)
        for j in range(size if drawn else 0):
            guesses[j] = _draw(reading, guess, guesses[j], drawn, 0 if i else guess.undealt, rng)
        if i == len(moves):
            break
        p.turn = seats[i]
        if p.turn == seat:
            total = chance = 0.0
            for j in range(size):
                if not j or guesses[j] != guesses[j - 1]:
                    p.hands[seat] = hand & p.seen | guesses[j] & ~p.seen
                    chance = _chance_of_move(p, inferred, work, nets, moves[i], skilled)
                reading.chances[j] = chance
                total += chance
            p.hands[seat] = hand
            evidence += math.log(total / size)
            _resample(reading, size, total, rng)
        play_and_infer(p, inferred, moves[i])
    holds = reading.holds[1 if skilled else 0]
    for card in range(64):
        holds[card] = 0
    for j in range(size):
        cards = guesses[j] & ~p.seen
        while cards:
            holds[lowest(cards)] += 1 / size
            cards &= cards - 1
    return evidence


@entry
def read_opponent(
    positions: Records,
    inferences: Records,
    seats: Ints,
    moves: Ints,
    seat: int,
    guess: Guess,
    reading: Reading,
    work: Workspace,
    nets: Weights,
    rng: Rng,
) -> None:
    """Revise the guess of a seat's style and cards by its moves. The game began at `positions[0]`,
    and the second of `positions` and `inferences` is a spare.
    """
    p, inferred = positions[1], inferences[1]
    positions[1] = positions[0]
    _list_shown_cards(p, seats, moves, seat, reading)
    for_skill = 0.0
    for i in range(2):
        positions[1], inferences[1] = positions[0], inferences[0]
        evidence = _follow(p, inferred, seats, moves, seat, i == 1, guess, reading, work, nets, rng)
        for_skill += evidence if i else -evidence
    ordinary = 1 / (1 + math.exp(min(for_skill, 30.0)))
    guess.styles[seat, PLAIN] = guess.styles[seat, SENSIBLE] = MOST_ORDINARY * ordinary / 2
    for i in range(guess.size):
        card = guess.cards[i]
        held = ordinary * reading.holds[0, card] + (1 - ordinary) * reading.holds[1, card]
        by_moves = math.log((held + _DOUBT) / (1 - held + _DOUBT))
        by_network = math.log(guess.odds[seat, card])
        guess.odds[seat, card] = math.exp(_WEIGHT * by_moves + (1 - _WEIGHT) * by_network)
