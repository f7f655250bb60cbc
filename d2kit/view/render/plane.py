"""Tiles and pictures that scroll together, indexed so that finding those in view is cheap."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from d2kit.formats.projection import Floats, Ints, Point
from d2kit.view.render.camera import Box
from d2kit.view.render.quads import NOBODY, Quads, around, edges, joined, move, new_quads, touching

CHUNK = 1024
"""In map pixels."""
INSTANCE = np.dtype(
    [("rank", "i8"), ("kind", "i4"), ("anchor", "f4", 2), ("lift", "f4"), ("owner", "i4")]
)
"""A variant, by its number, at a map pixel. One of greater rank is drawn later.

It is sorted as if it were `lift` lower on the screen, and its quads get its `owner`.
"""
TileInstances = NDArray[np.void]


class TileVariant(NamedTuple):
    """A tile at one flip, size and tint, which may be placed many times: each frame's quads."""

    frames: Sequence[Quads]
    milliseconds: Sequence[int] = (1,)


def new_instances(ranks: Ints, kinds: Ints, anchors: Floats) -> TileInstances:
    instances = np.empty(len(ranks), INSTANCE)
    instances["rank"], instances["kind"], instances["anchor"] = ranks, kinds, anchors
    instances["lift"], instances["owner"] = 0, NOBODY
    return instances


