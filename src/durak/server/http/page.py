"""The page, which finds its own way from the address."""

from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

import durak
from durak.service.errors import Refusal

FOLDER = Path(durak.__file__).parent / "web"

router = APIRouter()


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def page(path: str, request: Request) -> HTMLResponse:
    if path.partition("/")[0] == "api":
        raise not_found()
    # A proxy may have put the page under a path of its own, so the way to its root is relative.
    # The browser counts slashes as they were sent, where "%2F" is none.
    depth = request.scope["raw_path"].count(b"/") - 1
    html = (FOLDER / "index.html").read_text(encoding="utf-8")
    return HTMLResponse(html.replace('<base href="./">', f'<base href="./{"../" * depth}">'))


def not_found() -> Refusal:
    return Refusal("not-found", "there is nothing at this address for this method")
