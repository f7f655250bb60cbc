"""A component column that holds Python values."""

from typing import Any

import numpy as np


class ObjectColumn:
    """A list of Python values that is indexed as a NumPy array is.

    The garbage collector cannot see into an array of objects, and so could never free a world
    whose columns held handles to its own entities.
    """

    dtype = np.dtype(object)

    def __init__(self) -> None:
        self._values: list[Any] = []
        self.item = self._values.__getitem__

    def grow(self, length: int) -> None:
        self._values += [None] * (length - len(self._values))

    def __getitem__(self, where: int | np.ndarray | slice) -> Any:
        if isinstance(where, (np.ndarray, slice)):
            return np.fromiter(map(self.item, self._slots(where)), object)
        return self._values[where]

    def __setitem__(self, where: int | np.ndarray | slice, value: Any) -> None:
        if isinstance(where, (np.ndarray, slice)):
            slots = self._slots(where)
            for slot, one in zip(slots, np.broadcast_to(value, len(slots)), strict=True):
                self._values[slot] = one
        else:
            self._values[where] = value

    def _slots(self, where: np.ndarray | slice) -> list[int]:
        return np.arange(len(self._values))[where].tolist()
