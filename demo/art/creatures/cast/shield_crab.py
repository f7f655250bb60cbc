"""A crab as big as a rowing boat. It shuts itself behind its claws, and is soft beneath."""

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, ending, wave
from demo.art.creatures.craft.paint import VOID, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose, Rig, limb
from demo.art.creatures.craft.shapes import ball, beyond, blotches, rod, stripes
from demo.art.creatures.craft.space import FORWARD, UP, between
from demo.art.creatures.stock import shore
from demo.art.creatures.stock.abridge import abridged
from demo.art.palette import linear

ARMOUR = Paint(
    linear("#c05428"), linear("#481810"), wear=0.85, scale=9, roughness=0.35, relief=0.008
)
CREAM = Paint(linear("#f0d8a8"), linear("#b07048"), wear=0.5, roughness=0.35)
SOFT = Paint(linear("#f8a8a0"), linear("#c04860"), wear=0.6, scale=20, roughness=0.2)
MIDDLE = np.array([0, 0, 0.36])
SHOULDER, ELBOW = (0.3, 0.2, 0.3), (0.56, 0.4, 0.3)
BEARINGS = (78, 110, 142)
SCUTTLE = Gait(stride=0.8, duty=0.5, lift=0.1)


def joints(bearing: float) -> list[np.ndarray]:
    out = np.array([np.sin(np.radians(bearing)), 0.8 * np.cos(np.radians(bearing)), 0])
    return [
        0.34 * out + 0.28 * UP,
        0.7 * out + 0.46 * UP,
        0.84 * out + 0.02 * UP,
        0.87 * out + 0.02 * UP,
    ]


def leg(number: int) -> Part:
    root, knee, toe, _ = joints(BEARINGS[number])
    thigh = tube([root, knee], (0.05, 0.065, 0.045), ARMOUR).on(f"thigh{number}_r")
    bowed = between(knee, toe, 0.45) * (1.06, 1.06, 1)
    shin = tube([knee, bowed, toe], (0.05, 0.05, 0.03, 0.006), ARMOUR) + bead(knee, 0.055, CREAM)
    return thigh + shin.dyed(ball(toe, 0.14), CREAM, 0.04).on(f"shin{number}_r")


def carapace() -> Part:
    clay = Clay(ARMOUR, 0.015, blend=0.05)
    clay.add(ball((0, -0.03, 0.42), (0.52, 0.4, 0.2)))
    clay.add(ball((0.17, -0.05, 0.52), (0.17, 0.22, 0.13)))
    clay.add(ball((0, 0.04, 0.29), (0.36, 0.32, 0.13)), paint=SOFT, blend=0.01)
    shell = clay.fired().embossed(
        stripes(FORWARD, 0.09, 0.02) & beyond((0, 0, 0.26), -UP), CREAM, 0.01
    )
    shell = shell.dyed(blotches(7, 0.28) & beyond((0, 0, 0.5), UP), shore.KELP)
    rim = [
        np.array([0.5 * np.sin(a), 0.38 * np.cos(a) - 0.03, 0.44])
        for a in np.radians(range(35, 150, 22))
    ]
    thorns = [spike(at * (0.92, 0.92, 1), at * (1.25, 1.25, 1.18), 0.045, CREAM) for at in rim]
    crust = shore.barnacles(shell, ball((-0.14, -0.12, 0.65), 0.26), 13, 0.05)
    stalk = tube([(0.09, 0.3, 0.46), (0.12, 0.36, 0.66)], 0.02, CREAM) + bead(
        (0.12, 0.36, 0.68), 0.042, VOID
    )
    return join([shell, crust, join([*thorns, stalk]).paired()]).on("shell")


