"""What is built into the mountain: pithead gear, terraces, pylons and the belfry."""

import itertools
import math
from dataclasses import replace

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, relics
from demo.art.scenery.models import village_props as village
from demo.art.scenery.models.masonry import arch, free_wall, lancet, moulding, pier
from demo.art.scenery.models.mountain import cliffs, frost
from demo.art.scenery.models.mountain.highland_props import great_chain
from demo.art.scenery.models.mountain.lodges import ASHLAR, DRYSTONE, LOG, OXBLOOD, log_wall
from demo.art.scenery.shapes import beam, box, curve, disc, lathe, stone, tube


def headframe() -> Mesh:
    """A winding wheel over a shaft."""
    parts = [disc(0.7, 0.02, paints.VOID, 4)]
    for turn in range(0, 360, 90):
        side = [
            beam((0.85, 0.85, 0), (0.35, 0.35, 3.5), 0.17, 0.17, LOG),
            log_wall(1.3, 0, 0.38).at(y=0.65),
        ]
        for low, high in ((0.5, 1.5), (1.5, 2.5), (2.5, 3.4)):
            wide, narrow = 0.85 - low / 7, 0.85 - high / 7
            side.append(beam((-wide, wide, low), (narrow, narrow, high), 0.08, 0.08, LOG))
            side.append(beam((-narrow, narrow, high), (narrow, narrow, high), 0.11, 0.11, LOG))
        parts.append(join(side).turned(turn))
    deck = frost.snowed(box(1.2, 1.2, 0.08, LOG), 0.1) + frost.icicles(1.1, 0.6).at(y=0.6)
    rope = tube([(0.1, 0, 3.6), (0.1, 0, 1.2)], 0.02, paints.STRAW)
    wheel = village.wheel(0.75, OXBLOOD).at(z=4.15)
    return join([*parts, deck.at(z=3.45), rope, wheel, fittings.barrel().at(0.1, 0, 0.65)])


def adit() -> Mesh:
    """A timbered mouth in a basalt face, which looks towards +y."""
    flanks = [
        cliffs.stack(9, height).at(x, y) for x, y, height in ((-1.3, -0.3, 2.6), (1.3, -0.3, 2.3))
    ]
    brow = [cliffs.stack(8, 3.2).at(x, -0.95) for x in (-0.8, 0, 0.8)]
    frame = beam((0.8, 0, 0), (0.72, 0, 1.9), 0.22, 0.22, LOG).paired()
    lintel = frost.snowed(box(2.1, 0.7, 0.22, LOG), 0.12) + frost.icicles(2, 0.4).at(y=0.35)
    dark = box(1.5, 0.3, 1.9, paints.VOID).at(y=-0.25)
    return join(
        [
            *flanks,
            *brow,
            frame,
            lintel.at(0, -0.15, 1.88),
            dark,
            village.lantern().at(0.8, 0.2, 1.2),
        ]
    )


def terrace_wall() -> Mesh:
    """Holds up a step one unit high, along the back edge of its cell."""
    wall = free_wall(1, 0.3, lambda _: 1, DRYSTONE) + box(0.9, 0.2, 0.95, paints.MORTAR)
    coping = frost.snowed(stone(1.02, 0.42, 0.1, DRYSTONE), 0.07) + frost.icicles(0.9, 0.3).at(
        y=0.21
    )
    return join([wall, coping.at(z=1)]).at(y=-0.42)


def terrace_pier() -> Mesh:
    """Where two such walls meet: in the far corner of its cell."""
    cap = frost.snowed(stone(0.6, 0.6, 0.1, DRYSTONE), 0.1).at(z=1.2)
    return (pier(0.5, 0.5, 6, DRYSTONE, 0.2) + cap).at(-0.42, -0.42)


def steps() -> Mesh:
    """Climb half a unit towards -y."""
    treads = [
        stone(0.5, 0.4, 0.167, DRYSTONE)
        .shaded(lambda points: 0.5 + 8 * points[:, 2])
        .at(x, 0.3 - n / 3, n / 6)
        for n, x in itertools.product(range(3), (-0.25, 0.25))
    ]
    return frost.snowed(join(treads), 0.02, bare=0.7)


def stair_cheek() -> Mesh:
    """Flanks two tiles of steps, on the side towards +x."""
    wall = free_wall(2, 0.34, lambda along: 0.85 - 0.42 * along, DRYSTONE).swapped().at(0, 0.5)
    newel = pier(0.42, 0.42, 4, DRYSTONE, 0.18).at(0, 1.45)
    return frost.snowed(wall + newel).at(-0.4) + village.lantern().at(-0.4, 1.45, 0.8)


def pylon() -> Mesh:
    """Anchors a bridge's chain, which sags away along +x."""
    tower = (
        moulding(1.1, 1.1, 3, DRYSTONE)
        + pier(0.8, 0.8, 11, DRYSTONE)
        + moulding(0.85, 0.85, 2, ASHLAR, -0.12).at(z=2.85)
    )
    bands = [box(0.86, 0.86, 0.1, paints.IRON).at(z=z) for z in (0.9, 2.4)]
    sag = great_chain(curve([(0.4, 0, 2.5), (1.3, 0, 1.25), (2.5, 0, 0.72)], 40))
    stay = great_chain(curve([(-0.4, 0, 2.5), (-1.1, 0, 1.1), (-1.7, 0, 0)], 40))
    return join(
        [
            frost.snowed(tower, 0.12),
            *bands,
            sag,
            stay,
            village.lantern().scaled(1.4).at(0, 0.52, 1.6),
        ]
    )


def belfry() -> Mesh:
    """One tall arch, turned to face the camera, for the third bell to hang in."""
    width, spring = 2.9, 2.2
    opening = lancet(width + 0.2, 0, spring)

    def is_open(x: float, z: float) -> bool:
        return z < float(np.interp(x, opening[1:-1, 0], opening[1:-1, 1], left=0, right=0))

    gable = free_wall(4.4, 0.6, lambda x: 6.1 - 0.95 * abs(x), ASHLAR, is_open)
    spire = lathe([(0.5, 0), (0.42, 0.1), (0, 1.3)], paints.VERDIGRIS, 4, smooth=False).at(z=3.65)
    buttress = pier(0.7, 1, 8, DRYSTONE) + pier(0.6, 0.7, 14, ASHLAR) + spire
    statue = relics.mourner(replace(paints.BRONZE, variety=0)).scaled(1.1).at(0, 0.75, 0.45)
    buttress += stone(0.6, 0.6, 0.45, DRYSTONE).at(y=0.75) + statue
    yoke = box(3.4, 0.4, 0.36, paints.TIMBER).at(z=2.75) + frost.icicles(2.8, 0.5).at(0, 0.2, 2.75)
    sun = join(
        beam((0, 0, 0), (0.36 * math.sin(turn), 0, 0.36 * math.cos(turn)), 0.06, 0.06, paints.GOLD)
        for turn in np.arange(12) * math.tau / 12 + 0.01
    )
    whole = join([gable, arch(width, 0, spring, 0.76, 0.24), buttress.at(2.35).paired(), yoke])
    return (frost.snowed(whole, 0.08) + sun.at(0, 0.36, 5.3)).turned(-45)
