"""What the hero wears, each piece a layer of his sprite, modelled after its icon."""

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.lofts import bead, drape, hoop, spike
from demo.art.creatures.craft.paint import (
    BONE,
    DARK_LEATHER,
    GOLD,
    IRON,
    LEATHER,
    MAIL,
    PLATE,
    STEEL,
    VOID,
    Paint,
    cloth,
    fur,
)
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import ball, band, beyond, box, heights, rod, stripes
from demo.art.creatures.craft.space import FORWARD, RIGHT, UP
from demo.art.creatures.stock import gear
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import CRIMSON, linear

TASSETS = [(1.05, 0.18, 0.145, 0), (0.94, 0.236, 0.186, -0.008), (0.73, 0.28, 0.212, 0)]
BUCKLE = box((0, 0.15, 1.06), (0.034, 0.06, 0.032))
QUILTING = cloth(linear("#d0bc8c"), wear=0.45)
TAN = LEATHER.tinted(linear("#94582c"))


def layers(build: Build, bare: Part) -> dict[str, tuple[str, Part]]:
    """From the bottom up: skirts hang over boots, and gloves go over sleeves."""
    hidden = "(:hidden t)"
    return {
        "boots": (hidden, boots(bare)),
        "tunic": (hidden, shirt(build, bare, QUILTING, LEATHER, hem=cloth(CRIMSON))),
        "leather": ("(:armor-class :leather :hidden t)", leather(build, bare)),
        "mail": ("(:armor-class :plate :hidden t)", shirt(build, bare, MAIL, Paint(CRIMSON), MAIL)),
        "plate": ("(:armor-class :plate :hidden t)", plate(build, bare)),
        "gloves": (hidden, gloves(build, bare)),
        "amulet": (hidden, amulet()),
        "cap": (hidden, cap().placed(build.skull, size=1.1)),
        "helm": (hidden, helm().placed(build.skull, size=1.1)),
    }


def boots(bare: Part) -> Part:
    pair = bare.shell(heights(-0.1, 0.49), TAN, 0.022)
    pair = pair.embossed(heights(0.4, 0.5), DARK_LEATHER, 0.008)
    pair = pair.embossed(heights(0.25, 0.28), GOLD, 0.004)
    return pair.dyed(beyond((0, 0.12, 0), FORWARD) & heights(-0.1, 0.12), STEEL)


def gloves(build: Build, bare: Part) -> Part:
    pair = bare.shell(build.arm_between(1.5, 2.7), TAN, 0.02)
    return pair.embossed(build.arm_between(1.85, 1.98), STEEL, 0.004)


def shirt(build: Build, bare: Part, paint: Paint, belt: Paint, hem: Paint) -> Part:
    """Short in the sleeve, belted, and down to the thigh."""
    top = bare.shell(build.trunk(1.0, 1.52) | build.arm_between(-0.4, 0.75), paint, 0.022)
    top = top.dyed(build.arm_between(0.62, 0.8), hem).embossed(heights(1.02, 1.1), belt, 0.006)
    skirt = drape(TASSETS, paint, folds=0.008, hem=hem)
    return top.embossed(BUCKLE, GOLD, 0.006) + skirted(skirt)


def leather(build: Build, bare: Part) -> Part:
    jerkin = bare.shell(build.trunk(1.0, 1.52), LEATHER, 0.024, DARK_LEATHER)
    jerkin = jerkin.dyed(stripes(UP, 0.07, 0.012) & heights(1.1, 1.3), DARK_LEATHER)
    studs = stripes(UP, 0.06, 0.016) & stripes(RIGHT, 0.06, 0.016) & heights(1.3, 1.5)
    jerkin = jerkin.embossed(studs, STEEL, 0.005).embossed(heights(1.02, 1.1), DARK_LEATHER, 0.006)
    jerkin = jerkin.embossed(BUCKLE, GOLD, 0.006)
    bracers = bare.shell(build.arm_between(1.2, 2), LEATHER, 0.016, IRON)
    flaps = [
        drape(TASSETS, LEATHER, arc=(start + 3, start + 37), folds=0.004, hem=IRON)
        for start in range(-20, 340, 40)
    ]
    pelt = Clay(fur(linear("#948870"), linear("#30281e")), 0.011)
    pelt.add(rod((0.13, -0.02, 1.53), (0.22, -0.02, 1.52), 0.07, 0.06).ragged(0.02, 30))
    shoulders = gear.pauldron(0.115, 2, LEATHER, IRON).placed(build.arm[0]).paired()
    return join([jerkin, bracers, skirted(join(flaps)), shoulders, pelt.fired().on("chest")])


