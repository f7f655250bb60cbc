"""Log houses under snow."""

import itertools

import numpy as np

from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, relics
from demo.art.scenery.models import village_props as village
from demo.art.scenery.models.houses import LAMPLIGHT, two_sides
from demo.art.scenery.models.masonry import free_wall, lancet, pier
from demo.art.scenery.models.mountain import frost
from demo.art.scenery.models.mountain.highland_props import antlers
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import beam, box, disc, plate, stone, tube

LOG = Paint(linear("#6a4628"), variety=0.2, grain=(3, 30, 30))
OXBLOOD = Paint(linear("#7c2820"), grain=paints.WOOD_GRAIN)
DRYSTONE = Paint(linear("#62626a"), variety=0.28)
ASHLAR = Paint(linear("#8a847a"), variety=0.14)
COURSE = 0.19
HALL, HALL_HEIGHT, KNEE = 4.8, 1.9, 0.38


def log_wall(length: float, foot: float, top: float, gable: float = 0, door: float = 0) -> Mesh:
    """Along x. Above `top` it narrows to a `gable`; a `door` is a gap in its middle."""
    logs = []
    for z in np.arange(foot + COURSE / 2, top + gable - 0.1, COURSE):
        half = length / 2 + 0.2 + scatter(0.04)
        if z > top:
            half = length / 2 * (1 - (z - top) / gable)
        spans = [(-half, -door / 2), (door / 2, half)] if door and z < 1.5 else [(-half, half)]
        for start, end in spans:
            logs.append(tube([(x, 0, z) for x in np.linspace(start, end, 9)], 0.105, LOG, 9))
            logs.append(disc(0.085, 0.01, paints.STRAW, 9).turned(y=90).at(end, 0, z))
    return join(logs).roughened(0.008, 4)


def _window() -> Mesh:
    panes = [
        box(0.15, 0.02, 0.16, LAMPLIGHT).at(x, 0.04, z) for x in (-0.09, 0.09) for z in (0.04, 0.23)
    ]
    shutter = box(0.18, 0.04, 0.44, OXBLOOD).at(0.31, 0.02)
    return join([box(0.44, 0.07, 0.44, paints.TIMBER), *panes, shutter.paired()]).at(y=0.1)


def _doorcase(width: float) -> Mesh:
    jamb = box(0.12, 0.3, 1.5, OXBLOOD).at(width / 2)
    lintel = box(width + 0.4, 0.32, 0.14, OXBLOOD).at(z=1.45)
    return join([jamb.paired(), lintel, village.lantern().at(width / 2 + 0.26, 0.24, 1.05)])


def _door() -> Mesh:
    planks = [box(0.15, 0.24, 1.45, paints.TIMBER).at(x) for x in np.linspace(-0.24, 0.24, 4)]
    straps = [box(0.62, 0.26, 0.06, paints.IRON).at(z=z) for z in (0.3, 1.1)]
    return join([*planks, *straps, _doorcase(0.72)])


def roof(length: float, half_span: float, rise: float) -> Mesh:
    """Boards under a quilt of snow, with crossed horns at the gables. The ridge runs along x."""
    count = round(length / 0.22)
    boards = [
        beam((x, 0, rise), (x, half_span + scatter(0.04), 0), 0.225, 0.05, paints.TIMBER)
        for x in (np.arange(count) - (count - 1) / 2) * length / count
    ]
    side = join(boards)
    quilt = frost.snowed(side + side.turned(180), 0.17, bare=0.16)
    slope = rise / half_span
    barge = beam((0, -0.4, rise + 0.4 * slope), (0, half_span + 0.05, -0.05), 0.08, 0.2, OXBLOOD)
    barges = (barge + barge.scaled(1, -1, 1)).at(length / 2 + 0.02).paired()
    poles = [
        tube([(-length / 2, y, 0), (length / 2, y, 0)], 0.05, LOG).at(z=rise - y * slope + 0.2)
        for y in (0.45 * half_span, 0.8 * half_span)
    ]
    return join([quilt, barges, *poles, frost.icicles(length, 0.5).at(0, half_span + 0.02)])


def _chimney(courses: int) -> Mesh:
    cap = stone(0.62, 0.62, 0.08, DRYSTONE) + box(0.3, 0.3, 0.09, paints.VOID)
    return pier(0.5, 0.5, courses, DRYSTONE, 0.17) + cap.at(z=0.17 * courses)


