"""Old Jory, who wears the net that he is mending and sells what comes up in it."""

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, lathe, spike, tube
from demo.art.creatures.craft.motion import posed
from demo.art.creatures.craft.paint import (
    BONE,
    STEEL,
    WOOD,
    Paint,
)
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.space import spline
from demo.art.creatures.stock import faces, folk, hair, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import linear

BUILD = Build(chest=0.9, belly=0.9, arms=0.82, legs=0.82, hands=1.1)
WHITE = hair.tresses("#e0dcd0", "#98948c")
FACE = faces.Face(
    faces.complexion("#b87c58"),
    WHITE,
    linear("#6890a0"),
    cheeks=0.85,
    nose=1.3,
    lips=0.7,
    brows=1.7,
    lids=0.55,
    age=1,
    smile=0.7,
    flush=0.55,
)
GANSEY = folk.wool("#3c5c78")
OILSKIN = Paint(linear("#c49a30"), linear("#5c4418"), wear=0.5, scale=16, roughness=0.45)
TWINE, CORK = Paint(linear("#a89c74"), wear=0.4), Paint(linear("#d06c2c"), wear=0.3)

REST = moves.AT_EASE | posed(
    move=(0, -0.05, -0.07),
    spine=(9, 0, 0),
    chest=(14, 0, 0),
    neck=(6, 0, 0),
    head=(-36, 0, 0),
    foot_r=(0.07, 0, 0),
    foot_l=(-0.07, 0.04, 0),
    hand_r=(0.3, 0.52, -0.3),
    hand_r_aim=(0.05, 0, 1),
    hand_l=(0.05, 0.45, -0.55),
)


def head(grain: float) -> Part:
    profile = [
        (0.155, -0.03),
        (0.12, -0.002),
        (0.094, 0.01),
        (0.085, 0.055),
        (0.05, 0.088),
        (0, 0.094),
    ]
    souwester = folk.hat(profile, OILSKIN, (-24, 0, 0)).placed((0, -0.004, 0.008))
    stem = tube(
        [(-0.014, 0.088, -0.064), (-0.04, 0.13, -0.078), (-0.06, 0.16, -0.09)], 0.0035, BONE
    )
    bowl = lathe([(0, -0.008), (0.012, 0), (0.014, 0.026), (0.008, 0.024)], BONE, 12).placed(
        (-0.064, 0.166, -0.09)
    )
    whiskers = hair.beard(WHITE, grain, 0.035) + hair.tonsure(WHITE, grain)
    return (
        join([FACE.sculpted(grain), whiskers, souwester, stem, bowl])
        .placed(BUILD.skull, size=1.08)
        .on("head")
    )


def net() -> Part:
    """Over the left shoulder, and down to the knees before and behind."""
    inner = [
        (0.05, 0.26, 0.5),
        (0, 0.19, 1.0),
        (-0.06, 0.15, 1.35),
        (-0.1, -0.01, 1.55),
        (-0.04, -0.17, 1.35),
        (0.08, -0.2, 0.95),
        (0.16, -0.3, 0.35),
    ]
    outer = [
        (-0.32, 0.16, 0.42),
        (-0.24, 0.17, 1.0),
        (-0.2, 0.13, 1.35),
        (-0.22, -0.01, 1.52),
        (-0.22, -0.15, 1.35),
        (-0.27, -0.18, 0.95),
        (-0.36, -0.24, 0.3),
    ]
    knots = spline(np.linspace(inner, outer, 7).swapaxes(0, 1), 40)
    cords = [
        tube(
            [row[min(first + step % 2, 6)] for step, row in enumerate(knots[shift:])],
            0.0055,
            TWINE,
            sides=4,
        )
        for first in range(6)
        for shift in (0, 1)
    ]
    corks = [
        bead(knot, 0.034, CORK)
        for knot in [*knots[0, ::2], *knots[-1, ::2], *knots[[5, 10, 29, 34], -1]]
    ]
    return join([*cords, *corks]).along({1.0: "hips", 1.3: "chest"})


def eel_spear() -> Part:
    tines = [
        spike((0, 0, 0.5), (x, 0, 0.85), 0.017, STEEL, bend=(0.45 * x, 0, -0.06))
        for x in (-0.1, 0, 0.1)
    ]
    return join([tube([(0, 0, -1.12), (0, 0, 0.55)], 0.017, WOOD), *tines])


def build(grain: float = faces.FAR) -> Figure:
    rig = BUILD.rig()
    body = folk.dressed(BUILD, FACE.skin, GANSEY, folk.wool("#5c5444"), boot=0.5)
    parts = [body, folk.scarf(BUILD, GANSEY, 0.018, 2), net(), rig.held(eel_spear(), "hand_r")]
    return Figure(rig, join([*parts, head(grain)]), folk.about_town(REST), size=0.97)
