"""Finding room on the pages, at the cost of whatever was drawn longest ago."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from d2kit.view.render.albums import SIDE

STEP = 16
"""A shelf's top and its height are multiples of this."""
LOOSEST_FIT = 1.5
"""A picture may go on a shelf this much taller than it needs."""
NEVER = -1


@dataclass(eq=False)
class Shelf:
    """Whole rows of one page, filled from the left."""

    page: int
    top: int
    height: int
    filled: int = 0

    @property
    def steps(self) -> slice:
        return slice(self.top // STEP, (self.top + self.height) // STEP)


class Shelves:
    def __init__(self, pages: int) -> None:
        self.last_drawn = np.full((pages, SIDE // STEP), NEVER, np.int64)
        """[page, top // STEP]: the last frame that drew from the shelf there."""
        self._shelves: list[Shelf] = []

    def add_page(self) -> None:
        self.last_drawn = np.pad(self.last_drawn, [(0, 1), (0, 0)], constant_values=NEVER)

    def with_room(self, width: int, height: int) -> Shelf | None:
        tallest = LOOSEST_FIT * _rounded_up(height)
        fitting = (
            shelf
            for shelf in self._shelves
            if height <= shelf.height <= tallest and shelf.filled + width <= SIDE
        )
        return min(fitting, key=lambda shelf: shelf.height, default=None)

    def put_up(self, height: int, frame: int) -> tuple[Shelf, list[Shelf]] | None:
        """A new shelf, and those that it displaces. None if `frame` is using all the room."""
        height = _rounded_up(height)
        drawn = np.full_like(self.last_drawn, NEVER)
        for shelf in self._shelves:
            drawn[shelf.page, shelf.steps] = self.last_drawn[shelf.page, shelf.steps.start]
        latest = sliding_window_view(drawn, height // STEP, axis=1).max(axis=2)
        if (latest == frame).all():
            return None
        page, step = divmod(int(latest.argmin()), latest.shape[1])
        new = Shelf(page, step * STEP, height)
        displaced = [shelf for shelf in self._shelves if _overlap(shelf, new)]
        self._shelves = [shelf for shelf in self._shelves if shelf not in displaced] + [new]
        return new, displaced


def _rounded_up(height: int) -> int:
    return -(-height // STEP) * STEP


def _overlap(first: Shelf, second: Shelf) -> bool:
    return first.page == second.page and -first.height < first.top - second.top < second.height
