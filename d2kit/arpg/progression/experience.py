"""Experience, levels and points to spend."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType
from typing import Annotated, ClassVar, NamedTuple

from d2kit.arpg.combat.factions import are_foes, are_friends
from d2kit.arpg.combat.health import Died, is_living
from d2kit.arpg.combat.resources import refresh_without_gain
from d2kit.arpg.progression.classes import HeroClass, attributes_of
from d2kit.arpg.progression.difficulties import area_level
from d2kit.arpg.progression.points import Points
from d2kit.arpg.stats.boosts import Boost, Modifier, StatName
from d2kit.arpg.stats.stats import Stat, refresh, stats
from d2kit.core import Command, Component, Configured, Entity, Event, Spawned, Tiles
from d2kit.core.schema import Amount, Count, Range, setting
from d2kit.data.translation import translatable
from d2kit.data.values import Need, Roll
from d2kit.engine.api import Context, Player, Plugin, Reloaded, Run, World, hero, heroes
from d2kit.engine.characters import Values
from d2kit.engine.effects import HeroEffects
from d2kit.engine.joining import PlayerJoined
from d2kit.engine.missing_content import announce_lost
from d2kit.engine.players import party, with_followers
from d2kit.spatial.maps.level import AreaEntered, AreaLeft
from d2kit.spatial.sprites import Label

plugin = Plugin("progression")

LEVELS_ABOVE_FOR_NOTHING = 8
MOST_POINTS = 10_000
"""On one attribute, for a character from elsewhere."""


class GrowthTier(NamedTuple):
    """`(LEVEL MODIFIER ...)`: from that level on, with it as rank 1."""

    level: Count
    modifiers: tuple[Modifier, ...]


@plugin.rules("progression")
@dataclass(frozen=True)
class ProgressionRules:
    first_level: Annotated[float, Range(1)] = setting("The experience that level 2 takes.", 100.0)
    steepness: Amount = setting("The share of that which each further level adds.", 0.6)
    highest_level: Annotated[int, Range(1, 10_000)] = setting("Where levels end.", 50)
    attribute_points: Count = setting("Gained with each level.", 3)
    skill_points: Count = setting("Gained with each level.", 1)
    hero_growth: tuple[Modifier, ...] = setting("A hero's modifiers, with level as rank.", ())
    monster_growth: tuple[Modifier, ...] = setting("The same for all others.", ())
    monster_tiers: tuple[GrowthTier, ...] = setting("More growth, from some levels on.", ())
    shared_within: Tiles = setting("How near a kill another player's hero shares in it.", 20.0)
    each_player: tuple[Modifier, ...] = setting(
        "Modifiers for monsters, once for each hero in their area after the first.",
        (Modifier("max-health", Roll(50), "percent"),),
    )
    on_level: HeroEffects = setting("What happens to a hero who gains a level.", ())
    levels_at: tuple[Amount, ...] = setting(
        "All the experience for level 2, 3 and so on. Past its end, the last step repeats.", ()
    )
    scales_worth: bool = setting("Whether a kill's worth follows its level and the hero's.", True)
    bonus: StatName = setting("The stat that adds a percentage to the experience for kills.", "")


@plugin.tag("has-level")
@plugin.component
class Experience(Component):
    """Gives a creature a level, and a worth to those who kill it."""

    holds_progress: ClassVar[bool] = True

    worth: Amount = setting("The experience for killing it at level 1.", 0.0)
    above_area: int = setting("Its level, beside that of the area.", 0)
    fixed_level: Count = setting("Its level wherever it is. With 0, the area's or its master's.", 0)
    level: int = 0
    points: float = 0.0
    attribute_points: int = 0
    skill_points: int = 0
    attributes: Mapping[str, int] = MappingProxyType({})
    """The points spent on each."""
    refunded: Mapping[str, int] = MappingProxyType({})


class LevelGained(Event):
    """A hero has gained a level. Several at a stroke are one event each."""

    entity: Entity
    level: int


class RaiseAttribute(Command):
    """Spend a point on a stat."""

    stat: str


def level_of(entity: Entity) -> int:
    return (
        max(experience.level, 1) if entity.alive and (experience := entity.get(Experience)) else 1
    )


@plugin.formula("experience-for-level")
def experience_for_level(world: World, level: int) -> float:
    """All the experience that it takes to reach a level."""
    rules, steps = world.rules(ProgressionRules), level - 1
    if rules.levels_at:
        *_, before, last = totals = 0.0, *rules.levels_at
        beyond = steps - len(rules.levels_at)
        return last + beyond * (last - before) if beyond > 0 else totals[steps]
    return round(rules.first_level * steps * (1 + rules.steepness * (steps - 1) / 2))


@plugin.formula("experience-for-kill")
def experience_for_kill(world: World, hero: Entity, victim: Entity) -> float:
    """The experience for a kill: more for the victim's level, and less as the hero outgrows it."""
    rules, worth = world.rules(ProgressionRules), victim[Experience].worth
    if rules.bonus:
        worth *= 1 + stats(world, hero)[rules.bonus] / 100
    if not rules.scales_worth:
        return worth
    outgrown = max(level_of(hero) - level_of(victim) - 2, 0) / LEVELS_ABOVE_FOR_NOTHING
    return worth * (0.75 + 0.25 * level_of(victim)) * max(1 - outgrown, 0)


