"""The gear of the tin workings."""

import random

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import relics
from demo.art.scenery.models import village_props as village
from demo.art.scenery.models.masonry import pebbles
from demo.art.scenery.models.mountain import cliffs
from demo.art.scenery.models.mountain.cliffs import GRANITE, PIT_WOOD, TIN
from demo.art.scenery.shapes import beam, box, curve, disc, hoop, lathe, rock, tube


def ore(count: int, reach: float, height: float) -> Mesh:
    """A heap of it."""
    lumps = []
    for _ in range(count):
        out = random.random() ** 0.5
        lump = rock(0.19, 0.16, 0.14, random.choice([GRANITE, cliffs.BASALT, TIN]), 8)
        lumps.append(
            lump.turned(scatter(90))
            .at(out * reach, 0, 0.03 + (1 - out) * height)
            .turned(scatter(180))
        )
    return join([lathe([(reach, 0), (0, height)], paints.MORTAR), *lumps]).grounded()


def outcrop(progress: float) -> Mesh:
    """A boss of rock with a seam of tin in it, which splits and slumps."""
    pieces = []
    for number in range(7):
        size = 0.75 - 0.06 * number
        lump = rock(size, size, size * 1.2, GRANITE, 16) + cliffs.tin_seam(5, size / 3).at(
            y=size * 0.42
        ).turned(-45)
        up = (0.55 if number == 1 else 0.15) * (1 - progress**2)
        lump = lump.scaled(1 - 0.6 * progress).turned(x=scatter(50) * progress)
        out = (0.26 + 0.25 * progress) * (number > 1)
        pieces.append(lump.at(out * np.cos(1.3 * number), out * np.sin(1.3 * number), up))
    return join(pieces).grounded()


def cart() -> Mesh:
    """A plank tub, full, that runs along x with a lamp at its front."""
    parts = [
        box(0.85, 0.5, 0.4, paints.MORTAR).at(z=0.22),
        ore(34, 0.3, 0.2).scaled(1.35, 0.85, 1).at(z=0.62),
    ]
    for z in (0.28, 0.43, 0.58):
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) * (
            0.4 + z / 7,
            0.23 + z / 8,
        )
        parts += [
            beam((*corners[n], z), (*corners[n + 1], z), 0.04, 0.14, PIT_WOOD) for n in range(4)
        ]
    for x, y in np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]):
        parts.append(
            beam((0.43 * x, 0.26 * y, 0.2), (0.5 * x, 0.32 * y, 0.68), 0.07, 0.07, paints.IRON)
        )
        parts.append(village.wheel(0.16, paints.IRON).at(0.26 * x, 0.3 * y, 0.2))
    return join([*parts, village.lantern().at(0.57, 0, 0.35)]).scaled(1.15)


def track() -> Mesh:
    sleepers = [
        beam((x + scatter(0.03), -0.46, 0.02), (x, 0.46, 0.02), 0.15, 0.04, PIT_WOOD).shaded(0.6)
        for x in (-1 / 3, 0, 1 / 3)
    ]
    return join(
        [*sleepers, *(box(1.02, 0.05, 0.05, TIN).shaded(0.5).at(0, y, 0.04) for y in (-0.33, 0.33))]
    )


def buffer() -> Mesh:
    """Stops a track that comes from +x."""
    stay = beam((-0.4, 0, 0), (0.1, 0, 0.5), 0.12, 0.12, PIT_WOOD) + box(
        0.14, 0.14, 0.65, PIT_WOOD
    ).at(0.12)
    return join(
        [stay.at(y=-0.33), stay.at(y=0.33), box(0.14, 1, 0.2, paints.CRIMSON).at(0.25, 0, 0.35)]
    )


def crib() -> Mesh:
    """Logs stacked crosswise, to hold up the roof."""
    logs = [
        tube([(-0.42 + scatter(0.04), y, 0), (0.42 + scatter(0.04), y, 0)], 0.085, PIT_WOOD, 8)
        .turned(90 * level)
        .at(z=0.08 + 0.15 * level)
        for level in range(15)
        for y in (-0.26, 0.26)
    ]
    return join(logs).shaded(
        lambda points: (1.9 - 0.8 * points[:, 2]).clip(0.1, 1)
    ) + village.lantern().at(0.1, 0.48, 1.15)


