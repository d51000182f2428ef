"""A player's file of many games, cut into records that he can import one by one."""

from io import BytesIO
from itertools import islice

from durak.records.reading import text_of
from durak.records.splitting import Part, split
from durak.rules import NotationError
from durak.service.errors import Refusal
from durak.service.views import Encoded, Json, encode

FILE_GAMES = 1000
FILE_BYTES = 2 * 1024 * 1024
_FILE_TAGS = 100_000
"""Each takes time to look at, while others wait for the worker."""


def records_in(data: bytes) -> Encoded:
    if data.count(b"[") + data.count(b"{") > _FILE_TAGS:
        raise Refusal("too-large", f"a file may have at most {_FILE_TAGS:,} tags and comments")
    try:
        parts = list(islice(split(BytesIO(data)), FILE_GAMES + 1))
    except NotationError as error:
        raise Refusal("bad-record", str(error)) from None
    if len(parts) > FILE_GAMES:
        raise Refusal("too-large", f"a file may have at most {FILE_GAMES} games")
    return Encoded(encode({"games": list(map(_part_json, parts))}))


def _part_json(part: Part) -> Json:
    try:
        return {"line": part.line, "record": text_of(part), "error": None}
    except NotationError as error:
        return {"line": part.line, "record": None, "error": str(error)}
