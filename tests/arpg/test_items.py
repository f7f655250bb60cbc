import os
import random
from collections import Counter
from pathlib import Path

import pytest

from d2kit import (
    Attack,
    Damaged,
    DropItem,
    Equip,
    Health,
    Interact,
    Inventory,
    MoveItem,
    MoveTo,
    Pickup,
    Refused,
    UseItem,
    current_level,
    hero,
    stats,
)
from d2kit.arpg.items.commands import ClearCursor, StoreItem
from d2kit.arpg.items.inventory import belongs, overlapped
from d2kit.arpg.items.rolling import roll_item
from d2kit.spatial.sprites import shown_layers
from tests.helpers import do, run_for

ITEMS = """
(defitem sword :kind weapon :size (1 3) :modifiers (damage-max 5))
(defitem pike :kind weapon :size (2 4) :blocks off-hand :level 5)
(defitem shield :kind shield :size (2 2) :modifiers (armor 10))
(defitem plate :kind armor :size (2 3) :requires ((armor 10)) :modifiers (max-health 50))
(defitem ring :kind ring)
(defitem potion :weight 0 :on-use (heal 30))
(defitem relic :weight 0 :quest t)
(deftable rarities (name weight affixes unique) (magic 100 2) (unique 20 0 t))
(defaffix sharp :label "Sharp" :on (weapon) :modifiers (damage-max (1 3)))
(defaffix sharper :level 5 :on (weapon) :modifiers (damage-max (7 9)))
(defaffix of-life :label "of Life" :place suffix :modifiers (max-health 5))
(defunique fang :base sword :level 5)
(defprefab cramped :extends hero (inventory :bag (2 4) :belt 1))
"""


@pytest.fixture
def world(make_game):
    return make_game(ITEMS).start()


def give(world, name):
    do(world, f"(give-item {name} :rarity common)")
    return max(held.item.id for held in hero(world)[Inventory].items)


def send(world, *commands):
    for command in commands:
        world.send(command)
    world.step()


def places(world):
    return sorted((held.item.base, held.place) for held in hero(world)[Inventory].items)


def test_equipment_changes_stats_and_has_requirements(world):
    plate, shield, refusals = give(world, "plate"), give(world, "shield"), world.reader(Refused)
    send(world, Equip(0, plate), Equip(0, shield), Equip(0, plate))
    assert [one.reason for one in refusals.read()] == ["Requires 10 Armour"]
    assert (stats(world, hero(world))["armor"], hero(world)[Health].full) == (10, 150)
    hero(world)[Health].wounds = 140
    send(world, StoreItem(0, plate))
    assert hero(world)[Health].current == 10


def test_a_two_handed_weapon_displaces_both_hands(world):
    send(
        world,
        Equip(0, give(world, "sword")),
        Equip(0, give(world, "shield")),
        Equip(0, give(world, "pike")),
    )
    assert places(world) == [("pike", "main-hand"), ("shield", "bag"), ("sword", "bag")]


def test_dropping_on_one_item_swaps_it_to_the_cursor(world):
    sword, ring = give(world, "sword"), give(world, "ring")
    send(world, MoveItem(0, ring, "cursor"), MoveItem(0, ring, "bag", 0, 1))
    assert places(world) == [("ring", "bag"), ("sword", "cursor")]
    send(
        world,
        MoveItem(0, sword, "bag", 9, 3),
        MoveItem(0, sword, "head"),
        MoveItem(0, sword, "stash"),
    )
    assert ("sword", "cursor") in places(world)


def test_a_full_bag_leaves_loot_and_the_cursors_item_on_the_ground(make_game):
    world = make_game(ITEMS).start(heroes=["cramped"])
    send(world, MoveItem(0, give(world, "ring"), "cursor"))
    give(world, "pike")
    do(world, "(give-item sword :rarity common)")
    send(world, ClearCursor(0), Interact(0, world.having(Pickup)[0]))
    run_for(world, 1)
    assert places(world) == [("pike", "bag")]
    assert sorted(one[Pickup].item.base for one in world.having(Pickup)) == ["ring", "sword"]


def test_a_potion_is_an_action_that_the_next_click_cannot_cancel_and_the_belt_refills(make_game):
    world = make_game(ITEMS).start(heroes=["cramped"])
    first = give(world, "potion")
    give(world, "potion")
    hero(world)[Health].wounds = 50
    send(world, UseItem(0, first), MoveTo(0, (9, 9)), UseItem(0, first))
    run_for(world, 1)
    assert (hero(world)[Health].wounds, places(world)) == (20, [("potion", "belt")])


