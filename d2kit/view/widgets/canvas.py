"""Drawing the interface, in a few batches, in units that suit any window."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache, partial
from math import hypot
from pathlib import Path
from typing import Literal, NamedTuple

import arcade
import numpy as np
from arcade.gl import Texture2D
from PIL import Image

from d2kit.data.content import Content
from d2kit.data.theme import InterfaceTheme
from d2kit.data.values import WHITE
from d2kit.errors import ContentError
from d2kit.view.palette import Palette
from d2kit.view.render.batch import Instances
from d2kit.view.render.camera import Box
from d2kit.view.widgets.art import Art, Size
from d2kit.view.widgets.fonts import Face, Fonts
from d2kit.view.widgets.rect import WHOLE, Rect, Spot
from d2kit.view.widgets.texture_cache import TextureCache, TextureRegion

Align = Literal["left", "center", "right"]

DESIGN_SIZE = (1280, 720)
ROOMY_SIZE = (1066, 600)
"""The window's size in units at `ROOMY_SCALE`. Screens are laid out more tightly in less."""
ROOMY_SCALE = 1.2
CRAMPED_BELOW = (1000, 590)
LEAST_SCALE = 0.1
TEXT_SIZE = 17
LINE_SPACING = 1.3
SHADERS = str(Path(__file__).with_name("interface"))
ATTRIBUTES = {"corner": 2, "sides": 4, "texels": 4, "tint": 4}
FLOATS_A_QUAD = sum(ATTRIBUTES.values())
SOLID_SIDE = 3
_CLEAR, _EDGE, _CORE = (0, 0, 0, 0), (0, 0, 0, 130), (255, 255, 255, 255)
STROKE, STROKE_WIDTH = (_CLEAR, _EDGE, _CORE, _CORE, _EDGE, _CLEAR), 4
"""Across a smooth line, premultiplied, and how much wider than its core it is."""
_ALONG = {"left": 0.0, "center": 0.5, "right": 1.0}


class _Painting(NamedTuple):
    key: Hashable
    size: Size


