"""Leaving one area and entering another."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from d2kit.core.basics import Position
from d2kit.core.components import Component
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.core.records import Event
from d2kit.core.schedule import Phase
from d2kit.core.schema import Tiles, setting
from d2kit.data.content import Content
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.data.values import Name, Text
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.formats.tiled import TileMap
from d2kit.rules.actions import Actor, interrupt
from d2kit.rules.appearance import Sprite
from d2kit.rules.areas.atlas import AreaName, area_map, find_area
from d2kit.rules.areas.level import (
    AreaEntered,
    Areas,
    Visit,
    cell_centre,
    current_level,
    terrain_of,
)
from d2kit.rules.areas.objects import Placed, Placement, placements, sync_objects
from d2kit.rules.areas.obstacles import follow_obstacles
from d2kit.rules.areas.things import Touched
from d2kit.rules.areas.triggers import Region, occupants
from d2kit.rules.combat.factions import Faction
from d2kit.rules.combat.health import DeathSettled, Health, is_living
from d2kit.rules.language import Condition, Context
from d2kit.rules.movement.components import WALKING, Movement, radius_of
from d2kit.rules.movement.orders import WHOLLY, free_from_walls, put
from d2kit.rules.movement.trails import Trails
from d2kit.rules.movement.walls import LEANING
from d2kit.rules.players import Player, heroes, refuse
from d2kit.rules.plugin import Plugin
from d2kit.rules.script_errors import report_failure
from d2kit.rules.skills.conjuring import Rail
from d2kit.rules.skills.projectiles import Projectile
from d2kit.rules.world import World

plugin = Plugin("travel")

MapStart = TypeVar("MapStart", Placed, Placement)

FIRST_START = "start"
"""The name of the usual arrival. If no `start` has it, the map's first one serves."""
PASSING_BY = 3.0
"""One whose goal is further than this from an exit may be only crossing it."""


@plugin.component
class Start(Component):
    """Marks where heroes arrive. From an area, they look first for one named `from-AREA`."""


@plugin.component
class Exit(Component):
    """Takes the heroes to another area when one walks into it, or clicks on it."""

    to: AreaName = setting("The area.", "")
    at: Name = setting("The name of the `start` there.", "")
    radius: Tiles = setting("Its reach, if it has no region.", 0.7)
    if_: Condition | None = setting("What must hold for it to be open.", None)
    refusal: Text = setting("What the player is told otherwise.", "The way is barred")
    inside: tuple[Entity, ...] = ()


@plugin.component
class Resident(Component):
    """The area in which a suspended entity waits. The kit adds it."""

    area: str = ""


@plugin.state
@dataclass
class Journey:
    """Where the heroes will be at the end of this tick."""

    to: str = ""
    at: str = ""
    point: Point | None = None


class AreaCleared(Event):
    """An area's last monster has died."""

    area: str


def travel(world: World, area: str, at: str = "", point: Point | None = None) -> None:
    """At the end of the tick, go to a point, to a named `start`, or to the usual one."""
    journey = world.state(Journey)
    journey.to, journey.at, journey.point = area, at, point


@plugin.effect("travel")
def travel_to(context: Context, area: AreaName, at: Name = "") -> None:
    """Take the heroes to an area."""
    travel(context.world, area, at)


@plugin.system("exits", Phase.RESOLVE, every=0.05, needs=Exit)
def watch_exits(world: World) -> None:
    """Notices heroes who walk into an exit."""
    for entity in world.having(Exit, Position):
        way = entity[Exit]
        present = occupants(world, entity, way.radius, Player)
        inside = tuple(one for one in present if one in way.inside or _means_it(world, one, entity))
        for one in inside:
            if one not in way.inside:
                world.emit(Touched(entity, one))
        if entity.alive:
            way.inside = inside


def _means_it(world: World, hero: Entity, way: Entity) -> bool:
    """One may cross stairs, or follow a foe into an exit. Nobody walks through a threshold."""
    mover = hero.get(Movement)
    if mover is None or mover.mode != WALKING:
        return False
    goal = Point(mover.goal_x, mover.goal_y)
    is_bound_here = goal.distance_to(hero.position) < PASSING_BY
    return is_bound_here or way.has(Region) or _spans_passage(world, way, hero)


def _spans_passage(world: World, way: Entity, hero: Entity) -> bool:
    """Whether there is no room to walk past it on either side."""
    ahead, level = hero[Position].facing, current_level(world)
    sides = Point(-ahead.y, ahead.x), Point(ahead.y, -ahead.x)
    edges = (way.position.moved(side, way[Exit].radius) for side in sides)
    room = LEANING * radius_of(hero)
    return not any(level.can_walk_straight(edge, edge, room) for edge in edges)


@plugin.on(Touched)
def take_exit(world: World, event: Touched) -> None:
    if event.thing.has(Exit) and (way := event.thing[Exit]).to:
        if Context.of(world, event.thing, event.by).holds(way.if_):
            travel(world, way.to, way.at)
        else:
            refuse(world, event.by, way.refusal)


@plugin.system("travel", Phase.RESOLVE)
def make_journey(world: World) -> None:
    """Changes area, if anything in this tick asked to."""
    journey = world.state(Journey)
    if not journey.to:
        return
    destination = journey.to, journey.at, journey.point
    travel(world, "")
    try:
        enter(world, *destination)
    except D2KitError as error:
        report_failure(world, error, Place(destination[0]))


