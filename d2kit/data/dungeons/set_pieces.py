"""Rooms drawn in Tiled, made ready to be copied into a dungeon."""

from collections.abc import Container

import numpy as np

from d2kit.data.dungeons.grids import TileRect, connected_to
from d2kit.data.dungeons.palette import Palette
from d2kit.data.terrain import CELLS_PER_TILE, build_terrain, ground_layers
from d2kit.errors import ContentError, Place
from d2kit.formats.tiled import GID_MASK, TileMap
from d2kit.formats.tiled.model import Gids, renumbered
from d2kit.nav.geometry import Mask

GATE_WIDTH = 3


class SetPiece:
    """A room drawn in Tiled, with the palette's gids. Its walls are left for the dungeon's."""

    def __init__(self, path: str, source: TileMap, palette: Palette, solid: Container[str]) -> None:
        self.path, self.source, self.palette = path, source, palette
        self.place = Place(source.name)
        flat = ground_layers(source)
        self.ground = [self._cells(each.gids) for each in source.tile_layers if each in flat]
        standing = [self._cells(each.gids) for each in source.tile_layers if each not in flat]
        if source.projection.orientation == "staggered" or not self.ground:
            raise ContentError(self.place, "a set piece needs ground, and cannot be staggered")
        wall_gids = [tile.gid for tiles in palette.walls.tiles.values() for tile in tiles]
        walls = [np.isin(gids & GID_MASK, wall_gids) for gids in standing]
        self.standing = [gids * ~wall for gids, wall in zip(standing, walls, strict=True)]
        self.floor: Mask = np.any(self.ground, axis=0) & ~np.any(walls, axis=0)
        self.open = self._open_floor(solid)

    def _open_floor(self, solid: Container[str]) -> Mask:
        """Return the tiles that are wholly walkable, and joined to a gate on the edge."""
        rows, columns = self.floor.shape
        cells = build_terrain(self.source).walkable
        clear = cells.reshape(rows, CELLS_PER_TILE, columns, CELLS_PER_TILE).all(axis=(1, 3))
        clear &= self.floor
        for item in self.source.objects:
            if item.class_name.lower() in solid:
                clear[TileRect.around((int(item.centre[0]), int(item.centre[1]))).window] = False
        edges = [[(x, y) for x in range(columns)] for y in (0, rows - 1)]
        edges += [[(x, y) for y in range(rows)] for x in (0, columns - 1)]
        gates = [
            edge[start]
            for edge in edges
            for start in range(1, len(edge) - GATE_WIDTH)
            if all(clear[y, x] for x, y in edge[start : start + GATE_WIDTH])
        ]
        if not gates:
            advice = f"leave {GATE_WIDTH} free tiles in a row on an edge, away from its corners"
            raise ContentError(self.place, f"this set piece has no way in; {advice}")
        regions: list[Mask] = []
        for x, y in gates:
            if not any(region[y, x] for region in regions):
                regions.append(connected_to(clear, (x, y)))
        return max(regions, key=np.count_nonzero)

    def _cells(self, gids: Gids) -> Gids:
        return renumbered(gids, lambda gid: palette_gid(self.source, gid, self.palette.source))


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
