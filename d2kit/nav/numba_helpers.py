"""Casts and direct calls that avoid Numba's default checks in hot kernels."""

import math
from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

# Casts inside kernels, typed as the plain numbers that they stand for.
int64 = cast(Callable[[Any], int], np.int64)
float32 = cast(Callable[[Any], float], np.float32)
unsigned = cast(Callable[[Any], int], np.uint32)  # an index that needs no test for being negative

CACHE_LINE = 64
_INT, _BYTES = ir.IntType(32), ir.IntType(8).as_pointer()

_compiled: dict[Any, Callable[..., Any]] = {}


def compile_direct(kernel: Any, *examples: Any) -> Callable[..., Any]:
    """Compile a kernel for fixed argument types, to call it without dispatch (1 µs quicker)."""
    if kernel not in _compiled:  # Working out the types takes a millisecond.
        _compiled[kernel] = kernel.compile(tuple(map(numba.typeof, examples)))
    return _compiled[kernel]


def aligned_zeros(dtype: Any, *shape: int) -> np.ndarray:
    """Return an array that begins on a cache line, so that its rows straddle none."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    memory = np.zeros(size + CACHE_LINE, np.uint8)
    return memory[-memory.ctypes.data % CACHE_LINE :][:size].view(dtype).reshape(shape)


@intrinsic
def _prefetch(typing_context: Any, array: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        array = context.make_array(signature.args[0])(context, builder, arguments[0])
        offset = builder.mul(builder.extract_value(array.strides, 0), arguments[1])
        address = builder.gep(builder.bitcast(array.data, _BYTES), [offset])
        kind = ir.FunctionType(ir.VoidType(), [_BYTES, _INT, _INT, _INT])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [_BYTES], kind)
        builder.call(hint, [address, _INT(0), _INT(3), _INT(1)])  # to read, to keep, as data

    return numba.void(array, numba.int64), generate


prefetch = cast(Callable[[np.ndarray, int], None], _prefetch)
"""In a kernel, ask the processor to fetch an item that is soon needed. Any index is safe."""
