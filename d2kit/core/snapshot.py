"""The whole state of a world as plain data, keyed by names.

An entity lists only the fields that differ from its prefab, so a save takes on later edits.
"""

import copy
import hashlib
import json
import sys
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from d2kit.core.basics import Configured, Origin
from d2kit.core.components import Component, Store, encode
from d2kit.core.entity import NOBODY, SLOT_BITS, SLOT_MASK, Entity
from d2kit.core.plain import (
    PlainReader,
    Read,
    UnreadableStateError,
    VanishedError,
    expect,
    id_from_plain,
    id_to_plain,
    to_plain,
)
from d2kit.core.plugin import BasePlugin
from d2kit.core.random import Stream
from d2kit.core.records import Command
from d2kit.core.schema import Field, Role, fields_of
from d2kit.core.timers import Timer
from d2kit.core.world import BaseWorld
from d2kit.errors import ContentError, Place

MOST_GENERATIONS = 10**9
_UNSET = object()

Saved = dict[str, Any]
"""One entity, as a snapshot lists it."""


class Snapshot:
    """A quick copy of a world between ticks. `plain` is the slow part, and suits a thread."""

    def __init__(self, world: BaseWorld) -> None:
        self._names = np.array(world.symbols.names, object)
        self._ids = world.entities.ids.copy()
        self._suspended = world.suspended.copy()
        self._parents = dict(world.entities.parents)
        self._stores = {key: _copy_of(world.stores[key]) for key in sorted(world.stores)}
        _, self._slots, origins = self._stores[Origin.key]
        pairs = origins["prefab"].astype(np.int64) << 32 | origins["overrides"]
        recipes, numbers = np.unique(pairs, return_inverse=True)
        self._blueprints = [
            world.blueprint(*self._names[list(divmod(pair, 2**32))]) for pair in recipes.tolist()
        ]
        self._blueprint_numbers = np.zeros(len(self._ids), np.intp)
        self._blueprint_numbers[self._slots] = numbers
        self._rest = {
            "seed": world.seed,
            "tick": world.tick,
            "draws": {name: one.draws for name, one in sorted(world.streams.items()) if one.draws},
            "paused": list(world.paused),
            "commands": list(world.commands),
            "timers-started": world.timers.started,
            "timers": sorted(world.timers.waiting),
            "states": {key: copy.deepcopy(world.states[key]) for key in sorted(world.states)},
            "generations": list(world.entities.generations),
        }

    def plain(self, pause: Callable[[], None] = lambda: None) -> dict[str, Any]:
        """`pause` is called often, for a thread to give way in."""
        entities = {slot: self._header(slot) for slot in self._slots.tolist()}
        for key in self._stores:
            self._add_components(key, entities, pause)
        for slot, entity in entities.items():
            blueprint = self._blueprints[self._blueprint_numbers.item(slot)]
            if removed := sorted(blueprint.keys() - entity["has"].keys()):
                entity["without"] = removed
        for child, parent in self._parents.items():
            entities[child.slot]["parent"] = to_plain(parent)
        return to_plain(self._rest) | {"entities": list(entities.values())}

    def _header(self, slot: int) -> dict[str, Any]:
        suspended = {"suspended": True} if self._suspended[slot] else {}
        return {"id": id_to_plain(self._ids.item(slot)), **suspended, "has": {}}

    def _add_components(
        self, key: str, entities: dict[int, dict[str, Any]], pause: Callable[[], None]
    ) -> None:
        store, slots, columns = self._stores[key]
        outputs = [entities[slot]["has"].setdefault(key, {}) for slot in slots.tolist()]
        used, numbers = np.unique(self._blueprint_numbers[slots], return_inverse=True)
        given = [self._blueprints[number].get(key, {}) for number in used.tolist()]
        for name, column in columns.items() if outputs else ():
            default, written = store.defaults.get(name, _UNSET), store.component.fields[name].key
            baselines = np.fromiter((values.get(name, default) for values in given), object)
            values = self._decoded(store.kinds[name], column)
            (changed,) = (values != baselines[numbers]).nonzero()
            for index, value in zip(changed.tolist(), values[changed].tolist(), strict=True):
                outputs[index][written] = to_plain(value)
            pause()

    def _decoded(self, kind: type, column: Any) -> np.ndarray:
        if kind is str:
            return self._names[column]
        if kind is Entity:
            ids, numbers = np.unique(column, return_inverse=True)
            texts = [None if id == NOBODY else id_to_plain(id) for id in ids.tolist()]
            return np.array(texts, object)[numbers]
        return np.fromiter(column, object) if kind is object else column


