"""Hints at a live table, and reviews of stored games."""

from fastapi import APIRouter, Request, Response

from durak.analysis import Review
from durak.analysis.documents import hint_json, review_json
from durak.analysis.hints import hinting
from durak.server import archive
from durak.server.errors import Refusal
from durak.server.http.requests import json_response, read_json
from durak.server.keys import digest
from durak.server.protocol import Message
from durak.server.services import Server, address_of

router = APIRouter(prefix="/api")


class AskHint(Message):
    token: str


class AskReview(Message):
    seat: int = 0


@router.post("/tables/{table_id}/hint")
async def hint(table_id: str, request: Request, server: Server) -> Response:
    token = (await read_json(request, server, AskHint)).token
    room = await server.hall.room(table_id)
    # A hint that is refused must not mark the game as helped.
    seat, game = room.table.seat_of(digest(token)), room.table.running()
    if room.table.can_help:
        if game.turn != seat:
            raise _not_your_turn()
        server.studies.admit(address_of(request))
    view = await room.help(token)
    ply = room.table.ply
    if not view.legal_moves():
        raise _not_your_turn()
    return json_response({"ply": ply} | hint_json(await server.studies.answer(hinting(view))))


@router.post("/games/{game_id}/review")
async def review(game_id: str, request: Request, server: Server) -> Response:
    seat = (await read_json(request, server, AskReview)).seat
    job = server.studies.review(game_id, seat)
    if job is None:
        _, game = await archive.load(server.store, game_id)
        archive.check_seat(game, seat)
        job = server.studies.start_review(address_of(request), game_id, game, seat)
    if isinstance(job.result, Review):
        return json_response({"state": "done", "progress": 1, "review": review_json(job.result)})
    state = "warming" if server.pool.state == "warming" else "running"
    return json_response({"state": state, "progress": round(job.progress, 3), "review": None})


def _not_your_turn() -> Refusal:
    return Refusal("not-your-turn", "a hint is for your own move")
