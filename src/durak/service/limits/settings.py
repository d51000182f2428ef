"""The bounds that whoever runs a host can change."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields

from durak.rules.errors import quoted


@dataclass(frozen=True)
class Limits:
    """Bounds on what clients may use, all far above real play. docs/hosting.md explains each."""

    tables: int = 10000
    tables_per_address: int = 2000
    sockets: int = 10000
    sockets_per_address: int = 2000
    sockets_per_seat: int = 64
    spectators: int = 100
    message_bytes: int = 4096
    body_bytes: int = 16384
    queued_messages: int = 256
    messages_per_second: int = 100
    chat_per_minute: int = 30
    requests_per_second: int = 200
    requests_per_address: int = 256
    relayed_kb_per_second: int = 1000
    new_tables_per_minute: int = 1200
    studies_per_minute: int = 600
    studies: int = 256
    studies_per_address: int = 32
    reviews: int = 64
    reviews_per_address: int = 8
    searches_per_address: int = 50
    stored_mb_per_day: int = 200
    storage_mb: int = 10000
    unstarted_hours: int = 168
    hello_seconds: int = 10
    idle_seconds: int = 120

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
