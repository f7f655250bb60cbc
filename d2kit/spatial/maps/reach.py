"""Reachability: which parts of a map a body can walk to."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from d2kit.core import Entity, Point
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.data.values import Call
from d2kit.engine.api import World
from d2kit.nav import NavGrid
from d2kit.spatial.bodies import radius_of
from d2kit.spatial.maps.level import Obstacle, cell_centre, current_level, obstacle_window, to_cells

ARMS_LENGTH = 0.7


class Reach:
    """The ground on which a body can walk from any of some points."""

    def __init__(self, walkable: np.ndarray, origins: Iterable[Point], radius: float) -> None:
        self._radius, cells = radius, radius * CELLS_PER_TILE
        self._whole = NavGrid(walkable, finder="astar", landmarks=False)
        labels = self._whole.components(cells)
        footings = filter(
            None, (self._whole.nearest_passable(to_cells(at), cells) for at in origins)
        )
        reached = np.isin(labels, [labels[y, x] for x, y in footings])
        self._reached = NavGrid(reached, finder="astar", landmarks=False)

    def nearest(self, point: Point) -> Point | None:
        """The nearest reachable point, or None if the body can stand nowhere."""
        cell = self._reached.nearest_passable(to_cells(point))
        return cell and cell_centre(cell)

    def spots_within(self, point: Point, distance: float) -> list[Point]:
        """The middle of each cell that it reaches, this near the point."""
        reached = self._reached.walkable
        window = obstacle_window(reached.shape, point, 2 * distance, 2 * distance)
        cells = np.argwhere(reached[window])[:, ::-1] + (window[1].start, window[0].start)
        return [
            spot for spot in map(cell_centre, cells.tolist()) if spot.distance_to(point) <= distance
        ]

    def comes_near(self, point: Point, size: float = 0) -> bool:
        """Whether the body gets within arm's length of something of this size."""
        nearest = self.nearest(point)
        return (
            nearest is not None and nearest.distance_to(point) <= ARMS_LENGTH + self._radius + size
        )

    def touches(self, point: Point, size: float = 0) -> bool:
        """As `comes_near`, with no wall between."""
        nearest = self.nearest(point)
        is_clear = nearest is not None and self._whole.line_of_sight(
            to_cells(nearest), to_cells(point)
        )
        return is_clear and self.comes_near(point, size)


def reach_of(world: World, entity: Entity) -> Reach:
    """Return the ground to which an entity can walk as the tiles now are. Obstacles are ignored."""
    return Reach(current_level(world).terrain.walkable, [entity.position], radius_of(entity))


def with_obstacles(
    walkable: np.ndarray, obstacles: Iterable[tuple[Point, Mapping[str, Any]]]
) -> np.ndarray:
    """Copy a walkable grid, and close it under each obstacle: its place, and its fields."""
    walkable = walkable.copy()
    for at, fields in obstacles:
        size = (fields.get(side, Obstacle.fields[side].default) for side in ("width", "depth"))
        walkable[obstacle_window(walkable.shape, at, *size)] = False
    return walkable


def warp_points(calls: Iterable[Call]) -> list[Point]:
    """The points to which these calls can warp a hero."""
    places = ((one.argument("x"), one.argument("y")) for one in calls if one.word.name == "warp")
    return [Point(x, y) for x, y in places if x is not None and y is not None]
