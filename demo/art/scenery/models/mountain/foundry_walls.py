"""The foundry's walls: sooty brick on an iron skirt, with what the founders built into it."""

import itertools
import math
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
from demo.art.scenery.chance import noise, seeded
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, relics
from demo.art.scenery.models.crypt_walls import in_place
from demo.art.scenery.models.mountain.highland_props import great_chain
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import arc, ball, box, curve, disc, hoop, plate, ring_of, tube

BRICK = Paint(linear("#7a4634"), variety=0.3)
FIREBRICK = Paint(linear("#98805c"), variety=0.2)
CAST_IRON = Paint(linear("#50545c"), Finish.METAL)
COPPER = Paint(linear("#b06c40"), Finish.METAL)
MELT = Paint(linear("#ff8a20"), Finish.GLOW, variety=0)
FURNACE_LIGHT = ':color "#ff7a30" :radius 4 :strength 1 :flicker 0.3'
LENGTH, COURSE, FACE = 0.25, 0.12, 0.25
TALL, CUT_AWAY = 20, 4


def bricks(start: float, end: float, courses: int, depth: float = 2 * FACE) -> Mesh:
    """Along x, in a bond that repeats from cell to cell."""
    parts = [
        box(end - start, depth - 0.04, courses * COURSE - 0.02, paints.MORTAR).at((start + end) / 2)
    ]
    for level in range(courses):
        joints = (np.arange(-12, 13) + level % 2 / 2) * LENGTH
        for left, right in itertools.pairwise(np.unique(joints.clip(start, end))):
            brick = partial(box, right - left - 0.012, depth, COURSE - 0.014, BRICK, 0.01)
            if left < -0.5 < right or left < 0.5 < right:
                with seeded(level):  # The next tile has the other half of it.
                    piece = brick()
            else:
                piece = brick()
            parts.append(piece.at((left + right) / 2, 0, level * COURSE))
    return join(parts)


def riveted(width: float, depth: float, height: float) -> Mesh:
    """An iron casting, with rivets up both sides that the camera sees."""
    rows = np.arange(0.08, height, 0.2)
    heads = [(x * (width / 2 - 0.04), depth / 2, z) for x in (-1, 1) for z in rows]
    heads += [(width / 2, y * (depth / 2 - 0.04), z) for y in (-1, 1) for z in rows]
    return box(width, depth, height, CAST_IRON) + fittings.studs(heads)


def heated(mesh: Mesh) -> Mesh:
    """Molten: yellow in streaks, and red between them."""
    heat = ramp(noise(mesh.points * (1, 1, 0.4), 7), -0.9, 0.9)
    mesh.colours[:] = np.array(MELT.colour) * np.column_stack(
        [0.7 + 0.3 * heat, 0.4 + 1.5 * heat, 0.3 + 3 * heat**3]
    )
    return mesh


def fire_door(width: float, height: float) -> Mesh:
    """A round-headed mouth that faces +y, barred, and bright within."""
    radius = width / 2
    head = arc(radius, 0, 180, 9)[:, :2] + (0, height - radius)
    glow = plate([(-radius, 0), (radius, 0), *head], 0.02, MELT)
    glow = heated(glow).shaded(lambda points: 1.1 - 0.9 * points[:, 2] / height)
    wedges = [
        box(0.3 * radius, 0.14, 0.17, FIREBRICK).at(z=radius).turned(y=turn).at(z=height - radius)
        for turn in np.linspace(-90, 90, 11)
    ]
    jambs = [
        box(0.17, 0.14, 0.11, FIREBRICK).at(radius + 0.085, 0, z)
        for z in np.arange(0, height - radius - 0.1, COURSE)
    ]
    bars = [
        tube([(x, 0.04, 0), (x, 0.04, height * 0.55)], 0.016, CAST_IRON)
        for x in np.linspace(-0.7, 0.7, 5) * radius
    ]
    return join(
        [
            glow,
            *wedges,
            join(jambs).paired(),
            *bars,
            box(width + 0.36, 0.24, 0.07, CAST_IRON).at(z=-0.07),
        ]
    )


def gear(radius: float, paint: Paint) -> Mesh:
    """Lies flat."""
    teeth = ring_of(14, box(0.2, 0.2, 0.14, paint).at(0.95))
    spokes = ring_of(5, box(0.8, 0.13, 0.1, paint).at(0.4))
    return join([teeth, spokes, hoop(0.82, 0.1, paint).at(z=0.06), disc(0.22, 0.2, paint)]).scaled(
        radius
    )


def _stretch(start: float, end: float, courses: int) -> Mesh:
    start, end = (edge + math.copysign(0.25, edge) * (abs(edge) == 0.5) for edge in (start, end))
    wall = bricks(start, end, courses).shaded(lambda points: 1 - 0.6 * ramp(points[:, 2], 0.8, 2.4))
    bands = [(courses * COURSE, 0.05), *([(0, 0.26), (1.92, 0.1)] if courses == TALL else [])]
    with seeded("bands"):
        straps = [
            box(end - start, 0.55, height, CAST_IRON).shaded(0.6).at((start + end) / 2, 0, z)
            for z, height in bands
        ]
    return join([wall, *straps])


def _faced(fitting: Callable[[], Mesh] | None) -> Mesh:
    wall = _stretch(-0.5, 0.5, TALL)
    return wall + fitting().at(y=FACE + 0.03) if fitting else wall


