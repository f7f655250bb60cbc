"""A thrall of the tin workings: starved, collared, with a candle on his cap."""

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, chain, drape, hoop, lathe, tube
from demo.art.creatures.craft.motion import Gait, Move, posed
from demo.art.creatures.craft.paint import DARK_LEATHER, IRON, ROPE, STEEL, WOOD, Paint, cloth, fur
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, strand
from demo.art.creatures.craft.shapes import ball, heights, stripes
from demo.art.creatures.craft.space import UP
from demo.art.creatures.stock import attacks, brief, heads, moves
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import FLAME, LINEN, linear

BUILD = Build(chest=0.88, belly=0.8, arms=0.74, legs=0.74)
PALLID = Paint(linear("#d0ac90"), linear("#504440"), wear=0.75, scale=9, roughness=0.6)
SACKING = cloth(linear("#c8bc9c"), wear=0.6)
STRIPE = cloth(linear("#50647c"), wear=0.5)
ORE = Paint(linear("#9098a4"), linear("#303038"), wear=0.7, scale=30, roughness=0.3, metallic=0.5)
CHAIN = [(0, 0.085, 1.46), (0, 0.14, 1.25), (0, 0.15, 1.0)]
CREEL = np.array([0, -0.27, 1.2])

REST = moves.AT_EASE | posed(
    move=(0, -0.03, -0.07),
    spine=(8, 0, 0),
    chest=(16, 0, 0),
    head=(-14, 0, 0),
    hand_r=(0.2, 0.2, -0.85),
    hand_r_aim=(0.1, 1, -0.45),
)
LADEN = REST | posed(
    move=(0, -0.06, -0.1),
    hips=(12, 0, 0),
    chest=(22, 0, 0),
    head=(-34, 0, 0),
    hand_l=(0.1, 0.3, -0.1),
    creel_size=(1, 1, 1),
)
COWERING = REST | posed(
    move=(0, -0.14, -0.56),
    hips=(26, 0, 0),
    chest=(26, 0, 0),
    head=(8, 0, 0),
    hand_r=(0.3, 0.1, -0.9),
    hand_r_aim=(0.3, 1, 0),
    hand_l=(0.2, 0.5, 0.25),
)
TRUDGE = Gait(1.3, 0.58, 0.08, 22)


def body() -> Part:
    bars = stripes(UP, 0.13, 0.05)
    smock = BUILD.trunk(0.9, 1.47) - BUILD.arm_between(0.1, 1) - ball((0, 0.1, 1.48), 0.09)
    man = (
        BUILD.flesh(PALLID, 0.014)
        .fired()
        .embossed(smock, SACKING, 0.012)
        .dyed(smock & bars, STRIPE)
    )
    man = man.embossed(heights(-0.1, 0.2), STRIPE, 0.008).embossed(heights(0.2, 0.26), IRON, 0.02)
    man = man.embossed(BUILD.trunk(1.04, 1.08), ROPE, 0.012)
    rings = [(1.05, 0.13, 0.11, 0), (0.92, 0.18, 0.13, 0), (0.58, 0.21, 0.16, 0)]
    skirt = drape(rings, SACKING, tatters=0.35).dyed(bars, STRIPE)
    collar = hoop(0.078, 0.028, IRON).placed((0, 0, 1.49), (14, 0, 0)).on("chest")
    links = chain(CHAIN, 0.07, IRON).along({1.45: "chest", 1.36: "chain1", 1.15: "chain2"})
    return join([man, skirted(skirt), collar, links])


def head() -> Part:
    clay = heads.face(PALLID)
    heads.add_beard(clay, fur(linear("#686058")), 0.05)
    cap = lathe([(0.112, 0.04), (0.098, 0.06), (0.08, 0.115), (0, 0.14)], DARK_LEATHER)
    candle = tube([(0, 0.075, 0.09), (0, 0.065, 0.21)], (0.032, 0.02, 0.02), Paint(LINEN, wear=0))
    flame = tube([(0, 0.065, 0.21), (0, 0.06, 0.29)], (0.012, 0.022, 0.002), Paint(FLAME, wear=0))
    return join([clay.fired(), cap, candle, flame]).placed(BUILD.skull, size=1.12).on("head")


def pick() -> Part:
    iron = tube([(0, -0.22, 0.53), (0, 0, 0.6), (0, 0.27, 0.52)], (0.004, 0.034, 0.003), STEEL)
    return iron + tube([(0, 0, -0.12), (0, 0, 0.63)], 0.018, WOOD)


def creel() -> Part:
    wicker = lathe([(0, -0.2), (0.12, -0.19), (0.17, 0), (0.21, 0.24)], ROPE)
    lumps = np.random.RandomState(2).uniform((-0.12, -0.12, 0.2), (0.12, 0.12, 0.31), (12, 3))
    full = join(
        [wicker.dyed(stripes(UP, 0.07, 0.02), WOOD), *(bead(at, 0.075, ORE) for at in lumps)]
    )
    return full.placed(CREEL).on("creel")


def build() -> Figure:
    basket = Bone("creel", "chest", CREEL, CREEL + UP, is_conjured=True)
    rig = BUILD.rig(basket, *strand("chain", "chest", CHAIN, stiffness=4, guard=(0, -1, 0)))
    hew = brief.blow(attacks.smash(REST, 1.0))
    return Figure(
        rig,
        join([body(), head(), creel(), rig.held(pick(), "hand_r")]),
        {
            "idle": moves.breathe(REST, 1.3, depth=1.4, pictures=3),
            "walk": moves.stride(REST, TRUDGE, 0.9, pictures=6, arms=(0.15, 0.1)),
            "carry": moves.stride(LADEN, TRUDGE, 1.0, pictures=6, arms=(0, 0.06), sway=1.6),
            "attack": hew,
            "work": hew,
            "cower": Move(1, 1, lambda _: COWERING),
            "hit": abridged(brief.flinch(REST), 0),
            "death": brief.sprawl(REST),
        },
        size=0.95,
    )
