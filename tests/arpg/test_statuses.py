import pytest

from d2kit import Health, Light, MoveTo, Run, Senses, are_foes, current_level, hero, stats
from d2kit.arpg.skills.book import Skill
from d2kit.arpg.skills.costs import why_not_usable
from d2kit.arpg.statuses.statuses import stacks_of
from d2kit.spatial.api import Body
from d2kit.spatial.maps.level import current_visit
from d2kit.tools.check import find_mistakes
from tests.arpg.recipes import RECIPES, beside, dummy, wounds
from tests.editing import Running
from tests.helpers import do, run_for, run_until

LAKE = """
...........
.@..~~~....
....~~~....
....~~~....
"""
ISLAND = "@..~~~..."


@pytest.fixture
def world(make_game):
    return make_game(RECIPES).start()


def test_the_recipes_have_no_mistake(make_game):
    assert [str(one) for one in find_mistakes(make_game(RECIPES).source)] == []


@pytest.mark.parametrize(
    ("stacking", "ends"),
    [("renew", [5, 5]), ("extend", [9, 9]), ("separate", [4, 5]), ("keep", [3, 4])],
)
def test_stacks_follow_their_rule(make_game, stacking, ends):
    rule = f"(defstatus x :seconds 3 :stacks 2 :stacking {stacking} :modifiers (armor 10))"
    world = make_game(rule).start()
    for _ in range(3):
        do(world, "(inflict x)")
        run_for(world, 1)
    assert [one.until / 60 for one in stacks_of(hero(world), "x")] == ends
    assert stats(world, hero(world))["armor"] == 20


def test_each_stack_pulses(world):
    victim = dummy(world, 3)
    do(world, "(repeat 7 (inflict bleed))", victim)
    run_for(world, 5)
    assert wounds(victim) == [5 * 4 * 2]


def test_a_shield_takes_what_it_can_and_then_breaks(world):
    me, near = hero(world), dummy(world, 1)
    do(world, "(inflict ward) (damage 20)")
    assert wounds(me) == [0]
    do(world, "(damage 25)")
    world.step()
    assert (wounds(me, near), stacks_of(me, "ward")) == ([15, 5], [])


def test_a_cure_sets_off_no_ending(world):
    near = dummy(world, 1)
    do(world, "(inflict ward) (cure ward)")
    run_for(world, 11)
    assert wounds(near) == [0]


def test_the_afraid_run_and_then_return(world):
    grunt = dummy(world, 2, prefab="hunter")
    run_for(world, 0.5)
    do(world, "(inflict afraid 1.5)", grunt)
    run_for(world, 1.5)
    assert grunt.position.distance_to(hero(world).position) > 3
    run_until(world, lambda: grunt.position.distance_to(hero(world).position) < 1.5, 5)


def test_a_frightened_hero_does_not_obey_until_it_is_over(world):
    me, post = hero(world), dummy(world, 2)
    do(world, "(inflict afraid 2)")
    for _ in range(3):
        world.send(MoveTo(0, post.position))
        run_for(world, 0.5)
    assert me.position.distance_to(post.position) > 3
    run_for(world, 1)
    world.send(MoveTo(0, post.position))
    run_until(world, lambda: me.position.distance_to(post.position) < 1.2, 5)


def test_the_charmed_fight_their_friends_and_keep_the_area_uncleared(world):
    turncoat, friend = (
        dummy(world, 2, prefab="hunter"),
        dummy(world, 3, overrides="(health :max 3)"),
    )
    run_for(world, 0.3)
    do(world, "(inflict charmed 6)", turncoat)
    run_until(world, lambda: friend[Health].dead, 5)
    assert (wounds(hero(world)), current_visit(world).cleared) == ([0], False)
    run_for(world, 6)
    assert are_foes(turncoat, hero(world))


def test_the_taunted_ignore_a_nearer_foe(world):
    grunts = [dummy(world, 6, south, "(movement :speed 0)", "hunter") for south in (0, 1)]
    do(world, "(taunt)", grunts[1])
    do(world, "(taunt) (inflict taunted)", grunts[0])
    decoy = dummy(world, 7, overrides="(faction heroes)")
    run_for(world, 1)
    assert [one[Senses].foe for one in grunts] == [hero(world), decoy]


def test_the_hidden_are_lost_until_they_strike(world):
    grunt = dummy(world, 5, prefab="hunter")
    run_until(world, lambda: grunt[Senses].foe)
    do(world, "(inflict hidden 60)")
    run_for(world, 2)
    assert (grunt[Senses].foe, wounds(hero(world))) == (None, [0])
    do(world, "(damage 1)", grunt)
    run_until(world, lambda: grunt[Senses].foe == hero(world), 1)


def test_a_flyer_crosses_water(make_game):
    world = make_game(RECIPES, LAKE).start()
    do(world, "(inflict flying 3)")
    goal = beside(world, 7, 2)
    world.send(MoveTo(0, goal))
    run_for(world, 2.1)
    assert hero(world).position.distance_to(goal) < 0.1


