"""The marsh hag: bent double under a thatch of reeds, with an eel trap on her back."""

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, drape, lathe, spike, tube
from demo.art.creatures.craft.motion import Gait, posed
from demo.art.creatures.craft.paint import BONE, HORN, ROPE, WOOD, Paint, cloth, fur
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import rod, stripes
from demo.art.creatures.craft.space import UP
from demo.art.creatures.stock import attacks, garb, gear, heads, moves, shore
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import linear

BUILD = Build(chest=0.92, arms=0.72, legs=0.7, reach=1.25, hands=1.15)
SKIN = Paint(linear("#9cb85c"), linear("#48582c"), wear=0.7, roughness=0.4)
REEDS = Paint(linear("#d0ac5c"), linear("#584018"), wear=0.9, scale=(60, 60, 3), relief=0.012)
RAGS = cloth(linear("#70283c"), 0.8)
HAIR = fur(linear("#e4e4d8"), linear("#808878"))
REST = posed(
    move=(0, -0.12, -0.2),
    hips=(16, 0, 0),
    spine=(16, 0, 0),
    chest=(20, 0, -4),
    neck=(-14, 0, 0),
    head=(-46, 0, 4),
    foot_l=(-0.04, 0.08, 0),
    foot_r=(0.04, -0.08, 0),
    hand_r=(0.4, 0.5, -0.15),
    hand_r_aim=(0.1, 0.1, 1),
    hand_l=(-0.3, 0.5, -0.45),
)


def body() -> Part:
    crone = BUILD.flesh(SKIN).fired().embossed(BUILD.trunk(0.6, 1.48), RAGS, 0.008)
    skirt = [(1.1, 0.14, 0.12, 0), (0.9, 0.21, 0.18, 0), (0.3, 0.28, 0.24, 0)]
    thatch = [
        drape(
            [
                (top, 0.4 * wide, 0.1, -0.03),
                (top - 0.1, 0.85 * wide, 0.19, -0.04),
                (top - 0.45, wide, 0.27, -0.05),
            ],
            REEDS,
            arc=(55, 305),
            folds=0.03,
            tatters=0.4,
        ).on(bone)
        for top, wide, bone in ((1.56, 0.34, "chest"), (1.32, 0.32, "spine"))
    ]
    profile = [
        (0, -0.3),
        (0.1, -0.22),
        (0.15, 0.05),
        (0.11, 0.25),
        (0.16, 0.36),
        (0.1, 0.3),
        (0, 0.1),
    ]
    trap = lathe(profile, ROPE).embossed(stripes(UP, 0.07, 0.025), WOOD, 0.008)
    rushes = [
        tube([(0, 0, 0.2), (x, y, 0.75)], (0.008, 0.008, 0.008, 0.026, 0.02), WOOD)
        for x, y in ((-0.12, -0.1), (0.03, -0.2), (0.14, -0.06))
    ]
    load = join([trap, *rushes]).placed((0, -0.33, 1.3), (-32, 0, 0)).on("chest")
    return join([crone, skirted(drape(skirt, RAGS, folds=0.03, tatters=0.45), 0.8), *thatch, load])


def head() -> Part:
    clay = heads.face(SKIN)
    clay.add(rod((0, 0.1, 0), (0, 0.18, -0.06), 0.017, 0.008))
    clay.add(rod((0, 0.07, -0.1), (0, 0.125, -0.13), 0.02, 0.012))
    heads.add_hair(clay, HAIR, 0.1)
    locks = [shore.frond((x, y, 0.03), 0.36, 0.035, HAIR) for x, y in ((0.095, 0.04), (0.1, -0.02))]
    stare = heads.eyes(Paint(linear("#fff060"), wear=0), 0.014)
    return (
        join([clay.fired(), stare, join(locks).paired()]).placed(BUILD.skull, size=1.3).on("head")
    )


def crook() -> Part:
    turns = np.linspace(0, 4.6, 7)
    curl = [(0, 0.14 - 0.14 * np.cos(turn), 0.55 + 0.16 * np.sin(turn)) for turn in turns]
    charms = [bead((0, 0.27, z), 0.03, BONE) for z in (0.42, 0.34)]
    tooth = spike((0, 0.27, 0.32), (0, 0.27, 0.16), 0.025, BONE)
    return join([gear.gnarled_staff(-0.95, 0.56), tube(curl, (0.03, 0.012), WOOD), *charms, tooth])


def build() -> Figure:
    rig = BUILD.rig()
    return Figure(
        rig,
        join([body(), head(), garb.claws(BUILD, 0.15, SKIN, HORN), rig.held(crook(), "hand_r")]),
        {
            **shore.mortal(REST, forwards=True),
            "walk": moves.stride(REST, Gait(1.15, 0.58, 0.07, 18), 0.7, arms=(0.1, 0.12), sway=2),
            "attack": abridged(attacks.conjure(REST, 0.9), 1, 2, 3, 4, 6),
        },
        size=0.95,
    )
