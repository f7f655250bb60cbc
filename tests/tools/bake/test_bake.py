import numpy as np
import pytest
from click.testing import CliRunner

from d2kit.cli import d2kit
from d2kit.data.files import DiskFile
from d2kit.data.sprites import load_sprite
from d2kit.errors import D2KitError
from d2kit.tools.bake.blender import find_blender, run_in_blender

QUICK = ["--tile-width", "32", "--samples", "2", "--quality", "100"]
EAST, SOUTH, WEST, NORTH = range(4)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    if not find_blender():
        pytest.skip("needs Blender")
    folder = tmp_path_factory.mktemp("models")
    run_in_blender("tests.tools.bake.models:save_all", folder=folder)
    (folder / "broken.glb").write_text("not a model")
    return folder


def bake(model, sheet, *options):
    arguments = ["sprite", "bake", str(model), str(sheet), *QUICK, *options]
    CliRunner().invoke(d2kit, arguments, catch_exceptions=False)
    return load_sprite(DiskFile(sheet))


def spots(sprite, frame, layer=0, channel=None):
    """Where solid pixels lie from the feet: all of them, or those in which `channel` dominates."""
    pictures = sprite.pictures(layered=True)
    if pictures.index[layer, frame] < 0:
        return np.empty((0, 2))
    pixels = pictures.images[pictures.index[layer, frame]].astype(int)
    found = pixels[..., 3] > 200
    if channel is not None:
        found &= 2 * pixels[..., channel] > pixels[..., :3].sum(axis=2)
    return np.argwhere(found)[:, ::-1] + pictures.offsets[layer, frame]


@pytest.fixture(scope="module")
def golem(models):
    return bake(models / "golem.blend", models / "golem.json", "--directions", "4")


def test_a_loop_drops_its_repeated_pose_and_keeps_its_stride_and_steps(golem):
    walk = golem.stances["walk"]
    assert len(walk.frames[0]) == 3
    assert walk.duration == pytest.approx(0.25, abs=0.002)
    assert walk.stride == 1.5
    assert walk.steps == pytest.approx((0.083,))


def test_an_open_action_keeps_its_last_pose_and_its_impact(golem):
    attack = golem.stances["attack"]
    assert len(attack.frames[0]) == 3
    assert attack.impact == pytest.approx(0.166)


def test_directions_start_east_and_turn_clockwise(golem):
    noses = [spots(golem, frames[0], channel=0) for frames in golem.stances["walk"].frames]
    assert noses[EAST][:, 0].min() > 8
    assert noses[WEST][:, 0].max() < -8
    assert abs(noses[SOUTH][:, 0].mean()) < 2
    assert len(noses[NORTH]) < len(noses[SOUTH]) / 2


def test_the_model_stands_on_its_feet_over_a_shadow(golem):
    frame = golem.stances["walk"].frames[NORTH][0]
    solid = spots(golem, frame)
    half_side = 32 / np.sqrt(2) / 2
    assert solid[:, 0].min() == pytest.approx(-half_side, abs=1.5)
    assert solid[:, 1].max() + 1 == pytest.approx(half_side / 2, abs=1)
    pictures = golem.pictures(layered=True)
    pixels = pictures.images[pictures.index[0, frame]]
    assert ((pixels[..., 3] > 30) & (pixels[..., :3].max(axis=2) == 0)).sum() > 20


def test_gltf_gives_what_the_blend_gave(models, golem):
    imported = bake(models / "golem.glb", models / "glb.json", "--directions", "4")
    assert imported.stances.keys() == golem.stances.keys()
    for name in golem.stances:
        ours, theirs = (spots(s, s.stances[name].frames[EAST][-1]) for s in (golem, imported))
        assert theirs.mean(axis=0) == pytest.approx(ours.mean(axis=0), abs=0.5)


def test_the_body_hides_its_equipment_and_emission_gets_a_layer(models):
    options = ["--directions", "4", "--stance", "Walk", "--fps", "4"]
    sprite = bake(models / "equipped.blend", models / "equipped.json", *options)
    layers = [(layer.name, layer.visible) for layer in sprite.layers]
    assert layers == [("body", True), ("pack", False), ("glow", True)]
    (frames,) = (stance.frames for stance in sprite.stances.values())
    assert len(spots(sprite, frames[NORTH][0], layer=1, channel=2)) > 20
    assert len(spots(sprite, frames[SOUTH][0], layer=1)) == 0
    assert len(spots(sprite, frames[SOUTH][0], layer=2, channel=1)) > 20


def test_height_scales_the_model_and_its_stride(models):
    options = ["--directions", "1", "--stance", "walk", "--height", "2"]
    sprite = bake(models / "centimetres.blend", models / "scaled.json", *options)
    assert sprite.stances["walk"].stride == pytest.approx(0.03)
    assert 50 < sprite.size[1] < 100


@pytest.mark.parametrize(
    ("model", "options", "message"),
    [
        ("broken.glb", [], "broken.glb: Blender cannot read it"),
        ("empty.blend", [], "nothing to draw"),
        ("textured.blend", [], "lost.png' is missing"),
        ("centimetres.blend", [], "give its height in tiles with --height"),
        ("golem.blend", ["--stance", "wlak"], "did you mean 'walk'"),
    ],
)
def test_a_bad_model_is_explained_and_writes_nothing(models, tmp_path, model, options, message):
    with pytest.raises(D2KitError, match=message):
        bake(models / model, tmp_path / "sheet.json", *options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("model", "sheet", "message"),
    [
        ("model.fbx", "sheet.json", "a model must be .blend"),
        ("model.glb", "sheet.png", "must end in .json"),
        ("model.glb", "sheet.json", "baking needs Blender"),
    ],
)
def test_what_is_refused_before_blender_starts(tmp_path, monkeypatch, model, sheet, message):
    monkeypatch.setenv("D2KIT_BLENDER", "no-such-program")
    (tmp_path / model).touch()
    with pytest.raises(D2KitError, match=message):
        bake(tmp_path / model, tmp_path / sheet)
