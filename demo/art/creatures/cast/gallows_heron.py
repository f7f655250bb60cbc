"""A heron taller than a man, which has fed at the gibbet until its bill is red."""

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, hoop, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, ending, nudged, posed, wave
from demo.art.creatures.craft.paint import GORE, ROPE, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose, Rig, limb
from demo.art.creatures.craft.shapes import ball, beyond, rod
from demo.art.creatures.craft.space import FORWARD, RIGHT
from demo.art.creatures.stock import shore
from demo.art.creatures.stock.abridge import abridged
from demo.art.palette import linear

WHITE = Paint(linear("#e4e2d8"), linear("#787c84"), wear=0.7, scale=(40, 12, 12), relief=0.004)
SLATE = Paint(linear("#8894ac"), linear("#404860"), wear=0.7, scale=(30, 8, 30))
BLACK = Paint(linear("#1c1c28"), wear=0.2, roughness=0.45)
YELLOW = Paint(linear("#e0a830"), linear("#805020"), wear=0.5, roughness=0.35)
LEG = [(0.1, 0, 1.1), (0.11, -0.14, 0.6), (0.11, 0, 0.04), (0.11, 0.16, 0.03)]
NECK = [(0, 0.2, 1.32), (0, 0.38, 1.55), (0, 0.22, 1.82), (0, 0.28, 2.05)]
WING = np.array([0.16, 0.16, 1.36])
STALK = Gait(stride=1.9, duty=0.52, lift=0.32, heel=30)
REST = posed(move=(0, 0, -0.04), foot_l=(0, 0.12, 0), foot_r=(0, -0.1, 0))


def body() -> Part:
    clay = Clay(WHITE, 0.014, blend=0.06)
    clay.add(ball((0, -0.02, 1.24), (0.18, 0.33, 0.19), (-25, 0, 0)))
    clay.add(rod((0, -0.2, 1.18), (0, -0.52, 1), 0.11, 0.03), paint=SLATE)
    bib = [
        shore.frond((x, 0.33 - abs(x), 1.4), 0.42, 0.028, WHITE) for x in (-0.07, -0.02, 0.03, 0.08)
    ]
    neck = tube(NECK, (0.11, 0.07, 0.052, 0.048, 0.055), WHITE, sides=14)
    neck = neck.along({1.3: "body", 1.45: "neck1", 1.68: "neck2", 1.92: "neck3"})
    noose = hoop(0.09, 0.022, ROPE).placed((0, 0.34, 1.5), (25, 0, 0))
    noose += tube(
        [(0.08, 0.36, 1.5), (0.13, 0.38, 1.25), (0.12, 0.37, 0.95)], (0.03, 0.016, 0.018), ROPE
    )
    return join([join([clay.fired(), *bib]).on("body"), neck, noose.on("neck1")])


def head() -> Part:
    skull = tube([(0, -0.07, 0), (0, 0.16, 0)], (0.03, 0.07, 0.06, 0.04), WHITE, sides=14)
    skull = skull.dyed(beyond((0, 0, 0.02), (0, -0.15, 1)), BLACK)
    bill = spike((0, 0.12, 0), (0, 0.68, -0.05), 0.045, YELLOW).dyed(
        ball((0, 0.68, 0), 0.24), GORE, 0.05
    )
    plumes = [
        spike((0, 0, 0.04), (x, -0.38, z), 0.024, BLACK, (0, 0, 0.08))
        for x, z in ((0.04, 0), (-0.04, -0.1))
    ]
    eyes = bead((0.055, 0.08, 0.015), 0.02, Paint(linear("#ff3018"), wear=0)).paired()
    return join([skull, bill, eyes, *plumes]).placed(NECK[-1]).on("head")


def wing() -> Part:
    feathers = []
    for row in range(6):
        root = np.add(WING, (0.012 * row, -0.02 * row, 0.04 - 0.035 * row))
        tip = np.add(root, (-0.03, -0.82 + 0.07 * row, -0.22 - 0.045 * row))
        middle = (root + tip) / 2 + (0.06, 0, 0.04)
        feather = tube(
            [root, middle, tip], (0.05, 0.075, 0.06, 0.008), SLATE, flat=0.25, thin_axis=(1, 0, 0.4)
        )
        feathers.append(feather.dyed(ball(tip, 0.24), BLACK, 0.02))
    return join(feathers).on("wing_r")


