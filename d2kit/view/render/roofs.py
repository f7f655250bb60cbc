"""Roofs, which fade while someone is under them."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product

import numpy as np
from numpy.typing import NDArray

from d2kit.data.ground import tile_outlines
from d2kit.data.terrain import CELLS_PER_TILE, stamp
from d2kit.data.tile_properties import is_roof
from d2kit.formats.projection import Ints, Point
from d2kit.view.render.quads import FULL, NOBODY, Quads
from d2kit.view.render.shown_tiles import ShownTiles, looked_up

FADING_SECONDS = 0.3
WHOLE_TILE = np.array(list(product(range(CELLS_PER_TILE), repeat=2)))
AROUND = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])


class Roofs:
    """Roof tiles that touch make one roof. Roofs are numbered from 1."""

    def __init__(self, tiles: ShownTiles) -> None:
        pieces = dict(sorted(_pieces(tiles), key=lambda one: one[0]))
        self.count = len(pieces)
        self._owners = np.array(list(pieces), np.int64)
        width, height = tiles.grid.world_size if pieces else (0, 0)
        self._cover = np.zeros((height * CELLS_PER_TILE + 2, width * CELLS_PER_TILE + 2), np.int32)
        """[y, x] by cell, with a bare rim: the roof over it, or 0."""
        self._numbers = self._join(pieces.values())
        self._open = np.zeros(self.count + 1)
        self._is_new = True

    @property
    def any_is_open(self) -> bool:
        return bool(self.count and self._open.any())

    def advance(self, points: Iterable[Point], seconds: float) -> bool:
        """Fade the roofs over some world points, and bring back the rest. Tells if any changed."""
        if not self.count:
            return False
        cells = np.floor(np.reshape(list(points), (-1, 2)) * CELLS_PER_TILE).astype(int)
        wanted = np.zeros_like(self._open)
        wanted[self._cover[self._index(*cells.T)]] = 1
        wanted[0] = 0
        step, self._is_new = 1 if self._is_new else seconds / FADING_SECONDS, False
        before, self._open = self._open, wanted.clip(self._open - step, self._open + step)
        return not np.array_equal(before, self._open)

    def faded(self, quads: Quads) -> Quads:
        """Return quads in which open roofs are faint, or left out."""
        if not self.any_is_open:
            return quads
        left = 1 - self._open[looked_up(self._owners, self._numbers, quads["owner"], 0)]
        opacity = ((quads["tint"] >> 24) * left).astype(np.uint32)
        quads["tint"] = quads["tint"] & 0xFFFFFF | opacity << 24
        return quads.take(np.flatnonzero(left))

    def shelter(self, left: int, top: int, width: int, height: int) -> NDArray[np.uint8]:
        """Return how open the roof is over each cell of a window, from 0 to 255."""
        cells = self._index(left + np.arange(width), top + np.arange(height)[:, np.newaxis])
        return (self._open * FULL).astype(np.uint8)[self._cover[cells]]

    def _index(self, x: Ints, y: Ints) -> tuple[Ints, Ints]:
        rows, columns = self._cover.shape
        return (y + 1).clip(0, rows - 1), (x + 1).clip(0, columns - 1)

    def _join(self, pieces: Iterable[Ints]) -> Ints:
        """Fill in `_cover`, and return the roof that each piece belongs to."""
        cover, roofs = self._cover, np.arange(self.count + 1)
        for number, cells in enumerate(pieces, 1):
            near = (cells[:, np.newaxis] + AROUND).reshape(-1, 2)
            touched = np.unique(roofs[cover[self._index(*near.T)]])
            roofs[np.isin(roofs, touched[touched > 0])] = number
            cover[self._index(*cells.T)] = number
        cover[:] = roofs[cover]
        cover[[0, -1]] = cover[:, [0, -1]] = 0
        return roofs[1:]


def _pieces(tiles: ShownTiles) -> Iterator[tuple[int, Ints]]:
    """Yield each roof tile's owner, and the (n, 2) cells that it covers."""
    for layer in tiles.gids if tiles.any_has("roof") else ():
        uses = tiles.uses(layer, partial(is_roof, tiles.map, layer)) if layer.visible else ()
        for gid, tile, row, column in uses:
            outlines = tile_outlines(tiles.grid, tile, gid)
            cells = np.concatenate(list(map(stamp, outlines))) if outlines else WHOLE_TILE
            corners = np.column_stack(tiles.squares(column, row)[:2]) * CELLS_PER_TILE
            for owner, corner in zip(tiles.owners(layer, column, row), corners, strict=True):
                if owner != NOBODY:
                    yield int(owner), cells + corner
