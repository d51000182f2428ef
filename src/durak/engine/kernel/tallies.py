"""Sums over the deals in which moves have been tried."""

from typing import Annotated

from durak.engine.compiling import Doubles, Floats, Records, float32, float64, jit
from durak.engine.kernel.network import FORECAST
from durak.engine.kernel.position import MAX_MOVES, MAX_SEATS


class Tally:
    """One move's sums. Its risk in a deal is the chance of being the durak, and half a draw's."""

    move: int
    dropped: int  # it is tried no more
    forecast: Annotated[Floats, float32, FORECAST]  # in the latest deal
    risk: float  # likewise
    durak: float
    draw: float
    squares: Annotated[Doubles, float64, MAX_MOVES]  # of its risk less each earlier move's


@jit
def add_forecasts(tallies: Records, seat: int) -> None:
    """Add the latest deal to the sums."""
    for i in range(len(tallies)):
        tally = tallies[i]
        if tally.dropped:
            continue
        durak, draw = float64(tally.forecast[seat]), float64(tally.forecast[MAX_SEATS + seat])
        tally.risk = durak + draw / 2
        tally.durak += durak
        tally.draw += draw
        for j in range(i):
            difference = tally.risk - tallies[j].risk
            tally.squares[j] += difference * difference
