import math

import networkx as nx
import numpy as np
import pytest

from d2kit.nav import NavGrid
from d2kit.tools.bench_paths import generated
from tests.nav_oracles import drawn, graph_of, passable_for, random_cells, random_walkable


def two_rooms(door):
    walkable = np.ones((21, 31), bool)
    walkable[:, 15] = False
    walkable[8 : 8 + door, 15] = True
    return walkable


@pytest.mark.parametrize(
    ("radius", "door", "passes"),
    [
        (0.5, 1, True),
        (1.1, 2, False),
        (1.1, 3, True),
        (1.5, 3, True),
        (2.3, 4, False),
        (2.3, 5, True),
    ],
)
def test_doorways(radius, door, passes):
    grid = NavGrid(two_rooms(door))
    assert grid.reachable((5, 5), (25, 15), radius) == passes
    assert (grid.find_path((5, 5), (25, 15), radius) is not None) == passes
    assert (grid.route((5.5, 5.5), (25.2, 15.3), radius)[-1] == (25.2, 15.3)) == passes


@pytest.mark.parametrize("seed", range(20))
def test_passable_masks_follow_edits(seed):
    random = np.random.default_rng(seed)
    walkable = random.random(random.integers(1, 30, 2)) > 0.01
    radii = [0, 0.5, *random.uniform(0, 5, 3)]
    grid = NavGrid(walkable, radii=radii)
    masks = [grid.passable(radius) for radius in radii]
    for opened in (False, True, False):
        grid.set_walkable(random_cells(random, walkable, 2), opened)
        for radius, mask in zip(radii, masks, strict=True):
            assert np.array_equal(mask, passable_for(grid.walkable, radius))


@pytest.mark.parametrize("edits", [1, 8, 400])
def test_components_across_chunks_match_networkx_and_a_fresh_grid(edits):
    random = np.random.default_rng(edits)
    grid = NavGrid(generated.noise(side=330, blocked=0.4)[:200], landmarks=False)
    for opened in (True, False) * 3:
        grid.set_walkable(random_cells(random, grid.walkable, edits), opened)
    labels = grid.components()
    assert np.array_equal(labels, NavGrid(grid.walkable, landmarks=False).components())
    corner = NavGrid(grid.walkable[:70, :70])
    parts = list(nx.weakly_connected_components(graph_of(corner.walkable)))
    labels = corner.components()
    found = [{labels[y, x] for x, y in part} for part in parts]
    assert sorted(map(tuple, found)) == [(label,) for label in range(1, len(parts) + 1)]
    assert np.array_equal(labels > 0, corner.walkable)


def test_a_chequerboard_is_all_islands():
    walkable = np.indices((130, 130)).sum(axis=0) % 2 == 0
    assert NavGrid(walkable).components().max() == walkable.sum()


@pytest.mark.parametrize("seed", range(20))
def test_nearest_passable_is_the_nearest(seed):
    random = np.random.default_rng(seed)
    grid = NavGrid(random_walkable(random))
    centres = np.argwhere(grid.passable(0.8))[:, ::-1] + 0.5
    for point in random.uniform(-10, 35, (10, 2)):
        cell = grid.nearest_passable(point, 0.8)
        least = min((math.dist(point, centre) for centre in centres), default=None)
        assert (cell and math.dist(point, np.add(cell, 0.5))) == pytest.approx(least)


def test_nearest_reachable_stays_on_the_near_side():
    grid = NavGrid(two_rooms(4))
    assert grid.nearest_reachable((5, 5), (25.5, 3.5), 2.3) == (12, 3)
    assert grid.nearest_reachable((5, 5), (25.5, 3.5), 1.1) == (25, 3)
    assert grid.nearest_reachable((5, 5), (25.5, 3.5), 20) is None


def test_size_classes_are_equal_when_the_same_cells_are_passable():
    walkable = np.ones((31, 31), bool)
    walkable[15, 15] = False
    grid = NavGrid(walkable, landmarks=False)
    pairs = {(grid.size_class(r), grid.passable(r).tobytes()) for r in np.arange(0, 6, 0.05)}
    assert len(pairs) == len(dict(pairs)) == len({mask for _, mask in pairs})


def test_the_grid_keeps_its_own_copy_and_lends_it_read_only():
    walkable = drawn("... ...")
    grid = NavGrid(walkable)
    walkable[:] = False
    assert grid.walkable.all()
    assert not any(a.flags.writeable for a in (grid.walkable, grid.passable(), grid.components()))


def test_only_real_changes_count_as_versions():
    grid = NavGrid(drawn("..."))
    grid.set_walkable([(0, 0)], True)
    grid.set_walkable([], False)
    assert grid.version == 0
    grid.set_walkable({(0, 0)}, False)
    assert grid.version == 1
