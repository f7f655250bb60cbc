"""Writes tiles as a picture and a Tiled tileset, with terrain sets and collision shapes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image, ImageColor

from demo.art.scenery.camera import TILE_HEIGHT, TILE_WIDTH, Canvas
from demo.art.scenery.sheets import picture_of, write_picture

Outline = Sequence[tuple[float, float]]
Corners = tuple[str, str, str, str]
"""The terrain at a tile's top, right, bottom and left corners, as seen on the screen."""

PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


@dataclass(frozen=True)
class Tile:
    picture: Image.Image
    kind: str = ""
    properties: Mapping[str, bool | float | str] = field(default_factory=dict)
    probability: float = 1
    footprint: Sequence[Outline] = ()
    """Collision shapes, in tiles from the middle of the cell."""
    corners: Corners | None = None


def write_tileset(path: Path, canvas: Canvas, tiles: Sequence[Tile], terrain_set: str = "") -> None:
    width, height = canvas.size
    picture = picture_of(path)
    layout = write_picture(picture, [tile.picture for tile in tiles], terrain_set == "ground")

    root = Element("tileset", version="1.8", name=path.stem)
    count = layout.columns * layout.rows
    _set(root, tilewidth=width, tileheight=height, tilecount=count, columns=layout.columns)
    if layout.spacing:
        _set(root, spacing=layout.spacing)
    offset = TILE_WIDTH // 2 - canvas.origin[0], height - canvas.origin[1] - TILE_HEIGHT // 2
    if any(offset):
        _add(root, "tileoffset", x=offset[0], y=offset[1])
    _add(root, "image", source=picture.name, width=layout.size[0], height=layout.size[1])
    for number, tile in enumerate(tiles):
        _describe(_add(root, "tile", id=number), tile, canvas)
    if terrain_set:
        _add_terrains(root, terrain_set, tiles)
    ElementTree.indent(root, " ")
    path.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def _describe(element: Element, tile: Tile, canvas: Canvas) -> None:
    if tile.kind:
        _set(element, type=tile.kind)
    if tile.probability != 1:
        _set(element, probability=f"{tile.probability:g}")
    properties = _add(element, "properties")
    for name, value in sorted(tile.properties.items()):
        text = str(value).lower() if isinstance(value, bool) else value
        _add(properties, "property", name=name, type=PROPERTY_TYPES[type(value)], value=text)
    if tile.footprint:
        group = _add(element, "objectgroup", draworder="index")
        for number, outline in enumerate(tile.footprint, 1):
            points = " ".join(f"{x:.0f},{y:.0f}" for x, y in canvas.project(np.array(outline)))
            _add(_add(group, "object", id=number, x=0, y=0), "polygon", points=points)


def _add_terrains(root: Element, name: str, tiles: Sequence[Tile]) -> None:
    wang_set = _add(_add(root, "wangsets"), "wangset", name=name, type="corner", tile=-1)
    terrains = list(dict.fromkeys(corner for tile in tiles for corner in tile.corners or ()))
    for number, terrain in enumerate(terrains):
        hue = 360 * number // len(terrains)
        colour = "#" + bytes(ImageColor.getrgb(f"hsl({hue}, 55%, 55%)")).hex()
        _add(wang_set, "wangcolor", name=terrain, color=colour, tile=-1, probability=1)
    for number, tile in enumerate(tiles):
        if tile.corners:
            top, right, bottom, left = (terrains.index(corner) + 1 for corner in tile.corners)
            wang_id = f"0,{right},0,{bottom},0,{left},0,{top}"
            _add(wang_set, "wangtile", tileid=number, wangid=wang_id)


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return _set(ElementTree.SubElement(parent, tag), **attributes)


def _set(element: Element, **attributes: object) -> Element:
    element.attrib.update({name: str(value) for name, value in attributes.items()})
    return element
