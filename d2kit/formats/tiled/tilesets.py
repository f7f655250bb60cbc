"""A map's tilesets: sheets cut on a grid, and collections of images.

As in Tiled, what is broken does no harm until a map uses it: its mistake is kept, and raised then.
"""

from bisect import bisect
from collections.abc import Hashable
from dataclasses import replace

from d2kit.errors import ContentError
from d2kit.formats.projection import Point, Projection
from d2kit.formats.resource import Resource
from d2kit.formats.tiled import corrections
from d2kit.formats.tiled.model import GID_MASK, Frame, Picture, Shape, Tile, Tileset
from d2kit.formats.tiled.node import MAX_TILE_PIXELS, RANGES, Node, Range
from d2kit.formats.tiled.properties import read_properties
from d2kit.formats.tiled.shapes import as_shape, outline, shape_kind
from d2kit.formats.tiled.sources import Sources
from d2kit.formats.tiled.terrain_sets import read_terrain_sets

MAX_TILES = 2**18
TILE_SIDE = Range(1, MAX_TILE_PIXELS, whole=True)
ALIGNMENTS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}
FLAT = Projection("orthogonal", 1, 1, 1, 1)

TilesetCache = dict[Hashable, tuple[Tileset, set[str]]]
"""Tileset files as earlier maps read them, each with the names of its pictures."""


class Tilesets:
    """Those that the map lists, and then any that only its templates use."""

    def __init__(
        self, root: Node, projection: Projection, sources: Sources, cache: TilesetCache
    ) -> None:
        self.projection, self.sources, self._cache = projection, sources, cache
        self.found: list[Tileset] = []
        self.tiles: dict[int, Tile] = {}
        self._room = MAX_TILES
        for node in sorted(root.all("tileset"), key=_first_gid):
            first_gid = _first_gid(node)
            try:
                self._add(node, first_gid)
            except ContentError as error:
                self.found.append(Tileset(node.get("name"), first_gid, {}, mistake=_kept(error)))

    def mistake_in(self, gid: int) -> ContentError | None:
        """Why a tile that some tileset claims cannot be used."""
        earlier = self.found[: bisect(self.found, gid, key=lambda each: each.first_gid)]
        if earlier and earlier[-1].mistake and not earlier[-1].tiles:
            return earlier[-1].mistake
        return self.tiles[gid].mistake if gid in self.tiles else None

    def usable_gids(self) -> list[int]:
        if any(each.mistake for each in self.found):
            return [gid for gid in self.tiles if not self.mistake_in(gid)]
        return [gid for gid, tile in self.tiles.items() if not tile.mistake]

    def from_template(self, template: Node, gid: int) -> int:
        """The map's gid for one that a template numbers in its own way."""
        node = template.find("tileset")
        if node is None or not node.get("source"):
            raise template.error("this template has a tile, but names no tileset file")
        name = self.sources.file(node, "source").name
        tileset = next((each for each in self.found if each.file and each.file.name == name), None)
        tileset = tileset or self._add(node, self._free_gid())
        map_gid = gid - _first_gid(node) + tileset.first_gid
        if map_gid & GID_MASK not in tileset.tiles:
            raise template.error(f"tile {gid & GID_MASK} is not in '{node.get('source')}'")
        return map_gid

    def _free_gid(self) -> int:
        """An unreadable tileset may have had any number of tiles."""
        reserved = (each.first_gid + MAX_TILES for each in self.found if each.mistake)
        return max([0, *self.tiles, *reserved]) + 1

    def _add(self, node: Node, first_gid: int) -> Tileset:
        if node.get("source"):
            tileset = self._external(node, first_gid)
        else:
            tileset = self._read(node, first_gid, self.sources, file=None)
        _check_count(node, len(tileset.tiles), self._room)
        self._room -= max(len(tileset.tiles), 1)
        self.found.append(tileset)
        self.tiles |= tileset.tiles
        return tileset

    def _external(self, node: Node, first_gid: int) -> Tileset:
        file, grid = self.sources.file(node, "source"), self.projection
        key = file.name, first_gid, grid.orientation, grid.tile_width, grid.tile_height
        if key not in self._cache:
            root, pictures = self.sources.document(node, "source", "tileset"), Sources()
            self._cache[key] = self._read(root, first_gid, pictures, file), pictures.names
        tileset, picture_names = self._cache[key]
        self.sources.names |= picture_names
        return tileset

    def _read(self, root: Node, first_gid: int, sources: Sources, file: Resource | None) -> Tileset:
        tiles = _TileReader(root, first_gid, self.projection, sources).read(self._room)
        tileset = Tileset(root.get("name"), first_gid, tiles, file=file, place=root.place)
        try:
            terrains = tuple(read_terrain_sets(root, first_gid, tiles))
            return replace(tileset, terrains=terrains, properties=read_properties(root))
        except ContentError as error:
            return replace(tileset, mistake=_kept(error))


def _kept(error: ContentError) -> ContentError:
    """Without its traceback, which would keep the whole file in memory."""
    return ContentError(error.place, error.message)


def _broken(tile: Tile, node: Node, error: ContentError) -> Tile:
    """It keeps its class, and its properties as text, so that whoever looks for it finds it."""
    written = node.all("properties", "property")
    texts = {each.get("name").strip().lower(): each.get("value") for each in written}
    return replace(tile, class_name=node.class_name, properties=texts, mistake=_kept(error))


