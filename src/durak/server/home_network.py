"""Letting the home network in to a server that was started on loopback, and out again."""

import asyncio
import errno
import logging
import secrets
import socket
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from durak.server.http.addresses import Addresses, lan_address
from durak.server.listening import listen, reason_of
from durak.service.errors import Refusal
from durak.service.protocol.encoding import encode
from durak.service.rooms.client import Close

FROM_NETWORK = "durak.from_network"
"""The key in the scope of a guest's request. Unlike an address, no header can change it."""

_LEAVING_SECONDS = 0.5
"""How long a guest who is slow to read or to send may hold up the closing."""

Configure = Callable[[ASGIApp], uvicorn.Config]

log = logging.getLogger(__name__)


class HomeNetwork:
    """Closed at every start. Its owner is whoever has `secret`, which no route gives out."""

    def __init__(self, addresses: Addresses, configure: Configure) -> None:
        self.secret = secrets.token_urlsafe(16)
        self._addresses, self._configure = addresses, configure
        self._guests: _GuestServer | None = None
        self._switching = asyncio.Lock()

    def is_secret(self, guess: str) -> bool:
        # 128 bits can't be guessed, and a limit would let a tunnel's visitor lock the owner out.
        return secrets.compare_digest(guess.encode(), self.secret.encode())

    async def open(self, app: ASGIApp) -> None:
        async with self._switching:
            if self._guests:
                return
            address, port = lan_address(), self._addresses.port
            if address is None:
                raise Refusal("no-network", "this machine is on no network")
            if address.is_global:
                why = f"{address} is on the internet, not on a home network; see --host"
                raise Refusal("public-network", why)
            try:
                listener = listen(str(address), port)
            except OSError as error:
                code = "port-taken" if error.errno == errno.EADDRINUSE else "cannot-listen"
                why = f"can't listen on {address}, port {port}: {reason_of(error)}"
                raise Refusal(code, why) from None
            self._guests = _GuestServer(app, self._configure, listener)
            self._addresses.opened_at = address
            log.info("the network is let in at %s", self._addresses.share_url())

    async def close(self, *, tell: bool = True) -> None:
        """Guests keep their seats, as anyone does who is away. Untold, they try to reconnect."""
        async with self._switching:
            guests, self._guests, self._addresses.opened_at = self._guests, None, None
            if guests:
                if tell:
                    await guests.tell(
                        Refusal("network-closed", "the owner has shut the network out")
                    )
                await guests.stop()
                log.info("the network is shut out")


class _GuestServer(uvicorn.Server):
    """Serves the same application on a second socket, from the moment that it is made."""

    def __init__(self, app: ASGIApp, configure: Configure, listener: socket.socket) -> None:
        self._sockets: set[Send] = set()

        async def for_guests(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] == "websocket":
                self._sockets.add(send)
            try:
                await app({**scope, FROM_NETWORK: True}, receive, send)
            finally:
                self._sockets.discard(send)

        super().__init__(configure(for_guests))
        self._serving = asyncio.create_task(self.serve([listener]))

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()  # They are for the first server.

    async def tell(self, refusal: Refusal) -> None:
        """Close each WebSocket with this refusal."""

        async def dismiss(send: Send) -> None:
            # It may be only half open, or closing, or its client may not be reading.
            with suppress(RuntimeError, OSError):
                async with asyncio.timeout(_LEAVING_SECONDS):
                    text = encode(refusal.to_json() | {"about": None})
                    await send({"type": "websocket.send", "text": text})
                    await send({"type": "websocket.close", "code": int(Close.REFUSED)})

        await asyncio.gather(*map(dismiss, self._sockets))

    async def stop(self) -> None:
        self.should_exit = True
        await asyncio.wait([self._serving], timeout=_LEAVING_SECONDS)
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await self._serving
