"""Projectiles: shooting them, and what they do to what they meet."""

from operator import itemgetter
from typing import Annotated, Literal

import numpy as np

from d2kit.arpg.combat.factions import Faction, are_foes
from d2kit.arpg.combat.health import is_living
from d2kit.arpg.combat.targeting import Degrees, candidates
from d2kit.arpg.projectiles.flight import CONTACT, ITS_END, fly
from d2kit.arpg.stats.stats import refresh, stats
from d2kit.arpg.summons.spawning import spawn_from
from d2kit.core import TICK, Component, Configured, Entity, Phase, Position, heading
from d2kit.core.schema import Amount, Count, Range, Tiles, derived, setting
from d2kit.data.values import Ref, Roll
from d2kit.engine.api import Context, Effects, Plugin, World
from d2kit.engine.effects import Times
from d2kit.engine.kinds import is_a
from d2kit.spatial.api import current_level
from d2kit.spatial.movement.crowd import Crowd

plugin = Plugin("projectiles")

DEGREES_BETWEEN_SHOTS = 9
HOMING_RADIUS = 6
CONTACTS_AT_ONCE = 256
ROUNDING = 1e-6
SPEEDS = Range(0.01, 1000)


@plugin.component
@plugin.tag("airborne", "moving")
class Projectile(Component):
    """Flies the way that it faces, until it meets a wall or an enemy."""

    speed: Annotated[float, SPEEDS] = setting("Tiles a second.", 10.0)
    range: Tiles = setting("How far it flies.", 12.0)
    radius: Annotated[float, Range(0, 8)] = setting("Its size.", 0.15)
    pierce: Count = setting("How many enemies it passes through.", 0)
    never_pierces: bool = setting(
        "Whether it stops at the first, whatever its shooter's stats.", False
    )
    homing: Amount = setting("Degrees a second that it turns towards an enemy.", 0.0)
    curve: Annotated[float, Range(-3600, 3600)] = setting("Degrees a second that it veers.", 0.0)
    acceleration: Amount = setting("The speed that it gains each second.", 0.0)
    on_hit: Effects = setting("What it does to each enemy.", ())
    on_end: Effects = setting("What it does wherever it stops.", ())
    on_wall: Effects = setting("What it does before that, if a wall stops it.", ())
    travelled: float = 0.0
    pierced: int = 0
    struck: tuple[Entity, ...] = ()
    quarry: Entity | None = None
    turn_cos: float = derived(1.0)
    turn_sin: float = derived(0.0)
    curve_cos: float = derived(1.0)
    curve_sin: float = derived(0.0)


@plugin.component
class Deflector(Component):
    """Acts on the projectiles that meet its body, and may draw in those that pass near."""

    mode: Literal["reflect", "absorb", "pass"] = setting(
        "What is reflected changes sides.", "reflect"
    )
    becomes: Annotated[str, Ref("prefabs", having=Projectile.key)] = setting(
        "What a projectile that is not absorbed turns into.", ""
    )
    pull: Annotated[float, Range(-3600, 3600)] = setting(
        "Degrees a second that it turns projectiles towards itself, or below 0 away.", 0.0
    )
    reach: Tiles = setting("How far it pulls.", 3.0)


@plugin.on(Configured, needs=Projectile)
def set_turning(world: World, event: Configured) -> None:
    missile = event.entity[Projectile]
    if missile.homing:
        missile.turn_cos, missile.turn_sin = heading(min(missile.homing * TICK, 180))
    if missile.curve:
        missile.curve_cos, missile.curve_sin = heading(missile.curve * TICK)


@plugin.effect("shoot")
def shoot(
    context: Context,
    prefab: Annotated[str, Ref("prefabs", having=Projectile.key)],
    count: Times = Roll(1),
    spread: Degrees | None = None,
    turn: Roll | None = None,
    pace: Roll | None = None,
) -> None:
    """Loose projectiles towards the point, fanned over `:spread` degrees. 360 makes a nova.

    `:turn` swings the aim by so many degrees. `:pace` is the percentage of its speed and range
    that each one has.
    """
    world, caster = context.world, context.caster
    # Gear adds to what a creature or its totem shoots, and not to what that splits into.
    is_own = caster == context.source or is_living(context.source)
    sheet = stats(world, caster, context.skill) if caster and is_own else None
    shots = int(context.roll(count) + (sheet["extra-projectiles"] if sheet else 0))
    values = {
        "pierced": -int(sheet["pierce"]) if sheet else 0,
        "struck": tuple(filter(None, (caster, context.struck))),
    }
    between = DEGREES_BETWEEN_SHOTS if spread is None else spread / max(shots - (spread < 360), 1)
    aim = context.direction if turn is None else context.direction.turned(context.roll(turn))
    for shot in range(shots):
        direction = aim.turned((shot - (shots - 1) / 2) * between) if shots > 1 else aim
        missile = spawn_from(context, prefab, context.origin, direction, extra={Projectile: values})
        if missile.has(Projectile):
            if pace is not None:
                _scale_flight(missile[Projectile], context.roll(pace) / 100)
            _choose_quarry(context.but(source=missile), missile)


