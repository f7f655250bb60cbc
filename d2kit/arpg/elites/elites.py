"""Packs, champions and the phases of bosses."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from graphlib import TopologicalSorter
from typing import Annotated, Any, NamedTuple

from d2kit.arpg.combat.health import Damaged, Died, Health
from d2kit.arpg.combat.targeting import random_spot
from d2kit.arpg.progression.experience import Experience
from d2kit.arpg.stats.boosts import Boost, Modifier, Reaction
from d2kit.arpg.stats.stats import refresh
from d2kit.core import Amount, Chance, Component, Count, Entity, Point, Spawned, Tiles, setting
from d2kit.data.decode import ComponentSettings
from d2kit.data.tables import find_cycle
from d2kit.data.values import WHITE, Color, Name, Need, PrefabName, Ref, Roll, Text
from d2kit.engine.api import Condition, Content, ContentError, Context, Effects, Plugin, World
from d2kit.engine.effects import MOST_STEPS, STEPS_A_SPAWN, OwnEffects, Times
from d2kit.spatial.areas.absence import membership_of
from d2kit.spatial.areas.triggers import Region
from d2kit.spatial.maps.level import current_level

plugin = Plugin("elites")


PLACING_ATTEMPTS = 30
MEMBER_RADIUS = 0.3


class Members(NamedTuple):
    """Some of a pack's members: `(PREFAB NUMBER)`."""

    prefab: PrefabName
    number: Times = Roll(1)


@plugin.component
@plugin.tag("group", "transient")
class Pack(Component):
    """Spawns a group in its own place: `(pack (skeleton (3 5)) (shaman))`."""

    members: tuple[Members, ...] = setting("Who is in it.")
    spread: Tiles = setting("How far they are scattered.", 2.0)
    champion: Chance = setting("The chance that the first is a champion.", 0.0)
    draws: Times | None = setting("Has so many drawn at random, by their numbers as weights.", None)
    each: tuple[ComponentSettings, ...] = setting("Given to each, over its prefab's.", ())


@plugin.table("champions", form="defchampion")
@dataclass(frozen=True)
class Trait:
    """A champion's trait."""

    name: Name = setting("Its key.")
    label: Text = setting("Shown with the monster's name.", "")
    weight: Amount = setting("How often it is rolled.", 10.0)
    if_: Condition | None = setting("What must hold of the monster for it to be rolled.", None)
    modifiers: tuple[Modifier, ...] = setting("What it does to stats.", ())
    reactions: tuple[Reaction, ...] = setting("What it does on a hit, kill, hurt or death.", ())
    shade: Color = setting("Tints the monster.", WHITE)


@plugin.rules("champions")
@dataclass(frozen=True)
class ChampionRules:
    modifiers: tuple[Modifier, ...] = setting("What every champion has.", ())
    worth: Amount = setting("Multiplies the experience for one.", 3.0)
    on_spawn: Effects = setting("What happens to each at first.", ())
    on_death: Effects = setting("What happens when one first dies.", ())


@plugin.component
class Champion(Component):
    """May be a champion, with traits drawn from the `champions` table."""

    depends_on = (Health,)

    chance: Chance = setting("The chance that it is one.", 1.0)
    count: Roll = setting("How many traits it then has.", Roll(1))
    traits: tuple[str, ...] = ()
    has_died: bool = False


class BossPhase(NamedTuple):
    """`(SHARE EFFECT ...)`: a phase, which begins when health first falls below that share."""

    below: Chance
    effects: OwnEffects = ()


@plugin.component
class Phases(Component):
    """Gives a boss phases as it is worn down. Its brain and skills can ask `(phase 2)`."""

    depends_on = (Health,)

    stages: tuple[BossPhase, ...] = setting(
        "In any order: the highest share starts phase 2, and so on."
    )
    reached: int = 1

    @property
    def next_stage(self) -> BossPhase | None:
        falling = sorted(self.stages, key=lambda stage: -stage.below)
        return next(iter(falling[self.reached - 1 :]), None)


@plugin.on(Spawned, needs=Pack)
def unpack(world: World, event: Spawned) -> None:
    entity = event.entity
    pack, context = entity[Pack], Context.of(world, entity)
    leader = "(champion :chance 1)" if world.random("packs").chance(pack.champion) else ""
    extra: dict[type[Component], Mapping[str, Any]] = {
        **{world.stores[key].component: settings for key, settings, _ in pack.each},
        **membership_of(entity),
    }
    is_in_region = pack.draws is not None and entity.has(Region)
    for prefab in _members(context, pack):
        at = _spot_in(world, entity) if is_in_region else random_spot(context, pack.spread)
        world.spawn(prefab, at, parent=entity.parent, overrides=leader, extra=extra)
        leader = ""
    entity.despawn()


