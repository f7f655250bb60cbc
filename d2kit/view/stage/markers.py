"""Aids to the player: rings at a click and under the target, and a cutout round the hero."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from d2kit.core import Point
from d2kit.data.values import channels
from d2kit.formats.projection import Projection
from d2kit.view.palette import Palette
from d2kit.view.render.batch import Cutout
from d2kit.view.render.camera import Box
from d2kit.view.render.quads import FLOOR, FULL, Quads, packed
from d2kit.view.render.renderer import Renderer
from d2kit.view.render.shapes import first_picture

MARK_SECONDS, MARK_RADIUS, MARK_COLOR = 0.4, 0.36, (255, 214, 140)
TARGET_MARGIN, PULSES_A_SECOND, TARGET_COLOR = 0.14, 1.2, 0xE62818
PROBES = ((0, 0.85), (-0.1, 0.6), (0.1, 0.6), (0, 0.35))
"""Points of a body, across and up from its feet, as shares of its height."""
HIDDEN_PROBES = 2
BODY_WIDTH = 0.44
"""As a share of its height."""
CUTOUT_HEIGHTS, CUTOUT_STRENGTH, CUTOUT_SECONDS = 1.25, 0.85, 0.18
PROBING_SECONDS = 1 / 40


class FloorShape(NamedTuple):
    """A shape laid on the parallelogram from a corner, along two sides."""

    shape: str
    corner: Point
    across: Point
    down: Point


class Figure(NamedTuple):
    """Where someone is drawn, in map pixels: their feet, their depth and their height."""

    x: float
    y: float
    depth: float
    height: float

    @property
    def body(self) -> Box:
        """Return the box round their head and trunk."""
        half = BODY_WIDTH * self.height / 2
        return Box(
            self.x - half, self.y - 0.95 * self.height, self.x + half, self.y - self.height / 5
        )


class Markers:
    def __init__(self, shapes: Quads) -> None:
        self._shapes = shapes
        self.clear()

    def clear(self) -> None:
        self._marked = Point(0.0, 0.0), -math.inf

    def mark(self, point: Point, seconds: float) -> None:
        self._marked = point, seconds

    def quads(
        self,
        projection: Projection,
        targets: list[tuple[Point, float]],
        seconds: float,
        palette: Palette,
    ) -> list[Quads]:
        """Return the rings' quads. Each target is a point and a radius."""
        rings = []
        point, began = self._marked
        if (left := 1 - (seconds - began) / MARK_SECONDS) > 0:
            color = packed(*MARK_COLOR, round(FULL * min(2 * left, 1)))
            rings.append(self._lay(projection, point, MARK_RADIUS * (1 + left**2) / 2, color))
        for centre, radius in targets:
            pulse = math.sin(math.tau * PULSES_A_SECOND * seconds)
            color = packed(
                *channels(palette.on_ground(TARGET_COLOR)), round(FULL * (0.8 + 0.2 * pulse))
            )
            rings.append(self._lay(projection, centre, radius + TARGET_MARGIN, color))
        return rings

    def on_floor(self, projection: Projection, shapes: Sequence[FloorShape], color: int) -> Quads:
        """Return glowing quads that lie on the ground."""
        quads = self._shapes.take([first_picture(one.shape) for one in shapes])
        corner, across, down = np.array([one[1:] for one in shapes]).transpose(1, 2, 0)
        quads["x"], quads["y"] = projection.to_pixels(*corner)
        quads["across_x"], quads["across_y"] = projection.vector_to_pixels(*across)
        quads["down_x"], quads["down_y"] = projection.vector_to_pixels(*down)
        middle = corner + (across + down) / 2
        quads["left_x"], quads["left_y"] = projection.to_pixels(*middle)
        quads["depth"] = projection.to_pixels(*middle + 1)[1]  # over nearby corpses
        quads["tint"], quads["tier"] = color, FLOOR
        quads["glow"], quads["additive"] = FULL, FULL // 2
        return quads

    def _lay(self, projection: Projection, centre: Point, radius: float, color: int) -> Quads:
        corner, side = Point(centre.x - radius, centre.y - radius), 2 * radius
        return self.on_floor(
            projection, [FloorShape("ring", corner, Point(side, 0), Point(0, side))], color
        )


class SeeThrough:
    """Opens a soft hole in walls and trees while they hide the hero."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._open = renderer, 0.0
        self._is_hidden, self._until_probing = False, 0.0

    def advance(self, figure: Figure, view: Box, seconds: float) -> None:
        self._until_probing -= seconds
        if self._until_probing <= 0:
            x, y, depth, height = figure
            probes = [(x + across * height, y - up * height) for across, up in PROBES]
            hidden = self._renderer.count_hidden(probes, depth, view) if height > 0 else 0
            self._is_hidden, self._until_probing = hidden >= HIDDEN_PROBES, PROBING_SECONDS
        step = seconds / CUTOUT_SECONDS
        self._open = min(max(self._open + (step if self._is_hidden else -step), 0), 1)

    def cutout(self, figure: Figure) -> Cutout:
        x, y, depth, height = figure
        radius = max(CUTOUT_HEIGHTS * height, 1)
        return Cutout(x, y - height / 2, depth, radius, CUTOUT_STRENGTH * self._open)
