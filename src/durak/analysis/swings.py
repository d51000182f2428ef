"""What took a seat from its first score to its result: its own moves, the others', and luck."""

import math
from collections.abc import Callable, Container, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from durak.analysis.appraisals import WIN, Appraisal, proved
from durak.analysis.appraising import distinct_moves, estimate, prove_open
from durak.analysis.endgames import is_near_end
from durak.analysis.reviews import INACCURACY, MISTAKE, Point
from durak.analysis.turns import Turn, turns_of
from durak.analysis.work import Work
from durak.rules import DONE, Deal, Game, Step, View
from durak.rules.sampling import hidden_count

Cause = Literal["own", "others", "luck"]

# Deals for finding the engine's own move, and for comparing it with another player's.
# A game with more turns than the usual shares out the same total.
_FINDING, _COMPARING, _USUAL_TURNS = 12, 96, 80
_PRIOR_WEIGHT = 0.02
_LITTLE, _LOT = 0.1, 0.35


class Change(NamedTuple):
    """One step of the seat's graph."""

    moves: int
    """How many moves came before the move or resignation. For luck, before the seat saw it."""
    cause: Cause
    before: Point | Appraisal
    after: Point | Appraisal

    @property
    def size(self) -> float:
        """What it added to the seat's score."""
        return self.after.score - self.before.score


class Swing(NamedTuple):
    """What decided a game. `start`, `own`, `others` and `luck` add up to the seat's final score."""

    start: float
    """The expected score at the seat's first turn."""
    own: float
    """What the seat's own moves changed. It is never a gain."""
    others: float
    """What the other players' moves changed."""
    luck: float
    """What was changed by the cards that were drawn, and by those that the others turned out to
    hold.
    """
    turning_point: Change | None
    """The graph's largest step towards the result. Those of the chief cause count double."""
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
) -> Work[dict[int, float]]:
    """What each move of the other players did for the seat, beside the engine's in their place.

    They are listed by the number of moves before each.
    """
    others = (other for other in range(game.rules.players) if other != seat)
    turns = [
        turn
        for other in others
        for turn in turns_of(game, other)
        if turn.ply > points[0].moves and len(turn.view.legal_moves()) > 1
        if game.rules.teams or seat in turn.view.playing
    ]
    effort, sizes = min(1, _USUAL_TURNS / max(len(turns), 1)), {}
    latest, fell_to = 0, 1.0
    for done, turn in enumerate(sorted(turns, key=lambda turn: turn.ply), 1):
        played, best = yield from _beside_engine(turn, game.deal, effort)
        # Moves in a row are estimated one by one, but he can give the same points up only once.
        if not _is_one_run(game.history[latest : turn.ply + 1]):
            fell_to = 1.0
        given_up = min(best.score, max(fell_to, played.score)) - played.score
        latest, fell_to = turn.ply, played.score if given_up > 0 else fell_to
        mine = next(point for point in reversed(points) if point.moves < turn.ply)
        risk = 1 - mine.score + mine.loss
        sizes[turn.ply] = given_up * _share(turn, seat, risk, best.score)
        progress(done / len(turns))
    return sizes


def swing_of(
    game: Game,
    seat: int,
    points: Sequence[Point],
    others: Mapping[int, float],
    mistakes: Container[int],
) -> Swing:
    """From a finished game's points, and what each of the others' moves did for the seat.

    Of the seat's own moves, only one of the `mistakes` can be the turning point.
    """
    assert game.outcome is not None
    totals, steps = dict.fromkeys(get_args(Cause), 0.0), list[Change]()
    for point, following in pairwise(points):
        assert point.played is not None
        totals["own"] -= point.loss
        if point.moves in mistakes:
            steps.append(Change(point.moves, "own", point, point.played))

        # From the move to the seat's next turn. What the others' moves don't explain is the rest.
        moves = {ply: size for ply, size in others.items() if point.moves < ply < following.moves}
        whole = following.score - point.played.score
        # They can't hand the seat more than it lacks, or take more than it has.
        rest = following.score - min(max(point.played.score + sum(moves.values()), 0), 1)
        cause: Cause = "luck"
        if following.move is None and game.outcome.resigned is not None:
            cause = "own" if game.outcome.resigned == seat else "others"
        elif moves and _knows_every_card(game.rewound(point.moves).view(seat)):
            rest = 0
        totals["others"] += whole - rest
        totals[cause] += rest
        ply = following.moves
        if moves and whole and rest / whole < 0.5:
            ply, cause = max(moves, key=lambda ply: moves[ply] * whole), "others"
        steps.append(Change(ply, cause, point.played, following))

    own, by_others, luck = totals.values()
    start, result = points[0].score, points[-1].score
    direction = math.copysign(1, result - start)
    chief = max(totals, key=lambda cause: direction * totals[cause])
    turns = [step for step in steps if direction * step.size >= INACCURACY]
    turning = max(turns, key=lambda c: abs(c.size) * (2 if c.cause == chief else 1), default=None)
    deal = start - (0.5 if game.rules.teams else 1 - 1 / game.rules.players)
    is_sound = max(point.loss for point in points) < MISTAKE
    unlucky = not result and is_sound and luck + deal < min(2 * own, by_others, -_LITTLE)
    return Swing(start, own, by_others, luck, turning, unlucky, deal)


def _is_one_run(steps: Sequence[Step]) -> bool:
    """Whether they are one player's moves in one bout, with only others' passes in between."""
    seat = steps[-1].seat
    return steps[0].seat == seat and all(
        not step.end and (step.seat == seat or step.move == DONE) for step in steps[:-1]
    )


def _knows_every_card(view: View) -> bool:
    """Then there is no luck left."""
    return view.stock_size <= 1 and sum(hidden_count(view, seat) > 0 for seat in view.playing) <= 1


def _beside_engine(turn: Turn, deal: Deal, effort: float) -> Work[tuple[Appraisal, Appraisal]]:
    """The move and the engine's own, for the player who moved and from his view.

    Near the end the graph assumes that he plays as if he saw every card, so he is held to that.
    """
    view, move = turn.view, turn.laid[0]
    moves = distinct_moves(view, move.target)
    if is_near_end(view):
        results = yield from prove_open(view, deal)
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
