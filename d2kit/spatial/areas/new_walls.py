"""What becomes of creatures, loot and routes when changed tiles close some ground."""

from itertools import pairwise

from d2kit.core import Entity, Point
from d2kit.data.raster import Box
from d2kit.engine.api import World
from d2kit.nav import line_of_sight
from d2kit.spatial.areas.usables import Key
from d2kit.spatial.bodies import WALKING, Movement, widest_body
from d2kit.spatial.maps.level import Obstacle, current_level, to_cells
from d2kit.spatial.maps.objects import Placed
from d2kit.spatial.maps.stand_ins import StandIn
from d2kit.spatial.movement.orders import free_from_walls, open_cells, put, set_route, walk_to


def clear_new_walls(world: World, box: Box) -> None:
    """Move whatever is in a wall within a box of tiles to the nearest open ground."""
    left, top, right, bottom = box
    middle, level = Point((left + right) / 2, (top + bottom) / 2), current_level(world)
    for entity in world.within(middle, middle.distance_to(Point(left, top)) + widest_body(world)):
        if entity.is_tagged("airborne"):
            continue
        (x, y), cell = entity.position, to_cells(entity.position)
        is_in_box = left <= x < right and top <= y < bottom
        if entity.has(Movement):
            free_from_walls(world, [entity])
        elif (
            is_in_box
            and _is_loose(entity)
            and not line_of_sight(level.terrain.walkable, *cell, *cell)
        ):
            put(world, entity, entity.position)
    movers = world.columns(Movement)
    for entity in world.in_slots((movers["present"] & (movers["legs"] > 0)).nonzero()[0]):
        _reroute_if_cut_off(world, entity)


def _is_loose(thing: Entity) -> bool:
    """Whether it may be moved. What the map has put there, such as a lever, is meant to stay."""
    if thing.has(Key) or thing.is_tagged("collectible"):
        return True
    return not (thing.has(Placed) or thing.has(Obstacle) or thing.has(StandIn))


def _reroute_if_cut_off(world: World, entity: Entity) -> None:
    mover, ground = entity[Movement], open_cells(world, entity)
    points = map(to_cells, [entity.position, Point(mover.aim_x, mover.aim_y), *mover.route])
    if all(line_of_sight(ground, *start, *end) for start, end in pairwise(points)):
        return
    if mover.mode == WALKING:
        walk_to(world, entity, Point(mover.goal_x, mover.goal_y))
    else:
        set_route(mover, ())  # A chaser asks for another.
