"""Fast travel: between waypoints, and by the map across what has been cleared."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from d2kit.arpg.combat.health import Corpse
from d2kit.arpg.meetings.meetings import WAYPOINT, begin_meeting, meeting_of
from d2kit.core import Command, Entity, Point
from d2kit.data.values import Ref
from d2kit.engine.api import Context, Effect, Plugin, World, hero, refuse
from d2kit.engine.players import RunRestarted
from d2kit.spatial.api import Area, AreaName, current_level, travel
from d2kit.spatial.areas.edits import AreaRedrawn
from d2kit.spatial.areas.resets import AreaResetting
from d2kit.spatial.maps.areas import transformed_area
from d2kit.spatial.maps.exits import Road, roads_from
from d2kit.spatial.maps.level import Areas

plugin = Plugin("travel-map")


@plugin.state
@dataclass
class KnownPlaces:
    waypoints: dict[str, Point] = field(default_factory=dict)
    """Where the one that has been found stands, by area."""
    revealed: list[str] = field(default_factory=list)


class TravelTo(Command):
    """Travel to an area: to its waypoint from another, or else to where the heroes left it."""

    area: str


class Destination(NamedTuple):
    area: Area
    is_here: bool
    is_visited: bool
    is_cleared: bool
    has_waypoint: bool
    is_open: bool
    """Whether cleared ground and open gates join it to a town, or to here."""
    why_not: str
    """Why `TravelTo` would be refused just now. Empty if it would not."""


class Link(NamedTuple):
    start: str
    end: str
    is_barred: bool


class TravelMap(NamedTuple):
    destinations: list[Destination]
    """The areas that have been visited or revealed, and their neighbours that are not hidden."""
    links: list[Link]
    at_waypoint: bool


def travel_map(world: World, entity: Entity) -> TravelMap:
    """What the travel map shows a hero."""
    areas, known, reached = world.state(Areas), world.state(KnownPlaces), _flood(world, entity)
    roads = [road for row in world.table(Area) for road in _known_roads(world, row.name)]
    near = {road.end for road in roads}
    destinations = [
        Destination(
            transformed_area(world, world.content, row.name),
            row.name == world.area,
            row.name in areas.visits,
            _is_quiet(world, row.name),
            row.name in known.waypoints,
            row.name in reached,
            _why_not_travel(world, entity, row.name, reached),
        )
        for row in world.table(Area)
        if _is_known(world, row.name) or (row.name in near and not row.hidden)
    ]
    shown = {destination.area.name for destination in destinations}
    barred: dict[tuple[str, str], bool] = {}
    for road in roads:
        if road.end in shown and road.start != road.end:
            ends = road.start, road.end
            barred[ends] = barred.get(ends, True) and not _is_passable(world, entity, road)
    links = [Link(*ends, is_barred) for ends, is_barred in barred.items()]
    return TravelMap(destinations, links, meeting_of(entity, WAYPOINT) is not None)


def _known_roads(world: World, area: str) -> list[Road]:
    """The roads out of an area that has been visited, so that no other map need be read."""
    table, visits = world.table(Area), world.state(Areas).visits
    if area not in table or area not in visits:
        return []
    joined = [*table[area].joins, *(row.name for row in table if area in row.joins)]
    exits = roads_from(world.content, transformed_area(world, world.content, area))
    return exits + [Road(area, end) for end in joined if end in visits]


def _is_known(world: World, area: str) -> bool:
    return area in world.state(Areas).visits or area in world.state(KnownPlaces).revealed


def _is_quiet(world: World, area: str) -> bool:
    visit, row = world.state(Areas).visits.get(area), world.table(Area).get(area)
    return visit is not None and (visit.cleared or (row is not None and row.safe))


def _is_passable(world: World, entity: Entity, road: Road) -> bool:
    return Context.of(world, entity).holds(road.gate)


def _flood(world: World, entity: Entity) -> dict[str, Road | None]:
    """The open areas, each with the road that leads into it."""
    areas, table = world.state(Areas), world.table(Area)
    sources = [row.name for row in table if row.safe and row.name in areas.visits]
    reached: dict[str, Road | None] = dict.fromkeys([world.area, *sources])
    frontier = list(reached)
    for area in frontier:
        for road in _known_roads(world, area) if _is_quiet(world, area) else ():
            end = road.end
            is_secret = table[end].hidden and not _is_known(world, end)
            if end not in reached and not is_secret and _is_passable(world, entity, road):
                reached[end] = road
                frontier.append(end)
    return reached


def _goes_by_waypoint(world: World, entity: Entity, area: str) -> bool:
    return meeting_of(entity, WAYPOINT) is not None and area in world.state(KnownPlaces).waypoints


def _why_not_travel(
    world: World, entity: Entity, area: str, reached: dict[str, Road | None]
) -> str:
    here = world.area
    if area not in world.table(Area) or entity.has(Corpse):
        return "There is no way there"
    if area == here:
        return "You are here"
    if _goes_by_waypoint(world, entity, area):
        return ""
    if area not in reached:
        for road in (road for start in reached for road in _known_roads(world, start)):
            if road.end == area and not _is_passable(world, entity, road):
                return road.refusal
        return "The way there has not been cleared"
    if not (_is_quiet(world, here) or meeting_of(entity, WAYPOINT)):
        return "Enemies are still about. Find a waypoint"
    return ""


@plugin.command(TravelTo)
def travel_by_map(world: World, command: TravelTo) -> None:
    entity, area = hero(world, command.player), command.area
    reached, visit = _flood(world, entity), world.state(Areas).visits.get(area)
    if reason := _why_not_travel(world, entity, area, reached):
        refuse(world, entity, reason)
    elif _goes_by_waypoint(world, entity, area):
        travel(world, area, point=world.state(KnownPlaces).waypoints[area], hero=entity)
    elif visit is not None:
        travel(world, area, point=visit.left_at, hero=entity)
    elif road := reached[area]:
        travel(world, area, road.at or f"from-{road.start}", hero=entity)


@plugin.on(AreaRedrawn)
def move_waypoint(world: World, event: AreaRedrawn) -> None:
    waypoints = world.state(KnownPlaces).waypoints
    if event.area in waypoints:
        waypoints[event.area] = event.relocate(waypoints[event.area])


@plugin.on(AreaResetting)
def forget_waypoint(world: World, event: AreaResetting) -> None:
    if not event.keeps_layout:
        world.state(KnownPlaces).waypoints.pop(event.area, None)


@plugin.on(RunRestarted)
def forget_places(world: World, event: RunRestarted) -> None:
    known = world.state(KnownPlaces)
    known.waypoints, known.revealed = {}, []


@plugin.effect("find-waypoint")
def find_waypoint(context: Context, *effects: Effect) -> None:
    """The source becomes this area's waypoint. The effects run if it had none."""
    waypoints = context.world.state(KnownPlaces).waypoints
    area = current_level(context.world).area.name
    is_first, waypoints[area] = area not in waypoints, context.origin
    if is_first:
        context.run(effects)


@plugin.effect("use-waypoint")
def use_waypoint(context: Context) -> None:
    """While the hero stays by the source, it may travel to any waypoint that has been found."""
    find_waypoint(context)
    begin_meeting(context, WAYPOINT)


@plugin.effect("reveal")
def reveal(context: Context, area: AreaName) -> None:
    """Put an area on the travel map, even a hidden one."""
    if area not in (revealed := context.world.state(KnownPlaces).revealed):
        revealed.append(area)


@plugin.condition("in-area")
def is_in_area(context: Context, *areas: AreaName) -> bool:
    """It is asked in one of these areas."""
    return context.world.note("area", context.world.area) in areas


@plugin.condition("visited")
def was_visited(context: Context, area: AreaName) -> bool:
    """The heroes have been to an area."""
    return area in context.world.state(Areas).visits


@plugin.condition("cleared")
def was_cleared(context: Context, area: Annotated[str, Ref("areas", tests="cleared")]) -> bool:
    """The last monster of an area has died."""
    visit = context.world.state(Areas).visits.get(area)
    return visit is not None and visit.cleared
