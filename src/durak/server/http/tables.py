"""Setting a table, sitting down at it and sharing it."""

from fastapi import APIRouter, Request, Response

from durak.server.http.requests import address_of, read_json
from durak.server.http.responses import costly_response, download, json_response
from durak.server.http.sharing import link_json, qr_picture
from durak.server.http.state import Server, ServerState
from durak.service.protocol.messages import NewTable, Sit
from durak.service.protocol.views import Json

router = APIRouter(prefix="/api/tables")


@router.post("")
async def create(request: Request, server: Server) -> Response:
    body = await read_json(request, server, NewTable)
    return await costly_response(request, server.service.tables.create(address_of(request), body))


@router.get("/{table_id}")
async def look(table_id: str, request: Request, server: Server) -> Response:
    return await costly_response(request, server.service.tables.look(address_of(request), table_id))


@router.post("/{table_id}/seats")
async def sit(table_id: str, request: Request, server: Server) -> Response:
    body, key = await read_json(request, server, Sit), request.headers.get("durak-player")
    return json_response(await server.service.tables.sit(address_of(request), table_id, key, body))


@router.get("/{table_id}/share")
async def share(table_id: str, request: Request, server: Server) -> Response:
    return json_response(await _link(table_id, request, server))


@router.get("/{table_id}/qr.svg")
async def qr_code(table_id: str, request: Request, server: Server) -> Response:
    picture = await qr_picture((await _link(table_id, request, server))["url"], request, server)
    return Response(picture, media_type="image/svg+xml")


@router.get("/{table_id}/record")
async def record(table_id: str, request: Request, server: Server) -> Response:
    return download(await server.service.tables.record(address_of(request), table_id))


async def _link(table_id: str, request: Request, server: ServerState) -> Json:
    await server.service.tables.look(address_of(request), table_id)  # Refuses a missing table.
    return link_json(f"t/{table_id}", request, server)
