import json

import pytest
from click.testing import CliRunner
from PIL import Image

from d2kit.cli import d2kit
from d2kit.tools.bench_paths.adapters import installed

MAP = "type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n"
SCENARIO = "version 1\n0\t{name}\t4\t3\t0\t1\t3\t1\t5\n0\t{name}\t4\t3\t0\t0\t3\t0\t{length}\n"


def scenario(folder, name="ring.map", length=3):
    (folder / name).write_text(MAP)
    (folder / "ring.scen").write_text(SCENARIO.format(name=name, length=length))
    return folder / "ring.scen"


def bench(*arguments):
    return CliRunner().invoke(d2kit, ["bench", "paths", *map(str, arguments)])


def test_json_judges_every_installed_finder(tmp_path):
    report = json.loads(bench(scenario(tmp_path), "--json").stdout)
    assert [row["finder"] for row in report["results"]] == installed()
    for row in report["results"]:
        assert row["optimal"] == (not row["cuts_corners"])
        assert row["queries"] == 2
        assert 0 < row["median_us"] <= row["p99_us"]
    others = set(installed()) - {"route", "door+route", "jps"}
    for headline in ("route", "door_route", "jps"):
        assert report[f"{headline}_speedup"].keys() == others


def test_tables_and_pictures_keep_a_name_as_text_and_show_a_wrong_length(tmp_path):
    name = "[bold] $x_$.map"
    pictures = tmp_path / "times.png", tmp_path / "search.png"
    options = "--finder", "jps", "--plot", pictures[0], "--draw", pictures[1]
    result = bench(scenario(tmp_path, name, length=2), *options)
    assert "[bold] $x_$" in result.stdout
    assert "1/2" in result.stdout
    assert all(len(Image.open(picture).getcolors(1 << 24)) > 10 for picture in pictures)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--finder", "jsp"], "did you mean 'jps'"),
        (["--plot", "times.txt"], "must end in .png"),
        (["--plot", "nowhere/times.png"], "no folder"),
        (["--query", 0, 0, 1, 1], "--draw"),
        (["--draw", "a.png", "--query", 0, 0, 1, 1], "no path from (0, 0) to (1, 1)"),
        (["--draw", "a.png", "--query", 0, 0, 9, 1], "outside the 4x3 grid"),
    ],
)
def test_mistakes_are_refused_before_any_timing(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    result = bench(scenario(tmp_path), *arguments)
    assert result.exit_code
    assert message in result.output + str(result.exception)
    assert "median" not in result.output
