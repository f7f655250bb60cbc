"""Each of the mountain's monsters has its trick, and each boss its phases."""

import pytest

from d2kit import Health, MoveTo, Point, Run, are_foes, stats
from d2kit.arpg.items.inventory import Inventory
from d2kit.arpg.skills.book import Skill
from d2kit.arpg.skills.casting import SkillBegun
from d2kit.arpg.skills.costs import why_not_usable
from d2kit.arpg.statuses.statuses import bears
from d2kit.arpg.telegraphs.telegraphs import Telegraph
from d2kit.testing import Sandbox

STURDY = "(defprefab wanderer (health :max 5000) (stats :health-regen 0))"
IDLE = "(brain (stay))"


@pytest.fixture(scope="module")
def field():
    return Sandbox("demo", tables=STURDY)


def step(box, x, y):
    box.send(MoveTo(0, box.hero.position.moved(Point(x, y), 1)))


def marks(box):
    return list(box.world.having(Telegraph))


def harm_of_a_spell(box, target):
    before = target[Health].wounds
    box.do("(damage 1 :type shadow :flat t)", target)
    return target[Health].wounds - before


def wear_down(box, boss, share):
    boss[Health].wounds = boss[Health].full * (1 - share)
    box.do("(damage 1)", boss)


def test_a_howl_hastens_the_pack_until_the_howler_dies(box):
    wolf, howler = box.spawn("rime-wolf", 5), box.spawn("rime-howler", 6)
    pace = stats(box.world, wolf)["attack-speed"]
    box.run_until(lambda: stats(box.world, wolf)["attack-speed"] > 1.5 * pace, 3)
    box.do("(kill)", howler)
    assert stats(box.world, wolf)["attack-speed"] == pace
    assert bears(wolf, "afraid")


@pytest.mark.parametrize("sidesteps", [True, False])
def test_a_ram_that_misses_is_dazed_and_soft(box, sidesteps):
    ram = box.spawn("crag-ram", 4)
    usual = harm_of_a_spell(box, ram)
    box.wait_for(SkillBegun, skill="ram-charge")
    step(box, 0, 2 * sidesteps)
    box.run_for(2)
    assert bears(ram, "dazed") == sidesteps
    assert (harm_of_a_spell(box, ram) > 2 * usual) == sidesteps


def test_the_stilled_wake_to_a_step_or_a_blow_and_fight_each_other(box):
    near, rival = box.spawn("stilled", 4.5), box.spawn("stilled-rival", 6.5)
    box.run_for(1)
    assert not bears(near, "woken")
    step(box, 2, 0)
    box.run_until(lambda: bears(near, "woken"), 2)
    assert not bears(rival, "woken")
    box.do("(damage 1)", rival)
    step(box, -5, 0)
    box.run_until(lambda: near[Health].wounds > 0, 10)


@pytest.mark.parametrize("steps_back", [True, False])
def test_a_stilled_soldier_shatters_over_whoever_stays(box, steps_back):
    soldier = box.spawn("stilled", 1)
    box.do("(kill)", soldier)
    step(box, -2 * steps_back, 0)
    box.run_for(1.3)
    assert not soldier.alive
    assert (box.hero[Health].wounds == 0) == steps_back


def test_a_troll_heals_only_when_it_is_left_alone_and_stones_those_who_keep_off(box):
    troll = box.spawn("snow-troll", 7, overrides="(movement :speed 0)")
    box.do("(damage 50 :percent t)", troll)
    for _ in range(3):
        box.run_for(1)
        box.do("(damage 0.1)", troll)
    assert troll[Health].share < 0.51
    box.run_until(lambda: troll[Health].share == 1, 9)
    assert box.events(SkillBegun, entity=troll, skill="hurl-boulder")


def test_a_harpy_flies_off_with_gold_and_drops_more_when_caught(box):
    box.do("(give-gold 500)")
    purse, harpy = box.hero[Inventory].gold, box.spawn("magpie-harpy", 3)
    box.run_until(lambda: bears(harpy, "laden"))
    assert box.hero[Inventory].gold == purse - 200
    box.run_until(lambda: harpy.position.distance_to(box.hero.position) > 5, 10)
    box.do("(kill)", harpy)
    box.send(MoveTo(0, harpy.position))
    box.run_until(lambda: box.hero[Inventory].gold > purse, 8)


def test_thralls_fight_under_the_whip_give_up_when_hurt_and_are_freed_by_its_fall(box):
    first, second = box.spawn("thrall", 3), box.spawn("thrall", 3, 1)
    box.run_for(1)
    assert not are_foes(box.hero, first)
    overseer = box.spawn("overseer", 6)
    box.run_until(lambda: are_foes(box.hero, first) and box.hero[Health].wounds > 0, 10)
    box.do("(damage 30 :percent t)", first)
    assert not are_foes(box.hero, first)
    assert are_foes(box.hero, second)
    box.do("(kill)", overseer)
    assert not are_foes(box.hero, second)
    assert box.world.state(Run).flags["thralls-freed"] == 2


