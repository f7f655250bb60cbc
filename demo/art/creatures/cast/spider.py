"""A cave spider as broad as a cart."""

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, ending, wave
from demo.art.creatures.craft.paint import BONE, Paint, fur, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose, Rig, limb
from demo.art.creatures.craft.shapes import ball, beyond, rod, stripes
from demo.art.creatures.craft.space import MIRROR, UP, Triple, between
from demo.art.palette import linear

CHITIN = Paint(
    linear("#6c584c"), linear("#1c1416"), wear=0.7, scale=14, roughness=0.3, relief=0.004
)
BRISTLE = fur(linear("#6a5644"))
BANDS = Paint(linear("#d09850"), wear=0.5, roughness=0.4)
MARKING = Paint(linear("#c8401c"), linear("#701410"), roughness=0.3)
THORAX = np.array([0, 0.1, 0.36])
# Each right leg's bearing from the front, in degrees, and its reach.
LEGS = ((26, 1.0), (66, 0.88), (108, 0.84), (146, 0.98))
SCUTTLE = Gait(stride=1.15, duty=0.5, lift=0.16)


def joints(bearing: float, reach: float) -> list[np.ndarray]:
    """A leg's root, knee and toe, and the end of the toe's bone."""
    out = np.array([np.sin(np.radians(bearing)), np.cos(np.radians(bearing)), 0])
    below = THORAX * (1, 1, 0)
    toe = below + reach * out + 0.02 * UP
    return [THORAX + 0.13 * out, below + 0.52 * reach * out + 0.74 * UP, toe, toe + 0.03 * out]


def leg(number: int) -> Part:
    root, knee, toe, _ = joints(*LEGS[number])
    femur = tube(
        [root, between(root, knee, 0.5) + 0.04 * UP, knee], (0.04, 0.05, 0.04, 0.032), CHITIN
    )
    ankle = between(knee, toe, 0.45) + (toe - root) * (0.09, 0.09, 0) + 0.04 * UP
    tibia = tube([knee, ankle, toe], (0.036, 0.034, 0.03, 0.018, 0.005), CHITIN)
    thorns = [
        spike(at, at + (toe - root) * 0.08 + 0.09 * UP, 0.016, CHITIN) for at in (knee, ankle)
    ]
    lower = join([tibia, *thorns, bead(knee, 0.043, CHITIN)])
    whole = femur.on(f"femur{number}_r") + lower.on(f"tibia{number}_r")
    return whole.dyed(ball(knee, 0.085) | ball(ankle, 0.05), BANDS, softness=0.015)


def body() -> Part:
    clay = Clay(CHITIN, blend=0.04)
    clay.add(ball(THORAX, (0.19, 0.23, 0.12)), "thorax", BRISTLE)
    clay.add(ball((0, 0.3, 0.41), (0.125, 0.13, 0.1)), "thorax")
    clay.add(ball((0, -0.4, 0.52), (0.28, 0.36, 0.25), (14, 0, 0)), "abdomen")
    clay.add(rod((0, -0.55, 0.54), (0, -0.8, 0.5), 0.15, 0.03), "abdomen", blend=0.08)
    back = ball((0, -0.42, 0.76), (0.2, 0.36, 0.25)).ragged(0.03)
    chevrons = (stripes((0.9, -1, 0), 0.12, 0.05) & back).twin()
    shell = clay.fired().embossed(
        stripes((0, 1, 0), 0.11, 0.02) & beyond((0, -0.12, 0), (0, -1, 0)), BRISTLE, -0.01
    )
    shell = shell.embossed(chevrons, BANDS, 0.006).embossed(
        ball((0, -0.42, 0.78), (0.055, 0.3, 0.1)), MARKING, 0.012
    )
    glint = light(linear("#ff3818"), 2.5)
    eyes = [
        bead(at, size, glint)
        for at, size in (((0.035, 0.415, 0.45), 0.024), ((0.085, 0.38, 0.465), 0.016))
    ]
    thorns = [
        spike((0.17, y, z), (0.28, y - 0.07, z + 0.13), 0.03, BONE)
        for y, z in ((-0.27, 0.66), (-0.45, 0.7), (-0.6, 0.65))
    ]
    fang = tube(
        [(0.055, 0.39, 0.38), (0.085, 0.5, 0.34), (0.035, 0.54, 0.17)],
        (0.045, 0.04, 0.02, 0.003),
        MARKING,
    )
    fang = fang.dyed(beyond((0, 0, 0.29), -UP), BONE).on("fang_r")
    return shell + join([join(eyes).on("thorax"), join(thorns).on("abdomen"), fang]).paired()


