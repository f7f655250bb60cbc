"""How bipeds move. Each move starts from a creature's own resting pose."""

from collections.abc import Callable

import numpy as np

from demo.art.creatures.craft.motion import Gait, Move, action, ending, nudged, wave
from demo.art.creatures.craft.rig import Pose, Rig
from demo.art.creatures.stock.gear import drawn

ON_GUARD = dict(
    move=(0, 0, -0.06), hips=(3, 0, 14), spine=(3, 0, -3), chest=(2, 0, -3), head=(-6, 0, -8),
    foot_l=(-0.03, 0.17, 0), foot_l_turn=(0, 0, -8), foot_r=(0.06, -0.15, 0), foot_r_turn=(0, 0, 35),
    hand_r=(0.3, 0.3, -0.76), hand_r_aim=(0.3, 1, 0.42),
    hand_l=(-0.2, 0.42, -0.6), hand_l_aim=(0, 0.15, 1), hand_l_face=(-0.75, 1, 0),
)
AT_EASE = dict(
    move=(0, 0, -0.015), foot_l=(0.02, 0.05, 0), foot_l_turn=(0, 0, -14), foot_r_turn=(0, 0, 16),
    hand_r=(0.2, 0.12, -0.92), hand_l=(-0.2, 0.12, -0.92),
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
        now = nudged({**carriage, **feet}, wave(2 * phase, 2 * lowest), move=(0, 0, -0.034 if is_run else -0.026))
        now = nudged(now, wave(2 * phase, 2 * lowest + 0.15), chest=(2, 0, 0), head=(-1.5, 0, 0))
        now = nudged(now, sway * wave(phase, 0.25), move=(0.018, 0, 0), hips=(0, -3, 0), chest=(0, 4, 0))
        now = nudged(now, wave(phase, -0.04), hips=(0, 0, -9), chest=(0, 0, 19), head=(0, 0, -9))
        left, right = (np.multiply((0, 1, 0.3), swing) for swing in arms)
        return style(nudged(now, wave(phase, -0.02), hand_l=left, hand_r=-right), phase)

    return Move(seconds, pictures, pose, steps=(0, pictures // 2), stride=gait.stride, is_cycle=True)


def slash(rest: Pose, seconds: float) -> Move:
    """A cut from over the right shoulder down across the body, with a step into it."""
    step = np.add(rest["foot_l"], (0, 0.2, 0))
    raising = dict(
        move=(0.02, -0.05, -0.05), hips=(0, 0, 24), chest=(-5, 0, 18), head=(0, 0, -32),
        hand_r=(0.6, 0.15, 0.1), hand_r_aim=(0.3, -0.1, 1),
    )
    wound = dict(
        move=(0.03, -0.08, -0.04), hips=(-3, 0, 30), chest=(-12, -5, 28), head=(6, 0, -48),
        hand_r=(0.42, -0.22, 0.62), hand_r_aim=(-0.35, -1, 0.15), hand_r_pole=(1, 1, 0),
        hand_l=(0, 0.7, -0.3), foot_l=step + (0, -0.12, 0.08),
    )
    coming = dict(
        move=(0, 0.05, -0.08), hips=(5, 0, 10), chest=(0, -6, 4), head=(-4, 0, -14),
        hand_r=(0.35, 0.5, 0.68), hand_r_aim=(0.4, -0.25, 1), hand_r_pole=(1, 0.5, 0),
        foot_l=step + (0, -0.02, 0.03),
    )
    struck = dict(
        move=(-0.02, 0.18, -0.17), hips=(12, 0, -10), chest=(12, -4, -20), head=(-18, 0, 26),
        hand_r=(-0.1, 0.95, -0.18), hand_r_aim=(-0.1, 1, 0.08), hand_l=(-0.5, 0, -0.55),
        foot_l=step, jaw=(20, 0, 0),
    )
    through = struck | dict(
        move=(-0.04, 0.2, -0.2), hips=(15, 0, -18), chest=(16, -4, -34), head=(-22, 0, 42),
        hand_r=(-0.6, 0.5, -0.55), hand_r_aim=(-1, 0.35, -0.4), hand_l=(-0.4, -0.3, -0.55),
    )
    recovering = dict(
        move=(-0.02, 0.13, -0.14), hips=(10, 0, -6), chest=(10, 0, -20), head=(-14, 0, 22),
        hand_r=(-0.25, 0.55, -0.65), hand_r_aim=(-0.6, 1, -0.15), foot_l=step + (0, -0.03, 0.02),
    )
    keys = {1: raising, 2: wound, 3: coming, 4: struck | {"trail_size": (1, 1, 1)}, 5: through, 6: recovering}
    return action(seconds, rest, keys, impact=4)


def shoot(rig: Rig, rest: Pose, seconds: float) -> Move:
    aiming = dict(
        move=(0, 0, -0.06), hips=(0, 0, 42), spine=(0, 0, 14), chest=(-3, 0, 18), head=(2, 0, -68),
        hand_l=(0.16, 0.96, 0.06), hand_l_aim=(0.18, 0, 1), hand_l_face=(0, 1, 0),
        hand_r_aim=(0.1, 0, 1), hand_r_pole=(0.6, -1, 1),
    )
    nocked = aiming | dict(
        hips=(2, 0, 28), chest=(3, 0, 4), head=(6, 0, -42), hand_l=(0.3, 0.75, -0.15),
        hand_r=(-0.18, 0.88, -0.12),
    )
    keys = {
        1: {**nocked, **drawn(rig, 0)},
        2: {**aiming, **drawn(rig, 0.3), "hand_r": (-0.02, 0.75, 0.08)},
        3: {**aiming, **drawn(rig, 0.52), "hand_r": (0, 0.38, 0.1), "chest": (-6, 0, 22)},
        4: {**aiming, "hand_r": (0.25, -0.12, 0.25), "hand_l_aim": (0.18, 0.15, 1)},
        5: {**aiming, "hand_r": (0.4, -0.2, 0), "hand_l": (0.12, 0.92, -0.1)},
    }
    return action(seconds, rest, keys, impact=4)


def conjure(rest: Pose, seconds: float) -> Move:
    """Gather power overhead, then throw it forward from the right hand."""
    gathering = dict(
        move=(0, -0.04, -0.09), chest=(8, 0, 16), head=(4, 0, -24),
        hand_r=(0.1, 0.4, -0.25), hand_r_aim=(0, 0.2, 1),
    )
    lifted = dict(
        move=(0, -0.07, -0.02), spine=(-5, 0, 0), chest=(-14, -4, 10), head=(-8, 0, -20),
        hand_r=(0.28, 0.12, 0.85), hand_r_aim=(0, -0.3, 1), hand_l=(-0.75, 0.3, -0.1), jaw=(22, 0, 0),
    )
    thrown = dict(
        move=(0, 0.12, -0.14), hips=(10, 0, -4), chest=(10, 0, -20), head=(-16, 0, 24),
        hand_r=(-0.08, 0.97, 0.08), hand_r_aim=(0, 0.8, 1), hand_l=(-0.55, -0.25, -0.5), jaw=(26, 0, 0),
    )
    keys = {1: gathering, 3: lifted, 4: thrown, 5: thrown | {"hand_r": (-0.08, 0.92, -0.05)}}
    return action(seconds, rest, keys, impact=4)


def recoil(rest: Pose, amount: float = 1) -> Pose:
    return nudged(
        rest, amount, move=(0, -0.1, -0.02), spine=(-9, 0, 0), chest=(-13, 5, 12), head=(-18, 8, 0),
        jaw=(24, 0, 0), hand_r=(0.22, 0, 0.22), hand_l=(-0.22, 0, 0.22),
    )


def flinch(rest: Pose, seconds: float = 0.28) -> Move:
    return action(seconds, rest, {0: recoil(rest, 0.65), 1: recoil(rest)})


def topple(rest: Pose, seconds: float = 0.85, thickness: float = 0.13) -> Move:
    """Reel, buckle and fall on the back, ending over the spot where it stood."""
    ground = thickness - 0.98
    buckling = dict(
        move=(0.02, 0.02, -0.3), hips=(-12, 0, 8), spine=(6, 0, 0), chest=(14, 6, 0), head=(22, 10, 0),
        hand_r=(0.4, 0.4, -0.6), hand_l=(-0.35, 0.5, -0.5), foot_r=(0.08, 0.2, 0.04),
    )
    falling = dict(
        move=(0.02, -0.05, ground + 0.16), hips=(-52, 0, 4), spine=(4, 0, 0), head=(20, 0, 10),
        hand_r=(0.6, 0.4, 0.3), hand_l=(-0.6, 0.4, 0.35), foot_l=(-0.05, 0.42, 0.02),
        foot_r=(0.1, 0.55, 0.12), foot_r_turn=(-30, 0, 20), hand_r_aim=(0.7, 0.2, 0.8),
    )
    landed = dict(
        move=(0.02, -0.08, ground), hips=(-88, 0, 0), spine=(0, 0, 0), chest=(0, 4, 0), neck=(0, 0, 0),
        head=(-4, 0, 15), hand_r=(0.8, -0.3, 0.2), hand_l=(-0.8, 0, 0.25),
        foot_r=(0.14, 0.7, 0.22), foot_r_turn=(-70, 0, 20), foot_l=(-0.08, 0.55, 0.1),
        foot_l_turn=(-50, 0, -20), hand_l_aim=(-0.2, -1, 0.4), hand_l_face=(-0.6, 0, 1),
    )
    still = dict(
        chest=(0, 8, 0), head=(0, 10, 50), hand_r=(0.72, -0.5, -0.3), hand_r_aim=(0.45, 1, 0),
        hand_l=(-0.72, 0.45, -0.25), hand_l_aim=(-0.2, -1, 0), hand_l_face=(-0.15, 0, 1),
        hand_r_pole=(0.5, 0.6, 1), hand_l_pole=(-0.5, -0.6, 1),
        foot_r=(0.16, 0.76, -0.01), foot_r_turn=(-75, 50, 0),
        foot_l=(0, 0.5, -0.02), foot_l_turn=(-60, -70, 0), foot_l_pole=(-2.5, 0, -0.3),
    )
    bounce = dict(move=(0.02, -0.09, ground + 0.03), chest=(7, 5, 0), head=(14, 0, 25))
    keys = {0: recoil(rest, 0.8), 1: recoil(rest, 1.5), 3: buckling, 5: falling, 6: landed, 7: bounce}
    keys[9] = still | {"move": (0.02, -0.1, ground)}
    return ending(seconds, rest, keys)
