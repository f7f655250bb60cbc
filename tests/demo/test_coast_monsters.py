"""Each of the coast's monsters has its trick, and each boss its phases."""

import pytest

from d2kit import Damaged, Health, MoveTo, Point, Position
from d2kit.arpg.combat.factions import Faction
from d2kit.arpg.telegraphs.telegraphs import Telegraph, distance_outside
from d2kit.spatial.sprites import Sprite, shown_layers
from d2kit.testing import Sandbox


@pytest.fixture(scope="module")
def field():
    hero = "(defprefab wanderer (health :max 5000) (stats :block-chance -100))"  # No lucky blocks.
    return Sandbox("demo", tables=hero)


def marks(box):
    return list(box.world.having(Telegraph))


def wait_for_mark(box):
    box.run_until(lambda: marks(box))
    return marks(box)[0]


def step(box, x, y):
    box.send(MoveTo(0, box.hero.position.moved(Point(x, y), 1)))


def wounds_after(box, seconds):
    before = box.hero[Health].wounds
    box.run_for(seconds)
    return max(box.hero[Health].wounds - before, 0)


def harm_of_a_blow(box, target):
    box.do("(damage 4 :flat t :type shadow)", target)
    return box.events(Damaged, target=target)[-1].amount


def living(box, prefab):
    return [one for one in box.all(prefab) if not one[Health].dead]


def wear_down(box, boss, share):
    boss[Health].wounds = (1 - share) * boss[Health].full
    box.do("(damage 0.1)", boss)


def test_a_wrecker_is_unarmed_until_he_has_had_time_to_draw(box):
    wrecker = box.spawn("wrecker", 4)
    assert "cutlass" not in [layer.name for layer in shown_layers(box.world, wrecker)]
    assert box.run_until(lambda: box.holds("(has-status armed)", wrecker)) > 1
    assert "cutlass" in [layer.name for layer in shown_layers(box.world, wrecker)]


def test_a_wrecker_fetches_his_cutlass_where_there_is_a_rack(box):
    rack, wrecker = box.spawn("arms-store", 9, 3), box.spawn("wrecker", 4)
    box.run_until(lambda: box.holds("(has-status armed)", wrecker))
    assert wrecker.position.distance_to(rack.position) < 2


def test_a_lookout_rings_a_gong_if_there_is_one(box):
    box.spawn("alarm-post", 9, 3)
    box.spawn("lookout", 5)
    box.run_until(lambda: box.holds("(flag alarm-raised)"))
    box.run_for(5)
    assert not box.all("deckhand")


@pytest.mark.parametrize("sidesteps", [False, True])
def test_a_harpoon_reels_in_only_one_who_stays_on_its_line(box, sidesteps):
    harpooner = box.spawn("harpooner", 5, overrides="(stats :accuracy 100000)")
    wait_for_mark(box)
    step(box, 0, 1.5 * sidesteps)
    box.run_for(1.5)
    assert (box.hero.position.distance_to(harpooner.position) > 4) == sidesteps


@pytest.mark.parametrize("is_caught", [False, True])
def test_a_lookout_whistles_up_help_unless_he_is_caught(box, is_caught):
    lookout = box.spawn("lookout", 4)
    box.run_until(lambda: lookout[Sprite].stance == "attack")
    if is_caught:
        box.do("(kill)", lookout)
    box.run_for(2)
    assert len(box.all("deckhand")) == (0 if is_caught else 2)


def test_a_crab_is_soft_only_while_it_strikes(box):
    crab = box.spawn("shield-crab", 2)
    shut = harm_of_a_blow(box, crab)
    wait_for_mark(box)
    assert harm_of_a_blow(box, crab) == pytest.approx(10 * shut)
    box.run_for(2.5)
    assert harm_of_a_blow(box, crab) == shut


def test_a_leech_lies_hidden_and_then_latches_on_and_drinks(box):
    leech = box.spawn("bog-leech", 3.5)
    box.run_for(1)
    assert leech[Sprite].stance == "lurk"
    assert leech[Faction].hidden
    step(box, 1.5, 0)
    box.run_until(lambda: box.holds("(holding drink)", leech))
    assert not leech[Faction].hidden
    assert wounds_after(box, 1.5)
    assert box.holds("(has-status leeched)")


def test_a_candle_bursts_on_the_hero_or_harmlessly_where_it_is_shot(box):
    box.do("(kill)", box.spawn("corpse-candle", 4))
    assert not wounds_after(box, 1.5)
    box.spawn("corpse-candle", 2)
    wait_for_mark(box)
    assert wounds_after(box, 1.2)


