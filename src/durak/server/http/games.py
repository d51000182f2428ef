"""Stored games: histories, records and replays."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from durak.records import MAX_BYTES
from durak.server.http.parsing import parse_body
from durak.server.http.requests import address_of, key_of, read_bytes, while_awaited
from durak.server.http.responses import costly_response, download, json_response
from durak.server.http.state import Server
from durak.service.errors import Refusal
from durak.service.history.backups import RESTORE_BYTES
from durak.service.history.game_files import FILE_BYTES
from durak.service.protocol.messages import ExportedGame

router = APIRouter(prefix="/api")

Before = Annotated[int | None, Query(ge=1, lt=2**63)]
_UPLOADS = 8


async def _count_upload(request: Request, server: Server) -> AsyncIterator[None]:
    """A body stays in memory while its request waits for its turn."""
    if server.uploads[address := address_of(request)] >= _UPLOADS:
        raise Refusal("slow-down", f"one address may send {_UPLOADS} large requests at once")
    with server.uploads.one_more(address):
        yield


@router.get("/history")
async def history(
    request: Request,
    server: Server,
    before: Before = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> Response:
    page = server.service.history.page(address_of(request), key_of(request), before, limit)
    return await costly_response(request, page)


@router.get("/history/export")
async def export(request: Request, server: Server, before: Before = None) -> Response:
    page = server.service.backups.export(address_of(request), key_of(request), before)
    return await costly_response(request, page)


@router.post("/history/restore", dependencies=[Depends(_count_upload)])
async def restore(request: Request, server: Server) -> Response:
    address, key, game = address_of(request), key_of(request), await _game(request, server)
    return await costly_response(request, server.service.backups.restore(address, key, game))


@router.post("/history/check", dependencies=[Depends(_count_upload)])
async def check_game(request: Request, server: Server) -> Response:
    address, key, game = address_of(request), key_of(request), await _game(request, server)
    return await costly_response(request, server.service.backups.check(address, key, game))


async def _game(request: Request, server: Server) -> ExportedGame:
    data, shares = await read_bytes(request, RESTORE_BYTES), server.service.context.shares
    arguments = (parse_body, ExportedGame, data, RESTORE_BYTES)
    return await while_awaited(request, shares.run_without_engine(address_of(request), *arguments))


@router.delete("/history/{game_id}")
async def forget(game_id: str, request: Request, server: Server) -> Response:
    await server.service.history.forget(key_of(request), game_id)
    return json_response({})


@router.post("/games")
async def import_record(
    request: Request, server: Server, seat: int = 0, watched: bool = False
) -> Response:
    address, key, data = address_of(request), key_of(request), await read_bytes(request, MAX_BYTES)
    entry = server.service.history.import_record(address, key, data, seat, watched=watched)
    return await costly_response(request, entry)


@router.post("/games/check")
async def check_record(request: Request, server: Server) -> Response:
    address, key, data = address_of(request), key_of(request), await read_bytes(request, MAX_BYTES)
    return await costly_response(request, server.service.history.check_record(address, key, data))


@router.post("/games/split", dependencies=[Depends(_count_upload)])
async def split_file(request: Request, server: Server) -> Response:
    address, data = address_of(request), await read_bytes(request, FILE_BYTES)
    return await costly_response(request, server.service.history.split_file(address, data))


@router.get("/games/{game_id}")
async def summary(game_id: str, server: Server) -> Response:
    return json_response(await server.service.history.summary(game_id))


@router.get("/games/{game_id}/record")
async def record(game_id: str, server: Server) -> Response:
    return download(await server.service.history.record(game_id))


@router.get("/games/{game_id}/frames")
async def frames(
    game_id: str,
    request: Request,
    server: Server,
    seat: int | None = None,
    open_hands: Annotated[bool, Query(alias="open")] = False,
    start: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    line: str = "",
) -> Response:
    history, address = server.service.history, address_of(request)
    views = history.frames(address, game_id, seat, open_hands, start, line)
    return await costly_response(request, views)