def _scale_flight(missile: Projectile, share: float) -> None:
    speed = min(max(missile.speed * share, SPEEDS.low), SPEEDS.high)
    missile.speed, missile.range = speed, missile.range * speed / missile.speed


def _choose_quarry(context: Context, entity: Entity) -> None:
    missile = entity[Projectile]
    if missile.homing:
        near = (
            one
            for one in candidates(context, context.point, HOMING_RADIUS)
            if one not in missile.struck
        )
        missile.quarry = next((one for one in near if are_foes(entity, one)), None)


@plugin.system("projectiles", Phase.MOVE, before="obstacles", needs=Projectile)
def fly_projectiles(world: World) -> None:
    """Flies projectiles, and has them hit what they meet."""
    for deflector in world.having(Deflector, Position):
        if deflector[Deflector].pull:
            _attract(world, deflector)
    turned = set()
    for entity, other in _fly(world):
        if not entity.has(Projectile) or entity in turned or other in entity[Projectile].struck:
            continue
        if other is None:
            _end(world, entity)
        elif other.has(Deflector):
            turned.add(entity)
            _deflect(world, entity, other)
        elif is_living(other):
            _hit(world, entity, other)


def _fly(world: World) -> list[tuple[Entity, Entity | None]]:
    """Fly the projectiles. Gives each with each body that it met, and then None if it stopped."""
    crowd, clear = world.cache(Crowd), current_level(world).clear
    missiles, ids = world.columns(Projectile), world.entities.ids
    columns = missiles, world.columns(Position), world.columns(Faction), ids
    near = np.empty(len(crowd.members) + 1, np.int64)
    contacts = np.empty(len(near) + CONTACTS_AT_ONCE, CONTACT)
    bodies = crowd.members, crowd.starts, crowd.largest, near
    met, slot = [], 0
    while slot < len(missiles):
        count, slot = fly(*columns, *bodies, clear, contacts, slot)
        met += contacts[:count].tolist()
    met.sort(key=itemgetter(0, 2))  # By projectile, and then by how far along its step.
    handles = world.entities.handles
    return [(handles[own], None if other == ITS_END else handles[other]) for own, other, _ in met]


def _hit(world: World, entity: Entity, victim: Entity) -> None:
    missile, context = entity[Projectile], Context.of(world, entity, victim)
    context.origin, context.struck = victim.position.moved(entity[Position].facing, -TICK), victim
    missile.struck = (*missile.struck, victim)
    missile.pierced += 1
    is_spent = missile.never_pierces or missile.pierced > missile.pierce
    context.run(missile.on_hit)
    if entity.alive and is_spent:
        _end(world, entity, victim)
    elif entity.alive:
        _choose_quarry(context, entity)


def _end(world: World, entity: Entity, struck: Entity | None = None) -> None:
    missile = entity[Projectile]
    has_met_wall = struck is None and missile.travelled < missile.range - ROUNDING
    if effects := missile.on_wall * has_met_wall + missile.on_end:
        Context.of(world, entity).but(target=struck, struck=struck).run(effects)
    if entity.alive:
        entity.despawn()


def _attract(world: World, deflector: Entity) -> None:
    centre, pull = deflector.position, deflector[Deflector].pull
    most, sees = min(abs(pull) * TICK, 180), current_level(world).sees
    for entity in world.within(centre, deflector[Deflector].reach, Projectile):
        if deflector in entity[Projectile].struck or not sees(entity.position, centre):
            continue
        position, here = entity[Position], entity.position
        wanted = here.direction_to(centre) if pull > 0 else centre.direction_to(here)
        turns = position.facing.turned(most), position.facing.turned(-most)
        is_near = position.facing.dot(wanted) >= heading(most).x
        position.face(wanted if is_near else max(turns, key=wanted.dot))


def _deflect(world: World, entity: Entity, deflector: Entity) -> None:
    mode, becomes = deflector[Deflector].mode, deflector[Deflector].becomes
    if mode == "absorb":
        entity.despawn()
        return
    missile, position = entity[Projectile], entity[Position]
    if mode == "pass":
        missile.struck = (*missile.struck, deflector)
    else:
        position.x, position.y = position.last_x, position.last_y
        outward = deflector.position.direction_to(entity.position)
        position.face(position.facing.moved(outward, -2 * min(position.facing.dot(outward), 0)))
        missile.struck, missile.quarry = (deflector,), None
        entity.remove(Faction)
        if deflector.has(Faction):
            entity.add(Faction, name=deflector[Faction].name)
        refresh(world, entity)
    if becomes and not is_a(world, entity, becomes):
        context, values = Context.of(world, entity), {"struck": missile.struck}
        spawn_from(context, becomes, entity.position, position.facing, extra={Projectile: values})
        entity.despawn()
