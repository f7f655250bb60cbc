"""An overseer: the one warm, fed man in the mine, in a red coat and a tall hat."""

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import drape, hoop, lathe, tube
from demo.art.creatures.craft.motion import Gait, Move, action, posed
from demo.art.creatures.craft.paint import DARK_LEATHER, GOLD, LEATHER, SKIN, Paint, cloth, fur
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose
from demo.art.creatures.craft.shapes import ball, box, heights, stripes
from demo.art.creatures.craft.space import UP
from demo.art.creatures.stock import attacks, brief, heads, moves
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.creatures.stock.shag import shag
from demo.art.palette import linear

BUILD = Build(chest=1.25, belly=2.1, arms=1.35, legs=1.2, hands=1.3)
COAT = cloth(linear("#a02020"), wear=0.45)
WAISTCOAT = cloth(linear("#d0b880"), wear=0.4)
SABLE = Paint(linear("#584438"), wear=0.5)
FELT = Paint(linear("#302c34"), wear=0.3, roughness=0.6)
FIST = BUILD.rig().grip("hand_r")[1]
WHIPS = ("coil", "loop", "lash")
"""The whip as it hangs, as it is swung, and as it cracks. Each is shown by a bone of its own."""

REST = moves.AT_EASE | posed(
    move=(0, 0, -0.04),
    chest=(-7, 0, 0),
    foot_l=(-0.06, 0.05, 0),
    foot_r=(0.06, 0, 0),
    hand_r=(0.45, 0.4, -0.55),
    hand_r_aim=(0.2, 1, 0.5),
    hand_l=(-0.2, 0.1, -0.68),
    hand_l_pole=(-2, 0.5, 0),
    coil_size=(1, 1, 1),
)


def body() -> Part:
    clay = BUILD.flesh(COAT, 0.015)
    clay.add(ball((0, 0.1, 1.13), (0.27, 0.25, 0.23)), "spine", blend=0.05)
    man = clay.fired().dyed(BUILD.trunk(0.3, 0.95), FELT)
    man = man.embossed(heights(-0.1, 0.48) | BUILD.arm_between(1.55, 2.9), DARK_LEATHER, 0.014)
    front = box((0, 0.3, 1.25), (0.14, 0.25, 0.27))
    buttons = box((0, 0.3, 1.3), (0.02, 0.25, 0.2)) & stripes(UP, 0.08, 0.035)
    man = man.embossed(front, WAISTCOAT, -0.008).embossed(buttons, GOLD, 0.012)
    man = man.embossed(BUILD.trunk(1.0, 1.09), DARK_LEATHER, 0.014)
    man = man.embossed(box((0, 0.3, 1.045), (0.06, 0.2, 0.05)), GOLD, 0.01)
    rings = [(1.02, 0.26, 0.23, 0.02), (0.85, 0.32, 0.26, 0), (0.35, 0.37, 0.31, -0.03)]
    tails = drape(rings, COAT, arc=(35, 325), folds=0.025, hem=SABLE)
    shoulders = ball((0, -0.03, 1.56), (0.3, 0.2, 0.08))
    collar = shag(man, shoulders, SABLE, 130, 0.15, width=0.04, flow=(0, -0.2, -0.6))
    return join([man, skirted(tails, 0.7), collar])


def head() -> Part:
    clay = heads.face(SKIN.tinted(linear("#dc9478")))
    clay.add(ball((0, 0.035, -0.08), (0.09, 0.08, 0.055)))
    whiskers = tube(
        [(0, 0.115, -0.045), (0.07, 0.11, -0.06), (0.125, 0.08, -0.02)],
        (0.018, 0.02, 0.003),
        fur(linear("#282020")),
    )
    crown = lathe([(0.1, 0.06), (0.09, 0.18), (0.062, 0.33)], FELT).dyed(heights(0.08, 0.13), GOLD)
    flats = [lathe([(radius, z), (0, z)], FELT) for radius, z in ((0.18, 0.065), (0.062, 0.33))]
    hat = join([crown, *flats]).placed(turn=(-8, 0, 0))
    return join([clay.fired(), whiskers.paired(), hat]).placed(BUILD.skull, size=1.2).on("head")


def whip() -> Part:
    thong = LEATHER.tinted(linear("#c08848"))
    coils = [
        hoop(0.15, 0.013, thong).placed((x, 0.12, 0.12), (0, 90, 40 * x)) for x in (-0.02, 0.02)
    ]
    loop = [(0, 0, 0.25), (0, -0.1, 0.6), (0, -0.45, 0.7), (0.1, -0.6, 0.35), (0.1, -0.4, 0.1)]
    lash = [(0, 0, 0.25), (0, -0.08, 0.7), (0, 0.06, 1.2), (0, -0.08, 1.6), (0, -0.02, 1.85)]
    swung = (tube(path, (0.02, 0.014, 0.008), thong) for path in (loop, lash))
    shapes = [shape.on(bone) for shape, bone in zip((join(coils), *swung), WHIPS, strict=True)]
    return join([tube([(0, 0, -0.1), (0, 0, 0.27)], 0.022, GOLD).on("hand_r"), *shapes])


def crack(seconds: float) -> Move:
    """A sword's cut, with the right whip showing at each picture."""
    cut = attacks.slash(REST, seconds)

    def pose(phase: float) -> Pose:
        shown = WHIPS[1 if phase < 0.45 else 2 if phase < 0.56 else 0]
        return cut.pose(phase) | {f"{bone}_size": np.full(3, bone == shown) * 1.0 for bone in WHIPS}

    return abridged(Move(seconds, cut.pictures, pose, cut.impact), 1, 2, 3, 4, 6)


def bawl() -> Move:
    pointing = posed(
        move=(0, 0.05, -0.08),
        chest=(6, 0, 22),
        head=(-10, 0, -20),
        hand_l=(-0.05, 0.98, 0.12),
        hand_r=(0.5, 0, 0.75),
        hand_r_aim=(0.2, 0.2, 1),
        coil_size=(0, 0, 0),
        loop_size=(1, 1, 1),
    )
    drawn = pointing | posed(chest=(-14, 0, 0), head=(0, 0, 0), hand_l=(-0.2, 0.4, 0.2))
    return abridged(action(0.9, REST, {1: drawn, 2: pointing}, impact=2), 1, 2)


def build() -> Figure:
    rig = BUILD.rig(*(Bone(name, "hand_r", FIST, FIST + UP, is_conjured=True) for name in WHIPS))
    strut = Gait(1.45, 0.56, 0.11, 22)
    return Figure(
        rig,
        join([body(), head(), rig.held(whip(), "hand_r")]),
        {
            "idle": moves.breathe(REST, 1.2, pictures=3),
            "walk": moves.stride(REST, strut, 0.85, pictures=6, arms=(0.04, 0.12), sway=1.8),
            "attack": crack(0.9),
            "cast": bawl(),
            "hit": abridged(brief.flinch(REST), 0),
            "death": brief.topple(REST, thickness=0.2),
        },
    )
