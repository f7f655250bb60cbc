"""The abbey's walls: an arcade of round arches, one bay to a cell, with the sea behind it."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.catalogue import (
    BOTTOM,
    LEFT,
    SHAPES,
    STRAIGHT,
    TALL_ALONG_X,
    TALL_ALONG_Y,
    Shape,
    Wall,
)
from demo.art.scenery.chance import noise, scatter, seeded
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import relics
from demo.art.scenery.models.coast import sealife
from demo.art.scenery.models.coast.stock import (
    SEA_LIGHT,
    SEA_STONE,
    SERPENTINE,
    SHELL_STONE,
    fish,
    tide_marked,
)
from demo.art.scenery.models.crypt_walls import in_place
from demo.art.scenery.models.masonry import course, moulding, pier
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import ball, box, curve, disc, lathe, plate, sheet, tube

SPRING, TOP, FACE, TIDE = 1.4, 2.4, 0.25, 0.55
SEA_GLOW = ':color "#58d8e0" :radius 3.6 :strength 0.8 :flicker 0.15'


def round_arch(radius: float, band: float, depth: float, count: int = 9) -> Mesh:
    """Wedges of pale and green stone by turns, springing from z = 0."""
    wedges = []
    for number, (a, b) in enumerate(itertools.pairwise(np.linspace(0, np.pi, count + 1))):
        corners = (radius, a), (radius + band, a), (radius + band, b), (radius, b)
        outline = [(r * np.cos(angle), r * np.sin(angle)) for r, angle in corners]
        wedges.append(plate(outline, depth, SERPENTINE if number % 2 else SHELL_STONE))
    return join(wedges)


def twisted_shaft(radius: float, height: float) -> Mesh:
    """Two strands on a base, under a cushion capital."""
    z = np.linspace(0.14, height - 0.2, int(height * 26))
    angle = z * 0.55 / radius
    strand = tube(
        np.column_stack([np.cos(angle) * radius * 0.4, np.sin(angle) * radius * 0.4, z]),
        radius * 0.66,
        SHELL_STONE,
        8,
    )
    capital = lathe(
        curve([(radius, 0), (radius * 1.6, 0.07), (radius * 1.7, 0.15)], 5), SHELL_STONE, 10
    )
    abacus = box(radius * 3.3, radius * 3.3, 0.07, SEA_STONE).at(z=0.14)
    base = box(radius * 3.2, radius * 3.2, 0.1, SERPENTINE) + disc(
        radius * 1.4, 0.17, SHELL_STONE, 10
    )
    return join([base, strand, strand.turned(180), (capital + abacus).at(z=height - 0.21)])


def nun() -> Mesh:
    """Veiled, with her hands together. She is 1.2 tall and faces +y."""
    robe = lathe(
        curve([(0.2, 0), (0.15, 0.35), (0.125, 0.65), (0.15, 0.88), (0.05, 1.02)], 18),
        SHELL_STONE,
        48,
    )
    folds = np.cos(np.arctan2(robe.points[:, 1], robe.points[:, 0]) * 12) * ramp(
        robe.points[:, 2], 0.95, 0.4
    )
    robe = robe.warped(lambda p: p * (1 + 0.07 * np.outer(folds, (1, 1, 0)))).shaded(
        lambda _: 1 + 0.25 * folds
    )
    veil = lathe(curve([(0.17, -0.3), (0.115, -0.08), (0.095, 0.05), (0, 0.12)]), SERPENTINE).at(
        0, -0.04, 1.08
    )
    face = ball(0.07, SHELL_STONE).scaled(0.9, 1, 1.15).shaded(1.3).at(0, 0.035, 1.08)
    arm = tube(
        curve([(0.13, 0, 0.9), (0.16, 0.08, 0.7), (0.01, 0.18, 0.86)]),
        (0.05, 0.055, 0.02),
        SHELL_STONE,
    )
    return join([robe.scaled(1, 0.8, 1), veil, face, arm.paired()])


def _ashlar(start: float, end: float, foot: float, top: float, depth: float) -> Mesh:
    rows = [
        course(start, end, depth, SEA_STONE, 0.24).at(z=z) for z in np.arange(foot, top - 0.1, 0.24)
    ]
    return join(
        [
            *rows,
            box(end - start + 0.1, depth - 0.08, top - foot - 0.03, paints.MORTAR).at(
                (start + end) / 2, 0, foot
            ),
        ]
    )


def _frieze() -> Mesh:
    """A running wave, which reaches into the next cell so that tiles meet."""
    x = np.linspace(-0.7, 0.7, 57)
    wave = tube(
        np.column_stack([x, 0 * x + FACE, 2.1 + 0.05 * np.sin(x * 8 * np.pi)]),
        0.022,
        SHELL_STONE,
        5,
    )
    bands = [
        box(1.4, 0.5, 0.22, SERPENTINE).at(z=1.98),
        box(1.4, 0.58, 0.06, SHELL_STONE).at(z=1.93),
    ]
    return join([wave, *bands, box(1.4, 0.6, TOP - 2.2, SEA_STONE).at(z=2.2)])


def _bay(contents: Callable[[], Mesh] | None = None) -> Mesh:
    spandrel = plate(
        [(0.7, SPRING), (0.7, 1.95), (0.05, 1.95), (0.3, 1.72), (0.42, SPRING)], 0.3, SEA_STONE
    )
    with seeded("between bays"):
        common = [
            _frieze(),
            spandrel.at(y=FACE - 0.17).paired(),
            twisted_shaft(0.075, SPRING).at(0.5, FACE).paired(),
        ]
        common += [
            box(0.24, 0.36, SPRING, SEA_STONE).at(0.5).paired(),
            box(1.4, 0.5, 0.14, SERPENTINE),
        ]
    back = _ashlar(-0.5, 0.5, 0, 1.95, 0.2).shaded(0.8).at(y=-0.1)
    crust = sealife.barnacles(30, 0.4, 0.25).turned(x=-90).at(0, 0.01, 0.45)
    bay = join([*common, back, crust, round_arch(0.36, 0.13, 0.3).at(0, FACE - 0.1, SPRING)])
    with seeded("tide"):
        bay = tide_marked(bay, TIDE)
    return bay + contents() if contents else bay


def _sea_window() -> Mesh:
    """The sea stands in the arch, and fish look in."""
    x, z = np.meshgrid(np.linspace(-0.4, 0.4, 24), np.linspace(0.62, 1.8, 30))
    water = sheet(np.dstack([x, 0 * x + 0.05, z]), Paint(linear("#2c98a4"), Finish.GLOW, variety=0))
    water = water.shaded(
        lambda p: (0.15 + 0.6 * (p[:, 2] - 0.6)) * (1 + 0.5 * noise(p * (1, 1, 0.1), 9))
    )
    shoal = [
        fish(0.17).turned(y=90).shaded(0.06).at(scatter(0.2), 0.07, 1.2 + scatter(0.35))
        for _ in range(6)
    ]
    weed = sealife.curtain(0.6, 0.6, 7).scaled(1, 0.2, -1).shaded(0.25).at(0, 0.07, 0.62)
    return join([water, *shoal, weed, box(0.8, 0.3, 0.08, SHELL_STONE).at(0, 0.1, 0.56)])


def _stoup() -> Mesh:
    shell = sealife.scallop(0.34, SHELL_STONE)
    flame = ball(0.07, SEA_LIGHT).scaled(1, 1, 1.4).at(0, 0.18, 0.93)
    return join(
        [
            shell.at(z=0.88),
            shell.turned(y=180).turned(x=88).at(0, 0.04, 0.95),
            flame,
            twisted_shaft(0.05, 0.8).at(y=0.14),
        ]
    )


def _overgrown(colour: tuple[float, float, float]) -> Mesh:
    fan = sealife.staghorn(colour, 1.15, 0.1).scaled(0.62, 1, 1).at(0, 0.2, 0.1)
    return fan + sealife.sponges(sealife.ORANGE, 0.4).at(0.15, 0.3)


def _bells() -> Mesh:
    return join(
        relics.bell(paints.VERDIGRIS).scaled(0.24).at(x, 0.13, 1.42 - 0.055 * links)
        + relics.chain(links).at(x, 0.13, 1.68)
        for x, links in ((-0.2, 6), (0.02, 2), (0.2, 10))
    )


FACES: dict[str, tuple[Callable[[], Mesh] | None, float]] = {
    "blind": (None, 1.6),
    "weed": (lambda: sealife.curtain(0.8, 1.5, 20).at(0, FACE + 0.07, 1.95), 1),
    "sea": (_sea_window, 0.8),
    "nun": (lambda: nun().scaled(1.15).at(0, 0.17, 0.14), 0.5),
    "stoup": (_stoup, 0.35),
    "fan": (partial(_overgrown, sealife.RED), 0.6),
    "bells": (_bells, 0.4),
}


def _parapet(start: float = -0.5, end: float = 0.5) -> Mesh:
    coping = course(start, end, 0.54, SERPENTINE, 0.1).at(z=0.26)
    return (
        _ashlar(start, end, 0, 0.26, 0.46)
        + coping
        + sealife.barnacles(10, 0.2, 0.2).at((start + end) / 2, 0, 0.36)
    )


def _corner(shape: Shape) -> Mesh:
    """A pier and its arms. An arm is tall when the camera sees the floor at its foot."""
    top, right, bottom, left = shape
    sides = [(top, left, -1, False), (right, bottom, 1, False)]
    sides += [(top, right, -1, True), (left, bottom, 1, True)]
    arms, is_tall = [], False
    for behind, before, sign, along_y in sides:
        if behind != before:
            arm = _parapet(0.2, 0.5)
            if before:
                with seeded("between bays"):
                    arm = _frieze().scaled(0.5, 1, 1).at(0.35) + twisted_shaft(0.075, SPRING).at(
                        0.5, FACE
                    )
                arm += _ashlar(0.2, 0.6, 0, 1.95, 0.44)
            arm = arm.scaled(sign, 1, 1)
            arms.append(arm.swapped() if along_y else arm)
            is_tall |= before
    courses = 9 if is_tall else 2
    cap = moulding(0.66, 0.66, 2, SERPENTINE, -0.07 if is_tall else 0.14).at(z=0.26 * courses)
    return tide_marked(
        join([*arms, pier(0.62, 0.62, courses, SHELL_STONE), cap]), TIDE if is_tall else 0.2
    )


def walls() -> Iterator[Wall]:
    for shape in (TALL_ALONG_X, TALL_ALONG_Y):
        for name, (contents, weight) in FACES.items():
            face = partial(in_place, shape, partial(_bay, contents), shape == TALL_ALONG_Y)
            yield Wall(name, shape, face, weight, SEA_GLOW if name in ("sea", "stoup") else "")
    for shape in SHAPES:
        if shape not in STRAIGHT:
            yield Wall("corner", shape, partial(in_place, shape, partial(_corner, shape)))
        elif not shape[BOTTOM]:
            low = partial(in_place, shape, _parapet, shape[LEFT])
            yield from (Wall(f"low-{number}", shape, low) for number in (1, 2))
