"""What routes read from a request, within the limits."""

import asyncio
import re
from functools import cache
from typing import Any, TypeVar

from fastapi import Request, Response
from pydantic import TypeAdapter
from pydantic_core import to_json
from starlette.requests import ClientDisconnect

from durak.server.errors import Refusal
from durak.server.keys import digest
from durak.server.protocol import Message, check_size, parse
from durak.server.services import Services, address_of

M = TypeVar("M", bound=Message)

_BODY_SECONDS = 30
_adapter: Any = cache(TypeAdapter)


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


async def read_json(request: Request, server: Services, shape: type[M]) -> M:
    limit = server.limits.body_bytes
    adapter: TypeAdapter[M] = _adapter(shape)
    return parse(adapter, await read_bytes(request, limit) or b"{}", limit)


def json_response(value: object) -> Response:
    """Many times faster than the framework's own encoder, which matters for a whole replay."""
    return Response(to_json(value), media_type="application/json")


def player_of(request: Request) -> str:
    """The digest of the player key."""
    key = request.headers.get("durak-player", "")
    if not re.fullmatch(r"[\w-]{32,128}", key, re.ASCII):
        raise Refusal(
            "bad-player", "the header Durak-Player must hold 32 to 128 letters, digits, - or _"
        )
    return digest(key)


def count_new_table(request: Request, server: Services) -> None:
    """Limit how fast one address can add to the database."""
    if not server.new_tables.take(address_of(request)):
        rate = server.limits.new_tables_per_minute
        raise Refusal("slow-down", f"an address may add {rate} tables and records a minute")