def rig() -> Rig:
    bones = [
        Bone("thorax", "", THORAX, THORAX + 0.1 * UP),
        Bone("abdomen", "thorax", (0, -0.1, 0.4), (0, -0.7, 0.55)),
        Bone("fang_r", "thorax", (0.055, 0.39, 0.38), (0.04, 0.54, 0.17)),
    ]
    for number, (bearing, reach) in enumerate(LEGS):
        names = f"femur{number}_r tibia{number}_r toe{number}_r"
        bones += limb(names, "thorax", joints(bearing, reach), UP, is_planted=True)
    return Rig(bones)


def both(name: str, offset: Triple) -> Pose:
    """A right-hand channel, and its mirror image on the left."""
    return {f"{name}_r": offset, f"{name}_l": offset * MIRROR}


def fangs(gape: float) -> Pose:
    return {"fang_r": (-gape, 0, gape / 2), "fang_l": (-gape, 0, -gape / 2)}


def lurk(phase: float) -> Pose:
    feeling = {"toe0_r": (0, 0, 0.12 * max(wave(phase, 0.5), 0))}
    swell = {"move": (0, 0, 0.015 * wave(phase)), "abdomen": (4 * wave(phase, 0.2), 0, 0)}
    return {**swell, **feeling, **fangs(10 * wave(phase))}


def scuttle(phase: float) -> Pose:
    """Two sets of four legs take turns."""
    pose: dict[str, Triple] = {
        "move": (0, 0, 0.015 * wave(2 * phase)),
        "thorax": (0, 0, 3 * wave(phase)),
        "abdomen": (3 * wave(2 * phase, 0.2), 0, -7 * wave(phase, 0.15)),
    }
    for number, home in enumerate((-0.1, 0, 0, 0.1)):
        for turn, side in enumerate("rl"):
            pose |= SCUTTLE.foot(
                f"toe{number}_{side}", phase + (number + turn) / 2 - 0.06 * number, (0, home, 0)
            )
    return pose


def bite() -> Move:
    reared: Pose = {"move": (0, -0.16, 0.16), "thorax": (-34, 0, 0), "abdomen": (30, 0, 0)}
    reared |= {**both("toe0", (0, -0.35, 1.15)), **both("toe1", (-0.05, 0, 0.6)), **fangs(55)}
    struck: Pose = {"move": (0, 0.3, -0.06), "thorax": (10, 0, 0), "abdomen": (12, 0, 0)}
    struck |= {**both("toe0", (-0.22, 0.25, 0)), **both("toe1", (-0.1, 0.2, 0)), **fangs(20)}
    return action(
        0.63,
        {},
        {3: reared, 4: struck, 5: {**struck, **fangs(-20), "abdomen": (20, 0, 0)}},
        impact=4,
    )


def spit() -> Move:
    drawn = {"move": (0, -0.14, 0.1), "thorax": (-24, 0, 0), "abdomen": (45, 0, 0), **fangs(-15)}
    spat = {"move": (0, 0.12, 0.06), "thorax": (-12, 0, 0), "abdomen": (20, 0, 0), **fangs(75)}
    forelegs = both("toe0", (0.2, -0.2, 0.6))
    return action(0.6, {}, {2: {**drawn, **forelegs}, 3: {**spat, **forelegs}}, impact=3)


def curled(height: float, spread: float) -> Pose:
    """Toes in the air: a negative spread splays them, and a positive one crosses them."""
    pose: dict[str, Triple] = {}
    for number, (bearing, reach) in enumerate(LEGS):
        toe = joints(bearing, reach)[2]
        pose |= both(f"toe{number}", (toe - THORAX) * (spread - 1, -spread - 1, 0) + height * UP)
        pose |= both(f"toe{number}_pole", (toe - THORAX) * (-2, 2, 0) + 2 * UP)
    return pose


def perish() -> Move:
    keys: dict[int, Pose] = {
        0: {"move": (0, -0.05, 0.08), "thorax": (-15, 0, 0), **fangs(50)},
        2: {"move": (0, 0, 0.4), "thorax": (-10, 70, 0), **curled(0.25, 0.3)},
        4: {
            "move": (0, 0.1, -0.16),
            "thorax": (0, 175, 0),
            "abdomen": (-16, 0, 0),
            **curled(0.75, -0.7),
        },
        5: curled(0.8, -0.45),
        6: curled(0.78, -0.6),
        8: {**curled(0.66, -0.42), **fangs(0)},
    }
    return ending(0.8, {}, keys)


def build() -> Figure:
    return Figure(
        rig(),
        body() + join(map(leg, range(len(LEGS)))).paired(),
        {
            "idle": Move(1.08, 6, lurk, is_cycle=True),
            "walk": Move(0.3, 6, scuttle, steps=(0, 3), stride=SCUTTLE.stride, is_cycle=True),
            "attack": bite(),
            "cast": spit(),
            "hit": action(
                0.24,
                {},
                {0: {"move": (0, -0.08, -0.05)}, 1: {"move": (0, -0.14, -0.1), **fangs(40)}},
            ),
            "death": perish(),
        },
        size=0.85,
    )
