"""Reeve Brannoch of Highhearth, in the skin of a bear that argued."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import drape, tube
from demo.art.creatures.craft.motion import posed
from demo.art.creatures.craft.paint import GOLD, STEEL, WOOD, fur
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import band, box, heights, rod
from demo.art.creatures.stock import faces, folk, hair, heads, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import linear

BUILD = Build(chest=1.14, belly=1.3, arms=1.22, legs=1.12, hands=1.2)
GRIZZLED = hair.tresses("#38302c", "#8c8880")
FACE = faces.Face(
    faces.complexion("#c08c70"),
    GRIZZLED,
    linear("#607078"),
    jaw=1.15,
    nose=1.2,
    brows=1.6,
    lids=0.75,
    age=0.65,
    smile=-0.3,
    frown=0.8,
    flush=0.45,
)
BEAR = hair.tresses("#6c4c30", "#2c1c12")
GREEN, TRIM = folk.wool("#2c5440"), folk.wool("#c8bca0")

REST = moves.AT_EASE | posed(
    head=(-8, 0, 0),
    foot_r=(0.06, 0, 0),
    foot_l=(-0.06, 0.03, 0),
    hand_r=(0.36, 0.42, -0.52),
    hand_r_aim=(0.05, 0, 1),
    hand_l=(0.02, 0.28, -0.72),
)


def head(grain: float) -> Part:
    skin = faces.stained(
        FACE.sculpted(grain),
        rod((0.028, 0.09, 0.06), (0.05, 0.075, -0.035), 0.005)
        & band((0.028, 0, 0.06), (0.97, 0, 0.23), 0.004),
        linear("#e0b0a0"),
        0.8,
        0.002,
    )
    whiskers = hair.beard(GRIZZLED, grain, 0.14, fork=0.022) + hair.moustache(
        GRIZZLED, grain, droop=0.04
    )
    crown = folk.hat([(0.09, 0), (0.085, 0.08), (0.05, 0.14), (0, 0.17)], GREEN)
    brim = hair.ruff(
        [(0.06, 0.08, 0.1), (0.04, 0.095, 0.112), (0, 0.092, 0.108)], BEAR, grain
    ).placed((0, -0.008, 0.062), (-12, 0, 0))
    return (
        join([skin, hair.parted(GRIZZLED, grain, 0.11), whiskers, crown, brim])
        .placed(BUILD.skull, size=1.14)
        .on("head")
    )


def bearskin(grain: float) -> Part:
    rings = [(0.07, 0.08, 0.08), (0.03, 0.2, 0.14), (-0.04, 0.3, 0.17), (-0.2, 0.335, 0.19)]
    under = heads.mantle(fur(BEAR.stain), 0.31, tatters=0)
    shoulders = (hair.ruff(rings, BEAR, grain) + under).placed(BUILD.neck).on("chest")
    hide = drape(
        [(1.42, 0.3, 0.19, -0.02), (1.0, 0.35, 0.25, -0.03), (0.3, 0.38, 0.3, -0.05)],
        fur(BEAR.colour),
        arc=(105, 255),
        tatters=0.15,
    )
    return shoulders + hide.along({1.0: "hips", 1.3: "chest"})


def pick() -> Part:
    """The reeve's badge: a miner's pick of bright tin."""
    iron = tube(
        [(-0.26, 0, 0.3), (-0.12, 0, 0.39), (0.12, 0, 0.39), (0.26, 0, 0.3)],
        (0.004, 0.036, 0.036, 0.004),
        STEEL,
    )
    return tube([(0, 0, -1.1), (0, 0, 0.45)], 0.022, WOOD).dyed(heights(0.2, 0.3), GOLD) + iron


def build(grain: float = faces.FAR) -> Figure:
    rig = BUILD.rig()
    body = folk.dressed(BUILD, FACE.skin, GREEN, folk.wool("#40382e"))
    parts = [
        body.embossed(box((0, 0.2, 1.13), (0.06, 0.08, 0.045)), STEEL, 0.012),
        folk.skirt(BUILD, GREEN, 0.45, hem=TRIM),
        bearskin(grain),
        rig.held(pick(), "hand_r"),
    ]
    return Figure(rig, join([*parts, head(grain)]), folk.about_town(REST), size=1.02)
