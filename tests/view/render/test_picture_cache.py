import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import d2kit
from d2kit.view.render import picture_cache
from d2kit.view.render.picture_cache import WORTH_KEEPING, cache_folder, cached

LARGE = bytes(WORTH_KEEPING)


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("D2KIT_CACHE_DIR", str(tmp_path / "çache"))


def fetch(ingredient, made):
    """Gives `made` on a miss, and on a hit whatever was made before."""
    return cached(lambda: [LARGE, ingredient], lambda: [np.full(1000, made)])[0][0]


def test_an_entry_serves_until_an_ingredient_changes():
    assert [fetch(b"old", 1), fetch(b"old", 2), fetch(b"new", 3), fetch(b"old", 4)] == [1, 1, 3, 1]


def test_no_entry_outlives_a_change_to_the_code_that_decodes(tmp_path):
    package = Path(d2kit.__file__).parent
    shutil.copytree(package, tmp_path / "d2kit", ignore=shutil.ignore_patterns("__pycache__"))
    script = "from d2kit.view.render.picture_cache import entry_path; print(entry_path([]))"

    def entry():
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)

    before = entry()
    assert entry() == before
    with (tmp_path / "d2kit/formats/color_profiles.py").open("a") as file:
        file.write("# mended\n")
    assert entry() != before


def test_arrays_of_any_size_come_back_whole():
    sizes = (3, 2), (1000, 700), (0, 5), (9,)
    made = [np.random.default_rng(0).integers(99, size=size).T for size in sizes]
    cached(lambda: [LARGE], lambda: made)
    for array, expected in zip(cached(lambda: [LARGE], list), made, strict=True):
        assert np.array_equal(array, expected)


def test_a_damaged_entry_is_made_again():
    fetch(b"", 1)
    (entry,) = cache_folder().iterdir()
    whole, rng = entry.read_bytes(), np.random.default_rng(0)
    flipped = [whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :] for at in (0, 50, 4000)]
    for damaged in [*flipped, *(whole[:end] for end in rng.integers(len(whole), size=5)), b""]:
        entry.write_bytes(damaged)
        arrays = cached(lambda: [LARGE, b""], lambda: [np.full(1000, 1)])
        assert [array.tolist() for array in arrays] == [[1] * 1000]
    assert fetch(b"", 2) == 1


def test_what_was_made_while_a_file_was_being_saved_is_not_kept():
    versions = iter([b"old", b"new"])
    cached(lambda: [LARGE, next(versions)], lambda: [np.zeros(1)])
    assert [fetch(b"old", 1), fetch(b"new", 2)] == [1, 2]


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "çache").write_text("a file, where the folder should be")
    assert [fetch(b"", 1), fetch(b"", 2)] == [1, 2]


def test_the_entries_used_longest_ago_make_way(monkeypatch):
    monkeypatch.setattr(picture_cache, "MOST_BYTES", 20_000)
    fetch(b"first", 1), fetch(b"second", 2)
    for entry in cache_folder().iterdir():
        os.utime(entry, (0, 0))
    fetch(b"first", 0), fetch(b"third", 3)
    assert [fetch(b"first", 0), fetch(b"third", 0), fetch(b"second", 0)] == [1, 3, 0]
