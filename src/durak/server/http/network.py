"""The owner's switch that lets the home network in."""

from dataclasses import dataclass
from typing import ClassVar

from fastapi import APIRouter, Request, Response

from durak.server.home_network import FROM_NETWORK
from durak.server.http.addresses import is_loopback
from durak.server.http.requests import address_of, read_json
from durak.server.http.responses import json_response
from durak.server.http.state import Server, ServerState
from durak.service.errors import Refusal

router = APIRouter(prefix="/api/network")


@dataclass(frozen=True)
class Switch:
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    open: bool


@router.get("")
async def look(request: Request, server: Server) -> Response:
    return _state(server, _is_owner(request, server))


@router.post("")
async def switch(request: Request, server: Server) -> Response:
    network = server.home_network
    if not network:
        raise Refusal("no-switch", "--host or --public-url has settled who can reach this server")
    if not _is_owner(request, server):
        raise Refusal("not-owner", "this takes the server's own machine and this start's secret")
    wanted = await read_json(request, server, Switch)
    await (network.open(request.app) if wanted.open else network.close())
    return _state(server, owner=True)


def _is_owner(request: Request, server: ServerState) -> bool:
    network, guess = server.home_network, request.headers.get("durak-owner")
    local = is_loopback(address_of(request)) and FROM_NETWORK not in request.scope
    return bool(network and guess and local and network.is_secret(guess))


def _state(server: ServerState, owner: bool) -> Response:
    opened = server.addresses.opened_at is not None
    state = "fixed" if not server.home_network else "open" if opened else "closed"
    url = server.addresses.share_url() if opened else None
    return json_response({"state": state, "owner": owner, "url": url})
