"""The device reads messages as the server's Pydantic does."""

import dataclasses
import json
from random import Random

import pytest

from durak.offline import parsing as device
from durak.server.http import parsing as server
from durak.service.errors import Refusal
from durak.service.protocol import messages

SHAPES = [shape for shape in vars(messages).values() if dataclasses.is_dataclass(shape)]
VALUES = [
    *(
        None,
        True,
        0,
        1,
        -1,
        53,
        3601,
        1.5,
        "",
        "7S",
        "a b",
        "x" * 301,
        "2026-01-02T03:04:05Z",
    ),
    *("hello", "ping", "move", "undo", "resign", "set_seat", "rematch", "aid", "chat", "react"),
    *("wow", "set_table", "add_seat", "remove_seat", "start", "find", "accept", "stand_in"),
    *("set_face", "cook"),
    "pass_ahead",
    *(
        [],
        ["7S"],
        [1, None],
        [1],
        ["7S"] * 53,
        [{"cards": 2}],
        [{"cards": 99}],
        [{"attack": "7S", "x": 1}],
    ),
    *({}, {"1": "clean"}, {"one": "clean"}, {"1": "gold"}, {"game": "g", "moves": 2}),
]


def outcome(parse, *arguments):
    try:
        return parse(*arguments)
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.__name__)
def test_the_same_messages_are_accepted(shape):
    """A valid message is found by trial, and then each field gets each value."""

    def complaint(body):
        try:
            server.parse_body(shape, json.dumps(body).encode(), 10**6)
        except Refusal as refusal:
            return str(refusal).partition(":")[0].partition(".")[0]

    def compare(body):
        data = json.dumps(body).encode()
        expected = outcome(server.parse_body, shape, data, 10**6)
        assert outcome(device.parse_body, shape, data, 10**6) == expected, body
        if "type" in names:
            expected = outcome(server.parse_socket_message, data, 10**6)
            assert outcome(device.parse_socket_message, data, 10**6) == expected, body

    names = [field.metadata.get("alias", field.name) for field in dataclasses.fields(shape)]
    valid, rng = {}, Random(1)
    for _ in range(2000):
        if not (name := complaint(valid)):
            break
        compare(valid)
        valid[name] = rng.choice(VALUES)
    assert not complaint(valid)
    for name in (*names, "unknown"):
        for value in (*VALUES, "\ud800"):
            compare(valid | {name: value})


@pytest.mark.parametrize(
    ("data", "code"),
    [
        *((data, "bad-message") for data in (b"{", b"[]", b"\xff", "{}".encode("utf-16"))),
        (b"[" * 100_000, "too-deep"),
        (b" " * 10**6 + b"{}", "too-large"),
    ],
    ids=lambda value: value[:10],
)
@pytest.mark.parametrize("host", [device, server])
def test_what_is_no_message_is_refused(host, data, code):
    assert outcome(host.parse_body, messages.Sit, data, 10**6) == code
