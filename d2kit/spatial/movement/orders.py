"""The orders that Python gives a body: walk, chase, stop, face, shove."""

from collections.abc import Iterable

import numpy as np

from d2kit.core import Entity, Point, Position
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.engine.api import World
from d2kit.nav.sight import is_sweep_clear
from d2kit.spatial.bodies import CHASING, IDLE, PLANTED, WALKING, Movement, radius_of
from d2kit.spatial.maps.level import current_level, to_cells
from d2kit.spatial.movement.steering import is_open_ground
from d2kit.spatial.movement.stepping import PUSH_DAMPING
from d2kit.spatial.movement.walls import WALL_CLEARANCE, in_reach
from d2kit.spatial.sprites import Sprite

WHOLLY = 0.99
"""The share of its radius that is clear, for a body that no more than touches a wall."""


def walk_to(world: World, entity: Entity, goal: Point) -> None:
    """Set off for the goal, or for the nearest place to it that can be reached."""
    walk_along(world, entity, route_for(world, entity, goal))


def open_cells(world: World, entity: Entity) -> np.ndarray:
    """The cells that an entity can move over: those to walk on, or for a flyer to see over."""
    level = current_level(world)
    return level.clear if entity.has(Movement) and entity[Movement].flies else level.walkable


def can_go_straight(world: World, entity: Entity, goal: Point, share: float = 1) -> bool:
    """Whether this share of an entity's radius could slide, or fly, to the goal."""
    line, cells = (*to_cells(entity.position), *to_cells(goal)), open_cells(world, entity)
    return is_sweep_clear(cells, *line, share * radius_of(entity) * CELLS_PER_TILE)


def route_for(world: World, entity: Entity, goal: Point) -> list[Point]:
    """An entity's waypoints. A flyer goes straight if it can, and else by the walkers' way."""
    if entity[Movement].flies and can_go_straight(world, entity, goal, WALL_CLEARANCE):
        return [goal]
    return current_level(world).route(entity.position, goal, radius_of(entity))


def walk_along(world: World, entity: Entity, points: list[Point]) -> None:
    mover = _begin(world, entity, WALKING)
    set_route(mover, points or [entity.position])


def set_route(mover: Movement, points: list[Point] | tuple[Point, ...]) -> None:
    mover.legs, mover.route = len(points), tuple(points[1:])
    if points:
        (mover.aim_x, mover.aim_y), (mover.goal_x, mover.goal_y) = points[0], points[-1]


def chase(world: World, entity: Entity, target: Entity, within: float) -> None:
    """Close in until the gap is `within`, with no wall between."""
    mover = _begin(world, entity, CHASING)
    mover.target, mover.within = target, within
    radius, ground = radius_of(entity), open_cells(world, entity)
    short = radius + radius_of(target)
    mover.in_the_open = is_open_ground(ground, *entity.position, radius, *target.position, short)


def can_reach(world: World, entity: Entity, target: Entity, within: float) -> bool:
    """Whether a chase with this gap would be over."""
    clear, reach = current_level(world).clear, radius_of(entity) + within
    return in_reach(clear, *entity.position, *target.position, radius_of(target), reach)


def stop(entity: Entity, planted: bool = False) -> None:
    """Stop a body. A planted one does not make way for its friends."""
    if mover := entity.get(Movement):
        mover.mode, mover.target = PLANTED if planted else IDLE, None
        mover.legs, mover.route = 0, ()


def face(entity: Entity, point: Point) -> None:
    """Turn towards a point, as fast as the body can."""
    if point != entity.position:
        direction = entity.position.direction_to(point)
        if mover := entity.get(Movement):
            (mover.look_x, mover.look_y), mover.resting = direction, False
        else:
            entity[Position].face(direction)


def shove(entity: Entity, direction: Point, distance: float) -> None:
    if mover := entity.get(Movement):
        speed = distance * (1 - PUSH_DAMPING)
        mover.push_x, mover.push_y, mover.resting = direction.x * speed, direction.y * speed, False


def put(world: World, entity: Entity, point: Point) -> None:
    """Move a body at once to the point, or to the nearest place where it fits."""
    entity[Position].place(current_level(world).standing_room(point, radius_of(entity)))
    if mover := entity.get(Movement):
        mover.resting, mover.in_the_open = False, False
        mover.takeoff = entity.position if mover.flies else None


def free_from_walls(world: World, walkers: Iterable[Entity], clear: float = WHOLLY) -> None:
    """Move those who do not have this share of their radius clear of walls."""
    for entity in walkers:
        if not can_go_straight(world, entity, entity.position, clear):
            put(world, entity, entity.position)


def _begin(world: World, entity: Entity, mode: int) -> Movement:
    mover = entity[Movement]
    if mover.mode != mode:
        mover.side, mover.strain, mover.weary = 0, 0.0, False
    stop(entity)
    if sprite := entity.get(Sprite):
        sprite.gait = ""
    mover.mode, mover.failed, mover.resting, mover.moved_at = mode, False, False, world.tick
    return mover
