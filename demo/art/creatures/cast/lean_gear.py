"""The rig that the Hunter, the Ashcaller and the hirelings share, and armour to fit it.

With one rig and one set of moves, they can all hold the same weapon layers.
"""

from dataclasses import dataclass, replace

from demo.art.creatures.cast import hero, hero_gear
from demo.art.creatures.craft.lofts import drape
from demo.art.creatures.craft.motion import Move
from demo.art.creatures.craft.paint import DARK_LEATHER, GOLD, IRON, MAIL, STEEL, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Rig
from demo.art.creatures.craft.shapes import band, box, heights, stripes
from demo.art.creatures.craft.space import FORWARD, RIGHT, UP
from demo.art.creatures.stock import gear
from demo.art.creatures.stock.biped import Build, skirted

BUILD = Build(chest=0.9, belly=0.8, arms=0.8, legs=0.9, hands=0.9)
STOUT = replace(BUILD, belly=1.22, arms=0.88)
"""More flesh on the same bones."""
COLLAR = BUILD.neck[2]
BELT, BUCKLE = heights(1.05, 1.11), box((0, 0.15, 1.08), (0.028, 0.1, 0.028))
HIDDEN = "(:hidden t)"


@dataclass(frozen=True)
class Livery:
    """A class's own colours, which its armour keeps. `waist` and `flare` widen its skirts."""

    colour: Paint
    quilting: Paint
    hide: Paint
    steel: Paint
    trim: Paint
    waist: float = 1
    flare: float = 1

    def tassets(self, low: float) -> list[tuple[float, float, float, float]]:
        hip, hem = 0.2 * self.flare, (0.2 + 0.16 * (0.95 - low)) * self.flare
        belt = (1.07, 0.145 * self.waist, 0.12 * self.waist, 0)
        return [belt, (0.95, hip, 0.8 * hip, -0.008), (low, hem, 0.8 * hem, 0)]


def rigged(*extras: Bone) -> tuple[Rig, dict[str, Move]]:
    _, fist = BUILD.rig().grip("hand_r")
    staff = Bone("staff", "hand_r", fist, fist + 0.3 * FORWARD)
    rig = BUILD.rig(*gear.bow_bones(BUILD), gear.TRAIL, staff, *extras)
    return rig, hero.repertoire(rig)


def layers(bare: Part, livery: Livery, cap: Part, helm: Part) -> dict[str, tuple[str, Part]]:
    """The same names as the Wanderer's, from the bottom up."""
    boots = bare.shell(heights(-0.1, 0.48), hero_gear.TAN, 0.02)
    worn = {
        "boots": boots.embossed(heights(0.25, 0.28), GOLD, 0.004),
        "tunic": shirt(bare, livery, livery.quilting),
        "leather": leather(bare, livery),
        "mail": shirt(bare, livery, MAIL),
        "plate": plate(bare, livery),
        "gloves": hero_gear.gloves(BUILD, bare),
        "amulet": hero_gear.amulet().placed((0, -0.015, -0.1)),
        "cap": cap,
        "helm": helm,
    }
    return {name: (HIDDEN, part) for name, part in worn.items()}


def shirt(bare: Part, livery: Livery, paint: Paint) -> Part:
    top = bare.shell(BUILD.trunk(1.02, COLLAR) | BUILD.arm_between(-0.4, 0.55), paint, 0.02)
    top = top.embossed(BELT, livery.colour, 0.006).embossed(BUCKLE, GOLD, 0.006)
    return top + skirted(drape(livery.tassets(0.82), paint, folds=0.006, hem=livery.colour))


def leather(bare: Part, livery: Livery) -> Part:
    jerkin = bare.shell(BUILD.trunk(1.02, COLLAR), livery.hide, 0.022, DARK_LEATHER)
    studs = stripes(UP, 0.06, 0.016) & stripes(RIGHT, 0.06, 0.016) & heights(1.14, 1.45)
    jerkin = jerkin.embossed(studs, STEEL, 0.005).embossed(BELT, DARK_LEATHER, 0.006)
    flaps = [
        drape(livery.tassets(0.8), livery.hide, arc=(start + 3, start + 37), folds=0.004, hem=IRON)
        for start in range(-20, 340, 40)
    ]
    shoulders = gear.pauldron(0.092, 2, livery.hide, IRON).placed(BUILD.arm[0]).paired()
    return join([jerkin.embossed(BUCKLE, GOLD, 0.006), skirted(join(flaps)), shoulders])


def plate(bare: Part, livery: Livery) -> Part:
    steel, trim = livery.steel, livery.trim
    cuirass = bare.shell(BUILD.trunk(1.04, COLLAR), steel, 0.028, trim)
    cuirass = cuirass.embossed(band((0, 0, 0), RIGHT, 0.024), trim, 0.005)
    faulds = drape(livery.tassets(0.76), steel, arc=(26, 334), folds=0, hem=trim)
    faulds = faulds.dyed(stripes(UP, 0.075, 0.012), DARK_LEATHER)
    tabard = drape(livery.tassets(0.62), livery.colour, arc=(-28, 28), folds=0.008, hem=trim)
    pieces = [
        cuirass.embossed(BELT, DARK_LEATHER, 0.004),
        bare.shell(BUILD.arm_between(-0.4, 1.2), MAIL, 0.016),
        bare.shell(BUILD.arm_between(1.05, 1.9), steel, 0.019, trim),
        gear.pauldron(0.11, 3, steel, trim).placed(BUILD.arm[0]).paired(),
    ]
    return join([*pieces, skirted(faulds + tabard)])


def on_head(part: Part) -> Part:
    return part.placed(BUILD.skull, size=1.08).on("head")
