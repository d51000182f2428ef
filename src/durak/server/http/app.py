"""The web application: the routes, the page, and how errors reach the client."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from durak.server.errors import Refusal
from durak.server.http import about, advice, games, page, puzzles, sockets, study, tables
from durak.server.http.guard import Guard, refusal_response
from durak.server.protocol import malformed
from durak.server.services import Services

_HEAD_START_SECONDS = 1
"""The page gets to load before the engine starts to compile."""

# Some Windows machines map these to plain text, which browsers refuse to run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(services: Services) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(services.hall.sweep())
        asyncio.get_running_loop().call_later(_HEAD_START_SECONDS, services.pool.start)
        yield
        sweeper.cancel()
        await services.pool.close()

    for extension, media_type in _TYPES.items():
        mimetypes.add_type(media_type, extension)
    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.services = services
    app.add_middleware(Guard, services=services)
    for error in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    for routes in (sockets, tables, games, study, puzzles, advice, about):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=page.FOLDER))
    app.include_router(page.router)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return refusal_response(malformed(error.errors()[0]))
    return refusal_response(error if isinstance(error, Refusal) else page.not_found())
