"""The results of `d2kit bench all`: a time beside its target, and their chart."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median


@dataclass(frozen=True)
class BenchResult:
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def target(self) -> str:
        if self.at_most is not None:
            return f"<= {self.at_most:g}"
        return "" if self.at_least is None else f">= {self.at_least:g}"

    @property
    def is_met(self) -> bool:
        is_low_enough = self.at_most is None or self.value <= self.at_most
        return is_low_enough and (self.at_least is None or self.value >= self.at_least)


def seconds(work: Callable[[], object], times: int = 1) -> float:
    """Return the median wall-clock time of `work`."""
    taken = []
    for _ in range(times):
        began = time.perf_counter()
        work()
        taken.append(time.perf_counter() - began)
    return median(taken)


def draw_chart(figures: list[BenchResult], out: Path) -> None:
    from matplotlib.figure import Figure

    rows = [one for one in figures if one.target]
    shares = [
        one.value / one.at_most if one.at_most else (one.at_least or 0) / one.value for one in rows
    ]
    plot = Figure((9, 1 + 0.28 * len(rows)), layout="constrained")
    axes = plot.add_subplot(xlabel="cost, as a share of the target")
    colors = ["C2" if one.is_met else "C3" for one in rows]
    axes.barh(range(len(rows)), shares, color=colors, tick_label=[one.what for one in rows])
    axes.axvline(1, color="black")
    axes.invert_yaxis()
    plot.savefig(out)
