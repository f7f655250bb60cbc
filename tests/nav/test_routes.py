import math
import subprocess
import sys

import numpy as np
import pytest

from d2kit.nav import NavGrid, line_of_sight
from d2kit.tools.bench_paths import generated
from tests.nav_oracles import drawn, length, points_along, random_cells, wall_distances


def standing_points(random, walkable, radius, count):
    points = random.uniform(0, walkable.shape[::-1], (400, 2))
    return [tuple(p) for p in points[wall_distances(walkable, points) > radius][:count].tolist()]


@pytest.mark.parametrize("finder", ["jps", "astar"])
@pytest.mark.parametrize("radius", [0.1, 0.7, 1.1, 1.55, 2.3])
def test_routes_keep_their_distance_and_beat_the_grid(radius, finder):
    random = np.random.default_rng(int(radius * 100))
    walkable = generated.forest(side=48, seed=3, trunk=2)
    grid = NavGrid(walkable, finder=finder)
    labels = grid.components(radius)
    points = standing_points(random, walkable, radius, 60)
    points = [(x, y) for x, y in points if labels[int(y), int(x)]]
    arrivals = 0
    for start, goal in zip(points[::2], points[1::2], strict=False):
        route = [start, *grid.route(start, goal, radius)]
        assert wall_distances(walkable, points_along(route, 0.2)).min() >= radius - 1e-6
        if path := grid.find_path(np.array(start, int), np.array(goal, int), radius):
            arrivals += 1
            assert route[-1] == goal
            assert length(route) <= path.cost + math.sqrt(2)
    assert arrivals


def test_a_route_bends_only_at_corners():
    walkable = np.ones((40, 40), bool)
    walkable[10:30, 15:25] = False
    route = NavGrid(walkable).route((2.2, 22.0), (37.0, 25.0))
    assert route == [(14.5, 30.5), (25.5, 30.5), (37.0, 25.0)]


def test_an_unreachable_goal_gives_one_end_from_anywhere():
    walkable = np.ones((30, 30), bool)
    walkable[10:20, 10:20] = False
    grid = NavGrid(walkable)
    starts = [(2, 2), (27, 27), (8.5, 15.5), (15, 27)]
    assert len({grid.route(start, (15, 15), 1.1)[-1] for start in starts}) == 1
    assert grid.route((2, 2), (-50, 5.2), 1.1) == [(1.5, 5.5)]


def test_a_start_pressed_into_a_margin_sets_off_forwards():
    walkable = np.ones((12, 40), bool)
    assert NavGrid(walkable).route((5.9, 1.02), (35, 3), 1.1) == [(35, 3)]


def test_a_start_in_a_tight_place_never_steps_through_the_wall():
    walkable = np.ones((12, 20), bool)
    walkable[2, :8] = False
    first = NavGrid(walkable).route((3.5, 1.9), (3.5, 8.5), 1.1)[0]
    assert line_of_sight(walkable, 3.5, 1.9, *first)


def test_a_start_inside_a_wall_steps_out_and_no_room_gives_nothing():
    grid = NavGrid(drawn("#.... #...."))
    assert grid.route((0.5, 0.5), (4.2, 1.2)) == [(1.5, 0.5), (4.2, 1.2)]
    assert grid.route((2, 1), (4, 1), 3) == []


def test_smoothing_does_not_cut_across_a_swamp():
    costs = np.ones((30, 30))
    costs[5:, :25] = 9
    route = [(1.5, 2.5), *NavGrid(costs > 0, costs).route((1.5, 2.5), (27.5, 28.5))]
    x, y = points_along(route).astype(int).T
    assert costs[y, x].mean() < 1.05
    assert len(route) <= 4


@pytest.mark.parametrize("weighted", [False, True])
def test_routes_and_fields_do_not_depend_on_history(weighted):
    random = np.random.default_rng(5)
    walkable = generated.forest(side=140, trunk=2)
    costs = random.choice([1, 2], walkable.shape) if weighted else None
    used = NavGrid(walkable, costs, radii=(0, 1.1))
    for round_ in range(8):
        used.set_walkable(random_cells(random, walkable, 12), round_ % 2 == 1)
        for radius in (0, 1.1):
            used.find_paths(*(random_cells(random, walkable, 5 * round_) for _ in "ab"), radius)
        fresh = NavGrid(used.walkable, costs, radii=(), landmarks=False)
        for start, goal in random.uniform(0, 140, (12, 2, 2)):
            for radius in (0, 1.1):
                assert used.route(start, goal, radius) == fresh.route(start, goal, radius)
        fields = [grid.flow_field([goal], 1.1, 40, round_ % 2 == 0) for grid in (used, fresh)]
        assert np.array_equal(*(field.distance for field in fields))


@pytest.mark.parametrize("name", generated.MAPS)
def test_landmarks_and_past_doors_change_no_answer(name):
    random = np.random.default_rng(7)
    used = NavGrid(generated.MAPS[name](96), radii=(0, 1.1))
    for round_ in range(12):
        x, y = random.integers(0, 90, 2)
        door = np.argwhere(np.ones(random.integers(1, 6, 2))) + np.array([x, y])
        used.set_walkable(door, round_ % 3 > 0)
        fresh = NavGrid(used.walkable, radii=(), landmarks=False)
        for start, goal in random.uniform(0, 96, (15, 2, 2)):
            for radius in (0, 1.1):
                assert used.route(start, goal, radius) == fresh.route(start, goal, radius)
            paths = (grid.find_path(start.astype(int), goal.astype(int)) for grid in (used, fresh))
            assert len({path and path.packed for path in paths}) == 1


def test_sight_never_leaks_through_a_diagonal_gap():
    clear = np.eye(8)[::-1] == 0
    points = [(x / 2, y / 2) for x in range(16) for y in range(16)]
    above = [(x, y) for x, y in points if int(x) + int(y) < 7]
    below = [(x, y) for x, y in points if int(x) + int(y) > 7]
    assert not any(line_of_sight(clear, *a, *b) for a in above for b in below)
    assert not any(line_of_sight(clear, *b, *a) for a in above for b in below)


@pytest.mark.parametrize("off", [-0.1, 4.0, math.nan, math.inf, 1e300])
def test_sight_is_blocked_off_the_array(off):
    assert not line_of_sight(np.ones((4, 4), bool), 1.0, 1.0, off, 1.0)


@pytest.mark.parametrize("radius", [0, 0.4, 1.3])
def test_sliding_agrees_with_sampling(radius):
    random = np.random.default_rng(2)
    walkable = generated.noise(side=16, blocked=0.04)
    grid = NavGrid(walkable)
    for start, end in random.uniform(0, 16, (150, 2, 2)):
        room = wall_distances(walkable, points_along([start, end], 0.02)).min()
        if grid.line_of_sight(start, end, radius):
            assert room > radius - 1e-9
            assert room > 0
        else:
            assert room < radius + 0.02


def test_nothing_is_compiled_or_loaded_after_warming_up():
    script = """
import numpy as np
from numba.core.dispatcher import Dispatcher
from d2kit.nav import NavGrid, warm_up
from d2kit.tools.bench_paths.generated import forest

warm_up()
walkable = forest(64)
grids = [NavGrid(walkable, c, radii=[1.1]) for c in (None, 1 + np.eye(64))]
Dispatcher.compile = None
for grid in grids:
    grid.set_walkable([(x, 30) for x in range(50)], False)
    assert len(grid.route((5, 5), (5, 60), 1.1)) > 1
    grid.flow_field([(0, 0)], 1.1, 20, away=True)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
