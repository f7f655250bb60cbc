"""What the effects that change tiles do to a map. `d2kit check` works it out too."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

import numpy as np

from d2kit.core import Point
from d2kit.data import raster
from d2kit.data.live_map import LiveMap, Square
from d2kit.data.terrain import CELLS_PER_TILE, Terrain
from d2kit.data.values import Call
from d2kit.errors import D2KitError
from d2kit.formats.projection import Ints
from d2kit.formats.tiled import TileLayer, TileMap
from d2kit.formats.tiled.model import FLIP_SHIFT, Gids
from d2kit.nav.geometry import Mask
from d2kit.spatial.maps.stand_ins import broken, squares_holding, tile_prefabs
from d2kit.spatial.maps.tile_names import TileName, TileRegion, are_tile, layer_named

EDITING_WORDS = (
    "set-tiles",
    "clear-tiles",
    "replace-tiles",
    "swap-tiles",
    "copy-tiles",
    "restore-tiles",
)
MOST_STAGES = 4
"""What a broken tile leaves may be broken in turn. This many stages are looked through."""

LayerChanges = tuple[TileLayer, dict[Square, int]]


@dataclass(frozen=True)
class TileEdit:
    """A use of one of the `EDITING_WORDS`, or of `tile-is`, apart from any world."""

    word: str
    layer: str
    region: TileRegion | None = None
    area: str = ""
    tile: TileName | None = None
    old: TileName | None = None
    pattern: str = ""

    @classmethod
    def of(cls, call: Call) -> "TileEdit":
        return cls(call.word.name, **call.options)

    def finds(self, live: LiveMap, point: Point | None) -> bool:
        """Return whether its tile is in its region. Raises `D2KitError` for an unknown name."""
        gids = live.gids_at(*self._select(live, point))
        return bool(are_tile(live.drawn, gids, self.tile).any())

    def changes(self, live: LiveMap, point: Point | None) -> LayerChanges:
        """Return its layer, and the tiles that it would change there. Raises `D2KitError`."""
        layer, x, y = self._select(live, point)
        before = live.gids_at(layer, x, y)
        after = self._painted(live, layer, x, y, before)
        differs = after != before
        squares = zip(x[differs].tolist(), y[differs].tolist(), strict=True)
        return layer, dict(zip(squares, after[differs].tolist(), strict=True))

    def _select(self, live: LiveMap, point: Point | None) -> tuple[TileLayer, Ints, Ints]:
        """Return its layer, and the x and y of its region."""
        layer, grid = layer_named(live.drawn.tile_layers, self.layer), live.drawn.projection
        if self.region is None:
            return layer, *grid.squares_in(0, 0, *grid.world_size)
        return layer, *self.region.squares(live.drawn, point)

    def _painted(self, live: LiveMap, layer: TileLayer, x: Ints, y: Ints, before: Gids) -> Gids:
        drawn = live.drawn
        if self.word == "restore-tiles":
            return live.gids_at(layer, x, y, as_drawn=True)
        if self.word == "copy-tiles":
            pattern = layer_named([*drawn.patterns, *drawn.tile_layers], self.pattern)
            copied = live.gids_at(pattern, x, y)
            return np.where(copied, copied, before) if self.region is None else copied
        if self.word in ("set-tiles", "clear-tiles"):
            return np.full_like(before, self.tile.usable_gid(drawn) if self.tile else 0)
        after, pairs = before.copy(), [(self.old, self.tile), (self.tile, self.old)]
        for old, new in pairs if self.word == "swap-tiles" else pairs[:1]:
            found = are_tile(drawn, before, old)
            flips = before[found] >> FLIP_SHIFT << FLIP_SHIFT
            after[found] = flips | new.usable_gid(drawn) if new else 0
        return after


def most_open_ground(
    tile_map: TileMap, terrain: Terrain, edits: Iterable[TileEdit]
) -> tuple[Mask, Mask]:
    """Return the cells that are ever walkable, and ever clear, as these edits are made in turn.

    All that can be broken is broken, too.
    """
    live, walkable, clear = LiveMap(tile_map, terrain), terrain.walkable.copy(), ~terrain.opaque
    for layer, tiles in chain(_changes(live, edits), _breakages(live)):
        with suppress(D2KitError):
            window = raster.slices(live.put(layer, tiles), CELLS_PER_TILE)
            walkable[window] |= live.terrain.walkable[window]
            clear[window] |= ~live.terrain.opaque[window]
    return walkable, clear


def _changes(live: LiveMap, edits: Iterable[TileEdit]) -> Iterator[LayerChanges]:
    for edit in edits:
        with suppress(D2KitError):  # It is meant for another map.
            if (changes := edit.changes(live, None))[1]:
                yield changes


def _breakages(live: LiveMap) -> Iterator[LayerChanges]:
    gids = list(tile_prefabs(live.drawn))
    for layer in live.drawn.tile_layers if gids else ():
        for _ in range(MOST_STAGES):
            if found := dict(squares_holding(live, layer, gids)):
                left = {gid: broken(live.drawn, gid) for gid in set(found.values())}
                yield layer, {square: left[gid] for square, gid in found.items()}


def edits_among(calls: Iterable[Call], area: str) -> list[TileEdit]:
    """Return the tile edits among some calls, but for those that name another area."""
    edits = (TileEdit.of(one) for one in calls if one.word.name in EDITING_WORDS)
    return [edit for edit in edits if edit.area in ("", area)]
