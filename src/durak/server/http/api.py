"""Serving the table of routes over HTTP."""

from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from durak.records import MAX_BYTES
from durak.server.http.openapi import HEADERS, describe
from durak.server.http.parsing import parse_body
from durak.server.http.requests import address_of, read_bytes, response_of, while_awaited
from durak.server.http.routes import SERVER_ROUTES, check_owner
from durak.server.http.state import server_of
from durak.service.errors import Refusal, not_found
from durak.service.protocol.route import Route, find
from durak.service.protocol.routes import ROUTES

_UPLOADS = 8


@cache
def description() -> dict[str, Any]:
    """Get the OpenAPI description of these routes and of the sockets' messages."""
    return describe(ALL_ROUTES)


ALL_ROUTES = [*ROUTES, *SERVER_ROUTES, Route("GET /openapi.json", description)]


async def answer(request: Request) -> Response:
    method, path = request.method.replace("HEAD", "GET"), f"/{request.path_params['path']}"
    if (route := find(ALL_ROUTES, method, path)) is None:
        raise not_found()
    given = {name: request.headers.get(header) for name, (header, _) in HEADERS.items()}
    if route.who == "owner":
        check_owner(request, given["secret"])
    query = request.scope["query_string"].decode("latin-1")
    arguments = route.arguments(path, query, **given, address=address_of(request), request=request)
    with _counting_upload(route, request):
        if "body" in route.types:
            arguments["body"] = await _body(route, request)
        work = route.answer(server_of(request).service, arguments)
        return response_of(await (work if route.seen_through else while_awaited(request, work)))


def _counting_upload(route: Route, request: Request) -> AbstractContextManager[None]:
    """A body stays in memory while its request waits for its turn."""
    if (route.body_bytes or 0) <= MAX_BYTES:
        return nullcontext()
    uploads, address = server_of(request).uploads, address_of(request)
    if uploads[address] >= _UPLOADS:
        raise Refusal("slow-down", f"one address may send {_UPLOADS} large requests at once")
    return uploads.one_more(address)


async def _body(route: Route, request: Request) -> object:
    context, shape = server_of(request).service.context, route.types["body"]
    limit = route.body_bytes or context.limits.body_bytes
    data = await read_bytes(request, limit)
    if shape is bytes:
        return data
    if not route.body_bytes:
        return parse_body(shape, data, limit)
    parsing = context.shares.run_without_engine(address_of(request), parse_body, shape, data, limit)
    return await while_awaited(request, parsing)
