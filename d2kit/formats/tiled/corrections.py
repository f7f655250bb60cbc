"""Parsing with pytmx, after validating and correcting the XML that it is given.

pytmx reads maps, layers, objects, tilesets, tiles, animations and collision shapes. It is not shown
the parts that it refuses or misreads: layer data, images, property lists and other files.
tests/formats/tiled/test_corrections.py shows the need for each correction.
"""

import logging
import os
from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element

from d2kit.errors import ContentError
from d2kit.formats.tiled.elements import ANY_NUMBER, NUMBER_RULES, NumberRule, TmxElement, quoted

# pytmx imports pygame: that prints a greeting if it is installed, and pytmx an error if not.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
logging.getLogger("pytmx.util_pygame").disabled = True

import pytmx  # noqa: E402

PROPERTY_CASTS = pytmx.pytmx.prop_type
NUMBERS = {*NUMBER_RULES, "x", "y", "width", "height", "rotation"}
SHAPE_TAGS = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
CHILD_TAGS = {
    "tileset": ("tileoffset",),
    "tile": ("animation", "objectgroup"),
    "animation": ("frame",),
    "objectgroup": ("object",),
    "object": ("polygon", "polyline"),
}


class _MapWithSavedGids(pytmx.TiledMap):
    """A pytmx map that does not renumber gids, or drop their flips."""

    def register_gid(self, tiled_gid: int, flags: Any = None) -> int:
        return tiled_gid

    register_gid_check_flags = register_gid


def parse_map(root: TmxElement, **required: NumberRule) -> Any:
    """Parse the map's own attributes. pytmx would reorder its layers and ungroup them."""
    for name, rule in required.items():
        root.number(name, rule=rule)
    return _MapWithSavedGids().parse_xml(_corrected(root, ()))


def parse_layer(layer: TmxElement, objects: Iterable[TmxElement] = ()) -> Any:
    """Parse any layer or group as an object group, the only kind that has all the defaults."""
    return pytmx.TiledObjectGroup(_MapWithSavedGids(), _corrected(layer, objects), None)


def parse_tileset(root: TmxElement, first_gid: int) -> tuple[Any, dict[int, Any]]:
    """Return the tileset, and by gid the dict of each <tile> or the error that it holds."""
    parent, element, errors = _MapWithSavedGids(), _corrected(root), {}
    element.set("firstgid", str(first_gid))
    for tile in root.all("tile"):
        gid = first_gid + tile.number("id")
        try:
            element.append(_corrected(tile))
        except ContentError as error:
            errors[gid] = error
    return pytmx.TiledTileset(parent, element), parent.tile_properties | errors


def _corrected(source: TmxElement, children: Iterable[TmxElement] | None = None) -> Element:
    """Copy what pytmx can read. It is validated first, since pytmx's errors have no place."""
    values = {name: source.number(name) for name in source.attributes if name in NUMBERS}
    values |= {"name": source.get("name"), "type": source.class_name}
    if "visible" in source.attributes:
        values["visible"] = source.flag("visible")
    match source.tag:
        case "map":
            values["orientation"] = source.get("orientation", "orthogonal")
        case "frame":
            values = {name: source.number(name) for name in ("tileid", "duration")}
        case "object":  # pytmx makes every shape without points a rectangle.
            tags = [child.tag for child in source.children]
            values["kind"] = next((tag for tag in SHAPE_TAGS if tag in tags), "rectangle")
        case "polygon" | "polyline":
            values["points"] = _validated_points(source)
    if children is None:
        children = (each for each in source.children if each.tag in CHILD_TAGS.get(source.tag, ()))
    element = Element(source.tag, values)
    element.extend([_corrected(child) for child in children])
    return element


def _validated_points(outline: TmxElement) -> str:
    for pair in outline.get("points").split():
        if pair.count(",") != 1:
            raise outline.error(f"a point is written as x,y and not {quoted(pair)}")
        for number in pair.split(","):
            outline.parse_number("points", number, ANY_NUMBER)
    return outline.get("points")
