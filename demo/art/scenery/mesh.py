"""Painted triangle meshes, as plain arrays that are built outside Blender and sent to it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np
from scipy.spatial.transform import Rotation

from demo.art.scenery.chance import noise

Field = Callable[[np.ndarray], np.ndarray]
"""A function of points indexed [vertex, xyz]."""


@dataclass(frozen=True)
class Mesh:
    points: np.ndarray
    colours: np.ndarray
    grain: np.ndarray
    """Texture coordinates, which stay with a vertex as it moves."""
    moss: np.ndarray
    triangles: np.ndarray
    finishes: np.ndarray
    smooth: np.ndarray

    def __add__(self, other: "Mesh") -> "Mesh":
        return join([self, other])

    def arrays(self) -> dict[str, np.ndarray]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def warped(self, move: Field) -> Self:
        return replace(self, points=move(self.points))

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Self:
        return self.warped(lambda points: points + np.array([x, y, z]))

    def scaled(self, *factors: float) -> Self:
        """By one factor, or by one for each axis."""
        return self.warped(lambda points: points * factors)

    def turned(self, z: float = 0, *, x: float = 0, y: float = 0) -> Self:
        """By degrees about x, then y, then z."""
        return self.warped(Rotation.from_euler("xyz", (x, y, z), degrees=True).apply)

    def swapped(self) -> Self:
        """Mirrored on the screen: what ran along x runs along y."""
        return self.warped(lambda points: points[:, [1, 0, 2]])

    def paired(self) -> "Mesh":
        """With its mirror image across x = 0."""
        return self + self.scaled(-1, 1, 1)

    def grounded(self) -> Self:
        """With whatever was buried flattened onto the ground."""
        return self.warped(lambda points: np.maximum(points, (-np.inf, -np.inf, 0)))

    def roughened(self, depth: float, frequency: float) -> Self:
        offsets = np.stack([noise(self.points, frequency) for _ in range(3)], axis=-1)
        return self.warped(lambda points: points + depth * offsets)

    def shaded(self, brightness: Field | float) -> Self:
        factor = brightness(self.points)[:, None] if callable(brightness) else brightness
        return replace(self, colours=self.colours * factor)

    def mossy(self, amount: Field) -> Self:
        return replace(self, moss=self.moss + amount(self.points))


def join(meshes: Iterable[Mesh]) -> Mesh:
    parts = [mesh.arrays() for mesh in meshes]
    first = 0
    for part in parts:
        part["triangles"] = part["triangles"] + first
        first += len(part["points"])
    return Mesh(**{name: np.concatenate([part[name] for part in parts]) for name in parts[0]})
