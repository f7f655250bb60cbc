import pytest

from d2kit import (
    Alerted,
    ContentError,
    Health,
    MoveTo,
    Origin,
    Plugin,
    Point,
    Position,
    Run,
    Senses,
    Wait,
    hero,
    is_living,
)
from d2kit.arpg.elites.elites import Champion
from d2kit.engine.world import ScriptFailed
from tests.helpers import MONSTERS, do, run_for, run_until

HALLS = """
    ########################
    #@.....#...............#
    #......#...............#
    #......#...............#
    #......................#
    ########################
"""


@pytest.fixture
def world(make_game):
    return make_game(MONSTERS + "(defprefab fire)").start()


def monster(world, at, brain, more=""):
    return world.spawn("grunt", at, overrides=f"(brain {brain}) {more}")


def trace(world, entity, seconds):
    points = []
    for _ in range(int(seconds * 10)):
        world.step(6)
        points.append(entity.position)
    return points


def test_walls_hide_the_hero_from_sight_but_not_from_hearing(make_game):
    world = make_game(MONSTERS, plan=HALLS).start()
    watcher, alerts = (
        world.spawn("grunt", (8.5, 1.5), overrides="(senses :fellowship 0)"),
        world.reader(Alerted),
    )
    listener = world.spawn("grunt", (8.5, 2.5), overrides="(senses :hearing 9)")
    run_until(world, lambda: hero(world)[Health].wounds, 6)
    assert ([alert.entity for alert in alerts.read()], watcher[Senses].foe) == ([listener], None)


def test_one_who_sees_or_is_hit_alerts_its_pack_but_not_the_whole_map(world):
    scout, friend, far = (
        world.spawn("grunt", (x, 11.5), overrides="(brain (stay))") for x in (13, 17, 21)
    )
    run_for(world, 1)
    assert scout[Senses].foe is None
    do(world, "(damage 1)", scout)
    run_for(world, 2)
    assert [one[Senses].foe for one in (scout, friend, far)] == [hero(world), hero(world), None]


def test_a_lost_foe_is_forgotten_and_a_noise_is_searched(make_game):
    world = make_game(MONSTERS, plan=HALLS).start()
    grunt = monster(world, (21, 1.5), "(search)", "(senses :sight 1 :memory 1)")
    do(world, "(damage 1)", grunt)
    run_until(world, lambda: grunt[Senses].foe is None, 2)
    run_until(world, lambda: grunt.position.x < 5, 12)
    do(world, "(noise 30)", world.spawn(at=(20, 2)))
    run_until(world, lambda: grunt.position.x > 18, 12)


def test_wandering_keeps_near_home_and_exploring_does_not(world):
    wanderer, explorer = (
        monster(world, (12, 5), "(wander 2 :pause 0.2)"),
        monster(world, (12, 18), "(explore)"),
    )
    distances = [at.distance_to(Point(12, 5)) for at in trace(world, wanderer, 8)]
    assert 0.5 < max(distances) < 2.1
    assert max(at.distance_to(Point(12, 18)) for at in trace(world, explorer, 8)) > 5


def test_a_patrol_follows_named_map_objects_there_and_back(make_game):
    legend = {"g": ("grunt", {"brain": "(patrol (2.5 0.5) (9.5 0.5))"})}
    world = make_game(MONSTERS, plan="..g.........\n\n@", legend=legend).start()
    xs = [round(at.x) for at in trace(world, world.having(Senses)[0], 9)]
    turns = [x for x in xs if x in (3, 9)]
    assert [x for x, before in zip(turns, [0, *turns], strict=False) if x != before][:4] == [
        3,
        9,
        3,
        9,
    ]


def test_a_guard_fights_near_its_post_and_goes_back(world):
    guard = monster(world, (6, 11.5), "(guard 5) (attack)")
    run_until(world, lambda: hero(world)[Health].wounds, 4)
    world.send(MoveTo(0, Point(2.5, 22)))
    run_for(world, 6)
    assert guard.position.distance_to(Point(6, 11.5)) < 1


def test_a_pressing_behaviour_interrupts_a_chase(world):
    coward = monster(
        world, (9, 11.5), "(when (health-below 0.5) (flee 8)) (attack)", "(movement :speed 1.5)"
    )
    run_for(world, 2)
    assert coward.position.x < 7
    coward[Health].wounds = 60
    run_for(world, 6)
    assert coward.position.distance_to(hero(world).position) > 8
    assert hero(world)[Health].wounds == 0


def test_keeping_distance_retreating_and_avoiding(world):
    archer = monster(world, (4, 11.5), "(keep-distance 3) (stay)")
    runaway, wary = monster(world, (15, 5), "(retreat)"), monster(world, (15, 18), "(avoid fire 2)")
    runaway[Position].place(Point(10, 5))
    fire = world.spawn("fire", (15.5, 18))
    run_for(world, 4)
    assert archer.position.distance_to(hero(world).position) > 3.5
    assert runaway.position.distance_to(Point(15, 5)) < 1.3
    assert wary.position.distance_to(fire.position) > 2


