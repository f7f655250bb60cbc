"""Keeps a screen's heroes in sight in a crowd, and under effects."""

import numpy as np

from d2kit.core import Entity
from d2kit.view.render.camera import Box
from d2kit.view.render.quads import (
    FLOOR,
    FULL,
    NOBODY,
    OVERHEAD,
    STANDING,
    Quads,
    edges,
    joined,
    packed,
)
from d2kit.view.render.shapes import first_picture
from d2kit.view.stage.entity_sprites import outline
from d2kit.view.stage.markers import Figure

HIDDEN, CROWDED = (0.55, 1.1), (4.5, 8.0)
"""How many times over a body is covered when each begins to count, and when it does fully:
by the quads in front of it, and by all."""
RISING_SECONDS, FALLING_SECONDS = 0.08, 0.4
SHOWING_THROUGH = 0.6
RIM_COLOR, RIM_WIDTH = (230, 180, 90), 2
SHADE_SIZE, SHADE_OPACITY = (2.8, 3.4), 0.8
"""Its size is in heights of the hero."""
REACH = 1.5
"""In heights of the hero: how far to the side something may stand and still cover it."""
FURTHEST = -1e9
"""A depth behind floating text, which is in the same tier."""


class Spotlight:
    """Draws a buried hero again, over everything. In a crowd it gets an outline and shade."""

    def __init__(self, shapes: Quads) -> None:
        self._shade = shapes.take([first_picture("glow")])
        self._levels: dict[Entity, np.ndarray] = {}
        """For each hero, from 0 to 1: how hidden it is, and how crowded."""
        self._seconds = 0.0

    def quads(self, heroes: dict[Entity, Figure], moving: list[Quads], seconds: float) -> Quads:
        """Return what to add to a frame's moving quads."""
        passed, self._seconds = seconds - self._seconds, seconds
        parts, before, self._levels = [], self._levels, {}
        for hero, figure in heroes.items():
            quads = joined([_near(some, figure) for some in moving if len(some)])
            wanted = _burial(quads, hero, figure)
            last = before.get(hero, wanted)
            levels = wanted.clip(last - passed / FALLING_SECONDS, last + passed / RISING_SECONDS)
            self._levels[hero] = levels
            if levels.any():
                own = quads.take(np.flatnonzero(quads["owner"] == hero.slot))
                parts += self._again(own, hero, figure, *levels)
        shown = joined(parts)
        shown["tier"], shown["depth"], shown["owner"] = OVERHEAD, FURTHEST, NOBODY
        return shown

    def _again(
        self, own: Quads, hero: Entity, figure: Figure, hidden: float, crowded: float
    ) -> list[Quads]:
        if not len(own) or (own["tier"] == FLOOR).any():
            return []
        parts = []
        if crowded:
            shade, (width, height) = joined([self._shade]), np.multiply(SHADE_SIZE, figure.height)
            shade["x"], shade["y"] = figure.x - width / 2, figure.y - (figure.height + height) / 2
            shade["across_x"], shade["down_y"] = width, height
            shade["tint"] = packed(0, 0, 0, round(FULL * SHADE_OPACITY * crowded))
            rim = outline(joined([own]), hero, packed(*RIM_COLOR, 0), RIM_WIDTH)
            rim["tint"] = round(FULL * crowded**3) << 24
            parts = [shade, rim]
        opacity = (
            (own["tint"] >> 24) * min(max(SHOWING_THROUGH * hidden, 1.5 * crowded), 1)
        ).astype(np.uint32)
        own["tint"] = own["tint"] & 0xFFFFFF | opacity << 24
        return [*parts, own]


def _near(quads: Quads, figure: Figure) -> Quads:
    beside = np.flatnonzero(abs(quads["left_x"] - figure.x) < REACH * figure.height)
    return quads.take(beside[abs(quads["left_y"][beside] - figure.y) < 2 * REACH * figure.height])


def _burial(quads: Quads, hero: Entity, figure: Figure) -> np.ndarray:
    """Return how hidden a hero is and how crowded, each from 0 to 1."""
    body = figure.body
    others = quads.take(np.flatnonzero((quads["tier"] == STANDING) & (quads["owner"] != hero.slot)))
    if not (body.height and len(others)):
        return np.zeros(2)
    cover = _shares(others, body) * (others["tint"] >> 24) / FULL
    in_front = cover[others["depth"] > figure.depth].sum()
    return np.array([np.interp(in_front, HIDDEN, (0, 1)), np.interp(cover.sum(), CROWDED, (0, 1))])


def _shares(quads: Quads, box: Box) -> np.ndarray:
    """Return the share of a box that each quad's bounds cover."""
    left, top, right, bottom = edges(quads)
    across = np.minimum(right, box.right) - np.maximum(left, box.left)
    down = np.minimum(bottom, box.bottom) - np.maximum(top, box.top)
    return across.clip(min=0) * down.clip(min=0) / (box.width * box.height)
