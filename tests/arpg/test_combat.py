import pytest

from d2kit import (
    Attack,
    Cast,
    Corpse,
    D2KitError,
    Damaged,
    Died,
    Experience,
    Health,
    Learn,
    Mana,
    Movement,
    MoveTo,
    Plugin,
    Point,
    Refused,
    Respawn,
    Run,
    Sprite,
    current_level,
    hero,
    is_living,
    stats,
)
from d2kit.arpg.progression.experience import RaiseAttribute
from d2kit.arpg.skills.casting import SkillBegun
from d2kit.spatial.actions import is_busy, is_committed
from tests.helpers import MONSTERS, do, run_for, run_until

ANIMATED = """
(deftable grid-sheets (file sheet)
  ("maps/tiles.png" ((16 32) ((idle 0 1) (walk 1 2) (attack 3 4 :seconds 0.25 :impact 3)
                              (hit 7 1 :seconds 0.5) (death 8 2) (critdeath 10 2)))))
(defprefab actor :extends dummy (sprite "maps/tiles.png") (movement))
(defprefab animated-hero :extends hero (sprite "maps/tiles.png"))
"""
STATUSES = """
(defstatus poison :seconds 3 :pulse (damage 2))
(defstatus chill :seconds 2 :modifiers (move-speed -50))
(defstatus stun :seconds 1 :stuns t)
(defstatus might :modifiers (armor 10) (armor 50 percent))
(defstatus thorns :reactions (hurt (damage 3)))
(defstatus aura :seconds 2 :every 0.5 :pulse (in-radius 3 (inflict might 0.6) :who allies))
"""


@pytest.fixture
def world(make_game):
    return make_game(MONSTERS + ANIMATED + STATUSES).start(heroes=["animated-hero"])


def test_one_click_walks_up_and_strikes_once_on_the_impact_frame(world):
    dummy, swings = world.spawn("dummy", (8, 11.5)), world.reader(SkillBegun)
    world.send(Attack(0, dummy))
    run_until(world, swings.read)
    assert run_until(world, lambda: dummy[Health].wounds) == pytest.approx(0.75, abs=0.02)
    run_for(world, 3)
    assert (dummy[Health].wounds, is_busy(hero(world))) == (10, False)


def test_a_begun_swing_lands_on_one_who_steps_away_and_the_next_order_waits(world):
    actor = world.spawn("actor", (3.4, 11.5))
    world.send(Attack(0, actor))
    world.step(10)
    start = hero(world).position
    do(world, "(knockback 0.6)", actor)
    world.send(MoveTo(0, Point(9, 3)))
    world.send(MoveTo(0, Point(2.5, 14)))
    run_until(world, lambda: not is_committed(hero(world)))
    assert actor[Health].wounds == 10
    assert hero(world).position.distance_to(start) < 0.1
    run_for(world, 2)
    assert hero(world).position == pytest.approx((2.5, 14))


def test_standing_still_strikes_whoever_is_in_front(world):
    ahead, behind = world.spawn("dummy", (3.4, 11.5)), world.spawn("dummy", (1.7, 11.5))
    world.send(Attack(0, point=Point(20, 11.5)))
    run_for(world, 2)
    assert (ahead[Health].wounds, behind[Health].wounds, hero(world).position.x) == (10, 0, 2.5)


def test_the_hero_stops_when_its_quarry_dies(world):
    dummy = world.spawn("dummy", (20, 11.5))
    world.send(Attack(0, dummy))
    run_for(world, 0.5)
    do(world, "(kill)", dummy)
    stopped = hero(world).position
    run_for(world, 2)
    assert hero(world).position == stopped


def test_nothing_is_struck_through_a_wall(make_game):
    world = make_game(MONSTERS + "(defskill attack :range 3)", plan="#####\n#@#.#\n#####").start()
    dummy = world.spawn("dummy", (3.5, 1.5))
    world.send(Attack(0, dummy))
    do(world, "(in-radius 5 (damage 5))")
    run_for(world, 2)
    assert dummy[Health].wounds == 0


@pytest.mark.parametrize(("amount", "stance"), [(8, "idle"), (8.1, "hit")])
def test_a_blow_above_eight_percent_staggers(world, amount, stance):
    actor = world.spawn("actor", (8, 8))
    do(world, f"(damage {amount})", actor)
    assert actor[Sprite].stance == stance


def test_poise_lets_one_act_between_staggers(world):
    actor = world.spawn("actor", (8, 8), overrides="(health :poise 1)")
    stances = []
    for _ in range(4):
        do(world, "(damage 9)", actor)
        stances.append(actor[Sprite].stance)
        run_for(world, 0.6)
    assert stances == ["hit", "idle", "idle", "hit"]


