"""Stored games: histories, records and replays."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from durak.records import MAX_BYTES
from durak.server import archive
from durak.server.http.requests import count_new_table, json_response, player_of, read_bytes
from durak.server.services import Server
from durak.server.store import StoredGame

router = APIRouter(prefix="/api")


@router.get("/history")
async def history(
    request: Request,
    server: Server,
    before: Annotated[int | None, Query(ge=1, lt=2**63)] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> Response:
    return json_response((await server.store.history(player_of(request), before, limit))._asdict())


@router.delete("/history/{game_id}")
async def forget(game_id: str, request: Request, server: Server) -> Response:
    await server.store.forget(player_of(request), game_id)
    return json_response({})


@router.post("/games")
async def import_record(request: Request, server: Server, seat: int = 0) -> Response:
    player, data = player_of(request), await read_bytes(request, MAX_BYTES)
    count_new_table(request, server)
    stored = await asyncio.to_thread(archive.imported, data, player, seat)
    await server.store.save_game(stored)
    (entry,) = stored.entries
    line = {"seat": seat, "result": entry.result, "level": entry.level}
    return json_response(stored.summary | line)


@router.get("/games/{game_id}")
async def summary(game_id: str, server: Server) -> Response:
    return json_response((await archive.find(server.store, game_id)).summary)


@router.get("/games/{game_id}/record")
async def record(game_id: str, server: Server) -> Response:
    return download(await archive.find(server.store, game_id))


@router.get("/games/{game_id}/frames")
async def frames(
    game_id: str,
    server: Server,
    seat: int | None = None,
    open_hands: Annotated[bool, Query(alias="open")] = False,
    start: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> Response:
    stored, game = await archive.load(server.store, game_id)
    replay = await asyncio.to_thread(archive.frames, stored, game, seat, open_hands, start)
    return json_response(replay)


def download(game: StoredGame) -> Response:
    name = f"{game.summary['time'][:10]}-{game.id[:5]}.durak"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(game.record, media_type="text/plain", headers=headers)
