"""Things to use and places to step on: doors, chests, shrines, keys and triggers."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from d2kit.core.basics import Position, Spawned
from d2kit.core.components import Columns, Component
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.core.records import Event
from d2kit.core.schedule import Phase
from d2kit.core.schema import Tiles, setting
from d2kit.data.values import Name, Text
from d2kit.jit import kernel
from d2kit.rules.actions import Action
from d2kit.rules.areas.level import Areas, Obstacle, current_level, set_open
from d2kit.rules.combat.health import Corpse, Health, is_living
from d2kit.rules.language import Condition, Context, Effects
from d2kit.rules.movement.components import Movement, widest_body
from d2kit.rules.movement.orders import face, free_from_walls, put
from d2kit.rules.players import Player, Run, refuse
from d2kit.rules.plugin import Plugin
from d2kit.rules.world import World

plugin = Plugin("things")

ELBOW_ROOM = 2.0
"""Those this near a closing door think again about their way."""


@plugin.component
class Usable(Component):
    """Does something when a hero clicks on it. It is the source, and the hero is the target."""

    effects: Effects = setting("What it does.", ())
    once: bool = setting("Whether it is then spent.", False)
    key_: Name = setting("The key, found in the same area, that it needs.", "")
    if_: Condition | None = setting("What else must hold.", None)
    refusal: Text = setting("What the player is told otherwise.", "It is locked")
    on_refusal: Effects = setting("What happens otherwise.", ())


@plugin.component
class Key(Component):
    """Picked up by a click, and kept for good. It takes no room in the bag."""

    name: Name = setting("What locks call it.", "key")
    on_taken: Effects = setting("What else happens.", ())


@plugin.component
class Region(Component):
    """The shape of a map object that is more than a point. The kit adds it."""

    outline: tuple[Point, ...] = setting("Its corners.")


@plugin.component
class Trigger(Component):
    """Does something to whoever steps into its region, or within its radius."""

    on_enter: Effects = setting("What it does when someone comes.", ())
    on_leave: Effects = setting("What it does when they go.", ())
    if_: Condition | None = setting("What must hold for anyone to count as having come.", None)
    once: bool = setting("Whether it is spent by the first to come.", False)
    who: Literal["heroes", "anyone"] = setting("Who sets it off.", "heroes")
    radius: Tiles = setting("Its reach, if it has no region.", 1.0)
    inside: tuple[Entity, ...] = ()


class Touched(Event):
    """Someone has walked up to a thing to use it."""

    thing: Entity
    by: Entity


@plugin.record
class Touch(Action):
    thing: Entity

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        if self.thing.has(Position):
            face(me, self.thing.position)
            world.emit(Touched(self.thing, me))
        return ()


def _key_flag(world: World, name: str) -> str:
    return f"key {name} of {world.state(Areas).current}"


def is_locked(world: World, thing: Entity, by: Entity) -> bool:
    usable = thing[Usable]
    lacks_key = bool(usable.key_) and _key_flag(world, usable.key_) not in world.state(Run).flags
    return lacks_key or not Context.of(world, thing, by).holds(usable.if_)


@plugin.on(Touched)
def use(world: World, event: Touched) -> None:
    thing = event.thing
    if not thing.has(Usable) or thing.has(Corpse):
        return
    usable, context = thing[Usable], Context.of(world, thing, event.by).but(point=thing.position)
    if is_locked(world, thing, event.by):
        refuse(world, event.by, usable.refusal)
        context.run(usable.on_refusal)
        return
    effects = usable.effects
    if usable.once:
        thing.remove(Usable)
    context.run(effects)


@plugin.on(Touched)
def take_key(world: World, event: Touched) -> None:
    if event.thing.has(Key):
        world.state(Run).flags[_key_flag(world, event.thing[Key].name)] = 1
        Context.of(world, event.thing, event.by).run(event.thing[Key].on_taken)
        if event.thing.alive:
            event.thing.despawn()


@plugin.effect("open")
def open_way(context: Context) -> None:
    """The source's obstacle lets things through."""
    if context.source is not None and context.source.alive:
        set_open(context.world, context.source, True)


@plugin.effect("close")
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


@plugin.on(Spawned)
def make_room_for_obstacle(world: World, event: Spawned) -> None:
    if event.entity.has(Obstacle) and event.entity.has(Position):
        free_from_walls(world, _walkers_beside(world, event.entity))


@plugin.system("obstacles", Phase.MOVE, needs=Obstacle)
def follow_obstacles(world: World) -> None:
    """The ground that an obstacle closes goes with it, as on a rail."""
    for thing in world.in_slots(_moved(world.columns(Obstacle), world.columns(Position))):
        current_level(world).update_obstacle(thing)
        free_from_walls(world, _walkers_beside(world, thing))


@kernel
def _moved(obstacles: Columns, positions: Columns) -> np.ndarray:
    slots, count = np.empty(len(obstacles), np.int64), 0
    for slot in range(len(obstacles)):
        obstacle, at = obstacles[slot], positions[slot]
        if obstacle.present and at.present and (obstacle.laid_x, obstacle.laid_y) != (at.x, at.y):
            slots[count] = slot
            count += 1
    return slots[:count]


@plugin.condition("is-open")
def is_open(context: Context) -> bool:
    """The source's obstacle is open."""
    return (
        context.source is not None
        and context.source.has(Obstacle)
        and context.source[Obstacle].open
    )


def occupants(world: World, zone: Entity, radius: float, having: type[Component]) -> list[Entity]:
    """The living who stand in an entity's region or, if it has none, within the radius."""
    outline, centre = zone[Region].outline if zone.has(Region) else (), zone.position
    if outline:
        radius = max(map(centre.distance_to, outline))
    near = filter(is_living, world.within(centre, radius, having))
    return [one for one in near if not outline or _encloses(outline, one.position)]


def _encloses(outline: tuple[Point, ...], point: Point) -> bool:
    crossings = 0
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        if (start.y > point.y) != (end.y > point.y):
            crossings += point.x < start.x + (point.y - start.y) / (end.y - start.y) * (
                end.x - start.x
            )
    return crossings % 2 == 1


@plugin.system("triggers", Phase.RESOLVE, every=0.1, needs=Trigger)
def run_triggers(world: World) -> None:
    for zone in _worth_a_look(world):
        if zone.has(Trigger):
            _run_trigger(world, zone, zone[Trigger])


def _worth_a_look(world: World) -> list[Entity]:
    """Most triggers are empty circles that wait for a hero who is far away."""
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
    present = occupants(world, zone, trigger.radius, Player if trigger.who == "heroes" else Health)
    before = trigger.inside
    if not (present or before):
        return
    came = [
        one
        for one in present
        if one not in before and Context.of(world, zone, one).holds(trigger.if_)
    ]
    trigger.inside = (*(one for one in before if one in present), *came)
    due = [(one, trigger.on_leave) for one in before if one not in present]
    due += [(one, trigger.on_enter) for one in came[: 1 if trigger.once else None]]
    if came and trigger.once:
        zone.remove(Trigger)
    for one, effects in due:
        if zone.alive and one.has(Position):
            Context.of(world, zone, one).run(effects)
