"""The OpenAPI description is complete and true, and no request that it suggests hurts."""

import json
import os
import subprocess
import sys

import jsonschema_rs
import pytest
import schemathesis

from tests.support.clients import duel, play_out
from tests.support.serving import Server, open_socket, wait_for

KEY, OTHER_KEY = "k" * 32, "o" * 32
CHECKS = [
    "not_a_server_error",
    "content_type_conformance",
    "response_schema_conformance",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = ["--workers", 1, "--grace", 3600, "--strangers"]
    with Server(tmp_path_factory.mktemp("openapi"), *options) as server:
        wait_for(lambda: server.get("/api/info")["engine_ready"], "the engine")
        yield server


@pytest.fixture(scope="module")
def document(server):
    return server.get("/api/openapi.json")


def operations(paths):
    return {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}


def playing(server):
    """A duel against a bot, with the player to move."""
    table = server.create("human", "easy")
    socket = server.join(table, server.sit(table, player=KEY))
    socket.my_turn()
    return table, socket


def forfeited(server):
    """The table of a rated game that the player's opponent has left."""
    searches = {
        key: open_socket(f"ws://127.0.0.1:{server.port}/api/pairing/socket")
        for key in (KEY, OTHER_KEY)
    }
    for key, search in searches.items():
        search.send("find", player=key)
    for search in searches.values():
        search.next("found")
        search.send("accept")
    table = searches[KEY].next("paired")["table"]
    socket = server.socket(table)
    socket.send("hello", player=KEY)
    socket.until()
    server.http.delete(f"/api/player/tables/{table}", headers={"Durak-Player": OTHER_KEY})
    socket.until(lambda view: view["forfeit"])
    return table


def closed(schema):
    """Clients must allow for more fields, but a field that is sent must be described."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    more = {"additionalProperties": False} if "properties" in schema else {}
    return {name: closed(part) for name, part in schema.items()} | more


def test_the_document_is_valid(document):
    schemathesis.openapi.from_dict(document).validate()
    ids = [one["operationId"] for path in document["paths"].values() for one in path.values()]
    assert len(ids) == len(set(ids))
    for reference in json.dumps(document).split('"#/components/')[1:]:
        kind, name = reference.partition('"')[0].split("/")
        assert name in document["components"][kind]


def test_every_route_answers_with_just_the_fields_described(server, document):
    unasked, ids = operations(document["paths"]), {"number": 1}

    def ask(name, body=None, **more):
        method, path = name.split()
        operation = document["paths"][path][method.lower()]
        if body is None and "requestBody" in operation:
            body = operation["requestBody"]["content"].get("application/json", {}).get("example")
        owner = server.owner_page.partition("#")[2]
        headers = {"Durak-Player": KEY, "Durak-Owner": owner}
        sent = server.http.request(method, path.format(**ids), json=body, headers=headers, **more)
        assert sent.status_code == 200, sent.text
        media_type = sent.headers["content-type"].partition(";")[0]
        schema = operation["responses"]["200"]["content"][media_type]["schema"]
        answer = sent.json() if media_type == "application/json" else sent.text
        jsonschema_rs.validate(closed(schema | {"components": document["components"]}), answer)
        unasked.discard(name)
        return answer

    ids["table_id"] = ask("POST /api/tables")["table"]
    ask("GET /api/tables/{table_id}")
    ask("POST /api/tables/{table_id}/preview")
    socket = server.join(ids["table_id"], ask("POST /api/tables/{table_id}/seats")["token"])
    ask("GET /api/tables/{table_id}")
    ask("GET /api/player/tables")
    ids["game_id"] = socket.finish()["game_id"]
    for name in sorted(unasked | {"GET /api/tables/{table_id}"}):
        if name.startswith("GET"):
            ask(name)
    ask("GET /api/games/{game_id}/frames", params={"seat": 0, "open": True})
    wait_for(lambda: ask("POST /api/games/{game_id}/review")["review"], "the review")

    (game,) = ask("GET /api/history/export")["games"]
    ask("POST /api/games", content=game["record"])
    ask("POST /api/games/check", content=game["record"])
    ask("POST /api/games/split", content=game["record"] * 2)
    ask("DELETE /api/history/{game_id}")
    ask("POST /api/history/restore", game)
    ask("POST /api/history/check", game)

    ids["table_id"] = forfeited(server)
    ask("GET /api/tables/{table_id}")
    ask("GET /api/pairing")
    ask("GET /api/history")

    ids["table_id"], _ = playing(server)
    ask("POST /api/tables/{table_id}/hint")
    ask("DELETE /api/player/tables/{table_id}")
    code = {"code": ask("POST /api/player/links")["code"]}
    ask("POST /api/player/links/check", code)
    ask("POST /api/player/links/use", code)
    ask("POST /api/player/puzzles")
    move = ask("POST /api/puzzles/{number}/solution")["move"]
    ask("POST /api/puzzles/{number}/move", {"move": move})
    ask("POST /api/position")
    ask("POST /api/position/read")
    ask("POST /api/advice")
    ask("POST /api/network", {"open": False})
    ask("DELETE /api/player")
    assert not unasked


def test_a_socket_sends_just_what_is_described(server, document):
    table = server.create("human", "human")
    socket = server.join(table, server.sit(table))
    server.sit(table)
    socket.send("chat", text="Hi", request="1")
    socket.send("react", reaction="wow")
    assert socket.refused("move", ply=99, move="take") == "stale-ply"
    socket.send("resign")
    socket.send("ping")
    socket.next("pong")
    again = server.join(table)
    again.next("chat_log")
    news = closed({"$ref": "#/components/schemas/TableNews", "components": document["components"]})
    received = socket.seen + again.seen
    for message in received:
        jsonschema_rs.validate(news, message)
    kinds = {message.get("phase", message["type"]) for message in received}
    assert kinds == {"lobby", "playing", "over", "chat", "chat_log", "react", "error", "pong"}


def test_a_refusal_from_a_worker_keeps_its_details(server, document):
    position = {"hand": ["9S", "JS", "6C", "QD", "7H", "AH"], "others": [{"cards": 5}]}
    sent = server.http.post("/api/position", json=position | {"trump": "H"})
    refusal = closed({"$ref": "#/components/schemas/Refused", "components": document["components"]})
    jsonschema_rs.validate(refusal, sent.json())
    assert (sent.status_code, sent.json()["problem"]) == (400, "odd-discards")
    sent = server.http.post("/api/games", content=b"\n\xff", headers={"Durak-Player": KEY})
    jsonschema_rs.validate(refusal, sent.json())
    assert (sent.json()["fault"]["code"], sent.json()["fault"]["line"]) == ("not-utf8", 2)


def fuzz(server, folder, *options):
    """Run schemathesis, with things that exist among its inputs, or it would see only 404s."""
    over, socket = playing(server)
    games = [socket.finish()["game_id"], play_out(*duel(server))["game_id"]]
    exported = server.get("/api/history/export", headers={"Durak-Player": KEY})["games"][0]
    code = server.post("/api/player/links", headers={"Durak-Player": OTHER_KEY})["code"]
    move = server.post("/api/puzzles/1/solution")["move"]
    real = {
        "path.table_id": [
            over,
            forfeited(server),
            playing(server)[0],
            server.create("human", "human"),
        ],
        "path.game_id": games,
        "path.number": [1],
        "header.Durak-Player": [KEY],
        "body.code": [code],
        "body.record": [exported["record"]],
        "body.from.game": games,
        "body.move": [move, "take", "done"],
    }
    # Nobody would guess a whole record.
    document = server.get("/api/openapi.json")
    examples = dict.fromkeys(("/api/games", "/api/games/check"), exported["record"])
    for path, example in (examples | {"/api/history/restore": exported}).items():
        (body,) = document["paths"][path]["post"]["requestBody"]["content"].values()
        body["example"] = example
    (folder / "openapi.json").write_text(json.dumps(document), encoding="utf-8")

    lines = ['checks.not_a_server_error.expected-statuses = ["2xx", "4xx", 503]']
    for number, (place, values) in enumerate(real.items()):
        lines.append(f"dictionaries.d{number}.values = {json.dumps(values)}")
        lines.append(f'parameters."{place}" = {{ dictionary = "d{number}", probability = 0.8 }}')
    # Erasing the usual player would leave the other routes nothing to work on.
    lines += ["[[operations]]", 'include-name = "DELETE /api/player"']
    lines.append(f'parameters."header.Durak-Player" = "{"e" * 32}"')
    (folder / "schemathesis.toml").write_text("\n".join(lines), encoding="utf-8")
    command = [sys.executable, "-m", "schemathesis.cli", "run", "openapi.json", "--url", server.url]
    command += ["--checks", ",".join(CHECKS), "--suppress-health-check=all", *options]
    env = os.environ | {"NO_PROXY": "127.0.0.1", "PYTHONUTF8": "1"}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")


def test_fuzzing_finds_no_fault(server, tmp_path):
    logged = len(server.log)
    run = fuzz(server, tmp_path, "--phases=examples,fuzzing", "--max-examples=4", "--seed=1")
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in server.log[logged:]
