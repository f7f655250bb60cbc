"""What can be touched on screen, and where keys and pads move the focus among it."""

from collections.abc import Hashable, Iterable, Sequence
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
    """The part that is in view. It has no height if it is scrolled out of view."""
    focusable: bool
    default: bool = False
    adjustable: bool = False
    overhang: tuple[Hashable, float] | None = None
    """The key of the scroller that cuts it, and how far that must move to show it whole."""


class Scroller(NamedTuple):
    """Something that scrolls, from 0 to `last`."""

    key: Hashable
    rect: Rect
    last: float
    step: float

    def holds(self, region: HitRegion) -> bool:
        return self.rect.inset(-0.5).contains(region.rect.centre)

    def in_view(self, regions: Iterable[HitRegion]) -> list[HitRegion]:
        return [one for one in regions if one.rect.height and self.holds(one)]


def neighbour(
    start: HitRegion, direction: str, regions: Sequence[HitRegion], wraps: bool = False
) -> HitRegion | None:
    """Return the nearest region in a direction. It `wraps` round at the top and the bottom."""
    dx, dy = DIRECTIONS[direction]
    low, high, side_low, side_high = _along(start.rect, dx, dy)
    ahead, behind = [], []
    for region in regions:
        if region.key == start.key or not region.rect.height:
            continue
        near, far, left, right = _along(region.rect, dx, dy)
        aside = max(left - side_high + OVERLAP_ALLOWED, side_low - right + OVERLAP_ALLOWED, 0)
        off_centre = abs(left + right - side_low - side_high)
        cost = near + SIDEWAYS_COST * aside + OFF_CENTRE_COST * off_centre
        if near >= high - OVERLAP_ALLOWED:
            ahead.append((cost, region))
        elif wraps and dy and far <= low + OVERLAP_ALLOWED:
            behind.append((cost, region))
    return min(ahead or behind, key=lambda pair: pair[0], default=(0, None))[1]


def _along(rect: Rect, dx: int, dy: int) -> tuple[float, float, float, float]:
    """Its extent in the direction of travel, and then across it."""
    ends = (rect.x * dx, rect.right * dx) if dx else (rect.y * dy, rect.bottom * dy)
    sides = (rect.y, rect.bottom) if dx else (rect.x, rect.right)
    return min(ends), max(ends), *sides
