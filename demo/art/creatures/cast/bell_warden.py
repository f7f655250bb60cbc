"""The Bell Warden: a giant yoked to the chapel's own headstock, who carries its cracked bell."""

from dataclasses import replace

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import chain, drape, hoop, lathe, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, nudged, posed
from demo.art.creatures.craft.paint import (
    BONE,
    BRONZE,
    DARK_LEATHER,
    GOLD,
    IRON,
    VOID,
    WOOD,
    Paint,
    cloth,
    light,
)
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import strand
from demo.art.creatures.craft.shapes import (
    Shape,
    ball,
    blotches,
    box,
    heights,
    stripes,
)
from demo.art.creatures.craft.space import RIGHT, UP, noise
from demo.art.creatures.stock import attacks, deaths, gear, heads, moves
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import FLAME, GHOST_LIGHT, LINEN, SOOT, linear

BUILD = Build(chest=1.55, belly=1.3, arms=1.6, legs=1.3, reach=1.42, hands=1.7)
ASHEN = Paint(linear("#8c9094"), linear("#30303c"), wear=0.9, scale=10, roughness=0.5, relief=0.007)
VESTMENT = cloth(linear("#701c1c"), wear=0.9)
CASSOCK = cloth(linear("#3c3840"), wear=0.7)
SOUL = light(GHOST_LIGHT, 0.8)
BELL_PROFILE = [
    (0.43, -0.8),
    (0.385, -0.72),
    (0.3, -0.56),
    (0.255, -0.36),
    (0.235, -0.2),
    (0.16, -0.11),
    (0, -0.09),
]
LIP = BELL_PROFILE[0][1]
YOKE = np.array([0, -0.2, 1.8])
FIST = BUILD.rig().grip("hand_l")[1]

REST = posed(
    move=(0, -0.02, -0.08),
    hips=(3, 0, 4),
    spine=(3, 0, 0),
    chest=(10, 3, -2),
    head=(-22, 0, 0),
    jaw=(10, 0, 0),
    foot_l=(-0.06, 0.1, 0),
    foot_l_turn=(0, 0, -15),
    foot_r=(0.08, -0.1, 0),
    foot_r_turn=(0, 0, 22),
    hand_r=(0.34, 0.2, -0.78),
    hand_r_aim=(0.2, 1, -0.15),
    hand_l=(-0.42, 0.36, -0.42),
)


def veins(scale: float, width: float) -> Shape:
    """A web of thin cracks."""
    return Shape(lambda points: np.abs(noise(points * scale + 3, 2)) / scale - width)


def crack(bearing: float, top: float, width: float) -> Shape:
    """It zigzags up from the bell's lip, narrowing to nothing at `top`."""
    levels = np.linspace(LIP, top, 8)
    bearings = np.radians(bearing + np.array([0, 9, -3, 11, 4, 20, 10, 26]))

    def distance(points: np.ndarray) -> np.ndarray:
        x, y, z = points.T
        gap = np.abs(np.arctan2(x, y) - np.interp(z, levels, bearings)) * np.hypot(x, y)
        return gap - width * (z - top) / (LIP - top)

    return Shape(distance)


def great_bell() -> Part:
    bell = lathe(BELL_PROFILE, BRONZE, sides=200)
    rims = (
        heights(-0.8, -0.75)
        | heights(-0.68, -0.655)
        | heights(-0.34, -0.32)
        | heights(-0.24, -0.22)
    )
    inscription = heights(-0.305, -0.255) & blotches(45, 0)
    bell = bell.embossed(rims | inscription, GOLD, 0.008)
    cracks = crack(-20, -0.12, 0.022) | crack(-125, -0.3, 0.012) | crack(140, -0.25, 0.012)
    bell = bell.dyed(Shape(lambda points: cracks.distance(points) - 0.012), VOID, softness=0.015)
    bell = bell.embossed(cracks, SOUL, -0.006)
    lining = lathe(BELL_PROFILE[::-1], light(GHOST_LIGHT, 0.25))
    lining = lining.placed((0, 0, -0.03), size=(0.88, 0.88, 0.94))
    crown = hoop(0.075, 0.026, IRON).placed((0, 0, -0.04), (90, 0, 0))
    return join([bell, lining, crown]).placed(FIST).on("bell1")


