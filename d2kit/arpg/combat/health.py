"""Health; being hurt, healed, killed and raised."""

from dataclasses import dataclass, replace
from typing import Annotated

from d2kit.arpg.combat.factions import Faction
from d2kit.arpg.stats.boosts import StatName
from d2kit.arpg.stats.reactions import react
from d2kit.arpg.stats.stats import refresh, stats
from d2kit.core import NEVER, Component, Configured, Entity, Event, Origin, Point, ticks
from d2kit.core.schema import Chance, Range, Seconds, derived, setting
from d2kit.data.values import Name, Need, Roll
from d2kit.engine.api import Context, Effects, Player, Plugin, World

plugin = Plugin("health")

LAST_BREATH = 1e-9
"""The share of its health that one who is dying has."""


@plugin.rules("combat")
@dataclass(frozen=True)
class CombatRules:
    stagger: Chance = setting("A blow above this share of full health interrupts.", 0.08)
    critical_death: Chance = setting("A killing blow above this share plays `critdeath`.", 0.1)
    low_health: Chance = setting("Falling below this share sets off `low-health`.", 0.3)
    corpse_seconds: Seconds = setting("How long a corpse lies.", 45.0)
    least_hit_chance: Chance = setting("The chance of even the worst blow.", 0.3)
    armor_scale: Annotated[float, Range(1)] = setting("The armour that halves a blow.", 100.0)
    evasion: StatName = setting(
        "With this stat, the percentage of blows that hit is accuracy less the defender's.", ""
    )
    glancing: Roll | None = setting("The percentage of its damage that a miss still does.", None)
    overhit: Roll | None = setting(
        "The percentage of damage done by a blow as often as its chance to hit is above 1.", None
    )
    absorption: tuple[StatName, StatName] | None = setting(
        "The stats for the least and the most that is taken off armoured damage.", None
    )
    most_absorbed: Chance = setting("The greatest share of a blow that can be absorbed.", 1.0)
    steadiness: StatName = setting(
        "With this stat, any weapon's blow interrupts, but for so many percent.", ""
    )
    stealth: StatName = setting(
        "The stat that takes a percentage off how far away its bearer is first noticed.", ""
    )


@plugin.component
@plugin.tag("creature", "transient")
class Health(Component):
    """Lets an entity be hurt and killed. With no `death` stance, `:on-death` must `(vanish)`."""

    max: Annotated[float, Range(1)] = setting("Its health before any boosts.", 10.0)
    armor_class: Name = setting("What a blow on it sounds like. Else its sprite's layers say.", "")
    invulnerable: bool = setting("Whether blows leave it unharmed.", False)
    poise: Seconds = setting("After reeling from a blow, how long no other can stagger it.", 0.0)
    on_death: Effects = setting("What happens when it dies. Its killer is the target.", ())
    wounds: float = 0.0
    dead: bool = False
    steady_until: int = 0
    full: float = derived(0.0)
    regen: float = derived(0.0)
    worn_class: str = derived("")

    @property
    def current(self) -> float:
        return 0.0 if self.dead else self.full - self.wounds

    @property
    def share(self) -> float:
        return self.current / full if (full := self.full) else 1.0


@plugin.component
class Corpse(Component):
    """Marks the dead. The kit adds it."""

    until: int = NEVER


class Damaged(Event):
    """Harm was done, after armour and resistance."""

    source: Entity | None
    target: Entity
    amount: float
    type: str
    critical: bool
    at: Point
    direction: Point
    weapon_class: str = ""
    """Empty for a spell."""
    armor_class: str = ""
    skill: str = ""
    overkill: float = 0.0
    """How much of `amount` took no health: what was beyond the last, or all if invulnerable."""


class Healed(Event):
    """Health was regained. `amount` is how much."""

    target: Entity
    amount: float


class Died(Event):
    """A creature has died, and is now a corpse."""

    entity: Entity
    killer: Entity | None
    at: Point
    critical: bool
    prefab: str


class CreatureStaggered(Event):
    """A blow was heavy enough to interrupt its target."""

    entity: Entity


class CreatureFell(Event):
    """The first moment of a death, before anything has reacted to it."""

    entity: Entity
    critical: bool


class DeathSettled(Event):
    """A death has run its course, its `:on-death` included. The entity itself may have gone."""

    side: int
    """The bit of its faction, or 0."""


class Revived(Event):
    """A corpse, or a dead hero, lives again."""

    entity: Entity


def is_living(entity: Entity | None) -> bool:
    """Whether it is here, can be hurt, and is not dead."""
    return entity is not None and entity.has(Health) and not entity[Health].dead


@plugin.formula("sets-off-triggers")
def sets_off_triggers(world: World, entity: Entity) -> bool:
    """Whether triggers and exits notice an entity. In an action RPG, they notice the living."""
    return is_living(entity)


@plugin.on(Configured, needs=Health)
def size_pools(world: World, event: Configured) -> None:
    """Compute full health. A refresh keeps its share, so a boost heals nobody.

    Anything else, such as a level or an edit, keeps what is missing from it.
    """
    health = event.entity[Health]
    sheet, was_full = stats(world, event.entity), health.full
    health.full = sheet.boosted("max-health", health.max)
    health.regen = 0.0 if health.dead else sheet["health-regen"]
    if event.is_refresh and was_full:
        health.wounds *= health.full / was_full
    if health.wounds >= health.full:
        health.wounds = max(health.full - 1, 0)


