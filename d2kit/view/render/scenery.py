"""A map's layers, turned into planes of quads."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from d2kit.formats.projection import Floats, Ints, Point
from d2kit.formats.tiled import (
    GID_MASK,
    ImageLayer,
    ImageRegion,
    MapLayer,
    MapObject,
    ObjectLayer,
    Tile,
    TileLayer,
    TileMap,
    layer_cells,
    object_corners,
    tile_corners,
)
from d2kit.formats.tiled.placement import cell_corner
from d2kit.view.render.camera import Box
from d2kit.view.render.pages import TextureAtlas
from d2kit.view.render.plane import Plane, TileVariant
from d2kit.view.render.quads import FULL, Quads, joined, new_quads, packed, picture_quads
from d2kit.view.render.tile_pictures import TileSource, cut_files

SHORTEST_PERIOD = 512
"""A smaller repeating picture is repeated up to this size once, and not in every frame."""
FIXED = (1, 1)
UNIT_SQUARE = np.array([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)])
WALL_SHARE = 0.6
"""A footprint under this share of a picture's width is a wall's; a smaller one is a trunk's."""
LIGHT_CLEARANCE = 0.14
"""How far in front of a face its light is taken, in tile heights."""
TALL = 1.4
"""In tile heights. What rises further can hide the hero."""


class TileInstances(NamedTuple):
    variants: list[TileVariant]
    kinds: Ints
    anchors: Floats


class Scenery:
    """A map's planes, from back to front: `behind`, `ground`, `under`, `standing`, `above`.

    Layers that are not in `ground_layers` stand, unless they are pictures or have parallax.
    """

    def __init__(
        self,
        atlas: TextureAtlas,
        tile_map: TileMap,
        ground_layers: Collection[MapLayer],
        is_scenery: Callable[[MapObject], bool] = lambda item: True,
    ) -> None:
        self.map, self._atlas, self._is_scenery = tile_map, atlas, is_scenery
        self.background = (*(tile_map.background or (0, 0, 0))[:3], FULL)
        layers = [layer for layer in tile_map.layers if layer.visible and layer.opacity > 0]
        files = cut_files(tile_map, (source for layer in layers for source in self._sources(layer)))
        self._entries = [atlas.take(file.picture_set) for file in files]
        self._strips: dict[TileSource, Quads] = {}
        for file, entry in zip(files, self._entries, strict=True):
            quads = picture_quads(file.places)
            quads["picture"] += entry.first
            quads["x"], quads["y"] = file.corners.T
            self._strips |= zip(file.sources, np.split(quads, file.counts.cumsum()), strict=False)
        behind, ground, under, standing, above = _by_role(layers, ground_layers)
        self.behind, self.ground, self.under, self.above = (
            self._planes(group, stands=False) for group in (behind, ground, under, above)
        )
        self.standing = self._planes(standing, stands=True)

    def parallax_shift(self, plane: Plane, view: Box) -> Point:
        """How far a plane has slid over the map, by Tiled's rule."""
        origin_x, origin_y = self.map.parallax_origin
        return (
            round((1 - plane.parallax[0]) * ((view.left + view.right) / 2 - origin_x)),
            round((1 - plane.parallax[1]) * ((view.top + view.bottom) / 2 - origin_y)),
        )

    def close(self) -> None:
        for entry in self._entries:
            self._atlas.release(entry)

    def _objects(self, layer: ObjectLayer) -> list[MapObject]:
        return [one for one in layer.objects if one.gid and one.visible and self._is_scenery(one)]

    def _frames(self, gid: int) -> list[Tile]:
        tile = self.map.tiles[gid & GID_MASK]
        return [self.map.tiles[frame.gid] for frame in tile.animation] or [tile]

    def _sources(self, layer: MapLayer) -> Iterator[TileSource]:
        gids = []
        if isinstance(layer, TileLayer):
            gids = np.unique(layer.gids[layer.gids > 0]).tolist()
        elif isinstance(layer, ObjectLayer):
            gids = [item.gid for item in self._objects(layer)]
        elif isinstance(layer, ImageLayer) and layer.picture:
            yield _repeated(layer.picture, layer.repeat)
        for gid in gids:
            yield from (TileSource(tile.picture) for tile in self._frames(gid) if tile.picture)

    def _planes(self, layers: Sequence[MapLayer], *, stands: bool) -> list[Plane]:
        planes = []
        for (parallax, period), run in groupby(layers, lambda one: (one.parallax, _period(one))):
            variants: list[TileVariant] = []
            kinds, anchors = [], []
            for layer in run:
                placed = self._place(layer, stands)
                kinds.append(placed.kinds + len(variants))
                anchors.append(placed.anchors)
                variants += placed.variants
            if variants:
                placed = TileInstances(variants, np.concatenate(kinds), np.concatenate(anchors))
                planes.append(Plane(variants, placed.kinds, _on_pixels(placed), parallax, period))
        return planes

    def _place(self, layer: MapLayer, stands: bool) -> TileInstances:
        if isinstance(layer, TileLayer):
            cells = layer_cells(self.map.projection, layer)
            gids = np.unique(cells.gids)
            variants = [self._variant(layer, gid, None, stands) for gid in gids.tolist()]
            return TileInstances(variants, np.searchsorted(gids, cells.gids), cells.pixels)
        if isinstance(layer, ObjectLayer):
            return self._place_objects(layer, stands)
        if isinstance(layer, ImageLayer) and layer.picture:
            quads = self._strips[_repeated(layer.picture, layer.repeat)].copy()
            quads["tint"], quads["glow"] = _tint(layer, 1), FULL
            return TileInstances(
                [TileVariant([quads])], np.zeros(1, np.int64), np.array([layer.offset])
            )
        return TileInstances([], np.zeros(0, np.int64), np.zeros((0, 2)))

    def _place_objects(self, layer: ObjectLayer, stands: bool) -> TileInstances:
        objects = self._objects(layer)
        keys = [(item.gid, item.size, item.rotation, item.opacity) for item in objects]
        kinds: dict[tuple, int] = {}
        variants: list[TileVariant] = []
        for key, item in zip(keys, objects, strict=True):
            if kinds.setdefault(key, len(kinds)) == len(variants):
                variants.append(self._variant(layer, item.gid, item, stands))
        anchors = np.reshape([item.pixel for item in objects], (-1, 2))
        return TileInstances(variants, np.array([kinds[key] for key in keys], np.int64), anchors)

    def _variant(
        self, layer: MapLayer, gid: int, item: MapObject | None, stands: bool
    ) -> TileVariant:
        tile = self.map.tiles[gid & GID_MASK]
        frames = []
        for shown in self._frames(gid):
            corners = object_corners(shown, item) - item.pixel if item else tile_corners(shown, gid)
            source = TileSource(shown.picture) if shown.picture else None
            quads = (
                _laid_out(self._strips[source], source.size, corners) if source else new_quads(0)
            )
            quads["tint"] = _tint(layer, item.opacity if item else 1)
            if stands:
                self._stand(quads, tile, corners, on_cell=item is None)
            else:
                quads["glow"] = FULL
            frames.append(quads)
        return TileVariant(frames, [frame.milliseconds for frame in tile.animation])

    def _stand(self, quads: Quads, tile: Tile, corners: Floats, *, on_cell: bool) -> None:
        projection = self.map.projection
        if tile.shapes and tile.picture:
            size = tile.picture.width, tile.picture.height
            footprint = [_onto_corners(np.array(s.points), size, corners) for s in tile.shapes]
        elif on_cell:
            cell = np.column_stack(projection.vector_to_pixels(*(UNIT_SQUARE - 0.5).T))
            footprint = [cell - cell_corner(projection)]
        else:
            footprint = [np.array([(corners[:, 0].mean(), min(0.0, corners[:, 1].max()))])]
        _stand_on(quads, footprint, projection.tile_height)
        quads["depth"] += _depth_bias(tile)


