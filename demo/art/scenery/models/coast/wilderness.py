"""What people have left in the fen: a wind pump, waymarks, and the hag's hut and fetishes."""

import numpy as np

from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, relics
from demo.art.scenery.models.coast import marsh
from demo.art.scenery.models.coast.stock import (
    CANVAS,
    DRIFTWOOD,
    TARRED,
    WHITEWASH,
    WITCH_LIGHT,
    coil,
    pile,
    porthole,
    rope,
    sailcloth,
    tide_marked,
)
from demo.art.scenery.models.coast.thatch import thatch
from demo.art.scenery.models.masonry import lancet, pebbles
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import ball, beam, box, curve, hoop, lathe, plate, stone, tube

BRICK = Paint(linear("#84604a"), variety=0.22, moss=0.24)


def round_tower(foot: float, top: float, height: float, course: float, *bands: Paint) -> Mesh:
    """The half that the camera sees, between two radii, in bands of equal height."""
    stones = [lathe([(foot - 0.06, 0), (top - 0.06, height), (0, height)], paints.MORTAR)]
    for level, z in enumerate(np.arange(0, height, course)):
        radius = foot + (top - foot) * z / height
        count = int(radius * 3.2 / course)
        paint = bands[int(z / height * len(bands))]
        for step in range(-count // 8, count * 5 // 8):
            block = box(6.4 * radius / count - 0.01, 0.14, course - 0.008, paint)
            stones.append(
                block.at(0, radius - 0.07, z).turned(360 * (step + level % 2 / 2) / count - 135)
            )
    return join(stones)


def _sweep(length: float, clothed: bool) -> Mesh:
    bars = [box(0.5, 0.025, 0.03, DRIFTWOOD).at(0.2, 0, z) for z in np.arange(0.45, length, 0.2)]
    bars += [
        box(0.08, 0.08, length, TARRED),
        box(0.03, 0.03, length - 0.55, DRIFTWOOD).at(0.44, 0, 0.45),
    ]
    rag = sailcloth(
        [
            (0.04, 0.04, length - 0.1),
            (0.44, 0.04, length - 0.15),
            (0.04, 0.04, 0.6),
            (0.36, 0.04, 1.1),
        ],
        CANVAS,
        (0, 0.05, 0),
    )
    return join([*bars, rag] if clothed else bars)


def wind_pump() -> Mesh:
    tower = tide_marked(round_tower(1.05, 0.66, 3, 0.15, BRICK), 0.7)
    cap = lathe(curve([(0.78, 0), (0.6, 0.45), (0, 0.8)], 7), TARRED, 12, smooth=False).at(z=3)
    sweeps = [
        _sweep(length, n % 2 == 0).turned(y=32 + 90 * n)
        for n, length in enumerate((2, 1.9, 2, 1.0))
    ]
    shaft = tube([(0, -0.6, 0), (0, 0.12, 0)], 0.09, paints.IRON)
    door = plate(lancet(0.55, 0, 0.8), 0.2, paints.VOID).turned(x=7).at(y=1).turned(-60)
    reeds = [marsh.reed_clump(26, 0.8, 0.2).at(y=1.1).turned(turn) for turn in (25, -15, -110)]
    return join(
        [tower, cap, join([*sweeps, shaft]).turned(x=7).at(0, 1.02, 3.1).turned(-12), door, *reeds]
    )


def flood_post() -> Mesh:
    """Marked in bands, to show how deep the road lies."""
    bands = [
        box(0.13, 0.13, 0.22, paint).at(z=0.22 * n)
        for n, paint in enumerate((TARRED, WHITEWASH) * 3)
    ]
    cap = lathe([(0.13, 0), (0, 0.14)], paints.CRIMSON, 4, smooth=False).shaded(1.6).at(z=1.32)
    post = tide_marked(join([*bands, cap]), 0.4).turned(x=scatter(6), y=scatter(6))
    return post.grounded() + pebbles(8, 0.18, 0.16, paints.FIELDSTONE)


def wayside_shrine() -> Mesh:
    niche = box(0.6, 0.06, 0.8, TARRED).at(y=-0.2) + box(0.05, 0.4, 0.8, TARRED).at(0.28).paired()
    pitch = beam((0, 0, 1.08), (0.42, 0, 0.74), 0.55, 0.05, DRIFTWOOD).paired()
    saint = relics.mourner().scaled(0.62) + relics.candles(4, 0.07).at(0.1, 0.2)
    return tide_marked(stone(0.66, 0.55, 0.65, BRICK), 0.4) + join([niche, pitch, saint]).at(z=0.65)


def _charm() -> Mesh:
    """Bones on a string, which hangs from the origin."""
    bones = [
        relics.long_bone(0.18).turned(90 + scatter(40), x=scatter(30)).at(z=z)
        for z in (-0.2, -0.32)
    ]
    return join([rope((0, 0, 0), (0.001, 0, -0.45), radius=0.006), *bones])


def fetish() -> Mesh:
    """A skull on a pole, with a false light in it."""
    antler = tube(
        curve([(0.04, 0, 0.12), (0.22, 0, 0.22), (0.25, 0, 0.5)]), (0.02, 0.006), paints.BONE
    )
    antler += tube([(0.2, 0, 0.21), (0.38, 0, 0.3)], (0.014, 0.005), paints.BONE)
    eyes = ball(0.03, WITCH_LIGHT, 8).at(0.045, 0.11, 0.13).paired()
    head = join([relics.skull().scaled(1.6), antler.paired(), eyes]).at(z=1.35)
    arms = tube([(-0.4, 0, 1.1), (0.4, 0, 1.2)], 0.018, DRIFTWOOD)
    charms = _charm().at(-0.33, 0, 1.1) + _charm().at(0.33, 0, 1.18)
    parts = [pile(1.4, 0.035), head, arms, charms, coil(0.045, 4, 0.12).at(z=1.08)]
    return join([*parts, marsh.puffballs(WITCH_LIGHT)]).turned(scatter(20) - 40)


def cauldron() -> Mesh:
    pot = lathe(curve([(0.1, 0.14), (0.36, 0.3), (0.36, 0.52), (0.3, 0.64)]), paints.IRON).shaded(
        0.5
    )
    brew = lathe([(0.3, 0.6), (0, 0.6)], WITCH_LIGHT).shaded(0.5)
    bubbles = [ball(0.04, WITCH_LIGHT, 6).at(scatter(0.17), scatter(0.17), 0.6) for _ in range(5)]
    legs = [
        tube([(0.55, 0, 0), (-0.08, 0, 1.5)], 0.028, DRIFTWOOD).turned(120 * n - 15)
        for n in range(3)
    ]
    rim = hoop(0.31, 0.028, paints.IRON).at(z=0.64)
    return join([pot, brew, rim, *bubbles, *legs, relics.chain(12).at(z=1.3), fittings.coals(0.36)])


def hag_hut() -> Mesh:
    """A nest of wattle that stands on the roots of a dead tree."""
    roots = [
        tube(
            curve(
                [
                    (0.2, 0, 1.25),
                    (0.85, 0, 0.95),
                    (1.05, scatter(0.2), 0.4),
                    (1.35, scatter(0.3), 0),
                ],
                16,
            ),
            (0.16, 0.09, 0.04),
            marsh.SNAG_BARK,
        ).turned(45 * n + scatter(12))
        for n in range(8)
    ]
    turn = np.linspace(0, 2 * np.pi, 73)
    withies = []
    for level, z in enumerate(np.arange(0, 1.25, 0.055)):
        radius = 0.92 + 0.15 * np.sin(z * 2.4) + 0.025 * np.cos(turn * 12 + np.pi * level)
        ring = np.column_stack([radius * np.cos(turn), radius * np.sin(turn), z + 0 * turn])
        withies.append(tube(ring, 0.032, paints.OLD_WOOD, 5))
    door = (
        plate(lancet(0.5, 0.05, 0.6), 0.4, WITCH_LIGHT)
        .shaded(lambda p: 0.3 * np.exp(-5 * p[:, 2]))
        .at(y=0.96)
    )
    ladder = [tube([(x, 1.6, -1.15), (x, 1.05, 0.1)], 0.025, DRIFTWOOD) for x in (-0.2, 0.2)]
    ladder += [
        tube(
            [(-0.24, 1.6 - 0.44 * t, t - 1.15), (0.24, 1.6 - 0.44 * t, t - 1.13)], 0.018, DRIFTWOOD
        )
        for t in (0.2, 0.45, 0.7, 0.95)
    ]
    hat = thatch(2.3, 2.3, 1.6, linear("#5c5a44"))
    hat = hat.warped(lambda p: p + np.outer(p[:, 2] ** 2, (0.09, -0.09, 0.1))).at(z=1.3)
    charms = [_charm().at(0, 1.25, 1.15).turned(angle) for angle in (35, -40, -75, -110)]
    window = porthole(0.13).at(0, 1.09, 0.6).turned(-80)
    skull = relics.skull().scaled(1.8).at(0, 1.15, 0.95)
    hut = join(
        [
            *withies,
            door,
            *ladder,
            hat,
            *charms,
            window,
            skull,
            lathe([(0, 0), (0.9, 0), (0.9, 1.3)], paints.MORTAR),
        ]
    )
    return tide_marked(join(roots).roughened(0.02, 5).grounded(), 0.4) + hut.turned(-15).at(z=1.15)
