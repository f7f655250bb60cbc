"""A harpy in a magpie's colours, who wears what she has stolen."""

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, hoop, spike, tube
from demo.art.creatures.craft.motion import Move, action, ending, nudged, posed, wave
from demo.art.creatures.craft.paint import GOLD, SKIN, VOID, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose, Rig
from demo.art.creatures.craft.shapes import ball, heights, rod
from demo.art.creatures.craft.space import FORWARD, Triple, between
from demo.art.creatures.stock import heads
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.shag import shag
from demo.art.palette import linear

BLACK = Paint(linear("#24242e"), wear=0.2, roughness=0.45)
WHITE = Paint(linear("#ece8e0"), linear("#9ca0b0"), wear=0.3)
BLUE = Paint(linear("#2454c8"), linear("#188878"), wear=0.8, scale=3, roughness=0.45)
GREEN = Paint(linear("#189068"), linear("#6030a0"), wear=0.8, scale=3, roughness=0.45)
SCALY = Paint(linear("#d0a030"), wear=0.5, roughness=0.5)
SHOULDER, WRIST, TIP = (0.13, -0.03, 1.42), (0.52, -0.03, 1.52), (0.8, -0.03, 1.5)
HIP, ANKLE, SKULL = (0.08, 0, 1.02), (0.11, 0.02, 0.58), (0, 0.03, 1.65)

REST = posed(body=(26, 0, 0), head=(-30, 0, 0), leg_r=(-36, 0, 0), leg_l=(-28, 0, 0))
FLYING = posed(body=(58, 0, 0), head=(-56, 0, 0), leg_r=(-10, 0, 0), leg_l=(-10, 0, 0))


def rig() -> Rig:
    return Rig(
        [
            Bone("body", "", (0, 0, 1.15), (0, 0, 1.5)),
            Bone("head", "body", (0, 0, 1.54), (0, 0, 1.75)),
            Bone("tail", "body", (0, -0.07, 1.0), (0, -0.3, 0.5)),
            Bone("wing_r", "body", SHOULDER, WRIST),
            Bone("pinion_r", "wing_r", WRIST, TIP),
            Bone("leg_r", "body", HIP, ANKLE),
        ]
    )


def feather(root: Triple, degrees: float, length: float, paint: Paint, end: Paint) -> Part:
    """It hangs down at 0 degrees, and points to the right at 90."""
    vane = tube(
        [(0, 0, 0), (0, 0, -length)],
        (0.025, 0.05, 0.052, 0.042, 0.008),
        paint,
        flat=0.15,
        thin_axis=FORWARD,
    )
    return vane.dyed(heights(-2, -0.74 * length), end, 0.02).placed(root, (0, -degrees, 14))


def wing() -> Part:
    shares = np.linspace(0, 1, 7)
    inner = [feather(between(SHOULDER, WRIST, at), 24 * at, 0.44, BLUE, BLUE) for at in shares]
    outer = [feather(between(WRIST, TIP, at), 30 + 62 * at, 0.5, WHITE, BLACK) for at in shares]
    arm = tube([SHOULDER, WRIST], (0.075, 0.06, 0.045), BLACK).dyed(ball(SHOULDER, 0.17), WHITE)
    hand = tube([WRIST, TIP], (0.05, 0.025), BLACK)
    return (join([arm, *inner]).on("wing_r") + join([hand, *outer]).on("pinion_r")).paired()


def body() -> Part:
    clay = Clay(BLACK, 0.014, blend=0.04)
    clay.add(ball((0, 0.01, 1.34), (0.14, 0.12, 0.16)), "body")
    clay.add(ball((0, 0, 1.1), (0.12, 0.11, 0.17)), "body", WHITE)
    clay.add(rod((0, 0, 1.45), (0, 0.01, 1.57), 0.045), "head", SKIN)
    clay.add(rod(HIP, (0.11, 0.07, 0.8), 0.075, 0.045), "leg_r")
    clay.add(rod((0.11, 0.07, 0.8), ANKLE, 0.024), "leg_r", SCALY, blend=0.005)
    skin = clay.fired()
    talons = [
        spike(ANKLE, np.add(ANKLE, (x, y, -0.12)), 0.022, SCALY, bend=(x / 3, y / 3, 0.03))
        for x, y in ((-0.06, 0.11), (0.07, 0.11), (0, -0.1))
    ]
    plumes = [
        feather((0, 0, 0), turn, 0.85 - abs(turn) / 60, GREEN, GREEN)
        for turn in (-16, -8, 0, 8, 16)
    ]
    tail = join(plumes).placed((0, -0.08, 1.02), (28, 0, 0)).on("tail")
    necklaces = [
        hoop(radius, 0.016, GOLD).placed((0, 0.04, z), (tilt, 0, 0))
        for radius, z, tilt in ((0.085, 1.48, 22), (0.135, 1.4, 42))
    ]
    loot = join([*necklaces, bead((0, 0.15, 1.27), 0.04, GOLD)]).on("body")
    down = shag(skin, heights(0.85, 1.03), BLACK, 40, 0.13)
    return join([skin, down, join(talons).on("leg_r").paired(), tail, loot])


