"""Hirelings. Only the hero's `Employer` is progress: the creature is made to match it."""

from collections.abc import Iterator
from typing import ClassVar

from d2kit.arpg.combat.factions import Faction
from d2kit.arpg.combat.health import Died, Health, Revived, is_living
from d2kit.arpg.items.catalogue import ItemName, ItemWord
from d2kit.arpg.progression.experience import Experience, level_of
from d2kit.arpg.stats.boosts import Boost, Modifier, Reaction
from d2kit.arpg.stats.stats import refresh
from d2kit.core import Component, Entity, Event, Origin, Position, Tiles, setting
from d2kit.data.translation import translatable
from d2kit.data.values import PrefabName
from d2kit.engine.api import Context, PlayerJoined, Plugin, Reloaded, World, refuse
from d2kit.engine.effects import Conjured
from d2kit.engine.kinds import KindName
from d2kit.spatial.actions import interrupt
from d2kit.spatial.api import AreaEntered
from d2kit.spatial.movement.orders import put

plugin = Plugin("hiring")


@plugin.component
@plugin.tag("own-growth")
class Hireling(Component):
    """Lets a creature be hired. It has its hero's level, and wears the `hireling` slots."""

    depends_on = (Health,)

    uses: tuple[ItemWord, ...] = setting("The kinds or tags that it can wear. If none, all.", ())
    starts_with: tuple[ItemName, ...] = setting("What it brings, for slots that are empty.", ())
    modifiers: tuple[Modifier, ...] = setting("How it grows, with level as rank.", ())
    reactions: tuple[Reaction, ...] = setting("What it does on a hit, a kill and so on.", ())
    leash: Tiles = setting("Further from its hero than this, it is brought there at once.", 16.0)


@plugin.component
class Employer(Component):
    """Holds whom a hero has hired. The kit adds it."""

    holds_progress: ClassVar[bool] = True

    prefab: str = ""
    has_fallen: bool = False


class Hired(Event):
    """A hero has taken on a hireling."""

    hero: Entity
    hireling: Entity


class HirelingFell(Event):
    """A hireling has died, and stays dead until it is raised."""

    hero: Entity
    hireling: Entity


def hireling_of(entity: Entity) -> Entity | None:
    """A hero's hireling, or its corpse, if that is in the world."""
    return next(filter(employer_of, entity.children), None)


def employer_of(entity: Entity) -> Entity | None:
    """The hero who has hired a creature. One that was summoned from its prefab has none."""
    is_hired = entity.alive and entity.get(Hireling) and not entity.get(Conjured)
    return entity.parent if is_hired else None


def is_for_hire(world: World, prefab: str) -> bool:
    return prefab in world.content.prefabs and Hireling.key in world.blueprint(prefab, "")


@plugin.effect("hire")
def hire(context: Context, prefab: PrefabName) -> None:
    """The hero takes on a hireling, in place of any other, whose equipment it inherits."""
    world, entity = context.world, context.hero
    if not is_for_hire(world, prefab):
        refuse(world, entity, "That cannot be hired")
        return
    entity.add(Employer, prefab=prefab)
    if hireling := _bring(world, entity):
        world.emit(Hired(entity, hireling))


@plugin.effect("raise-hireling")
def raise_hireling(context: Context) -> None:
    """The hero's fallen hireling is back at its side."""
    if (employer := context.hero.get(Employer)) and employer.has_fallen:
        employer.has_fallen = False
        _bring(context.world, context.hero)


@plugin.effect("dismiss-hireling")
def dismiss_hireling(context: Context) -> None:
    """The hero's hireling leaves. Its equipment waits in its slots, for the hero or the next."""
    context.hero.remove(Employer)
    _bring(context.world, context.hero)


@plugin.condition("has-hireling")
def has_hireling(context: Context, *prefabs: KindName) -> bool:
    """The hero has a hireling, living or fallen: one of these or, with none, any."""
    employer, content = context.hero.get(Employer), context.world.content
    if employer is None or not is_for_hire(context.world, employer.prefab):
        return False
    return not prefabs or any(employer.prefab in content.kin_of(prefab) for prefab in prefabs)


@plugin.condition("hireling-fallen")
def hireling_has_fallen(context: Context) -> bool:
    """The hero's hireling is waiting to be raised."""
    return has_hireling(context) and context.hero[Employer].has_fallen


def _wanted(world: World, entity: Entity) -> str:
    """The prefab that should be alive at a hero's side, if any."""
    employer = entity.get(Employer)
    is_serving = employer and not employer.has_fallen and is_for_hire(world, employer.prefab)
    return employer.prefab if employer and is_serving else ""


def _bring(world: World, entity: Entity) -> Entity | None:
    """Put a new hireling beside a hero, if it should have one, and remove any old one."""
    if old := hireling_of(entity):
        old.despawn()
    if not (prefab := _wanted(world, entity)):
        return None
    extra: dict[type[Component], dict] = {Experience: {"level": level_of(entity)}}
    if side := entity.get(Faction):
        extra[Faction] = {"name": side.name}
    hireling = world.spawn(prefab, entity.position, parent=entity, extra=extra)
    put(world, hireling, entity.position.moved(entity[Position].facing, -1))
    return hireling


@plugin.system("hirelings", before="triggers", every=0.25, needs=Employer)
def keep_up(world: World) -> None:
    """Keeps each hireling at its hero's side and level, and brings back one that died with it."""
    for entity in filter(is_living, world.having(Employer)):
        hireling, wanted = hireling_of(entity), _wanted(world, entity)
        if wanted != (hireling[Origin].prefab if hireling and is_living(hireling) else ""):
            _bring(world, entity)
        elif hireling and wanted:
            _follow(world, entity, hireling)


def _follow(world: World, entity: Entity, hireling: Entity) -> None:
    if level_of(hireling) != level_of(entity):
        hireling.add(Experience, level=level_of(entity))
        refresh(world, hireling)
    if hireling.position.distance_to(entity.position) > hireling[Hireling].leash:
        put(world, hireling, entity.position)
        interrupt(world, hireling)


@plugin.on(Died)
def fall(world: World, event: Died) -> None:
    """One that dies with its hero rises with it, for nothing."""
    entity = employer_of(event.entity)
    if entity and is_living(entity) and entity.has(Employer):
        entity[Employer].has_fallen = True
        world.emit(HirelingFell(entity, event.entity))


@plugin.on(Revived)
def rise(world: World, event: Revived) -> None:
    entity = employer_of(event.entity)
    if entity and entity.has(Employer):
        entity[Employer].has_fallen = False


@plugin.on(AreaEntered)
def leave_corpse_behind(world: World, event: AreaEntered) -> None:
    for hireling in filter(None, map(hireling_of, event.heroes)):
        if not is_living(hireling):
            hireling.despawn()


@plugin.boosts("hireling", needs=Hireling)
def growth(world: World, entity: Entity) -> Iterator[Boost]:
    if own := entity.get(Hireling):
        yield Boost(
            own.modifiers, own.reactions, rank=level_of(entity), label=translatable("Level")
        )


@plugin.on(Reloaded)
@plugin.on(PlayerJoined)
def match_character(world: World, event: PlayerJoined | Reloaded) -> None:
    """Send away a hireling that the run remembers, if the character has since parted with it."""
    for hireling in world.having(Hireling):
        if (entity := employer_of(hireling)) and not entity.has(Employer):
            hireling.despawn()
