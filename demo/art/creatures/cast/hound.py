"""A barrow hound: starved, maned, and burning from within."""

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, ending, nudged, posed, wave
from demo.art.creatures.craft.paint import BONE, GORE, VOID, Paint, fur, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose, Rig, limb, strand
from demo.art.creatures.craft.shapes import ball, rod, stripes
from demo.art.creatures.craft.space import Triple, between
from demo.art.palette import FLAME, linear

HIDE = Paint(
    linear("#7c706a"), linear("#2c2426"), wear=0.8, scale=(16, 9, 16), roughness=0.5, relief=0.005
)
MANE = fur(linear("#4a3c38"))
FORELEG = [(0.13, 0.3, 0.68), (0.15, 0.19, 0.4), (0.14, 0.3, 0.1), (0.14, 0.37, 0.035)]
HIND_LEG = [(0.1, -0.42, 0.68), (0.14, -0.27, 0.44), (0.14, -0.52, 0.24), (0.14, -0.46, 0.035)]
TAIL = [(0, -0.5, 0.72), (0, -0.72, 0.68), (0, -0.92, 0.62), (0, -1.1, 0.68)]
SKULL = (0, 0.66, 0.8)
FORE_GAIT = Gait(2.3, 0.25, 0.22, 55, toe=(0, 0.07, -0.065))
HIND_GAIT = Gait(2.3, 0.25, 0.18, 45, toe=(0, 0.06, -0.2))

REST = posed(
    move=(0, 0, -0.03),
    neck=(10, 0, 0),
    head=(-10, 0, 0),
    jaw=(16, 0, 0),
    paw_l=(-0.03, 0.08, 0),
    hock_r=(0.03, -0.08, 0),
)


def rig() -> Rig:
    return Rig(
        [
            Bone("chest", "", (0, 0, 0.68), (0, 0.35, 0.72)),
            Bone("loins", "chest", (0, 0, 0.68), (0, -0.5, 0.7)),
            Bone("neck", "chest", (0, 0.35, 0.72), (0, 0.6, 0.8)),
            Bone("head", "neck", (0, 0.6, 0.8), (0, 0.9, 0.78)),
            Bone("jaw", "head", (0, 0.66, 0.74), (0, 0.9, 0.7)),
            *limb("arm_r forearm_r paw_r", "chest", FORELEG, (0.1, -1, 0), is_planted=True),
            *limb("thigh_r shin_r hock_r", "loins", HIND_LEG, (0.2, 1, 0), is_planted=True),
            *strand("tail", "loins", TAIL, stiffness=170),
        ]
    )


def body() -> Part:
    clay = Clay(HIDE, 0.012, blend=0.04)
    clay.add(ball((0, 0.16, 0.63), (0.165, 0.28, 0.2), (8, 0, 0)), "chest")
    clay.add(rod((0, -0.05, 0.68), (0, -0.4, 0.7), 0.105, 0.095), "loins", blend=0.06)
    clay.add(rod((0, 0.36, 0.72), (0, 0.58, 0.79), 0.13, 0.085), "neck")
    clay.add(ball((0, 0.33, 0.79), (0.17, 0.23, 0.14)).ragged(0.04, 24), "chest", MANE)
    legs = (
        ("arm_r", "forearm_r", "paw_r", FORELEG, 0.088),
        ("thigh_r", "shin_r", "hock_r", HIND_LEG, 0.1),
    )
    for upper, lower, end, (root, middle, wrist, toe), bulk in legs:
        clay.add(rod(between(root, middle, 0.1), middle, bulk, 0.052), upper, blend=0.025)
        clay.add(rod(middle, wrist, 0.05, 0.028), lower, blend=0.01)
        clay.add(rod(wrist, toe, 0.03), end, blend=0.01)
        clay.add(ball(toe, (0.048, 0.065, 0.035)), end, blend=0.02)
    flank = ball((0.17, 0.04, 0.6), (0.1, 0.17, 0.12)).ragged(0.03).twin()
    ribs = stripes((0, 1, -0.3), 0.062, 0.036)
    return (
        clay.fired()
        .embossed(flank - ribs, light(linear("#d83c10"), 0.7), -0.014)
        .embossed(flank & ribs, HIDE, 0.004)
    )


def head() -> Part:
    clay = Clay(HIDE, 0.008, blend=0.025)
    clay.add(ball((0, 0, 0), (0.09, 0.1, 0.078)))
    clay.add(rod((0.012, 0.06, -0.01), (0.008, 0.22, -0.025), 0.05, 0.03), paint=BONE)
    clay.add(rod((0.02, 0.09, 0.04), (0.07, 0.05, 0.055), 0.017), paint=BONE, blend=0.01)
    clay.add(ball((0, 0.245, -0.012), 0.02), paint=VOID, blend=0.005)
    fangs = [
        spike((x, y, -0.035), (x, y, -0.06 - drop), 0.012, BONE)
        for x, y, drop in ((0.028, 0.22, 0.05), (0.04, 0.16, 0.025), (0.05, 0.11, 0.025))
    ]
    ear = spike((0.06, -0.03, 0.04), (0.12, -0.13, 0.17), 0.042, MANE)
    upper = (
        clay.fired()
        + join([*fangs, ear, bead((0.056, 0.078, 0.026), 0.012, light(FLAME, 2))]).paired()
    )
    jaw = tube(
        [(0, 0, -0.06), (0, 0.21, -0.085)],
        (0.062, 0.045, 0.03),
        HIDE,
        flat=0.55,
        thin_axis=(0, 0, 1),
        sides=14,
    )
    jaw = jaw.dyed(ball((0, 0.1, -0.04), (0.04, 0.12, 0.035)), GORE)
    jaw += spike((0.022, 0.195, -0.08), (0.026, 0.2, -0.03), 0.011, BONE).paired()
    return (upper.on("head") + jaw.on("jaw")).placed(SKULL, size=1.2)


