"""When the rest of a game is between two players, so that the solver can help."""

from durak.analysis.reasons.facts import Facts
from durak.rules import View
from durak.rules.sampling import seats_left

_LAST_CARDS = 3


def is_open(view: View) -> bool:
    """Whether the seat has one opponent left, and each can work out the other's cards."""
    return view.stock_size <= 1 and _is_one_of_two(view)


def is_near_end(view: View) -> bool:
    """Whether the rest is a duel, with so few cards to draw that each deal can be solved."""
    # Until the bout ends, the empty hand of one who is out can block a transfer.
    is_duel = len(view.playing) == 2 or not Facts(view).may_be_transferred
    return view.stock_size <= _LAST_CARDS and _is_one_of_two(view) and is_duel


def _is_one_of_two(view: View) -> bool:
    seats, bout = seats_left(view), view.bout
    return len(seats) == 2 and view.seat in seats and {*seats} <= {bout.defender, *bout.attackers}
