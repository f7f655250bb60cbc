import pytest

from tests.commands import answer, command


def test_table_prints_json_and_shows_markup_as_text(tmp_path):
    file = tmp_path / "t.sexp"
    file.write_text('(deftable A (b c) (:X "[bold]hi"))\n(defskill zap :mana 2)')
    assert answer("table", file) == {
        "a": [{"b": "x", "c": "[bold]hi"}],
        "defskill": [{"name": "zap", "mana": 2}],
    }
    assert "x  [bold]hi" in command("table", file).stdout


def test_a_table_too_wide_for_the_terminal_is_shown_whole(tmp_path, monkeypatch):
    file = tmp_path / "t.sexp"
    file.write_text('(deftable t (name text) ("日本" "a long line") (b "\x1b[2J"))', "utf-8")
    monkeypatch.setenv("COLUMNS", "40")
    assert command("table", file).stdout.splitlines()[3:5] == [
        "日本  a long line",
        r"b     \x1b[2J",
    ]
    monkeypatch.setenv("COLUMNS", "12")
    assert command("table", file).stdout.splitlines()[1:3] == ["name  日本", "text  a long line"]


def test_the_horde_is_all_awake_and_closes_in():
    report = answer("bench", "horde", "--monsters", 200, "--ticks", 300)
    assert (report["scenario"], report["awake"]) == ("moving", 200)
    assert report["mean_distance_end"] < report["mean_distance_start"] - 15
    assert 0 < report["mean_ms"] <= report["worst_ms"]


@pytest.mark.parametrize("scenario", ["chase", "armies", "projectiles"])
def test_the_other_scenarios_run(scenario):
    report = answer("bench", "horde", "--scenario", scenario, "--monsters", 60, "--ticks", 20)
    assert report["mean_ms"] > 0
