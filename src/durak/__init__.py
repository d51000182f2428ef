"""Play, study and program Durak, Russia's favourite card game."""

from durak.records import load, save
from durak.rules import (
    Card,
    Customs,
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
    durak_of,
)

__version__ = "1.2.0"

__all__ = [
    "Card",
    "Customs",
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
    "durak_of",
    "load",
    "save",
]
