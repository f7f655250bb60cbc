"""The wreckers' camp, all of it built from other people's ships."""

import random

import numpy as np

from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.chance import bulk, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, relics, village_props
from demo.art.scenery.models.coast import boats
from demo.art.scenery.models.coast.stock import (
    BLUE,
    CANVAS,
    DRIFTWOOD,
    PLANK,
    RED,
    TANBARK,
    TARRED,
    WHITEWASH,
    coil,
    pile,
    rope,
    sailcloth,
)
from demo.art.scenery.models.masonry import pebbles
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import ball, beam, box, curve, disc, lathe, plate, ring_of, tube


def palisade(height: float) -> Mesh:
    """Spars and painted strakes, placed as a fence is."""
    stakes = []
    for x in np.linspace(-0.42, 0.42, 6):
        top = height * random.uniform(0.8, 1.12)
        if random.random() < 0.4:
            paint = random.choice((BLUE, RED, TARRED, WHITEWASH))
            stake = plate(
                [(-0.08, 0), (0.08, 0), (0.08, top - 0.2), (-0.02, top), (-0.08, top - 0.1)],
                0.06,
                paint,
            ).shaded(0.8)
        else:
            stake = lathe([(0.09, 0), (0.085, top / 2), (0.08, top - 0.22), (0, top)], PLANK, 8)
        stakes.append(stake.turned(x=scatter(4), y=scatter(2)).at(x))
    bars = [
        beam((-0.55, 0.1, z + scatter(0.05)), (0.55, 0.1, z + scatter(0.05)), 0.04, 0.09, DRIFTWOOD)
        for z in (0.25 * height, 0.62 * height)
    ]
    return join([*stakes, *bars]).grounded().at(y=-0.42)


def tent(cloth: Paint) -> Mesh:
    """A sail over a yard, open at +x."""
    ridge = [(-1.1, 0, 1.55), (1.1, 0, 1.65)]
    sides = [
        sailcloth([*ridge, (-1.15, y, 0.05), (1.15, y, 0.05)], cloth, (0, -0.14 * y, -0.1))
        for y in (-1, 1)
    ]
    flap = sailcloth(
        [(1.1, 0, 1.65), (1.1, 0.02, 1.6), (1.15, 1, 0.05), (1.2, 0.55, 0.05)], cloth, (0, 0.15, 0)
    )
    patch = sailcloth(
        [(-0.5, 0.33, 1), (0, 0.33, 1.02), (-0.5, 0.6, 0.56), (0, 0.6, 0.56)], BLUE, (0, 0, 0)
    )
    dark = plate([(-0.85, 0), (0.85, 0), (0, 1.35)], 0.02, paints.MORTAR).swapped().at(0.7)
    frame = [tube([(-1.35, 0, 1.55), (1.4, 0, 1.68)], 0.04, DRIFTWOOD), pile(1.85, 0.04).at(1.15)]
    frame += [rope((1.15, 0, 1.7), (1.75, y, 0)) for y in (-0.7, 0.7)]
    return join(
        [
            *sides,
            flap,
            flap.scaled(1, -1, 1),
            patch,
            dark,
            *frame,
            village_props.lantern().at(1.35, 0, 1.25),
        ]
    )


def false_light() -> Mesh:
    """A mast with a crow's nest, and the lamp that draws ships onto the rocks."""
    legs = ring_of(4, beam((0.62, 0.62, 0), (0.3, 0.3, 2.7), 0.11, 0.11, PLANK))
    braces = ring_of(
        4,
        join(
            beam((s * 0.58, 0.6, 0.3), (-s * 0.42, 0.44, 1.6), 0.05, 0.07, DRIFTWOOD)
            for s in (-1, 1)
        ),
    )
    staves = [
        box(0.2, 0.04, 0.5 + scatter(0.05), random.choice((RED, PLANK, TARRED)))
        .at(0, 0.66)
        .turned(18 * n)
        for n in range(20)
    ]
    nest = join([disc(0.72, 0.08, TARRED), *staves]).at(z=2.65)
    lamp = village_props.lantern().scaled(3).at(z=3.25) + pile(3.3, 0.07)
    rungs = [
        box(0.4, 0.04, 0.04, DRIFTWOOD).at(0, 0.7 - 0.1 * z, z) for z in np.arange(0.3, 2.6, 0.28)
    ]
    flag = sailcloth(
        [(0.5, -0.5, 4.3), (0.5, -0.5, 3.85), (1.2, -1.1, 4.1), (1.05, -0.95, 3.75)],
        TARRED,
        (0.1, 0.1, 0),
    )
    return join([legs, braces, nest, lamp, *rungs, flag, pile(1.7, 0.025).at(0.5, -0.5, 2.65)])


def plunder() -> Mesh:
    """Casks, bales and chests, about two cells across."""
    crates = [
        village_props.crate(size).turned(scatter(14)).at(x, y, z)
        for size, x, y, z in (
            (0.62, -0.45, -0.4, 0),
            (0.55, 0.2, -0.5, 0),
            (0.5, -0.25, -0.42, 0.62),
            (0.45, -0.55, 0.3, 0),
        )
    ]
    casks = [fittings.barrel().at(x, y) for x, y in ((0.7, -0.2), (0.1, 0.1))]
    sacks = [
        village_props.sack().shaded(1.5).scaled(1.25).turned(x=scatter(20)).at(x, y)
        for x, y in ((0.55, 0.35), (0.25, 0.6), (-0.15, 0.65))
    ]
    bolt = tube([(-0.85, 0.35, 0.52), (-0.25, 0.25, 0.52)], 0.09, paints.CRIMSON).shaded(1.8)
    return join([*crates, *casks, *sacks, bolt]).grounded()


