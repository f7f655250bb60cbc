import math
import os
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from d2kit.formats.movingai import read_scenarios
from d2kit.nav import FINDERS, NavGrid
from d2kit.tools.bench_paths import generated
from tests.nav_oracles import (
    cheapest,
    drawn,
    graph_of,
    passable_for,
    random_cells,
    random_walkable,
    walked_cost,
)


def assert_is_best(graph, path, start, goal):
    best = cheapest(graph, start, goal)
    if best == math.inf:
        assert path is None
        return
    assert path.cost == pytest.approx(best)
    assert walked_cost(graph, path.waypoints) == pytest.approx(best)
    assert (path.waypoints[0], path.waypoints[-1]) == (tuple(start), tuple(goal))
    headings = np.sign(np.diff(path.array, axis=0)).tolist()
    assert all(before != after for before, after in pairwise(headings))


def edit_randomly(random, walkable, grids):
    cells = random_cells(random, walkable, random.integers(1, 6))
    opened = bool(random.integers(2))
    walkable[cells[:, 1], cells[:, 0]] = opened
    for grid in grids:
        grid.set_walkable(cells, opened)


@pytest.mark.parametrize("seed", range(60))
def test_every_finder_agrees_with_networkx_under_random_edits(seed):
    random = np.random.default_rng(seed)
    walkable = random_walkable(random)
    costs = random.choice([0.5, 1, 3.7], walkable.shape) if seed % 4 == 1 else None
    radius = random.choice([0.6, 1.1]) if seed % 4 == 2 else 0
    grids = [NavGrid(walkable, costs, finder, radii=[radius]) for finder in FINDERS]
    for _ in range(4):
        graph = graph_of(passable_for(walkable, radius), costs)
        starts, goals = (random_cells(random, walkable, 6) for _ in range(2))
        for grid in grids:
            batch = grid.find_paths(starts, goals, radius)
            for start, goal, path in zip(starts.tolist(), goals.tolist(), batch, strict=True):
                assert_is_best(graph, path, start, goal)
                assert_is_best(graph, grid.find_path(start, goal, radius), start, goal)
        edit_randomly(random, walkable, grids)


@pytest.mark.parametrize("name", ["rooms", "caves", "forest", "maze", "noise"])
def test_jump_points_agree_with_astar_while_landmarks_are_being_rebuilt(name):
    random = np.random.default_rng(1)
    walkable = getattr(generated, name)(side=150, seed=1)[:131].copy()
    jps, astar = NavGrid(walkable), NavGrid(walkable, finder="astar")
    for queries in (40, 1, 3, 10, 120, 2, 40):
        starts = random_cells(random, walkable, queries)
        far = random_cells(random, walkable, queries)
        near = np.clip(starts + random.integers(-9, 10, starts.shape), 0, 130)
        for goals in (far, near):
            expected = astar.find_paths(starts, goals).costs
            assert jps.find_paths(starts, goals).costs == pytest.approx(expected)
        edit_randomly(random, walkable, [jps, astar])


def test_landmarks_come_back_after_a_large_edit():
    grid = NavGrid(generated.maze(side=128))
    ends = (0, 0), (120, 120)
    grid.set_walkable(np.argwhere(np.ones((60, 60))), True)
    guided = NavGrid(grid.walkable).find_path(*ends).expanded
    efforts = [grid.find_path(*ends).expanded for _ in range(30)]
    assert efforts[0] > guided * 1.2
    assert efforts[-1] <= guided + 2


def efforts_of(grids, random):
    """The nodes that each expands for the same few paths, which must cost the same."""
    ends = [random_cells(random, grids[0].walkable, 5) for _ in range(2)]
    first, second = (grid.find_paths(*ends) for grid in grids)
    assert first.costs == pytest.approx(second.costs)
    return first.expanded.sum(), second.expanded.sum()


def test_landmarks_outlast_doors_that_shut_and_open_again():
    random, walkable = np.random.default_rng(2), generated.noise(side=96, blocked=0.2)
    grids = NavGrid(walkable), NavGrid(walkable, landmarks=False)
    efforts = np.zeros(2)
    for door in random.choice(np.argwhere(walkable)[:, ::-1], (30, 2)):
        for is_open in (False, True):
            for grid in grids:
                grid.set_walkable(door, is_open)
            efforts += efforts_of(grids, random)
    assert efforts[0] < efforts[1] / 2


@pytest.mark.parametrize("name", ["rooms", "maze", "noise"])
def test_landmarks_stay_true_when_a_wall_is_dug_through(name):
    random, walkable = np.random.default_rng(3), generated.MAPS[name](64)
    grids = NavGrid(walkable), NavGrid(walkable, landmarks=False)
    for cell in random.choice(np.argwhere(~walkable)[:, ::-1], 40):
        for grid in grids:
            grid.prepare()
            grid.set_walkable([cell], True)
        efforts_of(grids, random)


