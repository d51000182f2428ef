"""The only calls of analysis that use the engine. They import it when they first run."""

import math
import random
from collections import Counter
from collections.abc import Sequence

from durak.analysis.appraisals import Appraisal, calibrated, proved
from durak.analysis.continuations import Continuation, Hands, tendencies
from durak.analysis.endgames import is_near_end
from durak.rules import Deal, Move, View

_CALLS_AGAINST_MISTAKES = 64


def solve_moves(view: View, moves: Sequence[Move], nodes: int) -> dict[Move, int]:
    """WIN, DRAW or LOSS for each of the moves that the solver settles within `nodes`."""
    from durak.engine.root import SearchRoot

    return SearchRoot(view, random.Random(0), near_end=is_near_end(view)).solve_each(moves, nodes)


def solve_open(view: View, deal: Deal, nodes: int) -> dict[Move, int]:
    """Like `solve_moves` for every legal move, as if both players knew this deal."""
    from durak.engine import root

    return root.solve_open(view, deal, nodes) if is_near_end(view) else {}


def choose_proved(view: View, moves: Sequence[Move], result: int) -> Move:
    """Of moves that all lead to `result` by force, the one that the searching levels would play."""
    from durak.bots.search import Budget, best_of_proved
    from durak.engine.root import SearchRoot

    root = SearchRoot(view, random.Random(0), near_end=True)
    return best_of_proved(root, moves, result, Budget(0, _CALLS_AGAINST_MISTAKES, None))


def estimate_moves(view: View, moves: Sequence[Move], deals: int, seed: int) -> list[Appraisal]:
    """Try the moves in the same guessed deals. The estimates are in the order of `moves`."""
    from durak.engine.root import SearchRoot
    from durak.engine.trials import Trials

    near_end = is_near_end(view)
    root = SearchRoot(view, random.Random(seed), network=True, near_end=near_end)
    # A move that ends the game needs no deals.
    ending = root.solve_each(moves, nodes=0)
    found = {move: proved(move, result) for move, result in ending.items()}
    if others := [move for move in moves if move not in ending]:
        trials = Trials(others)
        root.try_out(trials, deals)
        safest = min(others, key=trials.risk)
        for move in others:
            error = math.sqrt(trials.variance(move, safest) / deals)
            found[move] = Appraisal(move, 1 - trials.durak(move), trials.draw(move), error=error)
    priors = root.priors
    estimates = [found[move]._replace(exact=False, prior=priors.get(move, 0)) for move in moves]
    players = 2 if near_end else len(view.playing)
    return [calibrated(one, players) for one in estimates] if priors else estimates


def follow_moves(view: View, moves: Sequence[Move], deals: int, seed: int) -> list[Counter[str]]:
    """In how many of the same guessed deals each thing of note follows each move."""
    from durak.engine.convert import cards_of
    from durak.engine.root import SearchRoot

    seats = range(view.rules.players)
    root = SearchRoot(view, random.Random(seed), network=True)

    def hands(masks: Sequence[int]) -> Hands:
        return [cards_of(int(masks[seat])) for seat in seats]

    def among(mask: int) -> set[int]:
        return {seat for seat in seats if mask >> seat & 1}

    continuations = [
        Continuation(
            hands(one["before"]),
            hands(one["after_bout"]),
            hands(one["at_stock_end"]),
            among(one["pick_up_now"]),
            among(one["pick_up_next"]),
            among(one["out_next"]),
        )
        for one in root.follow(moves, deals)
    ]
    return [tendencies(view, move, continuations[i :: len(moves)]) for i, move in enumerate(moves)]
