"""Obstacles that open, close, appear and move, and what becomes of those who stand there."""

import numpy as np

from d2kit.core import Columns, Entity, Phase, Position, Spawned
from d2kit.data.values import Need
from d2kit.engine.api import Context, Plugin, World
from d2kit.jit import kernel
from d2kit.spatial.bodies import Movement, widest_body
from d2kit.spatial.maps.level import Obstacle, current_level, set_open
from d2kit.spatial.movement.orders import free_from_walls, put

plugin = Plugin("obstacles")

ELBOW_ROOM = 2.0
"""Those this near a closing door think again about their way."""


@plugin.effect("open", Need("source", Obstacle))
def open_way(context: Context) -> None:
    """The source's obstacle lets things through."""
    if context.source is not None and context.source.alive:
        set_open(context.world, context.source, True)


@plugin.effect("close", Need("source", Obstacle))
def close_way(context: Context) -> None:
    """The source's obstacle blocks again, and shoulders aside whoever stands in it."""
    world, source = context.world, context.source
    if source is not None and source.has(Obstacle):
        set_open(world, source, False)
        for entity in _walkers_beside(world, source):
            put(world, entity, entity.position)


def _walkers_beside(world: World, thing: Entity) -> list[Entity]:
    size = thing[Obstacle].width + thing[Obstacle].depth
    return world.within(thing.position, size + max(widest_body(world), ELBOW_ROOM), Movement)


@plugin.on(Spawned, needs=Obstacle)
def make_room_for_obstacle(world: World, event: Spawned) -> None:
    if event.entity.has(Position):
        free_from_walls(world, _walkers_beside(world, event.entity))


@plugin.system("obstacles", Phase.MOVE, needs=Obstacle)
def follow_obstacles(world: World) -> None:
    """Moves the ground that an obstacle closes along with it, as on a rail."""
    slots = np.empty(len(world.entities.ids), np.int64)
    count = _moved(world.columns(Obstacle), world.columns(Position), slots)
    for thing in world.in_slots(slots[:count]) if count else ():
        current_level(world).update_obstacle(thing)
        free_from_walls(world, _walkers_beside(world, thing))


@kernel
def _moved(obstacles: Columns, positions: Columns, slots: np.ndarray) -> int:
    count = 0
    for slot in range(len(obstacles)):
        obstacle, at = obstacles[slot], positions[slot]
        if obstacle.present and at.present and (obstacle.laid_x, obstacle.laid_y) != (at.x, at.y):
            slots[count] = slot
            count += 1
    return count


@plugin.condition("is-open", Need("source", Obstacle))
def is_open(context: Context) -> bool:
    """The source's obstacle is open."""
    return (
        context.source is not None
        and context.source.has(Obstacle)
        and context.source[Obstacle].open
    )
