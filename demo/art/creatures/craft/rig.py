"""Bones, two-bone inverse kinematics, and bones that swing behind the body's movement.

A pose maps channels to triples, and those left out are zero:

    move            shifts the root
    BONE            turns a bone against its parent
    BONE_shift      slides it
    BONE_size       shows a conjured bone, at that scale
    FOOT            the ankle's offset from rest, so a foot stays planted whatever the body does
    FOOT_turn       its turn against the ground
    HAND            the wrist's offset from the shoulder, in arm lengths
    HAND_aim        where what it holds points; without it, the hand follows the forearm
    HAND_face       where the knuckles point; without it, along the forearm
    END_pole        pushes the knee or elbow that way
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from demo.art.creatures.craft.part import Part, other_side
from demo.art.creatures.craft.space import FORWARD, MIRROR, Triple, basis, rotation, unit

Pose = dict[str, Triple]
ZERO = np.zeros(3)
FLOOR = 0.04
# Cloth at true gravity seems to float when a figure is a hundred pixels tall.
GRAVITY = np.array([0, 0, -20])
FASTEST_SWING = 1.8  # Metres a second.
WIDEST_STRAY = 0.36  # Of the bone's length.
AIR_DRAG = 4.5
LONGEST_REACH = 0.998  # Of the limb's length, so that its middle joint always has a bend.


@dataclass(frozen=True)
class Bone:
    """With `stiffness` it swings freely, but never towards `guard`.

    A limb's last bone has a `pole`, the way that its knee or elbow points, and `is_planted` if it
    is a foot. One that `is_conjured`, such as an arrow's, is unseen until a pose gives it a size.
    """

    name: str
    parent: str
    head: Triple
    tail: Triple
    pole: Triple | None = None
    is_planted: bool = False
    is_conjured: bool = False
    stiffness: float = 0
    guard: Triple = (0, 0, 0)

    @property
    def vector(self) -> np.ndarray:
        return np.subtract(self.tail, self.head)

    def mirrored(self) -> "Bone":
        return replace(
            self,
            name=other_side(self.name),
            parent=other_side(self.parent),
            head=self.head * MIRROR,
            tail=self.tail * MIRROR,
            pole=None if self.pole is None else self.pole * MIRROR,
        )


class Placement(NamedTuple):
    """Where a bone's head is, and how the bone is turned from rest."""

    head: np.ndarray
    turn: np.ndarray


def limb(
    names: str, parent: str, joints: Iterable[Triple], pole: Triple, *, is_planted: bool
) -> list[Bone]:
    """Three bones through four joints, of which the last bone is placed by inverse kinematics."""
    upper, lower, end = names.split()
    root, middle, wrist, tip = joints
    return [
        Bone(upper, parent, root, middle),
        Bone(lower, upper, middle, wrist),
        Bone(end, lower, wrist, tip, pole=pole, is_planted=is_planted),
    ]


def strand(
    name: str, parent: str, joints: Sequence[Triple], stiffness: float, guard: Triple = ZERO
) -> list[Bone]:
    """Swinging bones `name1`, `name2` and so on, for a cape, a tail or a chain."""
    names = [parent, *(f"{name}{number}" for number in range(1, len(joints)))]
    return [
        Bone(names[i + 1], names[i], joints[i], joints[i + 1], stiffness=stiffness, guard=guard)
        for i in range(len(joints) - 1)
    ]


class Swing:
    """The tips of the swinging bones, carried from one moment to the next."""

    def __init__(self, seconds: float, speed: float) -> None:
        self._seconds, self._wind = seconds, -speed * FORWARD
        self._tips: dict[str, tuple[np.ndarray, np.ndarray]] = {}

    def follow(self, bone: Bone, held: Placement) -> np.ndarray:
        """The turn of a bone that would be `held` so if it were stiff."""
        stiff = held.turn @ bone.vector
        last, velocity = self._tips.get(bone.name, (held.head + stiff, ZERO))
        pull = bone.stiffness * (held.head + stiff - last) + AIR_DRAG * (self._wind - velocity)
        tip = last + (velocity + (pull + GRAVITY) * self._seconds) * self._seconds
        if np.any(bone.guard):
            tip = held.head + _guarded(tip - held.head, stiff, held.turn @ bone.guard)
        tip[2] = max(tip[2], FLOOR)
        tip = held.head + unit(tip - held.head) * np.linalg.norm(stiff)
        speed = min(float(np.linalg.norm(tip - last)) / self._seconds, FASTEST_SWING)
        self._tips[bone.name] = tip, unit(tip - last) * speed
        hinge = np.cross(stiff, tip - held.head) + 1e-7
        return basis(tip - held.head, hinge) @ basis(stiff, hinge).T @ held.turn


