"""Choosing a move within a budget of time or of deals."""

import math
import time
from collections.abc import Sequence

from durak.engine.convert import move_code
from durak.engine.kernel.solver import move_cost
from durak.engine.root import SearchRoot
from durak.engine.trials import Trials
from durak.rules import Move

# Solver budgets in nodes: a first try at each move, and the most when there is no clock.
FIRST_NODES, UNTIMED_NODES = 3_000, 600_000
# Compiled calls can't be stopped, so none may run for more than a few milliseconds.
LONGEST_SOLVE, BATCH_SECONDS = 50_000, 0.004
# A browser's clock is coarse, so a short batch may seem to take no time.
CLOCK_STEP = 1e-5
# A move is dropped unless it could still be better by NEGLIGIBLE, within so many standard errors.
STANDARD_ERRORS, NEGLIGIBLE = 2.5, 0.003
# A move is not tried if its prior is below this share of the likeliest move's.
UNLIKELY = 1e-3
# The score that a move loses for each point of its cost.
COST_WEIGHT = 2e-4
MOST_DEALS = 1_000_000


class Budget:
    """A deadline, or a number of deals, which makes the search repeatable."""

    def __init__(self, think_ms: float, iterations: int | None, most_deals: int | None) -> None:
        limits = [limit for limit in (iterations, most_deals) if limit is not None]
        self.deals = min(limits, default=MOST_DEALS)
        self.iterations, self._seconds = iterations, think_ms / 1000
        self._began = time.perf_counter()
        self.is_zero = think_ms == 0 if iterations is None else iterations == 0

    def seconds_left(self, share: float = 1.0) -> float:
        return self._began + share * self._seconds - time.perf_counter()


def best_move(root: SearchRoot, moves: Sequence[Move], budget: Budget) -> Move:
    """The best of `moves`."""
    # 1. Cheapest first, so that a tie never throws a good card away.
    moves = sorted(moves, key=lambda move: _cost(root, move))

    # 2. When every card is known, play a forced win, or else keep only the moves that may be best.
    if root.solvable:
        moves = _unrefuted(root, moves, budget)

    # 3. Leave out what the network would hardly ever play.
    priors = root.priors
    if priors:
        likeliest = max(moves, key=lambda move: _bonus(root, move, 0.002))
        if budget.is_zero:
            return likeliest
        if not root.solvable:
            moves = [move for move in moves if priors[move] >= UNLIKELY * priors[likeliest]]

    # 4. Try the rest in the same guessed deals, dropping those that fall clearly behind.
    return moves[0] if budget.is_zero else _best_in_trials(root, moves, budget)


def _cost(root: SearchRoot, move: Move) -> int:
    return move_cost(move_code(move), root.view.trump)


def _bonus(root: SearchRoot, move: Move, prior_weight: float) -> float:
    """What is added to a move's score, to favour the likely and the cheap."""
    prior = math.log(root.priors.get(move, 1.0) + 1e-6)
    return prior_weight * prior - COST_WEIGHT * _cost(root, move)


def _unrefuted(root: SearchRoot, moves: list[Move], budget: Budget) -> list[Move]:
    values: dict[Move, int] = {}
    nodes, spent = FIRST_NODES, 0
    while len(values) < len(moves):
        for move in (move for move in moves if move not in values):
            timed = budget.iterations is None
            if nodes > FIRST_NODES and (
                budget.seconds_left(0.6) < 0 if timed else spent > UNTIMED_NODES
            ):
                return _may_be_best(moves, values)
            value, spent = root.solve(move, nodes), spent + nodes
            if value == 1:
                return [move]
            if value is not None:
                values[move] = value
        nodes = min(4 * nodes, LONGEST_SOLVE)
    return _may_be_best(moves, values)


def _may_be_best(moves: list[Move], values: dict[Move, int]) -> list[Move]:
    return [move for move in moves if values.get(move, 0) == 0] or moves


def _standard_error(trials: Trials, move: Move, best: Move) -> float:
    """Of a move's difference from the best one. A few equal deals don't make it zero."""
    return math.sqrt((trials.variance(move, best) + 0.1 / trials.deals) / trials.deals)


def _best_in_trials(root: SearchRoot, moves: list[Move], budget: Budget) -> Move:
    trials, batch, best = Trials(moves), 4, moves[0]
    while len(trials.moves) > 1:
        batch = min(batch, budget.deals - trials.deals)
        began = time.perf_counter()
        root.try_out(trials, batch)
        seconds_a_deal = max(time.perf_counter() - began, CLOCK_STEP) / batch

        # The noisier the deals, the more the network's prior counts.
        safest = min(trials.moves, key=trials.risk)
        errors = [_standard_error(trials, move, safest) for move in trials.moves]
        prior_weight = 0.001 + 0.3 * sum(errors) / len(errors)
        scores = {m: _bonus(root, m, prior_weight) - trials.risk(m) for m in trials.moves}
        best = max(scores, key=scores.__getitem__)

        for move, score in scores.items():
            at_most = score + STANDARD_ERRORS * _standard_error(trials, move, best)
            if move != best and at_most - NEGLIGIBLE <= scores[best]:
                trials.drop(move)

        batch = max(12, trials.deals // 2)
        if budget.iterations is None:
            # On a slow phone one deal may outlast a batch's time.
            seconds = min(budget.seconds_left(), max(BATCH_SECONDS, seconds_a_deal))
            batch = min(batch, int(seconds / seconds_a_deal))
        if batch < 1 or trials.deals == budget.deals:
            break
    return best
