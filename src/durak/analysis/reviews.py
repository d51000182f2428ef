"""A game's scores and mistakes, judged from what one seat could know at the time."""

from collections.abc import Callable, Container, Sequence
from typing import Literal, NamedTuple

from durak.analysis.appraisals import (
    Appraisal,
    in_order,
    is_first_proved_best,
    is_needless,
    moved_with,
    with_known,
)
from durak.analysis.appraising import appraise, distinct_moves, estimate
from durak.analysis.reasons import Reason, reason_against, reason_for_better
from durak.analysis.replies import blames_weak_reply, foreseen_way, worked_back
from durak.analysis.turns import Turn, turns_of
from durak.analysis.work import Work
from durak.bots.sense import covers_in_vain
from durak.rules import TAKE, Game, Move, View
from durak.rules.deal import check_seat

INACCURACY, MISTAKE, BLUNDER = 0.05, 0.1, 0.2
SURE = 3
"""How many standard errors a gap must be, not to be noise."""
BELOW_A_PROOF = 0.15
"""How far short of a proved move the estimate of an equally good one may well fall."""

# Trials (one move in one guessed deal) for a turn, and for a suspect. A game with more turns or
# suspects than the usual shares out the same total, so that the time has a bound.
_SCREENING, _USUAL_TURNS = 600, 30
_CONFIRMING, _USUAL_SUSPECTS = 1200, 8
_FEWEST_DEALS, _MOST_DEALS = 16, 200
_SCREENING_SHARE = 0.7


class Point(NamedTuple):
    """One point of a review's graph: what the position before a move was worth, with best play."""

    moves: int
    """The number of moves that had been made in the game."""
    chance: float
    draw: float
    exact: bool
    move: Move | None = None
    """The move that the seat played here. The last point of a finished game has none."""
    forced: bool = False
    played: Appraisal | None = None
    """What the position was worth after that move."""

    @property
    def score(self) -> float:
        """The expected score before the move."""
        return self.chance - self.draw / 2

    @property
    def loss(self) -> float:
        """The score that the move gave up, however little."""
        return self.score - self.played.score if self.played else 0


class Mistake(NamedTuple):
    """A move that was clearly worse than another."""

    moves: int
    """The number of moves that came before it, so `game.rewound(moves)` is the position."""
    played: Appraisal
    """The move that was played, and what it was worth."""
    better: Appraisal
    """The better move, and what it was worth."""
    reason: Reason
    """Why the move that was played is worse."""
    better_reason: Reason

    @property
    def loss(self) -> float:
        """The expected score that the move gave up."""
        return self.better.score - self.played.score

    @property
    def exact(self) -> bool:
        """Whether the solver proved it."""
        return self.played.exact and self.better.exact

    @property
    def severity(self) -> Literal["inaccuracy", "mistake", "blunder"]:
        """How bad the move was."""
        if self.loss >= BLUNDER:
            return "blunder"
        return "mistake" if self.loss >= MISTAKE else "inaccuracy"


class Review(NamedTuple):
    """The review of one seat's play in a game."""

    seat: int
    """The seat that was reviewed."""
    points: Sequence[Point]
    """A point for each of the seat's turns, and one for the result if the game is over."""
    mistakes: Sequence[Mistake]
    """The seat's mistakes, worst first."""

    @property
    def decisions(self) -> int:
        """How many of the seat's turns offered a choice."""
        return sum(point.move is not None and not point.forced for point in self.points)


class JudgedTurn(NamedTuple):
    ply: int
    view: View
    played: Appraisal
    appraisals: list[Appraisal]
    """From the quick look, best first."""
    laid: list[Move]


def reviewing(
    game: Game,
    seat: int,
    progress: Callable[[float], object] = lambda share: None,
    only: Container[int] | None = None,
) -> Work[Review]:
    """With `only`, just the turns that came after these numbers of moves are reviewed."""
    review, _ = yield from judging(game, seat, progress, only)
    return review


