"""How kernel functions are compiled and cached, and how their records are laid out."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from durak.engine.cache import KernelCache

F = TypeVar("F", bound=Callable[..., Any])
Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Weights = NDArray[np.int16]
Records = NDArray[Any]

# Kernel functions never allocate, which spares every call its reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": True}
_register: Any = register_jitable


def jit(function: F) -> F:
    """Compile a function that other kernel functions call."""
    return cast(F, _register(**_OPTIONS)(function))


def inline(function: F) -> F:
    """Like `jit`, for the small and the hot."""
    return cast(F, _register(forceinline=True, **_OPTIONS)(function))


def entry(function: F) -> F:
    """Compile a function that Python calls. It is cached on disk and releases the GIL."""
    compiled: Any = numba.njit(nogil=True, **_OPTIONS)(function)
    # What `cache=True` does, but with our cache. An install without sources has none.
    with suppress(OSError):
        compiled._cache = KernelCache(function)
    return cast(F, compiled)


@cache
def record_type(record: type) -> np.dtype[np.void]:
    """The NumPy record type for a class of `int` and `Annotated[array, dtype, shape]` fields."""
    fields = [
        (name, *get_args(hint)[1:]) if get_origin(hint) is Annotated else (name, np.int64)
        for name, hint in get_type_hints(record, include_extras=True).items()
    ]
    return np.dtype(fields, align=True)


def records(record: type, count: int = 1) -> Records:
    """An array of zeroed records."""
    return np.zeros(count, record_type(record))
