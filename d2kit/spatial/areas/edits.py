"""Updating the current area's entities and saved state after its map is edited."""

import zlib
from collections import Counter
from collections.abc import Callable, Collection

import numpy as np

from d2kit.core import Component, Entity, Event, Point, Position
from d2kit.data.dungeons import Floorplan
from d2kit.engine.api import Notice, Player, World
from d2kit.engine.placements import Placement, having_any
from d2kit.nav import line_of_sight
from d2kit.spatial.actions import Actor, interrupt, is_helpless
from d2kit.spatial.areas.new_walls import clear_new_walls
from d2kit.spatial.areas.rescue import Rescue
from d2kit.spatial.areas.usables import Key, holds_key, key_name
from d2kit.spatial.bodies import Movement, party_radius
from d2kit.spatial.maps.exits import Exit, Start
from d2kit.spatial.maps.level import Areas, Obstacle, current_level, current_visit, to_cells
from d2kit.spatial.maps.objects import (
    Displaced,
    Placed,
    ask_again_who_appears,
    placements,
    sync_objects,
)
from d2kit.spatial.movement.flow_fields import forget_flow_fields
from d2kit.spatial.movement.orders import WHOLLY, free_from_walls
from d2kit.spatial.movement.walls import WALL_CLEARANCE

Relocate = Callable[[Point], Point]

NO_SHIFT = Point(0, 0)
FEWEST_WITNESSES = 3
"""So many objects must move as one for a map of the same size to count as shifted."""
REPLACED = -1
"""The checksum of ground that is no more."""
UNRECORDED = -2
"""That of an area in a save of format 1."""


class AreaRedrawn(Event):
    """The current area's ground was edited. `relocate` moves a point of arrival to suit."""

    area: str
    relocate: Relocate


class AreaUpdated(Event):
    """The current area agrees with its map, after an arrival, a load or a reload."""


def use_floorplan(world: World, plan: Floorplan | None) -> None:
    """Set the current area's floorplan. If it had another, or a drawn map, it is made anew."""
    visit = current_visit(world)
    if plan is not visit.floorplan and (visit.objects or visit.explored):
        visit.objects, visit.explored, visit.ground = {}, {}, REPLACED
        world.state(Areas).tiles.pop(world.area, None)
        world.emit(Notice("This area has been made anew. What lay on its ground is still here"))
    visit.floorplan = plan


def update_area(
    world: World, arriving: Collection[Entity] = (), is_transformed: bool = False
) -> Relocate | None:
    """Follow any edits to the current area. Where there were none, nothing changes.

    Those who are `arriving` have yet to be put anywhere.
    """
    visit, placed = current_visit(world), placements(world.content, current_level(world).map)
    ground_before, visit.ground = visit.ground, _ground_checksum(world, placed)
    is_redrawn = ground_before not in (None, visit.ground)
    if ground_before == UNRECORDED:
        is_redrawn = _looks_redrawn(world, arriving)
    shift = _shift_of(world, placed) if is_redrawn and visit.objects else NO_SHIFT
    residents = [one for one in world.having(Position) if one not in arriving] if is_redrawn else []
    if shift != NO_SHIFT:
        _shift_tiles(world, shift)
        _shift_entities(world, residents, shift)
    _shift_explored(world, shift)
    _forget_untaken_keys(world, placed)
    were_placed = bool(visit.objects)
    sync_objects(world)
    if is_transformed and were_placed:
        ask_again_who_appears(world)
    relocate = _rescue(world, residents, shift) if is_redrawn else None
    # One who only grazes a corner stays, so that a loaded game goes on as it would have.
    walkers = (one for one in world.having(Movement, Position) if not one.is_tagged("airborne"))
    free_from_walls(world, walkers, WHOLLY if arriving else WALL_CLEARANCE)
    if visit.has_new_tiles:
        visit.has_new_tiles = False
        clear_new_walls(world, (0, 0, *current_level(world).map.projection.world_size))
    current_level(world).prepare_grid()  # Now, and not at the first step that anyone takes.
    world.emit(AreaUpdated())
    return relocate


