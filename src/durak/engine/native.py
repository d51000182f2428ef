"""The back end that compiles the kernel with Numba, for this machine."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, register_jitable
from numpy.typing import DTypeLike, NDArray

from durak.engine import cache as disk
from durak.engine import vectors, weights
from durak.engine.fields import fields

F = TypeVar("F", bound=Callable[..., Any])

int8, int32, int64, uint64 = np.int8, np.int32, np.int64, np.uint64
float32, float64 = np.float32, np.float64
restart_would_help = disk.restart_would_help

# Kernel functions never allocate, which spares every call its reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": True}
_register: Any = register_jitable
_intrinsic: Any = intrinsic
add_rows: Callable[..., None] = _intrinsic(vectors.add_rows)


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
        compiled._cache = disk.KernelCache(function)
    return cast(F, compiled)


def instruction(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    """A function of one mask. `emit` gets LLVM's builder, the mask and the constant false."""

    def typer(_context: Any, mask: Any) -> Any:
        def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
            return emit(builder, args[0], context.get_constant(numba.types.boolean, False))

        return numba.types.int64(numba.types.int64), build

    compiled: Callable[[int], int] = _intrinsic(typer)
    return compiled


def zeros(count: int, item: DTypeLike) -> NDArray[Any]:
    return np.zeros(count, item)


@cache
def record_type(record: type) -> np.dtype[np.void]:
    return np.dtype(fields(record, int64, float64), align=True)


def spread_seed(seed: int) -> int:
    """64 bits that differ widely for seeds that lie close."""
    return int(np.random.default_rng(seed).integers(1 << 64, dtype=np.uint64))


def read_network(name: str) -> NDArray[np.int16]:
    return weights.read(weights.FOLDER / f"{name}.npz")
