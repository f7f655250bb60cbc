"""A small game for several players, and what tests of them share."""

import random
from collections import Counter

from d2kit import Inventory, JoinGame, Pickup, Run, hero, party
from d2kit.arpg.trading.trading import TradePledges
from d2kit.engine.joining import dismiss, hero_known_as
from d2kit.testing.network import LocalNetwork, follow
from d2kit.testing.plans import plan_files

TABLES = """
(defitem tonic :on-use (heal 30))
(defitem gem :value 5)
(defitem relic :quest t)
(defprefab hero
  (faction heroes) (movement :speed 4) (health :max 100) (experience)
  (inventory :gold 50 :starts-with (tonic)) (stats :damage-min 10 :damage-max 10))
(defprefab rat (faction monsters) (body) (health :max 100) (experience :worth 10))
(defprefab gate (usable :effects (enter-portal)))
(defarea town :map "maps/town.tmx" :safe t)
(defarea cave :map "maps/cave.tmx" :goes-on t)
"""
ROOM = "\n".join(["." * 60] * 4 + ["...@" + "." * 56] + ["." * 60] * 4)


def write_shared_game(write_game, tables="", cave=ROOM, legend=None):
    drawn = plan_files("town.tmx", ROOM, None) | plan_files("cave.tmx", cave, legend)
    files = {f"assets/maps/{name}": data for name, data in drawn.items()}
    return write_game(tables, hero=TABLES, files=files)


def join(world, name, **fields):
    world.send(JoinGame(-1, "hero", name, name, **fields))
    world.step()
    return hero_known_as(world, name)


def bases(entity):
    return sorted(held.item.base for held in entity[Inventory].items)


def bases_in(character):
    return sorted(held["item"]["base"] for held in character["components"]["inventory"]["items"])


def cut_off(network, guest):
    """As if its machine had lost power: it says nothing more, and saves nothing more."""
    network.guests.remove(guest)
    guest.wire.close()
    guest.ticket.cancelled.set()


def item_ids(world):
    """Every item that a hero holds or has pledged, or that lies in any area."""
    known, lying = world.state(Run).heroes, world.stores[Pickup.key]
    items = [held.item for one in known for held in one[Inventory].items]
    pledges = (
        pledge for one in known if one.get(TradePledges) for pledge in one[TradePledges].pledges
    )
    items += [item for pledge in pledges for item in pledge.gives.items]
    items += filter(None, lying.columns["item"][lying.held.nonzero()[0]])
    return [item.id for item in items]


def play_with_bots(game, callings, seed, last_tick, ticks_between_kills):
    """Bots play as guests who stall at random, and are cut off and come back. Gives figures."""
    rng, world = random.Random(seed), game.start(seed)
    dismiss(world, everyone=True)
    network, saved, counts = LocalNetwork(game, world), {}, Counter()

    def sit(key, prefab):
        guest = network.join(key=key, prefab=prefab, character=saved.get(key))
        guest.bot = game.new_bot(guest.player)
        guest.keep = lambda character: saved.update({key: character})
        return guest

    def carried(number):
        inventory = hero(world, number)[Inventory]
        items = (held.item for held in inventory.items if not held.item.row(game.content).quest)
        return set(items), inventory.gold

    for number, prefab in enumerate(callings):
        sit(f"bot {number}", prefab)
    stalled = Counter()
    while world.tick < last_tick and not network.host.is_over:
        network.host.step()
        for guest in network.guests:
            if world.tick >= stalled[guest.player]:
                follow(guest)
                stalled[guest.player] = world.tick + rng.choice([0, 0, 0, 0, 2, 5, 12, 25])
        if world.tick % 120 == 0:
            assert len(ids := item_ids(world)) == len(set(ids))
            counts["most areas"] = max(counts["most areas"], len(world.areas.names))
        if rng.random() < 1 / ticks_between_kills:
            victim = rng.choice(network.guests)
            counts["resyncs"] += victim.resyncs
            cut_off(network, victim)
            network.run_until(lambda number=victim.player: not world.is_playing(number))
            had = carried(victim.player)
            network.step(rng.randrange(300))
            assert carried(victim.player) == had
            back = sit(victim.ticket.key, victim.ticket.prefab)
            assert back.player == victim.player
            assert had[0] == {
                held.item
                for held in hero(back.world, back.player)[Inventory].items
                if not held.item.row(game.content).quest
            }
            counts["rejoins"] += 1
    assert len(party(world)) == len(callings)
    summary = network.host.summary()
    network.close()
    for guest in network.guests:
        assert guest.last_summary == summary
        own = hero(world, guest.player)
        assert bases_in(saved[guest.ticket.key]) == bases(own)
        counts["resyncs"] += guest.resyncs
    return summary | counts
