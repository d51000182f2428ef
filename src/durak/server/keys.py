"""Ids and tokens that can't be guessed."""

import hashlib
import secrets

# Lower case without look-alikes, because a table's link may be read out or typed.
_LETTERS = "23456789abcdefghijkmnpqrstuvwxyz"


def new_id() -> str:
    """80 random bits, for a table or a game."""
    return "".join(secrets.choice(_LETTERS) for _ in range(16))


def new_token() -> str:
    """256 random bits, for a seat."""
    return secrets.token_urlsafe(32)


def digest(key: str) -> str:
    """What is kept of a token or a player key. Both are random, so a fast hash is enough."""
    return hashlib.sha256(key.encode()).hexdigest()


def label(table_id: str) -> str:
    """Enough of an id to follow a table through the log, and too little to join it."""
    return table_id[:5]