def lodge(length: float, depth: float, height: float, windows: tuple[float, ...]) -> Mesh:
    """Its door is in the gable that faces +x."""
    rise = 0.55 * depth
    footings = (free_wall(span + 0.2, 0.26, lambda _: 0.4, DRYSTONE) for span in (length, depth))
    front = join([log_wall(length, 0.4, height), *(_window().at(x, 0, 0.85) for x in windows)])
    end = log_wall(depth, 0.3, height, rise) + _door().at(y=0.06)
    end += antlers(paints.BONE).scaled(0.3 * depth).at(0, 0.14, height + 0.05)
    return join(
        [
            two_sides(length, depth, *footings),
            two_sides(length, depth, front, end),
            box(length - 0.1, depth - 0.1, height, paints.MORTAR),
            roof(length + 0.6, depth / 2 + 0.3, rise + 0.3).at(z=height - 0.22),
            _chimney(7).at(-0.25 * length, 0.4, height + rise - 0.6),
        ]
    )


def hall_back() -> Mesh:
    """The far walls of a house that can be entered, with its hearth."""
    wall = log_wall(HALL, 0, HALL_HEIGHT)
    hearth = pier(1.3, 0.6, 6, DRYSTONE, 0.17) + plate(
        lancet(0.75, 0.05, 0.35), 0.02, paints.MORTAR
    ).at(y=0.32)
    hearth += pier(0.8, 0.45, 5, DRYSTONE, 0.17).at(z=1.02) + fittings.coals(0.26).shaded(1.6).at(
        0, 0.45, 0.03
    )
    shelves = [box(1.6, 0.3, 0.04, paints.WOOD).at(z=z) for z in (0.75, 1.2)]
    shelves += [
        relics.urn(paints.CLAY if number % 3 else paints.WOAD).scaled(0.4).at(x, 0.04, z)
        for number, (x, z) in enumerate(
            itertools.product(np.linspace(-0.65, 0.65, 5), (0.79, 1.24))
        )
    ]
    left = (wall + join(shelves).at(0.6, 0.22)).swapped()
    return (wall + hearth.at(0, 0.35)).at(y=-HALL / 2) + left.at(-HALL / 2)


def hall_front() -> Mesh:
    """Its near walls, as far up as stays when the roof fades."""
    return two_sides(
        HALL, HALL, log_wall(HALL, 0, KNEE + 0.1), log_wall(HALL, 0, KNEE + 0.1, door=1.5)
    )


def hall_roof() -> Mesh:
    rise = 1.75
    front = join(
        [log_wall(HALL, KNEE, HALL_HEIGHT), *(_window().at(x, 0, 0.85) for x in (-1.4, 0, 1.4))]
    )
    end = log_wall(HALL, KNEE, HALL_HEIGHT, rise, door=1.5) + _doorcase(1.5)
    end += _window().at(z=2.2) + _window().at(1.65, 0, 0.85).paired()
    top = roof(HALL + 0.6, HALL / 2 + 0.3, rise + 0.24).at(z=HALL_HEIGHT - 0.16)
    return two_sides(HALL, HALL, front, end) + top


def workshop() -> Mesh:
    """An open shed, with a forge and a grindstone."""
    posts = [village.post(1.75, 0.15, LOG).at(x, y) for x in (-1.3, 1.3) for y in (-0.85, 0.85)]
    forge = pier(1, 0.9, 3, DRYSTONE, 0.18) + fittings.coals(0.36).shaded(1.6).at(z=0.54)
    blades = [relics.sword(paints.IRON).shaded(1.6).turned(x=10).at(x, 1.02) for x in (0.4, 0.7, 1)]
    rail = beam((0.1, 0.9, 0.55), (1.3, 0.9, 0.55), 0.06, 0.06, LOG)
    grindstone = disc(0.3, 0.1, ASHLAR).turned(y=90).at(1.3, 0, 0.5) + box(0.3, 0.5, 0.3, LOG).at(
        1.35
    )
    back = log_wall(2.6, 0, 1.7).at(y=-0.85) + log_wall(1.7, 0, 1.7).swapped().at(-1.3)
    top = roof(3.1, 1.1, 0.8).at(z=1.72) + _chimney(6).at(-0.7, 0.3, 2.1)
    return join([*posts, forge.at(-0.6, 0.5), *blades, rail, grindstone, back, top])
