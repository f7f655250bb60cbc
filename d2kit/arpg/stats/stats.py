"""Stats, and the boosts that equipment, statuses and the like stack on them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Literal, NamedTuple

from d2kit.core import Component, Configured, Despawning, Entity, setting
from d2kit.data.tables import find_cycle
from d2kit.data.values import WHITE, Name, Ref, Roll, Text
from d2kit.engine.api import Content, ContentError, Context, Effects, Player, Plugin, World
from d2kit.engine.effects import refuse_nil
from d2kit.spatial.api import Movement

plugin = Plugin("stats")
plugin.defaults(Path(__file__).with_name("stats.sexp"), needed=("stats",))

StatName = Annotated[str, Ref("stats")]
Occasion = Literal["hit", "kill", "hurt", "death"]
NO_PAIRS: Mapping[str, float] = MappingProxyType({})


@plugin.table("stats", form="defstat")
@dataclass(frozen=True)
class Stat:
    """A stat: (base + additions + shares of other stats) x (1 + percentages), within bounds."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name on screen.", "")
    base: float = setting("Its value when a prefab gives none.", 0.0)
    unit: str = setting("What follows the number on screen, such as %.", "")
    low: float = setting("The least that it can be.", 0.0)
    high: float = setting("The most that it can be.", 1e15)
    from_: tuple[tuple[StatName, float], ...] = setting(
        "What each point of other stats adds: `((strength 0.5))`.", ()
    )
    attribute: bool = setting("Whether a player may spend points on it.", False)
    description: Text = setting("What it does, for a tooltip.", "")

    def __post_init__(self) -> None:
        refuse_nil("from", (stat for stat, _ in self.from_))


class Modifier(NamedTuple):
    """A change to a stat: `(armor 10)`, `(armor (5 9))` or `(armor 20 percent)`."""

    stat: StatName
    amount: Roll
    mode: Literal["add", "percent"] = "add"

    def value(self, fraction: float = 0, rank: int = 1) -> float:
        """Its amount at a roll and rank. A range of whole numbers gives whole numbers."""
        value = self.amount.at(fraction, rank)
        is_whole = all(float(bound).is_integer() for bound in self.amount.bounds(rank))
        return round(value) if is_whole else value


class Reaction(NamedTuple):
    """Effects on an occasion, from the bearer to the other party: `(hit EFFECT ...)`."""

    occasion: Occasion
    effects: Effects


class Boost(NamedTuple):
    """What one source, such as an item or a status, does for an entity."""

    modifiers: tuple[Modifier, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    fraction: float = 0.0
    """Where in their ranges the modifiers fall."""
    rank: int = 1
    shade: int = WHITE


@plugin.component
class Stats(Component):
    """Base values that differ from the table's: `(stats :armor 20 :damage-max 6)`."""

    base: Mapping[StatName, float] = setting("A value for each stat.", NO_PAIRS)


class StatSheet:
    """One entity's boosts, and the stats that have been worked out from them so far."""

    def __init__(self, world: World, entity: Entity, boosts: Iterable[Boost]) -> None:
        self.table = world.table(Stat)
        self.base = entity[Stats].base if entity.has(Stats) else NO_PAIRS
        self.boosts = list(boosts)
        self._is_hero = entity.has(Player)
        self._totals: dict[tuple[str, str], float] = {}
        for boost in self.boosts:
            for modifier in boost.modifiers:
                key = modifier.stat, modifier.mode
                amount = modifier.value(boost.fraction, boost.rank)
                self._totals[key] = self._totals.get(key, 0) + amount
        self._values: dict[str, float] = {}

    def __getitem__(self, name: str) -> float:
        if name not in self._values:
            self._values[name] = self.boosted(name, 0)
        return self._values[name]

    def boosted(self, name: str, extra_base: float) -> float:
        """The stat, for one whose base is a component's field, as `max-health` is."""
        row = self.table[name]
        value = self.base.get(name, row.base) + extra_base + self._totals.get((name, "add"), 0)
        for other, share in row.from_:
            value += self._as_source(other) * share
        value *= 1 + self._totals.get((name, "percent"), 0) / 100
        return min(max(value, row.low), row.high)

    def _as_source(self, name: str) -> float:
        """A stat's value as it feeds another. Only heroes get an attribute's base, not barrels."""
        row = self.table[name]
        is_inherited = row.attribute and not self._is_hero and name not in self.base
        return self.boosted(name, -row.base) if is_inherited and row.base else self[name]


def boosts_of(world: World, entity: Entity, but: str = "") -> Iterator[Boost]:
    """An entity's boosts from every source that `Plugin.boosts` has declared, `but` one."""
    for name, source in world.plugins.boost_sources.items():
        if name != but:
            yield from source(world, entity)


def _sheets(world: World) -> dict[Entity, StatSheet]:
    return {}


def stats(world: World, entity: Entity) -> StatSheet:
    """An entity's stats, by name: `stats(world, entity)["armor"]`."""
    sheets = world.cache(_sheets)
    if (sheet := sheets.get(entity)) is None:
        sheet = StatSheet(world, entity, boosts_of(world, entity))
        if world.is_acting:  # What the view sees may be a prediction.
            sheets[entity] = sheet
    return sheet


def refresh(world: World, entity: Entity) -> None:
    """Recompute an entity's stats after its boosts change. Its health and mana stay as full."""
    world.emit(Configured(entity, is_refresh=True))


@plugin.on(Configured)
@plugin.on(Despawning)
def forget_sheet(world: World, event: Configured | Despawning) -> None:
    world.cache(_sheets).pop(event.entity, None)


def react(world: World, bearer: Entity, occasion: Occasion, other: Entity | None) -> None:
    if not bearer.alive:
        return
    for boost in stats(world, bearer).boosts:
        for reaction in boost.reactions:
            if reaction.occasion == occasion and bearer.alive:
                context = Context.of(world, bearer, other)
                context.target, context.rank, context.is_reaction = other, boost.rank, True
                if occasion == "death":
                    context.point = context.origin
                context.set_off(reaction.effects)


@plugin.condition("stat")
def has_stat(context: Context, name: StatName, at_least: float) -> bool:
    """The source's stat is this high."""
    source = context.source
    return source is not None and source.alive and stats(context.world, source)[name] >= at_least


@plugin.validate
def no_stat_depends_on_itself(content: Content) -> Iterator[ContentError]:
    table = content.table(Stat)
    if cycle := find_cycle({row.name: [other for other, _ in row.from_] for row in table}):
        chain = " comes from ".join(cycle)
        yield ContentError(table.place(cycle[0]), f"a stat cannot depend on itself: {chain}")


@plugin.on(Configured)
def scale_pace(world: World, event: Configured) -> None:
    if mover := event.entity.get(Movement):
        mover.pace = mover.pace * stats(world, event.entity)["move-speed"] / 100
