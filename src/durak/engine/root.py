"""A seat's view, loaded into the kernel and ready to be searched."""

import random
import threading
from collections.abc import Sequence

import numpy as np

from durak.engine import weights
from durak.engine.compiling import Floats, Records, records
from durak.engine.convert import mask, move_code, move_of, position_after
from durak.engine.kernel.bits import new_rng
from durak.engine.kernel.features import Workspace
from durak.engine.kernel.guessing import Guess, predict_hidden, start_guessing
from durak.engine.kernel.lookahead import try_by_network, try_by_rule_of_thumb
from durak.engine.kernel.network import FORECAST
from durak.engine.kernel.playouts import SENSIBLE
from durak.engine.kernel.position import MAX_SEATS, Position
from durak.engine.kernel.solver import (
    MAX_DEPTH,
    TRANSPOSITIONS,
    UNKNOWN,
    Frame,
    Transpositions,
    solve_move,
)
from durak.rules import Move, View
from durak.rules.sampling import is_solvable, most_undealt_held, sample_deal, undealt_cards

# How many choices the network plays before the judge is asked, early and near the stock's end.
DEPTH, LATE_DEPTH, LATE_STOCK = 6, 24, 10
# What the solver may spend on the endgame of one guessed deal.
NODES_A_DEAL = 1500


class _SolverMemory(threading.local):
    def __init__(self) -> None:
        self.line, self.frames = records(Position, MAX_DEPTH), records(Frame, MAX_DEPTH)
        self.transpositions = np.zeros(TRANSPOSITIONS, np.int64)
        self.owner: object = None


_memory = _SolverMemory()


class SearchRoot:
    """Where a search starts: a view in which the seat is to move, in the kernel's records.

    `moves` are the kernel's `distinct_moves`. With a network, `priors` has its chance for each.
    """

    def __init__(self, view: View, rng: random.Random, network: bool = False) -> None:
        if view.seat is None or view.turn != view.seat:
            raise ValueError("only the seat whose turn it is has moves to search")
        self.view, self._seat = view, view.seat
        self.solvable = is_solvable(view)
        self._kernel_rng = new_rng(rng.getrandbits(64))
        positions, inferences = position_after(view.rules, sample_deal(view, rng), view.history)
        self._positions, self._inferences = positions.repeat(2), inferences.repeat(2)
        self._work, self._guess = records(Workspace)[0], records(Guess)[0]
        self._guess["odds"], self._guess["undealt"] = 1, mask(undealt_cards(view))
        self._guess["room"][: view.rules.players] = most_undealt_held(view)
        n = start_guessing(self._positions[0], self._guess, self._work)
        self.moves = [move_of(code) for code in self._work["moves"][:n].tolist()]
        network = network and weights.exist_for(view.rules)
        self._nets = weights.shipped(view.rules) if network else None
        self.priors: dict[Move, float] = {}
        if self._nets is None:
            self._guess["styles"] = (0, 0.5, 0.5)
            self._guess["styles"][view.seat] = np.arange(3) == SENSIBLE
        else:
            predict_hidden(
                self._positions[0], self._inferences[0], self._guess, self._work, self._nets, n
            )
            self.priors = dict(zip(self.moves, self._work["priors"][:n].tolist(), strict=True))

    def solve(self, move: Move, nodes: int) -> int | None:
        """1, 0 or -1 if the move wins, draws or loses by force. Work done is kept for next time."""
        value = solve_move(self._positions, move_code(move), *self._solver_memory(), nodes)
        return None if value == UNKNOWN else value

    def solve_each(self, moves: Sequence[Move], nodes: int) -> dict[Move, int]:
        """The results of the moves that `nodes` each can settle: none while cards are hidden."""
        results = {move: self.solve(move, nodes) for move in moves} if self.solvable else {}
        return {move: result for move, result in results.items() if result is not None}

    def try_out(self, moves: Sequence[Move], deals: int) -> tuple[Floats, Floats]:
        """The seat's chances of being the durak, and of a draw, by `[deal, move]`."""
        codes = np.array([move_code(move) for move in moves], np.int64)
        forecasts = np.zeros((deals, len(moves), FORECAST), np.float32)
        if self._nets is None:
            try_by_rule_of_thumb(
                self._positions, self._guess, self._work, codes, forecasts, self._kernel_rng
            )
        else:
            depth = LATE_DEPTH if self.view.stock_size <= LATE_STOCK else DEPTH
            nodes = 0 if self.solvable else NODES_A_DEAL
            try_by_network(
                self._positions,
                self._inferences,
                self._guess,
                self._work,
                self._nets,
                *self._solver_memory(),
                depth,
                nodes,
                codes,
                forecasts,
                self._kernel_rng,
            )
        return forecasts[:, :, self._seat], forecasts[:, :, MAX_SEATS + self._seat]

    def _solver_memory(self) -> tuple[Records, Records, Transpositions]:
        # Old entries are from other rules or trumps, and would make a seeded search unrepeatable.
        if _memory.owner is not self._kernel_rng:
            _memory.transpositions.fill(0)
            _memory.owner = self._kernel_rng
        return _memory.line, _memory.frames, _memory.transpositions
