"""Which widget an arrow key or a stick leads to."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from d2kit.view.widgets.rect import Rect

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SIDEWAYS_COST = 3
"""A widget in line is better than a nearer one off to the side."""
OFF_CENTRE_COST = 0.01
OVERLAP_ALLOWED = 2


class HitRegion(NamedTuple):
    key: Hashable
    rect: Rect
    focusable: bool
    default: bool = False
    adjustable: bool = False


def neighbour(start: HitRegion, direction: str, regions: Iterable[HitRegion]) -> HitRegion:
    """The nearest that way. Past the top or the bottom, it is the furthest the other way."""
    dx, dy = DIRECTIONS[direction]
    low, high, side_low, side_high = _along(start.rect, dx, dy)
    ahead, behind = [], []
    for region in regions:
        near, far, left, right = _along(region.rect, dx, dy)
        aside = max(left - side_high + OVERLAP_ALLOWED, side_low - right + OVERLAP_ALLOWED, 0)
        off_centre = abs(left + right - side_low - side_high)
        cost = near + SIDEWAYS_COST * aside + OFF_CENTRE_COST * off_centre
        if near >= high - OVERLAP_ALLOWED and region.key != start.key:
            ahead.append((cost, region))
        elif dy and far <= low + OVERLAP_ALLOWED:
            behind.append((cost, region))
    return min(ahead or behind or [(0, start)], key=lambda pair: pair[0])[1]


def _along(rect: Rect, dx: int, dy: int) -> tuple[float, float, float, float]:
    """Its extent in the direction of travel, and then across it."""
    ends = (rect.x * dx, rect.right * dx) if dx else (rect.y * dy, rect.bottom * dy)
    sides = (rect.y, rect.bottom) if dx else (rect.x, rect.right)
    return min(ends), max(ends), *sides
