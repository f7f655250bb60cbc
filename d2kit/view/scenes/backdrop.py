"""The picture behind the menus."""

import math
import random

from PIL import Image, ImageOps

from d2kit.view.widgets import Rect, Ui, translate
from d2kit.view.widgets.art import Size

PLAIN_SKY, PLAIN_GROUND = "#252a36", "#08080b"
MOTE_SIZES = (5, 8, 12)
MOTE_SWAY = 26
_luck = random.Random(1)
MOTES = [(_luck.random(), _luck.random(), _luck.uniform(0.015, 0.05)) for _ in range(45)]
"""How far across each is, how far up it begins, and how much of the screen it climbs a second."""


def draw_backdrop(ui: Ui) -> None:
    ui.image("whole backdrop", ui.bounds, lambda size: _paint_backdrop(ui, size))
    for nth, (across, start, speed) in enumerate(MOTES):
        risen, side = (start + speed * ui.seconds) % 1, MOTE_SIZES[nth % len(MOTE_SIZES)]
        x = across * ui.bounds.width + MOTE_SWAY * math.sin(nth + 9 * risen)
        flicker = 0.6 + 0.4 * math.sin(nth + ui.seconds * speed * 70)
        place = Rect(x, (1 - risen) * ui.bounds.height, side, side)
        ui.image("mote", place, _paint_mote, ui.theme.heading, 0.8 * flicker * (1 - risen) ** 2)


def menu_column(ui: Ui, width: float) -> Rect:
    """Return the full-height column that the backdrop leaves free for menus."""
    column = Rect(ui.bounds.width * ui.theme.menu_centre - width / 2, 0, width, ui.bounds.height)
    return column.kept_within(ui.bounds)


def draw_logo(ui: Ui, room: Rect, title: str) -> None:
    if ui.has_art("logo"):
        ui.picture("logo", ui.fitted("logo", room))
    else:
        ui.text(translate(title), room, 60, ui.theme.heading, "bold", "center")


def _paint_backdrop(ui: Ui, size: Size) -> Image.Image:
    source = ui.art.source("backdrop")
    if source is None:
        shades = Image.linear_gradient("L").resize(size)
        return ImageOps.colorize(shades, PLAIN_SKY, PLAIN_GROUND).convert("RGBA")
    fitted = ImageOps.fit(source, size, Image.Resampling.HAMMING)
    return fitted.convert("RGB").convert("RGBA")  # Nothing may show through it.


def _paint_mote(size: Size) -> Image.Image:
    mote = Image.new("RGBA", size, "white")
    glow = Image.radial_gradient("L").point(lambda far: 255 * max(1 - far / 180, 0) ** 2)
    mote.putalpha(glow.resize(size))
    return mote
