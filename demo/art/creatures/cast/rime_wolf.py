"""A wolf of the pass, slate blue, with a white ruff and a back of icicles."""

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, spike, tube
from demo.art.creatures.craft.motion import Move, action, posed
from demo.art.creatures.craft.paint import BONE, GORE, VOID, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import strand
from demo.art.creatures.craft.shapes import ball, beyond, rod
from demo.art.creatures.stock import quadruped
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.ice import RIME, crystal
from demo.art.creatures.stock.shag import shag
from demo.art.palette import linear

BEAST = quadruped.Beast(skull=(0, 0.64, 0.82), width=1.05)
PELT = Paint(linear("#4c5c7c"), linear("#1c2438"), wear=0.7, scale=(18, 8, 18), relief=0.004)
SOCKS = PELT.tinted(linear("#303a54"))
TAIL = [(0, -0.5, 0.72), (0, -0.72, 0.66), (0, -0.92, 0.56)]
REST = quadruped.STANDING | posed(neck=(12, 0, 0), head=(-8, 0, 0), jaw=(14, 0, 0))


def body() -> Part:
    clay = Clay(PELT, 0.015, blend=0.04)
    clay.add(ball((0, 0.15, 0.64), (0.17, 0.29, 0.2), (8, 0, 0)), "chest")
    clay.add(rod((0, -0.05, 0.67), (0, -0.4, 0.69), 0.125, 0.11), "loins", blend=0.06)
    clay.add(rod((0, 0.34, 0.71), (0, 0.56, 0.8), 0.16, 0.11), "neck", RIME)
    clay.add(rod(TAIL[0], TAIL[1], 0.04, 0.06), "tail1")
    clay.add(rod(TAIL[1], TAIL[2], 0.06, 0.035), "tail2")
    BEAST.add_legs(clay, 1.1, SOCKS, RIME)
    skin = clay.fired()
    coat = ball((0, -0.2, 0.75), (0.3, 0.62, 0.24))
    return join(
        [
            skin,
            shag(skin, coat, PELT, 170, 0.14, flow=(0, -1, -0.5)),
            shag(
                skin, ball((0, 0.46, 0.72), (0.3, 0.14, 0.3)), RIME, 130, 0.19, flow=(0, -1, -0.4)
            ),
            shag(skin, ball(TAIL[2], 0.12), RIME, 24, 0.15, flow=(0, -1, -0.4)),
        ]
    )


def icicles() -> Part:
    places = np.linspace(0.22, -0.4, 6)
    lengths = np.interp(places, (-0.4, 0.1, 0.22), (0.13, 0.34, 0.28))
    ridge = [
        crystal((0.4 * lean, y, 0.77), (lean, y - 0.6 * length, 0.8 + share * length), 0.036)
        for y, length in zip(places, lengths, strict=True)
        for lean, share in ((0, 1), (0.15, 0.6), (-0.15, 0.6))
    ]
    return join(ridge).along({0.05: "chest", -0.15: "loins"}, axis=1)


def head() -> Part:
    clay = Clay(PELT, 0.009, blend=0.03)
    clay.add(ball((0, 0, 0), (0.095, 0.1, 0.08)))
    clay.add(rod((0.01, 0.06, -0.012), (0.006, 0.2, -0.03), 0.05, 0.03))
    clay.add(ball((0, 0.228, -0.016), 0.022), paint=VOID, blend=0.005)
    skull = clay.fired().dyed(beyond((0, 0.1, -0.03), (0, 0.1, -1)), RIME, softness=0.015)
    sides = [
        spike((0.058, -0.03, 0.04), (0.095, -0.04, 0.19), 0.046, SOCKS),
        spike((0.07, 0, -0.03), (0.17, -0.08, -0.06), 0.045, RIME),
        spike((0.028, 0.19, -0.04), (0.028, 0.19, -0.1), 0.011, BONE),
        bead((0.055, 0.078, 0.03), 0.016, Paint(linear("#ffe070"), wear=0)),
    ]
    jaw = tube([(0, 0, -0.06), (0, 0.19, -0.085)], (0.05, 0.036, 0.022), RIME)
    jaw = jaw.dyed(ball((0, 0.1, -0.04), (0.04, 0.12, 0.035)), GORE)
    upper = skull + join(sides).paired()
    return (upper.on("head") + jaw.on("jaw")).placed(BEAST.skull, size=1.25)


def bite() -> Move:
    crouched = posed(move=(0, -0.15, -0.15), chest=(8, 0, 0), head=(-18, 0, 0), jaw=(28, 0, 0))
    sprung = posed(
        move=(0, 0.12, 0.06),
        chest=(-16, 0, 0),
        jaw=(52, 0, 0),
        paw_r=(0.03, 0.4, 0.36),
        paw_l=(-0.03, 0.45, 0.3),
    )
    biting = posed(
        move=(0, 0.27, -0.05),
        head=(0, 20, 0),
        jaw=(0, 0, 0),
        paw_r=(0, 0.42, 0),
        paw_l=(0, 0.48, 0),
    )
    return abridged(action(0.56, REST, {1: crouched, 2: sprung, 3: biting}, 3), 1, 2, 3, 4)


def howl() -> Move:
    baying = posed(
        move=(0, -0.08, -0.12),
        chest=(-24, 0, 0),
        neck=(-26, 0, 0),
        head=(-18, 0, 0),
        jaw=(34, 0, 0),
        tail1=(30, 0, 0),
    )
    return abridged(action(1.2, REST, {2: baying, 3: baying}, impact=3), 1, 2, 3, 4)


def build() -> Figure:
    return Figure(
        BEAST.rig(*strand("tail", "loins", TAIL, stiffness=170)),
        join([body(), icicles(), head()]),
        {
            "idle": quadruped.pant(REST, 0.64),
            "walk": BEAST.gallop(REST, 2.3, 0.48),
            "attack": bite(),
            "cast": howl(),
            "hit": quadruped.shy(REST),
            "death": BEAST.keel_over(REST, 0.17),
        },
        size=0.95,
    )
