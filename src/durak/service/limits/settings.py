"""The bounds that whoever runs a host can change. docs/reference/server.md shows the docstrings."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields

from durak.rules.errors import quoted


@dataclass(frozen=True)
class Limits:
    """Each default is far above what real play needs."""

    tables: int = 10000
    """Tables in memory. When there are too many, one that has no socket makes way."""
    tables_per_address: int = 2000
    """Tables in memory that one address opened. A long game counts again for every 200 moves."""
    sockets: int = 10000
    """Open WebSockets. The last fifth are kept for addresses that have fewer than 16."""
    sockets_per_address: int = 2000
    """Open WebSockets from one address."""
    sockets_per_seat: int = 64
    """Open WebSockets for one seat. The oldest makes way for a new one."""
    spectators: int = 100
    """Spectators at one table."""
    message_bytes: int = 4096
    """The size of a message on a socket."""
    body_bytes: int = 16384
    """The size of a request's JSON."""
    queued_messages: int = 256
    """Messages that wait for a client that doesn't read. With more, the client is dropped."""
    messages_per_second: int = 100
    """Messages on one socket, not counting legal moves.

    Three seconds' worth may come at once. A socket that sends more is dropped.
    """
    chat_per_minute: int = 30
    """Chat lines and reactions from one seat."""
    requests_per_second: int = 200
    """Requests from one address. Twenty seconds' worth may come at once."""
    requests_per_address: int = 256
    """Requests under `/api/` that one address has under way."""
    relayed_kb_per_second: int = 1000
    """One address's traffic that a server passes to other servers. More has to wait."""
    new_tables_per_minute: int = 1200
    """New tables, records, private links and puzzle marks from one address.

    Each game in a file of many counts twice: when it is read and when it is stored.
    """
    studies_per_minute: int = 600
    """Hints, advice, puzzle moves and new reviews for one address."""
    studies: int = 256
    """Hints, advice and puzzle moves that are being worked out at once."""
    studies_per_address: int = 32
    """The same, for one address."""
    reviews: int = 64
    """Unfinished reviews. One that nobody has asked about for 5 seconds pauses and may make way."""
    reviews_per_address: int = 8
    """Unfinished reviews for one address."""
    searches_per_address: int = 50
    """People at one address who are looking for a game against a stranger."""
    stored_mb_per_day: int = 200
    """What one address may add to the database. A restart forgets the count.

    Over this limit, the address's running games go on, but nothing new begins.
    """
    storage_mb: int = 10000
    """The size of the database, which is checked every ten minutes.

    Over this limit, games can be played, but not imported or restored.
    """
    unstarted_hours: int = 168
    """How long a table at which nobody ever moved is kept after its last change.

    Tables that version 1.0.0 stored don't expire.
    """
    hello_seconds: int = 10
    """How long the server waits for a socket's first message."""
    idle_seconds: int = 120
    """How long a table with no socket stays in memory. It is loaded again when it is asked for."""

    @classmethod
    def parse(cls, settings: Iterable[str]) -> Limits:
        """The defaults, changed by texts like `tables=100`."""
        names = [field.name for field in fields(cls)]
        chosen = {}
        for setting in settings:
            name, _, value = setting.partition("=")
            name = name.replace("-", "_")
            if name not in names:
                raise ValueError(f"there is no limit {quoted(name)}: choose {', '.join(names)}")
            if not (value.isdecimal() and len(value) < 10 and int(value) > 0):
                raise ValueError(f"a limit is a whole number from 1 to 999999999, like {name}=100")
            chosen[name] = int(value)
        return cls(**chosen)
