"""Playing games with the current networks, and writing down what there is to learn.

At every choice the judge rates each likely move, not only the one that is played. The player then
learns from all of them, and the luck of which one was drawn is taken out of the judge's targets.
"""

from typing import Annotated

import numpy as np

from durak.engine.bits import ALL_CARDS, Dice, lowest, roll, uniform
from durak.engine.compiling import Floats, Ints, Records, Weights, entry, jit
from durak.engine.features import (
    ACTIONS,
    CARDS,
    Desk,
    action_index,
    card_index,
    encode,
    public_cards,
)
from durak.engine.network import (
    FORECAST,
    PLAYER,
    draw_move,
    forward,
    judge,
    score,
    skip_to_choice,
    weigh_moves,
)
from durak.engine.playouts import PLAIN, SENSIBLE, SKILLED, deal
from durak.engine.position import MAX_CHOICES, MAX_SEATS, Position
from durak.engine.tells import Tells, play_watched, start_tells

# The share of games with rule-of-thumb opponents, so that the player learns to read them.
MIXED_GAMES = 0.3
# How far the judge's target reaches towards the real result (TD's lambda).
REACH = 0.8
UNLIKELY = 0.004


class Lesson:
    """One choice. Cards and actions are in canonical order."""

    legal: Annotated[Floats, np.float32, ACTIONS]
    gains: Annotated[Floats, np.float32, ACTIONS]  # each move's score above the average
    played: int
    surprise: Annotated[Floats, np.float32, 1]  # how much better it went than the judge said
    target: Annotated[Floats, np.float32, FORECAST]  # by slot; -1 where there is no seat
    holders: Annotated[Ints, np.int64, CARDS]  # 0 the stock, or a slot; -1 for a seen card
    styles: Annotated[Ints, np.int64, MAX_SEATS]  # by slot; -1 where there is no seat
    seats: Annotated[Ints, np.int64, MAX_SEATS]
    expected: Annotated[Floats, np.float32, FORECAST]  # by seat, over all moves
    rated: Annotated[Floats, np.float32, FORECAST]  # by seat, for the move played
    moves: Annotated[Ints, np.int64, MAX_CHOICES]
    actions: Annotated[Ints, np.int64, MAX_CHOICES]


@jit
def _new_game(p: Position, t: Tells, d: Desk, deck: Ints, duel: bool, dice: Dice) -> None:
    # Half of the games are the two presets that most people play.
    usual = roll(dice, 5) < (3 if duel else 2)
    p.players = 2 if duel else 4 if usual else (3, 3, 3, 4, 4, 4, 5, 6)[roll(dice, 8)]
    p.several = (not duel) if usual else roll(dice, 3) > 0
    p.keeps_cap = (not duel) if usual else roll(dice, 2)
    p.transfer = 0 if usual else (0, 0, 1, 1, 1, 2)[roll(dice, 6)]
    p.neighbours = not usual and not duel and roll(dice, 4) == 0
    p.teams = not usual and p.players in (4, 6) and roll(dice, 2) == 0
    size = CARDS if usual else (24, 32, 36, 36, 36, 36, 36, 36, 36, 36)[roll(dice, 10)]
    size = size if size >= 6 * p.players else CARDS
    for i in range(size):
        deck[i] = 16 * (i & 3) + 12 - (i >> 2)
    deal(p, deck[:size], 5 if usual or roll(dice, 3) else 6, dice)
    start_tells(p, t, True)

    mixed, alike = uniform(dice) < MIXED_GAMES, roll(dice, 2)
    style = PLAIN + roll(dice, 2)
    for seat in range(p.players):
        d.styles[seat] = SKILLED if not mixed else style if alike else roll(dice, SENSIBLE + 1)
    d.styles[roll(dice, p.players)] = SKILLED


@jit
def _write_inputs(d: Desk, row: Floats) -> None:
    for i in range(len(row)):
        row[i] = 0
    for i in range(d.size):
        row[d.index[i]] += d.value[i]


