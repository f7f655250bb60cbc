import json
import os
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner
from PIL import Image

from d2kit.cli import d2kit
from tests.playing import write_small_game


def run(*arguments, home):
    unset = ("DISPLAY", "ARCADE_HEADLESS")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env |= {f"XDG_{kind}_HOME": str(home) for kind in ("DATA", "CONFIG", "STATE")}
    command = [sys.executable, "-m", "d2kit", "run", *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True, check=False)


def test_a_zip_is_played_for_a_screenshot_with_no_display_and_no_saves(write_game, tmp_path):
    folder = write_small_game(write_game)
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        for file in folder.rglob("*.*"):
            archive.write(file, file.relative_to(folder))
    picture, recording = tmp_path / "out.png", tmp_path / "run.json"
    options = ["--bot", "--ticks", 90, "--size", "640x400", "--record", recording]
    done = run(tmp_path / "game.zip", *options, "--screenshot", picture, home=tmp_path / "home")
    assert (done.returncode, done.stderr) == (0, "")
    with Image.open(picture) as image:
        assert image.size == (640, 400)
        assert image.getpixel((320, 195))[0] > 2 * image.getpixel((320, 195))[2]
    assert json.loads(recording.read_text())["ticks"] == 90
    assert not (tmp_path / "home").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_names_what_works(write_game, tmp_path):
    done = run(write_game(), home=tmp_path)
    assert done.returncode == 1
    assert "--screenshot" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["demo", "--size", "big"], "1280x720"),
        (["demo", "--screenshot", "out.gif"], ".png"),
        (["demo", "--screenshot", "no/such/out.png"], "no folder"),
        (["run", "missing.tmx"], "no such file"),
    ],
)
def test_bad_options_are_refused_at_once(arguments, message):
    result = CliRunner().invoke(d2kit, arguments)
    assert result.exit_code != 0
    assert message in result.output
