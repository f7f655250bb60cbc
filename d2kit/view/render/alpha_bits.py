"""Alpha masks of the atlas pages, so that picking and culling never read from the GPU."""

import numpy as np
from numpy.typing import NDArray

from d2kit.formats.images import Pixels
from d2kit.jit import kernel
from d2kit.view.render.picture_sets import SIDE

# Whether a texel shows, can be pointed at (contact shadows cannot), and hides what is behind it.
SHOWS, SOLID, OPAQUE = range(3)
LEAST_ALPHAS = (1, 160, 255)
WORD = 32

Bits = NDArray[np.uint32]
"""[page, kind, x // WORD, y], with a spare word at the right. The lowest bit is the leftmost."""


def blank_bits(pages: int) -> Bits:
    return np.zeros((pages, len(LEAST_ALPHAS), SIDE // WORD + 1, SIDE), np.uint32)


@kernel
def note_alpha(bits: Bits, page: int, left: int, top: int, pixels: Pixels) -> None:
    """Set the bits of a picture that lies with its corner at (`left`, `top`)."""
    height, width, _ = pixels.shape
    for word in range(left // WORD, (left + width - 1) // WORD + 1):
        first, end = max(word * WORD, left), min((word + 1) * WORD, left + width)
        others = ~(((1 << (end - first)) - 1) << (first % WORD))
        for row in range(height):
            shows = solid = opaque = 0
            for x in range(first, end):
                alpha, bit = pixels[row, x - left, 3], x & (WORD - 1)
                shows |= int(alpha >= LEAST_ALPHAS[SHOWS]) << bit
                solid |= int(alpha >= LEAST_ALPHAS[SOLID]) << bit
                opaque |= int(alpha >= LEAST_ALPHAS[OPAQUE]) << bit
            y = top + row
            bits[page, SHOWS, word, y] = bits[page, SHOWS, word, y] & others | shows
            bits[page, SOLID, word, y] = bits[page, SOLID, word, y] & others | solid
            bits[page, OPAQUE, word, y] = bits[page, OPAQUE, word, y] & others | opaque
