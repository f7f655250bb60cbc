"""Occlusion culling, which pays on software OpenGL, where every pixel of a quad costs the same.

The view is kept as one bit a pixel. From front to back, each strip of scenery is cut down to
boxes round what still shows of it, and its opaque pixels are then marked. What is left unmarked
is the ground. This is exact only at a whole-number scale, where texels are not blended.
"""

import math
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from d2kit.jit import inline_kernel, kernel
from d2kit.view.render.alpha_bits import OPAQUE, SHOWS, WORD, Bits
from d2kit.view.render.batch import Cutout
from d2kit.view.render.camera import Box
from d2kit.view.render.order import Order
from d2kit.view.render.quads import FULL, QUAD, Quads, Record

ALL_SET = (1 << WORD) - 1
BAND = 8
"""Boxes are built from this many rows at a time."""
WASTE_A_BOX = 320
"""Another quad costs about as much as this many pixels."""
SPARE_PIECES = 4096
ZERO = cast(int, np.int64(0))
"""Numba compiles a kernel over again for each plain number that it is called with."""

Numbers = NDArray[np.int64]
Hole = tuple[float, float, float]


class Visible(NamedTuple):
    quads: Quads
    ground: NDArray[np.float32]
    """(n, 4): the left, top, right and bottom of the parts of the ground that may show."""


