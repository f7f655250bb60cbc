"""Measuring one finder on one map."""

import gc
import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import psutil

from d2kit.formats.movingai import Scenario
from d2kit.nav import Cell
from d2kit.nav.geometry import Mask
from d2kit.nav.paths import cells_along
from d2kit.tools.bench_paths.adapters import ADAPTERS, FinderAdapter, PreparedFinder
from d2kit.tools.clock import cpu_ns

FEWEST_QUERIES = 5
SAMPLES_A_CELL = 8
TOLERANCE = 0.011  # some scenario files round lengths to two decimals


@dataclass(frozen=True)
class Measurement:
    """One finder's results on one map. The arrays have an entry for each query that was run."""

    map: str
    finder: str
    prepare_ms: float
    memory_mb: float
    batch_us: float | None
    microseconds: np.ndarray
    lengths: np.ndarray  # the right ones
    found_lengths: np.ndarray  # nan where the path is not a legal one
    expanded: np.ndarray | None

    @property
    def optimal(self) -> np.ndarray:
        """Which paths were optimal. An any-angle route may be shorter than the 8-way optimum."""
        excess = self.found_lengths - self.lengths
        return (excess if ADAPTERS[self.finder].any_angle else abs(excess)) < TOLERANCE


def measure(case: Scenario, finder: str, seconds: float) -> Measurement:
    """Time a finder on a map. Run it in a fresh process, whose growth is taken as its memory."""
    adapter = ADAPTERS[finder]
    _warm_up(adapter)
    queries = [(tuple(a), tuple(b)) for a, b in np.stack([case.starts, case.goals], 1).tolist()]
    process = psutil.Process()
    memory, began = process.memory_info().rss, cpu_ns()
    prepared = adapter.prepare(case.walkable)
    prepare_ms = (cpu_ns() - began) / 1e6
    prepared.query(*queries[case.lengths.argmax()])
    memory_mb = max(process.memory_info().rss - memory, 0) / 1e6
    gc.freeze()  # or a collection would charge some query for walking a peer's whole graph

    answers, nanoseconds = _time_each(prepared, queries, seconds)
    batch_us = None
    if prepared.batch:
        began = cpu_ns()
        prepared.batch(case.starts, case.goals)
        batch_us = (cpu_ns() - began) / len(queries) / 1e3
    paths, expanded = zip(*map(prepared.read, answers), strict=True)
    length = route_length if adapter.any_angle else walked_length
    found = [length(case.walkable, path, *queries[row]) for row, path in enumerate(paths)]
    return Measurement(
        case.name,
        finder,
        prepare_ms,
        memory_mb,
        batch_us,
        nanoseconds / 1e3,
        case.lengths[: len(answers)],
        np.array(found),
        None if None in expanded else np.array(expanded),
    )


def _time_each(
    prepared: PreparedFinder, queries: list[tuple[Cell, Cell]], seconds: float
) -> tuple[list[Any], np.ndarray]:
    """Run queries until time is up. Return the answers, and each one's net nanoseconds."""
    reading = min(-cpu_ns() + cpu_ns() for _ in range(100))
    query, answers, times = prepared.query, [], []
    deadline = cpu_ns() + seconds * 1e9
    for start, goal in queries:
        prepared.before_query()
        began = cpu_ns()
        answer = query(start, goal)
        ended = cpu_ns()
        answers.append(answer)
        times.append(max(ended - began - reading, 1))
        if ended > deadline and len(times) >= FEWEST_QUERIES:
            break
    return answers, np.array(times)


def walked_length(walkable: Mask, waypoints: Any, start: Cell, goal: Cell) -> float:
    """Return a path's length, or nan unless it leads from start to goal by legal moves."""
    waypoints = np.array(waypoints, np.int64).reshape(-1, 2)
    if not len(waypoints) or tuple(waypoints[0]) != start:
        return math.nan
    x, y = cells_along(waypoints).T
    clear = walkable[y, x].all() and (walkable[y[1:], x[:-1]] & walkable[y[:-1], x[1:]]).all()
    if not clear or (x[-1], y[-1]) != goal:
        return math.nan
    return float(np.hypot(np.diff(x), np.diff(y)).sum())


def route_length(walkable: Mask, points: Any, start: Cell, goal: Cell) -> float:
    """Return a route's length, or nan unless it joins the cells' centres through no wall."""
    if not np.allclose([points[0], points[-1]], np.add([start, goal], 0.5)):
        return math.nan
    for one, other in pairwise(points):
        x, y = np.linspace(one, other, int(math.dist(one, other) * SAMPLES_A_CELL) + 2).T
        if not walkable[y.astype(int), x.astype(int)].all():
            return math.nan
    return sum(math.dist(one, other) for one, other in pairwise(points))


def _warm_up(adapter: FinderAdapter) -> None:
    """Import and compile before the clock starts."""
    ring = np.pad(np.zeros((4, 4), bool), 2, constant_values=True)
    prepared = adapter.prepare(ring)
    for _ in range(2):
        prepared.before_query()
        prepared.query((0, 0), (7, 7))
    if prepared.batch:
        prepared.batch(np.array([(0, 0)]), np.array([(7, 7)]))
