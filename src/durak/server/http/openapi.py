"""The OpenAPI description of the routes, put together when it is first asked for."""

import re
import warnings
from typing import TYPE_CHECKING

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.openapi.utils import get_openapi

from durak import __version__
from durak.server.http.responses import json_response
from durak.service.protocol.views import Json

if TYPE_CHECKING:
    from durak.server.http.openapi_routes import Route

_ABOUT = (
    "Games are found at /api/pairing/socket and played at /api/tables/{table_id}/socket. "
    "See docs/protocol.md for those WebSockets, and for what each field means. "
    "A client must ignore fields that it doesn't know."
)
_REFUSALS = {
    400: "The request is malformed, or asks for the impossible",
    401: "A wrong token, or a missing or malformed player key",
    403: "A foreign Host or Origin, or not this asker's to do",
    404: "There is no such thing",
    409: "Not at this point of the game, or not on this server",
    413: "Over a limit of size",
    429: "Over a rate limit or a quota",
    500: "A fault in the server, or damage to what it has stored",
    503: "The server, its storage or its engine can't do this now",
}
_PLAYER_KEY = {"type": "string", "pattern": "^[A-Za-z0-9_-]{32,128}$"}

router = APIRouter(prefix="/api")


@router.get("/openapi.json")
async def description(request: Request) -> Response:
    app: FastAPI = request.app
    app.openapi_schema = app.openapi_schema or describe(app)
    return json_response(app.openapi_schema)


def describe(app: FastAPI) -> Json:
    """The framework knows paths and parameters. Routes read and write their bodies themselves."""
    from durak.server.http.openapi_routes import ROUTES
    from durak.server.http.openapi_schemas import components, content

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Duplicate Operation ID")  # Ours replace them.
        known = get_openapi(title="", version="", routes=app.routes)["paths"]
    paths: dict[str, Json] = {}
    for name, route in ROUTES.items():
        method, path = name.lower().split()
        parameters = known[path][method].get("parameters", [])
        paths.setdefault(path, {})[method] = _operation(name, route, parameters)
    refusal = content("Refusal")
    return {
        "openapi": "3.1.0",
        "info": {"title": "open-durak", "version": __version__, "description": _ABOUT},
        "paths": paths,
        "components": {
            "schemas": components(route.body for route in ROUTES.values()),
            "responses": {
                str(status): {"description": meaning, "content": refusal}
                for status, meaning in _REFUSALS.items()
            },
        },
    }


def _operation(name: str, route: "Route", parameters: list[Json]) -> Json:
    from durak.server.http.openapi_schemas import content, may_be_empty

    for parameter in parameters:
        # A parameter that may be None is left out instead: an address has no null.
        parameter["schema"] = parameter["schema"].get("anyOf", [parameter["schema"]])[0]
    headers = [
        {"name": header, "in": "header", "required": required}
        | {"schema": _PLAYER_KEY if header == "Durak-Player" else {"type": "string"}}
        for header, required in route.headers.items()
    ]
    statuses = {403, 429, 500, 503, *route.refusals}
    statuses |= {400, 413} if route.body else set()
    statuses |= {401} if "Durak-Player" in route.headers else set()
    statuses |= {404} if "{" in name else set()
    statuses |= {400} if parameters else set()
    responses: Json = {"200": {"description": "Done", "content": content(route.answer)}}
    responses |= {str(one): {"$ref": f"#/components/responses/{one}"} for one in sorted(statuses)}
    if route.answers_503:
        responses["503"] = {"description": "The storage is in trouble"}
        responses["503"]["content"] = responses["200"]["content"]
    operation = {
        "operationId": "_".join(re.findall(r"[a-z]+", re.sub(r"/api|_id", "", name.lower()))),
        "summary": route.summary,
        "parameters": parameters + headers,
        "responses": responses,
    }
    if route.body:
        body = content(route.body, route.example)
        operation["requestBody"] = {"required": not may_be_empty(route.body), "content": body}
    return operation
