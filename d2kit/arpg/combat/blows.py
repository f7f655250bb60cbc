"""Damage formulas, and the `strike` and `damage` effects that use them."""

from dataclasses import dataclass, replace
from typing import Annotated

from d2kit.arpg.combat.health import CombatRules, Damaged, Health, hurt, is_living
from d2kit.arpg.combat.resources import pay_in_mana
from d2kit.arpg.stats.boosts import Boost, Modifier, StatName
from d2kit.arpg.stats.reactions import react
from d2kit.arpg.stats.stats import StatSheet, stats, using_sheet
from d2kit.core import Component, Entity, Event, Point, derived, setting
from d2kit.data.values import WHITE, Color, Name, Need, Ref, Roll, Text
from d2kit.engine.api import Context, Effects, Plugin, World

plugin = Plugin("blows")

DamageTypeName = Annotated[str, Ref("damage-types")]
DamageRangeName = Annotated[str, Ref("damage-ranges")]
ARMOR_AS_EVASION = 0.25


@plugin.table("damage-types")
@dataclass(frozen=True)
class DamageType:
    name: Name = setting("Its key.")
    label: Text = setting("Its name on screen.", "")
    resistance: StatName = setting("The stat that takes off a percentage of it.", "")
    armored: bool = setting("Whether armour softens it.", False)
    added: StatName = setting("The stat that adds damage of this type to weapons.", "")
    color: Color = setting("The colour of its numbers.", WHITE)


@plugin.table("damage-ranges")
@dataclass(frozen=True)
class DamageRange:
    """Two stats that a `strike` may use in place of `damage-min` and `damage-max`."""

    name: Name = setting("Its key.")
    min: StatName = setting("The stat for the weakest blow.")
    max: StatName = setting("The stat for the strongest.")
    label: Text = setting("Its name on screen.", "")


@plugin.component
class Weapon(Component):
    """What a creature strikes with when it holds nothing."""

    skill: Annotated[str, Ref("skills", lends_source=True)] = setting("Its plain attack.", "attack")
    class_: Name = setting("What its blows sound like. Else its sprite's layers say.", "")
    held_skill: str = derived("")
    held_class: str = derived("")


class Missed(Event):
    """A blow failed to land."""

    source: Entity
    target: Entity
    at: Point


class Blocked(Event):
    """A blow met a shield."""

    source: Entity
    target: Entity
    at: Point


@plugin.formula("hit-chance")
def hit_chance(world: World, attacker: Entity, defender: Entity) -> float:
    """The chance to hit: accuracy against a quarter of armour, or less the rules' `:evasion`."""
    rules, defences = world.rules(CombatRules), stats(world, defender)
    accuracy = world.note("accuracy", stats(world, attacker)["accuracy"])
    if rules.evasion:
        chance = (accuracy - world.note("against evasion", defences[rules.evasion])) / 100
    else:
        armor = world.note("against armor", defences["armor"])
        chance = accuracy / (accuracy + armor * ARMOR_AS_EVASION) if armor else 1.0
    return max(chance, rules.least_hit_chance)


@plugin.formula("block-chance")
def block_chance(world: World, attacker: Entity, defender: Entity) -> float:
    """The chance to block, from 0 to 1."""
    return stats(world, defender)["block-chance"] / 100


@plugin.formula("critical-chance")
def critical_chance(world: World, attacker: Entity, defender: Entity) -> float:
    """The chance that a weapon's blow is critical, from 0 to 1."""
    return stats(world, attacker)["critical-chance"] / 100


@plugin.formula("weapon-damage")
def weapon_damage(world: World, attacker: Entity, fraction: float) -> float:
    """The damage of a plain blow, where `fraction` runs from the weakest, 0, to the strongest."""
    sheet = stats(world, attacker)
    low, high = world.note("damage-min and -max", (sheet["damage-min"], sheet["damage-max"]))
    rolled = world.note("rolled", low + max(high - low, 0) * fraction)
    return rolled * world.note("x weapon-power %", sheet["weapon-power"]) / 100


@plugin.formula("spell-damage")
def spell_damage(world: World, caster: Entity, rolled: float) -> float:
    """The damage of a spell, given what its table rolled."""
    return rolled * world.note("x spell-power %", stats(world, caster)["spell-power"]) / 100


