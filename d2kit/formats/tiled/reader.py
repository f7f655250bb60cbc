"""From a map file to a `TileMap`."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

import numpy as np

from d2kit.errors import ContentError, Place
from d2kit.formats.disk import DiskFile
from d2kit.formats.projection import Orientation, Projection
from d2kit.formats.resource import Resource
from d2kit.formats.tiled import corrections
from d2kit.formats.tiled.documents import LAYER_TAGS, parse_document
from d2kit.formats.tiled.model import (
    WHITE,
    Colour,
    ImageLayer,
    Layer,
    ObjectLayer,
    TileLayer,
    TileMap,
)
from d2kit.formats.tiled.node import Node, Range, quoted
from d2kit.formats.tiled.objects import read_objects
from d2kit.formats.tiled.properties import read_properties
from d2kit.formats.tiled.sources import Sources
from d2kit.formats.tiled.tile_data import Block, blocks_of, check_gids, decode_layer
from d2kit.formats.tiled.tilesets import TILE_SIDE, TilesetCache, Tilesets

MAX_WORLD_TILES = 2048 * 2048
MAX_LAYER_CELLS = 2**25
ORIENTATIONS = ("isometric", "staggered", "orthogonal")
RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


def read_map(
    source: Resource | str | os.PathLike[str], cache: TilesetCache | None = None
) -> TileMap:
    """Read a TMX or JSON map. Whatever is wrong with it is raised as a `ContentError`.

    Maps that are read with the same `cache`, at first an empty dict, share their tilesets.
    """
    file = DiskFile(source) if isinstance(source, str | os.PathLike) else source
    try:
        return _read(parse_document(file, file.read_bytes(), "map"), {} if cache is None else cache)
    except MemoryError:
        pass  # Raised below, once the traceback has let go of what was read.
    raise ContentError(Place(file.name), "there is not enough memory to read this map")


def _read(root: Node, cache: TilesetCache) -> TileMap:
    declared = _declared_grid(root)
    infinite = root.flag("infinite")
    flattened = list(_flatten(root, Layer()))
    blocks = {node: blocks_of(node, infinite) for node, _ in flattened if node.tag == "layer"}
    projection = _covering(
        declared, infinite, [each for found in blocks.values() for each in found]
    )
    _check_size(root, projection, blocks)
    sources = Sources()
    tilesets = Tilesets(root, projection, sources, cache)
    usable_gids = np.array(tilesets.usable_gids(), np.uint32)
    layers: list[Layer] = []
    for node, common in flattened:
        if node.tag == "layer":
            gids = decode_layer(blocks[node], projection)
            check_gids(node, gids, usable_gids, tilesets)
            layers.append(TileLayer(**vars(common), gids=gids))
        elif node.tag == "objectgroup":
            objects = read_objects(node, common.offset, tilesets)
            layers.append(ObjectLayer(**vars(common), objects=objects))
        else:
            layers.append(_image_layer(node, common, sources))
    return TileMap(
        projection,
        tuple(layers),
        tuple(tilesets.found),
        read_properties(root),
        root.get("class"),
        root.colour("backgroundcolor"),
        (root.number("parallaxoriginx", 0), root.number("parallaxoriginy", 0)),
        root.file.name,
        frozenset({root.file.name, *sources.names}),
    )


def _image_layer(node: Node, common: Layer, sources: Sources) -> ImageLayer:
    """A hidden one, such as a sketch to trace over, may have lost its picture."""
    try:
        picture = sources.picture(node)
    except ContentError:
        if common.visible:
            raise
        picture = None
    repeat = (node.flag("repeatx"), node.flag("repeaty"))
    return ImageLayer(**vars(common), picture=picture, repeat=repeat)


def _declared_grid(root: Node) -> Projection:
    header = corrections.map_header(root)
    if header.orientation not in ORIENTATIONS:
        supported = ", ".join(ORIENTATIONS)
        raise root.error(f"{quoted(header.orientation)} maps are not supported; use {supported}")
    smallest = 2 if header.orientation == "staggered" else 1
    side = Range(smallest, TILE_SIDE.highest, whole=True)
    return Projection(
        cast(Orientation, header.orientation),
        root.integer("tilewidth", within=side),
        root.integer("tileheight", within=side),
        max(root.integer("width"), 1),
        max(root.integer("height"), 1),
        "x" if root.choice("staggeraxis", "y", "x") == "x" else "y",
        "even" if root.choice("staggerindex", "odd", "even") == "even" else "odd",
        root.choice("renderorder", *RENDER_ORDERS),
    )


def _covering(declared: Projection, infinite: bool, blocks: list[Block]) -> Projection:
    """The smallest grid that holds every layer."""
    boxes = [
        (each.left, each.top, each.left + each.columns, each.top + each.rows) for each in blocks
    ]
    if not (infinite and boxes):
        boxes.append((0, 0, declared.columns, declared.rows))
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    left, top = min(lefts), min(tops)
    columns, rows = max(rights) - left, max(bottoms) - top
    return replace(
        declared,
        columns=columns,
        rows=rows,
        first_cell=(left, top),
        declared_rows=None if rows == declared.rows else declared.rows,
    )


def _check_size(root: Node, projection: Projection, blocks: dict[Node, list[Block]]) -> None:
    width, height = projection.world_size
    if width * height > MAX_WORLD_TILES:
        limit = f"the limit is {MAX_WORLD_TILES:,} in all, and less for play"
        raise root.error(f"the map spans {width:,} x {height:,} tiles; {limit}")
    saved = sum(each.columns * each.rows for found in blocks.values() for each in found)
    cells = max(saved, len(blocks) * projection.columns * projection.rows)
    if cells > MAX_LAYER_CELLS:
        raise root.error(f"its layers have {cells:,} cells; the limit is {MAX_LAYER_CELLS:,}")


def _flatten(parent: Node, group: Layer) -> Iterator[tuple[Node, Layer]]:
    for node in parent.children:
        if node.tag == "group":
            yield from _flatten(node, _within(group, node))
        elif node.tag in LAYER_TAGS:
            yield node, _within(group, node)


def _within(group: Layer, node: Node) -> Layer:
    own = corrections.layer_header(node)
    visible = group.visible and own.visible
    if visible and node.get("mode", "normal") != "normal":
        raise node.error(f"blend mode {quoted(node.get('mode'))} is not supported; use normal")
    x, y = own.offsetx, own.offsety
    if node.tag == "imagelayer" and not (x or y):  # Before Tiled 0.15 it had a position instead.
        x, y = node.number("x", 0), node.number("y", 0)
    tint = zip(group.tint, node.colour("tintcolor") or WHITE, strict=True)
    return Layer(
        name=own.name,
        class_name=node.get("class"),
        offset=(group.offset[0] + x, group.offset[1] + y),
        opacity=group.opacity * own.opacity,
        tint=Colour(*(round(outer * inner / 255) for outer, inner in tint)),
        visible=visible,
        parallax=(group.parallax[0] * own.parallaxx, group.parallax[1] * own.parallaxy),
        properties={**group.properties, **read_properties(node)},
        place=node.place,
    )
