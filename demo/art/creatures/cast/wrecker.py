"""A wrecker in a striped jersey. His cutlass is a layer, for he is often caught without it."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, blade, hoop, tube
from demo.art.creatures.craft.motion import Gait, nudged
from demo.art.creatures.craft.paint import DARK_LEATHER, GOLD, STEEL, VOID, cloth, fur
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import ball, beyond, heights, stripes
from demo.art.creatures.craft.space import UP
from demo.art.creatures.stock import attacks, heads, moves, shore
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import linear

BUILD = Build(chest=1.1, belly=1.15, arms=1.25, hands=1.2)
WOOL, RED = cloth(linear("#e0d4b8"), 0.45), cloth(linear("#b8281c"), 0.45)
SLOPS = cloth(linear("#3c5068"), 0.7)
REST = nudged(moves.ON_GUARD, chest=(7, 0, 0), head=(-8, 0, 0), hand_l=(-0.12, -0.1, -0.1))


def body() -> Part:
    jersey = BUILD.trunk(1.02, 1.56) | BUILD.arm_between(-0.3, 0.7)
    man = BUILD.flesh(shore.WEATHERED).fired().embossed(jersey, WOOL, 0.008)
    man = man.dyed(jersey & stripes(UP, 0.115, 0.055), RED)
    man = man.embossed(BUILD.trunk(0.42, 1.02), SLOPS, 0.028)
    man = man.embossed(heights(0.36, 0.44), WOOL, 0.03)
    man = man.embossed(heights(-0.1, 0.15) | BUILD.arm_between(1.7, 1.98), DARK_LEATHER, 0.01)
    man = man.embossed(BUILD.trunk(0.99, 1.1), DARK_LEATHER, 0.022)
    buckle = hoop(0.035, 0.011, GOLD).placed((0, 0.16, 1.045), (90, 0, 0)).on("hips")
    rag = shore.frond((-0.19, 0.08, 1.03), 0.42, 0.05, RED)
    return join([man, buckle, skirted(rag)])


def head() -> Part:
    clay = heads.face(shore.WEATHERED)
    heads.add_beard(clay, fur(linear("#30241c")), 0.05)
    scarf = ball((0, -0.01, 0.04), (0.098, 0.118, 0.1)) & beyond((0, 0.08, 0.04), (0, -0.4, 1))
    clay.add(scarf, paint=RED, blend=0.004)
    patched = clay.fired().dyed(ball(heads.EYE, 0.028), VOID)
    tails = [
        tube([(0, -0.11, 0), (x, -0.18, -0.04), (1.6 * x, -0.2, -0.18)], (0.025, 0.03, 0.005), RED)
        for x in (-0.03, 0.04)
    ]
    ring = hoop(0.022, 0.007, GOLD).placed((0.092, 0, -0.05), (0, 90, 0))
    return join([patched, ring, *tails]).placed(BUILD.skull, size=1.18).on("head")


def cutlass() -> Part:
    curve = [(0, 0, 0.07), (0, 0.02, 0.35), (0, -0.02, 0.6), (0, -0.13, 0.8)]
    edge = blade(curve, (0.036, 0.042, 0.05, 0.06, 0.05, 0.003), STEEL)
    basket = [(0, -0.06, 0.08), (0, 0.07, 0.07), (0, 0.1, -0.02), (0, 0.01, -0.1)]
    return join([edge, tube(basket, (0.02, 0.035, 0.015), GOLD), bead((0, 0, -0.1), 0.026, GOLD)])


def build() -> Figure:
    rig = BUILD.rig()
    rolling = {**REST, "hips": (7, 0, 0), "head": (-16, 0, 0)}
    return Figure(
        rig,
        body() + head(),
        {
            **shore.mortal(REST),
            "walk": moves.stride(rolling, Gait(1.9, 0.46, 0.15, 28), 0.66, sway=1.8),
            "attack": abridged(attacks.slash(REST, 0.72), 1, 2, 3, 4, 5, 6),
        },
        equipment={"cutlass": ("(:hidden t)", rig.held(cutlass(), "hand_r"))},
    )
