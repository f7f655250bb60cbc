"""Tombs, altars, statues and stairs."""

import random

import numpy as np

from demo.art.easing import ramp
from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import relics
from demo.art.scenery.models.masonry import arch, free_wall, lancet, moulding, pier, rubble
from demo.art.scenery.shapes import (
    arc,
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
    upright,
)


def _arcaded_chest(length: float, width: float, height: float) -> Mesh:
    """A stone chest along x, with blind arches down its sides."""

    def side(span: float, distance: float) -> Mesh:
        count = round(span / 0.27)
        outline = lancet(0.16, 0.17, height - 0.19)
        frame = tube(upright(outline), 0.018, paints.DRESSED, 5)
        bay = frame + plate(outline, 0.012, paints.BASALT).shaded(0.6)
        return join(bay.at((n + 0.5 - count / 2) * span / count, distance) for n in range(count))

    return join(
        [
            moulding(length + 0.16, width + 0.16, 2, paints.BASALT),
            stone(length, width, height, paints.DRESSED),
            side(length - 0.06, width / 2),
            side(width - 0.06, length / 2).swapped(),
        ]
    )


def _lid() -> Mesh:
    return moulding(1.52, 0.7, 2, paints.DRESSED, 0.12)


def effigy_tomb() -> Mesh:
    sleeper = relics.mourner().scaled(1.1, 0.8, 1.05).turned(-90, x=90)
    pillow = box(0.26, 0.4, 0.09, paints.MARBLE, 0.04).at(-0.5)
    top = _lid() + (sleeper.at(0.64, 0, 0.07) + pillow).at(z=0.12)
    return _arcaded_chest(1.4, 0.58, 0.5) + top.at(z=0.5)


def plain_tomb() -> Mesh:
    cross = box(1.05, 0.09, 0.04, paints.VERDIGRIS)
    cross += box(0.09, 0.42, 0.04, paints.VERDIGRIS).at(-0.25)
    top = _lid() + (cross + relics.candles(4, 0.07).at(0.5, -0.15)).at(z=0.14)
    return _arcaded_chest(1.4, 0.58, 0.5) + top.at(z=0.5)


def robbed_tomb() -> Mesh:
    hollow = box(1.26, 0.44, 0.01, paints.MORTAR) + relics.skeleton().turned(-90).at(-0.02)
    lid = _lid().scaled(0.5, 1, 1).turned(24, y=5).at(0.42, -0.06, 0.03)
    return (
        _arcaded_chest(1.4, 0.58, 0.5)
        + (hollow + lid).at(z=0.505)
        + rubble(3, 0.2, 0.25).at(-0.3, 0.4)
    )


def altar() -> Mesh:
    fall = [(-0.3, 0.76), (0.1, 0.76), (0.39, 0.76), (0.42, 0.72), (0.42, 0.5), (0.43, 0.26)]
    cloth = sheet(
        [[(x, y, z) for y, z in fall] for x in np.linspace(-0.3, 0.3, 21)], paints.CRIMSON
    )
    cloth.colours[np.abs(np.abs(cloth.points[:, 0]) - 0.24) < 0.02] = paints.OCHRE.colour
    return join(
        [
            _arcaded_chest(1.6, 0.62, 0.62),
            moulding(1.7, 0.7, 2, paints.MARBLE, -0.08).at(z=0.6),
            cloth,
            relics.bell(paints.GOLD).scaled(0.36).at(z=0.76),
            relics.candles(6, 0.15).at(-0.6, 0, 0.75),
            relics.candles(6, 0.15).at(0.6, 0, 0.75),
            relics.skull().at(0.33, 0.2, 0.76),
        ]
    )


def on_plinth(figure: Mesh) -> Mesh:
    plinth = moulding(0.78, 0.78, 2, paints.BASALT) + stone(0.58, 0.58, 0.5, paints.DRESSED)
    return plinth + (moulding(0.62, 0.62, 2, paints.DRESSED, -0.06) + figure.at(z=0.14)).at(z=0.46)


def candelabrum() -> Mesh:
    foot = tube(curve([(0, 0, 0.25), (0.1, 0, 0.16), (0.2, 0, 0)]), 0.018, paints.IRON)
    stem = tube(
        [(0, 0, z) for z in np.linspace(0.2, 1.2, 9)],
        (0.02, 0.035, 0.016, 0.03, 0.018),
        paints.IRON,
    )
    light = disc(0.055, 0.02, paints.BRONZE) + relics.candle(0.16)
    branch = tube(curve([(0, 0, 0.9), (0.16, 0, 0.92), (0.22, 0, 1.06)]), 0.013, paints.IRON)
    return join(
        [ring_of(3, foot), stem, ring_of(5, branch + light.at(0.22, 0, 1.06)), light.at(z=1.2)]
    )