def claw() -> Part:
    """Folded across the face, where it makes half of a wall."""
    clay = Clay(ARMOUR, 0.014, blend=0.04)
    clay.add(rod(SHOULDER, ELBOW, 0.07, 0.08))
    clay.add(ball((0.36, 0.55, 0.33), (0.24, 0.1, 0.24), (0, 0, 20)))
    clay.add(rod((0.24, 0.6, 0.2), (0.03, 0.63, 0.22), 0.08, 0.025), paint=CREAM)
    clay.add(rod((0.24, 0.6, 0.47), (0.03, 0.63, 0.38), 0.075, 0.022), paint=CREAM)
    studs = [
        spike((x, y, 0.52), (x + 0.03, y + 0.02, 0.67), 0.04, CREAM)
        for x, y in ((0.3, 0.57), (0.42, 0.53))
    ]
    return join([clay.fired(), *studs]).on("claw_r")


def rig() -> Rig:
    bones = [Bone("shell", "", MIDDLE, MIDDLE + 0.1 * UP), Bone("claw_r", "shell", SHOULDER, ELBOW)]
    for number, bearing in enumerate(BEARINGS):
        names = f"thigh{number}_r shin{number}_r toe{number}_r"
        bones += limb(names, "shell", joints(bearing), UP, is_planted=True)
    return Rig(bones)


def shut(phase: float) -> Pose:
    return {
        "move": (0, 0, -0.1 + 0.012 * wave(phase)),
        **shore.turned("claw", (0, 0, 2 * wave(phase))),
    }


def scuttle(phase: float) -> Pose:
    pose: Pose = {"move": (0, 0, -0.03), "shell": (0, 3 * wave(phase), 4 * wave(phase, 0.25))}
    for number in range(len(BEARINGS)):
        for turn, side in enumerate("rl"):
            pose |= SCUTTLE.foot(f"toe{number}_{side}", phase + (number + turn) / 2)
    return pose


def pinch() -> Move:
    """It rears, snaps, and is left gaping."""
    reared: Pose = {
        "move": (0, -0.05, 0.2),
        "shell": (-42, 0, 0),
        **shore.turned("claw", (-25, -20, 70)),
    }
    snapped: Pose = {
        "move": (0, 0.25, 0.04),
        "shell": (4, 0, 0),
        **shore.turned("claw", (0, 0, 22)),
    }
    gaping: Pose = {
        "move": (0, 0, 0.14),
        "shell": (-36, 0, 0),
        **shore.turned("claw", (25, 15, 80)),
    }
    keys = {2: reared, 3: snapped, 4: gaping, 5: gaping | {"shell": (-42, 0, 0)}}
    return abridged(action(1.6, shut(0), keys, impact=3), 1, 2, 3, 4, 5, 6)


def overturn() -> Move:
    def toes(height: float, inward: float) -> Pose:
        pose: Pose = {}
        for number, bearing in enumerate(BEARINGS):
            x, y, _ = joints(bearing)[2]
            pose |= shore.both(f"toe{number}", (-inward * x, -0.3 * y, height))
        return pose

    keys: dict[int, Pose] = {
        0: {"move": (0, 0, 0.15), "shell": (-25, 0, 0), **shore.turned("claw", (-20, 0, 60))},
        2: {"move": (0, -0.1, 0.25), "shell": (-110, 0, 0), **toes(0.6, 0.1)},
        3: {"move": (0, -0.1, -0.08), "shell": (-178, 0, 0), **toes(0.8, 0.2)},
        4: {**toes(0.62, 0.55), **shore.turned("claw", (-10, 0, 40))},
    }
    return ending(0.6, {}, keys)


def build() -> Figure:
    return Figure(
        rig(),
        carapace() + join([claw(), *map(leg, range(len(BEARINGS)))]).paired(),
        {
            "idle": Move(1.2, 3, shut, is_cycle=True),
            "walk": Move(0.4, 6, scuttle, steps=(0, 3), stride=SCUTTLE.stride, is_cycle=True),
            "attack": pinch(),
            "hit": abridged(
                action(0.2, shut(0), {0: {"move": (0, -0.1, -0.05), "shell": (-12, 6, 0)}}), 0
            ),
            "death": overturn(),
        },
        size=0.88,
    )
