"""A warning for `view.trump == "H"` and its like, which would otherwise be silently false.

They can't be made true: equal values must have equal hashes, and a suit already equals its number.
"""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T", bound=type)


def warns_if_compared_with_text(cls: T) -> T:
    """Add the warning to `==` and `!=`, and leave their results and the hash as they are."""
    for name in ("__eq__", "__ne__"):
        setattr(cls, name, _with_warning(getattr(cls, name)))
    return cls


def warns_while_developing(cls: T) -> T:
    """The same, but only at a prompt, in a notebook, or under `python -X dev`.

    Cards and ranks are compared so often that the check slows the rules by a fifth.
    """
    developing = sys.flags.dev_mode or sys.flags.interactive or hasattr(sys, "ps1")
    return warns_if_compared_with_text(cls) if developing else cls


@contextmanager
def warning_for(*classes: type) -> Iterator[None]:
    """The same, for the length of a block."""
    added = [warns_if_compared_with_text(cls) for cls in classes if "__eq__" not in vars(cls)]
    try:
        yield
    finally:
        for cls in added:
            del cls.__eq__, cls.__ne__


def _with_warning(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def compare_and_warn(self: object, other: object) -> Any:
        if type(other) is str:
            kind = type(self).__name__
            message = f"a {kind} never equals a text: compare str({kind.lower()}) with it instead"
            warnings.warn(message, RuntimeWarning, stacklevel=2)
        return compare(self, other)

    return compare_and_warn
