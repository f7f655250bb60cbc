"""How bipeds stand, walk and flinch. Each move starts from a creature's own resting pose."""

from collections.abc import Callable

import numpy as np

from demo.art.creatures.craft.motion import Gait, Move, action, nudged, posed, wave
from demo.art.creatures.craft.rig import Pose

ON_GUARD = posed(
    move=(0, 0, -0.06),
    hips=(3, 0, 14),
    spine=(3, 0, -3),
    chest=(2, 0, -3),
    head=(-6, 0, -8),
    foot_l=(-0.03, 0.17, 0),
    foot_l_turn=(0, 0, -8),
    foot_r=(0.06, -0.15, 0),
    foot_r_turn=(0, 0, 35),
    hand_r=(0.3, 0.3, -0.76),
    hand_r_aim=(0.3, 1, 0.7),
    hand_l=(-0.2, 0.42, -0.6),
    hand_l_aim=(0, 0.15, 1),
    hand_l_face=(-0.75, 1, 0),
)
AT_EASE = posed(
    move=(0, 0, -0.015),
    foot_l=(0.02, 0.05, 0),
    foot_l_turn=(0, 0, -14),
    foot_r_turn=(0, 0, 16),
    hand_r=(0.2, 0.12, -0.92),
    hand_l=(-0.2, 0.12, -0.92),
)


def breathe(rest: Pose, seconds: float = 1.5, depth: float = 1, pictures: int = 6) -> Move:
    def pose(phase: float) -> Pose:
        sunk = nudged(rest, depth * wave(phase), move=(0, 0, 0.011), chest=(-2.2, 0, 0))
        arms = {"hand_r": (0.015, 0, 0.02), "hand_l": (-0.015, 0, 0.02)}
        return nudged(sunk, depth * wave(phase, 0.2), head=(1.5, 0, 0), jaw=(-3, 0, 0), **arms)

    return Move(seconds, pictures, pose, is_cycle=True)


def stride(
    carriage: Pose,
    gait: Gait,
    seconds: float,
    *,
    pictures: int = 8,
    arms: tuple[float, float] = (0.3, 0.3),
    sway: float = 1,
    style: Callable[[Pose, float], Pose] = lambda pose, phase: pose,
) -> Move:
    """A walk, or a run if the gait leaves the ground. `arms` is the left and right swing."""
    is_run = gait.duty < 0.5
    lowest = gait.duty / 2 if is_run else 0.05
    trail = -0.1 if is_run else -0.03

    def pose(phase: float) -> Pose:
        feet = {
            **gait.foot("foot_r", phase, (-0.05, trail, 0)),
            **gait.foot("foot_l", phase + 0.5, (0.05, trail, 0)),
        }
        now = nudged(
            {**carriage, **feet},
            wave(2 * phase, 2 * lowest),
            move=(0, 0, -0.034 if is_run else -0.026),
        )
        now = nudged(now, wave(2 * phase, 2 * lowest + 0.15), chest=(2, 0, 0), head=(-1.5, 0, 0))
        now = nudged(
            now, sway * wave(phase, 0.25), move=(0.018, 0, 0), hips=(0, -3, 0), chest=(0, 4, 0)
        )
        now = nudged(now, wave(phase, -0.04), hips=(0, 0, -9), chest=(0, 0, 19), head=(0, 0, -9))
        left, right = (np.multiply((0, 1, 0.3), swing) for swing in arms)
        return style(nudged(now, wave(phase, -0.02), hand_l=left, hand_r=-right), phase)

    return Move(
        seconds, pictures, pose, steps=(0, pictures // 2), stride=gait.stride, is_cycle=True
    )


def everyday(rest: Pose) -> dict[str, Move]:
    """All that townsfolk do."""
    ambling = {**rest, "move": (0, 0, -0.04)}
    walk = stride(ambling, Gait(1.25, 0.58, 0.07, 24), 0.96, arms=(0.07, 0.07))
    return {"idle": breathe(rest, 1.92, depth=1.2, pictures=8), "walk": walk}


def recoil(rest: Pose, amount: float = 1) -> Pose:
    return nudged(
        rest,
        amount,
        move=(0, -0.1, -0.02),
        spine=(-9, 0, 0),
        chest=(-13, 5, 12),
        head=(-18, 8, 0),
        jaw=(24, 0, 0),
        hand_r=(0.22, 0, 0.22),
        hand_l=(-0.22, 0, 0.22),
    )


def flinch(rest: Pose, seconds: float = 0.28) -> Move:
    return action(seconds, rest, {0: recoil(rest, 0.65), 1: recoil(rest)})
