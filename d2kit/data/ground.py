"""A map's ground layers, and the collision outlines of its tiles."""

import numpy as np

from d2kit.formats.projection import Floats, Projection
from d2kit.formats.tiled import (
    GID_MASK,
    ImageLayer,
    MapLayer,
    MapObject,
    ObjectLayer,
    Shape,
    Tile,
    TileLayer,
    TileMap,
    flag_property,
    object_corners,
    tile_corners,
)
from d2kit.formats.tiled.placement import cell_corner

Outline = tuple[Floats, bool]
"""(n, 2) points in world units, and whether the last joins the first."""


def marked_ground(layer: MapLayer) -> bool | None:
    return flag_property(layer.properties, "ground", layer.place)


def ground_layers(tile_map: TileMap) -> list[MapLayer]:
    """Return the layers that are drawn flat, under everything that stands.

    They are those whose `ground` property is true, or else the lowest visible tile layer and the
    layers of flat tiles directly over it. Image layers under those are backdrops, and count too.
    """
    marked = [index for index, layer in enumerate(tile_map.layers) if marked_ground(layer)]
    if not marked:
        return _guessed_ground(tile_map)
    lower = tile_map.layers[: marked[-1] + 1]
    return [layer for layer in lower if marked_ground(layer) or isinstance(layer, ImageLayer)]


def _guessed_ground(tile_map: TileMap) -> list[MapLayer]:
    guessed: list[MapLayer] = []
    for layer in tile_map.layers:
        if not layer.visible or _draws_nothing(layer):
            continue
        if marked_ground(layer) is False or isinstance(layer, ObjectLayer):
            break
        if any(isinstance(lower, TileLayer) for lower in guessed) and _stands(tile_map, layer):
            break
        guessed.append(layer)
    return guessed


def lies_flat(projection: Projection, tile: Tile) -> bool:
    """Whether a tile's picture stays within the height of its cell."""
    return tile.size[1] - tile.offset[1] <= projection.tile_height


def footprint(
    projection: Projection, tile: Tile, gid: int = 0
) -> tuple[float, float, float, float]:
    """Return the box (x0, y0, x1, y1) around a tile's collision shapes, or else around its cell.

    It is in world units from the cell's corner. `gid` supplies the flips.
    """
    if not tile.shapes:
        return 0.0, 0.0, 1.0, 1.0
    points = np.concatenate([points for points, _ in tile_outlines(projection, tile, gid)])
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return left, top, right, bottom


def tile_outlines(projection: Projection, tile: Tile, gid: int) -> list[Outline]:
    """Return the collision shapes of a tile on a tile layer, from the corner of its cell."""
    corners = tile_corners(tile, gid) + cell_corner(projection)
    world = np.column_stack(projection.vector_to_world(*corners.T)) + 0.5
    return [_on_ground(shape, tile, world) for shape in tile.shapes]


def object_outlines(projection: Projection, tile: Tile, item: MapObject) -> list[Outline]:
    """Return the collision shapes of a tile object, or else a cell at the foot of its picture."""
    world = np.column_stack(projection.to_world(*object_corners(tile, item).T))
    return [_on_ground(shape, tile, world) for shape in tile.shapes or [_base(projection, tile)]]


def _on_ground(shape: Shape, tile: Tile, corners: Floats) -> Outline:
    across, down = (np.array(shape.points) / tile.natural_size).T[..., np.newaxis]
    top_left, top_right, _, bottom_left = corners
    points = top_left + across * (top_right - top_left) + down * (bottom_left - top_left)
    return points, shape.closed


def _base(projection: Projection, tile: Tile) -> Shape:
    width, height = tile.natural_size
    side = min(1, width / projection.tile_width)
    x, y = projection.vector_to_pixels(*(np.array([(0.0, 1, 1, 0), (0, 0, 1, 1)]) * side))
    x, y = x - x.mean() + width / 2, y - y.max() + height - tile.offset[1]
    return Shape("polygon", tuple(zip(x.tolist(), y.tolist(), strict=True)))


def _draws_nothing(layer: MapLayer) -> bool:
    if isinstance(layer, ObjectLayer):
        return not any(item.gid and item.visible for item in layer.objects)
    return isinstance(layer, TileLayer) and not layer.gids.any()


def _stands(tile_map: TileMap, layer: MapLayer) -> bool:
    if not isinstance(layer, TileLayer) or layer.offset[1] < 0:
        return True
    tiles = (tile_map.tiles[gid & GID_MASK] for gid in np.unique(layer.gids).tolist() if gid)
    return not all(lies_flat(tile_map.projection, tile) for tile in tiles)
