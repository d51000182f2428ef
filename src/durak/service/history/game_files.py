"""A player's file of many games, cut into records that he can import one by one."""

from io import BytesIO
from itertools import islice

from durak.records.reading import text_of
from durak.records.splitting import Part, split
from durak.records.views import fault_json
from durak.rules import NotationError
from durak.service.errors import Refusal
from durak.service.protocol.answers import FilePart, FileParts
from durak.service.protocol.encoding import Encoded, encoded

FILE_GAMES = 1000
FILE_BYTES = 2 * 1024 * 1024
_FILE_TAGS = 100_000
"""Each takes time to look at, while others wait for the worker."""


def records_in(data: bytes) -> Encoded[FileParts]:
    if data.count(b"[") + data.count(b"{") > _FILE_TAGS:
        raise Refusal("too-large", f"a file may have at most {_FILE_TAGS:,} tags and comments")
    try:
        parts = list(islice(split(BytesIO(data)), FILE_GAMES + 1))
    except NotationError as error:
        raise bad_record(error) from None
    if len(parts) > FILE_GAMES:
        raise Refusal("too-large", f"a file may have at most {FILE_GAMES} games")
    return encoded(FileParts(games=list(map(_part_json, parts))))


def bad_record(error: NotationError, message: str = "") -> Refusal:
    return Refusal("bad-record", message or str(error), fault=fault_json(error))


def _part_json(part: Part) -> FilePart:
    try:
        return {"line": part.line, "record": text_of(part), "error": None, "fault": None}
    except NotationError as error:
        return {"line": part.line, "record": None, "error": str(error), "fault": fault_json(error)}
