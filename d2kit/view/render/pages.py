"""The pictures being drawn, on the pages of one array texture, so that one call draws them all.

A picture is put on a page when a quad first needs it, and stays until its room is wanted. So the
texture holds what is on screen, however much art an area has.
"""

import math
from bisect import bisect_right, insort
from collections.abc import Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple, cast

import numpy as np
import zstandard
from arcade.gl import Context, Texture2D, TextureArray
from numpy.typing import NDArray
from pyglet import gl

from d2kit.errors import D2KitError
from d2kit.formats.images import Pixels
from d2kit.jit import no_alloc_kernel
from d2kit.view.render.albums import BORDER, SIDE, Album, album_of, with_clear_border
from d2kit.view.render.alpha_bits import blank_bits, note_alpha
from d2kit.view.render.quads import Quads
from d2kit.view.render.shelves import STEP, Shelf, Shelves

if TYPE_CHECKING:
    from arcade.gl.backends.opengl.texture_array import OpenGLTextureArray

USUAL_PAGES = 2
"""Enough for a quiet scene. More are added when a frame needs them."""

ABSENT = -1
SPOT = np.dtype([("page", "i4"), ("x", "u2"), ("y", "u2")])
"""Where a picture's corner lies on the pages."""

_first_number = attrgetter("first")


class Lease(NamedTuple):
    """An album whose pictures go by the numbers from `first`, until it is released."""

    first: int
    album: Album

    @property
    def end(self) -> int:
        """Even an empty album takes a number, which tells it from the next."""
        return self.first + max(len(self.album.sizes), 1)

    @property
    def places(self) -> NDArray[np.int32]:
        """For `picture_quads`: each picture, whole."""
        sizes = self.album.sizes
        numbers = self.first + np.arange(len(sizes), dtype=np.int32)
        return np.column_stack([numbers, np.full_like(sizes, BORDER), sizes - 2 * BORDER])


class Pages:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._leases: list[Lease] = []
        self._spots = np.zeros(0, SPOT)
        self._shelves = Shelves(0)
        self._texture: TextureArray | None = None
        self._decompressor = zstandard.ZstdDecompressor()
        self._frame = 0
        self.bits = blank_bits(0)

    @property
    def count(self) -> int:
        return len(self.bits)

    @property
    def leased_bytes(self) -> int:
        return sum(lease.album.data.nbytes for lease in self._leases)

    def add(self, pictures: Iterable[Pixels]) -> Lease:
        return self.take(album_of(map(with_clear_border, pictures)))

    def take(self, album: Album) -> Lease:
        lease = Lease(0, album)
        for other in self._leases:
            if lease.end > other.first:
                lease = Lease(other.end, album)
        insort(self._leases, lease, key=_first_number)
        self._spots = np.resize(self._spots, max(len(self._spots), lease.end))
        self._spots["page"][lease.first : lease.end] = ABSENT
        return lease

    def release(self, lease: Lease) -> None:
        self._leases = [other for other in self._leases if other is not lease]

    def begin_frame(self) -> None:
        """From now on, the pictures that were fetched so far may be displaced."""
        self._frame += 1

    def start_afresh(self) -> None:
        """Take every picture off, and have as many pages as suit the albums that are leased."""
        texels = sum(lease.album.sizes.prod(axis=1).sum() for lease in self._leases)
        pages = min(math.ceil(texels / SIDE**2), USUAL_PAGES)
        if pages > self.count:
            self.close()
            self._texture, self.bits = self._new_texture(pages), blank_bits(pages)
        self._shelves = Shelves(self.count)
        self._spots["page"] = ABSENT

    def fetch(self, quads: Quads) -> None:
        """See that the quads' pictures are on the pages, and tell the quads where."""
        if _locate(quads, self._spots, self._shelves.last_drawn, self._frame):
            for number in np.unique(quads["picture"][quads["page"] == ABSENT]).tolist():
                self._put(number)
            _locate(quads, self._spots, self._shelves.last_drawn, self._frame)

    def use(self, unit: int, *, smooth: bool) -> None:
        if self._texture:
            use_texture(self._texture, unit, smooth=smooth)

    def close(self) -> None:
        if self._texture:
            self._texture.delete()

    def _put(self, number: int) -> None:
        lease = self._leases[bisect_right(self._leases, number, key=_first_number) - 1]
        pixels = lease.album.unpacked(number - lease.first, self._decompressor)
        height, width, _ = pixels.shape
        shelf = self._shelves.with_room(width, height) or self._new_shelf(height)
        page, x, y = shelf.page, shelf.filled, shelf.top
        shelf.filled += width
        self._shelves.last_drawn[page, y // STEP] = self._frame
        self._spots[number] = page, x, y
        assert self._texture is not None
        self._texture.write(pixels.tobytes(), viewport=(x, y, page, width, height))
        note_alpha(self.bits, page, x, y, pixels)

    def _new_shelf(self, height: int) -> Shelf:
        while (found := self._shelves.put_up(height, self._frame)) is None:
            self._add_page()
        shelf, displaced = found
        pages, tops = self._spots["page"], self._spots["y"]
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
        edge = self._ctx.CLAMP_TO_EDGE
        try:
            return self._ctx.texture_array((SIDE, SIDE, pages), wrap_x=edge, wrap_y=edge)
        except gl.GLException as error:
            message = f"the graphics card has no room for {pages} pages of {SIDE} x {SIDE} pixels"
            raise D2KitError(message) from error


@no_alloc_kernel
def _locate(
    quads: Quads, spots: NDArray[np.void], last_drawn: NDArray[np.int64], frame: int
) -> int:
    """Returns how many of the quads' pictures are absent."""
    absent = 0
    for index in range(len(quads)):
        quad = quads[index]
        spot = spots[quad.picture]
        quad.page, quad.page_x, quad.page_y = spot.page, spot.x, spot.y
        if spot.page == ABSENT:
            absent += 1
        else:
            last_drawn[spot.page, spot.y // STEP] = frame
    return absent


def use_texture(texture: Texture2D | TextureArray, unit: int, *, smooth: bool) -> None:
    sampling = gl.GL_LINEAR if smooth else gl.GL_NEAREST
    if texture.filter != (sampling, sampling):
        texture.filter = sampling, sampling
    texture.use(unit)


def _copy_pages(ctx: Context, source: TextureArray, target: TextureArray) -> None:
    """Arcade cannot attach one layer of an array to a framebuffer, so this is plain OpenGL."""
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
