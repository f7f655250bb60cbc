"""The trees of the heights, and what grows under them."""

import random
from dataclasses import replace

import numpy as np

from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.chance import bulk, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models.mountain import frost
from demo.art.scenery.models.plants import UP, leaves, tuft
from demo.art.scenery.models.trees import Tree
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import GOLDEN_ANGLE, ball, curve, lathe, tube, unit

NEEDLES, DEAD_GRASS = linear("#263c38"), linear("#6c5c3c")
BARK = replace(paints.BARK, colour=linear("#40342e"), moss=0)
PALE_BARK = Paint(linear("#aaa8a4"), variety=0.03, grain=(14, 14, 5))
BERRY = Paint(linear("#b02018"), Finish.PLAIN)

WHITE_TREE = Tree(1.4, 0.13, (4, 3, 2), 0.85, 0.3, linear("#98b0c8"), PALE_BARK, crown=0.3)
BLOSSOM = replace(WHITE_TREE, foliage=linear("#c0848c"))
SNAG = Tree(1.5, 0.13, (4, 3, 3), spread=0.8, crookedness=0.4, foliage=None, bark=BARK)
ELDEST = Tree(2.1, 0.4, (6, 3, 3, 2), 1.15, 0.3, None, PALE_BARK)


def _laden_bough(length: float) -> Mesh:
    """Along x, bowed by the snow on it."""

    def droop(out: np.ndarray) -> np.ndarray:
        return -0.35 * out - 0.4 * out**2

    count = int(40 + 190 * length**1.5)
    out, side = bulk().random(count) ** 0.6, bulk().uniform(-1, 1, count)
    aside = side * 0.34 * np.sin(np.pi * out**0.9)
    places = np.column_stack([out, aside, droop(out) - 0.4 * np.abs(aside)]) * length
    along = unit(np.column_stack([np.ones(count), side, bulk().normal(-1, 0.3, count)])) * 0.17
    spray = leaves(places, along, UP + 0.4 * bulk().normal(size=(count, 3)), 0.05, NEEDLES)
    out = np.linspace(0.3, random.uniform(0.95, 1.08), 9)
    girth = np.array([0.04, 0.11, 0.14, 0.135, 0.11, 0.04]) * random.uniform(0.7, 1.1)
    load = tube(np.column_stack([out, 0 * out, droop(out)]), list(girth), frost.SNOW, 10)
    load = load.scaled(length, 1.9 * length, length).roughened(0.045 * length, 7 / length)
    return spray + load.at(z=0.03)


def fir(height: float) -> Mesh:
    parts = [tube(curve([(0, 0, 0), (0, 0, height)], 8), (0.035 * height, 0.01), BARK)]
    for z in np.arange(0.26 * height, height, 0.13 + 0.055 * height):
        length = 0.13 + 0.3 * (height - z)
        count = 5 + int(4 * length)
        parts += [
            _laden_bough(length * random.uniform(0.75, 1.1))
            .turned(360 * step / count + 200 * z + scatter(14))
            .at(z=z + scatter(0.06))
            for step in range(count)
        ]
    return join([*parts, lathe([(0.07, 0), (0, 0.24)], frost.SNOW).at(z=height - 0.14)]).grounded()


def snag() -> Mesh:
    return frost.snowed(SNAG.grow(), 0.03)


def rowan() -> Mesh:
    """Bare, but for its berries."""
    parts = []
    for number in range(16):
        tip = np.array([random.uniform(0.1, 0.42), 0, random.uniform(0.4, 0.85)])
        twig = tube(curve(tip * [(0, 0, 0), (0.35, 0, 0.6), (1, 1, 1)], 6), (0.016, 0.005), BARK, 4)
        berries = [ball(0.02, BERRY, 6).at(*tip + bulk().normal(0, 0.035, 3)) for _ in range(5)]
        parts.append(join([twig, *berries]).turned(GOLDEN_ANGLE * number))
    return join([*parts, tuft(20, 0.3, 0.25, DEAD_GRASS)])


def dead_grass() -> Mesh:
    return join(
        tuft(14, random.uniform(0.16, 0.3), 0.06, DEAD_GRASS).at(scatter(0.35), scatter(0.35))
        for _ in range(3)
    ).shaded(0.7)