def judging(
    game: Game, seat: int, progress: Callable[[float], object], only: Container[int] | None = None
) -> Work[tuple[Review, dict[int, JudgedTurn]]]:
    """The review, and all that was found at each turn, by the number of moves before it."""
    check_seat(game.rules, seat)
    turns = list(turns_of(game, seat))
    effort = min(1, _USUAL_TURNS / max(len(turns), 1))
    points = [] if game.outcome is None else [_result(game, seat)]
    ends = [turn.ply for turn in turns[1:]]
    if game.outcome and game.outcome.resigned is None:
        ends.append(game.ply)
    ways = {t.ply: foreseen_way(game, t.ply, end) for t, end in zip(turns, ends, strict=False)}

    # 1. A quick look at every turn. After a proved move, the solver is sure to get there again.
    looks = list[JudgedTurn]()
    for index, turn in enumerate(turns):
        follows = index > 0 and bool(looks) and looks[-1].ply == turns[index - 1].ply
        if only is None or turn.ply in only or (follows and ways[looks[-1].ply]):
            looks.append((yield from _quick_look(turn, effort, follows and looks[-1].played.exact)))
            progress(_SCREENING_SHARE * (index + 1) / len(turns))

    # 2. From the end backwards, a move whose sequel was foreseeable takes its value from that.
    #    A suspect gets a long look in fresh deals, so that bad luck in the first can't count.
    suspects = sum(bool(_better_candidates(turn)) for turn in looks)
    trials = _CONFIRMING * min(1, _USUAL_SUSPECTS / max(suspects, 1))
    judged, mistakes = dict[int, JudgedTurn](), dict[int, Mistake]()
    for look in reversed(looks):
        way, known = ways.get(look.ply), look.played if look.played.exact else None
        if way and not known:
            end = points[-1]
            value = Appraisal(look.played.move, end.chance, end.draw, end.exact)
            known = yield from worked_back(way, value)
        judged[look.ply] = _knowing(look, known)
        point, mistake = yield from _verdict(judged[look.ply], known, trials)
        points.append(point)
        mistakes |= {look.ply: mistake} if mistake else {}
        progress(_SCREENING_SHARE + (1 - _SCREENING_SHARE) * len(judged) / len(looks))

    # 3. Forwards, what a proof has shown stays until a mistake gives it up.
    points.reverse()
    for index in range(1, len(points)):
        before, point = points[index - 1], points[index]
        if ways.get(before.moves) and before.played and before.played.score > point.score:
            points[index] = _raised(point, before.played, mistakes)

    progress(1)
    points = [one for one in points if only is None or one.moves in only or not one.move]
    flagged = [mistakes[one.moves] for one in points if one.moves in mistakes]
    return Review(seat, points, sorted(flagged, key=lambda one: (-one.loss, one.moves))), judged


def _raised(point: Point, to: Appraisal, mistakes: dict[int, Mistake]) -> Point:
    """The point at a higher value, unless its own is proved. Its mistake is changed to match."""
    mistake = mistakes.get(point.moves)
    best = mistake.better if mistake else point.played
    if best is None or best.exact:
        return point
    best = best._replace(chance=to.chance, draw=to.draw)
    if mistake:
        mistakes[point.moves] = mistake._replace(better=best)
    return point._replace(chance=to.chance, draw=to.draw, played=point.played if mistake else best)


def _result(game: Game, seat: int) -> Point:
    """One who got out before the last bout has no part in a draw."""
    assert game.outcome is not None
    losers = game.outcome.losers
    is_draw = not losers and (game.rules.teams or seat in _in_last_bout(game))
    return Point(game.ply, float(seat not in losers), float(is_draw), exact=True)


def _in_last_bout(game: Game) -> Container[int]:
    return game.rewound(game.ply - 1).view(None).playing


def _quick_look(turn: Turn, effort: float, is_provable: bool) -> Work[JudgedTurn]:
    ply, view, laid = turn
    moves = distinct_moves(view, laid[0].target)
    deals = min(max(int(effort * _SCREENING / len(moves)), _FEWEST_DEALS), _MOST_DEALS)
    retries = len(moves) if is_provable else round(3 * effort)
    appraisals = yield from appraise(view, moves, deals, retries, retry_first=laid[0])
    return JudgedTurn(ply, view, _of(laid[0], appraisals), appraisals, laid)


