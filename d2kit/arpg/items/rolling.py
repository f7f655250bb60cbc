"""Making new items."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Generic, TypeVar

from d2kit.arpg.items.catalogue import Affix, BaseItem, Item, Rarity, Rolled, Unique, slots_for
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


def new_item(world: World, base: str, level: int = 1, rarity: str = "", unique: str = "") -> Item:
    """An item of a given base, with the affixes that its rarity calls for."""
    random, rarities = world.random("loot"), world.table(Rarity)
    row = (
        rarities[rarity]
        if rarity
        else next((one for one in rarities if one.unique == bool(unique)), Rarity(""))
    )
    world.state(Items).made += 1
    item = Item(world.state(Items).made, base, row.name, level, random.fraction(), unique=unique)
    count = 0 if unique else random.whole(*map(round, row.affixes.bounds()))
    return replace(item, affixes=_roll_affixes(world, item, count))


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
    if not rarities or not slots_for(world.content, base):
        return new_item(world, base.name, level)
    weights = [row.weight * (1 + magic_find / 100 * (row is not rarities[0])) for row in rarities]
    chosen = world.table(Rarity)[rarity] if rarity else random.pick(rarities, weights)
    if chosen.unique:
        uniques = (row for row in world.table(Unique) if bases[row.base].answers_to(words))
        if unique := _Pool(uniques, level).draw(random):
            return new_item(world, unique.base, level, chosen.name, unique.name)
        chosen = next((row for row in reversed(rarities) if not row.unique), chosen)
    return new_item(world, base.name, level, chosen.name)


class _Pool(Generic[Row]):
    """The rows that can be drawn at a level."""

    def __init__(self, rows: Iterable[Row], level: int) -> None:
        self.rows: list[Row] = [row for row in rows if row.weight and row.level <= level]
        weights = (row.weight / (1 + OUTLEVELLED * (level - row.level)) for row in self.rows)
        self.totals = list(accumulate(weights))

    def draw(self, random: Stream) -> Row | None:
        return self.rows[random.index(self.totals)] if self.rows else None


def _base_pool(content: Content, words: tuple[str, ...], level: int) -> _Pool[BaseItem]:
    return _Pool((row for row in content.table(BaseItem) if row.answers_to(words)), level)


def _roll_affixes(world: World, item: Item, count: int) -> tuple[Rolled, ...]:
    """Roll an item's affixes. Prefixes and suffixes take turns, while there are any of each."""
    random, base = world.random("loot"), item.row(world.content)
    choices = [row for row in world.table(Affix) if base.answers_to(row.on)] if count else []
    rolled: list[Rolled] = []
    last_place = ""
    for _ in range(count):
        other_end = (row for row in choices if row.place != last_place)
        affix = _Pool(other_end, item.level).draw(random) or _Pool(choices, item.level).draw(random)
        if affix is None:
            break
        rolled.append(Rolled(affix.name, random.fraction()))
        taken, last_place = {modifier.stat for modifier in affix.modifiers}, affix.place
        choices = [
            row
            for row in choices
            if row is not affix and taken.isdisjoint(modifier.stat for modifier in row.modifiers)
        ]
    return tuple(rolled)
