"""Starting and stopping the server."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from random import SystemRandom

import uvicorn

from durak.server.errors import CannotStart
from durak.server.event_loop import new_event_loop
from durak.server.http.addresses import Addresses
from durak.server.http.app import create_app
from durak.server.http.state import ServerState
from durak.server.http.transport import strict_websocket
from durak.server.settings import Settings
from durak.server.site import load_site
from durak.server.storage.database import Database
from durak.server.storage.sqlite import SqliteStore
from durak.server.workers.custom_bots import start_custom_bots
from durak.server.workers.pool import Pool
from durak.service.api import Service
from durak.service.clock import Clock
from durak.service.context import Context

_FRAME_FACTOR = 64
"""A frame up to this many times the message limit gets an error; a larger one is not even read."""
_PING_SECONDS = 10
_ENGINE_DELAY_SECONDS = 1
"""The page gets to load before the engine starts to compile."""

log = logging.getLogger(__name__)


def serve(settings: Settings, announce: Callable[[Addresses], None]) -> None:
    """Run until Ctrl-C or SIGTERM. `announce` is called once connections are taken."""
    site = load_site(settings.site) if settings.site else None
    with (
        closing(Database(settings.data)) as database,
        _listen(settings.host, settings.port) as listener,
        start_custom_bots(settings.custom_bots) as custom_bots,
    ):
        bound, port = listener.getsockname()[:2]
        addresses = Addresses(settings.host, bound, port, settings.public_url)
        pool = Pool(settings.workers)
        context = Context(
            store=SqliteStore(database),
            thinkers=pool,
            clock=Clock(),
            rng=SystemRandom(),
            limits=settings.limits,
            think_ms=settings.think_ms,
            grace=settings.grace,
            custom_bots=custom_bots,
        )
        service = Service(context)
        config = uvicorn.Config(
            create_app(ServerState(service, addresses, site)),
            lifespan="off",
            ws=strict_websocket(settings.limits),
            ws_max_size=settings.limits.message_bytes * _FRAME_FACTOR,
            ws_per_message_deflate=False,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=2 * _PING_SECONDS,
            timeout_graceful_shutdown=3,
            server_header=False,
            access_log=False,
            log_config=None,
            log_level="warning",  # At its lower levels, uvicorn logs frames and so tokens.
        )
        server = uvicorn.Server(config)
        # uvicorn passes the signal on once it has stopped, and here that is a clean end.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        allow_files(settings.limits.sockets + 1024)
        gc.freeze()  # Otherwise each full collection walks every imported module while moves wait.
        announce(addresses)
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_run(server, listener, pool, service.run(), database.check()))
    log.info("stopped; every game is saved")


async def _run(
    server: uvicorn.Server, listener: socket.socket, pool: Pool, *beside: Awaitable[None]
) -> None:
    upkeep = asyncio.gather(*beside)
    asyncio.get_running_loop().call_later(_ENGINE_DELAY_SECONDS, pool.start)
    try:
        await server.serve([listener])
    finally:
        upkeep.cancel()
        await asyncio.gather(upkeep, pool.close(), return_exceptions=True)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError, ValueError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CannotStart(f"port {port} is in use: choose another with --port") from None
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise CannotStart(
            f"can't listen on {host!r}, port {port}: {reason}. "
            "Use --host 0.0.0.0 to let other devices in, and a --port above 1023"
        ) from None
    # Connections inherit this. Without it, a second view waits 40 ms for the first one's receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_files(wanted: int) -> None:
    """Raise the limit on open files, which often starts below the limit on sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
