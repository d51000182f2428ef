"""Puzzles. The client holds the line played so far, so the server keeps nothing."""

import datetime
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from durak.analysis.documents import reason_json
from durak.analysis.puzzles import (
    SOLVER,
    LostLine,
    Puzzle,
    appraising_exactly,
    attempting,
    puzzle_of_the_day,
    puzzles,
    solving,
)
from durak.analysis.reasons import reason_for
from durak.rules import Game, IllegalMove, Move, NotationError
from durak.server.errors import Refusal
from durak.server.http.requests import json_response, read_json
from durak.server.protocol import Message
from durak.server.services import Server, address_of
from durak.server.table import HUMAN
from durak.server.views import Json, frame_json, open_hands_json, texts

router = APIRouter(prefix="/api/puzzles")

_SEATS = ({"name": "", "kind": HUMAN}, {"name": "Master", "kind": "master"})


class Line(Message):
    line: Annotated[list[str], Field(max_length=200)] = Field(default_factory=list)


class Try(Line):
    move: str


@router.get("")
async def catalogue(date: datetime.date | None = None) -> Response:
    daily = puzzle_of_the_day(date or datetime.datetime.now(datetime.UTC).date())
    return json_response({"daily": daily.id, "puzzles": list(map(_entry, puzzles()))})


@router.get("/{number}")
async def look(number: int) -> Response:
    puzzle = _find(number)
    return json_response(_entry(puzzle) | {"view": _view(puzzle.game())})


@router.post("/{number}/move")
async def move(number: int, request: Request, server: Server) -> Response:
    order = await read_json(request, server, Try)
    with _refusals():
        game, tried = _resume(number, order.line), Move.parse(order.move)
        game.copy().play(tried)
        server.studies.admit(address_of(request))
        verdict, result, moves = await server.studies.answer(attempting(game, tried))
    line = order.line if verdict == "wrong" else [*order.line, *texts(moves)]
    views = _views(game, moves)
    return json_response({"verdict": verdict, "result": result, "line": line, "views": views})


@router.post("/{number}/solution")
async def solution(number: int, request: Request, server: Server) -> Response:
    order = await read_json(request, server, Line)
    with _refusals():
        game = _resume(number, order.line)
        server.studies.admit(address_of(request))
        moves = await server.studies.answer(solving(game))
        reason = reason_for(
            game.view(SOLVER), await server.studies.answer(appraising_exactly(game))
        )
    first = {"move": str(moves[0]), "reason": reason_json(reason)}
    line = [*order.line, *texts(moves)]
    return json_response(first | {"line": line, "views": _views(game, moves)})


def _find(number: int) -> Puzzle:
    if not 1 <= number <= len(puzzles()):
        raise Refusal("no-puzzle", f"puzzles are numbered 1 to {len(puzzles())}")
    return puzzles()[number - 1]


def _resume(number: int, line: Iterable[str]) -> Game:
    game = _find(number).game()
    for text in line:
        game.play(text)
    if game.turn != SOLVER:
        raise Refusal("bad-line", "the line must end on your turn, before the game is over")
    return game


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        raise Refusal(error.code, str(error)) from None
    except NotationError as error:
        raise Refusal("bad-move", str(error)) from None
    except LostLine as error:
        raise Refusal("bad-line", str(error)) from None


def _entry(puzzle: Puzzle) -> Json:
    return {
        "id": puzzle.id,
        "grade": puzzle.grade,
        "difficulty": puzzle.difficulty,
        "role": "defend" if puzzle.lead else "attack",
        "cards": sum(len(hand.split()) for hand in puzzle.hands),
    }


def _view(game: Game) -> Json:
    return frame_json(game.view(SOLVER), _SEATS) | open_hands_json(game)


def _views(game: Game, moves: Iterable[Move]) -> list[Json]:
    views = []
    for one in moves:
        game.play(one)
        views.append(_view(game))
    return views
