"""Passing a request or a WebSocket to another process, event by event."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from durak.server.cluster.streams import Stream, Streams
from durak.server.http.requests import address_of, refusal_response
from durak.server.http.state import RELAYED
from durak.service.context import Context
from durak.service.errors import Refusal, internal_error
from durak.service.limits.rates import AddressLimit

_FIELDS = ("type", "method", "scheme", "path", "query_string", "headers", "client")
_RESTART = 1012

log = logging.getLogger(__name__)


class Relay:
    def __init__(self, context: Context) -> None:
        self._limits, rate = context.limits, context.limits.relayed_kb_per_second * 1000
        self._share = AddressLimit(context.clock, rate, rate, "")

    async def pass_on(
        self, streams: Streams, owner: str, scope: Scope, receive: Receive, send: Send
    ) -> bool:
        """False if the owner was gone before it had begun, so that another may be tried."""
        portable = {name: scope[name] for name in _FIELDS if name in scope}
        await self._pace(scope)(len(str(portable)))
        with streams.to(owner, ["request", portable]) as stream:
            if not await stream.receive():
                return False
            forwarding, last = asyncio.create_task(self._forward(scope, receive, stream)), ""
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

    async def answer(self, stream: Stream, scope: Scope, app: ASGIApp) -> None:
        async def receive() -> Message:
            gone = {"type": f"{scope['type']}.disconnect", "code": _RESTART}
            return await stream.receive() or gone

        send = partial(stream.send_paced, wait_for=self._pace(scope))
        stream.send("begun")
        try:
            await app({**scope, RELAYED: True}, receive, send)
        except Exception:
            log.exception("a request failed")
            await turn_away(internal_error(), scope, receive, send)

    async def _forward(self, scope: Scope, receive: Receive, stream: Stream) -> None:
        """Of what is too large, only enough is passed on for it to be refused."""
        body_left, pace = self._limits.body_bytes + 1, self._pace(scope)
        while not (event := await receive())["type"].endswith("disconnect"):
            if "body" in event:
                if body_left <= 0:
                    continue
                event["body"] = event["body"][:body_left]
                body_left -= len(event["body"])
            for name in ("text", "bytes"):
                if event.get(name):
                    event[name] = event[name][: self._limits.message_bytes + 1]
            await stream.send_paced(event, pace)
        stream.send(None)

    def _pace(self, scope: Scope) -> Callable[[int], Awaitable[None]]:
        return partial(self._share.wait_for, address_of(HTTPConnection(scope)))


async def turn_away(refusal: Refusal, scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await refusal_response(refusal)(scope, receive, send)
    else:
        with suppress(OSError, RuntimeError):
            await send({"type": "websocket.close", "code": _RESTART})
