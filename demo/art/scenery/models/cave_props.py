"""What grows in the caves, and what the miners left there."""

import random

import numpy as np

from demo.art.palette import Colour, linear, mix
from demo.art.scenery import paints
from demo.art.scenery.chance import noise, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import relics
from demo.art.scenery.models.masonry import lancet, pebbles
from demo.art.scenery.models.plants import UP
from demo.art.scenery.models.rocks import crag
from demo.art.scenery.models.village_props import lantern, wheel
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import (
    GOLDEN_ANGLE,
    arc,
    ball,
    beam,
    box,
    curve,
    lathe,
    plate,
    rock,
    sheet,
    tube,
)

STALK = Paint(linear("#8c9484"), grain=(30, 30, 5))
SILK = Paint(linear("#a8a890"), grain=(6, 6, 30))


def toadstool(size: float, cap: Paint, gills: Paint) -> Mesh:
    lean = scatter(0.25), scatter(0.25)
    stalk = tube(
        curve([(0, 0, 0), (lean[0] / 4, lean[1] / 4, 0.5), (*lean, 1)], 7), (0.1, 0.05, 0.06), STALK
    )
    dome = lathe(curve([(0.42, 0), (0.35, 0.13), (0.18, 0.23), (0, 0.25)], 8), cap, 16)
    rim = lathe([(0, 0), (0.39, -0.05), (0.425, 0.01)], gills, 16)
    spots = [
        ball(0.024, gills, 6).at(reach, 0, 0.255 - 1.05 * reach**2).turned(scatter(180))
        for reach in np.linspace(0.08, 0.34, 11)
    ]
    head = (
        join([dome, rim, *spots])
        .roughened(0.025, 4)
        .scaled(0.8, 0.8, random.uniform(0.8, 1.6))
        .turned(x=-60 * lean[1], y=60 * lean[0])
    )
    return (stalk + head.at(*lean, 0.97)).scaled(size)


def fungi(colour: Colour, count: int, tallest: float, reach: float) -> Mesh:
    cap = Paint(mix(colour, (0.012, 0.022, 0.035), 0.93))
    gills = Paint(mix(colour, (0, 0, 0), 0.45), Finish.GLOW, variety=0.3)
    return join(
        toadstool(tallest * random.uniform(0.7, 1.1) / (1 + 0.4 * n), cap, gills)
        .at(reach * (n / count) ** 0.5)
        .turned(GOLDEN_ANGLE * n)
        for n in range(count)
    )


def _crystal(colour: Colour, girth: float) -> Mesh:
    """Each face shines by its own amount, and most at the tip, as if lit from within."""
    profile = curve([(0.8 * girth, 0), (girth, 0.8)], 8)
    shaft = np.array([arc(radius, count=7) + z * UP for radius, z in profile])
    tip = np.array([shaft[-1], 0 * shaft[-1] + (scatter(girth / 2), 0, 1)])
    paint = Paint(colour, Finish.GLOW, variety=0.3)
    faces = join(
        sheet(part[:, side : side + 2], paint).shaded((0.25, 0.8, 0.45)[side % 3] + glint)
        for part, glint in ((shaft, 0), (tip, 0.35))
        for side in range(6)
    )
    return faces.shaded(
        lambda points: 0.05 + points[:, 2] ** 2.5 * (1 + 0.6 * noise(points, 9)).clip(0)
    )


def crystals(colour: Colour, count: int, tallest: float) -> Mesh:
    shards = [
        _crystal(colour, random.uniform(0.07, 0.13))
        .scaled(tallest * random.uniform(0.6, 1.05) / (1 + 0.15 * number))
        .turned(scatter(60))
        .turned(y=random.uniform(5, 18 + 3 * number))
        .at(0.06 * number**0.5)
        .turned(GOLDEN_ANGLE * number + scatter(50))
        for number in range(count)
    ]
    return join([*shards, pebbles(18, 0.4 * tallest, 0.25 * tallest, paints.CAVE_ROCK)]).grounded()


