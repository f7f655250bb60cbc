import pytest

from d2kit import Cast, ContentError, Health, MoveTo, Point, Position, hero, is_living
from d2kit.arpg.projectiles.projectiles import Projectile
from d2kit.arpg.summons.spawning import Lifetime, Pulse
from tests.helpers import MONSTERS, do, run_for, run_until

MISSILES = (
    MONSTERS
    + """
(defprefab bolt (projectile :speed 10 :range 15 :on-hit (damage 5)))
(defprefab lance :extends bolt (projectile :pierce 1))
(defprefab seeker :extends bolt (projectile :homing 360))
(defprefab splitter :extends bolt (projectile :on-hit (damage 5) (shoot bolt :count 2 :spread 180)))
(defprefab bomb :extends bolt (projectile :on-hit () :on-end (in-radius 2 (damage 7))))
(defprefab pool (lifetime 2) (pulse :every 0.5 (in-radius 1 (damage 1))))
(defprefab wolf :extends grunt (brain (attack) (follow)))
"""
)


@pytest.fixture
def world(make_game):
    return make_game(MISSILES).start()


def dummies(world, *points):
    return [world.spawn("dummy", point) for point in points]


def wounds(entities):
    return [entity[Health].wounds for entity in entities]


@pytest.mark.parametrize(("prefab", "expected"), [("bolt", [5, 0, 0]), ("lance", [5, 5, 0])])
def test_a_projectile_passes_friends_and_hits_each_enemy_once(world, prefab, expected):
    friend = world.spawn("dummy", (4, 11.5), overrides="(faction heroes)")
    row = dummies(world, (6, 11.5), (6.6, 11.5), (9, 11.5))
    do(world, f"(shoot {prefab})", row[0])
    run_for(world, 2)
    assert (wounds(row), friend[Health].wounds, world.having(Projectile)) == (expected, 0, [])


@pytest.mark.parametrize(("pierce", "struck"), [(0, 1), (150, 151), (999, 300)])
def test_a_swift_projectile_meets_a_crowd_nearest_first_and_misses_none(world, pierce, struck):
    row = dummies(world, *((20 - 0.05 * nth, 11.5) for nth in range(300)))
    fast = f"(faction heroes) (projectile :speed 1000 :range 17 :pierce {pierce})"
    for _ in range(3):
        world.spawn("bolt", (21, 11.5), overrides=f"{fast} (heading 180)")
    world.step(2)
    assert wounds(row) == [15] * struck + [0] * (300 - struck)


@pytest.mark.parametrize(("x", "lands_at", "hurt"), [(6.5, 6.5, 9), (20.5, 7.58, 0)])
def test_a_skill_used_from_where_one_stands_keeps_to_its_range(make_game, x, lands_at, hurt):
    skill = "(defskill scorch :aim point :range 4 :effects (damage 9) (spawn mark))"
    world = make_game(f"{MISSILES} {skill} (defprefab mark (lifetime 9))").start()
    do(world, "(teach scorch)")
    (dummy,) = dummies(world, (x, 11.5))
    world.send(Cast(0, "scorch", dummy, dummy.position))
    run_for(world, 1)
    (mark,) = world.having(Lifetime)
    assert (mark.position.x, dummy[Health].wounds) == (pytest.approx(lands_at), hurt)


def test_a_split_spares_whom_it_came_from(world):
    first, left, right = dummies(world, (8, 11.5), (8, 8), (8, 15))
    do(world, "(shoot splitter)", first)
    run_for(world, 2)
    assert wounds([first, left, right]) == [5, 5, 5]


def test_only_a_homing_projectile_follows_its_mark(world):
    (mark,) = dummies(world, (10, 11.5))
    do(world, "(shoot seeker) (shoot bolt)", mark)
    mark[Position].place(Point(10, 16))
    run_for(world, 2)
    assert mark[Health].wounds == 5


@pytest.mark.parametrize("speed", [3, 100, 1000])
def test_no_speed_tunnels_through_a_thin_wall_or_past_a_body(make_game, speed):
    fast = f"(defprefab dart :extends bolt (projectile :speed {speed} :radius 0.6))"
    world = make_game(
        MISSILES + fast + "(defprefab pane (obstacle :width 0.1 :depth 9 :opaque t))"
    ).start()
    pane, (hidden,) = world.spawn("pane", (7.1, 11.5)), dummies(world, (7.6, 11.5))
    do(world, "(shoot dart)", hidden)
    run_for(world, 3)
    assert hidden[Health].wounds == 0
    pane.despawn()
    do(world, "(shoot dart)", hidden)
    run_for(world, 3)
    assert hidden[Health].wounds == 5


def test_a_bomb_bursts_where_it_stops(world):
    group = dummies(world, (8, 11.5), (8, 13), (8, 16))
    do(world, "(shoot bomb)", group[0])
    run_for(world, 2)
    assert wounds(group) == [7, 7, 0]


@pytest.mark.parametrize(
    ("options", "struck"),
    [
        ("", [1, 0, 0, 0]),
        (":turn 90", [0, 1, 0, 0]),
        (":aside 2", [0, 0, 1, 0]),
        (":ahead 3", [0, 0, 0, 1]),
        (":heading 180 :turn -90 :aside -2 :ahead 1", [0, 0, 1, 0]),
    ],
)
def test_an_offset_turns_and_moves_where_effects_come_from(world, options, struck):
    hero(world)[Position].place(Point(12, 12))
    group = dummies(world, (14, 12), (12, 13.4), (14, 14), (17, 12))
    do(world, f"(offset {options} (in-line 2.5 (damage 1)))", group[0])
    assert wounds(group) == struck


