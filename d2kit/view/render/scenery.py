"""A map's layers, turned into planes of quads."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby

import numpy as np

from d2kit.data.translation import translate
from d2kit.formats.projection import Ints, Point, Projection
from d2kit.formats.tiled import (
    GID_MASK,
    Cells,
    ImageLayer,
    MapLayer,
    MapObject,
    ObjectLayer,
    Tile,
    TileLayer,
    TileMap,
    flag_property,
    layer_cells,
    number_property,
)
from d2kit.formats.tiled.model import Gids
from d2kit.formats.tiled.placement import placed_cells
from d2kit.view.render.camera import Box
from d2kit.view.render.heights import Heights
from d2kit.view.render.map_text import text_tile
from d2kit.view.render.pages import TextureAtlas
from d2kit.view.render.plane import Plane, TileInstances
from d2kit.view.render.plane_builder import PlaneBuilder
from d2kit.view.render.quads import FULL
from d2kit.view.render.roofs import Roofs
from d2kit.view.render.shown_tiles import ShownTiles
from d2kit.view.render.tile_pictures import TileSource
from d2kit.view.render.tile_variants import VariantMaker, repeated

FIXED = (1, 1)
DRIFT = ("drift-x", "drift-y")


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
        grid: Projection | None = None,
    ) -> None:
        """If the map has been given a surround, `grid` is its projection without that."""
        self.map, self._is_scenery = tile_map, is_scenery
        self._tiles = ShownTiles(tile_map, grid or tile_map.projection)
        self.heights, self.roofs = Heights(self._tiles), Roofs(self._tiles)
        self.background = (*(tile_map.background or (0, 0, 0))[:3], FULL)
        self._maker = VariantMaker(atlas, tile_map)
        self._homes: dict[MapLayer, tuple[PlaneBuilder, Plane]] = {}
        layers = [layer for layer in tile_map.layers if layer.visible and layer.opacity > 0]
        self._maker.load(source for layer in layers for source in self._sources(layer))
        behind, ground, under, standing, above = _by_role(layers, ground_layers)
        self.behind, self.ground, self.under, self.above = (
            self._planes(group, stands=False) for group in (behind, ground, under, above)
        )
        self.standing = self._planes(standing, stands=True)

    @property
    def liquids(self) -> list[str]:
        return self._maker.liquids

    def put_tiles(self, layer: TileLayer, gids: Gids, column: Ints, row: Ints) -> list[Box]:
        """Change some cells of a layer, and return the boxes that now look different."""
        properties, layers = self._tiles.put(layer, gids, column, row), [layer]
        if "roof" in properties:
            self.roofs = Roofs(self._tiles)
        if "elevation" in properties:
            self.heights, layers = Heights(self._tiles), self.map.tile_layers
        boxes = (self._place_again(one, column, row) for one in layers if one in self._homes)
        return list(filter(None, boxes))

    def parallax_shift(self, plane: Plane, view: Box, seconds: float) -> Point:
        """How far a plane has slid over the map, by Tiled's rule and by its drift."""
        (origin_x, origin_y), (across, down) = self.map.parallax_origin, plane.drifted(seconds)
        return (
            round((1 - plane.parallax[0]) * ((view.left + view.right) / 2 - origin_x) + across),
            round((1 - plane.parallax[1]) * ((view.top + view.bottom) / 2 - origin_y) + down),
        )

    def close(self) -> None:
        self._maker.close()

    def _place_again(self, layer: TileLayer, column: Ints, row: Ints) -> Box | None:
        (builder, plane), gids = self._homes[layer], self._tiles.gids[layer][row, column]
        self._maker.load(self._maker.sources(_tiles_of(self.map, gids)))
        cells = placed_cells(self.map.projection, layer, gids, column, row)
        filled, known = Cells._make(part[cells.gids > 0] for part in cells), len(builder.variants)
        instances = builder.place_cells(layer, filled, self.heights)
        plane.add_variants(builder.variants[known:])
        return plane.replace(builder.ranks(layer, cells), instances)

    def _objects(self, layer: ObjectLayer) -> list[tuple[MapObject, Tile]]:
        """Return the objects to draw, each with its tile or its painted text."""
        shown = (one for one in layer.objects if one.visible and self._is_scenery(one))
        return [(one, self._tile_of(one)) for one in shown if one.gid or one.text]

    def _tile_of(self, item: MapObject) -> Tile:
        if item.gid:
            return self.map.tiles[item.gid & GID_MASK]
        return text_tile(translate(item.text), item.text_style, item.size)

    def _sources(self, layer: MapLayer) -> Iterator[TileSource]:
        if isinstance(layer, TileLayer):
            yield from self._maker.sources(_tiles_of(self.map, layer.gids))
        elif isinstance(layer, ObjectLayer):
            yield from self._maker.sources(tile for _, tile in self._objects(layer))
        elif isinstance(layer, ImageLayer) and layer.picture:
            yield repeated(layer.picture, layer.repeat)

    def _planes(self, layers: Sequence[MapLayer], *, stands: bool) -> list[Plane]:
        planes = []
        for motion, run in groupby(layers, lambda one: (one.parallax, _period(one), _drift(one))):
            builder = PlaneBuilder(self._maker, self._tiles, list(run), stands)
            instances = np.concatenate([self._place(builder, layer) for layer in builder.layers])
            # An empty tile layer keeps its plane, for the tiles that may come.
            if len(instances) or any(isinstance(layer, TileLayer) for layer in builder.layers):
                planes.append(Plane(builder.variants, instances, *motion))
                self._homes |= dict.fromkeys(builder.layers, (builder, planes[-1]))
        return planes

    def _place(self, builder: PlaneBuilder, layer: MapLayer) -> TileInstances:
        if isinstance(layer, TileLayer):
            return builder.place_cells(layer, layer_cells(self.map.projection, layer), self.heights)
        if isinstance(layer, ImageLayer) and layer.picture:
            return builder.place_picture(layer, repeated(layer.picture, layer.repeat))
        objects = self._objects(layer) if isinstance(layer, ObjectLayer) else []
        return builder.place_objects(layer, objects, self.heights)


def _tiles_of(tile_map: TileMap, gids: Gids) -> list[Tile]:
    return [tile_map.tiles[gid & GID_MASK] for gid in np.unique(gids).tolist() if gid]


def _by_role(
    layers: Sequence[MapLayer], ground_layers: Collection[MapLayer]
) -> list[list[MapLayer]]:
    roles: list[list[MapLayer]] = [[], [], [], [], []]
    behind, ground, under, standing, above = roles
    for layer in layers:
        is_flat = layer in ground_layers or isinstance(layer, ImageLayer)
        if flag_property(layer.properties, "overhead", layer.place):
            above.append(layer)
        elif layer.parallax == FIXED and not is_flat:
            standing.append(layer)
        elif standing and layer not in ground_layers:
            above.append(layer)
        elif layer.parallax == FIXED and not under:
            ground.append(layer)
        else:
            (under if ground else behind).append(layer)
    return roles


def _drift(layer: MapLayer) -> Point:
    across, down = (number_property(layer.properties, key, layer.place, 0) for key in DRIFT)
    return across, down


def _period(layer: MapLayer) -> Point:
    if not isinstance(layer, ImageLayer) or not layer.picture:
        return 0, 0
    width, height = repeated(layer.picture, layer.repeat).size
    return width * layer.repeat[0], height * layer.repeat[1]
