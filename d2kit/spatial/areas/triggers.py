"""Triggers: regions that run effects when someone enters or leaves."""

from functools import lru_cache
from typing import Literal

import numpy as np

from d2kit.core import Component, Entity, Phase, Point, Position, Seconds, Tiles, setting, ticks
from d2kit.engine.api import Condition, Context, Effects, Player, Plugin, World, heroes
from d2kit.spatial.bodies import Body

plugin = Plugin("triggers")


@plugin.component
class Region(Component):
    """The shape of a map object that is more than a point. The kit adds it."""

    outline: tuple[Point, ...] = setting("Its corners.")


@plugin.component
@plugin.tag("has-effects")
class Trigger(Component):
    """Does something to whoever steps into its region, or within its radius."""

    on_enter: Effects = setting("What it does when someone comes.", ())
    on_leave: Effects = setting("What it does when they go.", ())
    if_: Condition | None = setting("What must hold for anyone to count as having come.", None)
    once: bool = setting("Whether it is spent by the first to come.", False)
    who: Literal["heroes", "anyone"] = setting("Who sets it off.", "heroes")
    radius: Tiles = setting("Its reach, if it has no region.", 1.0)
    cooldown: Seconds = setting("Its rest, after which it goes off again for whoever stays.", 0.0)
    inside: tuple[Entity, ...] = ()
    ready_at: int = 0


@plugin.formula("sets-off-triggers")
def sets_off_triggers(world: World, entity: Entity) -> bool:
    """Whether triggers and exits notice an entity."""
    return entity.has(Body) or entity.has(Player)


def occupants(world: World, zone: Entity, radius: float, having: type[Component]) -> list[Entity]:
    """Those who stand in an entity's region or, if it has none, within the radius."""
    outline, centre = zone[Region].outline if zone.has(Region) else (), zone.position
    if outline:
        radius = _reach_of(outline, centre)
    placed = (one for one in heroes(world) if one.has(Position))
    if having is Player and all(centre.distance_to(one.position) > radius for one in placed):
        return []  # As it nearly always is, and far cheaper than a search.
    near = (one for one in world.within(centre, radius, having) if sets_off_triggers(world, one))
    return [one for one in near if not outline or encloses(outline, one.position)]


@lru_cache(maxsize=256)
def _reach_of(outline: tuple[Point, ...], centre: Point) -> float:
    return max(map(centre.distance_to, outline))


def encloses(outline: tuple[Point, ...], point: Point) -> bool:
    crossings = 0
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        if (start.y > point.y) != (end.y > point.y):
            crossings += point.x < start.x + (point.y - start.y) / (end.y - start.y) * (
                end.x - start.x
            )
    return crossings % 2 == 1


@plugin.system("triggers", Phase.RESOLVE, every=0.1, needs=Trigger)
def run_triggers(world: World) -> None:
    """Notices who has stepped into a trigger, or out of one."""
    for zone in _worth_a_look(world):
        if zone.has(Trigger):
            _run_trigger(world, zone, zone[Trigger])


def _worth_a_look(world: World) -> list[Entity]:
    """The triggers that may have someone inside. Most are empty circles far from any hero."""
    triggers, positions = world.stores[Trigger.key], world.positions
    slots = (triggers.present & positions.present).nonzero()[0]
    who, inside, radius = (triggers.columns[name][slots] for name in ("who", "inside", "radius"))
    wanted = (who != world.symbols.number("heroes")) | inside.astype(bool)
    wanted |= world.stores[Region.key].present[slots]
    x, y = positions.columns["x"][slots], positions.columns["y"][slots]
    for hero in world.having(Player, Position):
        wanted |= np.maximum(abs(x - hero.position.x), abs(y - hero.position.y)) <= radius
    return world.in_slots(slots[wanted])


def _run_trigger(world: World, zone: Entity, trigger: Trigger) -> None:
    present = occupants(
        world, zone, trigger.radius, Player if trigger.who == "heroes" else Position
    )
    before = trigger.inside
    if not (present or before):
        return
    waiting = [one for one in present if trigger.cooldown or one not in before]
    came = [one for one in waiting if world.tick >= trigger.ready_at and _admits(world, zone, one)]
    trigger.inside = tuple(dict.fromkeys([*(one for one in before if one in present), *came]))
    if came and trigger.cooldown:
        trigger.ready_at = world.tick + ticks(trigger.cooldown)
    due = [(one, trigger.on_leave) for one in before if one not in present]
    due += [(one, trigger.on_enter) for one in came[: 1 if trigger.once else None]]
    if came and trigger.once:
        zone.remove(Trigger)
    for one, effects in due:
        if zone.alive and one.has(Position):
            Context.of(world, zone, one).run(effects)


def _admits(world: World, zone: Entity, entity: Entity) -> bool:
    """Whether an entity sets a trigger off. One that works once waits for someone who can pay."""
    trigger, context = zone[Trigger], Context.of(world, zone, entity)
    return context.holds(trigger.if_) and not (trigger.once and context.shortfall(trigger.on_enter))