class Canvas:
    """Draws shapes, pictures and text on whole pixels, unstretched, so that they are crisp."""

    def __init__(self, window: arcade.Window, content: Content) -> None:
        self.window = window
        layout = " ".join(f"{floats}f" for floats in ATTRIBUTES.values())
        self._quads = Instances(window.ctx, SHADERS, layout, 4 * FLOATS_A_QUAD, list(ATTRIBUTES))
        self._cache = TextureCache(window.ctx)
        self._waiting: list[float] = []
        self._texture: Texture2D | None = None
        self._stroke: Texture2D | None = None
        self._pixels: list[int] = []
        self._origin = (0, 0)
        """The pixel at which `bounds` begins."""
        self._clip: Rect | None = None
        """In pixels."""
        self.scale = self._whole_scale = 0.0
        """Pixels to a unit."""
        self.palette = Palette()
        self._begin_with(content)
        self.start_frame(1.0)

    def restyle(self, content: Content) -> None:
        """Read the theme, pictures and fonts afresh, if any has changed."""
        if self.art.assets.carry_over(content) and self._fonts.assets.carry_over(content):
            # The code that painted these may be new.
            self._cache.forget(lambda key: isinstance(key, _Painting))
        else:
            self._begin_with(content)
            self._cache.clear()

    def forget_large_pictures(self) -> None:
        """Free large pictures from the next frame on. One that is drawn again is painted again."""
        self._cache.forget(self._cache.is_large)

    @property
    def errors(self) -> list[ContentError]:
        return self.art.assets.errors + self._fonts.assets.errors

    def start_frame(self, interface_scale: float) -> None:
        width, height = pixels = [max(side, 1) for side in self.window.get_framebuffer_size()]
        fitting = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
        scale = max(fitting * interface_scale, LEAST_SCALE)
        if (scale, pixels) != (self.scale, self._pixels):
            self._cache.clear()
        self._cache.next_frame()
        self._waiting, self.scale, self._pixels = [], scale, pixels
        self._whole_scale, self._enlargement = scale, max(interface_scale / ROOMY_SCALE, 1)
        self.bounds = Rect(0, 0, width / scale, height / scale)

    @property
    def is_cramped(self) -> bool:
        """Whether there is so little room that screens should do without margins and ornament."""
        return self.bounds.width < CRAMPED_BELOW[0] or self.bounds.height < CRAMPED_BELOW[1]

    def flush(self) -> None:
        """Draw what is waiting. Call it before drawing by any other means."""
        if self._waiting and self._texture:
            rows = np.fromiter(self._waiting, np.float32, len(self._waiting))
            self._texture.use(0)
            self._quads.draw(rows.reshape(-1, FLOATS_A_QUAD), self._window_box(), blended=True)
        self._waiting = []

    def close(self) -> None:
        self._cache.clear()
        self._quads.close()
        if self._stroke:
            self._stroke.delete()

    def from_window(self, x: float, y: float) -> Spot:
        """Convert from Arcade's window coordinates to units."""
        pixels, (left, top) = self._pixels[1] / max(self.window.height, 1), self._origin
        return (x * pixels - left) / self.scale, (self._pixels[1] - y * pixels - top) / self.scale

    def to_window(self, x: float, y: float) -> Spot:
        points, (left, top) = self.window.height / self._pixels[1], self._origin
        return (x * self.scale + left) * points, (self._pixels[1] - y * self.scale - top) * points

    def to_whole(self, rect: Rect) -> Rect:
        """Convert a rectangle to the units of the whole window, unzoomed and unscrolled."""
        zoom, (left, top) = self.scale / self._whole_scale, self._origin
        if zoom == 1 and not (left or top):
            return rect
        corner = left / self._whole_scale, top / self._whole_scale
        return Rect(*(side * zoom for side in rect)).moved(*corner)

    def within(self, share: Rect) -> AbstractContextManager[None]:
        """Have `bounds` be this fraction of the window, with units small enough to suit it."""
        across, down = self._pixels
        width, height = across * share.width, down * share.height
        least_width, least_height = (side / self._enlargement for side in self.theme.seat_size)
        scale = max(min(self.scale, width / least_width, height / least_height), LEAST_SCALE)
        origin = round(across * share.x), round(down * share.y)
        return self._transformed(scale, Rect(0, 0, width / scale, height / scale), origin)

    def zoomed(self, zoom: float) -> AbstractContextManager[None]:
        """Multiply the size of a unit. `bounds` covers what it did."""
        bounds = Rect(*(side / zoom for side in self.bounds))
        return self._transformed(self.scale * zoom, bounds, self._origin)

    def at_least(self, size: tuple[float, float] | None) -> AbstractContextManager[None]:
        """Zoom out, if that is what it takes for `bounds` to be this large."""
        if size is None or self._enlargement == 1:
            return nullcontext()
        zoom = min(self.bounds.width / size[0], self.bounds.height / size[1], 1)
        return self.zoomed(max(zoom, 1 / self._enlargement))

    @contextmanager
    def _transformed(self, scale: float, bounds: Rect, origin: tuple[int, int]) -> Iterator[None]:
        self.flush()
        before = self.scale, self.bounds, self._origin
        self.scale, self.bounds, self._origin = scale, bounds, origin
        try:
            yield
        finally:
            self.flush()
            self.scale, self.bounds, self._origin = before

    def _window_box(self) -> Box:
        (left, top), (width, height) = self._origin, self._pixels
        return Box(-left, -top, width - left, height - top)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        self.flush()
        scissor, outer = self.window.ctx.active_framebuffer.scissor, self._clip
        clip = Rect(*self._snapped(rect)).moved(*self._origin)
        clip = self._clip = clip.cropped(outer or clip)
        self._set_scissor((clip.x, self._pixels[1] - clip.bottom, clip.width, clip.height))
        try:
            yield
        finally:
            self.flush()
            self._clip = outer
            self._set_scissor(scissor)

    def _set_scissor(self, pixels: Iterable[float] | None) -> None:
        """Arcade gives the scissor in pixels, but takes it in points, and rounds those down."""
        ratio = self.window.get_pixel_ratio()
        points = pixels and tuple((side + 0.5) / ratio for side in pixels)
        self.window.ctx.active_framebuffer.scissor = points

    # Shapes

    def fill(self, rect: Rect, color: int, opacity: float = 1.0) -> None:
        x, y, width, height = self._snapped(rect)
        self._add_solid((x, y, width, 0, 0, height), color, opacity)

    def outline(self, rect: Rect, color: int, opacity: float = 1.0, thickness: float = 1) -> None:
        x, y, width, height = self._snapped(rect)
        edge = max(round(thickness * self.scale), 1)
        for top in (y, y + height - edge):
            self._add_solid((x, top, width, 0, 0, edge), color, opacity)
        for left in (x, x + width - edge):
            self._add_solid((left, y + edge, edge, 0, 0, height - 2 * edge), color, opacity)

    def line(
        self, start: Spot, end: Spot, color: int, opacity: float = 1.0, thickness: float = 1
    ) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        across = thickness / (hypot(dx, dy) or 1)
        corner = start[0] + dy * across / 2, start[1] - dx * across / 2
        shape = (*corner, dx, dy, -dy * across, dx * across)
        self._add_solid((units * self.scale for units in shape), color, opacity)

    def lines(self, ends: np.ndarray, colors: np.ndarray, thickness: float = 1) -> None:
        """Draw many smooth lines at once, each with a dark edge so that it shows on anything.

        `ends` is (n, 2, 2), and `colors` is (n, 4): red, green, blue and opacity from 0 to 1.
        """
        if self._stroke is None:
            ctx, pixels = self.window.ctx, np.array(STROKE, np.uint8)
            self._stroke = ctx.texture((1, len(STROKE)), data=pixels.tobytes())
        starts, along = ends[:, 0] * self.scale, (ends[:, 1] - ends[:, 0]) * self.scale
        width = STROKE_WIDTH * max(thickness * self.scale, 1)
        across = along[:, ::-1] * (-width, width) / np.hypot(*along.T).clip(1e-6)[:, np.newaxis]
        texels = np.broadcast_to(WHOLE, colors.shape)
        rows = np.hstack([starts - across / 2, along, across, texels, colors], dtype=np.float32)
        self.flush()
        self._stroke.use(0)
        self._quads.draw(rows, self._window_box(), blended=True)

    # Pictures

    def has_art(self, name: str) -> bool:
        return any(self.size_of(name))

    def size_of(self, name: str) -> tuple[float, float]:
        return self.art.natural_size(name)

    def fitted(self, name: str, rect: Rect) -> Rect:
        """The largest rectangle of a picture's shape in the middle of `rect`."""
        width, height = self.size_of(name)
        zoom = min(rect.width / width, rect.height / height) if width else 0
        if self.theme.pixel_art and (pixels := zoom * self.scale / self.theme.art_scale) > 1:
            zoom *= int(pixels + 1e-9) / pixels
        return rect.centred(width * zoom, height * zoom)

    def picture(
        self, name: str, rect: Rect, tint: int = WHITE, opacity: float = 1.0, part: Rect = WHOLE
    ) -> None:
        """Draw a picture. `part` is the fraction of it to show, where that lies in the whole."""
        paint = partial(self.art.paint, name, scale=self.scale)
        self._add_picture((name, self._pixel_size(rect)), rect, paint, tint, opacity, part)

    def image(
        self,
        key: Hashable,
        rect: Rect,
        paint: Callable[[Size], Image.Image],
        tint: int = WHITE,
        opacity: float = 1.0,
        part: Rect = WHOLE,
    ) -> None:
        """Draw what `paint(size in pixels)` gives. It is called once for each key and size."""
        self._add_picture(_Painting(key, self._pixel_size(rect)), rect, paint, tint, opacity, part)

    def texture(
        self,
        texture: Texture2D,
        corner: Spot,
        across: Spot,
        down: Spot,
        tint: int = WHITE,
        opacity: float = 1.0,
    ) -> None:
        """Draw a texture, premultiplied and top row first, as a parallelogram."""
        shape = (units * self.scale for units in (*corner, *across, *down))
        self._add(texture, shape, WHOLE, tint, opacity)

    # Text

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = TEXT_SIZE,
        color: int | None = None,
        face: Face = "regular",
        align: Align = "left",
        opacity: float = 1.0,
        shadow: bool = True,
    ) -> None:
        """Draw one line, halfway down `rect`. It shrinks to fit, unless `rect` has no width."""
        if not text:
            return
        fonts, scale, pixels = self._fonts, self.scale, self._font_size(size)
        if rect.width > 0:
            text, pixels = fonts.fit(text, pixels, face, round(rect.width * scale))
        key = text, pixels, face, shadow
        region = self._cache.get(key, lambda: fonts.paint(*key))
        padding = fonts.padding(pixels)
        x = rect.x * scale + (rect.width * scale - region.width + 2 * padding) * _ALONG[align]
        y = round((rect.y + rect.height / 2) * scale) - region.height // 2
        color = self.theme.text if color is None else color
        self._add_region(region, round(x) - padding, y, color, opacity)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = TEXT_SIZE,
        color: int | None = None,
        face: Face = "regular",
        align: Align = "left",
        opacity: float = 1.0,
        shadow: bool = True,
    ) -> float:
        """Draw wrapped lines from the top of `rect`. Returns the height that they took."""
        lines = self.wrap(text, rect.width, size, face)
        for line, row in zip(lines, rect.rows(size * LINE_SPACING), strict=False):
            self.text(line, row, size, color, face, align, opacity, shadow)
        return len(lines) * size * LINE_SPACING

    def wrap(
        self, text: str, width: float, size: float = TEXT_SIZE, face: Face = "regular"
    ) -> tuple[str, ...]:
        return self._fonts.wrap(text, self._font_size(size), face, round(width * self.scale))

    def text_width(self, text: str, size: float = TEXT_SIZE, face: Face = "regular") -> float:
        return self._fonts.width(text, self._font_size(size), face) / self.scale

    def _begin_with(self, content: Content) -> None:
        self.theme = content.rules(InterfaceTheme)
        self.art, self._fonts = Art(content), Fonts(content)

    def _pixel_size(self, rect: Rect) -> Size:
        return round(rect.width * self.scale), round(rect.height * self.scale)

    def _font_size(self, size: float) -> int:
        return max(round(size * self.scale), 1)

    def _snapped(self, rect: Rect) -> tuple[int, int, int, int]:
        scale = self.scale
        x, y = round(rect.x * scale), round(rect.y * scale)
        return x, y, max(round(rect.right * scale) - x, 0), max(round(rect.bottom * scale) - y, 0)

    def _add_solid(self, shape: Iterable[float], color: int, opacity: float) -> None:
        solid = self._cache.get(None, lambda: Image.new("RGBA", (SOLID_SIDE, SOLID_SIDE), "white"))
        self._add(solid.texture, shape, (*solid.texels.centre, 0, 0), color, opacity)

    def _add_picture(
        self, key: tuple, rect: Rect, paint: Callable, tint: int, opacity: float, part: Rect
    ) -> None:
        """`key` ends with the size in pixels."""
        if min(size := key[-1]) <= 0:
            return
        region = self._cache.get(key, lambda: paint(size))
        x, y = round(rect.x * self.scale), round(rect.y * self.scale)
        if part is not WHOLE:
            left, right = (round(min(max(at, 0), 1) * region.width) for at in (part.x, part.right))
            top, end = (round(min(max(at, 0), 1) * region.height) for at in (part.y, part.bottom))
            corner, x, y = (region.x + left, region.y + top), x + left, y + top
            region = TextureRegion(region.texture, *corner, right - left, end - top)
        self._add_region(region, x, y, tint, opacity)

    def _add_region(self, region: TextureRegion, x: int, y: int, tint: int, opacity: float) -> None:
        shape = x, y, region.width, 0, 0, region.height
        self._add(region.texture, shape, region.texels, tint, opacity)

    def _add(
        self, texture: Texture2D, shape: Iterable, texels: Iterable, tint: int, opacity: float
    ) -> None:
        if texture is not self._texture:
            self.flush()
            self._texture = texture
        self._waiting += (*shape, *texels, *_channels(self.palette.get(tint, tint)), opacity)


@lru_cache(256)
def _channels(color: int) -> tuple[float, float, float]:
    return (color >> 16 & 255) / 255, (color >> 8 & 255) / 255, (color & 255) / 255
