"""What lies beyond a map's edge: its own ground, mirrored, fading into the dark."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.formats.projection import Floats, Projection
from d2kit.formats.tiled import ImageLayer, MapLayer, TileLayer, TileMap, flag_property
from d2kit.formats.tiled.model import Gids, renumbered

FADING_TILES = 7
BLACK = (0, 0, 0)
MOSTLY = 0.5
PIVOTS, STAGGERED_PIVOTS = (4, 0), (2, 6)
"""Mirroring the rows, or the columns, takes a tile's nth terrain colour to the (pivot - n)th."""
NO_EDGES = np.zeros((0, 3))

Mask = NDArray[np.bool_]
Window = tuple[slice, slice]


class Surrounded(NamedTuple):
    map: TileMap
    ground: Collection[MapLayer]
    edges: Floats = NO_EDGES
    """Each row takes a world (x, y, 1) to how far it is beyond one edge of the ground,
    where 1 is wholly dark."""


def surround(tile_map: TileMap, ground: Collection[MapLayer], opaque: Mask) -> Surrounded:
    """A larger map to draw, in which every tile of this one keeps its pixels.

    `opaque` is its terrain's. The world coordinates of the larger map mean nothing.
    """
    projection = tile_map.projection
    mirrored = [layer for layer in tile_map.tile_layers if _is_mirrored(layer, ground)]
    floors = [layer.gids != 0 for layer in mirrored if layer in ground and layer.visible]
    floor = np.logical_or.reduce(floors) if floors else np.zeros((1, 1), np.bool_)
    if not floor.any() or _has_backdrop(tile_map):
        return Surrounded(tile_map, ground)
    rows, columns = (np.flatnonzero(floor.any(axis)) for axis in (1, 0))
    window = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
    if not _lies_open(projection, opaque, floor, window):
        return Surrounded(tile_map, ground)
    rows_a_tile = 2 if projection.orientation == "staggered" else 1
    margin = rows_a_tile * (FADING_TILES + 1)
    layers = {layer: layer for layer in tile_map.layers}
    for layer in tile_map.tile_layers:
        gids = np.pad(layer.gids, margin)
        if layer in mirrored:
            around = gids[tuple(slice(span.start, span.stop + 2 * margin) for span in window)]
            np.copyto(around, _mirror(tile_map, layer.gids[window], margin), where=around == 0)
        layers[layer] = replace(layer, gids=gids)
    larger = replace(tile_map, projection=_larger(projection, margin), layers=(*layers.values(),))
    return Surrounded(larger, [layers[layer] for layer in ground], _edges(projection, window))


def _is_mirrored(layer: TileLayer, ground: Collection[MapLayer]) -> bool:
    wanted = flag_property(layer.properties, "surround", layer.place)
    if wanted is None and "elevation" in layer.properties:
        return True
    return layer.visible and (layer in ground if wanted is None else wanted)


def _has_backdrop(tile_map: TileMap) -> bool:
    """Whether its author has chosen what shows beyond it."""
    lowest = next(layer for layer in tile_map.layers if layer.visible)
    has_color = (tile_map.background or BLACK)[:3] != BLACK
    return has_color or isinstance(lowest, ImageLayer) or lowest.parallax != (1, 1)


def _lies_open(projection: Projection, opaque: Mask, floor: Mask, window: Window) -> bool:
    """Whether any of its outermost ground is not under a wall."""
    rim = floor.copy()
    rim[window][1:-1, 1:-1] = False
    row, column = rim.nonzero()
    x, y = projection.cell_to_world(column, row)
    width, height = projection.world_size
    by_tile = opaque.reshape(height, CELLS_PER_TILE, width, CELLS_PER_TILE)
    return bool((by_tile[y, :, x, :].mean(axis=(1, 2)) < MOSTLY).any())


def _mirror(tile_map: TileMap, gids: Gids, margin: int) -> Gids:
    """Pad a layer with its mirror image. Terrain tiles turn too, so that shores and roads join."""
    is_staggered = tile_map.projection.orientation == "staggered"
    for axis, pivot in enumerate(STAGGERED_PIVOTS if is_staggered else PIVOTS):
        # A staggered map is mirrored about its last row, so that the rows still alternate.
        sources = np.arange(gids.shape[axis])
        sources = np.pad(sources, margin, "reflect" if is_staggered else "symmetric")
        gids, turn = gids.take(sources, axis), _turning(tile_map, pivot)
        lines = np.moveaxis(gids, axis, 0)
        for side in (lines[:margin], lines[-margin:]):
            side[:] = renumbered(side, turn)
    return gids


def _turning(tile_map: TileMap, pivot: int) -> Callable[[int], int]:
    """Takes a tile of a terrain set to the one whose colours are its mirror image."""
    turned = {}
    for terrains in (one for tileset in tile_map.tilesets for one in tileset.terrains):
        by_colors = {colors: gid for gid, colors in terrains.tiles.items()}
        for gid, colors in terrains.tiles.items():
            image = tuple(colors[(pivot - nth) % len(colors)] for nth in range(len(colors)))
            if image != colors and image in by_colors:
                turned[gid] = by_colors[image]
    return lambda gid: turned.get(gid, gid)


def _larger(projection: Projection, margin: int) -> Projection:
    column, row = projection.first_cell
    declared = projection.declared_rows
    return replace(
        projection,
        columns=projection.columns + 2 * margin,
        rows=projection.rows + 2 * margin,
        first_cell=(column - margin, row - margin),
        declared_rows=projection.rows if declared is None else declared,
    )


def _edges(projection: Projection, window: Window) -> Floats:
    rows, columns = window
    corners = np.array([(columns.start, rows.start), (columns.stop - 1, rows.stop - 1)])
    x, y = projection.to_world(*projection.cell_to_pixels(*corners.T))
    is_staggered = projection.orientation == "staggered"
    axes = np.array([(1, -1), (1, 1)]) / np.sqrt(2) if is_staggered else np.eye(2)
    first, last = np.column_stack([x, y]) @ axes.T
    sides = [
        (*(sign * axis), -sign * end - 0.5)
        for axis, low, high in zip(axes, first, last, strict=True)
        for sign, end in ((-1, low), (1, high))
    ]
    return np.array(sides) / FADING_TILES
