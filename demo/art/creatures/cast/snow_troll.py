"""A snow troll: all arms and nose, teal under a white thatch, with a fir growing on its back."""

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, drape, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, posed
from demo.art.creatures.craft.paint import BONE, HORN, LEATHER, VOID, WOOD, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone
from demo.art.creatures.craft.shapes import ball, beyond, rod
from demo.art.creatures.craft.space import between
from demo.art.creatures.stock import attacks, brief, garb, moves
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.creatures.stock.ice import RIME
from demo.art.creatures.stock.shag import shag
from demo.art.palette import linear

BUILD = Build(chest=1.55, belly=2.0, arms=1.7, legs=1.35, reach=1.7, hands=2.3)
HIDE = Paint(linear("#4c8c90"), linear("#24404c"), wear=0.8, scale=7, roughness=0.6, relief=0.008)
CHAPPED = Paint(linear("#a8545c"), linear("#70304c"), wear=0.5, roughness=0.4)
NEEDLES = Paint(linear("#285030"), wear=0.5)
ROCK = Paint(linear("#585860"), linear("#282830"), wear=0.8, scale=9, relief=0.02)
OVERHEAD = np.array([0, 0.1, 2.55])

REST = posed(
    move=(0, -0.1, -0.22),
    hips=(10, 0, 0),
    spine=(10, 0, 0),
    chest=(16, 0, 0),
    neck=(-14, 0, 0),
    head=(-30, 0, 0),
    foot_l=(-0.12, 0.08, 0),
    foot_l_turn=(0, 0, -22),
    foot_r=(0.12, -0.08, 0),
    foot_r_turn=(0, 0, 25),
    hand_r=(0.3, 0.14, -0.84),
    hand_l=(-0.3, 0.2, -0.82),
)


def body() -> Part:
    clay = BUILD.flesh(HIDE, grain=0.017)
    clay.add(ball((0, -0.12, 1.58), (0.27, 0.2, 0.22)), "chest", blend=0.07)
    clay.add(
        ball((0, 0.13, 1.1), (0.26, 0.22, 0.21)), "spine", HIDE.tinted(linear("#90b8ac")), 0.04
    )
    clay.add(ball(between(BUILD.arm[2], BUILD.arm[3], 0.65), (0.12, 0.14, 0.14)), "hand_r")
    skin = clay.fired()
    back = BUILD.trunk(1.25, 2) & beyond((0, -0.02, 1.55), (0, -1, 0.45))
    thatch = back | BUILD.arm_between(-0.3, 0.45)
    skin = skin.dyed(thatch, RIME, softness=0.03)
    rings = [(1.0, 0.26, 0.25, 0.03), (0.85, 0.3, 0.27, 0.02), (0.58, 0.32, 0.27, 0.02)]
    return join(
        [
            skin,
            shag(skin, thatch, RIME, 260, 0.25, width=0.045, flow=(0, -0.2, -1)),
            shag(skin, BUILD.arm_between(1.1, 1.5), RIME, 70, 0.2, width=0.04, flow=(0, -0.6, -1)),
            skirted(drape(rings, LEATHER, tatters=0.5), follow=0.7),
        ]
    )


def sapling() -> Part:
    tiers = [
        drape(
            [(top, 0.01, 0.01, 0), (top - 0.2, radius, radius, 0)], NEEDLES, folds=0.03, tatters=0.4
        )
        for top, radius in ((0.36, 0.18), (0.48, 0.14), (0.6, 0.09))
    ]
    fir = join([tube([(0, 0, -0.1), (0, 0, 0.4)], 0.025, WOOD), *tiers])
    return fir.placed((-0.16, -0.24, 1.68), (-34, -10, 0)).on("chest")


def head() -> Part:
    clay = Clay(HIDE, 0.009)
    clay.add(ball((0, 0, 0.01), (0.1, 0.11, 0.095)))
    clay.add(ball((0, 0.06, -0.08), (0.11, 0.1, 0.055)))
    clay.add(rod((0.01, 0.1, 0.045), (0.07, 0.075, 0.06), 0.022), paint=RIME, blend=0.005)
    clay.add(rod((0, 0.1, 0.01), (0, 0.22, -0.04), 0.026, 0.05), paint=CHAPPED, blend=0.015)
    clay.cut(ball((0, 0.13, -0.085), (0.085, 0.05, 0.012)), VOID)
    skull = clay.fired()
    sides = [
        spike((0.07, 0.12, -0.09), (0.125, 0.17, 0.04), 0.022, BONE, bend=(0.01, 0.02, -0.01)),
        tube([(0.08, -0.02, 0.02), (0.25, -0.04, -0.01)], (0.03, 0.045, 0.004), HIDE),
        bead((0.048, 0.092, 0.016), 0.014, Paint(linear("#ffd840"), wear=0)),
    ]
    at = BUILD.skull + np.array([0, 0.06, -0.03])
    return (skull + join(sides).paired()).placed(at, size=1.45).on("head")


def boulder() -> Part:
    clay = Clay(ROCK, 0.025)
    clay.add(ball((0, 0, 0), (0.36, 0.3, 0.28)).ragged(0.09, 5))
    stone = clay.fired().dyed(beyond((0, 0, 0.17), (0.3, 0, 1)).ragged(0.06), RIME)
    return stone.placed(OVERHEAD).on("boulder")


def hurl() -> Move:
    whole = posed(boulder_size=(1, 1, 1))
    stooping = whole | posed(
        move=(0, -0.12, -0.38),
        hips=(30, 0, 0),
        hand_r=(-0.02, 0.1, -0.75),
        hand_l=(0.02, 0.1, -0.75),
        boulder_shift=(0, 0.55, -0.62),
    )
    heaved = whole | posed(
        move=(0, -0.08, -0.1),
        hips=(-2, 0, 0),
        spine=(-4, 0, 0),
        chest=(-6, 0, 0),
        head=(0, 0, 0),
        hand_r=(0.03, -0.05, 0.85),
        hand_l=(-0.03, -0.05, 0.85),
    )
    thrown = posed(move=(0, 0.08, -0.22), hand_r=(0, 0.95, 0), hand_l=(0, 0.95, 0))
    keys = {1: stooping, 2: heaved, 3: heaved | posed(chest=(-16, 0, 0)), 4: thrown}
    return abridged(action(1.5, REST, keys, impact=4), 1, 2, 3, 4)


def build() -> Figure:
    stone = Bone("boulder", "chest", OVERHEAD, np.add(OVERHEAD, (0, 0, 0.2)), is_conjured=True)
    lope = Gait(1.6, 0.56, 0.13, 22)
    return Figure(
        BUILD.rig(stone),
        join([body(), head(), sapling(), boulder(), garb.claws(BUILD, 0.24, HIDE, HORN)]),
        {
            "idle": moves.breathe(REST, 1.2, depth=1.3, pictures=3),
            "walk": moves.stride(REST, lope, 0.9, pictures=6, arms=(0.25, 0.25), sway=1.8),
            "attack": abridged(attacks.maul(REST, 1.1), 1, 3, 4, 5),
            "cast": hurl(),
            "hit": abridged(brief.flinch(REST, 0.7), 0),
            "death": brief.sprawl(REST, thickness=0.28),
        },
        size=1.15,
    )
