"""A player's commands on items. Each checks first, and then changes all or nothing."""

from collections.abc import Sequence
from typing import ClassVar

from d2kit.arpg.combat.health import is_living
from d2kit.arpg.items.catalogue import Item, ItemRules, ItemWord, Slot, slots_for
from d2kit.arpg.items.ground import drop, stow
from d2kit.arpg.items.inventory import (
    ASIDE,
    BAG,
    BELT,
    CURSOR,
    STASH,
    Held,
    Inventory,
    Occupancy,
    belongs,
    find_room,
    overlapped,
    rearrange,
    tidy,
    unmet_requirement,
)
from d2kit.arpg.items.rolling import new_item
from d2kit.arpg.stats.stats import Stat, refresh
from d2kit.core import Command, Entity, Event, Position, Spawned, ticks
from d2kit.data.values import Need
from d2kit.engine.api import Notice, Player, Plugin, Reloaded, World, hero, play_sound, refuse
from d2kit.engine.effects import Context
from d2kit.engine.joining import PlayerJoined
from d2kit.spatial.api import Action, Busy, order, play
from d2kit.spatial.movement.orders import stop
from d2kit.spatial.sprites import find_stance

plugin = Plugin("handling")

STASH_REACH = 4.0
SIP_SECONDS = 0.15


class MoveItem(Command):
    """Move an item to the `cursor`, or to a place and cell. One in the way goes to the cursor."""

    item: int
    place: str
    x: int = 0
    y: int = 0


class StoreItem(Command):
    """Move an item to the first free cell of `bag`, `belt` or `stash`."""

    item: int
    place: str = BAG


class Equip(Command):
    """Wear an item. What it replaces goes to the bag."""

    item: int


class UseItem(Command):
    """Use an item up, once the blow in hand has been struck."""

    item: int


class DropItem(Command):
    """Drop an item at the hero's feet, unless it is a quest item."""

    item: int


class ClearCursor(Command):
    """Put the item on the cursor in the bag, or else on the ground, as when a panel closes."""


class StashOpened(Event):
    by: Entity
    stash: Entity


def can_reach_stash(entity: Entity) -> bool:
    stash = entity[Inventory].stash_at
    return (
        stash is not None
        and stash.has(Position)
        and stash.position.distance_to(entity.position) < STASH_REACH
    )


def within_reach(world: World, player: int, item: int) -> tuple[Entity, Held | None]:
    """A player's hero, and its item of that id if it can be handled just now."""
    entity = hero(world, player)
    held = entity[Inventory].find(item) if entity.has(Inventory) and is_living(entity) else None
    is_out_of_reach = held and (
        held.place == ASIDE or (held.place == STASH and not can_reach_stash(entity))
    )
    return entity, None if is_out_of_reach else held


def _place(world: World, entity: Entity, wanted: Held, to_cursor: bool) -> str:
    """Move an item, and find room for what it displaces. Gives the reason, if that cannot be."""
    content, inventory = world.content, entity[Inventory]
    is_worn = wanted.place in world.table(Slot)
    if not belongs(content, inventory, wanted) or (
        wanted.place == STASH and not can_reach_stash(entity)
    ):
        return "That does not go there"
    displaced = overlapped(content, inventory.items, wanted)
    replaced = [held.item for held in displaced]
    if is_worn and (unmet := unmet_requirement(world, entity, wanted.item, replaced)):
        return f"Requires {unmet[1]:g} {world.table(Stat)[unmet[0]].label or unmet[0]}"
    if displaced and (wanted.place == CURSOR or (len(displaced) > 1 and not is_worn)):
        return "That does not fit there"
    leaving = {held.item.id for held in (wanted, *displaced)}
    staying = [held for held in inventory.items if held.item.id not in leaving]
    layout, moved = Occupancy(content, inventory, [*staying, wanted]), [wanted]
    for held in displaced:
        room = layout.room_for(held.item, *((CURSOR, BAG) if to_cursor else (BAG,)))
        if room is None:
            return "There is no room in the bag"
        layout.add(room)
        moved.append(room)
    rearrange(world, entity, *moved)
    if is_worn:
        play_sound(world, world.rules(ItemRules).equip_sound, entity.position)
    return ""


@plugin.command(MoveItem)
def move_item(world: World, command: MoveItem) -> None:
    entity, held = within_reach(world, command.player, command.item)
    if held and (
        reason := _place(world, entity, Held(held.item, command.place, command.x, command.y), True)
    ):
        refuse(world, entity, reason)


