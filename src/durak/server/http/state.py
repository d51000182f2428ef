"""The running server, as routes get it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from durak.server.home_network import HomeNetwork
from durak.server.http.addresses import Addresses
from durak.server.site import Site
from durak.service.api import Service


@dataclass(frozen=True)
class ServerState:
    service: Service
    addresses: Addresses
    site: Site | None = None
    home_network: HomeNetwork | None = None
    """Only a server that was started for its own machine has one."""
    sockets: Counter[str] = field(default_factory=Counter)
    """How many are open from each address."""


async def _server(connection: HTTPConnection) -> ServerState:
    server: ServerState = connection.app.state.server
    return server


Server = Annotated[ServerState, Depends(_server)]
"""A route's parameter of this type gets the running server."""
