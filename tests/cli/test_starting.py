"""Starting from a save, or with a given level, kit and story."""

import pytest

from d2kit import D2KitError, Experience, Game, Inventory, Origin, hero, read_save
from d2kit.engine.run_options import RunOptions
from d2kit.view.launch import LaunchOptions
from tests.commands import answer, command, in_new_process
from tests.playing import write_small_game

STORY = """
(defitem bone)
(defquest bones :objective (kill rat 99) :rewards (take-item bone 3) (give-gold 50))
(defprefab mourner (appears (not (quest-done bones))))
(defprefab reveller (appears (quest-done bones)))
"""
START = "(reach-level 7) (give-item bone) (skip-quest bones)"


@pytest.fixture
def game(write_game):
    legend = {"m": "mourner", "r": "reveller"}
    return write_small_game(write_game, STORY, plan="@....\n..m.r", legend=legend)


def test_a_run_starts_with_a_level_a_kit_and_an_area_that_suits_its_story(game):
    world = RunOptions(do=(START, "(take-gold 20)")).begin(Game.load(game)).world
    assert hero(world)[Experience].level == 7
    assert hero(world)[Inventory].gold == 30
    assert "bone" in [held.item.base for held in hero(world)[Inventory].items]
    prefabs = {one[Origin].prefab for one in world.having()}
    assert "reveller" in prefabs and "mourner" not in prefabs


def test_a_recording_keeps_the_start(game, tmp_path):
    played = answer("simulate", game, "--do", START, "--ticks", 20, "--record", tmp_path / "r.json")
    assert answer("replay", tmp_path / "r.json", "--headless") == played
    assert played["digest"] != answer("simulate", game, "--ticks", 20)["digest"]


@pytest.mark.parametrize(
    ("effects", "message"),
    [
        ("(skip-quest bnoes)", "--do:1:13: .*did you mean 'bones'"),
        ("(reach-levle 3)", "did you mean 'reach-level'"),
        ("(give-item bone", "never closed"),
        ("(take-gold 9)", r"\(take-gold 9\) was refused: You need 9"),
    ],
)
@pytest.mark.parametrize("many", [(), ("--runs", 2, "--jobs", 1)])
def test_a_mistake_is_named(game, effects, message, many):
    with pytest.raises(D2KitError, match=message):
        command("simulate", game, "--do", effects, "--ticks", 1, *many)


def test_run_goes_on_from_a_save_and_leaves_it_alone(game, tmp_path):
    save, record = tmp_path / "s.json", tmp_path / "r.json"
    command("simulate", game, "--bot", "--do", START, "--ticks", 100, "--save", save)
    before = save.read_bytes()
    picture = "--screenshot", tmp_path / "p.png", "--size", "64x64"
    playing = "run", game, "--load", save, "--ticks", 5, "--record", record, *picture
    in_new_process("-m", "d2kit", *playing)  # A second window here would spoil the tests that draw.
    assert answer("replay", record, "--headless")["ticks"] == 105
    with pytest.raises(D2KitError, match="needs that file"):
        command("run", game, "--load", save, "--record", save, *picture)
    assert save.read_bytes() == before

    loaded = Game.load(game)
    assert read_save(save, loaded).bot and LaunchOptions(load=save, bot=True).begin(loaded).bot
    assert LaunchOptions(load=save).begin(loaded).bot is None


def test_a_server_starts_from_a_save_but_not_over_the_run_that_it_keeps(game, tmp_path):
    save = tmp_path / "s.json"
    command("simulate", game, "--ticks", 100, "--save", save)
    serve = "serve", game, "--bind", "127.0.0.1", "--port", 0, "--ticks", 2, "--load", save
    assert answer(*serve, "--save", tmp_path / "kept")["ticks"] == 102
    with pytest.raises(D2KitError, match="kept here already"):
        command(*serve, "--save", tmp_path / "kept")
