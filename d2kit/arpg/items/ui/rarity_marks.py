"""A shape for each rarity but the first, so that none is told by its colour alone."""

import math
from collections.abc import Iterator, Sequence

from d2kit.arpg.hud.ui.base import BLACK
from d2kit.arpg.hud.ui.drawing import DIAMOND, PLUS, STAR, Glyph, glyph
from d2kit.arpg.items.catalogue import Rarity
from d2kit.arpg.items.item import Item
from d2kit.data.content import Content
from d2kit.engine.api import Plugin
from d2kit.view.widgets import Rect, Ui

plugin = Plugin("items")

MARK_SIZE, MARK_ROOM = 10, 14
_TURNS = [math.tau * step / 16 for step in range(16)]
SHAPES: tuple[Glyph, ...] = (
    (tuple((8 + 5.5 * math.cos(turn), 8 + 5.5 * math.sin(turn)) for turn in _TURNS),),
    (((8, 1), (16, 15), (0, 15)),),
    STAR,
    (((2, 2), (14, 2), (14, 14), (2, 14)),),
    PLUS,
    DIAMOND,
    (((0, 1), (16, 1), (8, 15)),),
    (((1, 0), (15, 0), (1, 16), (15, 16)),),
)
"""In the order of the table `rarities`. Any further rarities show their numbers."""


def rarity_number(content: Content, item: Item) -> int:
    """Its rarity's place in the table, from 0."""
    return content.derived(_numbers).get(item.rarity, 0)


def _numbers(content: Content) -> dict[str, int]:
    return {row.name: number for number, row in enumerate(content.table(Rarity))}


def draw_rarity_mark(ui: Ui, number: int, place: Rect, color: int, opacity: float = 1) -> None:
    """Draw a rarity's mark in the middle of a place."""
    rect = place.centred(MARK_SIZE, MARK_SIZE)
    if number > len(SHAPES):
        ui.text(str(number), place.centred(0, 0), MARK_ROOM, color, "bold", "center", opacity)
    elif number:
        glyph(ui, SHAPES[number - 1], rect.inset(-1.5), BLACK, opacity)
        glyph(ui, SHAPES[number - 1], rect, color, opacity)


@plugin.hook("color-groups")
def rarity_colors(content: Content) -> Iterator[Sequence[int]]:
    yield [row.color for row in content.table(Rarity)]