def ashes() -> Mesh:
    spars = [
        boats.flotsam().turned(x=scatter(25)).at(scatter(0.4), scatter(0.4), 0.1) for _ in range(5)
    ]
    heap = lathe([(0.85, 0), (0.4, 0.1), (0, 0.16)], paints.BASALT).roughened(0.04, 4)
    return join([*spars, heap]).shaded(0.16).grounded() + pebbles(
        30, 0.6, 0.07, paints.EMBER
    ).shaded(0.6).at(z=0.1)


def cage() -> Mesh:
    bar = tube(
        curve([(0.36, 0, 0), (0.36, 0, 0.7), (0.3, 0, 1.15), (0, 0, 1.35)]), 0.016, paints.IRON, 4
    )
    bands = [lathe([(0.375, z), (0.375, z + 0.05)], paints.IRON) for z in (0.05, 0.7)]
    return join(
        [ring_of(14, bar), *bands, disc(0.4, 0.05, TARRED), relics.bones(7, 0.15).at(z=0.05)]
    )


def figurehead(robe: Paint) -> Mesh:
    """A carved woman, sawn from her ship and stood on a block."""
    skin = Paint(linear("#a88c6c"), Finish.PLAIN, variety=0.05)
    hair = random.choice((paints.GOLD, TARRED, TANBARK))
    spine = curve([(0, -0.22, 0.2), (0, -0.14, 0.7), (0, 0.04, 1.15), (0, 0.1, 1.36)], 18)
    body = tube(spine, (0.1, 0.19, 0.2, 0.17, 0.115, 0.17, 0.16, 0.05), robe, 28)
    folds = np.cos(np.arctan2(body.points[:, 1] + 0.15, body.points[:, 0]) * 7)
    body = body.shaded(lambda points: 1.2 + 0.35 * folds * (points[:, 2] < 0.9))
    arm = tube(
        curve([(0.15, 0.06, 1.26), (0.24, 0, 1.02), (0.04, 0.21, 1.12)]), (0.05, 0.032), skin
    )
    locks = [
        tube(
            curve([(x, 0.14, 1.57), (x * 2, 0, 1.48), (x * 2.2, -0.14, 1.2 + scatter(0.08))]),
            (0.05, 0.045, 0.015),
            hair,
        )
        for x in np.linspace(-0.06, 0.06, 5)
    ]
    face = ball(0.095, skin).scaled(0.9, 1, 1.15).at(0, 0.15, 1.48)
    face += ball(0.02, skin, 6).scaled(0.8, 1, 1.6).at(0, 0.245, 1.475)
    turn = np.linspace(0, 11, 30)
    scroll = np.column_stack([0 * turn, np.cos(turn), np.sin(turn)]) * (
        0.19 - 0.015 * turn[:, None]
    )
    volutes = tube(scroll, 0.035, paints.GOLD).at(0.15, -0.05, 0.38).paired()
    parts = [body, arm.paired(), *locks, face, volutes, box(0.55, 0.6, 0.2, TARRED)]
    return join([*parts, relics.candles(3, 0.07).at(0.1, 0.38)]).turned(scatter(8) + 2)


def hoard() -> Mesh:
    heap = lathe(curve([(0.62, 0), (0.35, 0.12), (0, 0.34)]), paints.GOLD, 24).roughened(0.03, 5)
    places = heap.points[bulk().integers(0, len(heap.points), 260)] + bulk().normal(
        0, (0.07, 0.07, 0.01), (260, 3)
    )
    coins = [
        disc(0.032, 0.008, paints.GOLD, 6)
        .turned(x=scatter(35), y=scatter(35))
        .shaded(1.5)
        .at(*place)
        for place in places
    ]
    cup = relics.urn(paints.GOLD).scaled(0.5).turned(y=25).at(0.3, 0.2, 0.08)
    sword = relics.sword(paints.IRON).shaded(2).turned(-40, y=-15).at(0, 0, 0.15)
    return join(
        [
            heap.shaded(0.7),
            *coins,
            cup,
            sword,
            fittings.chest(0.8, paints.GOLD).turned(x=8).at(-0.2, -0.35, 0.05),
        ]
    ).grounded()


def hammock() -> Mesh:
    cloth = sailcloth(
        [(-0.6, -0.16, 0.8), (-0.6, 0.16, 0.75), (0.6, -0.16, 0.8), (0.6, 0.16, 0.75)],
        CANVAS,
        (0, 0, -0.4),
    )
    post = pile(1.15, 0.05) + coil(0.06, 3, 0.08).at(z=0.95)
    lines = [rope((0.85, 0, 1), (0.6, y, 0.78)) for y in (-0.16, 0, 0.16)]
    return cloth + join([post.at(0.85), *lines]).paired()
