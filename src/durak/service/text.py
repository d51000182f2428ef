"""What people type: their names and their chat."""

import re

NAME_CHARS = 40
CHAT_CHARS = 300

# Control characters, and the marks that would turn the text around a name back to front.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """The text without control characters, line breaks or runs of spaces."""
    return " ".join(_CONTROLS.sub(" ", text).split())
