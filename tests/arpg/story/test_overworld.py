"""The manual's regions and transformed areas."""

import re
from pathlib import Path

import pytest

from d2kit import Game, Health, Origin, Point, Respawn, current_level, hero
from d2kit.arpg.travel.pages import Pin, page_of
from d2kit.arpg.travel.portals import portal_of
from d2kit.arpg.travel.travel_map import TravelTo, travel_map
from d2kit.testing.plans import plan_as_tmx
from tests.arpg.story.helpers import edit, find, saved_and_loaded, send
from tests.commands import answer, command
from tests.coop import join
from tests.helpers import MONSTERS, do, run_for
from tests.tiled_files import Folder

PAGE = (Path(__file__).parents[3] / "docs/areas.md").read_text(encoding="utf-8")
TABLES = "".join(re.findall(r"```lisp\n(.*?)```", PAGE[PAGE.index("### Regions") :], re.DOTALL))
TABLES += """
(defprefab portal (usable (enter-portal)))
(defprefab crow :extends dummy (appears (not (flag well-cleansed))))
(defprefab ferry (usable (travel hamlet) (travel port) (travel reef) (travel orchard)))
(defprefab torch (usable (set-flag orchard-burnt)))
"""
LEGEND = {
    "H": ("exit", {"exit.to": "hamlet"}),
    "P": ("exit", {"exit.to": "port"}),
    **{"m": "dummy", "p": "picker", "c": "crow", "w": "well"},
}
PLANS = {
    "hamlet": "@.....",
    "port": "@.....",
    "reef": "@....P",
    "orchard": "@.m.p.c.w.H\n...........\n...........",
    "orchard-green": "@.m.p.c.w.H\n...........\n.#.........",
}


def write_overworld(write_game, **options):
    files = {f"assets/maps/{name}.tmx": plan_as_tmx(plan, LEGEND) for name, plan in PLANS.items()}
    folder = write_game(options.pop("tables", MONSTERS) + TABLES, files=files, **options)
    for name in ("realm", "vale"):
        Folder(folder / "assets/maps").picture(f"{name}.png", 64, 32)
    return folder


@pytest.fixture
def game(write_game):
    return Game.load(write_overworld(write_game))


def go(world, *areas, who=None):
    for area in areas:
        with world.visiting(who):
            do(world, f"(travel {area})", source=who)
        world.step()


def names(world):
    return {one[Origin].prefab for one in world.having(Origin)} & {"dummy", "picker", "crow"}


def test_pages_show_what_is_known_and_regions_stand_for_their_areas(game):
    world = game.start(map="hamlet")

    def page(region):
        return page_of(world.content, travel_map(world, hero(world)), region)

    assert list(page("realm").pins) == [Pin("vale", is_region=True)]
    assert (page("vale").above, page("realm").above) == ("realm", None)
    go(world, "reef", "field")
    assert list(page("isles").pins) == [Pin("port"), Pin("reef")]
    assert page("realm").links == {(Pin("isles", True), Pin("vale", True)): False}
    assert (page("realm").above, list(page("").pins)) == ("", [Pin("field"), Pin("realm", True)])


def test_a_joined_area_can_be_travelled_to_only_after_a_visit(game):
    world = game.start(map="hamlet")
    send(world, TravelTo(0, "reef"))
    assert world.area == "hamlet"
    go(world, "reef", "hamlet")
    send(world, TravelTo(0, "reef"))
    assert world.area == "reef"


def test_portals_and_the_dead_go_to_the_town_of_the_region(game):
    world = game.start(map="port")
    go(world, "hamlet", "reef")
    do(world, "(open-portal portal) (enter-portal)")
    world.step()
    assert world.area == "port"
    go(world, "reef")
    do(world, "(damage 100000)", target=hero(world))
    run_for(world, 3)
    assert hero(world)[Health].dead
    send(world, Respawn(0))
    assert world.area == "port"


def test_a_friend_in_another_town_leaves_a_portal_with_its_maker(game):
    world = game.start(map="port")
    ann, bob = hero(world), join(world, "bob")
    go(world, "reef", who=ann)
    with world.visiting(ann):
        do(world, "(open-portal portal) (enter-portal)")
    world.step()
    go(world, "hamlet", who=bob)
    assert world.areas.of(portal_of(world, ann).town_end) == world.areas.of(ann) == "port"


def test_an_area_is_transformed_on_return_and_keeps_its_dead_and_its_portal(game, tmp_path):
    world = game.start(map="hamlet")
    go(world, "orchard")
    assert names(world) == {"dummy", "crow"}
    find(world, "dummy").despawn()
    do(world, "(warp 1.5 2.5) (set-flag well-cleansed) (open-portal portal)")
    world = saved_and_loaded(game, world, tmp_path)
    assert current_level(world).area.label == "The Blighted Orchard"
    for _ in range(2):
        do(world, "(enter-portal)")
        world.step()
    assert (current_level(world).area.label, names(world)) == ("The Orchard", {"picker"})
    assert 0.5 < hero(world).position.distance_to(Point(1.5, 2.5)) < 2
    world = saved_and_loaded(game, world, tmp_path)
    assert current_level(world).map.name.endswith("orchard-green.tmx")
    edit(game, world, "(mended", "(renamed")
    assert current_level(world).map.name.endswith("orchard.tmx")


def test_it_does_not_change_under_a_friend_unless_it_is_told_to(game, tmp_path):
    world = game.start(map="orchard")
    bob = join(world, "bob")
    go(world, "port", who=bob)
    do(world, "(set-flag well-cleansed)")
    go(world, "orchard", who=bob)
    assert names(world) == {"dummy", "crow"}
    do(world, "(warp 1.5 2.5) (transform-area orchard)")
    run_for(world, 0.1)
    assert names(world) == {"dummy", "picker"}
    assert hero(world).position.distance_to(Point(1.5, 2.5)) > 0.5
    do(world, "(set-flag orchard-burnt) (transform-area orchard)")
    run_for(world, 0.1)
    assert current_level(saved_and_loaded(game, world, tmp_path)).area.level == 9


def test_check_looks_at_each_form_and_wants_a_way_back_to_some_town(write_game):
    folder = write_overworld(write_game)
    assert answer("check", folder) == []
    maps = folder / "assets/maps"
    (maps / "orchard-green.tmx").write_text(plan_as_tmx("@.#.w.H", LEGEND))
    (maps / "port.tmx").write_text(plan_as_tmx("@..R", {"R": ("exit", {"exit.to": "reef"})}))
    (maps / "reef.tmx").write_text(plan_as_tmx("@..", LEGEND))
    found = command("check", folder).stderr
    assert "orchard-green.tmx" in found
    assert "no exits lead back from 'reef'" in found
