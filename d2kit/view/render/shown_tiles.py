"""The tiles that a map shows just now, and where each lies in the world."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from d2kit.formats.projection import Ints, Projection
from d2kit.formats.tiled import GID_MASK, Tile, TileLayer, TileMap
from d2kit.formats.tiled.model import Gids
from d2kit.view.render.quads import NOBODY


class TileUses(NamedTuple):
    """The cells of a layer that hold one gid."""

    gid: int
    tile: Tile
    row: Ints
    column: Ints


class ShownTiles:
    """`map` may have a surround. `grid` is then the projection of the map that is played."""

    def __init__(self, tile_map: TileMap, grid: Projection) -> None:
        self.map, self.grid = tile_map, grid
        self.gids = {layer: layer.gids for layer in tile_map.tile_layers}

    def any_has(self, key: str) -> bool:
        """Whether any layer has this property, or any tile of the map's tilesets."""
        tiles = self.map.tiles.values()
        return any(key in one.properties for one in self.gids) or any(
            key in one.properties for one in tiles
        )

    def put(self, layer: TileLayer, gids: Gids, column: Ints, row: Ints) -> set[str]:
        """Change some cells, and return the properties of the layer and of the tiles concerned."""
        if self.gids[layer] is layer.gids:
            self.gids[layer] = layer.gids.copy()
        concerned = np.unique([self.gids[layer][row, column], gids]).tolist()
        self.gids[layer][row, column] = gids
        tiles = (self.map.tiles[gid & GID_MASK] for gid in concerned if gid)
        return {*layer.properties, *(key for tile in tiles for key in tile.properties)}

    def uses(self, layer: TileLayer, is_wanted: Callable[[Tile], bool]) -> Iterator[TileUses]:
        gids = self.gids[layer]
        for gid in np.unique(gids).tolist():
            if gid and is_wanted(tile := self.map.tiles[gid & GID_MASK]):
                yield TileUses(gid, tile, *(gids == gid).nonzero())

    def squares(self, column: Ints, row: Ints) -> tuple[Ints, Ints, np.ndarray]:
        """Return the world x and y of some cells, and which of them are not in the surround."""
        centres = self.grid.to_world(*self.map.projection.cell_to_pixels(column, row))
        x, y = np.floor(centres).astype(np.int64)
        return x, y, self.grid.has_squares(x, y)

    def owners(self, layer: TileLayer, column: Ints, row: Ints) -> Ints:
        """Return `tile_owner` for some cells, or NOBODY for those in the surround."""
        x, y, is_inside = self.squares(column, row)
        number = self.map.tile_layers.index(layer)
        return np.where(is_inside, tile_owner(self.grid, number, x, y), NOBODY)


def tile_owner(grid: Projection, layer_number: int | Ints, x: Ints, y: Ints) -> Ints:
    """Return the numbers, all below NOBODY, by which the quads of single tiles are known."""
    width, height = grid.world_size
    return NOBODY - 1 - ((layer_number * height + y) * width + x)


def looked_up(keys: Ints, values: np.ndarray, wanted: np.ndarray, default: float) -> np.ndarray:
    """Return the value of each wanted key. `keys` must be sorted, and not be empty."""
    places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return np.where(keys[places] == wanted, values[places], default)
