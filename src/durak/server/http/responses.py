"""The service's answers and refusals, as HTTP."""

from collections.abc import Awaitable

from fastapi import Request, Response

from durak.server.http.requests import while_awaited
from durak.service.errors import TEMPORARY, Refusal
from durak.service.history.games import RecordFile
from durak.service.protocol.views import encode

_CODES = {
    400: "bad-message too-deep bad-rules bad-seats bad-record bad-move bad-line bad-position",
    401: "bad-token bad-player",
    403: "foreign-host foreign-origin spectator not-host not-owner no-help no-chat",
    404: "no-table no-game no-puzzle no-link no-pairing not-found",
    413: "too-large",
    429: "slow-down quota",
    500: "internal damaged",
    503: " ".join(TEMPORARY),
}
_STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}


def json_response(value: object, status: int = 200) -> Response:
    """Many times faster than the framework's own encoder, which matters for a whole replay."""
    return Response(encode(value), status, media_type="application/json")


async def costly_response(request: Request, work: Awaitable[object]) -> Response:
    return json_response(await while_awaited(request, work))


def refusal_response(refusal: Refusal) -> Response:
    """A code that isn't listed is a conflict with the table's state."""
    return json_response(refusal.to_json(), _STATUSES.get(refusal.code, 409))


def download(record: RecordFile) -> Response:
    headers = {"content-disposition": f'attachment; filename="{record.name}"'}
    return Response(record.text, media_type="text/plain", headers=headers)
