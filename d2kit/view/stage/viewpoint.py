"""Aims a stage's camera: following the hero or fitting the map, zooming and shaking."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, cast

import arcade

from d2kit.core import Point
from d2kit.formats.projection import Projection
from d2kit.spatial.camera import CameraRules
from d2kit.view.render.camera import Box, Camera
from d2kit.view.render.heights import Heights
from d2kit.view.render.view_params import pixels_up

ZOOM_STEPS = (0.5, 0.625, 0.75, 0.875, 1.0, 1.25, 1.5, 1.75, 2.0)
"""Zooming by steps always finds its way back to 1:1, where pictures are sharpest."""
FRAMED_SHARE = (0.7, 0.5)
"""Of the window's width and height, what lies between the heroes of one screen."""
EYE_HEIGHT = 0.5
"""The point above the hero's feet, in tiles, that lies in the middle of the window."""
NARROWEST_TILE = 64
"""Maps with smaller tiles than this, or than the sprites were made for, are magnified."""
TALLEST_VIEW = 1080
"""So are maps in windows much taller than this, where they would be tiny."""
CANVAS_MARGIN = 512
"""The ground in view is painted on one texture, which is larger by up to this."""
SHAKE_PIXELS, SHAKE_SECONDS, SHAKE_TILES = 9, 0.16, 14

Viewport = tuple[float, float, float, float]
"""Left, bottom, width and height, in window points."""


class Viewpoint:
    def __init__(self, window: arcade.Window, art_tile_width: float) -> None:
        self._window, self._narrowest_tile = window, art_tile_width or NARROWEST_TILE
        self.camera, self.rules = Camera((1, 1)), CameraRules()
        self.viewport: Viewport | None = None
        self.focus, self.zoom, self._shake = Point(0.0, 0.0), 1.0, 0.0
        self.framed, self._spread = [self.focus], (0.0, 0.0)
        """Where those in the frame are, and how far apart they are in map pixels."""
        self._lift = 0.0
        self.diversion: tuple[Point, float, float] | None = None
        """Another place to look at, a factor for the zoom, and from 0 to 1 how far it prevails."""
        self.text_scale = 1.0
        """Map pixels to a pixel of floating text, which is not magnified with small tiles."""

    def frame(self, points: list[Point], projection: Projection, heights: Heights) -> None:
        """Focus between these, and be ready to zoom out as far as it takes to show them all."""
        if len(points) == 1:
            self.focus, self._spread = points[0], (0.0, 0.0)
        elif points:
            xs, ys = zip(*(projection.to_pixels(*point) for point in points), strict=True)
            middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
            self.focus = Point(*projection.to_world(*middle))
            self._spread = max(xs) - min(xs), max(ys) - min(ys)
        self.framed = points or [self.focus]
        self._lift = sum(map(heights.lift_at, self.framed)) / len(self.framed)
        if self.diversion:
            place, _, share = self.diversion
            self.focus = self.focus.moved(place.moved(self.focus, -1), share)
            self._lift += (heights.lift_at(place) - self._lift) * share

    def zoom_by(self, factor: float) -> None:
        self.zoom = min(max(self.zoom * factor, ZOOM_STEPS[0]), ZOOM_STEPS[-1])

    def add_shake(self, strength: float, at: Point) -> None:
        distance = 0 if self.rules.mode == "fit" else self.focus.distance_to(at)
        self._shake = max(self._shake, strength * (1 - distance / SHAKE_TILES))

    def advance(self, seconds: float) -> None:
        self._shake *= math.exp(-seconds / SHAKE_SECONDS)

    def aim(self, projection: Projection, seconds: float, shake: float) -> None:
        """Fit the camera to the viewport, and centre it on `focus` or on the map."""
        camera, window = self.camera, self._window
        left, bottom, width, height = self.viewport or (0, 0, *window.size)
        ratio = camera.pixel_ratio = window.get_pixel_ratio()
        room = (width * ratio, height * ratio) if self.viewport else window.get_framebuffer_size()
        across, down = (max(round(side), 1) for side in room)
        for_window = max(round(height / TALLEST_VIEW), 1)
        least_zoom = max(width, height) / (window.ctx.info.MAX_TEXTURE_SIZE - CANVAS_MARGIN)
        if self.rules.mode == "fit":
            whole = Box(*projection.pixel_bounds)
            self._set_zoom(min(across / whole.width, down / whole.height) / ratio, least_zoom)
            scale = camera.scale
            wide, tall = (max(round(side * scale), 1) for side in (whole.width, whole.height))
            camera.size = min(wide, across), min(tall, down)
            x, y = whole.left + wide // 2 / scale, whole.top + tall // 2 / scale
            self.text_scale = for_window * round(ratio + 0.25) / scale
        else:
            for_tiles = max(round(self._narrowest_tile / projection.tile_width), 1)
            step = _nearest_step(self.zoom)
            if self.diversion:
                step *= self.diversion[1] ** self.diversion[2]
            usual = for_tiles * for_window
            sides = zip((width, height), FRAMED_SHARE, self._spread, strict=True)
            fitting = min(side * share / max(spread, 1) for side, share, spread in sides)
            self._set_zoom(min(step * usual, max(fitting, ZOOM_STEPS[0] * usual)), least_zoom)
            camera.size, self.text_scale = (across, down), 1 / for_tiles
            x, y = projection.to_pixels(*self.focus)
            y -= round(EYE_HEIGHT * pixels_up(projection) + self._lift)
        bar_width, bar_height = (across - camera.size[0]) // 2, (down - camera.size[1]) // 2
        camera.corner = left + bar_width / ratio, bottom + bar_height / ratio
        sway = self._shake * shake * SHAKE_PIXELS / camera.zoom
        sway_x, sway_y = (round(sway * math.sin(speed * seconds)) for speed in (61, 47))
        camera.centre = x + sway_x, y + sway_y

    @contextmanager
    def letterboxed(self, *, clear: bool = True) -> Iterator[None]:
        """Confine drawing to the camera's rectangle, and black out the rest of the viewport."""
        camera, window = self.camera, (0, 0, *self._window.size)
        if camera.corner == (0, 0) and camera.size == self._window.get_framebuffer_size():
            yield
            return
        if clear:
            self._draw_within(self.viewport or window)
            self._window.ctx.screen.clear(color=arcade.color.BLACK)
        self._draw_within((*camera.corner, *(side / camera.pixel_ratio for side in camera.size)))
        try:
            yield
        finally:
            self._draw_within(window)

    def _set_zoom(self, zoom: float, least: float) -> None:
        camera = self.camera
        camera.zoom = max(zoom, least)
        if self.rules.pixel_art and camera.scale > 1:
            camera.zoom = int(camera.scale) / camera.pixel_ratio

    def _draw_within(self, points: tuple[float, ...]) -> None:
        half_pixel = 0.5 / self.camera.pixel_ratio  # Arcade rounds points down to device pixels.
        self._window.ctx.screen.viewport = cast(Any, tuple(one + half_pixel for one in points))


@lru_cache(4)
def _nearest_step(zoom: float) -> float:
    return min(ZOOM_STEPS, key=lambda step: abs(math.log(step / zoom)))
