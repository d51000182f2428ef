"""The routes that only a server has: its health, its links, and its owner's switch."""

from dataclasses import dataclass
from typing import Literal

from starlette.requests import Request

from durak import __version__
from durak.records.shapes import TypedDict
from durak.server.home_network import FROM_NETWORK
from durak.server.http.addresses import is_loopback
from durak.server.http.requests import address_of
from durak.server.http.state import server_of
from durak.server.qr import draw_qr
from durak.service.errors import Refusal
from durak.service.protocol.encoding import File
from durak.service.protocol.messages import NoUnknownFields
from durak.service.protocol.route import Route
from durak.service.thinkers import EngineState


class Health(TypedDict):
    """The state of the server."""

    status: str
    """This is `ok`. With the HTTP status 503, it is `storage-failing` while writes fail, or
    `storage-damaged`.
    """
    message: str | None
    """What is wrong, or `null`."""
    version: str
    """The version of open-durak."""
    tables: int
    """How many tables are in memory."""
    sockets: int
    """How many sockets are open."""
    engine: EngineState
    """The state of the engine."""


class Link(TypedDict):
    """A link to pass on."""

    url: str
    """The link's whole address."""
    local_only: bool
    """Whether the server listens only on loopback. Nobody on another device can then open the link
    until the home network is let in.
    """


class PrivateLink(Link):
    """A private link."""

    code: str
    """The link's code."""
    qr: str
    """The link as a QR code, in SVG."""


class Picture(File):
    media_type = "image/svg+xml"


class HomeNetwork(TypedDict):
    """Whether the home network is let in."""

    state: Literal["closed", "open", "fixed"]
    """This is `open` or `closed`. It is `fixed` if the server's options decide who can reach it."""
    owner: bool
    """Whether you are the server's owner, who alone may let the network in."""
    url: str | None
    """The server's address on the home network, while that is let in."""


@dataclass(frozen=True)
class Switch(NoUnknownFields):
    """The owner's request to let the home network in or shut it out."""

    open: bool
    """Send `true` to let the home network in, and `false` to shut it out."""


async def health(request: Request) -> Health:
    """Check whether the server is well."""
    server = server_of(request)
    trouble = await server.service.trouble()
    return {
        "status": f"storage-{trouble.kind}" if trouble else "ok",
        "message": trouble and trouble.message,
        "version": __version__,
        "tables": len(server.service.rooms),
        "sockets": server.sockets.total(),
        "engine": server.service.context.thinkers.state,
    }


async def table_link(request: Request, address: str, table_id: str) -> Link:
    """Get the link that opens a table in a browser."""
    await server_of(request).service.rooms.get(address, table_id)  # Refuses a missing table.
    return _link(request, f"t/{table_id}")


async def table_qr(request: Request, address: str, table_id: str) -> Picture:
    """Get a table's link as a QR code."""
    return Picture(await _qr(request, await table_link(request, address, table_id)))


async def private_link(request: Request, address: str, key: str) -> PrivateLink:
    """Make a private link, which joins another key to yours.

    A code works for one key. It doesn't expire, so a player can keep it for the day when their
    browser forgets its storage. Only a key's last 10 codes work, and at most 1,000 keys can be
    linked.
    """
    code = await server_of(request).service.players.new_link_code(address, key)
    link = _link(request, f"link#{code}")  # Browsers send no fragment, so no log has it.
    return {**link, "code": code, "qr": await _qr(request, link)}


def home_network(request: Request, secret: str | None) -> HomeNetwork:
    """Ask whether the home network is let in."""
    server = server_of(request)
    opened = server.addresses.opened_at is not None
    return {
        "state": "fixed" if not server.home_network else "open" if opened else "closed",
        "owner": _is_owner(request, secret),
        "url": server.addresses.share_url() if opened else None,
    }


async def switch_network(request: Request, secret: str, body: Switch) -> HomeNetwork:
    """Let the home network in, or shut it out.

    Only a server that was started for its own machine has this switch. Its owner asks from
    loopback, and sends the secret that the server printed at its start as `Durak-Owner`.
    """
    if network := server_of(request).home_network:
        await (network.open(request.app) if body.open else network.close())
    return home_network(request, secret)


def check_owner(request: Request, secret: str | None) -> None:
    if not server_of(request).home_network:
        raise Refusal("no-switch", "--host or --public-url has settled who can reach this server")
    if not _is_owner(request, secret):
        raise Refusal("not-owner", "this takes the server's own machine and this start's secret")


def _is_owner(request: Request, secret: str | None) -> bool:
    network = server_of(request).home_network
    local = is_loopback(address_of(request)) and FROM_NETWORK not in request.scope
    return bool(network and secret and local and network.is_secret(secret))


def _link(request: Request, path: str) -> Link:
    addresses = server_of(request).addresses
    base = addresses.share_url(request.scope["scheme"], request.headers["host"])
    return {"url": f"{base}/{path}", "local_only": addresses.is_local(base)}


async def _qr(request: Request, link: Link) -> str:
    run = server_of(request).service.context.shares.run_without_engine
    return await run(address_of(request), draw_qr, link["url"])


SERVER_ROUTES = [
    Route("GET /health", health, is_trouble=lambda health: health["status"] != "ok"),
    Route("GET /tables/{table_id}/share", table_link),
    Route("GET /tables/{table_id}/qr.svg", table_qr),
    Route("POST /player/links", private_link, "player"),
    Route("GET /network", home_network),
    Route("POST /network", switch_network, "owner", seen_through=True),
]
