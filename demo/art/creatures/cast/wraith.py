"""A shroud that the bell has filled with cold light."""

from dataclasses import replace

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import chain, drape
from demo.art.creatures.craft.motion import Move, ending, nudged, posed, wave
from demo.art.creatures.craft.paint import BONE, IRON, cloth, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Pose, strand
from demo.art.creatures.craft.shapes import heights
from demo.art.creatures.stock import attacks, garb, heads, moves
from demo.art.creatures.stock.biped import Build
from demo.art.easing import ramp
from demo.art.palette import GHOST_LIGHT, linear

BUILD = Build(chest=0.92, belly=0.75, arms=0.8, legs=0.7, reach=1.2)
SHROUD = cloth(linear("#84949a"), wear=0.8)
PALE = BONE.tinted(linear("#c4d4cc"))
COLD = replace(cloth(linear("#58b8a8"), wear=0.3), glow=0.3)
TRAIN_JOINTS = [(0, 0, 1.05), (0, -0.02, 0.75), (0, -0.08, 0.45), (0, -0.2, 0.15)]

REST = posed(
    move=(0, 0, 0.14),
    hips=(8, 0, 0),
    chest=(14, 0, 0),
    head=(-26, 0, 0),
    jaw=(18, 0, 0),
    foot_l=(0, 0, 0),
    hand_r=(0.45, 0.45, -0.45),
    hand_l=(-0.45, 0.5, -0.38),
)
GLIDE = REST | posed(
    hips=(24, 0, 0), head=(-42, 0, 0), hand_r=(0.4, 0.7, -0.25), hand_l=(-0.4, 0.7, -0.3)
)


def shroud() -> Part:
    torso = BUILD.flesh(PALE).fired().without(BUILD.trunk(-1, 1.02))
    torso = torso.embossed(BUILD.trunk(0.9, 1.56), SHROUD, 0.008)
    rings = [
        (1.16, 0.12, 0.1, 0),
        (0.95, 0.18, 0.15, 0),
        (0.55, 0.21, 0.18, -0.06),
        (0.05, 0.15, 0.13, -0.24),
    ]
    train = drape(rings, SHROUD, folds=0.04, tatters=0.5).dyed(
        heights(-1, 0.5), COLD, softness=0.25
    )
    train = train.faded(ramp(train.points[:, 2], -0.1, 0.6))
    train = train.along({1.08: "hips", 0.9: "train1", 0.6: "train2", 0.3: "train3"})
    turns = np.linspace(0, 2 * np.pi, 9)
    fetter = chain(
        [(0.16 * np.sin(a), 0.135 * np.cos(a), 1.1 + 0.04 * np.sin(a)) for a in turns], 0.06, IRON
    )
    mantle = heads.mantle(SHROUD, 0.26, tatters=0.5).placed(BUILD.neck)
    return join([torso, train, mantle, fetter.on("hips"), garb.sleeves(BUILD, SHROUD, SHROUD)])


def head() -> Part:
    stare = heads.eyes(light(GHOST_LIGHT, 4), 0.011).on("head")
    return join([heads.skull(PALE), stare, heads.hood(SHROUD)]).placed(BUILD.skull, size=1.15)


def hover(carriage: Pose, seconds: float, stride: float = 0) -> Move:
    def pose(phase: float) -> Pose:
        risen = nudged(carriage, wave(phase), move=(0, 0, 0.045), train1=(0, 9, 0))
        rippled = nudged(risen, wave(phase, 0.25), hand_r=(0, 0, 0.09), train2=(8, 16, 0))
        return nudged(rippled, wave(phase, 0.45), hand_l=(0, 0, 0.09), train3=(10, 24, 0))

    return Move(seconds, 8, pose, stride=stride, is_cycle=True)


def unravel() -> Move:
    wail = posed(
        move=(0, 0, 0.32),
        hips=(-8, 0, 0),
        chest=(-18, 0, 0),
        head=(-25, 0, 0),
        jaw=(42, 0, 0),
        hand_r=(0.7, 0, 0.62),
        hand_l=(-0.7, 0, 0.62),
    )
    sinking = posed(
        move=(0, 0, -0.4), hips=(30, 0, 25), chest=(20, 0, 0), head=(10, 0, 0), train1=(30, 0, 0)
    )
    empty = posed(
        move=(0, 0, -0.88),
        hips=(86, 0, 15),
        chest=(2, 0, 0),
        head=(-30, 0, 55),
        train1=(0, 25, 0),
        hand_r=(0.7, 0.45, -0.3),
        hand_l=(-0.75, -0.2, -0.3),
    )
    return ending(0.98, REST, {0: moves.recoil(REST), 2: wail, 5: sinking, 7: empty})


def build() -> Figure:
    return Figure(
        BUILD.rig(*strand("train", "hips", TRAIN_JOINTS, stiffness=70)),
        join([shroud(), head(), garb.claws(BUILD, 0.22, PALE, COLD)]),
        {
            "idle": hover(REST, 1.44),
            "walk": hover(GLIDE, 0.8, stride=2.4),
            "attack": attacks.maul(REST, 0.7, lunge=0.35),
            "cast": attacks.conjure(REST, 0.7),
            "hit": moves.flinch(REST),
            "death": unravel(),
        },
    )
