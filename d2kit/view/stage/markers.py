"""Aids to the player: rings at a click and under the target, and a cutout round the hero."""

import math

from d2kit.core import Point
from d2kit.formats.projection import Projection
from d2kit.view.render.batch import Cutout
from d2kit.view.render.camera import Box
from d2kit.view.render.quads import FLOOR, FULL, Quads, packed
from d2kit.view.render.renderer import Renderer
from d2kit.view.render.shapes import first_picture

MARK_SECONDS, MARK_RADIUS, MARK_COLOR = 0.4, 0.36, (255, 214, 140)
TARGET_MARGIN, PULSES_A_SECOND, TARGET_COLOR = 0.14, 1.2, (230, 40, 24)
PROBES = ((0, 0.85), (-0.1, 0.6), (0.1, 0.6), (0, 0.35))
"""Points of a body, across and up from its feet, as shares of its height."""
HIDDEN_PROBES = 2
CUTOUT_HEIGHTS, CUTOUT_STRENGTH, CUTOUT_SECONDS = 1.25, 0.85, 0.18


class Markers:
    def __init__(self, shapes: Quads) -> None:
        self._ring = shapes.take([first_picture("ring")])
        self.clear()

    def clear(self) -> None:
        self._marked = Point(0.0, 0.0), -math.inf

    def mark(self, point: Point, seconds: float) -> None:
        self._marked = point, seconds

    def quads(
        self, projection: Projection, targets: list[tuple[Point, float]], seconds: float
    ) -> list[Quads]:
        """Return the rings' quads. Each target is a point and a radius."""
        rings = []
        point, began = self._marked
        if (left := 1 - (seconds - began) / MARK_SECONDS) > 0:
            color = packed(*MARK_COLOR, round(FULL * min(2 * left, 1)))
            rings.append(self._lay(projection, point, MARK_RADIUS * (1 + left**2) / 2, color))
        for centre, radius in targets:
            pulse = math.sin(math.tau * PULSES_A_SECOND * seconds)
            color = packed(*TARGET_COLOR, round(FULL * (0.8 + 0.2 * pulse)))
            rings.append(self._lay(projection, centre, radius + TARGET_MARGIN, color))
        return rings

    def _lay(self, projection: Projection, centre: Point, radius: float, color: int) -> Quads:
        ring = self._ring.copy()
        ring["x"], ring["y"] = projection.to_pixels(centre.x - radius, centre.y - radius)
        ring["across_x"], ring["across_y"] = projection.vector_to_pixels(2 * radius, 0.0)
        ring["down_x"], ring["down_y"] = projection.vector_to_pixels(0.0, 2 * radius)
        ring["depth"] = projection.to_pixels(centre.x + 1, centre.y + 1)[1]  # over nearby corpses
        ring["tint"], ring["tier"], ring["glow"], ring["additive"] = color, FLOOR, FULL, FULL // 2
        return ring


class SeeThrough:
    """Opens a soft hole in walls and trees while they hide the hero."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._open = renderer, 0.0

    def advance(self, feet: tuple[float, float], height: float, view: Box, seconds: float) -> None:
        x, y = feet
        probes = [(x + across * height, y - up * height) for across, up in PROBES]
        is_hidden = height > 0 and self._renderer.count_hidden(probes, y, view) >= HIDDEN_PROBES
        step = seconds / CUTOUT_SECONDS
        self._open = min(max(self._open + (step if is_hidden else -step), 0), 1)

    def cutout(self, feet: tuple[float, float], height: float) -> Cutout:
        (x, y), radius = feet, max(CUTOUT_HEIGHTS * height, 1)
        return Cutout(x, y - height / 2, y, radius, CUTOUT_STRENGTH * self._open)
