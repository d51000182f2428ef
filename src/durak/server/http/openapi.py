"""The OpenAPI description, which Pydantic derives from the routes' and the sockets' types."""

import inspect
import re
from collections.abc import Sequence
from typing import Any, get_args, get_origin

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from durak import __version__
from durak.records import shapes
from durak.rules import PRESETS
from durak.server.http import docstrings
from durak.server.http.code_lists import code_lists
from durak.service.protocol import messages, news
from durak.service.protocol.encoding import Encoded, File
from durak.service.protocol.route import Parameter, Route

Json = dict[str, Any]

HEADERS = {"key": ("Durak-Player", "player"), "secret": ("Durak-Owner", "owner")}
"""For each of these parameters of a handler, its header and who must send that."""

_ABOUT = (
    "Games are found at /api/pairing/socket and played at /api/tables/{table_id}/socket. "
    "On those WebSockets a client sends a SearchMessage or a TableMessage, and gets SearchNews or "
    "TableNews. The manual's page on the protocol tells more. "
    "A client must ignore fields that it doesn't know."
)
_REF = "#/components/schemas/{model}"
SOCKETS = {
    "TableMessage": messages.SocketMessage,
    "TableNews": news.TableNews,
    "SearchMessage": messages.SearchMessage,
    "SearchNews": news.SearchNews,
}
# The service checks these fields of a message itself, to give better reasons.
_NARROWED = {"rules": shapes.SomeRules, "customs": shapes.SomeCustoms}
_KEY = {"type": "string", "pattern": "^[A-Za-z0-9_-]{32,128}$"}
_SUBJECTS = {
    "Study": r"/(puzzles|position|advice|.*/hint|.*/review)",
    "Players": r"/player",
    "History": r"/(history|games)",
    "Tables": r"/(tables|pairing)",
    "Server": r"/",
}
"""A route belongs to the first of these that its path begins with."""


class _Described(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def typed_dict_schema(self, schema: core_schema.TypedDictSchema) -> Json:
        return _with_words(super().typed_dict_schema(schema), schema["cls"])

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> Json:
        return _with_words(super().dataclass_schema(schema), schema["cls"])


def _with_words(schema: Json, shape: type) -> Json:
    declared = getattr(shape, "__dataclass_fields__", {})
    aliases = {name: field.metadata.get("alias", name) for name, field in declared.items()}
    for name, words in docstrings.of_fields(shape).items():
        schema["properties"][aliases.get(name, name)]["description"] = words
    return schema | {"description": docstrings.of_type(shape)}


def describe(routes: Sequence[Route]) -> Json:
    used = [one for route in routes for one in (route.types.get("body"), _answer(route))]
    used += [*SOCKETS.values(), *_NARROWED.values(), news.Refused]
    schemas, named = _schemas([*dict.fromkeys(one for one in used if _is_json(one))])
    for message in filter(None, map(named.get, vars(messages))):
        fields = message.get("properties", {})
        for name in fields.keys() & _NARROWED:
            fields[name]["anyOf"] = [schemas[_NARROWED[name]], {"type": "null"}]
        if "preset" in fields:
            fields["preset"]["examples"] = [*PRESETS]
    sockets = {name: schemas[one] for name, one in SOCKETS.items()}
    paths: dict[str, Json] = {}
    for route in routes:
        operation = _operation(route, schemas, named)
        paths.setdefault(f"/api{route.path}", {})[route.method.lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": "open-durak", "version": __version__, "description": _ABOUT},
        "paths": paths,
        "components": {"schemas": named | sockets | code_lists()},
    }


def _schemas(types: Sequence[Any]) -> tuple[dict[Any, Json], Json]:
    """Each type's schema, and the named ones that those refer to."""
    # As parts of one tuple they share their definitions.
    adapter = TypeAdapter(tuple[*types])  # type: ignore[valid-type]
    whole = adapter.json_schema(ref_template=_REF, schema_generator=_Described)
    return dict(zip(types, whole["prefixItems"], strict=True)), whole["$defs"]


def _answer(route: Route) -> Any:
    answer = route.types["return"]
    return get_args(answer)[0] if get_origin(answer) is Encoded else answer


def _is_file(shape: Any) -> bool:
    return inspect.isclass(shape) and issubclass(shape, File)


def _is_json(shape: Any) -> bool:
    return shape not in (None, type(None), bytes) and not _is_file(shape)


def _operation(route: Route, schemas: dict[Any, Json], named: Json) -> Json:
    def content(shape: Any) -> Json:
        if shape is bytes or _is_file(shape):
            return {getattr(shape, "media_type", "text/plain"): {"schema": {"type": "string"}}}
        return {"application/json": {"schema": schemas.get(shape, {"type": "object"})}}

    done = {"description": "Done", "content": content(_answer(route))}
    summary, _, details = docstrings.unwrapped(route.handler.__doc__).partition("\n\n")
    operation: Json = {
        "operationId": "_".join(re.findall(r"[a-z]+", route.name.lower().replace("_id", ""))),
        "summary": summary,
        "description": details,
        "tags": [next(name for name, start in _SUBJECTS.items() if re.match(start, route.path))],
        "parameters": [_parameter(route, *one) for one in route.parameters.items()],
        "responses": {
            "200": done,
            **({"503": done | {"description": "In trouble"}} if route.is_trouble else {}),
            "default": {"description": "Refused", "content": content(news.Refused)},
        },
    }
    for name, (header, who) in HEADERS.items():
        if name in route.types:
            schema = _KEY if name == "key" else {"type": "string"}
            required = route.who == who
            place = {"name": header, "in": "header", "required": required, "schema": schema}
            operation["parameters"].append(place)
    if shape := route.types.get("body"):
        body = content(shape)
        if route.example:
            body["application/json"]["example"] = route.example
        required = shape is bytes or "required" in named[shape.__name__]  # No body is read as {}.
        operation["requestBody"] = {"required": required, "content": body}
    return operation


def _parameter(route: Route, name: str, parameter: Parameter) -> Json:
    schema, in_path = TypeAdapter(parameter.kind).json_schema(), f"{{{name}}}" in route.path
    if allowed := parameter.allowed:
        schema |= {"minimum": allowed[0], "maximum": allowed[-1]}
    place = "path" if in_path else "query"
    return {"name": name, "in": place, "required": parameter.required, "schema": schema}
