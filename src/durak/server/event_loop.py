"""The event loop: uvloop where there is one, and on Windows one that keeps listening.

There, asyncio closes the listening socket for good if a client resets its connection before it has
been accepted (https://github.com/python/cpython/issues/93821). The selector loop is no way out: on
Windows it has no subprocesses, and at most 512 sockets.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

# ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED, ERROR_CONNECTION_ABORTED and WSAENOTCONN, which
# Python does not count as a `ConnectionError`.
_CLIENT_GONE = (59, 64, 1236, 10057)
_RETRY_SECONDS = 0.1

log = logging.getLogger(__name__)

if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(accept_next(super().accept, listener))


def new_event_loop() -> asyncio.AbstractEventLoop:
    """The loop for a server on this system."""
    if sys.platform == "win32":
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(report_unless_client_gone)
        return loop
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def accept_next(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """The next connection that can be accepted. Only a closed listener raises."""
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            if not _is_client_gone(error):
                log.warning("can't accept a connection: %s", error)
            await asyncio.sleep(0 if _is_client_gone(error) else _RETRY_SECONDS)


def report_unless_client_gone(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Keep the tracebacks that asyncio logs for each reset connection out of the log."""
    if not _is_client_gone(context.get("exception")):
        loop.default_exception_handler(context)


def _is_client_gone(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _CLIENT_GONE