def coffin() -> Mesh:
    outline = np.array(
        [(-0.13, -0.6), (0.13, -0.6), (0.24, 0.25), (0.14, 0.6), (-0.14, 0.6), (-0.24, 0.25)]
    )
    body = plate(outline, 0.26, paints.TIMBER)
    lid = plate(outline * 1.05, 0.04, paints.OLD_WOOD).turned(y=scatter(9)).at(y=0.15)
    cross = box(0.04, 0.02, 0.55, paints.IRON).at(z=-0.15)
    cross += box(0.24, 0.02, 0.04, paints.IRON).at(z=0.22)
    return (body + lid + cross.at(y=0.175)).turned(-90, x=90).at(z=0.13)


def pew() -> Mesh:
    end = plate(
        [(-0.17, 0), (0.2, 0), (0.2, 0.42), (-0.08, 0.52), (-0.15, 0.74), (-0.22, 0.66)],
        0.05,
        paints.TIMBER,
    )
    planks = [beam((-0.7, y, 0.3), (0.7, y, 0.3), 0.16, 0.04, paints.WOOD) for y in (-0.06, 0.11)]
    planks += [
        beam((-0.7, -0.17, z), (0.7, -0.17, z), 0.035, 0.13, paints.WOOD) for z in (0.44, 0.59)
    ]
    return join([end.swapped().at(0.7).paired(), *planks]).turned(scatter(4))


def urns() -> Mesh:
    kinds = [paints.CLAY, paints.VERDIGRIS, paints.BASALT]
    return join(
        relics.urn(paint).scaled(random.uniform(0.6, 1.05)).turned(scatter(90)).at(x, y)
        for paint, (x, y, _) in zip(random.sample(kinds, 3), arc(0.21, 100, 340, 3), strict=True)
    )


def fallen_bell() -> Mesh:
    bell = relics.bell(paints.VERDIGRIS).scaled(1.5).turned(-75, x=62).at(0.3, 0.25, 0.52)
    yoke = beam((-0.9, 0.3, 0.08), (-0.3, -0.8, 0.3), 0.18, 0.18, paints.TIMBER)
    return join([bell, yoke, rubble(14, 0.7, 0.3)]).grounded()


def stairs_down() -> Mesh:
    """A pit with steps that lead down towards -y, inside a parapet open at the front."""
    half, length, paint = 0.5, 1.5, paints.MASONRY
    # Steps that lead away show no risers, so each tread darkens towards the one above it.
    tread = stone(2 * half, 0.24, 0.14, paints.DRESSED)
    tread = tread.shaded(lambda points: 1.5 * ramp(points[:, 1], 0.05, -0.12))
    steps = [tread.shaded(0.62**n).at(0, 0.6 - 0.23 * n, -0.14 - 0.035 * n) for n in range(6)]
    side = free_wall(length, 0.2, lambda x: 1.45 - 0.2 * (x > 0.2), paint).swapped()
    back = free_wall(1.4, 0.2, lambda x: 1.6, paint).at(0, -0.8)
    pit = join([side.at(-half - 0.1), side.at(half + 0.1), back]).at(z=-1.25)
    pit = join([pit, *steps]).shaded(lambda points: ramp(points[:, 2], -0.36, 0.1))
    post = pier(0.26, 0.26, 2, paints.DRESSED) + relics.candles(4, 0.08).at(z=0.52)
    darkness = box(1.3, 1.6, 0.01, paints.VOID).at(0, -0.1, -0.5)
    return join([pit, darkness, post.at(half + 0.1, 0.66).paired(), ground_round(half + 0.1, 0.72)])


def ground_round(x: float, y: float) -> Mesh:
    """Hides from the camera what lies under the floor, outside a pit."""
    rim = np.array([(-x, -y - 0.18, 0), (x, -y - 0.18, 0), (x, y, 0), (-x, y, 0)])
    return sheet([rim, rim * 4], paints.CUTOUT, closed=True)


def stairs_up() -> Mesh:
    """Steps that climb towards -y, into a dark archway."""
    steps = [
        stone(1.0 - 0.03 * n, 1.2 - 0.17 * n, 0.11, paints.DRESSED).at(0, -0.085 * n, 0.1 * n)
        for n in range(6)
    ]
    cheek = free_wall(1.0, 0.2, lambda x: 0.62 - 0.7 * x, paints.MASONRY).swapped().at(0.58, -0.1)
    gable = free_wall(
        1.4,
        0.3,
        lambda x: 2.55 - 0.75 * abs(x),
        paints.MASONRY,
        lambda x, z: abs(x) < 0.2 and z < 1.9,
    )
    doorway = arch(0.74, 0.6, 1.5, 0.16, 0.13) + plate(lancet(0.8, 0.6, 1.5), 0.02, paints.VOID)
    dish = lathe([(0.03, 0), (0.1, 0.08), (0, 0.08)], paints.BRONZE)
    lamp = dish + relics.candles(3, 0.05).at(z=0.08)
    return join(
        [
            *steps,
            cheek.paired(),
            gable.at(0, -0.65),
            doorway.at(y=-0.46),
            lamp.at(0.58, 0.25, 0.4).paired(),
        ]
    )
