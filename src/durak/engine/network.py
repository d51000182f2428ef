"""Running the two networks: the player, which picks moves, and the judge, which rates positions.

Each has three hidden layers of `WIDTH`, stored as one matrix: four rows of biases, the second,
third and output layers, then the first. Most inputs and hidden units are zero, and their rows are
skipped.
"""

import math

import numpy as np

from durak.engine.bits import Dice, lowest, uniform
from durak.engine.compiling import Floats, Weights, inline, jit
from durak.engine.features import ACTIONS, WIDTH, Desk, action_index, encode
from durak.engine.playouts import SKILLED, habit
from durak.engine.position import MAX_SEATS, Position, choices, side
from durak.engine.tells import Tells, play_watched

PLAYER, JUDGE = range(2)
BIASES = 4
# Weights are 16-bit multiples of this: reading them is what takes the time.
UNIT = np.float32(1 / 4096)
FIRST_LAYER = BIASES + 3 * WIDTH
# A forecast holds each seat's chance of being the durak, then of sharing in a draw.
FORECAST = 2 * MAX_SEATS
_real = np.float32


@inline
def _layer(rows: Weights, bias: int, first_row: int, d: Desk, width: int) -> None:
    out = d.out
    for j in range(width):
        out[j] = _real(rows[bias, j])
    for i in range(d.size, d.size + 3):
        d.index[i], d.value[i] = 0, 0
    # Four rows at a time, so that the sums are read and written less often.
    for i in range(0, d.size, 4):
        a, b = rows[first_row + d.index[i]], rows[first_row + d.index[i + 1]]
        c, e = rows[first_row + d.index[i + 2]], rows[first_row + d.index[i + 3]]
        u, v, w, x = d.value[i], d.value[i + 1], d.value[i + 2], d.value[i + 3]
        for j in range(width):
            out[j] += u * _real(a[j]) + v * _real(b[j]) + w * _real(c[j]) + x * _real(e[j])
    for j in range(width):
        out[j] *= UNIT


@jit
def forward(rows: Weights, d: Desk, outputs: int) -> None:
    """From the inputs listed on the desk to `d.out`."""
    first_row = FIRST_LAYER
    for layer in range(3):
        _layer(rows, layer, first_row, d, WIDTH)
        size = 0
        for j in range(WIDTH):
            d.index[size], d.value[size] = j, d.out[j]
            size += d.out[j] > 0
        d.size, first_row = size, BIASES + layer * WIDTH
    _layer(rows, 3, first_row, d, (outputs + 31) & -32)


@jit
def weigh_moves(d: Desk, n: int) -> None:
    """Turn the player's outputs into `d.priors`, the chance of each of `d.moves`."""
    top, total = np.float32(-1e30), 0.0
    for i in range(n):
        d.priors[i] = d.out[action_index(d, d.moves[i])]
        top = max(top, d.priors[i])
    for i in range(n):
        d.priors[i] = math.exp(d.priors[i] - top)
        total += d.priors[i]
    for i in range(n):
        d.priors[i] /= total


@jit
def consider(p: Position, t: Tells, d: Desk, nets: Weights, n: int) -> None:
    encode(p, t, d, False)
    forward(nets[PLAYER], d, ACTIONS)
    weigh_moves(d, n)


@inline
def draw_move(d: Desk, n: int, dice: Dice) -> int:
    """The index of a move drawn by its prior."""
    left = uniform(dice)
    for i in range(n - 1):
        left -= d.priors[i]
        if left < 0:
            return i
    return n - 1


@jit
def skip_to_choice(p: Position, t: Tells, d: Desk, dice: Dice) -> int:
    """Play forced and habitual moves. Returns the number of `d.moves`; none at the game's end."""
    while not p.over:
        if d.styles[p.turn] != SKILLED:
            play_watched(p, t, habit(p, d.styles[p.turn], dice))
            continue
        n = choices(p, d.moves)
        if n > 1:
            return n
        play_watched(p, t, d.moves[0])
    return 0


@jit
def result(p: Position, forecast: Floats) -> None:
    """The forecast for a game that is over."""
    for seat in range(MAX_SEATS):
        forecast[seat] = p.losers >> seat & 1
        forecast[MAX_SEATS + seat] = not p.losers and side(p, seat) & p.playing != 0


@jit
def judge(p: Position, t: Tells, d: Desk, nets: Weights, forecast: Floats) -> None:
    """Forecast a game that is over, or in which the network has a choice to make."""
    if p.over:
        result(p, forecast)
        return
    encode(p, t, d, True)
    forward(nets[JUDGE], d, FORECAST)
    for i in range(FORECAST):
        forecast[i] = 0
    for slot in range(d.live):
        durak = 1 / (1 + math.exp(-d.out[slot]))
        drawn = 1 / (1 + math.exp(-d.out[MAX_SEATS + slot]))
        # A partner who is out shares the fate of those who play on.
        seats = 1 << d.seats[slot] | side(p, d.seats[slot]) & ~p.playing
        while seats:
            forecast[lowest(seats)], forecast[MAX_SEATS + lowest(seats)] = durak, drawn
            seats &= seats - 1


@inline
def score(forecast: Floats, seat: int) -> float:
    """One for getting out, and a half for a draw."""
    return float(1 - forecast[seat] - forecast[MAX_SEATS + seat] / 2)
