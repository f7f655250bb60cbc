"""The wanderer in the red cloak, with all that he can wear and wield as layers."""

import numpy as np

from demo.art.creatures.cast import hero_arms, hero_gear
from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, drape
from demo.art.creatures.craft.motion import Gait, Move, posed
from demo.art.creatures.craft.paint import DARK_LEATHER, GOLD, LEATHER, SKIN, cloth, fur
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Rig, strand
from demo.art.creatures.craft.shapes import band, box, heights, rod, stripes
from demo.art.creatures.stock import attacks, deaths, gear, heads, moves
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import CRIMSON, LINEN, linear

BUILD = Build(chest=1.06, arms=1.1, legs=1.04, hands=1.1)
TUNIC = cloth(linear("#8c8672"))
TROUSERS = cloth(linear("#45464e"))
CLOAK = cloth(CRIMSON, wear=0.55)
HAIR = fur(linear("#54381f"))
CLOAK_JOINTS = [(0, -0.15, 1.48), (0, -0.22, 1.18), (0, -0.26, 0.88), (0, -0.29, 0.55)]

REST = {**moves.ON_GUARD, "staff": (-40, 0, 0)}
RUN = REST | posed(
    move=(0, 0.04, -0.05),
    hips=(11, 0, 0),
    spine=(4, 0, 0),
    chest=(2, 0, 0),
    head=(-15, 0, 0),
    hand_r=(0.25, 0.12, -0.68),
    hand_r_aim=(0.25, 1, 0.6),
    hand_l=(-0.2, 0.25, -0.62),
    hand_l_face=(-1, 0.55, 0),
    staff=(-25, 0, 0),
)


def clothed(figure: Part) -> Part:
    dressed = figure.embossed(BUILD.trunk(0.3, 1.0), TROUSERS, 0.005)
    dressed = dressed.embossed(BUILD.trunk(1.0, 1.58) | BUILD.arm_between(-0.4, 0.6), TUNIC, 0.005)
    dressed = dressed.embossed(heights(-0.1, 0.44), DARK_LEATHER, 0.007)
    dressed = dressed.embossed(heights(0.38, 0.47), LEATHER, 0.009)
    dressed = dressed.dyed(heights(0.1, 0.34) & stripes((0, 0.5, 1), 0.08, 0.02), LEATHER)
    dressed = dressed.embossed(BUILD.arm_between(1.35, 1.95), cloth(LINEN), 0.004)
    dressed = dressed.dyed(BUILD.arm_between(1.95, 2.6), DARK_LEATHER)
    baldric = band((0, 0, 1.3), (0.75, 0, -0.66), 0.055) & BUILD.trunk(1.05, 1.6)
    dressed = dressed.embossed(baldric | BUILD.trunk(1.02, 1.1), DARK_LEATHER, 0.008)
    dressed = dressed.embossed(box((0, 0.13, 1.06), (0.032, 0.06, 0.03)), GOLD, 0.006)
    rings = [(1.04, 0.155, 0.118, 0), (0.94, 0.2, 0.15, -0.008), (0.76, 0.235, 0.165, 0)]
    return dressed + skirted(drape(rings, TUNIC, folds=0.012, tatters=0.08, hem=CLOAK))


def head() -> Part:
    clay = heads.face(SKIN)
    heads.add_hair(clay, HAIR, 0.07)
    heads.add_beard(clay, HAIR, 0.015)
    return clay.fired().placed(BUILD.skull, size=1.1).on("head")


def cloak() -> Part:
    rings = [(1.56, 0.1, 0.09, -0.02), (1.48, 0.21, 0.17, -0.02), (1.25, 0.27, 0.2, -0.03)]
    rings += [(0.9, 0.31, 0.2, -0.07), (0.52, 0.37, 0.2, -0.1)]
    cape = drape(rings, CLOAK, arc=(118, 242), folds=0.026, tatters=0.13)
    cape = cape.along({1.48: "chest", 1.32: "cloak1", 1.03: "cloak2", 0.72: "cloak3"})
    cowl = Clay(CLOAK, 0.011, blend=0.008)
    for drop, out in ((0, 0.085), (0.035, 0.12)):
        side = (out, -0.01, 1.575 - drop)
        cowl.add(rod((0, out + 0.02, 1.53 - 1.5 * drop), side, 0.03))
        cowl.add(rod(side, (0, -out - 0.02, 1.58 - drop), 0.03, 0.042))
    return cape + (cowl.fired() + bead((0.09, 0.115, 1.5), 0.026, GOLD)).on("chest")


def repertoire(rig: Rig) -> dict[str, Move]:
    run = Gait(stride=2.82, duty=0.29, lift=0.3, heel=42)
    return {
        "idle": moves.breathe(REST, 1.6, pictures=8),
        "walk": moves.stride(RUN, run, 0.66, pictures=10, arms=(0.22, 0.36), sway=0.5),
        "attack": attacks.slash({**REST, "staff": (0, 0, 0)}, 0.56),
        "shoot": attacks.shoot(rig, REST, 0.56),
        "cast": attacks.conjure({**REST, "staff": (0, 0, 0)}, 0.56),
        "hit": moves.flinch(REST),
        "death": deaths.topple({**REST, "staff": (0, 0, 0)}, 1.0),
    }


def build() -> Figure:
    _, fist = BUILD.rig().grip("hand_r")
    rig = BUILD.rig(
        *strand("cloak", "chest", CLOAK_JOINTS, stiffness=14, guard=(0, 1, 0)),
        *gear.bow_bones(BUILD),
        gear.TRAIL,
        Bone("staff", "hand_r", fist, fist + np.array([0, 0.3, 0])),
    )
    stances = repertoire(rig)
    bare = BUILD.flesh(SKIN).fired()
    return Figure(
        rig,
        join([clothed(bare), head(), cloak()]),
        stances,
        body_data="(:armor-class :flesh)",
        equipment=hero_gear.layers(BUILD, bare) | hero_arms.layers(rig, stances["attack"]),
    )
