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
from functools import partial
from random import SystemRandom

import uvicorn
from starlette.types import ASGIApp

from durak.server.errors import CannotStart
from durak.server.event_loop import new_event_loop
from durak.server.home_network import HomeNetwork
from durak.server.http.addresses import Addresses
from durak.server.http.app import create_app
from durak.server.http.state import ServerState
from durak.server.http.transport import strict_websocket
from durak.server.listening import listen, reason_of
from durak.server.settings import Settings
from durak.server.site import load_site
from durak.server.storage.database import Database
from durak.server.storage.sqlite import SqliteStore
from durak.server.workers.custom_bots import start_custom_bots
from durak.server.workers.pool import Pool
from durak.service.api import Service
from durak.service.clock import Clock
from durak.service.context import Context
from durak.service.limits import Limits

_FRAME_FACTOR = 64
"""A frame up to this many times the message limit gets an error; a larger one is not even read."""
_PING_SECONDS = 10
_ENGINE_DELAY_SECONDS = 1
"""The page gets to load before the engine starts to compile."""

log = logging.getLogger(__name__)


def serve(settings: Settings, announce: Callable[[Addresses, str | None], None]) -> None:
    """Run until Ctrl-C or SIGTERM.

    `announce` is called once connections are taken, with the owner's secret if there is one.
    """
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
        configure = partial(_configure, settings.limits)
        network = HomeNetwork(addresses, configure) if addresses.starts_closed else None
        app = create_app(ServerState(service, addresses, site, network))
        server = uvicorn.Server(configure(app))
        # uvicorn passes the signal on once it has stopped, and here that is a clean end.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        allow_files(settings.limits.sockets + 1024)
        gc.freeze()  # Otherwise each full collection walks every imported module while moves wait.
        announce(addresses, network.secret if network else None)
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_run(server, listener, pool, network, service.run(), database.check()))
    log.info("stopped; every game is saved")


def _configure(limits: Limits, app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="off",
        ws=strict_websocket(limits),
        ws_max_size=limits.message_bytes * _FRAME_FACTOR,
        ws_per_message_deflate=False,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=2 * _PING_SECONDS,
        timeout_graceful_shutdown=3,
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="warning",  # At its lower levels, uvicorn logs frames and so tokens.
    )


async def _run(
    server: uvicorn.Server,
    listener: socket.socket,
    pool: Pool,
    network: HomeNetwork | None,
    *beside: Awaitable[None],
) -> None:
    upkeep = asyncio.gather(*beside)
    asyncio.get_running_loop().call_later(_ENGINE_DELAY_SECONDS, pool.start)
    try:
        await server.serve([listener])
    finally:
        if network:
            await network.close(tell=False)
        upkeep.cancel()
        await asyncio.gather(upkeep, pool.close(), return_exceptions=True)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listen(host, port)
    except (OSError, TypeError, ValueError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CannotStart(f"port {port} is in use: choose another with --port") from None
        raise CannotStart(
            f"can't listen on {host!r}, port {port}: {reason_of(error)}. "
            "Use --host 0.0.0.0 to let other devices in, and a --port above 1023"
        ) from None


def allow_files(wanted: int) -> None:
    """Raise the limit on open files, which often starts below the limit on sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