def head() -> Part:
    clay = heads.face(SKIN.tinted(linear("#e0c8b8")))
    heads.add_hair(clay, BLACK, 0.08)
    face = clay.fired().dyed(heights(-0.016, 0.022), VOID)
    beak = spike((0, 0.09, -0.01), (0, 0.21, -0.06), 0.028, BLACK, bend=(0, 0, 0.015))
    crest = shag(face, ball((0, -0.07, 0.04), 0.09), BLACK, 26, 0.2, flow=(0, -1, 0.2))
    points = [spike((0.06, 0, 0), (0.075, 0, 0.075), 0.02, GOLD)]
    crown = join(
        [hoop(0.06, 0.014, GOLD), *(points[0].placed(turn=(0, 0, a)) for a in range(0, 360, 72))]
    )
    askew = crown.placed((0.03, 0.01, 0.13), (0, 20, 0))
    stare = heads.eyes(WHITE, 0.013).placed((0, 0.004, 0))
    return join([face, beak, crest, askew, stare]).placed(SKULL, size=1.15).on("head")


def wings(lift: float, sweep: float, curl: float) -> Pose:
    """Both wings, raised and swept back by so many degrees, and their tips swept by `curl`."""
    return posed(
        wing_r=(20, -lift, sweep),
        wing_l=(20, lift, -sweep),
        pinion_r=(0, -curl / 2, curl),
        pinion_l=(0, curl / 2, -curl),
    )


def flap(carriage: Pose, seconds: float, stride: float = 0) -> Move:
    def pose(phase: float) -> Pose:
        beat = wings(6 + 16 * wave(phase), 8 + 44 * wave(phase), 28 * wave(phase, 0.2))
        return nudged(carriage | beat, wave(phase, 0.1), move=(0, 0, -0.06), tail=(8, 0, 0))

    return Move(seconds, 6, pose, stride=stride, is_cycle=True)


def snatch() -> Move:
    risen = wings(25, 50, 10) | posed(move=(0, -0.15, 0.22), body=(5, 0, 0), head=(5, 0, 0))
    struck = wings(15, -30, -25) | posed(
        move=(0, 0.3, -0.1),
        body=(-26, 0, 0),
        head=(30, 0, 0),
        leg_r=(-62, 0, 8),
        leg_l=(-62, 0, -8),
    )
    return abridged(action(0.6, REST | wings(0, 0, 0), {2: risen, 3: struck}, 3), 1, 2, 3, 4)


def plummet() -> Move:
    struck = wings(30, 40, 30) | posed(move=(0, -0.1, 0.1), body=(-15, 10, 0))
    falling = wings(10, 65, 30) | posed(move=(0, 0, -0.5), body=(50, -12, 0))
    down = wings(-12, -6, -8) | posed(
        move=(0, 0, -1.02),
        body=(88, 0, 20),
        head=(-10, 0, 60),
        tail=(-26, 0, 0),
        leg_r=(0, -12, 0),
        leg_l=(0, 20, 0),
    )
    return ending(0.6, REST, {0: struck, 2: falling, 3: down})


def build() -> Figure:
    startled = wings(20, -30, -30) | posed(move=(0, -0.12, 0.05), body=(-8, 10, 0))
    return Figure(
        rig(),
        join([body(), head(), wing()]),
        {
            "idle": flap(REST, 0.6),
            "walk": flap(FLYING, 0.48, stride=2.8),
            "attack": snatch(),
            "hit": action(0.24, REST, {0: startled}),
            "death": plummet(),
        },
        size=0.88,
    )
