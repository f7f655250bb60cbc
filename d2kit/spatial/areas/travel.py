"""Leaving one area and entering another."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from d2kit.core import Configured, Entity, Phase, Point, Position
from d2kit.data.dungeons import Floorplan
from d2kit.data.values import Name
from d2kit.engine.api import Content, Context, Player, Plugin, RunStarted, World, heroes, refuse
from d2kit.engine.players import with_followers
from d2kit.engine.script_errors import report_failure
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.spatial.actions import Actor, interrupt, is_helpless
from d2kit.spatial.areas.absence import catch_up
from d2kit.spatial.areas.edits import Relocate, update_area, use_floorplan
from d2kit.spatial.areas.obstacles import follow_obstacles
from d2kit.spatial.areas.triggers import Region, occupants
from d2kit.spatial.areas.usables import Touched
from d2kit.spatial.bodies import WALKING, Movement, party_radius, radius_of
from d2kit.spatial.maps.areas import (
    Area,
    AreaForms,
    AreaName,
    area_exists,
    area_map,
    area_settings,
    new_floorplan,
    regions_around,
)
from d2kit.spatial.maps.exits import FIRST_START, Exit, Start, leads, usual_start
from d2kit.spatial.maps.level import (
    AreaEntered,
    AreaLeft,
    Areas,
    AreaVisit,
    Level,
    Obstacle,
    current_level,
    current_visit,
    layout_seed,
    terrain_of,
)
from d2kit.spatial.maps.objects import Placed, placements
from d2kit.spatial.movement.flow_fields import forget_flow_fields
from d2kit.spatial.movement.orders import put
from d2kit.spatial.movement.walls import WALL_CLEARANCE
from d2kit.spatial.sprites import Sprite

log = logging.getLogger(__name__)
plugin = Plugin("travel")

PASSING_BY = 3.0
"""One whose goal is further than this from an exit may be only crossing it."""


class Arrival(NamedTuple):
    to: str
    at: str = ""
    point: Point | None = None


@plugin.state
@dataclass
class PendingTravel:
    by_couch: dict[int, Arrival] = field(default_factory=dict)
    """Where the heroes of each screen will be at the end of this tick."""


def travel(
    world: World, area: str, at: str = "", point: Point | None = None, *, hero: Entity | None = None
) -> None:
    """At the end of the tick, go to a point, to a named `start`, or to the usual one.

    A `hero` goes with those at the same screen. With none, all in the current area go.
    """
    for entity in [hero] if hero else heroes(world):
        world.state(PendingTravel).by_couch[entity[Player].couch] = Arrival(area, at, point)


@plugin.on(RunStarted)
def enter_first_area(world: World, event: RunStarted) -> None:
    for entity in heroes(world):
        entity.add(Position)
    enter(world, event.area)


@plugin.effect("travel")
def travel_to(context: Context, area: AreaName, at: Name = "") -> None:
    """Take the hero to an area. As a quest's reward, it takes the whole party."""
    for each in context.for_each_recipient():
        travel(context.world, area, at, hero=each.hero)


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
    """Whether a hero means to take an exit, and is not just crossing it or chasing a foe."""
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
    room = WALL_CLEARANCE * radius_of(hero)
    return not any(level.can_walk_straight(edge, edge, room) for edge in edges)


@plugin.on(Touched)
def take_exit(world: World, event: Touched) -> None:
    if event.thing.has(Exit) and (way := event.thing[Exit]).to:
        if Context.of(world, event.thing, event.by).holds(way.if_):
            travel(world, way.to, way.at, hero=event.by if event.by.has(Player) else None)
        else:
            refuse(world, event.by, way.refusal)


@plugin.system("travel", Phase.RESOLVE)
def change_area(world: World) -> None:
    """Changes area, if anything in this tick asked to."""
    pending = world.state(PendingTravel).by_couch
    if not pending:
        return
    groups: dict[Arrival, list[Entity]] = {}
    for entity in heroes(world):
        if arrival := pending.get(entity[Player].couch):
            groups.setdefault(arrival, []).append(entity)
    for entity in chain(*groups.values()):
        pending.pop(entity[Player].couch, None)
    for arrival, group in groups.items():
        if arrival.to != world.area:
            Context.of(world, group[0]).run(current_level(world).area.on_leave)
        try:
            with world.visiting(world.area):
                enter(world, *arrival, who=group)
        except D2KitError as error:
            report_failure(world, error, Place(arrival.to))


def prepare_area(world: World, content: Content, name: str) -> Floorplan | None:
    """Load an area's map, terrain and sprites, so that entering it cannot fail halfway.

    Gives a generated area's floorplan: the one that the run has, if that can still be built.
    """
    area = area_settings(world, content, name)
    plan = _floorplan(world, content, area) if area.dungeon else None
    tile_map = area_map(content, area, layout_seed(world, name), plan)
    terrain_of(tile_map, frozenset(content.prefabs))
    for placement in placements(content, tile_map):
        if sprite := content.blueprint(placement.prefab, placement.overrides).get(Sprite.key):
            content.sprite(sprite["sheet"])
    return plan


def prepare_form(world: World, name: str, hero: Entity) -> tuple[Floorplan | None, bool]:
    """As `prepare_area`, in the form that the area should now have. Also, whether that is new."""
    row, forms = world.table(Area).get(name), world.state(AreaForms)
    offered, before = reversed(row.becomes) if row else (), forms.by_area
    wanted = next((one.name for one in offered if Context.of(world, hero).holds(one.if_)), "")
    forms.by_area = {area: form for area, form in (before | {name: wanted}).items() if form}
    try:
        return prepare_area(world, world.content, name), forms.by_area != before
    except D2KitError:
        forms.by_area = before
        raise


