"""Links that work on other devices, and their QR codes."""

import asyncio
import io

from fastapi import Request

from durak.server.http.state import ServerState
from durak.service.views import Json


def link_json(path: str, request: Request, server: ServerState) -> Json:
    base = server.addresses.share_url(request.scope["scheme"], request.headers["host"])
    return {"url": f"{base}/{path}", "local_only": server.addresses.is_local(base)}


async def qr_picture(url: str) -> str:
    """The link as a QR code, in SVG."""
    return await asyncio.to_thread(_draw_qr, url)


def _draw_qr(url: str) -> str:
    import segno  # Slow to import, and most games are never shared.

    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", scale=8, light="#fff", omitsize=True)
    return picture.getvalue().decode()