def pit_props(width: float = 0.8, height: float = 1.75) -> Mesh:
    post = beam((width / 2 + 0.04, 0, 0), (width / 2, 0, height), 0.15, 0.15, paints.OLD_WOOD)
    brace = beam(
        (width / 2, 0, height - 0.4), (width / 2 - 0.35, 0, height), 0.08, 0.08, paints.OLD_WOOD
    )
    lintel = beam(
        (-width / 2 - 0.18, 0, height),
        (width / 2 + 0.18, 0, height + 0.03),
        0.18,
        0.17,
        paints.OLD_WOOD,
    )
    return (post + brace).paired() + lintel + lantern().at(-width / 2 + 0.2, 0.12, height - 0.45)


def rails() -> Mesh:
    sleepers = [
        beam((x + scatter(0.02), -0.36, 0.02), (x, 0.36, 0.02), 0.12, 0.04, paints.OLD_WOOD)
        for x in (-1 / 3, 0, 1 / 3)
    ]
    return join(
        [*sleepers, *(box(1.01, 0.04, 0.05, paints.IRON).at(0, y, 0.04) for y in (-0.23, 0.23))]
    )


def mine_cart() -> Mesh:
    tub = lathe(
        [(0, 0), (0.34, 0), (0.44, 0.36), (0.47, 0.37), (0.47, 0.41), (0.41, 0.41), (0.35, 0.1)],
        paints.IRON,
        sides=4,
        smooth=False,
    )
    ore = []
    for _ in range(22):
        lump = rock(0.2, 0.18, 0.16, random.choice([paints.BASALT, paints.BASALT, paints.GOLD]), 10)
        ore.append(lump.at(scatter(0.28), scatter(0.16), 0.55 + scatter(0.05)))
    wheels = [wheel(0.13, paints.IRON).at(x, y, 0.2) for x in (-0.22, 0.22) for y in (-0.26, 0.26)]
    return join([tub.scaled(1.35, 0.85, 1).at(z=0.2), *ore, *wheels])


def egg_sacs() -> Mesh:
    sacs = [
        ball(random.uniform(0.09, 0.16), SILK)
        .scaled(1, 1, 1.25)
        .roughened(0.008, 12)
        .at(0.1 * n**0.5, 0, 0.24 - 0.016 * n)
        .turned(GOLDEN_ANGLE * n)
        for n in range(11)
    ]
    webs = [
        relics.cobweb(0.55).turned(x=-90, y=30).turned(90 * n + scatter(20)).at(z=0.3)
        for n in range(4)
    ]
    return join([*sacs, *webs]).grounded()


def cave_mouth(paint: Paint) -> Mesh:
    """A timbered opening that faces +y, in a knot of rock."""
    jambs = [
        crag(radius, height, paint).at(side * x, y)
        for side in (-1, 1)
        for radius, height, x, y in (
            (0.33, 1.9, 0.72, -0.45),
            (0.22, 0.8, 0.86, -0.1),
            (0.4, 2.2, 0.3, -0.95),
        )
    ]
    lintel = rock(1.7, 0.8, 0.7, paint).at(0, -0.55, 1.85)
    darkness = plate(lancet(1.1, 0, 1.2), 0.02, paints.VOID).at(y=-0.4)
    return join([*jambs, lintel, darkness, pit_props(0.95, 1.5).at(y=-0.18)])


def shaft(paint: Paint) -> Mesh:
    """A hole with a ladder in it."""
    rings = [
        arc(radius, count=33)[:-1] + np.array([0, 0, z])
        for radius, z in ((0.66, 0), (0.56, 0.03), (0.54, -0.3), (0.5, -0.9), (0, -0.9))
    ]
    hole = sheet(rings, paint, closed=True).roughened(0.02, 7)
    lip = [
        rock(0.34, 0.26, 0.24, paint, 12).turned(scatter(90)).at(x, y, 0.04).grounded()
        for x, y, _ in arc(0.68, count=16)[:-1]
    ]
    stiles = beam((0.16, -0.2, -0.9), (0.16, -0.56, 0.85), 0.05, 0.05, paints.WOOD).paired()
    rungs = [
        box(0.4, 0.04, 0.04, paints.WOOD).at(0, -0.365 - 0.206 * z, z)
        for z in np.arange(-0.7, 0.8, 0.2)
    ]
    deep = join([hole, stiles, *rungs]).shaded(lambda points: (1 + 1.8 * points[:, 2]).clip(0, 1))
    floor = lathe([(0.64, 0), (2.5, 0)], paints.CUTOUT)
    return join([deep, floor, *lip, lantern().at(0.55, -0.42, 0.14)])
