"""Mana and other resources that pay for skills, and the regeneration of them and of health."""

from dataclasses import dataclass
from typing import Annotated

from d2kit.arpg.combat.health import Health, is_living
from d2kit.arpg.stats.boosts import StatName
from d2kit.arpg.stats.stats import refresh, stats
from d2kit.core import Amount, Chance, Columns, Component, Configured, Entity, Spawned, setting
from d2kit.core.schema import derived
from d2kit.data.values import Color, Name, Need, Ref, Roll, Text
from d2kit.engine.effects import Context, refuse_nil
from d2kit.engine.plugin import Plugin
from d2kit.engine.world import World
from d2kit.jit import kernel

plugin = Plugin("resources")

REGENERATION_SECONDS = 0.1


@plugin.table("skill-resources", form="defresource")
@dataclass(frozen=True)
class SkillResource:
    """What a creature's `mana` component holds: mana, fury, stamina."""

    name: Name = setting("Its key. Its orb is the interface art `orb-NAME`.")
    label: Text = setting("Its name on screen.", "")
    color: Color | None = setting("Its colour. Else that of the HUD's mana.", None)
    max: StatName = setting("The stat that adds to how much can be held.", "max-mana")
    regen: StatName = setting("The stat that gives, or takes, so much a second.", "mana-regen")
    starts_empty: bool = setting("Whether it has to be built up.", False)

    def __post_init__(self) -> None:
        refuse_nil("max", [self.max])
        refuse_nil("regen", [self.regen])


@plugin.component
class Mana(Component):
    """Pays for skills. Those who lack it cast for nothing."""

    max: Amount = setting("Its mana before any boosts.", 10.0)
    resource: Annotated[str, Ref("skill-resources")] = setting("What it is made of.", "mana")
    spent: float = 0.0
    full: float = derived(0.0)
    regen: float = derived(0.0)

    @property
    def current(self) -> float:
        return self.full - self.spent


def resource_of(world: World, entity: Entity) -> SkillResource:
    name = mana.resource if (mana := entity.get(Mana)) else "mana"
    return world.table(SkillResource).get(name) or SkillResource("mana", "Mana")


@plugin.on(Configured, needs=Mana)
def size_pool(world: World, event: Configured) -> None:
    """Compute full mana, as `health.size-pools` does full health."""
    mana = event.entity[Mana]
    sheet, was_full = stats(world, event.entity), mana.full
    row = resource_of(world, event.entity)
    mana.full, mana.regen = sheet.boosted(row.max, mana.max), sheet[row.regen]
    if event.is_refresh and was_full:
        mana.spent *= mana.full / was_full
    mana.spent = min(mana.spent, mana.full)


@plugin.on(Spawned, needs=Mana)
def start_pool(world: World, event: Spawned) -> None:
    if resource_of(world, event.entity).starts_empty:
        reset_pool(world, event.entity)


def reset_pool(world: World, entity: Entity) -> None:
    """Fill an entity's resource, or empty one that has to be built up."""
    if mana := entity.get(Mana):
        mana.spent = mana.full if resource_of(world, entity).starts_empty else 0.0


def refresh_without_gain(world: World, entity: Entity) -> None:
    """As `refresh`, but what is left in each pool stays the same, if there is room for it."""
    health, mana = entity.get(Health), entity.get(Mana)
    health_left, mana_left = health.current if health else 0, mana.current if mana else 0
    refresh(world, entity)
    if health and is_living(entity):
        health.wounds = max(health.full - health_left, 0)
    if mana and entity.has(Mana):
        mana.spent = max(mana.full - mana_left, 0)


def pay_in_mana(world: World, entity: Entity, damage: float) -> float:
    """Take a share of some damage from mana, by `mana-shield`. Gives how much that was."""
    share = stats(world, entity)["mana-shield"] / 100
    if not (share and (mana := entity.get(Mana))):
        return 0.0
    paid = min(damage * share, mana.current)
    mana.spent += paid
    return paid


@plugin.system("regeneration", before="triggers", every=REGENERATION_SECONDS, needs=Health)
def regenerate(world: World) -> None:
    """Gives back health and mana."""
    _regenerate(world.columns(Health), world.columns(Mana))


@kernel
def _regenerate(healths: Columns, pools: Columns) -> None:
    for slot in range(len(healths)):
        health, pool = healths[slot], pools[slot]
        if health.present and health.regen:
            health.wounds = max(health.wounds - health.regen * REGENERATION_SECONDS, 0.0)
        if pool.present:
            pool.spent = min(max(pool.spent - pool.regen * REGENERATION_SECONDS, 0.0), pool.full)


@plugin.effect("restore-mana", Need("target", Mana))
def restore_mana(context: Context, amount: Roll, percent: bool = False) -> None:
    """As `heal`, for mana or another resource. A negative amount drains it."""
    if context.target is not None and context.target.has(Mana):
        mana = context.target[Mana]
        restored = context.roll(amount) * (mana.full / 100 if percent else 1)
        mana.spent = min(max(mana.spent - restored, 0), mana.full)


@plugin.number("mana", Need("source", Mana))
def mana_left(context: Context) -> float:
    """The mana, or other resource, that the source has left."""
    caster = context.caster
    return caster[Mana].current if caster and caster.has(Mana) else 0.0


@plugin.condition("resource")
def has_resource(context: Context, name: Annotated[str, Ref("skill-resources")]) -> bool:
    """The source pays for its skills in this."""
    source = context.source
    return source is not None and source.has(Mana) and source[Mana].resource == name


@plugin.condition("mana-below", Need("source", Mana))
def mana_below(context: Context, share: Chance) -> bool:
    """The source has less than this share of its mana, or other resource."""
    mana = context.source.get(Mana) if context.source else None
    return mana is not None and context.world.note("mana", mana.current) < share * mana.full
