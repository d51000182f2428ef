"""A player's unfinished games, private links and puzzles."""

from fastapi import APIRouter, Request, Response

from durak.server.http.requests import address_of, key_of, read_json
from durak.server.http.responses import costly_response, json_response
from durak.server.http.sharing import link_json, qr_picture
from durak.server.http.state import Server
from durak.service.protocol.messages import PuzzleMarks, UseLink

router = APIRouter(prefix="/api/player")


@router.delete("")
async def erase(request: Request, server: Server) -> Response:
    await server.service.erasing.erase(address_of(request), key_of(request))
    return json_response({})


@router.get("/tables")
async def tables(request: Request, server: Server) -> Response:
    listing = server.service.players.tables(address_of(request), key_of(request))
    return await costly_response(request, listing)


@router.delete("/tables/{table_id}")
async def unlist(table_id: str, request: Request, server: Server) -> Response:
    await server.service.players.unlist(address_of(request), key_of(request), table_id)
    return json_response({})


@router.post("/links")
async def new_link(request: Request, server: Server) -> Response:
    code = await server.service.players.new_link_code(address_of(request), key_of(request))
    # Browsers send no fragment, so no log has it.
    link = link_json(f"link#{code}", request, server)
    return json_response(
        link | {"code": code, "qr": await qr_picture(link["url"], request, server)}
    )


@router.post("/links/check")
async def check_link(request: Request, server: Server) -> Response:
    code = (await read_json(request, server, UseLink)).code
    return json_response(await server.service.players.check_link_code(key_of(request), code))


@router.post("/links/use")
async def use_link(request: Request, server: Server) -> Response:
    code = (await read_json(request, server, UseLink)).code
    return json_response(await server.service.players.use_link_code(key_of(request), code))


@router.post("/puzzles")
async def puzzle_marks(request: Request, server: Server) -> Response:
    body, key = await read_json(request, server, PuzzleMarks), key_of(request)
    marks = await server.service.players.merge_puzzle_marks(address_of(request), key, body)
    return json_response(marks)
