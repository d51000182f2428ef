"""What people type: their names and their chat."""

import itertools
import re
import unicodedata
from collections.abc import Iterable

NAME_CHARS = 40
CHAT_CHARS = 300

# Control characters, and the marks that would turn the text around a name back to front.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Unicode calls these letters and symbols, but they are drawn as nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"
_LOOK_ALIKES = str.maketrans(
    "АВЕЁКМНОРСТУХаеёорсух" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEEKMHOPCTYXaeeopcyx" + "ABEZHIKMNOPTYXo"
)


def one_line(text: str) -> str:
    """The text without control characters or runs of spaces. Empty if none of it would show."""
    line = " ".join(_CONTROLS.sub(" ", text).split())
    return line if _visible(line) else ""


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name, with a number if it would be mistaken for one of the others."""
    taken = {look for other in others for look in _looks(other)}
    numbered = (f"{name[: NAME_CHARS - 3]} {number}" for number in itertools.count(2))
    candidates = itertools.chain([name], numbered)
    return name and next(one for one in candidates if taken.isdisjoint(_looks(one)))


def plain_name(name: str) -> str:
    """Equal for names that differ only in case, or in the dots that Russians may leave off ё."""
    return _visible(unicodedata.normalize("NFKC", name)).casefold().replace("ё", "е")


def _visible(text: str) -> str:
    # Spaces, marks and format characters show nothing by themselves.
    hidden = ("Z", "M", "Cf")
    return "".join(
        c for c in text if c not in _BLANKS and not unicodedata.category(c).startswith(hidden)
    )


def _looks(name: str) -> set[str]:
    """Equal for names that differ only in case, or in Cyrillic or Greek letters that look Latin."""
    plain = _visible(unicodedata.normalize("NFKC", name))
    return {plain.casefold(), plain.translate(_LOOK_ALIKES).casefold()}