@lru_cache(maxsize=256)
def _as_modifiers(*points: tuple[str, int]) -> tuple[Modifier, ...]:
    """The same tuple each time, by whose id its sheet is found."""
    return tuple(Modifier(stat, Roll(spent)) for stat, spent in points)


@plugin.boosts("levels", needs=Experience)
def level_boosts(world: World, entity: Entity) -> Iterator[Boost]:
    if experience := entity.get(Experience):
        rules, is_hero = world.rules(ProgressionRules), entity.has(Player)
        growth = rules.hero_growth if is_hero else rules.monster_growth
        if not entity.is_tagged("own-growth"):
            yield Boost(growth, rank=level_of(entity), label=translatable("Level"))
        if is_hero:
            spent = _as_modifiers(*experience.attributes.items())
            yield Boost(spent, label=translatable("Points spent"))
        elif not ((parent := entity.parent) and parent.has(Player)):
            yield from [Boost(rules.each_player)] * (len(heroes(world)) - 1)
            for tier in rules.monster_tiers:
                if (rank := level_of(entity) - tier.level + 1) > 0:
                    yield Boost(tier.modifiers, rank=rank, label=translatable("Level"))


@plugin.on(AreaEntered)
@plugin.on(AreaLeft)
def scale_monsters(world: World, event: AreaEntered | AreaLeft) -> None:
    """Follow the number of heroes in the area. Each monster keeps its share of health."""
    if len(world.state(Run).heroes) > 1:
        for entity in world.having(Experience):
            refresh(world, entity)


@plugin.boosts("classes", needs=HeroClass)
def class_boosts(world: World, entity: Entity) -> Iterator[Boost]:
    if own := entity.get(HeroClass):
        label = entity[Label].text if entity.has(Label) else ""
        yield Boost(own.modifiers, own.reactions, rank=level_of(entity), label=label)


@plugin.on(Spawned, needs=Experience)
def set_level(world: World, event: Spawned) -> None:
    entity = event.entity
    if not entity[Experience].level:
        base = 1 if entity.has(Player) else area_level(world)
        if (parent := entity.parent) and parent.has(Experience):
            base = level_of(parent)
        base = entity[Experience].fixed_level or base
        entity[Experience].level = max(base + entity[Experience].above_area, 1)
        if level_of(entity) > 1:
            refresh(world, entity)


def gain(world: World, entity: Entity, points: float) -> None:
    experience, rules = entity[Experience], world.rules(ProgressionRules)
    experience.points += points
    while experience.level < rules.highest_level:
        if experience.points < experience_for_level(world, experience.level + 1):
            break
        experience.level += 1
        experience.attribute_points += rules.attribute_points
        experience.skill_points += rules.skill_points
        world.emit(Configured(entity))
        world.emit(LevelGained(entity, experience.level))
        Context.of(world, entity).run(rules.on_level)


@plugin.on(Died)
def share_experience(world: World, event: Died) -> None:
    """Give the killer and the living heroes nearby experience, once for each creature."""
    victim, killer, reach = event.entity, event.killer, world.rules(ProgressionRules).shared_within
    victors = [
        one for one in heroes(world) if are_foes(one, victim) and are_friends(killer or one, one)
    ]
    if victors:
        world.state(Run).tally("kills")
    for entity in victors:
        is_own = len(party(world)) == 1 or killer in with_followers([entity])
        is_near = is_own or entity.position.distance_to(event.at) <= reach
        if is_near and victim.has(Experience) and entity.has(Experience) and is_living(entity):
            gain(world, entity, experience_for_kill(world, entity, victim))
    if victim.has(Experience):
        victim[Experience].worth = 0.0