def _guarded(swung: np.ndarray, stiff: np.ndarray, guard: np.ndarray) -> np.ndarray:
    """Keeps cloth out of the body, and from folding over on itself."""
    stray = swung - stiff
    stray -= guard * max(0, stray @ guard)
    return stiff + unit(stray) * min(np.linalg.norm(stray), WIDEST_STRAY * np.linalg.norm(stiff))


class Rig:
    """Bones come parents first. Those named `..._r` are mirrored to `..._l`."""

    def __init__(self, bones: list[Bone]) -> None:
        sides = [(bone, bone.mirrored()) if bone.name.endswith("_r") else (bone,) for bone in bones]
        self.bones = {bone.name: bone for pair in sides for bone in pair}
        ends = [bone for bone in self.bones.values() if bone.pole is not None]
        self._limbs = {self.bones[end.parent].parent: end for end in ends}

    def grip(self, hand: str) -> tuple[np.ndarray, np.ndarray]:
        """The axes and centre of a fist at rest: +z is its aim and +y its knuckles."""
        bone = self.bones[hand]
        knuckles = unit(bone.vector)
        aim = FORWARD - knuckles * (FORWARD @ knuckles)
        return basis(aim, knuckles), bone.head + 0.7 * bone.vector

    def held(self, thing: Part, hand: str) -> Part:
        """Move a thing modelled about the origin into that fist."""
        placed = thing.transformed(*self.grip(hand))
        return placed if placed.weights else placed.on(hand)

    def solve(self, pose: Pose, swing: Swing) -> dict[str, Placement]:
        placed: dict[str, Placement] = {}
        for name, bone in self.bones.items():
            if name in placed:
                continue
            held = self._carried(bone, placed, pose)
            if name in self._limbs:
                placed |= self._reach(self._limbs[name], held, pose)
                continue
            turn = held.turn @ rotation(pose.get(name, ZERO))
            if bone.stiffness:
                turn = swing.follow(bone, Placement(held.head, turn))
            placed[name] = Placement(held.head, turn)
        return placed

    def _carried(self, bone: Bone, placed: dict[str, Placement], pose: Pose) -> Placement:
        """Where a bone is when its parent alone turns it."""
        if not bone.parent:
            return Placement(np.add(bone.head, pose.get("move", ZERO)), np.eye(3))
        head, turn = placed[bone.parent]
        offset = np.subtract(bone.head, self.bones[bone.parent].head)
        return Placement(head + turn @ (offset + pose.get(f"{bone.name}_shift", ZERO)), turn)

    def _reach(self, end: Bone, root: Placement, pose: Pose) -> dict[str, Placement]:
        """Bend a limb so that its end is as near as it can be to where the pose wants it."""
        lower = self.bones[end.parent]
        upper = self.bones[lower.parent]
        first, second = np.linalg.norm([upper.vector, lower.vector], axis=1)
        offset = np.asarray(pose.get(end.name, ZERO))
        target = end.head + offset if end.is_planted else root.head + offset * (first + second)
        target[2] = max(target[2], min(FLOOR, end.head[2]))
        line = unit(target - root.head)
        limits = abs(first - second) / LONGEST_REACH, (first + second) * LONGEST_REACH
        span = np.clip(np.linalg.norm(target - root.head), *limits)
        along = (first**2 - second**2 + span**2) / (2 * span)
        hinge = unit(np.cross(line, root.turn @ end.pole + pose.get(f"{end.name}_pole", ZERO)))
        bulge = np.cross(hinge, line) * np.sqrt(max(first**2 - along**2, 0))
        middle, wrist = root.head + line * along + bulge, root.head + line * span
        rest_hinge = np.cross(upper.vector + lower.vector, np.asarray(end.pole))
        upper_turn = basis(middle - root.head, hinge) @ basis(upper.vector, rest_hinge).T
        lower_turn = basis(wrist - middle, hinge) @ basis(lower.vector, rest_hinge).T
        return {
            upper.name: Placement(root.head, upper_turn),
            lower.name: Placement(middle, lower_turn),
            end.name: Placement(wrist, self._end_turn(end, lower_turn, pose)),
        }

    def _end_turn(self, end: Bone, forearm: np.ndarray, pose: Pose) -> np.ndarray:
        if end.is_planted:
            return rotation(pose.get(f"{end.name}_turn", ZERO))
        if f"{end.name}_aim" not in pose:
            return forearm
        face = pose.get(f"{end.name}_face", forearm @ end.vector)
        return basis(pose[f"{end.name}_aim"], face) @ self.grip(end.name)[0].T
