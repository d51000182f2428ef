"""Setting a table, sitting down at it and sharing it."""

import asyncio
import io

from fastapi import APIRouter, Request, Response

from durak.server.http.requests import address_of, read_json
from durak.server.http.responses import download, json_response
from durak.server.http.state import Server, ServerState
from durak.service.messages import NewTable, Sit

router = APIRouter(prefix="/api/tables")


@router.post("")
async def create(request: Request, server: Server) -> Response:
    order = await read_json(request, server, NewTable)
    return json_response(await server.service.tables.create(address_of(request), order))


@router.get("/{table_id}")
async def look(table_id: str, server: Server) -> Response:
    return json_response(await server.service.tables.look(table_id))


@router.post("/{table_id}/seats")
async def sit(table_id: str, request: Request, server: Server) -> Response:
    order, key = await read_json(request, server, Sit), request.headers.get("durak-player")
    return json_response(await server.service.tables.sit(table_id, key, order))


@router.get("/{table_id}/share")
async def share(table_id: str, request: Request, server: Server) -> Response:
    url = await _link(table_id, request, server)
    return json_response({"url": url, "local_only": server.addresses.local_only})


@router.get("/{table_id}/qr.svg")
async def qr_code(table_id: str, request: Request, server: Server) -> Response:
    picture = await asyncio.to_thread(_draw_qr, await _link(table_id, request, server))
    return Response(picture, media_type="image/svg+xml")


@router.get("/{table_id}/record")
async def record(table_id: str, server: Server) -> Response:
    return download(await server.service.tables.record(table_id))


async def _link(table_id: str, request: Request, server: ServerState) -> str:
    await server.service.tables.look(table_id)  # Refuses a table that doesn't exist.
    base = server.addresses.share_url(request.scope["scheme"], request.headers["host"])
    return f"{base}/t/{table_id}"


def _draw_qr(url: str) -> bytes:
    import segno  # Slow to import, and most games are never shared.

    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", scale=8, light="#fff", omitsize=True)
    return picture.getvalue()
