"""Map objects as entities. An object's class names a prefab, and its properties override it."""

from collections.abc import Iterator
from pathlib import Path
from weakref import WeakKeyDictionary

from d2kit.core import Component, Configured, Entity, Event, Origin, Point, Position, setting
from d2kit.data.tables import Mistakes
from d2kit.engine.api import Content, Context, Plugin, World, hero
from d2kit.engine.effects import HeroCondition
from d2kit.engine.placements import Placement
from d2kit.engine.updates import apply_prefab_change
from d2kit.errors import BrokenContentError
from d2kit.formats.tiled import MapObject, TileMap
from d2kit.spatial.maps.level import current_level, current_visit
from d2kit.spatial.maps.overrides import COMPONENT_LIST, Overrides

plugin = Plugin("objects")
plugin.defaults(Path(__file__).with_name("areas.sexp"), needed=("prefabs",))

ROUNDING = 1e-6


@plugin.component
class Placed(Component):
    """Which map object an entity was made from. The kit adds it."""

    id: int = 0
    name: str = ""
    x: float = 0.0
    y: float = 0.0


@plugin.component
class Appears(Component):
    """Has a map object be there only if a condition holds as its area is made or transformed."""

    if_: HeroCondition = setting("What must hold.")


class Displaced(Event):
    """An edit to the map has moved the place where an entity belongs."""

    entity: Entity
    by: Point


def is_entity(content: Content, thing: MapObject) -> bool:
    return thing.class_name.lower() in content.prefabs or COMPONENT_LIST in thing.properties


def placements(content: Content, tile_map: TileMap) -> list[Placement]:
    """The entities that a map places. Raises `BrokenContentError` with every mistake in them."""
    known = content.derived(_placements_by_map)
    if tile_map not in known:
        mistakes = Mistakes()
        found = list(read_placements(content, tile_map, mistakes))
        if mistakes:
            raise BrokenContentError(mistakes)
        known[tile_map] = found
    return known[tile_map]


def _placements_by_map(content: Content) -> WeakKeyDictionary[TileMap, list[Placement]]:
    return WeakKeyDictionary()


def objects_by_id(tile_map: TileMap) -> dict[int, MapObject]:
    """A map's objects by `Placed.id`. Old maps have no ids, and merged ones may repeat them."""
    last = {thing.id: thing for thing in tile_map.objects}
    return {
        thing.id if thing.id and last[thing.id] is thing else -1 - number: thing
        for number, thing in enumerate(tile_map.objects)
    }


def read_placements(content: Content, tile_map: TileMap, mistakes: Mistakes) -> Iterator[Placement]:
    things = {thing.id: thing for thing in tile_map.objects}
    for id, thing in objects_by_id(tile_map).items():
        if not is_entity(content, thing):
            continue
        prefab = thing.class_name.lower() if thing.class_name.lower() in content.prefabs else ""
        with mistakes.noted():
            overrides = Overrides(content, things, thing, prefab).text()
            content.blueprint(prefab, overrides, thing.place)
            at = Point(*map(float, thing.centre))
            yield Placement(id, thing.name.lower(), prefab, overrides, at, thing.place)


def sync_objects(world: World) -> None:
    """Spawn, update and despawn entities to match the map. What was killed or taken stays so."""
    visit, wanted = current_visit(world), placements(world.content, current_level(world).map)
    standing = {entity[Placed].id: entity for entity in world.having(Placed)}
    for placement in wanted:
        entity = standing.pop(placement.id, None)
        if visit.objects.get(placement.id) != placement.prefab:
            if entity is not None and entity.alive:
                entity.despawn()
            _spawn(world, placement)
        elif entity is not None and entity.alive:
            _update(world, entity, placement)
    for entity in standing.values():
        if entity.alive:
            entity.despawn()
    visit.objects = {placement.id: placement.prefab for placement in wanted}


def ask_again_who_appears(world: World) -> None:
    """Remove the objects whose `appears` now fails, and spawn those whose has come to hold."""
    visit = current_visit(world)
    standing = {entity[Placed].id: entity for entity in world.having(Placed)}
    for placement in placements(world.content, current_level(world).map):
        entity = standing.get(placement.id)
        if placement.id in visit.absent:
            _spawn(world, placement)
        elif entity is not None and entity.alive and not _appears(world, placement):
            entity.despawn()
            visit.absent.append(placement.id)


def _appears(world: World, placement: Placement) -> bool:
    appears = world.blueprint(*placement.recipe).get(Appears.key)
    return not appears or Context.of(world, hero(world)).holds(appears["if_"])


def _spawn(world: World, placement: Placement) -> None:
    absent = current_visit(world).absent
    if placement.id in absent:
        absent.remove(placement.id)
    if not _appears(world, placement):
        absent.append(placement.id)
        return
    placed = {"id": placement.id, "name": placement.name, "x": placement.at.x, "y": placement.at.y}
    world.spawn(
        placement.prefab, placement.at, overrides=placement.overrides, extra={Placed: placed}
    )


def _update(world: World, entity: Entity, placement: Placement) -> None:
    placed, origin = entity[Placed], entity[Origin]
    placed.name = placement.name
    step = Point(placement.at.x - placed.x, placement.at.y - placed.y)
    placed.x, placed.y = placement.at
    if has_moved := max(map(abs, step)) > ROUNDING:
        entity[Position].place(placement.at)
        world.emit(Displaced(entity, step))
    if has_moved or origin.overrides != placement.overrides:
        before = world.blueprint(origin.prefab, origin.overrides)
        origin.overrides = placement.overrides
        apply_prefab_change(world, entity, before, world.blueprint(origin.prefab, origin.overrides))
        world.emit(Configured(entity))
        current_level(world).update_obstacle(entity)  # It may have ceased to be one.
