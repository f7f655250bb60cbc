"""Checks for effects and conditions that name a layer, tile or object that their map lacks."""

from collections import defaultdict
from collections.abc import Iterator

from d2kit.data.live_map import LiveMap
from d2kit.data.values import Call, calls_in
from d2kit.engine.api import Game, Plugin
from d2kit.engine.checks.survey import Survey, survey_of
from d2kit.errors import ContentError, D2KitError
from d2kit.formats.tiled import GID_MASK
from d2kit.spatial.areas.named_objects import OBJECT_WORDS
from d2kit.spatial.checks.maps import open_picture, surveyed_area
from d2kit.spatial.maps.areas import Area
from d2kit.spatial.maps.level import terrain_of
from d2kit.spatial.maps.objects import is_entity
from d2kit.spatial.maps.tile_edits import EDITING_WORDS, TileEdit
from d2kit.spatial.maps.tile_names import objects_named

plugin = Plugin("map-word-checks")

MAP_WORDS = {*EDITING_WORDS, "tile-is", "warp", *OBJECT_WORDS}


@plugin.check
def map_words_fit_their_maps(game: Game) -> Iterator[ContentError]:
    """One that is written in a map or its area's row must fit that map. Any other must fit some."""
    survey = survey_of(game)
    for call, areas in survey.derived(_map_words):
        problems = (_problem(survey, call, area) for area in areas or survey.maps)
        if areas:
            yield from map(call.node.error, filter(None, problems))
        elif survey.is_whole and (first := next(problems, "")) and all(problems):
            yield call.node.error(f"this fits no map; {first}")


def tile_edits_in(survey: Survey, area: str) -> list[TileEdit]:
    """Return the edits that may be made to an area's tiles."""
    calls = calls_for(survey, area)
    return [TileEdit.of(call) for call in calls if call.word.name in EDITING_WORDS]


def calls_for(survey: Survey, area: str) -> list[Call]:
    """Return the uses of map words, but for those that belong to other areas."""
    own = {area, surveyed_area(area)}
    return [call for call, areas in survey.derived(_map_words) if own & {*areas} or not areas]


def _map_words(survey: Survey) -> list[tuple[Call, list[str]]]:
    """Return each use of such a word, with the areas that it is for if they are known."""
    in_tables = set(map(id, survey.content.calls))
    homes: dict[int, list[str]] = defaultdict(list)
    for area, placed in survey.placed.items():
        for call in calls_in(survey.content.table(Area).get(area)):
            homes[id(call)].append(area)
        for recipe in {one.recipe for one in placed if one.overrides}:
            for call in calls_in(survey.parts(recipe)):
                if id(call) not in in_tables and area not in homes[id(call)]:
                    homes[id(call)].append(area)
    calls = {id(call): call for call in survey.calls if call.word.name in MAP_WORDS}
    return [
        (call, [call.options["area"]] if call.options.get("area") else homes[key])
        for key, call in calls.items()
    ]


def _problem(survey: Survey, call: Call, area: str) -> str:
    try:
        if area in survey.maps and call.word.name != "warp":
            (_try_object if call.word.name in OBJECT_WORDS else _try_edit)(survey, call, area)
    except D2KitError as error:
        return f"in area '{area}': {error}"
    return ""


def _try_object(survey: Survey, call: Call, area: str) -> None:
    name = call.argument("name")
    things = objects_named(survey.maps[area], name)
    if call.word.name != "on-object" and not any(is_entity(survey.content, one) for one in things):
        raise D2KitError(f"object '{name}' is no entity; give it a prefab as its class")


def _try_edit(survey: Survey, call: Call, area: str) -> None:
    drawn, edit = survey.maps[area], TileEdit.of(call)
    live = LiveMap(drawn, terrain_of(drawn, frozenset(survey.content.prefabs)))
    if edit.word not in EDITING_WORDS:
        edit.finds(live, None)
        return
    layer, tiles = edit.changes(live, None)
    if tiles:
        live.put(layer, tiles)
        for gid in set(tiles.values()) - {0}:
            if picture := drawn.tiles[gid & GID_MASK].picture:
                survey.derived(open_picture, picture.file)
