"""Floating text: damage numbers, scores and short words that rise and fade."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from d2kit.data.content import Content
from d2kit.formats.projection import Point
from d2kit.view.render.camera import Box
from d2kit.view.render.pages import AtlasEntry, TextureAtlas
from d2kit.view.render.picture_sets import LARGEST_PICTURE
from d2kit.view.render.quads import FULL, OVERHEAD, Quads, around, edges, joined, picture_quads
from d2kit.view.widgets.fonts import OUTLINE, Fonts

DIGITS = frozenset("0123456789+!")
SMALL, LARGE = 22, 32
SECONDS = 0.9
SPEED = 62
"""In pixels a second, upwards. It is steady, so numbers that start apart stay apart."""
FADES_FROM = 0.65
CLIMB = SPEED * SECONDS + LARGE + 22
"""How far above the point where it is shown a number may reach."""
REPEAT_SECONDS = 0.35
"""A word such as "immune" is not shown again on the same spot within this."""
MOST_AT_ONCE, MOST_CACHED = 48, 1024
PLACES = [(across, down) for down in (0, -22, 22) for across in (0, 32, -32)]
"""Tried in turn, so that numbers which come together can all be read."""
NUMBER = re.compile(r"(\+?)([0-9]{1,15})(!?)")
MERGING_SECONDS, MERGING_PIXELS = 0.4, 56
"""A number that merges joins one of its kind that is this young, and began this near."""
SPARE_ROOM = 8
"""Beside a hero, for a number to grow in."""
OVER_A_HERO = 0.25
"""The opacity of text that a hero has walked behind."""


@dataclass
class _Floater:
    quads: Quads
    box: Box
    """Where its ink was at the start."""
    text: str
    source: Point
    """Where it was asked for."""
    kind: tuple[int, str, str] | None
    """For a number that merges: its colour, and what stands before and after its digits."""
    age: float = 0.0


class FloatingText:
    def __init__(self, atlas: TextureAtlas, content: Content) -> None:
        self._atlas = atlas
        self._entries: list[AtlasEntry] = []
        self.scale = 1.0
        """Map pixels to a pixel of text."""
        self.enlargement = 1.0
        """Multiplies the size of the text, for a player with a large interface."""
        self.heroes: Sequence[Box] = ()
        """The bodies that text keeps off, in map pixels."""
        self.restyle(content)

    def restyle(self, content: Content) -> None:
        while self._entries:
            self._atlas.release(self._entries.pop())
        self._content, self._fonts = content, Fonts(content)
        self._pieces: dict[tuple[str, int], Quads] = {}
        self._floaters: list[_Floater] = []

    def show(
        self, text: str, at: Point, color: int, *, large: bool = False, merges: bool = False
    ) -> None:
        """Float text up from a map pixel. `color` is packed. A number that `merges` is added up."""
        if len(self._pieces) > MOST_CACHED:
            self.restyle(self._content)
        at = at[0] / self.scale, at[1] / self.scale
        number = NUMBER.fullmatch(text) if merges else None
        kind = (color, number[1], number[3]) if number else None
        if number and (other := self._merges_with(kind, at)):
            other.text = f"{number[1]}{int(other.text.strip('+!')) + int(number[2])}{number[3]}"
            middle = (other.box.left + other.box.right) / 2, other.box.bottom + OUTLINE
            other.quads, other.box = self._lay_out(other.text, middle, color, large)
            return
        box = self._lay_out(text, at, color, large)[1]
        fresh = (one for one in self._floaters if one.text == text and one.age < REPEAT_SECONDS)
        if not DIGITS.issuperset(text) and any(one.box.overlap(box) for one in fresh):
            return
        across, down = self._place_for(box)
        quads, box = self._lay_out(text, (at[0] + across, at[1] + down), color, large)
        self._floaters.append(_Floater(quads, box, text, at, kind))
        del self._floaters[:-MOST_AT_ONCE]

    def advance(self, seconds: float) -> None:
        for floater in self._floaters:
            floater.age += seconds
        self._floaters = [floater for floater in self._floaters if floater.age < SECONDS]

    def clear(self) -> None:
        self._floaters = []

    def quads(self) -> Quads:
        quads = joined([floater.quads for floater in self._floaters])
        if not len(quads):
            return quads
        bodies, lengths = self._bodies(), [len(floater.quads) for floater in self._floaters]
        looks = np.array([_look(floater, bodies) for floater in self._floaters], np.uint32)
        rise, opacity = looks.repeat(lengths, axis=0).T
        quads["y"] -= rise
        quads["tint"] = quads["tint"] & 0xFFFFFF | opacity
        for field in ("x", "y", "across_x", "down_y") if self.scale != 1 else ():
            quads[field] *= self.scale
        return quads

    def _lay_out(self, text: str, at: Point, color: int, large: bool) -> tuple[Quads, Box]:
        """Return the quads of text that stands on a point, and the box round its ink."""
        pieces = list(text) if DIGITS.issuperset(text) else [text]
        size = round((LARGE if large else SMALL) * self.enlargement)
        quads = joined([self._piece(piece, size) for piece in pieces])
        advances = quads["width"] - 2 * OUTLINE + 1
        quads["x"] = round(at[0] - advances.sum() / 2) + advances.cumsum() - advances
        quads["y"], quads["tint"] = round(at[1]) - quads["height"], color
        quads["depth"] = at[1] * self.scale
        box = around(edges(quads)).grown(-OUTLINE)
        return quads, box._replace(top=box.top + box.height / 4)  # Digits have no accents.

    def _merges_with(self, kind: object, at: Point) -> _Floater | None:
        fresh = (one for one in self._floaters if one.kind == kind and one.age < MERGING_SECONDS)
        return next((one for one in fresh if math.dist(one.source, at) < MERGING_PIXELS), None)

    def _place_for(self, box: Box) -> Point:
        """Return how far to move new text, to be clear of other text and never cross a hero."""
        places = []
        for across, down in (np.array(PLACES) * self.enlargement).tolist():
            path = box.moved(across, down)
            path = path._replace(top=path.top - SPEED * SECONDS).grown(SPARE_ROOM)
            path = path._replace(bottom=path.bottom - SPARE_ROOM)
            body = next(filter(path.overlap, self._bodies()), None)
            aside = min(body.left - path.right, body.right - path.left, key=abs) if body else 0
            places.append((across + aside, down))
        taken = list(map(_box_now, self._floaters))
        free = (place for place in places if not any(map(box.moved(*place).overlap, taken)))
        return next(free, places[0])

    def _bodies(self) -> list[Box]:
        return [Box(*(side / self.scale for side in body)) for body in self.heroes]

    def _piece(self, text: str, size: int) -> Quads:
        """Return the quad of a digit or a whole word, painted when it is first wanted."""
        if (text, size) not in self._pieces:
            pixels = np.array(self._fonts.paint_outlined(text, size))
            self._entries.append(self._atlas.add([pixels[:LARGEST_PICTURE, :LARGEST_PICTURE]]))
            quads = self._pieces[text, size] = picture_quads(self._entries[-1].places)
            quads["glow"], quads["tier"] = FULL, OVERHEAD
        return self._pieces[text, size]


def _look(floater: _Floater, bodies: list[Box]) -> tuple[int, int]:
    """How many pixels it has risen, and its opacity as a tint holds it."""
    opacity = min((1 - floater.age / SECONDS) / (1 - FADES_FROM), 1) * FULL
    is_over = any(map(_box_now(floater).overlap, bodies))
    return round(SPEED * floater.age), int(opacity * (OVER_A_HERO if is_over else 1)) << 24


def _box_now(floater: _Floater) -> Box:
    return floater.box.moved(0, -SPEED * floater.age)
