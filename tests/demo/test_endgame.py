"""The demo after its win."""

from d2kit import Bot, Experience, Origin, Run, Session, Usable, current_level, hero, read_save
from d2kit.arpg.hero.death import lives_left
from d2kit.arpg.progression.difficulties import area_level
from tests.demo.test_released_saves import unpacked
from tests.endgame import act


def gates(world):
    return [one for one in world.having(Usable) if one[Origin].prefab == "undertoll-gate"]


def test_nightmare_is_as_it_was_for_a_hero_who_begins_on_it(demo):
    world = demo.start(map="wilds", difficulty="nightmare")
    assert (area_level(world), lives_left(world)) == (2, 3)


def test_a_released_save_that_is_won_can_go_on(demo, tmp_path):
    world = read_save(unpacked(tmp_path), demo).world
    level = hero(world)[Experience].level
    act(world, "(win) (begin-next-difficulty)")
    assert (world.state(Run).difficulty, world.area) == ("nightmare", "village")
    assert (hero(world)[Experience].level, area_level(world, "wilds")) == (level, 33)


def test_the_undertoll_opens_with_the_win_and_the_bot_goes_down_it(demo):
    world = demo.start(1)
    world.step(30)
    assert not gates(world)
    act(world, "(win) (set-invulnerable)")
    session = Session(world, Bot(after_win="stay"))
    while world.state(Run).tallies.get("depth", 0) < 2 and world.tick < 15_000:
        session.step()
        if world.tick % 600 == 0 and not current_level(world).area.safe:
            act(world, "(in-radius 99 (kill))")
    assert world.state(Run).tallies["depth"] == 2
