"""Restoring a world from a snapshot, though its game may have changed since."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from d2kit.core.basics import Origin, Resident
from d2kit.core.components import Row, Store
from d2kit.core.entity import SLOT_BITS, SLOT_MASK, Entity
from d2kit.core.plain import UnreadableStateError, VanishedError, expect, id_from_plain
from d2kit.core.plain_reader import PlainReader, Read
from d2kit.core.random import Stream
from d2kit.core.records import Command, Event
from d2kit.core.schema import Field
from d2kit.core.snapshot import saved_fields
from d2kit.core.timers import Timer
from d2kit.core.world import BaseWorld

MOST_GENERATIONS = 10**9

Saved = dict[str, Any]
"""One entity, as a snapshot lists it."""
Recipe = tuple[str, str]
"""A prefab and its overrides."""
_NOTHING: dict[str, Any] = {}


class _Part(NamedTuple):
    """A component as a prefab gives it."""

    store: Store
    row: Row
    needed: set[str]
    """The fields for which the save must have a value."""


def restore(
    world: BaseWorld,
    plain: dict[str, Any],
    prepare: Callable[[], object] = lambda: None,
    trusted: bool = False,
) -> list[str]:
    """Fill an empty world. Gives the names of what was saved but is no longer declared.

    `prepare` is called before any rule runs. A `trusted` snapshot is just as a game wrote it:
    if a value does not fit its field, it is the field that has changed, and the value is dropped.
    """
    restorer = _Restorer(world, plain, trusted)
    restorer.restore()
    prepare()
    world.reconfigure()
    return list(restorer.skipped)


class _Restorer:
    def __init__(self, world: BaseWorld, plain: dict[str, Any], trusted: bool) -> None:
        self.world, self.plain = world, plain
        self.reader = PlainReader(world, trusted)
        self.harmless = UnreadableStateError if trusted else VanishedError
        self.skipped: dict[str, None] = {}
        self.fields = {
            key: {
                field.key: (field, self.reader.for_field(field))
                for field in saved_fields(store.component)
            }
            for key, store in world.stores.items()
        }
        self.read_names = self.reader.for_hint(list[str])
        self.parts: dict[tuple[Any, ...], list[_Part]] = {}
        self.prefabs_then = {
            (prefab, overrides): set(components)
            for prefab, overrides, components in self.read(
                "prefabs", list[tuple[str, str, list[str]]]
            )
        }

    def restore(self) -> None:
        world = self.world
        saved_entities = [expect(dict, one, "entities") for one in self.read("entities", list)]
        entities = self.occupy_slots(saved_entities)
        world.seed, world.tick = self.read("seed", int), self.read("tick", int)
        world.areas.reset(self.read("areas", list[str]) or [""])
        draws = self.read("draws", dict[str, int])
        world.streams = {name: Stream(world.seed, name, count) for name, count in draws.items()}
        world.paused = dict.fromkeys(self.read("paused", list[str]))
        if "paused-events" in self.plain:
            held = self.read_surviving("held-events", Event)
            for key in self.read("paused-events", list[str]):
                world.held_events[key] = [event for event in held if event.key == key]
        commands = self.read_surviving("commands", Command)
        world.commands = [one for one in commands if one.key in world.plugins.commands]
        world.timers.started = self.read("timers-started", int)
        world.timers.waiting = sorted(self.read_surviving("timers", Timer))
        for key, saved in self.read("states", dict).items():
            if kind := world.plugins.states.get(key):
                world.states[key] = kind(**self.values(key, self.reader.fields(kind), saved, key))
            else:
                self.skipped[key] = None
        for entity, saved in entities:
            self.add_components(entity, saved)
            if "parent" in saved:
                self.find_parent(entity, saved)
        world.suspend(entity for entity, saved in entities if saved.get("suspended"))
        elsewhere = world.stores[Resident.key].held.nonzero()[0]
        for store in world.stores.values():
            store.show(hiding=elsewhere)

    def read(self, key: str, hint: Any) -> Any:
        return self.reader.for_hint(hint)(self.plain.get(key), key)

    def read_surviving(self, key: str, hint: Any) -> list[Any]:
        found = []
        for saved in self.read(key, list):
            try:
                found.append(self.reader.for_hint(hint)(saved, key))
            except self.harmless:
                self.skipped[f"some {key}"] = None
        return found

    def values(
        self, owner: str, fields: Mapping[str, tuple[Field, Read]], saved: Any, where: str
    ) -> dict[str, Any]:
        """Read the saved values for which a state or component still has a field."""
        values = {}
        for key, plain in expect(dict, saved, where).items():
            if key not in fields:
                self.skipped[f"{owner}.{key}"] = None
                continue
            field, read = fields[key]
            if type(plain) is field.scalar_type and (self.reader.trusted or type(plain) is str):
                values[field.name] = plain  # As most are, and reading it would change nothing.
                continue
            try:
                values[field.name] = read(plain, f"{where}.{key}")
            except self.harmless:
                self.skipped[f"{owner}.{key}"] = None
        return values

    def occupy_slots(self, saved_entities: list[Saved]) -> list[tuple[Entity, Saved]]:
        generations = self.read("generations", list[int])
        if not all(0 <= generation < MOST_GENERATIONS for generation in generations):
            raise UnreadableStateError(
                "generations", f"each must be from 0 to {MOST_GENERATIONS:,}"
            )
        slots = self.world.entities
        slots.extend(len(generations))
        slots.generations = generations
        entities = []
        for saved in saved_entities:
            id = id_from_plain(saved.get("id"), "entities")
            slot = id & SLOT_MASK
            if generations[slot : slot + 1] != [id >> SLOT_BITS] or slots.handles[slot] is not None:
                raise UnreadableStateError(
                    f"entity {saved['id']}", "this id is repeated or unknown"
                )
            entities.append((slots.occupy(id), saved))
        slots.free = [slot for slot, handle in enumerate(slots.handles) if handle is None]
        return entities

    def add_components(self, entity: Entity, saved: Saved) -> None:
        where = f"entity {saved['id']}"
        has, slot = expect(dict, saved.get("has"), where), entity.slot
        origin = self.values(Origin.key, self.fields[Origin.key], has.get(Origin.key, {}), where)
        without = self.read_names(saved.get("without", []), f"{where}: without")
        recipe = origin.get("prefab", ""), origin.get("overrides", "")
        if (parts := self.parts.get(shape := (recipe, tuple(has), *without))) is None:
            parts = self.parts[shape] = self.parts_of(recipe, has, without)
        for store, row, needed in parts:
            own = has.get(store.key, _NOTHING)
            if own != _NOTHING:
                own = self.values(store.key, self.fields[store.key], own, f"{where}: {store.key}")
            if needed and not needed <= own.keys():
                self.skipped[store.key] = None  # Its prefab has dropped it, and a needed value.
                continue
            store.fill(slot, row)
            if own:
                store.put(slot, own)

    def parts_of(self, recipe: Recipe, has: Iterable[str], without: Iterable[str]) -> list[_Part]:
        """The components of an entity that was saved with these, and without those."""
        stores, now = self.world.stores, self.world.blueprint(*recipe)
        self.skipped |= dict.fromkeys(key for key in has if key not in stores)
        dropped = self.prefabs_then.get(recipe, set()) - now.keys()
        kept = (
            key
            for key in has
            if key in stores and (key not in dropped or stores[key].component.holds_progress)
        )
        keys = dict.fromkeys([Origin.key, *(key for key in (*kept, *now) if key not in without)])
        return [self.part(recipe, key) for key in keys]

    def part(self, recipe: Recipe, key: str) -> _Part:
        store, given = self.world.stores[key], self.world.blueprint(*recipe).get(key, _NOTHING)
        return _Part(store, self.world.row_for(key, given), store.required - given.keys())

    def find_parent(self, entity: Entity, saved: Saved) -> None:
        where = f"entity {saved['id']}"
        ancestor = parent = self.reader.for_hint(Entity)(saved["parent"], f"{where}: parent")
        while ancestor is not None and ancestor.alive and ancestor != entity:
            ancestor = ancestor.parent
        if ancestor is not None:
            raise UnreadableStateError(where, "its parent is missing, or is its own child")
        self.world.entities.adopt(entity, parent)
