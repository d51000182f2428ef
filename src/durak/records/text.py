"""Decoding a file, and escaping names and comments."""

import codecs
import re
import struct

from durak.rules import NotationError

_ESCAPE = re.compile(r'\\([\\"{}n]|u[0-9a-f]{4})', re.IGNORECASE)


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 with or without its mark, or else Windows-1251."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return _decode(data, "UTF-16")
    if data.count(0) > len(data) // 8:
        return _decode(data, "UTF-16BE" if data[::2].count(0) > data[1::2].count(0) else "UTF-16LE")
    try:
        return data.decode("UTF-8")
    except UnicodeDecodeError:
        return _decode(data, "UTF-8" if data.startswith(codecs.BOM_UTF8) else "Windows-1251")


def _decode(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise NotationError(f"line {line}: this is cut off, or is not {encoding} text") from None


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
