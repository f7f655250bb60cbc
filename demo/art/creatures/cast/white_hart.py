"""The White Hart: a great stag with antlers of ice, hung with the hill folk's red offerings."""

from dataclasses import replace

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, lathe, spike, tube
from demo.art.creatures.craft.motion import Move, action, ending, posed
from demo.art.creatures.craft.paint import GOLD, VOID, Paint, cloth, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone
from demo.art.creatures.craft.shapes import Shape, ball, band, heights, rod
from demo.art.creatures.craft.space import between
from demo.art.creatures.stock import quadruped
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.ice import ICE, crystal
from demo.art.creatures.stock.shag import shag
from demo.art.palette import linear

BEAST = quadruped.Beast(skull=(0, 0.68, 1.56), width=1.15, length=1.1, height=1.45)
COAT = Paint(linear("#e0e0dc"), linear("#98a4bc"), wear=0.45, scale=5, roughness=0.7)
SLATE = Paint(linear("#485878"), linear("#202840"), wear=0.5, roughness=0.6)
WOAD = Paint(linear("#2860b0"), wear=0.1)
RIBBON = cloth(linear("#c01c18"), wear=0.2)
ANTLER = replace(ICE, colour=linear("#48a8e8"))
BEAM = [(0.04, -0.02, 0.06), (0.17, -0.1, 0.2), (0.36, -0.16, 0.38), (0.44, -0.1, 0.62)]
# How far along the beam each tine grows, and where its point is from there.
TINES = (
    (0.15, (0.04, 0.26, 0.1)),
    (0.35, (-0.02, 0.24, 0.2)),
    (0.5, (0.24, -0.06, 0.04)),
    (0.62, (-0.12, 0.12, 0.28)),
    (0.8, (0.2, 0.04, 0.18)),
    (0.95, (-0.12, 0.06, 0.24)),
    (0.95, (0.05, -0.08, 0.22)),
)
KNOT = np.add(BEAST.skull, np.multiply(BEAM[2], 1.1))

REST = quadruped.STANDING | posed(head=(8, 0, 0))
LOWERED = REST | posed(move=(0, -0.1, -0.12), chest=(7, 0, 0), neck=(52, 0, 0), head=(6, 0, 0))
KNEELING = posed(
    move=(0, 0, -0.72),
    chest=(-3, 0, 0),
    neck=(16, 0, 0),
    head=(16, 0, 0),
    paw_r=(0.04, 0.36, -0.08),
    paw_l=(-0.04, 0.2, -0.08),
    paw_r_turn=(-70, 0, 0),
    paw_l_turn=(-70, 0, 0),
    hock_r=(0.12, -0.1, -0.28),
    hock_l=(-0.12, -0.1, -0.28),
    hock_r_turn=(-78, 0, 0),
    hock_l_turn=(-78, 0, 0),
)


def spiral(y: float, z: float, radius: float) -> Shape:
    """A coil of woad on each flank."""

    def distance(points: np.ndarray) -> np.ndarray:
        ahead, up = points[:, 1] - y, points[:, 2] - z
        reach = np.hypot(ahead, up)
        coil = np.abs((reach / 0.07 + np.arctan2(up, ahead) / (2 * np.pi)) % 1 - 0.5) * 0.07
        return np.maximum(coil - 0.011, reach - radius)

    return Shape(distance)


def body() -> Part:
    clay = Clay(COAT, 0.012, blend=0.06)
    clay.add(ball((0, 0.15, 0.97), (0.2, 0.35, 0.25), (6, 0, 0)), "chest")
    clay.add(rod((0, -0.1, 1.0), (0, -0.43, 1.02), 0.17, 0.165), "loins")
    clay.add(rod((0, 0.36, 1.05), (0, 0.62, 1.5), 0.17, 0.08), "neck")
    clay.add(rod((0, -0.58, 1.1), (0, -0.7, 1.18), 0.05, 0.02), "loins", blend=0.02)
    BEAST.add_legs(clay, 0.95, COAT, VOID)
    skin = clay.fired().dyed(heights(0.07, 0.48), SLATE, softness=0.12)
    skin = skin.dyed(spiral(-0.42, 0.95, 0.15) | spiral(0.14, 0.95, 0.16), WOAD)
    collar = band((0, 0.55, 1.38), (0, 0.5, 0.86), 0.06)
    skin = skin.embossed(collar, RIBBON, 0.02)
    throat = ball((0, 0.52, 1.12), (0.3, 0.22, 0.2))
    return skin + shag(skin, throat, COAT, 150, 0.24, width=0.034, flow=(0, -0.15, -1))


