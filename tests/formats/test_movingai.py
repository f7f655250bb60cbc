import math

import pytest

from d2kit.errors import ContentError
from d2kit.formats.movingai import read_grid, read_scenarios

MAP = "type octile\nheight 2\nwidth 3\nmap\n.G@\nSTW\n"
QUERY = "0\tmaps/dao/a b.map\t3\t2\t0\t1\t1\t0\t2.00\n"


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", " \r\n\r\n")])
def test_a_scenario_finds_its_map_beside_it(tmp_path, saved):
    (tmp_path / "a b.map").write_bytes(saved(MAP).encode())
    no_path = "0 maps/dao/a b.map 3 2 0 0 2 1 0\n"
    (tmp_path / "queries.scen").write_bytes(saved("version 1.0\n" + QUERY + no_path).encode())
    (scenario,) = read_scenarios(tmp_path / "queries.scen")
    assert scenario.name == "a b"
    assert scenario.walkable.tolist() == [[True, True, False], [True, False, False]]
    assert (scenario.starts[0].tolist(), scenario.goals[0].tolist()) == ([0, 1], [1, 0])
    assert scenario.lengths.tolist() == [2, math.inf]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "a.map:1: a Moving AI map begins"),
        (MAP.replace("height 2", "height two"), "a Moving AI map begins"),
        (MAP.replace("STW\n", ""), "height is 2, but 1 rows"),
        (MAP.replace("STW", "ST"), "a.map:6: the width is 3, but this row has 2"),
        (MAP.replace("STW", "S?W"), "a.map:6:2: unknown terrain"),
    ],
)
def test_broken_maps(tmp_path, text, message):
    (tmp_path / "a.map").write_text(text)
    with pytest.raises(ContentError, match=message):
        read_grid(tmp_path / "a.map")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("", "no queries"),
        ("0 a.map 3 2 0 0\n", "a.scen:2: a query is"),
        (QUERY.replace("2.00", "nan"), "a query is"),
        (QUERY.replace("a b", "lost"), "cannot find the map 'maps/dao/lost.map'"),
        (QUERY.replace("3\t2", "6\t4"), "a.scen:2: the query is for 6x4, but its map is 3x2"),
        (QUERY.replace("0\t1\t1", "0\t2\t1"), r"cell \(0, 2\) is outside"),
    ],
)
def test_broken_scenarios(tmp_path, query, message):
    (tmp_path / "a b.map").write_text(MAP)
    (tmp_path / "a.scen").write_text("version 1\n" + query)
    with pytest.raises(ContentError, match=message):
        read_scenarios(tmp_path / "a.scen")
