"""Maps that cannot be read, and objects that are misnamed, walled in or out of reach."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import TYPE_CHECKING

from d2kit.core.geometry import Point
from d2kit.core.schema import key_of
from d2kit.core.world import Blueprint
from d2kit.data.content import Content
from d2kit.data.prefabs import settings_of
from d2kit.data.tables import Mistakes
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.errors import ContentError, unknown
from d2kit.formats.images import image_size
from d2kit.formats.tiled import TileMap
from d2kit.nav import NavGrid
from d2kit.rules.areas.atlas import Area, area_map
from d2kit.rules.areas.level import Obstacle, cell_centre, obstacle_window, terrain_of, to_cells
from d2kit.rules.areas.objects import Placement, is_entity, read_placements
from d2kit.rules.areas.travel import usual_start
from d2kit.rules.controls import ARMS_LENGTH
from d2kit.rules.movement.components import DEFAULT_RADIUS
from d2kit.rules.plugin import Plugin

if TYPE_CHECKING:
    from d2kit.rules.game import Game

plugin = Plugin("map-checks")

TYPO_LIKENESS = 0.8
STANDS = {"movement", "start", "pack"}
IS_VISITED = {"start", "exit", "usable", "key", "pickup"}
OPENS = {"usable", "health"}


@plugin.check
def play_can_begin(game: "Game") -> Mistakes:
    mistakes = Mistakes()
    with mistakes.noted():
        game.first_area()
    with mistakes.noted():
        game.default_hero()
    return mistakes


@plugin.check
def maps_are_sound(game: "Game") -> Mistakes:
    content, mistakes = game.content, Mistakes()
    hero = content.prefabs.get(game.config.hero)
    radius = _radius(hero.components if hero else {}, DEFAULT_RADIUS)
    for area in content.table(Area):
        with mistakes.noted():
            if area.dungeon in content.tables["dungeons"] or content.has_asset(area.map):
                tile_map = area_map(content, area, seed=0)
                _read_pictures(area, tile_map, mistakes)
                mistakes.extend(_misnamed(content, tile_map))
                placed = list(read_placements(content, tile_map, mistakes))
                mistakes.extend(_misplaced(content, tile_map, placed, radius))
    return mistakes


def _read_pictures(area: Area, tile_map: TileMap, mistakes: Mistakes) -> None:
    tiles = tile_map.tiles if area.dungeon else tile_map.used_tiles  # Other seeds use others.
    pictures = [tile.picture for tile in tiles.values()]
    pictures += [getattr(layer, "picture", None) for layer in tile_map.layers if layer.visible]
    for file in {picture.file.name: picture.file for picture in pictures if picture}.values():
        with mistakes.noted():
            image_size(file, in_map=True)


def _misnamed(content: Content, tile_map: TileMap) -> Iterator[ContentError]:
    """Maps hold classes and properties for other purposes too, so only likely slips are named."""
    for thing in tile_map.objects:
        name = thing.class_name.lower()
        if not is_entity(content, thing):
            is_point = thing.shape.kind == "point" and not thing.gid
            if name and (
                is_point or get_close_matches(name, content.prefabs, cutoff=TYPO_LIKENESS)
            ):
                yield ContentError(thing.place, unknown("prefab", name, content.prefabs))
        elif name in content.prefabs:
            components = content.plugins.components
            fields = (settings_of(components[key]) for key in content.prefabs[name].components)
            known = {field.key for settings in fields for field in settings} | components.keys()
            for key in map(key_of, thing.properties):
                if (
                    "." not in key
                    and key not in known
                    and get_close_matches(key, known, cutoff=TYPO_LIKENESS)
                ):
                    yield ContentError(thing.place, unknown("property", key, known))


def _radius(parts: Blueprint, otherwise: float) -> float:
    return parts["body"].get("radius", DEFAULT_RADIUS) if "body" in parts else otherwise


def _misplaced(
    content: Content, tile_map: TileMap, placed: list[Placement], radius: float
) -> Iterator[ContentError]:
    walkable = terrain_of(tile_map, frozenset(content.prefabs)).walkable.copy()
    parts = {one.id: content.blueprint(one.prefab, one.overrides) for one in placed}
    for one in placed:
        if (box := parts[one.id].get(Obstacle.key)) is not None and OPENS.isdisjoint(parts[one.id]):
            size = (box.get(side, Obstacle.fields[side].default) for side in ("width", "depth"))
            walkable[obstacle_window(walkable.shape, one.at, *size)] = False
    grid = NavGrid(walkable, finder="astar", landmarks=False)
    walled_in = [
        one
        for one in placed
        if STANDS & parts[one.id].keys()
        and not grid.line_of_sight(to_cells(one.at), to_cells(one.at))
    ]
    for one in walled_in:
        yield ContentError(
            one.place,
            f"this {one.prefab or 'object'} is inside a wall or off the ground; move it",
        )
    starts = [one for one in placed if "start" in parts[one.id] and one not in walled_in]
    if (first := usual_start(starts)) is None:
        return
    for one in placed:
        if IS_VISITED & parts[one.id].keys() and one not in walled_in:
            slack = ARMS_LENGTH + radius + _radius(parts[one.id], 0)
            outline = parts[one.id].get("region", {}).get("outline", ())
            if not any(
                _can_come_near(grid, first.at, spot, radius, slack) for spot in (one.at, *outline)
            ):
                yield ContentError(
                    one.place,
                    f"the hero cannot reach this {one.prefab or 'object'} from where it starts",
                )


def _can_come_near(grid: NavGrid, start: Point, goal: Point, radius: float, slack: float) -> bool:
    cell = grid.nearest_reachable(to_cells(start), to_cells(goal), radius * CELLS_PER_TILE)
    return cell is not None and cell_centre(cell).distance_to(goal) <= slack
