"""The tiles that a dungeon is built from, found by their terrains, classes and properties."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from d2kit.core.random import Stream
from d2kit.data.dungeons.grids import TileRect, white_noise
from d2kit.data.dungeons.recipe import Dungeon
from d2kit.data.ground import tile_outlines
from d2kit.data.terrain import CELLS_PER_TILE, stamp
from d2kit.errors import ContentError, Place, unknown
from d2kit.formats.projection import Projection
from d2kit.formats.tiled import GID_MASK, Tile, TileMap, Tileset, flag_property
from d2kit.formats.tiled.model import Gids
from d2kit.nav.geometry import Mask

PLACES = ("wall", "wall-x", "wall-y", "corner", "pillar", "row", "centre")
CORNER_SIDES = (7, 1, 5, 3)  # In a Wang id: the corners at (0, 0), (1, 0), (0, 1) and (1, 1).
PLAIN = 1
VARIANT = re.compile(r"(-\d+)?(-[xy])?$")
"""What `fence-2-x` adds to the name of its kind."""


@dataclass(frozen=True)
class Prop:
    """A decorative tile, with where it may be placed."""

    tile: Tile
    base: TileRect
    """The squares that it stands on, from its own."""
    blocks: bool
    place: str
    themes: tuple[str, ...]

    @property
    def is_flat(self) -> bool:
        return self.tile.class_name.lower() == "decal"

    def runs_along(self, axis: int) -> bool:
        return not _name_of(self.tile).endswith(("-y", "-x")[axis])

    def fits(self, theme: str) -> bool:
        return theme in self.themes or not self.themes


class TerrainBrush:
    """Picks tiles of a corner terrain set, as Tiled's terrain brush does."""

    def __init__(self, source: TileMap, name: str, usual: str = "") -> None:
        """`name` is that of a terrain set, or of a tileset that has one with the `usual` name."""
        self.place = Place(source.name, part=f"terrain set '{name}'")
        sets = (
            each
            for tileset in source.tilesets
            for each in tileset.terrains
            if each.name.lower() == (usual if tileset.name.lower() == name else name)
        )
        terrain = next(sets, None)
        if terrain is None or terrain.kind != "corner":
            raise ContentError(self.place, "a palette's tilesets need this, as a corner set")
        self.colors = {each.name.lower(): n for n, each in enumerate(terrain.colors, PLAIN)}
        self.corners = {
            gid: tuple(sides[side] for side in CORNER_SIDES) for gid, sides in terrain.tiles.items()
        }
        self.tiles: dict[tuple[int, ...], list[Tile]] = defaultdict(list)
        for gid, corners in sorted(self.corners.items()):
            if source.tiles[gid].probability:
                self.tiles[corners].append(source.tiles[gid])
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

    def is_liquid(self, color: int) -> bool:
        """Whether the tiles that are all of this colour collide."""
        tiles = self.tiles.get((color,) * 4, ())
        return bool(tiles) and all(_collides(tile, self.place) for tile in tiles)

    def neighbours(self, color: int) -> list[int]:
        """The colours that share tiles with this one."""
        return sorted({each for one in self.tiles if color in one for each in one} - {color, 0})

    def chain(self, plain: int, name: str) -> list[int]:
        """The colours that lead from the plain one to a terrain, as sand lies before the sea."""
        wanted, chains = self.color(name), {plain: list[int]()}
        for color in (frontier := [plain]):
            for other in self.neighbours(color):
                if other not in chains:
                    chains[other] = [*chains[color], other]
                    frontier += [other] * (not self.is_liquid(other))
        if wanted not in chains:
            raise ContentError(self.place, f"no tiles join '{name}' to the plain terrain")
        return chains[wanted]

    def corners_at(self, gid: int) -> tuple[int, ...]:
        return self.corners.get(gid & GID_MASK, ())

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
        if wanted in self.tiles:
            return self.tiles[wanted]
        return self.tiles[min(self.tiles, key=lambda have: sum(map(int.__ne__, have, wanted)))]


class Palette:
    """What one recipe takes from its tilesets."""

    def __init__(self, source: TileMap, dungeon: Dungeon, place: Place) -> None:
        self.source, self.place = source, place
        _raise_any_mistake(source.tilesets)
        has_walls = dungeon.style != "outdoors" or dungeon.flooded < 1
        self.walls = TerrainBrush(source, dungeon.walls, "walls") if has_walls else None
        self.ground = TerrainBrush(source, "ground")
        self.plain = self.ground.color(dungeon.ground) if dungeon.ground else PLAIN
        if dungeon.water and not self.ground.is_liquid(self.ground.color(dungeon.water)):
            raise ContentError(place, f"the tiles of its :water, '{dungeon.water}', must collide")
        for name in (dungeon.ground, dungeon.road, dungeon.forest_floor, *(dungeon.patches or ())):
            if name and self.ground.is_liquid(self.ground.color(name)):
                raise ContentError(place, f"the terrain '{name}' collides, so can only be :water")
        self._tiles = [tile for _, tile in sorted(source.tiles.items())]
        names = map(_name_of, self._tiles)
        self._named = [
            (VARIANT.sub("", name, count=1), name, tile)
            for name, tile in zip(names, self._tiles, strict=True)
        ]
        """Each tile, after the name of its kind and its own."""
        unwanted = {one.tile.gid for name in dungeon.without for one in self.kind(name)}
        usable = [tile for tile in self._tiles if tile.probability and tile.gid not in unwanted]
        self.props, self.decals = (
            [_prop(source, tile) for tile in usable if tile.class_name.lower() == class_name]
            for class_name in ("prop", "decal")
        )
        self.themes = self._themes(dungeon.themes)
        for brush in filter(None, (self.walls, self.ground)):
            _raise_any_mistake(chain(*brush.tiles.values()))

    def kind(self, name: str, is_needed: bool = True) -> list[Prop]:
        """The tiles that have a name, with or without a number and an axis after it."""
        found = [_prop(self.source, tile) for kind, own, tile in self._named if name in (kind, own)]
        if is_needed and not found:
            known = dict.fromkeys(kind for kind, _, _ in self._named if kind)
            raise ContentError(self.place, unknown("tile", name, known))
        return found

    def _themes(self, wanted: Sequence[str]) -> list[str]:
        known = {theme for prop in self.props + self.decals for theme in prop.themes}
        for theme in wanted:
            if theme not in known:
                raise ContentError(self.place, unknown("theme", theme, sorted(known)))
        return list(wanted) or sorted({one for prop in self.props for one in prop.themes}) or [""]


def prop_named(source: TileMap, name: str) -> Prop | None:
    tiles = (tile for _, tile in sorted(source.tiles.items(), reverse=True))
    return next((_prop(source, tile) for tile in tiles if _name_of(tile) == name), None)


def _name_of(tile: Tile) -> str:
    return str(tile.properties.get("name", "")).lower()


def _prop(source: TileMap, tile: Tile) -> Prop:
    _raise_any_mistake([tile])
    place = source.place_of(tile)
    where = str(tile.properties.get("place", "")).strip().lower()
    if where and where not in PLACES:
        raise ContentError(place, unknown("place", where, PLACES))
    themes = tuple(str(tile.properties.get("theme", "")).lower().replace(",", " ").split())
    return Prop(tile, _base(source.projection, tile), _collides(tile, place), where, themes)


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
