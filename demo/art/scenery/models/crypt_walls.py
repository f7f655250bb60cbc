"""The crypt's walls. An arm runs from the middle of the cell to each edge that it crosses."""

import itertools
import random
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from demo.art.easing import ramp
from demo.art.scenery import paints
from demo.art.scenery.catalogue import (
    BOTTOM,
    CANDLELIGHT,
    LEFT,
    SHAPES,
    STRAIGHT,
    TALL_ALONG_X,
    TALL_ALONG_Y,
    Shape,
    Wall,
    corner_share,
    void,
)
from demo.art.scenery.chance import scatter, seeded
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import relics
from demo.art.scenery.models.masonry import (
    COURSE,
    arch,
    course,
    lancet,
    moulding,
    pier,
    pointed_arch,
    rubble,
)
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import ball, box, hoop, lathe, plate, stone, tube

THICKNESS = 0.5
FACE = THICKNESS / 2
TALL, CUT_AWAY = 12, 2  # How many courses a wall has.
PLINTH, CORNICE = 0, 10  # Which courses they are, from the ground.
Opening = tuple[float, int, int]
"""Half its width, its first course, and the course above its last."""


def _style(level: int, courses: int) -> tuple[float, Paint]:
    """The depth and the stone of one course."""
    if courses == TALL and level == PLINTH:
        return THICKNESS + 0.1, paints.BASALT
    if level == CORNICE:
        return THICKNESS + 0.09, paints.DRESSED
    return THICKNESS, paints.BASALT if level == courses - 1 else paints.MASONRY


def _bond(level: int) -> float:
    """How far into the cell the stone that straddles its edge reaches."""
    return 0.0 if level % 2 == 0 else (0.15, 0.19, 0.13)[level % 3]


def _neighbour(courses: int) -> Mesh:
    """The stones on and beyond the cell's edge, about x = 0: the same in every tile."""
    rows = []
    with seeded("neighbour"):
        for level in range(courses):
            depth, paint = _style(level, courses)
            if bond := _bond(level):
                even = Paint(paint.colour, variety=0.04)
                rows.append(
                    stone(2 * bond - 0.008, depth, COURSE - 0.008, even).at(z=level * COURSE)
                )
            rows.append(course(bond, 0.5, depth, paint).at(z=level * COURSE))
    return join(rows)


def _stretch(start: float, end: float, courses: int, opening: Opening = (0, 0, 0)) -> Mesh:
    """Wall along x, bonded into its neighbour at an end that lies on the cell's edge."""
    gap, first, last = opening
    parts = []
    for level in range(courses):
        left, right = max(start, _bond(level) - 0.5), min(end, 0.5 - _bond(level))
        spans = [(left, -gap), (gap, right)] if first <= level < last else [(left, right)]
        parts += [
            course(a, b, *_style(level, courses)).at(z=level * COURSE)
            for a, b in spans
            if b - a > 0.03
        ]
    core = box(
        end - start + 0.6, 0.1 if gap else THICKNESS - 0.08, courses * COURSE - 0.04, paints.MORTAR
    )
    parts.append(core.at((start + end) / 2, -0.16 if gap else 0))
    edge = _neighbour(courses)
    if end == 0.5:
        parts.append(edge.at(0.5))
    if start == -0.5:
        parts.append(edge.scaled(-1, 1, 1).at(-0.5))
    return join(parts)


def _buttress() -> Mesh:
    foot = pier(0.36, 0.3, 4, paints.DRESSED).at(0, 0.31)
    shaft = pier(0.3, 0.2, 8, paints.DRESSED).at(0, 0.28)
    weathering = plate([(0, 0), (0.3, 0), (0.3, 0.04), (0, 0.3)], 0.38, paints.BASALT).swapped()
    return join(
        [
            _stretch(-0.5, 0.5, TALL),
            stone(0.44, 0.3, 0.2, paints.BASALT).at(0, 0.35),
            foot,
            shaft,
            weathering.at(0, 0.18, 1.04),
            weathering.scaled(0.9, 0.7, 1).at(0, 0.22, 2.08),
            relics.skull().scaled(1.35).at(0, 0.36, 1.66),
        ]
    )


