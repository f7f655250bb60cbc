"""Stats, and the boosts that equipment, statuses and the like stack on them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from d2kit.arpg.stats.boosts import Boost, Modifier, StatName
from d2kit.core import Component, Configured, Despawning, Entity, Position, setting
from d2kit.data.tables import find_cycle
from d2kit.data.values import Name, Number, Text
from d2kit.engine.api import Content, ContentError, Context, Player, Plugin, World
from d2kit.engine.effects import Condition, refuse_nil
from d2kit.spatial.api import Movement
from d2kit.spatial.maps.level import Areas

plugin = Plugin("stats")
plugin.defaults(Path(__file__).with_name("stats.sexp"), needed=("stats",))

NO_PAIRS: Mapping[str, float] = MappingProxyType({})
SHEETS_KEPT, PARTS_KEPT = 512, 2048
Kept = TypeVar("Kept")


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
    hidden: bool = setting("Whether the character sheet and tooltips leave it out.", False)

    def __post_init__(self) -> None:
        refuse_nil("from", (stat for stat, _ in self.from_))


@plugin.component
class Stats(Component):
    """Base values that differ from the table's: `(stats :armor 20 :damage-max 6)`."""

    base: Mapping[StatName, float] = setting("A value for each stat.", NO_PAIRS)


@plugin.component
class Factors(Component):
    """Holds what the `:if` and `:times` of its modifiers last came to. The kit adds it."""

    by_text: Mapping[str, float] = NO_PAIRS


class Term(NamedTuple):
    """What one modifier does to its stat just now."""

    boost: Boost
    modifier: Modifier
    amount: float


class _Part:
    """A boost, with what can be worked out from it alone."""

    def __init__(self, boost: Boost) -> None:
        self.boost = boost
        self.occasions = [one.occasion for one in boost.reactions]
        self.calls: dict[str, tuple[Condition | Number, Boost]] = {}
        self.terms: list[tuple[Term, list[str]]] = []
        """Each before its `:if` and `:times`, with the names of those."""
        for modifier in boost.modifiers:
            calls: tuple[Condition | Number | None, ...] = modifier.if_, modifier.amount.times
            named = [(f"{call} {boost.rank} {boost.item}", call) for call in calls if call]
            self.calls |= {text: (call, boost) for text, call in named}
            term = Term(boost, modifier, modifier.value(boost.fraction, boost.rank))
            self.terms.append((term, [text for text, _ in named]))


class _Basis(NamedTuple):
    """All that a sheet is worked out from."""

    base: tuple[tuple[str, float], ...]
    is_hero: bool
    factors: tuple[tuple[str, float], ...]
    parts: tuple[_Part, ...]
    scopes: tuple[str, ...] = ()


