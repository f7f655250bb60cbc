"""Act III's story: what lasts, and that nothing shuts the way on."""

import pytest

from d2kit import Health, Interact, Point, SkipCutscene, current_level
from d2kit.arpg.story.performances import performance_in
from d2kit.testing import Sandbox


def arrive(demo, area):
    box = Sandbox(demo, map=area)
    skip_cutscenes(box)
    return box


def skip_cutscenes(box):
    box.run_for(0.1)
    while performance_in(box.world):
        box.send(SkipCutscene(0))
        box.run_for(0.1)


def go(box, x, y):
    box.do(f"(warp {x} {y})")
    skip_cutscenes(box)


def use(box, prefab):
    (thing,) = box.all(prefab)
    box.hero.position = thing.position.moved(Point(1, 1), 1.3)
    box.send(Interact(0, thing))
    box.run_for(1)


def has_a_way(box, start, goal):
    return current_level(box.world).can_walk_straight(Point(*start), Point(*goal), 0.3)


def test_the_cold_of_the_pass_bites_only_away_from_the_fires_and_never_kills(demo):
    box = arrive(demo, "pass")
    assert box.holds("(quest-active unrung-bell)")
    box.do("(on-each monster (vanish)) (on-each wayside-beacon (vanish)) (cure warmed)")
    box.do("(damage 49 :percent t :flat t)")
    box.run_for(12)
    assert box.holds("(has-status numb)") and not box.holds("(health-below 0.45)")
    box.spawn("wayside-beacon", x=1.5)
    box.run_for(3)
    assert not box.holds("(has-status numb)")


@pytest.mark.parametrize("ending", ["(set-flag brake-thrown)", "(fail-quest the-crossing)"])
def test_the_bridge_falls_and_is_mended_though_the_hero_has_left(demo, ending):
    box = arrive(demo, "span")
    box.do("(on-each monster (vanish))")
    go(box, 18.5, 15)
    go(box, 33, 15)
    box.run_for(6)
    assert box.holds("(quest-active the-crossing)") and not has_a_way(box, (14, 15), (32, 15))
    for step in ("(travel highhearth)", ending, "(travel span)"):
        box.do(step)
        box.run_for(1)
    assert has_a_way(box, (14, 15), (76, 15)) and not box.all("collapse")


def test_whoever_walks_past_the_beaten_hart_has_spared_it(demo):
    box = arrive(demo, "grove")
    box.do("(on-each white-hart (kill))")
    box.run_for(1)
    box.do("(travel glacier)")
    box.run_until(lambda: box.holds("(all (quest-done white-hart) (flag hart-spared))"), seconds=2)


def test_the_bot_does_not_explore_its_way_out_of_the_grove(demo):
    box = arrive(demo, "grove")
    box.do("(on-each white-hart (kill)) (travel glacier)")
    box.run_for(0.5)
    box.do("(travel grove)")
    box.let_bot_play(seconds=3)
    assert box.holds("(visited glacier)") and box.holds("(in-area grove)")


def test_a_ladle_pours_on_whoever_stands_before_it(demo):
    box = arrive(demo, "hot-spring")
    box.spawn("ladle", x=0, y=-1)
    box.run_until(lambda: box.holds("(has-status burn)"), seconds=5)


def test_an_arena_shuts_behind_the_hero_and_opens_to_one_who_comes_back(demo):
    box, gateway = arrive(demo, "crucible"), ((30, 15.5), (26, 15.5))
    go(box, 31.5, 15.5)
    assert has_a_way(box, *gateway)
    go(box, 23, 15.5)
    assert not has_a_way(box, *gateway)
    go(box, 31.5, 15.5)
    box.run_until(lambda: has_a_way(box, *gateway), seconds=2)


@pytest.mark.parametrize("has_handbell", [True, False])
def test_breaking_the_bell_ends_the_act_and_anwen_comes_if_she_has_hers(demo, has_handbell):
    box = arrive(demo, "summit")
    box.do("(set-flag founder-met) (set-invulnerable)")
    if has_handbell:
        box.do("(start-quest one-green-place) (finish-quest one-green-place)")
    use(box, "unrung-bell")
    assert not performance_in(box.world) and not box.all("founder")[0][Health].dead
    box.do("(on-each founder (kill))")
    use(box, "unrung-bell")
    skip_cutscenes(box)
    box.run_until(lambda: box.holds("(quest-done unrung-bell)"), seconds=3)
    assert box.holds("(flag anwen-came)") == has_handbell