@plugin.formula("mitigation")
def mitigated(world: World, defender: Entity, amount: float, kind: DamageType) -> float:
    """What is left of damage after armour, resistance and absorption."""
    sheet, rules = stats(world, defender), world.rules(CombatRules)
    if kind.armored:
        armor = world.note("armor", sheet["armor"])
        amount *= world.note(
            "x what armor lets by", rules.armor_scale / (rules.armor_scale + armor)
        )
    if kind.resistance:
        amount *= 1 - world.note("less resistance %", sheet[kind.resistance]) / 100
    if kind.armored and rules.absorption:
        absorbed = _roll_between(world, sheet, *rules.absorption)
        amount -= world.note("less absorbed", min(absorbed, amount * rules.most_absorbed))
    return amount


def _roll_between(world: World, sheet: StatSheet, low: str, high: str) -> float:
    return world.random("combat").between(sheet[low], max(sheet[low], sheet[high]))


@plugin.number("damage-roll")
def damage_roll(context: Context, range: DamageRangeName) -> float:
    """A roll within one of the source's ranges of damage."""
    world, row = context.world, context.world.table(DamageRange)[range]
    if (caster := context.caster) is None:
        return 0.0
    sheet = stats(world, caster, context.skill)
    if not world.is_acting:  # A tooltip must not draw a random number.
        return (sheet[row.min] + sheet[row.max]) / 2
    return _roll_between(world, sheet, row.min, row.max)


def using_range(world: World, sheet: StatSheet, name: str) -> StatSheet:
    """Return a sheet whose `damage-min` and `damage-max` are those of a range, if one is named."""
    if not name:
        return sheet
    row = world.table(DamageRange)[name]
    return sheet.replacing({"damage-min": sheet[row.min], "damage-max": sheet[row.max]})


@plugin.formula("default-class")
def default_class(world: World, entity: Entity, field: str) -> str:
    """The `weapon_class` or `armor_class` of an entity whose components name none."""
    return ""


def weapon_class(world: World, entity: Entity) -> str:
    weapon = entity.get(Weapon)
    named = weapon and (weapon.held_class or weapon.class_)
    return named or default_class(world, entity, "weapon_class") or "fists"


def armor_class(world: World, entity: Entity) -> str:
    named = entity[Health].worn_class or entity[Health].armor_class
    return named or default_class(world, entity, "armor_class") or "flesh"


@plugin.effect("strike", Need("target", Health))
def strike(
    context: Context,
    percent: Roll = Roll(100),
    type: DamageTypeName = "physical",
    then: Effects = (),
    using: DamageRangeName = "",
    modifiers: tuple[Modifier, ...] = (),
    ignores_armor: bool = False,
) -> None:
    """Attack the target for this percentage of weapon damage. `:then` follows if it lands.

    `:using` names another range of damage, and `:modifiers` count for this blow alone.
    """
    world, attacker, target = context.world, context.caster, context.target
    if attacker is None or target is None or not is_living(target):
        return
    glancing = world.rules(CombatRules).glancing
    sheet, kind = stats(world, attacker, context.skill), world.table(DamageType)[type]
    if modifiers:
        sheet = sheet.with_boost(Boost(modifiers, rank=context.rank))
    if ignores_armor:
        kind = replace(kind, armored=False)
    with world.working_out("blow", attacker, target):
        world.note("strike", (context.skill, type))
        with using_sheet(world, attacker, using_range(world, sheet, using)):
            chance = hit_chance(world, attacker, target)
            is_clean = _comes_up(world, "hit", chance)
            is_hit = is_clean or glancing is not None
            is_blocked = is_hit and _comes_up(world, "block", block_chance(world, attacker, target))
            if lands := is_hit and not is_blocked:
                amount, is_critical = _roll_blow(context, attacker, target, percent, kind)
                amount *= _share_for_aim(context, chance, is_clean)
        if lands:
            _steal_life(world, attacker, target, amount, sheet["life-steal"])
            taken = _taken(world, target, amount)
    if not is_hit:
        world.emit(Missed(attacker, target, target.position))
    elif is_blocked:
        world.emit(Blocked(attacker, target, target.position))
        if not context.is_reaction:
            react(world, target, "block", attacker)
    else:
        _land(context, target, taken, type, is_critical, weapon_class(world, attacker))
        context.run(then)


def _comes_up(world: World, what: str, chance: float) -> bool:
    world.note(f"chance to {what}", chance)
    return world.note(what, world.random("combat").chance(chance))