class StatSheet:
    """Some boosts, and the stats that have been worked out from them so far.

    It never changes, so all entities with the same base stats and boosts share one.
    """

    def __init__(self, world: World, basis: _Basis) -> None:
        self._world, self._basis, self.table = world, basis, world.table(Stat)
        self.base, self.boosts = dict(basis.base), [part.boost for part in basis.parts]
        self.occasions = {one for part in basis.parts for one in part.occasions}
        """Those on which it has any reaction."""
        self.calls = {text: one for part in basis.parts for text, one in part.calls.items()}
        """The `:if` and `:times` of its modifiers, each with its boost."""
        self._unused_scopes: set[str] = set()
        self._totals: dict[tuple[str, str], float] = {}
        for _, modifier, amount in self.terms():
            key = modifier.stat, modifier.mode
            self._totals[key] = self._totals.get(key, 0) + amount
        self._values: dict[str, float] = {}
        self._by_skill: dict[str, StatSheet] = {}
        self._boosted: dict[tuple[str, float], float] = {}
        self._derived: dict[Callable[[StatSheet], Any], Any] = {}

    def terms(self) -> Iterator[Term]:
        """The modifiers that apply, with their amounts."""
        factors, scopes = dict(self._basis.factors), self._basis.scopes
        for part in self._basis.parts:
            for term, names in part.terms:
                for name in names:
                    term = term._replace(amount=term.amount * factors.get(name, 0))
                if (scope := term.modifier.for_) and scope not in scopes:
                    self._unused_scopes.add(scope)
                elif term.amount:
                    yield term

    def __getitem__(self, name: str) -> float:
        if (value := self._values.get(name)) is None:
            value = self._values[name] = self.boosted(name, 0)
        return value

    def for_skill(self, skill: str) -> "StatSheet":
        """The stats with the modifiers that are `:for` this skill, or for one of its tags."""
        if not self._unused_scopes:
            return self
        if skill not in self._by_skill:
            scopes = tuple(scopes_of(self._world, skill))
            is_same = self._unused_scopes.isdisjoint(scopes)
            self._by_skill[skill] = self if is_same else self._but(scopes=scopes)
        return self._by_skill[skill]

    def derived(self, build: Callable[["StatSheet"], Kept]) -> Kept:
        """`build(sheet)`, worked out only once."""
        if build not in self._derived:
            self._derived[build] = build(self)
        return self._derived[build]

    def with_boost(self, boost: Boost) -> "StatSheet":
        """The stats with one more boost."""
        return self._but(parts=(*self._basis.parts, self._world.cache(_Sheets).part_for(boost)))

    def replacing(self, values: Mapping[str, float]) -> "StatSheet":
        """The stats with some of them set outright."""
        return _Replaced(self, values)

    @cached_property
    def unconditional(self) -> "StatSheet":
        """The stats without the modifiers that have an `:if` or a `:times`."""
        return self._but(factors=(), scopes=())

    def _but(self, **changes: Any) -> "StatSheet":
        return self._world.cache(_Sheets).sheet_from(self._basis._replace(**changes))

    def boosted(self, name: str, extra_base: float) -> float:
        """The stat, for one whose base is a component's field, as `max-health` is."""
        if (value := self._boosted.get((name, extra_base))) is None:
            value = self._boosted[name, extra_base] = self._work_out(name, extra_base)
        return value

    def _work_out(self, name: str, extra_base: float) -> float:
        row = self.table[name]
        value = self.base.get(name, row.base) + extra_base + self._totals.get((name, "add"), 0)
        for other, share in row.from_:
            value += self.as_source(other) * share
        value *= 1 + self._totals.get((name, "percent"), 0) / 100
        return min(max(value, row.low), row.high)

    def as_source(self, name: str) -> float:
        """A stat's value as it feeds another. Only heroes get an attribute's base, not barrels."""
        row = self.table[name]
        is_inherited = row.attribute and not self._basis.is_hero and name not in self.base
        return self.boosted(name, -row.base) if is_inherited and row.base else self[name]


class _Replaced(StatSheet):
    """A sheet with some stats set outright. Those that come from them stay as they were."""

    def __init__(self, sheet: StatSheet, values: Mapping[str, float]) -> None:
        vars(self).update(vars(sheet), _values=dict(values), _by_skill={}, boosted=sheet.boosted)


@plugin.formula("skill-scopes")
def scopes_of(world: World, skill: str) -> tuple[str, ...]:
    """The words by which a `:for` may mean a skill: its name and its tags."""
    return (skill,)


def boosts_of(world: World, entity: Entity, but: str = "") -> list[Boost]:
    """An entity's boosts from every source that `Plugin.boosts` has declared, `but` one."""
    boosts: list[Boost] = []
    needs, held = world.plugins.boost_needs, entity.stores
    for name, source in world.plugins.boost_sources.items():
        if name != but and (not (needed := needs.get(name)) or needed in held):
            boosts += source(world, entity)
    return boosts


class _Sheets:
    def __init__(self, world: World) -> None:
        self.sheet_from = lru_cache(SHEETS_KEPT)(partial(StatSheet, world))
        self._parts: dict[tuple[object, ...], _Part] = {}
        self.by_entity: dict[int, StatSheet] = {}
        self.stand_ins: list[tuple[int, StatSheet]] = []

    def part_for(self, boost: Boost) -> _Part:
        """Modifiers are slow to hash, so it is found by their id. It keeps them alive."""
        modifiers, reactions = tuple(boost.modifiers), tuple(boost.reactions)
        if (part := self._parts.get(key := (id(modifiers), id(reactions), boost[2:]))) is None:
            if len(self._parts) >= PARTS_KEPT:
                self._parts.clear()
            part = _Part(boost._replace(modifiers=modifiers, reactions=reactions))
            self._parts[key] = part
        return part


def sheet_with(
    world: World, entity: Entity, boosts: list[Boost], factors: bool = True
) -> StatSheet:
    """An entity's stats if it had just these boosts. Without `factors`, they are unconditional."""
    base = entity[Stats].base if entity.has(Stats) else NO_PAIRS
    measured = entity[Factors].by_text if factors and entity.has(Factors) else NO_PAIRS
    sheets = world.cache(_Sheets)
    own = tuple(base.items()), entity.has(Player), tuple(measured.items())
    return sheets.sheet_from(_Basis(*own, tuple(map(sheets.part_for, boosts))))


