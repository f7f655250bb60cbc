import pytest

from d2kit import (
    AreaCleared,
    Attack,
    D2KitError,
    Health,
    Interact,
    Light,
    Movement,
    MoveTo,
    Origin,
    Point,
    Refused,
    Respawn,
    Run,
    current_level,
    hero,
)
from d2kit.engine.reload import reload_game
from d2kit.spatial.areas.exploration import explored
from d2kit.spatial.areas.usables import Key, Usable
from d2kit.spatial.maps.level import Obstacle
from d2kit.testing import plan_as_tmx
from tests.arpg.story.helpers import saved_and_loaded
from tests.helpers import MONSTERS, do, run_for, run_until

THINGS = (
    MONSTERS
    + """
(defprefab door (obstacle :width 1 :depth 1 :opaque t) (body :radius 0.6 :solid nil)
  (usable (when (is-open) (close) :else (open))))
(defprefab barrel (obstacle :width 1 :depth 1) (body :radius 0.5 :solid nil) (health :max 1))
(defprefab wolf :extends grunt (brain (follow)))
"""
)
LEGEND = {
    "d": "dummy",
    ">": ("exit", {"exit.to": "cellar"}),
    "<": ("exit", {"to": "field"}),
    "f": ("start", {}, "from-field"),
    "c": ("start", {}, "from-cellar"),
}


def go(world, x, y=0.5, seconds=4):
    world.send(MoveTo(0, Point(x, y)))
    run_for(world, seconds)


def area(world):
    return current_level(world).area.name


@pytest.fixture
def two_areas(make_game):
    plans = {"cellar": "<.f....\n......d"}
    return make_game(THINGS, "@.....c.>......\nd..............", LEGEND, plans).start()


def test_exits_join_areas_that_keep_their_state_and_summons_come_along(two_areas):
    world = two_areas
    dummy = world.having(Health)[1]
    do(world, "(damage 30) (summon wolf)", dummy)
    go(world, 8.5)
    assert (area(world), hero(world).position.distance_to(Point(2.5, 0.5)) < 0.6) == (
        "cellar",
        True,
    )
    assert sorted(one[Origin].prefab for one in world.having(Health)) == ["dummy", "hero", "wolf"]
    assert not dummy.has(Health)
    do(world, "(in-radius 20 (kill))")
    go(world, 0.5)
    assert (area(world), dummy[Health].wounds) == ("field", 30)
    assert hero(world).position.distance_to(Point(6.5, 0.5)) < 0.6
    go(world, 8.5)
    assert [one[Health].dead for one in world.having(Health) if one[Origin].prefab == "dummy"] == [
        True
    ]


def test_merely_crossing_an_exit_does_not_take_it(two_areas):
    go(two_areas, 14.5)
    assert (area(two_areas), hero(two_areas).position.x) == ("field", pytest.approx(14.5))


@pytest.mark.parametrize(
    ("plan", "way"),
    [
        ("@.......>......", ("exit", {"exit.to": "cellar"})),
        (
            "@.......>......\n...............\n...............",
            ("exit", {"exit.to": "cellar", "region.outline": "((8 0) (9 0) (9 1) (8 1))"}),
        ),
    ],
    ids=["a point that fills a passage", "a region"],
)
def test_nobody_walks_through_a_threshold(make_game, plan, way):
    world = make_game(THINGS, plan, LEGEND | {">": way}, {"cellar": "<.f...."}).start()
    go(world, 14.5)
    assert area(world) == "cellar"


def test_a_locked_door_bars_feet_and_eyes_until_its_key_is_taken(make_game):
    legend = {"D": ("door", {"usable.key": "iron"}), "k": ("key", {"name": "Iron"})}
    world = make_game(THINGS, "k.@.D....", legend).start()
    (door,), refusals = world.having(Usable, Obstacle), world.reader(Refused)
    world.send(Interact(0, door))
    run_for(world, 1)
    go(world, 8.5)
    assert [one.reason for one in refusals.read()] == ["It is locked"]
    assert hero(world).position.x < 4 and explored(world)[0].tolist() == [True] * 5 + [False] * 4
    for thing in (*world.having(Key), door):
        world.send(Interact(0, thing))
        run_for(world, 2)
    go(world, 4.5)
    assert explored(world).all()
    world.send(Interact(0, door))
    run_for(world, 1)
    assert abs(hero(world).position.x - 4.5) > 0.75