def _pipes() -> Mesh:
    pipes = []
    for x, girth in ((-0.17, 0.1), (0.17, 0.06)):
        pipes.append(
            tube(
                curve(
                    [
                        (x, -0.1, 0.3),
                        (x, 0.1, 0.45),
                        (x, 0.12, 0.8),
                        (x, 0.12, 1.5),
                        (x, 0.12, 2.35),
                    ],
                    18,
                ),
                girth,
                COPPER,
                12,
            )
        )
        pipes += [disc(girth + 0.035, 0.06, CAST_IRON).at(x, 0.12, z) for z in (0.75, 1.7)]
    return join([*pipes, gear(0.15, paints.CRIMSON).turned(x=-90).at(-0.17, 0.24, 1.15)])


def _tongs() -> Mesh:
    parts = [box(0.9, 0.05, 0.09, paints.TIMBER).at(z=1.55)]
    for x, length in ((-0.3, 1.05), (0, 0.8), (0.3, 1.15)):
        jaw = curve(
            [(0.05, 0, 0), (0, 0, -0.7 * length), (-0.07, 0, -0.87 * length), (0, 0, -length)]
        )
        parts.append(tube(jaw, 0.017, paints.IRON).paired().shaded(2).at(x, 0.05, 1.6))
    return join(parts)


def _spout() -> Mesh:
    mask = relics.skull().scaled(3).at(0, 0.02, 1.2)
    mask.colours[:] *= paints.BRONZE.colour
    stream = heated(
        tube(curve([(0, 0.15, 1.25), (0, 0.24, 1), (0, 0.25, 0.3)], 20), (0.05, 0.03), MELT)
    )
    basin = riveted(0.7, 0.34, 0.34) + heated(box(0.58, 0.24, 0.02, MELT)).at(z=0.33)
    return join([mask.shaded(2), stream, basin.at(y=0.16)])


def _peal() -> Mesh:
    shelves = [box(0.92, 0.26, 0.05, CAST_IRON).at(0, 0.1, z) for z in (0.6, 1.25)]
    bells = [
        relics.bell(paints.BRONZE).scaled(size).at(x, 0.12, z)
        for x, z, size in (
            (-0.22, 0.65, 0.4),
            (0.22, 0.65, 0.34),
            (-0.3, 1.3, 0.26),
            (0, 1.3, 0.23),
            (0.28, 1.3, 0.2),
        )
    ]
    return join([*shelves, *bells])


def _gears() -> Mesh:
    return gear(0.4, paints.BRONZE).turned(x=-90).at(-0.05, 0, 1.35) + gear(0.25, COPPER).turned(
        x=-90
    ).at(0.18, 0, 0.72)


def _chains() -> Mesh:
    swag = great_chain(curve([(-0.4, 0.06, 1.9), (0, 0.06, 1.2), (0.4, 0.06, 1.9)], 20), 0.13)
    return (
        swag
        + great_chain(curve([(0.4, 0.1, 1.9), (0.39, 0.1, 0.6)]), 0.13)
        + ball(0.1, CAST_IRON).at(0.39, 0.1, 0.55)
    )


FACES: dict[str, tuple[Callable[[], Mesh] | None, float, str]] = {
    "plain-1": (None, 1.3, ""),
    "plain-2": (None, 1.3, ""),
    "stanchion": (lambda: riveted(0.3, 0.2, 2.4) + riveted(0.42, 0.3, 0.4), 1.5, ""),
    "furnace": (lambda: fire_door(0.56, 0.85).at(z=0.4), 0.6, FURNACE_LIGHT),
    "spout": (_spout, 0.25, FURNACE_LIGHT),
    "pipes": (_pipes, 0.7, ""),
    "tongs": (_tongs, 0.4, ""),
    "peal": (_peal, 0.4, ""),
    "gears": (_gears, 0.4, ""),
    "chains": (_chains, 0.35, ""),
}


def _corner(shape: Shape) -> Mesh:
    """An iron post and its arms. An arm is tall when the camera sees the floor at its foot."""
    top, right, bottom, left = shape
    sides = [(top, left, -1, False), (right, bottom, 1, False)]
    sides += [(top, right, -1, True), (left, bottom, 1, True)]
    arms, height = [], 0.62
    for behind, before, sign, along_y in sides:
        if behind != before:
            start, end = sorted((0.25 * sign, 0.5 * sign))
            arm = _stretch(start, end, TALL if before else CUT_AWAY)
            arms.append(arm.swapped() if along_y else arm)
            height = 2.5 if before else height
    collars = [
        box(0.7, 0.7, 0.1, paints.BRONZE).shaded(0.6).at(z=z) for z in np.arange(0.3, height, 0.8)
    ]
    return join([*arms, riveted(0.62, 0.62, height), *collars])


def walls() -> Iterator[Wall]:
    for shape in (TALL_ALONG_X, TALL_ALONG_Y):
        for name, (fitting, weight, light) in FACES.items():
            face = partial(in_place, shape, partial(_faced, fitting), shape == TALL_ALONG_Y)
            yield Wall(name, shape, face, weight, light)
    for shape in SHAPES:
        if shape not in STRAIGHT:
            yield Wall("corner", shape, partial(in_place, shape, partial(_corner, shape)))
        elif not shape[BOTTOM]:
            low = partial(_stretch, -0.5, 0.5, CUT_AWAY)
            yield Wall("low", shape, partial(in_place, shape, low, shape[LEFT]))
