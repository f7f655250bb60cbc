"""Filling an inventory at the start, and keeping it in order as the tables change."""

from d2kit.arpg.items.inventory import Held, Inventory, Occupancy, fit, rearrange
from d2kit.arpg.items.places import ASIDE, BELT, slots_for, storage
from d2kit.arpg.items.rolling import new_item
from d2kit.arpg.stats.stats import refresh
from d2kit.core import Entity, Spawned
from d2kit.engine.joining import PlayerJoined
from d2kit.engine.players import Notice
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Player
from d2kit.engine.world import Reloaded, World

plugin = Plugin("upkeep")


@plugin.on(Spawned, needs=Inventory)
def hand_out_starting_items(world: World, event: Spawned) -> None:
    entity = event.entity
    for base in entity[Inventory].starts_with:
        item = new_item(world, base)
        slots = (slot.name for slot in slots_for(world.content, item.row(world.content)))
        room = fit(world.content, entity[Inventory], item, *slots, BELT, *storage(world.content))
        entity[Inventory].put(*room or [Held(item, ASIDE)])
        refresh(world, entity)  # Unlike gear that is put on later, this starts it at full health.


@plugin.on(Reloaded)
@plugin.on(PlayerJoined)
def tidy_inventories(world: World, event: Reloaded | PlayerJoined) -> None:
    for entity in world.having(Inventory):
        moved = [held for held in tidy(world, entity) if held.place != ASIDE]
        if not entity.has(Player):
            continue
        if aside := entity[Inventory].at(ASIDE):
            world.emit(Notice(f"Kept aside until they are defined and fit: {_names(world, aside)}"))
        if moved:
            world.emit(Notice(f"Moved to the bag or the stash: {_names(world, moved)}"))


def _names(world: World, items: list[Held]) -> str:
    return ", ".join(held.item.shown_name(world.content) for held in items)


def tidy(world: World, entity: Entity) -> list[Held]:
    """Move the items that no longer fit, or fit again, after an edit. Gives those moved.

    A `lent-places` hook names the places whose items are not the entity's own, and must stay.
    """
    content, inventory = world.content, entity[Inventory]
    layout, misfits, moved = Occupancy(content, inventory), [], []
    lent = set().union(*world.plugins.call_hooks("lent-places", entity))
    for held in (one for one in inventory.items if one.place not in lent):
        if held.item.is_defined(content) and layout.takes(held):
            layout.add(held)
        else:
            misfits.append(held)
    for held in misfits:
        places = storage(content) if held.item.is_defined(content) else ()
        placed = layout.room_for(held.item, *places) or Held(held.item, ASIDE)
        layout.add(placed)
        if placed != held:
            moved.append(placed)
    if moved:
        rearrange(world, entity, *moved)
    return moved
