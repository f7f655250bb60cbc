"""Rooms drawn in Tiled, made ready to be copied into a dungeon."""

from collections.abc import Container
from typing import NamedTuple

import numpy as np

from d2kit.data.dungeons.grids import TileRect, connected_to
from d2kit.data.dungeons.palette import Palette
from d2kit.data.terrain import CELLS_PER_TILE, build_terrain, ground_layers
from d2kit.errors import ContentError, Place
from d2kit.formats.tiled import GID_MASK, TileLayer, TileMap, flag_property
from d2kit.formats.tiled.model import Gids, renumbered
from d2kit.nav.geometry import Cell, Mask

GATE_WIDTH = 3
MARKED_LAYERS = {"bridge": "bridges", "roof": "roofs"}
"""A layer with one of these properties is kept apart, on the level's layer of that name."""


class Gate(NamedTuple):
    """The middle of three free tiles on an edge."""

    cell: Cell
    outward: Cell


class SetPiece:
    """A room drawn in Tiled, with the palette's gids. Its walls are left for the dungeon's."""

    def __init__(self, path: str, source: TileMap, palette: Palette, solid: Container[str]) -> None:
        self.path, self.source, self.palette = path, source, palette
        self.place = Place(source.name)
        flat = ground_layers(source)
        self.layers: dict[str, list[Gids]] = {"ground": [], "props": []}
        """By the kind of the level's layer that each is copied to."""
        for layer in source.tile_layers:
            kind = _marked_kind(layer) or ("ground" if layer in flat else "props")
            self.layers.setdefault(kind, []).append(self._cells(layer.gids))
        self.ground, standing = self.layers["ground"], self.layers["props"]
        if source.projection.orientation == "staggered" or not self.ground:
            raise ContentError(self.place, "a set piece needs ground, and cannot be staggered")
        wall_tiles = palette.walls.tiles.values() if palette.walls else ()
        wall_gids = [tile.gid for tiles in wall_tiles for tile in tiles]
        walls = [np.isin(gids & GID_MASK, wall_gids) for gids in standing]
        self.layers["props"] = [gids * ~wall for gids, wall in zip(standing, walls, strict=True)]
        self.floor: Mask = np.any(self.ground, axis=0) & ~np.any(walls, axis=0)
        clear = self._clear_floor(solid)
        gates = _gates(clear)
        if not gates:
            advice = f"leave {GATE_WIDTH} free tiles in a row on an edge, away from its corners"
            raise ContentError(self.place, f"this set piece has no way in; {advice}")
        regions: list[Mask] = []
        for (x, y), _ in gates:
            if not any(region[y, x] for region in regions):
                regions.append(connected_to(clear, (x, y)))
        self.open = max(regions, key=np.count_nonzero)
        """The tiles that are wholly walkable, and joined to a gate."""
        self.gates = [gate for gate in gates if self.open[gate.cell[::-1]]]

    def _clear_floor(self, solid: Container[str]) -> Mask:
        rows, columns = self.floor.shape
        cells = build_terrain(self.source).walkable
        clear = cells.reshape(rows, CELLS_PER_TILE, columns, CELLS_PER_TILE).all(axis=(1, 3))
        clear &= self.floor
        for item in self.source.objects:
            if item.class_name.lower() in solid:
                clear[TileRect.around((int(item.centre[0]), int(item.centre[1]))).window] = False
        return clear

    def _cells(self, gids: Gids) -> Gids:
        return renumbered(gids, lambda gid: palette_gid(self.source, gid, self.palette.source))


def _marked_kind(layer: TileLayer) -> str:
    marks = (name for name in MARKED_LAYERS if flag_property(layer.properties, name, layer.place))
    return MARKED_LAYERS.get(next(marks, ""), "")


def _gates(clear: Mask) -> list[Gate]:
    rows, columns = clear.shape
    edges = {
        (0, -1): [(x, 0) for x in range(columns)],
        (0, 1): [(x, rows - 1) for x in range(columns)],
        (-1, 0): [(0, y) for y in range(rows)],
        (1, 0): [(columns - 1, y) for y in range(rows)],
    }
    return [
        Gate(edge[start + 1], outward)
        for outward, edge in edges.items()
        for start in range(1, len(edge) - GATE_WIDTH)
        if all(clear[y, x] for x, y in edge[start : start + GATE_WIDTH])
    ]


def palette_gid(piece: TileMap, gid: int, palette: TileMap) -> int:
    """Return the palette's gid for one of a set piece's tiles."""
    if not gid:
        return 0
    own = piece.tileset_of(gid)
    for tileset in palette.tilesets:
        if own.file and tileset.file and tileset.file.name == own.file.name:
            return gid - own.first_gid + tileset.first_gid
    advice = f"save it as a file, and add that to '{palette.name}'"
    raise ContentError(Place(piece.name), f"the palette lacks its tileset '{own.name}'; {advice}")
