import itertools
import random

import numpy as np
import pytest

from d2kit import (
    Body,
    Config,
    Game,
    Health,
    Movement,
    MoveTo,
    Point,
    Position,
    Session,
    Steer,
    current_level,
    digest,
    hero,
    read_save,
    write_save,
)
from d2kit.spatial.actions import is_busy
from d2kit.spatial.movement.flow_fields import FlowFields
from d2kit.tools.bench_horde import staged
from tests.helpers import MONSTERS, do, run_for, run_until

UNKILLABLE = "(defprefab hero (faction heroes) (movement :speed 4) (health :invulnerable t))"
SIZES = (
    MONSTERS
    + """
(defprefab imp :extends hunter (body :radius 0.2))
(defprefab ogre :extends hunter (body :radius 0.6))
"""
)
TWO_ROOMS = """
    ######################
    #.........#..........#
    #.........#..........#
    #.........#..........#
    #.........#..........#
    #....................#
    #.........#..........#
    #.........#..........#
    #.........#.......@..#
    #.........#..........#
    ######################
"""
FENCES = """
    ................
    .@..............
    ....~~~~~~~~....
    ....~...........
    ....~...........
    ....~...........
    ....~...........
    ................
"""


def walk(world, point):
    """Send the hero, and give each place on its way."""
    world.send(MoveTo(0, Point(*point)))
    world.step()
    trace = [hero(world).position]
    run_until(world, lambda: trace.append(hero(world).position) or not is_busy(hero(world)))
    return trace


def length(trace):
    return sum(a.distance_to(b) for a, b in itertools.pairwise(trace))


def assert_clear_of_walls(world):
    for one in world.having(Movement):
        assert current_level(world).can_walk_straight(
            one.position, one.position, one[Body].radius - 1e-4
        )


def deepest_overlap(entities):
    pairs = itertools.combinations([(one.position, one[Body].radius) for one in entities], 2)
    return max(a[1] + b[1] - a[0].distance_to(b[0]) for a, b in pairs)


def test_open_ground_is_crossed_in_a_straight_line_at_full_speed(make_game):
    world = make_game().start()
    start, trace = hero(world).position, walk(world, (19.3, 4.1))
    assert trace[-1] == pytest.approx((19.3, 4.1))
    assert length(trace) == pytest.approx(start.distance_to(trace[-1]), abs=0.1)
    assert world.time == pytest.approx(length(trace) / 4, abs=0.1)


def test_turning_round_takes_time(make_game):
    world = make_game("(defprefab slow :extends hero (movement :turn-speed 180))").start(
        heroes=["slow"]
    )
    world.send(MoveTo(0, Point(0.5, 11.5)))
    assert run_until(world, lambda: hero(world)[Position].facing_x < -0.999) == pytest.approx(
        1, abs=0.05
    )


@pytest.mark.parametrize("finder", ["jps", "astar", "reference"])
def test_the_hero_goes_through_a_door_with_any_finder(write_game, finder):
    world = Game.load(write_game(plan=TWO_ROOMS), config=Config(finder=finder)).start()
    trace = walk(world, (2.5, 8.5))
    assert trace[-1] == pytest.approx((2.5, 8.5))
    assert length(trace) < 17.6
    assert all(current_level(world).can_walk_straight(at, at, 0.279) for at in trace)


@pytest.mark.parametrize("click", [(10.5, 8.5), (40, 8.5), (15, -3)])
def test_a_click_where_nobody_can_stand_ends_nearby_with_no_dithering(make_game, click):
    world = make_game(plan=TWO_ROOMS).start()
    end = walk(world, click)[-1]
    nearest = Point(min(max(click[0], 1.3), 20.7), min(max(click[1], 1.3), 9.7))
    assert end.distance_to(nearest) < 1
    assert length(walk(world, click)) < 0.01


def test_a_click_on_somebody_stops_beside_them(make_game):
    world = make_game(MONSTERS).start()
    dummy = world.spawn("dummy", (8.5, 11.5))
    trace = walk(world, dummy.position)
    assert 0.55 < trace[-1].distance_to(dummy.position) < 1
    assert length(trace) < 6


