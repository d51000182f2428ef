"""How the server says no."""

_STATUSES = {
    400: "bad-message too-deep bad-rules bad-seats bad-record bad-move bad-line bad-position",
    401: "bad-token bad-player",
    403: "foreign-host foreign-origin spectator not-host no-help",
    404: "no-table no-game no-puzzle not-found",
    413: "too-large",
    429: "slow-down",
    500: "internal",
    503: "server-full storage no-engine",
}
_STATUS = {code: status for status, codes in _STATUSES.items() for code in codes.split()}


class Refusal(Exception):
    """A request that changed nothing. The client gets the code and the message."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    @property
    def status(self) -> int:
        """The HTTP status. Whatever isn't listed is at odds with the table's state."""
        return _STATUS.get(self.code, 409)

    def to_json(self) -> dict[str, str]:
        return {"type": "error", "code": self.code, "message": str(self)}


class CannotStart(Exception):
    """The server can't run as it was asked to. The message says why and what to do."""


def internal_error() -> Refusal:
    return Refusal("internal", "something went wrong in the server; its log says what")