def _niche(contents: Callable[[], Mesh], sill: float = 0.4) -> Mesh:
    """A recess under a pointed arch, with its contents standing on the sill."""
    width, spring = 0.56, 1.36
    head = pointed_arch(width + 0.1, spring)
    spandrel = plate([(0.36, 1.85), (0.36, spring), *head[-2:4:-1]], 0.2, paints.MASONRY)
    return join(
        [
            _stretch(-0.5, 0.5, TALL, (0.33, round(sill / COURSE), 9)),
            spandrel.at(y=FACE - 0.12).paired(),
            plate(lancet(0.7, sill, spring), 0.04, paints.BASALT).at(y=-0.08),
            arch(width, sill, spring, 0.2).at(y=FACE - 0.04),
            stone(0.84, 0.4, 0.08, paints.DRESSED).at(0, 0.22, sill - 0.06),
            contents().at(0, 0.2, sill + 0.02),
        ]
    )


def _ossuary() -> Mesh:
    return join(
        relics.skull()
        .turned(scatter(22) - 15, x=10, y=scatter(10))
        .at((place - (count - 1) / 2) * 0.135, scatter(0.02), 0.135 * level)
        for level, count in enumerate((4, 4, 4, 4, 4, 3, 4, 3, 2))
        for place in range(count)
    )


def _grating() -> Mesh:
    bars = [tube([(x, 0, 0), (x, 0, 1.4)], 0.015, paints.IRON) for x in np.linspace(-0.2, 0.2, 5)]
    rails = [box(0.6, 0.04, 0.04, paints.IRON).at(z=z) for z in (0.2, 0.7, 1.1)]
    dark = plate(lancet(0.6, 0, 1.15), 0.02, paints.VOID).at(y=-0.12)
    return join([*bars, *rails, dark])


