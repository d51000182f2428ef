"""A record's text cut into tags, comments and moves, each with its line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from durak.records.record import OWN_TAG, TAG_NAME
from durak.records.text import unescape
from durak.rules import NotationError
from durak.rules.errors import Fault
from durak.rules.moves import group_moves

# Every repeat is possessive, so that no input makes the search go back and try again.
_GAP = r"[^\S\n]*+"
_TAG_START = re.compile(
    rf"^\ufeff*+{_GAP}\[{_GAP}(?P<name>{TAG_NAME}){_GAP}(?P<quote>[\"“„«])?", re.M
)
_TOKEN = re.compile(
    rf"""
      (?P<space>[\s,;]++)
    | \[{_GAP}(?P<name>{TAG_NAME}){_GAP}
        (?: "(?P<tag>(?:[^"\\\n]|\\.)*+)" | [“„«](?P<typeset>[^”“»\n]*+)[”“»] ){_GAP}\]
    | \{{(?P<comment>(?:[^{{}}\\]|\\[\s\S])*+)\}}
    | (?P<number>\d++{_GAP}[.)]++)
    | (?P<move>(?:{_GAP}[:/]{_GAP}|[^\s,;:/\[\]{{}}])++)
    """,
    re.VERBOSE,
)


class Token(NamedTuple):
    """A `tag` with its name, a `comment`, a bout's `number` or a `move`."""

    kind: str
    text: str
    line: int
    name: str = ""


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Turn a `Fault` raised inside into a `NotationError` that names this line."""
    try:
        yield
    except Fault as fault:
        raise NotationError.of(fault.code, line, **fault.params) from None


def scan(text: str, first_line: int) -> Iterator[Token]:
    """Everything from the first tag on. What stands above it is a title."""
    singles = _single_tokens(text, first_line)
    for is_move, run in groupby(singles, lambda token: token.kind == "move"):
        tokens = list(run)
        if not is_move:
            yield from tokens
            continue
        at = 0
        for words in group_moves(token.text for token in tokens):
            yield Token("move", " ".join(words), tokens[at].line)
            at += len(words)


def _single_tokens(text: str, first_line: int) -> Iterator[Token]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if (at := first_tag(text)) is None:
        raise NotationError.of("not-a-record", first_line)
    line = text.count("\n", 0, at) + first_line
    while at < len(text):
        match = _TOKEN.match(text, at)
        if match is None:
            raise _unreadable(text[at:], line)
        kind = match.lastgroup or "space"
        if match["name"]:
            yield Token("tag", unescape(match[kind]), line, match["name"])
        elif kind == "comment":
            yield Token(kind, unescape(match[kind].strip()), line)
        elif kind != "space":
            yield Token(kind, match[kind], line)
        line += match[0].count("\n")
        at = match.end()


def first_tag(text: str) -> int | None:
    """Where the title ends."""
    for match in _TAG_START.finditer(text):
        if match["quote"] or OWN_TAG.fullmatch(match["name"]):
            return match.start()
    return None


def _unreadable(rest: str, line: int) -> NotationError:
    if code := {"[": "broken-tag", "{": "open-comment"}.get(rest[0]):
        return NotationError.of(code, line, text=rest.partition("\n")[0])
    return NotationError.of("stray-sign", line, text=rest[0])
