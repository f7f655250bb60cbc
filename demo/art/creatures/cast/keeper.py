"""Enid of the Light, who carries a flame from the lighthouse on a pole."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, drape, lathe, tube
from demo.art.creatures.craft.motion import posed
from demo.art.creatures.craft.paint import BRONZE, GOLD, ROPE, WOOD, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.stock import faces, folk, garb, hair, heads, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import FLAME, linear

BUILD = Build(chest=0.85, belly=0.8, arms=0.72, legs=0.86, hands=0.82)
BLACK = hair.tresses("#2c221e")
FACE = faces.Face(
    faces.complexion("#8c5a3c"),
    BLACK,
    linear("#54341c"),
    jaw=0.86,
    cheeks=0.95,
    nose=0.9,
    lips=1.3,
    brows=0.75,
    age=0.2,
    smile=0.35,
    frown=-0.5,
    flush=0.15,
)
GULL, SLATE = folk.wool("#d4d8d8", 0.3), folk.wool("#48788c")

REST = moves.AT_EASE | posed(
    head=(-8, 0, 0), hand_r=(0.36, 0.5, -0.3), hand_r_aim=(0.03, 0, 1), hand_l=(0.2, 0.34, -0.42)
)


def head(grain: float) -> Part:
    plait = hair.braid(
        [(0.07, -0.03, -0.03), (0.09, 0.02, -0.13), (0.085, 0.14, -0.24), (0.07, 0.165, -0.45)],
        BLACK,
    )
    circlet = folk.hat([(0.086, -0.004), (0.085, 0.003)], GOLD, (-8, 0, 0)) + bead(
        (0, 0.096, 0.068), 0.009, light(FLAME, 0.6)
    )
    return (
        join(
            [FACE.sculpted(grain), hair.parted(BLACK, grain, 0.07, 0.002), plait.paired(), circlet]
        )
        .placed(BUILD.skull, size=1.04)
        .on("head")
    )


def lamp() -> Part:
    glass = lathe([(0.06, 0.66), (0.1, 0.77), (0.065, 0.9)], light(FLAME, 1.5), sides=12)
    bars = [
        tube(
            [(0, 0.02, 0.58), (0, 0.1, 0.7), (0, 0.108, 0.8), (0, 0.07, 0.9)], 0.009, BRONZE
        ).placed(turn=(0, 0, yaw))
        for yaw in range(0, 360, 72)
    ]
    roof = lathe([(0.125, 0.89), (0.05, 0.96), (0, 1.06)], BRONZE, sides=12)
    return join([tube([(0, 0, -1.25), (0, 0, 0.64)], 0.016, WOOD), glass, *bars, roof])


def build(grain: float = faces.FAR) -> Figure:
    rig = BUILD.rig()
    rings = [(1.46, 0.17, 0.13, -0.03), (1.2, 0.25, 0.18, -0.03), (0.12, 0.35, 0.32, -0.05)]
    cloak = drape(rings, GULL, arc=(100, 260), folds=0.03, hem=SLATE).along(
        {1.0: "hips", 1.3: "chest"}
    )
    parts = [
        garb.robed(BUILD, FACE.skin, SLATE, GULL),
        garb.girdle(BUILD, ROPE),
        cloak,
        heads.mantle(GULL, 0.24, tatters=0, hem=SLATE).placed(BUILD.neck),
        folk.scarf(BUILD, GULL, 0.014, 2),
        rig.held(lamp(), "hand_r"),
    ]
    return Figure(rig, join([*parts, head(grain)]), folk.about_town(REST), size=1.02)
