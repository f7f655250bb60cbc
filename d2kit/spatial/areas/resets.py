"""Resetting an area: all that is in it goes, and it is made again from its map or its recipe."""

from d2kit.core import Entity, Event, Point, ticks
from d2kit.engine.effects import Context
from d2kit.engine.players import hero, heroes, with_followers
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Run
from d2kit.engine.script_errors import report_failure
from d2kit.engine.world import World
from d2kit.errors import D2KitError, Place
from d2kit.spatial.areas.travel import PendingTravel, close_area, depart, enter, home_area
from d2kit.spatial.areas.usables import forget_keys
from d2kit.spatial.maps.areas import Area, AreaForms, AreaName, area_exists, find_area
from d2kit.spatial.maps.exits import FIRST_START
from d2kit.spatial.maps.level import AreaEntered, Areas, AreaVisit, variant_of

plugin = Plugin("resets")

LIMBO = ""
"""The area with no map, in which heroes wait while theirs is reset."""


class AreaResetting(Event):
    """An area is about to be reset, and its `residents` to go. They may be suspended."""

    area: str
    residents: tuple[Entity, ...]
    keeps_layout: bool


class ResetDue(Event):
    area: str
    variant: int | None
    arrival: Point | None = None


def reset_area(world: World, area: str, variant: int | None = None) -> None:
    """Reset an area in the next tick. Heroes who are in it are put at its start.

    With a `variant` it changes to that layout, unless it has by then.
    """
    world.after(0, ResetDue(area, variant))


@plugin.effect("reset-area")
def reset(context: Context, area: AreaName, new_layout: bool = False) -> None:
    """Make an area as it was before the first visit. A generated one may get a new layout."""
    reset_area(context.world, area, variant_of(context.world, area) + 1 if new_layout else None)


@plugin.system("refills", before="travel", every=5, once=True)
def refill_areas(world: World) -> None:
    """Resets each area that has been left alone for its `:refills-after`."""
    for name, visit in world.state(Areas).visits.items():
        row = world.table(Area).get(name)
        if row is None or row.refills_after is None or visit.closed_at is None:
            continue
        if world.tick - visit.closed_at >= ticks(row.refills_after) and _may_refill(world, row):
            reset_area(world, name)


@plugin.on(AreaEntered)
def refill_on_travel(world: World, event: AreaEntered) -> None:
    """Look at once, for the sake of an area that `:refills-after` no time at all."""
    refill_areas(world)


def refill_at_once(world: World, leaver: Entity, arrival: Point) -> bool:
    """Reset the current area if leaving it would, and tell whether. Its heroes go to a point."""
    row = world.table(Area).get(world.area)
    if row is None or row.refills_after != 0 or not _may_refill(world, row):
        return False
    Context.of(world, leaver).run(row.on_leave)
    world.after(0, ResetDue(row.name, None, arrival))
    return True


def _may_refill(world: World, area: Area) -> bool:
    """Not if a hero is on the way there, or has left a way back open."""
    arrivals = world.state(PendingTravel).by_couch.values()
    is_awaited = any(arrival.to == area.name for arrival in arrivals)
    if is_awaited or any(world.plugins.call_hooks("keeps-area", world, area.name)):
        return False
    return Context.of(world, hero(world)).holds(area.refills_if)


@plugin.on(ResetDue)
def carry_out_reset(world: World, event: ResetDue) -> None:
    name, areas, keeps_layout = event.area, world.state(Areas), event.variant is None
    if event.variant == variant_of(world, name) or not area_exists(world.content, name):
        return
    areas.tiles.pop(name, None)
    if visit := areas.visits.get(name):
        world.emit(AreaResetting(name, _residents(world, name), keeps_layout))
        _empty(world, name)
        plan = visit.floorplan if keeps_layout else None
        areas.visits[name] = AreaVisit(floorplan=plan, began_at=world.tick, is_untouched=True)
        if keeps_layout and find_area(world.content, name).stays_explored:
            areas.visits[name].explored = visit.explored
    if event.variant is not None:
        areas.variants[name] = event.variant
        forget_keys(world, name)
    _leave_limbo(world, name, event.arrival)


def reset_all_areas(world: World, first: str) -> None:
    """Forget every area, and put all the heroes in one. Call it from a timer or a command."""
    areas = world.state(Areas)
    for name in areas.visits:
        _empty(world, name)
    areas.visits, areas.variants, areas.tiles = {}, {}, {}
    world.state(AreaForms).by_area.clear()
    world.state(PendingTravel).by_couch.clear()
    _leave_limbo(world, first)


def _residents(world: World, area: str) -> tuple[Entity, ...]:
    """All that is in an area, live or not, but for heroes and their followers."""
    travellers = set(with_followers(world.state(Run).heroes))
    placed = world.in_slots(world.positions.held.nonzero()[0])
    return tuple(one for one in placed if world.areas.of(one) == area and one not in travellers)


def _empty(world: World, area: str) -> None:
    """Move an area's heroes to limbo, despawn the rest, and forget all places in it."""
    if area in world.areas.names:
        world.areas.focus(area)
        travellers = with_followers(heroes(world))
        depart(world, travellers)
        world.areas.send(travellers, LIMBO)
        world.areas.focus(LIMBO)
        close_area(world, area)
    for entity in _residents(world, area):
        if entity.alive:
            entity.despawn()
    away, pending = world.state(Run).away, world.state(PendingTravel).by_couch
    for number, absence in away.items():
        if absence.area == area:
            away[number] = absence._replace(area=LIMBO)
    for couch, arrival in pending.items():
        if arrival.to == area:
            pending[couch] = arrival._replace(point=None)


def _leave_limbo(world: World, area: str, arrival: Point | None = None) -> None:
    if LIMBO not in world.areas.names:
        return
    world.areas.focus(LIMBO)
    try:
        enter(world, area, FIRST_START, arrival)
    except D2KitError as error:  # Its recipe may fail on the new seed.
        report_failure(world, error, Place(area))
        enter(world, home_area(world), FIRST_START)
