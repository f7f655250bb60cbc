import subprocess
import sys

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from d2kit.cli import d2kit
from tests.formats.aseprite import builder as ase
from tests.formats.aseprite.builder import BLUE, CLEAR, RED, cel, layer, solid


def test_render_saves_the_chosen_frame_at_canvas_size(tmp_path):
    frames = [layer(), cel(0, solid(RED))], [cel(0, solid(BLUE), x=1)]
    (tmp_path / "A.ASE").write_bytes(ase.aseprite(*frames, size=(2, 1)))
    arguments = ["sprite", "render", str(tmp_path / "A.ASE"), str(tmp_path / "out.png")]
    assert CliRunner().invoke(d2kit, [*arguments, "--frame", "1"]).exit_code == 0
    assert np.array_equal(Image.open(tmp_path / "out.png"), [[CLEAR, BLUE]])
    refusal = CliRunner().invoke(d2kit, [*arguments, "--frame", "2"]).exception
    assert "there is no frame 2; they run from 0 to 1" in str(refusal)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")
def test_a_huge_sprite_is_refused_under_a_memory_cap(tmp_path):
    (tmp_path / "a.ase").write_bytes(ase.aseprite([layer()], size=(65535, 65535)))
    command = (
        'ulimit -v 500000; "$0" -c "import d2kit.cli as c; c.main()" sprite render a.ase a.png'
    )
    run = subprocess.run(
        ["sh", "-c", command, sys.executable], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 1
    assert run.stderr == "a.ase: 65535 x 65535 is too large; the limit is 67,108,864 pixels\n"
