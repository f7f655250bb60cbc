"""Drawing the interface, in a few batches, in units that suit any window."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache, partial
from math import hypot
from typing import Literal, NamedTuple

import arcade
import numpy as np
from arcade.gl import Texture2D
from PIL import Image

from d2kit.data.content import Content
from d2kit.data.theme import InterfaceTheme
from d2kit.data.values import WHITE, channels
from d2kit.errors import ContentError
from d2kit.view.palette import Palette
from d2kit.view.widgets.art import Art, Size
from d2kit.view.widgets.draw_list import SHAPE, TINT, DrawList, DrawState, Run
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
MOST_PLACED = 4096
SOLID_SIDE = 3
_CLEAR, _EDGE, _CORE = (0, 0, 0, 0), (0, 0, 0, 130), (255, 255, 255, 255)
STROKE, STROKE_WIDTH = (_CLEAR, _EDGE, _CORE, _CORE, _EDGE, _CLEAR), 4
"""Across a smooth line, premultiplied, and how much wider than its core it is."""
_ALONG = {"left": 0.0, "center": 0.5, "right": 1.0}


class _Painting(NamedTuple):
    key: Hashable
    size: Size


class _Placed(NamedTuple):
    """A region of a texture at some places on screen: quads that lack only their tint."""

    region: TextureRegion
    shapes: tuple[bytes, ...]


class Canvas:
    """Draws shapes, pictures and text on whole pixels, unstretched, so that they are crisp."""

    def __init__(self, window: arcade.Window, content: Content) -> None:
        self.window = window
        self._list, self._cache = DrawList(window), TextureCache(window.ctx, self._forget_places)
        self._placed: dict[tuple, _Placed] = {}
        """By the arguments that drew each. Most of an interface stays where it was."""
        self._texture: Texture2D | None = None
        """That of the last run, while more quads may join it."""
        self._quads = bytearray()
        self._stroke: Texture2D | None = None
        self._pixels = (0, 0)
        self._origin = (0, 0)
        """The pixel at which `bounds` begins."""
        self._clip: Rect | None = None
        """In pixels."""
        self.scale = self._whole_scale = 0.0
        """Pixels to a unit."""
        self.palette = Palette()
        self.is_resting = False
        """Whether this frame comes so soon after the last, with no input, that it may repeat it."""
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
        width, height = self.window.get_framebuffer_size()
        width, height = pixels = max(width, 1), max(height, 1)
        fitting = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
        scale = max(fitting * interface_scale, LEAST_SCALE)
        if (scale, pixels) != (self.scale, self._pixels):
            self._cache.clear()
        self._cache.next_frame(is_repeat=self.is_resting)
        self._list.runs, self._texture, self.scale, self._pixels = [], None, scale, pixels
        self._whole_scale, self._enlargement = scale, max(interface_scale / ROOMY_SCALE, 1)
        self.bounds = Rect(0, 0, width / scale, height / scale)

    @property
    def is_cramped(self) -> bool:
        """Whether there is so little room that screens should do without margins and ornament."""
        return self.bounds.width < CRAMPED_BELOW[0] or self.bounds.height < CRAMPED_BELOW[1]

    def flush(self) -> None:
        """Draw what is waiting. Call it before drawing by any other means."""
        self._list.draw(self._pixels, self._clip)
        self._texture = None

    def close(self) -> None:
        self._cache.clear()
        self._list.close()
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
        before = self.scale, self.bounds, self._origin
        self.scale, self.bounds, self._origin, self._texture = scale, bounds, origin, None
        try:
            yield
        finally:
            (self.scale, self.bounds, self._origin), self._texture = before, None

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer, clip = self._clip, Rect(*self._snapped(rect)).moved(*self._origin)
        self._clip, self._texture = clip.cropped(outer or clip), None
        try:
            yield
        finally:
            self._clip, self._texture = outer, None
            if self._list.scissor:  # It was flushed within, to draw by other means.
                self.flush()

    # Shapes

    def fill(self, rect: Rect, color: int, opacity: float = 1.0) -> None:
        if not (placed := self._placed.get(call := (rect, self.scale))):
            x, y, width, height = self._snapped(rect)
            placed = self._keep(call, self._solid((x, y, width, 0, 0, height)))
        self._add(placed, color, opacity)

    def outline(self, rect: Rect, color: int, opacity: float = 1.0, thickness: float = 1) -> None:
        if not (placed := self._placed.get(call := (rect, thickness, self.scale))):
            placed = self._keep(call, self._edges(rect, max(round(thickness * self.scale), 1)))
        self._add(placed, color, opacity)

    def line(
        self, start: Spot, end: Spot, color: int, opacity: float = 1.0, thickness: float = 1
    ) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        across = thickness / (hypot(dx, dy) or 1)
        corner = start[0] + dy * across / 2, start[1] - dx * across / 2
        shape = (*corner, dx, dy, -dy * across, dx * across)
        self._add(self._solid(units * self.scale for units in shape), color, opacity)

    def lines(self, ends: np.ndarray, colors: np.ndarray, thickness: float = 1) -> None:
        """Draw many smooth lines at once, each with a dark edge so that it shows on anything.

        `ends` is (n, 2, 2), and `colors` is (n, 4): red, green, blue and opacity from 0 to 1.
        """
        if self._stroke is None:
            ctx, pixels = self.window.ctx, np.array(STROKE, np.uint8)
            self._stroke = ctx.texture((1, len(STROKE)), data=pixels.tobytes())
        starts, along = ends[:, 0] * self.scale, (ends[:, 1] - ends[:, 0]) * self.scale
        width = STROKE_WIDTH * max(thickness * self.scale, 1)
        lengths = np.maximum(np.hypot(along[:, :1], along[:, 1:]), 1e-6)
        across = along[:, ::-1] * (-width, width) / lengths
        texels = np.full(colors.shape, WHOLE)
        columns = starts - across / 2, along, across, texels, colors
        self._start_run(self._stroke)
        self._quads += np.concatenate(columns, axis=1, dtype=np.float32).tobytes()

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
        if not (placed := self._placed.get(call := (name, rect, part, self.scale))):
            paint = partial(self.art.paint, name, scale=self.scale)
            if not (placed := self._picture((name, self._pixel_size(rect)), rect, paint, part)):
                return
            self._keep(call, placed)
        self._add(placed, tint, opacity)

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
        if not (placed := self._placed.get(call := (_Painting, key, rect, part, self.scale))):
            painting = _Painting(key, self._pixel_size(rect))
            if not (placed := self._picture(painting, rect, paint, part)):
                return
            self._keep(call, placed)
        self._add(placed, tint, opacity)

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
        whole = TextureRegion(texture, 0, 0, *texture.size)
        self._add(_Placed(whole, (SHAPE.pack(*shape, *WHOLE),)), tint, opacity)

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
        if not (
            placed := self._placed.get(call := (text, rect, size, face, align, shadow, self.scale))
        ):
            placed = self._keep(call, self._line(text, rect, size, face, align, shadow))
        self._add(placed, self.theme.text if color is None else color, opacity)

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

    def _solid(self, *shapes: Iterable[float]) -> _Placed:
        solid = self._cache.get(None, lambda: Image.new("RGBA", (SOLID_SIDE, SOLID_SIDE), "white"))
        texel = *solid.texels.centre, 0, 0
        return _Placed(solid, tuple(SHAPE.pack(*shape, *texel) for shape in shapes))

    def _edges(self, rect: Rect, edge: int) -> _Placed:
        x, y, width, height = self._snapped(rect)
        level = [(x, top, width, 0, 0, edge) for top in (y, y + height - edge)]
        lefts, between = (x, x + width - edge), height - 2 * edge
        return self._solid(*level, *((left, y + edge, edge, 0, 0, between) for left in lefts))

    def _picture(self, key: tuple, rect: Rect, paint: Callable, part: Rect) -> _Placed | None:
        """`key` ends with the size in pixels."""
        if min(size := key[-1]) <= 0:
            return None
        region = shown = self._cache.get(key, lambda: paint(size))
        x, y = round(rect.x * self.scale), round(rect.y * self.scale)
        if part is not WHOLE:
            left, right = (round(min(max(at, 0), 1) * region.width) for at in (part.x, part.right))
            top, end = (round(min(max(at, 0), 1) * region.height) for at in (part.y, part.bottom))
            corner, x, y = (region.x + left, region.y + top), x + left, y + top
            shown = TextureRegion(region.texture, *corner, right - left, end - top)
        return _Placed(region, _upright(shown, x, y))

    def _line(
        self, text: str, rect: Rect, size: float, face: Face, align: Align, shadow: bool
    ) -> _Placed:
        fonts, scale, pixels = self._fonts, self.scale, self._font_size(size)
        if rect.width > 0:
            text, pixels = fonts.fit(text, pixels, face, round(rect.width * scale))
        key = text, pixels, face, shadow
        region = self._cache.get(key, lambda: fonts.paint(*key))
        padding = fonts.padding(pixels)
        x = rect.x * scale + (rect.width * scale - region.width + 2 * padding) * _ALONG[align]
        y = round((rect.y + rect.height / 2) * scale) - region.height // 2
        return _Placed(region, _upright(region, round(x) - padding, y))

    def _keep(self, call: tuple, placed: _Placed) -> _Placed:
        if len(self._placed) > MOST_PLACED:
            self._placed.clear()
        self._placed[call] = placed
        return placed

    def _forget_places(self) -> None:
        """Something on the textures has moved or gone."""
        self._placed.clear()

    def _add(self, placed: _Placed, tint: int, opacity: float) -> None:
        region, shapes = placed
        region.last_used = self._cache.frame
        if region.texture is not self._texture:
            self._start_run(region.texture)
        color = _tint(self.palette.get(tint, tint), opacity)
        self._quads += color.join(shapes) + color

    def _start_run(self, texture: Texture2D) -> None:
        self._texture, self._quads = texture, bytearray()
        self._list.runs.append(Run(DrawState(texture, self._origin, self._clip), self._quads))


def _upright(region: TextureRegion, x: int, y: int) -> tuple[bytes]:
    return (SHAPE.pack(x, y, region.width, 0, 0, region.height, *region.texels),)


@lru_cache(512)
def _tint(color: int, opacity: float) -> bytes:
    return TINT.pack(*(channel / 255 for channel in channels(color)), opacity)
