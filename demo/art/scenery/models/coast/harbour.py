"""The things of a fishing village."""

import random

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, relics, village_props
from demo.art.scenery.models.coast.stock import (
    BLUE,
    CANVAS,
    DRIFTWOOD,
    HEMP,
    PLANK,
    RED,
    TANBARK,
    coil,
    fish,
    net,
    pile,
    rope,
    sailcloth,
    slack,
)
from demo.art.scenery.shapes import arc, ball, beam, box, curve, disc, lathe, plate, tube


def _trestles(height: float) -> Mesh:
    leg = beam((0.7, 0.25, 0), (0.7, -0.05, height + 0.15), 0.05, 0.05, DRIFTWOOD)
    pole = tube([(-0.85, 0, height), (0.85, 0, height)], 0.025, DRIFTWOOD)
    return (leg + leg.scaled(1, -1, 1)).paired() + pole


def fish_rack() -> Mesh:
    catch = [
        fish(random.uniform(0.3, 0.42)).turned(scatter(30)).at(x, y, z)
        for y, z in ((0, 1.25), (0.1, 0.75))
        for x in np.linspace(-0.58, 0.58, 9)
    ]
    return join([_trestles(1.25), rope((-0.7, 0.1, 0.77), (0.7, 0.1, 0.77)), *catch])


def net_rack() -> Mesh:
    return _trestles(1.4) + net(1.5, 1.25).shaded(1.5).at(0, 0.04, 1.42)


def creel() -> Mesh:
    """A lobster pot."""
    bow = arc(0.17, 0, 180, 9)[:, [2, 0, 1]] * (1, 1, 1.4)
    bows = [tube(bow, 0.016, paints.STRAW, 4).at(x) for x in (-0.24, 0, 0.24)]
    slats = [tube([(-0.26, y, z), (0.26, y, z)], 0.011, PLANK, 4) for _, y, z in bow]
    return join([*bows, *slats, box(0.52, 0.36, 0.03, PLANK)])


def creels() -> Mesh:
    places = (0, -0.2, 0), (0.04, 0.18, 0), (0, 0, 0.25)
    buoy = ball(0.1, random.choice((RED, BLUE))).at(0.38, 0.2, 0.1)
    return join([*(creel().turned(scatter(14)).at(*place) for place in places), buoy])


def _catch(count: int, width: float, depth: float) -> Mesh:
    return join(
        fish(0.28)
        .at(z=0.14)
        .turned(scatter(40), x=90)
        .at(scatter(width), scatter(depth), scatter(0.02))
        for _ in range(count)
    )


def salt_barrels() -> Mesh:
    tub = fittings.barrel().scaled(1.05, 1.05, 0.55) + _catch(9, 0.12, 0.06).at(z=0.36)
    return join(
        [
            fittings.barrel().at(-0.18, -0.18),
            tub.at(0.22, 0.1),
            coil(0.17, 5, 0.08, 0.5).at(-0.2, 0.3, 0.02),
        ]
    )


def table(load: Mesh | None = None) -> Mesh:
    top = [beam((-0.8, y, 0.55), (0.8, y, 0.55), 0.19, 0.05, DRIFTWOOD) for y in (-0.2, 0, 0.2)]
    legs = [beam((0.6, y, 0), (0.6, -y, 0.53), 0.06, 0.06, PLANK).paired() for y in (-0.25, 0.25)]
    return join([*top, *legs, (load or relics.candles(1, 0.1)).at(z=0.58)])


def feast() -> Mesh:
    dishes = [
        (disc(0.14, 0.02, paints.MARBLE) + food.at(z=0.05)).at(x, scatter(0.14))
        for x, food in zip(
            (-0.62, -0.28, 0.28, 0.62),
            (
                _catch(3, 0.05, 0.02),
                ball(0.1, paints.OCHRE).scaled(1.2, 1, 0.6),
                ball(0.1, RED).scaled(1.3, 1, 0.8),
                disc(0.1, 0.07, paints.WAX),
            ),
            strict=True,
        )
    ]
    jugs = [relics.urn().scaled(0.35).at(x, -0.2) for x in (-0.45, 0.45)]
    return table(join([*dishes, *jugs, relics.candles(3, 0.07)]))


