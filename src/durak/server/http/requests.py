"""Reading a request within the limits, and writing its response."""

import asyncio
from collections.abc import Awaitable
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network
from typing import TypeVar

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from durak.service.errors import Refusal
from durak.service.protocol.encoding import check_size
from durak.service.protocol.route import Reply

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


def response_of(reply: Reply) -> Response:
    download = {"content-disposition": f'attachment; filename="{reply.file_name}"'}
    headers = download if reply.file_name else None
    return Response(reply.text, reply.status, headers, reply.media_type)


def refusal_response(refusal: Refusal) -> Response:
    return response_of(Reply.refusing(refusal))
