"""A whaler turned wrecker, in yellow oilskins."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import blade, lathe, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, posed
from demo.art.creatures.craft.paint import DARK_LEATHER, IRON, ROPE, STEEL, WOOD, Paint, fur
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import band, beyond, heights
from demo.art.creatures.craft.space import FORWARD, RIGHT
from demo.art.creatures.stock import heads, moves, shore
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import linear

BUILD = Build(chest=1.2, belly=1.4, arms=1.3, legs=1.1, hands=1.25)
OILSKIN = Paint(
    linear("#c8981c"), linear("#483410"), wear=0.8, scale=(14, 14, 5), roughness=0.4, relief=0.006
)
REST = moves.ON_GUARD | posed(
    hand_r=(0.42, 0.38, -0.5), hand_r_aim=(0.08, 0.22, 1), hand_l=(-0.25, 0.2, -0.82)
)


def body() -> Part:
    man = BUILD.flesh(shore.WEATHERED).fired().embossed(heights(-0.1, 0.95), DARK_LEATHER, 0.012)
    man = man.embossed(BUILD.trunk(0.95, 1.62) | BUILD.arm_between(-0.4, 1.6), OILSKIN, 0.014)
    placket = band((0, 0, 0), RIGHT, 0.025) & beyond((0, 0, 0), FORWARD) & heights(1, 1.55)
    man = man.dyed(placket, DARK_LEATHER).embossed(BUILD.trunk(1.08, 1.15), DARK_LEATHER, 0.015)
    line = shore.coil(0.29, 3, ROPE).placed(size=(1.08, 0.72, 1)).placed((0, 0, 1.33), (0, 48, 0))
    tails = skirted(shore.coat_skirt(OILSKIN, OILSKIN, 1.2, 0.5, 14), 0.8)
    return join([man, line.on("chest"), tails])


def head() -> Part:
    clay = heads.face(shore.WEATHERED)
    heads.add_beard(clay, fur(linear("#d8d4c8"), linear("#68645c")), 0.13)
    profile = [(0.19, 0.015), (0.105, 0.06), (0.09, 0.12), (0, 0.155)]
    souwester = lathe(profile, OILSKIN).placed((0, -0.035, 0.01), (-20, 0, 0), (0.92, 1.18, 1))
    return (clay.fired() + souwester).placed(BUILD.skull, size=1.15).on("head")


def harpoon() -> Part:
    shaft = tube([(0, 0, -0.85), (0, 0, 0.55)], 0.024, WOOD)
    shank = tube([(0, 0, 0.5), (0, 0, 1.0)], (0.03, 0.014, 0.013), IRON)
    point = blade([(0, 0, 0.95), (0, 0, 1.22)], (0.02, 0.06, 0.035, 0.002), STEEL)
    barbs = [
        spike((0, 0, 1.06), (x, y, 0.86), 0.024, STEEL) for x, y in ((0.05, 0.11), (-0.05, -0.11))
    ]
    return join([shaft, shank, point, *barbs, shore.coil(0.024, 4, ROPE).placed((0, 0, 0.42))])


def cast() -> Move:
    """Sight along the harpoon, hurl it, and haul on the line."""
    sighting = posed(
        move=(0, -0.1, -0.08),
        hips=(-4, 0, 36),
        chest=(-10, 0, 24),
        head=(8, 0, -56),
        hand_r=(0.35, -0.45, 0.4),
        hand_r_aim=(-0.05, 1, 0.15),
        hand_r_pole=(1, 0, -1),
        hand_l=(0.05, 0.92, 0.15),
    )
    drawn = sighting | posed(move=(0, -0.16, -0.12), hand_r=(0.25, -0.75, 0.35), chest=(-16, 0, 30))
    hurled = posed(
        move=(0, 0.18, -0.16),
        hips=(14, 0, -10),
        chest=(14, 0, -22),
        head=(-22, 0, 28),
        hand_r=(-0.05, 0.97, 0.1),
        hand_r_aim=(0, 1, -0.05),
        hand_l=(-0.45, -0.3, -0.55),
        foot_l=(-0.03, 0.38, 0),
    )
    hauling = posed(
        move=(0, -0.14, -0.18),
        hips=(-12, 0, 20),
        chest=(-8, 0, 12),
        hand_r=(0.15, 0.05, -0.6),
        hand_r_aim=(0, 1, 0.15),
        hand_l=(0.35, 0.6, -0.5),
        foot_l=(-0.03, 0.3, 0),
    )
    return abridged(
        action(1, REST, {2: sighting, 3: drawn, 4: hurled, 6: hauling}, 4), 1, 2, 3, 4, 5, 6
    )


def build() -> Figure:
    rig = BUILD.rig()
    return Figure(
        rig,
        join([body(), head(), rig.held(harpoon(), "hand_r")]),
        {
            **shore.mortal(REST, thickness=0.17),
            "walk": moves.stride(REST, Gait(1.5, 0.55, 0.1, 24), 0.8, arms=(0.25, 0.06), sway=1.5),
            "attack": cast(),
        },
    )
