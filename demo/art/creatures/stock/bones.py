"""A bare skeleton, and the way it falls apart."""

from dataclasses import replace
from functools import partial

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.lofts import bead, tube
from demo.art.creatures.craft.motion import Frame, Move, ending
from demo.art.creatures.craft.paint import BONE, Paint, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Placement, Pose, Rig
from demo.art.creatures.craft.shapes import ball, rod
from demo.art.creatures.craft.space import FORWARD, RIGHT, UP, Triple, basis, between
from demo.art.creatures.stock.biped import Build
from demo.art.creatures.stock.heads import eyes, skull
from demo.art.creatures.stock.moves import recoil
from demo.art.palette import SOOT, Colour

BUILD = Build(chest=0.95)
HEAD_SIZE = 1.18
RIB_WIDTHS = (0.085, 0.13, 0.155, 0.158, 0.14)
RESTING_HEIGHTS = {"chest": 0.1, "head": 0.05, "hips": 0.06}
STAYS_JOINED = {"jaw", "nock", "arrow", "neck", "foot_r", "foot_l"}


def skeleton(eye_colour: Colour) -> Part:
    head = skull() + eyes(light(eye_colour, 2.5), 0.01).placed((0, -0.008, 0)).on("head")
    sides = _arm() + _leg() + _ribs()
    return join([head.placed(BUILD.skull, size=HEAD_SIZE), _spine(), _pelvis(), sides.paired()])


def _long_bone(start: Triple, end: Triple, radius: float) -> Part:
    profile = np.multiply((1.2, 1.8, 1.05, 0.9, 0.85, 0.9, 1.05, 1.8, 1.3), radius)
    return tube([start, between(start, end, 0.5) + 0.008 * FORWARD, end], list(profile), BONE)


def _arm() -> Part:
    shoulder, elbow, wrist, knuckles = BUILD.arm
    upper = _long_bone(shoulder, elbow, 0.021) + bead(shoulder, 0.042, BONE)
    lower = [_long_bone(elbow + d, wrist + d, 0.0125) for d in np.outer((-0.016, 0.016), FORWARD)]
    fingers = [
        tube([wrist, knuckles + d, knuckles + d - (0.045, 0, 0.015)], 0.011, BONE, sides=5)
        for d in np.outer((-0.033, -0.011, 0.011, 0.033), FORWARD)
    ]
    return join([upper.on("arm_r"), join(lower).on("forearm_r"), join(fingers).on("hand_r")])


def _leg() -> Part:
    hip, knee, ankle, toe = BUILD.leg
    thigh = _long_bone(hip, knee, 0.025) + bead(knee + 0.025 * FORWARD, 0.03, BONE)
    shin = _long_bone(knee, ankle, 0.021)
    shin += _long_bone(np.add(knee, (0.034, -0.015, -0.03)), ankle + 0.022 * RIGHT, 0.009)
    toes = [
        tube(
            [ankle, between(ankle, toe, 0.5) + d / 2, toe + d + (0, 0.04, -0.02)],
            (0.022, 0.012),
            BONE,
        )
        for d in np.outer((-0.033, 0, 0.033), RIGHT)
    ]
    foot = join([*toes, bead(ankle - (0, 0.03, 0.05), 0.033, BONE)])
    return join([thigh.on("thigh_r"), shin.on("shin_r"), foot.on("foot_r")])


def _ribs() -> Part:
    parts = []
    for index, width in enumerate(RIB_WIDTHS):
        top, front = 1.48 - 0.054 * index, 0.05 + 0.45 * width
        gap = 0.005 + 0.025 * max(index - 2, 0)
        path = [(0, -0.07, top), (0.65 * width, -0.09, top), (width, -0.01, top - 0.025)]
        path += [(0.72 * width, 0.8 * front, top - 0.055), (gap, front, top - 0.045 - gap / 2)]
        parts.append(tube(path, 0.0135, BONE, sides=6))
    shoulder = BUILD.arm[0]
    parts.append(
        tube([(0.01, 0.075, 1.46), (0.11, 0.04, 1.485), shoulder + 0.03 * UP], 0.015, BONE)
    )
    parts.append(tube([(0.005, 0.085, 1.46), (0.005, 0.125, 1.3)], (0.02, 0.012), BONE))
    blade = [(0.15, -0.065, 1.47), (0.11, -0.105, 1.41), (0.08, -0.11, 1.32)]
    parts.append(tube(blade, (0.04, 0.05, 0.01), BONE, flat=0.25, thin_axis=FORWARD))
    heart = tube([(0, 0, 1.22), (0, 0, 1.46)], (0.03, 0.085, 0.08, 0.03), Paint(SOOT))
    return join([*parts, heart]).on("chest")


