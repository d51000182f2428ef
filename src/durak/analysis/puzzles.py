"""Endgames of a duel in which exactly one move wins, and playing them out."""

import json
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from durak.analysis.ratings import DRAW, NODES, WIN, Rating, prove, proved
from durak.analysis.work import Work
from durak.rules import DONE, TAKE, Game, Move, Rules
from durak.rules.deal import cheapness

FORMAT = 1
FILE = Path(__file__).with_name("puzzles.json")
SOLVER = 0
"""The seat of whoever solves a puzzle."""
MEDIUM, HARD = 5, 8
"""The difficulties at which the grades begin."""


class Puzzle(NamedTuple):
    """An endgame for seat 0 to win. Its `id` never changes."""

    id: int
    hands: Sequence[str]
    trump: str
    lead: str
    """The card that the opponent has just led; empty if the solver leads."""
    difficulty: float

    @property
    def grade(self) -> Literal["easy", "medium", "hard"]:
        """The difficulty in a word."""
        if self.difficulty >= HARD:
            return "hard"
        return "medium" if self.difficulty >= MEDIUM else "easy"

    def game(self) -> Game:
        """The position to solve."""
        attacker = 1 - SOLVER if self.lead else SOLVER
        game = Game.from_position(Rules(), self.hands, trump=self.trump, attacker=attacker)
        if self.lead:
            game.play(self.lead)
        return game


class Attempt(NamedTuple):
    """What came of a move in a puzzle."""

    verdict: Literal["right", "wrong", "solved"]
    result: Literal["win", "draw", "loss"]
    moves: list[Move]
    """The move, and what followed it."""


class LostLine(ValueError):
    """The solver can no longer win from here."""

    def __init__(self) -> None:
        super().__init__("this line is no longer won: go back to the start")


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """All the puzzles that ship, numbered from 1."""
    data = json.loads(FILE.read_text(encoding="utf-8"))
    if data["format"] != FORMAT:
        raise ValueError(f"{FILE} has puzzles of format {data['format']}, not {FORMAT}")
    return tuple(Puzzle(**entry) for entry in data["puzzles"])


def puzzle_of_the_day(day: date) -> Puzzle:
    """The same for everyone on that date. Each comes up once before any comes again."""
    return puzzles()[day.toordinal() % len(puzzles())]


def results(game: Game) -> Work[dict[Move, int]]:
    """What each legal move leads to for the seat that makes it, with the cheapest move first."""
    view = game.view(game.turn)
    proofs = yield from prove(view)
    legal = view.legal_moves()
    if len(proofs) < len(legal):
        proofs = yield from prove(view, NODES * len(legal))
    if len(proofs) < len(legal):
        raise OverflowError("this endgame is too big for a puzzle")

    def cost(move: Move) -> tuple[object, ...]:
        return (0, cheapness(move.card, view.trump)) if move.card else (1,)

    return {move: proofs[move] for move in sorted(proofs, key=cost)}


def rating_moves(game: Game) -> Work[list[Rating]]:
    """Every move's exact rating, with the cheapest of the best first."""
    values = yield from results(game)
    return [proved(move, values[move]) for move in sorted(values, key=lambda move: -values[move])]


def winners(game: Game) -> Work[list[Move]]:
    found = [move for move, value in (yield from results(game)).items() if value == WIN]
    if not found:
        raise LostLine
    return found


def attempting(game: Game, move: Move) -> Work[Attempt]:
    """Judge the solver's move and answer it. The game is left as it was."""
    after = game.copy()
    after.play(move)
    values = yield from results(game)
    if WIN not in values.values():
        raise LostLine
    if values[move] == WIN:
        moves = [move, *(yield from defending(after))]
        return Attempt("solved" if after.outcome else "right", "win", moves)
    moves = [move]
    if after.turn == 1 - SOLVER:
        replies = yield from results(after)
        moves.append(max(replies, key=replies.__getitem__))
    return Attempt("wrong", "draw" if values[move] == DRAW else "loss", moves)


def solving(game: Game) -> Work[list[Move]]:
    """The main line to the end: the cheapest winning move each time, against the best defence."""
    game, line = game.copy(), []
    while game.outcome is None:
        move = (yield from winners(game))[0]
        game.play(move)
        line += [move, *(yield from defending(game))]
    return line


def defending(game: Game) -> Work[list[Move]]:
    """Play on in a won game until the solver has something to say."""
    moves = []
    while game.outcome is None:
        legal = game.legal_moves()
        if game.turn == SOLVER and legal != (DONE,):
            break
        moves.append(legal[0] if len(legal) == 1 else (yield from _most_stubborn(game)))
        game.play(moves[-1])
    return moves


def _most_stubborn(game: Game) -> Work[Move]:
    """All moves lose, so pick the one that leaves the smallest share of winning answers."""
    ease = {}
    for move in (yield from results(game)):
        after = game.copy()
        after.play(move)
        ease[move] = yield from _ease(after)
    return min(ease, key=lambda move: (ease[move], move == TAKE))


def _ease(game: Game) -> Work[float]:
    """The share of winning moves at the solver's next choice; above 1 if he is never asked."""
    if game.outcome is not None:
        return 2
    legal, shares = game.legal_moves(), []
    if game.turn == SOLVER and len(legal) > 1:
        return len((yield from winners(game))) / len(legal)
    for move in legal:
        after = game.copy()
        after.play(move)
        shares.append((yield from _ease(after)))
    return min(shares)
