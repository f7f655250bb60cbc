"""Building a map's collision, cost and surface grids, without decoding a picture."""

import math
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from d2kit.data import raster
from d2kit.data.ground import (
    Outline,
    footprint,  # noqa: F401
    ground_layers,
    lies_flat,
    marked_ground,
    object_outlines,
    tile_outlines,
)
from d2kit.data.tile_properties import is_roof
from d2kit.errors import ContentError, Place
from d2kit.formats.projection import Ints, Point
from d2kit.formats.tiled import (
    GID_MASK,
    ImageLayer,
    MapLayer,
    MapObject,
    ObjectLayer,
    Properties,
    Tile,
    TileLayer,
    TileMap,
    flag_property,
    number_property,
)
from d2kit.formats.tiled.model import Gids
from d2kit.nav.arguments import LONGEST_SIDE, MOST_CELLS
from d2kit.nav.geometry import Mask

CELLS_PER_TILE = 4
MAX_SURFACES = 255
MIN_COST, MAX_COST = 0.1, 1000
MAX_SHAPE_CELLS = 2**26
"""The cells that all of a map's collision shapes may span, counted once for each use."""
TILE_REACH = 64 * CELLS_PER_TILE
STAMPS_KEPT = 512


@dataclass(frozen=True, eq=False)
class TerrainBasis:
    """What building a part of a map's terrain again needs to know of the whole."""

    ground: list[MapLayer]
    has_floor_everywhere: bool
    low_objects: Mask
    opaque_objects: Mask
    overhang: int
    """How many tiles beyond its own square a tile may collide."""


@dataclass(frozen=True, eq=False)
class Terrain:
    """A map's grids, indexed [y, x], at `CELLS_PER_TILE` cells to a world unit."""

    walkable: Mask
    opaque: Mask
    """What blocks sight, light and missiles."""
    costs: NDArray[np.float32] | None
    """None if no tile has a cost."""
    surfaces: NDArray[np.uint8]
    """One for each tile, not each cell: an index into `surface_names`."""
    surface_names: tuple[str, ...]
    unmapped: Mask
    """One for each tile: the floor that the automap shows as open, whatever collides there."""
    basis: "TerrainBasis"

    def surface_at(self, x: float, y: float) -> str:
        """Return the `surface` of the tile at a point, or ""."""
        height, width = self.surfaces.shape
        inside = 0 <= x < width and 0 <= y < height
        return self.surface_names[self.surfaces[int(y), int(x)]] if inside else ""


def build_terrain(tile_map: TileMap, prefabs: Container[str] = ()) -> Terrain:
    """Build a map's grids, leaving out objects whose class, in lower case, is among `prefabs`."""
    try:
        return _build_whole(tile_map, prefabs)
    except MemoryError:
        raise ContentError(Place(tile_map.name), "there is not enough memory for it") from None


def check_playable(tile_map: TileMap) -> None:
    """Refuse a map that is too large for the pathfinder's grid."""
    width, height = tile_map.projection.world_size
    most, longest = MOST_CELLS // CELLS_PER_TILE**2, LONGEST_SIDE // CELLS_PER_TILE
    if width * height > most or max(width, height) > longest:
        side = math.isqrt(most)
        raise ContentError(
            Place(tile_map.name),
            f"the map spans {width:,} x {height:,} tiles; the limit for play is {most:,} in all "
            f"({side:,} x {side:,}) and {longest:,} a side, so divide it into several areas",
        )


def stamp(outline: Outline) -> Ints:
    """Return the (n, 2) cells (x, y) that a tile's outline blocks, from its cell's corner."""
    return _stamp(tuple(map(tuple, outline[0].tolist())), outline[1])


@lru_cache(STAMPS_KEPT)
def _stamp(corners: tuple[Point, ...], closed: bool) -> Ints:
    """Rasterise an outline. It is cached, as many tiles share a shape, and many maps a tileset."""
    points = np.array(corners) * CELLS_PER_TILE
    box = raster.window(points, (-TILE_REACH, -TILE_REACH, TILE_REACH, TILE_REACH))
    cells = np.argwhere(raster.blocked_cells(points, closed, box).T) + box[:2]
    cells.flags.writeable = False
    return cells


def _build_whole(tile_map: TileMap, prefabs: Container[str]) -> Terrain:
    projection, ground = tile_map.projection, ground_layers(tile_map)
    builder = TerrainBuilder(tile_map, ground, (0, 0, *projection.world_size))
    low, opaque = np.zeros((2, *builder.floor.shape), bool)
    for layer in tile_map.layers:
        if isinstance(layer, TileLayer):
            row, column = np.nonzero(layer.gids)
            builder.add_tiles(
                layer, layer.gids[row, column], *projection.cell_to_world(column, row)
            )
        elif isinstance(layer, ObjectLayer):
            for item in layer.objects:
                if item.class_name.lower() not in prefabs:
                    builder.add_object(layer, item, low, opaque)
    is_all_floor = not builder.floor.any() or any(map(_is_painted_ground, ground))
    return builder.finish(TerrainBasis(ground, is_all_floor, low, opaque, builder.overhang))


