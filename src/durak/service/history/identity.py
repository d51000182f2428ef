"""What tells one game from another on every host: its rules, its cards and its moves.

Identities are stored, so a change to the result for any game needs a migration.
"""

import hashlib
import re

from durak.rules.option_text import parse_rules, settings_text
from durak.rules.options import CHOICES

_TAG = re.compile(r'^\[(Rules|Hand\d|Stock|Trump|Attacker) "(.*)"\]$', re.MULTILINE)
_COMMENT_OR_MOVE = re.compile(r"\{(?:[^\\}]|\\.)*\}|(\d:\S+)")


def identity_of(record: str) -> str:
    """Of a record as `records.dumps` writes it, which is how all are stored.

    The text is read but not played through, which would make upgrading a database take hours.
    """
    tags, _, moves = record.partition("\n\n")
    play = [f"{name} {_plainly(name, value)}" for name, value in sorted(_TAG.findall(tags))]
    play += filter(None, _COMMENT_OR_MOVE.findall(moves))
    return hashlib.sha256("\n".join(play).encode()).hexdigest()[:32]


def _plainly(name: str, value: str) -> str:
    """A hand has no order, and a later version may have other presets."""
    if name == "Rules":
        value = settings_text(parse_rules(value), CHOICES)
    return value if name == "Stock" else " ".join(sorted(value.split()))
