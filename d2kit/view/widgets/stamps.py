"""Pictures and lines of text on the graphics card, each at the very size that it is drawn."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from arcade.gl import Context, Texture2D
from PIL import Image

from d2kit.view.widgets.art import premultiplied
from d2kit.view.widgets.rect import WHOLE, Rect

SHEET_SIDE = 2048
FIRST_SHEET_HEIGHT = 512
"""Enough for the usual interface, so that most play never needs a whole sheet."""
LARGE_AREA = SHEET_SIDE**2 // 20
"""Anything larger has a texture to itself."""
SHELF_STEP = 8
MOST_SHEETS = 3
IDLE_FRAMES = 300
"""A large picture is dropped when it has gone unused for this long."""


class Stamp(NamedTuple):
    texture: Texture2D
    texels: Rect
    """As fractions of the texture."""
    width: int
    height: int


class Stamps:
    """Small pictures share sheets, filled shelf by shelf. When those are full, all start afresh."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._stamps: dict[Hashable, Stamp] = {}
        self._last_used: dict[Hashable, int] = {}
        self._in_use: set[Hashable] = set()
        self._frame = 0
        self._sheets: list[Texture2D] = []
        self._shelves: dict[int, tuple[int, int]] = {}
        self._free_top = 0

    def get(self, key: Hashable, paint: Callable[[], Image.Image]) -> Stamp:
        stamp = self._stamps.get(key)
        if stamp is None:
            stamp = self._stamps[key] = self._add(premultiplied(paint()))
        self._in_use.add(key)
        if stamp.texels is WHOLE:
            self._last_used[key] = self._frame
        return stamp

    def next_frame(self) -> None:
        self._frame += 1
        # In a huge window one frame may fill the sheets, and starting afresh would gain nothing.
        if len(self._sheets) > MOST_SHEETS and len(self._stamps) > 2 * len(self._in_use):
            self.clear()
        self._in_use = set()
        for key in [key for key, at in self._last_used.items() if self._frame - at > IDLE_FRAMES]:
            del self._last_used[key]
            self._stamps.pop(key).texture.delete()

    def clear(self) -> None:
        for texture in (*self._sheets, *(self._stamps[key].texture for key in self._last_used)):
            texture.delete()
        self._stamps, self._last_used, self._sheets, self._shelves = {}, {}, [], {}

    def _add(self, image: Image.Image) -> Stamp:
        width, height = image.size
        if width * height > LARGE_AREA or width > SHEET_SIDE or height > FIRST_SHEET_HEIGHT:
            return Stamp(self._texture(image.size, image.tobytes()), WHOLE, width, height)
        x, y = self._make_room(width, height)
        sheet = self._sheets[-1]
        sheet.write(image.tobytes(), viewport=(x, y, width, height))
        texels = Rect(x / sheet.width, y / sheet.height, width / sheet.width, height / sheet.height)
        return Stamp(sheet, texels, width, height)

    def _make_room(self, width: int, height: int) -> tuple[int, int]:
        shelf = -(-height // SHELF_STEP) * SHELF_STEP
        x, y = self._shelves.get(shelf, (SHEET_SIDE, 0))
        if x + width > SHEET_SIDE:
            if not self._sheets or self._free_top + shelf > self._sheets[-1].height:
                sheet_height = SHEET_SIDE if self._sheets else FIRST_SHEET_HEIGHT
                self._sheets.append(self._texture((SHEET_SIDE, sheet_height)))
                self._shelves, self._free_top = {}, 0
            x, y = 0, self._free_top
            self._free_top += shelf
        self._shelves[shelf] = x + width, y
        return x, y

    def _texture(self, size: tuple[int, int], pixels: bytes | None = None) -> Texture2D:
        nearest, clamp = self._ctx.NEAREST, self._ctx.CLAMP_TO_EDGE
        return self._ctx.texture(
            size, data=pixels, filter=(nearest, nearest), wrap_x=clamp, wrap_y=clamp
        )
