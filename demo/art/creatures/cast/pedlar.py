"""Tib the pedlar, under a pack that is bigger than she is."""

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, blade, lathe, spike, tube
from demo.art.creatures.craft.motion import Gait, posed
from demo.art.creatures.craft.paint import DARK_LEATHER, IRON, LEATHER, ROPE, WOOD, Paint, cloth
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import (
    band,
    box,
    heights,
    stripes,
)
from demo.art.creatures.craft.space import RIGHT
from demo.art.creatures.stock import deaths, faces, folk, hair, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import CRIMSON, LINEN, linear

BUILD = Build(chest=0.82, belly=0.85, arms=0.72, legs=0.84, reach=0.93, hands=0.82)
COPPER_HAIR = hair.tresses("#b4541e")
FACE = faces.Face(
    faces.complexion("#dca888"),
    COPPER_HAIR,
    linear("#4c7838"),
    jaw=0.84,
    cheeks=1.05,
    nose=0.78,
    brows=0.7,
    lids=1.15,
    age=0,
    smile=1,
    frown=-0.3,
    flush=0.35,
    has_freckles=True,
)
COAT, TEAL, CANVAS = folk.wool("#c8962c"), folk.wool("#247074"), folk.wool("#8c7450", 0.7)
COPPER = Paint(linear("#c87444"), wear=0.4, roughness=0.35, metallic=0.7)

REST = moves.AT_EASE | posed(
    move=(0, 0.02, -0.03),
    spine=(6, 0, 0),
    chest=(7, 0, 0),
    head=(-18, 0, 0),
    hand_r=(-0.1, 0.36, -0.22),
    hand_l=(0.1, 0.36, -0.22),
)


def head(grain: float) -> Part:
    bob = hair.parted(COPPER_HAIR, grain, 0.085, 0.007) + hair.fringe(COPPER_HAIR, grain)
    cap = folk.knitted_cap(TEAL, TEAL).placed((0, -0.004, 0.012), size=1.05)
    feather = blade(
        [(0.1, 0, 0.07), (0.115, -0.04, 0.16), (0.11, -0.12, 0.22)],
        (0.006, 0.024, 0.004),
        folk.wool("#e0d8c4", 0.2),
    )
    return join([FACE.sculpted(grain), bob, cap, feather]).placed(BUILD.skull, size=1.08).on("head")


def pack() -> Part:
    clay = Clay(CANVAS, 0.016, blend=0.02)
    clay.add(box((0, -0.35, 1.22), (0.27, 0.2, 0.36), bevel=0.1).ragged(0.015))
    clay.add(box((0.3, -0.35, 1.05), (0.06, 0.11, 0.12), bevel=0.04), paint=LEATHER, blend=0.005)
    clay.add(box((0, -0.35, 1.68), (0.2, 0.15, 0.11), bevel=0.015), paint=WOOD, blend=0.005)
    bundle = clay.fired().embossed(band((0.13, 0, 0), RIGHT, 0.04).twin(), DARK_LEATHER, 0.006)
    blanket = tube([(-0.36, -0.33, 1.88), (0.36, -0.33, 1.9)], 0.1, cloth(CRIMSON), sides=20)
    blanket = blanket.dyed(stripes(RIGHT, 0.18, 0.04), cloth(LINEN))
    pan = lathe([(0, 0), (0.11, 0.005), (0.13, 0.05)], COPPER) + tube(
        [(0, 0.12, 0.04), (0, 0.3, 0.04)], 0.013, IRON
    )
    kettle = bead((-0.35, -0.33, 1.36), 0.095, COPPER) + spike(
        (-0.35, -0.27, 1.34), (-0.38, -0.16, 1.45), 0.025, COPPER
    )
    broom = tube([(0.3, -0.45, 1.1), (0.36, -0.47, 2.0)], 0.014, WOOD) + tube(
        [(0.36, -0.47, 1.95), (0.38, -0.48, 2.2)], (0.025, 0.06, 0.07), ROPE
    )
    return join([bundle, blanket, pan.placed((0.02, -0.61, 1.15), (-90, 0, 0)), kettle, broom]).on(
        "chest"
    )


def build(grain: float = faces.FAR) -> Figure:
    body = folk.dressed(BUILD, FACE.skin, COAT, folk.wool("#4a4038"))
    straps = band((0.1, 0, 0), RIGHT, 0.04).twin() & heights(1.15, 1.49)
    clothes = [
        body.embossed(straps, DARK_LEATHER, 0.006),
        folk.skirt(BUILD, COAT, 0.62, arc=(14, 346), hem=TEAL),
        folk.scarf(BUILD, TEAL),
    ]
    stances = {
        "idle": moves.breathe(REST, 1.8),
        "walk": moves.stride(
            REST | posed(move=(0, 0.04, -0.06)), Gait(1.9, 0.46, 0.14, 32), 0.76, arms=(0.02, 0.02)
        ),
        "hit": moves.flinch(REST),
        "death": deaths.sprawl(REST),
    }
    return Figure(BUILD.rig(), join([*clothes, head(grain), pack()]), stances, size=0.9)