def test_a_crowded_floor_takes_every_drop_within_reach(make_game):
    world = make_game(ITEMS, plan="#####\n#@#.#\n#####").start()
    do(world, "(repeat 60 (drop-item ring))")
    spots = [one.position for one in world.having(Pickup)]
    assert len(spots) == 60
    assert all(
        current_level(world).can_walk_straight(hero(world).position, spot, 0) for spot in spots
    )


def test_gold_is_gathered_by_walking_over_it(world):
    do(world, "(drop-gold 12) (drop-gold 5)")
    run_for(world, 0.2)
    assert (hero(world)[Inventory].gold, world.having(Pickup)) == (17, [])


def test_rolls_respect_level_kind_and_one_affix_a_stat(world):
    low, high = ([roll_item(world, level) for _ in range(600)] for level in (1, 5))
    names = {" ".join(item.name_parts(world.content)) for item in low}
    assert {"sword", "Sharp sword of Life", "ring of Life"} <= names
    assert not any(
        item.base in ("pike", "potion") or item.unique or "sharper" in str(item) for item in low
    )
    assert {"pike", "fang"} <= {item.unique or item.base for item in high}
    assert not any(
        {"sharp", "sharper"} <= {rolled.affix for rolled in item.affixes} for item in high
    )


def test_loot_tables_weigh_nest_and_fall_back(make_game):
    world = make_game(
        ITEMS
        + """
        (defloot outer :picks 400 :entries (3 (loot inner)) (1 (drop-item ring))
            (9 (drop-item pike) :if (flag x)))
        (defloot inner (1 (drop-item relic) :if (flag x)) :otherwise (drop-item potion))
    """
    ).start()
    do(world, "(loot outer)")
    counts = Counter(one[Pickup].item.base for one in world.having(Pickup))
    assert counts.keys() == {"potion", "ring"}
    assert counts["potion"] == pytest.approx(300, abs=30)


@pytest.mark.parametrize("seed", range(3))
def test_random_handling_neither_loses_doubles_nor_overlaps(make_game, seed):
    world, rng = make_game(ITEMS).start(seed, heroes=["cramped"]), random.Random(seed)
    do(world, "(open-stash) (repeat 14 (give-item :levels 5)) (give-item relic)")
    inventory = hero(world)[Inventory]

    def everything():
        lying = [one[Pickup].item.id for one in world.having(Pickup)]
        return sorted(lying + [held.item.id for held in inventory.items])

    ids, used = everything(), set()
    targets = [
        "bag",
        "belt",
        "stash",
        "cursor",
        "aside",
        "main-hand",
        "off-hand",
        "left-ring",
        "nowhere",
    ]
    for _ in range(1200):
        item, place = rng.choice(ids), rng.choice(targets)
        commands = [
            MoveItem(0, item, place, rng.randint(-1, 3), rng.randint(-1, 3)),
            MoveItem(0, item, place),
            StoreItem(0, item, place),
            Equip(0, item),
            DropItem(0, item),
            ClearCursor(0),
            *(Interact(0, one) for one in world.having(Pickup)[:3]),
        ]
        send(world, rng.choice(commands))
        assert everything() == ids
        for held in inventory.items:
            used.add(held.place)
            assert belongs(world.content, inventory, held)
            assert not overlapped(world.content, inventory.items, held)
    assert used >= {"bag", "stash", "cursor", "main-hand"}


@pytest.mark.skipif("D2KIT_CORPUS" not in os.environ, reason="needs the corpus")
def test_d2clone_kits_heroine_plays_and_switches_weapons(make_game):
    heroine = Path(os.environ["D2KIT_CORPUS"], "sprites/heroine.ase").read_bytes()
    tables = """
        (defitem dagger :kind weapon :layers (dagger))
        (defitem blade :kind weapon :layers (long-sword))
        (defprefab heroine :extends hero (sprite "heroine.ase" :layers (clothes head)))
    """
    world = make_game(tables, files={"assets/heroine.ase": heroine}).start(heroes=["heroine"])
    blows = world.reader(Damaged)
    for item, layer, sounds_like in (
        ("dagger", "dagger", "dagger"),
        ("blade", "long-sword", "sword"),
    ):
        target = world.spawn(at=(4, 11.5), overrides="(body) (health :max 1)")
        send(world, Equip(0, give(world, item)), Attack(0, target))
        run_for(world, 1.5)
        assert [one.name for one in shown_layers(world, hero(world))] == ["clothes", "head", layer]
        assert [blow.weapon_class for blow in blows.read()] == [sounds_like]
