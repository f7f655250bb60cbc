"""Ambrose Tell, the Founder: an old smith in mourning, under the dial of the hour he would stop."""

from dataclasses import replace

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import blade, drape, hoop, lathe, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, action, ending, posed
from demo.art.creatures.craft.paint import (
    BRONZE,
    DARK_LEATHER,
    GOLD,
    LEATHER,
    STEEL,
    WOOD,
    Paint,
    cloth,
    light,
)
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import box, heights
from demo.art.creatures.stock import attacks, brief, faces, hair, heads, moves
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import linear

BUILD = Build(chest=1.22, belly=1.15, arms=1.35, legs=1.05, reach=1.12, hands=1.4)
MOURNING = cloth(linear("#383444"), wear=0.4)
HOAR = hair.tresses("#ececec", "#a8acb8")
FACE = faces.Face(
    faces.complexion("#c49c84"),
    HOAR,
    linear("#708898"),
    cheeks=0.75,
    nose=1.25,
    lips=0.7,
    brows=1.8,
    lids=0.7,
    age=1,
    smile=-0.6,
    frown=-0.8,
    flush=0.15,
)
CAST = replace(BRONZE, colour=linear("#d09848"), wear=0.3, metallic=0.6)
DAWN = light(linear("#ffc868"), 0.8)
BELL = [(0.5, -1), (0.42, -0.85), (0.3, -0.5), (0.26, -0.15), (0, 0)]
DIAL = np.array([0, -0.26, 1.82])

REST = moves.AT_EASE | posed(
    move=(0, -0.02, -0.05),
    hips=(2, 0, 8),
    chest=(7, 0, -4),
    head=(-16, 0, -4),
    foot_l=(-0.04, 0.12, 0),
    foot_r=(0.06, -0.08, 0),
    hand_r=(0.42, 0.3, -0.68),
    hand_r_aim=(0.25, 1, -0.55),
    hand_l=(-0.32, 0.4, -0.55),
    hand_l_aim=(0, 0.3, -1),
)


def bell(height: float, paint: Paint) -> Part:
    return lathe([(radius * height, z * height) for radius, z in BELL], paint)


def body() -> Part:
    man = BUILD.flesh(MOURNING, 0.012).fired()
    man = man.embossed(heights(-0.1, 0.4), DARK_LEATHER, 0.012)
    # The metal has had his arms to the elbow.
    man = man.embossed(BUILD.arm_between(0.9, 2.9).ragged(0.05), CAST, 0.006)
    man = man.embossed(BUILD.arm_between(0.7, 0.9), cloth(linear("#d8d0c0")), 0.018)
    man = man.embossed(box((0, 0.2, 1.25), (0.14, 0.18, 0.22)), LEATHER, 0.012)
    man = man.embossed(BUILD.trunk(1.0, 1.09), DARK_LEATHER, 0.02, CAST)
    rings = [(1.03, 0.18, 0.16, 0), (0.88, 0.24, 0.19, 0), (0.14, 0.33, 0.28, -0.02)]
    coat = drape(rings, MOURNING, arc=(30, 330), folds=0.028, hem=CAST)
    front = [(1.03, 0.18, 0.17, 0), (0.88, 0.23, 0.2, 0), (0.3, 0.27, 0.25, 0)]
    apron = drape(front, LEATHER, arc=(-48, 48), folds=0.008, tatters=0.1)
    back = [
        (1.58, 0.2, 0.15, -0.03),
        (1.45, 0.33, 0.2, -0.03),
        (0.95, 0.35, 0.26, -0.06),
        (0.2, 0.43, 0.36, -0.1),
    ]
    cloak = drape(
        back, cloth(linear("#5c2448"), 0.5), arc=(112, 248), folds=0.03, tatters=0.12, hem=CAST
    )
    # One for his wife, and one for each son.
    keepsakes = [
        bell(size, GOLD).placed((x, 0.225 - x * x, 1.0))
        for x, size in ((-0.12, 0.13), (0, 0.17), (0.12, 0.13))
    ]
    cape = heads.mantle(MOURNING, 0.33, tatters=0, hem=CAST).placed(BUILD.neck)
    cloak = cloak.along({1.4: "chest", 1.1: "spine", 0.8: "hips"})
    return join([man, skirted(coat + apron, 0.8), cloak, cape, join(keepsakes).on("hips")])