def spines() -> Part:
    places = np.linspace(0.42, -0.42, 9)
    backs = np.interp(places, (-0.42, -0.1, 0.3), (0.77, 0.78, 0.9))
    lengths = np.interp(places, (-0.42, 0.25, 0.42), (0.06, 0.2, 0.14))
    ridge = join(
        spike((0, y, z), (0, y - 0.6 * length, z + length), 0.028, BONE)
        for y, z, length in zip(places, backs, lengths, strict=True)
    )
    tail = tube(TAIL, (0.045, 0.028, 0.02, 0.005), HIDE)
    tail = tail.along({-0.5: "loins", -0.62: "tail1", -0.82: "tail2", -1.0: "tail3"}, axis=1)
    return ridge.along({0.05: "chest", -0.15: "loins"}, axis=1) + tail


def pant(phase: float) -> Pose:
    heaving = nudged(REST, wave(phase), move=(0, 0, 0.012), jaw=(7, 0, 0), tail1=(0, 0, 12))
    return nudged(heaving, wave(phase, 0.2), neck=(3, 0, 0))


def gallop(phase: float) -> Pose:
    pose: dict[str, Triple] = {**REST, "move": (0, 0, -0.07)}
    for name, gait, lands in (
        ("paw_r", FORE_GAIT, 0),
        ("paw_l", FORE_GAIT, 0.12),
        ("hock_l", HIND_GAIT, 0.5),
        ("hock_r", HIND_GAIT, 0.62),
    ):
        pose |= gait.foot(name, phase - lands)
    rocking = nudged(pose, wave(phase, 0.15), chest=(7, 0, 0), neck=(-6, 0, 0), jaw=(8, 0, 0))
    return nudged(rocking, wave(phase, 0.92), move=(0, 0, 0.03), loins=(13, 0, 0))


def pounce() -> Move:
    crouched = posed(
        move=(0, -0.16, -0.17), chest=(8, 0, 0), neck=(4, 0, 0), head=(-18, 0, 0), jaw=(25, 0, 0)
    )
    sprung = posed(
        move=(0, 0.14, 0.1),
        chest=(-20, 0, 0),
        loins=(6, 0, 0),
        neck=(6, 0, 0),
        head=(-6, 0, 0),
        jaw=(52, 0, 0),
        paw_r=(0.03, 0.42, 0.45),
        paw_l=(-0.03, 0.48, 0.38),
        paw_r_turn=(30, 0, 0),
        paw_l_turn=(30, 0, 0),
    )
    biting = posed(
        move=(0, 0.3, -0.02),
        chest=(-3, 0, 0),
        head=(0, 20, 0),
        jaw=(0, 0, 0),
        paw_r=(0, 0.48, 0.08),
        paw_l=(-0.03, 0.52, 0),
        hock_r_turn=(30, 0, 0),
        hock_l_turn=(30, 0, 0),
    )
    tearing = biting | posed(
        move=(0, 0.2, -0.1), neck=(18, 0, -18), head=(0, -25, -10), paw_r=(0, 0.42, 0)
    )
    return action(0.56, REST, {2: crouched, 3: sprung, 4: biting, 5: tearing}, impact=4)


def yelp(amount: float) -> Pose:
    return nudged(
        REST, amount, move=(0, -0.1, -0.03), chest=(-6, 6, 0), neck=(-28, 0, 14), jaw=(22, 0, 0)
    )


def keel_over() -> Move:
    buckled = posed(move=(0, 0, -0.22), chest=(12, -28, 0), neck=(6, 0, 0))
    sideways = {f"{foot}_turn": (20, -85, 0) for foot in ("paw_r", "paw_l", "hock_r", "hock_l")}
    down = posed(
        move=(-0.15, 0, -0.52),
        chest=(0, -86, 0),
        neck=(-12, 0, 0),
        paw_r=(0.2, 0.15, 0.3),
        paw_l=(0.5, 0, 0.1),
        hock_r=(0.1, -0.1, 0.15),
        hock_l=(0.4, 0.05, -0.08),
    )
    still = posed(
        paw_r=(0.2, 0.2, -0.02),
        paw_l=(0.5, -0.08, -0.05),
        hock_r=(0.08, -0.2, -0.12),
        hock_l=(0.42, 0.08, -0.19),
        neck=(14, 0, -10),
        jaw=(30, 0, 0),
    )
    return ending(0.7, REST, {0: yelp(1), 1: yelp(1.5), 3: buckled, 5: down | sideways, 7: still})


def build() -> Figure:
    return Figure(
        rig(),
        join([body(), head(), spines()]),
        {
            "idle": Move(0.72, 6, pant, is_cycle=True),
            "walk": Move(0.48, 8, gallop, steps=(0, 4), stride=FORE_GAIT.stride, is_cycle=True),
            "attack": pounce(),
            "hit": action(0.24, REST, {0: yelp(0.6), 1: yelp(1)}),
            "death": keel_over(),
        },
    )
