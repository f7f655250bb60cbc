"""Trees, bushes and weeds, leaf by leaf."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from demo.art.palette import Colour, linear
from demo.art.scenery import paints
from demo.art.scenery.chance import bulk, ramp, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import ball, curve, disc, lathe, painted, sheet, tube, unit

UP = np.array([0.0, 0.0, 1.0])
GREEN, RUSSET, YELLOW = linear("#5c7034"), linear("#94502a"), linear("#a08c3c")
NEEDLES, SEDGE, BRIAR = linear("#3e5840"), linear("#667038"), linear("#4a5430")
BIRCH_BARK = Paint(linear("#b4ac9c"), variety=0.02, grain=(5, 5, 22))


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


@dataclass(frozen=True)
class Tree:
    trunk: float
    girth: float
    forks: tuple[int, ...]
    """How many ways a limb divides, at each level."""
    spread: float
    crookedness: float
    foliage: Colour | None
    bark: Paint = paints.BARK
    crown: float = 0.4

    def grow(self) -> Mesh:
        reach = self.girth
        roots = [
            tube(
                curve(
                    [
                        (0, 0, 3 * reach),
                        (1.1 * reach, 0, 0.7 * reach),
                        (2.7 * reach, scatter(reach), -0.03),
                    ]
                ),
                (0.7 * reach, 0.45 * reach, 0.02),
                self.bark,
            ).turned(60 * n + scatter(20))
            for n in range(6)
        ]
        return join([*roots, *self._limb(np.zeros(3), UP, self.trunk, self.girth, 0)]).grounded()

    def _limb(
        self, start: np.ndarray, heading: np.ndarray, length: float, radius: float, level: int
    ) -> Iterator[Mesh]:
        bends = bulk().normal(0, self.crookedness * (0.45 + 0.55 * (level > 0)), (3, 3))
        steps = unit(heading + bends) * length / 3
        path = curve(start + np.vstack([np.zeros(3), steps.cumsum(axis=0)]), 9)
        is_twig = level == len(self.forks)
        yield tube(
            path, (radius, radius * (0.3 if is_twig else 0.68)), self.bark, max(4, 12 - 3 * level)
        )
        if self.foliage and level >= len(self.forks) - 1:
            size = self.crown * random.uniform(0.65, 1.15)
            yield clump(size, int(2300 * size**2), self.foliage).at(*path[-1])
        if is_twig:
            return
        turn = scatter(math.pi)
        for fork in range(self.forks[level]):
            angle = turn + math.tau * fork / max(1, self.forks[level] - 1) + scatter(0.5)
            aside = (
                np.array([math.cos(angle), math.sin(angle), 0]) * self.spread * (1 if fork else 0.2)
            )
            root = path[-1 - (random.randrange(4) if fork else 0)]
            onward = unit(0.75 * heading + aside + 0.15 * UP)
            yield from self._limb(
                root, onward, length * random.uniform(0.58, 0.74), radius * 0.6, level + 1
            )


OAK = Tree(1.45, 0.19, (5, 3, 2), spread=0.95, crookedness=0.22, foliage=GREEN)
RED_OAK = replace(OAK, foliage=RUSSET, trunk=1.35)
BIRCH = Tree(1.7, 0.085, (4, 3, 2), 0.5, 0.14, YELLOW, BIRCH_BARK, crown=0.29)
DEAD_TREE = Tree(1.35, 0.19, (4, 3, 3, 2), spread=0.85, crookedness=0.42, foliage=None)


def pine(height: float) -> Mesh:
    parts = [tube(curve([(0, 0, 0), (0, 0, height)], 8), (0.14, 0.08, 0.01), paints.BARK)]
    for z in np.arange(0.85, height, 0.27):
        length = 0.12 + 0.31 * (height - z)
        count = 5 + int(5 * length)
        for step in range(count):
            bough = _bough(length * random.uniform(0.7, 1.12))
            parts.append(
                bough.turned(360 * step / count + 200 * z + scatter(14)).at(z=z + scatter(0.07))
            )
    return join([*parts, _bough(0.3).turned(y=-105).at(z=height - 0.1)])


def _bough(length: float) -> Mesh:
    count = int(40 + 260 * length**1.5)
    out, side = bulk().random(count) ** 0.7, bulk().uniform(-1, 1, count)
    aside = side * 0.3 * np.sin(math.pi * out**0.8)
    droop = -0.62 * out + 0.26 * out**3 - 0.45 * np.abs(aside)
    places = np.column_stack([out, aside, droop]) * length
    along = unit(np.column_stack([np.ones(count), side, bulk().normal(-0.45, 0.25, count)])) * 0.15
    spray = leaves(places, along, UP + 0.3 * bulk().normal(size=(count, 3)), 0.036, NEEDLES)
    return spray.shaded(lambda points: 0.35 + 1.15 * (points[:, 0] / (length + 0.1)) ** 2)


def bush(colour: Colour, height: float) -> Mesh:
    clumps = [
        clump(random.uniform(0.2, 0.3), 260, colour, 0.075)
        .at(0.13 * n**0.5, 0, height * (1 - n / 11) - 0.12)
        .turned(137 * n)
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
        fronds.append(leaves(places, along, UP, 0.036, GREEN).turned(137 * number))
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
        .turned(137 * n + scatter(25))
        for n in range(9)
    ]
    return join([*pads, lathe([(0.01, 0), (0.045, 0.05), (0, 0.03)], paints.WAX, 7)])


def log(length: float, radius: float) -> Mesh:
    """Sawn, and lying along x."""
    trunk = tube(curve([(-length / 2, 0, 0), (length / 2, 0, 0)], 8), radius, paints.BARK, 11)
    heart = disc(radius * 0.82, 0.012, paints.STRAW, 11).turned(y=90).at(length / 2)
    return (trunk + heart).roughened(radius * 0.08, 6).at(z=radius * 0.9)


def stump() -> Mesh:
    roots = [
        tube(
            curve([(0.08, 0, 0.2), (0.22, 0, 0.06), (0.42, 0, 0)]), (0.1, 0.02), paints.BARK
        ).turned(72 * n + scatter(20))
        for n in range(5)
    ]
    return join([log(0.7, 0.2).at(z=-0.18).turned(y=-90), *roots, tuft(30, 0.2, 0.35)]).grounded()
