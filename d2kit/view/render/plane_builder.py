"""Placing the tiles, objects and pictures of some layers as the instances of one plane."""

from collections.abc import Hashable

import numpy as np

from d2kit.data.tile_properties import is_roof
from d2kit.formats.projection import Floats, Ints, Point
from d2kit.formats.tiled import (
    GID_MASK,
    Cells,
    ImageLayer,
    MapLayer,
    MapObject,
    Tile,
    TileLayer,
)
from d2kit.formats.tiled.placement import RANKS_A_ROW, drawing_ranks
from d2kit.view.render.heights import Heights
from d2kit.view.render.plane import TileInstances, TileVariant, new_instances
from d2kit.view.render.shown_tiles import ShownTiles
from d2kit.view.render.tile_pictures import TileSource
from d2kit.view.render.tile_variants import VariantMaker

RANKS_A_LAYER = RANKS_A_ROW**2


class PlaneBuilder:
    """Makes the instances of the layers that share a plane, and each variant that they need."""

    def __init__(
        self, maker: VariantMaker, tiles: ShownTiles, layers: list[MapLayer], stands: bool
    ) -> None:
        self._maker, self._map, self.layers, self._stands = maker, tiles.map, layers, stands
        self._tiles = tiles
        self.variants: list[TileVariant] = []
        self._kinds: dict[Hashable, int] = {}
        self._fractions: list[Point] = []

    def ranks(self, layer: MapLayer, cells: Cells) -> Ints:
        return self._first_rank(layer) + drawing_ranks(self._map.projection, cells.world)

    def place_cells(self, layer: TileLayer, cells: Cells, heights: Heights) -> TileInstances:
        tiles = {gid: self._map.tiles[gid & GID_MASK] for gid in np.unique(cells.gids).tolist()}
        kinds = [self._kind(layer, tile, gid) for gid, tile in tiles.items()]
        by_cell = np.array(kinds, np.int64)[np.searchsorted(list(tiles), cells.gids)]
        instances = self._instances(self.ranks(layer, cells), by_cell, cells.pixels)
        column, row = self._map.projection.world_to_cell(*cells.world.T)
        if heights.highest:
            _lift(instances, heights.tile_lifts(layer, column, row))
        if owned := [gid for gid, tile in tiles.items() if self._is_singled_out(layer, tile)]:
            which = np.isin(cells.gids, owned)
            instances["owner"][which] = self._tiles.owners(layer, column[which], row[which])
        return instances

    def place_objects(
        self, layer: MapLayer, objects: list[tuple[MapObject, Tile]], heights: Heights
    ) -> TileInstances:
        kinds = [self._kind(layer, tile, one) for one, tile in objects]
        ranks = self._first_rank(layer) + np.arange(len(objects))
        anchors = np.reshape([one.pixel for one, _ in objects], (-1, 2))
        instances = self._instances(ranks, np.array(kinds, np.int64), anchors)
        _lift(instances, np.array([heights.lift_at(one.centre) for one, _ in objects]))
        return instances

    def place_picture(self, layer: ImageLayer, source: TileSource) -> TileInstances:
        ranks, kinds = [self._first_rank(layer)], [self._add(self._maker.of_picture(layer, source))]
        return self._instances(np.array(ranks), np.array(kinds), np.array([layer.offset]))

    def _is_singled_out(self, layer: MapLayer, tile: Tile) -> bool:
        return "prefab" in tile.properties or is_roof(self._map, layer, tile)

    def _first_rank(self, layer: MapLayer) -> int:
        return self.layers.index(layer) * RANKS_A_LAYER

    def _kind(self, layer: MapLayer, tile: Tile, placed: int | MapObject) -> int:
        key: Hashable = layer, placed
        if isinstance(placed, MapObject):
            key = layer, tile.picture, placed.gid, placed.size, placed.rotation, placed.opacity
        if key not in self._kinds:
            self._kinds[key] = self._add(self._maker.of_tile(layer, tile, placed, self._stands))
        return self._kinds[key]

    def _add(self, variant: TileVariant) -> int:
        first = variant.frames[0][:1]
        self._fractions.append((first["x"].sum() % 1, first["y"].sum() % 1))
        self.variants.append(variant)
        return len(self.variants) - 1

    def _instances(self, ranks: Ints, kinds: Ints, anchors: Floats) -> TileInstances:
        """Put each picture's corner on a whole pixel, where it is sharpest."""
        fractions = np.reshape(self._fractions, (-1, 2)).take(kinds, axis=0)
        return new_instances(ranks, kinds, np.floor(anchors + fractions + 0.5) - fractions)


def _lift(instances: TileInstances, lifts: np.ndarray) -> None:
    instances["lift"] = lifts
    instances["anchor"][:, 1] -= lifts
