"""A fishwife of Saltmarrow, who guts the catch and carries it on her head."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import lathe
from demo.art.creatures.craft.motion import posed
from demo.art.creatures.craft.paint import IRON, WOOD
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import heights, stripes
from demo.art.creatures.craft.space import UP
from demo.art.creatures.stock import faces, folk, hair, moves
from demo.art.creatures.stock.biped import Build

BUILD = Build(chest=0.88, belly=1.05, arms=0.82, legs=0.95, reach=0.96, hands=0.85)
BROWN = hair.tresses("#5c3c24")
FACE = faces.Face(faces.complexion("#d09c7c"), BROWN, jaw=0.9, nose=0.85, flush=0.5)
BODICE, STRIPE, WHITE = folk.wool("#9c4c30"), folk.wool("#3c5470"), folk.wool("#d0c8b4")

REST = moves.AT_EASE | posed(hand_l=(-0.12, 0.08, -0.7), hand_l_pole=(-2, 0.5, 0))
BENT = moves.AT_EASE | posed(
    move=(0, -0.08, -0.07),
    hips=(14, 0, 0),
    spine=(12, 0, 0),
    chest=(10, 0, 0),
    hand_l=(0.15, 0.5, -0.72),
    barrel_size=folk.SHOWN,
    barrel_shift=(0, 0.08, 0.07),
)
STROKES = {
    0: posed(hand_r=(-0.2, 0.55, -0.7)),
    2: posed(hand_r=(0.2, 0.3, -0.6), chest=(8, 0, 8)),
    4: posed(hand_r=(0.3, 0.6, -0.25), chest=(3, 0, 10)),
}
LADEN = REST | posed(hand_r=(0.05, 0.1, 0.93), hand_r_pole=(2, 0.5, 0), load_size=folk.SHOWN)


def barrel() -> Part:
    staves = lathe([(0.17, 0), (0.22, 0.36), (0.19, 0.72)], WOOD).embossed(
        stripes(UP, 0.24, 0.035), IRON, 0.004
    )
    return (staves + folk.catch(0.14).placed((0, 0, 0.7))).placed((0, 0.52, 0))


def build() -> Figure:
    body = folk.dressed(BUILD, FACE.skin, WHITE, STRIPE, sleeve=1).without(BUILD.trunk(0.35, 0.9))
    gown = folk.skirt(BUILD, STRIPE, 0.24, hem=BODICE).dyed(
        stripes(UP, 0.11, 0.025) & heights(0.3, 0.7), WHITE
    )
    apron = folk.skirt(BUILD, WHITE, 0.4, flare=1.14, arc=(-45, 45))
    kerchief = folk.hood(BODICE, BODICE, faces.FAR, brim=0.05).placed(size=(0.86, 0.92, 0.92))
    head = join([FACE.sculpted(faces.FAR), hair.fringe(BROWN, faces.FAR, 24), kerchief])
    creel = folk.basket(0.25, 0.13) + folk.catch(0.24).placed((0, 0, 0.12))
    rig = BUILD.rig(folk.prop("load", "head", BUILD.skull), folk.prop("barrel", "", (0, 0, 1.0)))
    parts = [
        body.embossed(BUILD.trunk(1.08, 1.38), BODICE, 0.005),
        gown,
        apron,
        head.placed(BUILD.skull, size=1.06).on("head"),
        creel.placed(BUILD.skull + 0.13 * UP).on("load"),
        barrel().on("barrel"),
    ]
    chores = {"work": folk.chore(1.1, BENT, STROKES), "carry": folk.walk(LADEN, (0, 0))}
    return Figure(rig, join(parts), folk.about_town(REST, (0.02, 0.22)) | chores, size=0.92)
