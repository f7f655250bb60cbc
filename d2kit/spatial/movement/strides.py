"""Direct movement by keys or a stick: straight on, or round a small obstacle."""

from d2kit.core import Entity, Point
from d2kit.engine.api import World
from d2kit.spatial.bodies import radius_of
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.movement.walls import CELL, slide

STRIDE = 1.0
LOOK_AHEAD = 0.5
STALLED, FREE = 0.4, 0.9
"""Shares of a distance that a body gains as it slides."""
WIDEST_SIDESTEP = 1.5
ROOM_AHEAD = 0.75
"""Wanted beyond a sidestep's own length, which backing away from a slanting wall would give."""


def stride_points(world: World, walker: Entity, direction: Point) -> list[Point]:
    """The waypoints of a stride. A walker who would be stopped first steps aside a little."""
    walkable, here, radius = current_level(world).walkable, walker.position, radius_of(walker)

    def slid(start: Point, way: Point, distance: float) -> Point:
        return Point(*slide(walkable, *start, way.x * distance, way.y * distance, radius))

    def gain(start: Point, distance: float) -> float:
        end = slid(start, direction, distance)
        return direction.dot(Point(end.x - start.x, end.y - start.y)) / distance

    if gain(here, LOOK_AHEAD) < STALLED:
        sides = Point(-direction.y, direction.x), Point(direction.y, -direction.x)
        for step in range(1, round(2 * WIDEST_SIDESTEP / CELL) + 1):
            offset = step * CELL / 2
            for side in sides:
                aside = slid(here, side, offset)
                if gain(aside, offset + ROOM_AHEAD) > FREE:
                    return [aside, aside.moved(direction, STRIDE)]
    return [here.moved(direction, STRIDE)]
