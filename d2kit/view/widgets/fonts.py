"""Measuring, wrapping and painting text. Sizes and widths here are in pixels."""

import io
import math
from bisect import bisect_right
from functools import lru_cache
from typing import Literal

from arcade.resources import resolve
from PIL import Image, ImageChops, ImageDraw, ImageFont

from d2kit.data.content import Content
from d2kit.data.theme import InterfaceTheme
from d2kit.errors import ContentError, Place
from d2kit.view.widgets.assets import Assets

Face = Literal["regular", "bold", "italic"]

OWN_FONT = ":system:fonts/ttf/Liberation/Liberation_Serif_{}.ttf"
LONGEST_LINE = 400
"""In characters. No window shows more."""
SMALLEST_SHRINK = 0.75
ELLIPSIS = "…"
REMEMBERED = 4096


class Fonts:
    def __init__(self, content: Content) -> None:
        self.assets = Assets(content)
        self._file = lru_cache(None)(self._read_file)
        self.font = lru_cache(64)(self._open)
        self.width = lru_cache(REMEMBERED)(self._width)
        self.fit = lru_cache(REMEMBERED)(self._fit)
        self.wrap = lru_cache(REMEMBERED)(self._wrap)

    def paint(self, text: str, size: int, face: Face) -> Image.Image:
        """White over a black shadow, with `padding(size)` at either end, and capitals centred."""
        font, padding, drop = self.font(size, face), self.padding(size), max(size // 16, 1)
        height = 2 * math.ceil(0.8 * size)
        baseline = (height - font.getbbox("H", anchor="ls")[1]) // 2
        mask = Image.new("L", (self.width(text, size, face) + 2 * padding, height))
        ImageDraw.Draw(mask).text((padding, baseline), _one_line(text), 255, font, anchor="ls")
        shadow = ImageChops.offset(mask, drop, drop)
        return Image.merge("RGBa", (mask, mask, mask, ImageChops.screen(mask, shadow)))

    @staticmethod
    def padding(size: int) -> int:
        """Room for letters that lean beyond their line."""
        return size // 5 + 1

    def _width(self, text: str, size: int, face: Face) -> int:
        return math.ceil(self.font(size, face).getlength(_one_line(text)))

    def _fit(self, text: str, size: int, face: Face, room: int) -> tuple[str, int]:
        """The text and size that fit: smaller if that is enough, and otherwise cut short too."""
        smallest = max(round(size * SMALLEST_SHRINK), 1)
        for smaller in range(size, smallest - 1, -1):
            if self.width(text, smaller, face) <= room:
                return text, smaller
        room -= self.width(ELLIPSIS, smallest, face)
        return text[: self._letters_in(text, smallest, face, room)] + ELLIPSIS, smallest

    def _wrap(self, text: str, size: int, face: Face, room: int) -> tuple[str, ...]:
        """Lines break at spaces, or anywhere if there is none, as in Chinese or a long path."""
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

    def _open(self, size: int, face: Face) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(io.BytesIO(self._file(face)), size)

    def _read_file(self, face: Face) -> bytes:
        theme = self.assets.content.rules(InterfaceTheme)
        path = {"bold": theme.bold_font, "italic": theme.italic_font}.get(face) or theme.font
        if path:
            try:
                file = self.assets.find(path)
                ImageFont.truetype(io.BytesIO(data := file.read_bytes()))
            except OSError:
                self.assets.errors.append(ContentError(Place(file.name), "this is not a font"))
            except ContentError as error:
                self.assets.errors.append(error)
            else:
                return data
        return resolve(OWN_FONT.format(face.title())).read_bytes()


def _one_line(text: str) -> str:
    return " ".join(text[:LONGEST_LINE].splitlines())
