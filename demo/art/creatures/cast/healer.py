"""Ashmere's healer, with her lantern."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import hoop, lathe
from demo.art.creatures.craft.motion import posed
from demo.art.creatures.craft.paint import BRONZE, LEATHER, cloth, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import strand
from demo.art.creatures.craft.shapes import box
from demo.art.creatures.craft.space import UP
from demo.art.creatures.stock import faces, folk, garb, hair, heads, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import FLAME, linear

BUILD = Build(chest=0.84, belly=0.82, arms=0.72, legs=0.88, reach=0.95, hands=0.8)
FAIR = faces.complexion("#d4a488")
GOWN = cloth(linear("#4a6c58"), wear=0.45)
WHITE = cloth(linear("#d0c8b4"), wear=0.3)
HAIR = hair.tresses("#8c4420", "#3c1c10")
FACE = faces.Face(
    FAIR,
    HAIR,
    linear("#587860"),
    jaw=0.86,
    nose=0.84,
    lips=1.15,
    brows=0.7,
    age=0.3,
    smile=0.5,
    frown=-0.4,
    flush=0.3,
)
FIST = BUILD.rig().grip("hand_l")[1]

REST = moves.AT_EASE | posed(
    head=(-8, 4, 0), hand_r=(-0.18, 0.4, -0.58), hand_l=(-0.28, 0.55, -0.42)
)


def head(grain: float) -> Part:
    plait = hair.braid(
        [(0.07, 0, -0.04), (0.085, 0.07, -0.16), (0.09, 0.17, -0.26), (0.09, 0.17, -0.44)],
        HAIR,
        0.015,
    )
    veil = folk.hood(WHITE, GOWN, grain, brim=0.035)
    return (
        join([FACE.sculpted(grain), hair.parted(HAIR, grain, 0.1), plait, veil])
        .placed(BUILD.skull)
        .on("head")
    )


def lantern() -> Part:
    glass = lathe([(0.045, -0.27), (0.058, -0.2), (0.045, -0.13)], light(FLAME, 1.6), sides=10)
    cap = lathe([(0.07, -0.135), (0.03, -0.09), (0, -0.07)], BRONZE, sides=10)
    handle = hoop(0.04, 0.007, BRONZE).placed((0, 0, -0.035), (90, 0, 0))
    return (
        join([glass, cap, handle, hoop(0.05, 0.014, BRONZE).placed((0, 0, -0.275))])
        .placed(FIST)
        .on("lantern1")
    )


def build(grain: float = faces.FAR) -> Figure:
    gown = garb.robed(BUILD, FAIR, GOWN, WHITE).dyed(box((0, 0.3, 0.7), (0.13, 0.25, 0.39)), WHITE)
    shawl = heads.mantle(WHITE, 0.235, tatters=0, hem=GOWN).placed(BUILD.neck)
    return Figure(
        BUILD.rig(*strand("lantern", "hand_l", [FIST, FIST - 0.25 * UP], stiffness=0.01)),
        join([gown, shawl, head(grain), garb.girdle(BUILD, LEATHER), lantern()]),
        moves.everyday(REST),
        size=0.96,
    )
