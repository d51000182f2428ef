"""Endgames of a duel in which exactly one move wins."""

from durak.analysis.puzzles.collection import (
    PLAYER_SEAT,
    THEMES,
    Puzzle,
    puzzle_of_the_day,
    puzzles,
)
from durak.analysis.puzzles.playing import (
    Attempt,
    LostLine,
    appraising_exactly,
    attempting,
    solving,
    winning_moves,
)

__all__ = [
    "PLAYER_SEAT",
    "THEMES",
    "Attempt",
    "LostLine",
    "Puzzle",
    "appraising_exactly",
    "attempting",
    "puzzle_of_the_day",
    "puzzles",
    "solving",
    "winning_moves",
]
