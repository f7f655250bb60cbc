"""Rings on the ground: at the point that was clicked, and under the target."""

import math

from d2kit.core.geometry import Point
from d2kit.formats.projection import Projection
from d2kit.view.render.quads import FLOOR, FULL, Quads, packed
from d2kit.view.render.shapes import first_picture

MARK_SECONDS = 0.4
MARK_RADIUS = 0.36
MARK_COLOUR = (255, 214, 140)
TARGET_COLOUR = (230, 40, 24)
TARGET_MARGIN = 0.14
PULSES_A_SECOND = 1.2


class Markers:
    def __init__(self, shapes: Quads) -> None:
        self._ring = shapes.take([first_picture("ring")])
        self.clear()

    def clear(self) -> None:
        self._marked = Point(0.0, 0.0), -math.inf

    def mark(self, point: Point, seconds: float) -> None:
        self._marked = point, seconds

    def quads(
        self, projection: Projection, target: tuple[Point, float] | None, seconds: float
    ) -> list[Quads]:
        """`target` is a point and a radius."""
        rings = []
        point, began = self._marked
        if (left := 1 - (seconds - began) / MARK_SECONDS) > 0:
            colour = packed(*MARK_COLOUR, round(FULL * min(2 * left, 1)))
            rings.append(self._lay(projection, point, MARK_RADIUS * (1 + left**2) / 2, colour))
        if target:
            pulse = math.sin(math.tau * PULSES_A_SECOND * seconds)
            colour = packed(*TARGET_COLOUR, round(FULL * (0.8 + 0.2 * pulse)))
            rings.append(self._lay(projection, target[0], target[1] + TARGET_MARGIN, colour))
        return rings

    def _lay(self, projection: Projection, centre: Point, radius: float, colour: int) -> Quads:
        ring = self._ring.copy()
        ring["x"], ring["y"] = projection.to_pixels(centre.x - radius, centre.y - radius)
        ring["across_x"], ring["across_y"] = projection.vector_to_pixels(2 * radius, 0.0)
        ring["down_x"], ring["down_y"] = projection.vector_to_pixels(0.0, 2 * radius)
        ring["depth"] = projection.to_pixels(centre.x + 1, centre.y + 1)[1]  # over nearby corpses
        ring["tint"], ring["tier"], ring["glow"], ring["additive"] = colour, FLOOR, FULL, FULL // 2
        return ring
