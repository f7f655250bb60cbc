"""Depth sorting and hit testing of quads."""

import numpy as np
from numpy.typing import NDArray

from d2kit.jit import inline_kernel, kernel
from d2kit.view.render.alpha_bits import SOLID, WORD, Bits
from d2kit.view.render.camera import Box
from d2kit.view.render.quads import FLOOR, OVERHEAD, STANDING, Quads, Record

KEYS_A_PIXEL = 2
BEYOND_VIEW = 1024
"""Depths are told apart this far above and below the view."""

Order = NDArray[np.int32]


def back_to_front(quads: Quads, view: Box) -> Order:
    """A stable sort by tier and depth: the layers of one sprite stay in their order."""
    keys, order = np.empty((2, len(quads)), np.int32)
    keys_a_tier = int(view.height + 2 * BEYOND_VIEW) * KEYS_A_PIXEL
    starts = np.zeros(3 * keys_a_tier, np.int32)
    if _count_sort(quads, int(view.top) - BEYOND_VIEW, keys_a_tier, keys, starts, order):
        return order[quads["tier"][order].argsort(kind="stable")]
    return order


@kernel
def _count_sort(
    quads: Quads, least: int, keys_a_tier: int, keys: Order, starts: Order, order: Order
) -> bool:
    """Sort into the three named tiers, and return whether any quad has a z-index."""
    has_z_index = False
    for index in range(len(quads)):
        tier = quads[index].tier
        has_z_index |= tier != FLOOR and tier != STANDING and tier != OVERHEAD
        step = min(max(int((quads[index].depth - least) * KEYS_A_PIXEL), 0), keys_a_tier - 1)
        keys[index] = (tier + 1) // STANDING * keys_a_tier + step
        starts[keys[index]] += 1
    total = 0
    for key in range(len(starts)):
        starts[key], total = total, total + starts[key]
    for index in range(len(quads)):
        order[starts[keys[index]]] = index
        starts[keys[index]] += 1
    return has_z_index


@inline_kernel
def _covers(quad: Record, bits: Bits, x: float, y: float) -> bool:
    area = quad.across_x * quad.down_y - quad.across_y * quad.down_x
    across = ((x - quad.x) * quad.down_y - (y - quad.y) * quad.down_x) / area
    down = ((y - quad.y) * quad.across_x - (x - quad.x) * quad.across_y) / area
    if not (0 <= across < 1 and 0 <= down < 1):
        return False
    u = quad.page_x + int(quad.u + across * quad.width)
    v = quad.page_y + int(quad.v + down * quad.height)
    return bits[int(quad.page), SOLID, u // WORD, v] >> u % WORD & 1 == 1


@kernel
def hit_test(quads: Quads, bits: Bits, x: float, y: float, wanted: NDArray[np.bool_]) -> int:
    """Return the index of the last wanted quad that is solid at a point, or -1."""
    for index in range(len(quads) - 1, -1, -1):
        if wanted[index] and _covers(quads[index], bits, x, y):
            return index
    return -1
