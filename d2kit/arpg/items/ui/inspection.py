"""What the inspector shows of an item on the ground, and of those that are carried."""

from collections.abc import Iterator

from d2kit.arpg.items.ground import Pickup
from d2kit.arpg.items.inventory import Inventory
from d2kit.arpg.items.item import Item
from d2kit.core import Entity
from d2kit.engine.api import Plugin, World
from d2kit.view.debug.details import Detail
from d2kit.view.debug.settings import row_details

plugin = Plugin("items-ui")


@plugin.hook("inspect")
def inspect_items(entity: Entity) -> Iterator[Detail]:
    world = entity.world
    if (pickup := entity.get(Pickup)) and (item := pickup.item):
        yield Detail("Item", item.shown_name(world.content), _rows(world, item), is_open=True)
    if (inventory := entity.get(Inventory)) and inventory.items:
        carried = (
            Detail(held.item.shown_name(world.content), held.place, _rows(world, held.item))
            for held in inventory.items
        )
        yield Detail("Items", str(len(inventory.items)), carried)


def _rows(world: World, item: Item) -> Iterator[Detail]:
    made_of = [("items", item.base), ("uniques", item.unique)]
    for table, key in made_of + [("affixes", rolled.affix) for rolled in item.affixes]:
        if key:
            yield Detail(key, f"row of {table}", row_details(world, table, key))
