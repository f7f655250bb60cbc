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
from d2kit.view.render.quads import Quads, around, edges, joined, move, touching

CHUNK = 1024
"""In map pixels."""


class TileVariant(NamedTuple):
    """A tile at one flip, size and tint, which may be placed many times: each frame's quads."""

    frames: Sequence[Quads]
    milliseconds: Sequence[int] = (1,)


class Plane:
    """Instances of tile variants: `kinds[i]` lies at `anchors[i]`, drawn in that order."""

    def __init__(
        self,
        variants: Sequence[TileVariant],
        kinds: Ints,
        anchors: Floats,
        parallax: Point = (1, 1),
        period: Point = (0, 0),
    ) -> None:
        self.parallax, self._period = parallax, period
        frames = [frame for variant in variants for frame in variant.frames]
        self._quads = joined(frames)
        self._counts = np.array([len(frame) for frame in frames], np.intp)
        self._starts = np.cumsum(self._counts) - self._counts
        self._first_frames = np.cumsum([0, *(len(variant.frames) for variant in variants)])[:-1]
        self._frames = self._first_frames.copy()
        self._frame_ends = {
            kind: list(accumulate(variant.milliseconds))
            for kind, variant in enumerate(variants)
            if len(variant.frames) > 1 and any(variant.milliseconds)
        }
        self._kinds = kinds.astype(np.int32)
        self._anchors = anchors.astype(np.float32)
        self._reach = self._reach_of_variants()
        self._index_chunks()

    def bounds(self, repeats_over: Box) -> Box:
        """Return its bounds, or those of `repeats_over` along an axis on which it repeats."""
        return Box(*np.where(np.tile(self._period, 2), repeats_over, around(self._chunk_edges)))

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
        placed = placed[np.isin(self._kinds[placed], changed)]
        return around(self._edges(placed)).overlap(box) if len(placed) else None

    def _reach_of_variants(self) -> NDArray[np.float32]:
        """(4, variants): the edges round all the frames of each."""
        starts = self._starts[self._first_frames]
        is_drawn = np.diff(starts, append=len(self._quads)) > 0
        reach = np.zeros((4, len(starts)), np.float32)
        reach[:, is_drawn] = _around_runs(edges(self._quads), starts[is_drawn])
        return reach

    def _index_chunks(self) -> None:
        column, row = ((self._anchors - self._anchors.min(axis=0)) // CHUNK).astype(np.int64).T
        chunks = row * (column.max() + 1) + column
        chunks = chunks.astype(np.min_scalar_type(chunks.max()))  # small integers sort by radix
        self._by_chunk = np.argsort(chunks, kind="stable").astype(np.int32)
        in_order = chunks[self._by_chunk]
        self._chunk_starts = np.flatnonzero(np.r_[True, in_order[1:] != in_order[:-1]])
        self._chunk_counts = np.diff(self._chunk_starts, append=len(chunks))
        self._chunk_edges = _around_runs(self._edges(self._by_chunk), self._chunk_starts)

    def _edges(self, placed: NDArray) -> NDArray[np.float32]:
        anchors = self._anchors.take(placed, axis=0).T
        return self._reach.take(self._kinds[placed], axis=1) + np.concatenate([anchors, anchors])

    def _placed_in(self, box: Box) -> NDArray[np.int32]:
        chunks = touching(self._chunk_edges, box)
        near = self._by_chunk[_ranges(self._chunk_starts[chunks], self._chunk_counts[chunks])]
        return np.sort(near[touching(self._edges(near), box)])

    def _expand(self, placed: NDArray[np.int32]) -> Quads:
        frames = self._frames[self._kinds[placed]]
        counts = self._counts[frames]
        quads = self._quads.take(_ranges(self._starts[frames], counts))
        move(quads, *np.repeat(self._anchors[placed], counts, axis=0).T)
        return quads

    def _shifts(self, box: Box) -> list[tuple[float, ...]]:
        if not any(self._period):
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


def _around_runs(boxes: NDArray[np.float32], starts: NDArray) -> NDArray[np.float32]:
    """The edges round each run of some (4, n) edges."""
    lows = np.minimum.reduceat(boxes[:2], starts, axis=1)
    return np.concatenate([lows, np.maximum.reduceat(boxes[2:], starts, axis=1)])


def _ranges(starts: NDArray, counts: NDArray) -> NDArray[np.intp]:
    """`arange(start, start + count)` for each, end to end."""
    return np.arange(counts.sum()) + np.repeat(starts - (np.cumsum(counts) - counts), counts)
