"""The networks' inner loop, written for LLVM.

Numba's own loops keep their sums in memory, and use narrower vectors than a processor may have.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils, config

# So many vectors of so many sums stay in registers. WebAssembly is made from the generic code,
# and there LLVM converts a wider vector one number at a time.
VECTORS, LANES = (8, 4) if vars(config)["CPU_NAME"] == "generic" else (4, 16)
_INDEX = ir.IntType(64)
_FLOATS, _WEIGHTS = ir.VectorType(ir.FloatType(), LANES), ir.VectorType(ir.IntType(16), LANES)


def add_rows(
    _context: Any, rows: Any, index: Any, value: Any, size: Any, out: Any, width: Any
) -> Any:
    """Add `value[i] * rows[index[i], j]` to `out[j]`, for `i` under `size` and `j` under `width`.

    The arrays must be contiguous, and have room for `width` rounded up to a multiple of 64.
    """
    return types.void(rows, index, value, types.int64, out, types.int64), _build


def _build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    rows, index, value, out = (
        context.make_array(signature.args[i])(context, builder, args[i]) for i in (0, 1, 2, 4)
    )
    size, width, row_length = args[3], args[5], builder.extract_value(rows.shape, 1)

    def vectors_at(array: Any, start: Any, kind: Any) -> list[Any]:
        first = builder.bitcast(builder.gep(array.data, [start]), kind.as_pointer())
        return [builder.gep(first, [_INDEX(k)]) for k in range(VECTORS)]

    with cgutils.for_range_slice(builder, _INDEX(0), width, _INDEX(VECTORS * LANES)) as (column, _):
        places = vectors_at(out, column, _FLOATS)
        sums = [cgutils.alloca_once_value(builder, builder.load(at, align=4)) for at in places]
        with cgutils.for_range(builder, size) as loop:
            row = builder.sext(builder.load(builder.gep(index.data, [loop.index])), _INDEX)
            factor = _repeated(builder, builder.load(builder.gep(value.data, [loop.index])))
            start = builder.add(builder.mul(row, row_length), column)
            for total, at in zip(sums, vectors_at(rows, start, _WEIGHTS), strict=True):
                weights = builder.sitofp(builder.load(at, align=2), _FLOATS)
                products = builder.fmul(weights, factor, flags=["fast"])
                builder.store(builder.fadd(builder.load(total), products, flags=["fast"]), total)
        for total, at in zip(sums, places, strict=True):
            builder.store(builder.load(total), at, align=4)
    return context.get_dummy_value()


def _repeated(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_FLOATS(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))
