import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from tests.drawing import collection, noise
from tests.tiled_files import Folder, layer

WITHOUT_DISPLAY = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "ARCADE_HEADLESS")
}


def python(code, *arguments, cwd=None):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, env=WITHOUT_DISPLAY, cwd=cwd, capture_output=True, text=True)


def test_render_needs_no_display(tmp_path):
    folder, tile = Folder(tmp_path), noise(64, 32)
    folder.map(collection(folder, tile) + layer([[1]]), width=1, height=1)
    arguments = "map", "render", "map.tmx", "out.png"
    run = python("from d2kit.cli import main; main()", *arguments, cwd=tmp_path)
    assert (run.returncode, run.stdout, run.stderr) == (0, "Wrote out.png: 64 x 32\n", "")
    assert np.array_equal(Image.open(tmp_path / "out.png"), tile)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_window_without_a_display_names_the_commands_that_need_none():
    run = python("from d2kit.view.render.context import open_window; open_window()")
    assert "NoDisplayError: There is no display" in run.stderr and "--screenshot" in run.stderr
