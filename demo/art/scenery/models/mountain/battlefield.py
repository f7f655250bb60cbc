"""A battle that stopped: arrows in the air, arms on the ice, and the camps."""

import itertools
import random

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.chance import bulk, noise, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import trees
from demo.art.scenery.models import village_props as village
from demo.art.scenery.models.mountain import frost
from demo.art.scenery.models.mountain.highland_props import PLANK, flag
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import (
    arc,
    ball,
    beam,
    box,
    curve,
    disc,
    hoop,
    lathe,
    plate,
    rock,
    sheet,
    stone,
    tube,
)

FLETCHING = Paint(linear("#d8d0c0"), Finish.PLAIN)


def _arrow() -> Mesh:
    shaft = tube([(-0.28, 0, 0), (0.24, 0, 0)], 0.011, paints.TIMBER, 4)
    head = tube([(0.22, 0, 0), (0.33, 0, 0)], (0.028, 0.002), paints.IRON, 4)
    return join([shaft, head, tube([(-0.3, 0, 0), (-0.17, 0, 0)], (0.04, 0.012), FLETCHING, 4)])


def volley(heading: float) -> Mesh:
    """Arrows that have not come down."""
    return join(
        _arrow()
        .turned(scatter(5), y=22 + scatter(8))
        .at(*bulk().uniform((-0.7, -0.6, 1.3), (0.7, 0.6, 2.4)))
        for _ in range(11)
    ).turned(heading)


def shield(paint: Paint) -> Mesh:
    stripe = box(0.44, 0.09, 0.034, FLETCHING)
    boss = ball(0.055, paints.IRON).at(z=0.03)
    return join([disc(0.23, 0.03, paint), hoop(0.23, 0.016, paints.IRON).at(z=0.02), stripe, boss])


def dropped_arms(paint: Paint) -> Mesh:
    spear = tube([(-0.6, 0, 0.02), (0.5, 0, 0.02)], 0.014, PLANK) + tube(
        [(0.48, 0, 0.02), (0.68, 0, 0.02)], (0.035, 0.002), paints.IRON, 4
    )
    arrows = [_arrow().turned(y=55).at(scatter(0.4), scatter(0.3), 0.15) for _ in range(2)]
    return join(
        [shield(paint).at(scatter(0.2), 0.15), spear.turned(scatter(90)), *arrows]
    ).grounded()


def standard(paint: Paint) -> Mesh:
    pole = tube([(0, 0, 0), (0, 0, 2.7)], 0.03, PLANK) + ball(0.06, paints.GOLD).at(z=2.73)
    shields = [shield(paint).turned(x=-65).at(0, 0.2, 0.2).turned(turn) for turn in (20, -100)]
    return join([pole, flag(1.25, 0.75, paint).at(z=2.62), *shields, frost.ice_spikes(5, 0.4)])


def stakes() -> Mesh:
    """Crossed on a beam, against horses."""
    points = [
        lathe([(0, -0.6), (0.04, -0.45), (0.04, 0.5), (0, 0.72)], PLANK, 6)
        .turned(x=lean + scatter(6))
        .at(x, 0, 0.42)
        for x in (-0.45, -0.15, 0.15, 0.45)
        for lean in (-45, 45)
    ]
    spine = frost.snowed(trees.log(1.3, 0.07), 0.04) + frost.icicles(1.1, 0.3)
    return join([*points, spine.at(z=0.35)]).grounded()


def stopped_splash() -> Mesh:
    """A siege stone half way through the ice."""
    crown = [
        frost.icicle(random.uniform(0.6, 1.5), 0.13)
        .scaled(1, 1, -1)
        .turned(y=random.uniform(12, 34))
        .at(0.45)
        .turned(turn)
        for turn in range(0, 360, 14)
    ]
    drops = [
        frost.iced(ball(random.uniform(0.025, 0.06), frost.ICE, 6))
        .shaded(1.6)
        .at(random.uniform(0.4, 1.1), 0, random.uniform(0.9, 2.1))
        .turned(scatter(180))
        for _ in range(45)
    ]
    shot = rock(0.75, 0.75, 0.75, paints.DRESSED).at(z=0.65)
    return join([*crown, *drops, shot, frost.ice_chips(22, 0.95, 0.3)]).grounded()


def tent(paint: Paint) -> Mesh:
    profile = (
        curve([(1.2, 0), (1.08, 0.6), (1.05, 1.1)], 5),
        curve([(1.15, 1.05), (0.5, 1.6), (0.03, 2.35)], 7),
    )
    gores = [
        sheet(
            [
                arc(radius, 22.5 * step, 22.5 * (step + 1), 3) * [[1], [0.95], [1]] + (0, 0, z)
                for radius, z in part
            ],
            paints.LINEN if step % 2 else paint,
        )
        for step, part in itertools.product(range(16), profile)
    ]
    cloth = join(gores).shaded(
        lambda points: 0.62 + 0.12 * noise(points, 3) + 0.2 * ramp(points[:, 2], 0, 2)
    )
    door = plate([(-0.36, 0), (0.36, 0), (0, 1.05)], 0.2, paints.VOID).at(y=1.1).turned(-20)
    pole = tube([(0, 0, 2.2), (0, 0, 2.9)], 0.02, PLANK) + flag(0.7, 0.25, paint).at(z=2.88)
    return join([frost.snowed(cloth, 0.05, 0.55), door, pole])


def trebuchet() -> Mesh:
    """In mid-throw, towards +x."""
    side = [beam((-1.4, 0, 0.1), (1.4, 0, 0.1), 0.2, 0.2, PLANK)]
    side += [beam((x, 0, 0.1), (0, 0, 2.2), 0.15, 0.15, PLANK) for x in (-1.1, 0.02, 1.1)]
    side += [village.wheel(0.3, PLANK).at(x, 0.16, 0.3) for x in (-1, 1)]
    frame = [join(side).at(y=0.55), join(side).scaled(1, -1, 1).at(y=-0.55)]
    frame += [
        beam((x, -0.7, z), (x, 0.7, z), 0.14, 0.14, PLANK)
        for x, z in ((-1.25, 0.2), (1.25, 0.2), (0, 2.2))
    ]
    arm = tube([(0.4, 0, 1.6), (-1.2, 0, 4.1)], (0.12, 0.05), PLANK)
    weight = village.crate(0.75).at(0.45, 0, 0.7) + stone(0.6, 0.6, 0.2, paints.MASONRY).at(
        0.45, 0, 1.35
    )
    sling = tube(curve([(-1.2, 0, 4.1), (-0.7, 0, 4.4), (-0.3, 0, 4.3)]), 0.015, paints.STRAW)
    shot = rock(0.45, 0.45, 0.45, paints.DRESSED).at(0.7, 0, 4.9)
    return join([frost.snowed(join([*frame, weight]), 0.05), arm, sling, shot])
