"""The town portal: there, and back to where the hero stood."""

from dataclasses import dataclass

from d2kit.core import Entity, Point, Position
from d2kit.data.values import PrefabName
from d2kit.engine.api import Context, Notice, Plugin, Reloaded, World
from d2kit.spatial.api import Area, AreaEntered, current_level, travel
from d2kit.spatial.areas.edits import AreaRedrawn
from d2kit.spatial.areas.travel import arrival_point, towns_found
from d2kit.spatial.bodies import party_radius
from d2kit.spatial.maps.areas import area_exists
from d2kit.spatial.maps.exits import FIRST_START
from d2kit.spatial.maps.level import Areas

plugin = Plugin("portals")

BESIDE = Point(0.9, -0.9)
"""Where a portal opens from whoever stands by it: to the right on screen, hiding nothing."""


@plugin.state
@dataclass
class Portal:
    """The open town portal. The heroes have one between them."""

    prefab: str = ""
    area: str = ""
    back_to: Point | None = None
    far_end: Entity | None = None
    town_end: Entity | None = None


def town_of(world: World) -> str:
    """The last town found or, if none has been, the first in the table. There may be none."""
    towns = [row.name for row in world.table(Area) if row.safe]
    return next(reversed(towns_found(world)), None) or next(iter(towns), "")


@plugin.condition("in-town")
def is_in_town(context: Context) -> bool:
    """The heroes are in a safe area."""
    return current_level(context.world).area.safe


@plugin.effect("open-portal")
def open_portal(context: Context, prefab: PrefabName) -> None:
    """Open a way to town beside the hero, closing any other. The prefab must `(enter-portal)`."""
    world, portal = context.world, context.world.state(Portal)
    if town_of(world) and not is_in_town(context):
        _close(portal)
        portal.prefab, portal.area = prefab, world.state(Areas).current
        portal.back_to = context.hero.position
        portal.far_end = _open_beside(world, portal.back_to)


def _open_beside(world: World, point: Point) -> Entity:
    level, radius = current_level(world), party_radius(world)
    at = level.standing_room(point.moved(BESIDE, 1), radius, point)
    return world.spawn(world.state(Portal).prefab, at)


def _close(portal: Portal) -> None:
    for end in (portal.far_end, portal.town_end):
        if end is not None and end.alive:
            end.despawn()
    portal.area, portal.back_to, portal.far_end, portal.town_end = "", None, None, None


@plugin.effect("enter-portal")
def enter_portal(context: Context) -> None:
    """Go to town or, from there, back. Coming back closes the portal."""
    world, portal = context.world, context.world.state(Portal)
    if not is_in_town(context):
        portal.back_to = context.hero.position
        travel(world, town_of(world), FIRST_START)
    elif portal.area:
        travel(world, portal.area, point=portal.back_to)
        _close(portal)


@plugin.on(AreaEntered)
def open_town_end(world: World, event: AreaEntered) -> None:
    portal = world.state(Portal)
    if not portal.area or not current_level(world).area.safe:
        return
    if portal.town_end is None or not portal.town_end.has(Position):
        if portal.town_end is not None and portal.town_end.alive:
            portal.town_end.despawn()
        portal.town_end = _open_beside(world, arrival_point(world, FIRST_START, ""))


@plugin.on(Reloaded)
def close_if_lost(world: World, event: Reloaded) -> None:
    """Close the portal if its prefab, its area or the town has gone from the tables."""
    portal = world.state(Portal)
    if not portal.area:
        return
    can_stay = portal.prefab in world.content.prefabs and area_exists(world.content, portal.area)
    if not (can_stay and town_of(world)):
        _close(portal)
        world.emit(Notice("The game has changed, and the portal has closed"))


@plugin.on(AreaRedrawn)
def move_way_back(world: World, event: AreaRedrawn) -> None:
    portal = world.state(Portal)
    if portal.area == event.area and portal.back_to:
        portal.back_to = event.relocate(portal.back_to)