def _spine() -> Part:
    stretches = {
        "spine": [(0, -0.05, 1.02), (0, -0.025, 1.13), (0, -0.055, 1.25)],
        "chest": [(0, -0.055, 1.25), (0, -0.085, 1.38), (0, -0.04, 1.51)],
        "neck": [(0, -0.04, 1.51), (0, -0.01, 1.62)],
    }
    return join(
        tube(path, [0.031, 0.017] * (2 * len(path) - 1), BONE).on(name)
        for name, path in stretches.items()
    )


def _pelvis() -> Part:
    clay = Clay(BONE, 0.01, blend=0.02)
    clay.add(ball((0.085, -0.02, 1.025), (0.075, 0.022, 0.065), (-15, 20, -42)))
    clay.add(rod((0.1, 0, 0.97), (0.015, 0.055, 0.91), 0.026, 0.017))
    clay.add(rod((0, -0.055, 1.04), (0, -0.06, 0.93), 0.038, 0.014))
    return clay.fired().on("hips")


def collapse(rest: Pose, force: float) -> Move:
    """The joints let go, and the bones fly apart with that force and come to rest in a heap."""
    reeling = ending(0.7, rest, {0: recoil(rest, 0.8), 1: recoil(rest, 1.5), 8: {}})
    return replace(reeling, afterwards=partial(_scattered, force=force))


def _scattered(rig: Rig, frames: list[Frame], force: float) -> list[Frame]:
    """Keep the first frame, and let the bones fall from where they are in the second."""
    first, standing = frames[:2]
    random = np.random.RandomState(4)
    heap = {name: _fallen(rig, name, standing[name], force, random) for name in rig.bones}
    result = [first]
    for time in np.linspace(0, 1, len(frames) - 1):
        frame: Frame = {}
        for name, bone in rig.bones.items():
            if name in STAYS_JOINED or bone.stiffness:
                head, turn = frame[bone.parent]
                offset = np.subtract(bone.head, rig.bones[bone.parent].head)
                frame[name] = Placement(head + turn @ offset, turn)
            else:
                frame[name] = _falling(standing[name], heap[name], time, force)
        result.append(frame)
    return result


def _fallen(
    rig: Rig, name: str, standing: Placement, force: float, random: np.random.RandomState
) -> Placement:
    """Where a bone comes to rest. The skull stays upright, and what the hands hold lies flat."""
    bone = rig.bones[name]
    heading = random.normal(size=3) * (1, 1, 0)
    if name == "head":
        turn = basis((0.3, -0.5, 1), (0.4, 1, 0))
    elif name == "hand_l":
        turn = basis(heading, UP + 0.2 * RIGHT) @ rig.grip(name)[0].T
    elif name == "hand_r":
        turn = basis((0.3, 1, 0), RIGHT) @ rig.grip(name)[0].T
    else:
        turn = basis(heading, UP) @ basis(bone.vector, FORWARD).T
    middle = standing.head * (0.9, 0.9, 0) + random.normal(size=3) * (1, 1, 0) * (0.16 + force)
    return Placement(
        middle - turn @ bone.vector * (0.5, 0.5, 0) + RESTING_HEIGHTS.get(name, 0.03) * UP, turn
    )


def _falling(start: Placement, end: Placement, time: float, force: float) -> Placement:
    """A bone on its way down. A higher one lands later, and each bounces once."""
    landing = 0.3 + 0.3 * start.head[2]
    flown = min(time / landing, 1)
    head = between(start.head, end.head, flown)
    bounce = 0.07 * np.sin(np.pi * np.clip((time - landing) / (1 - landing), 0, 1))
    head[2] = np.interp(flown**2, (0, 1), (start.head[2], end.head[2])) + bounce
    head[2] += 6 * force * flown * (1 - flown)
    turn = start.turn + (end.turn - start.turn) * flown
    return Placement(head, basis(turn[:, 2], turn[:, 1]))
