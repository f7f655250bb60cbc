import os
import subprocess
import sys

import pytest

from d2kit import D2KitError
from d2kit.formats.images import blank
from d2kit.formats.sheet_writer import Clip, write_sheet
from tests.commands import command


@pytest.fixture
def files(write_game, tmp_path, monkeypatch):
    """The bytes of all that a command might harm."""
    monkeypatch.chdir(tmp_path)
    write_game()
    command("pack", "game", "game.zip")
    command("simulate", "game", "--ticks", 1, "--save", "save.json")
    write_sheet(sheet := tmp_path / "rat.json", [Clip("idle", [{"body": blank(2, 2)}])], (0, 0))
    sheet.write_bytes(sheet.read_bytes().replace(b"rat.webp", b"rat.png"))
    (tmp_path / "rat.webp").rename("rat.png")
    return lambda: {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}


def test_no_output_replaces_an_input_or_another_output(files):
    before = files()
    for line in (
        "sprite render rat.json rat.png",
        "map render game/assets/maps/field.tmx game/assets/../assets/maps/tiles.png",
        "simulate game.zip --save game.zip",
        "simulate game --load save.json --record save.json",
        "simulate game --save new.json --record ./new.json",
        "simulate game --save game/tables/test.sexp",
        "simulate game --save game/tables/../tables/new.sexp",
        "simulate game --record game/assets/maps/field.tmx",
        "simulate game --runs 1 --csv game/rules.py",
        "simulate demo --mod game --save game/game.sexp",
        "run game --screenshot game/assets/maps/tiles.png",
        "run game --mod game.zip --record game.zip",
    ):
        with pytest.raises(D2KitError, match="needs that file already"):
            command(*line.split())
    assert files() == before
    command("simulate", "game", "--load", "save.json", "--save", "save.json", "--ticks", 1)
    assert files() != before
    for _ in range(2):
        command("simulate", "game", "--save", "game/save.json", "--ticks", 1)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("map render a.tmx nowhere/a.png", "there is no folder 'nowhere'"),
        ("sprite render a.ase a.gif", "must end in .png"),
        ("dungeon export game caves a.tmj", "must end in .tmx"),
        ("simulate game --save file/deep/a.json", "there is no folder 'file'"),
        ("simulate game --record .", "is a directory"),
    ],
)
def test_an_output_that_cannot_be_written_is_refused_first(tmp_path, monkeypatch, line, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    assert message in command(*line.split()).stderr


def test_letters_that_the_terminal_lacks_are_spelt_out(tmp_path):
    (tmp_path / "t.sexp").write_text('(deftable t (name) ("日"))', "utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "d2kit", "table", tmp_path / "t.sexp"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert rb"\u65e5" in done.stdout
