"""Ashmere's smith."""

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import drape, tube
from demo.art.creatures.craft.motion import posed
from demo.art.creatures.craft.paint import DARK_LEATHER, IRON, LEATHER, SKIN, WOOD, cloth
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import (
    band,
    beyond,
    box,
    heights,
)
from demo.art.creatures.stock import faces, hair, moves
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import linear

BUILD = Build(chest=1.15, belly=1.42, arms=1.35, legs=1.12, hands=1.25)
GINGER = hair.tresses("#9c4c20", "#40200e")
FACE = faces.Face(
    faces.complexion("#bd8c6c"),
    GINGER,
    jaw=1.15,
    cheeks=1.15,
    nose=1.2,
    brows=1.5,
    lids=0.85,
    age=0.5,
    smile=0.3,
    frown=0.5,
    flush=0.5,
)
REST = moves.AT_EASE | posed(
    chest=(-3, 0, 0),
    head=(-4, 0, 0),
    hand_r=(0.22, 0.42, -0.3),
    hand_r_aim=(0.12, -0.5, 1),
    hand_l=(-0.06, 0.06, -0.72),
    hand_l_pole=(-2, 0.5, 0),
)


def body(grain: float) -> Part:
    dressed = (
        BUILD.flesh(SKIN, min(0.013, 3.5 * grain))
        .fired()
        .embossed(BUILD.trunk(0.3, 1.05), cloth(linear("#4c4a40")), 0.008)
    )
    dressed = dressed.embossed(
        heights(-0.1, 0.36) | BUILD.arm_between(1.55, 2.7), DARK_LEATHER, 0.01
    )
    dressed = dressed.embossed(
        BUILD.trunk(1.05, 1.56) - BUILD.arm_between(-0.2, 1), cloth(linear("#a89878")), 0.005
    )
    bib = box((0, 0.2, 1.22), (0.14, 0.18, 0.22))
    straps = (band((0.11, 0, 0), (1, 0, 0), 0.04) & beyond((0, 0, 1.1), (0, 0, 1))).twin()
    dressed = dressed.embossed(bib | straps, LEATHER, 0.01).embossed(
        BUILD.trunk(1.02, 1.08), DARK_LEATHER, 0.012
    )
    rings = [(1.04, 0.19, 0.18, 0.01), (0.88, 0.235, 0.19, 0.01), (0.42, 0.26, 0.19, 0.01)]
    return dressed + skirted(drape(rings, LEATHER, arc=(-75, 75), folds=0.012, hem=DARK_LEATHER))


def head(grain: float) -> Part:
    whiskers = hair.beard(GINGER, grain, 0.08) + hair.moustache(GINGER, grain, 0.04)
    return (FACE.sculpted(grain) + whiskers).placed(BUILD.skull, size=1.12).on("head")


def hammer() -> Part:
    clay = Clay(IRON, 0.01)
    clay.add(box((0, 0, 0.5), (0.055, 0.115, 0.055), bevel=0.015))
    return clay.fired() + tube([(0, 0, -0.14), (0, 0, 0.57)], 0.019, WOOD)


def build(grain: float = faces.FAR) -> Figure:
    rig = BUILD.rig()
    return Figure(
        rig, join([body(grain), head(grain), rig.held(hammer(), "hand_r")]), moves.everyday(REST)
    )
