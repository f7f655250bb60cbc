"""The foundry's heavy plant, and the bell that it was built for."""

import itertools
import math
import random

import numpy as np

from demo.art.easing import ramp
from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, relics
from demo.art.scenery.models.masonry import pebbles
from demo.art.scenery.models.mountain.foundry_props import BELL_METAL, LOAM, pot
from demo.art.scenery.models.mountain.foundry_walls import (
    BRICK,
    CAST_IRON,
    MELT,
    bricks,
    fire_door,
    gear,
    heated,
    riveted,
)
from demo.art.scenery.models.mountain.highland_props import great_chain
from demo.art.scenery.shapes import (
    arc,
    ball,
    beam,
    box,
    curve,
    disc,
    hoop,
    lathe,
    sheet,
    tube,
)


def blast_furnace() -> Mesh:
    """A bottle of brick, bound with iron, with a mouth on each side that the camera sees."""
    profile = curve([(1.25, 1.4), (1.15, 2.1), (0.65, 3.2), (0.5, 4.3)], 24)
    courses = []
    for level, (radius, z) in enumerate(profile):
        count = round(math.tau * radius / 0.3)
        facing_us = (
            turn
            for turn in (np.arange(count) + level % 2 / 2) * 360 / count
            if z > 3.8 or not 150 < turn < 300
        )
        courses += [
            box(0.14, 0.285, 0.125, BRICK).at(radius - 0.07, 0, z).turned(turn)
            for turn in facing_us
        ]
    stack = join([*courses, lathe(profile - (0.06, 0), paints.MORTAR)]).shaded(
        lambda points: 1 - 0.7 * ramp(points[:, 2], 1.8, 4.3)
    )
    hoops = [hoop(radius + 0.01, 0.04, CAST_IRON).at(z=z) for radius, z in profile[2::5]]
    side = bricks(-1.25, 1.25, 12, 0.3).at(y=1.15) + fire_door(1.05, 1.05).at(0, 1.32, 0.14)
    posts = [
        riveted(0.3, 0.3, 1.6).at(x, y) for x, y in ((1.25, 1.25), (-1.25, 1.25), (1.25, -1.25))
    ]
    top = box(2.6, 2.6, 0.06, CAST_IRON).shaded(0.5).at(z=1.42) + heated(disc(0.42, 0.02, MELT)).at(
        z=4.36
    )
    return join([stack, *hoops, side, side.swapped(), *posts, top])


def crane() -> Mesh:
    """A jib along x, with a bell on its chain."""
    mast = (
        riveted(0.9, 0.9, 0.35)
        + box(0.3, 0.3, 3.6, paints.TIMBER)
        + gear(0.5, CAST_IRON).turned(x=-90).at(0, 0.18, 1)
    )
    jib = beam((-0.4, 0, 3.4), (2.1, 0, 3.4), 0.24, 0.26, paints.TIMBER) + beam(
        (0, 0, 2), (1.3, 0, 3.3), 0.18, 0.18, paints.TIMBER
    )
    load = great_chain(curve([(1.9, 0, 3.3), (1.91, 0, 2.55)])) + relics.bell(BELL_METAL).scaled(
        1.1
    ).at(1.9, 0, 1.5)
    return join([mast, jib, load, *(riveted(0.36, 0.36, 0.2).at(z=z) for z in (1.9, 3.25))])


def empty_cope() -> Mesh:
    """The mould from which a great bell was drawn: its far half stands, and the rest lies about."""
    profile = curve([(1.3, 0), (1, 0.6), (0.8, 1.7), (0.2, 2.4)], 14)
    half = arc(1, 170, 370)
    inner, outer = (
        [half * (radius + wall) + (0, 0, z) for radius, z in profile] for wall in (-0.16, 0)
    )
    rims = [sheet(np.array([inner, outer])[:, :, end], LOAM) for end in (0, -1)]
    shell = join([sheet(inner, LOAM).shaded(0.45), sheet(outer, LOAM), *rims])
    ribs = [
        tube(arc(radius + 0.02, 175, 365), 0.04, CAST_IRON).at(z=z) for radius, z in profile[1::3]
    ]
    shards = pebbles(26, 1.1, 0.36, LOAM).at(y=0.3)
    return join([shell, *ribs, shards, disc(1.45, 0.06, CAST_IRON)]).turned(-45)


