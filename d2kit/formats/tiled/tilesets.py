"""Reading a map's tilesets: images cut on a grid, and collections of images.

As in Tiled, a broken tile or tileset does no harm until a map uses it: its error is raised then.
"""

from bisect import bisect
from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import numpy as np

from d2kit.errors import ContentError
from d2kit.formats.projection import Projection
from d2kit.formats.resource import Resource
from d2kit.formats.tiled.corrections import parse_tileset
from d2kit.formats.tiled.elements import COUNT, TILE_SIDE, TmxElement
from d2kit.formats.tiled.linked_files import LinkedFiles
from d2kit.formats.tiled.model import GID_MASK, AnimationFrame, ImageRegion, Shape, Tile, Tileset
from d2kit.formats.tiled.properties import read_properties
from d2kit.formats.tiled.shapes import as_shape, outline
from d2kit.formats.tiled.terrain_sets import read_terrain_sets

MAX_TILES = 2**18
ALIGNMENTS = {
    vertical + horizontal or "center": (x, y)
    for vertical, y in (("top", 0.0), ("", 0.5), ("bottom", 1.0))
    for horizontal, x in (("left", 0.0), ("", 0.5), ("right", 1.0))
}
FLAT = Projection("orthogonal", 1, 1, 1, 1)

TilesetCache = dict[Hashable, tuple[Tileset, set[str]]]
"""Tileset files as earlier maps read them, each with the names of its images."""


class Tilesets:
    """The tilesets that a map lists, followed by any that only its templates use."""

    def __init__(self, root: TmxElement, projection: Projection, cache: TilesetCache) -> None:
        self.projection, self.files, self._cache = projection, LinkedFiles(), cache
        self.found: list[Tileset] = []
        self.tiles: dict[int, Tile] = {}
        self._room = MAX_TILES
        for element in sorted(root.all("tileset"), key=lambda each: each.number("firstgid", 1)):
            gid = element.number("firstgid", 1)
            try:
                self._add(element, gid)
            except ContentError as error:
                self.found.append(Tileset(element.get("name"), gid, {}, mistake=_detached(error)))

    def error_in(self, gid: int) -> ContentError | None:
        """Return the error that stops a map from using a tile, if there is one."""
        earlier = self.found[: bisect(self.found, gid, key=lambda each: each.first_gid)]
        if earlier and earlier[-1].mistake and not earlier[-1].tiles:
            return earlier[-1].mistake
        return self.tiles[gid].mistake if gid in self.tiles else None

    def usable_gids(self) -> list[int]:
        if any(each.mistake for each in self.found):
            return [gid for gid in self.tiles if not self.error_in(gid)]
        return [gid for gid, tile in self.tiles.items() if not tile.mistake]

    def from_template(self, template: TmxElement, gid: int) -> int:
        """Convert a template's gid to the map's, adding its tileset if the map lacks it."""
        element = template.find("tileset")
        if element is None or not element.get("source"):
            raise template.error("this template has a tile, but names no tileset file")
        name = self.files.file(element).name
        tileset = next((each for each in self.found if each.file and each.file.name == name), None)
        # An unreadable tileset may have had any number of tiles.
        reserved = (each.first_gid + MAX_TILES for each in self.found if each.mistake)
        tileset = tileset or self._add(element, max([0, *self.tiles, *reserved]) + 1)
        map_gid = gid - element.number("firstgid", 1) + tileset.first_gid
        if map_gid & GID_MASK not in tileset.tiles:
            raise template.error(f"tile {gid & GID_MASK} is not in '{element.get('source')}'")
        return map_gid

    def _add(self, element: TmxElement, first_gid: int) -> Tileset:
        if element.get("source"):
            file, grid = self.files.file(element), self.projection
            key = file.name, first_gid, grid.orientation, grid.tile_width, grid.tile_height
            if key not in self._cache:
                root, images = self.files.document(element, "source", "tileset"), LinkedFiles()
                self._cache[key] = self._read(root, first_gid, images, file), images.names
            tileset, image_names = self._cache[key]
            self.files.names |= image_names
        else:
            tileset = self._read(element, first_gid, self.files, None)
        _check_count(element, len(tileset.tiles), self._room)
        self._room -= max(len(tileset.tiles), 1)
        self.found.append(tileset)
        self.tiles |= tileset.tiles
        return tileset

    def _read(
        self, root: TmxElement, gid: int, files: LinkedFiles, file: Resource | None
    ) -> Tileset:
        tiles = _read_tiles(root, gid, self.projection, files, self._room)
        tileset = Tileset(root.get("name"), gid, tiles, file=file, place=root.place)
        try:
            terrains = tuple(read_terrain_sets(root, gid, tiles))
            return replace(tileset, terrains=terrains, properties=read_properties(root))
        except ContentError as error:
            return replace(tileset, mistake=_detached(error))


