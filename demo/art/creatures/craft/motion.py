"""Moves: poses through time, from key poses or from a gait."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from demo.art.creatures.craft.rig import ZERO, Placement, Pose, Rig, Swing
from demo.art.creatures.craft.space import Triple, hermite, rotation
from demo.art.easing import ramp

SWING_RATE = 50
SETTLING_SECONDS = 0.7
Frame = dict[str, Placement]


@dataclass(frozen=True)
class Move:
    """`pose` takes a phase from 0 to 1. `impact` and `steps` are numbers of pictures.

    A move that `is_final` stays in its last pose. `afterwards` may rework the solved frames.
    """

    seconds: float
    pictures: int
    pose: Callable[[float], Pose]
    impact: int | None = None
    steps: tuple[int, ...] = ()
    stride: float = 0
    is_cycle: bool = False
    is_final: bool = False
    afterwards: Callable[[Rig, list[Frame]], list[Frame]] | None = None

    @property
    def phases(self) -> np.ndarray:
        return np.linspace(0, 1, self.pictures, endpoint=self.is_final)

    def frames(self, rig: Rig) -> list[Frame]:
        """Each picture's bones, after a run-up in which the swinging ones settle."""
        intervals = self.pictures - self.is_final
        substeps = int(np.ceil(self.seconds / intervals * SWING_RATE))
        tick = self.seconds / intervals / substeps
        swing = Swing(tick, self.stride / self.seconds)
        frames = []
        for step in range(-int(SETTLING_SECONDS / tick), (self.pictures - 1) * substeps + 1):
            phase = step * tick / self.seconds
            frame = rig.solve(self.pose(phase % 1 if self.is_cycle else max(phase, 0)), swing)
            if step >= 0 and step % substeps == 0:
                frames.append(frame)
        return self.afterwards(rig, frames) if self.afterwards else frames


def posed(**channels: Triple) -> Pose:
    """A pose, from the channels that `rig` lists."""
    return channels


def tweened(keys: Mapping[int, Pose]) -> Callable[[float], Pose]:
    """Curves through key poses that never overshoot, so what two keys share stays still."""
    times = np.array(list(keys), float) / max(keys)
    channels = sorted({channel for pose in keys.values() for channel in pose})
    values = np.array([[pose.get(name, ZERO) for name in channels] for pose in keys.values()])
    rates = np.diff(values, axis=0) / np.diff(times)[:, None, None]
    slopes = np.zeros(values.shape)
    agreement = np.maximum(rates[:-1] * rates[1:], 0)
    slopes[1:-1] = 2 * agreement / np.where(agreement > 0, rates[:-1] + rates[1:], 1)

    def pose(phase: float) -> Pose:
        i = min(int(np.searchsorted(times, phase, "right")), len(times) - 1) - 1
        gap = times[i + 1] - times[i]
        amount = (phase - times[i]) / gap
        now = hermite(values[i], slopes[i] * gap, values[i + 1], slopes[i + 1] * gap, amount)
        return dict(zip(channels, now, strict=True))

    return pose


def action(seconds: float, rest: Pose, keys: Mapping[int, Pose], impact: int | None = None) -> Move:
    """From `rest` through keys, by picture number, and back to `rest` two pictures later."""
    pictures = max(keys) + 2
    poses = {0: rest} | {at: _over(rest, pose) for at, pose in keys.items()} | {pictures: rest}
    return Move(seconds, pictures, tweened(poses), impact)


def ending(seconds: float, rest: Pose, keys: Mapping[int, Pose]) -> Move:
    """Keys that each build on the one before. The last is held for ever."""
    poses = {}
    for at, pose in keys.items():
        rest = poses[at] = _over(rest, pose)
    return Move(seconds, max(keys) + 1, tweened(poses), is_final=True)


def _over(rest: Pose, pose: Pose) -> Pose:
    """An empty hand has no aim, and must not gain one halfway through a move."""
    unaimed = {name for name in pose if name.endswith(("_aim", "_face")) and name not in rest}
    return {**rest, **{name: value for name, value in pose.items() if name not in unaimed}}


def nudged(pose: Pose, amount: float = 1, **offsets: Triple) -> Pose:
    """The pose with `amount` times each offset added to its channel."""
    changes = {name: pose.get(name, ZERO) + np.multiply(by, amount) for name, by in offsets.items()}
    return {**pose, **changes}


def wave(phase: float, lag: float = 0) -> float:
    """Swings between 1 and -1 once a cycle, and peaks at the phase `lag`."""
    return float(np.cos(2 * np.pi * (phase - lag)))


@dataclass(frozen=True)
class Gait:
    """A foot is down for `duty` of the cycle, and moves back then just as fast as the ground.

    `stride` is the ground that a cycle covers, and `lift` the height of a step. The foot rolls up
    by `heel` degrees about its `toe`, which is measured from the ankle.
    """

    stride: float
    duty: float
    lift: float
    heel: float = 0
    toe: Triple = (0, 0.15, -0.08)

    def foot(self, name: str, phase: float, home: Triple = ZERO) -> Pose:
        """The channels of a foot that lands at phase 0, and passes `home` halfway through."""
        phase %= 1
        reach = self.stride * self.duty / 2
        if phase < self.duty:
            forward, height = reach - self.stride * phase, 0.0
            pitch = self.heel * ramp(phase / self.duty, 0.5, 1.1)
        else:
            swung = (phase - self.duty) / (1 - self.duty)
            forward = reach * (-np.cos(np.pi * swung) - 0.35 * np.sin(2 * np.pi * swung))
            height = self.lift * np.sin(np.pi * swung**0.7)
            pitch = self.heel * np.interp(swung, (0, 0.25, 0.85, 1), (1, 1.5, -0.35, 0))
        turn = (float(pitch), 0, 0)
        rolled_on_toe = self.toe - rotation((max(turn[0], 0), 0, 0)) @ self.toe
        return {name: rolled_on_toe + home + (0, forward, height), f"{name}_turn": turn}
