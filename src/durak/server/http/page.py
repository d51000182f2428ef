"""The page, which finds its own way from the address."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse

import durak
from durak.service.errors import Refusal

FOLDER = Path(durak.__file__).parent / "web"

router = APIRouter()


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def page(path: str) -> FileResponse:
    if path.partition("/")[0] == "api":
        raise not_found()
    return FileResponse(FOLDER / "index.html", media_type="text/html")


def not_found() -> Refusal:
    return Refusal("not-found", "there is nothing at this address for this method")
