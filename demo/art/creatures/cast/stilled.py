"""A halberdier who was stopped in mid-stroke, and has stood in the ice since."""

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import blade, drape, lathe, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, posed
from demo.art.creatures.craft.paint import DARK_LEATHER, MAIL, PLATE, STEEL, WOOD, Paint, cloth
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone
from demo.art.creatures.craft.shapes import ball, band, beyond, heights
from demo.art.creatures.stock import brief, gear, heads, moves
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.creatures.stock.ice import ICE, RIME, crystal
from demo.art.palette import linear

BUILD = Build(chest=1.05, belly=1.1, arms=1.05)
FROSTBITTEN = Paint(linear("#94b4cc"), linear("#485c88"), roughness=0.5)
# The rival army is the same sheet under a blue tint, which turns this green.
LIVERY = cloth(linear("#e8b838"), wear=0.35)
BEND = cloth(linear("#282430"), wear=0.3)
CASING = Bone("casing", "", (0, 0, 0), (0, 0, 1), is_conjured=True)

REST = moves.ON_GUARD | posed(hand_r=(0.25, 0.4, -0.6), hand_r_aim=(0.05, 0.25, 1))
LUNGING = posed(
    move=(0, 0.16, -0.18),
    hips=(12, 0, -14),
    chest=(8, 0, -18),
    head=(-18, 0, 28),
    hand_r=(-0.1, 0.85, -0.3),
    hand_r_aim=(-0.08, 1, -0.03),
    hand_l=(-0.5, -0.2, -0.6),
    foot_l=(-0.03, 0.42, 0),
)
RAISING = posed(
    move=(0, -0.04, -0.1),
    hips=(0, 0, 30),
    chest=(-6, 0, 20),
    head=(0, 0, -44),
    hand_r=(0.5, -0.3, 0.35),
    hand_r_aim=(-0.1, 1, 0.25),
    hand_l=(-0.1, 0.8, 0),
    foot_l=(-0.03, 0.3, 0),
)


def soldier() -> Part:
    body = BUILD.flesh(MAIL, 0.015).fired().embossed(BUILD.trunk(0.3, 0.95), BEND, 0.004)
    body = body.embossed(heights(-0.1, 0.42) | BUILD.arm_between(1.5, 2.8), DARK_LEATHER, 0.012)
    body = body.embossed(BUILD.trunk(0.95, 1.54) - BUILD.arm_between(-0.2, 1), LIVERY, 0.012)
    body = body.dyed(band((0, 0, 1.3), (0.75, 0, 0.7), 0.11) & BUILD.trunk(1.1, 1.54), BEND)
    body = body.embossed(BUILD.trunk(1.03, 1.09), DARK_LEATHER, 0.012)
    rings = [(1.05, 0.17, 0.14, 0), (0.9, 0.22, 0.17, 0), (0.55, 0.26, 0.2, 0)]
    skirt = drape(rings, LIVERY, tatters=0.15, hem=RIME)
    spaulder = gear.pauldron(0.11, 2, PLATE, RIME).placed(BUILD.arm[0])
    tips = ((0.1, -0.05, 0.3), (0.24, 0.03, 0.17), (0.18, -0.15, 0.15))
    frost = join(crystal(BUILD.arm[0], BUILD.arm[0] + tip, 0.042) for tip in tips).on("chest")
    return join([body, skirted(skirt), spaulder.paired(), frost.mirrored()])


def head() -> Part:
    clay = heads.face(FROSTBITTEN)
    heads.add_beard(clay, RIME, 0.07)
    kettle = lathe([(0.2, 0.03), (0.115, 0.065), (0.1, 0.13), (0, 0.185)], PLATE)
    kettle = kettle.dyed(beyond((0, 0, 0.13), (0, 0, 1)).ragged(0.03), RIME)
    brim = [(0.19 * np.sin(turn), 0.19 * np.cos(turn), 0.035) for turn in np.linspace(0.7, 5.6, 11)]
    drips = [spike(at, np.add(at, (0, 0, -0.09 - 0.2 * at[0] ** 2)), 0.016, ICE) for at in brim]
    return join([clay.fired(), kettle, *drips]).placed(BUILD.skull, size=1.12).on("head")


def halberd() -> Part:
    haft = tube([(0, 0, -0.7), (0, 0, 0.95)], 0.018, WOOD)
    point = blade([(0, 0, 0.9), (0, 0, 1.2)], (0.02, 0.035, 0.002), STEEL)
    axe = blade([(0, -0.12, 0.85), (0, 0.19, 0.85)], (0.004, 0.03, 0.04, 0.08, 0.13), STEEL)
    return join([haft, point, axe, spike((0, 0, 0.76), (0, 0, 0.5), 0.04, LIVERY)])


def casing() -> Part:
    """The ice that holds him. It leaves his head and colours showing."""
    chance = np.random.RandomState(3)
    prisms = []
    for turn in np.linspace(0, 2 * np.pi, 15, endpoint=False):
        way = np.array([np.sin(turn), 1.25 * np.cos(turn), 0])
        height = chance.uniform(0.35, 0.8) + 0.45 * max(-way[1], 0)
        tip = way * chance.uniform(0.25, 0.45) + (0, 0, height)
        prisms.append(crystal(0.2 * way, tip, chance.uniform(0.08, 0.12)))
    drift = lathe([(0.45, 0), (0.3, 0.08), (0, 0.14)], RIME).placed(size=(1, 1.2, 1))
    return join([*prisms, drift.dyed(ball((0, 0, 0), 0.25), ICE)]).on("casing")


def build() -> Figure:
    rig = BUILD.rig(CASING)
    encased = REST | RAISING | posed(casing_size=(1, 1, 1))
    encased["move"] = (0, 0, -0.06)
    thrust = action(0.8, REST, {2: RAISING, 3: LUNGING, 4: LUNGING}, impact=3)
    return Figure(
        rig,
        join([soldier(), head(), casing().placed((0, 0, 0.06)), rig.held(halberd(), "hand_r")]),
        {
            "idle": moves.breathe(REST, 1.2, depth=0.6, pictures=3),
            "walk": moves.stride(REST, Gait(1.6, 0.52, 0.12, 24), 0.8, arms=(0.2, 0.05)),
            "attack": abridged(thrust, 1, 2, 3, 5),
            "frozen": Move(1, 1, lambda _: encased),
            "hit": brief.flinch(REST),
            "death": brief.topple(REST),
        },
    )