def _read_tiles(
    root: TmxElement, first_gid: int, grid: Projection, files: LinkedFiles, room: int
) -> dict[int, Tile]:
    _check_count(root, len(root.all("tile")), room)
    header, parsed = parse_tileset(root, first_gid)
    fills_cell = root.choice("tilerendersize", "tile", "grid") == "grid"
    keeps_aspect = root.choice("fillmode", "stretch", "preserve-aspect-fit") != "stretch"
    usual = ALIGNMENTS["bottom" if grid.orientation == "isometric" else "bottomleft"]
    alignment = ALIGNMENTS.get(root.choice("objectalignment", "unspecified", *ALIGNMENTS), usual)
    cell = (grid.tile_width, grid.tile_height)

    def plain_tile(gid: int, picture: ImageRegion | None) -> Tile:
        size = (picture.width, picture.height) if picture and not fills_cell else cell
        return Tile(gid, picture, size, header.offset, keeps_aspect, alignment)

    pictures = _cut(root, header, sheet, room) if (sheet := files.picture(root)) else []
    plain = {gid: plain_tile(gid, each) for gid, each in enumerate(pictures, first_gid)}
    elements = {first_gid + element.number("id"): element for element in root.all("tile")}
    for gid in [gid for gid in elements if gid not in plain]:
        try:
            plain[gid] = plain_tile(gid, _own_picture(elements[gid], files))
        except ContentError as error:
            plain[gid] = replace(plain_tile(gid, None), mistake=_detached(error))
    tiles = plain.copy()
    for gid, element in elements.items():
        try:
            tiles[gid] = _with_details(plain[gid], parsed[gid], element, root, plain)
        except ContentError as error:
            # It keeps its class, and its properties as text, so that searches still find it.
            written = element.all("properties", "property")
            texts = {each.get("name").strip().lower(): each.get("value") for each in written}
            tile = replace(plain[gid], class_name=element.class_name, properties=texts)
            tiles[gid] = replace(tile, mistake=_detached(error))
    return tiles


def _cut(root: TmxElement, header: Any, sheet: ImageRegion, room: int) -> list[ImageRegion]:
    """Cut an image into tiles. With a margin, pytmx would cut some that overhang the image."""
    width, height = (root.number(side, rule=TILE_SIDE) for side in ("tilewidth", "tileheight"))
    lefts = range(header.margin, sheet.width - width + 1, width + header.spacing)
    tops = range(header.margin, sheet.height - height + 1, height + header.spacing)
    _check_count(root, len(lefts) * len(tops), room)
    corners = ((left, top) for top in (tops if lefts else ()) for left in lefts)
    return [ImageRegion(sheet.file, x, y, width, height, sheet.transparent) for x, y in corners]


def _own_picture(element: TmxElement, files: LinkedFiles) -> ImageRegion | None:
    whole = files.picture(element)
    x, y, width, height = (element.number(name, 0, COUNT) for name in ("x", "y", "width", "height"))
    if whole is None or not (width and height):
        return whole
    if x + width > whole.width or y + height > whole.height:
        raise element.error(f"it reaches outside its image of {whole.width} x {whole.height}")
    return ImageRegion(whole.file, x, y, width, height, whole.transparent)


def _with_details(
    tile: Tile, parsed: Any, element: TmxElement, root: TmxElement, plain: dict[int, Tile]
) -> Tile:
    if isinstance(parsed, ContentError):
        raise parsed
    for (gid, _), frame in zip(parsed["frames"], element.all("animation", "frame"), strict=False):
        if gid not in plain:
            raise frame.error(f"its animation shows tile {frame.get('tileid')}, which is gone")
        if error := plain[gid].mistake:  # A frame needs only the picture of the tile it shows.
            raise error
    return replace(
        tile,
        class_name=parsed["type"],
        probability=parsed.get("probability", 1),
        animation=tuple(map(AnimationFrame._make, parsed["frames"])),
        shapes=tuple(_collision_shape(each, tile, root) for each in parsed.get("colliders", ())),
        properties=read_properties(element),
    )


def _collision_shape(parsed: Any, tile: Tile, root: TmxElement) -> Shape:
    """Convert a shape. In an isometric tileset it lies on a diamond at the image's bottom left."""
    grid = root.find("grid")
    if grid is None or grid.get("orientation") != "isometric":
        return as_shape(parsed.kind, outline(parsed, FLAT))
    width, height = (grid.number(side, rule=TILE_SIDE) for side in ("width", "height"))
    points = outline(parsed, Projection("isometric", width, height, 1, 1))
    return as_shape(parsed.kind, points + np.array((0, tile.natural_size[1] - height)))


def _detached(error: ContentError) -> ContentError:
    """Copy an error without its traceback, which would keep the whole file in memory."""
    return ContentError(error.place, error.message)


def _check_count(tileset: TmxElement, count: int, room: int) -> None:
    if count > room:
        raise tileset.error(f"a map's tilesets may hold {MAX_TILES:,} tiles in all")
