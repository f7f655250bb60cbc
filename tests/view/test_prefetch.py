from contextlib import closing
from itertools import chain, islice

import numpy as np
import pytest
from PIL import Image

from d2kit import Game
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.view.prefetch import Prefetch, is_first_launch
from d2kit.view.render.picture_cache import cache_folder
from d2kit.view.stage import Stage
from d2kit.view.startup import looking_ahead
from tests.drawing import RED, is_close, noise, read, write_figure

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
    game = Game.load(folder)
    if has_work := is_first_launch(game.content):
        with closing(Prefetch(game.content)) as prefetch:
            list(chain(prefetch.beginning(game), prefetch.finishing_first_launch()))
    return has_work


def picture(window, folder):
    with closing(Stage(window, Game.load(folder).start())) as stage:
        stage.draw()
        assert not stage.errors
        return read(window.ctx.screen)


def test_a_first_launch_leaves_in_the_cache_all_that_the_first_area_needs(window, folder):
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


@pytest.fixture
def road(write_game, tmp_path, monkeypatch):
    """The field leads to the wood, and that to the hill. Each has its own beast."""
    monkeypatch.setenv("D2KIT_CACHE_DIR", str(tmp_path / "cache"))
    beasts = {"R": "rat", "W": "wolf", "G": "goat"}
    tables = "".join(f'(defprefab {name} (sprite "{name}.json"))' for name in beasts.values())
    legend = beasts | {"1": ("exit", {"exit.to": "wood"}), "2": ("exit", {"exit.to": "hill"})}
    plans = {"wood": "@..W..2", "hill": "@..G"}
    folder = write_game(tables, "@..R..1", legend, plans, hero=HERO)
    Image.fromarray(noise(99, 99)).save(folder / "assets/hero.png")
    for seed, name in enumerate(beasts.values()):
        write_figure(folder / f"assets/{name}.json", body=noise(99, 99, seed))
    return folder


def test_a_first_launch_reads_nothing_beyond_the_first_area(road):
    game = Game.load(road)
    with closing(Prefetch(game.content)) as prefetch:
        list(prefetch.beginning(game))
    assert set(game.content.sprites) == {"hero.png", "rat.json"}
    assert set(game.content.maps) == {"maps/field.tmx"}


def test_the_next_area_is_decoded_before_it_is_entered(window, road):
    game = Game.load(road)
    picture(window, road)
    with closing(Prefetch(game.content)) as prefetch:
        list(chain(prefetch.around(game.start()), prefetch.finishing()))
    entries = set(cache_folder().iterdir())
    with closing(Stage(window, game.start(map="wood"))) as stage:
        stage.draw()
    assert set(cache_folder().iterdir()) == entries


def test_play_keeps_one_area_ahead(person, road):
    me = person(folder=road).play()
    with closing(looking_ahead(me.loop.app)) as steps:
        list(islice(steps, 20))
        assert {"wolf.json", "goat.json"} & set(me.game.content.sprites) == {"wolf.json"}
        me.world.send(Cheat(0, "(travel wood)"))
        me.wait(1)
        list(islice(steps, 20))
        assert "goat.json" in me.game.content.sprites
