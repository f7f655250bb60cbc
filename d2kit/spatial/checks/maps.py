"""Checks for maps that cannot be read, and objects that are misnamed."""

from collections.abc import Iterator
from difflib import get_close_matches

from d2kit.core.schema import key_of
from d2kit.data.decode import settings_of
from d2kit.data.tables import Mistakes
from d2kit.data.tile_properties import (
    ROW_PROPERTIES,
    layer_elevation,
    liquid_corners,
    named_by,
    remains_of,
    tile_elevation,
)
from d2kit.engine.api import Content, Game, Plugin
from d2kit.engine.checks.survey import Survey, survey_of
from d2kit.errors import ContentError, unknown
from d2kit.formats.images import image_size
from d2kit.formats.resource import Resource
from d2kit.formats.tiled import TileMap
from d2kit.spatial.maps.areas import Area, area_map
from d2kit.spatial.maps.level import terrain_of
from d2kit.spatial.maps.objects import is_entity, read_placements
from d2kit.spatial.maps.tile_lights import tile_lights

plugin = Plugin("map-checks")

TYPO_LIKENESS = 0.8
FORM = " as "


@plugin.hook("survey")
def read_maps(survey: Survey) -> None:
    content = survey.content
    for row in content.table(Area):
        forms = {row.name + FORM + form.name: form.name for form in row.becomes if form.map}
        for key, form in {row.name: "", **forms}.items():
            area = row.in_form(form)
            if area.dungeon in content.tables["dungeons"] or content.has_asset(area.map):
                with survey.mistakes.noted():
                    tile_map = survey.maps[key] = area_map(content, area, seed=0)
                    terrain_of(tile_map, frozenset(content.prefabs))
                    survey.placed[key] = list(read_placements(content, tile_map, survey.mistakes))


def surveyed_area(key: str) -> str:
    """The area of one of the survey's maps, which may be that of another form."""
    return key.partition(FORM)[0]


@plugin.check
def maps_are_sound(game: Game) -> Mistakes:
    survey = survey_of(game)
    mistakes = Mistakes(survey.mistakes)
    for name, tile_map in survey.maps.items():
        area = game.content.table(Area)[surveyed_area(name)]
        _read_pictures(survey, area, tile_map, mistakes)
        mistakes.extend(_misnamed(game.content, tile_map))
        with mistakes.noted():
            dict(tile_lights(game.content, tile_map, unused_too=True))
        _read_tile_properties(game.content, area, tile_map, mistakes)
    return mistakes


def _read_pictures(survey: Survey, area: Area, tile_map: TileMap, mistakes: Mistakes) -> None:
    tiles = tile_map.tiles if area.dungeon else tile_map.used_tiles  # Other seeds use others.
    pictures = [tile.picture for tile in tiles.values()]
    pictures += [getattr(layer, "picture", None) for layer in tile_map.layers if layer.visible]
    for file in {picture.file.name: picture.file for picture in pictures if picture}.values():
        with mistakes.noted():
            survey.derived(open_picture, file)


def open_picture(survey: Survey, file: Resource) -> None:
    """For `survey.derived`, since many maps share a picture."""
    image_size(file, in_map=True)


def _read_tile_properties(
    content: Content, area: Area, tile_map: TileMap, mistakes: Mistakes
) -> None:
    known = {key: content.keys_of(table) or () for key, table in ROW_PROPERTIES.items()}
    for layer in tile_map.tile_layers:
        with mistakes.noted():
            layer_elevation(layer)
    for tile in (tile_map.tiles if area.dungeon else tile_map.used_tiles).values():
        with mistakes.noted():
            tile_elevation(tile_map, tile)
            liquid_corners(tile_map, tile)
            remains_of(tile_map, tile)
            for key, names in known.items():
                if (name := named_by(tile, key)) and name not in names:
                    raise ContentError(tile_map.place_of(tile), unknown(key, name, names))


def _misnamed(content: Content, tile_map: TileMap) -> Iterator[ContentError]:
    """Find likely slips in objects' classes and properties. Maps may hold others on purpose."""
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
