"""Choosing a move within a budget of time or of deals. Importing this loads the engine."""

import math
import time
from collections.abc import Sequence
from itertools import product

from durak.bots import sense
from durak.engine.convert import move_code
from durak.engine.kernel.solver import LOSS, WIN, move_cost
from durak.engine.root import SearchRoot
from durak.engine.trials import Trials
from durak.rules import Move

# Solver budgets in nodes: a first try at each move, and the most when there is no clock.
FIRST_NODES, UNTIMED_NODES = 3_000, 600_000
# Compiled calls can't be stopped, so none may run for more than a few milliseconds.
LONGEST_SOLVE, BATCH_SECONDS = 50_000, 0.004
# A browser's clock is coarse, so a short batch may seem to take no time.
CLOCK_STEP = 1e-5
# From FEWEST_DEALS on, a move is dropped unless it could still be better by NEGLIGIBLE, within so
# many standard errors.
FEWEST_DEALS, STANDARD_ERRORS, NEGLIGIBLE = 4, 2.5, 0.003
# A move is not tried if its prior is below this share of the likeliest move's. With no more than
# SHORT_STOCK cards left, the network overlooks too many good moves for that.
UNLIKELY, SHORT_STOCK = 1e-3, 6
# The score that a move loses for each point of its cost.
COST_WEIGHT = 2e-4
# What a wasted trump has to gain, besides so many standard errors.
WASTE, WASTE_ERRORS = 0.12, 2.0
# Without a network, the standard errors that a card has to gain for each point of excess cost.
EXCESS_ERRORS = 0.15
# Without a network, the standard errors that a needless pick-up has to gain.
PICK_UP_ERRORS = 2.5
# Weighs the network against good sense where there is no time for trials.
UNSEARCHED_NOISE = 0.003
# Reading the opponents takes a few milliseconds, which a shorter search needs for its trials.
LEAST_MS_TO_READ = 25
# Wins that take longer all count as long.
SHORT_WIN_BOUTS = 3
MOST_DEPARTURES = 8
MOST_DEALS = 1_000_000


class Budget:
    """A deadline, or a number of deals, which makes the search repeatable."""

    def __init__(self, think_ms: float, iterations: int | None, most_deals: int | None) -> None:
        limits = [limit for limit in (iterations, most_deals) if limit is not None]
        self.deals = min(limits, default=MOST_DEALS)
        self.iterations, self._seconds = iterations, think_ms / 1000
        self._began = time.perf_counter()
        self.is_zero = think_ms == 0 if iterations is None else iterations == 0
        self.allows_reading = iterations is not None or think_ms >= LEAST_MS_TO_READ

    def seconds_left(self, share: float = 1.0) -> float:
        return self._began + share * self._seconds - time.perf_counter()

    def is_spent(self, deals: int) -> bool:
        return deals > self.deals or (self.iterations is None and self.seconds_left() < 0)


def best_move(root: SearchRoot, moves: Sequence[Move], budget: Budget) -> Move:
    """The best of `moves`."""
    # 1. A last card is played, and no defence is begun that can't be finished. Of the rest the
    # cheapest come first, so a tie costs no good card.
    view = root.view
    moves = [move for move in moves if sense.goes_out(view, move)] or moves
    moves = sorted(_without_vain_covers(root, moves), key=lambda move: _cost(root, move))

    # 2. When every card is known, keep only the moves that may be best. That may settle it.
    result = None
    if root.solvable and len(moves) > 1:
        moves, result = _unrefuted(root, moves, budget)
    # One who meant to take would have done so before he showed a card.
    if result != WIN and sense.has_begun_covering(view):
        moves = [move for move in moves if move.kind != "take"] or moves
    if result is not None:
        return best_of_proved(root, moves, result, budget)

    # 3. Early on, leave out what the network would hardly ever play.
    priors = root.priors
    favourite = max(moves, key=lambda move: _bonus(root, move, UNSEARCHED_NOISE))
    if budget.is_zero:
        return favourite
    if priors and view.stock_size > SHORT_STOCK:
        moves = [move for move in moves if priors[move] >= UNLIKELY * priors[favourite]]

    # 4. Read the opponents' styles and cards from their moves.
    if len(moves) > 1 and budget.allows_reading:
        root.read_opponents()

    # 5. Try the rest in the same guessed deals, dropping those that fall clearly behind.
    return _best_in_trials(root, moves, budget)


