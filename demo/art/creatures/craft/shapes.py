"""Signed-distance shapes, negative inside: lumps of clay, and regions to paint or emboss."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from demo.art.creatures.craft.space import MIRROR, Triple, noise, rotation, unit

FAR = 4.0


@dataclass(frozen=True)
class Shape:
    """`low` and `high` are the corners of a box round it."""

    distance: Callable[[np.ndarray], np.ndarray]
    low: np.ndarray = field(default_factory=lambda: np.full(3, -FAR))
    high: np.ndarray = field(default_factory=lambda: np.full(3, FAR))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(
            lambda points: np.maximum(self.distance(points), other.distance(points)),
            np.maximum(self.low, other.low),
            np.minimum(self.high, other.high),
        )

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(
            lambda points: np.minimum(self.distance(points), other.distance(points)),
            np.minimum(self.low, other.low),
            np.maximum(self.high, other.high),
        )

    def __sub__(self, other: "Shape") -> "Shape":
        return self & Shape(lambda points: -other.distance(points))

    def twin(self) -> "Shape":
        """The right half of this shape, on both sides."""
        low = np.array([-self.high[0], *self.low[1:]])
        return Shape(
            lambda points: self.distance(np.where(points[:, :1] < 0, points * MIRROR, points)),
            low,
            self.high,
        )

    def ragged(self, depth: float, scale: float | Triple = 14) -> "Shape":
        """With its edge pushed in and out by noise."""
        return Shape(
            lambda points: self.distance(points) + depth * noise(points * scale, 2),
            self.low - depth,
            self.high + depth,
        )


def ball(centre: Triple, radii: float | Triple, turn: Triple = (0, 0, 0)) -> Shape:
    axes, extent = rotation(turn), np.broadcast_to(radii, 3)

    def distance(points: np.ndarray) -> np.ndarray:
        local = (points - centre) @ axes / extent + 1e-6
        length = np.linalg.norm(local, axis=1)
        return length * (length - 1) / np.linalg.norm(local / extent, axis=1)

    reach = np.linalg.norm(axes * extent, axis=1)
    return Shape(distance, centre - reach, centre + reach)


def rod(start: Triple, end: Triple, radius: float, end_radius: float | None = None) -> Shape:
    """A capsule, which tapers if it has an `end_radius`."""
    last = radius if end_radius is None else end_radius
    axis = np.subtract(end, start)

    def distance(points: np.ndarray) -> np.ndarray:
        along = np.clip((points - start) @ axis / (axis @ axis), 0, 1)
        gap = np.linalg.norm(points - start - np.outer(along, axis), axis=1)
        return gap - radius - (last - radius) * along

    reach = max(radius, last)
    return Shape(distance, np.minimum(start, end) - reach, np.maximum(start, end) + reach)


def box(centre: Triple, half: Triple, turn: Triple = (0, 0, 0), bevel: float = 0.005) -> Shape:
    axes = rotation(turn)

    def distance(points: np.ndarray) -> np.ndarray:
        excess = np.abs((points - centre) @ axes) - half + bevel
        outside = np.linalg.norm(np.maximum(excess, 0), axis=1)
        return outside + np.minimum(excess.max(axis=1), 0) - bevel

    reach = np.abs(axes) @ np.asarray(half)
    return Shape(distance, centre - reach, centre + reach)


def beyond(point: Triple, direction: Triple) -> Shape:
    """All that lies past `point` in that direction."""
    return Shape(lambda points: (point - points) @ unit(direction))


def band(point: Triple, normal: Triple, width: float) -> Shape:
    """An endless slab through `point`."""
    return Shape(lambda points: np.abs((points - point) @ unit(normal)) - width / 2)


def heights(low: float, high: float) -> Shape:
    """All that lies between two heights."""
    return band((0, 0, (low + high) / 2), (0, 0, 1), high - low)


def stripes(normal: Triple, spacing: float, width: float) -> Shape:
    """Endless slabs, `spacing` apart."""
    return Shape(
        lambda points: np.abs(points @ unit(normal) % spacing - spacing / 2) - width / 2,
    )


def blotches(scale: float | Triple, rarity: float) -> Shape:
    """Random patches: half of everything at rarity 0, and next to nothing at 0.6."""
    return Shape(lambda points: (rarity - noise(points * scale + 11)) / np.max(scale))
