"""Spawning and summoning, and the components of things that then act by themselves."""

from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np

from d2kit.arpg.combat.factions import Faction
from d2kit.arpg.combat.health import Corpse, Died, Health, is_living, kill
from d2kit.arpg.combat.targeting import random_spot
from d2kit.arpg.stats.boosts import Boost, Modifier
from d2kit.arpg.stats.stats import StatSheet, stats
from d2kit.core import (
    TICK,
    Columns,
    Component,
    Configured,
    Entity,
    Origin,
    Phase,
    Point,
    Position,
    Spawned,
    ticks,
)
from d2kit.core.entity import NOBODY
from d2kit.core.schema import Range, Seconds, Tiles, setting
from d2kit.data.content import Content
from d2kit.data.values import PrefabName, Roll
from d2kit.engine.api import Context, Plugin, World
from d2kit.engine.effects import Conjured, OwnEffects, Times
from d2kit.engine.kinds import KindName
from d2kit.jit import kernel
from d2kit.spatial.api import Movement, current_level
from d2kit.spatial.areas.absence import TimePassed
from d2kit.spatial.bodies import radius_of
from d2kit.spatial.movement.orders import put

plugin = Plugin("conjuring")

MINIONS = "minions"


@plugin.component
@plugin.tag("transient")
class Lifetime(Component):
    """Despawns an entity after a while. A creature dies instead."""

    seconds: Seconds = setting("How long it lasts.")
    on_end: OwnEffects = setting("What it does last.", ())
    age: int = 0


@plugin.component
@plugin.tag("has-effects")
class Pulse(Component):
    """Does something again and again, as a pool of fire, a trap or a spawner does."""

    effects: OwnEffects = setting("What it does.")
    every: Annotated[float, Range(TICK, 1e6)] = setting("Seconds between pulses.", 1.0)
    delay: Seconds = setting("Seconds before the first.", 0.0)
    catches_up: Annotated[int, Range(0, 1000)] = setting(
        "The most missed pulses that it makes up, in an area that `:goes-on`.", 0
    )
    next: int = 0


def spawn_from(
    context: Context,
    prefab: str,
    at: Point,
    direction: Point,
    parent: Entity | None = None,
    extra: Mapping[type[Component], Mapping[str, Any]] | None = None,
) -> Entity:
    """Spawn something on the caster's side. What has no health acts with the caster's stats."""
    world, caster = context.world, context.caster
    blueprint = world.blueprint(prefab, "")
    made = {"maker": caster, "rank": context.rank, "skill": context.skill, "amount": context.amount}
    values: dict[type[Component], Mapping[str, Any]] = {
        Conjured: made
        | {"is_proxy": Health.key not in blueprint, "is_reaction": context.is_reaction},
        Position: {"facing_x": direction.x, "facing_y": direction.y},
        **(extra or {}),
    }
    side = context.source if context.source is not None and context.source.has(Faction) else None
    if side is not None and (parent is not None or Faction.key not in blueprint):
        values[Faction] = {"name": side[Faction].serves or side[Faction].name}
    return world.spawn(prefab, at, parent=parent, extra=values)


def _living_made_by(world: World, maker: Entity | None, prefab: str) -> np.ndarray:
    """The slots of the living entities of a prefab that this maker has made."""
    conjured, origins = world.stores[Conjured.key], world.stores[Origin.key]
    slots = (conjured.columns["maker"] == (maker.id if maker else NOBODY)).nonzero()[0]
    is_of_prefab = origins.columns["prefab"][slots] == world.symbols.number(prefab)
    return slots[is_of_prefab & conjured.present[slots] & ~world.stores[Corpse.key].present[slots]]


@plugin.effect("spawn")
def spawn(
    context: Context,
    prefab: PrefabName,
    count: Times = Roll(1),
    spread: Tiles = 0,
    limit: Roll | None = None,
) -> None:
    """Make things at the point, unless the source already has `:limit` of them alive."""
    wanted = round(context.roll(count))
    if limit is not None:
        living = len(_living_made_by(context.world, context.caster, prefab))
        wanted = min(wanted, int(context.roll(limit)) - living)
    for _ in range(wanted):
        spawn_from(context, prefab, random_spot(context, spread), context.direction)


