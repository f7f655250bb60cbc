"""A tin miner of Highhearth, with a candle on his hat."""

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, spike, tube
from demo.art.creatures.craft.motion import nudged, posed
from demo.art.creatures.craft.paint import (
    BONE,
    STEEL,
    WOOD,
    Paint,
    light,
)
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.stock import faces, folk, hair, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import FLAME, linear

BUILD = Build(chest=1.06, belly=1.1, arms=1.12, legs=1.0, hands=1.15)
DARK = hair.tresses("#40342c")
FACE = faces.Face(faces.complexion("#a88068"), DARK)
SMOCK, FELT = folk.wool("#a8583c", 0.8), folk.wool("#8c8068", 0.6)

REST = moves.AT_EASE | posed(
    chest=(4, 0, 0),
    head=(-10, 0, 0),
    hand_r=(0.15, 0.42, -0.35),
    hand_r_aim=(0.1, -0.75, 1),
    hand_r_face=(0, 1, 0.7),
    pick_size=folk.SHOWN,
)
BRACED = REST | posed(foot_l=(-0.02, 0.22, 0), foot_r=(0.05, -0.16, 0))
STRUCK = posed(
    move=(0, 0.04, -0.14),
    spine=(16, 0, 0),
    chest=(18, 0, -6),
    hand_r=(-0.32, 0.72, -0.55),
    hand_l=(0.38, 0.56, -0.58),
    hand_r_aim=(0, 1, -0.35),
    hand_r_face=(0, -0.35, -1),
)
SWINGS = {
    0: posed(
        move=(0, 0, -0.07),
        chest=(6, 0, 0),
        hand_r=(-0.28, 0.65, -0.2),
        hand_l=(0.38, 0.56, -0.38),
        hand_r_aim=(0, 0.7, 1),
        hand_r_face=(0, 1, -0.7),
    ),
    2: posed(
        move=(0, -0.05, -0.03),
        spine=(-6, 0, 0),
        chest=(-8, 0, 14),
        hand_r=(-0.15, 0.2, 0.62),
        hand_l=(0.48, 0.4, 0.5),
        hand_r_aim=(0.1, -1, 0.5),
        hand_r_face=(0, 0.5, 1),
    ),
    3: posed(
        move=(0, 0, -0.06),
        chest=(6, 0, 4),
        hand_r=(-0.28, 0.8, 0.3),
        hand_l=(0.38, 0.7, 0.12),
        hand_r_aim=(0, 0.5, 1),
        hand_r_face=(0, 1, -0.5),
    ),
    4: STRUCK,
    5: nudged(STRUCK, chest=(-4, 0, 0), hand_r=(0, 0, 0.06), hand_l=(0, 0, 0.06)),
}
LADEN = moves.AT_EASE | posed(
    spine=(9, 0, 0),
    chest=(12, 0, 0),
    head=(-24, 0, 0),
    hand_r=(-0.1, 0.34, -0.12),
    hand_l=(0.1, 0.34, -0.12),
    load_size=folk.SHOWN,
)


def head() -> Part:
    hat = folk.hat([(0.135, -0.008), (0.097, 0.006), (0.085, 0.06), (0, 0.1)], FELT)
    candle = tube([(0, 0.11, 0.085), (0, 0.11, 0.16)], 0.016, BONE) + spike(
        (0, 0.11, 0.16), (0, 0.11, 0.23), 0.022, light(FLAME, 1.6)
    )
    whiskers = hair.beard(DARK, faces.FAR, 0.04) + hair.tonsure(DARK, faces.FAR)
    return (
        join([FACE.sculpted(faces.FAR), whiskers, hat, candle])
        .placed(BUILD.skull, size=1.1)
        .on("head")
    )


def ore() -> Part:
    stone = Paint(linear("#8c9098"), wear=0.8, scale=25, roughness=0.4, metallic=0.5)
    lumps = [
        bead((0.12 * np.sin(n), 0.12 * np.cos(n), 0.52 + 0.012 * n), 0.075, stone) for n in range(7)
    ]
    return join([folk.basket(0.22, 0.52), *lumps]).placed((0, -0.33, 1.0))


def build() -> Figure:
    fist = BUILD.rig().grip("hand_r")[1]
    rig = BUILD.rig(folk.prop("load", "chest", (0, 0, 1.3)), folk.prop("pick", "hand_r", fist))
    iron = tube(
        [(0, -0.24, 0.54), (0, -0.1, 0.62), (0, 0.12, 0.62), (0, 0.3, 0.52)],
        (0.004, 0.032, 0.032, 0.004),
        STEEL,
    )
    pick = iron + tube([(0, 0, -0.2), (0, 0, 0.66)], 0.019, WOOD)
    parts = [
        folk.dressed(BUILD, FACE.skin, SMOCK, folk.wool("#48443c")),
        folk.skirt(BUILD, SMOCK, 0.76),
        folk.scarf(BUILD, folk.wool("#b8b098"), turns=2),
        head(),
        ore().on("load"),
        rig.held(pick.on("pick"), "hand_r"),
    ]
    chores = {"work": folk.chore(1.0, BRACED, SWINGS, impact=4), "carry": folk.walk(LADEN, (0, 0))}
    return Figure(rig, join(parts), folk.about_town(REST, (0.22, 0.02)) | chores, size=0.94)
