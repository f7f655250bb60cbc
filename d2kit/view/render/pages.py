"""The texture atlas: pictures on the pages of one array texture, so that one call draws them.

A picture is put on a page when a quad first needs it, and stays until its room is wanted. So the
texture holds what is on screen, however much art an area has.
"""

import math
from bisect import bisect_right, insort
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple, cast

import numpy as np
import zstandard
from arcade.gl import Context, Texture2D, TextureArray
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from pyglet import gl

from d2kit.errors import D2KitError
from d2kit.formats.images import Pixels
from d2kit.jit import kernel
from d2kit.view.render.alpha_bits import blank_bits, note_alpha
from d2kit.view.render.picture_sets import (
    BORDER,
    SIDE,
    PictureSet,
    compress_pictures,
    with_clear_border,
)
from d2kit.view.render.quads import Quads

if TYPE_CHECKING:
    from arcade.gl.backends.opengl.texture_array import OpenGLTextureArray

USUAL_PAGES = 2
"""Enough for a quiet scene. More are added when a frame needs them."""
STEP = 16
"""A shelf's top and its height are multiples of this."""
LOOSEST_FIT = 1.5
"""A picture may go on a shelf this much taller than it needs."""
ABSENT = NEVER = -1
LOCATION = np.dtype([("page", "i4"), ("x", "u2"), ("y", "u2")])
"""Where a picture's corner lies on the pages."""

_first_number = attrgetter("first")


class AtlasEntry(NamedTuple):
    """A picture set whose pictures go by the numbers from `first`, until it is released."""

    first: int
    picture_set: PictureSet

    @property
    def end(self) -> int:
        """The number after its last. An empty set takes one, which tells it from the next."""
        return self.first + max(len(self.picture_set.sizes), 1)

    @property
    def places(self) -> NDArray[np.int32]:
        """For `picture_quads`: each picture, whole."""
        sizes = self.picture_set.sizes
        numbers = self.first + np.arange(len(sizes), dtype=np.int32)
        return np.column_stack([numbers, np.full_like(sizes, BORDER), sizes - 2 * BORDER])


