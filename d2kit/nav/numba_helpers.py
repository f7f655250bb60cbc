"""Casts and direct calls that avoid Numba's default checks in hot kernels."""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np

# Casts inside kernels, typed as the plain numbers that they stand for.
int64 = cast(Callable[[Any], int], np.int64)
float32 = cast(Callable[[Any], float], np.float32)
unsigned = cast(Callable[[Any], int], np.uint32)  # an index that needs no test for being negative

_compiled: dict[Any, Callable[..., Any]] = {}


def compile_direct(kernel: Any, *examples: Any) -> Callable[..., Any]:
    """Compile a kernel for fixed argument types, to call it without dispatch (1 µs quicker)."""
    if kernel not in _compiled:  # Working out the types takes a millisecond.
        _compiled[kernel] = kernel.compile(tuple(map(numba.typeof, examples)))
    return _compiled[kernel]
