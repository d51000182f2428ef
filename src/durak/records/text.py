"""Decoding a file, and escaping names and comments."""

import codecs
import re
import struct

from durak.rules import NotationError

_ESCAPE = re.compile(r'\\([\\"{}n]|u[0-9a-f]{4})', re.IGNORECASE)
_RULES_TAGS = (b"[Rules", "[Rules".encode("utf-16-le")[:-1])


def utf16_encoding(data: bytes) -> str | None:
    """Its name, with the byte order, if this is UTF-16 with or without its mark."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "UTF-16LE" if data.startswith(codecs.BOM_UTF16_LE) else "UTF-16BE"
    if data.count(0) > len(data) // 8:
        return "UTF-16BE" if data[::2].count(0) > data[1::2].count(0) else "UTF-16LE"
    return None


def decode(data: bytes, first_line: int = 1) -> str:
    """Text from UTF-16, UTF-8, or else Windows-1251."""
    if all(tag in data for tag in _RULES_TAGS):
        raise NotationError(
            f"line {first_line}: from here on, UTF-16 is joined with text in another encoding: "
            "convert the files to one before joining them"
        )
    if encoding := utf16_encoding(data):
        return _decode(data, encoding, first_line)
    try:
        return data.decode("UTF-8")
    except UnicodeDecodeError:
        encoding = "UTF-8" if data.startswith(codecs.BOM_UTF8) else "Windows-1251"
        return _decode(data, encoding, first_line)


def _decode(data: bytes, encoding: str, first_line: int) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + first_line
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
