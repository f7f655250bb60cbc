import numpy as np
import pytest

from d2kit import Game
from d2kit.errors import D2KitError
from d2kit.formats.tiled import read_map
from d2kit.spatial.maps.level import current_level
from tests.commands import command
from tests.dungeon_files import FIRST_PROP, write_palette
from tests.tiled_files import Folder, element, properties

TABLES = """
(defarea vaults :dungeon vaults :above field :below field)
(defdungeon vaults :palette "maps/palette.tmx" :size (40 40) :packs (:members (rat) :size (2 4)))
(defprefab rat (health :max 3))
"""


@pytest.fixture
def game(write_game):
    folder = write_game(TABLES)
    write_palette(Folder(folder / "assets/maps"))
    return folder


def run(*arguments):
    return command("dungeon", *arguments)


def test_export_gives_the_level_that_the_same_seed_plays(game, tmp_path):
    run("export", game, "vaults", tmp_path / "out.tmx", "--seed", 5)
    played = current_level(Game.load(game).start(5, map="vaults")).map
    exported = read_map(tmp_path / "out.tmx")
    for ours, theirs in zip(played.tile_layers, exported.tile_layers, strict=True):
        assert np.array_equal(ours.gids, theirs.gids)
    assert "rat" in {item.class_name for item in exported.objects}


def test_export_keeps_a_map_that_is_already_there(game, tmp_path):
    (out := tmp_path / "out.tmx").write_text("a day's work")
    with pytest.raises(D2KitError, match="--force"):
        run("export", game, "vaults", out)
    assert out.read_text() == "a day's work"


def test_a_misspelt_area(game):
    with pytest.raises(D2KitError, match="did you mean 'vaults'"):
        run("check", game, "valts")


def test_check_finds_stairs_that_cannot_be_walked_onto(game):
    assert "All 3 seeds" in run("check", game, "vaults", "--seeds", 3).output
    solid = element("tile", properties(name="stairs-down", collides=True), id=FIRST_PROP + 15)
    kit = game / "assets/maps/kit.tsx"
    kit.write_text(kit.read_text().replace("</tileset>", solid + "</tileset>"))
    with pytest.raises(D2KitError, match=r"seed 0: the exit at \d+, \d+ cannot be reached"):
        run("check", game, "vaults", "--seeds", 100)  # enough for worker processes


@pytest.mark.parametrize("area", ["catacombs", "caves", "depths"])
def test_the_demo_can_be_finished(area):
    assert "can be finished" in run("check", "demo", area, "--seeds", 3).output
