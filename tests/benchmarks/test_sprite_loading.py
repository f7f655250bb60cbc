"""Loading a baked sheet of 4 megapixels, beside decoding its picture and nothing else."""

import numpy as np
import pytest
from PIL import Image

from d2kit.data.files import DiskFile
from d2kit.data.sprites import load_sprite
from d2kit.formats.sheet_writer import Clip, write_sheet
from d2kit.view.sprite_pictures import decode

pytestmark = pytest.mark.benchmark(group="sprite sheet")

STANCES, DIRECTIONS, FRAMES = 6, 8, 8
LAYERS = "shadow", "body"
CEL_SIZE = 64, 80


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    rng = np.random.default_rng(0)

    def figure():
        coarse = Image.fromarray(rng.integers(0, 256, (20, 16, 4), np.uint8))
        return np.asarray(coarse.resize(CEL_SIZE, Image.Resampling.BICUBIC))

    clips = [
        Clip(f"s{stance}-{direction}", [{name: figure() for name in LAYERS} for _ in range(FRAMES)])
        for stance in range(STANCES)
        for direction in range(DIRECTIONS)
    ]
    path = tmp_path_factory.mktemp("sheet") / "monster.json"
    write_sheet(path, clips, feet=(32, 70))
    return path


def test_decoding_alone(benchmark, sheet):
    benchmark(lambda: np.asarray(Image.open(sheet.with_suffix(".webp"))))


def test_timing(benchmark, sheet):
    assert len(benchmark(load_sprite, DiskFile(sheet)).stances) == STANCES


@pytest.mark.parametrize("layered", [False, True], ids=["merged", "layered"])
def test_decoding_and_trimming(benchmark, sheet, layered):
    sprite = load_sprite(DiskFile(sheet))
    assert benchmark(lambda: sprite.pictures(layered)).images


def test_pictures_from_the_cache(benchmark, sheet):
    assert len(benchmark(decode, load_sprite(DiskFile(sheet)), True).picture_set.sizes)
