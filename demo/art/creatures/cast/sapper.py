"""A sapper: short, singed and goggled, under more powder than he should carry."""

from dataclasses import replace

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, drape, hoop, lathe, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, posed
from demo.art.creatures.craft.paint import (
    DARK_LEATHER,
    GOLD,
    IRON,
    LEATHER,
    ROPE,
    WOOD,
    Paint,
    cloth,
)
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone
from demo.art.creatures.craft.shapes import band, beyond, heights, stripes
from demo.art.creatures.craft.space import UP
from demo.art.creatures.stock import attacks, brief, heads, moves
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import FLAME, linear

BUILD = Build(chest=1.15, belly=1.5, arms=1.15, legs=1.1, hands=1.4)
QUILT = cloth(linear("#8ca03c"), wear=0.75)
POWDER_RED = replace(WOOD, colour=linear("#d04020"), wear=0.5)
GLASS = Paint(linear("#a0e8f0"), wear=0, roughness=0.2)
LEFT_FIST = BUILD.rig().grip("hand_l")[1]

REST = moves.ON_GUARD | posed(
    move=(0, -0.06, -0.2),
    hips=(14, 0, 6),
    chest=(18, 0, 0),
    head=(-38, 0, 0),
    hand_r=(0.4, 0.4, -0.5),
    hand_r_aim=(0.3, 0.6, 1),
    hand_l=(-0.3, 0.2, -0.7),
)


def keg(radius: float) -> Part:
    staves = lathe([(0.8, -1.2), (1, 0), (0.8, 1.2)], POWDER_RED, sides=30).placed(size=radius)
    ends = [lathe([(0.8 * radius, z * radius), (0, z * radius)], WOOD) for z in (-1.15, 1.15)]
    hoops = [
        hoop(r * radius, 0.018, IRON).placed((0, 0, z * radius))
        for r, z in ((0.9, -0.8), (0.9, 0.8))
    ]
    waist = hoop(radius, 0.022, Paint(linear("#e8dcc0"), wear=0.3))
    return join([staves, *ends, *hoops, waist])


def body() -> Part:
    man = BUILD.flesh(QUILT, 0.016).fired().embossed(stripes(UP, 0.08, 0.055), QUILT, 0.01)
    man = man.dyed(BUILD.trunk(0.3, 0.95), DARK_LEATHER)
    man = man.embossed(heights(-0.1, 0.36) | BUILD.arm_between(1.4, 2.9), LEATHER, 0.018)
    braces = (band((0.12, 0, 0), (1, 0, 0), 0.05) & beyond((0, 0, 1.05), UP)).twin()
    man = man.embossed(braces | BUILD.trunk(1.0, 1.08), DARK_LEATHER, 0.014)
    rings = [(1.03, 0.2, 0.18, 0.01), (0.9, 0.25, 0.2, 0), (0.66, 0.28, 0.22, 0)]
    fuse = tube([(0, -0.3, 1.9), (0.05, -0.3, 2.05), (0.16, -0.34, 2.08)], 0.014, ROPE)
    load = [keg(0.25).placed((0, -0.38, 1.36), (0, 90, 0)), keg(0.16).placed((0, -0.3, 1.76)), fuse]
    return join([man, skirted(drape(rings, QUILT, tatters=0.2)), join(load).on("chest")])


def head() -> Part:
    mask = heads.face(LEATHER).fired()
    goggle = hoop(0.036, 0.012, GOLD).placed((0.046, 0.115, 0.01), (90, 0, 12))
    lens = bead((0.046, 0.105, 0.01), 0.033, GLASS)
    snout = spike((0, 0.08, -0.05), (0, 0.24, -0.1), 0.05, DARK_LEATHER)
    pot = lathe([(0.13, 0.05), (0.105, 0.075), (0.085, 0.13), (0, 0.16)], IRON)
    masked = join([mask, (goggle + lens).paired(), snout, pot.placed(turn=(-14, 0, 0))])
    return masked.placed(BUILD.skull, size=1.4).on("head")


def linstock() -> Part:
    match = bead((0, 0, 0.62), 0.055, Paint(FLAME, linear("#ff4010"), wear=1, scale=30))
    return join([tube([(0, 0, -0.15), (0, 0, 0.58)], (0.018, 0.02, 0.04), WOOD), match])


def bowl() -> Move:
    """Sling a keg underarm."""
    back = posed(
        hips=(18, 0, -20), chest=(20, 0, -18), hand_l=(-0.45, -0.55, -0.5), keg_size=(1, 1, 1)
    )
    low = back | posed(
        move=(0, 0, -0.32), hips=(20, 0, 0), chest=(22, 0, 0), hand_l=(-0.4, 0.2, -0.7)
    )
    loosed = posed(move=(0, 0.1, -0.2), chest=(0, 0, 24), hand_l=(-0.1, 0.95, 0.15))
    return abridged(action(0.9, REST, {1: back, 2: low, 3: loosed}, impact=3), 1, 2, 3, 4)


def build() -> Figure:
    rig = BUILD.rig(Bone("keg", "hand_l", LEFT_FIST, LEFT_FIST + UP, is_conjured=True))
    in_hand = keg(0.18).placed(np.add(LEFT_FIST, (-0.08, 0, -0.12))).on("keg")
    scurry = Gait(1.7, 0.45, 0.16, 30)
    return Figure(
        rig,
        join([body(), head(), in_hand, rig.held(linstock(), "hand_r")]),
        {
            "idle": moves.breathe(REST, 0.8, depth=1.4, pictures=3),
            "walk": moves.stride(REST, scurry, 0.55, pictures=6, arms=(0.3, 0.1), sway=1.6),
            "attack": abridged(attacks.slash(REST, 0.7), 2, 3, 4, 6),
            "cast": bowl(),
            "hit": abridged(brief.flinch(REST), 0),
            "death": brief.sprawl(REST, thickness=0.17),
        },
        size=0.8,
    )
