"""How a record's annotated class is read."""

from typing import Any, get_args


def fields(record: type, whole: type, real: type) -> list[tuple[str, Any, tuple[int, ...]]]:
    """The name, type and shape of each `int`, `float` and `Annotated[array, type, shape]`."""
    found = []
    for name, hint in record.__annotations__.items():
        _, item, shape = get_args(hint) or (hint, {int: whole, float: real}[hint], ())
        found.append((name, item, (shape,) if isinstance(shape, int) else shape))
    return found
