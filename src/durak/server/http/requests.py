"""What routes read from a request, within the limits."""

import asyncio
from typing import TypeVar

from fastapi import Request
from starlette.requests import ClientDisconnect, HTTPConnection

from durak.server.http.parsing import check_size, parse_body
from durak.server.http.state import ServerState
from durak.service.errors import Refusal

T = TypeVar("T")

_BODY_SECONDS = 30


async def read_bytes(request: Request, limit: int) -> bytes:
    """The body, refused as soon as it is over the limit."""
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                check_size(len(body), limit)
    except (TimeoutError, ClientDisconnect):
        raise Refusal("bad-message", "the request was cut off") from None
    return bytes(body)


async def read_json(request: Request, server: ServerState, shape: type[T]) -> T:
    limit = server.service.context.limits.body_bytes
    return parse_body(shape, await read_bytes(request, limit) or b"{}", limit)


def key_of(request: Request) -> str:
    return request.headers.get("durak-player", "")


def address_of(connection: HTTPConnection) -> str:
    """The client's address, as a trusted proxy tells it if there is one."""
    return connection.client.host if connection.client else ""