def _floorplan(world: World, content: Content, area: Area) -> Floorplan:
    visit, seed = world.state(Areas).visits.get(area.name), layout_seed(world, area.name)
    if visit and visit.floorplan:
        with suppress(ContentError):
            area_map(content, area, seed, visit.floorplan)
            return visit.floorplan
    return new_floorplan(content, area, seed)


def enter(
    world: World, name: str, at: str = "", point: Point | None = None, who: Sequence[Entity] = ()
) -> None:
    """Move heroes, or all who are here, and focus on them. From a rule, call `travel` instead."""
    who, previous = list(who or heroes(world)), world.area
    travellers, visit = with_followers(who), world.state(Areas).visits.get(name)
    is_new = visit is None or visit.is_untouched
    if name != previous:
        relocate = _move(world, name, who, travellers)
        point = relocate(point) if point and relocate else point
    settle(world, travellers, point or arrival_point(world, at, previous))
    log.info("Entered %s at tick %d", name, world.tick)
    catch_up(world)
    world.emit(AreaEntered(name, is_new, tuple(who)))
    if is_new:
        welcome = current_level(world).area.on_first_visit
        Context.of(world, who[0]).but(is_for_party=True).run(welcome)


def _move(world: World, name: str, who: list[Entity], travellers: list[Entity]) -> Relocate | None:
    """Take travellers to another area, and start that if it is not live."""
    previous, is_live = world.area, name in world.areas.names
    plan, is_transformed = (None, False) if is_live else prepare_form(world, name, who[0])
    heroes_stay = len(who) < len(heroes(world))
    if previous:
        if not heroes_stay:
            current_visit(world).left_at = who[0].position
        depart(world, travellers)
    world.areas.send(travellers, name)
    if heroes_stay:
        world.emit(AreaLeft())
    world.areas.focus(name)
    if not heroes_stay:
        close_area(world, previous)
    if not is_live:
        visit = world.state(Areas).visits.setdefault(name, AreaVisit(began_at=world.tick))
        visit.is_untouched = False
        use_floorplan(world, plan)
        world.areas.wake()
    for entity in travellers:
        world.emit(Configured(entity))
    return None if is_live else update_area(world, travellers, is_transformed)


def depart(world: World, travellers: list[Entity]) -> None:
    """Take what the current area keeps of those who are leaving it."""
    forget_flow_fields(world, travellers)
    for entity in travellers:
        if entity.has(Obstacle):
            current_level(world).update_obstacle(entity, gone=True)


def close_area(world: World, name: str) -> None:
    """Stop an area that is out of focus."""
    if level := world.areas.caches[name].get(Level):
        level.leave_grid()
    world.areas.close(name)
    if name:
        world.state(Areas).visits[name].closed_at = world.tick


def settle(world: World, travellers: list[Entity], arrival: Point) -> None:
    """Put down those who have come, and keep an exit that they stand in from taking them."""
    for entity in travellers:
        if entity.has(Position):
            put(world, entity, arrival)
        if entity.has(Actor) and not is_helpless(entity):
            interrupt(world, entity)
    follow_obstacles(world)  # One that was summoned has come along.
    for entity in world.having(Exit, Position):
        way = entity[Exit]
        inside = occupants(world, entity, way.radius, Player)
        way.inside = tuple(one for one in inside if one in travellers or one in way.inside)


def arrival_point(world: World, at: str, previous: str) -> Point:
    """The `start` of that name, or that for the previous area; or else where the heroes left."""
    starts = sorted((one[Placed] for one in world.having(Start, Placed)), key=lambda one: one.id)
    if at != FIRST_START:
        for name in filter(None, (at, f"from-{previous}")):
            if named := [start for start in starts if start.name == name]:
                return named[0].entity.position
        if left_at := current_visit(world).left_at:
            return left_at
    usual = usual_start(starts)
    if usual is not None:
        return usual.entity.position
    level = current_level(world)
    if middle := level.middle_of_widest_ground(party_radius(world)):
        return middle
    raise ContentError(Place(level.map.name), "the hero has nowhere to stand on this map")


def towns_found(world: World) -> list[str]:
    """The safe areas that the heroes have visited, in that order."""
    table = world.table(Area)
    return [name for name in world.state(Areas).visits if name in table and table[name].safe]


def nearest_town(content: Content, towns: Sequence[str], area: str) -> str:
    """Of these towns, the first that shares the most regions with an area, or else ""."""
    table = content.table(Area)
    around = set(regions_around(content, table[area].region) if area in table else ())

    def shared(town: str) -> int:
        return len(around.intersection(regions_around(content, table[town].region)))

    return area if area in towns and around else max(towns, key=shared, default="")


def home_area(world: World, near: str = "") -> str:
    """The last town found, of those in the regions `near` an area, or else where the run began.

    A run that began further along the road from the game's opening town still has that town.
    """
    if towns := towns_found(world):
        return nearest_town(world.content, towns[::-1], near)
    table = world.table(Area)
    opening = table.get(world.config.start) or next(iter(table), None)
    visited = (name for name in world.state(Areas).visits if area_exists(world.content, name))
    began = next(visited, opening.name if opening else "")
    if opening and opening.safe and leads(world.content, opening.name, began):
        return opening.name
    return began
