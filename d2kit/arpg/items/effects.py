"""The effects and conditions that deal in items and gold."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import cast

from d2kit.arpg.items.catalogue import (
    BaseItem,
    ItemWord,
    RarityName,
    SoughtItem,
    Unique,
    UniqueName,
)
from d2kit.arpg.items.ground import PickedUp, drop, give
from d2kit.arpg.items.inventory import Held, Inventory, rearrange
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.places import is_carried
from d2kit.arpg.items.rolling import new_item, roll_item
from d2kit.arpg.progression.difficulties import area_level
from d2kit.arpg.progression.experience import Experience, level_of
from d2kit.arpg.stats.stats import stats
from d2kit.core import Amount, Count, Entity, Event, Point
from d2kit.data.translation import translatable
from d2kit.data.values import Need, Roll
from d2kit.engine.api import Context, Cost, Plugin
from d2kit.engine.players import heroes
from d2kit.engine.run import Player
from d2kit.engine.world import World
from d2kit.spatial.bodies import radius_of
from d2kit.spatial.maps.level import current_level

plugin = Plugin("item-effects")

FARTHEST_THROW = 8.0


class LootRolled(Event):
    """An effect has made an item or gold, which is about to be dropped or given."""

    source: Entity | None
    hero: Entity
    at: Point | None
    """Where it falls. With None, the hero is given it."""
    item: Item | None
    gold: int = 0


@plugin.on(LootRolled)
def deliver_loot(world: World, event: LootRolled) -> None:
    item = event.item
    if event.at is not None:
        is_shared = item and item.row(world.content).quest
        drop(
            world,
            _within_reach(world, event.at, event.hero),
            item,
            event.gold,
            owner=None if is_shared else event.hero,
        )
    elif item:
        give(world, event.hero, item)


def _within_reach(world: World, point: Point, entity: Entity) -> Point:
    """Move loot that would fall where a hero cannot walk, as on an islet, to its ground nearby."""
    level, radius = current_level(world), radius_of(entity)
    reached = level.standing_room(point, radius, entity.position)
    is_cut_off = reached.distance_to(level.standing_room(point, radius)) > 2 * radius
    return reached if is_cut_off and reached.distance_to(point) <= FARTHEST_THROW else point


def loot_level(context: Context) -> int:
    source = context.source
    return (
        level_of(source)
        if source is not None and source.has(Experience)
        else area_level(context.world)
    )


def _rolled(
    context: Context, words: tuple[str, ...], rarity: str, levels: int, luck: float
) -> Item | None:
    luck += stats(context.world, context.hero)["magic-find"]
    return roll_item(context.world, loot_level(context) + levels, words, rarity, luck)


def _unique(context: Context, name: str) -> Item:
    return new_item(
        context.world, context.world.table(Unique)[name].base, loot_level(context), unique=name
    )


def _for_each_hero(context: Context) -> Iterator[Context]:
    """Each hero in the area has loot of their own, rolled with their own luck."""
    yield context
    for other in heroes(context.world):
        if other != context.hero:
            is_by_hero = context.caster is not None and context.caster.has(Player)
            yield context.but(source=other if is_by_hero else context.source, target=other)


def _drop_for_each(context: Context, make: Callable[[Context], Item | None]) -> None:
    for each in _for_each_hero(context):
        if item := make(each):
            if item.rarity_row(context.world.content).unidentified:
                item = replace(item, is_identified=False)
            context.world.emit(LootRolled(context.source, each.hero, context.origin, item))
            if item.row(context.world.content).quest:
                return


def _give_to_each(context: Context, make: Callable[[Context], Item | None]) -> None:
    for each in context.for_each_recipient():
        item = make(each)
        if item and (each is context or not item.row(context.world.content).quest):
            context.world.emit(LootRolled(context.source, each.hero, None, item))


@plugin.effect("drop-item")
def drop_item(
    context: Context, *words: ItemWord, rarity: RarityName = "", levels: int = 0, luck: Amount = 0
) -> None:
    """Drop an item with one of these names, kinds or tags; with none, any item.

    `:luck` is added to the hero's `magic-find`.
    """
    _drop_for_each(context, lambda each: _rolled(each, words, rarity, levels, luck))


@plugin.effect("drop-unique")
def drop_unique(context: Context, name: UniqueName) -> None:
    """Drop this unique item."""
    _drop_for_each(context, lambda each: _unique(each, name))


@plugin.effect("drop-gold")
def drop_gold(context: Context, amount: Roll) -> None:
    """Drop gold. The source's level serves as the rank."""
    for each in _for_each_hero(context):
        if (gold := round(each.but(rank=loot_level(context)).roll(amount, "loot"))) > 0:
            context.world.emit(LootRolled(context.source, each.hero, context.origin, None, gold))


