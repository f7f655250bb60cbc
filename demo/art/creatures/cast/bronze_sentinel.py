"""A sentinel cast from what was left of the pour: a bell that walks, behind a polished gong."""

from dataclasses import replace

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import blade, hoop, lathe, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, posed
from demo.art.creatures.craft.paint import BRONZE, GOLD, IRON, VOID, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import blotches, box, heights
from demo.art.creatures.stock import attacks, brief, gear, moves
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import BRONZE as BRONZE_COLOUR
from demo.art.palette import linear

BUILD = Build(chest=1.2, belly=0.8, arms=1.1, hands=1.2)
PATINA = Paint(linear("#58b098"), BRONZE_COLOUR, wear=0.6, scale=6, roughness=0.55, metallic=0.3)
MIRROR = Paint(linear("#ffc860"), wear=0.08, roughness=0.4, metallic=0.55)
BRIGHT = replace(BRONZE, wear=0.2, metallic=0.55)
# A bell one metre tall, from its lip.
BELL = np.array([(0.62, 0), (0.54, 0.12), (0.42, 0.36), (0.36, 0.66), (0.3, 0.88), (0, 1)])

REST = moves.ON_GUARD | posed(hand_l=(-0.45, 0.2, -0.65), hand_l_face=(-1, 0.45, 0))
GUARDING = REST | posed(
    move=(0, 0, -0.2),
    hips=(8, 0, 24),
    chest=(10, 0, 10),
    head=(-14, 0, -30),
    foot_l=(-0.03, 0.28, 0),
    hand_l=(0.22, 0.62, -0.1),
    hand_l_face=(0, 1, 0.2),
    hand_r=(0.3, -0.3, -0.6),
)


def bell(height: float, width: float = 1) -> Part:
    shell = lathe([(width * height * radius, height * z) for radius, z in BELL], PATINA, sides=90)
    return shell.embossed(
        heights(0, 0.1 * height) | heights(0.7 * height, 0.77 * height), BRIGHT, 0.008
    )


def body() -> Part:
    statue = BUILD.flesh(PATINA, 0.016).fired().without(BUILD.trunk(0.62, 0.95))
    statue = statue.without(box((0, 0, 1.38), (0.17, 0.4, 0.14)))
    joints = BUILD.arm_between(0.85, 1.15) | BUILD.trunk(1.0, 1.22) | heights(0.47, 0.6)
    statue = statue.embossed(joints, IRON, -0.008)
    bands = BUILD.arm_between(1.7, 2.9) | heights(-0.1, 0.17) | BUILD.trunk(1.22, 1.27)
    statue = statue.embossed(bands, BRIGHT, 0.014)
    skirt = bell(0.62, 0.95).placed((0, 0, 0.52))
    skirt = skirt.embossed(heights(0.66, 0.74) & blotches(40, 0), BRIGHT, 0.004)
    shoulder = gear.pauldron(0.15, 2, PATINA, BRIGHT).placed(BUILD.arm[0]).paired()
    cuirass = bell(0.46, 0.98).placed((0, 0.01, 1.2), size=(1, 0.95, 1)).on("chest")
    return join([statue, cuirass, skirted(skirt, follow=0.25), shoulder])


def head() -> Part:
    slit = box((0, 0.15, 0.17), (0.075, 0.1, 0.014)) | box((0, 0.15, 0.11), (0.015, 0.1, 0.06))
    crown = hoop(0.05, 0.018, BRIGHT).placed((0, 0, 0.36), (90, 0, 0))
    return (bell(0.33, 0.9).dyed(slit, VOID) + crown).placed(BUILD.skull - (0, 0, 0.14)).on("head")


def gong() -> Part:
    face = lathe([(0.46, 0), (0.3, 0.035), (0.12, 0.05), (0.09, 0.1), (0, 0.12)], MIRROR, sides=60)
    rings = [hoop(0.46, 0.022, PATINA), hoop(0.29, 0.008, BRONZE).placed((0, 0, 0.04))]
    rays = [
        spike((0, 0.13, 0.055), (0, 0.27, 0.045), 0.02, BRONZE).placed(turn=(0, 0, a))
        for a in range(0, 360, 45)
    ]
    return gear.raised(join([face, *rings, *rays]))


def falchion() -> Part:
    edge = blade(
        [(0, 0, 0.08), (0, 0.01, 0.5), (0, -0.06, 0.85)], (0.035, 0.045, 0.07, 0.004), MIRROR
    )
    return edge + tube([(0, 0, -0.12), (0, 0, 0.1)], (0.03, 0.02, 0.045), GOLD)


def build() -> Figure:
    rig = BUILD.rig()
    march = Gait(1.3, 0.58, 0.1, 10)
    return Figure(
        rig,
        join([body(), head(), rig.held(gong(), "hand_l"), rig.held(falchion(), "hand_r")]),
        {
            "idle": Move(1, 1, lambda _: REST),
            "walk": moves.stride(REST, march, 0.9, pictures=6, arms=(0.04, 0.15), sway=1.5),
            "attack": abridged(attacks.slash(REST, 0.9), 1, 2, 3, 4, 5, 6),
            "guard": Move(1, 1, lambda _: GUARDING),
            "hit": abridged(brief.flinch(REST, 0.6), 0),
            "death": brief.topple(REST, thickness=0.26),
        },
        size=1.08,
    )
