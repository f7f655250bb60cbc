"""A stranded jellyfish that walks on its arms, with its last meal showing."""

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, lathe, tube
from demo.art.creatures.craft.motion import Move, action, ending, wave
from demo.art.creatures.craft.paint import BONE, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose, Rig
from demo.art.creatures.craft.shapes import Shape, ball, heights
from demo.art.creatures.craft.space import UP
from demo.art.creatures.stock import heads, shore
from demo.art.creatures.stock.abridge import abridged
from demo.art.palette import linear

JELLY = Paint(linear("#a04c98"), linear("#381c58"), wear=0.9, scale=7, roughness=0.14, relief=0.012)
PEARL = Paint(linear("#dcb4cc"), linear("#885088"), wear=0.8, roughness=0.2)
STING = Paint(linear("#60e0f0"), wear=0, roughness=0.2)
RIM, ARMS = 0.78, 7


def outward(arm: int) -> np.ndarray:
    angle = 2 * np.pi * arm / ARMS
    return np.array([np.sin(angle), np.cos(angle), 0])


def bell() -> Part:
    profile = [
        (0, 0.06),
        (0.36, 0.02),
        (0.47, -0.04),
        (0.43, 0.1),
        (0.37, 0.28),
        (0.22, 0.42),
        (0, 0.47),
    ]
    dome = lathe(profile, JELLY, sides=112)
    ribs = Shape(lambda p: (0.8 - np.cos(14 * np.arctan2(p[:, 0], p[:, 1]))) / 40)
    dome = dome.embossed(ribs & heights(-0.1, 0.3), PEARL, 0.012)
    for x, y in ((0.11, 0), (-0.11, 0), (0, 0.11), (0, -0.11)):
        dome = dome.dyed(ball((x, y, 0.45), 0.08) - ball((x, y, 0.45), 0.045), PEARL)
    spots = [bead(0.47 * outward(arm) - 0.04 * UP, 0.028, STING) for arm in np.arange(0, ARMS, 0.5)]
    meal = heads.skull(BONE.tinted(PEARL.colour)).placed((0.03, 0.27, 0.25), (-28, 18, 0), 1.7)
    threads = [
        shore.frond(0.42 * outward(arm), 0.34 + 0.1 * (arm % 3), 0.018, JELLY)
        for arm in np.arange(0.25, ARMS, 0.5)
    ]
    return join([dome, meal, *threads, *spots]).placed(RIM * UP).on("bell")


def arm(number: int) -> Part:
    out = outward(number)
    bends = ((0.16, RIM + 0.04), (0.26, 0.55), (0.2, 0.3), (0.32, 0.07), (0.52, 0.06))
    path = [reach * out + height * UP for reach, height in bends]
    limb = tube(path, (0.07, 0.06, 0.05, 0.035, 0.012), PEARL).dyed(heights(-1, 0.3), JELLY, 0.15)
    return (limb + bead(path[-1], 0.03, STING)).on(f"arm{number}")


def spread(swell: float, rise: float, splays: list[float]) -> Pose:
    """`swell` widens the bell and flattens it. Each arm swings out by so many degrees."""
    pose: Pose = {"move": (0, 0, rise), "bell_size": (swell, swell**-1.5, swell)}
    for number, splay in enumerate(splays):
        x, y, _ = outward(number)
        pose[f"arm{number}"] = (-splay * y, -splay * x, 0)
    return pose


def pulse(phase: float, vigour: float = 1) -> Pose:
    splays = [8 * vigour * (1 + wave(phase, 3 * number / ARMS)) for number in range(ARMS)]
    return spread(1 + 0.05 * vigour * wave(phase), 0.02 * vigour * wave(phase, 0.3), splays)


def build() -> Figure:
    roots = [0.16 * outward(number) + RIM * UP for number in range(ARMS)]
    arms = [Bone(f"arm{n}", "bell", root, root - 0.5 * UP) for n, root in enumerate(roots)]
    rig = Rig([Bone("bell", "", RIM * UP, (RIM + 0.3) * UP, is_conjured=True), *arms])
    gathered, lashing = spread(0.82, 0.15, [-12] * ARMS), spread(1.15, -0.15, [58] * ARMS)
    return Figure(
        rig,
        join([bell(), *map(arm, range(ARMS))]),
        {
            "idle": Move(1.1, 4, pulse, is_cycle=True),
            "walk": Move(0.7, 6, lambda phase: pulse(phase, 2), stride=1.1, is_cycle=True),
            "attack": abridged(
                action(0.8, pulse(0), {2: gathered, 3: lashing}, impact=3), 1, 2, 3, 4
            ),
            "hit": abridged(action(0.2, pulse(0), {0: gathered}), 0),
            "death": ending(
                0.4,
                gathered,
                {0: {}, 3: spread(1.25, -0.7, [62] * ARMS) | {"bell_size": (1.2, 0.2, 1.2)}},
            ),
        },
        size=0.9,
    )
