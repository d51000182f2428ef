"""All that a guest on another phone may ask of this one. What is not listed here is refused."""

from dataclasses import replace
from typing import Any

from durak.offline.parsing import parse_socket_message
from durak.service.errors import Refusal
from durak.service.limits.settings import Limits
from durak.service.players.keys import digest
from durak.service.protocol.messages import Hello, Sit, SocketMessage
from durak.service.protocol.route import Route

_ROUTES = {"POST /tables/{table_id}/seats", "DELETE /player/tables/{table_id}"}
_MESSAGES = {
    *("hello", "ping", "move", "resign", "leave", "skip", "stand_in", "rematch"),
    *("chat", "react", "set_face"),
}


class Guard:
    """A guest as an `Asker`. He is known by the key that he has given, and by nothing else."""

    address = "guest"
    limits = Limits()

    def __init__(self, table_id: str, own_key: str) -> None:
        self._table_id = table_id
        self.key = digest(f"{table_id} {own_key}")
        """Whatever he has given, this is no other table's key, and not that of the device."""

    def check_route(self, route: Route | None) -> Route:
        if route is None or route.name not in _ROUTES:
            raise _not_allowed()
        return route

    def check_arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        if arguments["table_id"] != self._table_id:
            raise _not_allowed()
        if isinstance(body := arguments.get("body"), Sit):
            # Every request is a repeat of his first, so none gives him a second seat.
            return arguments | {"body": replace(body, request="guest")}
        return arguments

    def read_message(self, data: bytes) -> SocketMessage:
        message = parse_socket_message(data, self.limits.message_bytes)
        if message.type not in _MESSAGES:
            raise _not_allowed()
        if isinstance(message, Hello):
            return Hello("hello", player=self.key, seated=message.seated)
        return message


def _not_allowed() -> Refusal:
    return Refusal("not-host", "a guest may only play in his own seat at this table")
