"""The wreckers' lookout: a stooping lad in a blue hood, with their false light on a pole."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, blade, hoop, lathe, tube
from demo.art.creatures.craft.motion import Gait, posed
from demo.art.creatures.craft.paint import DARK_LEATHER, IRON, LEATHER, STEEL, WOOD, cloth, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import strand
from demo.art.creatures.craft.shapes import beyond, heights, stripes
from demo.art.creatures.stock import attacks, heads, moves, shore
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import FLAME, linear

BUILD = Build(chest=0.9, belly=0.85, arms=0.85, legs=0.85)
BLUE, RED = cloth(linear("#40609c"), 0.75), cloth(linear("#b8281c"), 0.45)
WRAPS = cloth(linear("#b0a284"))
HOOK = (0, 0.12, 2.28)
REST = moves.ON_GUARD | posed(
    move=(0, -0.05, -0.2),
    hips=(14, 0, 8),
    spine=(8, 0, 0),
    chest=(8, 0, -4),
    head=(-32, 0, -4),
    hand_r=(0.35, 0.45, -0.55),
    hand_r_aim=(0, 1, 0.3),
    hand_l=(-0.45, 0.45, -0.5),
)


def body() -> Part:
    lad = BUILD.flesh(shore.WEATHERED).fired().embossed(heights(-0.1, 1), DARK_LEATHER, 0.006)
    lad = lad.embossed(BUILD.trunk(1, 1.5) | BUILD.arm_between(-0.3, 1.2), LEATHER, 0.008)
    bound = heights(0.12, 0.48) | BUILD.arm_between(1.3, 1.95)
    lad = lad.embossed(bound & stripes((0.3, 0.2, 1), 0.06, 0.045), WRAPS, 0.008)
    cape = heads.mantle(BLUE, 0.27, tatters=0.35).placed(BUILD.neck, size=(1, 1, 1.35))
    return join([lad, cape, skirted(shore.coat_skirt(BLUE, BLUE, 0.85, 0.66, 50))])


def head() -> Part:
    masked = heads.face(shore.WEATHERED).fired().dyed(beyond((0, 0, -0.02), (0, 0, -1)), RED)
    tail = tube([(0, -0.1, 0.08), (0, -0.24, 0.04), (0, -0.3, -0.14)], (0.05, 0.03, 0.006), BLUE)
    whole = join([masked.placed((0, 0.012, 0), size=0.92), heads.hood(BLUE), tail])
    return whole.placed(BUILD.skull, size=1.15).on("head")


def false_light() -> Part:
    pole = tube([(0, -0.13, 1), (0, -0.22, 1.7), (0, -0.14, 2.2), HOOK], (0.022, 0.014), WOOD)
    bar = tube([(0.075, 0, -0.12), (0.075, 0, -0.3)], 0.008, IRON)
    lantern = [
        lathe([(0.095, -0.13), (0.04, -0.07), (0, -0.02)], IRON, sides=12),
        bead((0, 0, -0.21), 0.08, light(FLAME, 1.6)),
        hoop(0.07, 0.016, IRON).placed((0, 0, -0.3)),
        *(bar.placed(turn=(0, 0, yaw)) for yaw in range(0, 360, 90)),
    ]
    return pole.on("chest") + join(lantern).placed(HOOK).on("lantern1")


def build() -> Figure:
    rig = BUILD.rig(*strand("lantern", "chest", [HOOK, (0, 0.12, 2)], stiffness=0.01))
    knife = blade([(0, 0, 0.04), (0, 0, 0.36)], (0.028, 0.034, 0.002), STEEL)
    return Figure(
        rig,
        join([body(), head(), false_light(), rig.held(knife, "hand_r")]),
        {
            **shore.mortal(REST, forwards=True),
            "walk": moves.stride(REST, Gait(1.9, 0.45, 0.2, 34), 0.6, arms=(0.2, 0.2)),
            "attack": abridged(attacks.slash(REST, 0.55), 1, 2, 4, 5, 6),
        },
        size=0.88,
    )
