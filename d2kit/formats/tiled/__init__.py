"""Reading maps from the Tiled editor into plain typed data."""

from d2kit.formats.tiled.model import (
    GID_MASK,
    FileRef,
    ImageLayer,
    ImageRegion,
    MapLayer,
    MapObject,
    ObjectLayer,
    ObjectRef,
    Properties,
    Shape,
    Tile,
    TiledColor,
    TileLayer,
    TileMap,
    Tileset,
)
from d2kit.formats.tiled.placement import Cells, layer_cells, object_corners, tile_corners
from d2kit.formats.tiled.properties import flag_property, number_property
from d2kit.formats.tiled.reader import read_map
from d2kit.formats.tiled.tilesets import TilesetCache

__all__ = [
    "GID_MASK",
    "Cells",
    "FileRef",
    "ImageLayer",
    "ImageRegion",
    "MapLayer",
    "MapObject",
    "ObjectLayer",
    "ObjectRef",
    "Properties",
    "Shape",
    "Tile",
    "TileLayer",
    "TileMap",
    "TiledColor",
    "Tileset",
    "TilesetCache",
    "flag_property",
    "layer_cells",
    "number_property",
    "object_corners",
    "read_map",
    "tile_corners",
]
