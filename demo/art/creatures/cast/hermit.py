"""Anwen Tell, the Founder's daughter, whose staff is hung with bells that have no tongues."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import drape, lathe, tube
from demo.art.creatures.craft.motion import posed
from demo.art.creatures.craft.paint import GOLD, ROPE, WOOD, cloth
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import heights, stripes
from demo.art.creatures.craft.space import UP
from demo.art.creatures.stock import faces, folk, garb, gear, hair, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import CRIMSON, linear

BUILD = Build(chest=0.8, belly=0.75, arms=0.66, legs=0.78, hands=0.82)
ASH = hair.tresses("#c4beb4", "#6c5844")
FACE = faces.Face(
    faces.complexion("#cca488"),
    ASH,
    linear("#a8803c"),
    jaw=0.86,
    cheeks=0.72,
    nose=0.95,
    lips=0.95,
    brows=0.7,
    age=0.6,
    smile=-0.1,
    frown=-1,
    flush=0.2,
)
HEATHER, UNDYED = folk.wool("#6c587c", 0.6), folk.wool("#b4a484", 0.6)

REST = moves.AT_EASE | posed(
    spine=(3, 0, 0),
    chest=(5, 0, 0),
    head=(-16, -5, 0),
    hand_r=(-0.2, 0.34, -0.4),
    hand_l=(-0.3, 0.52, -0.3),
    hand_l_aim=(-0.05, 0, 1),
)


def head(grain: float) -> Part:
    loose = hair.parted(ASH, grain, 0.1) + hair.falling(ASH, grain, 0.3).paired()
    hood = folk.hood(HEATHER, UNDYED, grain, brim=0.02, peak=0.05).placed((0, 0, 0.006))
    return join([FACE.sculpted(grain), loose, hood]).placed(BUILD.skull, size=1.04).on("head")


def belled_staff() -> Part:
    bell = lathe([(0.055, -0.16), (0.036, -0.12), (0.03, -0.075), (0, -0.06)], GOLD, sides=12)
    bell += tube([(0, 0, -0.06), (0, 0, 0)], 0.006, cloth(CRIMSON), sides=4)
    tips = [(0.2, 0.02, 0.72), (-0.19, 0.05, 0.64), (0.02, -0.16, 0.86)]
    boughs = [
        tube([(0, 0, 0.35), (0.35 * x, 0.35 * y, z - 0.04), (x, y, z)], (0.022, 0.01), WOOD)
        + bell.placed((x, y, z))
        for x, y, z in tips
    ]
    return join([gear.gnarled_staff(-1.22, 0.4), *boughs])


def build(grain: float = faces.FAR) -> Figure:
    rig = BUILD.rig()
    robe = garb.robed(BUILD, FACE.skin, UNDYED, HEATHER, tatters=0.12)
    rings = [
        (1.53, 0.07, 0.08, 0),
        (1.46, 0.19, 0.13, 0),
        (1.32, 0.25, 0.17, 0),
        (0.72, 0.29, 0.23, -0.02),
    ]
    blanket = drape(rings, HEATHER, arc=(20, 340), folds=0.03, tatters=0.3)
    blanket = blanket.dyed(stripes(UP, 0.14, 0.025) & heights(0, 1.3), UNDYED).along(
        {1.0: "hips", 1.3: "chest"}
    )
    parts = [robe, blanket, garb.girdle(BUILD, ROPE), rig.held(belled_staff(), "hand_l")]
    return Figure(rig, join([*parts, head(grain)]), folk.about_town(REST), size=0.95)
