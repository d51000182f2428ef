"""Puzzles. The client holds the line played so far, so the host keeps nothing."""

import datetime
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from durak.analysis.documents import reason_json
from durak.analysis.puzzles import (
    PLAYER_SEAT,
    THEMES,
    LostLine,
    Puzzle,
    appraising_exactly,
    attempting,
    puzzle_of_the_day,
    puzzles,
    solving,
)
from durak.analysis.reasons import reason_for
from durak.records.views import texts
from durak.rules import Game, Move
from durak.service.clock import Clock
from durak.service.errors import Refusal, refusing_bad_moves
from durak.service.protocol import answers
from durak.service.protocol.messages import PuzzleLine, PuzzleMove
from durak.service.protocol.news import Player
from durak.service.protocol.views import frame_json, open_hands_json
from durak.service.study.jobs import Jobs
from durak.service.tables.seats import HUMAN

_SEATS = (
    Player(name="", kind=HUMAN, character=None),
    Player(name="Master", kind="master", character=None),
)


class Puzzles:
    def __init__(self, clock: Clock, jobs: Jobs) -> None:
        self._clock, self._jobs = clock, jobs

    def catalogue(self, date: datetime.date | None = None) -> answers.Catalogue:
        """List the puzzles.

        The answer names the puzzle of the day for `date`, which is today in UTC by default.
        """
        daily = puzzle_of_the_day(date or self._clock.now().date())
        return {"daily": daily.id, "themes": THEMES, "puzzles": list(map(_entry, puzzles()))}

    def look(self, number: int) -> answers.OpenPuzzle:
        """Get a puzzle's position.

        A puzzle is the end of a `duel`. You are seat 0 and are to move, and exactly one move wins.
        The server keeps nothing of your try, so you send the `line` so far with each request.
        """
        puzzle = find_puzzle(number)
        return {**_entry(puzzle), "view": _view(puzzle.game())}

    async def move(self, address: str, number: int, body: PuzzleMove) -> answers.Verdict:
        """Try a move in a puzzle.

        After the first move, several moves may win, and any of them is right. This needs the
        engine.
        """
        with _refusing_bad_lines():
            game, tried = _resume(number, body.line), Move.parse(body.move)
            game.copy().play(tried)
            self._jobs.admit(address)
            verdict, result, moves = await self._jobs.answer(address, attempting(game, tried))
        line = body.line if verdict == "wrong" else [*body.line, *texts(moves)]
        return {"verdict": verdict, "result": result, "line": line, "views": _views(game, moves)}

    async def solution(self, address: str, number: int, body: PuzzleLine) -> answers.Solution:
        """Play a puzzle from the end of your `line` to the end of the game.

        This needs the engine.
        """
        with _refusing_bad_lines():
            game = _resume(number, body.line)
            self._jobs.admit(address)
            moves = await self._jobs.answer(address, solving(game))
            appraisals = await self._jobs.answer(address, appraising_exactly(game))
        return {
            "move": str(moves[0]),
            "reason": reason_json(reason_for(game.view(PLAYER_SEAT), appraisals)),
            "line": [*body.line, *texts(moves)],
            "views": _views(game, moves),
        }


def find_puzzle(number: int) -> Puzzle:
    if not 1 <= number <= len(puzzles()):
        raise Refusal("no-puzzle", f"puzzles are numbered 1 to {len(puzzles())}")
    return puzzles()[number - 1]


def _resume(number: int, line: Iterable[str]) -> Game:
    game = find_puzzle(number).game()
    for text in line:
        game.play(text)
    if game.turn != PLAYER_SEAT:
        raise Refusal("bad-line", "the line must end on your turn, before the game is over")
    return game


@contextmanager
def _refusing_bad_lines() -> Iterator[None]:
    try:
        with refusing_bad_moves():
            yield
    except LostLine as error:
        raise Refusal("bad-line", str(error)) from None


def _entry(puzzle: Puzzle) -> answers.Puzzle:
    return {
        "id": puzzle.id,
        "grade": puzzle.grade,
        "difficulty": puzzle.difficulty,
        "themes": puzzle.themes,
        "role": "defend" if puzzle.lead else "attack",
        "cards": sum(len(hand.split()) for hand in puzzle.hands),
    }


def _view(game: Game) -> answers.Frame:
    return frame_json(game.view(PLAYER_SEAT), _SEATS, **open_hands_json(game))


def _views(game: Game, moves: Iterable[Move]) -> list[answers.Frame]:
    views = []
    for one in moves:
        game.play(one)
        views.append(_view(game))
    return views
