"""A cost is paid whole or not at all, and effects come to an end."""

import pytest

from d2kit import (
    Cast,
    Choose,
    D2KitError,
    Interact,
    Inventory,
    Refused,
    Usable,
    UseItem,
    conversation,
)
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.testing import Sandbox

ITEMS = '(defitem shard :label "Shard") (defitem bone) (defitem prize)'
TRADE = "(take-item shard 3) (give-item prize)"


@pytest.fixture
def box_with(write_game):
    def make(tables=""):
        box = Sandbox(write_game(), tables=ITEMS + tables)
        box.do("(give-item shard) (give-item shard) (give-item bone) (give-gold 50)")
        return box

    return make


def holdings(box):
    inventory = box.hero[Inventory]
    return inventory.gold, sorted(held.item.base for held in inventory.items)


UNTOUCHED = 50, ["bone", "shard", "shard"]


@pytest.mark.parametrize(
    "effects",
    [
        TRADE,
        "(give-item prize) (take-item shard 3)",
        "(take-item bone) (take-gold 10) (take-item shard 3) (give-item prize)",
        "(take-item shard 2) (take-item shard) (give-item prize)",
        "(take-item bone) (repeat 3 (on-self (take-item shard))) (give-item prize)",
        "(when (chance 1) (take-item shard 3)) (give-item prize)",
    ],
)
def test_what_cannot_be_paid_takes_nothing_and_gives_nothing(box_with, effects):
    box = box_with()
    box.do(effects)
    assert holdings(box) == UNTOUCHED
    assert [one.reason for one in box.events(Refused)] == ["You need 3 Shard"]


@pytest.mark.parametrize(
    ("effects", "left"),
    [
        ("(take-item shard 2) (take-gold 50) (give-item prize)", (0, ["bone", "prize"])),
        ("(take-gold 51) (give-item prize)", UNTOUCHED),
        ("(lose-item shard 3) (give-gold -99) (give-item prize)", (0, ["bone", "prize"])),
    ],
)
def test_prices_and_losses(box_with, effects, left):
    box = box_with()
    box.do(effects)
    assert holdings(box) == left


def test_anothers_unpaid_cost_does_not_stop_what_set_it_off(box_with):
    box = box_with(f"(defprefab urn (health :on-death {TRADE}))")
    box.do("(kill) (give-gold 1)", box.spawn("urn"))
    assert holdings(box) == (51, UNTOUCHED[1])


def test_a_thing_that_works_once_waits_to_be_paid(box_with):
    box = box_with(f"(defprefab anvil (usable {TRADE} :once t))")
    box.send(Interact(0, anvil := box.spawn("anvil", 0.5)))
    box.run_for(1)
    assert anvil.has(Usable) and holdings(box) == UNTOUCHED
    box.do("(give-item shard)")
    box.send(Interact(0, anvil))
    box.run_for(1)
    assert not anvil.has(Usable) and holdings(box) == (50, ["bone", "prize"])


@pytest.mark.parametrize(
    ("tables", "start"),
    [
        (f"(defprefab toll (trigger :once t :on-enter {TRADE}))", "(spawn toll)"),
        (f"(defquest task :objective (survive 0) :rewards {TRADE})", "(start-quest task)"),
    ],
)
def test_a_trigger_or_a_quest_waits_to_be_paid(box_with, tables, start):
    box = box_with(tables)
    box.do(start)
    box.run_for(1)
    assert holdings(box) == UNTOUCHED
    box.do("(give-item shard)")
    box.run_for(1)
    assert holdings(box) == (50, ["bone", "prize"])


def test_a_choice_that_cannot_be_paid_for_stays_on_offer(box_with):
    box = box_with(f"""
        (defquest task :starts (all) :objective (survive 0) :hand-in "Pay" :rewards {TRADE})
        (defdialogue smith :topics (hello "Well?" :choices ("Yes" thanks (take-item bone) :once t))
                                   (thanks "Thanks." :do (finish-quest task)))""")
    box.run_for(1)
    box.do("(talk smith)")
    box.send(Choose(0, 0))
    assert (conversation(box.world, box.hero).lines, holdings(box)) == (("Well?",), UNTOUCHED)
    box.do("(give-item shard)")
    box.send(Choose(0, 0))
    assert holdings(box) == (50, ["prize"])


def test_a_skill_or_an_item_that_cannot_be_paid_for_is_not_spent(box_with):
    box = box_with(f"""(defitem kit :on-use {TRADE})
                       (defskill forge :aim self :cooldown 99 :effects {TRADE})""")
    box.do("(give-item kit) (teach forge)")
    for command in (UseItem(0, box.hero[Inventory].items[-1].item.id), Cast(0, "forge")):
        box.send(command)
        box.run_for(1)
    assert holdings(box) == (50, ["bone", "kit", "shard", "shard"])
    assert [one.reason for one in box.events(Refused)] == ["You need 3 Shard"] * 2


@pytest.mark.parametrize(
    "tables",
    [
        "(defskill flood :effects (repeat 10000 (repeat 10000 (count drops))))",
        "(defskill flood :effects (scatter 10000 1 (when (chance 1) (repeat (1 10000)))))",
        "(defprefab herd (pack (flock 10000))) (defprefab flock (pack (hero 10000)))",
        "(defprefab herd (pack (flock))) (defprefab flock (pack (herd)))",
    ],
)
def test_what_would_never_end_is_refused_as_it_is_read(make_game, tables):
    with pytest.raises(D2KitError, match=r"test\.sexp:1:.*(1,000,000 steps|a pack)"):
        make_game(tables)


@pytest.mark.parametrize(
    "effects", ["(repeat 9999 (count drops))", "(after 0 (cast flood) (cast flood))"]
)
def test_what_grows_without_end_stops_the_game_with_its_place(make_game, monkeypatch, effects):
    world = make_game(f"(defskill flood :effects {effects})").start()
    world.forgiving = True
    monkeypatch.setattr("d2kit.engine.effects.MOST_STEPS", 20_000)
    world.send(Cheat(0, "(repeat 99 (cast flood))"))
    with pytest.raises(D2KitError, match=r"test\.sexp:1:.* steps at once"):
        world.step(60)