@plugin.effect("give-item", Need("hero", Inventory))
def give_item(
    context: Context, *words: ItemWord, rarity: RarityName = "", levels: int = 0, luck: Amount = 0
) -> None:
    """As `drop-item`, but into the hero's bag if it has room."""
    _give_to_each(context, lambda each: _rolled(each, words, rarity, levels, luck))


@plugin.effect("give-unique", Need("hero", Inventory))
def give_unique(context: Context, name: UniqueName) -> None:
    """As `drop-unique`, but into the hero's bag if it has room."""
    _give_to_each(context, lambda each: _unique(each, name))


@plugin.effect("give-gold", Need("hero", Inventory))
def give_gold(context: Context, amount: Roll, percent: bool = False) -> None:
    """The hero gains gold, or with a negative amount loses as much of it as it has."""
    for each in context.for_each_recipient():
        if inventory := each.hero.get(Inventory):
            gold = round(each.roll(amount) * (inventory.gold / 100 if percent else 1))
            inventory.gold = max(inventory.gold + gold, 0)
            if gold > 0:
                context.world.emit(PickedUp(each.hero, None, gold))


def carried_by(entity: Entity, base: str = "") -> list[Held]:
    """The items that an entity has with it, of one base or of all."""
    items = inventory.items if (inventory := entity.get(Inventory)) else ()
    content = cast(World, entity.world).content
    return [one for one in items if base in ("", one.item.base) and is_carried(content, one.place)]


def count_carried(entity: Entity, base: str) -> int:
    return sum(held.item.count for held in carried_by(entity, base))


def item_cost(context: Context, item: str, count: int = 1) -> list[Cost]:
    label = context.world.table(BaseItem)[item].label or item
    return [Cost(f"item {item}", label, count, count_carried(context.hero, item))]


def gold_cost(context: Context, amount: int) -> list[Cost]:
    inventory = context.hero.get(Inventory)
    return [Cost("gold", translatable("gold"), amount, inventory.gold if inventory else 0)]


@plugin.effect("take-gold", Need("hero", Inventory), cost=gold_cost)
def take_gold(context: Context, amount: Count) -> None:
    """The hero pays this much. If it cannot, none of the effects beside this happen."""
    give_gold(context.but(is_for_party=False), Roll(-amount))


@plugin.effect("take-item", Need("hero", Inventory), cost=item_cost)
def take_item(context: Context, item: SoughtItem, count: Count = 1) -> None:
    """The hero pays so many of an item. If it cannot, none of the effects beside this happen."""
    lose_item(context, item, count)


@plugin.effect("lose-item", Need("hero", Inventory))
def lose_item(context: Context, item: SoughtItem, count: Count = 1) -> None:
    """The hero loses so many of an item, or as many as it has."""
    use_up(context.world, context.hero, carried_by(context.hero, item), count)


def use_up(world: World, entity: Entity, stacks: Iterable[Held], count: int) -> None:
    """Take so many items from these stacks in turn, or as many as they have."""
    for held in stacks:
        if taken := min(count, held.item.count):
            rearrange(world, entity, held.counted(held.item.count - taken))
            count -= taken


@plugin.condition("has-item", Need("hero", Inventory))
def has_item(context: Context, item: SoughtItem, count: Count = 1) -> bool:
    """The hero carries so many of an item."""
    return context.world.note("carried", count_carried(context.hero, item)) >= count


@plugin.condition("has-gold", Need("hero", Inventory))
def has_gold(context: Context, at_least: Count) -> bool:
    """The hero has this much gold."""
    hero = context.hero
    return hero.has(Inventory) and context.world.note("gold", hero[Inventory].gold) >= at_least
