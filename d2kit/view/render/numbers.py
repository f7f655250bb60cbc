"""Numbers and short words that float up from a fight."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from arcade.resources import resolve
from PIL import Image, ImageDraw, ImageFont

from d2kit.formats.images import Pixels
from d2kit.formats.projection import Point
from d2kit.view.render.camera import Box
from d2kit.view.render.pages import Pages
from d2kit.view.render.quads import (
    FULL,
    OVERHEAD,
    Quads,
    around,
    edges,
    joined,
    move,
    picture_quads,
)

FONT = ":system:fonts/ttf/Liberation/Liberation_Serif_Bold.ttf"
CHARACTERS = "0123456789+!abcdefghijklmnopqrstuvwxyz"
SMALL, LARGE = 22, 32
OUTLINE = 2
SECONDS = 0.9
SPEED = 62
"""In pixels a second, upwards. It is steady, so numbers that start apart stay apart."""
FADES_FROM = 0.65
MOST_AT_ONCE = 48
PLACES = [(across, down) for down in (0, -22, 22) for across in (0, 32, -32)]
"""Tried in turn, so that numbers which come together can all be read."""


@dataclass
class _Floater:
    quads: Quads
    box: Box
    """Where its ink was at the start."""
    age: float = 0.0


class Numbers:
    def __init__(self, pages: Pages) -> None:
        keys = [(character, size) for size in (SMALL, LARGE) for character in CHARACTERS]
        pictures = [*_glyphs(SMALL), *_glyphs(LARGE)]
        self._glyphs = picture_quads(pages.add(pictures).places)
        self._glyphs["glow"], self._glyphs["tier"] = FULL, OVERHEAD
        self._numbers = {key: number for number, key in enumerate(keys)}
        self._floaters: list[_Floater] = []

    def show(self, text: str, at: Point, colour: int, *, large: bool = False) -> None:
        """`text` is made of CHARACTERS, `at` is a map pixel, and `colour` is packed."""
        quads = self._glyphs.take([self._numbers[each, LARGE if large else SMALL] for each in text])
        advances = quads["width"] - 2 * OUTLINE + 1
        quads["x"] = round(at[0] - advances.sum() / 2) + advances.cumsum() - advances
        quads["y"], quads["depth"], quads["tint"] = round(at[1]) - quads["height"], at[1], colour
        box = around(edges(quads)).grown(-OUTLINE)
        box = box._replace(top=box.top + box.height / 4)  # digits leave the room for accents empty
        taken = [other.box.moved(0, -SPEED * other.age) for other in self._floaters]
        free = (place for place in PLACES if not any(map(box.moved(*place).overlap, taken)))
        place = next(free, PLACES[0])
        move(quads, *place)
        self._floaters.append(_Floater(quads, box.moved(*place)))
        del self._floaters[:-MOST_AT_ONCE]

    def advance(self, seconds: float) -> None:
        for floater in self._floaters:
            floater.age += seconds
        self._floaters = [floater for floater in self._floaters if floater.age < SECONDS]

    def clear(self) -> None:
        self._floaters = []

    def quads(self) -> Quads:
        quads = joined([floater.quads for floater in self._floaters])
        if len(quads):
            lengths = [len(floater.quads) for floater in self._floaters]
            ages = np.repeat([floater.age for floater in self._floaters], lengths)
            quads["y"] -= np.round(SPEED * ages)
            opacity = np.minimum((1 - ages / SECONDS) / (1 - FADES_FROM), 1) * FULL
            quads["tint"] = quads["tint"] & 0xFFFFFF | opacity.astype(np.uint32) << 24
        return quads


@cache
def _glyphs(size: int) -> list[Pixels]:
    font = ImageFont.truetype(resolve(FONT), size)
    return [_glyph(character, font) for character in CHARACTERS]


def _glyph(character: str, font: ImageFont.FreeTypeFont) -> Pixels:
    size = round(font.getlength(character)) + 2 * OUTLINE, sum(font.getmetrics()) + 2 * OUTLINE
    image = Image.new("RGBA", size)
    ImageDraw.Draw(image).text(
        (OUTLINE, OUTLINE),
        character,
        "white",
        font,
        stroke_width=OUTLINE / 2,
        stroke_fill="black",
    )
    return np.array(image)
