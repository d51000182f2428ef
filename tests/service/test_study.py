"""Hints, reviews, puzzles and advice, with the real engine."""

import asyncio

import pytest

from durak.service.thinkers import no_engine
from tests.support.games import play, position
from tests.support.study import DEFENDING, PLAYER, imported

BLUNDER = play(position("7S AH", "8S 9D"), "7S 7S/8S done 9D 9D/AH")


@pytest.fixture
def server(server):
    server.thinkers.state = "ready"
    return server


def refusal(server, path, body=None):
    response = server.http.post(path, json=body)
    return response.status_code, response.json()["code"]


def test_a_hint_is_a_legal_move_and_marks_the_game(server):
    table = server.create("human", "normal")
    token = server.sit(table)
    socket = server.join(table, token)
    view = socket.my_turn()
    assert refusal(server, f"/api/tables/{table}/hint", {"token": "x"}) == (401, "bad-token")
    assert not socket.sync()["helped"]
    hint = server.post(f"/api/tables/{table}/hint", {"token": token})
    assert hint["ply"] == view["ply"] and hint["reason"]["text"]
    assert [hint["move"], hint["exact"]] == [hint["ratings"][0]["move"], False]
    assert sorted(one["move"] for one in hint["ratings"]) == sorted(view["legal"])
    assert socket.sync()["helped"]
    socket.close()


def test_no_hint_against_people(server):
    table = server.create()
    for token in [server.sit(table), server.sit(table)]:
        assert refusal(server, f"/api/tables/{table}/hint", {"token": token}) == (403, "no-help")
    assert not server.get(f"/api/tables/{table}")["helped"]


def test_a_review_reports_progress_until_it_is_done(server):
    path = f"/api/games/{imported(server, BLUNDER)}/review"
    assert server.post(path, {"seat": 0}) == {"state": "running", "progress": 0, "review": None}
    review = server.post(path, {"seat": 0})["review"]
    (mistake,) = review["mistakes"]
    assert (mistake["moves"], mistake["exact"], mistake["better"]["move"]) == (0, True, "AH")
    assert mistake["reason"]["params"] == {"better": "AH"}
    assert refusal(server, path, {"seat": 2}) == (400, "bad-seats")
    assert refusal(server, "/api/games/nothing/review") == (404, "no-game")
    server.http.delete("/api/player", headers=PLAYER)
    assert refusal(server, path, {"seat": 0}) == (404, "no-game")


def test_a_puzzle_is_played_out_move_by_move(server):
    listing = server.get("/api/puzzles", params={"date": "2027-03-01"})
    assert listing["daily"] != server.get("/api/puzzles?date=2027-03-02")["daily"]
    path = f"/api/puzzles/{listing['daily']}"
    view, whole = server.get(path)["view"], server.post(f"{path}/solution")
    assert view["hands"][0] == view["hand"]
    for move in set(view["legal"]) - {whole["move"]}:
        wrong = server.post(f"{path}/move", {"move": move})
        assert (wrong["verdict"], wrong["line"]) == ("wrong", [])
    answer = {"verdict": "right", "line": []}
    while answer["verdict"] == "right":
        move = server.post(f"{path}/solution", {"line": answer["line"]})["move"]
        answer = server.post(f"{path}/move", {"line": answer["line"], "move": move})
    assert (answer["verdict"], answer["line"]) == ("solved", whole["line"])
    assert answer["views"][-1]["outcome"]["losers"] == [1]
    assert refusal(server, f"{path}/solution", {"line": whole["line"]}) == (400, "bad-line")


