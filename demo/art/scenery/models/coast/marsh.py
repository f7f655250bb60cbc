"""What grows in the fen: reed beds, willows, drowned trees and tussocks."""

import random
from dataclasses import replace

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import Colour, linear
from demo.art.scenery import paints
from demo.art.scenery.catalogue import Shape
from demo.art.scenery.chance import bulk, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models.coast.stock import DRIFTWOOD, coil, tide_marked, tinted
from demo.art.scenery.models.plants import UP, leaves, tuft
from demo.art.scenery.models.rocks import along_contour
from demo.art.scenery.models.trees import Tree
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import GOLDEN_ANGLE, ball, curve, lathe, rock, tube, unit

REED, RIPE_REED, PLUME = linear("#5c7048"), linear("#a08c58"), linear("#8c7868")
WILLOW, BEARD = linear("#6c8058"), linear("#788470")
WIND = np.array([0.5, -0.5, 0])
PEAT = Paint(linear("#3c3426"), grain=(14, 14, 30), moss=0.3)
SNAG_BARK = Paint(linear("#585850"), variety=0.03, grain=(24, 24, 4), moss=0.28)


def reed_clump(count: int, height: float, reach: float) -> Mesh:
    """Stems that bow to the wind, with flags and plumes."""
    roots = bulk().normal(0, reach / 1.8, (count, 3)) * (1, 1, 0)
    lean = roots * 0.5 + WIND * 0.16 + bulk().normal(0, 0.05, (count, 3))
    stems = (UP + lean) * height * bulk().uniform(0.6, 1.1, (count, 1))
    camera = np.array([1.0, 1.0, 0.6])
    parts = [leaves(roots, stems, camera, 0.022, REED)]
    for rise in (0.25, 0.45, 0.62, 0.78):
        flags = unit(WIND + 0.9 * UP + bulk().normal(0, 0.55, (count, 3))) * 0.3
        parts.append(leaves(roots + stems * rise, flags, camera, 0.026, REED))
    bed = join(parts)
    bed = tinted(bed, RIPE_REED, 0.7 * ramp(bed.points[:, 2], 0.2 * height, 1.1 * height))
    plumes = leaves(
        (roots + 0.93 * stems)[::2], (0.14 * (UP + WIND) + 0.1 * lean)[::2], camera, 0.05, PLUME
    )
    return (bed + plumes).shaded(1.3)


def reed_bed(shape: Shape) -> Mesh:
    """A bank of peat under reeds, which are short where they would hide the way."""
    parts = []
    for share, spacing, scale in ((0.2, 0.27, 1), (0.55, 0.3, 0.65)):
        for x, y, facing in along_contour(shape, share, spacing):
            height = (0.85 + 0.75 * facing) * scale * random.uniform(0.85, 1.15)
            bank = rock(0.62, 0.62, 0.36 * scale, PEAT, 14)
            parts.append((bank + reed_clump(34, height, 0.24)).at(x, y))
    parts += [tuft(22, 0.36, 0.12, REED).at(x, y) for x, y, _ in along_contour(shape, 0.8, 0.3)]
    return join(parts).grounded()


def _streamers(tops: np.ndarray, lengths: np.ndarray, colour: Colour, width: float) -> Mesh:
    """Strings of narrow leaves that hang from the given points."""
    steps = np.arange(0, lengths.max(), 0.055)
    string, step = np.nonzero(steps < lengths[:, None])
    places = tops[string] - np.outer(steps[step], UP - 0.08 * WIND)
    along = unit(bulk().normal(0, 0.3, places.shape) - UP) * 0.14
    facing = unit(places * (1, 1, 0)) + 0.6 * UP + bulk().normal(0, 0.3, places.shape)
    tone = np.repeat(bulk().lognormal(0, 0.25, len(tops))[string], 4)
    return leaves(places, along, facing, width, colour).shaded(lambda _: tone)


