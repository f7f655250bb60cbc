"""A leech as long as a man. When it lurks, only the ridge of its back shows."""

from collections.abc import Sequence

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, hoop, spike, tube
from demo.art.creatures.craft.motion import Move, action, ending, wave
from demo.art.creatures.craft.paint import BONE, GORE, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose, Rig
from demo.art.creatures.craft.shapes import band, beyond, stripes
from demo.art.creatures.craft.space import FORWARD, RIGHT, UP
from demo.art.creatures.stock.abridge import abridged
from demo.art.palette import linear

HIDE = Paint(linear("#542c48"), linear("#180c18"), wear=0.7, roughness=0.18)
STRIPE = Paint(linear("#f0b028"), linear("#b04c14"), wear=0.6, roughness=0.2)
LIPS = Paint(linear("#e8707c"), linear("#901c2c"), roughness=0.2)
HEIGHT, MOUTH = 0.15, 0.85
# Where each bone begins, from the tail to the head. They are conjured, so that it can sink.
STATIONS = (-0.7, -0.4, -0.1, 0.15, 0.4, 0.62)
SHOWN: Pose = {f"ring{number}_size": (1, 1, 1) for number in range(len(STATIONS))}


def body() -> Part:
    path = [(0, -0.75, HEIGHT), (0, MOUTH, HEIGHT)]
    worm = tube(path, (0.03, 0.14, 0.19, 0.18, 0.14, 0.11, 0.14), HIDE, sides=44)
    lines = band((0.075, 0, 0), RIGHT, 0.04).twin() | beyond((0, 0, HEIGHT - 0.07), -UP)
    worm = worm.dyed(lines, STRIPE).embossed(stripes(FORWARD, 0.1, 0.028), HIDE, -0.016)
    tooth = spike((0.11, 0, 0.01), (0.04, 0, 0.09), 0.024, BONE)
    teeth = (tooth.placed(turn=(0, 0, yaw)) for yaw in range(0, 360, 45))
    throat = bead((0, 0, 0), 0.12, GORE).placed(size=(1, 1, 0.2))
    sucker = join([hoop(0.135, 0.038, LIPS), throat, *teeth]).placed((0, MOUTH, HEIGHT), (90, 0, 0))
    return (worm + sucker).along({y + 0.12: f"ring{n}" for n, y in enumerate(STATIONS)}, axis=1)


def hump() -> Part:
    arch = [(0, -0.3, -0.02), (0, -0.12, 0.05), (0, 0.12, 0.05), (0, 0.3, -0.02)]
    back = tube(arch, (0.02, 0.08, 0.08, 0.02), HIDE, sides=24)
    return back.dyed(band((0.035, 0, 0), RIGHT, 0.02).twin(), STRIPE).on("hump")


def rig() -> Rig:
    names = ["", *(f"ring{number}" for number in range(len(STATIONS)))]
    rings = [
        Bone(names[n + 1], names[n], (0, y, HEIGHT), (0, y + 0.2, HEIGHT), is_conjured=True)
        for n, y in enumerate(STATIONS)
    ]
    return Rig([*rings, Bone("hump", "", (0, 0, 0), (0, 0.2, 0), is_conjured=True)])


def bent(lifts: Sequence[float], swings: Sequence[float] = (0,) * 6, forward: float = 0.1) -> Pose:
    """Each ring's slope above the ground and its bearing, in degrees."""
    turns = zip(np.diff(lifts, prepend=0), np.diff(swings, prepend=0), strict=True)
    rings: Pose = {f"ring{n}": (-lift, 0, swing) for n, (lift, swing) in enumerate(turns)}
    return {**SHOWN, **rings, "move": (0, forward, 0)}


def sway(phase: float) -> Pose:
    return bent((0, 0, 15, 60, 65, 5 + 8 * wave(phase)), (20, -15, 0, 0, 8 * wave(phase, 0.25), 0))


def loop(phase: float) -> Pose:
    arch = 0.5 + 0.5 * wave(phase)
    return bent(np.multiply((25, 60, 0, -65, -30, 15), arch).tolist(), forward=0.2 * arch)


def lurk(phase: float) -> Pose:
    return {"hump_size": (1.2, 1.2, 0.9 + 0.3 * wave(phase))}


def build() -> Figure:
    rest = sway(0)
    coiled, struck = (
        bent((0, 0, 50, 100, 95, 30), forward=0),
        bent((0, 15, 35, 35, 20, 0), forward=0.3),
    )
    limp = bent((0,) * 6, (50, 20, -20, -50, -20, 40)) | {"move": (-0.15, 0.1, -0.05)}
    writhing = bent((0, 20, 70, 80, 110, 130), (30, 0, -20, 0, 20, 0))
    return Figure(
        rig(),
        body() + hump(),
        {
            "idle": Move(1, 4, sway, is_cycle=True),
            "lurk": Move(1.5, 3, lurk, is_cycle=True),
            "walk": Move(0.55, 6, loop, stride=1.1, is_cycle=True),
            "attack": abridged(action(0.6, rest, {1: coiled, 2: struck, 3: struck}, 3), 1, 2, 3, 4),
            "hit": abridged(action(0.2, rest, {0: coiled}), 0),
            "death": ending(0.6, rest, {0: coiled, 1: writhing, 4: limp}),
        },
        size=1.05,
    )
