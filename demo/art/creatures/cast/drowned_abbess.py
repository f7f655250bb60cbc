"""Mother Ysolde, who has grown into her bell from the waist down, and floats as if under water."""

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, drape, hoop, lathe, tube
from demo.art.creatures.craft.motion import Move, action, ending, nudged, posed, wave
from demo.art.creatures.craft.paint import GOLD, Paint, cloth
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose
from demo.art.creatures.craft.shapes import ball, blotches, box, heights
from demo.art.creatures.craft.space import RIGHT, UP
from demo.art.creatures.stock import garb, habit, heads, moves, shore
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build
from demo.art.palette import linear

BUILD = Build(chest=0.98, belly=0.85, arms=0.9, reach=1.18, hands=1.1)
BELL = Paint(linear("#9c6830"), linear("#1c6058"), wear=0.95, scale=5, roughness=0.36, metallic=0.7)
VIOLET = cloth(linear("#4c3470"), 0.7)
PROFILE = [(0.56, 0.2), (0.49, 0.3), (0.38, 0.52), (0.33, 0.8), (0.28, 0.98), (0.12, 1.1)]
REST = posed(
    move=(0, 0, 0.2),
    chest=(4, 0, 0),
    head=(-6, 6, 0),
    foot_l=(0, 0, 0),
    hand_r=(0.62, 0.35, -0.3),
    hand_r_aim=(0.1, 0.05, 1),
    hand_l=(-0.6, 0.4, -0.35),
)


def bell() -> Part:
    bronze = lathe(PROFILE, BELL, sides=180)
    rims = heights(0.18, 0.25) | heights(0.33, 0.35) | heights(0.7, 0.72) | heights(0.83, 0.85)
    bronze = bronze.embossed(rims | (heights(0.74, 0.81) & blotches(40, 0)), GOLD, 0.008)
    crust = shore.barnacles(bronze, heights(0.24, 0.62) & blotches(3.5, 0.12), 60, 0.03)
    angles = np.radians(np.arange(10, 360, 23))
    weed = [
        shore.frond((0.52 * np.sin(a), 0.52 * np.cos(a), 0.24), 0.28 + 0.1 * np.sin(7 * a), 0.04)
        for a in angles
    ]
    reef = [
        shore.coral((x, y, 0.45), (0.3 * x, 0.3 * y, 0.09), 0.024)
        for x, y in ((0.36, 0.16), (-0.3, -0.26))
    ]
    rings = [(height, radius + 0.025, radius + 0.025, 0) for radius, height in PROFILE[:1:-1]]
    aprons = [
        drape(rings, VIOLET, arc=arc, folds=0.006, tatters=0.1, hem=GOLD)
        for arc in ((-22, 22), (150, 210))
    ]
    apron = join(aprons).dyed(
        box((0, 0, 0.78), (0.016, 1, 0.15)) | box((0, 0, 0.84), (0.07, 1, 0.016)), GOLD
    )
    return join([bronze, crust, apron, *weed, *reef]).on("bell")


def body() -> Part:
    torso = BUILD.flesh(habit.PALLOR, 0.011).fired().without(BUILD.trunk(-1, 1))
    torso = torso.embossed(BUILD.trunk(0.9, 1.54) | BUILD.arm_between(-0.4, 1.7), VIOLET, 0.012)
    collar = heads.mantle(VIOLET, 0.29, tatters=0, hem=GOLD).placed(BUILD.neck)
    pearls = [
        bead((0.17 * np.sin(a), 0.14 * np.cos(a), 1.12), 0.024, shore.SHELL)
        for a in np.arange(0, 6.2, 0.3)
    ]
    return join(
        [
            torso,
            collar,
            join(pearls).on("hips"),
            garb.sleeves(BUILD, VIOLET, habit.STARCH),
            garb.claws(BUILD, 0.14, habit.PALLOR, shore.SHELL),
        ]
    )


def head() -> Part:
    angles = np.radians(np.linspace(-62, 62, 5))
    rays = np.outer(np.sin(angles), RIGHT) + np.outer(np.cos(angles), UP)
    reef = join(shore.coral(0.14 * ray, 0.17 * ray, 0.018) for ray in rays)
    halo = (reef + hoop(0.27, 0.012, GOLD).placed(turn=(90, 0, 0))).placed((0, -0.13, 0.06))
    rings = [
        (0.13, 0.05, 0.06, 0),
        (0.05, 0.12, 0.13, -0.01),
        (-0.2, 0.17, 0.19, -0.03),
        (-0.6, 0.22, 0.24, -0.05),
    ]
    veil = drape(rings, habit.STARCH, arc=(95, 265), folds=0.025, tatters=0.3)
    crown = hoop(0.1, 0.018, GOLD).placed((0, -0.005, 0.09), size=(1, 1.1, 1.6))
    stare = heads.eyes(Paint(linear("#c0fff8"), wear=0), 0.011)
    whole = join([habit.singing_head(), crown, halo, stare]).on("head")
    whole += veil.along({0: "head", -0.25: "chest", -0.5: "spine"})
    return whole.placed(BUILD.skull, size=1.22)


