"""A binary min-heap in a record array. The caller tracks its size and ensures its capacity."""

import numpy as np

from d2kit.jit import kernel_part

ENTRY = np.dtype([("key", np.int64), ("item", np.int64)])


@kernel_part
def push(heap: np.ndarray, size: int, key: int, item: int) -> None:
    """Add to a heap of `size` entries. The newest of equal keys tends to come out first."""
    slot = size
    while slot > 0:
        parent = (slot - 1) >> 1
        if heap[parent]["key"] < key:
            break
        heap[slot] = heap[parent]
        slot = parent
    heap[slot]["key"] = key
    heap[slot]["item"] = item


@kernel_part
def pop(heap: np.ndarray, size: int) -> int:
    """Take the item with the least key from a heap of `size` entries."""
    item = heap[0]["item"]
    last = size - 1
    key = heap[last]["key"]
    slot, child = 0, 1
    while child < last:
        child += heap[child + 1]["key"] < heap[child]["key"]
        if heap[child]["key"] >= key:
            break
        heap[slot] = heap[child]
        slot, child = child, 2 * child + 1
    heap[slot] = heap[last]
    return item
