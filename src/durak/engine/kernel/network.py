"""Running the two networks: the player, which picks moves, and the judge, which forecasts results.

Each has three hidden layers of `WIDTH`, stored as one matrix: four rows of biases, the second,
third and output layers, then the first. Most inputs and hidden units are zero, and their rows are
skipped.
"""

import math

from durak.engine.compiling import Floats, Rng, Weights, add_rows, float32, inline, jit
from durak.engine.kernel.bits import lowest, uniform
from durak.engine.kernel.features import Workspace, action_index, encode
from durak.engine.kernel.inferences import Inferences, play_and_infer
from durak.engine.kernel.layout import ACTIONS, WIDTH
from durak.engine.kernel.playouts import SKILLED, rule_of_thumb_move
from durak.engine.kernel.position import MAX_SEATS, Position, distinct_moves, side

PLAYER, JUDGE = range(2)
BIASES = 4
# Weights are 16-bit multiples of this: reading them is what takes the time.
UNIT = float32(1 / 4096)
FIRST_LAYER = BIASES + 3 * WIDTH
# A forecast holds each seat's chance of being the durak, then of sharing in a draw.
FORECAST = 2 * MAX_SEATS


@inline
def _layer(rows: Weights, bias: int, first_row: int, work: Workspace, width: int) -> None:
    out = work.out
    for j in range(width):
        out[j] = float32(rows[bias, j])
    add_rows(rows[first_row:], work.index, work.value, work.size, out, width)
    for j in range(width):
        out[j] *= UNIT


@jit
def forward(rows: Weights, work: Workspace, outputs: int) -> None:
    """From the inputs that `encode` listed to `work.out`."""
    # The duel's networks lack a group's inputs, which come last.
    while FIRST_LAYER + work.index[work.size - 1] >= len(rows):
        work.size -= 1
    first_row = FIRST_LAYER
    for layer in range(3):
        _layer(rows, layer, first_row, work, WIDTH)
        size = 0
        for j in range(WIDTH):
            work.index[size], work.value[size] = j, work.out[j]
            size += work.out[j] > 0
        work.size, first_row = size, BIASES + layer * WIDTH
    _layer(rows, 3, first_row, work, outputs)


@jit
def priors_from_outputs(work: Workspace, n: int) -> None:
    """Turn the player's outputs into `work.priors`, the chance of each of `work.moves`."""
    top, total = float32(-1e30), 0.0
    for i in range(n):
        work.priors[i] = work.out[action_index(work, work.moves[i])]
        top = max(top, work.priors[i])
    for i in range(n):
        work.priors[i] = math.exp(work.priors[i] - top)
        total += work.priors[i]
    for i in range(n):
        work.priors[i] /= total


@jit
def predict_priors(
    p: Position, inferred: Inferences, work: Workspace, nets: Weights, n: int
) -> None:
    """Fill `work.priors` for the `n` moves in `work.moves`."""
    encode(p, inferred, work, False)
    forward(nets[PLAYER], work, ACTIONS)
    priors_from_outputs(work, n)


@inline
def sample_move(work: Workspace, n: int, rng: Rng) -> int:
    """The index of a move drawn by its prior."""
    left = uniform(rng)
    for i in range(n - 1):
        left -= work.priors[i]
        if left < 0:
            return i
    return n - 1


@jit
def skip_to_choice(p: Position, inferred: Inferences, work: Workspace, rng: Rng) -> int:
    """Play forced moves and those by rule of thumb. Returns the number of `work.moves`, or 0."""
    while not p.over:
        if work.styles[p.turn] != SKILLED:
            play_and_infer(p, inferred, rule_of_thumb_move(p, work.styles[p.turn], rng))
            continue
        n = distinct_moves(p, work.moves)
        if n > 1:
            return n
        play_and_infer(p, inferred, work.moves[0])
    return 0


@jit
def final_forecast(p: Position, forecast: Floats) -> None:
    """The forecast for a game that is over."""
    for seat in range(MAX_SEATS):
        forecast[seat] = p.losers >> seat & 1
        forecast[MAX_SEATS + seat] = not p.losers and side(p, seat) & p.playing != 0


@jit
def forecast_by_judge(
    p: Position, inferred: Inferences, work: Workspace, nets: Weights, forecast: Floats
) -> None:
    """Forecast a game that is over, or in which the network has a choice to make."""
    if p.over:
        final_forecast(p, forecast)
        return
    encode(p, inferred, work, True)
    forward(nets[JUDGE], work, FORECAST)
    for i in range(FORECAST):
        forecast[i] = 0
    for slot in range(work.live):
        durak = 1 / (1 + math.exp(-work.out[slot]))
        drawn = 1 / (1 + math.exp(-work.out[MAX_SEATS + slot]))
        # A partner who is out shares the fate of those who play on.
        seats = 1 << work.seats[slot] | side(p, work.seats[slot]) & ~p.playing
        while seats:
            forecast[lowest(seats)], forecast[MAX_SEATS + lowest(seats)] = durak, drawn
            seats &= seats - 1


@inline
def score(forecast: Floats, seat: int) -> float:
    """One for getting out, and a half for a draw."""
    return float(1 - forecast[seat] - forecast[MAX_SEATS + seat] / 2)
