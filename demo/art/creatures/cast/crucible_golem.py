"""The Crucible: the pot from which the three bells were poured, on legs, and still full."""

from dataclasses import replace

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, chain, hoop, lathe, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, ending, nudged, posed
from demo.art.creatures.craft.paint import BRONZE, IRON, Paint, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose, Rig, limb
from demo.art.creatures.craft.shapes import ball, beyond, blotches, box, heights, stripes
from demo.art.creatures.craft.space import RIGHT, UP, between
from demo.art.creatures.stock import moves
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.ice import fissures
from demo.art.palette import linear

FIRECLAY = Paint(linear("#b09478"), linear("#483028"), wear=0.7, scale=4, roughness=0.9)
BLACK_IRON = replace(IRON, colour=linear("#606470"), wear=0.5, scale=6, metallic=0.55, relief=0)
BRIGHT = replace(BRONZE, wear=0.2, metallic=0.6)
MOLTEN = replace(light(linear("#ffa020"), 1), stain=linear("#d03808"), wear=0.9, scale=7)
CRACKS = light(linear("#f04808"), 1)
POT = [(0, 0.56), (0.3, 0.6), (0.5, 0.85), (0.56, 1.2), (0.52, 1.5), (0.57, 1.62)]
LIP = np.array([0, 0.66, 1.6])
ARM = np.array([(0.66, 0, 1.28), (0.9, -0.08, 0.92), (0.98, 0.06, 0.52), (0.99, 0.09, 0.4)])
LEG = np.array([(0.27, 0, 0.7), (0.36, 0.1, 0.42), (0.36, -0.02, 0.12), (0.36, 0.2, 0.04)])

REST = posed(
    move=(0, 0, -0.04),
    chest=(-5, 0, 0),
    hand_r=(0.36, 0.24, -0.8),
    hand_l=(-0.36, 0.28, -0.78),
    foot_r_turn=(0, 0, 18),
    foot_l_turn=(0, 0, -18),
)
TIPPED = posed(
    move=(0, -0.15, -0.08),
    chest=(58, 0, 0),
    hand_r=(0.3, 0.1, -0.75),
    hand_l=(-0.3, 0.1, -0.75),
    stream_size=(1, 1, 1),
    stream=(-58, 0, 0),
)


def rig() -> Rig:
    return Rig(
        [
            Bone("hips", "", (0, 0, 0.7), (0, 0, 0.8)),
            Bone("chest", "hips", (0, 0, 0.8), (0, 0, 1.6)),
            Bone("melt", "chest", (0, 0, 1.2), (0, 0, 1.6), is_conjured=True),
            Bone("stream", "chest", LIP, LIP + UP, is_conjured=True),
            *limb("arm_r forearm_r hand_r", "chest", ARM, (0.6, -1, 0), is_planted=False),
            *limb("thigh_r shin_r foot_r", "hips", LEG, (0.4, 1, 0), is_planted=True),
        ]
    )


def pot() -> Part:
    clay = lathe(POT, FIRECLAY, sides=220)
    front = beyond((0, 0.2, 0), (0, 1, 0))
    brows = ball((0.2, 0.5, 1.37), (0.15, 0.2, 0.035), (0, -20, 0)).twin()
    eyes = ball((0.2, 0.5, 1.29), (0.11, 0.2, 0.045), (0, -20, 0)).twin()
    mouth = box((0, 0.5, 1.02), (0.26, 0.3, 0.09), bevel=0.06)
    clay = clay.embossed(fissures(2.6, 0.012) - box((0, 0.5, 1.2), (0.36, 0.3, 0.3)), CRACKS, -0.01)
    clay = clay.embossed(eyes | mouth, MOLTEN, -0.03).embossed(brows, BLACK_IRON, 0.035)
    clay = clay.embossed(mouth & stripes(RIGHT, 0.11, 0.04), BLACK_IRON, 0.045)
    straps = heights(0.5, 0.86) | heights(1.44, 1.53) | (stripes(RIGHT, 0.5, 0.08) - front)
    clay = clay.embossed(straps, BLACK_IRON, 0.02)
    runs = heights(1.2, 2) & blotches((14, 14, 1.2), 0.2) - eyes - brows
    clay = clay.embossed(runs | heights(1.56, 2).ragged(0.06, (14, 14, 1)), BRIGHT, 0.012)
    turns = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    rivets = [bead((0.51 * np.sin(a), 0.51 * np.cos(a), 0.82), 0.028, BRIGHT) for a in turns]
    lining = lathe([(0.55, 1.62), (0.46, 1.45), (0.44, 1.0), (0, 0.8)], BLACK_IRON, sides=40)
    spout = tube(
        [(0, 0.45, 1.56), np.add(LIP, (0, 0.06, 0.02))],
        (0.17, 0.07),
        BRIGHT,
        flat=0.45,
        thin_axis=UP,
    )
    rim = hoop(0.56, 0.04, BRIGHT).placed((0, 0, 1.62))
    return join([clay, lining, rim, spout, *rivets]).on("chest")


def melt() -> Part:
    pool = lathe([(0.52, 1.57), (0.3, 1.59), (0, 1.6)], MOLTEN, sides=90)
    bubbles = [
        bead((x, y, 1.59), size, MOLTEN) for x, y, size in ((0.2, -0.1, 0.08), (-0.16, 0.14, 0.06))
    ]
    path = LIP + np.array([(0, -0.05, 0.05), (0, 0.14, -0.1), (0, 0.22, -0.55)])
    stream = tube(list(path), (0.1, 0.075, 0.07, 0.16), MOLTEN, sides=14)
    return join([pool, *bubbles]).on("melt") + stream.on("stream")


