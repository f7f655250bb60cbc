"""Ludo the tinker, who wears his stock of blades like a peacock's tail."""

from dataclasses import replace

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, lathe, tube
from demo.art.creatures.craft.motion import posed
from demo.art.creatures.craft.paint import BRONZE, DARK_LEATHER, GOLD, LEATHER, STEEL, WOOD, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import box
from demo.art.creatures.stock import faces, folk, gear, hair, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import linear

BUILD = Build(chest=0.95, belly=1.6, arms=0.92, legs=0.95, reach=0.9)
BLACK = hair.tresses("#342820")
FACE = faces.Face(
    faces.complexion("#c89468"),
    BLACK,
    jaw=1.02,
    cheeks=1.3,
    nose=1.28,
    brows=1.3,
    lids=1.2,
    age=0.45,
    smile=1,
    frown=-0.9,
    flush=0.5,
)
PLUM, SHIRT = folk.wool("#74305c"), folk.wool("#d0c4a4")
BRASS = replace(GOLD, wear=0.2)

REST = moves.AT_EASE | posed(
    move=(0, 0, -0.05),
    chest=(-5, 0, 0),
    head=(-6, 5, 0),
    foot_r=(0.05, 0, 0),
    foot_l=(-0.05, 0.03, 0),
    hand_r=(0.45, 0.55, -0.3),
    hand_r_aim=(0.2, 0.2, 1),
    hand_l=(-0.2, 0.1, -0.68),
    hand_l_pole=(-2, 0.5, 0),
)


def head(grain: float) -> Part:
    rim = lathe([(0.024, 0), (0.024, 0.018), (0.019, 0.02), (0.018, 0.012)], BRASS)
    lens = lathe([(0.019, 0.013), (0, 0.018)], Paint(linear("#286058"), wear=0, roughness=0.15))
    goggles = (rim + lens).placed((0.029, 0.075, 0.07), (58, 0, 14)).paired()
    strap = folk.hat([(0.08, -0.01), (0.076, 0.008)], DARK_LEATHER)
    whiskers = hair.moustache(BLACK, grain, 0.058, -0.016) + hair.tonsure(BLACK, grain, 0.04)
    return (
        join([FACE.sculpted(grain), whiskers, goggles, strap])
        .placed(BUILD.skull, size=1.2)
        .on("head")
    )


def stock() -> Part:
    blades = [
        gear.sword(length, STEEL, GOLD)
        .placed((0, 0, 0.2))
        .placed(turn=(0, 0, 90))
        .placed((0, -0.25, 1.08), (-8, lean, 0))
        for lean, length in ((-52, 0.65), (-27, 0.8), (0, 0.9), (27, 0.8), (52, 0.65))
    ]
    shield = gear.round_shield(0.25, WOOD, BRONZE).placed((0, -0.29, 1.16), (-90, 0, 0))
    return join([*blades, shield]).on("chest")


def build(grain: float = faces.FAR) -> Figure:
    rig = BUILD.rig()
    body = folk.dressed(BUILD, FACE.skin, SHIRT, folk.wool("#544838"), sleeve=1.2)
    waistcoat = (
        BUILD.trunk(1.08, 1.52) - BUILD.arm_between(-0.1, 1) - box((0, 0.2, 1.45), (0.04, 0.2, 0.2))
    )
    buttons = [bead((0, y, z), 0.016, BRASS).on("spine") for y, z in ((0.235, 1.13), (0.22, 1.2))]
    mallet = tube([(0, 0, -0.08), (0, 0, 0.26)], 0.014, WOOD) + tube(
        [(0, -0.07, 0.26), (0, 0.07, 0.26)], 0.036, BRASS
    )
    parts = [
        body.embossed(waistcoat, PLUM, 0.008),
        *buttons,
        folk.skirt(BUILD, LEATHER, 0.55, arc=(-70, 70), hem=DARK_LEATHER),
        folk.scarf(BUILD, folk.wool("#d06820"), 0.02),
        stock(),
        rig.held(mallet, "hand_r"),
    ]
    return Figure(rig, join([*parts, head(grain)]), folk.about_town(REST), size=0.84)
