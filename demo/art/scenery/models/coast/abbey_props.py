"""What stands in the sunken abbey."""

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import relics
from demo.art.scenery.models.coast import sealife
from demo.art.scenery.models.coast.abbey_walls import nun, round_arch, twisted_shaft
from demo.art.scenery.models.coast.stock import (
    CANVAS,
    PLANK,
    SEA_LIGHT,
    SEA_STONE,
    SERPENTINE,
    SHELL_STONE,
    TARRED,
    tide_marked,
)
from demo.art.scenery.models.masonry import free_wall, moulding, pier, rubble
from demo.art.scenery.shapes import ball, beam, box, disc, lathe, plate, ring_of, stone, tube


def pillar() -> Mesh:
    shaft = tide_marked(twisted_shaft(0.19, 2.3), 0.7)
    return join(
        [
            shaft,
            sealife.curtain(0.5, 0.9, 9).at(0, 0.3, 2.25),
            sealife.barnacles(30, 0.4, 0.4).at(z=0.1),
        ]
    )


def fallen_pillar() -> Mesh:
    shaft = twisted_shaft(0.17, 1.5).turned(y=88).at(-0.75, 0, 0.18).grounded()
    return join(
        [
            tide_marked(shaft, 0.2),
            rubble(3, 0.4, 0.2, SEA_STONE),
            sealife.staghorn(sealife.RED, 0.5).at(0.2, 0, 0.25),
        ]
    )


def statue() -> Mesh:
    plinth = moulding(0.74, 0.74, 2, SERPENTINE) + disc(0.3, 0.5, SEA_STONE, 8)
    crown = sealife.staghorn(sealife.ORANGE, 0.42).at(0.1, -0.05, 1.75)
    figure = tide_marked(plinth + nun().scaled(1.35).at(z=0.5), 0.7)
    return join([figure, crown, sealife.anemones(2, 0.1).at(0.15, 0.32, 0.1)])


def stalls() -> Mesh:
    """Three seats of the choir, under a carved canopy."""
    cheek = plate(
        [(-0.22, 0), (0.25, 0), (0.25, 0.62), (-0.05, 0.75), (-0.22, 1.2)], 0.05, TARRED
    ).swapped()
    parts = [cheek.at(x) for x in np.linspace(-0.75, 0.75, 4)]
    parts += [box(1.5, 0.05, 1.45, PLANK).at(y=-0.23), box(1.5, 0.42, 0.05, PLANK).at(z=0.36)]
    for x in (-0.5, 0, 0.5):
        parts.append(
            sealife.scallop(0.3, SHELL_STONE).turned(y=180).turned(x=80).at(x, -0.17, 1.25)
        )
    return tide_marked(join(parts), 0.4) + sealife.curtain(1.4, 0.8, 8).at(0, -0.17, 1.3)


def cot() -> Mesh:
    """A novice's bed, made."""
    sheet = box(0.95, 0.44, 0.1, CANVAS, 0.05).roughened(0.01, 7).at(z=0.24)
    head = plate(
        [(-0.25, 0), (0.25, 0), (0.25, 0.5), (0, 0.66), (-0.25, 0.5)], 0.06, SEA_STONE
    ).swapped()
    bed = tide_marked(stone(1.05, 0.5, 0.26, SEA_STONE) + head.at(-0.52), 0.2)
    return join(
        [
            bed,
            sheet,
            ball(0.11, CANVAS).scaled(1, 1.5, 0.5).at(-0.34, 0, 0.36),
            sealife.starfish().at(0.1, 0, 0.34),
        ]
    )


def font() -> Mesh:
    shells = ring_of(6, sealife.scallop(0.62, SHELL_STONE).at(0, 0.08, 0.62))
    water = disc(0.42, 0.01, SEA_LIGHT).shaded(0.35).at(z=0.56)
    foot = tide_marked(disc(0.62, 0.12, SERPENTINE, 8) + disc(0.22, 0.5, SEA_STONE, 8), 0.4)
    return join([foot, shells, water, nun().scaled(0.9).turned(-45).at(z=0.55)])


def coral_tree() -> Mesh:
    kerb = ring_of(10, stone(0.5, 0.18, 0.22, SHELL_STONE).at(y=0.75))
    return join(
        [
            tide_marked(kerb, 0.15),
            disc(0.7, 0.12, SERPENTINE),
            sealife.staghorn(sealife.RED, 2.5).scaled(0.62, 0.62, 1),
            sealife.anemones(6, 0.42).at(z=0.12),
        ]
    )


