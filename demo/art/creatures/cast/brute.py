"""A stitched giant from the charnel pits, too wide for any door."""

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, chain, drape, spike, tube
from demo.art.creatures.craft.motion import Gait, posed
from demo.art.creatures.craft.paint import (
    BONE,
    DARK_LEATHER,
    GORE,
    IRON,
    LEATHER,
    RUSTY,
    STEEL,
    VOID,
    WOOD,
    Paint,
    light,
)
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import ball, band, beyond, blotches, box, heights, rod, stripes
from demo.art.creatures.stock import attacks, deaths, gear, moves
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import EMBER, linear

BUILD = Build(chest=1.6, belly=1.95, arms=1.85, legs=1.45, reach=1.35, hands=1.9)
FLESH = Paint(
    linear("#b8917c"), linear("#5c3840"), wear=0.85, scale=7, roughness=0.42, relief=0.008
)
GRAFT = FLESH.tinted(linear("#868470"))

REST = posed(
    move=(0, -0.03, -0.11),
    hips=(5, 0, 6),
    spine=(5, 0, 0),
    chest=(8, 0, -4),
    neck=(-8, 0, 0),
    head=(-20, 0, 0),
    foot_l=(-0.08, 0.1, 0),
    foot_l_turn=(0, 0, -18),
    foot_r=(0.08, -0.1, 0),
    foot_r_turn=(0, 0, 25),
    hand_r=(0.36, 0.2, -0.78),
    hand_r_aim=(0.2, 1, -0.4),
    hand_l=(-0.38, 0.22, -0.78),
)


def stitched(body: Part, centre: tuple[float, float, float], radius: float) -> Part:
    """A patch of another's skin, sewn on."""
    patch = ball(centre, radius).ragged(0.05, 6)
    seam = patch - ball(centre, radius - 0.016).ragged(0.05, 6)
    return body.dyed(patch, GRAFT).embossed(seam, GORE, -0.006)


def torso() -> Part:
    clay = BUILD.flesh(FLESH, grain=0.012)
    clay.add(ball((0, -0.1, 1.6), (0.24, 0.17, 0.17)), "chest", blend=0.06)
    clay.add(ball((0, 0.13, 1.1), (0.25, 0.2, 0.19)), "spine", blend=0.04)
    body = clay.fired()
    for centre, radius in (
        ((0.16, 0.3, 1.2), 0.17),
        ((0.42, 0, 1.58), 0.2),
        ((-0.15, -0.26, 1.4), 0.2),
    ):
        body = stitched(body, centre, radius)
    body = body.dyed(BUILD.arm_between(1.85, 3) & blotches(9, -0.1), GORE, 0.02)
    harness = band((0, 0, 1.38), (0.8, 0, 0.75), 0.085) & BUILD.trunk(1.0, 1.9)
    body = body.embossed(harness | BUILD.trunk(0.93, 1.03), DARK_LEATHER, 0.014)
    body = body.embossed(harness & stripes((0.7, 0.3, -0.8), 0.09, 0.022), IRON, 0.008)
    body = body.embossed(BUILD.trunk(0.45, 0.95).ragged(0.05), DARK_LEATHER, 0.008)
    body = body.embossed(heights(0.13, 0.24) | BUILD.arm_between(1.5, 1.88), IRON, 0.022)
    rings = [(0.99, 0.25, 0.25, 0.03), (0.8, 0.31, 0.27, 0.03), (0.42, 0.33, 0.26, 0.03)]
    flaps = join(drape(rings, LEATHER, arc=arc, tatters=0.25) for arc in ((-48, 48), (125, 235)))
    return body + skirted(flaps.dyed(blotches((12, 12, 5), 0.12), GORE), follow=0.7)


def head() -> Part:
    clay = Clay(FLESH, 0.008)
    clay.add(ball((0, 0.035, -0.065), (0.095, 0.09, 0.06)))
    clay.add(ball((0, 0, 0.025), (0.105, 0.12, 0.105)) & heights(-0.04, 1), paint=IRON, blend=0.004)
    clay.add(rod((0, 0.118, 0.03), (0, 0.128, -0.05), 0.014), paint=IRON, blend=0.01)
    clay.cut(ball((0.045, 0.108, 0.005), (0.03, 0.026, 0.014), (0, -18, 0)), VOID)
    clay.cut(ball((0, 0.12, -0.07), (0.055, 0.03, 0.012)), VOID)
    curl = [(0.08, 0, 0.06), (0.19, 0, 0.07), (0.24, 0.07, 0.15), (0.2, 0.15, 0.24)]
    sides = [
        tube(curl, (0.042, 0.036, 0.024, 0.003), BONE, sides=10),
        spike((0.05, 0.105, -0.085), (0.065, 0.14, -0.015), 0.014, BONE),
        bead((0.043, 0.092, 0.004), 0.011, light(EMBER, 3)),
    ]
    return (clay.fired() + join(sides).paired()).placed(BUILD.skull, size=1.3).on("head")


def shoulder_plate() -> Part:
    tips = [(0.05, 0, 0.4), (0.24, 0.1, 0.27), (0.24, -0.1, 0.27)]
    spikes = [spike(np.multiply(tip, 0.35), tip, 0.035, RUSTY) for tip in tips]
    plate = gear.pauldron(0.21, 2, RUSTY, IRON) + join(spikes).on("arm_r")
    return plate.placed(BUILD.arm[0]).mirrored()


def cleaver() -> Part:
    clay = Clay(RUSTY, 0.009)
    clay.add(box((0, 0.09, 0.58), (0.016, 0.15, 0.36), (4, 0, 0), bevel=0.012))
    clay.cut(ball((0, 0.03, 0.83), (0.1, 0.035, 0.035)))
    clay.cut(ball((0, 0.26, 0.5), (0.1, 0.05, 0.025)))
    edge = beyond((0, 0.19, 0.58), (0, 1, -0.07))
    steel = (
        clay.fired().dyed(edge, STEEL).dyed(blotches(9, 0.1) & beyond((0, 0.1, 0), (0, 1, 0)), GORE)
    )
    return steel + tube([(0, 0, -0.2), (0, -0.03, 0.45)], 0.03, WOOD)


def build() -> Figure:
    rig = BUILD.rig()
    slung = chain(
        [(-0.27, 0.12, 1.0), (-0.33, 0.08, 0.8), (-0.33, -0.08, 0.8), (-0.22, -0.15, 1.0)],
        0.07,
        IRON,
    )
    return Figure(
        rig,
        join([torso(), head(), shoulder_plate(), skirted(slung), rig.held(cleaver(), "hand_r")]),
        {
            "idle": moves.breathe(REST, 1.6, depth=1.3, pictures=5),
            "walk": moves.stride(
                REST, Gait(1.55, 0.56, 0.13, 22), 0.96, arms=(0.25, 0.14), sway=1.8
            ),
            "attack": attacks.smash(REST, 1.12),
            "hit": moves.flinch(REST),
            "death": deaths.sprawl(REST, 1.05, thickness=0.26),
        },
        size=1.25,
    )
