"""What has been left on the heights: waymarks, gear, a bridge and old bones."""

import itertools
import random

import numpy as np

from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import rocks
from demo.art.scenery.models import village_props as village
from demo.art.scenery.models.mountain import cliffs, frost
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import (
    arc,
    ball,
    beam,
    box,
    curve,
    hoop,
    lathe,
    plate,
    rock,
    sheet,
    tube,
    unit,
)

RED = Paint(linear("#98281c"), Finish.PLAIN, variety=0.05)
BLUE = Paint(linear("#284c8c"), Finish.PLAIN, variety=0.05)
PELT = Paint(linear("#7c6448"), variety=0.35, grain=(30, 30, 8))
PLANK = Paint(linear("#6c563c"), variety=0.22, grain=paints.WOOD_GRAIN)


def great_chain(path: np.ndarray, link: float = 0.2) -> Mesh:
    along = np.append(0, np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum())
    marks = np.linspace(0, along[-1], 1 + 2 * max(1, round(along[-1] / link / 2)))
    joints = np.column_stack([np.interp(marks, along, axis) for axis in path.T])
    ring = tube(arc(0.3 * link, count=13) * (2, 1, 1), 0.115 * link, paints.IRON, 5).shaded(1.2)
    links = []
    for number, (start, end) in enumerate(itertools.pairwise(joints)):
        x, y, z = unit(end - start)
        heading, pitch = np.degrees([np.arctan2(y, x), np.arcsin(z)])
        links.append(ring.turned(heading, x=20 + 90 * number, y=-pitch).at(*(start + end) / 2))
    return join(links)


def antlers(paint: Paint) -> Mesh:
    """A stag's skull that faces +y, about a unit across."""
    main = curve([(0.04, 0, 0.08), (0.3, 0.04, 0.25), (0.42, 0.06, 0.55), (0.3, 0.1, 0.8)], 9)
    tines = [
        tube(
            curve([root, np.add(root, (-0.08, 0.08, 0.06)), np.add(root, (-0.14, 0.1, 0.22))], 4),
            (0.02, 0.004),
            paint,
            5,
        )
        for root in main[1:8:2]
    ]
    skull = tube([(0, 0.02, 0.1), (0, 0.07, -0.02), (0, 0.12, -0.22)], (0.07, 0.075, 0.03), paint)
    eye = ball(0.025, paints.MORTAR, 6).at(0.045, 0.115, 0)
    return skull + join([tube(main, (0.032, 0.008), paint), *tines, eye]).paired()


def flag(width: float, drop: float, paint: Paint) -> Mesh:
    """Stopped in mid-flap, to the right of the screen, from a hoist at the origin."""
    out, down = np.meshgrid(np.linspace(0, 1, 44), np.linspace(0, 1, 27))
    fly = out * width * (0.7 + 0.6 * np.abs(down - 0.5))
    wave = 0.1 * width * out * np.sin(out * 9 + 2 * down + scatter(3))
    cloth = sheet(np.dstack([fly, wave, -down * drop * (1 - 0.25 * out) + 0.4 * wave]), paint)
    cloth.colours[(np.abs(down - 0.5) + 1.4 * np.abs(out - 0.35) < 0.33).ravel()] = (
        paints.OCHRE.colour
    )
    return cloth.turned(-35)


def cairn() -> Mesh:
    stones = [
        rock(0.3, 0.26, 0.2, paints.MASONRY, 10).turned(scatter(90)).at(x, y, 0.06 + 0.14 * level)
        for level in range(6)
        for x, y, _ in arc(0.3 - 0.052 * level, 40 * level, 360 + 40 * level, 9 - level)[:-1]
    ]
    pole = village.post(1.7, 0.045) + flag(0.55, 0.26, RED).at(z=1.68)
    return frost.snowed(join(stones).grounded(), 0.04) + pole


def boulders() -> Mesh:
    return frost.snowed(rocks.boulders(0.85, cliffs.BASALT).shaded(1.5), 0.08)


def antler_stone() -> Mesh:
    slab = frost.snowed(rocks.crag(0.36, 1.5, paints.MARBLE).scaled(1, 0.6, 1).shaded(0.7))
    rings = [
        hoop(radius, 0.012, paints.ARCANE).turned(x=90).at(0, 0.24, 0.65) for radius in (0.06, 0.14)
    ]
    whole = join([slab, *rings, antlers(paints.BONE).scaled(1.1).at(0, 0.2, 1.3)])
    return whole.turned(-45)


