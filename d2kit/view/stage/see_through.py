"""The soft hole that opens in walls and trees when they hide the hero."""

from d2kit.formats.projection import Point
from d2kit.view.render.batch import Opening
from d2kit.view.render.camera import Box
from d2kit.view.render.renderer import Renderer

PROBES = ((0, 0.85), (-0.1, 0.6), (0.1, 0.6), (0, 0.35))
"""Points of a body, across and up from its feet, as shares of its stature."""
HIDDEN_PROBES = 2
RADIUS = 1.25
"""In statures."""
STRENGTH = 0.85
OPENING_SECONDS = 0.18


class SeeThrough:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._open = 0.0

    def advance(self, feet: Point, stature: float, view: Box, seconds: float) -> None:
        x, y = feet
        probes = [(x + across * stature, y - up * stature) for across, up in PROBES]
        is_hidden = stature > 0 and self._renderer.count_hidden(probes, y, view) >= HIDDEN_PROBES
        step = seconds / OPENING_SECONDS
        self._open = min(max(self._open + (step if is_hidden else -step), 0), 1)

    def opening(self, feet: Point, stature: float) -> Opening:
        x, y = feet
        return Opening(x, y - stature / 2, y, max(RADIUS * stature, 1), STRENGTH * self._open)
