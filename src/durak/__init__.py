"""Play, study and program Durak, Russia's favourite card game."""

from durak.records import load, save
from durak.rules import (
    Card,
    Game,
    IllegalMove,
    Move,
    NotationError,
    Outcome,
    Rank,
    Rules,
    Suit,
    View,
    beats,
)

__version__ = "1.0.0"

__all__ = [
    "Card",
    "Game",
    "IllegalMove",
    "Move",
    "NotationError",
    "Outcome",
    "Rank",
    "Rules",
    "Suit",
    "View",
    "beats",
    "load",
    "save",
]