class TerrainBuilder:
    """Builds the terrain of a box of tiles, which must be the whole map if objects are added."""

    def __init__(self, tile_map: TileMap, ground: list[MapLayer], box: raster.Box) -> None:
        self.map, self.projection, self.ground, self.box = (
            tile_map,
            tile_map.projection,
            ground,
            box,
        )
        self.ground_is_guessed = not any(map(marked_ground, ground))
        width, height = box[2] - box[0], box[3] - box[1]
        self.surfaces = np.zeros((height, width), np.uint8)
        self.surface_names = [""]
        self.costs = np.ones((height, width), np.float32)
        self.unmapped = np.zeros((height, width), bool)
        self.floor, self.low, self.opaque = (
            np.zeros((height * CELLS_PER_TILE, width * CELLS_PER_TILE), bool) for _ in range(3)
        )
        self.overhang = 0
        self.budget = MAX_SHAPE_CELLS

    def finish(self, basis: TerrainBasis) -> Terrain:
        if basis.has_floor_everywhere:
            x, y = self.projection.squares_in(*self.box)
            squares = np.zeros(self.surfaces.shape, bool)
            squares[y - self.box[1], x - self.box[0]] = True
            self.floor |= to_cell_grid(squares)
        window = raster.slices(self.box, CELLS_PER_TILE)
        opaque = self.opaque | basis.opaque_objects[window]
        walkable = self.floor & ~(self.low | basis.low_objects[window] | opaque)
        costs = to_cell_grid(self.costs) if (self.costs != 1).any() else None
        unmapped = self.unmapped & self.floor[::CELLS_PER_TILE, ::CELLS_PER_TILE]
        names = tuple(self.surface_names)
        return Terrain(walkable, opaque, costs, self.surfaces, names, unmapped, basis)

    def add_tiles(self, layer: TileLayer, gids: Gids, xs: Ints, ys: Ints) -> None:
        """Add some of a layer's tiles, at these world squares."""
        shift = self._shift(layer)
        self._note_overhang(np.array([shift, np.add(shift, CELLS_PER_TILE - 1)]))
        is_floor = layer in self.ground or (
            self.ground_is_guessed and layer.visible and marked_ground(layer) is None
        )
        floor, low, opaque = np.zeros((3, *self.surfaces.shape), bool)
        if flag_property(layer.properties, "bridge", layer.place):
            self._open(xs[gids > 0] - self.box[0], ys[gids > 0] - self.box[1])
        for gid, x, y in _grouped_by_gid(gids, xs - self.box[0], ys - self.box[1]):
            tile = self.map.tiles[gid & GID_MASK]
            place = self.map.place_of(tile)
            if is_roof(self.map, layer, tile):
                continue
            floor[y, x] = is_floor
            self._add_surface_and_cost(tile, place, x, y)
            if not _inherited_flag("collides", tile.properties, place, layer, bool(tile.shapes)):
                continue
            if not _inherited_flag("automap", tile.properties, place, layer, True):
                self.unmapped[y, x] = True
            is_low = self._is_low(tile, place, layer)
            if not tile.shapes:
                (low if is_low else opaque)[y, x] = True
            corners = np.column_stack([x, y]) * CELLS_PER_TILE + shift
            for outline in tile_outlines(self.projection, tile, gid) if tile.shapes else ():
                self._add_stamp(self.low if is_low else self.opaque, outline, corners, place)
                self._note_overhang(stamp(outline) + shift)
        for cells, squares in ((self.floor, floor), (self.low, low), (self.opaque, opaque)):
            if squares.any():
                _paste(cells, to_cell_grid(squares), *shift)

    def _open(self, x: Ints, y: Ints) -> None:
        """Forget what the layers so far have put in the way on these squares."""
        kept = np.ones(self.surfaces.shape, bool)
        kept[y, x] = False
        for cells in (self.low, self.opaque):
            cells &= to_cell_grid(kept)

    def _note_overhang(self, cells: Ints) -> None:
        self.overhang = int(np.abs(cells // CELLS_PER_TILE).max(initial=self.overhang))

    def _shift(self, layer: MapLayer) -> tuple[int, int]:
        """Return a layer's offset in cells. An upper storey, moved straight up, has none."""
        across, down = layer.offset
        is_raised = not across and down < 0 and self.projection.orientation != "orthogonal"
        if is_raised and layer not in self.ground:
            return 0, 0
        x, y = self.projection.vector_to_world(across, down)
        return round(x * CELLS_PER_TILE), round(y * CELLS_PER_TILE)

    def _is_low(self, tile: Tile, place: Place, layer: MapLayer) -> bool:
        lies = layer in self.ground and (
            not self.ground_is_guessed or lies_flat(self.projection, tile)
        )
        return _inherited_flag("low", tile.properties, place, layer, lies)

    def _add_surface_and_cost(self, tile: Tile, place: Place, x: Ints, y: Ints) -> None:
        if surface := str(tile.properties.get("surface") or "").strip().removeprefix(":").lower():
            if surface not in self.surface_names:
                self.surface_names.append(surface)
            if len(self.surface_names) > MAX_SURFACES + 1:
                raise ContentError(place, f"a map may have {MAX_SURFACES} kinds of surface")
            self.surfaces[y, x] = self.surface_names.index(surface)
        if "cost" in tile.properties:
            cost = number_property(tile.properties, "cost", place, 1)
            if not MIN_COST <= cost <= MAX_COST:
                span = f"from {MIN_COST} to {MAX_COST}"
                raise ContentError(place, f"property 'cost' must be {span}, not {cost:g}")
            self.costs[y, x] = cost

    def _add_stamp(self, target: Mask, outline: Outline, corners: Ints, place: Place) -> None:
        self._spend(_cost_in_cells(outline, 2 * TILE_REACH), place)
        cells = stamp(outline)
        self._spend(len(cells) * len(corners), place)
        x, y = (corners[:, np.newaxis, axis] + cells[:, axis] for axis in (0, 1))
        inside = (x >= 0) & (x < target.shape[1]) & (y >= 0) & (y < target.shape[0])
        target[y[inside], x[inside]] = True

    def add_object(self, layer: ObjectLayer, item: MapObject, low: Mask, opaque: Mask) -> None:
        tile = self.map.tiles[item.gid & GID_MASK] if item.gid else None
        has_shapes = bool(tile and tile.shapes)
        if not _inherited_flag("collides", item.properties, item.place, layer, has_shapes):
            return
        is_low = _inherited_flag("low", item.properties, item.place, layer, layer in self.ground)
        target = low if is_low else opaque
        own = [(np.array(item.shape.points), item.shape.closed)]
        for outline in object_outlines(self.projection, tile, item) if tile else own:
            self._spend(_cost_in_cells(outline, max(target.shape)), item.place)
            points = outline[0] * CELLS_PER_TILE
            box = raster.window(points, (0, 0, target.shape[1], target.shape[0]))
            _paste(target, raster.blocked_cells(points, outline[1], box), *box[:2])

    def _spend(self, cells: int, place: Place) -> None:
        self.budget -= cells
        if self.budget < 0:
            limit = f"{MAX_SHAPE_CELLS // CELLS_PER_TILE**2:,} tiles"
            raise ContentError(place, f"the map's collision shapes span more than {limit} in all")


def _grouped_by_gid(gids: Gids, x: Ints, y: Ints) -> Iterator[tuple[int, Ints, Ints]]:
    order = np.argsort(gids)
    x, y = x[order], y[order]
    kinds, counts = np.unique(gids, return_counts=True)
    ends = np.cumsum(counts)
    for gid, start, end in np.column_stack([kinds, ends - counts, ends]).tolist():
        if gid:
            yield gid, x[start:end], y[start:end]


def _cost_in_cells(outline: Outline, longest_side: int) -> int:
    """Return an upper bound on the cells that rasterising an outline visits."""
    width, height = np.minimum(np.ptp(outline[0], axis=0) * CELLS_PER_TILE + 1, longest_side)
    return int(width * height + len(outline[0]) * (width + height))


def _is_painted_ground(layer: MapLayer) -> bool:
    return isinstance(layer, ImageLayer) and bool(marked_ground(layer))


def _inherited_flag(
    name: str, own: Properties, place: Place, layer: MapLayer, default: bool
) -> bool:
    """Read a flag from a tile's or object's own properties, or else from its layer's."""
    flags = flag_property(own, name, place), flag_property(layer.properties, name, layer.place)
    return next((flag for flag in flags if flag is not None), default)


def to_cell_grid(squares: NDArray) -> NDArray:
    """Scale a grid with a value for each tile up to one with a value for each cell."""
    return squares.repeat(CELLS_PER_TILE, axis=1).repeat(CELLS_PER_TILE, axis=0)


def _paste(target: Mask, mask: Mask, x: int, y: int) -> None:
    """Add `mask` with its corner at (x, y), clipped."""
    source = mask[max(-y, 0) :, max(-x, 0) :]
    view = target[max(y, 0) :, max(x, 0) :][: source.shape[0], : source.shape[1]]
    view |= source[: view.shape[0], : view.shape[1]]
