"""Loot tables, and the effects and conditions that deal in items and gold."""

from dataclasses import dataclass
from typing import Annotated

from d2kit.core.components import Component
from d2kit.core.schema import Count, setting
from d2kit.data.values import Name, Ref, Roll
from d2kit.rules.combat.health import Died
from d2kit.rules.combat.progression import Experience, area_level, level_of
from d2kit.rules.items.catalogue import Item, ItemName, ItemWord, Unique
from d2kit.rules.items.ground import PickedUp, drop, give
from d2kit.rules.items.inventory import ASIDE, STASH, Held, Inventory, rearrange, worn
from d2kit.rules.items.rolling import new_item, roll_item
from d2kit.rules.language import Context, Effects, Times, Weighted, choose
from d2kit.rules.plugin import Plugin
from d2kit.rules.stats import stats
from d2kit.rules.world import World

plugin = Plugin("loot")

LootName = Annotated[str, Ref("loot")]
RarityName = Annotated[str, Ref("rarities")]
UniqueName = Annotated[str, Ref("uniques")]


@plugin.table("loot", form="defloot")
@dataclass(frozen=True)
class LootTable:
    """Weighted entries of effects. One that names another table nests it."""

    name: Name = setting("Its key.")
    entries: tuple[Weighted, ...] = setting("Each is `(WEIGHT EFFECT ... :if CONDITION)`.", ())
    picks: Times = setting("How many entries are drawn.", Roll(1))
    always: Effects = setting("What it gives besides.", ())
    otherwise: Effects = setting("What a pick gives when no entry's condition holds.", ())


@plugin.component
class Loot(Component):
    """Drops something when it first dies."""

    table: LootName = setting("What it drops.")
    dropped: bool = False


@plugin.on(Died)
def drop_loot(world: World, event: Died) -> None:
    if event.entity.has(Loot) and (carried := event.entity[Loot]).table and not carried.dropped:
        carried.dropped = True
        loot(Context.of(world, event.entity, event.killer), carried.table)


@plugin.effect("loot")
def loot(context: Context, table: LootName) -> None:
    """Draw from a loot table."""
    row = context.world.table(LootTable)[table]
    context.run(row.always)
    for _ in range(round(context.roll(row.picks, "loot"))):
        entry = choose(context, row.entries, "loot")
        context.run(entry.effects if entry else row.otherwise)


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


@plugin.effect("give-item")
def give_item(context: Context, *words: ItemWord, rarity: RarityName = "", levels: int = 0) -> None:
    """As `drop-item`, but into the hero's bag if it has room."""
    if item := _rolled(context, words, rarity, levels):
        give(context.world, context.hero, item)


@plugin.effect("give-unique")
def give_unique(context: Context, name: UniqueName) -> None:
    """As `drop-unique`, but into the hero's bag if it has room."""
    give(context.world, context.hero, _unique(context, name))


@plugin.effect("give-gold")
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


@plugin.effect("take-item")
def take_item(context: Context, item: ItemName, count: Count = 1) -> None:
    """The hero gives up so many of an item."""
    for held in carried(context, item)[:count]:
        rearrange(context.world, context.hero, removed=held.item)


@plugin.condition("has-item")
def has_item(context: Context, item: ItemName, count: Count = 1) -> bool:
    """The hero carries so many of an item."""
    return len(carried(context, item)) >= count


@plugin.condition("has-gold")
def has_gold(context: Context, at_least: Count) -> bool:
    """The hero has this much gold."""
    return context.hero.has(Inventory) and context.hero[Inventory].gold >= at_least


@plugin.condition("wears")
def wears(context: Context, *words: ItemWord) -> bool:
    """The source wears an item with one of these names, kinds or tags."""
    world, caster = context.world, context.caster
    items = worn(world, caster) if caster else []
    return any(item.row(world.content).answers_to(words) for item in items)