def iron_stairs(rise: float) -> Mesh:
    """Towards -y, through an iron doorcase."""
    treads = [
        box(0.95, 0.24, 0.1, CAST_IRON).shaded(1.5 * 0.8**n).at(0, 0.5 - 0.2 * n, rise * n)
        for n in range(5)
    ]
    case = riveted(0.24, 0.4, 2.2).at(0.62).paired() + riveted(1.5, 0.44, 0.3).at(z=2.2)
    case += box(1.05, 0.05, 2.2, paints.VOID) + relics.bell(BELL_METAL).scaled(0.42).at(
        0, 0.26, 2.1
    )
    lamps = (pot(0.13).at(z=0.6) + riveted(0.2, 0.2, 0.6)).at(0.62, 0.4).paired()
    return join([*treads, case.at(y=-0.5), lamps])


def ladle(progress: float) -> Mesh:
    """Hangs between two posts, and tips towards +y."""
    posts = riveted(0.2, 0.3, 1.9).at(0.62).paired() + gear(0.3, paints.BRONZE).turned(y=90).at(
        0.72, 0, 1.5
    )
    axle = tube([(-0.62, 0, 1.5), (0.62, 0, 1.5)], 0.05, CAST_IRON)
    parts = [posts, axle, pot(0.46).at(z=-0.4).turned(x=-70 * progress).at(z=1.5)]
    if progress > 0.7:
        path = curve([(0, 0.35, 1.25), (0, 0.62, 0.85), (0, 0.72, 0)], 24)
        splash = [
            ball(0.035, MELT, 6).at(
                scatter(0.3), 0.72 + scatter(0.3), random.random() * 0.4 * progress**4
            )
            for _ in range(16)
        ]
        parts.append(
            heated(
                join(
                    [
                        tube(path, (0.13, 0.07, 0.09), MELT),
                        disc(0.3, 0.02, MELT).at(y=0.72),
                        *splash,
                    ]
                )
            )
        )
    return join(parts).at(y=-0.15)


def portcullis(progress: float) -> Mesh:
    """One cell of a row of iron spears along x, which sink into the floor."""
    height = 1.5 * (1 - progress) + 0.06
    spears = [
        lathe(
            [(0.035, 0), (0.035, height - 0.05), (0.06, height - 0.04), (0, height + 0.14)],
            paints.IRON,
            6,
        )
        .shaded(1.5)
        .at(x)
        for x in np.linspace(-0.4, 0.4, 5)
    ]
    rails = [
        box(1, 0.06, 0.07, paints.BRONZE).at(z=height - below)
        for below in (0.3, 1)
        if height > below
    ]
    return join([box(1, 0.26, 0.04, CAST_IRON), *spears, *rails])


def unrung_bell(progress: float) -> Mesh:
    """Hangs from the belfry's yoke, until it falls in pieces."""
    profile = curve(relics.BELL_PROFILE, 13) * 2
    if progress:
        pieces = fittings.shatter(profile * (0.8, 1), 8, 3, BELL_METAL, progress).shaded(0.7)
        return pieces.at(z=0.75 * (1 - progress) ** 2)
    letters = [
        box(0.02, random.uniform(0.025, 0.06), random.uniform(0.07, 0.15), paints.ARCANE)
        .at(radius, 0, z)
        .turned(turn)
        for (radius, z), turn in itertools.product(profile[[3, 7]] + (0.015, 0), range(-50, 140, 9))
    ]
    return join([relics.bell(BELL_METAL).scaled(2), *letters]).at(z=0.75)
