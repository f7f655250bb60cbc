"""A generated level as plain data, which a save keeps so that its walls never move."""

from collections.abc import Mapping
from dataclasses import dataclass
from posixpath import basename
from typing import NamedTuple

import numpy as np

from d2kit.data.dungeons.grids import middle
from d2kit.formats.projection import Point
from d2kit.formats.tiled import Tileset
from d2kit.nav.geometry import Cell

STAIRS_TILES = ("stairs-up", "stairs-down")


class Marker(NamedTuple):
    """A point object that the generator has placed."""

    id: int
    prefab: str
    at: Point
    name: str = ""
    key: str = ""
    """For a key or a locked door, the key's name."""
    is_champion: bool = False
    to: str = ""
    """For an exit, the area."""
    lamp: int = 0
    """For a light, the tile whose properties it takes."""


class Stairs(NamedTuple):
    cell: Cell
    landing: Cell
    area: str
    """Where they led when the level was made. With nowhere, they were left out."""

    def markers(self, is_entrance: bool) -> list[Marker]:
        """Return their start and exit markers. An entrance that leads nowhere has only a start."""
        if not self.area:
            return [Marker(0, "start", middle(self.landing))] * is_entrance
        return [
            Marker(0, "start", middle(self.landing), f"from-{self.area}"),
            Marker(0, "exit", middle(self.cell), to=self.area),
        ]


class PlacedPiece(NamedTuple):
    """Where a set piece was placed. Its objects are not saved, but read from its file."""

    path: str
    corner: Cell
    ids: Mapping[int, int]
    """The level's id for each of the file's."""


class TilesetUse(NamedTuple):
    file: str
    name: str
    first_gid: int

    @classmethod
    def of(cls, tileset: Tileset) -> "TilesetUse":
        return cls(
            basename(tileset.file.name) if tileset.file else "", tileset.name, tileset.first_gid
        )


@dataclass(frozen=True, eq=False)
class Floorplan:
    name: str
    palette: str
    tilesets: tuple[TilesetUse, ...]
    """How the palette numbered its tiles when the level was made."""
    layers: Mapping[str, np.ndarray]
    """Gids by the layer's name, from the bottom up."""
    markers: tuple[Marker, ...]
    stairs: tuple[Stairs, Stairs]
    """Up, and down."""
    pieces: tuple[PlacedPiece, ...]
    exit_width: int = 0
    """Outdoors, the exits are not stairs but regions, this many tiles across the road."""

    def __deepcopy__(self, copied: dict[int, object]) -> "Floorplan":
        return self