def leg() -> Part:
    hip, hock, ankle, _ = LEG
    thigh = tube([hip, hock], (0.08, 0.035, 0.022, 0.024), YELLOW).dyed(ball(hip, 0.2), WHITE)
    shank = tube([hock, ankle], (0.026, 0.019, 0.022), YELLOW) + bead(hock, 0.036, YELLOW)
    toes = [
        spike(ankle, (0.11 + x, y, 0.02), 0.02, YELLOW)
        for x, y in ((-0.12, 0.18), (0, 0.24), (0.12, 0.18), (0, -0.12))
    ]
    return join([thigh.on("thigh_r"), shank.on("shank_r"), join(toes).on("foot_r")])


def rig() -> Rig:
    names = ("body", "neck1", "neck2", "neck3")
    return Rig(
        [
            Bone("body", "", (0, 0, 1.15), (0, 0.2, 1.3)),
            *(Bone(names[n + 1], names[n], NECK[n], NECK[n + 1]) for n in range(3)),
            Bone("head", "neck3", NECK[-1], NECK[-1] + 0.2 * FORWARD),
            Bone("wing_r", "body", WING, WING + 0.2 * RIGHT),
            *limb("thigh_r shank_r foot_r", "body", LEG, -FORWARD, is_planted=True),
        ]
    )


def watch(phase: float) -> Pose:
    return nudged(
        nudged(REST, wave(phase), neck1=(3, 0, 0), neck3=(-3, 0, 0)),
        wave(phase, 0.25),
        head=(0, 0, 7),
    )


def stalk(phase: float) -> Pose:
    feet = {**STALK.foot("foot_r", phase), **STALK.foot("foot_l", phase + 0.5)}
    carriage = posed(move=(0, 0, -0.12), body=(8, 0, 0), head=(-8, 0, 0), **feet)
    return nudged(carriage, wave(2 * phase), neck1=(12, 0, 0), head=(-12, 0, 0), move=(0, 0, -0.02))


def stab() -> Move:
    mantled = shore.turned("wing", (35, -50, -65))
    drawn = posed(
        move=(0, -0.15, -0.12),
        body=(-10, 0, 0),
        neck1=(-35, 0, 0),
        neck3=(25, 0, 0),
        head=(35, 0, 0),
        **mantled,
    )
    struck = posed(
        move=(0, 0.25, -0.2),
        body=(28, 0, 0),
        neck1=(15, 0, 0),
        neck2=(62, 0, 0),
        neck3=(-35, 0, 0),
        head=(-60, 0, 0),
        foot_l=(0, 0.45, 0),
        **shore.turned("wing", (20, -30, -35)),
    )
    flapping = posed(
        move=(0, -0.05, 0),
        body=(-18, 0, 0),
        head=(20, 0, 0),
        **shore.turned("wing", (10, -60, -85)),
    )
    return abridged(
        action(0.9, REST, {2: drawn, 3: struck, 5: flapping}, impact=3), 1, 2, 3, 4, 5, 6
    )


def crumple() -> Move:
    shrieking = posed(body=(-20, 0, 0), head=(-50, 0, 0), **shore.turned("wing", (35, -50, -70)))
    down = posed(
        move=(0, 0, -1.02),
        body=(22, 10, 0),
        neck1=(40, 30, 0),
        neck2=(55, 0, 0),
        neck3=(-25, 30, 0),
        head=(-90, 0, 40),
        foot_r=(0.15, -0.8, 0),
        foot_l=(-0.2, -0.6, 0),
        **shore.turned("wing", (0, -55, -60)),
    )
    return ending(
        0.75, REST, {0: shrieking, 2: {"move": (0, 0, -0.5), "neck1": (-10, 20, 0)}, 5: down}
    )


def build() -> Figure:
    return Figure(
        rig(),
        join([body(), head(), (wing() + leg()).paired()]),
        {
            "idle": Move(1.4, 4, watch, is_cycle=True),
            "walk": Move(0.7, 8, stalk, steps=(0, 4), stride=STALK.stride, is_cycle=True),
            "attack": stab(),
            "hit": action(
                0.24, REST, {0: posed(neck1=(-25, 0, 0), **shore.turned("wing", (10, -20, -30)))}
            ),
            "death": crumple(),
        },
    )
