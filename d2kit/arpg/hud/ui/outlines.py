"""The outlines of an area's walls and shores, as far as they have been explored."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from d2kit.arpg.hud.ui.contours import contours, simplified
from d2kit.core import Point
from d2kit.data import raster
from d2kit.data.live_map import ChangeTracker, LiveMap
from d2kit.data.terrain import CELLS_PER_TILE, Terrain
from d2kit.nav import NavGrid
from d2kit.nav.geometry import Mask

CHUNK = 24
"""In tiles. Outlines are traced a chunk at a time, so a large area costs no more."""
SAMPLES = 2
"""To the side of a tile."""
STEP = CELLS_PER_TILE // SAMPLES
MARGIN = 3
"""How far round a chunk, in tiles, the ground bears on its outlines."""
SMALLEST = 2.4 * SAMPLES
"""A tree or a barrel is not worth a line."""
SEGMENT = np.dtype([("ends", "f4", (2, 2)), ("floor", "i4", 2), ("part", "i4"), ("is_wall", "?")])
"""A line, the tile of floor beside it and that one's connected part, and whether it stops sight."""


class Outlines:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        """As it was drawn."""
        self.segments = np.zeros(0, SEGMENT)
        """Those beside floor that has been seen, and that is not mere scenery."""
        self._changes = ChangeTracker()
        self._seen = np.zeros(terrain.surfaces.shape, np.bool_)
        self._traced: dict[tuple[int, int], np.ndarray] = {}
        grid = NavGrid(terrain.walkable, radii=(), landmarks=False)
        self._parts = grid.components()[::STEP, ::STEP].copy()
        self._parts_in_use = {0}  # Ground that an effect has opened belongs to no part.

    def update(self, live: LiveMap, seen: Mask, places: Iterable[Point]) -> None:
        """Follow what was seen and changed. Only ground joined to some of `places` is shown."""
        whole = (0, 0, seen.shape[1], seen.shape[0])
        parts = set(map(self._part_at, places))
        is_stale = not (np.array_equal(seen, self._seen) and parts <= self._parts_in_use)
        for tiles in self._changes.poll(live).values():
            changed = live.with_overhang(raster.around(np.array(list(tiles))))
            for chunk in _chunks_in(raster.grown(changed, MARGIN, whole[2:])):
                is_stale |= self._traced.pop(chunk, None) is not None
        if not is_stale:
            return
        self._seen, self._parts_in_use = seen.copy(), self._parts_in_use | parts
        for x, y in _chunks_in(whole):
            box = x * CHUNK, y * CHUNK, (x + 1) * CHUNK, (y + 1) * CHUNK
            if (x, y) not in self._traced and seen[raster.slices(box)].any():
                self._traced[x, y] = self._trace(live.terrain, box)
        traced = np.concatenate([self.segments[:0], *self._traced.values()])
        is_seen = seen[traced["floor"][:, 1], traced["floor"][:, 0]]
        self.segments = traced[is_seen & np.isin(traced["part"], list(self._parts_in_use))]

    def _part_at(self, place: Point) -> int:
        x, y = (max(int(along * SAMPLES), 0) for along in place)
        return int(self._parts[y : y + 1, x : x + 1].max(initial=0))

    def _trace(self, terrain: Terrain, box: raster.Box) -> np.ndarray:
        rows, columns = terrain.surfaces.shape
        source = raster.grown(box, MARGIN, (columns, rows))
        cells, corner = raster.slices(source, CELLS_PER_TILE), np.array(source[:2])
        unmapped = terrain.unmapped[raster.slices(source)].repeat(SAMPLES, 0).repeat(SAMPLES, 1)
        closed = _sampled(~terrain.walkable[cells]) & ~unmapped
        opaque, found = np.pad(_sampled(terrain.opaque[cells]), (0, 1)), []
        for line in contours(closed):
            if np.ptp(line.points, axis=0).max() < SMALLEST:
                continue
            floors, points = line.open_side + corner * SAMPLES, line.points / SAMPLES + corner
            tiles, parts = floors // SAMPLES, self._parts[floors[:, 1], floors[:, 0]]
            is_own = ((tiles >= box[:2]) & (tiles < box[2:])).all(axis=1)
            is_wall = opaque[line.closed_side[:, 1], line.closed_side[:, 0]]
            breaks = np.flatnonzero(np.diff(is_own * (1 + is_wall))) + 1
            for first, last in pairwise([0, *breaks, len(points) - 1]):
                kept = simplified(points[first : last + 1]) if is_own[first] else []
                for start, end in pairwise(first + index for index in kept):
                    at = (start + end) // 2
                    found.append((points[[start, end]], tiles[at], parts[at], is_wall[first]))
        return np.array(found, SEGMENT)


def _chunks_in(box: raster.Box) -> list[tuple[int, int]]:
    xs, ys = (range(box[axis] // CHUNK, (box[axis + 2] - 1) // CHUNK + 1) for axis in (0, 1))
    return [(x, y) for x in xs for y in ys]


def _sampled(cells: Mask) -> Mask:
    return np.logical_or.reduce([cells[y::STEP, x::STEP] for y in range(STEP) for x in range(STEP)])
