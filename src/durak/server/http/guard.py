"""What every request passes first: its Host, Origin and rate are checked."""

import logging
from contextlib import nullcontext

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from durak.server.http.requests import address_of, refusal_response
from durak.server.http.state import RELAYED, ServerState
from durak.service.errors import Refusal, internal_error
from durak.service.limits.rates import AddressLimit
from durak.service.limits.shares import Tally

FILE_CACHING = b"no-cache"
"""The page's files are revalidated, so that an upgrade never mixes old and new modules."""

_BURST_SECONDS = 20
_POLICY = (
    b"default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    b"object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]

log = logging.getLogger(__name__)


def _is_api(scope: Scope) -> bool:
    return bool(scope["path"].startswith("/api/"))


class Guard:
    """Plain ASGI, because the framework's own checks don't cover WebSockets."""

    def __init__(self, app: ASGIApp, server: ServerState) -> None:
        self._app, self._addresses = app, server.addresses
        context = server.service.context
        self._turns, self._metrics = context.shares.turns, server.metrics
        self._open, self._most_open = Tally(), context.limits.requests_per_address
        rate = context.limits.requests_per_second
        allowed = f"make {rate} requests a second"
        self._requests = AddressLimit(context.clock, rate, rate * _BURST_SECONDS, allowed)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if RELAYED in scope:
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        await self._turns.wait(address := address_of(connection))
        refusal = self._refusal_for(connection)
        if scope["type"] == "http":
            with self._open.one_more(address) if _is_api(scope) else nullcontext():
                return await self._answer(refusal, scope, receive, send)
        if refusal:
            return await send({"type": "websocket.close"})
        return await self._app(scope, receive, send)

    async def _answer(
        self, refusal: Refusal | None, scope: Scope, receive: Receive, send: Send
    ) -> None:
        caching = b"no-store" if _is_api(scope) else FILE_CACHING
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                if self._metrics:
                    self._metrics.responses.labels(message["status"]).inc()
                message["headers"] = [*message["headers"], *_HEADERS]
                MutableHeaders(scope=message).setdefault("cache-control", caching.decode())
            await send(message)

        app = _response_to(refusal, scope) if refusal else self._app
        try:
            await app(scope, receive, send_with_headers)
        except Exception:
            log.exception("a request failed")
            if not started:
                await refusal_response(internal_error())(scope, receive, send_with_headers)

    def _refusal_for(self, connection: HTTPConnection) -> Refusal | None:
        address = address_of(connection)
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        try:
            self._requests.count(address)
        except Refusal as refusal:
            return refusal
        if _is_api(connection.scope) and self._open[address] >= self._most_open:
            return Refusal("slow-down", f"an address may have {self._most_open} requests under way")
        if not self._addresses.accepts_host(host):
            public = self._addresses.public_url or "not given"
            log.warning(
                "refused the host %.80r from %.50r; --public-url is %s", host, address, public
            )
            return Refusal(
                "foreign-host",
                "this server doesn't answer to that name; if it should, give it as --public-url",
            )
        if origin is not None and not self._addresses.accepts_origin(origin, host):
            log.warning("refused the origin %.80r from %.50r", origin, address)
            return Refusal("foreign-origin", "pages from other sites may not use this server")
        return None


def _response_to(refusal: Refusal, scope: Scope) -> Response:
    """Someone who has opened a link gets a sentence, and not JSON."""
    response = refusal_response(refusal)
    if _is_api(scope) or "text/html" not in Headers(scope=scope).get("accept", ""):
        return response
    return PlainTextResponse(f"Durak: {refusal}.", response.status_code)
