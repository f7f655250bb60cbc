import os
import subprocess
import sys

import pytest

from d2kit.engine.game import GameSource
from d2kit.tools.check import find_mistakes


@pytest.fixture
def simulate(write_counter, tmp_path):
    def run(options, *arguments, stderr=subprocess.PIPE, **environment):
        command = [
            sys.executable,
            "-m",
            "d2kit",
            "simulate",
            write_counter(options),
            "--ticks",
            "1",
        ]
        command += ["--save", tmp_path / "save.json", *arguments]
        home = {"XDG_STATE_HOME": str(tmp_path), "HOME": str(tmp_path), "NO_COLOR": ""}
        done = subprocess.run(
            command,
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
            env=os.environ | home | environment,
        )
        return done.stderr

    return run


def test_each_subsystem_has_its_level(simulate):
    assert simulate("") == ""
    log = simulate(":log-levels ((all debug) (saves error))")
    assert "Plugins: engine, counter" in log and "Counting" in log and "Wrote" not in log
    log = simulate(":log-levels ((game debug) (saves error))", "--log-level", "saves=info")
    assert [line.split()[0] for line in log.splitlines()] == ["Counting", "Wrote"]
    assert "\x1b" not in log


@pytest.mark.skipif(sys.platform == "win32", reason="It has no terminals to open.")
@pytest.mark.parametrize(("no_color", "line"), [("", "\x1b[90mCounting\x1b[0m"), ("1", "Counting")])
def test_a_terminal_gets_colour(simulate, no_color, line):
    reading, writing = os.openpty()
    simulate(":log-levels ((game debug))", stderr=writing, NO_COLOR=no_color)
    os.write(writing, b"\n")  # So that there is something to read, whatever happened.
    assert os.read(reading, 1000).decode().strip() == line


@pytest.mark.skipif(sys.platform == "win32", reason="Its folder of logs cannot be moved.")
def test_the_log_goes_to_a_file_too(simulate, tmp_path):
    simulate(':log-levels ((saves info)) :log-file "game.log"')
    (file,) = tmp_path.rglob("game.log")
    assert " INFO d2kit.engine.saves.files: Wrote " in file.read_text()


def test_mistakes_in_the_log_settings_are_found(write_counter, simulate):
    options = ':log-levels ((savs info)) :log-file "../../.profile"'
    level, file = map(str, find_mistakes(GameSource.of(write_counter(options))))
    assert "did you mean 'saves'" in level and "must be a plain name" in file
    assert simulate(options).strip() == level
