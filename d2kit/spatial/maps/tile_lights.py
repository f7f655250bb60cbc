"""Tiles that give light, such as candles: their `light` property holds a light's settings."""

from collections.abc import Iterator, Mapping
from typing import Any

from d2kit.data.content import Content
from d2kit.errors import Place
from d2kit.formats.tiled import TileMap
from d2kit.spatial.sprites import Light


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