def crozier() -> Part:
    turns = np.linspace(0, 8.5, 14)
    radii = 0.17 * (1 - turns / 11)
    curl = np.column_stack([0.17 - radii * np.cos(turns), 0 * turns, 0.72 + radii * np.sin(turns)])
    staff = tube([(0, 0, -0.95), (0, 0, 0.72)], 0.02, shore.SHELL).dyed(
        ball((0, 0, 0.62), 0.14), GOLD
    )
    return join(
        [staff, tube(curl.tolist(), (0.026, 0.034, 0.018), GOLD), bead((0, 0, 0.5), 0.045, GOLD)]
    ).placed(turn=(0, 0, -45))


def hover(carriage: Pose, seconds: float, stride: float = 0) -> Move:
    def pose(phase: float) -> Pose:
        risen = nudged(carriage, wave(phase), move=(0, 0, 0.025))
        return nudged(risen, wave(phase, 0.25), hand_l=(0, 0, 0.06), bell=(0, 3, 0))

    return Move(seconds, 5, pose, stride=stride, is_cycle=True)


def sweep() -> Move:
    """She swings back as a bell does, and comes forward with the crozier."""
    back = posed(
        move=(0, -0.15, 0.3),
        chest=(-8, 0, 30),
        head=(0, 0, -26),
        bell=(26, 0, 0),
        hand_r=(0.6, -0.3, 0.45),
        hand_r_aim=(0.3, -0.6, 1),
    )
    struck = posed(
        move=(0, 0.2, 0.25),
        chest=(14, 0, -22),
        head=(-16, 0, 20),
        bell=(-34, 0, 0),
        hand_r=(-0.1, 0.92, -0.1),
        hand_r_aim=(-0.3, 1, 0.25),
    )
    return abridged(action(1, REST, {2: back, 3: struck}, impact=3), 1, 2, 3, 4)


def toll() -> Move:
    risen = posed(
        move=(0, 0, 0.5),
        chest=(-14, 0, 0),
        head=(-24, 0, 0),
        bell=(0, 28, 0),
        **shore.both("hand", (0.62, 0.15, 0.62)),
    )
    rung = posed(
        move=(0, 0, 0.14),
        chest=(12, 0, 0),
        bell=(0, -24, 0),
        **shore.both("hand", (0.85, 0.3, -0.1)),
    )
    return abridged(action(1.2, REST, {2: risen, 3: rung}, impact=3), 1, 2, 3, 4)


def sink() -> Move:
    """The bell comes to rest, and she bows over it."""
    wailing = posed(
        move=(0, 0, 0.4), chest=(-20, 0, 0), head=(-30, 0, 0), **shore.both("hand", (0.6, 0, 0.7))
    )
    bowed = posed(
        move=(0, 0, -0.2),
        spine=(45, 0, 0),
        chest=(48, 0, 0),
        head=(25, 0, 15),
        hand_r=(0.4, 0.3, -0.85),
        hand_r_aim=(0.8, 1, -0.25),
        hand_l=(-0.3, 0.25, -0.9),
    )
    return ending(
        1.3,
        REST,
        {
            0: moves.recoil(REST),
            1: wailing,
            3: {"move": (0, 0, -0.2), "chest": (10, 0, 0)},
            5: bowed,
        },
    )


def build() -> Figure:
    rig = BUILD.rig(Bone("bell", "hips", (0, 0, 1.08), (0, 0, 0.3)))
    gliding = nudged(REST, chest=(8, 0, 0), bell=(12, 0, 0), head=(-8, 0, 0))
    return Figure(
        rig,
        join([bell(), body(), head(), rig.held(crozier(), "hand_r")]),
        {
            "idle": hover(REST, 1.3),
            "walk": hover(gliding, 1, stride=1.2),
            "attack": sweep(),
            "cast": toll(),
            "hit": abridged(action(0.25, REST, {0: moves.recoil(REST, 0.6)}), 0),
            "death": sink(),
        },
        size=1.6,
    )
