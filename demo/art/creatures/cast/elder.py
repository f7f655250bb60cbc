"""Ashmere's elder, who remembers the bell."""

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import tube
from demo.art.creatures.craft.motion import posed
from demo.art.creatures.craft.paint import GOLD, ROPE, SKIN, WOOD, cloth, fur
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import (
    ball,
    rod,
)
from demo.art.creatures.stock import faces, garb, gear, hair, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import linear

BUILD = Build(chest=0.92, arms=0.85, legs=0.85)
ROBE = cloth(linear("#4c5a78"), wear=0.55)
TRIM = cloth(linear("#b89c5c"))
SILVER = hair.tresses("#dcd8d0", "#8c8880")
FACE = faces.Face(
    faces.complexion("#bd8c6c"),
    SILVER,
    linear("#586470"),
    cheeks=0.75,
    nose=1.12,
    brows=1.6,
    lids=0.75,
    age=1,
    frown=-0.7,
)

REST = moves.AT_EASE | posed(
    move=(0, -0.03, -0.04),
    spine=(7, 0, 0),
    chest=(12, 0, 0),
    neck=(6, 0, 0),
    head=(-30, 0, 0),
    hand_r=(0.25, 0.58, -0.3),
    hand_r_aim=(0, -0.04, 1),
    hand_l=(0.12, 0.38, -0.62),
)


def head(grain: float) -> Part:
    whiskers = hair.beard(SILVER, grain, 0.19) + hair.moustache(SILVER, grain, droop=0.05)
    locks = hair.tonsure(SILVER, grain, 0.008)
    return join([FACE.sculpted(grain), whiskers, locks]).placed(BUILD.skull, size=1.08).on("head")


def collar(grain: float) -> Part:
    clay = Clay(fur(linear("#7c6448")), min(0.011, 2 * grain))
    clay.add(rod((0, -0.1, 1.5), (0.15, -0.02, 1.48), 0.06).ragged(0.02, 30))
    clay.add(rod((0.15, -0.02, 1.48), (0.08, 0.1, 1.3), 0.06, 0.035).ragged(0.02, 30))
    return clay.fired().on("chest")


def crozier() -> Part:
    curl = [
        (0, 0, 0.5),
        (0, -0.03, 0.66),
        (0, 0.06, 0.77),
        (0, 0.17, 0.7),
        (0, 0.13, 0.6),
        (0, 0.07, 0.65),
    ]
    crook = tube(curl, (0.028, 0.022, 0.012), WOOD).dyed(ball(curl[0], 0.05), GOLD)
    return gear.gnarled_staff(-1.22, 0.5) + crook


def build(grain: float = faces.FAR) -> Figure:
    rig = BUILD.rig()
    robe = garb.robed(BUILD, SKIN, ROBE, TRIM) + garb.girdle(BUILD, ROPE)
    return Figure(
        rig,
        join([robe, head(grain), collar(grain), rig.held(crozier(), "hand_r")]),
        moves.everyday(REST),
    )
