"""A gobbet of slag that has crawled out of the channel: a black crust, and a grin of fire."""

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import spike
from demo.art.creatures.craft.motion import Move, action, ending, nudged, posed, wave
from demo.art.creatures.craft.paint import Paint, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose, Rig
from demo.art.creatures.craft.shapes import ball, heights, rod
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.ice import crystal, fissures
from demo.art.palette import linear

CRUST = Paint(linear("#4c4040"), linear("#181214"), wear=0.8, scale=12, roughness=0.5, relief=0.012)
MOLTEN = light(linear("#f05810"), 1)
WHITE_HOT = light(linear("#ffc848"), 1.3)
SHOULDER, FIST = (0.2, 0.08, 0.46), (0.4, 0.3, 0.12)

# A bone's size is its width, its height and then its depth.
REST = posed(pool_size=(1, 1, 1), lump_size=(1, 1, 1), arm_r_size=(1, 1, 1), arm_l_size=(1, 1, 1))


def rig() -> Rig:
    return Rig(
        [
            Bone("pool", "", (0, 0, 0), (0, 0, 0.1), is_conjured=True),
            Bone("lump", "pool", (0, 0, 0.05), (0, 0, 0.7), is_conjured=True),
            Bone("arm_r", "lump", SHOULDER, FIST, is_conjured=True),
        ]
    )


def body() -> Part:
    clay = Clay(CRUST, 0.012, blend=0.07)
    clay.add(ball((0, -0.08, 0.02), (0.3, 0.42, 0.09)).ragged(0.08, 7) & heights(0, 1), "pool")
    clay.add(rod((0, -0.08, 0.2), (0, 0.08, 0.52), 0.2, 0.24).ragged(0.03, 9), "lump")
    clay.add(rod(SHOULDER, FIST, 0.065, 0.05), "arm_r", blend=0.03)
    clay.add(ball(FIST, 0.1).ragged(0.03), "arm_r", blend=0.03)
    clay.cut(ball((0, 0.33, 0.5), (0.17, 0.12, 0.055), (-15, 0, 0)), WHITE_HOT)
    clay.cut(ball((0.09, 0.26, 0.66), (0.05, 0.06, 0.03), (0, -25, 0)), WHITE_HOT)
    face = ball((0, 0.3, 0.58), 0.2)
    crust = clay.fired().embossed(fissures(6, 0.016) - face, MOLTEN, -0.012)
    crust = crust.dyed(heights(-1, 0.09).ragged(0.06, 9), MOLTEN, softness=0.02)
    teeth = [
        spike((x, 0.31 - x / 3, 0.57), (x, 0.335 - x / 3, 0.49), 0.026, CRUST) for x in (0.04, 0.11)
    ]
    clinker = [
        crystal((x, y, z), (1.7 * x, y - 0.14, z + 0.24), 0.05, CRUST)
        for x, y, z in ((0.1, 0.04, 0.68), (0.04, -0.1, 0.58), (0.11, -0.15, 0.38))
    ]
    return crust + join([*teeth, *clinker]).on("lump").paired()


def seethe(phase: float) -> Pose:
    return nudged(
        nudged(REST, wave(phase), lump_size=(-0.04, 0.07, -0.04)), wave(phase, 0.25), lump=(0, 4, 0)
    )


def crawl(phase: float) -> Pose:
    heaving = nudged(REST | posed(lump=(14, 0, 0)), wave(2 * phase), lump_size=(-0.04, 0.08, 0))
    return nudged(heaving, wave(phase), arm_r=(-28, 0, 0), arm_l=(28, 0, 0), lump=(0, 7, -10))


def slap() -> Move:
    risen = posed(
        lump=(-16, 0, 0),
        lump_size=(0.85, 1.3, 0.85),
        lump_shift=(0, 0, 0.05),
        arm_r=(-120, 0, 0),
        arm_l=(-120, 0, 0),
    )
    landed = posed(move=(0, 0.15, 0), lump=(38, 0, 0), arm_r=(-60, 0, -20), arm_l=(-60, 0, 20))
    return abridged(action(0.65, REST, {2: risen, 3: landed}, impact=3), 1, 2, 3, 4)


def slump() -> Move:
    swollen = posed(lump_size=(1.25, 1.1, 1.25), arm_r=(0, -60, 0), arm_l=(0, 60, 0))
    gone = posed(lump_size=(1.3, 0.16, 1.3), arm_r_size=(0, 0, 0), arm_l_size=(0, 0, 0))
    sunk = posed(pool_size=(1.2, 0.6, 1.1), arm_r_shift=(0, 0, -0.38), arm_l_shift=(0, 0, -0.38))
    return ending(0.5, REST, {0: swollen, 3: gone | sunk})


def build() -> Figure:
    return Figure(
        rig(),
        body(),
        {
            "idle": Move(0.7, 3, seethe, is_cycle=True),
            "walk": Move(0.55, 6, crawl, stride=1.4, is_cycle=True),
            "attack": slap(),
            "hit": abridged(action(0.22, REST, {0: posed(lump=(-18, 8, 0))}), 0),
            "death": slump(),
        },
    )
