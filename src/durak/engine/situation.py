"""A seat's view, loaded into the kernel and ready to be searched."""

import random
import threading
from collections.abc import Sequence

import numpy as np

from durak.engine import weights
from durak.engine.bits import new_dice
from durak.engine.compiling import Floats, Records, records
from durak.engine.convert import mask, move_code, move_of, position_after
from durak.engine.features import Desk
from durak.engine.guessing import Guess, read_opponents, start_guessing
from durak.engine.lookahead import try_by_habit, try_by_network
from durak.engine.network import FORECAST
from durak.engine.playouts import SENSIBLE
from durak.engine.position import MAX_SEATS, Position
from durak.engine.solver import MAX_DEPTH, TABLE_SIZE, UNKNOWN, Frame, Table, solve_move
from durak.rules import Move, View
from durak.rules.sampling import is_solvable, most_undealt_held, sample_deal, undealt_cards

# How many choices the network plays before the judge is asked, early and near the stock's end.
DEPTH, LATE_DEPTH, LATE_STOCK = 6, 24, 10
# What the solver may spend on the endgame of one guessed deal.
NODES_A_DEAL = 1500


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.line, self.frames = records(Position, MAX_DEPTH), records(Frame, MAX_DEPTH)
        self.table = np.zeros(TABLE_SIZE, np.int64)
        self.owner: object = None


_scratch = _Scratch()


class Situation:
    """The kernel's picture of a view in which the seat is to move.

    `moves` are the choices worth telling apart. With a network, `priors` are its liking for them.
    """

    def __init__(self, view: View, rng: random.Random, network: bool = False) -> None:
        if view.seat is None or view.turn != view.seat:
            raise ValueError("only the seat whose turn it is has moves to weigh")
        self.view, self._seat = view, view.seat
        self.solvable = is_solvable(view)
        self._dice = new_dice(rng.getrandbits(64))
        ps, ts = position_after(view.rules, sample_deal(view, rng), view.history)
        self._ps, self._ts = ps.repeat(2), ts.repeat(2)
        self._desk, self._guess = records(Desk)[0], records(Guess)[0]
        self._guess["odds"], self._guess["undealt"] = 1, mask(undealt_cards(view))
        self._guess["room"][: view.rules.players] = most_undealt_held(view)
        n = start_guessing(self._ps[0], self._guess, self._desk)
        self.moves = [move_of(code) for code in self._desk["moves"][:n].tolist()]
        self._nets = weights.shipped(view.rules) if network and weights.covers(view.rules) else None
        self.priors: dict[Move, float] = {}
        if self._nets is None:
            self._guess["styles"] = (0, 0.5, 0.5)
            self._guess["styles"][view.seat] = np.arange(3) == SENSIBLE
        else:
            read_opponents(self._ps[0], self._ts[0], self._guess, self._desk, self._nets, n)
            self.priors = dict(zip(self.moves, self._desk["priors"][:n].tolist(), strict=True))

    def solve(self, move: Move, nodes: int) -> int | None:
        """1, 0 or -1 if the move wins, draws or loses by force. Work done is kept for next time."""
        value = solve_move(self._ps, move_code(move), *self._solver(), nodes)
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
            try_by_habit(self._ps, self._guess, self._desk, codes, forecasts, self._dice)
        else:
            depth = LATE_DEPTH if self.view.stock_size <= LATE_STOCK else DEPTH
            nodes = 0 if self.solvable else NODES_A_DEAL
            try_by_network(
                *(self._ps, self._ts, self._guess, self._desk, self._nets, *self._solver()),
                *(depth, nodes, codes, forecasts, self._dice),
            )
        return forecasts[:, :, self._seat], forecasts[:, :, MAX_SEATS + self._seat]

    def _solver(self) -> tuple[Records, Records, Table]:
        # Old entries are from other rules or trumps, and would make a seeded search unrepeatable.
        if _scratch.owner is not self._dice:
            _scratch.table.fill(0)
            _scratch.owner = self._dice
        return _scratch.line, _scratch.frames, _scratch.table
