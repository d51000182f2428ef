"""What the rules raise, and warn of."""

import warnings
from collections.abc import Mapping
from typing import Self

from durak.rules.faults import FAULTS


class Fault(ValueError):
    """Input that is refused. Those made by `of` can also be worded in another language."""

    code = ""
    params: Mapping[str, object] = {}
    line: int | None = None

    @classmethod
    def of(cls, code: str, line: int | None = None, **params: object) -> Self:
        """One of `FAULTS`, with its line if it is in a file."""
        words = wording(code, params)
        fault = cls(words if line is None else f"line {line}: {words}")
        fault.code, fault.params, fault.line = code, params, line
        return fault


class NotationError(Fault):
    """A `ValueError` for text that is not a card, a move or a record. The message says why."""


class IllegalMove(ValueError):
    """A `ValueError` for a move that the rules refuse.

    The message says why, and `code` names the reason in a form for programs, such as `wrong-suit`.
    """

    def __init__(self, message: str, code: str = "illegal") -> None:
        super().__init__(message)
        self.code = code


def warn_never_equals_text(value: object) -> None:
    """For `view.trump == "H"` and its like, which would otherwise be silently false.

    They can't be made true, since equal values must have equal hashes.
    """
    kind = type(value).__name__
    message = f"a {kind} never equals a text: compare str({kind.lower()}) with it instead"
    warnings.warn(message, RuntimeWarning, stacklevel=3)


def wording(code: str, params: Mapping[str, object]) -> str:
    """A fault in English, without its line."""
    return FAULTS[code].format_map({**params, "text": quoted(params.get("text"))})


def quoted(value: object) -> str:
    """Someone's input, made short and harmless enough for a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."