def prepare_area(content: Content, name: str, seed: int) -> TileMap:
    """Read all that entering an area takes, so that it is quick then, and cannot fail halfway."""
    tile_map = area_map(content, find_area(content, name), seed)
    terrain_of(tile_map, frozenset(content.prefabs))
    for placement in placements(content, tile_map):
        if sprite := content.blueprint(placement.prefab, placement.overrides).get(Sprite.key):
            content.sprite(sprite["sheet"])
    return tile_map


def enter(world: World, name: str, at: str = "", point: Point | None = None) -> None:
    """Change area now. Call it only between ticks; from a rule, call `travel`."""
    areas, party = world.state(Areas), _party(world)
    previous, is_new = areas.current, name not in areas.visits
    if name != previous:
        prepare_area(world.content, name, world.seed)
        _switch(world, name, party)
    arrival = point or arrival_point(world, at, previous)
    for entity in party:
        if entity.has(Position):
            put(world, entity, arrival)
        if entity.has(Actor) and is_living(entity):
            interrupt(world, entity)
    follow_obstacles(world)  # One that was summoned has come along.
    for entity in world.having(Exit, Position):
        entity[Exit].inside = tuple(occupants(world, entity, entity[Exit].radius, Player))
    world.emit(AreaEntered(name, is_new))
    if is_new:
        Context.of(world, heroes(world)[0]).run(current_level(world).area.on_first_visit)


def _party(world: World) -> list[Entity]:
    party = list(heroes(world))
    for entity in party:
        party.extend(entity.children)
    return party


def _switch(world: World, name: str, party: list[Entity]) -> None:
    areas = world.state(Areas)
    if areas.current:
        areas.visits[areas.current].left_at = heroes(world)[0].position
    travellers = set(party)
    left_behind = [one for one in world.having(Position) if one not in travellers]
    for entity in left_behind:
        entity.add(Resident, area=areas.current)
    world.suspend(left_behind)
    areas.current = name
    areas.visits.setdefault(name, Visit())
    world.state(Trails).active = []
    world.clear_caches()
    store = world.stores[Resident.key]
    residents = world.in_slots(
        (store.held & (store.columns["area"] == world.symbols.number(name))).nonzero()[0]
    )
    world.wake(residents)
    for entity in residents:
        entity.remove(Resident)
    sync_objects(world)
    settle(world, WHOLLY)


def settle(world: World, clear: float = LEANING) -> None:
    """Move out of walls whoever an edit to the map, or to its own size, has left in one.

    One who only grazes a corner stays, so that a loaded game goes on as it would have.
    """
    # What glides or flies may rightly be over a wall.
    walkers = (
        one
        for one in world.having(Movement, Position)
        if not (one.has(Rail) or one.has(Projectile))
    )
    free_from_walls(world, walkers, clear)
    current_level(world).prepare_grid()  # Now, and not at the first step that anyone takes.


def usual_start(starts: Iterable[MapStart]) -> MapStart | None:
    """The one that is called `start`, or else the map's first."""
    return min(starts, key=lambda start: (start.name != FIRST_START, start.id), default=None)


def arrival_point(world: World, at: str, previous: str) -> Point:
    """The `start` of that name, or that for the previous area; or else where the heroes left."""
    starts = sorted((one[Placed] for one in world.having(Start, Placed)), key=lambda one: one.id)
    if at != FIRST_START:
        for name in filter(None, (at, f"from-{previous}")):
            if named := [start for start in starts if start.name == name]:
                return named[0].entity.position
        areas = world.state(Areas)
        if left_at := areas.visits[areas.current].left_at:
            return left_at
    usual = usual_start(starts)
    return _middle_of_widest_ground(world) if usual is None else usual.entity.position


def _middle_of_widest_ground(world: World) -> Point:
    level = current_level(world)
    labels = level.grid.components(radius_of(heroes(world)[0]) * CELLS_PER_TILE)
    sizes = np.bincount(labels.ravel())[1:]
    if not sizes.any():
        raise ContentError(Place(level.map.name), "the hero has nowhere to stand on this map")
    rows, columns = (labels == sizes.argmax() + 1).nonzero()
    middle = (
        abs(rows - rows.sum() // len(rows)) + abs(columns - columns.sum() // len(rows))
    ).argmin()
    return cell_centre((columns[middle], rows[middle]))


@plugin.on(DeathSettled)
def notice_area_cleared(world: World, event: DeathSettled) -> None:
    """Not on `Died`: a monster that splits as it dies is not the last."""
    areas, hero = world.state(Areas), heroes(world)[0]
    visit, foes = areas.visits[areas.current], hero[Faction].foes if hero.has(Faction) else 0
    if visit.cleared or not event.side & foes:
        return
    healths, factions = world.columns(Health), world.columns(Faction)
    is_foe = factions["present"] & (factions["bit"] & foes != 0)
    if not (is_foe & healths["present"] & ~healths["dead"]).any():
        visit.cleared = True
        world.emit(AreaCleared(areas.current))
        Context.of(world, hero).run(current_level(world).area.on_cleared)