@plugin.effect("summon")
def summon(
    context: Context, prefab: PrefabName, limit: Roll = Roll(1), proxy: bool = False
) -> None:
    """Call a creature that serves the source and dies with it. Past the limit, the weakest goes.

    What a `:proxy`, such as a totem, does by its own effects is the source's doing, with its stats.
    """
    world, caster = context.world, context.caster
    if caster is None:
        return
    slots = _living_made_by(world, caster, prefab)
    if len(slots) and len(slots) >= int(context.roll(limit)):
        servants = world.in_slots(slots)
        min(servants, key=lambda one: one[Health].current if one.has(Health) else 0).despawn()
    at = current_level(world).standing_room(context.point, radius_of(caster), context.origin)
    servant = spawn_from(context, prefab, at, context.direction, parent=caster)
    if proxy and servant.has(Conjured):
        servant[Conjured].is_proxy = True


@plugin.hook("scopes")
def minion_scope(content: Content) -> list[str]:
    return [MINIONS]


@plugin.boosts("minions", needs=Health)
def minion_boosts(world: World, entity: Entity) -> list[Boost]:
    """A creature has those of its master's modifiers and reactions that are `:for minions`."""
    if not (entity.has(Health) and (master := entity.parent) and master.has(Health)):
        return []
    return stats(world, master, MINIONS).derived(_lent_to_minions)


def _lent_to_minions(sheet: StatSheet) -> list[Boost]:
    boosts = [
        Boost((Modifier(modifier.stat, Roll(amount), modifier.mode),), label=boost.label)
        for boost, modifier, amount in sheet.terms()
        if modifier.for_ == MINIONS
    ]
    for boost in sheet.boosts:
        if lent := [one._replace(for_="") for one in boost.reactions if one.for_ == MINIONS]:
            boosts.append(Boost(reactions=tuple(lent), rank=boost.rank))
    return boosts


@plugin.on(Configured, needs=Health)
def refresh_minions(world: World, event: Configured) -> None:
    for child in event.entity.children:
        if child.has(Health):
            world.emit(Configured(child, event.is_refresh))


@plugin.on(Died)
def servants_die_with_their_master(world: World, event: Died) -> None:
    for child in event.entity.children if event.entity.alive else ():
        if is_living(child):
            kill(world, child)


@plugin.effect("teleport")
def teleport(context: Context) -> None:
    """Move the source to the point, or as near to it as it could walk."""
    caster = context.caster
    if caster is not None and caster.has(Movement):
        level, radius = current_level(context.world), radius_of(caster)
        put(context.world, caster, level.standing_room(context.point, radius, caster.position))


@plugin.on(Spawned, needs=Pulse)
def set_going(world: World, event: Spawned) -> None:
    entity = event.entity
    entity[Pulse].next = world.tick + ticks(entity[Pulse].delay)


@plugin.system("pulses", Phase.ACT, needs=Pulse)
def run_pulses(world: World) -> None:
    """Runs the effects of each `pulse` that is due."""
    for entity in world.due(Pulse, "next"):
        if entity.has(Pulse):
            entity[Pulse].next = world.tick + ticks(entity[Pulse].every)
            if not entity.has(Corpse):
                Context.of(world, entity).run(entity[Pulse].effects)


@plugin.on(TimePassed)
def make_up_pulses(world: World, event: TimePassed) -> None:
    for entity in world.having(Pulse):
        if not (pulse := entity.get(Pulse) if entity.alive else None) or not pulse.catches_up:
            continue
        period = max(ticks(pulse.every), 1)
        missed = max((world.tick - pulse.next) // period + 1, 0)
        pulse.next += missed * period
        for _ in range(min(missed, pulse.catches_up)):
            if entity.has(Pulse) and not entity.has(Corpse):
                Context.of(world, entity).run(entity[Pulse].effects)


@kernel
def _age(lifetimes: Columns, ended: np.ndarray) -> int:
    found = 0
    for slot in range(len(lifetimes)):
        lifetime = lifetimes[slot]
        if lifetime.present:
            lifetime.age += 1
            if lifetime.age * TICK >= lifetime.seconds:
                ended[found] = slot
                found += 1
    return found


@plugin.system("lifetimes", before="triggers", needs=Lifetime)
def run_lifetimes(world: World) -> None:
    """Ends what has lasted its `lifetime`."""
    slots = np.empty(len(world.entities.ids), np.int64)
    for entity in world.in_slots(slots[: _age(world.columns(Lifetime), slots)]):
        if entity.has(Lifetime):
            on_end = entity[Lifetime].on_end
            entity.remove(Lifetime)
            Context.of(world, entity).run(on_end)
            if is_living(entity):
                kill(world, entity)
            elif entity.alive and not entity.has(Corpse):
                entity.despawn()


@plugin.number("minions")
def count_minions(context: Context, prefab: KindName) -> float:
    """How many of this prefab the source has made that still live."""
    return len(_living_made_by(context.world, context.caster, prefab))
