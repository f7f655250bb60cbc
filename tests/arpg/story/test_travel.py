import pytest

from d2kit import Interact, MoveTo, Origin, Point, Refused, current_level, hero
from d2kit.arpg.travel.portals import portal_of
from d2kit.arpg.travel.travel_map import TravelTo, travel_map
from d2kit.testing.plans import plan_as_tmx
from tests.arpg.story.helpers import edit, find, meet, saved_and_loaded, send
from tests.helpers import MONSTERS, do, run_for, run_until

TABLES = """
(defprefab portal (usable (enter-portal)))
(defprefab waypoint (usable (use-waypoint)))
(defarea town :map "maps/town.tmx" :safe t)
(defarea den :map "maps/den.tmx" :hidden t)
"""
LEGEND = {
    "T": ("exit", {"exit.to": "town"}),
    "F": ("exit", {"exit.to": "field"}),
    "D": ("exit", {"exit.to": "den"}),
    "K": ("exit", {"exit.to": "keep", "exit.if": "(flag pass)", "exit.refusal": "No pass"}),
    "w": "waypoint",
    "m": "dummy",
}


def corridor(middle):
    return "\n".join(["." * len(middle)] * 2 + [middle] + ["." * len(middle)] * 2)


@pytest.fixture
def game(make_game):
    files = {
        "assets/maps/town.tmx": plan_as_tmx(corridor("F..@...w.."), LEGEND),
        "assets/maps/den.tmx": plan_as_tmx(corridor("F..@"), LEGEND),
    }
    plan, plans = corridor("T..@...w..m..D..K"), {"keep": corridor("F..@..m")}
    return make_game(MONSTERS + TABLES, plan, LEGEND, plans, files)


def here(world):
    return current_level(world).area.name


def go(world, area):
    do(world, f"(travel {area})")
    world.step()


def step_through(world):
    before = here(world)
    send(world, Interact(0, find(world, "portal")))
    run_until(world, lambda: here(world) != before)


def portals(world):
    return sum(one[Origin].prefab == "portal" for one in world.having())


def open_areas(world):
    return {one.area.name: one.is_open for one in travel_map(world, hero(world)).destinations}


def test_a_portal_goes_to_town_and_back_even_across_a_save(game, tmp_path):
    world = game.start()
    send(world, MoveTo(0, Point(9, 1)))
    run_for(world, 3)
    do(world, "(open-portal portal) (open-portal portal)")
    assert portals(world) == 1
    step_through(world)
    assert (here(world), portals(world)) == ("town", 1)
    world = saved_and_loaded(game, world, tmp_path)
    step_through(world)
    assert (here(world), portals(world)) == ("field", 0)
    assert hero(world).position.distance_to(Point(9, 1)) < 0.5
    go(world, "town")
    assert portals(world) == 0


def test_a_portal_closes_when_its_area_is_removed(game):
    world = game.start(map="den")
    do(world, "(open-portal portal)")
    step_through(world)
    edit(game, world, "defarea den", "defarea lair")
    assert (portals(world), portal_of(world, hero(world))) == (0, None)


def test_the_map_opens_as_areas_are_cleared_and_gates_are_passed(game):
    world = game.start(map="town")
    assert open_areas(world) == {"town": True, "field": True}
    send(world, TravelTo(0, "field"))
    assert open_areas(world) == {"town": True, "field": True, "keep": False}
    do(world, "(kill)", find(world, "dummy"))
    refusals = world.reader(Refused)
    send(world, TravelTo(0, "keep"))
    assert [refusal.reason for refusal in refusals.read()] == ["No pass"]
    do(world, "(set-flag pass) (reveal den)")
    assert open_areas(world) == dict.fromkeys(["town", "field", "keep", "den"], True)


def test_coming_back_puts_the_hero_where_it_left(game):
    world = game.start()
    do(world, "(kill)", find(world, "dummy"))
    send(world, MoveTo(0, Point(9, 1)))
    run_for(world, 3)
    left = hero(world).position
    send(world, TravelTo(0, "town"))
    assert here(world) == "town"
    send(world, TravelTo(0, "field"))
    assert (here(world), hero(world).position) == ("field", left)


@pytest.mark.parametrize("area", ["town", "den", "nowhere"])
def test_the_map_is_no_way_out_of_a_fight(game, area):
    world = game.start(map="town")
    go(world, "field")
    send(world, TravelTo(0, area))
    assert here(world) == "field"


def test_waypoints_join_areas_that_are_not_cleared(game):
    world = game.start(map="town")
    meet(world, "waypoint")
    go(world, "field")
    meet(world, "waypoint")
    send(world, TravelTo(0, "town"))
    assert (here(world), hero(world).position) == ("town", find(world, "waypoint").position)
    assert not travel_map(world, hero(world)).at_waypoint