class Plane:
    """Instances of tile variants. They must be given in the order of their ranks."""

    def __init__(
        self,
        variants: Sequence[TileVariant],
        instances: TileInstances,
        parallax: Point = (1, 1),
        period: Point = (0, 0),
        drift: Point = (0, 0),
    ) -> None:
        self.parallax, self._period, self._drift = parallax, period, drift
        self._quads = new_quads(0)
        self._counts, self._starts, self._first_frames, self._frames = np.zeros((4, 0), np.intp)
        self._frame_ends: dict[int, list[int]] = {}
        self._reach = np.zeros((4, 0), np.float32)
        self.add_variants(variants)
        self._fixed, self._added = instances, instances[:0]
        self._fixed_ranks, self._is_shown = instances["rank"].copy(), np.ones(len(instances), bool)
        self._index_chunks()

    def add_variants(self, variants: Sequence[TileVariant]) -> None:
        """Give these the next kinds."""
        for kind, variant in enumerate(variants, len(self._frames)):
            if len(variant.frames) > 1 and any(variant.milliseconds):
                self._frame_ends[kind] = list(accumulate(variant.milliseconds))
        frames = [frame for variant in variants for frame in variant.frames]
        quads, counts = joined(frames), np.array([len(frame) for frame in frames], np.intp)
        starts = np.cumsum(counts) - counts
        firsts = np.cumsum([0, *(len(variant.frames) for variant in variants)])[:-1]
        self._reach = np.hstack([self._reach, _reach_of_variants(quads, starts[firsts])])
        self._first_frames = np.append(self._first_frames, firsts + len(self._counts))
        self._frames = np.append(self._frames, firsts + len(self._counts))
        self._starts = np.append(self._starts, starts + len(self._quads))
        self._counts, self._quads = np.append(self._counts, counts), joined([self._quads, quads])

    def replace(self, ranks: Ints, instances: TileInstances) -> Box | None:
        """Remove what has these ranks, and add some instances. Returns the box that changed."""
        first, end = (np.searchsorted(self._fixed_ranks, ranks + step) for step in (0, 1))
        found = first[first < end]
        is_gone = np.isin(self._added["rank"], ranks)
        touched = np.concatenate([self._fixed[found], self._added[is_gone], instances])
        self._is_shown[found] = False
        self._added = np.concatenate([self._added[~is_gone], instances])
        return around(self._edges(touched)) if len(touched) else None

    def bounds(self, repeats_over: Box) -> Box:
        """Return its bounds, or those of `repeats_over` along an axis on which it repeats."""
        own = around(self._chunk_edges) if len(self._fixed) else repeats_over
        return Box(*np.where(np.tile(self._period, 2), repeats_over, own))

    def drifted(self, seconds: float) -> Point:
        """Return how far it has moved by itself, along each axis on which it repeats."""
        pairs = zip(self._drift, self._period, strict=True)
        across, down = (speed * seconds % period if period else 0 for speed, period in pairs)
        return across, down

    def quads_in(self, box: Box) -> Quads:
        parts = []
        for across, down in self._shifts(box):
            parts.append(self._expand(self._placed_in(box.moved(-across, -down))))
            if across or down:
                move(parts[-1], across, down)
        return joined(parts)

    def animate(self, seconds: float, box: Box) -> Box | None:
        """Move to the frames of that moment. Returns the part of `box` that now looks different."""
        changed = []
        for kind, ends in self._frame_ends.items():
            frame = self._first_frames[kind] + bisect_right(ends, seconds * 1000 % ends[-1])
            if frame != self._frames[kind]:
                self._frames[kind] = frame
                changed.append(kind)
        if not changed:
            return None
        placed = self._placed_in(box)
        placed = placed[np.isin(placed["kind"], changed)]
        return around(self._edges(placed)).overlap(box) if len(placed) else None

    def _index_chunks(self) -> None:
        anchors = self._fixed["anchor"]
        column, row = ((anchors - anchors.min(initial=0)) // CHUNK).astype(np.int64).T
        chunks = row * (column.max(initial=0) + 1) + column
        chunks = chunks.astype(np.min_scalar_type(chunks.max(initial=0)))  # these sort by radix
        self._by_chunk = np.argsort(chunks, kind="stable").astype(np.int32)
        self._chunk_starts = np.flatnonzero(np.diff(chunks[self._by_chunk], prepend=-1))
        self._chunk_counts = np.diff(self._chunk_starts, append=len(chunks))
        in_order = self._edges(self._fixed.take(self._by_chunk))
        self._chunk_edges = _around_runs(in_order, self._chunk_starts)

    def _edges(self, placed: TileInstances) -> NDArray[np.float32]:
        anchors = placed["anchor"].T
        return self._reach.take(placed["kind"], axis=1) + np.concatenate([anchors, anchors])

    def _placed_in(self, box: Box) -> TileInstances:
        chunks = touching(self._chunk_edges, box)
        near = self._by_chunk[_ranges(self._chunk_starts[chunks], self._chunk_counts[chunks])]
        placed = self._fixed.take(near[self._is_shown[near]])
        if len(self._added):
            placed = np.concatenate([placed, self._added])
        inside = touching(self._edges(placed), box)
        return placed.take(inside[placed["rank"][inside].argsort()])

    def _expand(self, placed: TileInstances) -> Quads:
        frames = self._frames[placed["kind"]]
        counts = self._counts[frames]
        quads = self._quads.take(_ranges(self._starts[frames], counts))
        move(quads, *np.repeat(placed["anchor"], counts, axis=0).T)
        quads["depth"] += placed["lift"].repeat(counts)
        quads["owner"] = placed["owner"].repeat(counts)
        return quads

    def _shifts(self, box: Box) -> list[tuple[float, ...]]:
        if not (any(self._period) and len(self._fixed)):
            return [(0, 0)]
        own = around(self._chunk_edges)
        spans = [
            (box.left - own.right, box.right - own.left),
            (box.top - own.bottom, box.bottom - own.top),
        ]
        repeats = [
            np.arange(math.ceil(low / step), math.floor(high / step) + 1) * step if step else [0]
            for (low, high), step in zip(spans, self._period, strict=True)
        ]
        return list(product(*repeats))


def _reach_of_variants(quads: Quads, starts: NDArray[np.intp]) -> NDArray[np.float32]:
    """(4, variants): the edges round all the frames of each, given where its quads start."""
    is_drawn = np.diff(starts, append=len(quads)) > 0
    reach = np.zeros((4, len(starts)), np.float32)
    reach[:, is_drawn] = _around_runs(edges(quads), starts[is_drawn])
    return reach


def _around_runs(boxes: NDArray[np.float32], starts: NDArray) -> NDArray[np.float32]:
    """The edges round each run of some (4, n) edges."""
    lows = np.minimum.reduceat(boxes[:2], starts, axis=1)
    return np.concatenate([lows, np.maximum.reduceat(boxes[2:], starts, axis=1)])


def _ranges(starts: NDArray, counts: NDArray) -> NDArray[np.intp]:
    """`arange(start, start + count)` for each, end to end."""
    return np.arange(counts.sum()) + np.repeat(starts - (np.cumsum(counts) - counts), counts)