def best_of_proved(root: SearchRoot, moves: Sequence[Move], result: int, budget: Budget) -> Move:
    """The shortest win, or else the move after which the opponent is likeliest to go wrong.

    The first of `moves` is known to lead to `result`. Unless that is a win, they all do.
    """
    moves = _without_vain_covers(root, moves)
    known = moves[0]
    moves = sorted(moves, key=lambda move: (not sense.goes_out(root.view, move), _cost(root, move)))
    if result == WIN:
        for bouts, move in product(range(1, SHORT_WIN_BOUTS + 1), moves):
            if root.solve(move, FIRST_NODES, bouts) == WIN:
                return move
        return next(move for move in moves if move == known or root.solve(move, FIRST_NODES) == WIN)
    if budget.is_zero or sense.goes_out(root.view, moves[0]):
        return moves[0]
    return _best_against_mistakes(root, moves, budget)


def _best_against_mistakes(root: SearchRoot, moves: Sequence[Move], budget: Budget) -> Move:
    """Search ever more unusual lines for the one that the opponent is likeliest to lose."""
    best, calls = moves[0], 0
    for departures in range(MOST_DEPARTURES if len(moves) > 1 else 0):
        risks: dict[Move, float] = {}
        for move in moves:
            while move not in risks:
                calls += 1
                if departures and budget.is_spent(calls):
                    return best
                if (risk := root.risk_against_mistakes(move, departures)) is not None:
                    risks[move] = risk + COST_WEIGHT * _cost(root, move)
        best = min(risks, key=risks.__getitem__)
    return best


def _without_vain_covers(root: SearchRoot, moves: Sequence[Move]) -> Sequence[Move]:
    return [move for move in moves if not sense.covers_in_vain(root.view, move)] or moves


def _cost(root: SearchRoot, move: Move) -> int:
    return move_cost(move_code(move), root.view.trump)


def _bonus(root: SearchRoot, move: Move, noise: float) -> float:
    """What is added to a move's score. The noisier the scores, the more it counts."""
    view, priors, bonus = root.view, root.priors, -COST_WEIGHT * _cost(root, move)
    if sense.wasted_trump(view, move) or (root.always_adds and sense.exposes_top_trump(view, move)):
        bonus -= WASTE + WASTE_ERRORS * noise
    if priors:
        return bonus + (0.001 + 0.3 * noise) * math.log(priors[move] + UNLIKELY)
    if sense.picks_up_needlessly(view, move):
        return bonus - PICK_UP_ERRORS * noise
    return bonus - EXCESS_ERRORS * noise * sense.excess_cost(view, move)


def _unrefuted(
    root: SearchRoot, moves: list[Move], budget: Budget
) -> tuple[list[Move], int | None]:
    """The moves that may be best, and the result of the best if that is proved."""
    results: dict[Move, int] = {}
    nodes, spent, timed = FIRST_NODES, 0, budget.iterations is None
    while len(results) < len(moves):
        for move in (move for move in moves if move not in results):
            if nodes > FIRST_NODES and (
                budget.seconds_left(0.6) < 0 if timed else spent > UNTIMED_NODES
            ):
                return [move for move in moves if results.get(move) != LOSS], None
            result, spent = root.solve(move, nodes), spent + nodes
            if result == WIN:
                return [
                    move,
                    *(other for other in moves if other != move and other not in results),
                ], WIN
            if result is not None:
                results[move] = result
        nodes = min(4 * nodes, LONGEST_SOLVE)
    best = max(results.values())
    return [move for move in moves if results[move] == best], best


def _standard_error(trials: Trials, move: Move, best: Move) -> float:
    """Of a move's difference from the best one. A few equal deals don't make it zero."""
    return math.sqrt((trials.variance(move, best) + 0.1 / trials.deals) / trials.deals)


def _best_in_trials(root: SearchRoot, moves: list[Move], budget: Budget) -> Move:
    trials, batch, best = Trials(moves), 1, moves[0]
    while len(trials.moves) > 1:
        batch = min(batch, budget.deals - trials.deals)
        began = time.perf_counter()
        root.try_out(trials, batch)
        seconds_a_deal = max(time.perf_counter() - began, CLOCK_STEP) / batch

        safest = min(trials.moves, key=trials.risk)
        errors = [_standard_error(trials, move, safest) for move in trials.moves]
        noise = sum(errors) / len(errors)
        scores = {m: _bonus(root, m, noise) - trials.risk(m) for m in trials.moves}
        best = max(scores, key=scores.__getitem__)

        if trials.deals < FEWEST_DEALS:
            batch = FEWEST_DEALS - trials.deals
        else:
            batch = max(12, trials.deals // 2)
            for move, score in scores.items():
                at_most = score + STANDARD_ERRORS * _standard_error(trials, move, best)
                if move != best and at_most - NEGLIGIBLE <= scores[best]:
                    trials.drop(move)
        if budget.iterations is None:
            # On a slow phone one deal may outlast a batch's time.
            seconds = min(budget.seconds_left(), max(BATCH_SECONDS, seconds_a_deal))
            batch = min(batch, int(seconds / seconds_a_deal))
        if batch < 1 or trials.deals == budget.deals:
            break
    return best
