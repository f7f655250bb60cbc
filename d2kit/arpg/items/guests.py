"""Items as players come and go. Quest items belong to the run, and never leave it."""

from dataclasses import replace

from d2kit.arpg.items.catalogue import LARGEST_STACK, MOST_SOCKETS, BaseItem, ItemNames, Unique
from d2kit.arpg.items.ground import PickedUp, Pickup, keep
from d2kit.arpg.items.inventory import Held, Inventory, rearrange
from d2kit.arpg.items.item import LARGEST_FIELD, Item
from d2kit.arpg.items.rolling import new_id
from d2kit.core import Entity
from d2kit.engine.api import Notice, PlayerJoined, PlayerLeft, Plugin, Run, World, party
from d2kit.engine.characters import Values
from d2kit.engine.players import RunRestarted
from d2kit.engine.run import Player
from d2kit.spatial.areas.resets import AreaResetting

plugin = Plugin("guests")

MOST_ITEMS, MOST_AFFIXES, HIGHEST_LEVEL = 1000, 16, 10_000
MOST_ROLLS, MOST_FIELDS = 32, 16


def naturalised(world: World, item: Item) -> Item:
    """An item from another world, with an id of this one's and rolls that it could have made."""
    content = world.content
    row, unique = content.table(BaseItem).get(item.base), content.table(Unique).get(item.unique)
    # One whose rows this game lacks keeps what any game could have given it, for their return.
    most_sockets = MOST_SOCKETS
    if row and item.is_defined(content):
        most_sockets = max(row.sockets, unique.sockets if unique else 0)
    sockets = min(max(item.sockets, 0), most_sockets)
    affixes = (one._replace(fraction=_share(one.fraction)) for one in item.affixes[:MOST_AFFIXES])
    changes = dict(item.changes[:MOST_FIELDS])
    words = {word for names in content.table(ItemNames) for word in names.words}
    return replace(
        item,
        id=new_id(world),
        level=min(max(item.level, 1), HIGHEST_LEVEL),
        fraction=_share(item.fraction),
        affixes=tuple(affixes),
        rolls=tuple(map(_share, item.rolls[:MOST_ROLLS])),
        count=min(max(item.count, 1), row.stack if row else LARGEST_STACK),
        changes=tuple(
            (name, min(max(value, 0.0), LARGEST_FIELD)) for name, value in changes.items()
        ),
        sockets=sockets,
        gems=tuple(gem for gem in item.gems[:sockets] if not Item(0, gem).row(content).quest),
        own_name=item.own_name[:2] if words.issuperset(item.own_name) else (),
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
    run, heir = world.state(Run), _heir(world)
    if heir is None:
        return
    for absent in (run.heroes[number] for number in run.away):
        for held in _quest_items(world, absent):
            absent[Inventory].items = tuple(one for one in absent[Inventory].items if one != held)
            _hand_over(world, heir, held.item)


@plugin.on(AreaResetting)
def rescue_quest_items(world: World, event: AreaResetting) -> None:
    """Give a hero the quest items that lie in an area, before they go with it."""
    heir, pickups = _heir(world), world.stores[Pickup.key]
    for thing in event.residents:
        is_pickup = thing.alive and pickups.held[thing.slot]
        item = pickups.read(thing.slot, "item") if is_pickup else None
        if heir and item and item.row(world.content).quest:
            _hand_over(world, heir, item)
            with world.visiting(heir):
                world.emit(PickedUp(heir, item))


@plugin.on(RunRestarted)
def take_back_quest_items(world: World, event: RunRestarted) -> None:
    for entity in party(world):
        with world.visiting(entity):
            for held in _quest_items(world, entity):
                rearrange(world, entity, removed=held.item)


def _heir(world: World) -> Entity | None:
    return next((one for one in party(world) if one.get(Inventory)), None)


def _hand_over(world: World, heir: Entity, item: Item) -> None:
    with world.visiting(heir):
        keep(world, heir, item)
        name = item.shown_name(world.content)
        world.emit(Notice(f"{heir[Player].name or 'The host'} now carries: {name}"))