def candle(height: float) -> Part:
    wax = tube([(0, 0, 0), (0, 0, height)], (0.034, 0.02, 0.019, 0.02), Paint(LINEN, wear=0.3))
    return wax + tube(
        [(0, 0, height + 0.005), (0, 0, height + 0.075)], (0.006, 0.016, 0.009, 0.001), light(FLAME)
    )


def yoke() -> Part:
    timber = replace(WOOD, scale=(4, 50, 50))
    clay = Clay(timber, 0.01, blend=0.02)
    clay.add(box((0.1, 0, 0), (0.25, 0.065, 0.07), bevel=0.015))
    clay.add(box((0.55, 0, 0.03), (0.27, 0.06, 0.06), (0, -10, 0), bevel=0.015).ragged(0.006))
    beam = clay.fired().embossed(stripes(RIGHT, 0.29, 0.055), IRON, 0.008)
    stubs = ((0.36, 0.13), (0.45, 0.2), (0.54, 0.1), (0.66, 0.16))
    candles = [candle(height).placed((x, 0, 0.17 * x - 0.01)) for x, height in stubs]
    finial = spike((0.78, 0, 0.07), (0.92, 0, 0.33), 0.04, IRON, bend=(0.06, 0, -0.04))
    angles = np.radians(np.linspace(-75, 75, 7))
    rays = [
        spike(0.29 * ray, (0.44 + 0.1 * (index % 2 == 1)) * ray, 0.02, GOLD)
        for index, ray in enumerate(np.outer(np.sin(angles), RIGHT) + np.outer(np.cos(angles), UP))
    ]
    wheel = join([hoop(0.29, 0.02, BRONZE).placed(turn=(90, 0, 0)), *rays]).placed((0, 0, 0.16))
    return join([beam, wheel, join([*candles, finial]).paired()]).placed(YOKE).on("chest")


def hanging_bells() -> Part:
    links = chain([(0, 0, 0), (0, 0, -0.24)], 0.055, IRON)
    small = lathe(BELL_PROFILE, BRONZE, sides=16).placed((0, 0, -0.22), size=0.2)
    return (links + small).placed(YOKE + 0.74 * RIGHT).on("chime_r").paired()


def giant() -> Part:
    body = BUILD.flesh(ASHEN, grain=0.0095).fired()
    heart = ball((0, 0.2, 1.36), (0.1, 0.12, 0.14)).ragged(0.03)
    ribs = stripes(UP, 0.055, 0.026) & ball((0, 0.2, 1.36), (0.13, 0.2, 0.17))
    body = body.dyed(veins(9, 0.004), Paint(SOOT))
    body = body.embossed(heart, SOUL, -0.02).embossed(ribs, BONE, 0.018)
    body = body.embossed(BUILD.arm_between(1.3, 1.95) | heights(0.12, 0.45), IRON, 0.018, BRONZE)
    body = body.embossed(BUILD.trunk(0.45, 1.0), CASSOCK, 0.004)
    return body.embossed(BUILD.trunk(1.0, 1.14), DARK_LEATHER, 0.03, BRONZE)


def vestments() -> Part:
    rings = [
        (1.04, 0.21, 0.17, 0),
        (0.88, 0.29, 0.22, 0),
        (0.55, 0.35, 0.27, 0),
        (0.16, 0.39, 0.31, 0),
    ]
    skirt = drape(rings, CASSOCK, folds=0.03, tatters=0.35)
    outer = [(height, width + 0.03, depth + 0.04, 0) for height, width, depth, _ in rings]
    stole = drape(outer, VESTMENT, arc=(-24, 24), folds=0.008, tatters=0.2, hem=GOLD)
    stole = stole.dyed(
        box((0, 0, 0.68), (0.016, 1, 0.17)) | box((0, 0, 0.74), (0.075, 1, 0.016)), GOLD
    )
    back = [
        (1.74, 0.3, 0.2, -0.04),
        (1.5, 0.38, 0.26, -0.04),
        (1.0, 0.4, 0.27, -0.06),
        (0.3, 0.46, 0.33, -0.08),
    ]
    cope = drape(back, VESTMENT, arc=(122, 238), folds=0.03, tatters=0.35)
    trophies = [
        heads.skull().placed((x, y, 1.04), (0, 0, 160 * x), 0.62).on("hips")
        for x, y in ((0, 0.2), (-0.16, 0.15), (0.16, 0.15))
    ]
    return join(
        [
            skirted(skirt + stole, 0.8),
            cope.along({1.45: "chest", 1.1: "spine", 0.8: "hips"}),
            *trophies,
        ]
    )


