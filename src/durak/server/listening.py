"""Listening sockets."""

import socket


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    # Connections inherit this. Without it, a second view waits 40 ms for the first one's receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def reason_of(error: Exception) -> str:
    """Why `listen` failed, in the system's words."""
    return str(getattr(error, "strerror", None) or error).partition(" (while")[0]
