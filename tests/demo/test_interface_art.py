"""The baked interface art, as the game will read it."""

import numpy as np
import pytest
from PIL import Image

from d2kit.data.files import DiskFile
from d2kit.data.sprites import load_sprite
from demo.art.recipe import ASSETS

EFFECTS = sorted(ASSETS.glob("sprites/effects/*.json"))
EMBLEMS = sorted([*ASSETS.glob("icons/skills/*.png"), *ASSETS.glob("icons/statuses/*.png")])
FAINT = 24


def test_every_item_has_an_icon_and_lies_on_the_ground():
    loot = load_sprite(DiskFile(ASSETS / "sprites/loot/loot.json"))
    assert set(loot.stances) == {icon.stem for icon in ASSETS.glob("icons/items/*.png")}
    assert (loot.pictures().index >= 0).all()


@pytest.mark.parametrize("path", EMBLEMS, ids=lambda path: path.stem)
def test_emblems_are_opaque(path):
    assert np.asarray(Image.open(path).convert("RGBA"))[..., 3].min() == 255


@pytest.mark.parametrize("path", EFFECTS, ids=lambda path: path.stem)
def test_no_effect_is_cut_off_by_its_canvas(path):
    sprite = load_sprite(DiskFile(path))
    pictures = sprite.pictures(layered=True)
    shown = pictures.index >= 0
    for image, corner in zip(pictures.index[shown], pictures.offsets[shown], strict=True):
        points = np.argwhere(pictures.images[image][..., 3].T > FAINT) + corner + sprite.feet
        assert (points > 0).all()
        assert (points < np.subtract(sprite.size, 1)).all()
