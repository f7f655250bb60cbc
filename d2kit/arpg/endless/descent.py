"""Going down an endless dungeon: its stairs, their guardian, and the cost of dying there."""

from collections.abc import Iterator
from typing import Annotated

from d2kit.arpg.combat.health import Died, is_living
from d2kit.arpg.endless.floors import Depth, EndlessDungeon, current_floor
from d2kit.arpg.hero.death import Respawning
from d2kit.core import Component, Entity, Spawned
from d2kit.data.translation import translatable
from d2kit.data.values import Ref
from d2kit.engine.checks.survey import Facts, Survey
from d2kit.engine.effects import Context
from d2kit.engine.players import Notice, heroes, refuse
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Player, Run
from d2kit.engine.world import World
from d2kit.spatial.areas.resets import reset_area
from d2kit.spatial.areas.travel import arrival_point
from d2kit.spatial.areas.usables import Touched
from d2kit.spatial.maps.exits import Exit
from d2kit.spatial.maps.level import AreaEntered, variant_of
from d2kit.spatial.movement.orders import put
from d2kit.spatial.sprites import Label

plugin = Plugin("endless")

DEEPEST = "depth"
"""The tally that holds the greatest depth reached."""


@plugin.component
class StairsDown(Component):
    """Marks the exit that leads to an endless dungeon's next floor. The kit adds it."""


@plugin.component
class Guardian(Component):
    """Bars an endless dungeon's stairs for as long as it lives."""


def living_guardians(world: World) -> list[Entity]:
    return list(filter(is_living, world.having(Guardian)))


@plugin.on(Spawned, needs=Exit)
def mark_stairs(world: World, event: Spawned) -> None:
    """Take over the generated way down, which leads to its own area."""
    entity = event.entity
    if entity[Exit].to == world.area and current_floor(world):
        entity[Exit].to = ""
        entity.add(StairsDown)
        entity.add(Label, text=translatable("Stairs down"))


@plugin.on(AreaEntered)
def begin_floor(world: World, event: AreaEntered) -> None:
    if not event.first_time or (floor := current_floor(world)) is None:
        return
    tallies = world.state(Run).tallies
    tallies[DEEPEST] = max(tallies.get(DEEPEST, 0), floor.depth)
    if floor.guardian:
        landing = arrival_point(world, f"from-{world.area}", "")
        put(world, world.spawn(floor.guardian.prefab, landing, extra={Guardian: {}}), landing)


@plugin.on(Touched)
def take_stairs(world: World, event: Touched) -> None:
    """Take everyone on the floor down to the next."""
    if not (event.thing.has(StairsDown) and event.by.has(Player)):
        return
    if living_guardians(world):
        refuse(world, event.by, "A guardian bars the way down")
    else:
        reset_area(world, world.area, variant_of(world, world.area) + 1)


@plugin.on(Died)
def announce_open_stairs(world: World, event: Died) -> None:
    if event.entity.has(Guardian) and not living_guardians(world):
        world.emit(Notice("The way down is open"))


@plugin.on(Respawning)
def lose_floors(world: World, event: Respawning) -> None:
    floor = current_floor(world)
    if floor is None or any(is_living(one) for one in heroes(world) if one != event.hero):
        return
    if (depth := max(floor.depth - floor.dungeon.setback, 1)) < floor.depth:
        set_depth(Context.of(world, event.hero), world.area, depth)
        world.emit(Notice("You have been driven back from the depths"))


@plugin.effect("set-depth")
def set_depth(
    context: Context, area: Annotated[str, Ref("endless-dungeons")], depth: Depth
) -> None:
    """Change an endless dungeon to this floor. Heroes who are in it go with it."""
    reset_area(context.world, area, depth - 1)


@plugin.hook("facts")
def endless_facts(survey: Survey) -> Iterator[Facts]:
    yield Facts("tally", [DEEPEST] if len(survey.content.table(EndlessDungeon)) else [])
