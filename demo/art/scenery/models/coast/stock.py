"""The coast's paints, and the rope, boards, nets and weathering that its models share."""

import random
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from demo.art.easing import ramp
from demo.art.palette import Colour, linear
from demo.art.scenery import paints
from demo.art.scenery.chance import noise, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.paints import WOOD_GRAIN, Paint
from demo.art.scenery.shapes import ball, beam, curve, sheet, tube

DRIFTWOOD = Paint(linear("#8a8272"), variety=0.16, grain=WOOD_GRAIN)
PLANK = Paint(linear("#70644e"), variety=0.15, grain=WOOD_GRAIN)
TARRED = Paint(linear("#46403a"), variety=0.18, grain=WOOD_GRAIN)
BLUE = Paint(linear("#4c747c"), variety=0.16, grain=WOOD_GRAIN)
RED = Paint(linear("#843c2c"), variety=0.14, grain=WOOD_GRAIN)
WHITEWASH = Paint(linear("#bcb8a8"), variety=0.07, grain=(6, 6, 3))
HEMP = Paint(linear("#94825c"), Finish.PLAIN)
CANVAS = Paint(linear("#a0967c"), variety=0.06, grain=(3, 3, 3))
TANBARK = Paint(linear("#84482e"), variety=0.06, grain=(3, 3, 3))
CORK = Paint(linear("#b07438"), Finish.PLAIN)
SILVER = Paint(linear("#a4b0b0"), Finish.PLAIN, variety=0.2)
COLUMN = Paint(linear("#565c62"), variety=0.16, grain=(10, 10, 4))
SEA_STONE = Paint(linear("#82948c"), variety=0.15)
SHELL_STONE = Paint(linear("#a4ac9c"), variety=0.08, grain=(9, 9, 7))
SERPENTINE = Paint(linear("#44605c"), variety=0.12)
WINDOW = Paint(linear("#f0a040"), Finish.GLOW, variety=0.2)
SEA_LIGHT = Paint(linear("#70e8dc"), Finish.GLOW, variety=0.1)
WITCH_LIGHT = Paint(linear("#a0f070"), Finish.GLOW, variety=0.1)
WRACK = linear("#303c24")


def tinted(mesh: Mesh, colour: Colour, amount: np.ndarray) -> Mesh:
    """`amount` is given for each vertex."""
    return replace(mesh, colours=mesh.colours + (colour - mesh.colours) * amount[:, None])


def tide_marked(mesh: Mesh, height: float) -> Mesh:
    """Dark with weed below a ragged line."""
    level = mesh.points[:, 2] + 0.3 * height * noise(mesh.points, 4)
    return tinted(mesh, WRACK, 0.85 * ramp(level, height, height * 0.35))


def slack(start: ArrayLike, end: ArrayLike, sag: float, count: int = 12) -> np.ndarray:
    """The line in which a rope hangs."""
    middle = np.add(start, end) / 2 - (0, 0, sag)
    return curve(np.array([start, middle, end]), count)


def rope(start: ArrayLike, end: ArrayLike, sag: float = 0, radius: float = 0.012) -> Mesh:
    return tube(slack(start, end, sag), radius, HEMP, 5)


def coil(radius: float, turns: float, rise: float, shrink: float = 0) -> Mesh:
    along = np.linspace(0, 1, int(14 * turns))
    angle, reach = along * turns * 2 * np.pi, radius * (1 - shrink * along)
    path = np.column_stack([reach * np.cos(angle), reach * np.sin(angle), rise * along])
    return tube(path, 0.017, HEMP, 5)


def pile(height: float, radius: float = 0.07, paint: Paint = PLANK) -> Mesh:
    """A round post, never quite upright."""
    path = curve([(0, 0, 0), (scatter(0.02), scatter(0.02), height)], 3 + int(height * 7))
    return tube(path, (radius * 1.08, radius * 0.92), paint, 9).roughened(radius * 0.08, 8)


def clapboard(start: float, end: float, foot: float, top: float, paint: Paint) -> Mesh:
    """Lapped boards along x that face +y. Now and then one is a patch of another wood."""
    boards = []
    for z in np.arange(foot + 0.08, top, 0.15):
        wood = paint if random.random() < 0.85 else DRIFTWOOD
        board = beam((start, 0, scatter(0.008)), (end, 0, scatter(0.008)), 0.035, 0.175, wood)
        boards.append(board.turned(x=12).at(z=z))
    return join(boards)


def net(width: float, drop: float) -> Mesh:
    """Hangs in folds from a line along x through the origin."""
    across, down = np.meshgrid(np.linspace(-0.5, 0.5, 25), np.linspace(0, 1, 21))
    hem = 1 - 0.3 * np.cos(across * 9 + scatter(3)) ** 2
    z = -down * drop * hem - 0.07 * np.abs(np.sin(across * 2 * np.pi))
    grid = np.dstack([across * width * (1 - 0.12 * down), 0.06 * np.sin(across * 17) * down, z])
    twine = Paint(linear("#6c6850"), Finish.PLAIN)
    threads = [
        tube(line, 0.0055, twine, 3)
        for mesh in (grid, grid[:, ::-1])
        for offset in range(-18, 23, 2)
        if len(line := np.diagonal(mesh, offset).T) > 2
    ]
    return join([*threads, *(ball(0.032, CORK, 8).at(*place) for place in grid[-1, ::3])])


def sailcloth(corners: ArrayLike, paint: Paint, sag: ArrayLike = (0, 0, -0.1)) -> Mesh:
    """Cloth in seamed strips between four corners: two at its head, then the two below them."""
    a, b, c, d = np.asarray(corners, float)
    u, v = (axis[..., None] for axis in np.meshgrid(np.linspace(0, 1, 36), np.linspace(0, 1, 16)))
    grid = (a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v
    grid += np.sin(np.pi * v) * (0.4 + 0.6 * np.sin(np.pi * u)) * np.asarray(sag)
    seams = np.tile(np.where(np.arange(36) % 7, 1, 0.62), 16)
    cloth = sheet(grid, paint).roughened(0.016, 4).shaded(lambda _: seams)
    return cloth.shaded(lambda points: 0.9 + 0.25 * noise(points, 1.5))


def fish(length: float) -> Mesh:
    """Hangs by its tail from the origin."""
    spine = curve([(0, 0, 0), (0, 0, -length)], 9)
    body = tube(spine, np.array([0.14, 0.03, 0.12, 0.17, 0.14, 0.03]) * length, SILVER)
    return body.scaled(1, 0.45, 1).shaded(lambda points: 1 + 9 * points[:, 0])


def porthole(radius: float) -> Mesh:
    """A lit round window that faces +y."""
    glass = ball(radius, WINDOW).scaled(1, 0.1, 1)
    bar = tube([(-radius, 0.03, 0), (radius, 0.03, 0)], 0.013, paints.TIMBER, 4)
    angle = np.linspace(0, 2 * np.pi, 17)
    rim = np.column_stack([np.cos(angle), 0 * angle, np.sin(angle)]) * radius
    return join([glass, bar, bar.turned(y=90), tube(rim, 0.032, WHITEWASH)])
