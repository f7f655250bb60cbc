import re
from pathlib import Path

import pytest

from d2kit import (
    D2KitError,
    Interact,
    Notice,
    Session,
    current_hour,
    current_weather,
    digest,
    read_save,
    write_save,
)
from d2kit.engine.reload import reload_game
from d2kit.testing import Sandbox, plan_as_tmx
from d2kit.tools.check import find_mistakes

SKY = """
(defrules day :seconds 24 :starts 17)
(defweather clear)
(defweather rain)
(defclimate temperate :weathers ((clear 3) (rain 1)) :lasts 1)
(defclimate stopped :hour 6)
(defarea moor :map "maps/field.tmx" :climate temperate)
(defarea summit :map "maps/field.tmx" :climate stopped)
(defprefab bat (faction monsters) (health))
(defprefab bats (pack (bat 3)))
(defprefab roost (spawner bats (time-of-day night) :on-come (notice "in") :on-go (notice "out")))
"""
TO_MOOR = {"m": ("exit", {"exit.to": "moor"})}


@pytest.fixture
def box(write_game):
    return Sandbox(write_game(SKY), map="moor")


def weathers_of(world, seconds):
    names = []
    for _ in range(seconds):
        names.append(current_weather(world).name)
        world.step(60)
    return names


def test_the_manuals_recipe(write_game):
    page = (Path(__file__).parents[2] / "docs/sky.md").read_text(encoding="utf-8")
    moor = plan_as_tmx(
        "b@.....g.f", {"b": "bed", "g": "barrow", "f": ("exit", {"exit.to": "field"})}
    )
    recipe = re.search(r"```lisp\n(.*?)```", page, re.DOTALL)[1]
    folder = write_game(recipe, "@.m", TO_MOOR, files={"assets/maps/moor.tmx": moor})
    box = Sandbox(folder, map="moor")
    box.do("(set-hour 19.98)")
    assert not box.all("ghost")
    box.run_until(lambda: len(box.all("ghost")) == 3)
    box.send(Interact(0, box.all("bed")[0]))
    box.run_until(lambda: not box.all("ghost"))
    assert box.holds("(all (time-of-day day) (weather clear))")
    assert [str(one) for one in find_mistakes(box.game.source)] == []


def test_the_hours_pass(box):
    assert box.holds("(time-of-day day)") and box.holds("(hour-between 17 18)")
    box.run_for(1.5)
    assert box.holds("(time-of-day dusk night)") and box.holds("(at-least (hour) 18.4)")
    box.run_for(6)
    assert current_hour(box.world) == pytest.approx(0.5)
    assert box.holds("(time-of-day night)") and box.holds("(hour-between 22 6)")
    assert not box.holds("(hour-between 6 22)")


def test_an_hour_that_is_set_has_begun(box):
    for hour in range(24):
        box.world.step(7)
        box.do(f"(set-hour {hour})")
        assert box.holds(f"(hour-between {hour} {hour + 0.01})")


def test_without_a_day_it_is_always_noon(write_game):
    box = Sandbox(write_game())
    box.run_for(1)
    assert current_hour(box.world) == 12 and current_weather(box.world) is None


def test_a_climate_may_stop_the_hour(box):
    box.do("(travel summit)")
    box.run_for(3)
    assert current_hour(box.world) == 6 and box.holds("(time-of-day dawn)")


def test_weather_follows_the_seed_and_the_weights(box):
    first, again, other = (weathers_of(box.game.start(seed, "moor"), 40) for seed in (1, 1, 2))
    assert first == again != other and first[0] == other[0] == "clear"
    assert 10 <= (first + other).count("rain") <= 30


def test_weather_is_held_for_a_time_or_until_it_is_freed(box):
    natural = weathers_of(box.game.start(0, "moor"), 20)
    box.do("(set-weather rain :seconds 5)")
    assert weathers_of(box.world, 10) == ["rain"] * 5 + natural[5:10]
    box.do("(set-weather rain)")
    assert weathers_of(box.world, 5) == ["rain"] * 5
    box.do("(set-weather nil)")
    assert weathers_of(box.world, 5) == natural[15:]


def test_there_is_no_weather_indoors(box):
    box.do("(set-weather rain) (travel field)")
    assert box.holds("(weather rain)")
    box.world.step()
    assert not box.holds("(weather rain clear)")


def test_a_pack_comes_and_goes_before_the_hero(box):
    box.spawn("roost")
    box.run_for(2.5)
    assert not box.all("bat")
    box.run_for(1.5)
    assert len(box.all("bat")) == len(box.events(Notice, text="in")) == 3
    box.do("(kill)", target=box.all("bat")[0])
    box.do("(set-hour 9)")
    box.run_for(1)
    assert len(box.all("bat")) == 1 and len(box.events(Notice, text="out")) == 2
    box.do("(set-hour 22)")
    box.run_for(1)
    assert len(box.all("bat")) == 4


def test_a_spawner_catches_up_unseen(box):
    box.spawn("roost")
    box.do("(travel field)")
    box.run_for(4.1)
    box.do("(travel moor)")
    box.world.step()
    assert len(box.all("bat")) == 3 and not box.events(Notice, text="in")


def test_a_saved_game_goes_on_alike(box, tmp_path):
    box.spawn("roost")
    box.do("(set-hour 4) (set-weather rain :seconds 1)")
    box.run_for(0.6)
    write_save(tmp_path / "save", Session(box.world))
    loaded = read_save(tmp_path / "save", box.game).world
    assert weathers_of(loaded, 3) == weathers_of(box.world, 3)
    assert digest(loaded) == digest(box.world)


def test_a_weather_may_vanish_in_a_reload(box, tmp_path):
    box.do("(set-weather rain)")
    table = tmp_path / "game/tables/test.sexp"
    table.write_text(SKY.replace("(defweather rain)", "").replace("(rain 1)", ""))
    reload_game(box.game, [str(table)], box.world)
    assert box.holds("(weather clear)")


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ("(defrules day :dusk 21)", "in that order"),
        ("(defclimate wet :weathers ((rian 1))) (defweather rain)", "rian"),
        ("(defclimate dry :weathers ((sun 0))) (defweather sun)", "above 0"),
        ("(defweather strobe :lightning 0.1)", "at least 2"),
        ("(defprefab owl (appears (time-of-day nite)))", "nite"),
    ],
)
def test_mistakes_have_a_place(make_game, table, complaint):
    with pytest.raises(D2KitError, match=rf"test\.sexp:1:.*{complaint}"):
        make_game(table)