@pytest.mark.parametrize(("amount", "stance"), [(10, "death"), (10.1, "critdeath")])
def test_a_killing_blow_above_ten_percent_is_critical_and_the_corpse_rots(world, amount, stance):
    actor, deaths = world.spawn("actor", (8, 8)), world.reader(Died)
    actor[Health].wounds = 95
    do(world, f"(damage {amount}) (damage 50)", actor)
    run_for(world, 2)
    assert (actor[Sprite].stance, actor[Sprite].phase, actor.has(Corpse)) == (stance, 1, True)
    assert [death.killer for death in deaths.read()] == [hero(world)]
    run_for(world, 45)
    assert not actor.alive


def test_armour_resistance_blocks_misses_and_criticals(make_game):
    world = make_game(
        MONSTERS + "(defprefab keen :extends hero (stats :critical-chance 20))"
    ).start(heroes=["keen"])
    tough = "(health :max 1e6) (stats :armor 100 :physical-resistance 20 :block-chance 25)"
    dummy, blows = world.spawn("dummy", (8, 8), overrides=tough), world.reader(Damaged, limit=5000)
    do(world, "(repeat 2000 (strike))", dummy)
    landed = blows.read()
    assert {(blow.amount, blow.critical) for blow in landed} == {(4, False), (8, True)}
    assert len(landed) == pytest.approx(2000 * 0.8 * 0.75, rel=0.06)
    assert sum(blow.critical for blow in landed) == pytest.approx(len(landed) * 0.2, rel=0.15)


def test_one_formula_can_be_replaced(make_game):
    game = Plugin()
    game.formula("weapon-damage")(lambda world, attacker, fraction: 42)
    world = make_game(MONSTERS, plugins=[game]).start()
    dummy = world.spawn("dummy", (8, 8))
    do(world, "(strike)", dummy)
    assert dummy[Health].wounds == 42


def test_statuses_pulse_renew_and_end(world):
    grunt = world.spawn("grunt", (20, 20))
    pace = grunt[Movement].pace
    do(world, "(inflict poison) (inflict poison) (inflict chill)", grunt)
    assert grunt[Movement].pace == pace / 2
    run_for(world, 5)
    assert (grunt[Health].wounds, grunt[Movement].pace) == (6, pace)


def test_the_stunned_stand_still_and_then_carry_on(world):
    hunter = world.spawn("hunter", (20, 11.5))
    run_for(world, 1)
    do(world, "(inflict stun)", hunter)
    where = hunter.position
    run_for(world, 0.9)
    assert hunter.position == where
    run_until(world, lambda: hero(world)[Health].wounds, 8)


def test_modifiers_add_before_they_multiply_and_auras_reach_only_allies(world):
    friend = world.spawn("dummy", (4, 11), overrides="(faction heroes) (stats :armor 10)")
    foe = world.spawn("dummy", (4, 12))
    do(world, "(inflict aura)")
    run_for(world, 1)
    assert (stats(world, friend)["armor"], stats(world, foe)["armor"]) == (30, 0)
    run_for(world, 2)
    assert stats(world, friend)["armor"] == 10


def test_two_thorny_fighters_do_not_echo(world):
    dummy = world.spawn("dummy", (8, 8))
    do(world, "(inflict thorns) (on-self (inflict thorns)) (strike)", dummy)
    assert (dummy[Health].wounds, hero(world)[Health].wounds) == (10, 3)


def test_rival_factions_fight_and_friends_do_not(make_game):
    world = make_game(MONSTERS + "(deftable factions (name friends) (wolves heroes))").start()
    grunt, wolf = (
        world.spawn("grunt", (20, 20)),
        world.spawn("grunt", (3.5, 11.5), overrides="(faction wolves)"),
    )
    run_for(world, 3)
    assert hero(world)[Health].wounds == 0
    rival = world.spawn("grunt", (18, 20), overrides="(faction wolves)")
    run_until(world, lambda: grunt[Health].wounds and rival[Health].wounds)
    assert wolf[Health].wounds == 0


