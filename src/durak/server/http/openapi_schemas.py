"""JSON Schemas, from the messages' dataclasses and from the shapes of answers."""

from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter

from durak.server.http.openapi_shapes import NAMED, PRESET, File, Map, Maybe
from durak.service.protocol.views import Json

_REF = "#/components/schemas/{model}"
_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", dict: "object"}
# The service checks these fields itself, to give better reasons, so their types say little.
_NARROWED = {"preset": PRESET, "rules": "SomeRules", "customs": "SomeCustoms"}


def components(bodies: Iterable[Any]) -> Json:
    """The named shapes, and the messages among these bodies."""
    adapters = {body: TypeAdapter(body) for body in bodies if isinstance(body, type)}
    _, found = TypeAdapter.json_schemas(
        [(body, "validation", adapter) for body, adapter in adapters.items()], ref_template=_REF
    )
    messages: Json = found["$defs"]
    for message in messages.values():
        fields = message["properties"]
        fields |= {name: schema(Maybe(_NARROWED[name])) for name in fields.keys() & _NARROWED}
    named = {name: schema(shape) for name, shape in NAMED.items()}
    for name in ("Rules", "Customs"):
        named[f"Some{name}"] = named[name] | {"required": [], "additionalProperties": False}
    return named | messages


def content(shape: Any, example: object = None) -> Json:
    if isinstance(shape, File):
        return {shape.media_type: {"schema": schema(str)}}
    examples = {} if example is None else {"example": example}
    return {"application/json": {"schema": schema(shape)} | examples}


def may_be_empty(body: Any) -> bool:
    """No body at all is read as `{}`."""
    return isinstance(body, type) and "required" not in TypeAdapter(body).json_schema()


def schema(shape: Any) -> Json:
    match shape:
        case str(name):
            return {"$ref": _REF.format(model=name)}
        case Maybe(inner):
            return {"anyOf": [schema(inner), {"type": "null"}]}
        case Map(values):
            return {"type": "object", "additionalProperties": schema(values)}
        case tuple(values):
            return {"type": _TYPES[type(values[0])], "enum": list(values)}
        case [item]:
            return {"type": "array", "items": schema(item)}
        case dict(fields):
            return {
                "type": "object",
                "properties": {name.rstrip("?"): schema(one) for name, one in fields.items()},
                "required": [name for name in fields if not name.endswith("?")],
            }
    return {"type": _TYPES[shape]} if shape in _TYPES else schema(shape.__name__)
