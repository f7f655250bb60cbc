"""What winter does to a model: snow on it, ice in place of it, and icicles under it."""

import random
from dataclasses import replace

import numpy as np
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery.chance import bulk, noise, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import GOLDEN_ANGLE, lathe, painted, rock, unit

SNOW = Paint(linear("#98a4b8"), Finish.PLAIN, variety=0.01)
ICE = Paint(linear("#6ca4c4"), Finish.PLAIN, variety=0.1)
DEEP_ICE, CLEAR_ICE, RIME = (np.array(linear(c)) for c in ("#1c3c6c", "#4c84a8", "#acc8dc"))
TO_CAMERA, TO_GLINT = unit(np.array([(1, 1, 0.82), (0.35, 1, 0.55)]))
FLAKE = 0.022
"""The size of the grid on which snow settles."""
STEEPEST = 1.7


def snowed(mesh: Mesh, depth: float = 0.06, bare: float = 0) -> Mesh:
    """With snow on whatever the sky sees. From 0 to 1, `bare` is how much the wind has cleared."""
    # What is dug out or glows stays clear, and nothing here is damp enough for moss.
    mesh = replace(mesh, moss=0 * mesh.moss)
    points, top = _seen_from_above(mesh)
    steps = ndimage.maximum_filter(top, 3) - ndimage.minimum_filter(top, 3)
    gusts = noise(points, 1.6) + 0.35 * noise(points, 7)
    lies = (top > 0.015) & (steps < 2.9 * STEEPEST * FLAKE) & (gusts > 3 * bare - 1.6)
    lies = ndimage.binary_opening(lies)
    if not lies.any():
        return mesh
    inset, nearest = (
        ndimage.distance_transform_edt(lies) * FLAKE,
        ndimage.distance_transform_edt(~lies, return_distances=False, return_indices=True),
    )
    bed = top[tuple(nearest)]
    smooth = ndimage.gaussian_filter(bed, 1.6)
    bed = np.where(np.abs(smooth - bed) < 0.05, smooth, bed)
    thickness = ndimage.gaussian_filter(np.tanh(inset / (0.9 * depth)), 0.9)
    points[..., 2] = bed - 0.012 + depth * thickness * (1.2 + 0.25 * noise(points, 3))
    numbers = np.arange(lies.size).reshape(lies.shape)
    corners = numbers[:-1, :-1], numbers[:-1, 1:], numbers[1:, 1:], numbers[1:, :-1]
    triangles = np.stack(corners, axis=-1)[..., [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    is_level = np.ptp(points[..., 2].ravel()[triangles], axis=1) < 0.12
    triangles = triangles[lies.ravel()[triangles].any(axis=1) & is_level]
    used, triangles = np.unique(triangles, return_inverse=True)
    return mesh + _white(painted(points.reshape(-1, 3)[used], triangles.reshape(-1, 3), SNOW, True))


def _white(snow: Mesh) -> Mesh:
    """Without most of the blotches that paint has."""
    return replace(snow, colours=0.3 * snow.colours + 0.7 * np.array(SNOW.colour))


def _seen_from_above(mesh: Mesh) -> tuple[np.ndarray, np.ndarray]:
    """A grid of points on the ground, and the model's height over each."""
    corners = mesh.points[mesh.triangles[mesh.finishes != Finish.CUTOUT]]
    sides = corners[:, 1:] - corners[:, :1]
    areas = np.abs(np.cross(sides[:, 0], sides[:, 1])[:, 2]) / 2
    count = min(int(14 * areas.sum() / FLAKE**2) + 1, 900_000)
    chosen = np.searchsorted(areas.cumsum(), np.arange(count) * areas.sum() / count)
    samples = np.einsum("nc,ncx->nx", bulk().dirichlet(np.ones(3), count), corners[chosen])
    low = samples[:, :2].min(axis=0) - 3 * FLAKE
    cells = np.rint((samples[:, :2] - low) / FLAKE).astype(int)
    top = np.zeros(cells.max(axis=0) + 4)
    np.maximum.at(top, tuple(cells.T), samples[:, 2])
    places = np.moveaxis(np.indices(top.shape), 0, -1) * FLAKE + low
    return np.dstack([places, 0 * top]), ndimage.grey_closing(top, 3)


def iced(mesh: Mesh) -> Mesh:
    """Deep blue where the eye goes straight in, and pale at edges, flaws and glints."""
    corners = mesh.points[mesh.triangles]
    faces = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals = np.zeros_like(mesh.points)
    np.add.at(normals, mesh.triangles, faces[:, None])
    normals = unit(normals)
    glance = 1 - np.abs(normals @ TO_CAMERA)
    clarity = ramp(glance + 0.3 * noise(mesh.points * (1, 1, 0.35), 5), -0.15, 0.6)
    flaws = 0.3 * ramp(np.abs(noise(mesh.points, 2.6)), 0.07, 0)
    frost = flaws + 0.55 * ramp(np.abs(normals[:, 2]), 0.55, 0.95) + 0.4 * ramp(glance, 0.6, 1)
    frost += 0.55 * ramp(np.abs(normals @ TO_GLINT), 0.975, 1)
    colours = DEEP_ICE + np.outer(clarity, CLEAR_ICE - DEEP_ICE)
    colours += frost.clip(0, 1)[:, None] * (RIME - colours)
    return replace(mesh, colours=colours, finishes=np.full_like(mesh.finishes, Finish.PLAIN))


def icicle(length: float, girth: float = 0.09) -> Mesh:
    """Hangs from the origin."""
    down = np.linspace(0, 1, 9)
    radius = girth * length**0.6 * (1 - down) ** 0.9 * (1 + 0.12 * np.sin(down * 23 + scatter(3)))
    return iced(lathe([(0, 0), *np.column_stack([radius, -length * down])], ICE, 8)).shaded(1.5)


def icicles(length: float, longest: float) -> Mesh:
    """A fringe along x."""
    return join(
        icicle(longest * random.uniform(0.1, 1) ** 2 + 0.06, 0.06).at(x + scatter(0.03))
        for x in np.linspace(-length / 2, length / 2, 2 + int(length / 0.09))
    )


def serac(girth: float, height: float) -> Mesh:
    """A splinter of glacier, standing on the origin."""
    block = rock(2 * girth, 2 * girth, 1.5 * height, ICE, 44).at(z=0.25 * height)
    return iced(block.turned(scatter(180), x=scatter(6)).grounded())


def ice_spikes(count: int, tallest: float) -> Mesh:
    spikes = [
        icicle(tallest * random.uniform(0.7, 1) / (1 + 0.16 * number), 0.17)
        .scaled(1, 1, -1)
        .turned(y=4 + 3.5 * number)
        .at(0.075 * number**0.5)
        .turned(GOLDEN_ANGLE * number)
        for number in range(count)
    ]
    return join([*spikes, ice_chips(7, 0.36, 0.16)]).grounded()


def ice_chips(count: int, reach: float, size: float) -> Mesh:
    def chip() -> Mesh:
        width, depth, height = bulk().uniform(0.4, 1.2, 3) * size
        return iced(rock(width, depth, height, ICE, 10))

    return join(
        chip().shaded(1.3).at(random.uniform(0, reach), 0, 0.15 * size).turned(scatter(180))
        for _ in range(count)
    ).grounded()