def test_levels_give_points_that_buy_attributes_and_skills_in_order(make_game):
    world = make_game("""
        (defstat vigour :attribute t) (defstat max-health :from ((vigour 5)))
        (defskill jab :tree "A" :effects (strike (100 :per-rank 50)))
        (defskill hook :tree "A" :requires (jab))
        (defprefab prize (faction monsters) (health) (experience :worth 260))
    """).start()
    me, refusals, prize = hero(world), world.reader(Refused), world.spawn("prize", (8, 8))
    do(world, "(kill) (revive) (kill)", prize)
    assert (me[Experience].level, me[Experience].points) == (3, 260)
    for command in (
        Learn(0, "hook"),
        Learn(0, "jab"),
        Learn(0, "jab"),
        Learn(0, "hook"),
        RaiseAttribute(0, "vigour"),
        RaiseAttribute(0, "armor"),
    ):
        world.send(command)
    dummy = world.spawn("prize", (3.2, 11.5), overrides="(health :max 99)")
    world.send(Cast(0, "jab", dummy))
    run_for(world, 1)
    assert [one.reason for one in refusals.read()] == ["Requires jab", "No skill points"]
    assert (me[Health].full, me[Experience].attribute_points, dummy[Health].wounds) == (105, 5, 15)


def test_mana_and_cooldowns_gate_a_skill(make_game):
    world = make_game("""
        (defskill zap :aim self :mana 30 :cooldown 2 :effects (count zaps))
        (defprefab mage :extends hero (skills :zap 1) (stats :mana-regen 2))
    """).start(heroes=["mage"])
    refusals = world.reader(Refused)
    for seconds in (1, 2, 3, 1):
        world.send(Cast(0, "zap"))
        run_for(world, seconds)
    assert [one.reason for one in refusals.read()] == ["Not ready yet", "Not enough mana"]
    assert world.state(Run).flags["zaps"] == 2
    assert hero(world)[Mana].current == pytest.approx(4, abs=0.3)


def test_a_difficulty_scales_monsters_and_limits_lives(make_game):
    game = make_game(
        MONSTERS
        + "(defdifficulty easy) (defdifficulty grim :lives 2 :monsters (max-health 50 percent))"
    )
    world = game.start(difficulty="grim")
    assert world.spawn("dummy", (8, 8), overrides="(experience)")[Health].full == 150
    for outcome in ("running", "lost"):
        do(world, "(kill)")
        world.send(Respawn(0))
        world.step()
        assert (world.state(Run).outcome, is_living(hero(world))) == (outcome, outcome == "running")


def test_two_players_each_command_their_own_hero(make_game):
    world = make_game().start(heroes=["hero", "hero"])
    world.send(MoveTo(1, Point(9, 9)))
    run_for(world, 4)
    assert hero(world, 1).position == pytest.approx((9, 9))
    assert hero(world, 0).position.distance_to(Point(2.5, 11.5)) < 0.6


@pytest.mark.parametrize("player", [-1, 1])
def test_a_command_from_a_player_who_is_not_there_is_refused_alone(make_game, player):
    world = make_game().start()
    refusals, start = world.reader(Refused), hero(world).position
    world.send(MoveTo(player, Point(9, 9)))
    world.send(MoveTo(0, Point(9, 9)))
    world.step(10)
    assert refusals.read() == [Refused(player, "There is no such player")]
    assert hero(world).position != start


def test_what_would_vanish_cannot_be_a_hero(demo):
    with pytest.raises(D2KitError, match=r"'arrow' cannot be a hero: .* its projectile"):
        demo.start(heroes=["arrow"])


def test_a_count_that_would_stop_the_game_is_refused_where_it_is_written(make_game):
    with pytest.raises(D2KitError, match=r"test.sexp:1:\d+: .*10000"):
        make_game("(defprefab swarm (pack (hero 100000)))")


@pytest.mark.parametrize(
    "row",
    [
        "(defstat max-mana :from ((nil 2)))",
        "(defitem club :requires ((nil 2)))",
        "(defunique relic :base nil)",
        "(defskill leap :requires (nil))",
    ],
)
def test_nil_is_refused_where_a_name_is_needed(make_game, row):
    with pytest.raises(D2KitError, match=r"test.sexp:1:.* needs a name here, not nil"):
        make_game(row)


def test_commands_behind_one_that_raises_are_carried_out_later(make_game):
    plugin = Plugin()
    plugin.command(Respawn)(lambda world, command: 1 / 0)
    world = make_game(plugins=[plugin]).start()
    start = hero(world).position
    world.send(Respawn(0))
    world.send(MoveTo(0, Point(9, 9)))
    with pytest.raises(ZeroDivisionError):
        world.step()
    world.step(10)
    assert hero(world).position != start


def test_a_position_can_be_assigned(make_game):
    world = make_game(
        "(defprefab door (obstacle :width 1 :depth 1))", "@.#.d.", {"d": "door"}
    ).start()
    door = world.nearest(Point(4.5, 0.5))
    door.position, hero(world).position = (1.5, 0.5), Point(2.7, 0.5)
    world.step()
    assert door.position == (1.5, 0.5) and 3 < hero(world).position.x < 3.6
    assert current_level(world).can_walk_straight((3.5, 0.5), (5.5, 0.5), 0.2)