def _members(context: Context, pack: Pack) -> Iterator[str]:
    if pack.draws is None:
        for members in pack.members:
            yield from [members.prefab] * round(context.roll(members.number, "packs"))
        return
    random, weights = context.world.random("packs"), [one.number.low for one in pack.members]
    count = random.whole(*sorted(map(round, pack.draws.bounds())))
    for _ in range(count if sum(weights) > 0 else 0):
        yield random.pick(pack.members, weights).prefab


def _spot_in(world: World, pack: Entity) -> Point:
    """Find open ground within the box around a pack's region, or else near it."""
    random, level = world.random("packs"), current_level(world)
    xs, ys = zip(*pack[Region].outline, strict=True)
    for _ in range(PLACING_ATTEMPTS):
        spot = Point(random.between(min(xs), max(xs)), random.between(min(ys), max(ys)))
        if level.can_walk_straight(spot, spot, MEMBER_RADIUS):
            return spot
    return level.standing_room(pack.position, MEMBER_RADIUS)


@plugin.validate
def packs_come_to_an_end(content: Content) -> Iterator[ContentError]:
    prefabs = content.prefabs.values()
    packs = {
        one.name: one.components[Pack.key].get("members", ())
        for one in prefabs
        if Pack.key in one.components
    }
    within = {name: [one.prefab for one in members] for name, members in packs.items()}
    if cycle := find_cycle(within):
        problem = f"a pack cannot hold itself: {' holds '.join(cycle)}"
        yield ContentError(content.prefabs[cycle[0]].place, problem)
    sizes: dict[str, float] = {}
    for name in () if cycle else TopologicalSorter(within).static_order():
        counts = (one.number.bounds()[1] * sizes[one.prefab] for one in packs.get(name, ()))
        sizes[name] = max(sum(counts), 1)
        if draws := name in packs and content.prefabs[name].components[Pack.key].get("draws"):
            sizes[name] = draws.bounds()[1] * max(map(sizes.__getitem__, within[name]), default=1)
        if sizes[name] > MOST_STEPS / STEPS_A_SPAWN:
            problem = f"a pack may come to {MOST_STEPS // STEPS_A_SPAWN:,} at most"
            yield ContentError(content.prefabs[name].place, problem)
            return


@plugin.on(Spawned, needs=Champion)
def roll_traits(world: World, event: Spawned) -> None:
    entity = event.entity
    if not world.random("packs").chance(entity[Champion].chance):
        return
    champion, context = entity[Champion], Context.of(world, entity)
    choices = [row for row in world.table(Trait) if row.weight and context.holds(row.if_)]
    for _ in range(min(round(context.roll(champion.count, "packs")), len(choices))):
        trait = world.random("packs").pick(choices, [row.weight for row in choices])
        choices.remove(trait)
        champion.traits = (*champion.traits, trait.name)
    if champion.traits:
        refresh(world, entity)
        if experience := entity.get(Experience):
            experience.worth *= world.rules(ChampionRules).worth
        context.run(world.rules(ChampionRules).on_spawn)


def traits_of(world: World, entity: Entity) -> list[Trait]:
    names = entity[Champion].traits if entity.has(Champion) else ()
    return [row for name in names if (row := world.table(Trait).get(name))]


@plugin.boosts("champions", needs=Champion)
def champion_boosts(world: World, entity: Entity) -> Iterator[Boost]:
    if traits := traits_of(world, entity):
        yield Boost(world.rules(ChampionRules).modifiers)
        yield from (Boost(row.modifiers, row.reactions, shade=row.shade) for row in traits)


@plugin.on(Died)
def reward_for_champion(world: World, event: Died) -> None:
    if traits_of(world, event.entity) and not event.entity[Champion].has_died:
        event.entity[Champion].has_died = True
        Context.of(world, event.entity, event.killer).set_off(world.rules(ChampionRules).on_death)


@plugin.on(Damaged)
def change_phase(world: World, event: Damaged) -> None:
    boss = event.target
    while boss.has(Phases) and (stage := boss[Phases].next_stage):
        if boss[Health].share >= stage.below:
            return
        boss[Phases].reached += 1
        Context.of(world, boss).run(stage.effects)


def _has_phase(settings: Mapping[str, Any], at_least: int) -> bool:
    return len(settings.get("stages", ())) + 1 >= at_least


@plugin.condition("phase", Need("source", Phases, _has_phase))
def in_phase(context: Context, at_least: Count) -> bool:
    """The source has reached this phase."""
    source = context.source
    return source is not None and source.has(Phases) and source[Phases].reached >= at_least


@plugin.condition("champion")
def is_champion(context: Context, *traits: Annotated[str, Ref("champions")]) -> bool:
    """The source is a champion: one with any of these traits, if some are given."""
    rows = traits_of(context.world, context.source) if context.source else ()
    return any(not traits or row.name in traits for row in rows)
