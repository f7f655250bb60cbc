import math

import networkx as nx
import numpy as np
import pytest

from d2kit.nav import NavGrid, flow_direction
from d2kit.tools.bench_paths import generated
from tests.nav_oracles import graph_of, random_walkable


def follow(field, point, steps, stride=0.2):
    trail = [point]
    while len(trail) < steps and field.distance_at(trail[-1]) > 0:
        (x, y), (dx, dy) = trail[-1], field.direction(trail[-1])
        trail.append((x + dx * stride, y + dy * stride))
    return trail


@pytest.mark.parametrize("seed", range(24))
def test_distances_agree_with_networkx(seed):
    random = np.random.default_rng(seed)
    walkable = random_walkable(random, largest=30)
    walkable[0, 0] = True
    costs = random.choice([0.5, 1, 6], walkable.shape) if seed % 2 else None
    limit = 7.3 if seed % 3 else math.inf
    targets = random.permutation(np.argwhere(walkable)[:, ::-1])[: 1 + seed % 4]
    field = NavGrid(walkable, costs).flow_field(targets + 0.5, max_distance=limit)
    expected, found = np.full((2, *walkable.shape), np.inf)
    backwards, sources = graph_of(walkable, costs).reverse(), set(map(tuple, targets.tolist()))
    for (x, y), distance in nx.multi_source_dijkstra_path_length(backwards, sources, limit).items():
        expected[y, x] = distance
    found[field.window] = field.distance
    np.testing.assert_allclose(found, expected, rtol=1e-5)


def test_a_bounded_field_is_only_as_big_as_its_reach():
    field = NavGrid(np.ones((400, 400), bool)).flow_field([(200, 300)], max_distance=10)
    assert max(field.distance.shape) < 30
    assert field.distance_at((210.5, 300.5)) == 10
    assert field.distance_at((211.5, 300.5)) == field.distance_at((0, 0)) == math.inf
    assert field.direction((0, 0)) == (0, 0)


@pytest.mark.parametrize("name", ["rooms", "forest", "maze", "noise"])
@pytest.mark.parametrize("radius", [0, 1.1])
def test_followers_arrive_without_touching_a_wall(name, radius):
    random = np.random.default_rng(0)
    walkable = getattr(generated, name)(side=60)
    field = NavGrid(walkable).flow_field([(31, 31)], radius)
    starts = np.argwhere(np.isfinite(field.distance))[:, ::-1]
    for cell in random.permutation(starts)[:15]:
        start = tuple(cell + random.random(2))
        trail = follow(field, start, steps=int(field.distance_at(start) * 7) + 20)
        assert field.distance_at(trail[-1]) == 0
        assert all(walkable[int(y), int(x)] for x, y in trail)


def test_directions_are_unit_and_turn_gently():
    field = NavGrid(np.ones((60, 60), bool)).flow_field([(30.5, 30.5)])
    angles = np.linspace(0, math.tau, 2000)
    ring = 30.5 + 20 * np.column_stack([np.cos(angles), np.sin(angles)])
    directions = np.array([field.direction(point) for point in ring])
    assert np.hypot(*directions.T) == pytest.approx(1)
    assert np.hypot(*np.diff(directions, axis=0).T).max() < 0.1  # unblended, it jumps by 0.39
    assert ((30.5 - ring) / 20 * directions).sum(axis=1).min() > 0.9


def test_a_body_and_a_target_in_the_margin_both_work():
    field = NavGrid(np.ones((20, 20), bool)).flow_field([(0.6, 10.5)], radius=2.3)
    assert field.distance_at((2.5, 10.5)) == 0
    dx, dy = field.direction((15.5, 1.9))
    assert dx < 0 < dy


def test_fleeing_leaves_a_dead_end_for_the_open():
    walkable = np.ones((9, 90), bool)
    walkable[:3, :10] = walkable[6:, :10] = False
    field = NavGrid(walkable).flow_field([(6.5, 4.5)], away=True)
    assert follow(field, (4.5, 4.5), steps=600)[-1][0] > 85
    bounded = NavGrid(walkable).flow_field([(40.5, 4.5)], max_distance=10, away=True)
    assert 48 < follow(bounded, (42.5, 4.5), steps=100)[-1][0] < 52


def test_no_targets_reach_nothing():
    field = NavGrid(np.ones((4, 4), bool)).flow_field([], away=True)
    assert field.distance_at((1, 1)) == math.inf
    assert field.direction((0, 0)) == (0, 0)


@pytest.mark.parametrize("off", [-7.0, 99.0, math.nan, math.inf])
def test_no_direction_off_the_array(off):
    distance = NavGrid(np.ones((4, 4), bool)).flow_field([(1, 1)]).distance
    assert flow_direction(distance, off, 1.0) == flow_direction(distance, 1.0, off) == (0, 0)


def test_a_search_that_is_spread_out_gives_the_field_of_the_ground_as_it_was():
    walkable = random_walkable(np.random.default_rng(3), largest=60)
    walkable[:2] = True
    grid = NavGrid(walkable)
    whole, search = grid.flow_field([(0.5, 0.5)]), grid.flow_search([(0.5, 0.5)])
    for column in range(3):
        search.advance(0.1)
        grid.set_walkable([(column, 1)], False)
    assert np.array_equal(search.finish().distance, whole.distance)
