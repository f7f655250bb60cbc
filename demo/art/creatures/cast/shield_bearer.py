"""Osric the Gravewatch, a hireling in a kettle hat and the watch's blue."""

from demo.art.creatures.cast import lean_gear
from demo.art.creatures.cast.lean_gear import BUILD, COLLAR, STOUT, Livery, on_head
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import drape
from demo.art.creatures.craft.paint import IRON, LEATHER, MAIL, PLATE
from demo.art.creatures.craft.part import join
from demo.art.creatures.craft.shapes import band, heights
from demo.art.creatures.craft.space import RIGHT
from demo.art.creatures.stock import faces, folk, gear, hair
from demo.art.creatures.stock.biped import skirted

GREY = hair.tresses("#8c8478")
FACE = faces.Face(faces.complexion("#c09070"), GREY, jaw=1.1)
BLUE, WHITE = folk.wool("#38588c"), folk.wool("#d8d4c8")
LIVERY = Livery(BLUE, BLUE, LEATHER, PLATE, WHITE, waist=1.3, flare=1.08)


def build() -> Figure:
    rig, stances = lean_gear.rigged()
    body = folk.dressed(STOUT, FACE.skin, MAIL, folk.wool("#44444c"))
    surcoat = body.embossed(BUILD.trunk(1.09, COLLAR) - BUILD.arm_between(-0.1, 1), BLUE, 0.014)
    tails = drape(LIVERY.tassets(0.58), BLUE, folds=0.012, hem=WHITE)
    kettle = folk.hat([(0.17, -0.025), (0.1, 0.005), (0.088, 0.06), (0, 0.11)], PLATE)
    whiskers = hair.moustache(GREY, faces.FAR, droop=0.05) + hair.tonsure(GREY, faces.FAR)
    parts = [
        (surcoat + skirted(tails)).dyed(band((0, 0, 0), RIGHT, 0.07) & heights(0.5, COLLAR), WHITE),
        gear.pauldron(0.095, 2, PLATE, IRON).placed(BUILD.arm[0]).paired(),
        folk.scarf(BUILD, MAIL, 0.024, 2),
        on_head(join([FACE.sculpted(faces.FAR), whiskers, kettle])),
    ]
    del stances["shoot"], stances["cast"]
    return Figure(rig, join(parts), stances)