def _check_count(tileset: Node, count: int, room: int) -> None:
    if count > room:
        raise tileset.error(f"a map's tilesets may hold {MAX_TILES:,} tiles in all")


def _first_gid(node: Node) -> int:
    return node.integer("firstgid", 1, RANGES["firstgid"])


class _TileReader:
    def __init__(self, root: Node, first_gid: int, grid: Projection, sources: Sources) -> None:
        self.root, self.first_gid, self.sources = root, first_gid, sources
        self.header = corrections.tileset_header(root)
        self.cell = (grid.tile_width, grid.tile_height)
        self.fills_cell = root.choice("tilerendersize", "tile", "grid") == "grid"
        self.keeps_aspect = root.choice("fillmode", "stretch", "preserve-aspect-fit") != "stretch"
        offset = root.find("tileoffset")
        self.offset = (offset.number("x", 0), offset.number("y", 0)) if offset else (0, 0)
        usual = "bottom" if grid.orientation == "isometric" else "bottomleft"
        alignment = root.choice("objectalignment", "unspecified", *ALIGNMENTS)
        self.alignment = ALIGNMENTS.get(alignment, ALIGNMENTS[usual])

    def read(self, room: int) -> dict[int, Tile]:
        sheet, described = self.sources.picture(self.root), self.root.all("tile")
        _check_count(self.root, len(described), room)
        pictures = self._cut(sheet, room) if sheet else []
        tiles = {gid: self._plain(gid, each) for gid, each in enumerate(pictures, self.first_gid)}
        for node in described:
            gid = self.first_gid + node.integer("id")
            if gid not in tiles:
                tiles[gid] = self._pictured(gid, node)
        plain = tiles.copy()
        for node in described:
            tile = plain[self.first_gid + node.integer("id")]
            try:
                tiles[tile.gid] = self._described(tile, node, plain)
            except ContentError as error:
                tiles[tile.gid] = _broken(tile, node, error)
        return tiles

    def _cut(self, sheet: Picture, room: int) -> list[Picture]:
        width = self.root.integer("tilewidth", within=TILE_SIDE)
        height = self.root.integer("tileheight", within=TILE_SIDE)
        margin, spacing = self.header.margin, self.header.spacing
        lefts = range(margin, sheet.width - width + 1, width + spacing)
        tops = range(margin, sheet.height - height + 1, height + spacing)
        _check_count(self.root, len(lefts) * len(tops), room)
        return [
            Picture(sheet.file, left, top, width, height, sheet.transparent)
            for top in (tops if lefts else ())
            for left in lefts
        ]

    def _pictured(self, gid: int, node: Node) -> Tile:
        try:
            return self._plain(gid, self._own_picture(node))
        except ContentError as error:
            return replace(self._plain(gid, None), mistake=_kept(error))

    def _own_picture(self, node: Node) -> Picture | None:
        whole = self.sources.picture(node)
        if whole is None or not (node.integer("width", 0) and node.integer("height", 0)):
            return whole
        left, top = node.integer("x", 0), node.integer("y", 0)
        width, height = node.integer("width"), node.integer("height")
        if left + width > whole.width or top + height > whole.height:
            raise node.error(f"it reaches outside its image of {whole.width} x {whole.height}")
        return Picture(whole.file, left, top, width, height, whole.transparent)

    def _plain(self, gid: int, picture: Picture | None) -> Tile:
        size = (picture.width, picture.height) if picture and not self.fills_cell else self.cell
        return Tile(gid, picture, size, self.offset, self.keeps_aspect, self.alignment)

    def _described(self, tile: Tile, node: Node, plain: dict[int, Tile]) -> Tile:
        return replace(
            tile,
            class_name=node.class_name,
            probability=node.number("probability", 1),
            animation=tuple(self._frame(each, plain) for each in node.all("animation", "frame")),
            shapes=tuple(self._shape(each, tile) for each in node.all("objectgroup", "object")),
            properties=read_properties(node),
        )

    def _frame(self, node: Node, plain: dict[int, Tile]) -> Frame:
        """Only the picture of the tile that it shows need be sound."""
        shown = plain.get(self.first_gid + node.integer("tileid"))
        if shown is None:
            raise node.error(f"its animation shows tile {node.get('tileid')}, which is gone")
        if shown.mistake:
            raise shown.mistake
        return Frame(shown.gid, node.integer("duration"))

    def _shape(self, node: Node, tile: Tile) -> Shape:
        kind = shape_kind(node)
        grid, corner = self._shape_grid(tile)
        return as_shape(kind, outline(kind, corrections.map_object(node), grid) + corner)

    def _shape_grid(self, tile: Tile) -> tuple[Projection, Point]:
        """An isometric tileset's shapes are drawn on a diamond at the picture's bottom left."""
        grid = self.root.find("grid")
        if grid is None or grid.get("orientation") != "isometric":
            return FLAT, (0, 0)
        width, height = (grid.integer(side, within=TILE_SIDE) for side in ("width", "height"))
        return Projection("isometric", width, height, 1, 1), (0, tile.natural_size[1] - height)
