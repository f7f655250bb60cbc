"""Wick the Poacher, a hireling in a russet coat and a hat of fox fur."""

from demo.art.creatures.cast import lean_gear
from demo.art.creatures.cast.lean_gear import STOUT, on_head
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import tube
from demo.art.creatures.craft.paint import cloth, fur
from demo.art.creatures.craft.part import join
from demo.art.creatures.craft.shapes import heights
from demo.art.creatures.stock import faces, folk, hair
from demo.art.palette import LINEN, linear

STRAW = hair.tresses("#b09050")
FACE = faces.Face(faces.complexion("#c89c7c"), STRAW, jaw=0.95, nose=1.15)
COAT, FOX = folk.wool("#8c6844"), fur(linear("#a85c28"), linear("#70300c"))


def build() -> Figure:
    rig, stances = lean_gear.rigged()
    brush = tube([(0, -0.1, 0.08), (0, -0.19, -0.02), (0, -0.2, -0.24)], (0.025, 0.05, 0.012), FOX)
    hat = folk.hat([(0.1, -0.015), (0.115, 0.03), (0.09, 0.08), (0, 0.1)], FOX) + brush.dyed(
        heights(-1, -0.15), cloth(LINEN)
    )
    parts = [
        folk.dressed(STOUT, FACE.skin, COAT, folk.wool("#585c60")),
        folk.skirt(STOUT, COAT, 0.6, arc=(20, 340), tatters=0.15),
        folk.scarf(STOUT, folk.wool("#d0b848")),
        on_head(join([FACE.sculpted(faces.FAR), hair.tonsure(STRAW, faces.FAR, 0.012), hat])),
    ]
    del stances["cast"]
    return Figure(rig, join(parts), stances)
