"""Prometheus metrics. They take a token, since a tunnel's visitors also come from loopback."""

import hmac
from collections.abc import Callable

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.requests import Request
from starlette.responses import Response

from durak.server.http.state import ServerState
from durak.service.errors import Refusal

_MOVE_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, server: ServerState, token: str) -> None:
        self._expected, self._service = f"Bearer {token}".encode(), server.service
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.moves = Histogram(
            "durak_move_seconds",
            "From a person's move arriving to its being on disk.",
            buckets=_MOVE_BUCKETS,
            registry=registry,
        )
        self.responses = Counter(
            "durak_responses", "HTTP responses.", ["status"], registry=registry
        )
        self._store_works = Gauge("durak_store_works", "1, or 0 in trouble.", registry=registry)
        service, context = server.service, server.service.context
        gauges: dict[str, tuple[str, Callable[[], float]]] = {
            "tables": ("Tables in memory.", lambda: len(service.rooms)),
            "sockets": ("Open WebSockets.", server.sockets.total),
            "searches": ("People looking for a game.", lambda: len(service.pairing)),
            "workers": ("Processes that have the engine.", lambda: context.thinkers.ready),
            "engine_queue": ("Calls waiting for the engine.", lambda: len(context.shares.engine)),
            "store_bytes": ("The database's size.", lambda: context.shares.store_size),
        }
        for name, (meaning, read) in gauges.items():
            Gauge(f"durak_{name}", meaning, registry=registry).set_function(read)

    async def answer(self, request: Request) -> Response:
        given = request.headers.get("authorization", "").encode("latin-1")
        if not hmac.compare_digest(given, self._expected):
            raise Refusal("not-owner", "the metrics take the header Authorization: Bearer TOKEN")
        self._store_works.set(await self._service.trouble() is None)
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)
