"""One item: the rows that it was made from, its rolls, and what has happened to it since."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from d2kit.arpg.items.catalogue import Affix, BaseItem, ItemField, Rarity, Unique
from d2kit.arpg.stats.boosts import Boost, Modifier
from d2kit.data.translation import translate
from d2kit.engine.api import Content

LARGEST_FIELD = 1e9
Kept = TypeVar("Kept")


class Rolled(NamedTuple):
    affix: str
    fraction: float


class ItemTitle(NamedTuple):
    """What an `item-title` hook gives: a name and a colour in place of an item's own."""

    label: str
    color: int


class FieldValue(NamedTuple):
    row: ItemField
    value: float
    start: float

    def bounded(self, value: float) -> float:
        """The nearest value that this field can hold."""
        return min(max(value, 0.0), self.start if self.row.capped else LARGEST_FIELD)


@dataclass(frozen=True)
class Item:
    """One item. It holds names and rolls, not numbers, so that it follows edits to the tables.

    To change one, put a copy with the same `id` in its place.
    """

    id: int
    base: str
    rarity: str = ""
    level: int = 1
    fraction: float = 0.0
    affixes: tuple[Rolled, ...] = ()
    unique: str = ""
    rolls: tuple[float, ...] = ()
    """For each modifier of its unique. One that has none uses `fraction`."""
    count: int = 1
    """How many there are in this stack."""
    changes: tuple[tuple[str, float], ...] = ()
    """The fields that are no longer what they started at, each with its value."""
    sockets: int = 0
    gems: tuple[str, ...] = ()
    """The bases of the items in its sockets, in order."""
    is_identified: bool = True
    own_name: tuple[str, ...] = ()
    """Its words from `item-names`."""

    def is_defined(self, content: Content) -> bool:
        """Whether all the rows that it was made from still exist."""
        return (
            self.base in content.table(BaseItem)
            and (not self.unique or self.unique in content.table(Unique))
            and all(rolled.affix in content.table(Affix) for rolled in self.affixes)
        )

    def row(self, content: Content) -> BaseItem:
        """Its base, or a blank one if that has gone from the table."""
        return content.table(BaseItem).get(self.base) or BaseItem(self.base)

    def rarity_row(self, content: Content) -> Rarity:
        return content.table(Rarity).get(self.rarity) or Rarity(self.rarity)

    def parts(self, content: Content) -> list[tuple[BaseItem | Affix | Unique, float]]:
        """The rows that it is made from, base first, each with its roll."""
        parts = [
            (self.row(content), self.fraction),
            (content.table(Unique).get(self.unique), self.fraction),
            *((content.table(Affix).get(name), fraction) for name, fraction in self.affixes),
        ]
        return [(row, fraction) for row, fraction in parts if row is not None]

    def own_boosts(self, content: Content) -> list[Boost]:
        """A boost for each of its `parts`."""
        return [
            Boost(tuple(self._rolled(row)), row.reactions, fraction)
            for row, fraction in self.parts(content)
        ]

    def _rolled(self, row: BaseItem | Affix | Unique) -> Iterator[Modifier]:
        rolls = self.rolls if isinstance(row, Unique) else ()
        yield from map(fixed, row.modifiers, rolls)
        yield from row.modifiers[len(rolls) :]

    def boosts(self, content: Content) -> list[Boost]:
        """The boosts that wearing it gives, its base's first. `item-boosts` hooks add to them."""
        return list(content.derived(remembering, _all_boosts)(self))

    def requirements(self, content: Content) -> dict[str, float]:
        """The stats needed to wear it: for each, the most that any of its parts asks."""
        needs: dict[str, float] = {}
        for row, _ in self.parts(content):
            for stat, needed in row.requires:
                needs[stat] = max(needs.get(stat, needed), needed)
        return needs

    def fields(self, content: Content) -> dict[str, FieldValue]:
        """Its fields, by name."""
        starts = dict(content.derived(_fields_by_kind, self.base))
        for row, _ in self.parts(content):
            starts.update(row.fields)
        table, changes, fields = content.table(ItemField), dict(self.changes), {}
        for name, start in starts.items():
            new = FieldValue(table[name], start, start)
            fields[name] = (
                new._replace(value=new.bounded(changes[name])) if name in changes else new
            )
        return fields

    def with_field(self, content: Content, name: str, value: float) -> "Item":
        """A copy with a field set, within its bounds. An item that lacks it stays as it is."""
        if (field := self.fields(content).get(name)) is None:
            return self
        changes = dict(self.changes) | {name: field.bounded(value)}
        if changes[name] == field.start:
            del changes[name]
        return replace(self, changes=tuple(sorted(changes.items())))

    def is_broken(self, content: Content) -> bool:
        fields = self.fields(content).values() if self.changes else ()
        return any(field.row.breaks and field.start and not field.value for field in fields)

    def stacks_with(self, other: "Item") -> bool:
        """Whether they differ in nothing that a stack would lose."""
        return self.base == other.base and other == replace(
            self, id=other.id, count=other.count, level=other.level, fraction=other.fraction
        )

    def title(self, content: Content) -> ItemTitle | None:
        """The name and colour that something else gives it, as a rune word does."""
        return next(filter(None, content.plugins.call_hooks("item-title", content, self)), None)

    def name_parts(self, content: Content) -> list[str]:
        """Its name in pieces, untranslated."""
        return list(filter(None, self._name_places(content)))

    def shown_name(self, content: Content) -> str:
        """Its name in the player's language, whose catalogue orders and joins the pieces."""
        prefix, name, suffix = (one and translate(one) for one in self._name_places(content))
        if not name:
            return translate("{first_word} {last_word}", first_word=prefix, last_word=suffix)
        if prefix:
            name = translate("{prefix} {item}", prefix=prefix, item=name)
        return translate("{item} {suffix}", item=name, suffix=suffix) if suffix else name

    def _name_places(self, content: Content) -> tuple[str, str, str]:
        """The prefix, middle and suffix of its name. A name of its own has no middle."""
        base, *magic = (row for row, _ in self.parts(content))
        if not self.is_identified:
            return "", base.label or base.name, ""
        if title := self.title(content):
            return "", title.label, ""
        if unique := next((row for row in magic if isinstance(row, Unique)), None):
            return "", unique.label or unique.name, ""
        if self.own_name:
            return self.own_name[0], "", " ".join(self.own_name[1:])
        ends = {row.place: row.label for row in reversed(magic) if isinstance(row, Affix)}
        return ends.get("prefix", ""), base.label or base.name, ends.get("suffix", "")

    def icon(self, content: Content) -> str:
        unique = content.table(Unique).get(self.unique)
        return (unique and unique.icon) or self.row(content).icon

    def ground_stance(self, content: Content) -> str:
        unique = content.table(Unique).get(self.unique)
        return (unique and unique.ground) or self.row(content).ground or self.base

    def price(self, content: Content) -> int:
        """The value in gold of one, before a vendor's share."""
        magic = sum(row.level for row, _ in self.parts(content)[1:]) if self.is_identified else 0
        row = self.row(content)
        value = row.value + row.value_per_level * (self.level - 1)
        return round(value * self.rarity_row(content).price * (1 + magic / 10))


