"""What the server says of itself."""

from contextlib import suppress
from dataclasses import asdict
from functools import cache
from itertools import combinations, product
from typing import Any

from fastapi import APIRouter, Response

from durak import __version__, bots
from durak.records import MAX_BYTES
from durak.rules import PRESETS, Rules
from durak.rules.options import CHOICES
from durak.server import protocol
from durak.server.http.requests import json_response
from durak.server.services import Server

router = APIRouter(prefix="/api")


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(server: Server) -> Response:
    healthy = await server.store.is_healthy()
    response = json_response(
        {
            "status": "ok" if healthy else "storage-failing",
            "version": __version__,
            "tables": len(server.hall),
            "sockets": server.sockets.total(),
            "engine": server.pool.state,
        }
    )
    response.status_code = 200 if healthy else 503
    return response


@router.get("/info")
async def info(server: Server) -> Response:
    fixed_limits = {
        "name_chars": protocol.NAME_CHARS,
        "chat_chars": protocol.CHAT_CHARS,
        "record_bytes": MAX_BYTES,
    }
    return json_response(
        {
            "version": __version__,
            "protocol": protocol.VERSION,
            "levels": bots.LEVELS,
            "guests": list(server.opponents.guests),
            "searching": [level for level in bots.LEVELS if bots.needs_warm_up(level)],
            "engine": server.pool.state,
            "engine_ready": server.pool.state == "ready",
            "presets": PRESETS,
            "options": CHOICES,
            "conflicts": _conflicts(),
            "reactions": protocol.REACTIONS,
            "limits": asdict(server.limits) | fixed_limits,
        }
    )


@cache
def _conflicts() -> list[dict[str, Any]]:
    """The pairs of options' values that no rules have together."""
    possible: set[Any] = set()
    for values in product(*CHOICES.values()):
        options: dict[str, Any] = dict(zip(CHOICES, values, strict=True))
        with suppress(ValueError):
            Rules(**options)
            possible.update(combinations(options.items(), 2))
    choices = [[(name, value) for value in values] for name, values in CHOICES.items()]
    pairs = (pair for one, other in combinations(choices, 2) for pair in product(one, other))
    return [dict(pair) for pair in pairs if pair not in possible]