@dataclass(eq=False)
class Shelf:
    """Whole rows of one page, filled from the left."""

    page: int
    top: int
    height: int
    filled: int = 0

    @property
    def steps(self) -> slice:
        return slice(self.top // STEP, (self.top + self.height) // STEP)

    def overlaps(self, other: "Shelf") -> bool:
        return self.page == other.page and -self.height < self.top - other.top < other.height


class ShelfPacker:
    """Finds room on the pages, evicting the shelves that were drawn least recently."""

    def __init__(self, pages: int) -> None:
        self.last_drawn = np.full((pages, SIDE // STEP), NEVER, np.int64)
        """[page, top // STEP]: the last frame that drew from the shelf there."""
        self._shelves: list[Shelf] = []

    def add_page(self) -> None:
        self.last_drawn = np.pad(self.last_drawn, [(0, 1), (0, 0)], constant_values=NEVER)

    def with_room(self, width: int, height: int) -> Shelf | None:
        tallest = LOOSEST_FIT * _rounded_up(height)
        fitting = (
            shelf
            for shelf in self._shelves
            if height <= shelf.height <= tallest and shelf.filled + width <= SIDE
        )
        return min(fitting, key=lambda shelf: shelf.height, default=None)

    def new_shelf(self, height: int, frame: int) -> tuple[Shelf, list[Shelf]] | None:
        """A new shelf, and those that it displaces. None if `frame` is using all the room."""
        height = _rounded_up(height)
        drawn = np.full_like(self.last_drawn, NEVER)
        for shelf in self._shelves:
            drawn[shelf.page, shelf.steps] = self.last_drawn[shelf.page, shelf.steps.start]
        latest = sliding_window_view(drawn, height // STEP, axis=1).max(axis=2)
        if (latest == frame).all():
            return None
        page, step = divmod(int(latest.argmin()), latest.shape[1])
        new = Shelf(page, step * STEP, height)
        displaced = [shelf for shelf in self._shelves if shelf.overlaps(new)]
        self._shelves = [shelf for shelf in self._shelves if shelf not in displaced] + [new]
        return new, displaced


def _rounded_up(height: int) -> int:
    return -(-height // STEP) * STEP


class TextureAtlas:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._entries: list[AtlasEntry] = []
        self._locations = np.zeros(0, LOCATION)
        self._shelves = ShelfPacker(0)
        self._texture: TextureArray | None = None
        self._decompressor = zstandard.ZstdDecompressor()
        self._frame = 0
        self.bits = blank_bits(0)

    @property
    def count(self) -> int:
        return len(self.bits)

    @property
    def stored_bytes(self) -> int:
        return sum(entry.picture_set.data.nbytes for entry in self._entries)

    def add(self, pictures: Iterable[Pixels]) -> AtlasEntry:
        return self.take(compress_pictures(map(with_clear_border, pictures)))

    def take(self, picture_set: PictureSet) -> AtlasEntry:
        entry = AtlasEntry(0, picture_set)
        for other in self._entries:
            if entry.end > other.first:
                entry = AtlasEntry(other.end, picture_set)
        insort(self._entries, entry, key=_first_number)
        self._locations = np.resize(self._locations, max(len(self._locations), entry.end))
        self._locations["page"][entry.first : entry.end] = ABSENT
        return entry

    def release(self, entry: AtlasEntry) -> None:
        self._entries = [other for other in self._entries if other is not entry]

    def begin_frame(self) -> None:
        """Allow the pictures that were fetched so far to be evicted."""
        self._frame += 1

    def evict_all(self) -> None:
        """Evict every picture, and have as many pages as suit the sets that are stored."""
        texels = sum(entry.picture_set.sizes.prod(axis=1).sum() for entry in self._entries)
        pages = min(math.ceil(texels / SIDE**2), USUAL_PAGES)
        if pages > self.count:
            self.close()
            self._texture, self.bits = self._new_texture(pages), blank_bits(pages)
        self._shelves = ShelfPacker(self.count)
        self._locations["page"] = ABSENT

    def fetch(self, quads: Quads) -> None:
        """Upload any of the quads' pictures that are absent, and tell the quads where they are."""
        if _locate(quads, self._locations, self._shelves.last_drawn, self._frame):
            for number in np.unique(quads["picture"][quads["page"] == ABSENT]).tolist():
                self._put(number)
            _locate(quads, self._locations, self._shelves.last_drawn, self._frame)

    def use(self, unit: int, *, smooth: bool) -> None:
        if self._texture:
            use_texture(self._texture, unit, smooth=smooth)

    def close(self) -> None:
        if self._texture:
            self._texture.delete()

    def _put(self, number: int) -> None:
        entry = self._entries[bisect_right(self._entries, number, key=_first_number) - 1]
        pixels = entry.picture_set.unpacked(number - entry.first, self._decompressor)
        height, width, _ = pixels.shape
        shelf = self._shelves.with_room(width, height) or self._new_shelf(height)
        page, x, y = shelf.page, shelf.filled, shelf.top
        shelf.filled += width
        self._shelves.last_drawn[page, y // STEP] = self._frame
        self._locations[number] = page, x, y
        assert self._texture is not None
        self._texture.write(pixels.tobytes(), viewport=(x, y, page, width, height))
        note_alpha(self.bits, page, x, y, pixels)

    def _new_shelf(self, height: int) -> Shelf:
        while (found := self._shelves.new_shelf(height, self._frame)) is None:
            self._add_page()
        shelf, displaced = found
        pages, tops = self._locations["page"], self._locations["y"]
        for old in displaced:
            pages[(pages == old.page) & (tops == old.top)] = ABSENT
        return shelf

    def _add_page(self) -> None:
        texture = self._new_texture(self.count + 1)
        if self._texture:
            _copy_pages(self._ctx, self._texture, texture)
            self._texture.delete()
        self._texture = texture
        self._shelves.add_page()
        self.bits = np.concatenate([self.bits, blank_bits(1)])

    def _new_texture(self, pages: int) -> TextureArray:
        ctx, edge = self._ctx, self._ctx.CLAMP_TO_EDGE
        _ = ctx.error  # Asking clears any that is another call's.
        with suppress(gl.GLException):  # It is raised only while pyglet checks for errors.
            texture = ctx.texture_array((SIDE, SIDE, pages), wrap_x=edge, wrap_y=edge)
            if not ctx.error:
                return texture
        message = f"the graphics card has no room for {pages} pages of {SIDE} x {SIDE} pixels"
        raise D2KitError(message)


@kernel
def _locate(
    quads: Quads, locations: NDArray[np.void], last_drawn: NDArray[np.int64], frame: int
) -> int:
    """Write each quad's place on the pages, and return how many are absent."""
    absent = 0
    for index in range(len(quads)):
        quad = quads[index]
        location = locations[quad.picture]
        quad.page, quad.page_x, quad.page_y = location.page, location.x, location.y
        if location.page == ABSENT:
            absent += 1
        else:
            last_drawn[location.page, location.y // STEP] = frame
    return absent


def use_texture(texture: Texture2D | TextureArray, unit: int, *, smooth: bool) -> None:
    sampling = gl.GL_LINEAR if smooth else gl.GL_NEAREST
    if texture.filter != (sampling, sampling):
        texture.filter = sampling, sampling
    texture.use(unit)


def _copy_pages(ctx: Context, source: TextureArray, target: TextureArray) -> None:
    """Copy each layer in plain OpenGL, since Arcade cannot attach one to a framebuffer."""
    reader = gl.GLuint()
    gl.glGenFramebuffers(1, reader)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, reader)
    target.use(ctx.default_texture_unit)
    name = cast("OpenGLTextureArray", source).glo
    for page in range(source.layers):
        gl.glFramebufferTextureLayer(gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, name, 0, page)
        gl.glCopyTexSubImage3D(
            gl.GL_TEXTURE_2D_ARRAY, 0, 0, 0, page, 0, 0, source.width, source.height
        )
    gl.glDeleteFramebuffers(1, reader)
    ctx.active_framebuffer.use(force=True)
