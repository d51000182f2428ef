"""Write the page's types from the protocol's. With `--check`, fail if they are out of date."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from durak.server.http.api import description
from durak.server.http.openapi import SOCKETS

Json = dict[str, Any]

ROOT = Path(__file__).parents[1]
TARGET = ROOT / "src/durak/web/core/protocol.d.ts"
BANNER = (
    "// Written by tools/page_types.py from the service's types. Change those, and run it again."
)


def _object(fields: Json, required: list[str] | None = None) -> Json:
    required = [*fields] if required is None else required
    return {"type": "object", "properties": fields, "required": required}


def _content(part: Json | None, file: str) -> Json:
    if part is None:
        return {"tsType": "undefined"}
    schema: Json = part["content"].get("application/json", {"schema": {"tsType": file}})["schema"]
    return schema


def _route(operation: Json) -> Json:
    parameters = [one for one in operation["parameters"] if one["in"] != "header"]
    required = [one["name"] for one in parameters if one["required"]]
    return _object(
        {
            "parameters": _object({one["name"]: one["schema"] for one in parameters}, required),
            "body": _content(operation.get("requestBody"), "Blob"),
            "answer": _content(operation["responses"]["200"], "File"),
        }
    )


def _without_words(part: Json) -> Json:
    """The manual has them. Here they would also give one type a new name at each of its uses."""
    return {name: value for name, value in part.items() if name != "description"}


def page_types() -> str:
    document = json.loads(json.dumps(description()), object_hook=_without_words)
    routes = {
        f"{method.upper()} {path.removeprefix('/api')}": _route(operation)
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    }
    named = document["components"]["schemas"]
    sockets = {name: named[name] | {"title": name} for name in SOCKETS}
    whole = _object({"routes": _object(routes) | {"title": "Routes"}, **sockets})
    text = json.dumps(whole | {"title": "Protocol", "components": document["components"]})
    command = ["node", str(ROOT / "node_modules/json-schema-to-typescript/dist/src/cli.js")]
    command += ["--additionalProperties=false", "--maxItems=0"]
    command += [f"--bannerComment={BANNER}", "--style.printWidth=120"]
    return subprocess.check_output(command, input=text, encoding="utf-8")


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        TARGET.write_text(page_types(), encoding="utf-8", newline="\n")
    elif TARGET.read_text(encoding="utf-8") != page_types():
        sys.exit(f"{TARGET.relative_to(ROOT)} is out of date: run python tools/page_types.py")
