"""Breakable scenery: an entity stands for each tile that names a prefab, and takes it along."""

import math
from collections.abc import Container
from copy import deepcopy

from d2kit.core import Despawning, Entity, Origin, Point, Position
from d2kit.data.ground import footprint
from d2kit.data.live_map import Square
from d2kit.engine.api import Plugin, World
from d2kit.engine.reload import ReloadPlan
from d2kit.formats.tiled import GID_MASK, TileLayer
from d2kit.spatial.areas.edits import AreaRedrawn, AreaUpdated
from d2kit.spatial.areas.tile_effects import TilesChanged, change_tiles
from d2kit.spatial.bodies import Body
from d2kit.spatial.maps.level import Areas, current_level
from d2kit.spatial.maps.stand_ins import StandIn, broken, squares_holding, tile_prefabs

plugin = Plugin("breakables")
plugin.component(StandIn)

RADII = 0.2, 8.0
OVERLAP = 0.15
"""How far a body reaches beyond a tile that stops sight, since blows must find its edge."""


@plugin.on(AreaUpdated)
def match_map(world: World, event: AreaUpdated) -> None:
    layers = _layers(world)
    for entity in world.having(StandIn):
        if entity[StandIn].layer not in layers:
            _dismiss(entity)
    for layer in layers.values():
        _match(world, layer)


@plugin.on(AreaRedrawn)
def start_afresh(world: World, event: AreaRedrawn) -> None:
    """Footprints may have changed, or the whole map shifted. `AreaUpdated` comes next."""
    for entity in world.having(StandIn):
        _dismiss(entity)


@plugin.on(TilesChanged)
def match_changed_tiles(world: World, event: TilesChanged) -> None:
    if layer := _layers(world).get(event.layer):
        _match(world, layer, set(event.cells))


@plugin.on(Despawning, needs=StandIn)
def break_tile(world: World, event: Despawning) -> None:
    entity = event.entity
    if not entity.has(StandIn):
        return
    square, layer = _square(entity), _layers(world).get(entity[StandIn].layer)
    entity.remove(StandIn)
    if layer and (gid := _wanted(world, layer).get(square)):
        change_tiles(world, layer, {square: broken(current_level(world).map, gid)})


@plugin.hook("plan-reload")
def keep_tiles_of_lost_prefabs(world: World, plan: ReloadPlan) -> None:
    """A reload removes the entities of a prefab that has gone, which must break nothing."""
    if plan.lost:
        tiles = deepcopy(world.state(Areas).tiles)
        plan.steps.insert(0, lambda: setattr(world.state(Areas), "tiles", tiles))


def _match(world: World, layer: TileLayer, stale: Container[Square] = ()) -> None:
    """Have one entity for each such tile of a layer. A stale square gets a new one."""
    wanted, prefabs, name = _wanted(world, layer), world.cache(_prefabs), layer.name.lower()
    for entity in [one for one in world.having(StandIn) if one[StandIn].layer == name]:
        gid = wanted.get(square := _square(entity), 0)
        if square in stale or prefabs.get(gid & GID_MASK) != entity[Origin].prefab:
            _dismiss(entity)
        else:
            del wanted[square]
    for square, gid in wanted.items():
        _spawn(world, name, square, gid)


def _spawn(world: World, layer: str, square: Square, gid: int) -> None:
    at, radius = _circle(world, square, gid)
    which = {"layer": layer, "x": square[0], "y": square[1]}
    body = {"radius": min(max(radius, RADII[0]), RADII[1]), "solid": False}
    world.spawn(world.cache(_prefabs)[gid & GID_MASK], at, extra={StandIn: which, Body: body})


def _circle(world: World, square: Square, gid: int) -> tuple[Point, float]:
    """Return the centre and the radius of a tile's footprint."""
    level = current_level(world)
    box = footprint(level.map.projection, level.map.tiles[gid & GID_MASK], gid)
    left, top, right, bottom = (round(side, 3) for side in box)
    at = Point(square[0] + (left + right) / 2, square[1] + (top + bottom) / 2)
    width, depth = right - left, bottom - top
    if level.sees(at, at):
        return at, max(width, depth) / 2
    return at, math.sqrt(width * width + depth * depth) / 2 + OVERLAP


def _dismiss(entity: Entity) -> None:
    """Remove a stand-in, and leave its square as it is."""
    if entity.has(Position):
        entity.remove(StandIn)
        entity.despawn()


def _square(entity: Entity) -> Square:
    return entity[StandIn].x, entity[StandIn].y


def _wanted(world: World, layer: TileLayer) -> dict[Square, int]:
    gids = list(world.cache(_prefabs))
    return dict(squares_holding(current_level(world).tiles, layer, gids)) if gids else {}


def _prefabs(world: World) -> dict[int, str]:
    named = tile_prefabs(current_level(world).map)
    return {gid: prefab for gid, prefab in named.items() if prefab in world.content.prefabs}


def _layers(world: World) -> dict[str, TileLayer]:
    """By name. Changes are saved by that, so only the first of a name can be changed."""
    return {one.name.lower(): one for one in reversed(current_level(world).map.tile_layers)}
