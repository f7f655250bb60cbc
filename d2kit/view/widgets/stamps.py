"""Pictures and lines of text on the graphics card, each at the very size that it is drawn."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from arcade.gl import Context, Texture2D
from PIL import Image

from d2kit.view.widgets.art import Size, premultiplied
from d2kit.view.widgets.rect import Rect

SHEET_WIDTH, FIRST_SHEET_HEIGHT = 2048, 640
LARGE_AREA = 450 * 450
"""Anything larger has a texture to itself."""
ROOM_TO_SPARE = 1.75
"""A new sheet is this much taller than what it takes over from the old."""
SHELF_STEP = 8
IDLE_FRAMES = 300
"""A large picture is dropped when it has gone unused for this long."""


@dataclass
class Stamp:
    texture: Texture2D
    x: int
    y: int
    width: int
    height: int

    @cached_property
    def texels(self) -> Rect:
        """As fractions of the texture."""
        across, down = self.texture.size
        return Rect(self.x / across, self.y / down, self.width / across, self.height / down)


class Stamps:
    """Small pictures share a sheet. When it is full, those still in use move to a new one."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._stamps: dict[Hashable, Stamp] = {}
        self._last_used: dict[Hashable, int] = {}
        self._large: set[Hashable] = set()
        self._frame = 0
        self._sheet: Texture2D | None = None
        self._shelves = _Shelves()
        self._retired: list[Texture2D] = []
        """What is waiting to be drawn in this frame may still need these."""

    def get(self, key: Hashable, paint: Callable[[], Image.Image]) -> Stamp:
        stamp = self._stamps.get(key)
        if stamp is None:
            stamp = self._stamps[key] = self._add(key, premultiplied(paint()))
        self._last_used[key] = self._frame
        return stamp

    def next_frame(self) -> None:
        self._frame += 1
        for key in [key for key in self._large if self._idle_frames(key) > IDLE_FRAMES]:
            self._drop(key)
        self._delete_retired()

    def is_large(self, key: Hashable) -> bool:
        return key in self._large

    def forget(self, is_unwanted: Callable[[Hashable], bool]) -> None:
        for key in list(filter(is_unwanted, self._stamps)):
            self._drop(key)

    def clear(self) -> None:
        self._retired += (self._stamps[key].texture for key in self._large)
        self._retired += filter(None, [self._sheet])
        self._delete_retired()
        self._stamps, self._last_used, self._large = {}, {}, set()
        self._sheet, self._shelves = None, _Shelves()

    def _add(self, key: Hashable, image: Image.Image) -> Stamp:
        width, height = image.size
        if width * height > LARGE_AREA or max(width, height) > SHEET_WIDTH:
            self._large.add(key)
            return Stamp(self._texture(image.size, image.tobytes()), 0, 0, width, height)
        self._sheet = self._sheet or self._texture((SHEET_WIDTH, FIRST_SHEET_HEIGHT))
        x, y = self._shelves.place(width, height)
        if self._shelves.bottom > self._sheet.height:
            self._shelves = _Shelves()
            x, y = self._shelves.place(width, height)
            self._sheet = self._renewed(self._sheet)
        self._sheet.write(image.tobytes(), viewport=(x, y, width, height))
        return Stamp(self._sheet, x, y, width, height)

    def _renewed(self, old: Texture2D) -> Texture2D:
        """A sheet with the stamps of the last two frames. Copying is quicker than painting."""
        self.forget(lambda key: key not in self._large and self._idle_frames(key) > 1)
        kept = {key: one for key, one in self._stamps.items() if key not in self._large}
        places = {key: self._shelves.place(one.width, one.height) for key, one in kept.items()}
        height = max(round(self._shelves.bottom * ROOM_TO_SPARE), FIRST_SHEET_HEIGHT)
        sheet = self._texture((SHEET_WIDTH, height))
        pixels = np.frombuffer(old.read(), np.uint32).reshape(old.height, old.width)
        for key, one in kept.items():
            patch = pixels[one.y : one.y + one.height, one.x : one.x + one.width]
            sheet.write(patch.tobytes(), viewport=(*places[key], one.width, one.height))
            self._stamps[key] = Stamp(sheet, *places[key], one.width, one.height)
        self._retired.append(old)
        return sheet

    def _idle_frames(self, key: Hashable) -> int:
        return self._frame - self._last_used[key]

    def _drop(self, key: Hashable) -> None:
        del self._last_used[key]
        stamp = self._stamps.pop(key)
        if key in self._large:
            self._large.remove(key)
            self._retired.append(stamp.texture)

    def _delete_retired(self) -> None:
        while self._retired:
            self._retired.pop().delete()

    def _texture(self, size: Size, pixels: bytes | None = None) -> Texture2D:
        nearest, clamp = self._ctx.NEAREST, self._ctx.CLAMP_TO_EDGE
        return self._ctx.texture(
            size, data=pixels, filter=(nearest, nearest), wrap_x=clamp, wrap_y=clamp
        )


@dataclass
class _Shelf:
    top: int
    height: int
    filled: int = 0


class _Shelves:
    """Rows as wide as a sheet. A picture goes on any that it fills at least half the height of."""

    def __init__(self) -> None:
        self._shelves: list[_Shelf] = []
        self.bottom = 0

    def place(self, width: int, height: int) -> tuple[int, int]:
        height = math.ceil(height / SHELF_STEP) * SHELF_STEP
        for shelf in self._shelves:
            if height <= shelf.height <= 2 * height and shelf.filled + width <= SHEET_WIDTH:
                break
        else:
            self._shelves.append(shelf := _Shelf(self.bottom, height))
            self.bottom += height
        shelf.filled += width
        return shelf.filled - width, shelf.top
