"""The one place that calls pytmx, with the corrections that real files need.

pytmx types each element's attributes and supplies the format's defaults. It is shown one checked
element at a time, without the parts that it refuses or misreads:

- custom properties, whose names may not clash with its attributes (`properties.py`);
- layer data, which it decodes slowly and in only some of its forms (`tile_data.py`);
- nested layers, which it reorders and cuts off from their groups (`reader.py`);
- other files, which it opens from the disk and only as XML (`sources.py`);
- gids, which it renumbers, and the numbers in `MISTYPED`.
"""

import logging
import os
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from d2kit.formats.tiled.node import ANY_NUMBER, RANGES, Node, quoted

# pytmx imports pygame: that prints a greeting if it is installed, and pytmx an error if not.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
logging.getLogger("pytmx.util_pygame").disabled = True

import pytmx  # noqa: E402

MISTYPED = {"gid": 0, "offsetx": 0.0, "offsety": 0.0, "parallaxx": 1.0, "parallaxy": 1.0}
TEXTS = ("name", "orientation")


def map_header(node: Node) -> Any:
    header = pytmx.TiledMap(invert_y=False)
    return header.parse_xml(_prepared(node))


def tileset_header(node: Node) -> Any:
    return pytmx.TiledTileset(pytmx.TiledMap(), _prepared(node))


def layer_header(node: Node) -> Any:
    """Of any kind of layer. Only pytmx's object groups have all the defaults, and need no data."""
    return _completed(pytmx.TiledObjectGroup(None, _prepared(node), None), node)


def map_object(node: Node) -> Any:
    """`points`, which only polygons and polylines have, include the object's own x and y."""
    element = _prepared(node)
    for outline in node.all("polygon") + node.all("polyline"):
        SubElement(element, outline.tag, points=_checked_points(outline))
    return _completed(pytmx.TiledObject(None, element, None), node)


def _prepared(node: Node) -> Element:
    element = Element(node.tag)
    for name, text in node.attributes.items():
        if name in RANGES and name not in MISTYPED:
            element.set(name, str(node.number(name)))
        elif name in TEXTS:
            element.set(name, text)
        elif name == "visible":
            element.set(name, str(node.flag(name)))
    return element


def _completed(parsed: Any, node: Node) -> Any:
    for name, default in MISTYPED.items():
        setattr(parsed, name, node.number(name, default))
    parsed.name = parsed.name or ""
    parsed.visible = bool(parsed.visible)
    return parsed


def _checked_points(outline: Node) -> str:
    text = outline.get("points")
    for pair in text.split():
        if pair.count(",") != 1:
            raise outline.error(f"a point is written as x,y and not {quoted(pair)}")
        for number in pair.split(","):
            outline.checked("points", number, ANY_NUMBER)
    return text
