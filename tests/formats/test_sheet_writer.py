import json

import numpy as np
import pytest

from d2kit.data.sprites import load_sprite
from d2kit.errors import ContentError
from d2kit.formats.disk import DiskFile
from d2kit.formats.sheet_writer import Clip, make_compact, write_sheet


def blot(seed):
    rng = np.random.default_rng(seed)
    canvas = np.zeros((32, 24, 4), np.uint8)
    canvas[seed : seed + 9, 3:11] = rng.integers(1, 256, (9, 8, 4))
    return canvas


@pytest.mark.parametrize("compactions", [0, 1, 2])
def test_what_is_written_reads_back(tmp_path, compactions):
    clips = [
        Clip(
            "walk-0",
            [{"body": blot(1), "axe": blot(2)}, {"body": blot(1)}],
            [50, 70],
            data="(:stride 1.5)",
            cues={1: "(:step t)"},
        ),
        Clip("walk-1", iter([{"body": blot(3)}, {"body": blot(3) * 0}]), 60),
    ]
    layers = {"body": "", "axe": "(:weapon-class :axe :hidden t)"}
    write_sheet(tmp_path / "a.json", clips, feet=(12, 20), layers=layers, quality=None)
    for _ in range(compactions):
        make_compact(tmp_path / "a.json")
    sprite = load_sprite(DiskFile(tmp_path / "a.json"))
    walk, pictures = sprite.stances["walk"], sprite.pictures(layered=True)
    assert (sprite.size, sprite.feet, sprite.frame_count) == ((24, 32), (12, 20), 4)
    assert (walk.durations, walk.steps, walk.stride) == ((0.05, 0.07), (0.05,), 1.5)
    assert [layer.visible for layer in sprite.layers] == [True, False]
    assert pictures.index.tolist() == [[0, 0, 2, -1], [1, -1, -1, -1]]
    assert pictures.offsets[1, 0].tolist() == [3 - 12, 2 - 20]
    assert np.array_equal(pictures.images[1], blot(2)[2:11, 3:11])


def test_lossy_sheets_keep_alpha_exactly(tmp_path):
    write_sheet(tmp_path / "a.json", [Clip("idle", [{"body": blot(0)}])], feet=(0, 0))
    [image] = load_sprite(DiskFile(tmp_path / "a.json")).pictures().images
    assert np.array_equal(image[..., 3], blot(0)[:9, 3:11, 3])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"durations": [0]}, '"durations" must list'),
        ({"cels": []}, "for each of the 1 layers"),
        ({"cels": [[]]}, "for each of the 1 frames"),
        ({"cels": [[[0, 0, 8, 9.5, 3, 0]]]}, r"a.json: cels\[0\]\[0\] must be \[\] or"),
    ],
)
def test_a_mistake_in_a_compact_sheet_is_named(tmp_path, change, message):
    write_sheet(path := tmp_path / "a.json", [Clip("idle", [{"body": blot(0)}])], feet=(0, 0))
    make_compact(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(ContentError, match=message):
        load_sprite(DiskFile(path))