def test_steering_slides_along_a_wall_and_stops_on_release(make_game):
    world = make_game(plan=TWO_ROOMS).start()
    for _ in range(60):
        world.send(Steer(0, Point(-1, 1)))
        world.step()
    world.send(Steer(0, Point(0, 0)))
    world.step()
    stopped = hero(world).position
    run_for(world, 1)
    assert hero(world).position == stopped
    assert stopped.y == pytest.approx(9.72) and stopped.x == pytest.approx(16, abs=0.2)


def steer(world, direction, seconds):
    for _ in range(round(seconds * 15)):
        world.send(Steer(0, direction))
        world.step(4)
    return hero(world).position


@pytest.mark.parametrize("side", [0.25, 0.5, 1, 2])
@pytest.mark.parametrize("way", [(1, 0), (0, -1), (1, 1), (-1, 1), (5, 1)])
def test_steering_goes_round_a_small_obstacle_that_it_meets_head_on(make_game, side, way):
    field = "\n".join(["." * 21] * 10 + ["." * 10 + "@" + "." * 10] + ["." * 21] * 10)
    world = make_game(f"(defprefab post (obstacle :width {side} :depth {side}))", field).start()
    start, direction = hero(world).position, Point(0, 0).direction_to(Point(*way))
    world.spawn("post", start.moved(direction, 2.5))
    end = steer(world, direction, 2)
    assert direction.dot(Point(end.x - start.x, end.y - start.y)) > 3 + side


def test_steering_finds_a_doorway_close_by_but_does_not_wander_along_a_wall(make_game):
    def after_pushing(row):
        plan = ["...#...."] * 11
        plan[1], plan[row] = "." * 8, ".@.#...."
        return steer(make_game(plan="\n".join(plan)).start(), Point(1, 0), 2)

    assert after_pushing(row=2).x > 6
    assert after_pushing(row=6) == pytest.approx((2.72, 6.5))


def test_no_shove_goes_through_a_wall(make_game):
    world = make_game(SIZES, plan=TWO_ROOMS).start()
    imp = world.spawn("imp", (12, 8.5), overrides=":without brain")
    do(world, "(knockback 200)", imp)
    run_for(world, 1)
    assert imp.position.x == pytest.approx(11.2)


@pytest.mark.parametrize("seed", range(4))
def test_a_mixed_crowd_gets_through_a_door_that_stops_the_ogre(make_game, seed):
    world, rng = make_game(SIZES, plan=TWO_ROOMS, hero=UNKILLABLE).start(seed), random.Random(seed)
    crowd = [
        world.spawn(rng.choice(["imp", "hunter"]), (rng.uniform(4, 9), rng.uniform(1.5, 9.5)))
        for _ in range(40)
    ]
    ogre = world.spawn("ogre", (2, 2))
    ogre[Movement].speed = 0.1
    run_until(world, lambda: all(one.position.x > 11 for one in crowd), 25)
    run_for(world, 10)
    assert ogre.position.x < 10
    assert_clear_of_walls(world)
    assert deepest_overlap(crowd) < 0.1


