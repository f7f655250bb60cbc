import subprocess
import sys

from d2kit.jit import kernel

USE_A_KERNEL = """
import sys
from d2kit.data.sprites import direction_index
print(direction_index(1.0, 1.0, 8), "numba.np.linalg" in sys.modules)
"""


def test_a_cached_kernel_runs_without_starting_the_compiler():
    for _ in range(2):
        printed = subprocess.check_output([sys.executable, "-c", USE_A_KERNEL], text=True)
    assert printed.split() == ["2", "False"]


def test_a_kernel_with_nowhere_to_be_cached_still_runs(monkeypatch):
    def double(number):
        return 2 * number

    monkeypatch.setattr("numba.core.caching._CacheLocator.ensure_cache_path", refuse)
    assert kernel(double)(21) == 42


def refuse(locator):
    raise PermissionError
