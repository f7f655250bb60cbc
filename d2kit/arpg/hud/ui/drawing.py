"""Generated icons and shapes, so that no game has to supply them."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from d2kit.arpg.hud.ui.base import BLACK, BRIGHT
from d2kit.data.values import WHITE
from d2kit.view.widgets import Rect, Ui, scrolled_rows
from d2kit.view.widgets.rect import WHOLE

Polygon = tuple[tuple[float, float], ...]
Glyph = tuple[Polygon, ...]
"""Filled shapes on a square of side `GLYPH_SIDE`."""

GLYPH_SIDE = 16
SMOOTHING = 4
DIAMOND: Glyph = (((8, 0), (16, 8), (8, 16), (0, 8)),)
PLUS: Glyph = (((6, 0), (10, 0), (10, 16), (6, 16)), ((0, 6), (16, 6), (16, 10), (0, 10)))
STAR: Glyph = (((8, 0), (13, 15.4), (8, 11.5), (3, 15.4)), ((0, 5.8), (16, 5.8), (8, 11.8)))
CAPTION_SIZE = 13
UNPAINTED_ICON = 0x3A332B


def glyph(ui: Ui, shapes: Glyph, rect: Rect, color: int, opacity: float = 1.0) -> None:
    ui.image(shapes, rect, lambda size: _paint_glyph(shapes, size), color, opacity)


def disc(ui: Ui, rect: Rect, color: int, opacity: float = 1.0, part: Rect = WHOLE) -> None:
    ui.image("disc", rect, _paint_disc, color, opacity, part)


def shadow(ui: Ui, rect: Rect, opacity: float) -> None:
    """A dark band that fades to either side, to set text off from the world."""
    ui.image("shadow", rect, _paint_band, BLACK, opacity)


def icon(ui: Ui, picture: str, name: str, rect: Rect, tint: int = WHITE) -> None:
    """A picture, or the initials of its name where there is none."""
    if picture and ui.has_art(picture):
        ui.picture(picture, ui.fitted(picture, rect), tint)
        return
    words = name.split()
    initials = name[:2] if len(words) < 2 else words[0][0] + words[-1][0]
    ui.fill(rect, UNPAINTED_ICON)
    ui.text(initials, rect, min(rect.width, rect.height) / 2, tint, "bold", "center")


def caption(ui: Ui, text: str, slot: Rect, corner: Sequence[int], color: int = BRIGHT) -> None:
    """A few letters on a dark ground, in a corner of a slot: (0, 0) is its top left."""
    if text:
        width = min(ui.text_width(text, CAPTION_SIZE, "bold") + 6, slot.width)
        x = slot.x + (slot.width - width) * corner[0]
        y = slot.y + (slot.height - CAPTION_SIZE - 1) * corner[1]
        place = Rect(x, y, width, CAPTION_SIZE + 1)
        ui.fill(place, BLACK, 0.72)
        ui.text(text, place, CAPTION_SIZE, color, "bold", "center")


def _paint_glyph(shapes: Glyph, size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", (size[0] * SMOOTHING, size[1] * SMOOTHING))
    across, down = mask.width / GLYPH_SIDE, mask.height / GLYPH_SIDE
    for shape in shapes:
        ImageDraw.Draw(mask).polygon([(x * across, y * down) for x, y in shape], 255)
    return _white(mask.reduce(SMOOTHING))


def _paint_disc(size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", (size[0] * SMOOTHING, size[1] * SMOOTHING))
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    return _white(mask.reduce(SMOOTHING))


def _paint_band(size: tuple[int, int]) -> Image.Image:
    ramp = Image.frombytes("L", (8, 1), bytes((0, 150, 255, 255, 255, 255, 150, 0)))
    return _white(ramp.resize(size, Image.Resampling.BILINEAR))


def _white(mask: Image.Image) -> Image.Image:
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return image


def draw_figures(
    ui: Ui, room: Rect, figures: Sequence[tuple[str, str]], height: float
) -> list[tuple[int, Rect]]:
    """Draw labels and values in two columns that scroll. Gives each shown one's index and place."""
    count, places = math.ceil(len(figures) / 2), []
    for row, strip in scrolled_rows(ui, room, count, height):
        for index, place in zip(range(row, len(figures), count), strip.columns(2, 8), strict=False):
            (label, value), inside = figures[index], place.inset(6, 0)
            ui.fill(place, BLACK, 0.2 if row % 2 else 0.38)
            ui.text(value, inside, 16, BRIGHT, "bold", "right")
            ui.text(label, inside.cut_right(ui.text_width(value, 16, "bold") + 4)[1], 15)
            places.append((index, place))
    return places