@plugin.command(StoreItem)
def store_item(world: World, command: StoreItem) -> None:
    entity, held = within_reach(world, command.player, command.item)
    if held and entity[Inventory].grid(command.place):
        room = find_room(world.content, entity[Inventory], held.item, command.place)
        if reason := _place(world, entity, room, False) if room else "There is no room":
            refuse(world, entity, reason)


@plugin.command(Equip)
def equip(world: World, command: Equip) -> None:
    entity, held = within_reach(world, command.player, command.item)
    if held and held.place not in world.table(Slot) and (reason := _wear(world, entity, held.item)):
        refuse(world, entity, reason)


def _wear(world: World, entity: Entity, item: Item) -> str:
    slots = [slot.name for slot in slots_for(world.content, item.row(world.content))]
    if not slots:
        return "That cannot be worn"
    free = find_room(world.content, entity[Inventory], item, *slots)
    return _place(world, entity, free or Held(item, slots[0]), False)


@plugin.effect("wear", Need("hero", Inventory))
def wear(context: Context, *words: ItemWord) -> None:
    """The hero puts on what it can of the items in its bag with these names, kinds or tags."""
    for held in context.hero[Inventory].at(BAG) if context.hero.has(Inventory) else ():
        if held.item.row(context.world.content).answers_to(words):
            _wear(context.world, context.hero, held.item)


@plugin.command(DropItem)
def drop_item(world: World, command: DropItem) -> None:
    entity, held = within_reach(world, command.player, command.item)
    if held and held.item.row(world.content).quest:
        refuse(world, entity, "That is too important to leave behind")
    elif held:
        rearrange(world, entity, removed=held.item)
        drop(world, entity.position, held.item)


@plugin.command(ClearCursor)
def clear_cursor(world: World, command: ClearCursor) -> None:
    entity = hero(world, command.player)
    for held in entity[Inventory].at(CURSOR) if entity.has(Inventory) else ():
        if not stow(world, entity, held.item):
            rearrange(world, entity, removed=held.item)
            drop(world, entity.position, held.item)


@plugin.command(UseItem)
def use_item(world: World, command: UseItem) -> None:
    entity, held = within_reach(world, command.player, command.item)
    if held and held.item.row(world.content).on_use:
        order(world, entity, Consume(command.item))


@plugin.record
class Consume(Action):
    """Drink a potion or read a scroll. It is committed, so that the next click cannot lose it."""

    committed: ClassVar[bool] = True

    item: int

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        held = me[Inventory].find(self.item)
        if held is None:
            return ()
        row, context = held.item.row(world.content), Context.of(world, me)
        if not context.holds(row.if_):
            refuse(world, me, "That cannot be used now")
            return ()
        rearrange(world, me, removed=held.item)
        if shortfall := context.shortfall(row.on_use):
            rearrange(world, me, held)
            refuse(world, me, shortfall)
            return ()
        spares = (one for one in me[Inventory].at(BAG) if one.item.base == held.item.base)
        if held.place == BELT and (spare := next(spares, None)):
            rearrange(world, me, Held(spare.item, BELT, held.x, held.y))
        stop(me, planted=True)
        lasts = (
            play(world, me, "drink").end if find_stance(world, me, "drink") else ticks(SIP_SECONDS)
        )
        context.run(row.on_use)
        return [Busy(world.tick + lasts)]


@plugin.effect("open-stash", Need("hero", Inventory))
def open_stash(context: Context) -> None:
    """Let the hero use its stash, while it stays near the source."""
    if context.source is not None and context.hero.has(Inventory):
        context.hero[Inventory].stash_at = context.source
        context.world.emit(StashOpened(context.hero, context.source))


@plugin.on(Spawned)
def hand_out_starting_items(world: World, event: Spawned) -> None:
    entity = event.entity
    for base in entity[Inventory].starts_with if entity.has(Inventory) else ():
        item = new_item(world, base)
        slots = (slot.name for slot in slots_for(world.content, item.row(world.content)))
        room = find_room(world.content, entity[Inventory], item, *slots, BELT, BAG, STASH)
        entity[Inventory].items += (room or Held(item, ASIDE),)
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
    return ", ".join(" ".join(held.item.name_parts(world.content)) for held in items)
