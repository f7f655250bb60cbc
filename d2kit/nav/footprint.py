"""Obstacle inflation: finding the cells whose centres are at least a radius from every wall."""

from functools import lru_cache

import numpy as np

from d2kit.jit import kernel
from d2kit.nav.geometry import Mask, Window


@lru_cache(maxsize=1024)
def footprint(radius: float) -> tuple[int, ...]:
    """Return how many cells a body on a cell's centre overlaps to each side, row by row."""
    gaps = [0.0, *(cells + 0.5 for cells in range(int(radius) + 1))]
    rows = (sum(dx * dx + dy * dy < radius * radius for dx in gaps) for dy in gaps)
    return tuple(overlapped - 1 for overlapped in rows if overlapped) or (0,)


def fitting_cells(walkable: Mask, spans: tuple[int, ...], window: Window) -> Mask:
    """Return the mask, within `window`, of the cells on which the footprint `spans` fits."""
    reach = len(spans) - 1
    seen = window.grown(reach, walkable)
    fits = walkable[seen.slices].copy()
    if reach:
        _clear_margins(fits.copy(), np.array(spans), fits)
        # The map's edge is a wall. Where `seen` ends short of it, this rim is cropped below.
        fits[:reach] = fits[-reach:] = fits[:, :reach] = fits[:, -reach:] = False
    return fits[
        window.top - seen.top : window.bottom - seen.top,
        window.left - seen.left : window.right - seen.left,
    ]


@kernel
def _clear_margins(walkable: Mask, spans: np.ndarray, fits: Mask) -> None:
    """Stamp the footprint along each horizontal run of wall."""
    height, width = walkable.shape
    reach = len(spans) - 1
    for y in range(height):
        run_start = 0
        for x in range(width + 1):
            if x < width and not walkable[y, x]:
                continue
            if run_start < x:
                for row in range(max(y - reach, 0), min(y + reach + 1, height)):
                    span = spans[abs(row - y)]
                    for column in range(max(run_start - span, 0), min(x + span, width)):
                        fits[row, column] = False
            run_start = x + 1
