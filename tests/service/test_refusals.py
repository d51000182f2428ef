"""Bad input gets a typed refusal and changes nothing."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak.rules import Rules
from durak.server.http.parsing import parse_socket_message
from durak.service.errors import Refusal
from durak.service.protocol.options import chosen_rules
from tests.support.clients import duel, to_move

BAD_MESSAGES = [
    (b"\x00\x01", "bad-message"),
    (b'{"type": "ping"}', "bad-message"),
    ("", "bad-message"),
    ("{", "bad-message"),
    ("null", "bad-message"),
    ("[1]", "bad-message"),
    ('{"type": "dance"}', "bad-message"),
    ('{"type": ["move"]}', "bad-message"),
    ('{"type": "move", "move": "take"}', "bad-message"),
    ('{"type": "move", "ply": "0", "move": "take"}', "bad-message"),
    ('{"type": "move", "ply": false, "move": "take"}', "bad-message"),
    ('{"type": "move", "ply": NaN, "move": "take"}', "bad-message"),
    ('{"type": "move", "ply": 0, "move": 7}', "bad-message"),
    ('{"type": "move", "ply": 0, "move": "\\ud800"}', "bad-message"),
    ('{"type": "move", "ply": 0, "move": "eleven of cups"}', "bad-move"),
    ('{"type": "move", "ply": 0, "move": "take"}', "attacking"),
    ('{"type": "move", "ply": 0, "move": "done"}', "must-lead"),
    ('{"type": "move", "ply": -1, "move": "take"}', "stale-ply"),
    ('{"type": "move", "ply": 1' + "0" * 400 + ', "move": "take"}', "stale-ply"),
    ('{"type": "move", "ply": 0, "move": "take", "seat": 5}', "wrong-seat"),
    ('{"type": "hello"}', "hello-first"),
    ('{"type": "chat", "text": " \\n"}', "bad-message"),
    ('{"type": "chat", "text": "' + "я" * 301 + '"}', "bad-message"),
    ('{"type": "react", "reaction": "<img>"}', "bad-message"),
    ('{"type": "rematch", "entropy": "a,b"}', "bad-message"),
    ("[" * 3000, "too-deep"),
    ('{"type": "ping", "x": ' + "[" * 8 + "]" * 8 + "}", "too-deep"),
    ('{"type": "chat", "text": "' + "x" * 100_000 + '"}', "too-large"),
]

BAD_TABLES = [
    ({"preset": "poker"}, "bad-rules", "choose duel"),
    ({"preset": "duel", "rules": {}}, "bad-rules", "only one"),
    ({"rules": {"players": 5, "deck": 24}}, "bad-rules", "enough for 4"),
    ({"rules": {"players": "2"}}, "bad-rules", "players must be"),
    ({"rules": {"players": [2]}}, "bad-rules", "players must be"),
    ({"rules": {"jokers": True}}, "bad-rules", "no option 'jokers'"),
    ({"seats": ["human"]}, "bad-seats", "need 2 seats"),
    ({"seats": ["human", "os.py:system"]}, "bad-seats", "choose human"),
    ({"seats": "human"}, "bad-message", "seats"),
    ({"clock": 0}, "bad-message", "clock"),
    ({"presets": "table"}, "bad-message", "presets"),
    ({"from": {}}, "bad-message", "either game or record"),
    ({"from": {"game": "nothing"}}, "no-game", "no such game"),
    ({"from": {"record": "nonsense"}}, "bad-record", "line 1"),
    ({"seats": [[[[[[[[[]]]]]]]]]}, "too-deep", "8 deep"),
    ({"preset": "x" * 20_000}, "too-large", "16384 bytes"),
    ([], "bad-message", "object"),
]


def test_bad_messages_are_refused_and_the_game_goes_on(server):
    mover, other = to_move(*duel(server))
    before = mover.view
    for message, code in BAD_MESSAGES:
        mover.raw.send(message)
        error = mover.read()
        assert (error["type"], error["code"]) == ("error", code), message[:60]
        assert 0 < len(error["message"]) < 320
    assert mover.refused("move", ply=0, move=other.view["hand"][0]) == "not-in-hand"
    assert other.refused("move", ply=0, move=other.view["hand"][0]) == "not-your-turn"
    assert server.join(before["table_id"], mover.token).view == before
    assert mover.move()["ply"] == 1


def test_a_socket_needs_a_table_a_hello_and_the_right_token(server):
    (ann, _), elsewhere = duel(server), server.create()
    table = ann.view["table_id"]
    for where, token, code in [
        (table, "", "bad-token"),
        (table, ann.token[:-1], "bad-token"),
        (elsewhere, ann.token, "bad-token"),
        ("nowhere", ann.token, "no-table"),
    ]:
        socket = server.socket(where)
        assert (socket.refused("hello", token=token), socket.close_code()) == (code, 4001)
    assert server.socket(table).refused("resign") == "hello-first"
    assert server.join(table).refused("move", ply=0, move="take") == "spectator"
    assert ann.sync()["ply"] == 0


@pytest.mark.parametrize(("body", "code", "reason"), BAD_TABLES, ids=lambda value: str(value)[:24])
def test_a_bad_table_is_refused_with_the_reason(server, body, code, reason):
    response = server.http.post("/api/tables", json=body)
    assert 400 <= response.status_code < 500
    assert response.json()["code"] == code
    assert reason in response.json()["message"]


def test_a_bad_sitting_takes_no_seat(server):
    table = server.create()
    path = f"/api/tables/{table}/seats"
    for body in ({"name": "x" * 41}, {"name": 5}, {"entropy": "XYZ"}, {"entropy": "ab\n"}):
        assert server.http.post(path, json=body).json()["code"] == "bad-message"
    assert server.http.post(path, content=b"\xff\xfe").json()["code"] == "bad-message"
    assert server.http.post(path, json={"seat": -1}).json()["code"] == "bad-seats"
    assert server.http.post(path, headers={"Durak-Player": "short"}).status_code == 401
    assert server.http.post("/api/tables/%00%ff/seats").json()["code"] == "no-table"
    assert [seat["open"] for seat in server.get(f"/api/tables/{table}")["seats"]] == [True, True]


WORDS = st.sampled_from(["type", "move", "ply", "chat", "text", "rules", "players", "from"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=150)
@given(JSON)
def test_any_json_is_read_or_refused(value):
    try:
        message = parse_socket_message(json.dumps(value).encode(), 4096)
        assert message.type == value["type"]
    except Refusal as refusal:
        assert refusal.code in ("bad-message", "too-deep", "too-large")
    try:
        options = value if isinstance(value, dict) else {"deck": value}
        assert isinstance(chosen_rules(None, options), Rules)
    except Refusal as refusal:
        assert refusal.code == "bad-rules"
