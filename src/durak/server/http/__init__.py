"""The HTTP routes and the socket, one module for each part of docs/protocol.md."""