def _on_pixels(placed: TileInstances) -> Floats:
    """Anchors that put each picture's corner on a whole pixel, where it is sharpest."""
    firsts = (variant.frames[0][:1] for variant in placed.variants)
    fractions = np.array([(first["x"].sum() % 1, first["y"].sum() % 1) for first in firsts])
    fractions = fractions.take(placed.kinds, axis=0)
    return np.floor(placed.anchors + fractions + 0.5) - fractions


def _depth_bias(tile: Tile) -> float:
    bias = tile.properties.get("z")
    return bias if isinstance(bias, int | float) else 0


def _by_role(
    layers: Sequence[MapLayer], ground_layers: Collection[MapLayer]
) -> list[list[MapLayer]]:
    roles: list[list[MapLayer]] = [[], [], [], [], []]
    behind, ground, under, standing, above = roles
    for layer in layers:
        is_flat = layer in ground_layers or isinstance(layer, ImageLayer)
        if layer.parallax == FIXED and not is_flat:
            standing.append(layer)
        elif standing and layer not in ground_layers:
            above.append(layer)
        elif layer.parallax == FIXED and not under:
            ground.append(layer)
        else:
            (under if ground else behind).append(layer)
    return roles


def _tint(layer: MapLayer, opacity: float) -> int:
    red, green, blue, alpha = layer.tint
    return packed(red, green, blue, round(alpha * min(max(layer.opacity * opacity, 0), 1)))


def _repeated(picture: ImageRegion, repeat: tuple[bool, bool]) -> TileSource:
    across = math.ceil(SHORTEST_PERIOD / picture.width) if repeat[0] else 1
    down = math.ceil(SHORTEST_PERIOD / picture.height) if repeat[1] else 1
    return TileSource(picture, across, down)


def _period(layer: MapLayer) -> Point:
    if not isinstance(layer, ImageLayer) or not layer.picture:
        return 0, 0
    picture, across, down = _repeated(layer.picture, layer.repeat)
    return picture.width * across * layer.repeat[0], picture.height * down * layer.repeat[1]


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


def _stand_on(quads: Quads, footprint: Sequence[Floats], tile_height: int) -> None:
    """Give strips their depth and their light from the outlines on which the picture stands."""
    if not len(quads):
        return
    lefts = quads["x"] + quads["down_x"] / 2
    rights = lefts + quads["across_x"]
    columns, backs, fronts = _profile(footprint)
    middles = (backs + fronts) / 2
    clearance = LIGHT_CLEARANCE * tile_height
    if np.ptp(columns) >= WALL_SHARE * np.ptp([lefts, rights]):
        quads["depth"] = np.interp((lefts + rights) / 2, columns, middles)
        quads["left_x"], quads["right_x"] = lefts, rights
        quads["left_y"] = np.interp(lefts, columns, fronts) + clearance
        quads["right_y"] = np.interp(rights, columns, fronts) + clearance
    else:
        quads["depth"] = (backs.min() + fronts.max()) / 2
        quads["left_x"] = quads["right_x"] = (columns[0] + columns[-1]) / 2
        quads["left_y"] = quads["right_y"] = fronts.max() + clearance
    quads["setback"] = (quads["left_y"] + quads["right_y"]) / 2 - quads["depth"]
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
