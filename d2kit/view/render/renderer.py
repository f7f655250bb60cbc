"""The renderer, which draws a frame of a map and of whatever moves on it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray

from d2kit.core import heading
from d2kit.formats.projection import Ints, Point, Projection
from d2kit.formats.tiled import MapLayer, MapObject, TileLayer, TileMap
from d2kit.view.render.batch import Cutout, QuadBatch, Shading
from d2kit.view.render.camera import Box, Camera
from d2kit.view.render.ground import Ground
from d2kit.view.render.heights import Heights
from d2kit.view.render.lighting import Lighting, LightMap
from d2kit.view.render.occlusion import Visible, cull
from d2kit.view.render.order import back_to_front, hit_test
from d2kit.view.render.pages import TextureAtlas
from d2kit.view.render.plane import Plane
from d2kit.view.render.quads import NOBODY, Quads, joined, move, new_quads
from d2kit.view.render.scenery import Scenery
from d2kit.view.render.shown_tiles import looked_up
from d2kit.view.render.surround import Surrounded, surround
from d2kit.view.render.weather import Drops, Veil, WeatherPass

NO_MAP = TileMap(Projection("isometric", 2, 2, 1, 1))
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
DIMMEST_TOP = 0.66
STANDING_STEP = 64
"""Walls and props are looked up afresh when the view has moved this far."""
_CIRCLE = np.array([heading(degrees) for degrees in range(0, 360, 45)])
SEARCH_PATTERN = np.concatenate([[(0.0, 0.0)], _CIRCLE / 3, _CIRCLE * 2 / 3, _CIRCLE])


class Frame(NamedTuple):
    """A frame that is sorted and culled, and ready to draw."""

    view: Box
    seconds: float
    visible: Visible
    lighting: Lighting
    shading: Shading
    weather: Sequence[Drops | Veil] = ()
    focus: Point = (0, 0)
    """The world point round which mist is thin, and on whose level roofs keep weather out."""


class Renderer:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.is_software = any(name in ctx.info.RENDERER.lower() for name in SOFTWARE_RENDERERS)
        self.atlas = TextureAtlas(ctx)
        self.batch = QuadBatch(ctx, self.atlas)
        self.ground = Ground(ctx, self.batch)
        self._light_map = LightMap(ctx)
        self._weather = WeatherPass(ctx)
        self._owners: Ints = np.zeros((2, 0), np.int64)
        self._scenery = Scenery(self.atlas, NO_MAP, ())
        self._map = NO_MAP
        self._standing = new_quads(0)
        self._standing_box: Box | None = None
        self.drawn = new_quads(0)
        """The last frame's standing quads, from back to front."""

    @property
    def heights(self) -> Heights:
        return self._scenery.heights

    def show(
        self,
        tile_map: TileMap,
        ground_layers: Collection[MapLayer],
        is_scenery: Callable[[MapObject], bool] = lambda item: True,
        opaque: NDArray[np.bool_] | None = None,
    ) -> None:
        """Change the map. If one of its pictures is broken, this raises and the old map stays.

        Given the cells that its walls cover, a map that lies open gets a surround.
        """
        shown = Surrounded(tile_map, ground_layers)
        if opaque is not None:
            shown = surround(tile_map, ground_layers, opaque)
        scenery = Scenery(self.atlas, shown.map, shown.ground, is_scenery, tile_map.projection)
        self._map, self._light_map.edges = tile_map, shown.edges
        self._scenery.close()
        self._scenery, self._standing_box = scenery, None
        self.ground.reset(self.ground.stains)

    def put_tiles(self, layer: TileLayer, tiles: Mapping[tuple[int, int], int]) -> None:
        """Change the gids at some world squares of a layer. Raises if a picture is broken."""
        shown, grid = self._scenery.map, self._map.projection  # What is shown has a surround.
        cells = np.array(grid.world_to_cell(*np.array(list(tiles)).T))
        cells += np.subtract(grid.first_cell, shown.projection.first_cell)[:, np.newaxis]
        twin = shown.tile_layers[self._map.tile_layers.index(layer)]
        gids = np.array(list(tiles.values()), np.uint32)
        self.ground.repaint(self._scenery.put_tiles(twin, gids, *cells))
        self._standing_box = None

    def give_tiles(self, tiles: Ints, owners: Ints) -> None:
        """Have some standing tiles, each known by its `tile_owner`, picked as these owners."""
        self._owners, self._standing_box = np.array([tiles, owners])[:, tiles.argsort()], None

    def open_roofs(self, points: Sequence[Point], seconds: float) -> None:
        """Fade the roofs over some world points, and bring the others back."""
        if self._scenery.roofs.advance(points, seconds):
            self._standing_box = None

    def prepare(
        self,
        camera: Camera,
        seconds: float,
        moving: list[Quads],
        lighting: Lighting,
        cutout: Cutout,
    ) -> Frame:
        """Sort some moving quads in among the walls and props in view."""
        view, is_smooth = camera.view, camera.scale % 1 != 0
        self.atlas.begin_frame()
        for plane in self._scenery.standing:
            if plane.animate(seconds, view.snapped_outwards(STANDING_STEP)):
                self._standing_box = None
        quads = joined([standing := self.standing_in(view), *moving])
        self.atlas.fetch(quads)
        order = back_to_front(quads, view)
        # Only scenery is cut, and a graphics card draws hidden pixels sooner than that takes.
        if self.is_software and len(standing) and not is_smooth:
            visible = cull(quads, order, self.atlas.bits, view, cutout)
        else:
            visible = Visible(quads.take(order), np.array([view], np.float32))
        self.drawn = visible.quads
        return Frame(view, seconds, visible, lighting, Shading(is_smooth, cutout=cutout))

    def draw(self, frame: Frame) -> None:
        """Fill the active framebuffer."""
        view, seconds, visible, lighting, shading, weather, focus = frame
        scenery, ambient, grid = self._scenery, lighting.grade.ambient, self._map.projection
        shading = shading._replace(
            to_light_map=self._light_map.update(lighting, grid, self.heights, view, seconds),
            top_light=DIMMEST_TOP + (1 - DIMMEST_TOP) * min(ambient),
            is_plain_day=self._light_map.is_even,
        )
        distant = shading._replace(own_light=ambient)
        self.ground.update(scenery, view, seconds)
        if scenery.behind:
            self._ctx.active_framebuffer.clear(color=scenery.background)
        self._draw_planes(scenery.behind, view, seconds, distant)
        self.ground.draw(scenery, visible.ground, view, shading, seconds)
        if weather:
            lift = self.heights.lift_at(focus)
            self._weather.begin(grid, view, seconds, shading, scenery.roofs, lift)
            self._weather.draw_splashes(weather)
        self._draw_planes(scenery.under, view, seconds, distant)
        self.batch.draw(visible.quads, view, shading)
        self._draw_planes(scenery.above, view, seconds, distant)
        if weather:
            x, y = grid.to_pixels(*focus)
            self._weather.draw_air(weather, (x, y - lift))
        if self.is_software:
            self._ctx.flush()  # Other cores fill the pixels while Python lays out the interface.

    def owner_at(self, point: Point, tolerance: float, wanted: NDArray[np.bool_]) -> int:
        """Return the wanted owner drawn at a map pixel, or else the nearest within `tolerance`."""
        owners = self.drawn["owner"].clip(min=NOBODY)
        candidates = np.append(wanted, False).take(owners, mode="wrap")  # NOBODY is the last.
        for x, y in (point + tolerance * SEARCH_PATTERN).tolist():
            if (index := hit_test(self.drawn, self.atlas.bits, x, y, candidates)) >= 0:
                return int(owners[index])
        return NOBODY

    def count_hidden(self, points: Sequence[Point], depth: float, view: Box) -> int:
        """How many of some map pixels in view lie behind tall scenery nearer than `depth`."""
        standing = self.standing_in(view)
        self.atlas.fetch(standing)
        nearer = (standing["fades"] > 0) & (standing["depth"] > depth)
        return sum(hit_test(standing, self.atlas.bits, x, y, nearer) >= 0 for x, y in points)

    def close(self) -> None:
        for part in (self._light_map, self._weather, self.ground, self.batch, self.atlas):
            part.close()
        self._ctx.gc()

    def standing_in(self, view: Box) -> Quads:
        """Return the walls and props in and around a view. They must not be changed."""
        planes, box = self._scenery.standing, view.snapped_outwards(STANDING_STEP)
        if box != self._standing_box:
            quads = self._scenery.roofs.faded(joined([plane.quads_in(box) for plane in planes]))
            if self._owners.size:
                tiles, owners = self._owners
                quads["owner"] = looked_up(tiles, owners, quads["owner"], NOBODY)
            self._standing, self._standing_box = quads, box
        return self._standing

    def _draw_planes(
        self, planes: list[Plane], view: Box, seconds: float, shading: Shading
    ) -> None:
        for plane in planes:
            across, down = self._scenery.parallax_shift(plane, view, seconds)
            box = view.moved(-across, -down)
            plane.animate(seconds, box)
            quads = self._scenery.roofs.faded(plane.quads_in(box))
            move(quads, across, down)
            self.batch.draw_unlit(quads, view, shading)