def head(grain: float) -> Part:
    whiskers = hair.beard(HOAR, grain, 0.27) + hair.moustache(HOAR, grain, droop=0.05)
    old_man = join([FACE.sculpted(grain), hair.tonsure(HOAR, grain, wild=0.03), whiskers])
    return old_man.placed(np.add(BUILD.skull, (0, 0.02, 0)), size=1.28).on("head")


def dial() -> Part:
    """It lies flat, with twelve towards +y. Its hands are at a minute to."""
    hours = [
        spike((0, 0.36, 0), (0, 0.62 if hour % 3 == 0 else 0.53, 0), 0.03, CAST).placed(
            turn=(0, 0, 30 * hour)
        )
        for hour in range(12)
    ]
    hands = [
        blade([(0, 0, 0), (0, 0, length)], (0.015, 0.015, 0.04, 0.002), DAWN)
        .placed(turn=(0, 0, 90))
        .placed(turn=(90, 0, turn))
        for length, turn in ((0.28, 0), (0.36, -22))
    ]
    face = join([hoop(0.44, 0.02, CAST), hoop(0.37, 0.012, DAWN), *hours, *hands])
    return face.placed(DIAL, (-90, 0, 0)).on("chest")


def hammer() -> Part:
    clay = Clay(STEEL.tinted(linear("#787c88")), 0.012)
    clay.add(box((0, 0, 0), (0.1, 0.21, 0.1), bevel=0.02))
    block = clay.fired().embossed(box((0, 0, 0), (1, 0.04, 1)), DAWN, -0.005)
    faces = [bell(0.3, CAST).placed((0, 0, 0), (turn, 0, 0)) for turn in (90, -90)]
    haft = tube([(0, 0, -0.25), (0, 0, 1.0)], (0.04, 0.025, 0.025, 0.035), WOOD)
    return join([block, *faces]).placed((0, 0, 0.86)) + haft


def handbell() -> Part:
    grip = tube([(0, 0, -0.07), (0, 0, 0.1)], 0.022, WOOD)
    return grip + bell(0.26, DAWN).placed((0, 0, 0.08), (180, 0, 0))


def ring() -> Move:
    """Hold the little bell high, and bring it down once."""
    high = posed(
        move=(0, -0.04, 0),
        chest=(-10, 8, 0),
        head=(-16, 0, -10),
        hand_l=(-0.3, 0.15, 0.92),
        hand_l_aim=(0, -0.3, 1),
        hand_r=(0.6, 0, -0.7),
    )
    rung = posed(
        chest=(4, 0, 18), head=(-10, 0, -16), hand_l=(-0.1, 0.95, 0.2), hand_l_aim=(0, 1, 0.2)
    )
    return abridged(action(1.3, REST, {2: high, 3: rung}, impact=3), 1, 2, 3)


def kneel() -> Move:
    """He is not felled. He sets down the hammer, and stops."""
    down = posed(
        move=(0, -0.14, -0.5),
        hips=(6, 0, 0),
        foot_r=(0.02, -0.5, 0.03),
        foot_r_turn=(95, 0, 0),
        foot_l=(-0.02, -0.45, 0.03),
        foot_l_turn=(95, 0, 0),
        hand_r=(0.4, 0.2, -0.85),
        hand_r_aim=(0.4, 1, -0.25),
        head=(-30, 0, 0),
    )
    bowed = posed(move=(0, -0.24, -0.6), chest=(24, 0, 0), head=(16, 0, 0), hand_l=(0.2, 0.4, -0.3))
    return ending(1.6, REST, {0: moves.recoil(REST), 2: down, 3: bowed})


def build(grain: float = faces.FAR) -> Figure:
    rig = BUILD.rig()
    held = [rig.held(hammer(), "hand_r"), rig.held(handbell(), "hand_l")]
    walk = moves.stride(
        REST | posed(hand_r_aim=(0.25, 1, -0.2)), Gait(1.4, 0.58, 0.09, 22), 1.05, arms=(0.08, 0.1)
    )
    return Figure(
        rig,
        join([body(), head(grain), dial(), *held]),
        {
            "idle": moves.breathe(REST, 1.4, pictures=3),
            "walk": walk,
            "attack": brief.blow(attacks.smash(REST, 1.4)),
            "cast": ring(),
            "hit": abridged(brief.flinch(REST, 0.4), 0),
            "death": kneel(),
        },
        size=1.45,
    )
