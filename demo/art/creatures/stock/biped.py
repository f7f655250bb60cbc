"""The two-legged rig, and a body of flesh for it. All bipeds share their legs' length."""

from dataclasses import dataclass, replace

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.paint import Paint
from demo.art.creatures.craft.part import Part
from demo.art.creatures.craft.rig import Bone, Rig, limb
from demo.art.creatures.craft.shapes import Shape, ball, beyond, box, rod
from demo.art.creatures.craft.space import between
from demo.art.easing import ramp

HIPS, WAIST, RIBS = (0, 0, 0.98), (0, 0, 1.08), (0, 0, 1.24)


@dataclass(frozen=True)
class Build:
    """Proportions, as multiples of a strong man's."""

    chest: float = 1
    belly: float = 1
    arms: float = 1
    legs: float = 1
    reach: float = 1
    hands: float = 1

    @property
    def neck(self) -> np.ndarray:
        return np.array([0, -0.02, 1.26 + 0.25 * self.chest])

    @property
    def skull(self) -> np.ndarray:
        """The middle of the head, where a head sculpted about the origin goes."""
        return self.neck + np.array([0, 0.04 + 0.16 * max(self.chest - 1, 0), 0.18])

    @property
    def arm(self) -> np.ndarray:
        """The right shoulder, elbow, wrist and knuckles."""
        shoulder = np.array([0.22 * self.chest, -0.015, 1.26 + 0.19 * self.chest])
        elbow = shoulder + np.multiply((0.19, -0.03, -0.23), self.reach)
        wrist = elbow + np.multiply((0.15, 0.05, -0.225), self.reach)
        return np.array(
            [shoulder, elbow, wrist, wrist + (wrist - elbow) * 0.36 * self.hands / self.reach]
        )

    @property
    def leg(self) -> np.ndarray:
        """The right hip, knee, ankle and toe."""
        wide = 0.1 * max(self.legs, 1)
        joints = [(0, 0, 0.95), (0.035, 0.03, 0.53), (0.06, -0.02, 0.09), (0.075, 0.14, 0.035)]
        return np.add(joints, (wide, 0, 0))

    def rig(self, *extras: Bone) -> Rig:
        nape = self.skull - (0, 0.03, 0.08)
        return Rig(
            [
                Bone("hips", "", HIPS, WAIST),
                Bone("spine", "hips", WAIST, RIBS),
                Bone("chest", "spine", RIBS, self.neck),
                Bone("neck", "chest", self.neck, nape),
                Bone("head", "neck", nape, nape + np.array([0, 0, 0.2])),
                Bone(
                    "jaw", "head", self.skull - (0, 0, 0.04), self.skull + np.array([0, 0.1, -0.1])
                ),
                *limb(
                    "arm_r forearm_r hand_r", "chest", self.arm, (0.35, -1, -0.65), is_planted=False
                ),
                *limb("thigh_r shin_r foot_r", "hips", self.leg, (0.15, 1, 0.1), is_planted=True),
                *extras,
            ]
        )

    def arm_between(self, start: float, end: float) -> Shape:
        """A stretch of both arms: 0 is the shoulder, 1 the elbow and 2 the wrist."""
        shoulder, _, wrist, _ = self.arm
        first, last = between(shoulder, wrist, start / 2), between(shoulder, wrist, end / 2)
        sleeve = rod(first, last, 0.125 * self.arms) & beyond(first, last - first)
        return (sleeve & beyond(last, first - last)).twin()

    def trunk(self, low: float, high: float) -> Shape:
        """The body and legs between two heights, without the arms."""
        middle = (0, 0, (low + high) / 2)
        return box(middle, (0.4 * self.chest, 0.8, (high - low) / 2)) - self.arm_between(0.45, 3)

    def flesh(self, skin: Paint, grain: float = 0.013) -> Clay:
        """A headless body, still soft."""
        clay = Clay(skin, grain)
        self._add_trunk(clay)
        self._add_arm(clay)
        self._add_leg(clay)
        return clay

    def _add_trunk(self, clay: Clay) -> None:
        size, belly, shoulder = self.chest, self.belly, self.arm[0]

        def lump(centre: tuple[float, ...], radii: tuple[float, ...], roll: float = 0) -> Shape:
            place = np.multiply(centre, size) + np.array([0, 0, 1.26])
            return ball(place, np.multiply(radii, size), (0, roll, 0))

        clay.add(ball((0, -0.005, 0.98), np.multiply((0.15, 0.105, 0.11), self.legs)), "hips")
        clay.add(
            ball((0, 0.06 * belly - 0.05, 1.13), (0.135 * belly, 0.105 * belly, 0.17)), "spine"
        )
        clay.add(lump((0, -0.005, 0.07), (0.165, 0.12, 0.18)), "chest", blend=0.04)
        clay.add(lump((0.085, 0.07, 0.125), (0.095, 0.06, 0.07), -10), "chest", blend=0.015)
        clay.add(lump((0.105, -0.055, 0.08), (0.08, 0.075, 0.15), 18), "chest", blend=0.02)
        clay.add(rod(self.neck - (0, 0.02, 0), shoulder * (0.8, 1, 1.01), 0.055 * size), "chest")
        clay.add(rod(self.neck, self.skull - (0, 0.02, 0.06), 0.058 * size, 0.052 * size), "neck")
        for height in (1.1, 1.16, 1.22):
            muscle = ball((0.034 * belly, 0.15 * belly - 0.06, height), (0.036, 0.026, 0.03))
            clay.add(muscle, "spine", blend=0.012)

    def _add_arm(self, clay: Clay) -> None:
        shoulder, elbow, wrist, knuckles = self.arm
        size, hand = self.arms, self.hands
        clay.add(rod(shoulder, between(shoulder, elbow, 0.3), 0.074 * size, 0.06 * size), "arm_r")
        clay.add(rod(shoulder, elbow, 0.05 * size, 0.041 * size), "arm_r", blend=0.012)
        for forward, radius in ((0.018, 0.047), (-0.02, 0.045)):
            muscle = between(shoulder, elbow, 0.58) + np.array([0, forward * size, 0])
            radii = (radius * size, radius * size, 0.1 * self.reach)
            clay.add(ball(muscle, radii, (0, -40, 0)), "arm_r", blend=0.012)
        swell = between(elbow, wrist, 0.25)
        clay.add(rod(elbow, swell, 0.04 * size, 0.053 * size), "forearm_r", blend=0.012)
        clay.add(rod(swell, wrist, 0.053 * size, 0.03 * size), "forearm_r", blend=0.005)
        fist = between(wrist, knuckles, 0.65)
        clay.add(box(fist, np.multiply((0.036, 0.05, 0.054), hand), (0, -34, 0), 0.028), "hand_r")

    def _add_leg(self, clay: Clay) -> None:
        hip, knee, ankle, toe = self.leg
        size = self.legs
        clay.add(ball(hip + np.array([-0.025, -0.05, 0]), 0.085 * size), "hips")
        thigh, calf = between(hip, knee, 0.35), between(knee, ankle, 0.3) - (0, 0.018, 0)
        clay.add(rod(hip, thigh, 0.082 * size, 0.092 * size), "thigh_r", blend=0.02)
        clay.add(rod(thigh, knee, 0.092 * size, 0.057 * size), "thigh_r", blend=0.005)
        clay.add(rod(knee, calf, 0.056 * size, 0.067 * size), "shin_r", blend=0.008)
        clay.add(rod(calf, ankle, 0.067 * size, 0.04 * size), "shin_r", blend=0.005)
        foot = max(size, 0.9)
        clay.add(rod(ankle - (0, 0.02, 0.04), toe, 0.045 * foot, 0.033 * foot), "foot_r")


def skirted(part: Part, follow: float = 0.95) -> Part:
    """Skin cloth that hangs from the waist, so that each leg carries its side along."""
    x, _, z = part.points.T
    legs, right = follow * ramp(z, 1.03, 0.8), ramp(x, -0.11, 0.11)
    shins = 0.7 * ramp(z, 0.55, 0.15)
    weights = {"hips": 1 - legs}
    for side, share in (("r", right), ("l", 1 - right)):
        weights[f"thigh_{side}"] = legs * share * (1 - shins)
        weights[f"shin_{side}"] = legs * share * shins
    return replace(part, weights=weights)
