"""Starting and stopping the server."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from random import SystemRandom

import uvicorn
from starlette.types import ASGIApp

from durak.server import pauses
from durak.server.encoding import encode
from durak.server.event_loop import new_event_loop
from durak.server.home_network import HomeNetwork
from durak.server.http.addresses import Addresses
from durak.server.http.app import create_app
from durak.server.http.state import ServerState
from durak.server.http.transport import strict_websocket
from durak.server.listening import listen, reason_of
from durak.server.settings import Settings
from durak.server.site import load_site
from durak.server.workers.custom_bots import start_custom_bots
from durak.server.workers.pool import Workers
from durak.service.api import Service
from durak.service.clock import Clock
from durak.service.context import Context
from durak.service.errors import CannotStart
from durak.service.limits.settings import Limits
from durak.service.peers import Peers
from durak.storage import needing_postgres
from durak.storage.sql import Database, SqlStore
from durak.storage.sqlite import Sqlite

_FRAME_FACTOR = 64
"""A frame up to this many times the message limit gets an error; a larger one is not even read."""
_PING_SECONDS = 10
_IDLE_SECONDS = 130
"""A proxy must close an idle connection first, or a request that meets the closing is lost.

Of the usual ones, Caddy keeps it longest: 120 s.
"""
_ENGINE_DELAY_SECONDS = 1
"""The page gets to load before the engine starts to compile."""

log = logging.getLogger(__name__)


def serve(settings: Settings, announce: Callable[[Addresses, str | None], None]) -> None:
    """Run until Ctrl-C or SIGTERM.

    `announce` is called once connections are taken, with the owner's secret if there is one.
    """
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(settings, announce))
    log.info("stopped; every game is saved")


async def _serve(settings: Settings, announce: Callable[[Addresses, str | None], None]) -> None:
    site = load_site(settings.site) if settings.site else None
    async with AsyncExitStack() as stack:
        database: Database
        if settings.database:
            with needing_postgres():
                from durak.server.cluster.cluster import Cluster
                from durak.storage.postgres import Postgres
            database = postgres = await stack.enter_async_context(Postgres(settings.database))
            cluster = Cluster(postgres)
        else:
            database = sqlite = stack.enter_context(closing(Sqlite(settings.data)))
            cluster = None
        listener = stack.enter_context(_listen(settings.host, settings.port))
        bound, port = listener.getsockname()[:2]
        addresses = Addresses(settings.host, bound, port, settings.public_url)
        workers = Workers(settings.workers)
        stack.push_async_callback(workers.close)
        context = Context(
            store=SqlStore(database),
            thinkers=workers,
            clock=Clock(),
            rng=SystemRandom(),
            limits=settings.limits,
            think_ms=settings.think_ms,
            grace=settings.grace,
            custom_bots=stack.enter_context(start_custom_bots(settings.custom_bots)),
            strangers=settings.strangers,
            keep_days=settings.keep_days,
            encode=encode,
            peers=cluster or Peers(),
        )
        service, configure = Service(context), partial(_configure, settings.limits)
        network = HomeNetwork(addresses, configure) if addresses.starts_closed else None
        routing = cluster.routing if cluster else None
        state = ServerState(service, addresses, site, network, routing=routing)
        app = create_app(_with_metrics(state, settings.metrics_token))
        if cluster:
            await stack.enter_async_context(cluster.joined(service, app))
        else:
            stack.enter_context(_beside(sqlite.check()))
        stack.enter_context(_beside(service.run()))
        if network:
            stack.push_async_callback(network.close, tell=False)
        server = uvicorn.Server(configure(app))
        # uvicorn passes the signal on once it has stopped, and here that is a clean end.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        # Beside its socket, a browser keeps up to six connections open.
        allow_files(7 * settings.limits.sockets + 1024)
        stack.enter_context(_beside(pauses.keep_short()))
        announce(addresses, network.secret if network else None)
        asyncio.get_running_loop().call_later(_ENGINE_DELAY_SECONDS, workers.start)
        await server.serve([listener])


def _with_metrics(state: ServerState, token: str | None) -> ServerState:
    if not token:
        return state
    from durak.server.http.metrics import Metrics

    return replace(state, metrics=Metrics(state, token))


@contextmanager
def _beside(work: Coroutine[None, None, None]) -> Iterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()


def _configure(limits: Limits, app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="off",
        http="h11",  # The other parser puts no limit on a request's headers.
        ws=strict_websocket(limits),
        ws_max_size=limits.message_bytes * _FRAME_FACTOR,
        ws_per_message_deflate=False,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=2 * _PING_SECONDS,
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=3,
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="warning",  # At its lower levels, uvicorn logs frames and so tokens.
    )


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
        while allowed > soft >= 0:
            try:
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
                break
            except (OSError, ValueError):  # macOS has a lower ceiling than the one that it states.
                allowed //= 2