def test_a_nova_goes_every_way_and_an_arc_only_forward(world):
    hero(world)[Position].place(Point(12, 12))
    ring = dummies(world, (13.5, 12), (12, 13.5), (10.5, 12), (12, 10.5))
    do(world, "(in-arc 2 (damage 1) :degrees 100)", ring[0])
    assert wounds(ring) == [1, 0, 0, 0]
    do(world, "(ahead 0 (shoot bolt :count 20 :spread 360))")
    run_for(world, 1)
    assert all(wound >= 5 for wound in wounds(ring))


def test_a_chain_jumps_to_each_once_within_its_reach(world):
    row = dummies(world, (6, 11), (8, 11), (10, 11), (16, 11))
    do(world, "(chain 9 (damage 4) :jump 3)", row[0])
    assert wounds(row) == [4, 4, 4, 0]


def test_a_ground_area_pulses_until_it_ends_and_spares_its_maker(world):
    (victim,) = dummies(world, (3.2, 11.5))
    do(world, "(spawn pool)", victim)
    run_for(world, 4)
    assert (victim[Health].wounds, hero(world)[Health].wounds, world.having(Pulse)) == (4, 0, [])


def test_summons_change_sides_follow_keep_to_their_limit_and_die_with_their_master(world):
    do(world, "(repeat 3 (summon wolf :limit 2))")
    wolves, (victim,) = hero(world).children, dummies(world, (20, 20))
    world.send(MoveTo(0, Point(17, 17)))
    run_until(world, lambda: victim[Health].wounds)
    assert (len(wolves), hero(world)[Health].wounds) == (2, 0)
    do(world, "(kill)")
    assert not any(map(is_living, wolves))


def test_teleport_keeps_to_its_range_and_out_of_sealed_rooms(make_game):
    tables = """
        (defskill blink :aim point :range 6 :effects (teleport))
        (defprefab mage :extends hero (skills :blink 1))
    """
    world = make_game(tables, plan="@...........#...").start(heroes=["mage"])
    for low, high in ((6, 8), (11, 12)):
        world.send(Cast(0, "blink", point=Point(15, 0.5)))
        run_for(world, 1)
        assert low < hero(world).position.x < high


@pytest.mark.parametrize(("mode", "returned"), [("reflect", 5), ("absorb", 0)])
def test_deflectors_turn_or_swallow_projectiles(world, mode, returned):
    mirror = world.spawn(at=(6, 11.5), overrides=f"(body) (deflector {mode})")
    (behind,) = dummies(world, (9, 11.5))
    do(world, "(shoot bolt)", mirror)
    run_for(world, 2)
    assert (hero(world)[Health].wounds, behind[Health].wounds) == (returned, 0)


def test_a_trap_rides_its_rail_and_fires_along_its_heading(world):
    trap = world.spawn(at=(0, 0), overrides="(rail ((10 5) (14 5)) :speed 2)")
    world.spawn(at=(2.5, 5), overrides="(heading 90) (pulse :every 2 (shoot bolt))")
    run_for(world, 3)
    assert trap.position == pytest.approx((12, 5))
    assert hero(world)[Health].wounds == 10


def test_a_spawner_keeps_to_its_limit(world):
    world.spawn(at=(18, 18), overrides="(pulse :every 0.1 (spawn dummy :limit 3 :spread 2))")
    run_for(world, 1)
    do(world, "(kill)", world.nearest(Point(18, 18), Health))
    run_for(world, 1)
    assert [is_living(one) for one in world.within(Point(18, 18), 3, Health)].count(True) == 3


@pytest.mark.parametrize(
    "tables",
    [
        "(defprefab keg (body) (health :max 1 :on-death (in-radius 0.3 (damage 5)))) (defstatus s)",
        """(defprefab keg (body) (health :max 1))
           (defstatus s :reactions (kill (at-target (in-radius 0.3 (damage 5)))))""",
    ],
)
def test_a_long_chain_of_deaths_runs_to_its_end(make_game, tables):
    world = make_game(tables, plan="@" + "." * 60).start()
    kegs = [world.spawn("keg", (5 + n / 2, 0.5)) for n in range(100)]
    do(world, "(on-self (inflict s)) (damage 5)", kegs[0])
    run_for(world, 1)
    assert not any(map(is_living, kegs))


def test_effects_that_never_end_are_stopped_with_their_place(make_game):
    world = make_game("(defskill echo :effects (cast echo) (cast echo))").start()
    with pytest.raises(ContentError, match=r"test.sexp:1:25: these effects set each other off"):
        do(world, "(cast echo)")


@pytest.mark.parametrize(("never", "expected"), [("nil", [5, 5]), ("t", [5, 0])])
def test_a_projectile_may_refuse_to_pierce(make_game, never, expected):
    shell = f"(defprefab shell :extends bolt (projectile :never-pierces {never}))"
    world = make_game(f"{MISSILES} {shell} (defstat pierce :base 3)").start()
    row = dummies(world, (6, 11.5), (9, 11.5))
    do(world, "(shoot shell)", row[0])
    run_for(world, 2)
    assert wounds(row) == expected
