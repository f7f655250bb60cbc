import math

import numpy as np
import pytest

from d2kit.nav import NavError, NavGrid

OPEN = np.ones((3, 5), bool)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([[]], "not empty"),
        ([np.ones((0, 4), bool)], "not empty"),
        ([np.ones((2, 2, 2), bool)], "2-D"),
        ([[[1, 1], [1]]], "rows differ"),
        ([["..#", "..."]], "array of booleans"),
        ([None], "array of booleans"),
        ([[[1.0, math.inf]]], "terrain costs as `costs`"),
        ([np.broadcast_to(True, (10**5, 10**5))], "past the limit"),
        ([OPEN, np.ones((5, 3))], r"shape \(5, 3\)"),
        ([OPEN, np.zeros((3, 5))], r"cell \(0, 0\) costs 0"),
        ([OPEN, np.full((3, 5), math.nan)], "costs nan"),
        ([OPEN, np.eye(3, 5) * 1e6 + 1], "times the cheapest"),
        ([OPEN, None, "a-star"], "did you mean 'astar'"),
    ],
)
def test_bad_grids(arguments, message):
    with pytest.raises(NavError, match=message):
        NavGrid(*arguments)


@pytest.mark.parametrize(
    ("method", "arguments", "message"),
    [
        ("find_path", [(0, 0), (5, 0)], r"\(5, 0\) is outside the 5x3 grid"),
        ("find_path", [(0, -1), (0, 0)], "outside"),
        ("find_path", [(0.5, 0), (0, 0)], "whole numbers"),
        ("find_path", [(0, 0, 0), (0, 0)], "whole numbers"),
        ("find_path", [(0, 0), (1, 1), -1], "radius"),
        ("find_path", [(0, 0), (1, 1), math.nan], "radius"),
        ("find_path", [(0, 0), (1, 1), None], "radius"),
        ("find_path", [(0, 0), (1, 1), 0, -3], "max_nodes"),
        ("find_paths", [[(0, 0)], [(0, 3)]], "outside"),
        ("find_paths", [[(0, 0)], []], "1 starts but 0 goals"),
        ("find_paths", [(0, 0), (1, 1)], r"shape \(n, 2\)"),
        ("find_paths", [np.full((1, 2), 2**63, np.uint64), [(0, 0)]], "outside"),
        ("set_walkable", [[(0, 0), (9, 9)], False], "outside"),
        ("set_walkable", [[(0, 0)], "no"], "True or False"),
        ("route", [(0, 0), (math.inf, 0)], "finite"),
        ("route", ["ab", (0, 0)], "finite"),
        ("flow_field", [[(math.nan, 0)]], "finite"),
        ("flow_field", [[(0, 0)], 0, -1], "max_distance"),
    ],
)
def test_bad_calls_change_nothing(method, arguments, message):
    grid = NavGrid(OPEN)
    with pytest.raises(NavError, match=message):
        getattr(grid, method)(*arguments)
    assert grid.find_path((0, 0), (4, 0)).cost == 4


@pytest.mark.parametrize(
    "walkable", [OPEN.tolist(), OPEN.astype(np.uint8) * 255, np.ones((5, 3)).T, OPEN[::-1]]
)
def test_any_layout_and_number_type(walkable):
    grid = NavGrid(walkable, np.asfortranarray(np.full((3, 5), 2, np.float32)))
    start, goal = np.array([[0, 0], [4, 0]], np.uint8)
    assert grid.find_path(start, goal).cost == grid.find_paths([start], [goal]).costs[0] == 8


def test_a_lone_radius_is_not_a_list_of_them():
    with pytest.raises(NavError, match=r"such as \[1.1\]"):
        NavGrid([[True]], radii=1.1)
