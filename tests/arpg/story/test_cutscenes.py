"""Cutscenes, barks and subtitles, from the manual's own recipes."""

import re
import shutil
from pathlib import Path

import pytest

from d2kit import Game, Health, MoveTo, Notice, Point, Run, Session, SkipCutscene, digest, hero
from d2kit.arpg.story.performances import performance_in
from d2kit.testing import do, run_for, run_until
from d2kit.testing.plans import plan_files
from d2kit.tools.check import find_mistakes
from tests.arpg.story.helpers import edit, saved_and_loaded, send
from tests.coop import join, write_shared_game
from tests.playing import Person, write_small_game

PAGE = (Path(__file__).parents[3] / "docs" / "cutscenes.md").read_text(encoding="utf-8")
RECIPES = "\n".join(re.findall(r"```lisp\n(.*?)```", PAGE, re.DOTALL))


@pytest.fixture
def game(write_game):
    return Game.load(write_shared_game(write_game, RECIPES))


def ambush(world):
    ogre = world.spawn("ogre", hero(world).position.moved(Point(8, 0), 1))
    run_until(world, lambda: performance_in(world))
    world.step(2)
    return ogre


def heard(world):
    lines = []
    world.subscribe(Notice, lambda notice: lines.append((notice.about, notice.text)))
    return lines


def test_nobody_moves_or_is_hurt_but_as_the_shots_say(game):
    world = game.start(1)
    ogre, me, notices = ambush(world), hero(world), heard(world)
    start = me.position
    send(world, MoveTo(0, Point(1, 1)))
    do(world, "(damage 30)")
    run_for(world, 1.5)
    assert ogre.position.distance_to(start) > 7.5
    run_until(world, lambda: not performance_in(world))
    assert me.position == start and me[Health].wounds == 0
    assert 1 < ogre.position.distance_to(start) < 2
    assert world.state(Run).flags["met-grum"] and notices == [(None, "There is no way round.")]
    run_until(world, lambda: me[Health].wounds)


def test_skipping_leaves_the_world_as_watching_does(game):
    watched, skipped = game.start(1), game.start(1)
    ogres = ambush(watched), ambush(skipped)
    run_until(watched, lambda: not performance_in(watched))
    send(skipped, SkipCutscene(0))
    assert not performance_in(skipped)
    assert skipped.state(Run).flags == watched.state(Run).flags
    assert ogres[0].position.distance_to(ogres[1].position) < 0.3


def test_going_on_ends_only_the_shot_that_the_player_saw(game):
    world = game.start(1)
    ambush(world)
    for _ in range(2):
        send(world, SkipCutscene(0, shot=0))
    assert performance_in(world).shot == 1


def test_a_save_in_mid_stride_goes_on_exactly(game, tmp_path):
    world = game.start(1)
    ambush(world)
    run_for(world, 3)
    loaded = saved_and_loaded(game, world, tmp_path)
    assert performance_in(loaded).shot == 1
    for one in (world, loaded):
        run_for(one, 12)
    assert digest(loaded) == digest(world) and not performance_in(loaded)


def test_all_in_the_area_must_agree_to_skip_and_others_play_on(game):
    world = game.start(1)
    world.viewer = hero(world)
    join(world, "ann")
    away = join(world, "bob")
    with world.visiting(away):
        do(world, "(travel cave)", source=away)
    world.step(2)
    ambush(world)
    send(world, MoveTo(2, Point(9.5, 4.5)))
    send(world, SkipCutscene(0))
    run_for(world, 1.9)
    with world.visiting(away):
        assert away.position.distance_to(Point(9.5, 4.5)) < 0.5
    assert performance_in(world)
    send(world, SkipCutscene(1))
    assert not performance_in(world)


def test_an_edit_that_shortens_it_frees_everyone(game):
    world = game.start(1)
    ambush(world)
    run_for(world, 3)
    edit(game, world, RECIPES[RECIPES.index(":shots") : RECIPES.index(":then")], "")
    run_until(world, lambda: hero(world)[Health].wounds)


def test_a_shot_is_left_out_unless_its_condition_holds(write_game):
    shots = """(defcutscene end :shots (:do (set-flag kind) :seconds 1)
      ("Cruel." (set-flag blamed) :seconds 9 :if (not (flag kind)))
      ("Kind." (set-flag thanked) :seconds 1 :if (flag kind)))"""
    world = Game.load(write_shared_game(write_game, shots)).start(1)
    do(world, "(cutscene end)")
    run_for(world, 2.2)
    assert not performance_in(world) and set(world.state(Run).flags) == {"kind", "thanked"}


def test_a_misspelt_name_is_reported(write_game):
    folder = write_shared_game(write_game, RECIPES.replace(":camera ogre", ":camera ogr"))
    mistakes = "".join(map(str, find_mistakes(Game.load(folder).source)))
    assert "object or prefab" in mistakes and "'ogr'" in mistakes


def test_two_gossips_take_turns_and_one_alone_has_no_conversations(game):
    world = game.start(1)
    first, lines = world.spawn("gossip", hero(world).position.moved(Point(2, 0), 1)), heard(world)
    run_for(world, 60)
    assert lines == [(first, "Cold, for June.")] * 3
    second = world.spawn("gossip", first.position.moved(Point(0, 1), 1))
    run_until(world, lambda: lines[-1][1] == "That was the front.", 90)
    assert [who for who, _ in lines[-3:]] in ([first, second, first], [second, first, second])


def test_a_pad_goes_on_and_skips_and_the_hud_is_put_away(window, write_game):
    person = Person(window, write_small_game(write_game, RECIPES)).play()
    try:
        person.world.spawn("ogre", hero(person.world).position.moved(Point(3, 0), 1))
        person.wait(1)
        assert "Grum of the Bridge" in person.screen
        person.tap("pad-a")
        person.wait(0.2)
        assert "Nobody crosses." in person.screen and "Grum" in person.screen
        person.tap("pad-b")
        person.wait(0.2)
        assert "There is no way round." in person.screen
        person.app.settings.subtitles = True
        person.world.spawn("gossip", hero(person.world).position.moved(Point(0, 1), 1))
        person.wait(0.7)
        assert "Gossip: " in person.screen
    finally:
        person.leave()


def test_thunder_is_captioned_at_its_flash(window, write_game):
    tables = """
    (defsound thunder :files ("boom.ogg") :caption "Thunder")
    (defweather storm :lightning 2 :thunder thunder)
    (defclimate stormy :weathers ((storm 1)))
    (defarea moor :map "moor.tmx" :climate stormy)
    """
    files = {f"assets/{name}": one for name, one in plan_files("moor.tmx", "@.", {}).items()}
    folder = write_small_game(write_game, tables, files=files)
    shutil.copy(Path(__file__).parents[3] / "assets/sounds/click.ogg", folder / "assets/boom.ogg")
    person = Person(window, folder)
    try:
        person.app.settings.subtitles = True
        person.app.play(Session(person.game.start(1, "moor")))
        person.wait(2.2)
        assert "[Thunder]" in person.screen
    finally:
        person.leave()
