"""A painted, skinned mesh, and what can be done to one. Each change returns a new part."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from demo.art.creatures.craft.paint import COLOUR, GLOW, OPACITY, RELIEF, Paint
from demo.art.creatures.craft.shapes import Shape
from demo.art.creatures.craft.space import MIRROR, Triple, rotation, unit
from demo.art.easing import ramp

EDGE = 0.005
TRIM_WIDTH = 0.02


def other_side(bone: str) -> str:
    return bone.replace("_r", "_l") if bone.endswith("_r") else bone


@dataclass(frozen=True)
class Part:
    """`surface` has a row for each point, as `Paint.at` gives. `weights` are by bone."""

    points: np.ndarray
    quads: np.ndarray
    surface: np.ndarray
    weights: Mapping[str, np.ndarray] = field(default_factory=dict)

    def __add__(self, other: "Part") -> "Part":
        return join([self, other])

    def normals(self) -> np.ndarray:
        a, b, c, d = self.points[self.quads.T]
        return unit(self._gathered(np.cross(c - a, d - b)))

    def blurred(self, values: np.ndarray, passes: int) -> np.ndarray:
        """Columns of values, one row a vertex, averaged with their neighbours."""
        counts = np.maximum(self._gathered(np.ones((len(self.quads), 1))), 1)
        for _ in range(passes):
            values = self._gathered(values[self.quads].mean(axis=1)) / counts
        return values

    def _gathered(self, by_quad: np.ndarray) -> np.ndarray:
        """For each vertex, the sum of the rows of the quads that meet at it."""
        corners, count = self.quads.ravel(), len(self.points)
        return np.column_stack([np.bincount(corners, v.repeat(4), count) for v in by_quad.T])

    def placed(
        self, at: Triple = (0, 0, 0), turn: Triple = (0, 0, 0), size: float | Triple = 1
    ) -> "Part":
        return self.transformed(rotation(turn) * size, at)

    def transformed(self, matrix: np.ndarray, at: Triple) -> "Part":
        return replace(self, points=self.points @ matrix.T + at)

    def mirrored(self) -> "Part":
        weights = {other_side(bone): weight for bone, weight in self.weights.items()}
        return Part(self.points * MIRROR, self.quads[:, ::-1], self.surface, weights)

    def paired(self) -> "Part":
        """With its mirror image on the left side."""
        return self + self.mirrored()

    def on(self, bone: str) -> "Part":
        """Skin all of it to one bone."""
        return replace(self, weights={bone: np.ones(len(self.points))})

    def along(self, stations: Mapping[float, str], axis: int = 2) -> "Part":
        """Skin it to bones that each rule at one coordinate, and blend between them."""
        places = sorted(stations)
        weights = {
            bone: np.interp(self.points[:, axis], places, [stations[p] == bone for p in places])
            for bone in stations.values()
        }
        return replace(self, weights=weights)

    def dyed(self, region: Shape, paint: Paint, softness: float = EDGE) -> "Part":
        """Paint a region, and fade out over `softness` to either side of its edge."""
        amount = ramp(region.distance(self.points), softness, -softness)[:, None]
        return replace(self, surface=self.surface + (paint.at(self.points) - self.surface) * amount)

    def embossed(
        self, region: Shape, paint: Paint, height: float, trim: Paint | None = None
    ) -> "Part":
        """Raise a region, as a strap or a garment, and paint it."""
        depth = region.distance(self.points)
        lift = unit(self.blurred(self.normals(), 3)) * height * ramp(depth, EDGE, -EDGE)[:, None]
        painted = self.dyed(region, trim or paint)
        if trim:
            painted = painted.dyed(Shape(lambda _: depth + TRIM_WIDTH), paint)
        return replace(painted, points=self.points + lift)

    def shell(
        self, region: Shape, paint: Paint, height: float, trim: Paint | None = None
    ) -> "Part":
        """A separate piece that fits over a region, and moves exactly as it does."""
        painted = replace(self, surface=(trim or paint).at(self.points))
        raised = painted.embossed(region, paint, height, trim)
        return raised.only(region.distance(self.points) < EDGE)

    def without(self, region: Shape) -> "Part":
        return self.only(region.distance(self.points) > 0)

    def only(self, kept: np.ndarray) -> "Part":
        """The quads that have at least two `kept` corners."""
        used, quads = np.unique(self.quads[kept[self.quads].sum(axis=1) > 1], return_inverse=True)
        weights = {bone: weight[used] for bone, weight in self.weights.items()}
        return Part(self.points[used], quads.reshape(-1, 4), self.surface[used], weights)

    def faded(self, opacity: np.ndarray) -> "Part":
        surface = self.surface.copy()
        surface[:, OPACITY] *= opacity
        return replace(self, surface=surface)

    def weathered(self, grime_height: float) -> "Part":
        """Raise the paint's relief, then darken hollows, polish ridges and soil the feet."""
        normals = self.normals()
        points = self.points + normals * self.surface[:, RELIEF, None]
        bulge = ((points - self.blurred(points, 3)) * normals).sum(axis=1)
        shade = np.interp(bulge, (-0.004, 0, 0.005), (0.35, 0.92, 1.2))
        shade *= 0.62 + 0.38 * ramp(points[:, 2], 0, grime_height)
        surface = self.surface.copy()
        surface[:, COLOUR] *= np.where(surface[:, GLOW] > 0.5, 1, shade)[:, None]
        return replace(self, points=points, surface=surface)


def join(pieces: Iterable[Part]) -> Part:
    parts = list(pieces)
    starts = np.cumsum([0, *(len(part.points) for part in parts[:-1])])
    bones = sorted({bone for part in parts for bone in part.weights})
    return Part(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.quads + start for part, start in zip(parts, starts, strict=True)]),
        np.concatenate([part.surface for part in parts]),
        {
            bone: np.concatenate([p.weights.get(bone, np.zeros(len(p.points))) for p in parts])
            for bone in bones
        },
    )
