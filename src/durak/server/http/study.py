"""Hints, reviews, puzzles and advice."""

import datetime

from fastapi import APIRouter, Request, Response

from durak.server.http.requests import address_of, key_of, read_json
from durak.server.http.responses import costly_response, json_response
from durak.server.http.state import Server
from durak.service.protocol.messages import (
    AskHint,
    AskReview,
    DescribedPosition,
    PositionText,
    PuzzleLine,
    PuzzleMove,
)

router = APIRouter(prefix="/api")


@router.post("/tables/{table_id}/hint")
async def hint(table_id: str, request: Request, server: Server) -> Response:
    token = (await read_json(request, server, AskHint)).token
    address, key = address_of(request), key_of(request)
    return await costly_response(request, server.service.study.hint(address, table_id, token, key))


@router.post("/games/{game_id}/review")
async def review(game_id: str, request: Request, server: Server) -> Response:
    seat = (await read_json(request, server, AskReview)).seat
    state = server.service.study.review(address_of(request), game_id, seat)
    return await costly_response(request, state)


@router.get("/puzzles")
async def puzzles(server: Server, date: datetime.date | None = None) -> Response:
    return json_response(server.service.puzzles.catalogue(date))


@router.get("/puzzles/{number}")
async def puzzle(number: int, server: Server) -> Response:
    return json_response(server.service.puzzles.look(number))


@router.post("/puzzles/{number}/move")
async def puzzle_move(number: int, request: Request, server: Server) -> Response:
    body = await read_json(request, server, PuzzleMove)
    verdict = server.service.puzzles.move(address_of(request), number, body)
    return await costly_response(request, verdict)


@router.post("/puzzles/{number}/solution")
async def puzzle_solution(number: int, request: Request, server: Server) -> Response:
    body = await read_json(request, server, PuzzleLine)
    solution = server.service.puzzles.solution(address_of(request), number, body)
    return await costly_response(request, solution)


@router.post("/position")
async def position(request: Request, server: Server) -> Response:
    described = await read_json(request, server, DescribedPosition)
    preview = server.service.positions.preview(address_of(request), described)
    return await costly_response(request, preview)


@router.post("/position/read")
async def read_position(request: Request, server: Server) -> Response:
    text = (await read_json(request, server, PositionText)).text
    return await costly_response(request, server.service.positions.read(address_of(request), text))


@router.post("/advice")
async def advice(request: Request, server: Server) -> Response:
    described = await read_json(request, server, DescribedPosition)
    hint = server.service.positions.advise(address_of(request), described, key_of(request))
    return await costly_response(request, hint)
