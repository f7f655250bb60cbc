"""Painting the ground's corner terrains: paving, pools and patches."""

import numpy as np
from numpy.typing import NDArray

from d2kit.data.dungeons.grids import (
    TileRect,
    at_any_corner,
    connected_to,
    corners_of,
    dilate,
    smooth_noise,
)
from d2kit.data.dungeons.layout import Room
from d2kit.data.dungeons.level_builder import LevelBuilder
from d2kit.nav.geometry import Cell, Mask

PAVED_CHANCE = 0.6
PAVING_BORDER = 2
POOL_CHANCE = 0.3
POOL_RADII = (2, 4)
PATCH_SCALE, PATCH_THRESHOLD = 5, 0.72
RAGGED_SCALE, RAGGEDNESS = 2, 0.25


class FloorPainter:
    """Paints ground terrains. They blend only with the plain one, so each gets a plain border."""

    def __init__(self, level: LevelBuilder, arrival: Cell) -> None:
        self.arrival = arrival
        self.level, self.brush, self.stream = level, level.palette.ground, level.stream
        self.unused = ~corners_of(level.drawn)
        self.plain = level.palette.plain
        self.corners: NDArray[np.uint8] = np.full(self.unused.shape, self.plain, np.uint8)
        dungeon, brush = level.dungeon, self.brush
        inlays = [brush.color(name) for name in dungeon.inlays]
        self.inlays = [color for color in inlays if not brush.blocks(color)]
        named = [brush.color(name) for name in (dungeon.road, dungeon.forest_floor) if name]
        is_usual = not dungeon.ground and dungeon.style != "outdoors"
        offered = brush.colors.values() if is_usual else brush.neighbours(self.plain)
        others = [each for each in offered if each not in (self.plain, *inlays, *named)]
        self.liquids = [[color] for color in others if brush.blocks(color)]
        self.patches = [[color] for color in others if not brush.blocks(color)]
        if dungeon.water:
            self.liquids = [self._chain(dungeon.water)]
        if dungeon.patches is not None:
            self.patches = list(map(self._chain, dungeon.patches))
        self.ragged = smooth_noise(self.stream, self.unused.shape, RAGGED_SCALE) - 0.5

    def paint(self) -> NDArray[np.uint8]:
        for room in self.level.plan.rooms:
            if room.is_plain and self.liquids and self.stream.chance(POOL_CHANCE):
                self._flood(room)
        for room in self.level.plan.rooms:
            if room.is_plain and self.inlays and self.stream.chance(PAVED_CHANCE):
                self._pave(room)
        self._lay_patches(PATCH_SCALE, PATCH_THRESHOLD)
        return self.corners

    def _chain(self, name: str) -> list[int]:
        return self.brush.chain(self.plain, name) if name else []

    def _lay_patches(self, scale: int, threshold: float) -> None:
        for chain in self.patches:
            wear = smooth_noise(self.stream, self.unused.shape, scale)
            self._fill(wear + RAGGEDNESS * self.ragged > threshold, chain)

    def _fill(self, corners: Mask, chain: list[int]) -> None:
        """Paint the last of a chain of colours, where there is room for rings of the others."""
        self._paint(corners & ~dilate(~self.unused, len(chain) - 1), chain)

    def _paint(self, corners: Mask, chain: list[int]) -> None:
        for inward, color in enumerate(chain, 1):
            self.corners[dilate(corners, len(chain) - inward) & self.unused] = color
        if chain:
            self.unused &= ~dilate(corners, len(chain))

    def _pave(self, room: Room) -> None:
        """Pave a room with a runner, a cross, or a panel with a plain border."""
        (x, y), (left, top, width, height) = room.box.centre, room.box.grown(-1)
        runners = [TileRect(left, y - 1, width, 3), TileRect(x - 1, top, 3, height)]
        panels = (room.box.grown(-border) for border in range(PAVING_BORDER, min(width, height)))
        panel = next(filter(self._is_open, panels), room.box)
        cells = np.zeros_like(self.level.floor)
        for box in self.stream.pick(([runners[height > width]], runners, [panel], [panel])):
            cells[box.window] |= self._is_open(box)
        self._fill(corners_of(cells) & ~corners_of(~cells), [self.stream.pick(self.inlays)])

    def _is_open(self, box: TileRect) -> bool:
        return min(box.width, box.height) > 1 and bool(self.level.free[box.window].all())

    def _flood(self, room: Room) -> None:
        """Add a pool to a room, unless it would cut anything off."""
        level, radius = self.level, self.stream.whole(*POOL_RADII)
        x, y = (self.stream.pick(room.box.span(axis)) for axis in (0, 1))
        across, down = np.arange(self.unused.shape[1]) - x, np.arange(self.unused.shape[0]) - y
        spread = np.add.outer(down * down, across * across) / (radius * radius)
        pool = (spread + self.ragged < 1) & self.unused & ~corners_of(level.floor & ~level.vacant)
        wet = at_any_corner(pool)
        if np.count_nonzero(wet & level.floor) <= radius * radius:
            return
        dry = level.free & ~wet
        reached = connected_to(dry, self.arrival)
        if not (dry & ~reached & ~level.vacant).any():
            level.free &= reached
            level.vacant &= reached
            self._fill(pool, self.stream.pick(self.liquids))
