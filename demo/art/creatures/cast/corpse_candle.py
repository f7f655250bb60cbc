"""A skull that drifts over the fen, under the tallow candle that was lit for it."""

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, tube
from demo.art.creatures.craft.motion import Move, action, ending, wave
from demo.art.creatures.craft.paint import BONE, Paint, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose, Rig
from demo.art.creatures.craft.space import FORWARD, UP
from demo.art.creatures.stock import heads
from demo.art.creatures.stock.abridge import abridged
from demo.art.palette import linear

TALLOW = Paint(linear("#f0e8c0"), linear("#988040"), wear=0.6, roughness=0.4, glow=0.12)
MARSH_FIRE, HEART = linear("#a0f040"), linear("#f4ffc0")
SKULL, WICK = np.array([0, 0, 1.05]), np.array([0, 0, 1.6])


def candle() -> Part:
    stump = tube([(0, 0, 1.2), WICK], (0.13, 0.075, 0.065, 0.07), TALLOW, sides=14)
    runs = []
    for bearing, low in ((75, 1), (115, 0.66), (180, 0.55), (240, 0.75), (285, 0.9)):
        out = np.array([np.sin(np.radians(bearing)), 1.15 * np.cos(np.radians(bearing)), 0])
        path = [
            out * reach + (0, 0, z)
            for reach, z in ((0.06, 1.42), (0.12, 1.27), (0.18, 1.12), (0.16, low))
        ]
        runs.append(tube(path, (0.018, 0.03, 0.028, 0.018, 0.008), TALLOW))
    eyes = bead((0.074, 0.165, 1.05), 0.03, light(MARSH_FIRE, 3)).paired()
    return join([stump, *runs, eyes]).on("head")


def flame() -> Part:
    def tongue(height: float, width: float, paint: Paint) -> Part:
        path = [WICK, np.add(WICK, (0.015, 0, 0.5 * height)), np.add(WICK, (-0.01, -0.03, height))]
        return tube(path, list(np.multiply((0.3, 1, 0.75, 0.3, 0.02), width)), paint, sides=10)

    return (
        tongue(0.26, 0.05, light(HEART, 2)) + tongue(0.46, 0.1, light(MARSH_FIRE, 1.6, 0.5))
    ).on("flame")


def drift(phase: float, lean: float = 0) -> Pose:
    return {
        "move": (0, 0, 0.04 * wave(phase)),
        "head": (lean - 8, 6 * wave(phase, 0.25), 0),
        "jaw": (14 + 8 * wave(phase, 0.4), 0, 0),
        "flame": (-2 * lean, 12 * wave(2 * phase, 0.2), 0),
        "flame_size": (1, 1 + 0.18 * wave(2 * phase), 1),
    }


def build() -> Figure:
    rig = Rig(
        [
            Bone("head", "", SKULL, SKULL + 0.2 * UP),
            Bone("jaw", "head", SKULL - (0, 0, 0.08), SKULL + 0.2 * (FORWARD - UP)),
            Bone("flame", "head", WICK, WICK + 0.3 * UP, is_conjured=True),
        ]
    )
    flaring: Pose = {"head": (-25, 0, 0), "jaw": (40, 0, 0), "flame_size": (2, 1.5, 2)}
    fallen: Pose = {"move": (0, 0, -0.87), "head": (-10, 80, 30), "flame_size": (0, 0, 0)}
    return Figure(
        rig,
        join([heads.skull(BONE).placed(SKULL, size=2.05), candle(), flame()]),
        {
            "idle": Move(0.9, 5, drift, is_cycle=True),
            "walk": Move(0.8, 5, lambda phase: drift(phase, 12), stride=1.3, is_cycle=True),
            "attack": abridged(action(0.4, drift(0), {2: flaring}, impact=2), 1, 2),
            "hit": abridged(action(0.2, drift(0), {0: {"head": (-30, 15, 0)}}), 0),
            "death": ending(
                1.1, drift(0), {0: flaring, 2: {"flame_size": (2.8, 1.7, 2.8)}, 4: fallen}
            ),
        },
        size=1.05,
    )