@pytest.mark.parametrize(
    ("path", "body", "refused"),
    [
        ("/api/puzzles/0/move", {"move": "7S"}, (404, "no-puzzle")),
        ("/api/puzzles/1/move", {"move": "{x}"}, (400, "bad-move")),
        ("/api/puzzles/1/move", {"move": "2S"}, (409, "not-in-hand")),
        ("/api/puzzles/1/move", {"move": "7S", "line": ["done"] * 201}, (400, "bad-message")),
        ("/api/advice", DEFENDING | {"stock": -1}, (400, "bad-message")),
        ("/api/advice", DEFENDING | {"stok": 1}, (400, "bad-message")),
        ("/api/advice", DEFENDING | {"preset": "poker"}, (400, "bad-rules")),
    ],
)
def test_bad_requests_are_refused(server, path, body, refused):
    assert refusal(server, path, body) == refused


def test_advice_draws_the_position_and_rates_its_moves(server):
    drawn, advice = server.post("/api/position", DEFENDING), server.post("/api/advice", DEFENDING)
    view = drawn["view"]
    assert (drawn["unaccounted"], advice["view"]) == (10, view)
    assert (view["hand_sizes"], view["stock"], view["table"]) == ([6, 5], 12, DEFENDING["table"])
    assert sorted(one["move"] for one in advice["ratings"]) == sorted(view["legal"])


def test_a_positions_line_reads_back_without_the_guessed_discards(server):
    drawn = server.post("/api/position", DEFENDING)
    read = server.post("/api/position/read", {"text": drawn["text"]})
    assert (read["gone"], server.post("/api/position", read)) == (DEFENDING["gone"], drawn)
    error = server.http.post("/api/position/read", json={"text": "7S"}).json()
    assert (error["problem"], error["params"]) == ("bad-text", {"reason": error["message"]})
    assert error["fault"]["text"] == error["message"]


@pytest.mark.parametrize(
    ("changes", "problem", "params"),
    [
        ({"gone": ["7S"]}, "card-twice", {"card": "7S"}),
        ({"gone": ["{0}"]}, "not-a-card", {"text": "{0}"}),
        ({"trump_card": None}, "no-trump", {}),
        ({"trump": "C"}, "trump-mismatch", {"card": "8H", "suit": "C"}),
        ({"stock": 11}, "odd-discards", {"count": 13}),
    ],
)
def test_an_impossible_position_names_its_problem(server, changes, problem, params):
    response = server.http.post("/api/position", json=DEFENDING | changes)
    error = response.json()
    assert (response.status_code, error["code"]) == (400, "bad-position")
    assert (error["problem"], error["params"]) == (problem, params)


def test_without_the_engine_a_refused_hint_marks_nothing(server):
    server.thinkers.state = "off"
    table = server.create("human", "normal")
    token = server.sit(table)
    socket = server.join(table, token)
    socket.my_turn()
    assert refusal(server, f"/api/tables/{table}/hint", {"token": token}) == (503, "no-engine")
    assert not socket.sync()["helped"]
    socket.close()
    assert refusal(server, f"/api/games/{imported(server, BLUNDER)}/review")[1] == "no-engine"
    assert server.post("/api/position", DEFENDING)["view"]["turn"] == 0


def test_work_is_limited_and_a_failed_review_can_be_asked_for_again(make_server):
    def ask(path, address="ann", **body):
        headers = {"X-Forwarded-For": address}
        request = server.http.build_request("POST", path, json=body, headers=headers)
        return server.start(server.answer(request))

    def code(task):
        return task.result().json()["code"]

    async def fail(*_):
        await release.wait()
        raise no_engine()

    server, release = make_server(studies_per_minute=2, studies=1, reviews=1), asyncio.Event()
    server.thinkers.state, server.thinkers.run = "ready", fail
    review, puzzle = f"/api/games/{imported(server, BLUNDER)}/review", "/api/puzzles/1/solution"
    assert [server.post(review)["state"] for _ in range(3)] == ["running"] * 3
    assert code(ask(review, seat=1)) == "server-full"
    waiting = ask(puzzle)
    assert (code(ask(puzzle)), code(ask(puzzle, "bob"))) == ("slow-down", "server-full")
    release.set()
    server.advance(0)
    assert code(waiting) == code(ask(puzzle, "bob")) == code(ask(review)) == "no-engine"
    assert server.post(review)["state"] == "running"
