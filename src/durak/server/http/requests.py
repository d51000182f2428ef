"""What routes read from a request, within the limits."""

import asyncio
from collections.abc import Awaitable
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network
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
    """Whose share a request comes out of. A trusted proxy tells the client's address."""
    return _subscriber(connection.client.host if connection.client else "")


@lru_cache(4096)
def _subscriber(host: str) -> str:
    """In IPv6, one subscriber has a whole /64."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    if address.ipv4_mapped or address.is_loopback:
        return str(address.ipv4_mapped or address)
    return str(IPv6Network((int(address), 64), strict=False))


async def while_awaited(request: Request, work: Awaitable[T]) -> T:
    """The result of costly work, which stops if its asker leaves. The body must have been read."""

    async def leaving() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    task, left = asyncio.ensure_future(work), asyncio.create_task(leaving())
    try:
        await asyncio.wait([task, left], return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            raise Refusal("bad-message", "the request was cut off")
        return task.result()
    finally:
        task.cancel()
        left.cancel()
