"""The manual's recipes for spying, skirmishing and work."""

import pytest

from d2kit import Damaged, Point, Position, Run, Sprite, current_level, hero
from d2kit.testing import Sandbox
from tests.arpg.recipes import recipes_in
from tests.helpers import do, run_for, run_until

RECIPES = recipes_in("monsters.md").partition("(defprefab stalker")
TABLES = """(defprefab monster (faction monsters) (movement :speed 3) (health :max 30)
              (stats :damage-min 1 :damage-max 1 :accuracy 10000))""" + "".join(RECIPES[1:])
HEDGE = """
    ...............
    ...............
    ..#########....
    ...............
    .@..........s..
    ...............
"""


def test_a_spy_goes_behind_the_hedge_where_another_comes_straight_on(make_game):
    def seconds_in_view(brain):
        world = make_game(TABLES, HEDGE, {"s": "start"}).start()
        hero(world).position = (1.5, 4.5)
        hero(world)[Position].face(Point(1, 0))
        spy, seen = world.spawn("stalker", (12.5, 4.5), overrides=brain), 0
        blows = world.reader(Damaged)
        for _ in range(200):
            world.step(6)
            here, eye = spy.position, hero(world).position
            seen += 3 < here.distance_to(eye) < 10 and current_level(world).sees(eye, here)
            if list(blows.read()):
                return seen / 10
        pytest.fail("it never struck")

    assert seconds_in_view("") < 0.5 < 2 < seconds_in_view("(brain (attack))")


def test_a_skirmisher_strikes_its_pursuer_on_the_way_home(make_game):
    world = make_game(TABLES).start()
    stalker, blows = world.spawn("stalker", (21, 11.5)), world.reader(Damaged)
    stalker.position = (4, 11.5)
    do(world, "(damage 20)", stalker)
    struck_at = []
    while stalker.position.x < 19:
        hero(world).position = stalker.position.moved(Point(-1, 0), 0.7)
        world.step()
        struck_at += [stalker.position.x for one in blows.read() if one.source == stalker]
        assert world.time < 15
    assert len(struck_at) >= 3 and struck_at[-1] - struck_at[0] > 6


def test_workers_deliver_from_spots_of_their_own_until_the_seam_is_gone(make_game):
    world = make_game(TABLES).start()
    seam, _ = world.spawn("seam", (12, 4)), world.spawn("cart", (12, 9))
    diggers = [world.spawn("digger", (14 + number, 4)) for number in range(3)]
    run_for(world, 2.5)
    assert all(one.position.distance_to(seam.position) < 1.7 for one in diggers)
    run_until(world, lambda: world.state(Run).flags.get("ore") == 6, 16)
    seam.despawn()
    run_for(world, 8)
    assert world.state(Run).flags["ore"] == 6


def test_a_worker_shows_its_stances_and_walks_back_empty_handed():
    tables = """(defprefab seam) (defprefab cart) (defprefab digger :extends skeleton
        (brain (work seam cart :seconds 1 :stance attack :carry hit :on-stroke (count blows))))"""
    box, shown = Sandbox("demo", tables=tables), []
    box.spawn("seam", 8), box.spawn("cart", 11)
    digger = box.spawn("digger", 8)
    for _ in range(50):
        box.run_for(0.1)
        shown.append(digger[Sprite].stance)
    assert [one for one in dict.fromkeys(shown) if one != "idle"] == ["attack", "hit", "walk"]
    assert box.holds("(flag blows)")
