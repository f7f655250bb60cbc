"""A run survives its author's edits, whether it was saved or was running."""

import numpy as np
import pytest

from d2kit import (
    Experience,
    Game,
    Health,
    Interact,
    Inventory,
    Learn,
    Origin,
    Placed,
    RaiseAttribute,
    Respawn,
    Run,
    Session,
    current_level,
    digest,
    quest_log,
    read_save,
    write_save,
)
from d2kit.arpg.hero.controls import Hotbar
from d2kit.arpg.skills.book import Skills
from d2kit.spatial.areas.exploration import explored
from d2kit.spatial.maps.exits import Exit
from d2kit.spatial.maps.level import Obstacle
from d2kit.testing import Sandbox, do, run_for, run_until
from tests.authoring import ROWS, Author

RING = [(x, y) for x in (5, 6, 7) for y in (1, 2, 3) if (x, y) != (6, 2)]
RINGED = (6.5, 2.5)


@pytest.fixture(params=["save", "reload"])
def begin(request, tmp_path):
    return lambda **options: Author(tmp_path / "game", request.param, **options)


@pytest.fixture
def author(begin):
    return begin()


def made_from(world, prefab):
    found = (one for one in world.having(Placed) if one[Origin].prefab == prefab)
    return sorted(found, key=lambda one: one[Placed].id)


def can_walk_to(world, point):
    start = made_from(world, "start")[0].position
    return current_level(world).standing_room(point, 0.2, start).distance_to(point) < 0.1


def leave_loot(author, at):
    home, author.hero.position = author.hero.position, at
    do(author.world, "(drop-item gem)")
    author.hero.position = home


def test_with_no_edit_nothing_changes_and_nothing_is_said(author):
    author.go("vaults")
    do(author.world, "(drop-item gem)")
    before = digest(author.world)
    author.apply()
    assert (digest(author.world), author.told) == (before, [])


@pytest.mark.parametrize("walls", [RING, [(6, 2)]], ids=["shut in", "built over"])
def test_a_hero_and_loot_are_moved_out_of_new_walls(author, walls):
    author.hero.position = RINGED
    do(author.world, "(drop-item gem)")
    author.draw("#", *walls)
    author.apply()
    assert can_walk_to(author.world, author.hero.position)
    assert can_walk_to(author.world, author.ground_items[0].position)
    assert ["you were moved" in author.told[0], "walled in" in author.told[1]] == [True, True]


def test_a_new_statue_strands_nothing_either(begin):
    author = begin(field="@.....")
    leave_loot(author, (5.5, 0.5))
    author.draw("S", (3, 0))
    author.apply()
    assert author.ground_items[0].position.x < 3 and author.told


def test_a_new_lock_leaves_the_hero_on_the_side_of_its_key(begin):
    author = begin(field="@.......")
    author.hero.position = (7.5, 0.5)
    author.draw("k", (1, 0))
    author.draw("D", (4, 0))
    author.apply()
    assert author.hero.position.x < 4


def test_an_archer_that_the_map_puts_on_a_ledge_stays_there(begin):
    author = begin(field="@...~.r.")
    author.draw("~", (3, 0))
    author.apply()
    assert (made_from(author.world, "rat")[0].position, author.told) == ((6.5, 0.5), [])


def test_an_edit_to_another_area_is_followed_on_going_back(author):
    author.hero.position = RINGED
    do(author.world, "(drop-item gem) (open-portal portal) (enter-portal)")
    author.world.step()
    author.draw("#", *RING)
    author.apply()
    do(author.world, "(enter-portal)")
    author.world.step()
    assert can_walk_to(author.world, author.hero.position)
    assert can_walk_to(author.world, author.ground_items[0].position) and author.told


@pytest.mark.parametrize(("left", "top"), [(0, 0), (3, 2)])
def test_a_map_that_grows_keeps_all_in_its_place(author, left, top):
    author.hero.position = (8.5, 4.5)
    leave_loot(author, RINGED)
    do(author.world, "(damage 999)", made_from(author.world, "rat")[1])
    run_for(author.world, 0.5)
    seen, rows = explored(author.world).copy(), author.plans["field"]
    rows[:] = [["#"] * left + row + ["."] for row in [["#"] * 14] * top + rows + [["."] * 14]]
    author.apply()
    assert np.array_equal(explored(author.world)[top:-1, left:-1], seen)
    run_for(author.world, 2)
    living, dead = made_from(author.world, "rat")
    places = [one.position for one in (author.hero, *author.ground_items, living)]
    assert places == [(x + left, y + top) for x, y in [(8.5, 4.5), RINGED, (10.5, 2.5)]]
    assert dead[Health].dead and not author.told


