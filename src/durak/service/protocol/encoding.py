"""Answers as text, and the limits on the JSON that is read."""

import json
import re
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from durak.service.errors import Refusal

T = TypeVar("T")

MAX_DEPTH, MAX_PARTS = 8, 20_000

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)
# The closing quote is optional, so that an unclosed string is scanned only once.
_PARTS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{},]', re.DOTALL)


@dataclass(frozen=True)
class File:
    """An answer that is not JSON. With a name, it is a download."""

    media_type: ClassVar[str] = "text/plain"

    text: str
    name: str = ""


class Encoded(str, Generic[T]):
    """A large answer that was turned into JSON where it held up nobody."""


def encoded(value: T) -> Encoded[T]:
    return Encoded(encode(value))


def encode(value: object) -> str:
    """Compact JSON."""
    return value if isinstance(value, Encoded) else _ENCODER.encode(value)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("too-large", f"this may take at most {limit} bytes")


def check_json(data: bytes, limit: int) -> None:
    """Refuse what is too large or too deep, before a parser sees it."""
    check_size(len(data), limit)
    if len(data) <= MAX_PARTS and data.count(b"[") + data.count(b"{") <= MAX_DEPTH:
        return
    depth = 0
    for number, match in enumerate(_PARTS.finditer(data.decode("latin-1"))):
        if number == MAX_PARTS:
            raise Refusal("too-large", f"a message may have at most {MAX_PARTS} parts")
        depth += (match[0] in "[{") - (match[0] in "]}")
        if depth > MAX_DEPTH:
            raise Refusal("too-deep", f"a message may be nested at most {MAX_DEPTH} deep")
