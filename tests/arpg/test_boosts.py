"""Gear, statuses and attributes give what they say, and no more."""

import pytest

from d2kit import Context, Equip, Health, Inventory, Mana, Refused, StoreItem, stats
from d2kit.arpg.stats.stats import Stats, refresh
from d2kit.testing import Sandbox

TABLES = """
(defstat might :attribute t :base 10)
(defstat max-health :from ((might 4)))
(defitem band :kind ring :modifiers (max-health 100) (max-mana 100))
(defitem strong-band :kind amulet :modifiers (might 50))
(defitem proud-band :kind amulet :requires ((might 50)) :modifiers (might 50))
(defitem slab :kind weapon :requires ((might 50)) :modifiers (damage-max 500) (might 50))
(defstatus hale :modifiers (max-health 140))
(defstatus mighty :seconds 1 :modifiers (might 50))
(defprefab barrel (health :max 1))
(defprefab knight :extends barrel (stats :might 20))
"""


@pytest.fixture
def box(write_game):
    return Sandbox(write_game(), tables=TABLES)


def put_on(box, base):
    box.do(f"(give-item {base})")
    box.send(Equip(0, item := box.hero[Inventory].items[-1].item.id))
    return item


@pytest.mark.parametrize("left", [5, 130])
def test_a_ring_that_comes_off_and_goes_on_gives_nothing(box, left):
    band, health, mana = put_on(box, "band"), box.hero[Health], box.hero[Mana]
    health.wounds, mana.spent = health.full - left, mana.full
    box.send(StoreItem(0, band))
    box.send(Equip(0, band))
    assert (health.current, health.full, mana.current) == (left, 240, 0)


def test_a_hero_starts_at_full_health_in_its_gear(write_game):
    hero = "(defprefab knave :extends hero (inventory :starts-with band))"
    box = Sandbox(write_game(), tables=TABLES + hero, hero="knave")
    assert box.hero[Health].current == 240


def test_a_status_that_comes_and_goes_leaves_a_pool_as_full(box):
    box.do("(inflict hale)")
    health = box.hero[Health]
    assert health.current == 280
    health.wounds = 276
    box.do("(cure hale)")
    assert health.current == 2
    box.do("(inflict hale)")
    assert health.current == 4


def test_an_item_counts_only_while_its_requirement_is_met(box):
    band = put_on(box, "strong-band")
    put_on(box, "slab")
    assert stats(box.world, box.hero)["damage-max"] == 510
    box.send(StoreItem(0, band))
    assert stats(box.world, box.hero)["damage-max"] == 10 and not box.holds("(wears slab)")
    box.do("(inflict mighty)")
    assert box.holds("(wears slab)")
    box.run_for(2)
    assert not box.holds("(wears slab)")


def test_two_items_cannot_hold_each_other_up(box):
    box.do("(inflict mighty)")
    put_on(box, "slab")
    put_on(box, "proud-band")
    box.run_for(2)
    assert stats(box.world, box.hero)["might"] == 10


def test_an_item_cannot_lean_on_the_one_that_it_replaces(box):
    put_on(box, "strong-band")
    put_on(box, "proud-band")
    assert [one.reason for one in box.events(Refused)] == ["Requires 50 might"]


def test_an_attributes_base_is_for_heroes_alone(box):
    creatures = box.hero, box.spawn("barrel"), box.spawn("knight")
    assert [one[Health].full for one in creatures] == [140, 1, 81]


def test_creatures_that_were_alike_each_have_only_their_own_boosts(box):
    one, other, third = (box.world.spawn("knight", box.hero.position) for _ in range(3))
    Context.of(box.world, box.hero, one).do("(inflict mighty)")
    third[Stats].base = base = {"might": 30}
    refresh(box.world, third)
    base["might"] = 31
    refresh(box.world, third)
    assert [stats(box.world, each)["might"] for each in (one, other, third)] == [70, 20, 31]