def _stained_glass() -> Mesh:
    """Diamond panes that shine a little, as if a lamp burned behind them."""
    glass = [(0.3, 0.025, 0.02), (0.04, 0.1, 0.2), (0.42, 0.22, 0.05)]
    pane = [(-0.052, 0), (0, 0.078), (0.052, 0), (0, -0.078)]
    panes = []
    for row, place in itertools.product(range(13), range(-4, 5)):
        if (row + place) % 2 == 0:
            colour = glass[(abs(place) + abs(row - 7)) // 2 % 3 - 1]
            paint = Paint(colour, Finish.GLOW, variety=0.5)
            panes.append(plate(pane, 0.01, paint).at(place * 0.064, 0, 0.05 + row * 0.094))
    return join([*panes, plate(lancet(0.6, 0, 0.8), 0.01, paints.MORTAR).at(y=-0.02)])


def _offering() -> Mesh:
    return relics.urn(paints.VERDIGRIS).scaled(0.8).at(y=-0.04) + join(
        relics.candles(3, 0.05).at(x, 0.12) for x in (-0.25, 0.25)
    )


def _burial_shelves() -> Mesh:
    parts = [_stretch(-0.5, 0.5, TALL, (0.36, 2, 9))]
    for z in (0.36, 0.84, 1.32):
        parts.append(stone(0.8, 0.46, 0.1, paints.DRESSED).at(0, 0.09, z))
        shroud = tube(
            [(x, 0, 0.07) for x in np.linspace(-0.14, 0.32, 6)], (0.09, 0.05), paints.LINEN
        )
        remains = random.choice([shroud.roughened(0.012, 14), relics.ribcage().turned(-90)])
        parts.append((remains + relics.skull().turned(-20).at(-0.22)).at(0, 0.2, z + 0.1))
    return join([*parts, relics.cobweb(0.4).at(-0.36, FACE + 0.02, 1.8)])


def _hung_with(decoration: Callable[[], Mesh]) -> Mesh:
    return _stretch(-0.5, 0.5, TALL) + decoration().at(0, FACE + 0.07, 1.92)


def _shackles() -> Mesh:
    def shackle(links: int) -> Mesh:
        cuff = hoop(0.045, 0.013, paints.IRON).turned(x=80).at(z=-0.055 * links)
        return relics.chain(links) + cuff + ball(0.04, paints.IRON)

    fallen = relics.bones(5, 0.1).at(0, 0.1, -1.92)
    return shackle(11).at(-0.2, -0.03, -0.25) + shackle(14).at(0.2, -0.03, -0.25) + fallen


def _cobwebs() -> Mesh:
    webs = relics.cobweb(0.85).at(-0.46) + relics.cobweb(0.5).scaled(-1, 1, 1).at(0.46)
    return webs.at(0, -0.02, 0.07)


def _crumbling() -> Mesh:
    wall = _stretch(-0.5, 0.5, TALL, (0.17, 3, 6))
    fill = rubble(7, 0.1, 0.22, paints.BASALT).at(0, 0.05, 0.6)
    wall = wall.mossy(
        lambda points: 0.4 * ramp(np.hypot(points[:, 0], points[:, 2] / 4), 0.42, 0.1)
    )
    return wall + fill + rubble(6, 0.24, 0.2).scaled(1, 0.45, 1).at(y=0.38)


FACES: dict[str, tuple[Callable[[], Mesh], float]] = {
    **{f"plain-{number}": (partial(_stretch, -0.5, 0.5, TALL), 1) for number in (1, 2, 3)},
    "buttress": (_buttress, 1.6),
    "statue": (partial(_niche, lambda: relics.mourner().scaled(1.02)), 0.4),
    "ossuary": (partial(_niche, _ossuary), 0.4),
    "offering": (partial(_niche, _offering, 0.8), 0.4),
    "grating": (partial(_niche, _grating, 0.2), 0.25),
    "window": (partial(_niche, _stained_glass, 0.6), 0.1),
    "shelves": (_burial_shelves, 0.7),
    "banner": (partial(_hung_with, partial(relics.banner, 0.58, 1.45)), 0.35),
    "shackles": (partial(_hung_with, _shackles), 0.25),
    "crumbling": (_crumbling, 0.4),
    "cobwebs": (partial(_hung_with, _cobwebs), 0.5),
}
LIGHTS = {"offering": CANDLELIGHT, "window": ':color "#a0a8ff" :radius 2.6 :strength 0.6'}


def _corner(shape: Shape) -> Mesh:
    """A pier and its arms. An arm is tall when the camera sees the floor at its foot."""
    top, right, bottom, left = shape
    sides = [(top, left, -1, False), (right, bottom, 1, False)]
    sides += [(top, right, -1, True), (left, bottom, 1, True)]
    arms, is_tall = [], False
    for behind, before, sign, along_y in sides:
        if behind != before:
            start, end = sorted((0.2 * sign, 0.5 * sign))
            arm = _stretch(start, end, TALL if before else CUT_AWAY)
            arms.append(arm.swapped() if along_y else arm)
            is_tall |= before
    return join([*arms, _tall_pier() if is_tall else _low_pier()])


def _low_pier() -> Mesh:
    cap = moulding(0.7, 0.7, 2, paints.BASALT, 0.14).at(z=0.5)
    return pier(0.62, 0.62, 2, paints.MASONRY) + cap


def _tall_pier() -> Mesh:
    cap = lathe([(0.5, 0), (0.5, 0.05), (0.12, 0.26), (0, 0.26)], paints.BASALT, 4, smooth=False)
    return join(
        [
            pier(0.66, 0.66, 9, paints.DRESSED),
            moulding(0.84, 0.84, 2, paints.BASALT).scaled(1, 1, 2),
            moulding(0.72, 0.72, 1, paints.BASALT).at(z=1.04),
            moulding(0.7, 0.7, 2, paints.DRESSED, -0.08).at(z=2.3),
            cap.at(z=2.44),
        ]
    )


def in_place(shape: Shape, build: Callable[[], Mesh], along_y: bool = False) -> Mesh:
    """Blacks out the ground behind the wall, and lets the stone fade into that blackness."""
    wall = build().swapped() if along_y else build()
    wall = wall.shaded(lambda points: 1 - 0.6 * ramp(points[:, 2], 2.15, 2.4))
    if not shape[BOTTOM]:
        depth = 0.5 - corner_share(shape, wall.points)
        wall = wall.shaded(lambda p: 1 - 0.9 * ramp(depth, 0, 0.2) * ramp(p[:, 2], 0.6, 0.1))
    return wall + void(shape)


def walls() -> Iterator[Wall]:
    for shape in (TALL_ALONG_X, TALL_ALONG_Y):
        for name, (build, weight) in FACES.items():
            face = partial(in_place, shape, build, shape == TALL_ALONG_Y)
            yield Wall(name, shape, face, weight, LIGHTS.get(name, ""))
    for shape in SHAPES:
        if shape not in STRAIGHT:
            yield Wall("corner", shape, partial(in_place, shape, partial(_corner, shape)))
        elif not shape[BOTTOM]:
            low = partial(in_place, shape, partial(_stretch, -0.5, 0.5, CUT_AWAY), shape[LEFT])
            yield from (Wall(f"low-{number}", shape, low) for number in (1, 2, 3))
