"""The puzzles that ship."""

import json
import pkgutil
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from durak.rules import Game, Rules

FORMAT = 1
FILE = Path(__file__).with_name("puzzles.json")
PLAYER_SEAT = 0
"""The seat of whoever solves a puzzle."""
MEDIUM, HARD = 5, 8
"""The difficulties at which the grades begin."""
THEMES = (
    "pair",
    "missing-suit",
    "trump-lead",
    "low-card-last",
    "hold-back",
    "dear-cover",
    "pick-up",
)


class Puzzle(NamedTuple):
    """An endgame for seat 0 to win. Its `id` never changes."""

    id: int
    hands: Sequence[str]
    trump: str
    lead: str
    """The card that the opponent has just led; empty if the player leads."""
    difficulty: float

    @property
    def grade(self) -> Literal["easy", "medium", "hard"]:
        """The difficulty in a word."""
        if self.difficulty >= HARD:
            return "hard"
        return "medium" if self.difficulty >= MEDIUM else "easy"

    @property
    def themes(self) -> Sequence[str]:
        """The ideas that a shipped puzzle's solution needs, from `THEMES`."""
        return tuple(_entries()[self.id - 1]["themes"]) if self.id else ()

    def game(self) -> Game:
        """The position to solve."""
        attacker = 1 - PLAYER_SEAT if self.lead else PLAYER_SEAT
        game = Game.from_position(Rules(), self.hands, trump=self.trump, attacker=attacker)
        if self.lead:
            game.play(self.lead)
        return game


@cache
def _entries() -> list[dict[str, Any]]:
    # In a browser, the package is a zip file.
    data = json.loads(pkgutil.get_data(__name__, FILE.name) or b"")
    if data["format"] != FORMAT:
        raise ValueError(f"{FILE} has puzzles of format {data['format']}, not {FORMAT}")
    return list(data["puzzles"])


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """All the puzzles that ship, numbered from 1."""
    return tuple(Puzzle(*(entry[name] for name in Puzzle._fields)) for entry in _entries())


def puzzle_of_the_day(day: date) -> Puzzle:
    """The same for everyone on that date. Each comes up once before any comes again."""
    return puzzles()[day.toordinal() % len(puzzles())]
