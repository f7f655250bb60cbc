"""The cases of `d2kit bench paths` at 512 x 512, and the targets for what a game asks of a grid."""

import time
import tracemalloc
from functools import cache
from itertools import cycle

import numpy as np
import pytest

from d2kit.jit import kernel
from d2kit.nav import NavGrid, flow_direction
from d2kit.tools.bench_paths import generated
from d2kit.tools.bench_paths.adapters import ADAPTERS, game_grid, installed
from d2kit.tools.bench_paths.cases import random_queries

pytestmark = pytest.mark.benchmark(timer=time.process_time, max_time=0.2, min_rounds=3)
each_map = pytest.mark.parametrize("name", generated.MAPS)
FRAME = 1 / 60
HERO = 1.1
"""The usual radius of a body, in cells."""


@cache
def case(name):
    return random_queries(name, getattr(generated, name)())


def queries(name):
    ends = zip(case(name).starts.tolist(), case(name).goals.tolist(), strict=True)
    return [(tuple(start), tuple(goal)) for start, goal in ends]


def seconds(function, *arguments):
    began = time.process_time()
    function(*arguments)
    return time.process_time() - began


def median(benchmark, function, *arguments):
    function(*arguments)  # compiles
    benchmark(function, *arguments)
    return benchmark.stats["median"]


@pytest.mark.parametrize("finder", [name for name in installed() if name != "door+route"])
@pytest.mark.parametrize("name", [*generated.MAPS, "snake"])
def test_queries(benchmark, name, finder):
    contestant = ADAPTERS[finder]
    if contestant.pure_python and name not in ("forest", "snake"):
        pytest.skip("takes seconds a query")
    benchmark.group = f"20 paths on {name}"
    query, sample = contestant.prepare(case(name).walkable).query, queries(name)[:20]
    median(benchmark, lambda: [query(*ends) for ends in sample])


@each_map
def test_batch(benchmark, name):
    grid, ends = NavGrid(case(name).walkable), (case(name).starts, case(name).goals)
    median(benchmark, grid.find_paths, *ends)
    assert grid.find_paths(*ends).costs == pytest.approx(case(name).lengths)


@each_map
def test_preparation(benchmark, name):
    assert median(benchmark, NavGrid, case(name).walkable) < 0.3
    tracemalloc.start()
    NavGrid(case(name).walkable)
    peak = benchmark.extra_info["peak_bytes"] = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40e6


@pytest.mark.parametrize("name", ["caves", "noise"])
def test_preparation_at_2048(benchmark, name):
    NavGrid(case(name).walkable)  # compiles
    benchmark.pedantic(NavGrid, [generated.MAPS[name](2048)])
    assert benchmark.stats["median"] < 16 * 0.3


@each_map
def test_door(benchmark, name):
    grid, states = NavGrid(case(name).walkable), cycle([False, True])
    door = [(x, 256) for x in range(254, 258)]
    assert median(benchmark, lambda: grid.set_walkable(door, next(states))) < 1e-3
    worst = max(seconds(grid.find_path, *ends) for ends in queries(name))
    benchmark.extra_info["worst_query_afterwards"] = worst
    assert worst < FRAME


@pytest.mark.parametrize("finder", [name for name in installed() if name in ("jps", "pyastar2d")])
def test_a_door_before_every_query_on_noise(benchmark, finder):
    walkable, sample = case("noise").walkable, queries("noise")[:40]
    grid, peer = NavGrid(walkable), ADAPTERS[finder].prepare(walkable).query
    doors = np.random.default_rng(1).choice(np.argwhere(walkable)[:, ::-1], len(sample) // 2)

    def play():
        for number, ends in enumerate(sample):
            grid.set_walkable([doors[number // 2]], number % 2 == 1)
            grid.find_path(*ends)

    benchmark.group = "40 paths on noise, each after a door"
    median(benchmark, play if finder == "jps" else lambda: [peer(*ends) for ends in sample])


@pytest.mark.parametrize("side", [64, 512, 2048])
def test_short_query(benchmark, side):
    walkable, middle = np.ones((side, side), bool), side // 2
    walkable[middle - 2 : middle + 3, middle] = False
    ends = (middle - 4, middle), (middle + 4, middle)
    assert median(benchmark, NavGrid(walkable).find_path, *ends) < 10e-6


def test_unreachable_goal(benchmark):
    walkable = np.ones((512, 512), bool)
    walkable[256] = False
    assert median(benchmark, NavGrid(walkable).find_path, (0, 0), (511, 511)) < 5e-6


def test_snake(benchmark):
    assert median(benchmark, NavGrid(case("snake").walkable).find_path, (0, 0), (12, 37)) < 20e-6


@pytest.mark.parametrize("name", ["rooms", "caves", "forest"])
def test_route(benchmark, name):
    grid, ends = game_grid(case(name).walkable, HERO), cycle(queries(name))
    assert median(benchmark, lambda: grid.route(*next(ends), HERO)) < 1e-3


@pytest.mark.parametrize("side", [64, 2048])
def test_route_round_a_short_wall(benchmark, side):
    walkable, middle = np.ones((side, side), bool), side // 2
    walkable[middle - 2 : middle + 3, middle] = False
    ends = (middle - 4, middle), (middle + 4, middle)
    assert median(benchmark, game_grid(walkable, HERO).route, *ends, HERO) < 1e-4


def test_route_to_an_unreachable_goal(benchmark):
    walkable = np.ones((512, 512), bool)
    walkable[256] = False
    assert median(benchmark, game_grid(walkable, HERO).route, (9, 9), (500, 500), HERO) < FRAME


def test_route_over_uneven_ground(benchmark):
    """One dearer cell is enough to make every search go cell by cell."""
    walkable, sample = case("caves").walkable, queries("caves")[:20]
    costs = np.ones(walkable.shape)
    costs[sample[0][0][::-1]] = 2
    grid = NavGrid(walkable, costs, radii=[HERO])
    taken = median(benchmark, lambda: [grid.route(*ends, HERO) for ends in sample])
    assert taken / len(sample) < FRAME


@pytest.mark.parametrize("max_distance", [60, np.inf])
def test_flow_field(benchmark, max_distance):
    grid = NavGrid(case("forest").walkable)
    assert median(benchmark, grid.flow_field, [(256, 256)], 0, max_distance) < 6e-3


@kernel
def look_up_all(distance, points):
    total = 0.0
    for x, y in points:
        dx, dy = flow_direction(distance, x, y)
        total += dx + dy
    return total


def test_ten_thousand_directions(benchmark):
    field = NavGrid(case("forest").walkable).flow_field([(256, 256)])
    points = np.random.default_rng(0).uniform(0, 512, (10_000, 2))
    assert median(benchmark, look_up_all, field.distance, points) < 2e-3