def graves() -> Mesh:
    """A long one and two short, each under a little bell."""
    parts = []
    for x, size in ((-0.55, 0.7), (0, 1), (0.55, 0.62)):
        marker = plate(
            [(-0.18, 0), (0.18, 0), (0.18, 0.6), (0, 0.78), (-0.18, 0.6)], 0.1, paints.DRESSED
        )
        bell = lathe([(0.1, 0), (0.06, 0.07), (0.05, 0.16), (0, 0.19)], paints.GOLD).at(
            0, 0.08, 0.38
        )
        parts.append(
            ((marker + bell).at(y=-0.4) + rock(0.45, 0.9, 0.22, paints.SOIL).grounded().at(y=0.15))
            .scaled(size)
            .at(x)
        )
    return join(parts)


def palisade() -> Mesh:
    stakes = [
        lathe([(0.085, 0), (0.08, 1), (0, 1.2)], PLANK, 7)
        .scaled(1, 1, random.uniform(0.8, 1.1))
        .at(x)
        for x in np.linspace(-0.42, 0.42, 6)
    ]
    rail = frost.snowed(box(1.02, 0.1, 0.08, paints.TIMBER), 0.04).at(0, 0.11, 0.55)
    return join([*stakes, rail]).at(y=-0.4)


def sledge() -> Mesh:
    runner = tube(
        curve([(-0.7, 0, 0.03), (0, 0, 0.03), (0.55, 0, 0.05), (0.75, 0, 0.4)]), 0.03, PLANK
    )
    struts = [box(0.05, 0.05, 0.22, PLANK).at(x) for x in (-0.5, 0, 0.4)]
    side = join([runner, *struts])
    load = (
        village.crate(0.42).at(-0.3)
        + village.sack().at(0.15, 0.05)
        + village.sack().at(0.35, -0.12)
    )
    bed = box(1.15, 0.6, 0.04, PLANK) + load.at(z=0.04)
    return frost.snowed(join([side.at(y=-0.28), side.at(y=0.28), bed.at(z=0.2)]), 0.05, 0.3)


def pelt_rack() -> Mesh:
    outline = [
        (0.12, 0),
        (0.27, 0.03),
        (0.19, -0.25),
        (0.2, -0.55),
        (0.28, -0.8),
        (0.06, -0.72),
        (0, -0.95),
    ]
    outline += [(-x, z) for x, z in outline[-2::-1]]
    pelts = [plate(outline, 0.04, PELT).at(x, 0.05, 1.15) for x in (-0.3, 0.3)]
    bar = frost.snowed(box(1.5, 0.09, 0.07, PLANK), 0.04).at(z=1.17)
    return join([village.post(1.35).at(0.66).paired(), bar, *pelts])


def deck() -> Mesh:
    """One cell of a bridge that is walked along x."""
    planks = [
        beam((x, -0.5, 0), (x + scatter(0.012), 0.5, 0), random.uniform(0.16, 0.19), 0.05, PLANK)
        for x in np.linspace(-0.4, 0.4, 5)
    ]
    stringers = [box(1.02, 0.09, 0.1, paints.IRON).at(0, y, -0.13) for y in (-0.42, 0.44)]
    return join([*planks, *stringers]).shaded(0.9)


def chain_rail() -> Mesh:
    """Along the back edge of its cell."""
    post = tube([(0, 0, -0.15), (0, 0, 0.8)], 0.028, paints.IRON) + ball(0.05, paints.BRONZE).at(
        z=0.82
    )
    chain = great_chain(curve([(-0.5, 0, 0.66), (0, 0, 0.72), (0.5, 0, 0.66)]), 0.17)
    return join([post, chain, frost.icicles(0.8, 0.25).at(z=0.63)]).at(y=-0.48)


def mammoth() -> Mesh:
    """Its skull, tusks and ribs, coming out of the ice."""
    tusk = tube(
        curve([(0.16, 0.4, 0.45), (0.36, 0.8, 0.2), (0.48, 1.2, 0.55), (0.2, 1.15, 1.15)], 14),
        (0.08, 0.07, 0.01),
        paints.BONE,
        9,
    )
    ribs = [
        tube(
            curve([(0.03, y, top), (0.4, y, top - 0.15), (0.58, y, top / 2), (0.45, y, 0)]),
            (0.045, 0.025),
            paints.BONE,
        )
        for y, top in zip(np.linspace(-0.2, -1.1, 5), (1.35, 1.45, 1.4, 1.25, 1.05), strict=True)
    ]
    spine = tube(
        curve([(0, 0.2, 1), (0, -0.4, 1.48), (0, -1.3, 0.9)]), 0.06, paints.BONE
    ).roughened(0.02, 14)
    skull = rock(0.6, 0.55, 0.85, paints.BONE).at(0, 0.25, 0.75) + ball(0.11, paints.MORTAR).at(
        0, 0.46, 0.8
    )
    ice = frost.serac(0.55, 1.3).at(-0.1, -1.15) + frost.ice_chips(12, 0.9, 0.3)
    return join([join([tusk, *ribs]).paired(), spine, skull, ice]).scaled(1.3)
