"""Floors laid from stones: flagstones, cobbles and small tiles."""

import itertools
import random

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from demo.art import palette
from demo.art.easing import ramp
from demo.art.palette import Colour, linear
from demo.art.scenery.chance import bulk
from demo.art.scenery.ground.patch import (
    PLACES,
    SIDE,
    Surface,
    blend,
    from_edge,
    mottle,
    shared,
    toned,
    wrapped,
)

FLAGSTONE, WARM_FLAGSTONE = linear("#515354"), linear("#5a554b")
COBBLE, WARM_COBBLE = linear("#5c5a56"), linear("#625a4e")
TILE_COLOURS = np.array([linear("#6c6658"), linear("#3a3c40"), linear("#50302a")])
LATTICE = 6
# Two flagstones (x, y, width, depth) straddle the edges, so that no joint runs along a whole tile.
STRADDLERS = [(5, 1, 2, 3), (2, 5, 3, 2)]
SIZES = [(4, 3), (3, 4), (3, 3), (3, 2), (2, 3), (2, 2), (2, 2)]
FILLERS = [(3, 1), (1, 3), (2, 1), (1, 2), (1, 1)]


def flagstones() -> Surface:
    owners, stones = _ashlar()
    grid = (PLACES * LATTICE).astype(int)
    owner = owners[grid[..., 1], grid[..., 0]]
    floor = laid("flag", owner, stones, (FLAGSTONE, WARM_FLAGSTONE), rounding=0.03)
    cracks = ramp(np.abs(mottle("crack", 1.5, 2.1)), 0.075, 0.02) * (stones[owner, 4] > 0.8)
    floor.height -= 0.012 * cracks
    floor.colour *= 1 - 0.65 * cracks[..., None]
    floor.anchor = None
    return floor


def cobbles() -> Surface:
    owner, stones = cells("cobble", 6, jitter=0.62)
    return laid("cobble", owner, stones, (COBBLE, WARM_COBBLE), 0.055, joint=linear("#3c3424"))


def small_tiles() -> Surface:
    """A chequer of pale and dark marble, with some red."""
    count = 4
    columns, rows = np.moveaxis((PLACES * count).astype(int), -1, 0)
    stones = bulk().random((count * count, 5))
    stones[:, :2] = [((x + 0.5) / count, (y + 0.5) / count) for y, x in np.ndindex(count, count)]
    floor = laid("tile", rows * count + columns, stones, ((1, 1, 1), (1, 0.94, 0.85)), 0.014)
    floor.colour *= TILE_COLOURS[np.where((rows + columns) % 2, 0, 1 + rows % 2)]
    return floor


def _ashlar() -> tuple[np.ndarray, np.ndarray]:
    """Packs rectangles on a small lattice. Returns each square's stone, and the stones."""
    owners = np.full((LATTICE, LATTICE), -1)
    stones: list[tuple[float, ...]] = []

    def lay(x: int, y: int, width: int, depth: int, *looks: float) -> None:
        rows, columns = np.arange(y, y + depth) % LATTICE, np.arange(x, x + width) % LATTICE
        owners[np.ix_(rows, columns)] = len(stones)
        stones.append(((x + width / 2) / LATTICE, (y + depth / 2) / LATTICE, *looks))

    for straddler in STRADDLERS:
        lay(*straddler, 0.5, 0.5, 0.5)
    corners = list(itertools.product(range(LATTICE), repeat=2))
    for width, depth in [*random.sample(SIZES, len(SIZES)), *FILLERS]:
        for x, y in random.sample(corners, len(corners)):
            if np.count_nonzero(owners[y : y + depth, x : x + width] < 0) == width * depth:
                lay(x, y, width, depth, *bulk().random(3))
                _merge_if_small(owners, len(stones) - 1)
    return owners, np.array(stones)


def _merge_if_small(owners: np.ndarray, stone: int) -> None:
    is_stone = owners == stone
    beside = owners[ndimage.binary_dilation(is_stone) & ~is_stone]
    beside = beside[beside >= len(STRADDLERS)]
    if is_stone.sum() < 4 and len(beside) and random.random() < 0.8:
        owners[is_stone] = random.choice(beside)


def cells(key: str, count: int, jitter: float) -> tuple[np.ndarray, np.ndarray]:
    """Stones round the points of a shaken brick pattern."""
    rows, columns = np.divmod(np.arange(count * count), count)
    middles = np.column_stack([columns + rows % 2 / 2, rows + 0.25]) / count
    is_outer = from_edge(middles) < 1 / count
    common = shared(key).random((count * count, 5))
    common[:, 2:4] = 0.25 + common[:, 2:4] / 2
    stones = np.where(is_outer[:, None], common, bulk().random(common.shape))
    stones[:, :2] = (middles + (stones[:, :2] - 0.5) * jitter / count) % 1
    return KDTree(stones[:, :2], boxsize=1).query(PLACES)[1], stones


def laid(
    key: str,
    owner: np.ndarray,
    stones: np.ndarray,
    colours: tuple[Colour, Colour],
    rounding: float,
    joint: Colour = palette.GRIME,
) -> Surface:
    """Gives each stone a tone, a tilt and chipped edges. A stone is x, y and three chances."""
    lowest_near = ndimage.minimum_filter(owner, 3, mode="wrap")
    is_inside = lowest_near == ndimage.maximum_filter(owner, 3, mode="wrap")
    inset = ndimage.distance_transform_edt(np.pad(is_inside, 16, "wrap"))[16:-16, 16:-16] / SIDE
    inset = ndimage.gaussian_filter(inset, rounding * 40, mode="wrap")
    inset -= 0.007 * mottle(f"{key} chips", 3, 1.2) * ramp(from_edge(PLACES), -0.1, 0.15)
    tone, warmth, _ = np.moveaxis(stones[owner, 2:], -1, 0)
    offset = wrapped(PLACES - stones[owner, :2])
    grit, wear = mottle(f"{key} grit", 14, 0.9), mottle(f"{key} wear", 3, 1.7)
    tilt = 0.09 * (offset[..., 0] * (tone - 0.5) + offset[..., 1] * (warmth - 0.5))
    flakes = 0.0035 * ramp(wear, 0.55, 0.7) + 0.001 * wear
    height = ramp(inset, -rounding, rounding) * (rounding * 1.1 + tilt + flakes + 0.0007 * grit)
    stops = 0.62 * (tone - 0.5) + 0.07 * grit + 0.1 * wear - 0.22 * ramp(inset, 0.09, 0)
    colour = toned(blend(*colours, warmth), stops)
    anchor = PLACES - offset
    anchor = np.where(np.minimum(anchor, 1 - anchor) < 0.11, anchor.round(), anchor)
    return Surface(blend(joint, colour, ramp(inset, -0.004, 0.014)), height - rounding, anchor)
