"""Lines and patches over the world, drawn in one batch. Points are in world units."""

import numpy as np
from numpy.typing import ArrayLike

from d2kit.formats.projection import Floats
from d2kit.view.render.batch import Shading
from d2kit.view.render.quads import FULL, Quads, joined, picture_quads
from d2kit.view.stage import Stage

CIRCLE_SIDES = 16
WHITE_SIDE = 3


class DebugDraw:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        white = np.full((WHITE_SIDE, WHITE_SIDE, 4), FULL, np.uint8)
        entry = stage.renderer.atlas.add([white])
        self._blank = picture_quads(entry.places)
        self._blank["u"] += WHITE_SIDE / 2
        self._blank["v"] += WHITE_SIDE / 2
        self._blank["width"], self._blank["height"], self._blank["glow"] = 0, 0, FULL
        self._parts: list[Quads] = []

    def lines(self, starts: ArrayLike, ends: ArrayLike, color: int) -> None:
        self.pixel_lines(self._to_pixels(starts), self._to_pixels(ends), color)

    def pixel_lines(self, starts: Floats, ends: Floats, color: int) -> None:
        """Between (n, 2) map pixels."""
        along = ends - starts
        length = np.maximum(np.hypot(*along.T), 1e-9)[:, np.newaxis]
        thickness = along[:, ::-1] * (-1, 1) / length * 1.5 / self._stage.camera.zoom
        self._add(starts - thickness / 2, along, thickness, color)

    def squares(self, corners: ArrayLike, side: float, colors: ArrayLike) -> None:
        across, down = self._stage.projection.matrix[:, :2].T * side
        self._add(self._to_pixels(corners), across, down, colors)

    def circles(self, centres: Floats, radii: Floats, color: int) -> None:
        turns = np.linspace(0, 2 * np.pi, CIRCLE_SIDES + 1)
        unit = np.column_stack([np.cos(turns), np.sin(turns)])
        rims = centres[:, np.newaxis] + radii[:, np.newaxis, np.newaxis] * unit
        self.lines(rims[:, :-1], rims[:, 1:], color)

    def draw(self) -> None:
        """Draw all that was added, and start afresh."""
        with self._stage.viewpoint.letterboxed(clear=False):
            self._stage.renderer.batch.draw(joined(self._parts), self._stage.camera.view, Shading())
        self._parts = []

    def _to_pixels(self, points: ArrayLike) -> Floats:
        x, y = np.asarray(points, float).reshape(-1, 2).T
        return np.column_stack(self._stage.projection.to_pixels(x, y))

    def _add(self, corners: Floats, across: Floats, down: Floats, colors: ArrayLike) -> None:
        quads = self._blank.repeat(len(corners))
        quads["x"], quads["y"] = corners.T
        quads["across_x"], quads["across_y"] = across.T
        quads["down_x"], quads["down_y"] = down.T
        quads["tint"] = colors
        self._parts.append(quads)
