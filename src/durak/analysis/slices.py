"""The only calls of analysis that use the engine. They import it when they first run."""

import math
import random
from collections.abc import Sequence

from durak.analysis.appraisals import Appraisal, calibrated, proved
from durak.rules import Move, View


def solve_moves(view: View, moves: Sequence[Move], nodes: int) -> dict[Move, int]:
    """WIN, DRAW or LOSS for each of the moves that the solver settles within `nodes`."""
    from durak.engine.root import SearchRoot

    return SearchRoot(view, random.Random(0)).solve_each(moves, nodes)


def estimate_moves(view: View, moves: Sequence[Move], deals: int, seed: int) -> list[Appraisal]:
    """Try the moves in the same guessed deals. The estimates are in the order of `moves`."""
    from durak.engine.root import SearchRoot

    root = SearchRoot(view, random.Random(seed), network=True)
    # A move that ends the game needs no deals.
    ending = root.solve_each(moves, nodes=0)
    found = {move: proved(move, result) for move, result in ending.items()}
    if others := [move for move in moves if move not in ending]:
        durak, draw = root.try_out(others, deals)
        risks = durak + draw / 2
        errors = (risks - risks[:, [risks.mean(0).argmin()]]).std(0).astype(float) / math.sqrt(
            deals
        )
        columns = (durak.mean(0).tolist(), draw.mean(0).tolist(), errors.tolist())
        for move, lost, drawn, error in zip(others, *columns, strict=True):
            found[move] = Appraisal(move, 1 - lost, drawn, error=error)
    priors = root.priors
    estimates = [found[move]._replace(exact=False, prior=priors.get(move, 0)) for move in moves]
    by_duel_network = view.rules.players == 2 and bool(priors)
    return list(map(calibrated, estimates)) if by_duel_network else estimates
