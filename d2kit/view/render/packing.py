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

BLOCK_ROWS = 256
"""Small blocks fill the gaps that others leave on the pages, and are cheap to copy."""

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
        atlas = pack(pictures, LARGEST_PICTURE, margin=MARGIN, rows=BLOCK_ROWS)
    except D2KitError as error:
        raise ContentError(Place(file), str(error)) from None
    return Parcel(list(map(_into_block, atlas.pages)), atlas.places)


def _into_block(pixels: Pixels) -> Block:
    pixels[:] = np.asarray(Image.fromarray(pixels).convert("RGBa"))
    alpha = np.zeros((len(pixels), SIDE + WORD), np.uint8)
    alpha[:, : pixels.shape[1]] = pixels[..., 3]
    kinds = [np.packbits(alpha >= least, axis=1, bitorder="little") for least in LEAST_ALPHAS]
    return Block(pixels, np.stack(kinds).view("<u4").swapaxes(1, 2))
