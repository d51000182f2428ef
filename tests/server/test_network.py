"""Through real sockets: a whole game, the page, and what is refused before the service sees it."""

import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.clients import duel, to_move
from tests.support.serving import Server, open_socket


def test_the_shortest_client_plays_a_whole_game(server):
    table = server.post("/api/tables", {"preset": "duel", "seats": ["human", "normal"]})["table"]
    seat = server.post(f"/api/tables/{table}/seats", {"name": "Ann"})
    assert seat["seat"] == 0
    socket = server.socket(table).raw
    socket.send(json.dumps({"type": "hello", "token": seat["token"]}))
    plies = []
    while (view := json.loads(socket.recv()))["outcome"] is None:
        plies.append(view["ply"])
        if view["turn"] == 0:
            socket.send(json.dumps({"type": "move", "ply": view["ply"], "move": view["legal"][0]}))
    assert plies == list(range(view["ply"]))
    assert (view["turn"], view["legal"]) == (None, [])


def test_the_page_is_served_everywhere_under_a_strict_policy(server):
    pages = [server.http.get(path) for path in ("/", "/t/abc", "/history")]
    script = server.http.get("/static/sounds.js")
    index = server.http.get("/static/index.html").text
    index = index.replace('content="static/', f'content="{server.url}/static/')
    assert [page.text for page in pages] == [index, index.replace('"./"', '"./../"'), index]
    assert script.headers["content-type"].startswith("text/javascript")
    assert script.headers["content-encoding"] == "gzip"
    for response in (*pages, script):
        assert response.status_code == 200
        policy = response.headers["content-security-policy"]
        # The device's worker compiles WebAssembly, which allows no `eval` of JavaScript.
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy.replace("script-src 'self' 'wasm-unsafe-eval';", "")
    for path in ("/api/nothing", "/static/nothing.js", "/static/%2e%2e/fairness.py"):
        assert server.http.get(path).json()["code"] == "not-found"


def test_a_huge_frame_closes_only_its_own_socket(server):
    mover, other = to_move(*duel(server))
    other.raw.send("x" * (64 * 4096 + 1))
    # The rest of the frame is never read, so the system may reset the connection instead.
    assert other.close_code() in (1009, None)
    assert mover.move()["ply"] == 1


@pytest.mark.parametrize("origin", ["http://evil.test", "null", "http://127.0.0.1:1", ""])
def test_a_foreign_origin_is_refused(server, origin):
    response = server.http.post("/api/tables", headers={"Origin": origin})
    assert (response.status_code, response.json()["code"]) == (403, "foreign-origin")
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(server.create(), additional_headers={"Origin": origin})


@pytest.mark.parametrize("host", ["evil.test", "localhost.evil.test:80", "evil.test@localhost", ""])
def test_a_foreign_host_is_refused(server, host):
    handshake = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
    }
    assert server.http.get("/", headers={"Host": host}).json()["code"] == "foreign-host"
    opened = server.http.get("/", headers={"Host": host, "Accept": "text/html,*/*"})
    assert (opened.status_code, opened.text[:33]) == (403, "Durak: this server doesn't answer")
    path = f"/api/tables/{server.create()}/socket"
    assert server.http.get(path, headers=handshake | {"Host": host}).status_code == 403


def test_odd_addresses_are_not_found(server):
    for path in ("/static/%00", "/static/" + "x" * 5000, "/static/art", "/api/tables//seats"):
        assert server.http.get(path).json()["code"] == "not-found"
    assert server.http.put("/api/tables").json()["code"] == "not-found"
    for path in ("/", "/static/sounds.js", "/api/health"):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(f"ws://127.0.0.1:{server.port}{path}")


def test_the_servers_own_names_and_origin_are_accepted(server):
    host = f"localhost:{server.port}"
    assert server.post("/api/tables", headers={"Host": host, "Origin": f"http://{host}"})["table"]
    assert server.socket(server.create(), origin=server.url).hello().view["phase"] == "lobby"


def test_the_real_command_deals_differently_each_time_and_has_files_revalidated(
    tmp_path, monkeypatch
):
    monkeypatch.delenv("PYTEST_CURRENT_TEST")
    commitments = set()
    for name in "ab":
        with Server(tmp_path / name) as server:
            commitments.add(server.post("/api/tables")["commitment"])
            assert server.http.get("/static/main.js").headers["cache-control"] == "no-cache"
    assert len(commitments) == 2
    monkeypatch.undo()
