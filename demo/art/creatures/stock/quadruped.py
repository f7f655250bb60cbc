"""The four-legged rig, its legs, and how it stands, gallops and falls."""

from dataclasses import dataclass

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.motion import Gait, Move, action, ending, nudged, posed, wave
from demo.art.creatures.craft.paint import Paint
from demo.art.creatures.craft.rig import Bone, Pose, Rig, limb
from demo.art.creatures.craft.shapes import ball, rod
from demo.art.creatures.craft.space import Triple, between

FEET = ("paw_r", "paw_l", "hock_l", "hock_r")
FORELEG = [(0.13, 0.3, 0.68), (0.15, 0.2, 0.41), (0.13, 0.3, 0.1), (0.13, 0.35, 0.035)]
HIND_LEG = [(0.11, -0.42, 0.68), (0.14, -0.27, 0.44), (0.14, -0.52, 0.24), (0.14, -0.47, 0.035)]
STANDING = posed(move=(0, 0, -0.02), paw_l=(-0.02, 0.07, 0), hock_r=(0.02, -0.08, 0))


@dataclass(frozen=True)
class Beast:
    """`skull` is the middle of its head. The rest are multiples of a wolf's proportions."""

    skull: Triple
    width: float = 1
    length: float = 1
    height: float = 1

    def at(self, point: Triple) -> np.ndarray:
        """Where a point on a wolf is on this beast."""
        return np.multiply(point, (self.width, self.length, self.height))

    def rig(self, *extras: Bone) -> Rig:
        middle, withers = self.at((0, 0, 0.68)), self.at((0, 0.33, 0.72))
        nape, hinge = np.add(self.skull, (0, -0.05, 0)), np.add(self.skull, (0, 0, -0.06))
        fore, hind = map(self.at, FORELEG), map(self.at, HIND_LEG)
        return Rig(
            [
                Bone("chest", "", middle, withers),
                Bone("loins", "chest", middle, self.at((0, -0.5, 0.7))),
                Bone("neck", "chest", withers, nape),
                Bone("head", "neck", nape, np.add(nape, (0, 0.3, 0))),
                Bone("jaw", "head", hinge, np.add(hinge, (0, 0.24, -0.04))),
                *limb("arm_r forearm_r paw_r", "chest", fore, (0.1, -1, 0), is_planted=True),
                *limb("thigh_r shin_r hock_r", "loins", hind, (0.2, 1, 0), is_planted=True),
                *extras,
            ]
        )

    def add_legs(self, clay: Clay, bulk: float, shank: Paint, foot: Paint) -> None:
        legs = (("arm_r forearm_r paw_r", FORELEG, 0.09), ("thigh_r shin_r hock_r", HIND_LEG, 0.11))
        for names, joints, haunch in legs:
            upper, lower, end = names.split()
            root, middle, wrist, toe = map(self.at, joints)
            thigh = rod(between(root, middle, 0.1), middle, haunch * self.width, 0.055 * bulk)
            clay.add(thigh, upper, blend=0.025)
            clay.add(rod(middle, wrist, 0.052 * bulk, 0.03 * bulk), lower, shank, blend=0.01)
            clay.add(rod(wrist, toe, 0.031 * bulk), end, shank, blend=0.01)
            clay.add(ball(toe, np.multiply((0.045, 0.058, 0.04), bulk)), end, foot, blend=0.015)

    def gallop(self, rest: Pose, stride: float, seconds: float, pictures: int = 6) -> Move:
        fore = Gait(stride, 0.27, 0.22 * self.height, 55, toe=self.at((0, 0.05, -0.065)))
        hind = Gait(stride, 0.27, 0.18 * self.height, 45, toe=self.at((0, 0.05, -0.2)))

        def pose(phase: float) -> Pose:
            now: Pose = {**rest, "move": self.at((0, 0, -0.07))}
            landings = zip(FEET, (fore, fore, hind, hind), (0, 0.12, 0.5, 0.62), strict=True)
            for name, gait, lands in landings:
                now |= gait.foot(name, phase - lands)
            rocking = nudged(now, wave(phase, 0.15), chest=(7, 0, 0), neck=(-6, 0, 0))
            return nudged(rocking, wave(phase, 0.92), move=(0, 0, 0.03), loins=(12, 0, 0))

        steps = (0, pictures // 2)
        return Move(seconds, pictures, pose, steps=steps, stride=stride, is_cycle=True)

    def on_its_side(self, thickness: float) -> Pose:
        """Lying still, with its chest that far off the ground."""
        reach = self.height
        return posed(
            move=(-0.15, 0, thickness - 0.68 * reach),
            chest=(0, -86, 0),
            loins=(0, 0, 0),
            neck=(14, 0, -10),
            jaw=(25, 0, 0),
            paw_r=(0.2 * reach, 0.2, -0.02),
            paw_l=(0.5 * reach, -0.08, -0.05),
            hock_r=(0.08 * reach, -0.2, -0.12 * reach),
            hock_l=(0.42 * reach, 0.08, -0.19 * reach),
        ) | {f"{foot}_turn": (20, -85, 0) for foot in FEET}

    def keel_over(self, rest: Pose, thickness: float) -> Move:
        buckled = posed(move=self.at((0, 0, -0.22)), chest=(12, -28, 0), neck=(6, 0, 0))
        still = self.on_its_side(thickness)
        kicking = nudged(still, paw_r=(0, 0, 0.3), hock_r=(0, 0, 0.25), neck=(-24, 0, 0))
        return ending(0.65, rest, {0: shying(rest, 1.3), 1: buckled, 3: kicking, 4: still})


def shying(rest: Pose, amount: float = 1) -> Pose:
    return nudged(
        rest, amount, move=(0, -0.1, -0.03), chest=(-6, 6, 0), neck=(-22, 0, 14), jaw=(22, 0, 0)
    )


def shy(rest: Pose) -> Move:
    return action(0.24, rest, {0: shying(rest)})


def pant(rest: Pose, seconds: float, pictures: int = 4) -> Move:
    def pose(phase: float) -> Pose:
        heaving = nudged(rest, wave(phase), move=(0, 0, 0.011), jaw=(4, 0, 0))
        return nudged(heaving, wave(phase, 0.25), neck=(2, 0, 0))

    return Move(seconds, pictures, pose, is_cycle=True)
