"""Setting a table, sitting down at it and sharing it."""

import asyncio
import io

from fastapi import APIRouter, Request, Response

from durak.fairness import commit
from durak.rules import Game
from durak.server import archive
from durak.server.errors import Refusal
from durak.server.http.games import download
from durak.server.http.requests import count_new_table, json_response, player_of, read_json
from durak.server.keys import digest, new_token
from durak.server.protocol import NewTable, Sit, Start
from durak.server.services import Server, Services
from durak.server.table import HUMAN, Seat

router = APIRouter(prefix="/api/tables")


@router.post("")
async def create(request: Request, server: Server) -> Response:
    order = await read_json(request, server, NewTable)
    rules = order.chosen_rules()
    count_new_table(request, server)
    start = await _starting_point(server, order.start) if order.start else None
    rules = start.rules if start else rules
    kinds = [HUMAN] * rules.players if order.seats is None else order.seats
    table = (await server.hall.create(rules, kinds, order.clock, start)).table
    commitment = table.proof.commitment if table.proof else commit(table.next_secret)
    return json_response({"table": table.id, "commitment": commitment})


@router.get("/{table_id}")
async def look(table_id: str, server: Server) -> Response:
    return json_response((await server.hall.room(table_id)).view(None))


@router.post("/{table_id}/seats")
async def sit(table_id: str, request: Request, server: Server) -> Response:
    order, token = await read_json(request, server, Sit), new_token()
    player = player_of(request) if "durak-player" in request.headers else None
    person = Seat(HUMAN, order.name, digest(token), player, order.entropy)
    room = await server.hall.room(table_id)
    seat = await room.change(lambda table: table.sit(person, order.seat))
    return json_response({"seat": seat, "token": token})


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
    table = (await server.hall.room(table_id)).table
    if table.phase != "over":
        raise Refusal("not-over", "a record shows every hand, so it waits until the game is over")
    return download(await archive.find(server.store, table.game_id))


async def _starting_point(server: Services, start: Start) -> Game:
    if start.game is not None and start.record is None:
        _, game = await archive.load(server.store, start.game)
    elif start.record is not None and start.game is None:
        game = (await asyncio.to_thread(archive.read_record, start.record)).game
    else:
        raise Refusal("bad-message", "from: give either game or record")
    if start.moves is None:
        return game
    if start.moves > game.ply:
        raise Refusal("bad-message", f"from.moves: the game has only {game.ply} moves")
    return game.rewound(start.moves)


async def _link(table_id: str, request: Request, server: Services) -> str:
    table = (await server.hall.room(table_id)).table
    base = server.addresses.share_url(request.scope["scheme"], request.headers["host"])
    return f"{base}/t/{table.id}"


def _draw_qr(url: str) -> bytes:
    import segno  # Slow to import, and most games are never shared.

    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", scale=8, light="#fff", omitsize=True)
    return picture.getvalue()
