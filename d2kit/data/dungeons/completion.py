"""Whether a level can be finished, judged from the finished map alone."""

from collections.abc import Container, Iterator

import numpy as np

from d2kit.data.terrain import CELLS_PER_TILE, build_terrain
from d2kit.errors import ContentError
from d2kit.formats.tiled import MapObject, TileMap
from d2kit.nav import NavGrid

HERO_RADIUS = 0.37
"""In tiles: about the largest body that fits through a doorway."""


def obstacles_to_finishing(level: TileMap, solid: Container[str] = ()) -> Iterator[ContentError]:
    """Walk from the first start, opening each lock whose key is in reach, and name what is not.

    Objects whose class is among `solid` fill their square, and are not walked through.
    """
    objects = sorted(level.objects, key=lambda item: item.id)
    walkable = build_terrain(level).walkable
    locks = [item for item in objects if item.properties.get("usable.key")]
    for item in objects:
        if item.class_name in solid or item in locks:
            walkable[_square(item)] = False
    start = next(item for item in objects if item.class_name == "start")
    while True:
        reached = _reached(walkable, start)
        keys = [each.properties.get("key.name") for each in objects if reached[_square(each)].any()]
        opened = [lock for lock in locks if lock.properties["usable.key"] in keys]
        if not opened:
            break
        for lock in opened:
            walkable[_square(lock)] = True
            locks.remove(lock)
    for item in objects:
        if item.class_name in ("start", "exit", "key") and not reached[_square(item)].any():
            x, y = map(int, item.centre)
            yield ContentError(item.place, f"the {item.class_name} at {x}, {y} cannot be reached")


def _square(item: MapObject) -> tuple[slice, slice]:
    x, y = (int(each) * CELLS_PER_TILE for each in item.centre)
    return slice(y, y + CELLS_PER_TILE), slice(x, x + CELLS_PER_TILE)


def _reached(walkable: np.ndarray, start: MapObject) -> np.ndarray:
    labels = NavGrid(walkable, radii=(), landmarks=False).components(HERO_RADIUS * CELLS_PER_TILE)
    return (labels == labels[_square(start)].max()) & (labels > 0)
