"""Making new items."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate, compress
from typing import Generic, TypeVar

from d2kit.arpg.items.catalogue import Affix, BaseItem, ItemNames, Rarity, Unique
from d2kit.arpg.items.item import Item, Rolled
from d2kit.arpg.items.places import slots_for
from d2kit.core.random import Stream
from d2kit.engine.api import Content, Plugin, World

plugin = Plugin("rolling")

Row = TypeVar("Row", BaseItem, Affix, Unique)
OUTLEVELLED = 0.25
"""How much rarer a row grows for each level that the drop is above it."""


@plugin.state
@dataclass
class Items:
    made: int = 0


def new_id(world: World) -> int:
    world.state(Items).made += 1
    return world.state(Items).made


def new_item(world: World, base: str, level: int = 1, rarity: str = "", unique: str = "") -> Item:
    """An item of a given base, with the affixes and sockets that its rarity calls for."""
    content, random = world.content, world.random("loot")
    row, special = (
        world.table(BaseItem).get(base) or BaseItem(base),
        world.table(Unique).get(unique),
    )
    name = rarity or (special or row).rarity or _first_rarity(content, unique=bool(unique))
    item = Item(new_id(world), base, name, level, random.fraction(), unique=unique)
    if special:
        return replace(item, rolls=roll_modifiers(world, special), sockets=special.sockets)
    chance = item.rarity_row(content).socket_chance
    if row.sockets and chance and random.chance(chance):
        item = replace(item, sockets=random.whole(1, row.sockets))
    return enchanted(world, item)


def roll_modifiers(world: World, unique: Unique) -> tuple[float, ...]:
    return tuple(world.random("loot").fraction() for _ in unique.modifiers)


def enchanted(world: World, item: Item) -> Item:
    """An item with new affixes, and a new name, as its rarity calls for."""
    rarity = item.rarity_row(world.content)
    count = world.random("loot").whole(*map(round, rarity.affixes.bounds()))
    affixes = _roll_affixes(world, item, count)
    name = _roll_name(world, item) if rarity.named else ()
    is_same = (affixes, name) == (item.affixes, item.own_name)
    return item if is_same else replace(item, affixes=affixes, own_name=name)


def roll_item(
    world: World, level: int, words: tuple[str, ...] = (), rarity: str = "", magic_find: float = 0
) -> Item | None:
    """Any item that answers to one of the words, if there is one for this level."""
    random, bases = world.random("loot"), world.table(BaseItem)
    if len(words) == 1 and words[0] in bases:
        base: BaseItem | None = bases[words[0]]
    else:
        base = world.content.derived(_base_pool, words, level).draw(random)
    if base is None:
        return None
    rarities = list(world.table(Rarity))
    if not rarities or base.rarity or not slots_for(world.content, base):
        return new_item(world, base.name, level)
    weights = [row.weight * (1 + magic_find / 100 * (row is not rarities[0])) for row in rarities]
    chosen = world.table(Rarity)[rarity] if rarity else random.pick(rarities, weights)
    if chosen.unique:
        if unique := world.content.derived(_unique_pool, words, level, chosen.name).draw(random):
            return new_item(world, unique.base, level, chosen.name, unique.name)
        chosen = next((row for row in reversed(rarities) if row.weight and not row.unique), chosen)
    return new_item(world, base.name, level, chosen.name)


def _first_rarity(content: Content, unique: bool) -> str:
    return next((row.name for row in content.table(Rarity) if row.unique == unique), "")


class _Pool(Generic[Row]):
    """Rows to draw from, by their weights."""

    def __init__(self, rows: list[Row], weights: list[float]) -> None:
        self.rows: list[Row] = rows
        self._weights, self._totals = weights, list(accumulate(weights))

    @staticmethod
    def at_level(rows: Iterable[Row], level: int) -> "_Pool[Row]":
        fit = [row for row in rows if row.weight and row.level <= level]
        return _Pool(fit, [row.weight / (1 + OUTLEVELLED * (level - row.level)) for row in fit])

    def where(self, is_kept: list[bool]) -> "_Pool[Row]":
        return _Pool(list(compress(self.rows, is_kept)), list(compress(self._weights, is_kept)))

    def draw(self, random: Stream) -> Row | None:
        return self.rows[random.index(self._totals)] if self.rows else None


def _base_pool(content: Content, words: tuple[str, ...], level: int) -> _Pool[BaseItem]:
    return _Pool.at_level((row for row in content.table(BaseItem) if row.answers_to(words)), level)


def _unique_pool(
    content: Content, words: tuple[str, ...], level: int, rarity: str
) -> _Pool[Unique]:
    usual, bases = _first_rarity(content, unique=True), content.table(BaseItem)
    rows = (row for row in content.table(Unique) if (row.rarity or usual) == rarity)
    return _Pool.at_level((row for row in rows if bases[row.base].answers_to(words)), level)


def _roll_name(world: World, item: Item) -> tuple[str, ...]:
    """A prefix and a suffix from `item-names`, or nothing if it lacks either."""
    ends = world.content.derived(_name_words, item.base)
    random = world.random("loot")
    return tuple(words[random.whole(0, len(words) - 1)] for words in ends) if all(ends) else ()


def _name_words(content: Content, base: str) -> list[list[str]]:
    own, table = content.table(BaseItem).get(base) or BaseItem(base), content.table(ItemNames)
    return [
        [word for row in table.where(place=end) if own.answers_to(row.on) for word in row.words]
        for end in ("prefix", "suffix")
    ]


def _roll_affixes(world: World, item: Item, count: int) -> tuple[Rolled, ...]:
    """Roll an item's affixes. Prefixes and suffixes take turns, while there are any of each."""
    if not count:
        return ()
    random, rolled = world.random("loot"), []
    pool = choices = _Pool.at_level(world.content.derived(_affixes_for, item.base), item.level)
    stats_of = world.content.derived(_stats_of_affixes)
    for left in reversed(range(count)):
        if (affix := pool.draw(random) or choices.draw(random)) is None:
            break
        rolled.append(Rolled(affix.name, random.fraction()))
        if left:
            taken = stats_of[affix.name]
            choices = choices.where(
                [row is not affix and taken.isdisjoint(stats_of[row.name]) for row in choices.rows]
            )
            pool = choices.where([row.place != affix.place for row in choices.rows])
    return tuple(rolled)


def _affixes_for(content: Content, base: str) -> list[Affix]:
    row = content.table(BaseItem).get(base) or BaseItem(base)
    return [affix for affix in content.table(Affix) if row.answers_to(affix.on)]


def _stats_of_affixes(content: Content) -> dict[str, set[str]]:
    return {row.name: {one.stat for one in row.modifiers} for row in content.table(Affix)}
