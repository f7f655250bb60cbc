"""Keeps a screen's heroes in sight in a crowd, and under effects."""

import numpy as np

from d2kit.core import Entity
from d2kit.jit import kernel
from d2kit.view.render.quads import FLOOR, FULL, NOBODY, OVERHEAD, QUAD, STANDING, Quads, packed
from d2kit.view.render.shapes import first_picture
from d2kit.view.stage.markers import Figure

HIDDEN, CROWDED = (0.55, 1.1), (4.5, 8.0)
"""How many times over a body is covered when each begins to count, and when it does fully:
by the quads in front of it, and by all."""
RISING_SECONDS, FALLING_SECONDS = 0.08, 0.4
SHOWING_THROUGH = 0.6
RIM_COLOR, RIM_STEPS = packed(230, 180, 90, 0), ((-2, 0), (2, 0), (0, -2), (0, 2), (0, 0))
"""The last step is for the hero itself."""
SHADE_WIDTH, SHADE_HEIGHT, SHADE_OPACITY = 2.8, 3.4, 0.8
"""Its size is in heights of the hero."""
FURTHEST = -1e9
"""A depth behind floating text, which is in the same tier."""
MOST_QUADS = 256


class Spotlight:
    """Draws a buried hero again, over everything. In a crowd it gets an outline and shade."""

    def __init__(self, shapes: Quads) -> None:
        self._shade = shapes.take([first_picture("glow")])
        self._levels: dict[Entity, tuple[float, float]] = {}
        """For each hero, from 0 to 1: how hidden it is, and how crowded."""
        self._seconds = 0.0

    def quads(
        self, heroes: dict[Entity, Figure], sprites: Quads, particles: list[Quads], seconds: float
    ) -> list[Quads]:
        """Return what to add to a frame's moving quads."""
        passed, self._seconds = seconds - self._seconds, seconds
        parts, before, self._levels = [], self._levels, {}
        for hero, figure in heroes.items():
            where = float(figure.depth), *map(float, figure.body)
            covers = [_cover(some, hero.slot, *where) for some in (sprites, *particles)]
            hidden = _share(sum(one[0] for one in covers), *HIDDEN)
            crowded = _share(sum(one[1] for one in covers), *CROWDED)
            if last := before.get(hero):
                hidden, crowded = _eased(last[0], hidden, passed), _eased(last[1], crowded, passed)
            self._levels[hero] = hidden, crowded
            out = np.empty(MOST_QUADS, QUAD)
            look = float(figure.x), float(figure.y), float(figure.height), hidden, crowded
            if count := _again(sprites, self._shade, hero.slot, *look, out):
                parts.append(out[:count])
        return parts


def _share(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0.0), 1.0)


def _eased(last: float, goal: float, seconds: float) -> float:
    return min(max(goal, last - seconds / FALLING_SECONDS), last + seconds / RISING_SECONDS)


@kernel
def _cover(
    quads: Quads, slot: int, depth: float, left: float, top: float, right: float, bottom: float
) -> tuple[float, float]:
    """Return how many times over others' quads cover a box: those in front of it, and all."""
    in_front = total = 0.0
    for index in range(len(quads)):
        quad = quads[index]
        low_x = quad.x + min(quad.across_x, 0) + min(quad.down_x, 0)
        across = min(low_x + abs(quad.across_x) + abs(quad.down_x), right) - max(low_x, left)
        if across <= 0 or quad.tier != STANDING or quad.owner == slot:
            continue
        low_y = quad.y + min(quad.across_y, 0) + min(quad.down_y, 0)
        down = min(low_y + abs(quad.across_y) + abs(quad.down_y), bottom) - max(low_y, top)
        if down > 0:
            share = across * down / ((right - left) * (bottom - top)) * (quad.tint >> 24) / FULL
            total += share
            in_front += share if quad.depth > depth else 0
            if in_front > HIDDEN[1] and total > CROWDED[1]:
                break  # More would change nothing.
    return in_front, total


@kernel
def _again(
    sprites: Quads,
    shade: Quads,
    slot: int,
    x: float,
    y: float,
    height: float,
    hidden: float,
    crowded: float,
    out: Quads,
) -> int:
    """Write the shade, the outline and the hero, and return how many quads they take."""
    opacity = min(max(SHOWING_THROUGH * hidden, 1.5 * crowded), 1)
    first = end = 0
    for index in range(len(sprites) if opacity > 0 else 0):
        if sprites[index].owner == slot and sprites[index].tier != FLOOR:
            first, end = first if end else index, index + 1
        elif end and sprites[index].owner != NOBODY:
            break  # A sprite's quads lie together, with only its shadows among them.
    count = 0
    if end and crowded > 0:
        out[0], count = shade[0], 1
        quad = out[0]
        quad.across_x, quad.down_y = SHADE_WIDTH * height, SHADE_HEIGHT * height
        quad.x, quad.y = x - quad.across_x / 2, y - (height + quad.down_y) / 2
        quad.tint = int(FULL * SHADE_OPACITY * crowded) << 24
    for across, down in RIM_STEPS:
        is_rim = across != 0 or down != 0
        for index in range(first, end):
            is_skipped = is_rim and (crowded == 0 or sprites[index].additive > 0)
            if is_skipped or sprites[index].owner != slot or count == len(out):
                continue
            out[count] = sprites[index]
            quad, count = out[count], count + 1
            quad.x, quad.y = quad.x + across, quad.y + down
            solidity = (quad.tint >> 24) * (crowded**3 if is_rim else opacity)
            quad.tint = (0 if is_rim else quad.tint & 0xFFFFFF) | int(solidity) << 24
            if is_rim:
                quad.flash, quad.additive = RIM_COLOR, FULL
    for index in range(count):
        out[index].tier, out[index].depth, out[index].owner = OVERHEAD, FURTHEST, NOBODY
    return count
