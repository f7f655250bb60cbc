"""The Hunter, lean and hooded in green. The weapons that others share are baked in her hands."""

from demo.art.creatures.cast import hero_arms, hero_gear, lean_gear
from demo.art.creatures.cast.lean_gear import BUILD, COLLAR, Livery, on_head
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import blade, drape, hoop, lathe, spike, tube
from demo.art.creatures.craft.paint import BONE, DARK_LEATHER, GOLD, LEATHER, PLATE, WOOD, cloth
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import strand
from demo.art.creatures.craft.shapes import ball, band, beyond, heights
from demo.art.creatures.stock import faces, folk, hair
from demo.art.palette import CRIMSON, linear

AUBURN = hair.tresses("#8c3c1c")
FACE = faces.Face(
    faces.complexion("#cc9c7c"),
    AUBURN,
    linear("#788838"),
    jaw=0.85,
    cheeks=0.85,
    nose=0.84,
    lips=1.1,
    brows=0.8,
    lids=0.85,
    age=0.2,
    smile=0.1,
    frown=0.7,
    flush=0.2,
)
GREEN, MOSS = folk.wool("#406c3c"), folk.wool("#94a050")
SUEDE = folk.wool("#6c5840")
LIVERY = Livery(GREEN, folk.wool("#b09058"), LEATHER, PLATE, MOSS)
CAPE_JOINTS = [(0, -0.12, 1.46), (0, -0.17, 1.2), (0, -0.2, 0.92)]
FEATHER = folk.wool("#ece4d0", 0.1)


def flesh() -> Part:
    clay = BUILD.flesh(FACE.skin)
    clay.add(ball((0.062, 0.085, 1.335), (0.058, 0.056, 0.055)), "chest")
    return clay.fired()


def clothed(bare: Part) -> Part:
    body = bare.embossed(BUILD.trunk(0.3, 1.06), folk.wool("#4c5440"), 0.004)
    body = body.embossed(BUILD.trunk(1.04, COLLAR + 0.05), SUEDE, 0.004)
    body = body.embossed(heights(-0.1, 0.62), DARK_LEATHER, 0.006).embossed(
        heights(0.56, 0.64), LEATHER, 0.007
    )
    body = body.embossed(BUILD.arm_between(1.2, 1.95), LEATHER, 0.005)
    baldric = band((0, 0, 1.28), (0.75, 0, -0.66), 0.04) & BUILD.trunk(1.05, 1.55)
    return body.embossed(baldric | lean_gear.BELT & BUILD.trunk(1, 1.2), DARK_LEATHER, 0.006)


def head(grain: float) -> Part:
    locks = hair.parted(AUBURN, grain, 0.07, 0.003)
    plait = hair.braid(
        [(-0.07, 0.01, -0.05), (-0.075, 0.08, -0.15), (-0.085, 0.155, -0.25), (-0.08, 0.17, -0.42)],
        AUBURN,
        0.014,
    )
    return on_head(
        join(
            [
                FACE.sculpted(grain),
                locks,
                plait,
                folk.hood(GREEN, MOSS, grain, brim=0.07, peak=0.09),
            ]
        )
    )


def cape() -> Part:
    """Short, and cut like a leaf, so that it does not snag."""
    rings = [
        (1.53, 0.07, 0.08, -0.01),
        (1.45, 0.16, 0.14, -0.02),
        (1.2, 0.2, 0.17, -0.03),
        (0.8, 0.21, 0.17, -0.05),
    ]
    leaf = drape(rings, GREEN, arc=(112, 248), folds=0.02, tatters=0.1, hem=MOSS)
    leaf = leaf.without(beyond((0, 0, 0.8), (0.86, 0, -0.5)).twin() & heights(0, 1.2))
    yoke = drape(
        [(1.545, 0.075, 0.085, 0), (1.485, 0.145, 0.135, 0), (1.39, 0.175, 0.17, 0.005)],
        GREEN,
        folds=0.01,
        hem=MOSS,
    )
    return leaf.along({1.44: "chest", 1.3: "cape1", 1.0: "cape2"}) + yoke.on("chest")


def quiver() -> Part:
    case = tube([(0, 0, 0), (0, 0, 0.46)], (0.045, 0.06), hero_gear.TAN, sides=12).dyed(
        heights(0.4, 0.5), DARK_LEATHER
    )
    arrows = []
    for x, y, top in ((-0.035, 0, 0.7), (0.035, 0.015, 0.68), (0, -0.03, 0.74)):
        arrows.append(tube([(x, y, 0.4), (1.6 * x, y, top)], 0.007, WOOD, sides=4))
        arrows.append(spike((1.6 * x, y, top), (1.3 * x, y, top - 0.17), 0.028, FEATHER))
    return join([case, *arrows]).placed((-0.08, -0.27, 1.08), (6, 27, 0)).on("chest")


def cap() -> Part:
    """A band round the hood, with a cock's feathers."""
    brow = hoop(0.118, 0.02, hero_gear.TAN).placed(
        (0, -0.015, 0.075), (-10, 0, 0), (0.95, 1.08, 1.2)
    )
    plumes = [
        blade(
            [(0.11, 0, 0.08), (0.14, -0.05, 0.2), (0.15, -0.15 - back, 0.27 - back)],
            (0.008, 0.03, 0.005),
            paint,
        )
        for back, paint in ((0, FEATHER), (0.07, cloth(CRIMSON)))
    ]
    return on_head(join([brow, *plumes]))


def helm() -> Part:
    """A steel skull over the hood, with a roebuck's antlers."""
    dome = lathe([(0.128, 0.035), (0.12, 0.09), (0.075, 0.15), (0, 0.175)], PLATE).placed(
        (0, -0.012, 0), size=(1, 1.12, 1)
    )
    nasal = tube([(0, 0.135, 0.06), (0, 0.125, -0.03)], 0.013, PLATE)
    beam = spike((0.075, 0, 0.13), (0.16, -0.04, 0.36), 0.02, BONE, bend=(0.035, 0, -0.02))
    tine = spike((0.14, -0.02, 0.22), (0.14, 0.08, 0.3), 0.014, BONE)
    return on_head(join([dome.dyed(heights(0, 0.058), GOLD), nasal, (beam + tine).paired()]))


def build(grain: float = faces.FAR) -> Figure:
    rig, stances = lean_gear.rigged(
        *strand("cape", "chest", CAPE_JOINTS, stiffness=14, guard=(0, 1, 0))
    )
    bare = flesh()
    return Figure(
        rig,
        join([clothed(bare), head(grain), cape(), quiver()]),
        stances,
        equipment=lean_gear.layers(bare, LIVERY, cap(), helm())
        | hero_arms.layers(rig, stances["attack"]),
    )
