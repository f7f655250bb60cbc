"""Where a player who joins a running game appears, and what stops when one leaves."""

from d2kit.core import Entity, Point, Position, ticks
from d2kit.engine.api import PlayerJoined, PlayerLeft, Plugin, World, heroes, party
from d2kit.engine.players import couch_of, with_followers
from d2kit.spatial.areas.edits import update_area
from d2kit.spatial.areas.travel import close_area, depart, enter, home_area, towns_found
from d2kit.spatial.bodies import radius_of
from d2kit.spatial.maps.areas import area_exists
from d2kit.spatial.maps.exits import FIRST_START
from d2kit.spatial.maps.level import AreaLeft, Areas, current_level, current_visit

plugin = Plugin("arrivals")

BESIDE = Point(0.8, -0.8)
RETURNING_SECONDS = 120


@plugin.on(PlayerJoined)
def place_joiner(world: World, event: PlayerJoined) -> None:
    """Beside those at the same screen; or where they left, if they still may; or else in town."""
    hero, others = event.hero, [one for one in party(world) if one != event.hero]
    mate = next((one for one in couch_of(hero) if one != hero), None)
    point = None
    if mate is None and hero.has(Position) and _can_return(world, event.left_in):
        area, point = str(event.left_in), hero.position
    elif mate is None and towns_found(world):
        area = home_area(world, near=event.left_in or "")
    elif friend := mate or next(iter(others), None):
        area, point = world.areas.of(friend), _beside(world, friend, hero)
    else:
        area = world.area
    if not hero.has(Position):
        hero.add(Position)
    passed_through, visit = world.area, current_visit(world)
    left_at = visit.left_at
    enter(world, area, FIRST_START, point, who=[hero])
    if passed_through != area:
        visit.left_at = left_at
    for _ in world.each_area():  # The newcomer may be the widest hero yet.
        update_area(world)


def _can_return(world: World, area: str | None) -> bool:
    """An area that has stopped is started again only for one who was cut off a moment ago."""
    visit = world.state(Areas).visits.get(area or "")
    if visit is None or visit.closed_at is None:
        return area in world.areas.names
    is_recent = world.tick - visit.closed_at < ticks(RETURNING_SECONDS)
    return is_recent and bool(towns_found(world)) and area_exists(world.content, str(area))


def _beside(world: World, friend: Entity, hero: Entity) -> Point:
    with world.visiting(friend):
        wanted = friend.position.moved(BESIDE.turned(90 * (len(heroes(world)) - 2)), 1)
        return current_level(world).standing_room(wanted, radius_of(hero), friend.position)


@plugin.on(PlayerLeft)
def take_leaver_out(world: World, event: PlayerLeft) -> None:
    depart(world, with_followers([event.hero]))


@plugin.hook("after-leaving")
def stop_deserted_area(world: World) -> None:
    """The last live area stays so, with the whole world standing still."""
    name = world.area
    if heroes(world):
        world.emit(AreaLeft())
    elif playing := party(world):
        world.focus_on(playing[0])
        close_area(world, name)
