"""The Ashcaller, an old man in robes that have never quite gone out."""

from demo.art.creatures.cast import hero_gear, lean_gear
from demo.art.creatures.cast.lean_gear import BUILD, COLLAR, STOUT, Livery, on_head
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import blade, drape, hoop, spike
from demo.art.creatures.craft.paint import GOLD, LEATHER, PLATE, STEEL, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import box, heights
from demo.art.creatures.stock import faces, folk, hair
from demo.art.creatures.stock.biped import skirted
from demo.art.palette import CRIMSON, EMBER, linear, mix

WHITE = hair.tresses("#e4e0d8", "#8c8884")
FACE = faces.Face(
    faces.complexion("#946c54"),
    WHITE,
    linear("#ff8c24"),
    cheeks=0.7,
    nose=1.15,
    brows=1.5,
    lids=0.85,
    age=0.95,
    frown=0.8,
    flush=0.1,
    eye_glow=1.2,
)
ASH, CHAR, ORANGE = folk.wool("#a8a4a8"), folk.wool("#3c363c"), folk.wool("#b8501c")
EMBERS = light(mix(EMBER, CRIMSON, 0.3), 1.1)
BLUED = PLATE.tinted(linear("#687084"))
LIVERY = Livery(
    ORANGE,
    folk.wool("#5c545c"),
    LEATHER.tinted(linear("#5c3428")),
    BLUED,
    GOLD,
    waist=1.25,
    flare=1.12,
)
HEM = 0.2


def robe(bare: Part) -> Part:
    body = bare.without(BUILD.trunk(0.42, 0.92))
    body = body.embossed(BUILD.trunk(0.9, COLLAR + 0.05) | BUILD.arm_between(-0.4, 1.5), ASH, 0.008)
    body = body.dyed(heights(-0.1, 0.5) | BUILD.arm_between(1.5, 1.9), CHAR).embossed(
        lean_gear.BELT & BUILD.trunk(1, 1.2), ORANGE, 0.004
    )
    rings = [
        (1.1, 0.165, 0.13, 0.012),
        (0.95, 0.19, 0.15, 0),
        (0.55, 0.225, 0.19, 0),
        (HEM, 0.255, 0.235, -0.02),
    ]
    skirt = drape(rings, ASH, folds=0.022, tatters=0.08)
    skirt = skirt.dyed(heights(-1, 0.42).ragged(0.12, 12), CHAR, 0.05).dyed(
        box((0, 0.3, 0.6), (0.05, 0.25, 0.5)), ORANGE
    )
    skirt = skirt.dyed(heights(-1, HEM + 0.05).ragged(0.09, 20), EMBERS)
    return body + skirted(skirt, follow=0.9)


def head(grain: float) -> Part:
    marks = (
        box((0, 0.1, 0.055), (0.007, 0.05, 0.04))
        | box((0.036, 0.09, -0.028), (0.005, 0.04, 0.016)).twin()
        | box((0, 0.1, 0.052), (0.04, 0.05, 0.004))
    )
    skin = faces.stained(
        FACE.sculpted(grain), marks.ragged(0.003, 150), linear("#d0ccc8"), 0.8, 0.002
    )
    whiskers = hair.beard(WHITE, grain, 0.17) + hair.moustache(WHITE, grain, droop=0.06)
    return on_head(join([skin, whiskers, hair.tonsure(WHITE, grain, 0.006)]))


def halo() -> Part:
    """A high collar, and above it a hoop of iron that carries live coals."""
    collar = drape(
        [
            (1.68, 0.17, 0.15, -0.04),
            (1.56, 0.11, 0.1, -0.03),
            (1.49, 0.13, 0.12, -0.01),
            (1.38, 0.17, 0.165, 0),
        ],
        CHAR,
        arc=(55, 305),
        folds=0.004,
        hem=ORANGE,
    )
    rim = hoop(0.215, 0.012, GOLD).placed(turn=(90, 0, 0))
    coals = [
        spike((0, 0, 0.2), (0, 0, 0.33), 0.028, EMBERS).placed(turn=(0, lean, 0))
        for lean in (-80, -40, 0, 40, 80)
    ]
    return (collar + join([rim, *coals]).placed((0, -0.2, 1.69), (-8, 0, 0))).on("chest")


def cap() -> Part:
    felt = folk.hat([(0.092, -0.02), (0.092, 0.04), (0.065, 0.11), (0, 0.16)], hero_gear.TAN)
    return on_head(felt + folk.hat([(0.099, -0.022), (0.099, 0.012)], STEEL))


def helm() -> Part:
    """Open, for the beard's sake, and crowned with points."""
    dome = folk.hat([(0.1, -0.03), (0.096, 0.03), (0.06, 0.09), (0, 0.13)], BLUED, (-6, 0, 0))
    cheek = blade([(0.095, 0.02, 0.04), (0.085, 0.045, -0.09)], (0.05, 0.045, 0.015), BLUED)
    points = [
        spike((0, 0.105, 0.04), (0, 0.135, 0.17), 0.024, GOLD).placed(turn=(0, 0, yaw))
        for yaw in range(0, 360, 60)
    ]
    return on_head(join([dome, cheek.paired(), *points]))


def build(grain: float = faces.FAR) -> Figure:
    rig, stances = lean_gear.rigged()
    bare = STOUT.flesh(FACE.skin).fired()
    worn = lean_gear.layers(bare, LIVERY, cap(), helm())
    boots = worn["boots"][1].without(heights(0.38, 1))  # The rest would show through the robe.
    worn["boots"] = lean_gear.HIDDEN, boots
    return Figure(rig, join([robe(bare), head(grain), halo()]), stances, equipment=worn)