def tools() -> Mesh:
    """Picks in a rack along x."""
    head = tube(
        curve([(-0.2, 0, 0.78), (0, 0, 0.86), (0.2, 0, 0.78)], 7), (0.005, 0.03, 0.005), paints.IRON
    ).shaded(1.8)
    pick = head + tube([(0, 0, 0), (0, 0, 0.88)], 0.018, paints.WOOD)
    picks = [pick.turned(scatter(25), x=12).at(x, 0.02) for x in (-0.28, 0, 0.28)]
    return join(
        [
            *picks,
            (
                village.post(0.7, 0.07, PIT_WOOD).at(0.45).paired()
                + box(1, 0.06, 0.08, PIT_WOOD).at(z=0.58)
            ).at(y=-0.16),
        ]
    )


def cage() -> Mesh:
    bars = [
        tube([(x, 0.5, 0), (x, 0.5, 1.4)], 0.018, paints.IRON) for x in np.linspace(-0.5, 0.5, 7)
    ]
    side = join([*bars, *(box(1.08, 0.08, 0.08, PIT_WOOD).at(0, 0.5, z) for z in (0, 1.36))])
    straw = rock(0.9, 0.9, 0.16, paints.STRAW).grounded().shaded(0.5) + relics.bones(3, 0.2).at(
        z=0.06
    )
    return join([straw, *(side.turned(turn) for turn in (0, 90, 180, 270))])


def pallet() -> Mesh:
    """Where a thrall sleeps."""
    straw = rock(1.1, 0.55, 0.12, paints.STRAW).shaded(0.5) + rock(0.6, 0.5, 0.17, paints.WOAD).at(
        0.2
    )
    return straw.grounded() + disc(0.08, 0.05, paints.CLAY).at(-0.4, 0.4)


def stamps() -> Mesh:
    """A row of pestles that a wheel lifts and drops, to crush the ore."""
    frame = [
        box(0.24, 0.3, 2.7, PIT_WOOD).at(1.2).paired(),
        *(box(2.7, 0.36, 0.2, PIT_WOOD).at(z=z) for z in (1.1, 2.3)),
    ]
    pestle = box(0.17, 0.17, 2.2, PIT_WOOD).shaded(1.3) + box(0.27, 0.27, 0.42, paints.IRON)
    pestles = [
        pestle.at(x, 0.2, 0.35 + 0.17 * (2 * n % 5))
        for n, x in enumerate(np.linspace(-0.8, 0.8, 5))
    ]
    trough = box(2.3, 0.8, 0.3, GRANITE).at(y=0.2) + ore(40, 0.35, 0.1).scaled(2.8, 1, 1).at(
        0, 0.25, 0.28
    )
    wheel = village.wheel(1.2, PIT_WOOD).swapped()
    return join(
        [*frame, *pestles, trough, wheel.at(1.55, 0, 1.3), village.lantern().at(-1.2, 0.3, 1.6)]
    )


def tunnel() -> Mesh:
    """A way on, in a wall along x."""
    dark = box(1.5, 0.1, 1.8, paints.VOID).at(y=0.2)
    frame = beam((0.8, 0.3, 0), (0.72, 0.3, 1.85), 0.22, 0.22, PIT_WOOD).paired() + box(
        2, 0.3, 0.24, PIT_WOOD
    ).at(0, 0.3, 1.8)
    return join(
        [
            dark,
            frame,
            village.lantern().at(0.8, 0.5, 1.2),
            pebbles(8, 0.2, 0.16, GRANITE).at(-0.8, 0.5),
        ]
    )


def winch(progress: float) -> Mesh:
    """A drum of chain, whose brake is thrown over."""
    cheek = join(
        [
            *(beam((x, 0, 0), (0, 0, 0.75), 0.12, 0.12, PIT_WOOD) for x in (-0.4, 0.4)),
            village.wheel(0.42, paints.IRON).at(z=0.65),
        ]
    )
    coils = [
        hoop(0.22, 0.04, paints.IRON).turned(x=90).at(0, y, 0.65) for y in np.linspace(-0.3, 0.3, 8)
    ]
    lever = tube([(0, 0, 0), (0, 0, 1.35)], 0.04, PIT_WOOD) + tube(
        [(0, 0, 1.1), (0, 0, 1.4)], 0.055, paints.CRIMSON
    )
    return join(
        [
            cheek.at(y=-0.42),
            cheek.at(y=0.42),
            *coils,
            lever.turned(y=-30 + 80 * progress).at(0, 0.58, 0.1),
        ]
    )
