"""Tiles with a `prefab` property, and the component of the entities that stand for them."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from d2kit.core import Component
from d2kit.data.live_map import LiveMap, Square
from d2kit.data.tile_properties import named_by, remains_of
from d2kit.errors import ContentError
from d2kit.formats.tiled import GID_MASK, TileLayer, TileMap


class StandIn(Component):
    """Which tile an entity stands for. When the entity goes, so does the tile. The kit adds it."""

    layer: str = ""
    x: int = 0
    y: int = 0


def tile_prefabs(tile_map: TileMap) -> dict[int, str]:
    """Return the prefab of each tile that names one, by gid."""
    tiles = (one for one in tile_map.tiles.values() if "prefab" in one.properties)
    return {one.gid: prefab for one in tiles if (prefab := named_by(one, "prefab"))}


def squares_holding(
    live: LiveMap, layer: TileLayer, wanted: list[int]
) -> Iterator[tuple[Square, int]]:
    """Yield the squares of a layer that hold any of some tiles, each with its gid and flips."""
    gids = live.gids(layer)
    row, column = np.isin(gids & GID_MASK, wanted).nonzero()
    x, y = live.drawn.projection.cell_to_world(column, row)
    yield from zip(
        zip(x.tolist(), y.tolist(), strict=True), gids[row, column].tolist(), strict=True
    )


def broken(tile_map: TileMap, gid: int) -> int:
    """Return what a tile leaves, flipped as it was, or 0. `d2kit check` finds a wrong name."""
    with suppress(ContentError):
        if remains := remains_of(tile_map, tile_map.tiles[gid & GID_MASK]):
            return remains | gid & ~GID_MASK
    return 0
