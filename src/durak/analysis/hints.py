"""The best move, its score and a reason."""

from collections.abc import Sequence
from typing import NamedTuple

from durak.analysis.appraisals import Appraisal
from durak.analysis.appraising import appraise, distinct_moves
from durak.analysis.reasons import Reason, reason_for
from durak.analysis.turns import with_pass_withdrawn
from durak.analysis.work import Work
from durak.rules import IllegalMove, Move, View

# A trial is one move in one guessed deal.
TRIALS, MOST_DEALS, RETRIES = 2400, 600, 6


class Hint(NamedTuple):
    """Advice for a seat that may move."""

    ratings: Sequence[Appraisal]
    """The appraisal of each move, best first.

    If there are several cards to beat, it lists the covers of only one of them.
    """
    reason: Reason
    """Why the best move is good."""

    @property
    def move(self) -> Move:
        """The best move. For an attacker who has already passed, `done` means adding nothing."""
        return self.ratings[0].move

    @property
    def chance(self) -> float:
        """The chance of not ending as the durak after the best move. A draw counts in full."""
        return self.ratings[0].chance

    @property
    def score(self) -> float:
        """The expected score after the best move."""
        return self.ratings[0].score


def hinting(view: View) -> Work[Hint]:
    view = with_pass_withdrawn(view)
    moves = distinct_moves(view)
    if not moves:
        raise IllegalMove("only a seat that may move can get a hint", "not-your-turn")
    appraisals = yield from appraise(view, moves, min(TRIALS // len(moves), MOST_DEALS), RETRIES)
    return Hint(appraisals, reason_for(view, appraisals))