def _ground_checksum(world: World, placed: list[Placement]) -> int:
    """A checksum of all that decides where a hero can get to, as it was drawn."""
    walkable = current_level(world).tiles.drawn_terrain.walkable
    facts: list[object] = [walkable.shape, party_radius(world)]
    for one in having_any(world.content, placed, Obstacle.key, Start.key, Exit.key):
        parts = world.blueprint(*one.recipe)
        lock = parts.get("usable", {}).get("key_")
        facts.append((one.at, sorted(parts), dict(parts.get(Obstacle.key, {})), lock))
    return zlib.crc32(repr(facts).encode(), zlib.crc32(np.packbits(walkable).tobytes()))


def _is_resized(world: World) -> bool:
    shape = current_level(world).terrain.surfaces.shape
    return any(seen.shape != shape for seen in current_visit(world).explored.values())


def _looks_redrawn(world: World, arriving: Collection[Entity]) -> bool:
    walkable = current_level(world).terrain.walkable
    kinds: list[type[Component]] = [Player, *world.plugins.tags["collectible"].values()]
    needed = (one for kind in kinds for one in world.having(kind) if one not in arriving)
    places = (to_cells(one.position) for one in needed if not one.has(Placed))
    return _is_resized(world) or not all(line_of_sight(walkable, *at, *at) for at in places)


def _shift_of(world: World, placed: list[Placement]) -> Point:
    """Estimate from its objects how far the whole map has moved, as when rows are added on top."""
    now = {one.id: one.at for one in placed}
    # Starts come first, and so win a tie.
    before = (
        one[Placed] for one in dict.fromkeys(world.having(Start, Placed) + world.having(Placed))
    )
    steps = Counter(
        Point(round(now[one.id].x - one.x, 3), round(now[one.id].y - one.y, 3))
        for one in before
        if one.id in now
    )
    for step, count in steps.most_common(1):
        is_agreed = 2 * count >= steps.total() and (_is_resized(world) or count >= FEWEST_WITNESSES)
        if is_agreed and step == (round(step.x), round(step.y)):
            return step
    return NO_SHIFT


def _shift_entities(world: World, entities: list[Entity], shift: Point) -> None:
    for entity in entities:
        entity[Position].place(entity.position.moved(shift, 1))
        if placed := entity.get(Placed):
            placed.x, placed.y = placed.x + shift.x, placed.y + shift.y
        if entity.has(Actor) and not is_helpless(entity):
            interrupt(world, entity)
        world.emit(Displaced(entity, shift))
    forget_flow_fields(world, entities)
    world.clear_caches()


def _shift_tiles(world: World, shift: Point) -> None:
    saved, (dx, dy) = world.state(Areas).tiles.get(world.area, {}), map(int, shift)
    for layer, record in saved.items():
        saved[layer] = {(x + dx, y + dy): tile for (x, y), tile in record.items()}


def _shift_explored(world: World, shift: Point) -> None:
    visit, shape = current_visit(world), current_level(world).terrain.surfaces.shape
    for couch, seen in visit.explored.items():
        if seen.shape != shape or shift != NO_SHIFT:
            rows, columns = seen.nonzero()
            rows, columns = rows + int(shift.y), columns + int(shift.x)
            inside = (rows >= 0) & (rows < shape[0]) & (columns >= 0) & (columns < shape[1])
            visit.explored[couch] = np.zeros(shape, np.bool_)
            visit.explored[couch][rows[inside], columns[inside]] = True


def _forget_untaken_keys(world: World, placed: list[Placement]) -> None:
    """Respawn any key that was taken and has since been renamed."""
    lying = {one[Placed].id for one in world.having(Key, Placed)}
    for one in having_any(world.content, placed, Key.key):
        if one.id not in lying and not holds_key(world, key_name(world.blueprint(*one.recipe))):
            current_visit(world).objects.pop(one.id, None)


def _rescue(world: World, residents: list[Entity], shift: Point) -> Relocate:
    rescue, visit = Rescue(world), current_visit(world)
    moved = [one for one in residents if one.alive and rescue.free(one)]
    if any(one.has(Player) for one in moved):
        world.emit(Notice("The map has changed, and you were moved to open ground"))
    if not all(one.has(Player) for one in moved):
        world.emit(Notice("The map has changed, and what it had walled in was moved out"))

    def relocate(point: Point) -> Point:
        return rescue.place_for_hero(point.moved(shift, 1))

    visit.left_at = visit.left_at and relocate(visit.left_at)
    world.emit(AreaRedrawn(world.area, relocate))
    return relocate
