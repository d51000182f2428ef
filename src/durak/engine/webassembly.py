"""The back end for Pyodide, which has no Numba or NumPy.

`tools/site/engine.py` makes the files in `FOLDER`. The kernel is a shared library there, so
it works on Python's own memory, and its functions take their arguments as Numba lays them out.
"""

import ctypes
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from durak.engine import seeding
from durak.engine.fields import fields

F = TypeVar("F", bound=Callable[..., Any])

FOLDER = Path("/engine")
KERNEL, FUSED_KERNEL = "kernel.wasm", "kernel-fused.wasm"
"""The second is faster, since it multiplies and adds in one step, but not every browser can."""
NETWORK_SHAPE = struct.Struct("<3I")
"""A network's file holds this, then the low byte of every weight, then the high ones."""

int8, int32, int64, uint64 = ctypes.c_int8, ctypes.c_int32, ctypes.c_int64, ctypes.c_uint64
float32, float64 = ctypes.c_float, ctypes.c_double
spread_seed = seeding.spread_seed

# What Numba's functions return when they gave a value, and when they gave None.
_SUCCEEDED = (0, -2)


def jit(function: F) -> F:
    """The function as it is. Python may call one that only does arithmetic."""
    return function


inline = jit


def entry(function: F) -> F:
    """A call of the compiled function of the same name. It returns an `int`, if anything."""

    def call(*arguments: object) -> int:
        compiled = getattr(_kernel(), function.__name__)
        result, error = int64(), ctypes.c_void_p()
        words = [word for argument in arguments for word in _laid_out(argument)]
        status = compiled(ctypes.byref(result), ctypes.byref(error), *words)
        if status not in _SUCCEEDED:
            raise RuntimeError(f"the kernel's {function.__name__} failed with status {status}")
        return result.value

    return cast(F, call)


def instruction(_emit: object) -> None:
    """Only compiled code has these."""


def add_rows(*_arguments: object) -> None:
    """Only compiled code has this."""


def restart_would_help() -> bool:
    return False


def zeros(count: int, item: Any) -> Any:
    return (item * count)()


class _Record(ctypes.Structure):
    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)

    def __setitem__(self, name: str, value: object) -> None:
        setattr(self, name, value)


@cache
def record_type(record: type) -> type:
    members = [(name, _array_type(*kind)) for name, *kind in fields(record, int64, float64)]
    return type(record.__name__, (_Record,), {"_fields_": members})


def read_network(name: str) -> Any:
    packed = _file(f"{name}.weights").read_bytes()
    planes = memoryview(packed)[NETWORK_SHAPE.size :]
    weights, half = bytearray(len(planes)), len(planes) // 2
    weights[0::2], weights[1::2] = planes[:half], planes[half:]
    return _array_type(ctypes.c_int16, NETWORK_SHAPE.unpack_from(packed)).from_buffer(weights)


def _file(name: str) -> Path:
    if not (FOLDER / name).exists():
        raise FileNotFoundError(f"the engine needs {name} in {FOLDER}, and it is not there")
    return FOLDER / name


@cache
def _kernel() -> ctypes.CDLL:
    with suppress(OSError):
        return ctypes.CDLL(str(_file(FUSED_KERNEL)))
    return ctypes.CDLL(str(_file(KERNEL)))


def _array_type(item: Any, shape: tuple[int, ...]) -> Any:
    for size in reversed(shape):
        item *= size
    return item


def _laid_out(argument: object) -> list[object]:
    """An argument as Numba takes it. Its sizes have 64 bits, as where it was compiled."""
    if isinstance(argument, bool):
        return [int8(argument)]
    if isinstance(argument, int):
        return [int64(argument)]
    if isinstance(argument, _Record):
        return [ctypes.byref(argument)]
    if not isinstance(argument, ctypes.Array):
        raise TypeError(f"the kernel takes no {type(argument).__name__}")
    item: Any = type(argument)
    shape, strides = [], []
    while issubclass(item, ctypes.Array):
        shape.append(int64(item._length_))
        item = item._type_
        strides.append(int64(ctypes.sizeof(item)))
    count = int64(ctypes.sizeof(argument) // ctypes.sizeof(item))
    # The first two would be the array's owners.
    return [None, None, count, strides[-1], ctypes.byref(argument), *shape, *strides]
