"""Links that work on other devices, and their QR codes."""

from fastapi import Request

from durak.server.http.requests import address_of, while_awaited
from durak.server.http.state import ServerState
from durak.server.qr import draw_qr
from durak.service.protocol.views import Json


def link_json(path: str, request: Request, server: ServerState) -> Json:
    base = server.addresses.share_url(request.scope["scheme"], request.headers["host"])
    return {"url": f"{base}/{path}", "local_only": server.addresses.is_local(base)}


async def qr_picture(url: str, request: Request, server: ServerState) -> str:
    """The link as a QR code, in SVG."""
    run = server.service.context.shares.run_without_engine
    return await while_awaited(request, run(address_of(request), draw_qr, url))