def willow() -> Mesh:
    parts = [Tree(1.5, 0.2, (3,), 0.6, 0.25, None).grow()]
    for number in range(17):
        reach, top = 0.35 + 0.06 * number + scatter(0.1), 3.45 - 0.06 * number + scatter(0.15)
        path = curve(
            [
                (0, 0, 1.4),
                (reach * 0.4, 0, top - 0.3),
                (reach * 0.8, 0, top),
                (reach * 1.1, 0, top - 0.25),
            ]
        )
        bough = tube(path, (0.05, 0.008), paints.BARK, 5).turned(GOLDEN_ANGLE * number)
        tops = bough.points[bulk().integers(len(bough.points) // 2, len(bough.points), 34)]
        tops = tops + bulk().normal(0, (0.13, 0.13, 0.05), tops.shape) + 0.1 * UP
        fall = _streamers(tops, bulk().uniform(0.3, 1.6, len(tops)), WILLOW, 0.042)
        parts += [bough, fall.shaded(lambda points: 0.55 + 0.27 * points[:, 2])]
    return join(parts)


def pollard() -> Mesh:
    """A willow cut back to its fist, and the rods that have sprung from it."""
    top = np.array([scatter(0.2), scatter(0.2), 1.15])
    trunk = tube(
        curve([0 * top, top * (0.2, 0.2, 0.5), top], 14),
        (0.3, 0.18, 0.17, 0.2, 0.3),
        paints.BARK,
        16,
    )
    parts = [trunk.roughened(0.035, 6), rock(0.6, 0.6, 0.45, paints.BARK, 14).at(*top)]
    for _ in range(46):
        heading = unit(bulk().normal(0, 0.42, 3) * (1, 1, 0) + UP) * random.uniform(0.9, 1.55)
        rod = curve([top, top + heading * (0.6, 0.6, 0.45), top + heading + 0.15 * WIND], 26)
        along = unit(heading + WIND + bulk().normal(0, 0.7, (18, 3))) * 0.16
        spray = leaves(rod[8:], along, UP + bulk().normal(0, 0.6, (18, 3)), 0.042, WILLOW)
        parts += [tube(rod[::5], (0.018, 0.004), paints.STRAW, 4).shaded(0.5), spray.shaded(1.3)]
    return join([*parts, tuft(60, 0.4, 0.35, REED)]).grounded()


def snag() -> Mesh:
    """A tree that the water killed, on stilted roots and bearded with lichen."""
    tree = Tree(1.3, 0.17, (3, 3, 2), 1.05, 0.42, None, SNAG_BARK).grow()
    high = tree.points[tree.points[:, 2] > 1.45]
    tops = high[bulk().integers(0, len(high), 26)].repeat(5, axis=0)
    tops = tops + bulk().normal(0, 0.03, tops.shape)
    beards = _streamers(tops, bulk().uniform(0.1, 0.75, len(tops)), BEARD, 0.03)
    roots = [
        tube(
            curve([(0, 0, 0.6), (0.3, 0, 0.42), (0.52 + scatter(0.12), 0, 0)]),
            (0.09, 0.03),
            SNAG_BARK,
        ).turned(51 * n + scatter(15))
        for n in range(7)
    ]
    return tide_marked(join([tree, *roots]), 0.5).grounded() + beards


def tussock() -> Mesh:
    mounds = [
        (rock(0.3, 0.3, 0.5, PEAT, 10) + tuft(110, 0.45, 0.1, colour).at(z=0.14))
        .scaled(size)
        .at(x, y)
        for x, y, size, colour in (
            (-0.1, -0.1, 1.2, REED),
            (0.22, 0.05, 0.8, RIPE_REED),
            (-0.05, 0.25, 0.7, REED),
        )
    ]
    return join(mounds).shaded(0.8).grounded().turned(scatter(180))


def irises(colour: Colour) -> Mesh:
    petal = ball(0.03, Paint(colour, Finish.PLAIN), 6).scaled(1, 1, 1.3)
    heads = [petal.at(scatter(0.22), scatter(0.22), random.uniform(0.28, 0.42)) for _ in range(9)]
    return join([tuft(60, 0.42, 0.22, REED), *heads])


def driftwood() -> Mesh:
    """A bleached trunk along x, with its roots in the air."""
    trunk = curve([(-0.45, 0, 0.16), (0, scatter(0.1), 0.1), (0.7, scatter(0.15), 0.08)])
    limbs = [tube(trunk, (0.15, 0.1, 0.05), DRIFTWOOD, 9)]
    for number in range(8):
        root = curve([(0.1, 0, 0), (-0.08, 0, 0.18), (-0.2 + scatter(0.1), scatter(0.1), 0.42)])
        limbs.append(tube(root, (0.07, 0.012), DRIFTWOOD).turned(x=45 * number).at(-0.45, 0, 0.16))
    limbs.append(
        tube(curve([trunk[6], (0.25, 0.1, 0.3), (0.5, 0.05, 0.5)]), (0.05, 0.012), DRIFTWOOD)
    )
    return join(limbs).roughened(0.014, 7).grounded()


def reed_stook() -> Mesh:
    """Cut reeds, stood up to dry."""
    angle, count = bulk().uniform(0, 2 * np.pi, 520), 520
    out = np.column_stack([np.cos(angle), np.sin(angle), np.zeros(count)])
    feet = out * bulk().uniform(0.25, 0.4, (count, 1))
    stems = (UP - 1.0 * feet + bulk().normal(0, 0.035, (count, 3))) * bulk().uniform(
        1, 1.35, (count, 1)
    )
    core = lathe([(0.3, 0), (0.05, 0.85)], paints.STRAW).shaded(0.5)
    return join([core, leaves(feet, stems, out, 0.03, RIPE_REED), coil(0.11, 3, 0.1).at(z=0.72)])


def puffballs(paint: Paint) -> Mesh:
    """Pale caps on thin stalks."""
    caps = []
    for _ in range(9):
        height, size = random.uniform(0.08, 0.3), random.uniform(0.03, 0.06)
        cap = lathe([(size, 0), (size * 0.7, size), (0, size * 1.5)], paint, 8).shaded(0.5)
        stalk = tube([(0, 0, 0), (0, 0, height)], 0.008, replace(paints.BONE, variety=0), 4)
        caps.append(
            (stalk + cap.at(z=height)).turned(x=scatter(15)).at(scatter(0.25), scatter(0.25))
        )
    return join(caps).grounded()