def stats(world: World, entity: Entity, skill: str = "") -> StatSheet:
    """An entity's stats, by name: `stats(world, entity)["armor"]`; or as they are for a skill."""
    sheets = world.cache(_Sheets)
    if sheets.stand_ins and sheets.stand_ins[-1][0] == entity.id:
        sheet = sheets.stand_ins[-1][1]
    elif entity.id in sheets.by_entity:
        sheet = sheets.by_entity[entity.id]
    else:
        sheet = sheet_with(world, entity, boosts_of(world, entity))
        if world.is_acting:  # What the view sees may be a prediction.
            sheets.by_entity[entity.id] = sheet
    return sheet.for_skill(skill) if skill else sheet


class using_sheet:  # noqa: N801 (A generator would take four times as long.)
    """A context in which `stats` gives this sheet, so formulas need not know the skill in use."""

    def __init__(self, world: World, entity: Entity, sheet: StatSheet) -> None:
        self._stand_ins, self._own = world.cache(_Sheets).stand_ins, (entity.id, sheet)

    def __enter__(self) -> None:
        self._stand_ins.append(self._own)

    def __exit__(self, *error: object) -> None:
        self._stand_ins.pop()


def caster_stat(context: Context, name: str) -> float:
    """A stat of an effect's caster, for the skill in use. With no caster, the stat's base."""
    if (caster := context.caster) is None:
        return context.world.table(Stat)[name].base
    return stats(context.world, caster, context.skill)[name]


def refresh(world: World, entity: Entity) -> None:
    """Recompute an entity's stats after its boosts change. Its health and mana stay as full."""
    world.emit(Configured(entity, is_refresh=True))
    if entity.has(Factors) and entity.has(Position) and world.area in world.state(Areas).visits:
        _measure_factors(world, entity)


@plugin.on(Configured)
@plugin.on(Despawning)
def forget_sheet(world: World, event: Configured | Despawning) -> None:
    world.cache(_Sheets).by_entity.pop(event.entity.id, None)


@plugin.on(Configured)
def give_factors(world: World, event: Configured) -> None:
    entity = event.entity
    if entity.is_tagged("creature") and stats(world, entity).calls and not entity.has(Factors):
        entity.add(Factors)


@plugin.system("factors", before="triggers", every=0.1, needs=Factors)
def follow_factors(world: World) -> None:
    """Measures the `:if` and `:times` of modifiers anew."""
    for entity in world.having(Factors):
        if entity.has(Factors):
            _measure_factors(world, entity)


def _measure_factors(world: World, entity: Entity) -> None:
    """They are state, so that a loaded game goes on alike. None can feed on its own stat."""
    sheet, context, measured = stats(world, entity), Context.of(world, entity), {}
    with using_sheet(world, entity, sheet.unconditional):
        for text, (call, boost) in sheet.calls.items():
            ranked = context.but(rank=boost.rank, item=boost.item)
            measured[text] = (
                ranked.measure(call) if isinstance(call, Number) else float(ranked.holds(call))
            )
    if not measured:
        entity.remove(Factors)
    elif measured != entity[Factors].by_text:
        entity[Factors].by_text = measured
        world.emit(Configured(entity, is_refresh=True))


@plugin.number("stat")
def stat_value(context: Context, name: StatName) -> float:
    """A stat of the source, or of whoever shot it."""
    return caster_stat(context, name)


@plugin.condition("stat")
def has_stat(context: Context, name: StatName, at_least: float) -> bool:
    """The source's stat is this high."""
    source = context.source
    if source is None or not source.alive:
        return False
    return context.world.note(name, stats(context.world, source, context.skill)[name]) >= at_least


@plugin.validate
def no_stat_depends_on_itself(content: Content) -> Iterator[ContentError]:
    table = content.table(Stat)
    if cycle := find_cycle({row.name: [other for other, _ in row.from_] for row in table}):
        chain = " comes from ".join(cycle)
        yield ContentError(table.place(cycle[0]), f"a stat cannot depend on itself: {chain}")


@plugin.on(Configured, needs=Movement)
def scale_pace(world: World, event: Configured) -> None:
    mover = event.entity[Movement]
    mover.pace = mover.pace * stats(world, event.entity)["move-speed"] / 100