def _of(move: Move, appraisals: Sequence[Appraisal]) -> Appraisal:
    return next(one for one in appraisals if one.move == move)


def _knowing(turn: JudgedTurn, known: Appraisal | None) -> JudgedTurn:
    if known is None:
        return turn
    appraisals = in_order(with_known(turn.appraisals, known))
    return turn._replace(played=_of(known.move, appraisals), appraisals=appraisals)


def _verdict(
    turn: JudgedTurn, known: Appraisal | None, trials: float
) -> Work[tuple[Point, Mistake | None]]:
    """The turn's point, and the mistake that was made there, from the same two values."""
    played, others = turn.played, _other_choices(turn)
    if _better_candidates(turn):
        played, others = yield from _second_look(turn, known, trials)
    best = max([played, *others[:1]], key=lambda one: (one.score, one.exact))
    mistake, gap = None, best.score - played.score
    if best.exact:
        doubt = 0 if played.exact else BELOW_A_PROOF
    else:
        doubt = SURE * max(played.error, best.error)
    if gap >= max(INACCURACY, doubt):
        against = yield from _reason_against(turn.view, played, best)
        in_favour = reason_for_better(turn.view, others, played.move, against)
        mistake = Mistake(turn.ply, played, best, against, in_favour)
    elif best.exact and not played.exact:  # The graph must not fall for what may be noise.
        played = played._replace(chance=best.chance, draw=best.draw)
    elif gap >= INACCURACY:
        best = played
    exact = is_first_proved_best([best, *turn.appraisals])
    forced = len(turn.view.legal_moves()) == 1
    return Point(turn.ply, best.chance, best.draw, exact, played.move, forced, played), mistake


def _reason_against(view: View, played: Appraisal, better: Appraisal) -> Work[Reason]:
    besides = set[str]()
    while True:
        reason = reason_against(view, played, better, besides)
        if not (yield from blames_weak_reply(view, played.move, reason)):
            return reason
        besides.add(reason.code)


def _other_choices(turn: JudgedTurn) -> list[Appraisal]:
    """Best first. A card that he went on to lay in the same turn differs only in the order."""
    view, first = turn.view, turn.laid[0]
    # A cover is estimated as the start of a whole defence, which he didn't make.
    if first.kind == "cover" and turn.laid[-1] == TAKE and not covers_in_vain(view, first):
        return [other for other in turn.appraisals if other.exact and turn.played.exact]
    laid = {(move.kind, move.card) for move in turn.laid if move.card}
    return [
        other
        for other in turn.appraisals
        if (other.exact and turn.played.exact) or (other.move.kind, other.move.card) not in laid
        if other.exact or not is_needless(view, other.move)
    ]


def _better_candidates(turn: JudgedTurn) -> list[Appraisal]:
    """The two likeliest moves to prove clearly better than the one played."""
    played = turn.played
    better = [other for other in _other_choices(turn) if other.score > played.score]
    proofs = [other for other in better if other.exact and played.exact]
    enough = played.score - played.error + 0.7 * INACCURACY
    return (proofs or [other for other in better if other.score >= enough])[:2]


def _second_look(
    turn: JudgedTurn, known: Appraisal | None, trials: float
) -> Work[tuple[Appraisal, list[Appraisal]]]:
    """The move played, and the others with the best first. What is known of a move stands."""
    played, candidates = turn.played, _better_candidates(turn)
    if known and candidates[0].exact:
        return played, [candidates[0], *(one for one in turn.appraisals if one != candidates[0])]
    moves = [one.move for one in (played, *candidates)]
    deals = max(int(trials / len(moves)), 4 * _FEWEST_DEALS)
    fresh = yield from estimate(turn.view, moves, deals, seed=1)
    played, *rivals = with_known(fresh, known) if known else fresh
    proofs = {one.move: one for one in candidates if one.exact}
    best = max((proofs.get(one.move, one) for one in rivals), key=lambda one: one.score)
    if best.exact and not known:
        played = moved_with(played, _of(best.move, fresh), best)
    return played, [best]
