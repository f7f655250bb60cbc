"""The town portal: there, and back to where the hero stood."""

from dataclasses import dataclass, field

from d2kit.core import Entity, Point
from d2kit.data.values import PrefabName
from d2kit.engine.api import Context, Notice, Plugin, Reloaded, World, party
from d2kit.engine.joining import PlayerLeft
from d2kit.engine.players import RunRestarted, couch_of
from d2kit.engine.run import Player
from d2kit.engine.saves.repair import Repair
from d2kit.spatial.api import Area, AreaEntered, current_level, travel
from d2kit.spatial.areas.edits import AreaRedrawn
from d2kit.spatial.areas.resets import AreaResetting
from d2kit.spatial.areas.travel import arrival_point, nearest_town, towns_found
from d2kit.spatial.bodies import party_radius
from d2kit.spatial.maps.areas import area_exists
from d2kit.spatial.maps.exits import FIRST_START

plugin = Plugin("portals")

BESIDE = Point(0.9, -0.9)
"""Where a portal opens from whoever stands by it: to the right on screen, hiding nothing."""
PORTALS_A_RING = 4


@dataclass
class Portal:
    prefab: str
    area: str
    back_to: Point
    far_end: Entity | None = None
    town_end: Entity | None = None


@plugin.state
@dataclass
class TownPortals:
    by_couch: dict[int, Portal] = field(default_factory=dict)
    """The players at each screen have one between them."""


def portal_of(world: World, hero: Entity) -> Portal | None:
    return world.state(TownPortals).by_couch.get(hero[Player].couch)


def town_of(world: World) -> str:
    """Where a portal from the current area leads. A game may have no town."""
    towns = towns_found(world)[::-1] or [row.name for row in world.table(Area) if row.safe]
    return nearest_town(world.content, towns, world.area)


@plugin.condition("in-town")
def is_in_town(context: Context) -> bool:
    """It is asked in a safe area."""
    return current_level(context.world).area.safe


@plugin.effect("open-portal")
def open_portal(context: Context, prefab: PrefabName) -> None:
    """Open a way to town beside the hero, closing its last. The prefab must `(enter-portal)`."""
    world, here, couch = context.world, context.hero.position, context.hero[Player].couch
    if town_of(world) and not is_in_town(context):
        _close(world, couch)
        portal = Portal(prefab, world.area, here, _open_beside(world, prefab, here, BESIDE))
        world.state(TownPortals).by_couch[couch] = portal
        if (town := town_of(world)) in world.areas.names:
            with world.visiting(town):
                _open_town_ends(world)


def _open_beside(world: World, prefab: str, point: Point, offset: Point) -> Entity:
    level, radius = current_level(world), party_radius(world)
    return world.spawn(prefab, level.standing_room(point.moved(offset, 1), radius, point))


def _close(world: World, couch: int) -> None:
    portal = world.state(TownPortals).by_couch.pop(couch, None)
    for end in (portal.far_end, portal.town_end) if portal else ():
        if end is not None and end.alive:
            end.despawn()


@plugin.effect("enter-portal")
def enter_portal(context: Context) -> None:
    """Go to town or, from there, back. Anyone may; it closes when its maker comes back."""
    world, hero, portals = context.world, context.hero, context.world.state(TownPortals).by_couch
    own = hero[Player].couch
    ends = {end: couch for couch, one in portals.items() for end in (one.far_end, one.town_end)}
    couch = ends.get(context.source, own)
    portal = portals.get(couch)
    if not is_in_town(context):
        if portal and couch == own:
            portal.back_to = hero.position
        travel(world, town_of(world), FIRST_START, hero=hero)
    elif portal:
        travel(world, portal.area, point=portal.back_to, hero=hero)
        if couch == own:
            _close(world, couch)


@plugin.on(AreaEntered)
def open_town_end(world: World, event: AreaEntered) -> None:
    if current_level(world).area.safe:
        _open_town_ends(world)


def _open_town_ends(world: World) -> None:
    for couch, portal in world.state(TownPortals).by_couch.items():
        if (end := portal.town_end) is not None and end.alive:
            makers = (one for one in party(world) if one[Player].couch == couch)
            if world.areas.of(end) in (world.area, *map(world.areas.of, makers)):
                continue  # A friend who enters another town must not take it from its maker.
            end.despawn()
        start, offset = arrival_point(world, FIRST_START, ""), _town_offset(couch)
        portal.town_end = _open_beside(world, portal.prefab, start, offset)


def _town_offset(couch: int) -> Point:
    """The players' portals stand round the town's start, in two rings."""
    ring, place = divmod(couch % (2 * PORTALS_A_RING), PORTALS_A_RING)
    x, y = BESIDE.turned((place + ring / 2) * 360 / PORTALS_A_RING)
    return Point(x * (1 + ring), y * (1 + ring)) if couch else BESIDE


@plugin.on(PlayerLeft)
def close_leavers_portal(world: World, event: PlayerLeft) -> None:
    if not couch_of(event.hero):
        _close(world, event.hero[Player].couch)


@plugin.hook("keeps-area")
def has_open_portal(world: World, area: str) -> bool:
    return any(portal.area == area for portal in world.state(TownPortals).by_couch.values())


@plugin.on(AreaResetting)
@plugin.on(RunRestarted)
def close_with_area(world: World, event: AreaResetting | RunRestarted) -> None:
    for couch, portal in list(world.state(TownPortals).by_couch.items()):
        if isinstance(event, RunRestarted) or portal.area == event.area:
            _close(world, couch)


@plugin.on(Reloaded)
def close_if_lost(world: World, event: Reloaded) -> None:
    """Close a portal whose prefab, area or town has gone from the tables."""
    content = world.content
    for couch, portal in list(world.state(TownPortals).by_couch.items()):
        can_stay = portal.prefab in content.prefabs and area_exists(content, portal.area)
        if not (can_stay and town_of(world)):
            _close(world, couch)
            world.emit(Notice("The game has changed, and the portal has closed"))


@plugin.on(AreaRedrawn)
def move_way_back(world: World, event: AreaRedrawn) -> None:
    for portal in world.state(TownPortals).by_couch.values():
        if portal.area == event.area:
            portal.back_to = event.relocate(portal.back_to)


@plugin.hook("repair-save")
def migrate_format_1(repair: Repair) -> None:
    if repair.format == 1 and (portal := repair.states.get("town-portals")):
        repair.states["town-portals"] = {"by-couch": {"0": portal} if portal["area"] else {}}