def test_grouping_following_and_flanking(world):
    leader = world.spawn("hunter", (15, 3), overrides="(brain (stay))")
    follower, straggler = (
        monster(world, (15, 15), "(follow 2 :leader hunter)"),
        monster(world, (9, 1), "(group 2)"),
    )
    flanker = monster(world, (2.5, 18), "(surround) (attack)")
    run_for(world, 5)
    assert all(one.position.distance_to(leader.position) < 3.2 for one in (follower, straggler))
    assert abs(flanker.position.x - 2.5) > 0.7
    assert hero(world)[Health].wounds


def test_python_behaviours_take_options_and_run_on_staggered_ticks(make_game):
    game, calls = Plugin(), []

    @game.behaviour("ponder", every=0.5)
    def ponder(me, world, depth: int = 1):
        calls.append((world.tick, depth))

    world = make_game(MONSTERS, plugins=[game]).start()
    for n in range(30):
        monster(world, (12 + n % 6, 9 + n // 6), "(ponder :depth 3)", "(senses :sight 0)")
    run_for(world, 1)
    calls.clear()
    run_for(world, 0.5)
    assert sorted(calls) == [(tick, 3) for tick in range(60, 90)]


def test_a_behaviour_that_raises_is_reported_with_its_line_and_play_goes_on(make_game):
    game = Plugin()
    game.behaviour("trip")(lambda me, world: Wait(1 / 0))
    loaded = make_game(MONSTERS, plugins=[game])
    strict, forgiving = loaded.start(), loaded.start()
    for world in (strict, forgiving):
        monster(world, (4, 11.5), "(trip) (attack)")
    with pytest.raises(ContentError, match=r"test_minds.py:\d+: ZeroDivisionError"):
        strict.step()
    forgiving.forgiving, failures = True, forgiving.reader(ScriptFailed)
    run_until(forgiving, lambda: hero(forgiving)[Health].wounds)
    assert "division by zero" in str(failures.read()[0].error)


def test_packs_and_champions_by_chance_and_condition(make_game):
    world = make_game(
        MONSTERS
        + """
        (defchampion stout :modifiers (max-health 100))
        (defchampion deep :if (area-level 9))
        (defprefab band (pack (dummy 3) (grunt (1 2)) :champion 0.5))
    """
    ).start()
    for _ in range(60):
        world.spawn("band", (15, 15))
    prefabs = [one[Origin].prefab for one in world.having(Health)]
    assert prefabs.count("dummy") == 180 and 60 < prefabs.count("grunt") < 120
    champions = world.having(Champion)
    assert 18 < len(champions) < 42
    assert {(one[Champion].traits, one[Health].full) for one in champions} == {(("stout",), 200)}


def test_a_boss_passes_through_each_phase_once(world):
    boss = monster(
        world,
        (9, 11.5),
        "(when (phase 3) (attack)) (stay)",
        "(phases (0.6 (count roars)) (0.3 (count roars 10)))",
    )
    do(world, "(damage 45) (damage 1)", boss)
    run_for(world, 3)
    assert (world.state(Run).flags["roars"], hero(world)[Health].wounds) == (1, 0)
    do(world, "(damage 30)", boss)
    run_until(world, lambda: hero(world)[Health].wounds)
    assert world.state(Run).flags["roars"] == 11 and is_living(boss)


def test_a_patrol_of_one_point_goes_there_and_stays(make_game):
    world = make_game(MONSTERS).start()
    sentry = world.spawn("grunt", (9, 9), overrides="(brain (patrol (14 4)))")
    run_for(world, 5)
    assert sentry.position.distance_to(Point(14, 4)) < 0.1


def test_a_friend_s_alarm_about_one_who_has_gone_is_not_heeded(make_game):
    world = make_game(MONSTERS).start()
    prey = world.spawn("dummy", (20, 3), overrides="(faction heroes)")
    lookout = world.spawn("dummy", (19, 3), overrides="(senses :sight 2)")
    run_until(world, lambda: lookout[Senses].foe)
    friends = [world.spawn("dummy", (19, 6), overrides="(senses :sight 1)") for _ in range(3)]
    prey.despawn()
    run_for(world, 1)
    assert {friend[Senses].last_seen for friend in friends} == {(0, 0)}


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_phases_begin_at_their_own_shares_and_act_on_the_boss(make_game, order):
    stages = [
        "(0.7 (on-self (toggle-invulnerable)) (after 1 (set-invulnerable nil)))",
        "(0.3 (count last))",
    ]
    written = " ".join(stages[number] for number in order)
    world = make_game(f"(defprefab boss (health :max 100) (phases {written}))").start()
    boss = world.spawn("boss", (9, 9))
    do(world, "(damage 40) (damage 40)", boss)
    assert (boss[Health].current, hero(world)[Health].invulnerable) == (60, False)
    run_for(world, 1.1)
    assert world.state(Run).flags == {}
    do(world, "(damage 40)", boss)
    assert world.state(Run).flags == {"last": 1}
