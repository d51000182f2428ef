"""Decoding a file, and escaping names and comments."""

import re
import struct

from durak.rules import NotationError

_ESCAPE = re.compile(r'\\([\\"{}n]|u[0-9a-f]{4})', re.IGNORECASE)


def decode(data: bytes, first_line: int = 1) -> str:
    """UTF-8, with or without a byte order mark. Anything else is refused with its line."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        lines = error.object[: error.start + 1].splitlines()
        raise NotationError.of("not-utf8", first_line + len(lines) - 1) from None


def printable(text: str) -> str:
    """Text on one line, with whatever could steer a terminal written as an escape."""
    return "".join(char if char.isprintable() else _escaped(char) for char in text)


def _escaped(char: str) -> str:
    if char == "\n":
        return r"\n"
    units = struct.iter_unpack(">H", char.encode("utf-16-be", "surrogatepass"))
    return "".join(rf"\u{unit:04x}" for (unit,) in units)


def escape(text: str, delimiters: str) -> str:
    """Text that can stand between these delimiters, as `unescape` reads it."""
    return printable(re.sub(f"[\\\\{delimiters}]", r"\\\g<0>", text))


def unescape(text: str) -> str:
    """Undo `escape`. A backslash that starts no escape stands for itself."""
    plain = _ESCAPE.sub(lambda match: _unescaped(match[1].lower()), text)
    # Joins surrogate pairs. Half a pair is no character, and no database would take it.
    return plain.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _unescaped(code: str) -> str:
    if code.startswith("u"):
        return chr(int(code[1:], 16))
    return "\n" if code == "n" else code
