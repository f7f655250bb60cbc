"""Cutting a tile's picture into upright strips, each of which stands on its own bit of floor.

A wall that runs across the screen is both behind one creature and in front of another, so it
cannot be sorted or lit as a whole. Strips also leave out most of the clear pixels.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from d2kit.formats.images import Patch, Pixels, trim
from d2kit.formats.projection import Floats
from d2kit.view.render.packing import LARGEST_PICTURE, WORD
from d2kit.view.render.pages import Lease, Pages
from d2kit.view.render.quads import FULL, Quads, picture_quads

STRIPS_ACROSS_A_TILE = 4
NARROWEST_STRIP = 16
# A strip is stored with its neighbours' edges, or its own again,
# so that filtering leaves no seam between walls that abut.
BORDER = 1
WALL_SHARE = 0.6
"""A footprint under this share of a picture's width is a wall's; a smaller one is a trunk's."""
LIGHT_CLEARANCE = 0.14
"""How far in front of a face its light is taken, in tile heights."""
TALL = 1.4
"""In tile heights. What rises further can hide the hero."""


class Cut(NamedTuple):
    """A picture's strips, where they lie in the picture."""

    strips: Quads
    size: tuple[int, int]


def cut_pictures(
    pages: Pages, pictures: Sequence[Pixels], tile_width: int
) -> tuple[list[Cut], Lease]:
    """Put pictures of any size on the pages."""
    strip_width = min(max(NARROWEST_STRIP, tile_width // STRIPS_ACROSS_A_TILE), WORD)
    tallest = LARGEST_PICTURE - 2 * BORDER
    strips = [list(_strips(picture, strip_width, tallest)) for picture in pictures]
    lease = pages.add([strip.pixels for group in strips for strip in group])
    quads = picture_quads(lease.places + np.array([0, 1, 1, -2, -2], np.int32) * BORDER)
    quads["x"] = [strip.x for group in strips for strip in group]
    quads["y"] = [strip.y for group in strips for strip in group]
    ends = accumulate(map(len, strips))
    return [
        Cut(quads[end - len(group) : end], (picture.shape[1], picture.shape[0]))
        for picture, group, end in zip(pictures, strips, ends, strict=True)
    ], lease


def _strips(picture: Pixels, width: int, tallest: int) -> Iterator[Patch]:
    """Each is trimmed to one clear pixel, for filtering to fade into, and its border."""
    bordered = np.pad(picture, [(BORDER, BORDER), (BORDER, BORDER), (0, 0)], mode="edge")
    for y in range(0, picture.shape[0], tallest):
        for x in range(0, picture.shape[1], width):
            part = picture[y : y + tallest, x : x + width]
            if shows := trim(part):
                left, top = x + max(shows.x - 1, 0), y + max(shows.y - 1, 0)
                right = x + min(shows.right + 1, part.shape[1]) + 2 * BORDER
                bottom = y + min(shows.bottom + 1, part.shape[0]) + 2 * BORDER
                yield Patch(left, top, bordered[top:bottom, left:right])


def onto_corners(points: Floats, size: tuple[int, int], corners: Floats) -> Floats:
    """(n, 2) pixels of a picture, to where they fall when it is drawn between `corners`."""
    return corners[0] + (points / size) @ (corners[[1, 3]] - corners[0])


def laid_out(cut: Cut, corners: Floats) -> Quads:
    """The strips of a picture that is flipped, stretched or turned to fit `corners`."""
    quads = cut.strips.copy()
    in_picture = np.column_stack([quads["x"], quads["y"]])
    quads["x"], quads["y"] = onto_corners(in_picture, cut.size, corners).T
    across, down = (corners[[1, 3]] - corners[0]) / np.reshape(cut.size, (2, 1))
    quads["across_x"], quads["across_y"] = np.outer(across, quads["width"])
    quads["down_x"], quads["down_y"] = np.outer(down, quads["height"])
    return quads


def stand_on(quads: Quads, footprint: Sequence[Floats], tile_height: int) -> None:
    """Give strips their depth and their light from the outlines on which the picture stands."""
    if not len(quads):
        return
    lefts = quads["x"] + quads["down_x"] / 2
    rights = lefts + quads["across_x"]
    columns, backs, fronts = _profile(footprint)
    middles = (backs + fronts) / 2
    clearance = LIGHT_CLEARANCE * tile_height
    if np.ptp(columns) >= WALL_SHARE * np.ptp([lefts, rights]):
        quads["depth"] = np.interp((lefts + rights) / 2, columns, middles)
        quads["left_x"], quads["right_x"] = lefts, rights
        quads["left_y"] = np.interp(lefts, columns, fronts) + clearance
        quads["right_y"] = np.interp(rights, columns, fronts) + clearance
    else:
        quads["depth"] = (backs.min() + fronts.max()) / 2
        quads["left_x"] = quads["right_x"] = (columns[0] + columns[-1]) / 2
        quads["left_y"] = quads["right_y"] = fronts.max() + clearance
    quads["setback"] = (quads["left_y"] + quads["right_y"]) / 2 - quads["depth"]
    top = np.minimum(quads["y"], quads["y"] + quads["down_y"]).min()
    quads["rise"] = max(middles.mean() - top, 1)
    quads["fades"] = FULL * (backs.min() - top > TALL * tile_height)


def _profile(outlines: Sequence[Floats]) -> tuple[Floats, Floats, Floats]:
    """At each corner's x: the least and the greatest y of all the outlines."""
    starts = np.concatenate(outlines)
    ends = np.concatenate([np.roll(outline, -1, axis=0) for outline in outlines])
    columns = np.unique(starts[:, 0])
    run, climb = (ends - starts).T
    offset = columns[:, None] - starts[:, 0]
    share = np.divide(offset, run, out=np.where(offset == 0, 0.0, np.inf), where=run != 0)
    crosses = (share >= 0) & (share <= 1)
    y = starts[:, 1] + np.where(crosses, share, 0) * climb
    return (
        columns,
        y.min(axis=1, where=crosses, initial=np.inf),
        y.max(axis=1, where=crosses, initial=-np.inf),
    )
