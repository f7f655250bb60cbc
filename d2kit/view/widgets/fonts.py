"""Measuring, wrapping and painting text. Sizes and widths here are in pixels."""

import io
import math
from bisect import bisect_right
from functools import lru_cache
from typing import Literal, NamedTuple

from arcade.resources import resolve
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from d2kit.data.content import Content
from d2kit.data.theme import InterfaceTheme, read_font
from d2kit.errors import ContentError
from d2kit.formats.bitmap_font import BitmapFont
from d2kit.view.widgets.art import Assets

Face = Literal["regular", "bold", "italic", "plain"]
"""`plain` is the kit's own font in any game, for tools: a game's may lack letters."""

OWN_FONT = ":system:fonts/ttf/Liberation/Liberation_Serif_{}.ttf"
LONGEST_LINE = 400
"""In characters. No window shows more."""
SMALLEST_SHRINK = 0.75
ELLIPSIS = "…"
REMEMBERED = 4096
OUTLINE = 2
"""The margin round outlined text."""


class _ScaledFont(NamedTuple):
    """A bitmap font at one size. A pixel font's `scale` is a whole number."""

    font: BitmapFont
    scale: float

    def getlength(self, text: str) -> float:
        return self.font.layout(text)[1] * self.scale

    def render(self, text: str, margin: int) -> Image.Image:
        """Return the text premultiplied, with a margin of so many pixels."""
        spare = math.ceil(margin / self.scale)
        image = self.font.render(text, spare).convert("RGBa")
        resample = Image.Resampling.BILINEAR if self.scale % 1 else Image.Resampling.NEAREST
        image = ImageOps.scale(image, self.scale, resample)
        return ImageOps.crop(image, int(spare * self.scale) - margin)


class Fonts:
    def __init__(self, content: Content) -> None:
        self.assets = Assets(content)
        self._file = lru_cache(None)(self._read_file)
        self._font = lru_cache(64)(self._open)
        self.width = lru_cache(REMEMBERED)(self._width)
        self.fit = lru_cache(REMEMBERED)(self._fit)
        self.wrap = lru_cache(REMEMBERED)(self._wrap)

    def paint(self, text: str, size: int, face: Face, shadow: bool = True) -> Image.Image:
        """Paint a line over a drop shadow, with `padding(size)` at each end, capitals centred."""
        font, padding = self._font(size, face), self.padding(size)
        drop = max(size // 16, 1) if shadow else 0
        if isinstance(font, _ScaledFont):
            *colors, alpha = font.render(_one_line(text), padding).split()
            alpha = ImageChops.screen(alpha, ImageChops.offset(alpha, drop, drop))
            return Image.merge("RGBa", (*colors, alpha))
        height = 2 * math.ceil(0.8 * size)
        baseline = (height - font.getbbox("H", anchor="ls")[1]) // 2
        mask = Image.new("L", (self.width(text, size, face) + 2 * padding, height))
        ImageDraw.Draw(mask).text((padding, baseline), _one_line(text), 255, font, anchor="ls")
        alpha = ImageChops.screen(mask, ImageChops.offset(mask, drop, drop))
        return Image.merge("RGBa", (mask, mask, mask, alpha))

    def paint_outlined(self, text: str, size: int) -> Image.Image:
        """Paint a bold line with a black outline, within a margin of OUTLINE."""
        font, text = self._font(size, "bold"), _one_line(text)
        if isinstance(font, _ScaledFont):
            *colors, alpha = font.render(text, OUTLINE).split()
            alpha = alpha.filter(ImageFilter.MaxFilter(3))
            return Image.merge("RGBa", (*colors, alpha)).convert("RGBA")
        width, height = round(font.getlength(text)), sum(font.getmetrics())
        image = Image.new("RGBA", (width + 2 * OUTLINE, height + 2 * OUTLINE))
        pen, corner = ImageDraw.Draw(image), (OUTLINE, OUTLINE)
        pen.text(corner, text, "white", font, stroke_width=OUTLINE / 2, stroke_fill="black")
        return image

    @staticmethod
    def padding(size: int) -> int:
        """Room for letters that lean beyond their line."""
        return size // 5 + 1

    def _width(self, text: str, size: int, face: Face) -> int:
        return math.ceil(self._font(size, face).getlength(_one_line(text)))

    def _fit(self, text: str, size: int, face: Face, room: int) -> tuple[str, int]:
        """The text and size that fit: smaller if that is enough, and otherwise cut short too."""
        is_bitmap = isinstance(self._file(face), BitmapFont)  # It may shrink only by halves.
        smallest = max(round(size * (0.5 if is_bitmap else SMALLEST_SHRINK)), 1)
        for smaller in range(size, smallest - 1, -1):
            if self.width(text, smaller, face) <= room:
                return text, smaller
        room -= self.width(ELLIPSIS, smallest, face)
        return text[: self._letters_in(text, smallest, face, room)] + ELLIPSIS, smallest

    def _wrap(self, text: str, size: int, face: Face, room: int) -> tuple[str, ...]:
        """Break lines at spaces, or anywhere if there is none, as in Chinese or a long path."""
        lines = []
        for rest in text.splitlines():
            while (fitting := max(self._letters_in(rest, size, face, room), 1)) < len(rest):
                space = rest.rfind(" ", 1, fitting + 1)
                end = space if space > 0 else fitting
                lines.append(rest[:end])
                rest = rest[end:].lstrip(" ")
            lines.append(rest)
        return tuple(lines)

    def _letters_in(self, text: str, size: int, face: Face, room: int) -> int:
        if len(text) <= LONGEST_LINE and self.width(text, size, face) <= room:
            return len(text)
        ends = range(1, min(len(text), LONGEST_LINE) + 1)
        return bisect_right(ends, room, key=lambda end: self._width(text[:end], size, face))

    def _open(self, size: int, face: Face) -> ImageFont.FreeTypeFont | _ScaledFont:
        font = self._file(face)
        if isinstance(font, bytes):
            return ImageFont.truetype(io.BytesIO(font), size)
        scale = size / font.line_height
        # Rounded so that a line is never taller than the spacing of a paragraph.
        return _ScaledFont(font, max(int(scale + 0.3), 1) if font.is_pixel_font else scale)

    def _read_file(self, face: Face) -> BitmapFont | bytes:
        if face == "plain":
            return resolve(OWN_FONT.format("Regular")).read_bytes()
        theme = self.assets.content.rules(InterfaceTheme)
        if path := {"bold": theme.bold_font, "italic": theme.italic_font}.get(face) or theme.font:
            try:
                self.assets.find(path)
                font = read_font(self.assets.content, path)
            except ContentError as error:
                self.assets.errors.append(error)
            else:
                self.assets.has_other_inputs |= isinstance(font, BitmapFont)
                return font
        return resolve(OWN_FONT.format(face.title())).read_bytes()


def _one_line(text: str) -> str:
    return " ".join(text[:LONGEST_LINE].splitlines())