def plate(build: Build, bare: Part) -> Part:
    _, elbow, _, _ = build.arm
    _, knee, _, _ = build.leg
    pieces = [
        bare.shell(build.arm_between(-0.4, 1.3) | build.trunk(0.45, 1.2), MAIL, 0.015),
        bare.shell(build.arm_between(1.15, 1.95), PLATE, 0.018, GOLD),
        bare.shell(build.trunk(0.57, 0.85) & beyond((0, -0.01, 0), FORWARD), PLATE, 0.026),
        bead(elbow - (0, 0.02, 0), 0.068, PLATE).on("forearm_r").paired(),
        bead(knee + 0.035 * FORWARD, 0.066, GOLD).on("shin_r").paired(),
        gear.pauldron(0.14, 3, PLATE, GOLD).placed(build.arm[0]).paired(),
        breastplate(),
    ]
    faulds = drape(TASSETS, PLATE, arc=(28, 332), folds=0, hem=GOLD)
    faulds = faulds.dyed(stripes(UP, 0.075, 0.012), DARK_LEATHER)
    rings = [*TASSETS, (0.52, 0.27, 0.21, 0)]
    tabard = drape(rings, cloth(CRIMSON), arc=(-30, 30), folds=0.01, hem=GOLD)
    return join([*pieces, skirted(faulds + tabard)])


def breastplate() -> Part:
    clay = Clay(PLATE, 0.011, blend=0.06)
    clay.add(ball((0, 0.005, 1.36), (0.215, 0.168, 0.175)))
    clay.add(ball((0, 0.008, 1.16), (0.162, 0.135, 0.16)))
    clay.add(rod((0, 0.155, 1.38), (0, 0.13, 1.18), 0.02), blend=0.03)
    shell = clay.fired().embossed(heights(1.02, 1.09), DARK_LEATHER, 0.012)
    cross = band((0, 0, 0), RIGHT, 0.028) & heights(1.2, 1.46) | box((0, 0, 1.38), (0.08, 1, 0.014))
    return shell.embossed(cross, GOLD, 0.004).along({1.02: "hips", 1.14: "spine", 1.28: "chest"})


def amulet() -> Part:
    setting = hoop(0.036, 0.014, GOLD).placed(turn=(90, 0, 0))
    stone = bead((0, 0.005, 0), 0.03, Paint(linear("#2850e0"), wear=0, roughness=0.2))
    return (setting + stone).placed((0, 0.185, 1.38)).on("chest")


def cap() -> Part:
    clay = Clay(TAN, 0.008, blend=0.012)
    clay.add(ball((0, -0.012, 0.05), (0.12, 0.138, 0.125)) & heights(0.035, 1))
    clay.add(rod((0.105, -0.005, 0.03), (0.095, 0.01, -0.07), 0.036, 0.022))
    seams = band((0, 0, 0), RIGHT, 0.016) | band((0, -0.012, 0), FORWARD, 0.016)
    crown = clay.fired().dyed(seams & heights(0.07, 1), DARK_LEATHER)
    crown = crown.embossed(heights(0.035, 0.07), STEEL, 0.006)
    return (crown + bead((0, -0.012, 0.182), 0.018, STEEL)).on("head")


def helm() -> Part:
    clay = Clay(PLATE, 0.008, blend=0.03)
    clay.add(ball((0, -0.012, 0.045), (0.114, 0.135, 0.118)))
    clay.add(rod((0, -0.015, 0), (0, -0.02, -0.06), 0.118, 0.122) & heights(-0.135, 0.1))
    clay.add(rod((0, 0.115, 0.02), (0, 0.115, -0.12), 0.022, 0.028), blend=0.06)
    clay.cut(box((0, 0.12, 0.005), (0.075, 0.05, 0.011)), VOID, blend=0.004)
    clay.cut(box((0, 0.14, -0.05), (0.011, 0.035, 0.055)), VOID, blend=0.004)
    crown = heights(0.03, 0.052) | band((0, 0, 0), RIGHT, 0.02) & heights(0.03, 1)
    horn = spike((0.1, -0.01, 0.08), (0.19, 0, 0.27), 0.036, BONE, bend=(0.06, 0, -0.045))
    return (clay.fired().embossed(crown, GOLD, 0.005) + horn.paired()).on("head")
