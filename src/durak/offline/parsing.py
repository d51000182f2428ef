"""Reading JSON into the service's messages. The server's Pydantic is too large for a phone."""

import json
import re
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from durak.service.errors import Refusal
from durak.service.protocol.encoding import check_json
from durak.service.protocol.messages import NoUnknownFields, SocketMessage

T = TypeVar("T")

_BOUNDS: dict[str, Callable[[Any, Any], object]] = {
    "ge": lambda value, least: value >= least,
    "le": lambda value, most: value <= most,
    "max_length": lambda value, most: len(value) <= most,
    "pattern": lambda value, pattern: re.fullmatch(pattern, value),
}
_SOCKET_MESSAGES = {
    name: shape
    for shape in get_args(SocketMessage)
    for name in get_args(shape.__annotations__["type"])
}


def parse_body(shape: type[T], data: bytes, limit: int) -> T:
    message: T = _read(shape, _json(data or b"{}", limit), "the message")
    return message


def parse_socket_message(data: bytes, limit: int) -> SocketMessage:
    value = _json(data, limit)
    shape = _SOCKET_MESSAGES.get(str(value.get("type"))) if isinstance(value, dict) else None
    if shape is None:
        raise _bad("type", "there is no such message")
    message: SocketMessage = _read(shape, value, "the message")
    return message


def _json(data: bytes, limit: int) -> Any:
    check_json(data, limit)
    try:
        value = json.loads(data.decode())
        json.dumps(value, ensure_ascii=False).encode()  # Half a character can't be stored.
    except ValueError:
        raise _bad("the message", "it is not JSON in UTF-8") from None
    return value


def _read(shape: Any, value: Any, where: str) -> Any:
    origin, inner = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):  # Always of one type and `None`.
        return None if value is None else _read(inner[0], value, where)
    if shape is Any or type(value) is shape or (origin is Literal and value in inner):
        return value
    if origin in (list, tuple) and type(value) is list:
        return origin(_read(inner[0], item, where) for item in value)
    if origin is dict and type(value) is dict:
        return {_key(inner[0], key, where): _read(inner[1], value[key], where) for key in value}
    if is_dataclass(shape) and type(value) is dict:
        return _read_fields(shape, value)
    raise _bad(where, "it has the wrong type")


def _key(shape: type, key: str, where: str) -> Any:
    return _read(shape, int(key) if shape is int and key.isdecimal() else key, where)


def _read_fields(shape: Any, given: dict[str, Any]) -> Any:
    values, unknown = {}, dict(given)
    for field in fields(shape):
        name = field.metadata.get("alias", field.name)
        if name in given:
            value = values[field.name] = _read(field.type, unknown.pop(name), name)
            for kind, bound in field.metadata.items():
                if kind != "alias" and value is not None and not _BOUNDS[kind](value, bound):
                    raise _bad(name, f"it is out of bounds ({kind} {bound})")
        elif field.default is field.default_factory is MISSING:
            raise _bad(name, "it is missing")
    if unknown and issubclass(shape, NoUnknownFields):
        raise _bad(next(iter(unknown))[:60], "there is no such field")
    return shape(**values)


def _bad(where: str, why: str) -> Refusal:
    return Refusal("bad-message", f"{where}: {why}")