def _copy_of(store: Store) -> tuple[Store, np.ndarray, dict[str, Any]]:
    """Python values go in lists, for the reason that `ObjectColumn` gives."""
    (slots,) = store.held.nonzero()
    columns = {}
    for field in saved_fields(store.component):
        values = store.columns[field.name][slots]
        columns[field.name] = values.tolist() if values.dtype == object else values
    return store, slots, columns


def saved_fields(component: type[Component]) -> list[Field]:
    return [field for field in component.fields.values() if field.role is not Role.DERIVED]


def check_savable(plugins: BasePlugin) -> None:
    """Better now than when a player finds that a save will not open."""
    reader = PlainReader(None)
    states = [(kind, field) for kind in plugins.states.values() for field in fields_of(kind)]
    parts = [(kind, field) for kind in plugins.components.values() for field in saved_fields(kind)]
    for kind, field in states + parts:
        try:
            reader.for_hint(field.hint)
        except TypeError as error:
            advice = "use numbers, text, entities, tuples, lists, sets, dicts or dataclasses"
            raise _badly_declared(kind, field, f"{error}; {advice}") from None
    for kind, field in states:
        if field.required:
            raise _badly_declared(kind, field, "a state's field needs a default")


def _badly_declared(kind: type, field: Field, problem: str) -> ContentError:
    file = getattr(sys.modules.get(kind.__module__), "__file__", "Python")
    return ContentError(Place(file), f"{kind.__name__}.{field.name}: {problem}")


def digest(world: BaseWorld) -> str:
    """Equal for equal states, in any process and on any machine."""
    return hashlib.sha256(json.dumps(Snapshot(world).plain()).encode()).hexdigest()[:32]


def restore(
    world: BaseWorld,
    plain: dict[str, Any],
    check: Callable[[BaseWorld], None] | None = None,
    trusted: bool = False,
) -> list[str]:
    """Fill an empty world. Gives the names of what was saved but is no longer declared.

    `check` sees the world before any rule does. A `trusted` snapshot is just as a game wrote it:
    if a value does not fit its field, it is the field that has changed, and the value is dropped.
    """
    restorer = _Restorer(world, plain, trusted)
    restorer.restore()
    world.clear_caches()
    if check is not None:
        check(world)
    for entity in world.having():
        world.emit(Configured(entity))
    return list(restorer.skipped)


class _Restorer:
    def __init__(self, world: BaseWorld, plain: dict[str, Any], trusted: bool) -> None:
        self.world, self.plain = world, plain
        self.reader = PlainReader(world, trusted)
        self.harmless = UnreadableStateError if trusted else VanishedError
        self.skipped: dict[str, None] = {}
        self.component_fields = {
            key: {
                field.key: (field, self.reader.for_hint(field.hint))
                for field in saved_fields(store.component)
            }
            for key, store in world.stores.items()
        }

    def restore(self) -> None:
        world = self.world
        saved_entities = [expect(dict, one, "entities") for one in self.read("entities", list)]
        entities = self.occupy_slots(saved_entities)
        world.seed, world.tick = self.read("seed", int), self.read("tick", int)
        draws = self.read("draws", dict[str, int])
        world.streams = {name: Stream(world.seed, name, count) for name, count in draws.items()}
        world.paused = dict.fromkeys(self.read("paused", list[str]))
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
        # This also counts each component's holders.
        world.suspend(entity for entity, saved in entities if saved.get("suspended"))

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
        """Those that a state or component still has a field for."""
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
        """In batches of one prefab and the same saved fields, which go in a column at a time."""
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
        for key in self.world.blueprint(*recipe).keys() - own.keys():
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
    """`batch` has each slot's own values, all for the same fields."""
    first, its_values = next(iter(batch.items()))
    store.add(first, {**given, **its_values})
    slots = np.array(list(batch))
    for column in (store.held, store.present, *store.columns.values()):
        column[slots] = column[first : first + 1]
    for name in its_values:
        column, kind = store.columns[name], store.kinds[name]
        stored = (encode(store.world, kind, values[name]) for values in batch.values())
        column[slots] = np.fromiter(stored, column.dtype)
