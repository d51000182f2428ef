"""Positions from a real table: their description, their checks, and advice on them."""

from durak.analysis.positions.advice import advising, guess_view
from durak.analysis.positions.description import ImpossiblePosition, Other, Position
from durak.analysis.positions.reconstruction import Steps, reconstruct_bout

__all__ = [
    "ImpossiblePosition",
    "Other",
    "Position",
    "Steps",
    "advising",
    "guess_view",
    "reconstruct_bout",
]
