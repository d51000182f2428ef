"""What the kernel is written with, from one of two back ends.

`native` compiles the kernel with Numba and keeps its data in NumPy arrays. In a browser,
`webassembly` calls a kernel that was compiled beforehand, and keeps its data in ctypes arrays.
So Python code may use only what the two have in common: `array[i]`, `len`, a slice set from a list
of its own length, `record["field"]`, and `int` or `float` around whatever is read.
"""

import sys
from typing import TYPE_CHECKING, Any

if sys.platform == "emscripten":
    from durak.engine import webassembly as backend
else:
    from durak.engine import native as backend

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Ints = NDArray[np.int64]
    Floats = NDArray[np.float32]
    Doubles = NDArray[np.float64]
    Weights = NDArray[np.int16]
    Rng = NDArray[np.uint64]
    Records = NDArray[Any]
else:
    Ints = Floats = Doubles = Weights = Rng = Records = Any

entry, jit, inline, instruction = backend.entry, backend.jit, backend.inline, backend.instruction
int8, int32, int64, uint64 = backend.int8, backend.int32, backend.int64, backend.uint64
float32, float64 = backend.float32, backend.float64
add_rows, zeros, record_type = backend.add_rows, backend.zeros, backend.record_type
spread_seed, read_network = backend.spread_seed, backend.read_network
restart_would_help = backend.restart_would_help


def records(record: type, count: int = 1) -> Records:
    """An array of zeroed records."""
    return zeros(count, record_type(record))


def ints(values: list[int]) -> Ints:
    array = zeros(len(values), int64)
    array[:] = values
    return array
