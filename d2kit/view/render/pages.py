"""Every picture in use, on the pages of one array texture, so that one call draws them all."""

import ctypes
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

import numpy as np
from arcade.gl import Context, Texture2D, TextureArray
from numpy.typing import NDArray
from pyglet import gl

from d2kit.errors import D2KitError
from d2kit.formats.images import Pixels
from d2kit.view.render.packing import LEAST_ALPHAS, SIDE, WORD, Bits, Block, Parcel, parcel_of

if TYPE_CHECKING:
    from arcade.gl.backends.opengl.texture_array import OpenGLTextureArray

SPARE_PAGES = 1
"""Growing copies every page, so it leaves room for the next area."""


class Band(NamedTuple):
    """Whole rows of one page."""

    page: int
    top: int
    height: int


class Lease(NamedTuple):
    """Where some pictures lie, until it is released."""

    places: NDArray[np.int32]
    """One row for each picture: page, x, y, width, height."""
    bands: list[Band]


class Pages:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.bits: Bits = np.zeros((0, len(LEAST_ALPHAS), SIDE // WORD + 1, SIDE), "<u4")
        self._bands: set[Band] = set()
        self._waiting: dict[Band, Block] = {}
        self._texture: TextureArray | None = None

    def add(self, pictures: Sequence[Pixels]) -> Lease:
        return self.take(parcel_of(pictures))

    def take(self, parcel: Parcel) -> Lease:
        bands = []
        for block in parcel.blocks:
            band = self._free_band(len(block.pixels))
            self._bands.add(band)
            self._waiting[band] = block
            bands.append(band)
        places = parcel.places.copy()
        origins = np.array([(band.page, 0, band.top) for band in bands], np.int32)
        places[:, 0] = 0
        places[:, :3] += origins.reshape(-1, 3)[parcel.places[:, 0]]
        return Lease(places, bands)

    @property
    def in_use(self) -> float:
        """How many pages' worth is leased."""
        return sum(band.height for band in self._bands) / SIDE

    def release(self, lease: Lease) -> None:
        for band in lease.bands:
            self._bands.remove(band)
            self._waiting.pop(band, None)

    def upload(self) -> TextureArray:
        """Take in what has been added, growing the texture at most once."""
        if self._texture is not None and not self._waiting:
            return self._texture
        needed = 1 + max((band.page for band in self._waiting), default=0)
        _hand_back_freed_memory()
        if self._texture is None or self._texture.layers < needed:
            self._texture = self._grown(needed + SPARE_PAGES * (self._texture is not None))
        while self._waiting:
            self._write(self._texture, *self._waiting.popitem())
        _hand_back_freed_memory()
        return self._texture

    def use(self, unit: int, *, smooth: bool) -> None:
        use_texture(self.upload(), unit, smooth=smooth)

    def close(self) -> None:
        if self._texture:
            self._texture.delete()

    def _free_band(self, height: int) -> Band:
        page = top = 0
        for taken in sorted(self._bands):
            if top + height <= (taken.top if taken.page == page else SIDE):
                break
            if taken.page > page + 1 or (taken.page > page and height <= taken.top):
                return Band(page + 1, 0, height)
            page, top = taken.page, taken.top + taken.height
        return Band(page, top, height) if top + height <= SIDE else Band(page + 1, 0, height)

    def _write(self, texture: TextureArray, band: Band, block: Block) -> None:
        pixels, (page, top, height) = block.pixels, band
        texture.write(pixels.data, viewport=(0, top, page, pixels.shape[1], height))
        self.bits[page, :, :, top : top + height] = block.bits

    def _grown(self, pages: int) -> TextureArray:
        ctx = self._ctx
        try:
            texture = ctx.texture_array(
                (SIDE, SIDE, pages), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE
            )
        except gl.GLException as error:
            message = f"the graphics card has no room for {pages} pages of {SIDE} x {SIDE} pixels"
            raise D2KitError(message) from error
        if self._texture:
            _copy_pages(ctx, self._texture, texture)
            self._texture.delete()
        self.bits = np.pad(self.bits, [(0, pages - len(self.bits)), (0, 0), (0, 0), (0, 0)])
        return texture


def use_texture(texture: Texture2D | TextureArray, unit: int, *, smooth: bool) -> None:
    sampling = gl.GL_LINEAR if smooth else gl.GL_NEAREST
    if texture.filter != (sampling, sampling):
        texture.filter = sampling, sampling
    texture.use(unit)


def _hand_back_freed_memory() -> None:
    """glibc would otherwise keep the hundreds of megabytes that decoding pictures went through."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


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
