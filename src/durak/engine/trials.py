"""What trying moves in the same guessed deals has shown so far."""

from collections.abc import Sequence

from durak.engine.compiling import records
from durak.engine.convert import move_code
from durak.engine.kernel.tallies import Tally
from durak.rules import Move


class Trials:
    """`SearchRoot.try_out` adds deals. Every figure is a mean over them, for the seat to move."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self.moves, self.deals = list(dict.fromkeys(moves)), 0
        self.tallies = records(Tally, len(self.moves))
        self._rows = {move: (i, self.tallies[i]) for i, move in enumerate(self.moves)}
        for move, (_, tally) in self._rows.items():
            tally["move"] = move_code(move)

    def drop(self, move: Move) -> None:
        """Try this move no more."""
        self.moves.remove(move)
        self._rows.pop(move)[1]["dropped"] = 1

    def durak(self, move: Move) -> float:
        return float(self._rows[move][1]["durak"]) / self.deals

    def draw(self, move: Move) -> float:
        return float(self._rows[move][1]["draw"]) / self.deals

    def risk(self, move: Move) -> float:
        """The chance of being the durak, with a draw as half."""
        tally = self._rows[move][1]
        return (float(tally["durak"]) + float(tally["draw"]) / 2) / self.deals

    def variance(self, move: Move, other: Move) -> float:
        """Of the difference between the two moves' risks, from deal to deal."""
        (i, one), (j, two) = self._rows[move], self._rows[other]
        squares = float(one["squares"][j] if j < i else two["squares"][i])
        return max(0.0, squares / self.deals - (self.risk(move) - self.risk(other)) ** 2)
