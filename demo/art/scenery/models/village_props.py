"""The things of village life."""

import itertools
import random

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import noise, scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, plants, relics, trees
from demo.art.scenery.models.masonry import pebbles
from demo.art.scenery.models.roofs import roof
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import (
    beam,
    box,
    curve,
    disc,
    lathe,
    plate,
    ring_of,
    sheet,
    stone,
    tube,
)


def lantern() -> Mesh:
    bar = tube([(0.055, 0.055, 0), (0.07, 0.07, 0.2)], 0.009, paints.IRON, 4)
    hat = lathe([(0.125, 0.19), (0.02, 0.28), (0.01, 0.38)], paints.IRON, 4, smooth=False)
    glass = lathe([(0.065, 0.02), (0.085, 0.19)], paints.FLAME, 4).shaded(1.2)
    return join([ring_of(4, bar), hat, glass, box(0.13, 0.13, 0.025, paints.IRON)])


def wheel(radius: float, paint: Paint) -> Mesh:
    """Turns about y."""
    rim = lathe(
        [(0.82, -0.09), (1, -0.09), (1, 0.09), (0.82, 0.09), (0.82, -0.09)], paint, 20, smooth=False
    )
    spokes = ring_of(10, tube([(0, 0, 0), (0.85, 0, 0)], 0.05, paint, 5))
    return join([rim, spokes, disc(0.18, 0.4, paints.IRON).at(z=-0.2)]).scaled(radius).turned(x=90)


def post(height: float, width: float = 0.08, paint: Paint = paints.OLD_WOOD) -> Mesh:
    return beam((0, 0, 0), (scatter(0.025), scatter(0.025), height), width, width, paint)


def fence() -> Mesh:
    """Along the cell's upper right edge, so that runs meet at the corners of cells."""
    rails = [
        beam(
            (-0.53, 0, z + scatter(0.03)),
            (0.53, 0, z + scatter(0.03)),
            0.035,
            0.075,
            paints.OLD_WOOD,
        )
        for z in (0.24, 0.52)
    ]
    pales = [
        post(random.uniform(0.5, 0.72), 0.085).scaled(1, 0.3, 1).at(x + scatter(0.02), 0.035)
        for x in np.linspace(-0.32, 0.32, 5)
        if random.random() < 0.85
    ]
    grass = plants.tuft(24, 0.26, 0.1).at(scatter(0.4), 0.04)
    return join([post(0.78).at(0.5).paired(), *rails, *pales, grass]).at(y=-0.5)


def lamp_post() -> Mesh:
    arm = beam((-0.08, 0, 1.85), (0.48, 0, 1.87), 0.07, 0.07, paints.TIMBER)
    brace = beam((0, 0, 1.52), (0.28, 0, 1.85), 0.05, 0.05, paints.TIMBER)
    lamp = join([post(2, 0.1, paints.TIMBER), arm, brace, lantern().scaled(1.15).at(0.4, 0, 1.4)])
    return lamp.turned(100) + pebbles(12, 0.18, 0.2, paints.FIELDSTONE)


def signpost() -> Mesh:
    arrow = [(-0.12, -0.08), (0.42, -0.08), (0.54, 0), (0.42, 0.08), (-0.12, 0.08)]
    words = join(
        box(0.035, 0.045, random.uniform(0.04, 0.07), paints.MORTAR).at(x, 0, -0.03)
        for x in np.arange(0.07, 0.4, 0.055)
    )
    boards = [
        (plate(arrow, 0.035, paints.WOOD) + words).at(y=0.05).turned(turn, y=scatter(7)).at(z=z)
        for turn, z in ((-90, 1.25), (170, 1.02))
    ]
    return join([post(1.45, 0.09), *boards, plants.tuft(50, 0.3, 0.15)])


def well() -> Mesh:
    ring = [
        stone(0.29, 0.17, 0.15, paints.FIELDSTONE)
        .at(0, 0.46, 0.145 * level)
        .turned(36 * step + 18 * level)
        for level, step in itertools.product(range(4), range(10))
    ]
    windlass = tube([(-0.62, 0, 1.02), (0.66, 0, 1.02)], 0.035, paints.WOOD) + tube(
        [(-0.14, 0, 1.02), (0.14, 0, 1.02)], 0.065, paints.STRAW
    )
    rope = tube([(0, 0.06, 1), (0, 0.06, 0.3)], 0.012, paints.STRAW)
    canopy = roof(1.35, 0.5, 0.42, paints.SHINGLE).at(z=1.42)
    bucket = fittings.barrel().scaled(0.5, 0.5, 0.36).at(0.2, 0.45, 0.58)
    posts = post(1.75, 0.09, paints.TIMBER).at(0.54).paired()
    return join([*ring, disc(0.44, 0.3, paints.VOID), posts, windlass, rope, canopy, bucket])


def crate(size: float) -> Mesh:
    boards = join(
        box(0.24, 0.05, 1, paints.WOOD).at(x, 0.47) for x in (-0.375, -0.125, 0.125, 0.375)
    )
    battens = [((-0.5, 0.51, z), (0.5, 0.51, z)) for z in (0.07, 0.93)] + [
        ((-0.45, 0.5, 0.1), (0.45, 0.5, 0.9))
    ]
    side = join([boards, *(beam(a, b, 0.06, 0.14, paints.OLD_WOOD) for a, b in battens)])
    return (ring_of(4, side) + boards.at(y=-0.47).turned(x=90).at(0, 0.5, 0.98)).scaled(size)


