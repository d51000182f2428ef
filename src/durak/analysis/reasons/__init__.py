"""One true sentence on why a move is good, or worse than another."""

from durak.analysis.reasons.against_move import reason_against
from durak.analysis.reasons.for_move import reason_for, reason_for_better
from durak.analysis.reasons.wording import Reason

__all__ = ["Reason", "reason_against", "reason_for", "reason_for_better"]
