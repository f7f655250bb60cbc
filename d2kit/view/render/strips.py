"""Laying a tile's strips on the map, each standing on its own bit of floor."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from d2kit.formats.projection import Floats
from d2kit.view.render.pages import AtlasEntry
from d2kit.view.render.quads import FULL, Quads, joined, picture_quads
from d2kit.view.render.tile_pictures import CutFile, TileSource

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


def cuts_of(file: CutFile, entry: AtlasEntry) -> Iterator[tuple[TileSource, Cut]]:
    """`entry` is that of the file's picture set."""
    quads = picture_quads(file.places)
    quads["picture"] += entry.first
    quads["x"], quads["y"] = file.corners.T
    for source, strips in zip(file.sources, np.split(quads, file.counts.cumsum()), strict=False):
        yield source, Cut(strips, source.size)


def onto_corners(points: Floats, size: tuple[int, int], corners: Floats) -> Floats:
    """(n, 2) pixels of a picture, to where they fall when it is drawn between `corners`."""
    return corners[0] + (points / size) @ (corners[[1, 3]] - corners[0])


def laid_out(cut: Cut, corners: Floats) -> Quads:
    """The strips of a picture that is flipped, stretched or turned to fit `corners`."""
    quads, (width, height) = joined([cut.strips]), cut.size
    (left, top), (right_x, right_y), _, (low_x, low_y) = corners.tolist()
    across_x, across_y = (right_x - left) / width, (right_y - top) / width
    down_x, down_y = (low_x - left) / height, (low_y - top) / height
    if (across_x, across_y, down_x, down_y) == (1, 0, 0, 1):  # Nearly every tile, so be quick.
        quads["x"] += left
        quads["y"] += top
        return quads
    x, y = cut.strips["x"], cut.strips["y"]
    quads["x"], quads["y"] = left + x * across_x + y * down_x, top + x * across_y + y * down_y
    quads["across_x"], quads["across_y"] = across_x * quads["width"], across_y * quads["width"]
    quads["down_x"], quads["down_y"] = down_x * quads["height"], down_y * quads["height"]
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