def sack() -> Mesh:
    profile = [(0, 0), (0.16, 0.04), (0.17, 0.2), (0.1, 0.33), (0.035, 0.38), (0.07, 0.44)]
    return lathe(curve(profile, 14), paints.LINEN).roughened(0.016, 9).shaded(0.6)


def stores() -> Mesh:
    lower = crate(0.46).turned(scatter(12)).at(-0.14, -0.14)
    upper = crate(0.34).turned(scatter(40)).at(-0.14, -0.14, 0.47)
    return join([lower, upper, sack().at(0.28, -0.05), sack().scaled(0.85).at(0.05, 0.28)])


def hay(radius: float, height: float) -> Mesh:
    profile = curve(
        [(radius, 0), (radius * 0.95, height * 0.4), (radius * 0.5, height * 0.85), (0, height)], 14
    )
    mound = lathe(profile, paints.STRAW, 40).roughened(0.03, 5)
    places = np.repeat(mound.points, 4, axis=0)
    places += np.random.default_rng(0).normal(0, 0.04, places.shape)
    outward = places * (1, 1, 0) / radius
    along = (
        0.12
        * (outward * (0.5 + places[:, 2:] / height) - plants.UP * np.hypot(*outward.T[:2])[:, None])
        + 0.01
    )
    return (
        mound.shaded(0.6)
        + plants.leaves(places, along, outward + plants.UP, 0.018, paints.STRAW.colour)
    ).grounded()


def cart() -> Mesh:
    parts = [
        beam((-0.6, y, 0), (0.6, y, 0), 0.14, 0.04, paints.WOOD)
        for y in np.linspace(-0.29, 0.29, 5)
    ]
    for y in (-0.37, 0.37):
        parts += [
            beam((-0.62, y, z), (0.62, y, z), 0.03, 0.1, paints.OLD_WOOD) for z in (0.1, 0.25)
        ]
        parts += [post(0.38, 0.05).at(x, y * 1.06) for x in (-0.52, 0, 0.52)]
        parts.append(beam((0, y * 0.8, -0.05), (1.3, y * 0.6, -0.05), 0.05, 0.06, paints.WOOD))
    load = hay(0.33, 0.42).scaled(1.2, 1, 1).at(-0.2) + sack().at(0.38, 0.1)
    wheels = [wheel(0.36, paints.OLD_WOOD).at(0, y, 0.36) for y in (-0.47, 0.47)]
    return join([join([*parts, load]).turned(y=15).at(z=0.44), *wheels]).at(-0.2)


def stall(cloth: Paint) -> Mesh:
    parts = [
        post(1.75 if y < 0 else 1.4, 0.06).at(x, y) for x in (-0.72, 0.72) for y in (-0.45, 0.4)
    ]

    def grime(points: np.ndarray) -> np.ndarray:
        return 0.45 + 0.12 * noise(points, 5)

    slope = curve([(-0.52, 1.78), (0, 1.52), (0.5, 1.42)], 8)
    for number, x in enumerate(np.arange(-0.8, 0.79, 0.2)):
        strip = [
            [(x + dx, y, z) for y, z in [*slope, (0.52, 1.3 - 0.06 * (dx == 0.1))]]
            for dx in (0, 0.1, 0.2)
        ]
        parts.append(sheet(strip, paints.LINEN if number % 2 else cloth).shaded(grime))
    parts += [
        beam((-0.75, y, 0.55), (0.75, y, 0.55), 0.17, 0.04, paints.WOOD) for y in (0.1, 0.28, 0.46)
    ]
    parts += [
        box(0.17, 0.03, 0.52, paints.OLD_WOOD).at(x, 0.46) for x in np.linspace(-0.63, 0.63, 8)
    ]
    for x in np.linspace(-0.58, 0.58, 6):
        glaze = random.choice([paints.CLAY, paints.VERDIGRIS, paints.CRIMSON, paints.WOAD])
        parts.append(
            relics.urn(glaze).scaled(random.uniform(0.3, 0.45)).at(x, 0.36 + scatter(0.08), 0.57)
        )
    return join([*parts, crate(0.4).at(0.4, -0.25), sack().at(0.9, 0.3)])


def woodpile() -> Mesh:
    logs = []
    for level, count in enumerate((6, 5, 4, 3)):
        for y in (np.arange(count) - (count - 1) / 2) * 0.155:
            logs.append(trees.log(0.6 + scatter(0.06), 0.075).at(scatter(0.04), y, 0.125 * level))
    return join(logs).swapped()


def anvil() -> Mesh:
    body = plate(
        [
            (-0.15, 0),
            (0.15, 0),
            (0.06, 0.07),
            (0.07, 0.13),
            (0.2, 0.17),
            (0.2, 0.24),
            (-0.17, 0.24),
            (-0.17, 0.15),
            (-0.07, 0.12),
            (-0.06, 0.07),
        ],
        0.13,
        paints.IRON,
    )
    horn = tube([(-0.16, 0, 0.195), (-0.36, 0, 0.225)], (0.05, 0.006), paints.IRON)
    return trees.stump() + (body + horn).shaded(1.5).scaled(1.2).at(z=0.35)