def test_breaking_a_barrel_opens_the_way(make_game):
    world = make_game(THINGS, "@..b...", {"b": "barrel"}).start()
    world.send(Attack(0, world.having(Health)[1]))
    run_for(world, 2)
    go(world, 6.5)
    assert hero(world).position.x == pytest.approx(6.5)


def test_ground_stays_closed_until_the_last_obstacle_on_it_has_gone(make_game):
    world = make_game(THINGS, "@......").start()
    door, barrel = (world.spawn(prefab, (3.5, 0.5)) for prefab in ("door", "barrel"))
    level, ends = current_level(world), (Point(0.5, 0.5), Point(6.5, 0.5))

    def is_passed_and_seen_through():
        return level.route(*ends, 0.2)[-1] == ends[1], level.sees(*ends)

    assert is_passed_and_seen_through() == (False, False)
    door.despawn()
    assert is_passed_and_seen_through() == (False, True)
    barrel.despawn()
    assert is_passed_and_seen_through() == (True, True)


def is_in_the_clear(world, walker):
    return current_level(world).can_walk_straight(walker.position, walker.position, 0.27)


def test_an_obstacle_that_is_made_on_someone_moves_them_aside(make_game):
    world = make_game(THINGS).start()
    do(world, "(spawn barrel)")
    assert is_in_the_clear(world, hero(world))


def test_an_obstacle_on_a_rail_closes_the_ground_where_it_is(make_game):
    world = make_game(THINGS).start()
    world.spawn("door", (2.5, 9.5), overrides="(rail ((2.5 9.5) (2.5 15.5)))")
    for _ in range(120):
        world.step()
        assert is_in_the_clear(world, hero(world))
    sees = current_level(world).sees
    assert [sees(Point(0.5, y), Point(5.5, y)) for y in (9.5, 13.5)] == [True, False]


def test_a_creature_that_glides_through_a_wall_is_loaded_where_it_was(make_game, tmp_path):
    game = make_game(THINGS, "@..#...")
    world = game.start()
    ghost = world.spawn("wolf", (2.5, 0.5), overrides="(rail ((2.5 0.5) (5.5 0.5)))")
    run_until(world, lambda: ghost.position.x > 3.4)
    loaded = saved_and_loaded(game, world, tmp_path)
    assert loaded.entities.find(ghost.id).position == ghost.position


def test_an_obstacle_that_walks_leaves_no_wall_behind(make_game):
    world = make_game(THINGS).start()
    world.spawn("hunter", (9.5, 9.5), overrides="(obstacle)")
    run_for(world, 1)
    assert current_level(world).walkable.all()


def test_an_obstacle_that_is_taken_off_an_object_in_play_opens_the_way(make_game):
    game = make_game(THINGS, "@..b..", {"b": "barrel"})
    world, file = game.start(), game.source.folder / "assets/maps/field.tmx"
    file.write_text(plan_as_tmx("@..b..", {"b": ("barrel", {"obstacle": False})}))
    reload_game(game, [str(file)], world)
    assert current_level(world).walkable.all()


def test_ground_that_cannot_be_built_leaves_the_heroes_where_they_were(make_game):
    cellar = plan_as_tmx("@.#").replace('"collides" type="bool" value="true"', '"cost" value="0"')
    game = make_game(
        THINGS, "@.d", LEGEND, {"cellar": "@.#"}, files={"assets/maps/cellar.tmx": cellar}
    )
    world = game.start()
    with pytest.raises(D2KitError, match="'cost' must be"):
        do(world, "(travel cellar)")
        world.step()
    assert (area(world), len(world.having(Health))) == ("field", 2)


