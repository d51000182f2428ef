"""Passing a request or a WebSocket to another process, event by event."""

import asyncio
import logging
from contextlib import suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from durak.server.cluster.streams import Stream
from durak.server.http.responses import refusal_response
from durak.server.http.state import RELAYED
from durak.service.errors import Refusal, internal_error
from durak.service.limits import Limits

_FIELDS = ("type", "method", "scheme", "path", "query_string", "headers", "client")
_RESTART = 1012

log = logging.getLogger(__name__)


def portable(scope: Scope) -> Scope:
    return {name: scope[name] for name in _FIELDS if name in scope}


async def pass_on(
    stream: Stream, limits: Limits, scope: Scope, receive: Receive, send: Send
) -> bool:
    """False if the other process was gone before it had begun, so that another may be tried."""
    if not await stream.receive():
        return False
    forwarding, last = asyncio.create_task(_forward(receive, stream, limits)), ""
    try:
        while event := await stream.receive():
            await send(event)
            last = event["type"]
    except (OSError, RuntimeError):
        return True  # The client has left.
    finally:
        forwarding.cancel()
    if last != "websocket.close" and not last.startswith("http"):
        gone = Refusal("storage", "the table is moving to another server: try again")
        await turn_away(gone, scope, receive, send)
    return True


async def turn_away(refusal: Refusal, scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await refusal_response(refusal)(scope, receive, send)
    else:
        with suppress(OSError, RuntimeError):
            await send({"type": "websocket.close", "code": _RESTART})


async def answer(stream: Stream, scope: Scope, app: ASGIApp) -> None:
    async def receive() -> Message:
        return await stream.receive() or {"type": f"{scope['type']}.disconnect", "code": _RESTART}

    async def send(event: Message) -> None:
        stream.send(event)

    stream.send("begun")
    try:
        await app({**scope, RELAYED: True}, receive, send)
    except Exception:
        log.exception("a request failed")
        await turn_away(internal_error(), scope, receive, send)


async def _forward(receive: Receive, stream: Stream, limits: Limits) -> None:
    """Of what is too large, only enough is passed on for it to be refused."""
    body_left = limits.body_bytes + 1
    while not (event := await receive())["type"].endswith("disconnect"):
        if "body" in event:
            if body_left <= 0:
                continue
            event["body"] = event["body"][:body_left]
            body_left -= len(event["body"])
        for name in ("text", "bytes"):
            if event.get(name):
                event[name] = event[name][: limits.message_bytes + 1]
        stream.send(event)
    stream.send(None)
