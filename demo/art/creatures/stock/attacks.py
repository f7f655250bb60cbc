"""How bipeds strike. Keys are numbered by picture, and each blow lands on the fifth."""

import numpy as np

from demo.art.creatures.craft.motion import Move, action, nudged, posed
from demo.art.creatures.craft.rig import Pose, Rig
from demo.art.creatures.stock.gear import drawn


def slash(rest: Pose, seconds: float) -> Move:
    """A cut from over the right shoulder down across the body, with a step into it."""
    step = np.add(rest["foot_l"], (0, 0.2, 0))
    raising = posed(
        move=(0.02, -0.05, -0.05),
        hips=(0, 0, 24),
        chest=(-5, 0, 18),
        head=(0, 0, -32),
        hand_r=(0.6, 0.15, 0.1),
        hand_r_aim=(0.3, -0.1, 1),
    )
    wound = posed(
        move=(0.03, -0.08, -0.04),
        hips=(-3, 0, 30),
        chest=(-12, -5, 28),
        head=(6, 0, -48),
        hand_r=(0.42, -0.22, 0.62),
        hand_r_aim=(-0.35, -1, 0.15),
        hand_r_pole=(1, 1, 0),
        hand_l=(0, 0.7, -0.3),
        foot_l=np.add(step, (0, -0.12, 0.08)),
    )
    coming = posed(
        move=(0, 0.05, -0.08),
        hips=(5, 0, 10),
        chest=(0, -6, 4),
        head=(-4, 0, -14),
        hand_r=(0.35, 0.5, 0.68),
        hand_r_aim=(0.4, -0.25, 1),
        hand_r_pole=(1, 0.5, 0),
        foot_l=np.add(step, (0, -0.02, 0.03)),
    )
    struck = posed(
        move=(-0.02, 0.18, -0.17),
        hips=(12, 0, -10),
        chest=(12, -4, -20),
        head=(-18, 0, 26),
        hand_r=(-0.1, 0.95, -0.18),
        hand_r_aim=(-0.1, 1, 0.08),
        hand_l=(-0.5, 0, -0.55),
        foot_l=step,
        jaw=(20, 0, 0),
    )
    through = struck | posed(
        move=(-0.04, 0.2, -0.2),
        hips=(15, 0, -18),
        chest=(16, -4, -34),
        head=(-22, 0, 42),
        hand_r=(-0.6, 0.5, -0.55),
        hand_r_aim=(-1, 0.35, -0.4),
        hand_l=(-0.4, -0.3, -0.55),
    )
    recovering = posed(
        move=(-0.02, 0.13, -0.14),
        hips=(10, 0, -6),
        chest=(10, 0, -20),
        head=(-14, 0, 22),
        hand_r=(-0.25, 0.55, -0.65),
        hand_r_aim=(-0.6, 1, -0.15),
        foot_l=np.add(step, (0, -0.03, 0.02)),
    )
    keys = {
        1: raising,
        2: wound,
        3: coming,
        4: struck | {"trail_size": (1, 1, 1)},
        5: through,
        6: recovering,
    }
    return action(seconds, rest, keys, impact=4)


