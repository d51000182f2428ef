"""What each move is worth, for hints and reviews. Only the seat's view is used."""

import random
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from durak.engine.situation import Situation
from durak.rules import Move, View


class Appraisal(NamedTuple):
    """A move's chances for the seat that makes it."""

    move: Move
    durak: float
    draw: float
    error: float
    """The standard error of the gap between this move's score and the best one's."""
    exact: bool
    """Proved by the solver: `durak` and `draw` are then 0 or 1."""
    prior: float
    """The chance that the network alone would play it; 0 without a network."""

    @property
    def score(self) -> float:
        """One for getting out, and a half for a draw."""
        return 1 - self.durak - self.draw / 2


def appraise(
    view: View, deals: int, seed: int = 0, nodes: int = 300_000, moves: Iterable[Move] | None = None
) -> list[Appraisal]:
    """Rate moves, best first, in the same `deals` guessed deals or with `nodes` of solving each.

    By default the moves are the legal ones, with the dearest open card covered first.
    """
    situation = Situation(view, random.Random(seed), network=True)
    wanted = list(dict.fromkeys(situation.moves if moves is None else moves))
    if not set(wanted).issubset(view.legal_moves()):
        raise ValueError("only legal moves can be appraised")
    values = {move: situation.solve(move, nodes) if situation.solvable else None for move in wanted}
    found = [
        Appraisal(move, float(value < 0), float(value == 0), 0, True, situation.priors.get(move, 0))
        for move, value in values.items()
        if value is not None
    ]
    if unsolved := [move for move, value in values.items() if value is None]:
        durak, draw = situation.try_out(unsolved, deals)
        risks = durak + draw / 2
        errors = (risks - risks[:, [risks.mean(0).argmin()]]).std(0) / np.sqrt(deals)
        columns = (durak.mean(0).tolist(), draw.mean(0).tolist(), errors.tolist())
        for move, lost, drawn, error in zip(unsolved, *columns, strict=True):
            found.append(Appraisal(move, lost, drawn, error, False, situation.priors.get(move, 0)))
    return sorted(found, key=lambda one: (-one.score, -one.prior))


def solve_moves(view: View, nodes: int = 300_000) -> dict[Move, int | None]:
    """For each legal move: 1 if it wins by force, 0 if it draws, -1 if it loses.

    `None` means that cards are still hidden, or that `nodes` were not enough.
    """
    situation = Situation(view, random.Random(0))
    return {
        move: situation.solve(move, nodes) if situation.solvable else None
        for move in view.legal_moves()
    }
