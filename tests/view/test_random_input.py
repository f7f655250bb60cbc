import pytest

from d2kit import Interact, Inventory, digest
from d2kit.arpg.items.ground import Pickup
from d2kit.arpg.vendors.vendors import VendorStocks
from d2kit.engine.recording import Recording
from d2kit.engine.session import Session
from tests.view.monkey import Monkey, items_in

MARKET = """
(defitem sword :kind weapon :size (1 3) :value 40)
(defitem maul :kind weapon :size (2 3) :value 60)
(defprefab trader :extends hero (inventory :gold 500 :starts-with (sword sword maul maul sword)))
(defprefab pedlar :extends figure (usable (trade pedlar)))
(defvendor pedlar :charges 1 :pays 1 :remembers 99 :stock (sword 3) (maul 3))
(defprefab chest :extends figure (usable (open-stash)))
(defprefab widow :extends figure (usable (talk widow)))
(defdialogue widow :topics (hello "Rats." :choices ("More?" hello)))
(defprefab biter :extends rat (movement) (brain (attack)) (stats :damage-min 0 :damage-max 0))
"""


def wealth(world, hero):
    """The pedlar pays what he charges, so no trade changes this."""
    held = [one.item for one in hero[Inventory].items]
    lying = [one[Pickup].item for one in world.having(Pickup)]
    return hero[Inventory].gold + sum(item.price(world.content) for item in (*held, *lying))


@pytest.mark.parametrize("scale", [1, 2])
def test_random_play_loses_nothing_and_its_recording_replays_exactly(person, tmp_path, scale):
    me = person(MARKET)
    me.app.settings.interface_scale = scale
    world = me.game.start(heroes=["trader"])
    hosts = [world.spawn(name, (4.5 + nth, 9.5)) for nth, name in enumerate(["pedlar", "chest"])]
    world.spawn("widow", (6.5, 9.5))
    world.spawn("biter", (9.5, 9.5))
    play = me.app.play(Session(world))
    me.app.record_to, me.app.show_title = tmp_path / "run.json", lambda: None
    monkey, at_first = Monkey(me, seed=1), wealth(world, play.hero)
    for host in hosts * 2:
        play.send(Interact(0, host))
        me.wait(2)
        monkey.play(40)
        monkey.calm_down()
        assert wealth(world, play.hero) == at_first
    wares = [*(shelf := world.state(VendorStocks).by_vendor["pedlar"]).stock, *shelf.bought]
    assert len({*items_in(world), *(ware.item.id for ware in wares)}) == 5 + 6
    assert {"VendorPanel", "StashPanel"} <= monkey.visited.keys()

    me.leave()
    replay = Recording(tmp_path / "run.json").play(me.game)
    while not replay.is_over:
        replay.step()
    assert digest(replay.world) == digest(world)


@pytest.mark.parametrize("scene", ["new-game", "settings"])
def test_the_menus_bear_random_input(person, folders, scene):
    me = person(folders=folders)
    me.app.show_title()
    me.app.open(scene)
    monkey = Monkey(me, seed=1)
    monkey.play(60)
    monkey.calm_down()
