"""The camera: which part of the map is in view, and where in the window.

Map pixels run right and down, as in Tiled. Window points run right and up, as in Arcade; on a
high-DPI screen each is several device pixels wide.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from d2kit.formats.projection import Point


class Box(NamedTuple):
    """A rectangle of map pixels."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def snapped_outwards(self, step: int) -> "Box":
        return Box(
            math.floor(self.left / step) * step,
            math.floor(self.top / step) * step,
            math.ceil(self.right / step) * step,
            math.ceil(self.bottom / step) * step,
        )

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def overlap(self, other: "Box") -> "Box | None":
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(left, top, right, bottom) if left < right and top < bottom else None


@dataclass
class Camera:
    size: tuple[int, int]
    """Of the target, in device pixels."""
    centre: Point = (0.0, 0.0)
    """The map pixel in the middle of the view."""
    zoom: float = 1.0
    """Window points to a map pixel."""
    pixel_ratio: float = 1.0
    """Device pixels to a window point."""
    corner: Point = (0.0, 0.0)
    """The window point at its bottom left."""

    @property
    def scale(self) -> float:
        """Device pixels to a map pixel."""
        return _scale(self.zoom, self.pixel_ratio)

    @property
    def view(self) -> Box:
        """The map pixels in view, snapped to device pixels so that nothing shimmers."""
        return _view(*self.size, *self.centre, self.scale)

    def to_window(self, x: float, y: float) -> Point:
        view, (left, bottom) = self.view, self.corner
        return left + (x - view.left) * self.zoom, bottom + (view.bottom - y) * self.zoom

    def to_map(self, x: float, y: float) -> Point:
        view, (left, bottom) = self.view, self.corner
        return view.left + (x - left) / self.zoom, view.bottom - (y - bottom) / self.zoom


@lru_cache(4)
def _scale(zoom: float, pixel_ratio: float) -> float:
    return round(zoom * pixel_ratio, 12)  # A whole number must be exactly whole.


@lru_cache(4)
def _view(width: int, height: int, x: float, y: float, scale: float) -> Box:
    left, top = math.floor(x * scale + 0.5) - width // 2, math.floor(y * scale + 0.5) - height // 2
    return Box(left / scale, top / scale, (left + width) / scale, (top + height) / scale)