def _steal_life(
    world: World, attacker: Entity, target: Entity, amount: float, percent: float
) -> None:
    if percent and is_living(attacker) and not target[Health].invulnerable:
        stolen = world.note("life stolen", min(amount, target[Health].current) * percent / 100)
        attacker[Health].wounds = max(attacker[Health].wounds - stolen, 0)


def _roll_blow(
    context: Context, attacker: Entity, target: Entity, percent: Roll, own_kind: DamageType
) -> tuple[float, bool]:
    """A weapon's damage after armour and resistance, and whether it is critical."""
    world, random = context.world, context.world.random("combat")
    sheet = stats(world, attacker)
    amount = world.note("= weapon's damage", weapon_damage(world, attacker, random.fraction()))
    amount = amount * world.note("x strike's %", context.roll(percent)) / 100
    if is_critical := _comes_up(world, "crit", critical_chance(world, attacker, target)):
        amount *= world.note("x critical-damage %", sheet["critical-damage"]) / 100
    amount = world.note("= after defences", mitigated(world, target, amount, own_kind))
    for kind in world.table(DamageType):
        if kind.added and sheet[kind.added]:
            added = mitigated(world, target, world.note(kind.added, sheet[kind.added]), kind)
            amount += world.note("+ after defences", added)
    return amount, is_critical


def _share_for_aim(context: Context, chance: float, is_clean: bool) -> float:
    """What a blow's damage is multiplied by, if it glances or overhits."""
    rules = context.world.rules(CombatRules)
    if not is_clean and rules.glancing:
        return context.world.note("x glancing %", context.roll(rules.glancing, "combat")) / 100
    if chance > 1 and rules.overhit and context.world.random("combat").chance(chance - 1):
        return context.world.note("x overhit %", context.roll(rules.overhit, "combat")) / 100
    return 1.0


@plugin.effect("damage", Need("target", Health))
def damage(
    context: Context,
    amount: Roll,
    type: DamageTypeName = "physical",
    flat: bool = False,
    percent: bool = False,
) -> None:
    """Hurt the target with a spell, which cannot miss. `:flat t` leaves out `spell-power`.

    With `:percent t`, the amount is a share of the target's full health.
    """
    world, caster, target = context.world, context.caster, context.target
    if target is None or not is_living(target):
        return
    with world.working_out("blow", caster, target):
        world.note("damage", (context.skill, type))
        rolled = context.roll(amount, "combat") * (target[Health].full / 100 if percent else 1)
        world.note("rolled", rolled)
        if caster and not flat:
            with using_sheet(world, caster, stats(world, caster, context.skill)):
                rolled = world.note("= spell's damage", spell_damage(world, caster, rolled))
        left = mitigated(world, target, rolled, world.table(DamageType)[type])
        taken = _taken(world, target, world.note("= after defences", left))
    _land(context, target, taken, type)


def _taken(world: World, target: Entity, amount: float) -> tuple[float, float]:
    """The damage that reaches a target, and what it feels of that behind its shields."""
    share = world.note("x damage-taken %", stats(world, target)["damage-taken"])
    amount = world.note("= before shields", max(amount, 0) * share / 100)
    return amount, world.note("= damage", _past_shields(world, target, amount))


def _land(
    context: Context,
    target: Entity,
    taken: tuple[float, float],
    type: str,
    critical: bool = False,
    weapon: str = "",
) -> None:
    world, source, at = context.world, context.caster, target.position
    (amount, felt), low = taken, world.rules(CombatRules).low_health
    was_hale = target[Health].share >= low
    where, classes = (at, context.origin.direction_to(at)), (weapon, armor_class(world, target))
    hurt(world, Damaged(source, target, felt, type, critical, *where, *classes, context.skill))
    if source is not None and source != target:
        if not is_living(target):
            react(world, source, "kill", target, context, amount)
        if not context.is_reaction:
            react(world, source, "hit", target, context, amount)
            if critical:
                react(world, source, "critical", target, context, amount)
            if is_living(target):
                react(world, target, "hurt", source, context, amount)
    if was_hale and is_living(target) and target[Health].share < low:
        react(world, target, "low-health", source, context, amount)


def _past_shields(world: World, target: Entity, amount: float) -> float:
    """What is left of damage once each `absorb` hook, and then mana, has taken its part."""
    if target[Health].invulnerable:
        return amount
    for absorb in world.plugins.hooks["absorb"].values():
        amount -= absorb(world, target, amount)
    return amount - pay_in_mana(world, target, amount)
