"""Making pictures ready for the pages. It needs no OpenGL, so any thread may do it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from d2kit.errors import ContentError, D2KitError, Place
from d2kit.formats.atlas import PAGE_LIMIT, pack
from d2kit.formats.images import Pixels

SIDE = PAGE_LIMIT
# Filtering reads one texel beyond a picture, which must be clear and not a neighbour's.
MARGIN = 1
LARGEST_PICTURE = SIDE - 2 * MARGIN

# For each texel the processor keeps three bits, so that it never has to read from the GPU:
# whether it shows at all, can be pointed at (contact shadows cannot), and hides what is behind.
SHOWS, SOLID, OPAQUE = range(3)
LEAST_ALPHAS = (1, 160, 255)
WORD = 32
BITS_SHAPE = len(LEAST_ALPHAS), SIDE // WORD + 1

ROWS_AT_ONCE = 256
"""Few enough that the copies made on the way stay small."""

Bits = NDArray[np.uint32]
"""[page, kind, x // WORD, y], with a spare word at the right. The lowest bit is the leftmost."""


class Block(NamedTuple):
    """Whole rows for one page."""

    pixels: Pixels
    """With premultiplied alpha."""
    bits: Bits
    """[kind, x // WORD, y]"""


class Parcel(NamedTuple):
    blocks: list[Block]
    places: NDArray[np.int32]
    """One row for each picture: block, x, y, width, height."""


def parcel_of(pictures: Sequence[Pixels], file: str = "") -> Parcel:
    """`file` is named if one of them is larger than a page."""
    try:
        atlas = pack(pictures, LARGEST_PICTURE, margin=MARGIN)
    except D2KitError as error:
        raise ContentError(Place(file), str(error)) from None
    return Parcel(list(map(_into_block, atlas.pages)), atlas.places)


def _into_block(pixels: Pixels) -> Block:
    height, width, _ = pixels.shape
    bits = np.empty((*BITS_SHAPE, height), "<u4")
    for top in range(0, height, ROWS_AT_ONCE):
        rows = pixels[top : top + ROWS_AT_ONCE]
        rows[:] = np.asarray(Image.fromarray(rows).convert("RGBa"))
        alpha = np.zeros((len(rows), SIDE + WORD), np.uint8)
        alpha[:, :width] = rows[..., 3]
        for kind, least in enumerate(LEAST_ALPHAS):
            words = np.packbits(alpha >= least, axis=1, bitorder="little").view("<u4")
            bits[kind, :, top : top + len(rows)] = words.T
    return Block(pixels, bits)