def head() -> Part:
    cowl = heads.hood(VESTMENT).placed((0, 0.005, 0.005), size=1.12)
    return join(
        [heads.skull(), heads.eyes(light(GHOST_LIGHT, 2.5), 0.007).on("head"), cowl]
    ).placed(BUILD.skull, size=1.35)


def clapper() -> Part:
    profile = [
        (0, -0.25),
        (0.04, -0.22),
        (0.026, -0.1),
        (0.028, 0.3),
        (0.045, 0.62),
        (0.13, 0.74),
        (0.14, 0.84),
        (0.06, 0.95),
        (0.05, 1.02),
        (0, 1.05),
    ]
    iron = lathe(profile, IRON, sides=40).embossed(heights(0.76, 0.82), BRONZE, 0.008)
    stud = spike((0.12, 0, 0.79), (0.23, 0, 0.79), 0.032, BRONZE)
    return join([iron, *(stud.placed(turn=(0, 0, yaw)) for yaw in range(0, 360, 60))])


def toll() -> Move:
    """Hoist the bell, and strike it with its own clapper."""
    hoisting = posed(
        move=(0.03, -0.03, -0.12), chest=(8, 8, 6), hand_l=(-0.2, 0.6, -0.05), hand_r=(0.6, 0, -0.5)
    )
    wound = posed(
        move=(0.04, -0.06, -0.04),
        hips=(-3, 0, 12),
        chest=(-8, 10, 18),
        head=(-14, -8, -28),
        jaw=(20, 0, 0),
        hand_l=(-0.05, 0.72, 0.6),
        hand_r=(0.8, -0.35, -0.1),
        hand_r_aim=(0.7, -0.5, 0.7),
    )
    struck = wound | posed(
        move=(0, 0, -0.09),
        hips=(0, 0, 0),
        chest=(-4, 8, -4),
        head=(-22, 0, 0),
        jaw=(36, 0, 0),
        hand_r=(0.32, 0.58, -0.3),
        hand_r_aim=(-1, 0.45, 0.25),
        bell1=(0, 30, 0),
    )
    ringing = nudged(
        struck, chest=(-8, 0, 4), head=(-14, 0, 0), hand_r=(0.3, -0.15, 0), bell1=(0, 25, 0)
    )
    lowering = posed(hand_l=(-0.25, 0.6, 0.05), hand_r=(0.5, 0.3, -0.6), jaw=(20, 0, 0))
    return action(1.44, REST, {1: hoisting, 3: wound, 4: struck, 5: ringing, 6: lowering}, impact=4)


def build() -> Figure:
    hook = YOKE + 0.74 * RIGHT
    chime = replace(
        strand("chime", "chest", [hook, hook - 0.35 * UP], stiffness=1)[0], name="chime_r"
    )
    rig = BUILD.rig(*strand("bell", "hand_l", [FIST, FIST - 0.6 * UP], stiffness=0.01), chime)
    horns = [spike((0.1, y, 0.08), (0.3, 1.8 * y, 0.2), 0.03, BONE) for y in (-0.06, 0.06)]
    shoulder = gear.pauldron(0.19, 3, IRON, GOLD) + join(horns).on("arm_r")
    shoulders = shoulder.placed(BUILD.arm[0]).paired()
    body = [giant(), vestments(), head(), yoke(), hanging_bells(), shoulders, great_bell()]
    return Figure(
        rig,
        join([*body, rig.held(clapper(), "hand_r")]),
        {
            "idle": moves.breathe(REST, 1.4, pictures=5),
            "walk": moves.stride(
                REST, Gait(1.3, 0.58, 0.11, 20), 1.12, arms=(0.05, 0.12), sway=1.2
            ),
            "attack": attacks.smash(REST, 1.44),
            "cast": toll(),
            "hit": action(0.28, REST, {0: moves.recoil(REST, 0.5)}),
            "death": deaths.sprawl(REST, 1.4, thickness=0.22),
        },
        size=1.8,
    )
