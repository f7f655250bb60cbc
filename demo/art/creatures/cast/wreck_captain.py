"""Captain Morwen Gaff, with the hook that she is named for and a swivel gun for a left hand."""

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, chain, drape, hoop, lathe, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, nudged, posed
from demo.art.creatures.craft.paint import (
    BONE,
    DARK_LEATHER,
    GOLD,
    IRON,
    STEEL,
    VOID,
    WOOD,
    Paint,
    cloth,
    fur,
)
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import ball, band, beyond, box, heights, rod, stripes
from demo.art.creatures.craft.space import FORWARD, RIGHT, UP, basis
from demo.art.creatures.stock import attacks, heads, moves, shore
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import linear

BUILD = Build(chest=1.12, belly=1.05, arms=1.15, legs=1.08, hands=1.15)
COAT, FELT = cloth(linear("#981820"), 0.6), cloth(linear("#242430"), 0.4)
LACE = cloth(linear("#e8e0cc"), 0.3)
BRASS = Paint(linear("#d0a048"), linear("#504020"), wear=0.5, roughness=0.35, metallic=0.7)
HAIR = fur(linear("#c86c2c"), linear("#58240c"))
REST = posed(
    hips=(0, 0, 10),
    foot_l=(-0.04, 0.14, 0),
    foot_r=(0.06, -0.12, 0),
    foot_r_turn=(0, 0, 30),
    move=(0, 0, -0.04),
    chest=(-4, 0, -3),
    head=(-8, 0, -8),
    hand_r=(0.5, 0.35, -0.48),
    hand_r_aim=(0.18, 0.12, 1),
    hand_l=(-0.3, 0.42, -0.58),
)


def body() -> Part:
    captain = BUILD.flesh(shore.WEATHERED, 0.011).fired().embossed(BUILD.trunk(0.5, 1), LACE, 0.008)
    captain = captain.embossed(
        heights(-0.1, 0.6) | BUILD.arm_between(1.9, 2.9), DARK_LEATHER, 0.012
    )
    captain = captain.embossed(heights(0.5, 0.62), DARK_LEATHER, 0.02)
    captain = captain.embossed(BUILD.trunk(0.98, 1.55) | BUILD.arm_between(-0.4, 1.5), COAT, 0.014)
    captain = captain.embossed(BUILD.arm_between(1.4, 1.85), FELT, 0.03, GOLD)
    front = box((0, 0.2, 1.3), (0.1, 0.18, 0.2))
    captain = captain.dyed(front, FELT).embossed(front & stripes(UP, 0.07, 0.025), GOLD, 0.008)
    captain = captain.embossed(BUILD.trunk(1.02, 1.12), DARK_LEATHER, 0.018, GOLD)
    captain = captain.without(heights(-1, 0.46) & beyond((0, 0, 0), -RIGHT))
    _, knee, ankle, _ = BUILD.leg
    peg = (
        tube([knee, ankle * (1, 1, 0)], (0.085, 0.05, 0.03, 0.026, 0.04), BONE)
        .on("shin_r")
        .mirrored()
    )
    rings = [(1.64, 0.13, 0.13, -0.03), (1.52, 0.1, 0.11, -0.02)]
    collar = drape(rings, FELT, arc=(55, 305), folds=0)
    jabot = tube([(0, 0.12, 1.5), (0, 0.17, 1.45), (0, 0.17, 1.37)], (0.02, 0.035, 0.012), LACE)
    tails = skirted(shore.coat_skirt(COAT, GOLD, 1.15, 0.28, 32), 0.75)
    return join([captain, peg, tails, (collar + jabot).on("chest")])


def epaulettes() -> Part:
    pad = lathe([(0.1, 0), (0.08, 0.03), (0, 0.04)], GOLD)
    tassel = tube([(0.095, 0, 0), (0.11, 0, -0.1)], 0.011, GOLD, sides=4)
    fringe = (tassel.placed(turn=(0, 0, yaw)) for yaw in range(-100, 101, 20))
    return join([pad, *fringe]).placed(BUILD.arm[0] + 0.085 * UP, (0, 14, 0)).on("chest").paired()


def wheel() -> Part:
    """The Merry Widow's, which she will not be parted from."""
    spoke = tube([(0, 0, 0), (0.5, 0, 0)], (0.02, 0.026, 0.016, 0.02, 0.014, 0.028, 0.016), WOOD)
    spokes = (spoke.placed(turn=(0, 0, yaw)) for yaw in range(22, 382, 45))
    rim = hoop(0.34, 0.034, WOOD).dyed(stripes(RIGHT, 0.22, 0.04), BRASS)
    whole = join([rim, bead((0, 0, 0), 0.075, BRASS), *spokes]).placed((0, -0.23, 1.42), (82, 0, 0))
    links = chain(
        [(0.14, -0.15, 1.55), (0.13, 0.08, 1.55), (0, 0.19, 1.3), (-0.18, 0.08, 1.12)], 0.05, IRON
    )
    return (whole + links).on("chest")


