"""The web application: the routes, the page, and how errors reach the client."""

import mimetypes

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from durak.server.http import about, games, network, openapi, page, players, sockets, study, tables
from durak.server.http.guard import Guard
from durak.server.http.parsing import malformed
from durak.server.http.responses import refusal_response
from durak.server.http.state import ServerState
from durak.service.errors import Refusal

# Some Windows machines map these to plain text, which browsers refuse to run.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def create_app(server: ServerState) -> FastAPI:
    for extension, media_type in _TYPES.items():
        mimetypes.add_type(media_type, extension)
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.server = server
    if server.routing:
        app.add_middleware(server.routing)
    app.add_middleware(Guard, server=server)
    for error in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    for routes in (sockets, tables, players, games, study, network, about, openapi):
        app.include_router(routes.router)
    app.add_api_route("/metrics", server.metrics.answer if server.metrics else _no_metrics)
    app.mount("/static", StaticFiles(directory=page.FOLDER))
    app.include_router(page.router)
    return app


async def _no_metrics() -> Response:
    raise Refusal("not-found", "there are metrics only if DURAK_METRICS_TOKEN is set")


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return refusal_response(malformed(error.errors()[0]))
    return refusal_response(error if isinstance(error, Refusal) else page.not_found())