def organ() -> Mesh:
    """Four cells along x."""
    parts = [tide_marked(box(3.7, 0.7, 1, TARRED) + box(3.85, 0.8, 0.1, SERPENTINE).at(z=1), 0.6)]
    parts += [
        round_arch(0.24, 0.09, 0.08, 7).at(x, 0.37, 0.55) for x in np.linspace(-1.45, 1.45, 5)
    ]
    for x in np.linspace(-1.72, 1.72, 21):
        top = 1.5 + 0.6 * np.cos(x * 3.6) - 0.25 * abs(x) + 0.7
        paint = paints.VERDIGRIS if scatter(1) < 0.4 else paints.BRONZE
        pipe = lathe([(0.02, 0), (0.08, 0.3), (0.08, top), (0.06, top), (0, top - 0.3)], paint, 10)
        parts.append(
            (pipe.shaded(1.5) + box(0.08, 0.03, 0.08, SEA_LIGHT).at(0, 0.07, 0.34)).at(x, 0.1, 1.1)
        )
    reefs = [
        sealife.reef(colour, 1).at(x, 0.4)
        for colour, x in ((sealife.RED, -1.7), (sealife.VIOLET, 1.7))
    ]
    return join([*parts, *reefs, sealife.curtain(3.4, 0.9, 30).at(0, 0.42, 1.08)])


def sluice_gate() -> Mesh:
    """Three cells along x: an oak gate between two piers, and the gear that lifts it."""
    piers = (
        (pier(0.55, 0.7, 9, SEA_STONE) + moulding(0.62, 0.76, 2, SERPENTINE, -0.06).at(z=2.34))
        .at(1.25)
        .paired()
    )
    boards = [beam((-1, 0, z), (1, 0, z), 0.14, 0.19, PLANK) for z in np.arange(0.1, 1.5, 0.2)]
    straps = [
        box(0.1, 0.18, 1.55, paints.VERDIGRIS).at(x) + relics.chain(12).scaled(1.5).at(x, 0, 2.5)
        for x in (-0.6, 0.6)
    ]
    axle = tube([(-1.3, 0, 2.6), (1.3, 0, 2.6)], 0.11, TARRED, 10)
    cog = disc(0.42, 0.1, paints.BRONZE) + ring_of(14, box(0.12, 0.09, 0.1, paints.BRONZE).at(0.46))
    gate = tide_marked(join([piers, *boards, *straps]), 0.9)
    return join(
        [gate, axle, cog.turned(y=90).at(0, 0, 2.6), sealife.curtain(1.9, 0.9, 16).at(0, 0.1, 1.45)]
    )


def stairs_up() -> Mesh:
    """Steps that climb towards -y, into a round arch."""
    steps = [
        stone(1.05, 1.2 - 0.17 * n, 0.11, SHELL_STONE).at(0, -0.085 * n, 0.1 * n) for n in range(6)
    ]
    wall = free_wall(1.5, 0.3, lambda x: 2.45 - 0.4 * abs(x), SEA_STONE).at(y=-0.68)
    dark = box(0.8, 0.02, 1, paints.VOID).at(0, -0.5, 0.6) + disc(0.4, 0.02, paints.VOID).turned(
        x=90
    ).at(0, -0.49, 1.6)
    frame = (
        round_arch(0.38, 0.17, 0.2).at(0, -0.42, 1.6)
        + twisted_shaft(0.08, 1.6).at(0.52, -0.38).paired()
    )
    return (
        tide_marked(join([*steps, wall, frame]), 0.3)
        + dark
        + sealife.anemones(2, 0.06).at(0.62, 0.3).paired()
    )


def stairs_down() -> Mesh:
    """Steps that wind down into a well of green light."""
    tread = stone(0.55, 0.3, 0.1, SHELL_STONE).at(0.36)
    steps = [tread.shaded(0.78**n).turned(45 - 32 * n).at(z=-0.1 - 0.045 * n) for n in range(10)]
    kerb = [
        stone(0.34, 0.16, 0.2 + 0.25 * np.sin(n / 3.5), SEA_STONE).at(y=0.72).turned(26 * n - 5)
        for n in range(11)
    ]
    depths = disc(1.1, 0.01, SEA_LIGHT).shaded(0.05).at(-0.3, -0.3, -0.62)
    well = lathe([(0.66, 0), (0.66, -0.6)], SERPENTINE).shaded(0.3)
    ground = lathe([(0.68, 0), (2.6, 0)], paints.CUTOUT)
    newel = twisted_shaft(0.08, 1.1).at(z=-0.4) + ball(0.09, SEA_LIGHT).at(z=0.8)
    return join([*steps, *kerb, depths, well, ground, newel])


def lectern() -> Mesh:
    page = box(0.24, 0.34, 0.04, CANVAS).shaded(1.4).turned(y=-8).at(0.125).paired()
    desk = (box(0.56, 0.42, 0.04, TARRED) + page.at(z=0.04)).turned(x=-28).at(z=0.86)
    return (tide_marked(twisted_shaft(0.08, 0.85), 0.3) + desk).turned(-35)
