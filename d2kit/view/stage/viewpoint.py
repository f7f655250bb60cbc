"""The camera's manners: following, zooming and shaking."""

import math

import arcade

from d2kit.core.geometry import Point
from d2kit.formats.projection import Projection
from d2kit.view.render.camera import ZOOM_STEPS, Camera, nearest_zoom_step
from d2kit.view.render.lens import pixels_up

EYE_HEIGHT = 0.5
"""The point above the hero's feet, in tiles, that lies in the middle of the window."""
NARROWEST_TILE = 64
"""Maps with smaller tiles than this, or than the sprites were made for, are magnified."""
TALLEST_VIEW = 1080
"""So are maps in windows much taller than this, where they would be tiny."""
CANVAS_MARGIN = 512
"""The ground in view is painted on one texture, which is larger by up to this."""
SHAKE_PIXELS = 9
SHAKE_SECONDS = 0.16
SHAKE_REACH = 14
"""In tiles."""


class Viewpoint:
    def __init__(self, window: arcade.Window, art_tile_width: float) -> None:
        self._window = window
        self._narrowest_tile = art_tile_width or NARROWEST_TILE
        self.camera = Camera((1, 1))
        self.focus = Point(0.0, 0.0)
        self.zoom = 1.0
        self._jolt = 0.0

    def zoom_by(self, factor: float) -> None:
        self.zoom = min(max(self.zoom * factor, ZOOM_STEPS[0]), ZOOM_STEPS[-1])

    def jolt(self, strength: float, at: Point) -> None:
        self._jolt = max(self._jolt, strength * (1 - self.focus.distance_to(at) / SHAKE_REACH))

    def advance(self, seconds: float) -> None:
        self._jolt *= math.exp(-seconds / SHAKE_SECONDS)

    def aim(self, projection: Projection, seconds: float, shake: float) -> None:
        """Fit the camera to the window, and centre it on `focus`."""
        camera, window = self.camera, self._window
        width, height = window.get_framebuffer_size()
        camera.size, camera.pixel_ratio = (max(width, 1), max(height, 1)), window.get_pixel_ratio()
        magnification = max(round(self._narrowest_tile / projection.tile_width), 1)
        magnification *= max(round(window.height / TALLEST_VIEW), 1)
        widest_view = window.ctx.info.MAX_TEXTURE_SIZE - CANVAS_MARGIN
        least_zoom = max(window.size) / widest_view
        camera.zoom = max(nearest_zoom_step(self.zoom) * magnification, least_zoom)
        x, y = projection.to_pixels(*self.focus)
        sway = self._jolt * shake * SHAKE_PIXELS / camera.zoom
        camera.centre = (
            x + round(sway * math.sin(61 * seconds)),
            y + round(sway * math.sin(47 * seconds)) - round(EYE_HEIGHT * pixels_up(projection)),
        )
