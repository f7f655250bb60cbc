"""A knee-high scavenger, mostly ears and teeth, that comes in swarms."""

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, spike, tube
from demo.art.creatures.craft.motion import Gait, posed
from demo.art.creatures.craft.paint import BONE, GORE, HORN, Paint, fur, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import strand
from demo.art.creatures.craft.shapes import ball, heights, rod
from demo.art.creatures.stock import attacks, deaths, garb, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import FLAME, linear

BUILD = Build(chest=1.08, belly=1.4, arms=0.9, legs=0.95, reach=1.3, hands=1.35)
HIDE = Paint(linear("#a85c40"), linear("#341814"), wear=0.95, scale=12, roughness=0.5, relief=0.012)
BELLY = HIDE.tinted(linear("#c89c70"))
PELT = fur(linear("#40302a"))
TAIL_JOINTS = [(0, -0.08, 0.98), (0, -0.36, 0.8), (0, -0.66, 0.72), (0, -0.95, 0.6)]

REST = posed(
    move=(0, -0.14, -0.3),
    hips=(26, 0, 0),
    spine=(12, 0, 0),
    chest=(16, 0, 0),
    neck=(-12, 0, 0),
    head=(-50, 0, 0),
    jaw=(16, 0, 0),
    foot_l=(-0.12, 0.06, 0),
    foot_l_turn=(0, 0, -25),
    foot_l_pole=(-0.5, 0, 0),
    foot_r=(0.12, -0.08, 0),
    foot_r_turn=(0, 0, 25),
    foot_r_pole=(0.5, 0, 0),
    hand_r=(0.32, 0.38, -0.55),
    hand_l=(-0.32, 0.42, -0.5),
)
SCURRY = REST | posed(move=(0, -0.1, -0.24), foot_l_pole=(-0.2, 0, 0), foot_r_pole=(0.2, 0, 0))


def teeth(height: float, length: float) -> Part:
    roots = [(0.012, 0.142, 1.2), (0.04, 0.125, 0.8), (0.06, 0.095, 1), (0.068, 0.06, 0.6)]
    return join(
        spike((x, y, height), (x, y + 0.008, height + length * size), 0.012, BONE)
        for x, y, size in roots
    ).paired()


def head() -> Part:
    clay = Clay(HIDE, 0.009, blend=0.025)
    clay.add(ball((0, 0, 0.02), (0.095, 0.105, 0.08)))
    clay.add(ball((0, 0.075, -0.018), (0.078, 0.08, 0.036)))
    clay.add(ball((0, 0.145, 0.005), (0.022, 0.02, 0.018)))
    clay.add(rod((0.012, 0.102, 0.03), (0.075, 0.07, 0.066), 0.016), blend=0.01)
    jaw = Clay(HIDE, 0.009)
    jaw.add(ball((0, 0.06, -0.078), (0.074, 0.092, 0.026)))
    lower = jaw.fired().dyed(ball((0, 0.06, -0.04), (0.065, 0.085, 0.035)), GORE)
    span = [(0.07, -0.01, 0.03), (0.17, -0.04, 0.085), (0.25, -0.13, 0.1)]
    ear = tube(span, (0.025, 0.05, 0.03, 0.002), HIDE, flat=0.25, thin_axis=(0, 1, 0.4), sides=14)
    ear = ear.dyed(ball((0.16, -0.01, 0.09), (0.07, 0.03, 0.03)), BELLY)
    eye = bead((0.046, 0.092, 0.026), 0.012, light(FLAME, 1.6))
    scalp = clay.fired().embossed(
        ball((0, -0.03, 0.09), (0.045, 0.12, 0.07)).ragged(0.02), PELT, 0.012
    )
    upper = join([scalp, (ear + eye).paired(), teeth(-0.035, -0.045)])
    return (upper.on("head") + (lower + teeth(-0.07, 0.035)).on("jaw")).placed(
        BUILD.skull, size=1.85
    )


def body() -> Part:
    skin = (
        BUILD.flesh(HIDE, grain=0.018)
        .fired()
        .dyed(ball((0, 0.2, 1.15), (0.17, 0.17, 0.3)), BELLY, 0.03)
    )
    skin = skin.embossed(ball((0, -0.15, 1.38), (0.24, 0.17, 0.36)).ragged(0.06), PELT, 0.02)
    spines = [
        spike((0, -0.12, z), (0, -0.2 - length, z + 0.04), 0.04, BONE)
        for z, length in zip(
            np.linspace(1.08, 1.52, 5), (0.06, 0.12, 0.17, 0.19, 0.13), strict=True
        )
    ]
    tail = tube(TAIL_JOINTS, (0.06, 0.035, 0.025, 0.008), BELLY)
    tail = tail.along({-0.1: "hips", -0.24: "tail1", -0.52: "tail2", -0.8: "tail3"}, axis=1)
    ridge = join(spines).along({1.1: "spine", 1.3: "chest"})
    return join([skin.dyed(heights(-1, 0.25), HORN, 0.15), ridge, tail])


def build() -> Figure:
    return Figure(
        BUILD.rig(*strand("tail", "hips", TAIL_JOINTS, stiffness=130)),
        join([body(), head(), garb.claws(BUILD, 0.2, HIDE, BONE)]),
        {
            "idle": moves.breathe(REST, 0.72, depth=2.2),
            "walk": moves.stride(SCURRY, Gait(2.7, 0.32, 0.26, 40), 0.44, arms=(0.4, 0.4)),
            "attack": attacks.maul(REST, 0.49, lunge=0.38),
            "hit": moves.flinch(REST, 0.24),
            "death": deaths.topple(REST, 0.63, thickness=0.17),
        },
        size=0.6,
    )
