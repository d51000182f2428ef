"""Reading JSON into the service's messages, within the limits on size and nesting."""

import re
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from durak.service.errors import Refusal
from durak.service.protocol.messages import SearchMessage, SocketMessage

MAX_DEPTH, MAX_PARTS = 8, 20_000

T = TypeVar("T")

# The closing quote is optional, so that an unclosed string is scanned only once.
_PARTS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{},]', re.DOTALL)
_SOCKET_MESSAGE: TypeAdapter[SocketMessage] = TypeAdapter(
    Annotated[SocketMessage, Field(discriminator="type")]
)
_SEARCH_MESSAGE: TypeAdapter[SearchMessage] = TypeAdapter(
    Annotated[SearchMessage, Field(discriminator="type")]
)
_adapter: Any = cache(TypeAdapter)


def parse_body(shape: type[T], data: bytes, limit: int) -> T:
    adapter: TypeAdapter[T] = _adapter(shape)
    return _parse(adapter, data, limit)


def parse_socket_message(data: bytes, limit: int) -> SocketMessage:
    return _parse(_SOCKET_MESSAGE, data, limit)


def parse_search_message(data: bytes, limit: int) -> SearchMessage:
    return _parse(_SEARCH_MESSAGE, data, limit)


def malformed(problem: Any) -> Refusal:
    """The refusal for one of Pydantic's complaints."""
    where = ".".join(map(str, problem["loc"]))[:60]
    unknown = problem["type"] == "unexpected_keyword_argument"
    why = "Extra inputs are not permitted" if unknown else problem["msg"][:240]
    return Refusal("bad-message", f"{where or 'the message'}: {why}")


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("too-large", f"this may take at most {limit} bytes")


def _parse(shape: TypeAdapter[T], data: bytes, limit: int) -> T:
    check_size(len(data), limit)
    _check_depth(data)
    try:
        return shape.validate_json(data, strict=True)  # "12" and true are not numbers.
    except ValidationError as error:
        raise malformed(error.errors(include_url=False, include_input=False)[0]) from None


def _check_depth(data: bytes) -> None:
    if len(data) <= MAX_PARTS and data.count(b"[") + data.count(b"{") <= MAX_DEPTH:
        return
    depth = 0
    for number, match in enumerate(_PARTS.finditer(data.decode("latin-1"))):
        if number == MAX_PARTS:
            raise Refusal("too-large", f"a message may have at most {MAX_PARTS} parts")
        depth += (match[0] in "[{") - (match[0] in "]}")
        if depth > MAX_DEPTH:
            raise Refusal("too-deep", f"a message may be nested at most {MAX_DEPTH} deep")
