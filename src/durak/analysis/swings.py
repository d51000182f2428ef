"""What took a seat from its first chance to its result: its own moves, the others', and luck."""

import math
from collections.abc import Callable, Container, Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import Literal, NamedTuple, get_args

from durak.analysis.appraisals import WIN, Appraisal, proved
from durak.analysis.appraising import distinct_moves, estimate, prove
from durak.analysis.reviews import INACCURACY, MISTAKE, Point
from durak.analysis.turns import Turn, turns_of
from durak.analysis.work import Work
from durak.rules import Game
from durak.rules.sampling import is_solvable

Cause = Literal["own", "others", "luck"]

# Deals for finding the engine's own move, and for comparing it with another player's.
# A game with more turns than the usual shares out the same total.
_FINDING, _COMPARING, _USUAL_TURNS = 12, 96, 80
_PRIOR_WEIGHT = 0.02
_LITTLE, _LOT = 0.1, 0.35


class Change(NamedTuple):
    """A change in the seat's score."""

    moves: int
    """How many moves came before the move or resignation. For luck, before the seat saw it."""
    cause: Cause
    size: float


class Swing(NamedTuple):
    """Scores, with a draw as half. The first four add up to the seat's result."""

    start: float
    own: float
    others: float
    luck: float
    """The cards that were drawn, and those that the others turned out to hold."""
    turning_point: Change | None
    """The largest change towards the result. Those of the cause that did most count double."""
    unlucky: bool
    """Whether it was a loss without a real mistake, in which the cards cost more than play."""
    deal: float
    """How much of `start` is beyond an even share."""

    @property
    def effects(self) -> dict[Cause, float]:
        """What each cause did, with the deal counted as luck."""
        return {"own": self.own, "others": self.others, "luck": self.luck + self.deal}


def grade(effect: float) -> int:
    """From -2, cost a lot, to 2, helped a lot.

    Players are told this and not the sum: what is lost and handed back can be lost again, so a sum
    may well pass 100 points.
    """
    return int(math.copysign((abs(effect) >= _LITTLE) + (abs(effect) >= _LOT), effect))


def weighing_others(
    game: Game, seat: int, points: Sequence[Point], progress: Callable[[float], object]
) -> Work[list[Change]]:
    """What each move of the other players did for the seat, beside the engine's in their place."""
    others = (other for other in range(game.rules.players) if other != seat)
    turns = [
        turn
        for other in others
        for turn in turns_of(game, other)
        if turn.ply > points[0].moves and len(turn.view.legal_moves()) > 1
        if game.rules.teams or seat in turn.view.playing
    ]
    effort, changes = min(1, _USUAL_TURNS / max(len(turns), 1)), []
    for done, turn in enumerate(turns, 1):
        played, best = yield from _beside_engine(turn, effort)
        mine = next(point for point in reversed(points) if point.moves < turn.ply)
        size = (best.score - played.score) * _share(turn, seat, 1 - _score(mine), best.score)
        changes.append(Change(turn.ply, "others", size))
        progress(done / len(turns))
    return changes


def swing_of(
    game: Game,
    points: Sequence[Point],
    losses: Mapping[int, float],
    others: Sequence[Change],
    mistakes: Container[int],
) -> Swing:
    """From a finished game's points, what the seat gave up at each, and the others' moves.

    Of the seat's own moves, only one of the `mistakes` can be the turning point.
    """
    changes, visible = list[Change](), list[Change]()
    for point, following in pairwise(points):
        made = [Change(point.moves, "own", -losses[point.moves])]
        made += [change for change in others if point.moves < change.moves < following.moves]
        whole = _score(following) - _score(point)
        size = whole - sum(change.size for change in made)
        rest = Change(following.moves, _cause_of_rest(game, point, following), size)
        changes += [*made, rest]
        # Luck that a move made up for at once never showed in the graph, and so turned nothing.
        visible += [*made, rest._replace(size=median([0, whole, size]))]
    totals = {cause: sum(c.size for c in changes if c.cause == cause) for cause in get_args(Cause)}
    own, by_others, luck = totals.values()
    start, result = _score(points[0]), _score(points[-1])
    direction = math.copysign(1, result - start)
    chief = max(totals, key=lambda cause: direction * totals[cause])
    turns = [
        change
        for change in visible
        if direction * change.size >= INACCURACY
        if change.cause != "own" or change.moves in mistakes or change.moves == game.ply
    ]
    turning = max(turns, key=lambda c: abs(c.size) * (2 if c.cause == chief else 1), default=None)
    deal = start - (0.5 if game.rules.teams else 1 - 1 / game.rules.players)
    is_sound = max(losses.values()) < MISTAKE
    unlucky = not result and is_sound and luck + deal < min(2 * own, by_others, -_LITTLE)
    return Swing(start, own, by_others, luck, turning, unlucky, deal)


def _score(point: Point) -> float:
    return point.chance - point.draw / 2


def _cause_of_rest(game: Game, point: Point, following: Point) -> Cause:
    """Of the change that no move accounts for. A resignation is no luck."""
    assert game.outcome is not None
    if following.move is not None or game.outcome.resigned is None:
        return "luck"
    return "own" if game.outcome.resigned == game.history[point.moves].seat else "others"


def _beside_engine(turn: Turn, effort: float) -> Work[tuple[Appraisal, Appraisal]]:
    """The move and the engine's own, for the player who moved and from his view."""
    view, move = turn.view, turn.laid[0]
    moves = distinct_moves(view, move.target)
    if is_solvable(view):
        results = yield from prove(view)
        if move in results and (WIN in results.values() or results.keys() >= {*moves}):
            best = max(results, key=results.__getitem__)
            return proved(move, results[move]), proved(best, results[best])
    # It is chosen in other deals than it is compared in, so that noise can't count for it.
    first_look = yield from estimate(view, moves, math.ceil(effort * _FINDING), seed=2)
    favourite = max(first_look, key=lambda a: a.score + _PRIOR_WEIGHT * math.log(a.prior + 1e-3))
    if favourite.move == move:
        return favourite, favourite
    deals = math.ceil(effort * _COMPARING)
    played, engines = yield from estimate(view, [move, favourite.move], deals, seed=3)
    return played, engines


def _share(turn: Turn, seat: int, risk: float, movers_score: float) -> float:
    """How much the seat gains of what another player gives up. Among many, as its risk is."""
    view = turn.view
    if view.rules.teams:
        return -1 if view.seat is not None and view.seat % 2 == seat % 2 else 1
    return 1 if len(view.playing) == 2 or risk >= movers_score else risk / movers_score
