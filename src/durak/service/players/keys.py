"""Ids and tokens that can't be guessed."""

import hashlib
import hmac
import re
from base64 import urlsafe_b64encode
from random import Random

from durak.service.errors import Refusal

# Lower case without look-alikes, because a table's link may be read out or typed.
_LETTERS = "23456789abcdefghijkmnpqrstuvwxyz"
_ID_LETTERS = 16


def new_id(rng: Random) -> str:
    """80 random bits, for a table or a game."""
    return "".join(rng.choice(_LETTERS) for _ in range(_ID_LETTERS))


def is_id(text: str) -> bool:
    return len(text) == _ID_LETTERS and {*text} <= {*_LETTERS}


def new_token(rng: Random) -> str:
    """256 random bits, for a seat."""
    return _as_token(rng.randbytes(32))


def repeatable_token(key: str, table_id: str, request: str) -> str:
    """A seat's token that can be given again when a request is repeated, though it isn't stored."""
    return _as_token(hmac.digest(key.encode(), f"{table_id} {request}".encode(), "sha256"))


def repeatable_id(key: str, *parts: object) -> str:
    """The id of a game that a player brings. If it reaches two servers at once, they agree."""
    return new_id(Random(hmac.digest(key.encode(), repr(parts).encode(), "sha256")))


def new_link_code(rng: Random) -> str:
    """160 random bits, for a player's private link."""
    return new_id(rng) + new_id(rng)


def digest(key: str) -> str:
    """What is kept of a token or a player key. Both are random, so a fast hash is enough."""
    return hashlib.sha256(key.encode()).hexdigest()


def player_digest(key: str | None) -> str:
    """The digest of a player key, which a client has made and may have made badly."""
    if not key or not re.fullmatch(r"[\w-]{32,128}", key, re.ASCII):
        raise Refusal(
            "bad-player", "the header Durak-Player must hold 32 to 128 letters, digits, - or _"
        )
    return digest(key)


def log_label(table_id: str) -> str:
    """Enough of an id to follow a table through the log, and too little to join it."""
    return table_id[:5]


def _as_token(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
