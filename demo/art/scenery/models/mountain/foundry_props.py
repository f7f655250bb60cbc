"""What bells are cast with."""

import random

import numpy as np

from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, relics
from demo.art.scenery.models.masonry import pebbles
from demo.art.scenery.models.mountain.foundry_walls import (
    CAST_IRON,
    COPPER,
    MELT,
    bricks,
    gear,
    heated,
    riveted,
)
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import (
    box,
    curve,
    disc,
    hoop,
    lathe,
    plate,
    ring_of,
    rock,
    tube,
)

LOAM = Paint(linear("#94785a"), grain=(6, 6, 22))
COAL = Paint(linear("#2c2c32"), Finish.METAL, variety=0.3)
BELL_METAL = Paint(linear("#d09c50"), Finish.METAL, variety=0.05)
HIDE = Paint(linear("#5c3820"))
MOULD_PROFILE = curve([(0.3, 0), (0.24, 0.2), (0.19, 0.5), (0.05, 0.66)], 7)


def iron_column() -> Mesh:
    shaft = lathe(
        [(0.26, 0.3), (0.17, 0.45), (0.15, 2.1), (0.3, 2.4), (0, 2.4)], CAST_IRON, 8, smooth=False
    )
    collars = [hoop(0.18, 0.035, paints.BRONZE).at(z=z) for z in (0.55, 1.3, 2.05)]
    bracket = tube(curve([(0.15, 0, 1.8), (0.25, 0, 2.25), (0.48, 0, 2.4)]), 0.03, CAST_IRON)
    return join([riveted(0.6, 0.6, 0.3), shaft, *collars, ring_of(4, bracket)])


def mould(progress: float = 0) -> Mesh:
    """The clay cope of a small bell, which can be knocked to pieces."""
    if progress:
        return fittings.shatter(MOULD_PROFILE, 7, 3, LOAM, progress)
    hoops = [hoop(radius + 0.005, 0.014, paints.IRON).at(z=z) for radius, z in MOULD_PROFILE[1:5:2]]
    return join(
        [lathe(MOULD_PROFILE, LOAM), *hoops, lathe([(0.04, 0.62), (0.09, 0.74), (0, 0.68)], LOAM)]
    )


def filled_mould() -> Mesh:
    """A great one, clamped down, and just poured."""
    rib = tube([(radius * 2.1 + 0.02, 0, z * 2.1) for radius, z in MOULD_PROFILE], 0.025, CAST_IRON)
    melt = heated(disc(0.16, 0.02, MELT)).at(z=1.52) + heated(hoop(0.64, 0.02, MELT)).at(z=0.09)
    return join([mould().scaled(2.1), ring_of(8, rib), disc(0.74, 0.08, CAST_IRON), melt])


def cast_bell(lean: float) -> Mesh:
    chocks = [box(1.1, 0.14, 0.12, paints.TIMBER).at(y=y) for y in (-0.3, 0.3)]
    return join(
        [*chocks, relics.bell(BELL_METAL).shaded(0.7).turned(-60, x=lean).at(z=0.12 + lean / 170)]
    )


def ingots() -> Mesh:
    return join(
        box(0.56, 0.15, 0.09, random.choice([COPPER, BELL_METAL]), 0.025)
        .at(0, y + scatter(0.01), 0.09 * level)
        .turned(90 * level + scatter(4))
        for level in range(random.randint(4, 7))
        for y in (-0.19, 0, 0.19)
    )


def coal_heap() -> Mesh:
    lumps = [
        rock(0.17, 0.15, 0.13, COAL, 8)
        .turned(scatter(90))
        .at(0.5 * out, 0, 0.5 * (1 - out) + 0.03)
        .turned(scatter(180))
        for out in np.linspace(0, 1, 110) ** 0.5
    ]
    shovel = tube([(0.2, 0.2, 0.25), (0.4, 0.3, 1.05)], 0.018, paints.WOOD)
    return join([lathe([(0.5, 0), (0, 0.5)], paints.MORTAR), *lumps, shovel]).grounded()


def pot(radius: float) -> Mesh:
    """Full to the brim."""
    profile = [
        (0, 0),
        (0.6, 0),
        (0.92, 0.5),
        (1, 1.3),
        (1.08, 1.36),
        (1.08, 1.45),
        (0.88, 1.45),
        (0.85, 1.2),
    ]
    melt = heated(lathe([(out, 1.3) for out in np.linspace(0.9, 0, 7)], MELT))
    return join(
        [lathe(profile, CAST_IRON).shaded(0.8), hoop(0.98, 0.06, paints.BRONZE).at(z=0.8), melt]
    ).scaled(radius)


def hearth() -> Mesh:
    return join(
        [bricks(-0.375, 0.375, 3, 0.75), fittings.coals(0.33).at(z=0.36), pot(0.24).at(z=0.4)]
    )


def bellows() -> Mesh:
    outline = np.array(
        [
            (-0.6, 0.15),
            (-0.45, 0.34),
            (0, 0.3),
            (0.5, 0.06),
            (0.5, -0.06),
            (0, -0.3),
            (-0.45, -0.34),
            (-0.6, -0.15),
        ]
    )
    leaves = [
        plate(outline * (1, 0.9 if fold % 2 else 1), 0.07, HIDE if 0 < fold < 6 else paints.WOOD)
        .turned(x=90)
        .at(-0.5)
        .turned(y=4.2 * fold)
        .at(0.5, 0, 0.33)
        for fold in range(7)
    ]
    nozzle = tube([(0.45, 0, 0.35), (0.8, 0, 0.3)], (0.08, 0.03), COPPER)
    return join([*leaves, nozzle, *(box(0.1, 0.6, 0.3, paints.TIMBER).at(x) for x in (-0.4, 0.25))])


def workbench() -> Mesh:
    legs = [
        box(0.09, 0.09, 0.58, paints.TIMBER).at(x, y) for x in (-0.6, 0.6) for y in (-0.22, 0.22)
    ]
    things = [
        relics.bell(BELL_METAL).scaled(0.3).at(-0.42),
        gear(0.15, COPPER).at(0.05, 0.08),
        box(0.3, 0.36, 0.01, paints.LINEN).turned(14).at(0.35),
        relics.candles(3, 0.05).at(0.55, -0.18),
    ]
    return join([*legs, box(1.4, 0.6, 0.07, paints.WOOD).at(z=0.56), join(things).at(z=0.63)])


def scrap() -> Mesh:
    return join(
        gear(random.uniform(0.1, 0.24), random.choice([COPPER, CAST_IRON]))
        .turned(x=scatter(14))
        .at(scatter(0.35), scatter(0.35), 0.02)
        for _ in range(3)
    ).grounded()


def spatter() -> Mesh:
    """Bronze that was spilt, and has set."""
    drops = [
        rock(size, size * 0.7, 0.03, BELL_METAL, 12)
        .turned(scatter(90))
        .at(scatter(0.5 - size), scatter(0.5 - size))
        for size in 0.42 / np.arange(1, 12) ** 0.7
    ]
    return join(drops).grounded().shaded(0.6) + pebbles(8, 0.5, 0.09, COAL)