def remove_from_map(author):
    author.draw(".", (10, 2))


def remove_prefab(author):
    remove_from_map(author)
    author.draw(".", (3, 4))
    del author.rows["rat"]


def make_peace(author):
    author.replace("rat", "monsters", "heroes")


@pytest.mark.parametrize("is_away", [False, True])
@pytest.mark.parametrize("edit", [remove_from_map, remove_prefab, make_peace])
def test_an_area_whose_last_monster_is_edited_away_is_cleared(author, edit, is_away):
    do(author.world, "(damage 999)", made_from(author.world, "rat")[1])
    author.go("yard" if is_away else "field")
    edit(author)
    author.apply()
    author.go("field")
    assert author.world.state(Run).flags == {"field-cleared": 1}
    assert any("last monsters" in text for text in author.told)


def test_a_last_monster_that_only_vanishes_clears_nothing(author):
    do(author.world, "(on-each rat (vanish))")
    author.world.step()
    author.apply()
    assert author.world.state(Run).flags == {}


def test_a_key_that_is_renamed_can_be_taken_again(begin):
    author = begin(field="@k..D.")
    author.world.send(Interact(0, made_from(author.world, "key")[0]))
    run_until(author.world, lambda: not made_from(author.world, "key"))
    author.apply()
    assert not made_from(author.world, "key")
    author.legend |= {"k": ("key", {"key.name": "tin"}), "D": ("door", {"usable.key": "tin"})}
    author.apply()
    assert made_from(author.world, "key")


@pytest.mark.parametrize("earned", [0, 900])
def test_starting_gold_is_only_for_new_heroes(author, earned):
    do(author.world, f"(give-gold {earned})")
    author.replace("hero", ":gold 5", ":gold 1")
    author.apply()
    assert author.hero[Inventory].gold == 5 + earned


def test_what_play_has_changed_outlasts_an_edit_to_the_same_field(author):
    changed, _ = made_from(author.world, "rat")
    changed[Health].max = 77
    author.replace("rat", ":max 20", ":max 30")
    author.apply()
    assert [rat[Health].max for rat in made_from(author.world, "rat")] == [77, 30]


def test_a_component_goes_with_its_prefabs_unless_it_holds_progress(begin):
    author = begin(field="@.S.")
    do(author.world, "(give-item gem) (give-experience 50)")
    author.rows |= {"statue": "(defprefab statue)", "hero": "(defprefab hero (movement))"}
    author.apply()
    assert not author.world.having(Obstacle)
    assert (len(author.hero[Inventory].items), author.hero[Experience].points) == (1, 50)


def test_points_come_back_with_a_word_and_are_spent_again_if_their_row_returns(author):
    do(author.world, "(give-points :skill 1 :attribute 1)")
    author.world.send(Learn(0, "shout"))
    author.world.send(RaiseAttribute(0, "might"))
    author.world.step()
    del author.rows["shout"], author.rows["might"]
    author.apply()
    points = author.hero[Experience]
    assert (points.skill_points, points.attribute_points) == (1, 1)
    assert sorted(text.split()[-1] for text in author.told) == ["might", "shout"]
    author.rows = ROWS
    author.apply()
    points = author.hero[Experience]
    assert (points.skill_points, points.attributes) == (0, {"might": 1})
    assert (author.hero[Skills].learned, author.hero[Hotbar].skills[0]) == ({"shout": 1}, "shout")


def test_a_lost_quest_is_told_of_once(author):
    del author.rows["hunt"]
    author.apply()
    assert author.told == ["The game no longer has: hunt"]
    author.apply()
    assert author.told == []


def test_a_quest_that_waited_for_a_hand_in_ends_once_it_has_none(begin):
    quest = '(defquest hunt :label "Hunt" :starts (all) :objective (survive 0) :hand-in "Go")'
    author = begin(hunt=quest)
    author.replace("hunt", ':hand-in "Go"', "")
    author.apply()
    run_for(author.world, 1)
    assert quest_log(author.world)[0].standing == "done"


def test_items_that_a_smaller_bag_pushes_out_are_named(author):
    do(author.world, "(give-item knife)")
    author.replace("hero", "(4 2)", "(4 1)")
    author.apply()
    assert author.told == ["Moved to the bag or the stash: knife"]


