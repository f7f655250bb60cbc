"""Perception: noticing foes by sight, by hearing, by a friend's alarm, or by being hit."""

from d2kit.arpg.ai.perception import LONG_AGO, perceive
from d2kit.arpg.combat.factions import Faction, are_foes, are_friends
from d2kit.arpg.combat.health import CombatRules, Damaged, Health, is_living
from d2kit.arpg.stats.stats import stats
from d2kit.core import (
    Component,
    Configured,
    Entity,
    Event,
    Phase,
    Point,
    Position,
    Seconds,
    Tiles,
    setting,
)
from d2kit.engine.api import Context, Player, Plugin, World
from d2kit.spatial.api import current_level

plugin = Plugin("senses")


@plugin.component
class Senses(Component):
    """Notices foes. A creature with a brain has these defaults unless it is given its own."""

    sight: Tiles = setting("How far it sees.", 8.0)
    hearing: Tiles = setting("How near a foe is noticed even through walls.", 1.5)
    fellowship: Tiles = setting("How far it heeds a friend in sight who has seen a foe.", 5.0)
    memory: Seconds = setting("How long it hunts a foe that it cannot see.", 6.0)
    fixated: bool = setting("Whether it keeps to its foe, however near another comes.", False)
    foe: Entity | None = None
    seen_x: float = 0.0
    seen_y: float = 0.0
    seen_at: int = LONG_AGO
    """When it last had a clue: the foe itself, a friend's alarm or a noise."""
    alarmed_at: int = LONG_AGO
    hero_distance: float = 0.0

    @property
    def last_seen(self) -> Point:
        return Point(self.seen_x, self.seen_y)


class Alerted(Event):
    """A creature that had no foe has found one."""

    entity: Entity
    foe: Entity


class FoeChanged(Event):
    entity: Entity


@plugin.system("senses", Phase.SENSE, needs=Senses)
def look_around(world: World) -> None:
    """Finds and forgets foes."""
    changes = perceive(
        world.columns(Senses),
        world.columns(Position),
        world.columns(Faction),
        world.columns(Health),
        world.columns(Player),
        world.entities.ids,
        current_level(world).clear,
        world.tick,
    )
    handles = world.entities.handles
    for entity, had_foe in [(handles[slot], had_foe) for slot, had_foe in changes.tolist()]:
        if entity.alive:
            _announce(world, entity, had_foe)


def _announce(world: World, entity: Entity, had_foe: bool) -> None:
    world.emit(FoeChanged(entity))
    if not had_foe and (foe := entity[Senses].foe):
        world.emit(Alerted(entity, foe))


def set_foe(world: World, entity: Entity, foe: Entity) -> None:
    senses = entity[Senses]
    before, senses.foe = senses.foe, foe
    senses.seen_x, senses.seen_y = foe.position
    senses.seen_at = senses.alarmed_at = world.tick
    if before != foe:
        _announce(world, entity, before is not None)


@plugin.on(Damaged)
def turn_on_attacker(world: World, event: Damaged) -> None:
    source, target = event.source, event.target
    if source is None or not (target.has(Senses) and is_living(source)):
        return
    is_free = target[Senses].foe in (None, source)
    if is_free and are_foes(target, source) and not source[Faction].hidden:
        set_foe(world, target, source)


@plugin.on(Configured, needs=Senses)
def forget_new_friend(world: World, event: Configured) -> None:
    """One who changes sides does not first finish the blow that it meant for its old foe."""
    entity = event.entity
    foe = entity[Senses].foe if event.is_refresh else None
    if foe and are_friends(entity, foe):
        entity[Senses].foe = None


@plugin.on(Configured, needs=Faction)
def measure_stealth(world: World, event: Configured) -> None:
    faction = event.entity[Faction]
    stat = world.rules(CombatRules).stealth
    percent = stats(world, event.entity)[stat] if stat else 0
    faction.stealth = min(max(percent / 100, 0), 1)


@plugin.effect("noise")
def noise(context: Context, radius: Tiles) -> None:
    """Give those this near the point, who have no foe, a place to `search`."""
    for entity in context.world.within(context.point, radius, Senses):
        if (senses := entity[Senses]).foe is None:
            (senses.seen_x, senses.seen_y), senses.seen_at = context.point, context.world.tick
            context.world.emit(FoeChanged(entity))


@plugin.effect("taunt")
def taunt(context: Context) -> None:
    """Make the source the target's foe."""
    caster, target = context.caster, context.target
    if caster and target and target.has(Senses) and is_living(caster) and are_foes(target, caster):
        set_foe(context.world, target, caster)