def shoot(rig: Rig, rest: Pose, seconds: float) -> Move:
    aiming = posed(
        move=(0, 0, -0.06),
        hips=(0, 0, 42),
        spine=(0, 0, 14),
        chest=(-3, 0, 18),
        head=(2, 0, -68),
        hand_l=(0.16, 0.96, 0.06),
        hand_l_aim=(0.18, 0, 1),
        hand_l_face=(0, 1, 0),
        hand_r_aim=(0.1, 0, 1),
        hand_r_pole=(0.6, -1, 1),
    )
    nocked = aiming | posed(
        hips=(2, 0, 28),
        chest=(3, 0, 4),
        head=(6, 0, -42),
        hand_l=(0.3, 0.75, -0.15),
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
    gathering = posed(
        move=(0, -0.04, -0.09),
        chest=(8, 0, 16),
        head=(4, 0, -24),
        hand_r=(0.1, 0.4, -0.25),
        hand_r_aim=(0, 0.2, 1),
    )
    lifted = posed(
        move=(0, -0.07, -0.02),
        spine=(-5, 0, 0),
        chest=(-14, -4, 10),
        head=(-8, 0, -20),
        hand_r=(0.28, 0.12, 0.85),
        hand_r_aim=(0, -0.3, 1),
        hand_l=(-0.75, 0.3, -0.1),
        jaw=(22, 0, 0),
    )
    thrown = posed(
        move=(0, 0.12, -0.14),
        hips=(10, 0, -4),
        chest=(10, 0, -20),
        head=(-16, 0, 24),
        hand_r=(-0.08, 0.97, 0.08),
        hand_r_aim=(0, 0.8, 1),
        hand_l=(-0.55, -0.25, -0.5),
        jaw=(26, 0, 0),
    )
    keys = {1: gathering, 3: lifted, 4: thrown, 5: thrown | {"hand_r": (-0.08, 0.92, -0.05)}}
    return action(seconds, rest, keys, impact=4)


def maul(rest: Pose, seconds: float, lunge: float = 0.2) -> Move:
    """Rear up with both arms, and bring them raking down."""
    step = np.add(rest["foot_l"], (0, 1.2 * lunge, 0))
    rising = nudged(rest, move=(0, -0.05, 0.02), chest=(-14, 0, 8), jaw=(10, 0, 0)) | posed(
        hand_r=(0.5, 0.45, 0.2), hand_l=(-0.5, 0.5, 0.05)
    )
    reared = nudged(
        rest, move=(0, -0.1, 0.05), spine=(-14, 0, 0), chest=(-22, 0, 12), head=(12, 0, 0)
    ) | posed(
        hand_r=(0.45, 0, 0.8),
        hand_l=(-0.5, 0.15, 0.7),
        foot_l=np.add(step, (0, -0.5 * lunge, 0.09)),
        jaw=(30, 0, 0),
    )
    struck = nudged(
        rest, move=(0, lunge, -0.08), hips=(10, 0, 0), chest=(14, 0, -8), head=(-18, 0, 0)
    ) | posed(hand_r=(-0.1, 0.95, -0.1), hand_l=(0.05, 0.95, 0), foot_l=step, jaw=(34, 0, 0))
    through = nudged(struck, move=(0, 0.02, -0.05), chest=(12, 0, -4)) | posed(
        hand_r=(-0.3, 0.45, -0.75), hand_l=(0.2, 0.55, -0.72), jaw=(5, 0, 0)
    )
    return action(seconds, rest, {1: rising, 3: reared, 4: struck, 5: through}, impact=4)


def smash(rest: Pose, seconds: float) -> Move:
    """Heave a heavy weapon overhead, and drive it into the ground."""
    step = np.add(rest["foot_l"], (0, 0.18, 0))
    heaving = posed(
        move=(0.03, -0.04, -0.08),
        hips=(2, 0, 16),
        chest=(2, 0, 14),
        head=(-8, 0, -22),
        hand_r=(0.6, 0.2, -0.05),
        hand_r_aim=(0.4, 0.3, 1),
    )
    poised = posed(
        move=(0.02, -0.09, -0.02),
        hips=(-5, 0, 18),
        spine=(-6, 0, 0),
        chest=(-12, -10, 16),
        head=(6, 0, -28),
        hand_r=(0.22, -0.15, 0.72),
        hand_r_aim=(-0.1, -1, -0.1),
        hand_r_pole=(1, 1.5, 0),
        foot_l=np.add(step, (0, -0.08, 0.12)),
        jaw=(25, 0, 0),
    )
    landed = posed(
        move=(0, 0.14, -0.24),
        hips=(20, 0, -6),
        spine=(10, 0, 0),
        chest=(16, 6, -18),
        head=(-30, 0, 18),
        hand_r=(-0.2, 0.66, -0.7),
        hand_r_aim=(-0.1, 1, -0.22),
        foot_l=step,
        jaw=(25, 0, 0),
    )
    sunk = nudged(landed, move=(0, 0, -0.02), head=(8, 0, 0), hand_r=(0, 0, 0.03))
    dragging = posed(
        move=(0, 0.08, -0.16),
        hips=(12, 0, 0),
        chest=(14, 3, -8),
        hand_r=(0.1, 0.45, -0.8),
        hand_r_aim=(0.1, 1, -0.1),
        foot_l=np.add(step, (0, -0.05, 0.03)),
    )
    return action(seconds, rest, {1: heaving, 3: poised, 4: landed, 5: sunk, 6: dragging}, impact=4)