def test_the_dead_rise_though_the_area_in_which_they_began_has_gone(author):
    author.go("vaults")
    del author.rows["field"]
    author.replace("vaults", ":above field", "")
    author.apply()
    do(author.world, "(kill)")
    author.world.send(Respawn(0))
    author.world.step(2)
    assert not author.hero[Health].dead and "field" in author.told[0]


def test_a_quest_item_is_not_lost_with_its_area(tmp_path):
    author = Author(tmp_path / "game", "save")
    author.go("yard")
    do(author.world, "(drop-item relic)")
    del author.rows["yard"]
    author.apply()
    assert [held.item.base for held in author.hero[Inventory].items] == ["relic"]


def in_the_vaults(author):
    """Gives its walls."""
    author.go("vaults")
    do(author.world, "(drop-item gem) (damage 999)", made_from(author.world, "ghoul")[0])
    return current_level(author.world).terrain.walkable


def renumber_tiles(author):
    author.edit_file("kit/palette.tmx", 'firstgid="1"', 'firstgid="501"')


def rename_palette(author):
    (author.folder / "assets/kit/palette.tmx").rename(author.folder / "assets/kit/new.tmx")
    author.replace("dungeon", "palette.tmx", "new.tmx")


def change_recipe(author):
    author.replace("dungeon", ":size (32 32) :room-size (5 7)", ":size (50 40) :style caves")


def change_level(author):
    author.replace("vaults", ":above", ":level 9 :above")


@pytest.mark.parametrize("edit", [change_recipe, change_level, renumber_tiles, rename_palette])
def test_a_visited_dungeon_stays_as_it_was(author, edit):
    walls = in_the_vaults(author)
    before = [(one.id, one.position) for one in author.world.having(Placed)]
    edit(author)
    author.apply()
    assert np.array_equal(current_level(author.world).terrain.walkable, walls)
    assert [(one.id, one.position) for one in author.world.having(Placed)] == before
    assert not author.told


def test_a_visited_dungeon_gains_and_loses_stairs_with_its_neighbours(author):
    walls = in_the_vaults(author)
    author.replace("vaults", ":above field", ":below yard")
    author.apply()
    assert [one[Exit].to for one in author.world.having(Exit)] == ["yard"]
    assert np.array_equal(current_level(author.world).terrain.walkable, walls)


def add_set_piece(author):
    author.replace("dungeon", ":doors", ':set-pieces ("kit/shrine.tmx") :doors')


def rename_tileset(author):
    kit = author.folder / "assets/kit"
    text = (kit / "kit.tsx").read_text()
    (kit / "other.tsx").write_text(
        text.replace("<tileset", '<tileset name="other"', 1).replace(' name="tiles"', "", 1)
    )
    author.edit_file("kit/palette.tmx", "kit.tsx", "other.tsx")


def draw_it_instead(author):
    author.rows["vaults"] = '(defarea vaults :map "maps/yard.tmx")'


@pytest.mark.parametrize("edit", [add_set_piece, rename_tileset, draw_it_instead])
def test_a_dungeon_that_cannot_stay_is_made_anew_around_its_loot(author, edit):
    in_the_vaults(author)
    edit(author)
    author.apply()
    assert "made anew" in author.told[0]
    assert can_walk_to(author.world, author.hero.position)
    level, loot = current_level(author.world), author.ground_items[0].position
    assert level.can_walk_straight(loot, loot, 0.1)


def test_the_objects_of_a_set_piece_follow_its_file(begin):
    dungeon = ROWS["dungeon"].replace(":doors", ':set-pieces ("kit/shrine.tmx") :doors')
    author = begin(dungeon=dungeon)
    walls = in_the_vaults(author)
    author.edit_file("kit/shrine.tmx", 'type="lever"', 'type="portal"')
    author.apply()
    assert made_from(author.world, "portal")
    assert np.array_equal(current_level(author.world).terrain.walkable, walls)


def test_an_author_can_see_an_edited_recipe_at_once(author):
    in_the_vaults(author)
    change_recipe(author)
    author.apply()
    do(author.world, "(regenerate-area)")
    assert explored(author.world).shape == (40, 50)
    assert can_walk_to(author.world, author.hero.position)


def test_a_sandbox_on_a_plan_is_saved_with_its_plan(write_game, tmp_path):
    box = Sandbox(folder := write_game(), plan="@.#..")
    write_save(tmp_path / "save.json", Session(box.world))
    session = read_save(tmp_path / "save.json", Game.load(folder))
    assert (digest(session.world), session.notes) == (digest(box.world), [])
