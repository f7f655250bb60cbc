"""Trees, grown limb by limb, and what the woodcutter leaves of them."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from demo.art.palette import Colour, linear
from demo.art.scenery import paints
from demo.art.scenery.chance import bulk, scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models.plants import GREEN, NEEDLES, RUSSET, UP, YELLOW, clump, leaves, tuft
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import curve, disc, tube, unit

BIRCH_BARK = Paint(linear("#b4ac9c"), variety=0.02, grain=(5, 5, 22))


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
        if not is_twig:
            yield from self._forks(path, heading, length, radius, level)

    def _forks(
        self, path: np.ndarray, heading: np.ndarray, length: float, radius: float, level: int
    ) -> Iterator[Mesh]:
        turn = scatter(math.pi)
        for fork in range(self.forks[level]):
            angle = turn + math.tau * fork / max(1, self.forks[level] - 1) + scatter(0.5)
            aside = (
                np.array([math.cos(angle), math.sin(angle), 0]) * self.spread * (1 if fork else 0.2)
            )
            root = path[-1 - (random.randrange(4) if fork else 0)]
            onward = unit(0.75 * heading + aside + 0.15 * UP)
            yield from self._limb(
                root, onward, length * random.uniform(0.58, 0.74), radius * 0.54, level + 1
            )


OAK = Tree(1.45, 0.19, (5, 3, 2), spread=0.95, crookedness=0.22, foliage=GREEN)

RED_OAK = replace(OAK, foliage=RUSSET, trunk=1.35)

BIRCH = Tree(1.7, 0.085, (4, 3, 2), 0.5, 0.14, YELLOW, BIRCH_BARK, crown=0.29)

DEAD_TREE = Tree(1.5, 0.14, (4, 3, 3, 3), spread=0.9, crookedness=0.33, foliage=None)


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
    return join([*parts, _bough(0.2).turned(y=-120).at(z=height - 0.15)])


def _bough(length: float) -> Mesh:
    count = int(40 + 260 * length**1.5)
    out, side = bulk().random(count) ** 0.7, bulk().uniform(-1, 1, count)
    aside = side * 0.3 * np.sin(math.pi * out**0.8)
    droop = -0.62 * out + 0.26 * out**3 - 0.45 * np.abs(aside)
    places = np.column_stack([out, aside, droop]) * length
    along = unit(np.column_stack([np.ones(count), side, bulk().normal(-0.45, 0.25, count)])) * 0.15
    spray = leaves(places, along, UP + 0.3 * bulk().normal(size=(count, 3)), 0.036, NEEDLES)
    return spray.shaded(lambda points: 0.35 + 1.15 * (points[:, 0] / (length + 0.1)) ** 2)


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
