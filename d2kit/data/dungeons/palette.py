"""The tiles that a dungeon is built from, found by their terrains, classes and properties."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from d2kit.core.random import Stream
from d2kit.data.dungeons.grids import TileRect, white_noise
from d2kit.data.ground import tile_outlines
from d2kit.data.terrain import CELLS_PER_TILE, stamp
from d2kit.errors import ContentError, Place, unknown
from d2kit.formats.projection import Projection
from d2kit.formats.tiled import Tile, TileMap, Tileset, flag_property
from d2kit.formats.tiled.model import Gids
from d2kit.nav.geometry import Mask

PLACES = ("wall", "wall-x", "wall-y", "corner", "pillar", "row", "centre")
CORNER_SIDES = (7, 1, 5, 3)  # In a Wang id: the corners at (0, 0), (1, 0), (0, 1) and (1, 1).
PLAIN = 1


@dataclass(frozen=True)
class Prop:
    """A decorative tile, with where it may be placed."""

    tile: Tile
    base: TileRect
    """The squares that it stands on, from its own."""
    blocks: bool
    place: str
    themes: tuple[str, ...]

    def fits(self, theme: str) -> bool:
        return theme in self.themes or not self.themes


class TerrainBrush:
    """Picks tiles of a corner terrain set, as Tiled's terrain brush does."""

    def __init__(self, source: TileMap, name: str) -> None:
        self.place = Place(source.name, part=f"terrain set '{name}'")
        sets = [each for tileset in source.tilesets for each in tileset.terrains]
        terrain = next((each for each in sets if each.name.lower() == name), None)
        if terrain is None or terrain.kind != "corner":
            raise ContentError(self.place, "a palette's tilesets need this, as a corner set")
        self.colors = {each.name.lower(): n for n, each in enumerate(terrain.colors, PLAIN)}
        self.tiles: dict[tuple[int, ...], list[Tile]] = defaultdict(list)
        for gid, sides in sorted(terrain.tiles.items()):
            if source.tiles[gid].probability:
                self.tiles[tuple(sides[side] for side in CORNER_SIDES)].append(source.tiles[gid])
        if not self.tiles:
            raise ContentError(self.place, "none of its tiles has a probability above zero")

    def color(self, name: str) -> int:
        if name not in self.colors:
            raise ContentError(self.place, unknown("terrain", name, self.colors))
        return self.colors[name]

    def blocks(self, color: int) -> bool:
        """Whether any tile with this colour collides, as water does."""
        shapes = (tiles for corners, tiles in self.tiles.items() if color in corners)
        return any(_collides(tile, self.place) for tiles in shapes for tile in tiles)

    def paint(self, stream: Stream, corners: NDArray[np.uint8], where: Mask) -> Gids:
        quads = [corners[:-1, :-1], corners[:-1, 1:], corners[1:, :-1], corners[1:, 1:]]
        codes = np.stack(quads, axis=-1).view(np.uint32)[where, 0]
        draws, chosen = white_noise(stream, codes.shape), np.zeros(len(codes), np.uint32)
        for code in np.unique(codes):
            tiles, cells = self._nearest(tuple(code.tobytes())), codes == code
            bounds = np.cumsum([tile.probability for tile in tiles])
            picks = np.searchsorted(bounds[:-1], draws[cells] * bounds[-1], side="right")
            chosen[cells] = np.array([tile.gid for tile in tiles])[picks]
        gids = np.zeros(where.shape, np.uint32)
        gids[where] = chosen
        return gids

    def _nearest(self, wanted: tuple[int, ...]) -> list[Tile]:
        """Return the tiles whose corners best match, since a set need not have every shape."""
        return self.tiles[min(self.tiles, key=lambda have: sum(map(int.__ne__, have, wanted)))]


class Palette:
    def __init__(self, source: TileMap) -> None:
        self.source = source
        _raise_any_mistake(source.tilesets)
        self.walls, self.ground = TerrainBrush(source, "walls"), TerrainBrush(source, "ground")
        tiles = [tile for _, tile in sorted(source.tiles.items())]
        usable = [tile for tile in tiles if tile.probability]
        self.props = [self._prop(tile) for tile in usable if tile.class_name.lower() == "prop"]
        self.decals = [self._prop(tile) for tile in usable if tile.class_name.lower() == "decal"]
        self.themes = sorted({theme for prop in self.props for theme in prop.themes}) or [""]
        self._named = {str(tile.properties.get("name", "")).lower(): tile for tile in tiles}
        _raise_any_mistake(chain(*self.walls.tiles.values(), *self.ground.tiles.values()))

    def named(self, name: str) -> Prop | None:
        return self._prop(self._named[name]) if name in self._named else None

    def _prop(self, tile: Tile) -> Prop:
        _raise_any_mistake([tile])
        place = self.source.place_of(tile)
        where = str(tile.properties.get("place", "")).strip().lower()
        if where and where not in PLACES:
            raise ContentError(place, unknown("place", where, PLACES))
        themes = tuple(str(tile.properties.get("theme", "")).lower().replace(",", " ").split())
        base = _base(self.source.projection, tile)
        return Prop(tile, base, _collides(tile, place), where, themes)


def pick_prop(stream: Stream, props: Sequence[Prop], theme: str, *places: str) -> Prop | None:
    fit = [each for each in props if each.place in places and each.fits(theme)]
    return stream.pick(fit, [each.tile.probability for each in fit]) if fit else None


def light_of(tile: Tile) -> dict[str, Any]:
    """Return a tile's `light.*` properties."""
    return {key: value for key, value in tile.properties.items() if key.startswith("light.")}


def _raise_any_mistake(parts: Iterable[Tile | Tileset]) -> None:
    for part in parts:
        if part.mistake:
            raise part.mistake


def _collides(tile: Tile, place: Place) -> bool:
    said = flag_property(tile.properties, "collides", place)
    return bool(tile.shapes) if said is None else said


def _base(projection: Projection, tile: Tile) -> TileRect:
    if not tile.shapes:
        return TileRect(0, 0, 1, 1)
    stamps = [stamp(outline) for outline in tile_outlines(projection, tile, tile.gid)]
    squares = np.concatenate([*stamps, [(0, 0)]]) // CELLS_PER_TILE
    return TileRect(*squares.min(axis=0).tolist(), *(np.ptp(squares, axis=0) + 1).tolist())