@pytest.mark.parametrize("count", [1, 12])
def test_chasers_do_not_stick_in_a_fence_corner(make_game, count):
    world = make_game(SIZES, plan=FENCES, hero=UNKILLABLE).start()
    crowd = [world.spawn("hunter", (5.4 + n % 4 * 0.6, 3.4 + n // 4 * 0.6)) for n in range(count)]
    run_until(
        world, lambda: all(one.position.distance_to(hero(world).position) < 3 for one in crowd), 10
    )
    assert_clear_of_walls(world)


@pytest.mark.parametrize("seed", range(3))
def test_a_pack_from_one_side_surrounds_its_prey(make_game, seed):
    world, rng = make_game(SIZES, hero=UNKILLABLE).start(seed), random.Random(seed)
    hero(world)[Position].place(Point(12, 12))
    pack = [world.spawn("hunter", (rng.uniform(18, 22), rng.uniform(10, 14))) for _ in range(16)]
    run_for(world, 10)
    ring = [one.position for one in pack if one.position.distance_to(Point(12, 12)) < 1.15]
    angles = np.sort([np.degrees(np.arctan2(y - 12, x - 12)) for x, y in ring])
    assert len(ring) >= 8
    assert np.diff([*angles, angles[0] + 360]).max() < 90


@pytest.mark.parametrize("seed", range(3))
def test_a_packed_crowd_comes_to_rest(make_game, seed):
    world, rng = make_game(SIZES, hero=UNKILLABLE).start(seed), random.Random(seed)
    hero(world)[Position].place(Point(12, 12))
    kinds = ["imp"] * 60 + ["hunter"] * 130 + ["ogre"] * 10
    crowd = [world.spawn(kind, (rng.uniform(1, 23), rng.uniform(1, 23))) for kind in kinds]
    run_for(world, 20)
    travelled = 0.0
    for _ in range(120):
        world.step()
        at = world.columns(Position)
        travelled += np.hypot(at["x"] - at["last_x"], at["y"] - at["last_y"]).sum()
    assert travelled / len(crowd) < 0.02
    assert deepest_overlap(crowd) < 0.1
    assert hero(world).position.distance_to(Point(12, 12)) < 0.3


def test_bodies_spawned_on_one_spot_come_apart(make_game):
    world = make_game(SIZES).start()
    heap = [world.spawn("hunter", (15, 15), overrides=":without brain") for _ in range(20)]
    run_for(world, 4)
    assert deepest_overlap(heap) < 0.05


def test_friends_make_way_in_a_corridor_but_foes_do_not(make_game):
    plan = "############\n#@.........#\n############"
    world = make_game(SIZES, plan=plan).start()
    still = "(body :radius 0.4) :without brain"
    friend = world.spawn("hunter", (4, 1.5), overrides=f"(faction heroes) {still}")
    assert walk(world, (6, 1.5))[-1].x > 5
    friend.despawn()
    world.spawn("hunter", (8, 1.5), overrides=still)
    assert walk(world, (10.5, 1.5))[-1].x < 8
    assert hero(world)[Health].wounds == 0


@pytest.mark.parametrize("radius", [0.05, 0.45])
def test_a_swift_body_that_turns_as_it_rounds_a_corner_stays_out_of_it(make_game, radius):
    world = make_game(
        MONSTERS, "\n".join(["@..........", "...........", "..#..#..#.."] * 3)
    ).start()
    swift = f"(body :radius {radius}) (movement :speed 60) (brain (explore 6))"
    runners = [world.spawn("dummy", (5.5, y + 0.5), overrides=swift) for y in range(9)]
    for _ in range(900):
        world.step()
        for one in runners:
            assert current_level(world).can_walk_straight(
                one.position, one.position, 0.899 * radius
            )


def test_a_follower_in_a_doorway_never_holds_up_its_hero(make_game):
    game = make_game(MONSTERS, "\n".join([".......", ".......", "###.###", ".......", "...@..."]))
    offsets = [step / 8 for step in range(-4, 5)]
    for own, other, depth in itertools.product(offsets, offsets[2:-2:2], (2.8, 3.0, 3.2)):
        world = game.start()
        me = hero(world)
        me.position = 3.5 + own, 3.3
        world.spawn("dummy", (3.5 + other, depth), overrides="(faction heroes) (movement)")
        world.send(MoveTo(0, Point(4.5, 0.5)))
        run_until(world, lambda me=me: me.position.y < 1, 6)


def test_a_save_made_while_a_large_flow_field_is_being_built_plays_on_alike(tmp_path):
    with staged("moving", 12) as (game, world, tick):
        for _ in range(600):
            tick()
            if world.state(FlowFields).coming and world.tick % 15 == 7:
                break
        (coming,) = world.state(FlowFields).coming
        write_save(tmp_path / "save.json", Session(world))
        loaded = read_save(tmp_path / "save.json", game).world
        for each in (world, loaded):
            each.step(20)
        assert world.state(FlowFields).active == [coming]
        assert digest(loaded) == digest(world)