@pytest.mark.parametrize("east", [4, 7])
def test_a_flyer_lands_where_it_could_have_walked(make_game, east):
    world = make_game(RECIPES, ISLAND).start()
    me, start = hero(world), hero(world).position
    do(world, "(inflict flying 3)")
    world.send(MoveTo(0, beside(world, east)))
    run_for(world, 2.5)
    assert me.position.x == pytest.approx(start.x + east)
    run_for(world, 1)
    assert current_level(world).can_walk_straight(start, me.position, 0.25)


def test_a_form_is_laid_over_the_prefab_and_taken_back(world):
    me = hero(world)

    def looks():
        return me[Body].radius, stats(world, me)["armor"], stats(world, me)["damage-min"]

    do(world, "(inflict bear 1)")
    assert looks() == (0.5, 80, 10)
    run_for(world, 1.1)
    assert looks() == (0.28, 0, 10)


def test_two_statuses_may_lend_the_same_setting(make_game):
    world = make_game(RECIPES + "(defstatus also :form (health :invulnerable t))").start()
    do(world, "(inflict immune 1) (inflict also 2)")
    run_for(world, 1.5)
    do(world, "(damage 10)")
    run_for(world, 1)
    do(world, "(damage 1)")
    assert wounds(hero(world)) == [1]


def test_a_form_follows_an_edit(write_game):
    running = Running(write_game("(defstatus big :seconds 60 :form (body :radius 0.5) (light))"))
    me = hero(running.world)
    do(running.world, "(inflict big)")
    assert (me[Body].radius, me.has(Light)) == (0.5, True)
    running.save("tables/test.sexp", "(defstatus big :seconds 60 :form (body :radius 0.4))")
    assert (me[Body].radius, me.has(Light)) == (0.4, False)
    running.save("tables/test.sexp", "")
    assert me[Body].radius == 0.28
    running.live.close()


def test_a_modifier_follows_its_condition_and_its_number(world):
    me = hero(world)
    do(world, "(inflict zeal 60)")
    assert [stats(world, me)[name] for name in ("armor", "move-speed", "accuracy")] == [
        12,
        100,
        100,
    ]
    dummy(world, 1), dummy(world, 2)
    do(world, "(damage 90)")
    run_for(world, 0.1)
    assert [stats(world, me)[name] for name in ("move-speed", "accuracy")] == [130, 110]
    assert [stats(world, me, one)["weapon-power"] for one in ("", "attack")] == [100, 150]


def test_a_modifier_cannot_feed_itself(make_game):
    rule = "(defstatus x :seconds 9 :modifiers (armor 10) (armor (2 :times (stat armor))))"
    world = make_game(rule).start()
    do(world, "(inflict x)")
    run_for(world, 2)
    assert stats(world, hero(world))["armor"] == 30


@pytest.mark.parametrize(
    ("occasion", "modifier", "is_struck"),
    [("critical", "(critical-chance 100)", False), ("block", "(block-chance 75)", True)],
)
def test_a_blow_sets_off_reactions(make_game, occasion, modifier, is_struck):
    rule = f"(defstatus x :modifiers {modifier} :reactions ({occasion} (count times) :cooldown 1))"
    world = make_game(RECIPES + rule).start()
    parties = [dummy(world, 1, overrides="(health :max 10000)"), hero(world)]
    do(world, "(inflict x)")
    for _ in range(2):
        do(world, "(repeat 20 (strike 1))", *(reversed(parties) if is_struck else parties))
        run_for(world, 1)
    assert world.state(Run).flags["times"] == 2


def test_low_health_goes_off_on_the_way_down_and_then_rests(world):
    me = hero(world)
    do(world, "(inflict zeal 100) (damage 120) (damage 90)")
    assert not me[Health].dead
    run_for(world, 3)
    do(world, "(heal 200) (damage 120) (damage 90)")
    assert me[Health].dead


def test_reactions_that_would_chain_for_ever_do_not(make_game):
    loops = """(defstatus x :reactions (hit (count hits) (damage 1)) (hurt (count hurts) (damage 1))
      (low-health (count lows) (on-self (heal 100) (damage 80))))"""
    world = make_game(RECIPES + loops).start()
    other = dummy(world, 1)
    do(world, "(inflict x) (on-self (inflict x)) (damage 80)", other)
    run_for(world, 1)
    assert world.state(Run).flags == {"hits": 1, "hurts": 1, "lows": 1}


@pytest.mark.parametrize(
    ("scope", "usable"), [("", {"attack"}), (":for fire", {"attack", "chill"})]
)
def test_silence_stops_skills_but_never_the_plain_attack(make_game, scope, usable):
    tables = f"""(defstatus mute :modifiers (silence 1 {scope}))
      (defskill scorch :tags (fire)) (defskill chill)"""
    world = make_game(tables).start()
    do(world, "(inflict mute)")
    skills = (world.table(Skill)[name] for name in ("attack", "scorch", "chill"))
    assert {one.name for one in skills if not why_not_usable(world, hero(world), one)} == usable
