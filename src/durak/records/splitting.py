"""A file of many games cut into their records, without playing any."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from durak.records.record import MAX_BYTES, OWN_TAG, check_size
from durak.records.scanning import first_tag
from durak.records.text import decode
from durak.rules import NotationError

_LOOK_AHEAD = 2 * MAX_BYTES
"""Enough for the longest record, and for the tags that show where it ends."""
_BLOCK = 64 * 1024
_OPENING_TAGS = {"format", "rules"}
_NOTHING = re.compile(r"[\s,;\ufeff]*+")
# Unlike the scanner, it takes a broken tag too, so that a bad game doesn't spoil the next.
_TAG_OR_COMMENT = re.compile(
    r"""
      \[[^\S\n]*+(?P<name>[\w-]*+)[^\S\n]*+
        (?: (?: "(?:[^"\\\n]|\\.)*+" | [“„«][^”“»„«\n]*+[”“»] )[^\S\n]*+\] | [^\[\]\n]*+\]? )
    | (?<!\\)\{(?:[^{}\\]|\\[\s\S])*+\}
    """,
    re.VERBOSE,
)


class Part(NamedTuple):
    """One game of a file: its number and first line, both from 1, and its record."""

    number: int
    line: int
    data: bytes


def split(file: BinaryIO) -> Iterator[Part]:
    """The games of a file, of which only a little is in memory at a time."""
    data = file.read(_LOOK_AHEAD)
    # A bad byte is passed on as it is, to be refused with its own game and spoil no other.
    utf8 = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    decoder = io.IncrementalNewlineDecoder(utf8, translate=True)
    text, start, number, line = decoder.decode(data), 0, 1, 1
    while True:
        while data and len(text) - start <= _LOOK_AHEAD:
            data = file.read(_BLOCK)
            text, start = text[start:] + decoder.decode(data, final=not data), 0
        end = _next_game(text, start if number > 1 else first_tag(text) or 0)
        record = text[start:end]
        part = Part(number, line, record.strip("\ufeff").rstrip().encode(errors="surrogateescape"))
        if end is None and data:  # Its end is out of reach.
            try:
                decode(part.data, line)
                check_size(len(record), line)
            except NotationError as error:
                raise in_game(number, error) from None
        if not _NOTHING.fullmatch(record):
            yield part
        if end is None:
            return
        start, number, line = end, number + 1, line + record.count("\n")


def in_game(number: int, error: NotationError) -> NotationError:
    """The same error, which now names its game too."""
    error.args = (f"game {number}, {error}",)
    return error


def _next_game(text: str, start: int) -> int | None:
    """Where the tags begin among which one of a game's own comes for the second time."""
    seen: set[str] = set()
    at, moved, after_moves, tag = start, False, None, ""
    after_cards = None  # The last blank line since a hand or the stock.
    for match in _TAG_OR_COMMENT.finditer(text, start):
        if text.count("\n", at, match.start()) > 1 and match["name"] is not None:
            after_cards = match.start()
        moved = moved or not _NOTHING.fullmatch(text, at, match.start())
        at = match.end()
        if match["name"] is None:
            continue
        if moved and seen:
            after_moves = match.start()
        moved, tag, name = False, match[0], match["name"].lower()
        if name in seen and after_moves is not None:
            return after_moves
        if name in seen & _OPENING_TAGS and not seen <= _OPENING_TAGS:
            return after_cards or match.start()  # The game before it has no moves.
        if name.startswith(("hand", "stock")):
            after_cards = None
        if OWN_TAG.fullmatch(name):
            seen.add(name)
    cut_off = not tag.endswith("]") and _NOTHING.fullmatch(text, at)
    return after_moves if cut_off else None
