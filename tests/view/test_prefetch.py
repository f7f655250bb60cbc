from contextlib import closing

import numpy as np
import pytest
from PIL import Image

from d2kit import Game
from d2kit.view.prefetch import Prefetch
from d2kit.view.render.picture_cache import cache_folder
from d2kit.view.stage import Stage
from tests.drawing import RED, is_close, read

HERO = '(defprefab hero (movement) (sprite "hero.png"))'


@pytest.fixture
def folder(write_game, tmp_path, monkeypatch):
    """A game whose two pictures are noisy enough to be worth keeping."""
    monkeypatch.setenv("D2KIT_CACHE_DIR", str(tmp_path / "cache"))
    folder, rng = write_game(hero=HERO), np.random.default_rng(0)
    tiles = folder / "assets/maps/tiles.png"
    for file, size in ((folder / "assets/hero.png", (99, 99)), (tiles, Image.open(tiles).size)):
        Image.fromarray(rng.integers(0, 200, (*size[::-1], 3), np.uint8)).save(file)
    return folder


def stock(folder):
    with closing(Prefetch(Game.load(folder).content)) as prefetch:
        list(prefetch.finishing())
        return prefetch.has_work


def picture(window, folder):
    with closing(Stage(window, Game.load(folder).start())) as stage:
        stage.draw()
        assert not stage.errors
        return read(window.ctx.screen)


def test_a_first_launch_leaves_in_the_cache_all_that_play_needs(window, folder):
    Prefetch(Game.load(folder).content).close()  # as when the window is closed meanwhile
    assert [stock(folder), stock(folder)] == [True, False]
    entries = set(cache_folder().iterdir())
    picture(window, folder)
    assert set(cache_folder().iterdir()) == entries


def test_the_cache_changes_no_pixel(window, folder):
    assert (picture(window, folder) == picture(window, folder)).all()
    assert len(list(cache_folder().iterdir())) == 2


@pytest.mark.parametrize("edited", ["hero.png", "maps/tiles.png"])
def test_a_picture_edited_between_launches_shows(window, folder, edited):
    stock(folder)
    assert not is_close(picture(window, folder), RED, tolerance=2).any()
    with Image.open(folder / "assets" / edited) as image:
        image.paste(RED[:3], (30, 12, 36, 18))
        image.save(folder / "assets" / edited)
    assert is_close(picture(window, folder), RED, tolerance=2).any()
