"""Turns meshes into pictures. Renders are kept, so Blender sees only the models that changed."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image
from platformdirs import user_cache_path

from d2kit.tools.bake.blender import run_in_blender
from demo.art.recipe import STUDIO
from demo.art.scenery.mesh import Mesh

TILE_WIDTH, TILE_HEIGHT = 128, 64
UNIT_HEIGHT = TILE_WIDTH / math.sqrt(2) * math.cos(math.radians(30))
TO_SCREEN = np.array(
    [(TILE_WIDTH / 2, TILE_HEIGHT / 2), (-TILE_WIDTH / 2, TILE_HEIGHT / 2), (0, -UNIT_HEIGHT)]
)
RENDERS = user_cache_path("d2kit") / "scenery"
STAGE = Path(__file__).with_name("stage.py")
WHOLE = 100.0
"""A `reach` so long that nothing is cut out."""


@dataclass(frozen=True)
class Canvas:
    """A picture's size, and the pixel on which the middle of the model's cell lands."""

    size: tuple[int, int]
    origin: tuple[int, int]

    def project(self, points: np.ndarray) -> np.ndarray:
        return points @ TO_SCREEN[: points.shape[-1]] + self.origin

    def ground(self) -> np.ndarray:
        """The point on the ground under each pixel, indexed [row, column, xy]."""
        pixels = np.stack(np.meshgrid(*map(np.arange, self.size)), axis=-1) + 0.5
        return (pixels - self.origin) @ np.linalg.inv(TO_SCREEN[:2])


@cache
def key_direction() -> np.ndarray:
    return np.array(run_in_blender("demo.art.scenery.stage:key_direction"))


def photograph(meshes: Sequence[Mesh], canvas: Canvas, reach: float = WHOLE) -> list[Image.Image]:
    """What lies farther than `reach` from the origin, along x or y, is cut out of the picture."""
    paths = [RENDERS / f"{_digest(mesh, canvas, reach)}.png" for mesh in meshes]
    missing = {path: mesh for path, mesh in zip(paths, meshes, strict=True) if not path.exists()}
    with TemporaryDirectory() as folder:
        jobs = []
        for path, mesh in missing.items():
            mesh_file = Path(folder, f"{path.stem}.npz")
            np.savez(mesh_file, allow_pickle=False, **mesh.arrays())
            left, top, right, bottom = _frame(mesh, canvas)
            origin = canvas.origin[0] - left, canvas.origin[1] - top
            size = right - left, bottom - top
            job = {"mesh": mesh_file, "picture": path, "reach": reach}
            jobs.append(job | {"size": size, "origin": origin})
        if jobs:
            run_in_blender("demo.art.scenery.stage:render_all", jobs=jobs)
    pictures = [Image.new("RGBA", canvas.size) for _ in meshes]
    for picture, path, mesh in zip(pictures, paths, meshes, strict=True):
        with Image.open(path) as render:
            picture.paste(render, _frame(mesh, canvas)[:2])
    return pictures


def _frame(mesh: Mesh, canvas: Canvas) -> tuple[int, int, int, int]:
    """The part of the canvas that the mesh covers."""
    pixels = canvas.project(mesh.points)
    corners = np.clip([pixels.min(axis=0) - 2, pixels.max(axis=0) + 3], 0, canvas.size)
    left, top, right, bottom = corners.astype(int).ravel().tolist()
    return left, top, right, bottom


def _digest(mesh: Mesh, canvas: Canvas, reach: float) -> str:
    digest = hashlib.sha256(repr((_frame(mesh, canvas), canvas.origin, reach)).encode())
    for source in (STAGE, STUDIO[0]):
        digest.update(source.read_bytes())
    for array in mesh.arrays().values():
        digest.update(array.astype(np.float32).tobytes())
    return digest.hexdigest()[:24]