@jit
def _write_secrets(p: Position, d: Desk, lesson: Lesson) -> None:
    for i in range(CARDS):
        lesson.holders[i] = -1
    cards = ALL_CARDS & ~public_cards(p) & ~p.hands[p.turn]
    while cards:
        card, holder = lowest(cards), 0
        for slot in range(1, d.live):
            if p.hands[d.seats[slot]] >> card & 1:
                holder = min(slot, 3)
        lesson.holders[card_index(d, card)] = holder
        cards &= cards - 1
    for slot in range(MAX_SEATS):
        lesson.seats[slot] = d.seats[slot] if slot < d.live else -1
        lesson.styles[slot] = d.styles[d.seats[slot]] if slot < d.live else -1


@jit
def _choose(
    ps: Records, ts: Records, d: Desk, nets: Weights, n: int, lesson: Lesson, dice: Dice
) -> None:
    """Rate the likely moves, and play one. `ps[0]` is the game; the next two are scratch."""
    me, played = ps[0].turn, draw_move(d, n, dice)
    for i in range(ACTIONS):
        lesson.legal[i] = lesson.gains[i] = 0
    for i in range(n):
        lesson.moves[i], lesson.actions[i] = d.moves[i], action_index(d, d.moves[i])
        lesson.legal[lesson.actions[i]] = 1
    for k in range(FORECAST):
        lesson.expected[k] = 0
    lesson.played, total = lesson.actions[played], 0.0
    for i in range(n):
        if i == played or d.priors[i] > UNLIKELY:
            spare = 1 if i == played else 2
            forecast = lesson.rated if i == played else lesson.target
            ps[spare], ts[spare] = ps[0], ts[0]
            play_watched(ps[spare], ts[spare], lesson.moves[i])
            skip_to_choice(ps[spare], ts[spare], d, dice)
            judge(ps[spare], ts[spare], d, nets, forecast)
            lesson.gains[lesson.actions[i]] = score(forecast, me)
            total += d.priors[i]
            for k in range(FORECAST):
                lesson.expected[k] += d.priors[i] * forecast[k]
    for k in range(FORECAST):
        lesson.expected[k] /= total
    for i in range(n):
        if i == played or d.priors[i] > UNLIKELY:
            lesson.gains[lesson.actions[i]] -= score(lesson.expected, me)
    ps[0], ts[0] = ps[1], ts[1]


@jit
def _look_back(lessons: Records, first: int, end: int) -> None:
    """Set the targets of one game's lessons, last to first. `expected` becomes the return."""
    for i in range(end - 1, first - 1, -1):
        lesson = lessons[i]
        later = lessons[i + 1].expected if i + 1 < end else lesson.rated
        lesson.surprise[0] = score(later, lesson.seats[0]) - score(lesson.rated, lesson.seats[0])
        for k in range(FORECAST):
            lesson.expected[k] += REACH * (later[k] - lesson.rated[k])
        for slot in range(MAX_SEATS):
            seat = lesson.seats[slot]
            for part in (0, MAX_SEATS):
                lesson.target[part + slot] = lesson.expected[part + seat] if seat >= 0 else -1


@entry
def play_games(
    ps: Records,
    ts: Records,
    d: Desk,
    nets: Weights,
    inputs: Floats,
    lessons: Records,
    deck: Ints,
    duel: bool,
    dice: Dice,
) -> int:
    """Fill `lessons` and both networks' `inputs`. Returns the number of games begun."""
    p, t = ps[0], ts[0]
    games = first = 0
    p.over = 1
    for i in range(len(lessons)):
        n = skip_to_choice(p, t, d, dice)
        while not n:
            _look_back(lessons, first, i)
            _new_game(p, t, d, deck, duel, dice)
            games, first = games + 1, i
            n = skip_to_choice(p, t, d, dice)
        encode(p, t, d, True)
        _write_inputs(d, inputs[1, i])
        encode(p, t, d, False)
        _write_inputs(d, inputs[0, i])
        _write_secrets(p, d, lessons[i])
        forward(nets[PLAYER], d, ACTIONS)
        weigh_moves(d, n)
        _choose(ps, ts, d, nets, n, lessons[i], dice)
    _look_back(lessons, first, len(lessons))
    return games
