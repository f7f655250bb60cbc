"""One frame of a map, and of whatever moves on it."""

import math
from collections.abc import Callable, Collection, Sequence

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray

from d2kit.formats.projection import Point, Projection
from d2kit.formats.tiled import Layer, MapObject, TileMap
from d2kit.view.render.batch import Opening, QuadBatch, Shading
from d2kit.view.render.camera import Box, Camera
from d2kit.view.render.ground import Ground
from d2kit.view.render.lighting import Lighting, LightMap
from d2kit.view.render.occlusion import Visible, cull
from d2kit.view.render.order import back_to_front, count_hidden, owner_at
from d2kit.view.render.pages import Pages
from d2kit.view.render.plane import Plane
from d2kit.view.render.quads import Quads, joined, move, new_quads
from d2kit.view.render.scenery import Scenery

NO_MAP = TileMap(Projection("isometric", 2, 2, 1, 1))
DIMMEST_TOP = 0.66
STANDING_STEP = 64
"""Walls and props are looked up afresh when the view has moved this far."""


class Renderer:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.pages = Pages(ctx)
        self.batch = QuadBatch(ctx, self.pages)
        self.ground = Ground(ctx, self.batch)
        self._light_map = LightMap(ctx)
        self._scenery = Scenery(self.pages, NO_MAP, ())
        self._standing = new_quads(0)
        self._standing_box: Box | None = None
        self.drawn = new_quads(0)
        """The last frame's standing quads, from back to front."""

    def show(
        self,
        tile_map: TileMap,
        ground_layers: Collection[Layer],
        is_scenery: Callable[[MapObject], bool] = lambda item: True,
    ) -> None:
        """Change the map. If one of its pictures is broken, this raises and the old map stays."""
        scenery = Scenery(self.pages, tile_map, ground_layers, is_scenery)
        self._scenery.close()
        self._scenery, self._standing_box = scenery, None
        self.ground.reset(self.ground.stains)

    def draw(
        self, camera: Camera, seconds: float, moving: Quads, lighting: Lighting, opening: Opening
    ) -> None:
        """Fill the active framebuffer."""
        ctx, scenery, view = self._ctx, self._scenery, camera.view
        if scenery.behind:
            ctx.active_framebuffer.clear(color=scenery.background)
        to_light_map = self._light_map.update(lighting, scenery.map.projection, view)
        top_light = DIMMEST_TOP + (1 - DIMMEST_TOP) * min(lighting.grade.ambient)
        is_smooth = camera.scale % 1 != 0
        shading = Shading(is_smooth, to_light_map, top_light=top_light, opening=opening)
        distant = shading._replace(own_light=lighting.grade.ambient)
        self.drawn = self.prepare(moving, view, seconds)
        self.pages.upload()
        if shading.smooth:
            visible = Visible(self.drawn, np.array([view], np.float32))
        else:
            visible = cull(self.drawn, self.pages.bits, view, opening)
        self.ground.update(scenery, view, seconds)
        self._draw_planes(scenery, scenery.behind, view, seconds, distant)
        self.ground.draw(visible.ground, view, shading, blended=bool(scenery.behind))
        self._draw_planes(scenery, scenery.under, view, seconds, distant)
        self.batch.draw(visible.quads, view, shading)
        self._draw_planes(scenery, scenery.above, view, seconds, distant)

    def prepare(self, moving: Quads, view: Box, seconds: float) -> Quads:
        """The walls and props in view and the moving quads, from back to front."""
        planes = self._scenery.standing
        box = view.snapped_outwards(STANDING_STEP)
        animated = [plane.animate(seconds, box) for plane in planes]
        if box != self._standing_box or any(animated):
            self._standing = joined([plane.quads_in(box) for plane in planes])
            self._standing_box = box
        return back_to_front(joined([self._standing, moving]), view.top)

    def owner_at(self, point: Point, forgiveness: float, wanted: NDArray[np.bool_]) -> int:
        """Who was drawn at a map pixel, or else nearest to it within `forgiveness` pixels."""
        return owner_at(self.drawn, self.pages.bits, point + forgiveness * SEARCH_PATTERN, wanted)

    def count_hidden(self, points: Sequence[Point], depth: float) -> int:
        """How many of some map pixels were drawn over by tall scenery nearer than `depth`."""
        return count_hidden(self.drawn, self.pages.bits, np.array(points, float), depth)

    def close(self) -> None:
        for part in (self._light_map, self.ground, self.batch, self.pages):
            part.close()
        self._ctx.gc()

    def _draw_planes(
        self, scenery: Scenery, planes: list[Plane], view: Box, seconds: float, shading: Shading
    ) -> None:
        for plane in planes:
            across, down = scenery.parallax_shift(plane, view)
            box = view.moved(-across, -down)
            plane.animate(seconds, box)
            quads = plane.quads_in(box)
            move(quads, across, down)
            self.batch.draw(quads, view, shading)


def _search_pattern(rings: int = 3, points_a_ring: int = 8) -> np.ndarray:
    turns = np.arange(points_a_ring) * math.tau / points_a_ring
    circle = np.column_stack([np.cos(turns), np.sin(turns)])
    return np.concatenate([[(0.0, 0.0)], *(circle * (ring + 1) / rings for ring in range(rings))])


SEARCH_PATTERN = _search_pattern()
