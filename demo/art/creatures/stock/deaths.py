"""How bipeds of flesh fall. `thickness` is the height of the hips once the body lies flat."""

from demo.art.creatures.craft.motion import Move, ending, posed
from demo.art.creatures.craft.rig import Pose
from demo.art.creatures.stock.biped import HIPS
from demo.art.creatures.stock.moves import recoil

HIP_HEIGHT = HIPS[2]


def topple(rest: Pose, seconds: float = 0.85, thickness: float = 0.13) -> Move:
    """Reel, buckle and fall on the back, ending over the spot where it stood."""
    ground = thickness - HIP_HEIGHT
    buckling = posed(
        move=(0.02, 0.02, -0.3),
        hips=(-12, 0, 8),
        spine=(6, 0, 0),
        chest=(14, 6, 0),
        head=(22, 10, 0),
        hand_r=(0.4, 0.4, -0.6),
        hand_l=(-0.35, 0.5, -0.5),
        foot_r=(0.08, 0.2, 0.04),
    )
    falling = posed(
        move=(0.02, -0.05, ground + 0.16),
        hips=(-52, 0, 4),
        spine=(4, 0, 0),
        head=(20, 0, 10),
        hand_r=(0.6, 0.4, 0.3),
        hand_l=(-0.6, 0.4, 0.35),
        foot_l=(-0.05, 0.42, 0.02),
        foot_r=(0.1, 0.55, 0.12),
        foot_r_turn=(-30, 0, 20),
        hand_r_aim=(0.7, 0.2, 0.8),
    )
    landed = posed(
        move=(0.02, -0.08, ground),
        hips=(-88, 0, 0),
        spine=(0, 0, 0),
        chest=(0, 4, 0),
        neck=(0, 0, 0),
        head=(-4, 0, 15),
        hand_r=(0.8, -0.3, 0.2),
        hand_l=(-0.8, 0, 0.25),
        foot_r=(0.14, 0.7, 0.22),
        foot_r_turn=(-70, 0, 20),
        foot_l=(-0.08, 0.55, 0.1),
        foot_l_turn=(-50, 0, -20),
        hand_l_aim=(-0.2, -1, 0.4),
        hand_l_face=(-0.6, 0, 1),
    )
    still = posed(
        chest=(0, 8, 0),
        head=(0, 10, 50),
        hand_r=(0.72, -0.5, -0.3),
        hand_r_aim=(0.45, 1, 0),
        hand_l=(-0.72, 0.45, -0.25),
        hand_l_aim=(-0.2, -1, 0),
        hand_l_face=(-0.15, 0, 1),
        hand_r_pole=(0.5, 0.6, 1),
        hand_l_pole=(-0.5, -0.6, 1),
        foot_r=(0.16, 0.76, -0.01),
        foot_r_turn=(-75, 50, 0),
        foot_l=(0, 0.5, -0.02),
        foot_l_turn=(-60, -70, 0),
        foot_l_pole=(-2.5, 0, -0.3),
    )
    bounce = posed(move=(0.02, -0.09, ground + 0.03), chest=(7, 5, 0), head=(14, 0, 25))
    keys = {
        0: recoil(rest, 0.8),
        1: recoil(rest, 1.5),
        3: buckling,
        5: falling,
        6: landed,
        7: bounce,
    }
    keys[9] = still | {"move": (0.02, -0.1, ground)}
    return ending(seconds, rest, keys)


def sprawl(rest: Pose, seconds: float = 0.9, thickness: float = 0.13) -> Move:
    """Drop to the knees, sway, and pitch on to the face."""
    kneeling = posed(
        move=(0, -0.12, -0.46),
        hips=(6, 0, 0),
        spine=(4, 0, 0),
        chest=(4, 4, 0),
        head=(-12, 10, 0),
        foot_r=(0.02, -0.5, 0.03),
        foot_r_turn=(95, 0, 0),
        foot_l=(-0.02, -0.45, 0.03),
        foot_l_turn=(95, 0, 0),
        hand_r=(0.35, 0.1, -0.85),
        hand_l=(-0.35, 0.15, -0.85),
    )
    tipping = posed(
        move=(0, -0.05, -0.55),
        hips=(40, 0, 0),
        chest=(12, 4, 0),
        head=(5, 10, 10),
        hand_r=(0.5, 0.35, -0.6),
        hand_l=(-0.45, 0.1, -0.7),
        hand_r_aim=(0.5, 1, 0),
    )
    landed = posed(
        move=(0, 0.02, thickness - HIP_HEIGHT),
        hips=(86, 0, 0),
        spine=(0, 0, 0),
        chest=(2, 0, 0),
        neck=(-12, 0, 0),
        head=(-12, 0, 50),
        hand_r=(0.62, 0.45, -0.4),
        hand_l=(-0.6, -0.5, -0.4),
        hand_r_aim=(0.1, -1, 0),
        hand_r_pole=(1, -0.5, -0.5),
        foot_r=(0.1, -0.76, 0.14),
        foot_r_turn=(150, 0, 0),
        foot_l=(-0.1, -0.62, 0.08),
        foot_l_turn=(150, 0, 30),
        foot_l_pole=(-2, 0, 0.5),
    )
    still = posed(foot_r=(0.1, -0.8, -0.02), foot_l=(-0.08, -0.58, -0.02), head=(-5, 0, 70))
    keys = {0: recoil(rest), 2: kneeling, 4: tipping, 5: landed, 7: still}
    return ending(seconds, rest, keys)