def cull(quads: Quads, order: Order, bits: Bits, view: Box, cutout: Cutout) -> Visible:
    """Cut away what is clear or hidden. The result is in `order`, from back to front."""
    box = view.snapped_outwards(1)
    # Columns of words, with one more at each side, where a strip may overhang and nothing shows.
    words, spare_bits = divmod(int(box.width), WORD)
    cover = np.zeros((words + 3, int(box.height)), np.int64)
    cover[0], cover[-2], cover[-1] = ALL_SET, ALL_SET >> spare_bits << spare_bits, ALL_SET
    corner = int(box.left) - WORD, int(box.top)
    reach = cutout.radius if cutout.strength else -math.inf
    hole = float(cutout.x), float(cutout.y), float(reach)

    bands = np.empty(cover.shape[1] // BAND + 1, np.int64)
    boxes = np.empty((len(bands) * len(cover), 4), np.int64)
    pieces = np.empty(len(quads) + SPARE_PIECES, QUAD)
    first = _cut(quads, order, bits, cover, *corner, hole, bands, boxes, pieces)
    ground = boxes[: _uncovered(cover, bands, boxes)] + corner * 2
    return Visible(pieces[first:], ground.astype(np.float32))


@kernel
def _cut(
    quads: Quads,
    order: Order,
    bits: Bits,
    cover: Numbers,
    left: int,
    top: int,
    hole: Hole,
    bands: Numbers,
    boxes: Numbers,
    pieces: Quads,
) -> int:
    """Fill `pieces` from its end with what shows of the quads, and return where they start."""
    free = len(pieces)
    for still_to_come in range(len(quads) - 1, -1, -1):
        quad = quads[order[still_to_come]]
        if not _is_plain_strip(quad) or free - still_to_come <= len(bands):
            free -= 1
            pieces[free] = quad
            continue
        x, y = int(quad.x) - left, int(quad.y) - top
        first_row, end_row = max(y, 0), min(y + int(quad.height), cover.shape[1])
        if not (0 <= x < (len(cover) - 1) * WORD and first_row < end_row):
            continue
        _lay(quad, bits, cover, x, first_row, end_row, first_row - y, hole, bands)
        for box in range(_box_up(bands, ZERO, first_row - y, end_row - y, boxes, ZERO)):
            free -= 1
            pieces[free] = quad
            _crop(pieces[free], boxes, box)
    return free


@inline_kernel
def _is_plain_strip(quad: Record) -> bool:
    """Whether it is scenery that shows one texel a pixel."""
    if quad.rise == 0 or quad.width > WORD:
        return False
    is_natural = quad.across_x == quad.width and quad.down_y == quad.height and quad.down_x == 0
    return is_natural and quad.x == int(quad.x) and quad.y == int(quad.y)


@inline_kernel
def _see_through_rows(quad: Record, hole: Hole) -> tuple[float, float]:
    """The first and the last of a strip's rows that hide nothing. They may be none."""
    x, y, reach = hole
    if quad.tint >> 24 < FULL:
        return -math.inf, math.inf
    if quad.fades and quad.x - reach < x < quad.x + quad.width + reach:
        return y - reach - quad.y - 1, y + reach - quad.y
    return math.inf, -math.inf


@inline_kernel
def _lay(
    quad: Record,
    bits: Bits,
    cover: Numbers,
    x: int,
    first_row: int,
    end_row: int,
    skipped_rows: int,
    hole: Hole,
    bands: Numbers,
) -> None:
    """Note in `bands` which of a strip's columns still show, and mark its opaque pixels."""
    page, v = int(quad.page), quad.page_y + int(quad.v) + skipped_rows
    texels, texel_shift = divmod(quad.page_x + int(quad.u), WORD)
    mask = (1 << int(quad.width)) - 1
    (word, shift), see_through = divmod(x, WORD), _see_through_rows(quad, hole)
    for step in range(end_row - first_row):
        row = first_row + step
        shows = _pair(bits, SHOWS, page, v + step, texels) >> texel_shift & mask
        covered = (cover[word, row] | cover[word + 1, row] << WORD) >> shift
        bands[step // BAND] = shows & ~covered | (bands[step // BAND] if step % BAND else 0)
        if not see_through[0] <= skipped_rows + step <= see_through[1]:
            opaque = (_pair(bits, OPAQUE, page, v + step, texels) >> texel_shift & mask) << shift
            cover[word, row] |= opaque & ALL_SET
            cover[word + 1, row] |= opaque >> WORD


@inline_kernel
def _pair(bits: Bits, kind: int, page: int, row: int, word: int) -> int:
    low, high = np.int64(bits[page, kind, word, row]), np.int64(bits[page, kind, word + 1, row])
    return int(low | high << WORD)


@kernel
def _box_up(bands: Numbers, x: int, top: int, bottom: int, boxes: Numbers, count: int) -> int:
    """Add boxes round the set bits of bands from `top` to `bottom`. Returns the new count."""
    needed = 0  # by the last box, while it can still grow
    for band, y in enumerate(range(top, bottom, BAND)):
        if not bands[band]:
            needed = 0
            continue
        left, right = x, x + 2 * WORD
        while not bands[band] >> left - x & 0b11:
            left += 2
        while not bands[band] >> right - x - 2 & 0b11:
            right -= 2
        below = min(y + BAND, bottom)
        area = (right - left) * (below - y)
        if needed:
            wider_left, last_top = min(left, boxes[count - 1, 0]), boxes[count - 1, 1]
            wider_right = max(right, boxes[count - 1, 2])
            if (wider_right - wider_left) * (below - last_top) - needed - area < WASTE_A_BOX:
                count, left, right, y = count - 1, wider_left, wider_right, last_top
                area += needed
        boxes[count, 0], boxes[count, 1], boxes[count, 2], boxes[count, 3] = left, y, right, below
        count, needed = count + 1, area
    return count


@inline_kernel
def _crop(quad: Record, boxes: Numbers, box: int) -> None:
    left, top, right = boxes[box, 0], boxes[box, 1], min(boxes[box, 2], quad.width)
    run = (quad.right_x - quad.left_x) / quad.width
    climb = (quad.right_y - quad.left_y) / quad.width
    quad.right_x, quad.right_y = quad.left_x + run * right, quad.left_y + climb * right
    quad.left_x, quad.left_y = quad.left_x + run * left, quad.left_y + climb * left
    quad.x, quad.y, quad.u, quad.v = quad.x + left, quad.y + top, quad.u + left, quad.v + top
    quad.width = quad.across_x = right - left
    quad.height = quad.down_y = boxes[box, 3] - top


@kernel
def _uncovered(cover: Numbers, bands: Numbers, boxes: Numbers) -> int:
    """Box the uncovered ground, two words at a time: wider boxes draw quicker."""
    count = ZERO
    for word in range(1, len(cover) - 1, 2):
        for row in range(cover.shape[1]):
            shows = ~(cover[word, row] | cover[word + 1, row] << WORD)
            bands[row // BAND] = shows | (bands[row // BAND] if row % BAND else 0)
        count = _box_up(bands, word * WORD, ZERO, cover.shape[1], boxes, count)
    return count
