"""The whole state of a world as plain data, keyed by names.

An entity lists only the fields that differ from its prefab, so a save takes on later edits.
"""

import hashlib
import json
import sys
from collections.abc import Callable
from copy import deepcopy
from typing import Any

import numpy as np

from d2kit.core.basics import Origin
from d2kit.core.components import Component, Store
from d2kit.core.entity import NOBODY, Entity
from d2kit.core.plain import PlainWriter, id_to_plain
from d2kit.core.plain_reader import PlainReader
from d2kit.core.plugin import BasePlugin
from d2kit.core.schema import Field, Role, fields_of
from d2kit.core.world import BaseWorld
from d2kit.errors import ContentError, Place

_UNSET = object()


class Snapshot:
    """A quick copy of a world between ticks. `plain` is the slow part, and suits a thread."""

    def __init__(self, world: BaseWorld, writer: PlainWriter | None = None) -> None:
        self._writer = writer or PlainWriter()
        with world.visiting(None):  # Each player has their own area in focus.
            self._copy(world)

    def _copy(self, world: BaseWorld) -> None:
        self._names = np.array(world.symbols.names, object)
        self._ids = world.entities.ids.copy()
        self._suspended = world.suspended.copy()
        self._parents = dict(world.entities.parents)
        self._stores = {key: _copy_of(world.stores[key]) for key in sorted(world.stores)}
        _, self._slots, origins = self._stores[Origin.key]
        pairs = origins["prefab"].astype(np.int64) << 32 | origins["overrides"]
        recipes, numbers = np.unique(pairs, return_inverse=True)
        self._recipes = [
            self._names[list(divmod(pair, 2**32))].tolist() for pair in recipes.tolist()
        ]
        self._blueprints = [world.blueprint(*recipe) for recipe in self._recipes]
        self._blueprint_numbers = np.zeros(len(self._ids), np.intp)
        self._blueprint_numbers[self._slots] = numbers
        self._rest = {
            "seed": world.seed,
            "tick": world.tick,
            "areas": world.areas.names,
            "draws": {name: one.draws for name, one in sorted(world.streams.items()) if one.draws},
            "paused": list(world.paused),
            "commands": list(world.commands),
            "timers-started": world.timers.started,
            "timers": sorted(world.timers.waiting),
            "states": {key: deepcopy(world.states[key]) for key in sorted(world.states)},
            "generations": list(world.entities.generations),
        }
        if held := world.held_events:
            self._rest["paused-events"] = list(held)
            self._rest["held-events"] = [event for events in held.values() for event in events]

    def plain(self, pause: Callable[[], None] = lambda: None) -> dict[str, Any]:
        """The snapshot as plain data. `pause` is called often, for a thread to yield in."""
        self._writer.pause = pause
        entities = {slot: self._header(slot) for slot in self._slots.tolist()}
        for key in self._stores:
            self._add_components(key, entities, pause)
        for slot, entity in entities.items():
            blueprint = self._blueprints[self._blueprint_numbers.item(slot)]
            if removed := sorted(blueprint.keys() - entity["has"].keys()):
                entity["without"] = removed
            pause()
        for child, parent in self._parents.items():
            entities[child.slot]["parent"] = id_to_plain(parent.id)
        made_of = zip(self._recipes, self._blueprints, strict=True)
        return self._writer.write(self._rest) | {
            "prefabs": sorted([*recipe, sorted(blueprint)] for recipe, blueprint in made_of),
            "entities": list(entities.values()),
        }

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
            field, default = store.component.fields[name], store.defaults.get(name, _UNSET)
            baselines = np.fromiter((values.get(name, default) for values in given), object)
            values = self._decoded(store.kinds[name], column)
            (changed,) = _differs(field, values, baselines[numbers]).nonzero()
            for index, value in zip(changed.tolist(), values[changed].tolist(), strict=True):
                outputs[index][field.key] = self._writer.field(store.component, field, value)
            pause()

    def _decoded(self, kind: type, column: Any) -> np.ndarray:
        if kind is str:
            return self._names[column]
        if kind is Entity:
            ids, numbers = np.unique(column, return_inverse=True)
            texts = [None if id == NOBODY else id_to_plain(id) for id in ids.tolist()]
            return np.array(texts, object)[numbers]
        return np.fromiter(column, object) if kind is object else column


def _differs(field: Field, values: np.ndarray, baselines: np.ndarray) -> np.ndarray:
    if field.is_initial or (field.is_mutable and field.role is Role.STATE):
        return np.ones(len(values), np.bool_)  # Not compared: an array has no plain equality.
    return values != baselines


def _copy_of(store: Store) -> tuple[Store, np.ndarray, dict[str, Any]]:
    """Copy a store's saved columns. Python values go in lists: see `ObjectColumn`."""
    (slots,) = store.held.nonzero()
    columns = {}
    for field in saved_fields(store.component):
        values = store.columns[field.name][slots]
        if values.dtype == object:
            values = list(map(deepcopy, values)) if field.is_mutable else values.tolist()
        columns[field.name] = values
    return store, slots, columns


def saved_fields(component: type[Component]) -> list[Field]:
    return [field for field in component.fields.values() if field.role is not Role.DERIVED]


def check_savable(plugins: BasePlugin) -> None:
    """Check at load that every declared state and component can be saved."""
    reader = PlainReader(None)
    states = [(kind, field) for kind in plugins.states.values() for field in fields_of(kind)]
    parts = [(kind, field) for kind in plugins.components.values() for field in saved_fields(kind)]
    for kind, field in states + parts:
        try:
            reader.for_hint(field.hint)
            if field.is_loose and not field.required:
                PlainWriter().typed(field.default)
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
    """Hash a world's state. Equal states give equal digests, on any machine."""
    # Arrays are hashed and not compressed, since each build of zlib gives other bytes.
    plain = Snapshot(world, PlainWriter(lambda data: hashlib.sha256(data).digest())).plain()
    return hashlib.sha256(json.dumps(plain).encode()).hexdigest()[:32]
