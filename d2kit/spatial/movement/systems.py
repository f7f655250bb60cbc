"""The tick's movement: kernels steer and step, then Python answers what they report."""

import numpy as np

from d2kit.core import Configured, Entity, Moved, Phase, Position, Spawned
from d2kit.engine.api import Plugin, World
from d2kit.engine.effects import Context
from d2kit.spatial.bodies import CHASING, Body, Halted, Movement, radius_of
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.movement import steering
from d2kit.spatial.movement.crowd import Crowd
from d2kit.spatial.movement.flow_fields import FlowFields, active_fields, advance_coming_fields
from d2kit.spatial.movement.orders import face, put, route_for, set_route, stop
from d2kit.spatial.movement.stepping import step_all
from d2kit.spatial.sprites import Sprite

plugin = Plugin("movement")

ROUTES_A_TICK = 6
NOWHERE_TO_GO = 0.1


@plugin.on(Spawned, needs=Movement)
@plugin.on(Moved, needs=Movement)
def keep_out_of_walls(world: World, event: Spawned | Moved) -> None:
    if event.entity.has(Position):
        put(world, event.entity, event.entity.position)


@plugin.on(Configured, needs=Movement)
def take_off_or_land(world: World, event: Configured) -> None:
    """One who stops flying lands where it could have walked to, and so is never stranded."""
    entity, mover = event.entity, event.entity[Movement]
    if mover.flies != bool(mover.takeoff):
        if entity.has(Position) and mover.takeoff:
            level, radius = current_level(world), radius_of(entity)
            put(world, entity, level.standing_room(entity.position, radius, mover.takeoff))
        mover.takeoff = entity.position if mover.flies and entity.has(Position) else None


@plugin.effect("face")
def face_point(context: Context) -> None:
    """The source turns to the point."""
    if context.source is not None and context.source.has(Position):
        face(context.source, context.point)


@plugin.condition("flying")
def is_flying(context: Context) -> bool:
    """The source flies."""
    source = context.source
    return source is not None and source.has(Movement) and source[Movement].flies


@plugin.system("crowd", Phase.MOVE)
def sort_crowd(world: World) -> None:
    """Notes where everything stood, and sorts bodies by tile."""
    world.cache(Crowd).sort(world)


@plugin.system("movement", Phase.MOVE, needs=Movement)
def move(world: World) -> None:
    """Steers and steps every body that walks."""
    level, crowd, tick = current_level(world), world.cache(Crowd), world.tick
    movers, positions, bodies = map(world.columns, (Movement, Position, Body))
    news = np.zeros(len(movers), np.uint8)
    steering.steer(
        movers, positions, bodies, world.entities.ids, level.walkable, level.clear, tick, news
    )
    if world.state(FlowFields).active:
        advance_coming_fields(world)
        for spec, field in active_fields(world):
            followers = spec.target.id, (spec.smallest, spec.largest)
            corner = field.left, field.top
            steering.steer_by_field(movers, positions, bodies, *followers, field.distance, corner)
    step_all(
        crowd.members,
        crowd.starts,
        crowd.largest,
        crowd.neighbours,
        movers,
        positions,
        world.columns(Sprite),
        level.walkable,
        level.clear,
        level.costs,
        tick,
        news,
    )
    _answer(world, news)


def _answer(world: World, news: np.ndarray) -> None:
    slots = news.nonzero()[0]
    if not len(slots):
        return
    unrouted = news[slots] == steering.NEEDS_ROUTE
    for entity in _next_to_route(world, slots[unrouted]):
        _route_chase(world, entity)
    for entity in world.in_slots(slots[~unrouted]):
        if not entity.has(Movement):
            continue
        mover, report = entity[Movement], news[entity.slot]
        if report == steering.AT_WAYPOINT:
            set_route(mover, mover.route)
        elif report == steering.STUCK and mover.mode == CHASING:
            set_route(mover, ())
        else:
            _halt(world, entity, failed=report != steering.ARRIVED)


def _next_to_route(world: World, slots: np.ndarray) -> list[Entity]:
    """Choose who gets a route in this tick: heroes first, and then whoever has stood longest."""
    if len(slots) > ROUTES_A_TICK:
        movers = world.stores[Movement.key].columns
        waiting_since = np.where(movers["leads"][slots], -1, movers["moved_at"][slots])
        slots = slots[waiting_since.argsort(kind="stable")[:ROUTES_A_TICK]]
    return world.in_slots(slots)


def _route_chase(world: World, entity: Entity) -> None:
    mover, start = entity[Movement], entity.position
    assert mover.target is not None
    goal = mover.target.position
    route = route_for(world, entity, goal)
    if not route or route[-1].distance_to(start) < NOWHERE_TO_GO + mover.pace:
        _halt(world, entity, failed=True)
        return
    set_route(mover, route)
    (mover.goal_x, mover.goal_y), mover.moved_at, mover.resting = goal, world.tick, False


def _halt(world: World, entity: Entity, failed: bool) -> None:
    stop(entity, planted=True)
    entity[Movement].failed = bool(failed)
    world.emit(Halted(entity))
