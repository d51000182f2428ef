"""The running server, as routes get it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp

from durak.server.home_network import HomeNetwork
from durak.server.http.addresses import Addresses
from durak.server.site import Site
from durak.service.api import Service
from durak.service.limits.shares import Tally

if TYPE_CHECKING:
    from durak.server.http.metrics import Metrics

RELAYED = "durak.relayed"
"""Marks the scope of a request that has passed another process's guard."""


@dataclass(frozen=True)
class ServerState:
    service: Service
    addresses: Addresses
    site: Site | None = None
    home_network: HomeNetwork | None = None
    """Only a server that was started for its own machine has one."""
    sockets: Tally = field(default_factory=Tally)
    """How many are open from each address."""
    uploads: Tally = field(default_factory=Tally)
    """How many large bodies of each address are in memory."""
    metrics: "Metrics | None" = None
    routing: Callable[[ASGIApp], ASGIApp] | None = None
    """Where several processes serve, it passes each request to the one that must answer it."""


def server_of(connection: HTTPConnection) -> ServerState:
    server: ServerState = connection.app.state.server
    return server