def fixed(modifier: Modifier, fraction: float, share: float = 1) -> Modifier:
    """A modifier with its range settled by a roll, and then scaled."""
    amount = modifier.amount._replace(low=modifier.value(fraction) * share, high=None)
    return modifier._replace(amount=amount)


def remembering(content: Content, function: Callable[..., Kept]) -> Callable[..., Kept]:
    """`function(content, ...)`, with its latest results kept.

    Every status that comes or goes has its bearer's items asked again.
    """
    return lru_cache(256)(partial(function, content))


def _all_boosts(content: Content, item: Item) -> list[Boost]:
    boosts = item.own_boosts(content)
    for added in content.plugins.call_hooks("item-boosts", content, item):
        boosts += added
    rows = (field.row for field in item.fields(content).values())
    boosts += (Boost(reactions=row.reactions) for row in rows if row.reactions)
    label = item.shown_name(content)
    return [boost._replace(label=label, item=item.id) for boost in boosts]


def _fields_by_kind(content: Content, name: str) -> dict[str, float]:
    """The fields that a base has by their `:on`, each with its start."""
    base = content.table(BaseItem).get(name)
    if base is None or base.stack > 1:
        return {}
    return {
        row.name: row.start
        for row in content.table(ItemField)
        if row.on and base.answers_to(row.on)
    }
