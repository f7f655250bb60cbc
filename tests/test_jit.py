import subprocess
import sys

import numpy as np
import pytest

from d2kit.core.random import noise
from d2kit.jit import kernel
from tests.commands import command, in_new_process

USE_A_KERNEL = """
import sys
from d2kit.formats.images import Patch, blank
from d2kit.formats.sprites.blend import paint
paint(canvas := Patch(0, 0, blank(1, 1)), Patch(0, 0, blank(1, 1) + 2), 255)
print(canvas.pixels.max(), "numba.np.linalg" in sys.modules)
"""


def test_a_cached_kernel_runs_without_starting_the_compiler():
    for _ in range(2):
        printed = subprocess.check_output([sys.executable, "-c", USE_A_KERNEL], text=True)
    assert printed.split() == ["2", "False"]


DRAW_NOISE = """
from d2kit.core.random import noise
print(noise(1, 2), noise(1.0, 3), sum(noise.stats.cache_hits.values()))
"""


def test_a_damaged_or_misplaced_kernel_is_compiled_again(tmp_path):
    def draw():
        return in_new_process("-c", DRAW_NOISE, NUMBA_CACHE_DIR=str(tmp_path)).split()

    *numbers, hits = draw()
    assert (hits, draw()) == ("0", [*numbers, "2"])
    first, second = tmp_path.rglob("*.nbc")
    second.write_bytes(data := first.read_bytes())
    first.write_bytes(data[:-99] + bytes([data[-99] ^ 1]) + data[-98:])
    assert draw() == [*numbers, "0"]


AS_A_PROGRAM = """
import sys
sys.frozen, sys.prefix = True, sys.argv[1] + "/_internal"
from d2kit import Game
Game.load(sys.prefix + "/game")
"""
SCALING = """
from d2kit import kernel
@kernel
def scale(x):
    return 2 * x
print(scale(21), sum(scale.stats.cache_hits.values()))
"""


def test_a_standalone_programs_kernels_follow_its_scripts_and_not_its_place(write_game, tmp_path):
    game = write_game(files={"game.sexp": '(defgame :scripts ("rules.py"))', "rules.py": SCALING})
    (tmp_path / "here/_internal").mkdir(parents=True)
    game.rename(tmp_path / "here/_internal/game")

    def launch(place):
        locator = {"NUMBA_CACHE_LOCATOR_CLASSES": "d2kit.jit.StandaloneCacheLocator"}
        cache = {"D2KIT_CACHE_DIR": str(tmp_path / "cache")}
        return in_new_process("-c", AS_A_PROGRAM, place.resolve(), **locator, **cache).split()

    assert launch(tmp_path / "here") == ["42", "0"]
    moved = (tmp_path / "here").rename(tmp_path / "there")
    assert launch(moved) == ["42", "1"]
    (moved / "_internal/game/rules.py").write_text(SCALING.replace("2 *", "3 *"))
    assert launch(moved) == ["63", "0"]
    assert not list(moved.rglob("*.nb?"))


def test_a_zipped_games_kernel_may_call_one_in_another_file(write_game, tmp_path):
    caller = "from .sums import scale\n@kernel\ndef twice(x):\n    return scale(scale(x))\n"
    files = {
        "game.sexp": '(defgame :scripts ("rules.py"))',
        "sums.py": SCALING,
        "rules.py": f"from d2kit import kernel\n{caller}assert twice(1) == 4",
    }
    assert command("pack", write_game(files=files), tmp_path / "game.zip").exit_code == 0


def test_a_games_kernel_may_make_arrays_and_call_the_kits():
    @kernel
    def draws(count):
        return np.array([noise(1, nth) for nth in range(count)])

    assert draws(3).tolist() == [noise(1, nth) for nth in range(3)]


@pytest.mark.parametrize("module", [__name__, "d2kit.core.random"])
def test_a_kernel_with_nowhere_to_be_cached_still_runs(monkeypatch, module):
    def double(number):
        return 2 * number

    double.__module__ = module
    monkeypatch.setattr("numba.core.caching._CacheLocator.ensure_cache_path", refuse)
    assert kernel(double)(21) == 42


def refuse(locator):
    raise PermissionError
