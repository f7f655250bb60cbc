import random

import pytest

from d2kit import D2KitError, Inventory, Refused, hero
from d2kit.arpg.meetings.meetings import Leave
from d2kit.arpg.vendors.vendors import Buy, Sell, Traded, shop
from tests.arpg.story.helpers import ITEMS, edit, saved_and_loaded, send
from tests.helpers import do, run_for

VENDOR = """
(defitem axe :kind weapon :level 2 :weight 1000000 :value 300)
(defvendor pedlar :stock (weapon 2) (potion :endless t) :charges 2 :restock 5 :remembers 100)
"""


@pytest.fixture
def game(make_game):
    return make_game(ITEMS + VENDOR)


@pytest.fixture
def world(game):
    world = game.start()
    do(world, "(give-gold 1000) (trade pedlar)")
    return world


def stock(world):
    return shop(world, hero(world)).stock


def holdings(world):
    inventory = hero(world)[Inventory]
    return inventory.gold, [held.item for held in inventory.items]


def test_buying_selling_and_buying_back(world):
    sword = stock(world)[0].item
    send(world, Buy(0, sword.id))
    send(world, Buy(0, sword.id))
    assert holdings(world) == (800, [sword])
    send(world, Sell(0, sword.id))
    assert holdings(world) == (825, [])
    send(world, Buy(0, sword.id))
    assert holdings(world) == (800, [sword])
    assert not shop(world, hero(world)).buy_back


def test_no_trading_loses_or_doubles_anything(world):
    trades, chooser = world.reader(Traded), random.Random(1)
    swords = {ware.item.id for ware in stock(world) if not ware.is_endless}
    for _ in range(300):
        send(world, chooser.choice([Buy, Sell])(0, chooser.randrange(12)))
        offer, (gold, items) = shop(world, hero(world)), holdings(world)
        ids = [item.id for item in items + [ware.item for ware in offer.stock + offer.buy_back]]
        assert len(ids) == len(set(ids))
        assert swords <= set(ids)
        assert gold >= 0
    made = trades.read()
    assert len(made) > 50
    assert gold == 1000 + sum(trade.gold for trade in made)


@pytest.mark.parametrize(
    ("setback", "reason"),
    [("(give-gold -900)", "Not enough gold"), ("(repeat 44 (give-item potion))", "no room")],
)
def test_a_refused_purchase_changes_nothing(world, setback, reason):
    do(world, setback)
    before, refusals = (holdings(world), stock(world)), world.reader(Refused)
    send(world, Buy(0, stock(world)[0].item.id))
    assert (holdings(world), stock(world)) == before
    assert reason in refusals.read()[0].reason


def test_quest_items_are_not_sold_and_nothing_is_after_leaving(world):
    do(world, "(give-item relic) (give-item sword)")
    before, ware = holdings(world), stock(world)[0]
    send(world, Sell(0, before[1][0].id))
    for command in (Leave(0), Sell(0, before[1][1].id), Buy(0, ware.item.id)):
        send(world, command)
    assert holdings(world) == before


def test_stock_lasts_until_its_time_is_up_or_the_hero_grows(world):
    first = stock(world)
    do(world, "(trade pedlar)")
    assert stock(world) == first
    run_for(world, 5)
    do(world, "(trade pedlar)")
    assert stock(world) != first
    assert stock(world)[0].item.base == "sword"
    do(world, "(give-experience 100) (trade pedlar)")
    assert stock(world)[0].item.base == "axe"


def test_a_shop_survives_a_save_and_the_loss_of_its_rows(game, world, tmp_path):
    world = saved_and_loaded(game, world, tmp_path)
    game = edit(game, world, "defitem sword", "defitem blade")
    assert [ware.item.base for ware in stock(world)] == ["potion"]
    edit(game, world, "defvendor pedlar", "defvendor tinker")
    assert shop(world, hero(world)) is None


def test_a_vendor_may_not_pay_more_than_it_charges(make_game):
    with pytest.raises(D2KitError, match="endless gold"):
        make_game("(defvendor fool :pays 2)")