@plugin.formula("staggers")
def staggers(world: World, blow: Damaged) -> bool:
    """Whether a blow interrupts its target."""
    rules = world.rules(CombatRules)
    if rules.steadiness:
        steady = stats(world, blow.target)[rules.steadiness] / 100
        return bool(blow.weapon_class and blow.amount) and not world.random("combat").chance(steady)
    return blow.amount > rules.stagger * blow.target[Health].full


def hurt(world: World, blow: Damaged) -> None:
    """Deal damage that has already been rolled and resisted."""
    target, health = blow.target, blow.target[Health]
    if any(world.plugins.call_hooks("spares", world, target)):
        return
    is_fatal = not health.invulnerable and blow.amount >= health.current
    if is_fatal or health.invulnerable:
        blow = replace(blow, overkill=blow.amount - (health.current if is_fatal else 0))
    else:
        health.wounds += blow.amount
    world.emit(blow)
    if not is_living(target):
        return
    if is_fatal and _is_saved(world, blow):
        return
    if is_fatal:
        is_critical = blow.amount > world.rules(CombatRules).critical_death * health.full
        kill(world, target, blow.source, is_critical)
    elif not health.invulnerable and staggers(world, blow):
        world.emit(CreatureStaggered(target))


def _is_saved(world: World, blow: Damaged) -> bool:
    """Run the `dying` reactions. Tells whether they healed the target, or else dealt with it."""
    health = blow.target[Health]
    health.wounds = health.full * (1 - LAST_BREATH)
    react(world, blow.target, "dying", blow.source, amount=blow.amount)
    return not is_living(blow.target) or health.share > 2 * LAST_BREATH


def kill(
    world: World, entity: Entity, killer: Entity | None = None, critical: bool = False
) -> None:
    health = entity[Health]
    health.dead, health.wounds, health.regen = True, 0.0, 0.0
    world.emit(CreatureFell(entity, critical))
    rots_at = world.tick + ticks(world.rules(CombatRules).corpse_seconds)
    entity.add(Corpse, until=NEVER if entity.has(Player) else rots_at)
    last_words, context = health.on_death, Context.of(world, entity, killer)
    settled = DeathSettled(entity[Faction].own_bit if entity.has(Faction) else 0)
    died = Died(entity, killer, entity.position, critical, entity[Origin].prefab)
    react(world, entity, "death", killer)
    if entity.alive:
        world.emit(died)
    context.but(point=died.at).set_off(last_words)
    world.emit(settled)


@plugin.formula("can-revive")
def can_revive(world: World, entity: Entity) -> bool:
    """Whether anything may raise a corpse."""
    return True


def revive(world: World, entity: Entity, share: float = 1) -> None:
    if not can_revive(world, entity):
        return
    health = entity[Health]
    health.dead, health.wounds = False, health.full * (1 - share)
    entity.remove(Corpse)
    refresh(world, entity)
    world.emit(Revived(entity))


@plugin.system("decay", before="triggers", every=0.25, needs=Corpse)
def remove_old_corpses(world: World) -> None:
    """Removes corpses whose time is up."""
    for entity in world.due(Corpse, "until"):
        if entity.alive:
            entity.despawn()


@plugin.effect("heal", Need("target", Health))
def heal(context: Context, amount: Roll, percent: bool = False) -> None:
    """Give the target health: so much, or with `:percent t` that share of its full health."""
    if context.target is not None and is_living(context.target):
        health = context.target[Health]
        healed = min(
            max(context.roll(amount), 0) * (health.full / 100 if percent else 1), health.wounds
        )
        health.wounds -= healed
        if healed:
            context.world.emit(Healed(context.target, healed))


@plugin.effect("set-invulnerable", Need("target", Health))
def set_invulnerable(context: Context, invulnerable: bool = True) -> None:
    """Make the target proof against harm or, with `nil`, mortal again."""
    if context.target is not None and context.target.has(Health):
        context.target[Health].invulnerable = invulnerable


@plugin.effect("kill", Need("target", Health))
def kill_target(context: Context) -> None:
    """Kill the target outright."""
    if context.target is not None and is_living(context.target):
        kill(context.world, context.target, context.caster)


@plugin.effect("revive", Need("target", Health))
def revive_target(context: Context, share: Annotated[float, Range(0.01, 1)] = 1) -> None:
    """Raise the target corpse, with this share of its health."""
    if context.target is not None and context.target.has(Corpse):
        revive(context.world, context.target, share)


@plugin.condition("health-below", Need("source", Health))
def health_below(context: Context, share: Chance) -> bool:
    """The source has less than this share of its health."""
    source = context.source
    if source is None or not source.has(Health):
        return False
    return context.world.note("share", source[Health].share) < share


def _health_of(context: Context) -> Health | None:
    parties = (one for one in (context.source, context.caster) if one and one.has(Health))
    return next((one[Health] for one in parties), None)


@plugin.number("health")
def health_left(context: Context) -> float:
    """The health that the source has left."""
    return health.current if (health := _health_of(context)) else 0.0


@plugin.number("full-health")
def full_health(context: Context) -> float:
    """The source's health when it is unhurt."""
    return health.full if (health := _health_of(context)) else 0.0


@plugin.number("percent-wounded")
def percent_wounded(context: Context) -> float:
    """How much of its health the source lacks, in whole hundredths."""
    return round(100 * (1 - health.share)) if (health := _health_of(context)) else 0.0
