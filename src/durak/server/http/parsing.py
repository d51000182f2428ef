"""Reading JSON into the service's messages, within the limits on size and nesting."""

from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from durak.service.errors import Refusal
from durak.service.protocol.encoding import check_json
from durak.service.protocol.messages import SearchMessage, SocketMessage

T = TypeVar("T")

_SOCKET_MESSAGE: TypeAdapter[SocketMessage] = TypeAdapter(
    Annotated[SocketMessage, Field(discriminator="type")]
)
_SEARCH_MESSAGE: TypeAdapter[SearchMessage] = TypeAdapter(
    Annotated[SearchMessage, Field(discriminator="type")]
)
_adapter: Any = cache(TypeAdapter)


def parse_body(shape: type[T], data: bytes, limit: int) -> T:
    adapter: TypeAdapter[T] = _adapter(shape)
    return _parse(adapter, data or b"{}", limit)


def parse_socket_message(data: bytes, limit: int) -> SocketMessage:
    return _parse(_SOCKET_MESSAGE, data, limit)


def parse_search_message(data: bytes, limit: int) -> SearchMessage:
    return _parse(_SEARCH_MESSAGE, data, limit)


def _parse(shape: TypeAdapter[T], data: bytes, limit: int) -> T:
    check_json(data, limit)
    try:
        return shape.validate_json(data, strict=True)  # "12" and true are not numbers.
    except ValidationError as error:
        problem = error.errors(include_url=False, include_input=False)[0]
    where = ".".join(map(str, problem["loc"]))[:60]
    unknown = problem["type"] == "unexpected_keyword_argument"
    why = "Extra inputs are not permitted" if unknown else problem["msg"][:240]
    raise Refusal("bad-message", f"{where or 'the message'}: {why}")
