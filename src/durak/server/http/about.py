"""What the server says of itself."""

from fastapi import APIRouter, Request, Response

from durak.server.http.requests import key_of
from durak.server.http.responses import json_response
from durak.server.http.state import Server

router = APIRouter(prefix="/api")


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(server: Server) -> Response:
    report = await server.service.health() | {"sockets": server.sockets.total()}
    return json_response(report, 200 if report["status"] == "ok" else 503)


@router.get("/pairing")
async def pairing(request: Request, server: Server) -> Response:
    return json_response(await server.service.pairing.look(key_of(request)))


@router.get("/info")
async def info(server: Server) -> Response:
    return json_response(server.service.info())