def fish_stall() -> Mesh:
    poles = [pile(1.75 if y < 0 else 1.5, 0.03).at(0.8, y).paired() for y in (-0.5, 0.3)]
    awning = sailcloth(
        [(-0.88, -0.55, 1.75), (0.88, -0.55, 1.75), (-0.88, 0.36, 1.48), (0.88, 0.36, 1.48)],
        TANBARK,
    )
    return join([table(_catch(26, 0.65, 0.12).at(z=0.03)).at(y=0.15), *poles, awning])


def lantern_post() -> Mesh:
    crook = tube(
        curve([(0, 0, 0), (-0.05, 0, 1.2), (0.08, 0, 1.95), (0.42, 0, 1.95)], 16),
        (0.06, 0.022),
        DRIFTWOOD,
    )
    lamp = village_props.lantern().scaled(1.15).at(0.38, 0, 1.52)
    return join([crook, lamp, coil(0.07, 4, 0.14).at(-0.03, 0, 0.6)]).turned(-45)


def mooring() -> Mesh:
    """Three piles lashed together, with a gull on top."""
    piles = [
        pile(height, 0.085).at(0.09).turned(120 * n) for n, height in enumerate((1.15, 0.95, 0.8))
    ]
    white = paints.Paint((0.75, 0.75, 0.72), paints.Finish.PLAIN, variety=0)
    gull = [
        tube(curve([(-0.17, 0, 0.1), (0, 0, 0.08), (0.09, 0, 0.14)]), (0.01, 0.06, 0.035), white),
        ball(0.055, paints.SLATE).scaled(2.1, 1.1, 0.7).at(-0.05, 0, 0.11),
        ball(0.036, white).at(0.1, 0, 0.19),
        tube([(0.12, 0, 0.19), (0.19, 0, 0.18)], (0.013, 0.003), paints.OCHRE),
    ]
    return join(
        [
            *piles,
            coil(0.175, 4, 0.15).at(z=0.5),
            join(gull).turned(scatter(40) - 45).at(0.09, 0, 1.14),
        ]
    )


def bunting() -> Mesh:
    """Three cells of it along x, high enough to walk under."""
    line = slack((-1.5, 0, 2.25), (1.5, 0, 2.25), 0.35, 15)
    pennant = [(-0.08, 0), (0.08, 0), (0, -0.24)]
    cloths = paints.CRIMSON, paints.OCHRE, BLUE, CANVAS
    flags = [
        plate(pennant, 0.008, cloths[n % 4]).shaded(1.7).turned(x=scatter(20)).at(*place)
        for n, place in enumerate(line[1:-1])
    ]
    return join([pile(2.3, 0.03).at(1.5).paired(), tube(line, 0.008, HEMP, 4), *flags])


def wake_lights() -> Mesh:
    """Candles set afloat for the drowned."""
    raft = lathe([(0.05, 0), (0.1, 0.04), (0.09, 0.04), (0, 0.02)], paints.STRAW, 8)
    return join(
        (raft + relics.candle(0.08).scaled(1.3)).at(scatter(0.4), scatter(0.4)) for _ in range(3)
    )


def cot() -> Mesh:
    frame = box(1.2, 0.55, 0.22, PLANK) + box(0.06, 0.55, 0.5, PLANK).at(-0.6)
    blanket = (
        box(0.85, 0.56, 0.1, paints.WOAD, 0.05).roughened(0.012, 7).shaded(1.6).at(0.15, 0, 0.2)
    )
    return join([frame, blanket, ball(0.13, CANVAS).scaled(1, 1.6, 0.5).at(-0.42, 0, 0.26)])