def test_a_trigger_region_fires_on_entering_and_leaving_when_its_condition_holds(make_game):
    world = make_game().start()
    world.spawn(
        "trigger",
        (7, 11),
        overrides="(region ((5 9) (9 9) (9 14) (5 14)))"
        "(trigger :if (flag armed) :on-enter (count in) :on-leave (count out))",
    )
    go(world, 12, 11.5)
    do(world, "(set-flag armed)")
    go(world, 7, 11.5)
    assert world.state(Run).flags == {"armed": 1, "in": 1}
    go(world, 7, 15)
    assert world.state(Run).flags == {"armed": 1, "in": 1, "out": 1}


@pytest.mark.parametrize(
    "entry",
    [
        ("grunt", {"movement.speed": "7", "health.max": "12"}),
        ("Grunt", {"Speed": "7 ; quick", "Health": ":max 12", "comment": "not ours (at all"}),
        ("grunt", {"object": "(movement :speed 7) (health :max 12)"}),
        ("", {"object": "((:movement :speed 7)\n (:health :max 12))"}),
    ],
)
def test_map_properties_override_fields_in_any_notation(make_game, entry):
    made = make_game(THINGS, "@..g", {"g": entry}).start().having(Health)[1]
    assert (made[Movement].speed, made[Health].max, made.position) == (7, 12, (3.5, 0.5))


def test_a_text_property_stays_text_and_a_colour_may_carry_alpha(make_game):
    legend = {"l": ("light", {"color": "#ff102030", "label.text": 'a") (health'})}
    (lamp,) = make_game(THINGS, "@..l", legend).start().having(Light)
    assert (lamp[Light].color, lamp.has(Health)) == (0x102030, False)


@pytest.mark.parametrize(
    ("properties", "message"),
    [
        ({"movement.sped": "7"}, "did you mean 'speed'"),
        ({"helth.max": "7"}, "did you mean 'health'"),
        ({"health.max": "lots"}, "expected a number"),
        ({"brain": "(patrol @nowhere)"}, "unknown object 'nowhere'"),
        ({"object": "(health"}, "never closed"),
    ],
)
def test_a_bad_property_names_its_map_and_object(make_game, properties, message):
    with pytest.raises(D2KitError, match=f"field.tmx.*object 4.*{message}"):
        make_game(THINGS, "@..g", {"g": ("grunt", properties)}).start()


def test_a_map_with_no_start_puts_the_hero_on_its_widest_ground(make_game):
    world = make_game(plan="..#.......\n..#.......\n..#.......").start()
    assert hero(world).position.distance_to(Point(6.5, 1.5)) < 0.5
    run_until(world, lambda: explored(world)[1, 9], 1)


@pytest.mark.parametrize(("began", "rises"), [("crypt", "village"), ("arena", "arena")])
def test_the_dead_rise_in_the_opening_town_if_a_road_leads_from_it(demo, began, rises):
    world = demo.start(map=began)
    do(world, "(finish-quest ten-thousand) (kill)")
    world.send(Respawn(0))
    world.step()
    assert area(world) == rises


def test_an_area_is_not_cleared_by_a_monster_that_splits_as_it_dies(make_game):
    slime = "(defprefab slime :extends dummy (health :on-death (spawn dummy :count 2) (vanish)))"
    world = make_game(THINGS + slime, "@..s..", {"s": "slime"}).start()
    cleared = world.reader(AreaCleared)
    do(world, "(in-radius 9 (kill))")
    assert cleared.read() == []
    do(world, "(in-radius 9 (kill))")
    assert cleared.read() == [AreaCleared("field")]


def test_a_grid_that_is_kept_for_a_return_follows_the_obstacles_of_whoever_takes_it(make_game):
    game = make_game(THINGS, "@.>.b..", LEGEND | {"b": "barrel"}, {"cellar": "<.f"})
    first, beyond = game.start(), Point(6.5, 0.5)
    first.having(Obstacle)[0].despawn()
    kept = current_level(first).grid
    assert current_level(first).route(Point(0.5, 0.5), beyond, 0.3)[-1] == beyond
    go(first, 2.5)
    assert area(first) == "cellar"
    level = current_level(game.start())
    assert level.grid is kept
    assert level.route(Point(0.5, 0.5), beyond, 0.3)[-1].x < 4
