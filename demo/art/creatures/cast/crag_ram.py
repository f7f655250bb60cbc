"""A ram as big as a pony: a russet fleece, a black face, and far too much horn."""

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, spike, tube
from demo.art.creatures.craft.motion import Move, action, nudged, posed, wave
from demo.art.creatures.craft.paint import VOID, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Pose
from demo.art.creatures.craft.shapes import Shape, ball, beyond, heights, rod
from demo.art.creatures.stock import quadruped
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.ice import RIME
from demo.art.creatures.stock.shag import shag
from demo.art.palette import linear

BEAST = quadruped.Beast(skull=(0, 0.6, 0.93), width=1.35, length=0.9, height=1.02)
FLEECE = Paint(linear("#b4682c"), linear("#582c14"), wear=0.7, scale=7, roughness=1)
BLACK = Paint(linear("#302828"), wear=0.4, roughness=0.55)
AMBER = Paint(linear("#e8d098"), linear("#987040"), wear=0.5, scale=9, roughness=0.45)
CURL = np.array([0, -0.07, -0.03])
REST = quadruped.STANDING | posed(head=(16, 0, 0))
LOWERED = REST | posed(neck=(32, 0, 0), head=(26, 0, 0))


def body() -> Part:
    clay = Clay(FLEECE, 0.017, blend=0.06)
    clay.add(ball((0, 0.14, 0.72), (0.24, 0.3, 0.28)), "chest")
    clay.add(ball((0, -0.25, 0.69), (0.2, 0.26, 0.19)), "loins")
    clay.add(rod((0, 0.3, 0.77), (0, 0.5, 0.88), 0.18, 0.11), "neck")
    BEAST.add_legs(clay, 1.15, BLACK, AMBER)
    skin = clay.fired()
    wool = heights(0.5, 2) - beyond((0, 0.46, 0.9), (0, 1, 0.4))
    snow = ball((0, 0.08, 1.04), (0.15, 0.26, 0.09))
    fleece = shag(skin, wool - snow, FLEECE, 420, 0.19, width=0.042, flow=(0, -0.3, -1))
    return join([skin, fleece, shag(skin, snow, RIME, 36, 0.12, width=0.04, flow=(0, -1, -0.3))])


def horn() -> Part:
    def ridges(points: np.ndarray) -> np.ndarray:
        _, y, z = (points - CURL).T
        return 0.012 * (np.sin(15 * np.arctan2(z, y)) + 0.45)

    turns = np.linspace(0, 1, 12)
    angles, radii = np.radians(48 + 400 * turns), 0.19 - 0.08 * turns
    path = np.column_stack([0.04 + 0.24 * turns, radii * np.cos(angles), radii * np.sin(angles)])
    curl = tube(list(path + CURL), (0.062, 0.07, 0.056, 0.04, 0.006), AMBER, thin_axis=(1, 0, 0))
    return curl.dyed(Shape(ridges), AMBER.tinted(linear("#80582c")))


def head() -> Part:
    clay = Clay(BLACK, 0.01, blend=0.04)
    clay.add(ball((0, 0, 0.01), (0.085, 0.1, 0.095)))
    clay.add(rod((0, 0.05, 0), (0, 0.2, -0.055), 0.068, 0.045))
    clay.cut(ball((0.022, 0.24, -0.045), 0.012), VOID)
    skull = clay.fired().dyed(beyond((0, 0.185, 0), (0, 1, -0.3)), RIME, softness=0.015)
    eye = bead((0.066, 0.075, 0.03), 0.017, Paint(linear("#ff5020"), wear=0))
    beard = spike((0, 0.13, -0.08), (0, 0.08, -0.28), 0.04, RIME)
    return join([skull, beard, (horn() + eye).paired()]).placed(BEAST.skull, size=1.2).on("head")


def butt() -> Move:
    reared = posed(
        move=(0, -0.14, 0.1),
        chest=(-28, 0, 0),
        neck=(14, 0, 0),
        head=(30, 0, 0),
        paw_r=(0, -0.05, 0.42),
        paw_l=(0, 0, 0.34),
        paw_r_turn=(70, 0, 0),
        paw_l_turn=(70, 0, 0),
    )
    struck = LOWERED | posed(move=(0, 0.26, -0.08), paw_r=(0, 0.3, 0), paw_l=(0, 0.38, 0))
    return abridged(action(0.8, REST, {2: reared, 3: struck}, impact=3), 1, 2, 3, 4)


def paw_the_ground() -> Move:
    braced = LOWERED | posed(move=(0, -0.12, -0.1), chest=(9, 0, 0))
    lifted = braced | posed(paw_r=(0, 0.12, 0.18), paw_r_turn=(50, 0, 0))
    scraped = braced | posed(paw_r=(0, -0.32, 0.04), paw_r_turn=(70, 0, 0))
    keys = {0: lifted, 1: scraped, 2: lifted, 3: scraped}
    return abridged(action(1, REST, keys, impact=3), 0, 1, 2, 3)


def reel(phase: float) -> Pose:
    splayed = posed(move=(0, 0, -0.22), chest=(-16, 0, 0), paw_r=(0.16, 0.1, 0), neck=(24, 0, 0))
    swaying = nudged(splayed | {"paw_l": (-0.16, 0.1, 0)}, wave(phase), head=(0, 22, 10))
    return nudged(swaying, wave(phase, 0.25), neck=(8, 0, 8))


def build() -> Figure:
    return Figure(
        BEAST.rig(),
        join([body(), head()]),
        {
            "idle": quadruped.pant(REST, 1.0, pictures=3),
            "walk": BEAST.gallop(REST | posed(neck=(18, 0, 0)), 2.1, 0.54),
            "attack": butt(),
            "cast": paw_the_ground(),
            "dazed": Move(0.7, 3, reel, is_cycle=True),
            "hit": quadruped.shy(REST),
            "death": BEAST.keel_over(REST, 0.26),
        },
    )