def antler() -> Part:
    beam = tube(BEAM, (0.036, 0.034, 0.03, 0.018), ANTLER)
    tines = []
    for along, reach in TINES:
        joint, share = divmod(along * (len(BEAM) - 1), 1)
        root = between(BEAM[int(joint)], BEAM[int(joint) + 1], share)
        tines.append(crystal(root, root + reach, 0.027, ANTLER))
    return join([beam, *tines])


def head() -> Part:
    clay = Clay(COAT, 0.008, blend=0.035)
    clay.add(ball((0, 0, 0), (0.075, 0.1, 0.08)))
    clay.add(rod((0, 0.05, -0.01), (0, 0.22, -0.055), 0.055, 0.034))
    skull = clay.fired().dyed(ball((0, 0.27, -0.05), 0.09), SLATE, softness=0.03)
    skull = skull.dyed(ball((0.06, 0.06, 0.02), (0.03, 0.05, 0.026)).twin(), SLATE)
    ear = tube([(0.06, -0.04, 0.03), (0.2, -0.05, 0.05)], (0.018, 0.036, 0.004), SLATE)
    eye = bead((0.06, 0.058, 0.022), 0.014, light(linear("#80e0ff"), 2.5))
    beard = spike((0, 0.08, -0.07), (0, 0.05, -0.22), 0.035, COAT)
    sides = join([ear, eye, antler()]).paired()
    return join([skull, beard, sides]).placed(BEAST.skull, size=1.1).on("head")


def offering() -> Part:
    """A ribbon with a little bell on it."""
    ribbon = tube([(0, 0, 0.03), (0.01, 0, -0.15), (0, 0, -0.3)], (0.026, 0.018, 0.014), RIBBON)
    bell = lathe([(0.048, -0.39), (0.032, -0.35), (0.026, -0.31), (0, -0.29)], GOLD, sides=12)
    return (ribbon + bell).placed(KNOT).on("ribbon_r").paired()


def gore() -> Move:
    tossed = posed(
        move=(0, 0.25, 0),
        chest=(-9, 0, 0),
        neck=(14, 0, -22),
        head=(4, -24, 0),
        paw_r=(0, 0.35, 0.14),
        paw_l=(0, 0.35, 0),
    )
    driven = LOWERED | posed(move=(0, 0.22, -0.12), paw_r=(0, 0.3, 0), paw_l=(0, 0.35, 0))
    keys = {2: LOWERED, 3: driven, 4: tossed}
    return abridged(action(1.1, REST, keys, impact=3), 1, 2, 3, 4)


def rear() -> Move:
    risen = posed(
        move=(0, -0.2, 0.26),
        chest=(-44, 0, 0),
        neck=(22, 0, 0),
        head=(6, 0, 0),
        paw_r=(0, -0.05, 1.1),
        paw_l=(0, 0.08, 0.88),
        paw_r_turn=(80, 0, 0),
        paw_l_turn=(60, 0, 0),
    )
    stamped = posed(move=(0, 0.06, -0.14), chest=(8, 0, 0), neck=(14, 0, 0), paw_r=(0.05, 0.2, 0))
    return abridged(action(1.2, REST, {2: risen, 3: stamped}, impact=3), 1, 2, 3)


def build() -> Figure:
    ribbon = Bone("ribbon_r", "head", KNOT, KNOT - (0, 0, 0.35), stiffness=1)
    stretched = posed(neck=(66, 0, 14), head=(-52, 24, 0), chest=(3, 10, 0), move=(0, 0, -0.76))
    return Figure(
        BEAST.rig(ribbon),
        join([body(), head(), offering()]),
        {
            "idle": quadruped.pant(REST, 1.2, pictures=3),
            "walk": BEAST.gallop(REST | posed(neck=(22, 0, 0), head=(-4, 0, 0)), 2.7, 0.66, 8),
            "attack": gore(),
            "cast": rear(),
            "hit": abridged(quadruped.shy(REST), 0),
            "kneel": Move(1, 1, lambda _: KNEELING),
            "death": abridged(ending(0.9, KNEELING, {0: {}, 2: stretched}), 1, 2),
        },
        size=1.5,
    )
