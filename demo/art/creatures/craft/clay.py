"""Sculpting: lumps melt into one smooth skin, which takes its paint and bones from them."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from demo.art.creatures.craft.paint import Paint
from demo.art.creatures.craft.part import Part, other_side
from demo.art.creatures.craft.shapes import Shape
from demo.art.easing import ramp

OUTSIDE = 1.0
JOINT_SOFTNESS = 0.012


class Stroke(NamedTuple):
    shape: Shape
    bone: str
    paint: Paint
    blend: float
    is_cut: bool


class Clay:
    """Work on the right side: it is mirrored, and bones named `..._r` become `..._l`."""

    def __init__(self, paint: Paint, grain: float = 0.013, blend: float = 0.03) -> None:
        self._paint, self._grain, self._blend = paint, grain, blend
        self._strokes: list[Stroke] = []

    def add(
        self, shape: Shape, bone: str = "", paint: Paint | None = None, blend: float = 0
    ) -> None:
        """Melt a lump on, across a fillet `blend` wide. The skin over it follows `bone`."""
        stroke = Stroke(shape.twin(), bone, paint or self._paint, blend or self._blend, False)
        self._strokes.append(stroke)

    def cut(self, shape: Shape, paint: Paint | None = None, blend: float = 0.008) -> None:
        self._strokes.append(Stroke(shape.twin(), "", paint or self._paint, blend, True))

    def fired(self) -> Part:
        """The finished mesh, with its vertices about `grain` apart."""
        field, corner = self._field()
        cells, quads = _surface_net(field)
        points = corner + cells * self._grain
        part = Part(points, quads, self._painted(points))
        return replace(part, weights=self._weights(part))

    def _field(self) -> tuple[np.ndarray, np.ndarray]:
        """The signed distance at each point of a lattice, and where the lattice starts."""
        lumps = [stroke for stroke in self._strokes if not stroke.is_cut]
        border = max(lump.blend for lump in lumps) + 3 * self._grain
        corner = np.min([lump.shape.low for lump in lumps], axis=0) - border
        end = np.max([lump.shape.high for lump in lumps], axis=0) + border
        field = np.full(np.ceil((end - corner) / self._grain).astype(int), OUTSIDE)
        for shape, _, _, blend, is_cut in self._strokes:
            reach = blend + 2 * self._grain
            bounds = (np.array([shape.low - reach, shape.high + reach]) - corner) / self._grain
            low, high = np.clip(bounds.astype(int), 1, np.array(field.shape) - 1)
            window = tuple(map(slice, low, high))
            cells = np.moveaxis(np.mgrid[window], 0, -1)
            distance = shape.distance(corner + cells.reshape(-1, 3) * self._grain)
            sign = -1 if is_cut else 1
            melted = _smooth_min(sign * field[window], distance.reshape(high - low), blend)
            field[window] = sign * melted
        return field, corner

    def _painted(self, points: np.ndarray) -> np.ndarray:
        """Each vertex takes the paint of the nearest lump, or of the cut that exposed it."""
        paints = list({id(stroke.paint): stroke.paint for stroke in self._strokes}.values())
        shares = np.zeros((len(paints), len(points)))
        nearest = np.full(len(points), OUTSIDE)
        for shape, _, paint, _, is_cut in self._strokes:
            distance = shape.distance(points)
            lead = self._grain / 3 - distance if is_cut else nearest - np.abs(distance)
            amount = ramp(lead, -self._grain / 3, self._grain / 3)
            nearest = np.minimum(nearest, np.abs(distance))
            shares *= 1 - amount
            shares[[known is paint for known in paints]] += amount
        layers = [
            paint.at(points) * share[:, None] for paint, share in zip(paints, shares, strict=True)
        ]
        return np.sum(layers, axis=0)

    def _weights(self, part: Part) -> dict[str, np.ndarray]:
        """Each vertex follows the bones of the lumps nearest to it."""
        gaps: dict[str, np.ndarray] = {}
        is_left = part.points[:, 0] < 0
        for stroke in self._strokes:
            if stroke.bone:
                distance = stroke.shape.distance(part.points)
                for bone, is_own in ((stroke.bone, ~is_left), (other_side(stroke.bone), is_left)):
                    gaps[bone] = np.minimum(
                        gaps.get(bone, OUTSIDE), np.where(is_own, distance, OUTSIDE)
                    )
        if not gaps:
            return {}
        table = np.column_stack(list(gaps.values()))
        pull = np.exp((table.min(axis=1, keepdims=True) - table) / JOINT_SOFTNESS)
        shares = part.blurred(pull / pull.sum(axis=1, keepdims=True), 5)
        return dict(zip(gaps, shares.T, strict=True))


def _smooth_min(first: np.ndarray, second: np.ndarray, blend: float) -> np.ndarray:
    overlap = np.maximum(blend - np.abs(first - second), 0)
    return np.minimum(first, second) - overlap * overlap / (4 * blend)


def _surface_net(field: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A quad across each lattice edge that crosses zero, with a vertex in each cell around it."""
    rings, crossings = [], []
    for axis in range(3):
        step, first, second = np.roll(np.eye(3, dtype=int), -axis, axis=0)
        following = np.roll(field, -1, axis)
        crosses = (field < 0) != (following < 0)
        cells, here, there = np.argwhere(crosses), field[crosses], following[crosses]
        ring = np.stack([cells - first - second, cells - second, cells, cells - first], axis=1)
        rings.append(np.where((here < 0)[:, None, None], ring, ring[:, ::-1]))
        crossings.append(cells + np.outer(here / (here - there), step))
    corners = np.ravel_multi_index(tuple(np.concatenate(rings).reshape(-1, 3).T), field.shape)
    _, vertex, counts = np.unique(corners, return_inverse=True, return_counts=True)
    sums = [np.bincount(vertex, values.repeat(4)) for values in np.concatenate(crossings).T]
    return np.column_stack(sums) / counts[:, None], vertex.reshape(-1, 4)
