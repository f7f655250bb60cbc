"""A binary min-heap in a record array. The caller tracks its size and ensures its capacity."""

import numpy as np

from d2kit.jit import inline_kernel
from d2kit.nav.numba_helpers import unsigned

ENTRY = np.dtype([("key", np.int64), ("item", np.int64)])


@inline_kernel
def push(heap: np.ndarray, size: int, key: int, item: int) -> None:
    """Add to a heap of `size` entries. The newest of equal keys tends to come out first."""
    slot = unsigned(size)
    while slot > 0:
        parent = heap[unsigned((slot - 1) >> 1)]
        if parent["key"] < key:
            break
        _put(heap[slot], parent["key"], parent["item"])
        slot = unsigned((slot - 1) >> 1)
    _put(heap[slot], key, item)


@inline_kernel
def pop(heap: np.ndarray, size: int) -> int:
    """Take the item with the least key from a heap of `size` entries."""
    item, last = heap[0]["item"], heap[unsigned(size - 1)]
    slot, child = unsigned(0), unsigned(1)
    while child < size - 1:
        child = unsigned(child + (heap[unsigned(child + 1)]["key"] < heap[child]["key"]))
        if heap[child]["key"] >= last["key"]:
            break
        _put(heap[slot], heap[child]["key"], heap[child]["item"])
        slot, child = child, unsigned(2 * child + 1)
    _put(heap[slot], last["key"], last["item"])
    return item


@inline_kernel
def _put(entry: np.void, key: int, item: int) -> None:
    """Numba would copy a whole record a byte at a time."""
    entry["key"], entry["item"] = key, item
