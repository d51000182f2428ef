"""The web application: the routes, the page, and how errors reach the client."""

import mimetypes

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from durak.server.http import api, page, sockets
from durak.server.http.guard import Guard
from durak.server.http.requests import refusal_response
from durak.server.http.state import ServerState
from durak.service.errors import Refusal, not_found

# Some Windows machines map these to plain text, which browsers refuse to run.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def create_app(server: ServerState) -> Starlette:
    for extension, media_type in _TYPES.items():
        mimetypes.add_type(media_type, extension)
    routes = [
        WebSocketRoute("/api/tables/{table_id}/socket", sockets.table_socket),
        WebSocketRoute("/api/pairing/socket", sockets.search_socket),
        Route("/api/{path:path}", api.answer, methods={one.method for one in api.ALL_ROUTES}),
        Route("/metrics", server.metrics.answer if server.metrics else _no_metrics),
        Mount("/static", GZipMiddleware(StaticFiles(directory=page.FOLDER), compresslevel=6)),
        *page.manual_routes(server.site),
        Route("/{path:path}", page.page),
    ]
    app = Starlette(routes=routes, exception_handlers={Refusal: _refuse, HTTPException: _refuse})
    app.router.redirect_slashes = False
    app.state.server = server
    if server.routing:
        app.add_middleware(server.routing)
    app.add_middleware(Guard, server=server)
    return app


async def _no_metrics(request: Request) -> Response:
    raise Refusal("not-found", "there are metrics only if DURAK_METRICS_TOKEN is set")


async def _refuse(request: Request, error: Exception) -> Response:
    return refusal_response(error if isinstance(error, Refusal) else not_found())
