import math

import numpy as np
import pytest

from d2kit import current_level
from d2kit.errors import ContentError
from d2kit.tools.bench_paths.adapters import game_grid
from d2kit.tools.bench_paths.cases import load_cases
from d2kit.tools.bench_paths.measure import route_length, walked_length
from tests.nav_oracles import drawn
from tests.tiled_files import Folder, element, layer, properties, tileset, tmx


def test_generated_cases_repeat_and_have_paths():
    first, second = load_cases(side=64), load_cases(side=64)
    assert [case.name for case in first] == ["rooms", "caves", "forest", "maze", "noise", "snake"]
    for one, other in zip(first, second, strict=True):
        assert np.array_equal(one.lengths, other.lengths)
        assert 0 < one.lengths.mean() < math.inf


def test_a_tiled_map_is_timed_on_its_navigation_cells(tmp_path):
    tiles = element("image", source="sheet.png", width=256, height=64)
    tiles += element("tile", properties(collides=True), id=1)
    text = tmx(tileset(tiles, image=None) + layer([[1, 2], [1, 1]]), width=2, height=2)
    (case,) = load_cases([Folder(tmp_path).write("yard.tmx", text)])
    assert (case.name, case.walkable.shape, case.walkable.sum()) == ("yard", (8, 8), 48)


def test_a_map_of_walls_is_named(tmp_path):
    (tmp_path / "rock.map").write_text("type octile\nheight 1\nwidth 2\nmap\n@@\n")
    with pytest.raises(ContentError, match=r"rock\.map: no cell can be walked on"):
        load_cases([tmp_path / "rock.map"])


@pytest.mark.parametrize(
    ("waypoints", "length"),
    [
        ([(0, 1), (0, 0), (2, 0), (2, 1)], 4),
        ([(0, 1), (1, 0), (2, 1)], math.nan),
        ([(0, 1), (2, 1)], math.nan),
        ([(0, 1), (0, 0)], math.nan),
        ([], math.nan),
    ],
)
def test_only_whole_legal_walks_have_a_length(waypoints, length):
    found = walked_length(drawn("... .#."), waypoints, (0, 1), (2, 1))
    assert found == pytest.approx(length, nan_ok=True)


@pytest.mark.parametrize(
    ("points", "length"),
    [
        ([(0.5, 1.5), (1.1, 0.7), (1.9, 0.7), (2.5, 1.5)], 2.8),
        ([(0.5, 1.5), (2.5, 1.5)], math.nan),
        ([(0.5, 1.5), (0.5, 0.5)], math.nan),
    ],
)
def test_only_whole_routes_that_cross_no_wall_have_a_length(points, length):
    found = route_length(drawn("... .#."), points, (0, 1), (2, 1))
    assert found == pytest.approx(length, nan_ok=True)


def test_routes_are_timed_on_a_grid_like_a_games(make_game):
    level = current_level(make_game().start())
    timed = game_grid(level.walkable)
    assert (timed.finder, timed._landmarks) == (level.grid.finder, level.grid._landmarks)
