"""An object layer's objects, with their templates and tiles merged in."""

from dataclasses import replace
from typing import Any

import numpy as np

from d2kit.formats.projection import Point
from d2kit.formats.tiled import corrections
from d2kit.formats.tiled.model import GID_MASK, MapObject, Shape, Tile
from d2kit.formats.tiled.node import RANGES, Node
from d2kit.formats.tiled.properties import read_properties
from d2kit.formats.tiled.shapes import SHAPE_TAGS, as_shape, outline, shape_kind
from d2kit.formats.tiled.tilesets import Tilesets


def read_objects(layer: Node, offset: Point, tilesets: Tilesets) -> tuple[MapObject, ...]:
    objects = [_read_object(node, offset, tilesets) for node in layer.all("object")]
    if layer.choice("draworder", "topdown", "index") == "topdown":
        objects.sort(key=lambda item: item.pixel[1])
    return tuple(objects)


def _read_object(node: Node, offset: Point, tilesets: Tilesets) -> MapObject:
    properties = read_properties(node)
    if node.get("template"):
        node, inherited = _with_template(node, tilesets)
        properties = inherited | properties
    parsed, projection = corrections.map_object(node), tilesets.projection
    x, y = projection.object_to_pixels(parsed.x, parsed.y)
    pixel = (x + offset[0], y + offset[1])
    position = projection.to_world(*pixel)
    kind = "tile" if parsed.gid & GID_MASK else shape_kind(node)
    if kind in ("point", "tile"):
        shape = Shape(kind, (position,))
    else:
        pixels = outline(kind, parsed, projection) + offset
        shape = as_shape(kind, np.column_stack(projection.to_world(*pixels.T)))
    item = MapObject(
        parsed.id,
        position,
        pixel,
        shape,
        node.class_name,
        parsed.name,
        (parsed.width, parsed.height),
        parsed.rotation,
        visible=parsed.visible,
        opacity=node.number("opacity", 1),
        text="".join(text.text for text in node.all("text")),
        properties=properties,
        place=node.place,
    )
    if kind != "tile":
        return item
    if mistake := tilesets.mistake_in(parsed.gid & GID_MASK):
        raise mistake
    if (tile := tilesets.tiles.get(parsed.gid & GID_MASK)) is None:
        raise node.error(f"it shows tile {parsed.gid & GID_MASK}, of no tileset")
    return _with_tile(item, parsed.gid, tile)


def _with_template(node: Node, tilesets: Tilesets) -> tuple[Node, dict[str, Any]]:
    """The object as if it had been written out in full, and the template's properties."""
    template = tilesets.sources.document(node, "template", "template")
    base = template.find("object")
    if base is None:
        raise template.error("this template holds no object")
    corrections.map_object(base)  # So that a mistake in the template is reported there.
    attributes = base.attributes | {name: text for name, text in node.attributes.items() if text}
    attributes["class"] = node.class_name or base.class_name
    if "gid" not in node.attributes and (gid := base.integer("gid", 0, RANGES["gid"])):
        attributes["gid"] = str(tilesets.from_template(template, gid))
    has_shape = any(child.tag in SHAPE_TAGS for child in node.children)
    children = node.children if has_shape else base.children
    return replace(node, attributes=attributes, children=children), read_properties(base)


def _with_tile(item: MapObject, gid: int, tile: Tile) -> MapObject:
    natural = tile.natural_size
    return replace(
        item,
        gid=gid,
        size=(item.size[0] or natural[0], item.size[1] or natural[1]),
        class_name=item.class_name or tile.class_name,
        properties={**tile.properties, **item.properties},
    )
