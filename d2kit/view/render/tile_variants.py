"""The quads of a tile: laid out from its strips, and given depth and light if it stands."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from d2kit.data.tile_properties import is_roof, liquid_corners, named_by
from d2kit.formats.projection import Floats
from d2kit.formats.tiled import (
    ImageLayer,
    ImageRegion,
    MapLayer,
    MapObject,
    Tile,
    TileMap,
    object_corners,
    tile_corners,
)
from d2kit.formats.tiled.placement import cell_corner
from d2kit.view.render.liquids import mark_liquid
from d2kit.view.render.pages import AtlasEntry, TextureAtlas
from d2kit.view.render.plane import TileVariant
from d2kit.view.render.quads import FULL, OVERHEAD, Quads, joined, new_quads, packed, picture_quads
from d2kit.view.render.tile_pictures import TileSource, cut_sheets

SHORTEST_PERIOD = 512
"""A smaller repeating picture is repeated up to this size once, and not in every frame."""
UNIT_SQUARE = np.array([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)])
WALL_SHARE = 0.6
"""A footprint under this share of a picture's width is a wall's; a smaller one is a trunk's."""
LIGHT_CLEARANCE = 0.14
"""How far in front of a face its light is taken, in tile heights."""
TALL = 1.4
"""In tile heights. What rises further can hide the hero."""


class VariantMaker:
    """Makes the variants of a map's tiles, and holds their pictures in the atlas."""

    def __init__(self, atlas: TextureAtlas, tile_map: TileMap) -> None:
        self._atlas, self._map = atlas, tile_map
        self._entries: list[AtlasEntry] = []
        self._strips: dict[TileSource, Quads] = {}
        self.liquids: list[str] = []
        """Those that its flat tiles have named. Quads number them from 1."""

    def load(self, sources: Iterable[TileSource]) -> None:
        """Put these pictures in the atlas, if they are not there. Raises `ContentError`."""
        missing = [source for source in sources if source not in self._strips]
        for sheet in cut_sheets(self._map, missing) if missing else ():
            self._entries.append(self._atlas.take(sheet.picture_set))
            quads = picture_quads(sheet.places)
            quads["picture"] += self._entries[-1].first
            quads["x"], quads["y"] = sheet.corners.T
            self._strips |= zip(sheet.sources, np.split(quads, sheet.counts.cumsum()), strict=False)

    def sources(self, tiles: Iterable[Tile]) -> Iterator[TileSource]:
        """Yield the pictures that some tiles show."""
        frames = (frame for tile in tiles for frame in self._frames(tile))
        return (TileSource(frame.picture) for frame in frames if frame.picture)

    def of_tile(
        self, layer: MapLayer, tile: Tile, placed: int | MapObject, stands: bool
    ) -> TileVariant:
        """Make a tile's variant for a cell that holds this gid, or for this object."""
        item, frames = None if isinstance(placed, int) else placed, []
        for shown in self._frames(tile):
            if isinstance(placed, int):
                corners = tile_corners(shown, placed)
            else:
                corners = object_corners(shown, placed) - placed.pixel
            source = TileSource(shown.picture) if shown.picture else None
            quads = (
                _laid_out(self._strips[source], source.size, corners) if source else new_quads(0)
            )
            quads["tint"] = _tint(layer, item.opacity if item else 1)
            if not stands:
                quads["glow"] = FULL
                if isinstance(placed, int) and named_by(tile, "liquid"):
                    self._flood(quads, tile, placed)
            elif item and item.text:
                _float_over(quads, corners)
            else:
                covers = item is None and is_roof(self._map, layer, tile)
                self._stand(quads, tile, corners, on_cell=item is None, covers=covers)
            frames.append(quads)
        return TileVariant(frames, [frame.milliseconds for frame in tile.animation])

    def of_picture(self, layer: ImageLayer, source: TileSource) -> TileVariant:
        quads = self._strips[source].copy()
        quads["tint"], quads["glow"] = _tint(layer, 1), FULL
        return TileVariant([quads])

    def close(self) -> None:
        for entry in self._entries:
            self._atlas.release(entry)

    def _frames(self, tile: Tile) -> list[Tile]:
        return [self._map.tiles[frame.gid] for frame in tile.animation] or [tile]

    def _flood(self, quads: Quads, tile: Tile, gid: int) -> None:
        if (name := named_by(tile, "liquid")) not in self.liquids:
            self.liquids.append(name)
        left, bottom = cell_corner(self._map.projection)
        number = min(self.liquids.index(name) + 1, FULL)
        mark_liquid(quads, number, liquid_corners(self._map, tile, gid), (-left, -bottom))

    def _stand(
        self, quads: Quads, tile: Tile, corners: Floats, *, on_cell: bool, covers: bool
    ) -> None:
        projection = self._map.projection
        if tile.shapes and tile.picture:
            size = tile.picture.width, tile.picture.height
            footprint = [_onto_corners(np.array(s.points), size, corners) for s in tile.shapes]
        elif on_cell:
            cell = np.column_stack(projection.vector_to_pixels(*(UNIT_SQUARE - 0.5).T))
            footprint = [cell - cell_corner(projection)]
        else:
            footprint = [np.array([(corners[:, 0].mean(), min(0.0, corners[:, 1].max()))])]
        _stand_on(quads, footprint, projection.tile_height, covers)
        quads["depth"] += _depth_bias(tile)