@plugin.command(RaiseAttribute)
def raise_attribute(world: World, command: RaiseAttribute) -> None:
    entity, row = hero(world, command.player), world.table(Stat).get(command.stat)
    experience = entity.get(Experience)
    if experience and experience.attribute_points and row and row in attributes_of(world, entity):
        experience.attribute_points -= 1
        spent = experience.attributes
        experience.attributes = {**spent, row.name: spent.get(row.name, 0) + 1}
        world.emit(Configured(entity))


@plugin.on(Reloaded)
@plugin.on(PlayerJoined)
def refund_lost_attributes(world: World, event: Reloaded | PlayerJoined) -> None:
    usual = {row.name for row in world.table(Stat) if row.attribute}
    for entity in world.having(Player, Experience):
        had = entity[Experience]
        attributes = usual | {row.name for row in attributes_of(world, entity)}
        before = Points(had.attribute_points, had.attributes, had.refunded)
        if (after := before.refitted(attributes)) != before:
            had.attribute_points, had.attributes, had.refunded = after
            announce_lost(world, (name for name in before.spent if name not in after.spent))
            world.emit(Configured(entity))


@plugin.effect("give-experience", Need("hero", Experience))
def give_experience(context: Context, points: Roll) -> None:
    """The hero gains experience."""
    for each in context.for_each_recipient():
        if each.hero.has(Experience):
            gain(context.world, each.hero, each.roll(points))


@plugin.effect("reach-level", Need("hero", Experience))
def reach_level(context: Context, level: Count) -> None:
    """The hero gains whatever experience it lacks for this level, or for the highest."""
    world = context.world
    needed = experience_for_level(world, min(level, world.rules(ProgressionRules).highest_level))
    for each in context.for_each_recipient():
        if level_of(each.hero) < level and (experience := each.hero.get(Experience)):
            gain(world, each.hero, max(needed - experience.points, 0))


@plugin.effect("give-points", Need("hero", Experience))
def give_points(context: Context, skill: Count = 0, attribute: Count = 0) -> None:
    """The hero gains points to spend."""
    for each in context.for_each_recipient():
        if experience := each.hero.get(Experience):
            experience.skill_points += skill
            experience.attribute_points += attribute


@plugin.effect("refund-attributes", Need("hero", Experience))
def refund_attributes(context: Context) -> None:
    """The hero gets back the points that it has spent on attributes."""
    if experience := context.hero.get(Experience):
        experience.attribute_points += sum(experience.attributes.values())
        experience.attributes = experience.refunded = MappingProxyType({})
        refresh_without_gain(context.world, context.hero)


@plugin.effect("reset-level", Need("hero", Experience))
def reset_level(context: Context) -> None:
    """The hero is back at level 1, less the unspent points that its levels gave. Refund first."""
    if experience := context.hero.get(Experience):
        rules, lost = context.world.rules(ProgressionRules), level_of(context.hero) - 1
        experience.level, experience.points = 1, 0.0
        experience.skill_points = max(experience.skill_points - lost * rules.skill_points, 0)
        left = experience.attribute_points - lost * rules.attribute_points
        experience.attribute_points = max(left, 0)
        refresh_without_gain(context.world, context.hero)


@plugin.number("level")
def own_level(context: Context) -> float:
    """The level of the source, or of whoever shot it."""
    return level_of(context.caster) if context.caster else 1


@plugin.condition("hero-level")
def hero_is_of_level(context: Context, at_least: Count) -> bool:
    """The hero has reached this level."""
    return context.world.note("level", level_of(context.hero)) >= at_least


@plugin.hook("load-character")
def limit_level(world: World, entity: Entity, values: Values) -> None:
    if experience := values.get(Experience.key):
        highest = world.rules(ProgressionRules).highest_level
        experience["level"] = min(max(experience.get("level", 1), 1), highest)
        for field in experience.keys() & {"attributes", "refunded"}:
            spent = experience[field].items()
            experience[field] = {stat: min(max(points, 0), MOST_POINTS) for stat, points in spent}


@plugin.hook("about")
def name_level(world: World, hero: Entity) -> dict[str, int]:
    return {"level": level_of(hero)}


@plugin.hook("tallies")
def always_count_kills() -> list[str]:
    return ["kills"]