@pytest.mark.parametrize("is_finished", [False, True])
def test_the_drowned_get_up_once_unless_they_are_finished(box, is_finished):
    sailor = box.spawn("drowned", 3)
    box.do("(damage 999)", sailor)
    box.run_for(1)
    assert sailor[Sprite].stance == "retch"
    if not is_finished:
        box.run_for(3)
        assert sailor[Health].share > 0.8
    box.do("(damage 999)", sailor)
    assert sailor[Health].dead
    assert sailor[Sprite].stance == ("finished" if is_finished else "death")


def test_an_effigy_wards_the_hags_friends_until_it_is_broken(box):
    box.spawn("marsh-hag", 5)
    friend = box.spawn("zombie", 5, 1, overrides="(brain (stay))")
    box.run_until(lambda: box.holds("(has-status wicker-ward)", friend))
    warded = harm_of_a_blow(box, friend)
    box.do("(kill)", *box.all("effigy"))
    box.run_for(1)
    assert harm_of_a_blow(box, friend) > 3 * warded


def test_a_heron_springs_back_after_it_stabs(box):
    heron = box.spawn("gallows-heron", 3)
    wait_for_mark(box)
    before = heron.position.distance_to(box.hero.position)
    box.run_for(1.1)
    assert heron.position.distance_to(box.hero.position) > before + 1.5


def test_a_chorister_heals_the_others_until_she_is_struck(box):
    chorister = box.spawn("chorister", 5)
    friend = box.spawn("zombie", 5, 2, overrides="(brain (stay))")
    wear_down(box, friend, 0.1)
    box.run_until(lambda: friend[Health].share > 0.25)
    box.do("(damage 0.1)", chorister)
    share = friend[Health].share
    box.run_for(2)
    assert friend[Health].share == share


def test_a_jelly_splits_twice(box):
    box.spawn("brine-jelly", 4)
    counts = []
    for _ in range(3):
        for jelly in living(box, "jellyling"):
            box.do("(kill)", jelly)
        counts.append(len(living(box, "jellyling")))
    assert counts == [2, 6, 0]


@pytest.mark.parametrize("dodges", [False, True])
def test_a_broadside_spares_the_deck_between_its_lanes(box, dodges):
    box.spawn("wreck-captain", 7, overrides="(brain (use broadside) (stay))")
    wait_for_mark(box)
    step(box, 2 * dodges, 0)
    assert bool(wounds_after(box, 1.7)) != dodges


def test_the_captain_brings_up_crew_and_kegs_and_then_fires_both_ways(box):
    captain = box.spawn("wreck-captain", 3)
    wear_down(box, captain, 0.6)
    assert len(living(box, "deckhand")) == 3
    box.run_until(lambda: box.all("powder-keg"))
    box.run_until(lambda: not captain[Health].invulnerable)
    wear_down(box, captain, 0.3)
    box.run_until(lambda: any(abs(one[Position].facing.x) == 1 for one in marks(box)[5:]))
    box.do("(kill)", captain)
    assert not living(box, "deckhand")


def test_a_keg_winds_the_captain(box):
    captain = box.spawn("wreck-captain", 5, overrides="(brain (stay))")
    box.do("(damage 1)", box.spawn("powder-keg", 4))
    box.run_until(lambda: box.holds("(has-status winded)", captain))
    assert captain[Health].wounds


@pytest.mark.parametrize("dodges", [False, True])
def test_the_abbesss_waves_strike_once_and_leave_gaps(box, dodges):
    box.spawn("drowned-abbess", 3, overrides="(brain (use ring-of-waves) (stay))")
    wait_for_mark(box)
    blows = len(box.events(Damaged, target=box.hero))
    step(box, 1.5 * dodges, 2.6 * dodges)
    box.run_for(1.3)
    assert all(distance_outside(one, box.hero.position) > 0 for one in marks(box)) == dodges
    box.run_for(1.5)
    assert len(box.events(Damaged, target=box.hero)) - blows == (not dodges)


def test_the_abbess_is_veiled_from_afar(box):
    abbess = box.spawn("drowned-abbess", 6, overrides="(brain (stay))")
    box.run_for(0.3)
    veiled = harm_of_a_blow(box, abbess)
    step(box, 4, 0)
    box.run_for(2)
    assert harm_of_a_blow(box, abbess) == pytest.approx(2 * veiled)


def test_the_abbess_calls_a_choir_that_heals_her_and_then_lets_the_water_in(box):
    abbess = box.spawn("drowned-abbess", 5)
    wear_down(box, abbess, 0.6)
    assert len(living(box, "novice")) == 3
    box.run_until(lambda: abbess[Health].share > 0.605 and not abbess[Health].invulnerable)
    wear_down(box, abbess, 0.3)
    box.run_until(lambda: box.all("floodwater"))
    box.do("(kill)", abbess)
    assert not living(box, "novice") + box.all("floodwater")
