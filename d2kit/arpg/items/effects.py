"""The effects and conditions that deal in items and gold."""

from typing import Annotated

from d2kit.arpg.items.catalogue import BaseItem, Item, ItemWord, SoughtItem, Unique
from d2kit.arpg.items.ground import PickedUp, drop, give
from d2kit.arpg.items.inventory import ASIDE, STASH, Held, Inventory, in_use, rearrange
from d2kit.arpg.items.rolling import new_item, roll_item
from d2kit.arpg.progression.experience import Experience, area_level, level_of
from d2kit.arpg.stats.stats import stats
from d2kit.core import Count
from d2kit.data.translation import translatable
from d2kit.data.values import Need, Ref, Roll
from d2kit.engine.api import Context, Cost, Plugin

plugin = Plugin("item-effects")


RarityName = Annotated[str, Ref("rarities")]
UniqueName = Annotated[str, Ref("uniques")]


def loot_level(context: Context) -> int:
    source = context.source
    return (
        level_of(source)
        if source is not None and source.has(Experience)
        else area_level(context.world)
    )


def _rolled(context: Context, words: tuple[str, ...], rarity: str, levels: int) -> Item | None:
    luck = stats(context.world, context.hero)["magic-find"]
    return roll_item(context.world, loot_level(context) + levels, words, rarity, luck)


def _unique(context: Context, name: str) -> Item:
    return new_item(
        context.world, context.world.table(Unique)[name].base, loot_level(context), unique=name
    )


@plugin.effect("drop-item")
def drop_item(context: Context, *words: ItemWord, rarity: RarityName = "", levels: int = 0) -> None:
    """Drop an item with one of these names, kinds or tags; with none, any item."""
    if item := _rolled(context, words, rarity, levels):
        drop(context.world, context.origin, item)


@plugin.effect("drop-unique")
def drop_unique(context: Context, name: UniqueName) -> None:
    """Drop this unique item."""
    drop(context.world, context.origin, _unique(context, name))


@plugin.effect("drop-gold")
def drop_gold(context: Context, amount: Roll) -> None:
    """Drop gold. The source's level serves as the rank."""
    gold = round(context.but(rank=loot_level(context)).roll(amount, "loot"))
    if gold > 0:
        drop(context.world, context.origin, gold=gold)


@plugin.effect("give-item", Need("hero", Inventory))
def give_item(context: Context, *words: ItemWord, rarity: RarityName = "", levels: int = 0) -> None:
    """As `drop-item`, but into the hero's bag if it has room."""
    if item := _rolled(context, words, rarity, levels):
        give(context.world, context.hero, item)


@plugin.effect("give-unique", Need("hero", Inventory))
def give_unique(context: Context, name: UniqueName) -> None:
    """As `drop-unique`, but into the hero's bag if it has room."""
    give(context.world, context.hero, _unique(context, name))


@plugin.effect("give-gold", Need("hero", Inventory))
def give_gold(context: Context, amount: Roll, percent: bool = False) -> None:
    """The hero gains gold, or with a negative amount loses as much of it as it has."""
    if inventory := context.hero.get(Inventory):
        gold = round(context.roll(amount) * (inventory.gold / 100 if percent else 1))
        inventory.gold = max(inventory.gold + gold, 0)
        if gold > 0:
            context.world.emit(PickedUp(context.hero, None, gold))


def carried(context: Context, base: str) -> list[Held]:
    items = context.hero[Inventory].items if context.hero.has(Inventory) else ()
    return [held for held in items if held.item.base == base and held.place not in (STASH, ASIDE)]


def _item_cost(context: Context, item: str, count: int = 1) -> list[Cost]:
    label = context.world.table(BaseItem)[item].label or item
    return [Cost(f"item {item}", label, count, len(carried(context, item)))]


def _gold_cost(context: Context, amount: int) -> list[Cost]:
    inventory = context.hero.get(Inventory)
    return [Cost("gold", translatable("gold"), amount, inventory.gold if inventory else 0)]


@plugin.effect("take-gold", Need("hero", Inventory), cost=_gold_cost)
def take_gold(context: Context, amount: Count) -> None:
    """The hero pays this much. If it cannot, none of the effects beside this happen."""
    give_gold(context, Roll(-amount))


@plugin.effect("take-item", Need("hero", Inventory), cost=_item_cost)
def take_item(context: Context, item: SoughtItem, count: Count = 1) -> None:
    """The hero pays so many of an item. If it cannot, none of the effects beside this happen."""
    lose_item(context, item, count)


@plugin.effect("lose-item", Need("hero", Inventory))
def lose_item(context: Context, item: SoughtItem, count: Count = 1) -> None:
    """The hero loses so many of an item, or as many as it has."""
    for held in carried(context, item)[:count]:
        rearrange(context.world, context.hero, removed=held.item)


@plugin.condition("has-item", Need("hero", Inventory))
def has_item(context: Context, item: SoughtItem, count: Count = 1) -> bool:
    """The hero carries so many of an item."""
    return len(carried(context, item)) >= count


@plugin.condition("has-gold", Need("hero", Inventory))
def has_gold(context: Context, at_least: Count) -> bool:
    """The hero has this much gold."""
    return context.hero.has(Inventory) and context.hero[Inventory].gold >= at_least


@plugin.condition("wears")
def wears(context: Context, *words: ItemWord) -> bool:
    """The source wears, and is able to use, an item with one of these names, kinds or tags."""
    world, caster = context.world, context.caster
    items = in_use(world, caster) if caster else []
    return any(item.row(world.content).answers_to(words) for item in items)
