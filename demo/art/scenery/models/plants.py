"""Foliage, bushes and weeds, leaf by leaf."""

import random

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import Colour, linear
from demo.art.scenery import paints
from demo.art.scenery.chance import bulk, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import GOLDEN_ANGLE, ball, disc, lathe, painted, sheet, tube, unit

UP = np.array([0.0, 0.0, 1.0])
GREEN, RUSSET, YELLOW = linear("#526234"), linear("#7c4a2c"), linear("#88783c")
NEEDLES, SEDGE, BRIAR = linear("#3c4e38"), linear("#667038"), linear("#4a5430")


def leaves(
    places: np.ndarray, along: np.ndarray, facing: np.ndarray, width: float, colour: Colour
) -> Mesh:
    """A lozenge at each place, as long as `along`."""
    across = unit(np.cross(along, facing)) * width / 2
    corners = places[:, None] + np.stack(
        [0 * along, along / 2 + across, along, along / 2 - across], 1
    )
    triangles = 4 * np.arange(len(places))[:, None] + (0, 1, 2, 0, 2, 3)
    paint = Paint(colour, Finish.PLAIN, variety=0.2)
    tone = np.repeat(bulk().lognormal(0, 0.22, len(places)), 4)
    return painted(corners.reshape(-1, 3), triangles.reshape(-1, 3), paint).shaded(lambda _: tone)


def clump(radius: float, count: int, colour: Colour, size: float = 0.095) -> Mesh:
    """A dome of leaves that turn outwards and up, so that it shades as one mass."""
    outward = unit(bulk().normal(size=(count, 3)) + 0.55 * UP)
    places = outward * radius * bulk().uniform(0.5, 1.1, (count, 1)) * (1, 1, 0.68)
    facing = unit(outward + 0.8 * UP + 0.5 * bulk().normal(size=(count, 3)))
    along = unit(np.cross(facing, bulk().normal(size=(count, 3)))) * size
    dome = leaves(places, along, facing, size * 0.62, colour)
    return dome.shaded(lambda points: 0.8 + 0.65 * points[:, 2] / radius)


def bush(colour: Colour, height: float) -> Mesh:
    clumps = [
        clump(random.uniform(0.2, 0.3), 260, colour, 0.075)
        .at(0.13 * n**0.5, 0, height * (1 - n / 11) - 0.12)
        .turned(GOLDEN_ANGLE * n)
        for n in range(9)
    ]
    return join([ball(0.26, paints.MORTAR).at(z=0.1), *clumps]).grounded()


def tuft(count: int, height: float, reach: float, colour: Colour = SEDGE) -> Mesh:
    blades = []
    for _ in range(count):
        rise = np.linspace(0, 1, 5)
        spine = np.column_stack(
            [random.uniform(0.1, 0.8) * rise**2, 0 * rise, rise - 0.2 * rise**3]
        )
        spine *= height * random.uniform(0.5, 1.15)
        edge = np.outer(1.05 - rise, (0, 0.014, 0))
        blade = sheet([spine - edge, spine + edge], Paint(colour, Finish.PLAIN, 0.25))
        blades.append(blade.at(random.uniform(0, reach)).turned(scatter(180)))
    return join(blades).shaded(lambda points: 0.9 + 1.3 * ramp(points[:, 2], 0, height))


def weeds() -> Mesh:
    return join(
        tuft(30, random.uniform(0.18, 0.36), 0.07).at(scatter(0.33), scatter(0.33))
        for _ in range(4)
    )


def flowers(colour: Colour) -> Mesh:
    petals = Paint(colour, Finish.PLAIN)
    heads = [
        ball(0.019, petals, 6)
        .at(random.uniform(0, 0.36), 0, random.uniform(0.14, 0.3))
        .turned(scatter(180))
        for _ in range(22)
    ]
    return join([tuft(70, 0.22, 0.3), *heads])


def fern() -> Mesh:
    fronds = []
    for number in range(11):
        out = np.repeat(np.linspace(0.12, 1, 13), 2)
        places = np.column_stack([out, 0 * out, 1.5 * out - 1.15 * out**2]) * random.uniform(
            0.32, 0.5
        )
        along = np.outer(np.tile((-1, 1), 13) * (1.12 - out), (0, 0.13, 0)) + np.array(
            [0.025, 0, -0.01]
        )
        fronds.append(leaves(places, along, UP, 0.036, GREEN).turned(GOLDEN_ANGLE * number))
    return join(fronds).shaded(1.25)


def reeds() -> Mesh:
    stems = []
    for _ in range(9):
        stem = tube([(0, 0, 0), (0, 0, 0.75)], 0.006, paints.STRAW, 4)
        head = tube([(0, 0, 0.6), (0, 0, 0.72)], 0.018, paints.TIMBER)
        stems.append(
            (stem + head)
            .scaled(random.uniform(0.8, 1.25))
            .turned(x=scatter(10), y=scatter(10))
            .at(scatter(0.25), scatter(0.25))
        )
    return join([tuft(110, 0.75, 0.26), *stems]).grounded()


def lily_pads() -> Mesh:
    pad = Paint(GREEN, Finish.PLAIN, 0.25)
    pads = [
        disc(random.uniform(0.05, 0.1), 0.008, pad, 9)
        .at(0.14 * n**0.5)
        .turned(GOLDEN_ANGLE * n + scatter(25))
        for n in range(9)
    ]
    return join([*pads, lathe([(0.01, 0), (0.045, 0.05), (0, 0.03)], paints.WAX, 7)])