@pytest.mark.parametrize("finder", FINDERS)
def test_doors_split_join_and_shorten(finder):
    grid = NavGrid(drawn("..#.. ..#.. ..#.. ....."), finder=finder)
    ends = (1, 0), (3, 0)
    assert grid.find_path(*ends).cost == 8
    grid.set_walkable([(2, 3)], False)
    assert grid.find_path(*ends) is None
    assert grid.find_paths([ends[0]], [ends[1]]).costs.tolist() == [math.inf]
    grid.set_walkable([(2, 0), (2, 3)], True)
    assert grid.find_path(*ends).waypoints == list(ends)


@pytest.mark.parametrize("finder", FINDERS)
def test_a_path_to_the_start_is_that_cell_unless_it_is_a_wall(finder):
    grid = NavGrid(drawn(".#"), finder=finder)
    path = grid.find_path((0, 0), (0, 0))
    assert (path.cost, path.waypoints, path.cells) == (0, [(0, 0)], [(0, 0)])
    assert grid.find_path((1, 0), (1, 0)) is None
    assert len(grid.find_paths([], [])) == 0


def test_a_nearby_goal_with_a_long_way_round():
    walkable = np.ones((200, 9), bool)
    walkable[:-1, 4] = False
    assert NavGrid(walkable).find_path((3, 0), (5, 0)).cost == 400


def test_a_path_with_more_turns_than_the_first_buffer_holds():
    walkable = generated.noise(side=400, blocked=0)
    walkable[1::4, :] = False  # corridors three high, each folded again into a zigzag
    walkable[1::8, -1] = walkable[5::8, 0] = True
    for top in range(2, 397, 4):
        walkable[top : top + 2, 1:-2:4] = walkable[top + 1 : top + 3, 3:-2:4] = False
    ends = (0, 0), (200, 396)
    path = NavGrid(walkable).find_path(*ends)
    assert len(path.waypoints) > 33_000
    assert path.cost == pytest.approx(NavGrid(walkable, finder="astar").find_path(*ends).cost)


def test_costs_that_differ_choose_astar_and_the_road():
    costs = np.full((5, 12), 4.0)
    costs[0] = 0.5
    grid = NavGrid(np.ones((5, 12), bool), costs)
    assert grid.finder == "astar"
    assert (6, 0) in grid.find_path((0, 2), (11, 2)).cells


def test_equal_costs_keep_jump_points_whatever_walls_cost():
    walkable = drawn("... .#.")
    grid = NavGrid(walkable, np.where(walkable, 2.5, np.inf))
    assert grid.finder == "jps"
    grid.set_walkable([(1, 1)], True)
    assert grid.find_path((0, 1), (2, 1)).cost == 5


@pytest.mark.parametrize("finder", ["jps", "astar"])
@pytest.mark.parametrize("goal", [(39, 11), (3, 39), (0, 14), (31, 0)])
def test_open_ground_takes_one_turn(finder, goal):
    path = NavGrid(np.ones((40, 40), bool), finder=finder).find_path((20, 20), goal)
    assert len(path.waypoints) == 3


def test_a_node_budget_gives_a_partial_path():
    walkable = generated.snake()
    grid = NavGrid(walkable)
    partial = grid.find_path((0, 0), (0, 36), max_nodes=30)
    assert not partial.complete
    assert partial.expanded == 30
    assert partial.waypoints[-1][1] == 4
    assert walked_cost(graph_of(walkable), partial.waypoints) == partial.cost
    assert grid.find_path((0, 0), (0, 36), max_nodes=1000).complete


@pytest.mark.parametrize("finder", FINDERS)
def test_a_trace_lists_what_was_expanded(finder):
    grid = NavGrid(drawn("..... .###. ...#. ##.#."), finder=finder)
    grid.find_path((0, 0), (4, 3))
    trace = grid.trace((2, 3), (4, 3))
    assert len(trace.expanded) == trace.path.expanded > 0
    corners = {(0, 0), (4, 0), (0, 2), (2, 2)} if finder == "jps" else set()
    assert set(map(tuple, trace.jump_points.tolist())) == corners
    assert grid.trace((0, 0), (1, 1)).path is None


def test_threads_share_a_grid_with_an_editor():
    walkable = generated.rooms(side=96)
    grid = NavGrid(walkable)
    goals = np.argwhere(walkable[:80, :80])[::40, ::-1].tolist()
    expected = grid.find_paths([(1, 1)] * len(goals), goals).costs.tolist()

    def query(_):
        grid.set_walkable([(95, 95)], not grid.walkable[95, 95])
        paths = [grid.find_path((1, 1), goal) for goal in goals]
        return [path.cost if path else math.inf for path in paths]

    with ThreadPoolExecutor(4) as pool:
        assert all(costs == pytest.approx(expected) for costs in pool.map(query, range(40)))


@pytest.mark.skipif("D2KIT_CORPUS" not in os.environ, reason="needs the corpus")
def test_published_optimal_lengths():
    files = sorted(Path(os.environ["D2KIT_CORPUS"], "paths").glob("*.scen"))
    assert files
    for scenario in (scenario for file in files for scenario in read_scenarios(file)):
        costs = NavGrid(scenario.walkable).find_paths(scenario.starts, scenario.goals).costs
        assert costs == pytest.approx(scenario.lengths, abs=0.011)