def bail() -> Part:
    """The handle by which it hung, with a length of its chain."""
    turns = np.radians(np.linspace(0, 180, 9))
    arch = tube(
        [(0.62 * np.cos(a), -0.3 * np.sin(a), 1.4 + 0.78 * np.sin(a)) for a in turns],
        0.04,
        BLACK_IRON,
    )
    thorns = [
        spike(
            (0.62 * np.cos(a), -0.3 * np.sin(a), 1.4 + 0.78 * np.sin(a)),
            (0.8 * np.cos(a), -0.38 * np.sin(a), 1.4 + np.sin(a)),
            0.04,
            BRIGHT,
        )
        for a in turns[2:-2]
    ]
    links = chain([(0, -0.33, 2.15), (0, -0.58, 1.7), (0, -0.66, 1.1)], 0.15, BLACK_IRON)
    return join([arch, *thorns, links]).on("chest")


def limbs() -> Part:
    shoulder, elbow, wrist, _ = ARM
    hip, knee, ankle, _ = LEG
    trunnion = lathe([(0.2, -0.16), (0.21, 0.04), (0.1, 0.1), (0, 0.16)], BLACK_IRON) + hoop(
        0.21, 0.025, BRIGHT
    )
    mould = Clay(BLACK_IRON, 0.016)
    mould.add(box((0, 0, 0), (0.17, 0.2, 0.18), bevel=0.04))
    fist = mould.fired().embossed(heights(0.08, 0.14), BRIGHT, 0.012)
    fist = fist.embossed(heights(-0.3, -0.02) & stripes((0, 1, 0), 0.13, 0.025), CRACKS, -0.015)
    foot = lathe([(0.2, 0), (0.17, 0.1), (0.1, 0.2)], BLACK_IRON).placed(
        ankle * (1, 1, 0) + (0, 0.05, 0)
    )
    pieces = [
        trunnion.placed(shoulder, (0, 90, 0)).on("chest"),
        (tube([shoulder, elbow], 0.08, BLACK_IRON, sides=14) + bead(elbow, 0.125, BRIGHT)).on(
            "arm_r"
        ),
        tube([elbow, wrist], (0.09, 0.15, 0.13), FIRECLAY, sides=24).on("forearm_r"),
        fist.placed(between(elbow, wrist, 1.25), (-15, -10, 0)).on("hand_r"),
        (tube([hip, knee], (0.15, 0.11), BLACK_IRON, sides=14) + bead(knee, 0.135, BRIGHT)).on(
            "thigh_r"
        ),
        tube([knee, ankle], (0.11, 0.14), FIRECLAY, sides=20).on("shin_r"),
        foot.on("foot_r"),
    ]
    return join(pieces).paired()


def pound(full: Pose) -> Move:
    raised = posed(
        move=(0, -0.06, 0), chest=(-12, 0, 0), hand_r=(0.1, 0.1, 0.92), hand_l=(-0.1, 0.1, 0.92)
    )
    landed = posed(
        move=(0, 0.1, -0.18),
        chest=(26, 0, 0),
        hand_r=(-0.25, 0.68, -0.66),
        hand_l=(0.25, 0.68, -0.66),
    )
    rising = posed(hand_r=(0.6, 0.55, 0.1), hand_l=(-0.6, 0.55, 0.1))
    return abridged(action(1.4, full, {1: rising, 2: raised, 3: landed}, impact=3), 1, 2, 3)


def pour(full: Pose) -> Move:
    back = posed(chest=(-14, 0, 0), hand_r=(0.7, 0.3, -0.3), hand_l=(-0.7, 0.3, -0.3))
    tipping = nudged(full, chest=(26, 0, 0), move=(0, -0.08, -0.02))
    return abridged(action(1.6, full, {1: back, 2: tipping, 3: TIPPED}, impact=3), 1, 2, 3)


def overturn(full: Pose) -> Move:
    sat = posed(
        move=(0, -0.1, -0.34), chest=(20, 10, 0), hand_r=(0.7, 0.1, -0.6), hand_l=(-0.6, 0.2, -0.7)
    )
    spilt = posed(
        move=(0, -0.2, -0.36),
        chest=(78, 14, 0),
        hand_r=(0.7, -0.3, -0.4),
        hand_l=(-0.7, 0.2, -0.5),
        melt_size=(0, 0, 0),
    )
    return ending(1.1, full, {0: sat, 2: spilt})


def build() -> Figure:
    full = REST | posed(melt_size=(1, 1, 1))
    stomp = Gait(1.0, 0.6, 0.12, 8)
    return Figure(
        rig(),
        join([pot(), melt(), bail(), limbs()]),
        {
            "idle": moves.breathe(full, 1.0, depth=1.2, pictures=2),
            "walk": moves.stride(full, stomp, 1.0, pictures=6, arms=(0.2, 0.2), sway=1.6),
            "attack": pound(full),
            "cast": pour(full),
            "hit": abridged(action(0.25, full, {0: {}}), 0),
            "death": overturn(full),
        },
        size=1.45,
    )
