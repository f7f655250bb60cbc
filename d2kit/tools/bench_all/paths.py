"""Routes, paths and doors, on the generated maps. `d2kit bench paths` has each map's figures."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from statistics import geometric_mean

import numpy as np

from d2kit.tools.bench_all.figures import BenchResult, seconds
from d2kit.tools.bench_paths import generated
from d2kit.tools.bench_paths.adapters import RADIUS, game_grid, installed
from d2kit.tools.bench_paths.cases import random_queries
from d2kit.tools.bench_paths.measure import measure

PEER = "pyastar2d"
SECONDS_EACH = 0.5
LARGE_SIDE = 2048
DOOR_CELLS = 9
QUERIES_AFTER_A_DOOR = 60


def beside_pyastar2d() -> Iterator[BenchResult]:
    if PEER not in installed():
        return
    speedups: dict[str, list[float]] = {"route": [], "door+route": [], "jps": []}
    for name, make in generated.MAPS.items():
        case = random_queries(name, make(generated.SIDE))
        peer = measure(case, PEER, SECONDS_EACH).microseconds
        for finder, found in speedups.items():
            ours = measure(case, finder, SECONDS_EACH).microseconds
            found.append(float(peer.mean() / ours.mean()))
    for what, speedup, target in (
        (f"A route, over {PEER}", geometric_mean(speedups["route"]), 50),
        ("  on the worst map", min(speedups["route"]), 8),
        ("  straight after a door", geometric_mean(speedups["door+route"]), 5),
        (f"find_path on the worst map, over {PEER}", min(speedups["jps"]), 10),
    ):
        yield BenchResult(what, speedup, "times", at_least=target)


def doors(name: str, seed: int) -> Iterator[BenchResult]:
    walkable = generated.MAPS[name](LARGE_SIDE)
    grid, states = game_grid(walkable), cycle([False, True])
    floor = np.argwhere(walkable)[:, ::-1]
    door = floor[abs(floor - LARGE_SIDE // 2).max(axis=1).argsort()[:DOOR_CELLS]]
    moving = seconds(lambda: grid.set_walkable(door, next(states)), 20)
    yield BenchResult(f"A door on {LARGE_SIDE}x{LARGE_SIDE} {name}", moving * 1e3, "ms", 0.5)
    ends = np.random.default_rng(seed).choice(floor + 0.5, (QUERIES_AFTER_A_DOOR, 2)).tolist()
    worst = max(seconds(partial(grid.route, start, goal, RADIUS)) for start, goal in ends)
    yield BenchResult("  the worst route after it", worst * 1e3, "ms", 10)
