"""Rectangles of the interface, whose y runs down."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

Spot = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Spot:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, spot: Spot) -> bool:
        return 0 <= spot[0] - self.x < self.width and 0 <= spot[1] - self.y < self.height

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def moved(self, across: float, down: float) -> "Rect":
        x, y, width, height = self
        return _rect((x + across, y + down, width, height))

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        x, y, width, height = self
        return _rect((x + across, y + down, width - 2 * across, height - 2 * down))

    def centred(self, width: float, height: float) -> "Rect":
        """A rectangle of this size with the same centre."""
        x, y, across, down = self
        return _rect((x + across / 2 - width / 2, y + down / 2 - height / 2, width, height))

    def kept_within(self, outer: "Rect") -> "Rect":
        x = max(min(self.x, outer.right - self.width), outer.x)
        y = max(min(self.y, outer.bottom - self.height), outer.y)
        return Rect(x, y, self.width, self.height)

    def cropped(self, outer: "Rect") -> "Rect":
        """The part that is within `outer`. If none is, it is flat against the nearest edge."""
        x, right = (min(max(at, outer.x), outer.right) for at in (self.x, self.right))
        y, bottom = (min(max(at, outer.y), outer.bottom) for at in (self.y, self.bottom))
        return Rect(x, y, right - x, bottom - y)

    def cut_top(self, height: float) -> tuple["Rect", "Rect"]:
        """Split off the top, and return it and the rest."""
        x, y, width, whole = self
        return _rect((x, y, width, height)), _rect((x, y + height, width, whole - height))

    def cut_bottom(self, height: float) -> tuple["Rect", "Rect"]:
        return self.cut_top(self.height - height)[::-1]

    def cut_left(self, width: float) -> tuple["Rect", "Rect"]:
        x, y, whole, height = self
        return _rect((x, y, width, height)), _rect((x + width, y, whole - width, height))

    def cut_right(self, width: float) -> tuple["Rect", "Rect"]:
        return self.cut_left(self.width - width)[::-1]

    def rows(self, height: float, gap: float = 0) -> Iterator["Rect"]:
        """Yield rows from the top down, without end."""
        return (Rect(self.x, self.y + row * (height + gap), self.width, height) for row in count())

    def columns(self, number: int, gap: float = 0) -> list["Rect"]:
        x, y, width, height = self
        pitch = (width + gap) / max(number, 1)
        return [_rect((x + nth * pitch, y, pitch - gap, height)) for nth in range(number)]


_rect = partial(tuple.__new__, Rect)
"""Twice as quick as calling the class, which counts in a frame's hundreds."""
WHOLE = Rect(0, 0, 1, 1)