def test_a_sappers_keg_can_be_knocked_back_at_his_friends(box):
    box.spawn("sapper", 5)
    box.run_until(lambda: box.all("sapper-keg"), 4)
    (keg,) = box.all("sapper-keg")
    box.do("(damage 1)", keg)
    box.run_for(1)
    friend = box.spawn("snow-troll", *keg.position.moved(box.hero.position, -1), overrides=IDLE)
    box.run_until(lambda: not keg.alive, 3)
    assert friend[Health].share < 0.5
    assert box.hero[Health].wounds == 0


def test_a_sentinel_sends_arrows_back_only_while_it_guards(box):
    sentinel = box.spawn("bronze-sentinel", 6, overrides="(movement :speed 0) (health :max 500)")
    box.run_until(lambda: bears(sentinel, "guarding"), 2)
    box.do("(shoot firebolt)", sentinel)
    box.run_until(lambda: box.hero[Health].wounds > 0, 2)
    assert sentinel[Health].wounds == 0
    box.run_until(lambda: not bears(sentinel, "guarding"), 3)
    box.do("(shoot firebolt)", sentinel)
    box.run_until(lambda: sentinel[Health].wounds > 0, 1)


def test_a_slagling_leaves_a_trail_that_scalds_by_the_same_share_at_any_level(box):
    slagling = box.spawn("slagling", 6, overrides="(experience :fixed-level 30)")
    box.run_until(lambda: len(box.all("slag")) > 3, 4)
    box.do("(inflict stun 5)", slagling)
    box.send(MoveTo(0, box.all("slag")[-1].position))
    box.run_until(lambda: box.hero[Health].wounds > 0, 3)
    assert 0.95 < box.hero[Health].share < 0.99


def test_only_the_plain_attack_works_near_a_silent_brother(box):
    def usable():
        skills = (box.world.table(Skill)[name] for name in ("attack", "cleave"))
        return [not why_not_usable(box.world, box.hero, skill) for skill in skills]

    box.spawn("silent-brother", 2, overrides="(movement :speed 0)")
    box.run_until(lambda: usable() == [True, False], 2)
    step(box, -2, 0)
    box.run_until(lambda: usable() == [True, True], 2)


def test_the_hart_charges_then_calls_its_herd_then_the_ice_and_yields(box):
    hart = box.spawn("white-hart", 5)
    box.wait_for(SkillBegun, 3, skill="hart-charge")
    wear_down(box, hart, 0.6)
    box.run_until(lambda: len(box.all("phantom-hart")) == 3, 8)
    wear_down(box, hart, 0.3)
    box.run_until(lambda: len(box.all("ice-spikes")) > 8, 8)
    box.do("(kill)", hart)
    (yielded,) = box.all("yielded-hart")
    assert box.holds("(flag white-hart-beaten)")
    assert not yielded.has(Health)
    box.do("(on-each yielded-hart (run spare-hart) (run slay-hart))")


def test_the_crucible_can_be_hurt_once_it_has_poured_and_pours_more_as_it_fails(box):
    crucible = box.spawn("crucible-golem", 5)
    while_hot = harm_of_a_spell(box, crucible)
    box.run_until(lambda: bears(crucible, "cooled"), 6)
    assert box.all("molten-bronze")
    assert harm_of_a_spell(box, crucible) > 10 * while_hot
    wear_down(box, crucible, 0.6)
    assert not bears(crucible, "cooled")
    box.run_until(lambda: box.all("crucible-spawn"), 5)
    wear_down(box, crucible, 0.3)
    box.wait_for(SkillBegun, 10, skill="pour-all-round")
    box.do("(kill)", crucible)
    assert all(one[Health].dead for one in box.all("crucible-spawn"))
    assert box.holds("(flag crucible-broken)")


def test_the_founder_is_kept_by_his_echoes_and_then_stops_the_hour(box):
    founder = box.spawn("founder", 5)
    alone = harm_of_a_spell(box, founder)
    box.run_until(lambda: len(box.all("bell-note")) == 10, 3)
    wear_down(box, founder, 0.65)
    box.run_for(3.5)
    assert len(box.all("keepers-echo")) == 2
    assert 0 < harm_of_a_spell(box, founder) < alone / 2
    box.do("(on-each keepers-echo (kill))")
    box.run_for(0.3)
    assert harm_of_a_spell(box, founder) == pytest.approx(alone)
    wear_down(box, founder, 0.3)
    box.run_until(lambda: bears(box.hero, "stopped"), 6)
    wounds = box.hero[Health].wounds
    box.run_until(lambda: not bears(box.hero, "stopped"), 2)
    assert box.hero[Health].wounds == wounds
    assert min(mark[Telegraph].until for mark in marks(box)) > box.world.tick + 60
    box.wait_for(SkillBegun, 5, skill="sweep-of-hands")
    box.do("(kill)", founder)
    assert box.holds("(flag founder-fallen)")
