"""Restoring a world from a snapshot, though its game may have changed since."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from d2kit.core.basics import Origin, Resident
from d2kit.core.components import Store, encode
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
        self.component_fields = {
            key: {
                field.key: (field, self.reader.for_field(field))
                for field in saved_fields(store.component)
            }
            for key, store in world.stores.items()
        }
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
        self.add_components(entities)
        for entity, saved in entities:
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

    def add_components(self, entities: list[tuple[Entity, Saved]]) -> None:
        """Add the saved components, in batches of one prefab and the same fields."""
        batches: dict[tuple[Any, ...], dict[int, dict[str, Any]]] = defaultdict(dict)
        for entity, saved in entities:
            recipe, components = self.components_of(saved)
            for key, values in components.items():
                batches[recipe, key, tuple(values)][entity.slot] = values
        for (recipe, key, _), batch in batches.items():
            given = self.world.blueprint(*recipe).get(key, {})
            try:
                _add_batch(self.world.stores[key], given, batch)
            except TypeError:  # The prefab has dropped this component, and with it a needed value.
                self.skipped[key] = None

    def components_of(self, saved: Saved) -> tuple[tuple[str, str], dict[str, dict[str, Any]]]:
        """An entity's prefab and overrides, and its own values for each component that it has."""
        where = f"entity {saved['id']}"
        own: dict[str, dict[str, Any]] = {Origin.key: {}}
        for key, fields in expect(dict, saved.get("has"), where).items():
            if key in self.component_fields:
                own[key] = self.values(key, self.component_fields[key], fields, f"{where}: {key}")
            else:
                self.skipped[key] = None
        recipe = own[Origin.key].get("prefab", ""), own[Origin.key].get("overrides", "")
        now = self.world.blueprint(*recipe).keys()
        for key in sorted(self.prefabs_then.get(recipe, set()) - now):
            if key in own and not self.world.stores[key].component.holds_progress:
                del own[key]
        for key in now - own.keys():
            own[key] = {}
        for key in self.reader.for_hint(list[str])(saved.get("without", []), f"{where}: without"):
            if key != Origin.key:
                own.pop(key, None)
        return recipe, own

    def find_parent(self, entity: Entity, saved: Saved) -> None:
        where = f"entity {saved['id']}"
        ancestor = parent = self.reader.for_hint(Entity)(saved["parent"], f"{where}: parent")
        while ancestor is not None and ancestor.alive and ancestor != entity:
            ancestor = ancestor.parent
        if ancestor is not None:
            raise UnreadableStateError(where, "its parent is missing, or is its own child")
        self.world.entities.adopt(entity, parent)


def _add_batch(store: Store, given: Mapping[str, Any], batch: dict[int, dict[str, Any]]) -> None:
    """Add a component to many slots. `batch` has each one's values, all for the same fields."""
    its_values = next(iter(batch.values()))
    store.check_names({**given, **its_values})
    slots, row = np.array(list(batch)), store.row(given)
    for slot in batch:
        store.fill(slot, row)
    for name in its_values:
        column, kind = store.columns[name], store.kinds[name]
        stored = (encode(store.world, kind, values[name]) for values in batch.values())
        column[slots] = np.fromiter(stored, column.dtype)
