"""The pages on the routes and the messages, as Markdown made from the OpenAPI description."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from durak.server.http.api import description
from durak.server.http.code_lists import code_lists

Json = dict[str, Any]

_SUBJECTS = ("Tables", "Players", "History", "Study", "Server")
_SOCKETS = {
    "TableMessage": "What you send to a table",
    "TableNews": "What a table sends",
    "SearchMessage": "What you send to find a game",
    "SearchNews": "What a search sends",
}
_TOLD_IN_WORDS = {"LobbyView"}
"""Types whose description says how they differ from another, so their fields are not repeated."""
_BOUNDS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "maxLength": "at most {} characters",
    "maxItems": "at most {} items",
}


def routes_page() -> str:
    parts = []
    for subject in _SUBJECTS:
        parts.append(f"## {subject}")
        for name, operation in _operations().items():
            if subject in operation["tags"]:
                parts += _route(name, operation)
    return "\n\n".join(filter(None, parts))


def messages_page() -> str:
    parts, shown = [], {*_SOCKETS, *code_lists(), *_inline()}
    for socket, heading in _SOCKETS.items():
        names = [_name(one) for one in _named()[socket]["anyOf"]]
        parts += [f"## {heading}", _index(names)]
        parts += [_type(name) for name in names if name not in shown]
        shown |= {*names}
    parts += ["## Codes", *(_codes(name, schema) for name, schema in code_lists().items())]
    parts += ["## Other types", *map(_type, sorted(_named().keys() - shown))]
    return "\n\n".join(parts)


def _named() -> Json:
    named: Json = description()["components"]["schemas"]
    return named


@cache
def _operations() -> Json:
    return {
        f"{method.upper()} {path}": operation
        for path, methods in description()["paths"].items()
        for method, operation in methods.items()
    }


@cache
def _inline() -> dict[str, str]:
    """The types that only one route uses, with that route. They are shown in its place."""
    whole = json.dumps(description())
    return {
        name: route
        for route, operation in _operations().items()
        for name in re.findall(r'"schema": {"\$ref": "[^"]*/(\w+)"', json.dumps(operation))
        if whole.count(f'/schemas/{name}"') == 1
    }


def _name(schema: Json) -> str:
    return str(schema.get("$ref", "")).rpartition("/")[2]


def _address(name: str) -> str:
    """Where a route or a type is described."""
    if (route := _inline().get(name, name)) in _operations():
        return "routes.md#" + re.sub(r"[^\w-]", "", route.lower().replace(" ", "-"))
    return f"messages.md#{name.lower()}"


def _linked(text: str) -> str:
    def link(code: re.Match[str]) -> str:
        is_known = code[1] in _named() or code[1] in _operations()
        return f"[{code[0]}]({_address(code[1])})" if is_known else code[0]

    return re.sub(r"`([^`]+)`", link, text)


def _route(name: str, operation: Json) -> Iterator[str]:
    yield from (f"### `{name}`", _linked(operation["summary"]), _linked(operation["description"]))
    for place, label in (("header", "Header"), ("query", "Query")):
        listed = [_parameter(one) for one in operation["parameters"] if one["in"] == place]
        yield f"**{label}:** {', '.join(listed)}" if listed else ""
    if body := operation.get("requestBody"):
        yield from _content("Body", body)
    yield from _content("Answer", operation["responses"]["200"])


def _parameter(parameter: Json) -> str:
    notes = [_kind(parameter["schema"])] if parameter["in"] == "query" else []
    notes.append("required" if parameter["required"] else "optional")
    return f"`{parameter['name']}` ({', '.join(notes)})"


def _content(label: str, part: Json) -> Iterator[str]:
    ((media_type, content),) = part["content"].items()
    schema = content["schema"]
    if media_type != "application/json":
        yield f"**{label}:** `{media_type}`"
    elif _name(schema) in _inline():
        yield from (f"**{label}:**", _fields(_named()[_name(schema)]))
    else:
        yield f"**{label}:** {_kind(schema)}"
    if "example" in content:
        yield f"```json\n{json.dumps(content['example'])}\n```"


def _index(names: Iterable[str]) -> str:
    rows = ["| `type` | meaning |", "|---|---|"]
    for name in names:
        schema = _named()[name]
        kind = schema["properties"]["type"]
        links = (f"[`{one}`]({_address(name)})" for one in kind.get("enum") or [kind["const"]])
        sentence = re.split(r"(?<=\.)\s", schema["description"])[0]
        rows.append(f"| {', '.join(links)} | {sentence} |")
    return "\n".join(rows)


def _type(name: str) -> str:
    schema = _named()[name]
    fields = "" if name in _TOLD_IN_WORDS else _fields(schema)
    return f"### {name}\n\n{_linked(schema['description'])}\n\n{fields}"


def _fields(schema: Json) -> str:
    entries, fields, required = [], schema["properties"], schema.get("required", ())
    for name in sorted(fields, key=lambda name: (name != "type", name not in required)):
        field = fields[name]
        notes = [_kind(field)]
        if field.get("default") not in (None, "", []):
            notes.append(f"`{json.dumps(field['default'])}` by default")
        elif name not in required:
            notes.append("optional")
        words = _linked(field.get("description", "")).replace("\n", "\n    ")
        entries.append(f"`{name}` <small>{', '.join(notes)}</small>\n:   {words}")
    return "\n\n".join(entries)


def _kind(schema: Json) -> str:
    if name := _name(schema):
        return f"[{name}]({_address(name)})"
    if "anyOf" in schema:
        return " or ".join(map(_kind, schema["anyOf"]))
    if "const" in schema or "enum" in schema:
        return " or ".join(
            f"`{json.dumps(one)}`" for one in schema.get("enum") or [schema["const"]]
        )
    kind = str(schema.get("format") or schema.get("type", "anything"))
    if inner := schema.get("items") or schema.get("additionalProperties"):
        kind += "" if inner is True else f" of {_item(inner)}"
    bounds = [
        words.format(schema[name])
        for name, words in _BOUNDS.items()
        if schema.get(name, 2**31) < 2**30  # A larger bound only keeps a number in its type.
    ]
    return f"{kind} ({', '.join(bounds)})" if bounds else kind


def _item(schema: Json) -> str:
    """Brackets tell an array that may hold `null` from one that may be `null`."""
    return f"({_kind(schema)})" if "anyOf" in schema else _kind(schema)


def _codes(name: str, schema: Json) -> str:
    rows = ["| code | meaning |", "|---|---|"]
    for code in schema["oneOf"]:
        status = f" <br><small>HTTP {code['x-status']}</small>" if "x-status" in code else ""
        # Markdown would take a last `{name}` for the cell's attributes, and drop it.
        meaning = re.sub(r"[][*{}]", r"\\\g<0>", code["description"])
        rows.append(f"| `{code['const']}`{status} | {meaning} |")
    return f"### {name}\n\n{_linked(schema['description'])}\n\n" + "\n".join(rows)
