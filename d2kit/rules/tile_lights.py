"""Tiles that give light, such as candles: their `light` property holds a light's settings."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from d2kit.data.content import Content
from d2kit.data.tables import Mistakes
from d2kit.errors import D2KitError, Place
from d2kit.formats.tiled import TileMap
from d2kit.rules.appearance import Light
from d2kit.rules.areas.atlas import Area, area_map
from d2kit.rules.plugin import Plugin

if TYPE_CHECKING:
    from d2kit.rules.game import Game

plugin = Plugin("tile-lights")


def tile_lights(
    content: Content, tile_map: TileMap, *, unused_too: bool = False
) -> Iterator[tuple[int, Mapping[str, Any]]]:
    """Each such tile's gid, and the fields of `Light` that it sets. Raises `ContentError`."""
    for tileset in tile_map.tilesets:
        for gid, tile in tileset.tiles.items():
            written = not tile.mistake and tile.properties.get(Light.key)
            if written and (unused_too or gid in tile_map.used_tiles):
                part = f"tileset '{tileset.name}', tile {gid - tileset.first_gid}, '{Light.key}'"
                text = f"({Light.key} {'' if written is True else written})"
                yield (
                    gid,
                    content.blueprint("", text, Place(tileset.place.file, part=part))[Light.key],
                )


@plugin.check
def tile_lights_can_be_read(game: "Game") -> Mistakes:
    content, mistakes = game.content, Mistakes()
    for area in content.table(Area):
        if area.dungeon and area.dungeon not in content.tables["dungeons"]:
            continue
        with suppress(D2KitError):  # a map that cannot be read is another check's to report
            tile_map = area_map(content, area, seed=0)
            with mistakes.noted():
                dict(tile_lights(content, tile_map, unused_too=True))
    return mistakes
