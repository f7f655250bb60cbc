"""The effects that change a map's tiles, and the condition that asks about them."""

from collections.abc import Mapping

from d2kit.core import Event
from d2kit.data.live_map import LiveMap, Square
from d2kit.data.values import Name
from d2kit.engine.api import Context, D2KitError, Plugin, World, heroes
from d2kit.engine.players import with_followers
from d2kit.formats.tiled import TileLayer
from d2kit.spatial.areas.new_walls import clear_new_walls
from d2kit.spatial.areas.travel import settle
from d2kit.spatial.maps.areas import AreaName, area_map, area_settings
from d2kit.spatial.maps.level import Areas, current_level, layout_seed, terrain_of
from d2kit.spatial.maps.reach import reach_of
from d2kit.spatial.maps.saved_tiles import note_changes, restored_map
from d2kit.spatial.maps.tile_edits import TileEdit
from d2kit.spatial.maps.tile_names import TileName, TileRegion

plugin = Plugin("tile-effects")

Where = TileRegion | None


class TilesChanged(Event):
    """Tiles of the current area have changed, on this layer and at these cells, each (x, y)."""

    layer: str
    cells: tuple[tuple[int, int], ...]


@plugin.effect("set-tiles")
def set_tiles(
    context: Context, layer: Name, tile: TileName, region: Where = None, area: AreaName = ""
) -> None:
    """Fill a region of a layer with a tile."""
    _carry_out(context, TileEdit("set-tiles", layer, region, area, tile))


@plugin.effect("clear-tiles")
def clear_tiles(context: Context, layer: Name, region: Where = None, area: AreaName = "") -> None:
    """Empty a region of a layer, or all of it."""
    _carry_out(context, TileEdit("clear-tiles", layer, region, area))


@plugin.effect("replace-tiles")
def replace_tiles(
    context: Context,
    layer: Name,
    old: TileName | None,
    tile: TileName | None,
    region: Where = None,
    area: AreaName = "",
) -> None:
    """Turn one tile into another, wherever it is in a region. `nil` is an empty cell."""
    _carry_out(context, TileEdit("replace-tiles", layer, region, area, tile, old))


@plugin.effect("swap-tiles")
def swap_tiles(
    context: Context,
    layer: Name,
    old: TileName | None,
    tile: TileName | None,
    region: Where = None,
    area: AreaName = "",
) -> None:
    """Turn each of two tiles into the other, so that a second use undoes the first."""
    _carry_out(context, TileEdit("swap-tiles", layer, region, area, tile, old))


@plugin.effect("copy-tiles")
def copy_tiles(
    context: Context, pattern: Name, layer: Name, region: Where = None, area: AreaName = ""
) -> None:
    """Copy the first layer's tiles to the second. In a region, its empty cells are copied too."""
    _carry_out(context, TileEdit("copy-tiles", layer, region, area, pattern=pattern))


@plugin.effect("restore-tiles")
def restore_tiles(context: Context, layer: Name, region: Where = None, area: AreaName = "") -> None:
    """Put a region of a layer, or all of it, back as it was drawn."""
    _carry_out(context, TileEdit("restore-tiles", layer, region, area))


@plugin.effect("gather-heroes")
def gather_heroes(context: Context) -> None:
    """Bring to the hero's side all in this area whom its tiles cut off, as a boss's door does."""
    world, leader = context.world, context.hero
    if leader in heroes(world) and (others := [one for one in heroes(world) if one != leader]):
        reach = reach_of(world, leader)
        if cut_off := [one for one in others if not reach.touches(one.position)]:
            settle(world, with_followers(cut_off), leader.position)


@plugin.condition("tile-is")
def tile_is(
    context: Context, layer: Name, tile: TileName | None, region: Where = None, area: AreaName = ""
) -> bool:
    """Some cell of a region has this tile. False on a map with no such layer, tile or object."""
    live = _live_map(context.world, area or context.world.area)
    try:
        return TileEdit("tile-is", layer, region, area, tile).finds(live, context.point)
    except D2KitError:
        return False


def _carry_out(context: Context, edit: TileEdit) -> None:
    world, areas, area = context.world, context.world.state(Areas), edit.area or context.world.area
    live = _live_map(world, area)
    layer, tiles = edit.changes(live, context.point)
    if not tiles:
        return
    if area not in world.areas.names:
        live.put(layer, tiles)
        note_changes(areas.tiles.setdefault(area, {}), live, layer, tiles)
        if visit := areas.visits.get(area):
            visit.has_new_tiles = True
        return
    with world.visiting(area):
        change_tiles(world, layer, tiles)


def change_tiles(world: World, layer: TileLayer, tiles: Mapping[Square, int]) -> None:
    """Put down gids on a layer of the current area."""
    level = current_level(world)
    closed = level.put_tiles(layer, tiles)
    note_changes(world.state(Areas).tiles.setdefault(world.area, {}), level.tiles, layer, tiles)
    if closed:
        clear_new_walls(world, closed)
    world.emit(TilesChanged(layer.name.lower(), tuple(tiles)))


def _live_map(world: World, name: str) -> LiveMap:
    """Return an area's map with its changes. One that is not live gets a map for the occasion."""
    if name in world.areas.names:
        with world.visiting(name):
            return current_level(world).tiles
    content, areas = world.content, world.state(Areas)
    plan = visit.floorplan if (visit := areas.visits.get(name)) else None
    drawn = area_map(content, area_settings(world, content, name), layout_seed(world, name), plan)
    terrain = terrain_of(drawn, frozenset(content.prefabs))
    return restored_map(drawn, terrain, areas.tiles.get(name, {}))
