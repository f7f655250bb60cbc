"""Numbers and short words that float up from a fight."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont

from d2kit.formats.images import Pixels
from d2kit.formats.projection import Point
from d2kit.view.render.albums import LARGEST_PICTURE
from d2kit.view.render.camera import Box
from d2kit.view.render.pages import Lease, Pages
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

FIGURES = frozenset("0123456789+!")
SMALL, LARGE = 22, 32
OUTLINE = 2
SECONDS = 0.9
SPEED = 62
"""In pixels a second, upwards. It is steady, so numbers that start apart stay apart."""
FADES_FROM = 0.65
CLIMB = SPEED * SECONDS + LARGE + 22
"""How far above the point where it is shown a number may reach."""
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
    def __init__(self, pages: Pages, font_of_size: Callable[[int], FreeTypeFont]) -> None:
        self._pages = pages
        self._leases: list[Lease] = []
        self.restyle(font_of_size)

    def restyle(self, font_of_size: Callable[[int], FreeTypeFont]) -> None:
        for lease in self._leases:
            self._pages.release(lease)
        self._font_of_size, self._leases = font_of_size, []
        self._pieces: dict[tuple[str, int], Quads] = {}
        self._floaters: list[_Floater] = []

    def show(self, text: str, at: Point, colour: int, *, large: bool = False) -> None:
        """`at` is a map pixel, and `colour` is packed."""
        pieces = list(text) if FIGURES.issuperset(text) else [text]
        quads = joined([self._piece(piece, LARGE if large else SMALL) for piece in pieces])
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

    def _piece(self, text: str, size: int) -> Quads:
        """A figure or a whole word, painted when it is first wanted."""
        if (text, size) not in self._pieces:
            self._leases.append(self._pages.add([_painted(text, self._font_of_size(size))]))
            quads = self._pieces[text, size] = picture_quads(self._leases[-1].places)
            quads["glow"], quads["tier"] = FULL, OVERHEAD
        return self._pieces[text, size]


def _painted(text: str, font: FreeTypeFont) -> Pixels:
    width = min(round(font.getlength(text)) + 2 * OUTLINE, LARGEST_PICTURE)
    size = width, sum(font.getmetrics()) + 2 * OUTLINE
    image = Image.new("RGBA", size)
    ImageDraw.Draw(image).text(
        (OUTLINE, OUTLINE),
        text,
        "white",
        font,
        stroke_width=OUTLINE / 2,
        stroke_fill="black",
    )
    return np.array(image)
