"""Items as players come and go. Quest items belong to the run, and never leave it."""

from dataclasses import replace

from d2kit.arpg.items.catalogue import Item
from d2kit.arpg.items.ground import keep
from d2kit.arpg.items.inventory import Held, Inventory
from d2kit.arpg.items.rolling import Items
from d2kit.core import Entity
from d2kit.engine.api import Notice, PlayerJoined, PlayerLeft, Plugin, Run, World, party
from d2kit.engine.characters import Values
from d2kit.engine.run import Player

plugin = Plugin("guests")

MOST_ITEMS, MOST_AFFIXES, HIGHEST_LEVEL = 1000, 16, 10_000


def naturalised(world: World, item: Item) -> Item:
    """An item from another world, with an id of this one's and rolls that it could have made."""
    world.state(Items).made += 1
    affixes = (one._replace(fraction=_share(one.fraction)) for one in item.affixes[:MOST_AFFIXES])
    return replace(
        item,
        id=world.state(Items).made,
        level=min(max(item.level, 1), HIGHEST_LEVEL),
        fraction=_share(item.fraction),
        affixes=tuple(affixes),
    )


def _share(fraction: float) -> float:
    return min(max(fraction, 0.0), 1.0)


def _quest_items(world: World, entity: Entity) -> list[Held]:
    items = inventory.items if (inventory := entity.get(Inventory)) else ()
    return [held for held in items if held.item.row(world.content).quest]


@plugin.hook("load-character")
def bring_items(world: World, entity: Entity, values: Values) -> None:
    if inventory := values.get(Inventory.key):
        brought = (
            replace(held, item=naturalised(world, held.item))
            for held in inventory.get("items", ())[:MOST_ITEMS]
            if not held.item.row(world.content).quest
        )
        inventory["items"] = (*brought, *_quest_items(world, entity))
        inventory["gold"] = max(inventory.get("gold", 0), 0)


@plugin.on(PlayerLeft)
@plugin.on(PlayerJoined)
def pass_on_quest_items(world: World, event: PlayerLeft | PlayerJoined) -> None:
    """Give what those who are away carried to one who is playing, or a quest could never end."""
    run = world.state(Run)
    heir = next((one for one in party(world) if one.get(Inventory)), None)
    if heir is None:
        return
    for absent in (run.heroes[number] for number in run.away):
        for held in _quest_items(world, absent):
            absent[Inventory].items = tuple(one for one in absent[Inventory].items if one != held)
            with world.visiting(heir):
                keep(world, heir, held.item)
                name = " ".join(held.item.name_parts(world.content))
                world.emit(Notice(f"{heir[Player].name or 'The host'} now carries: {name}"))