def repeated(picture: ImageRegion, repeat: tuple[bool, bool]) -> TileSource:
    across = math.ceil(SHORTEST_PERIOD / picture.width) if repeat[0] else 1
    down = math.ceil(SHORTEST_PERIOD / picture.height) if repeat[1] else 1
    return TileSource(picture, across, down, is_layer=True)


def _float_over(quads: Quads, corners: Floats) -> None:
    """Put strips over all that stands, lit as the floor under their middle is."""
    quads["tier"], quads["rise"] = OVERHEAD, 1
    quads["left_x"] = quads["right_x"] = corners[:, 0].mean()
    quads["left_y"] = quads["right_y"] = corners[:, 1].mean()


def _depth_bias(tile: Tile) -> float:
    bias = tile.properties.get("z")
    return bias if isinstance(bias, int | float) else 0


def _tint(layer: MapLayer, opacity: float) -> int:
    red, green, blue, alpha = layer.tint
    return packed(red, green, blue, round(alpha * min(max(layer.opacity * opacity, 0), 1)))


def _onto_corners(points: Floats, size: tuple[int, int], corners: Floats) -> Floats:
    """(n, 2) pixels of a picture, to where they fall when it is drawn between `corners`."""
    return corners[0] + (points / size) @ (corners[[1, 3]] - corners[0])


def _laid_out(strips: Quads, size: tuple[int, int], corners: Floats) -> Quads:
    """The strips of a picture that is flipped, stretched or turned to fit `corners`."""
    quads, (width, height) = joined([strips]), size
    (left, top), (right_x, right_y), _, (low_x, low_y) = corners.tolist()
    across_x, across_y = (right_x - left) / width, (right_y - top) / width
    down_x, down_y = (low_x - left) / height, (low_y - top) / height
    if (across_x, across_y, down_x, down_y) == (1, 0, 0, 1):  # Nearly every tile, so be quick.
        quads["x"] += left
        quads["y"] += top
        return quads
    x, y = strips["x"], strips["y"]
    quads["x"], quads["y"] = left + x * across_x + y * down_x, top + x * across_y + y * down_y
    quads["across_x"], quads["across_y"] = across_x * quads["width"], across_y * quads["width"]
    quads["down_x"], quads["down_y"] = down_x * quads["height"], down_y * quads["height"]
    return quads


def _stand_on(quads: Quads, footprint: Sequence[Floats], tile_height: int, covers: bool) -> None:
    """Give strips their depth and their light from the outlines on which the picture stands.

    One that `covers` them, as a roof does, is nearer than all that stands within.
    """
    if not len(quads):
        return
    lefts = quads["x"] + quads["down_x"] / 2
    rights = lefts + quads["across_x"]
    columns, backs, fronts = _profile(footprint)
    middles = (backs + fronts) / 2
    clearance = LIGHT_CLEARANCE * tile_height
    if covers or np.ptp(columns) >= WALL_SHARE * np.ptp([lefts, rights]):
        quads["depth"] = np.interp((lefts + rights) / 2, columns, middles)
        quads["left_x"], quads["right_x"] = lefts, rights
        quads["left_y"] = np.interp(lefts, columns, fronts) + clearance
        quads["right_y"] = np.interp(rights, columns, fronts) + clearance
    else:
        quads["depth"] = (backs.min() + fronts.max()) / 2
        quads["left_x"] = quads["right_x"] = (columns[0] + columns[-1]) / 2
        quads["left_y"] = quads["right_y"] = fronts.max() + clearance
    quads["setback"] = (quads["left_y"] + quads["right_y"]) / 2 - quads["depth"]
    if covers:  # It takes no light from the room beneath.
        quads["depth"], quads["setback"] = (
            np.maximum(quads["left_y"], quads["right_y"]) - clearance,
            0,
        )
    top = np.minimum(quads["y"], quads["y"] + quads["down_y"]).min()
    quads["rise"] = max(middles.mean() - top, 1)
    quads["fades"] = FULL * (backs.min() - top > TALL * tile_height)


def _profile(outlines: Sequence[Floats]) -> tuple[Floats, Floats, Floats]:
    """At each corner's x: the least and the greatest y of all the outlines."""
    starts = np.concatenate(outlines)
    ends = np.concatenate([np.roll(outline, -1, axis=0) for outline in outlines])
    columns = np.unique(starts[:, 0])
    run, climb = (ends - starts).T
    offset = columns[:, None] - starts[:, 0]
    share = np.divide(offset, run, out=np.where(offset == 0, 0.0, np.inf), where=run != 0)
    crosses = (share >= 0) & (share <= 1)
    y = starts[:, 1] + np.where(crosses, share, 0) * climb
    return (
        columns,
        y.min(axis=1, where=crosses, initial=np.inf),
        y.max(axis=1, where=crosses, initial=-np.inf),
    )
