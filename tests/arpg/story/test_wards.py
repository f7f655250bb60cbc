"""Escorts, defences and time limits, from the manual's own recipe."""

import re
from pathlib import Path

import pytest

from d2kit import Bot, Game, MoveTo, Point, Run, Session, hero, quest_log
from d2kit.arpg.story.quests import standing_of
from d2kit.testing import do, run_for, run_until
from tests.arpg.story.helpers import saved_and_loaded, send
from tests.coop import join, write_shared_game

PAGE = (Path(__file__).parents[3] / "docs" / "story.md").read_text(encoding="utf-8")
RECIPE = re.search(r"## Escorts.*?```lisp\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture
def game(write_game):
    return Game.load(write_shared_game(write_game, RECIPE + "(defprefab monk (body))"))


def set_out(game):
    world = game.start(1)
    novice = world.spawn("novice", Point(5, 4.5))
    world.spawn("monk", Point(40, 4.5))
    do(world, "(start-quest novice)")
    return world, novice


def test_the_ward_must_arrive_and_then_last(game, tmp_path):
    world, novice = set_out(game)
    assert quest_log(world)[0].wards == (novice,)
    send(world, MoveTo(0, Point(43, 4.5)))
    run_until(world, lambda: quest_log(world)[0].steps[0].is_met)
    assert novice.position.distance_to(Point(40, 4.5)) <= 3
    run_for(world, 4)
    world = saved_and_loaded(game, world, tmp_path)
    assert run_until(world, lambda: standing_of(world, "novice") == "done") == pytest.approx(6, 0.1)


def test_its_death_loses_the_quest_which_can_be_forgotten_and_begun_again(game):
    world, novice = set_out(game)
    do(world, "(kill)", novice)
    run_for(world, 0.3)
    assert standing_of(world, "novice") == "failed" and world.state(Run).flags["failed-tam"]
    do(world, "(revive) (forget-quest novice) (start-quest novice)", novice)
    run_for(world, 1)
    assert standing_of(world, "novice") == "active"


def test_the_clock_runs_no_faster_for_players_in_two_areas(game):
    world, _ = set_out(game)
    do(world, "(travel cave)", source=join(world, "ann"))
    run_for(world, 100)
    assert quest_log(world)[0].seconds_left == pytest.approx(20, abs=0.3)
    assert run_until(world, lambda: standing_of(world, "novice") == "failed", 21) > 19


def test_the_bot_keeps_with_its_ward(game):
    world, novice = set_out(game)
    session = Session(world, Bot())
    while standing_of(world, "novice") == "active":
        session.step()
        assert hero(world).position.distance_to(novice.position) < 9
    assert standing_of(world, "novice") == "done"