def head() -> Part:
    clay = heads.face(shore.WEATHERED)
    heads.add_hair(clay, HAIR, 0.12)
    clay.add(rod((0.085, -0.03, 0), (0.14, 0.02, -0.2), 0.04, 0.03), paint=HAIR)
    face = clay.fired().dyed(
        ball((-0.036, 0.094, 0), 0.028)
        | (band((0, 0, 0.015), (-0.4, 0, 1), 0.01) & beyond((0, 0.05, 0), FORWARD)),
        VOID,
    )
    face = face.dyed(ball((0, 0.1, -0.062), (0.026, 0.03, 0.009)), COAT)
    return (face + tricorne()).placed(BUILD.skull, size=1.18).on("head")


def tricorne() -> Part:
    brim = lathe([(0.08, 0), (0.16, 0), (0.25, 0)], FELT, sides=72).dyed(
        ball((0, 0, 0), 1) - ball((0, 0, 0), 0.225), GOLD
    )
    x, y, _ = brim.points.T
    turned_up = (0.5 - 0.5 * np.cos(3 * np.arctan2(x, y))) * (np.hypot(x, y) - 0.08)
    points = brim.points * (1 - 2.4 * turned_up)[:, None] + np.outer(0.62 * turned_up, UP)
    cocked = Part(points, brim.quads, brim.surface)
    crown = lathe([(0.1, -0.01), (0.09, 0.07), (0, 0.1)], FELT)
    plumes = [
        tube(
            [(0.07, 0.03, 0.06), (x, -0.06, z), (1.3 * x, -0.24, z), (1.4 * x, -0.34, z - 0.12)],
            (0.012, 0.04, 0.045, 0.006),
            LACE,
        )
        for x, z in ((0.1, 0.24), (0.15, 0.17))
    ]
    return join([cocked, crown, *plumes]).placed((0, 0, 0.065), (-12, -6, 0))


def gaff() -> Part:
    curve = [(0, 0, 0.6), (0, -0.03, 0.9), (0, 0.1, 1.1), (0, 0.29, 1.02), (0, 0.31, 0.76)]
    hook = tube(curve, (0.03, 0.045, 0.05, 0.035, 0.003), STEEL, flat=0.55, thin_axis=RIGHT)
    pole = tube([(0, 0, -0.95), (0, 0, 0.65)], 0.026, WOOD).dyed(stripes(UP, 0.38, 0.06), BRASS)
    return join([pole, hook, spike((0, -0.02, 0.9), (0, -0.06, 1.32), 0.03, STEEL)])


def gun() -> Part:
    _, elbow, wrist, _ = BUILD.arm
    profile = [
        (0.085, -0.1),
        (0.09, 0),
        (0.07, 0.1),
        (0.062, 0.3),
        (0.095, 0.42),
        (0.06, 0.42),
        (0, 0.3),
    ]
    barrel = lathe(profile, BRASS).embossed(stripes(UP, 0.14, 0.03), IRON, 0.008)
    barrel = barrel.dyed(rod((0, 0, 0.33), (0, 0, 0.5), 0.055), VOID)
    return barrel.transformed(basis(wrist - elbow, FORWARD), wrist).on("forearm_r").mirrored()


def fire() -> Move:
    aiming = posed(
        hips=(0, 0, 30),
        chest=(-2, 0, 26),
        head=(0, 0, -52),
        hand_l=(0.05, 0.99, 0.02),
        hand_r=(0.6, -0.2, -0.5),
    )
    kicked = nudged(aiming, move=(0, -0.14, -0.08), chest=(-14, 0, -8), hand_l=(0, -0.3, 0.45))
    return abridged(action(0.9, REST, {2: aiming, 3: kicked}, impact=3), 1, 2, 3, 4)


def command() -> Move:
    """The gaff goes up, and comes down pointing."""
    return abridged(attacks.conjure(REST, 1), 2, 3, 4, 6)


def build() -> Figure:
    rig = BUILD.rig()
    return Figure(
        rig,
        join([body(), epaulettes(), wheel(), head(), gun(), rig.held(gaff(), "hand_r")]),
        {
            **shore.mortal(REST, forwards=True, thickness=0.16),
            "hit": abridged(action(0.25, REST, {0: moves.recoil(REST, 0.6)}), 0),
            "walk": moves.stride(
                REST, Gait(1.45, 0.56, 0.09, 10), 0.85, arms=(0.12, 0.08), sway=1.8
            ),
            "attack": abridged(attacks.slash(REST, 0.9), 1, 2, 3, 4, 5, 6),
            "shoot": fire(),
            "cast": command(),
        },
        size=1.38,
    )
