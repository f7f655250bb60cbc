"""The texture cache of the interface: pictures and text, each at the size that it is drawn."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from arcade.gl import Context, Texture2D
from PIL import Image
from pyglet.image.atlas import Allocator

from d2kit.view.widgets.art import Size
from d2kit.view.widgets.rect import Rect

SHEET_WIDTH, FIRST_SHEET_HEIGHT = 2048, 640
LARGE_AREA = 450 * 450
"""Anything larger has a texture to itself."""
ROOM_TO_SPARE = 1.75
"""A new sheet is this much taller than what it takes over from the old."""
ROW_STEP, ENDLESS = 8, 1 << 30
IDLE_FRAMES, SPARED_AREA = 300, 3_000_000
"""A large picture unused for this long is dropped, if together they have more pixels than this."""


@dataclass
class TextureRegion:
    texture: Texture2D
    x: int
    y: int
    width: int
    height: int
    last_used: int = 0
    """A frame of its cache."""

    @cached_property
    def texels(self) -> Rect:
        """As fractions of the texture."""
        across, down = self.texture.size
        return Rect(self.x / across, self.y / down, self.width / across, self.height / down)


class TextureCache:
    """Packs small pictures on a sheet. When it is full, those still in use move to a new one."""

    def __init__(self, ctx: Context, on_change: Callable[[], None]) -> None:
        """`on_change` is called when regions that were given out are no longer good."""
        self._ctx, self._on_change = ctx, on_change
        self._regions: dict[Hashable, TextureRegion] = {}
        self._large: set[Hashable] = set()
        self.frame = 0
        self._sheet: Texture2D | None = None
        self._allocator = Allocator(SHEET_WIDTH, ENDLESS)
        self._retired: list[Texture2D] = []
        """What is waiting to be drawn in this frame may still need these."""

    def get(self, key: Hashable, paint: Callable[[], Image.Image]) -> TextureRegion:
        region = self._regions.get(key)
        if region is None:
            region = self._regions[key] = self._add(key, paint())
        region.last_used = self.frame
        return region

    def next_frame(self, *, is_repeat: bool) -> None:
        """A frame that repeats another does not count: it uses regions without asking for them."""
        self.frame += not is_repeat
        areas = {key: self._regions[key].width * self._regions[key].height for key in self._large}
        for key in areas if sum(areas.values()) > SPARED_AREA else ():
            if self._idle_frames(key) > IDLE_FRAMES:
                self._drop(key)
        self._delete_retired()

    def is_large(self, key: Hashable) -> bool:
        return key in self._large

    def forget(self, is_unwanted: Callable[[Hashable], bool]) -> None:
        for key in list(filter(is_unwanted, self._regions)):
            self._drop(key)

    def clear(self) -> None:
        self._retired += (self._regions[key].texture for key in self._large)
        self._retired += filter(None, [self._sheet])
        self._delete_retired()
        self._regions, self._large = {}, set()
        self._on_change()
        self._sheet, self._allocator = None, Allocator(SHEET_WIDTH, ENDLESS)

    def _add(self, key: Hashable, image: Image.Image) -> TextureRegion:
        image = image if image.mode == "RGBa" else image.convert("RGBa")
        width, height = image.size
        if width * height > LARGE_AREA or max(width, height) > SHEET_WIDTH:
            self._large.add(key)
            return TextureRegion(self._texture(image.size, image.tobytes()), 0, 0, width, height)
        self._sheet = self._sheet or self._texture((SHEET_WIDTH, FIRST_SHEET_HEIGHT))
        x, y = self._place(width, height)
        if y + height > self._sheet.height:
            self._allocator = Allocator(SHEET_WIDTH, ENDLESS)
            x, y = self._place(width, height)
            self._sheet = self._repacked(self._sheet)
        self._sheet.write(image.tobytes(), viewport=(x, y, width, height))
        return TextureRegion(self._sheet, x, y, width, height)

    def _place(self, width: int, height: int) -> tuple[int, int]:
        return self._allocator.alloc(width, -(-height // ROW_STEP) * ROW_STEP)

    def _repacked(self, old: Texture2D) -> Texture2D:
        """Copy the regions of the last two frames to a new sheet: quicker than painting them."""
        self.forget(lambda key: key not in self._large and self._idle_frames(key) > 1)
        kept = {key: one for key, one in self._regions.items() if key not in self._large}
        tallest_first = sorted(kept.items(), key=lambda pair: -pair[1].height)
        places = {key: self._place(one.width, one.height) for key, one in tallest_first}
        last = self._allocator.strips[-1]
        height = max(round(last.y2 * ROOM_TO_SPARE), FIRST_SHEET_HEIGHT)
        sheet = self._texture((SHEET_WIDTH, height))
        pixels = np.frombuffer(old.read(), np.uint32).reshape(old.height, old.width)
        for key, one in kept.items():
            x, y = places[key]
            patch = pixels[one.y : one.y + one.height, one.x : one.x + one.width]
            sheet.write(patch.tobytes(), viewport=(x, y, one.width, one.height))
            self._regions[key] = replace(one, texture=sheet, x=x, y=y)
        self._retired.append(old)
        self._on_change()
        return sheet

    def _idle_frames(self, key: Hashable) -> int:
        return self.frame - self._regions[key].last_used

    def _drop(self, key: Hashable) -> None:
        self._on_change()
        region = self._regions.pop(key)
        if key in self._large:
            self._large.remove(key)
            self._retired.append(region.texture)

    def _delete_retired(self) -> None:
        while self._retired:
            self._retired.pop().delete()

    def _texture(self, size: Size, pixels: bytes | None = None) -> Texture2D:
        nearest, clamp = (self._ctx.NEAREST,) * 2, self._ctx.CLAMP_TO_EDGE
        return self._ctx.texture(size, data=pixels, filter=nearest, wrap_x=clamp, wrap_y=clamp)
