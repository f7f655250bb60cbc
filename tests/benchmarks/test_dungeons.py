"""Generating a dungeon of 128 x 128 tiles, with its palette already read."""

import functools
import itertools
from dataclasses import replace

import pytest

from d2kit.data.dungeons import Visit, generate_dungeon
from d2kit.formats.tiled import read_map
from tests.dungeon_files import RECIPE, write_palette
from tests.tiled_files import Folder

TARGET_SECONDS = 0.2


@pytest.mark.parametrize("style", ["rooms", "caves"])
def test_generating_a_large_dungeon(benchmark, tmp_path, style):
    write_palette(Folder(tmp_path))
    load = functools.cache(lambda path: read_map(tmp_path / path))
    recipe, seeds = replace(RECIPE, style=style, size=(128, 128)), itertools.count()

    def generate():
        return generate_dungeon(recipe, Visit(next(seeds), 1, "above", "below"), load)

    benchmark.pedantic(generate, rounds=20, warmup_rounds=1)
    assert benchmark.stats["median"] < TARGET_SECONDS
