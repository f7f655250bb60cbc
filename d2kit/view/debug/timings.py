"""The overlay of each system's time."""

from collections import defaultdict, deque
from collections.abc import Mapping
from statistics import fmean

SAMPLES = 60
SLOWEST_SHOWN = 16


class Timings:
    """The recent times of each system, sampled once a frame."""

    def __init__(self) -> None:
        self._samples: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=SAMPLES))

    def add(self, seconds: Mapping[str, float]) -> None:
        for name, value in seconds.items():
            self._samples[name].append(value * 1000)

    def __str__(self) -> str:
        rows = sorted((fmean(ms), max(ms), name) for name, ms in self._samples.items())[::-1]
        lines = [f"{name:<22}{mean:7.3f}{worst:8.3f}" for mean, worst, name in rows[:SLOWEST_SHOWN]]
        return "\n".join([f"{'ms a run':<22}{'mean':>7}{'worst':>8}", *lines])
