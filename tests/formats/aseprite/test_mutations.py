"""However a file is damaged, it either loads or is refused with a `ContentError`."""

import json
import random
import zipfile

import pytest
from PIL import Image

from d2kit.data.files import DiskFile, Files
from d2kit.data.sprites import load_sprite
from d2kit.errors import ContentError
from d2kit.formats.sheet_writer import Clip, make_compact, write_sheet
from tests.formats.aseprite import builder as ase
from tests.formats.aseprite.builder import BLUE, RED, cel, layer, solid, text

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

ROUNDS = 600
ODD_VALUES = [None, True, -1, 0, 1, 3, 2.5, 10**7, 10**30, float("nan"), "", "(:x", "..", [], {}]


def rich_file(depth):
    pixels = solid((1, 2, 3, 255), 3, 2)[..., : depth // 8]
    first = [
        ase.old_palette([RED, BLUE]),
        ase.palette([RED, BLUE]),
        ase.tileset([pixels, pixels]),
        layer("group", kind=1, opacity=200),
        layer("body", level=1),
        text("(:armor-class :flesh)"),
        layer("tiles", kind=2, blend=12),
        ase.tags(ase.tag("walk-0", 0, 0), ase.tag("walk-1", 1, 1), ase.tag("hit", 0, 1, 2)),
        text("(:stride 2 :next-stance :hit)"),
        ase.slice_("feet", (0, 1, 1, 2, 2, 1, 1)),
        cel(1, pixels, raw=True),
        text("(:impact t :sound (:a :b))"),
        ase.tilemap(2, [[1, 1 | ase.DIAGONAL_FLIP]]),
    ]
    second = [ase.link(1, 0, x=1, z=2), cel(2, pixels, opacity=9)]
    return ase.aseprite(first, second, size=(6, 4), depth=depth, flags=3)


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 6])):
        start = rng.randrange(len(data))
        length = rng.choice([1, 1, 2, 4])
        fill = rng.choice([rng.randbytes(length), b"\xff" * length, bytes(length), b"\x02"])
        data[start : start + len(fill)] = fill
    return data[: rng.randrange(len(data))] if rng.random() < 0.1 else data


def count_refusals(attempt, rounds=ROUNDS):
    refusals = 0
    for seed in range(rounds):
        try:
            sprite = load_sprite(attempt(random.Random(seed)))
            sprite.pictures()
            sprite.pictures(layered=True)
        except ContentError:
            refusals += 1
    return refusals


@pytest.mark.parametrize("depth", [8, 16, 32])
def test_aseprite_files(tmp_path, depth):
    path, whole = tmp_path / "a.ase", rich_file(depth)

    def attempt(rng):
        path.write_bytes(damaged(whole, rng))
        return DiskFile(path)

    assert 0 < count_refusals(attempt) < ROUNDS


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@pytest.mark.parametrize("is_compact", [False, True])
def test_json_sheets(tmp_path, is_compact):
    path = tmp_path / "a.json"
    frames = [{"body": solid(RED, 2, 2), "hat": solid(BLUE, 2, 2)}] * 2
    write_sheet(path, [Clip("walk", frames, data="(:stride 1)", cues={1: "(:step t)"})], (1, 1))
    if is_compact:
        make_compact(path)
    whole = path.read_text()

    def attempt(rng):
        sheet = json.loads(whole)
        holder, key = rng.choice(list(slots(sheet)))
        holder[key] = rng.choice(ODD_VALUES)
        if rng.random() < 0.2:
            del holder[key]
        data = json.dumps(sheet).encode()
        path.write_bytes(damaged(data, rng) if rng.random() < 0.2 else data)
        return DiskFile(path)

    assert 0 < count_refusals(attempt) < ROUNDS


@pytest.mark.parametrize("ending", ["png", "webp", "gif", "bmp"])
def test_pictures(tmp_path, ending):
    path = tmp_path / f"a.{ending}"
    Image.effect_mandelbrot((8, 8), (-2, -1, 1, 1), 20).save(path)
    whole = path.read_bytes()

    def attempt(rng):
        path.write_bytes(damaged(whole, rng))
        return DiskFile(path)

    assert count_refusals(attempt, rounds=100) > 0


def test_zips(tmp_path):
    path = tmp_path / "mod.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mod/assets/a.ase", rich_file(32))
        archive.writestr("mod/tables/\u00e9.sexp", "()")
    whole = path.read_bytes()

    def attempt(rng):
        path = tmp_path / f"{rng.random()}.zip"
        path.write_bytes(damaged(whole, rng))
        return Files([path]).get("assets/a.ase")

    assert 0 < count_refusals(attempt) < ROUNDS
