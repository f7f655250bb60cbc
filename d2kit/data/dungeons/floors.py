"""The terrain at each corner of the ground: paving, pools and patches."""

import numpy as np
from numpy.typing import NDArray

from d2kit.data.dungeons.grids import (
    Cell,
    Mask,
    TileRect,
    at_any_corner,
    connected_to,
    corners_of,
    grown,
    smooth_noise,
)
from d2kit.data.dungeons.layout import Room
from d2kit.data.dungeons.palette import PLAIN
from d2kit.data.dungeons.site import Site

PAVED_CHANCE = 0.6
PAVING_BORDER = 2
POOL_CHANCE = 0.3
POOL_RADII = (2, 4)
PATCH_SCALE, PATCH_THRESHOLD = 5, 0.72
RAGGED_SCALE, RAGGEDNESS = 2, 0.25


class Floors:
    """Terrains meet only the plain one, so a ring of plain corners is left round each."""

    def __init__(self, site: Site, arrival: Cell) -> None:
        self.arrival = arrival
        self.site, self.brush, self.stream = site, site.palette.ground, site.stream
        self.unused = ~corners_of(site.drawn)
        self.corners: NDArray[np.uint8] = np.full(self.unused.shape, PLAIN, np.uint8)
        self.inlays = [self.brush.colour(name) for name in site.dungeon.inlays]
        others = [each for each in self.brush.colors.values() if each not in (PLAIN, *self.inlays)]
        self.liquids = [colour for colour in others if self.brush.blocks(colour)]
        self.patches = [colour for colour in others if colour not in self.liquids]
        self.inlays = [colour for colour in self.inlays if not self.brush.blocks(colour)]
        self.ragged = smooth_noise(self.stream, self.unused.shape, RAGGED_SCALE) - 0.5

    def lay(self) -> NDArray[np.uint8]:
        for room in self.site.plan.rooms:
            if room.is_plain and self.liquids and self.stream.chance(POOL_CHANCE):
                self._flood(room)
        for room in self.site.plan.rooms:
            if room.is_plain and self.inlays and self.stream.chance(PAVED_CHANCE):
                self._pave(room)
        for colour in self.patches:
            wear = smooth_noise(self.stream, self.unused.shape, PATCH_SCALE)
            self._paint(wear + RAGGEDNESS * self.ragged > PATCH_THRESHOLD, colour)
        return self.corners

    def _paint(self, corners: Mask, colour: int) -> None:
        corners = corners & self.unused
        self.corners[corners] = colour
        self.unused &= ~grown(corners)

    def _pave(self, room: Room) -> None:
        """A runner down its length, a cross, or a panel with a plain border."""
        (x, y), (left, top, width, height) = room.box.centre, room.box.grown(-1)
        runners = [TileRect(left, y - 1, width, 3), TileRect(x - 1, top, 3, height)]
        panels = (room.box.grown(-border) for border in range(PAVING_BORDER, min(width, height)))
        panel = next(filter(self._is_open, panels), room.box)
        cells = np.zeros_like(self.site.floor)
        for box in self.stream.pick(([runners[height > width]], runners, [panel], [panel])):
            cells[box.window] |= self._is_open(box)
        self._paint(corners_of(cells) & ~corners_of(~cells), self.stream.pick(self.inlays))

    def _is_open(self, box: TileRect) -> bool:
        return min(box.width, box.height) > 1 and bool(self.site.free[box.window].all())

    def _flood(self, room: Room) -> None:
        """A pool, unless it would cut anything off."""
        site, radius = self.site, self.stream.whole(*POOL_RADII)
        x, y = (self.stream.pick(room.box.span(axis)) for axis in (0, 1))
        across, down = np.arange(self.unused.shape[1]) - x, np.arange(self.unused.shape[0]) - y
        spread = np.add.outer(down * down, across * across) / (radius * radius)
        pool = (spread + self.ragged < 1) & self.unused & ~corners_of(site.floor & ~site.vacant)
        wet = at_any_corner(pool)
        dry = site.free & ~wet
        reached = connected_to(dry, self.arrival)
        if (wet & site.floor).sum() > radius * radius and not (dry & ~reached & ~site.vacant).any():
            site.free &= reached
            site.vacant &= reached
            self._paint(pool, self.stream.pick(self.liquids))
