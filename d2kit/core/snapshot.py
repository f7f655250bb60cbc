"""The whole state of a world as plain data, keyed by names.

An entity lists only the fields that differ from its prefab, so a save takes on later edits.
"""

import copy
import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from d2kit.core.basics import Configured, Origin
from d2kit.core.components import Store, column_type
from d2kit.core.entity import NOBODY, SLOT_BITS, SLOT_MASK, Entity
from d2kit.core.plain import (
    UnreadableStateError,
    VanishedError,
    expect,
    from_plain,
    id_from_plain,
    id_to_plain,
    to_plain,
)
from d2kit.core.random import Stream
from d2kit.core.records import Command
from d2kit.core.schema import Role
from d2kit.core.timers import Timer
from d2kit.core.world import BaseWorld, Blueprint

MOST_GENERATIONS = 10**9
_UNSET = object()


class Snapshot:
    """A quick copy of a world between ticks. `plain` is the slow part, and suits a thread."""

    def __init__(self, world: BaseWorld) -> None:
        self._names = list(world.symbols.names)
        self._ids = world.entities.ids.copy()
        self._suspended = world.suspended.copy()
        self._parents = dict(world.entities.parents)
        self._stores = {key: _copy_of(world.stores[key]) for key in sorted(world.stores)}
        origins = self._stores[Origin.key][2]
        made_from = dict.fromkeys(
            zip(origins["prefab"].tolist(), origins["overrides"].tolist(), strict=True)
        )
        self._blueprints = {
            (prefab, overrides): world.blueprint(self._names[prefab], self._names[overrides])
            for prefab, overrides in made_from
        }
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
        _, slots, origins = self._stores[Origin.key]
        made_from = zip(origins["prefab"].tolist(), origins["overrides"].tolist(), strict=True)
        blueprints = {
            slot: self._blueprints[origin] for slot, origin in zip(slots, made_from, strict=True)
        }
        entities = {slot: self._header(slot) for slot in slots}
        for key in self._stores:
            self._add_components(key, entities, blueprints, pause)
        for slot, entity in entities.items():
            if removed := sorted(blueprints[slot].keys() - entity["has"].keys()):
                entity["without"] = removed
        for child, parent in self._parents.items():
            entities[child.slot]["parent"] = to_plain(parent)
        return to_plain(self._rest) | {"entities": list(entities.values())}

    def _header(self, slot: int) -> dict[str, Any]:
        suspended = {"suspended": True} if self._suspended[slot] else {}
        return {"id": id_to_plain(self._ids.item(slot)), **suspended, "has": {}}

    def _add_components(
        self,
        key: str,
        entities: dict[int, dict[str, Any]],
        blueprints: dict[int, Blueprint],
        pause: Callable[[], None],
    ) -> None:
        store, slots, columns = self._stores[key]
        outputs = [entities[slot]["has"].setdefault(key, {}) for slot in slots]
        baselines = [blueprints[slot].get(key, {}) for slot in slots]
        for name, column in columns.items():
            field = store.component.fields[name]
            default, written = store.defaults.get(name, _UNSET), field.key
            values = self._decoded(column_type(field), column.tolist())
            for output, baseline, value in zip(outputs, baselines, values, strict=True):
                if value != baseline.get(name, default):
                    output[written] = to_plain(value)
            pause()

    def _decoded(self, kind: type, stored: list[Any]) -> list[Any]:
        if kind is str:
            return [self._names[number] for number in stored]
        if kind is Entity:
            return [None if id == NOBODY else id_to_plain(id) for id in stored]
        return stored


def _copy_of(store: Store) -> tuple[Store, list[int], dict[str, Any]]:
    slots = store.held.nonzero()[0]
    saved = [
        name for name, field in store.component.fields.items() if field.role is not Role.DERIVED
    ]
    return store, slots.tolist(), {name: store.columns[name][slots] for name in saved}


def digest(world: BaseWorld) -> str:
    """Equal for equal states, in any process and on any machine."""
    return hashlib.sha256(json.dumps(Snapshot(world).plain()).encode()).hexdigest()[:32]


def restore(
    world: BaseWorld, plain: dict[str, Any], check: Callable[[BaseWorld], None] | None = None
) -> list[str]:
    """Fill an empty world. Gives the names of what was saved but is no longer declared.

    `check` sees the world before any rule does.
    """
    skipped: dict[str, None] = {}

    def read(key: str, hint: Any) -> Any:
        return from_plain(world, hint, plain.get(key), key)

    def read_surviving(key: str, hint: Any) -> list[Any]:
        found = []
        for saved in expect(list, plain.get(key), key):
            try:
                found.append(from_plain(world, hint, saved, key))
            except VanishedError:
                skipped[f"some {key}"] = None
        return found

    saved_entities = [
        expect(dict, saved, "entities") for saved in expect(list, plain.get("entities"), "entities")
    ]
    entities = _restore_slots(world, read("generations", list[int]), saved_entities)
    world.seed, world.tick = read("seed", int), read("tick", int)
    draws = read("draws", dict[str, int])
    world.streams = {name: Stream(world.seed, name, count) for name, count in draws.items()}
    world.paused = dict.fromkeys(read("paused", list[str]))
    world.commands = [
        one for one in read_surviving("commands", Command) if one.key in world.plugins.commands
    ]
    world.timers.started = read("timers-started", int)
    world.timers.waiting = sorted(read_surviving("timers", Timer))
    for key, saved in expect(dict, plain.get("states"), "states").items():
        if key in world.states:
            world.states[key] = from_plain(world, world.plugins.states[key], saved, key)
        else:
            skipped[key] = None
    for entity, saved in zip(entities, saved_entities, strict=True):
        _restore_entity(entity, saved, skipped)
    world.suspend(
        entity
        for entity, saved in zip(entities, saved_entities, strict=True)
        if saved.get("suspended")
    )
    world.clear_caches()
    if check is not None:
        check(world)
    for entity in world.having():
        world.emit(Configured(entity))
    return list(skipped)


def _restore_slots(
    world: BaseWorld, generations: list[int], saved_entities: list[dict[str, Any]]
) -> list[Entity]:
    if not all(0 <= generation < MOST_GENERATIONS for generation in generations):
        raise UnreadableStateError("generations", f"each must be from 0 to {MOST_GENERATIONS:,}")
    slots = world.entities
    slots.extend(len(generations))
    slots.generations = generations
    entities = []
    for saved in saved_entities:
        id = id_from_plain(saved.get("id"), "entities")
        slot = id & SLOT_MASK
        if generations[slot : slot + 1] != [id >> SLOT_BITS] or slots.handles[slot] is not None:
            raise UnreadableStateError(f"entity {saved['id']}", "this id is repeated or unknown")
        entities.append(slots.occupy(id))
    slots.free = [slot for slot, handle in enumerate(slots.handles) if handle is None]
    return entities


def _restore_entity(entity: Entity, saved: dict[str, Any], skipped: dict[str, None]) -> None:
    world, where = entity.world, f"entity {saved['id']}"
    has = expect(dict, saved.get("has"), where)
    own = {}
    for key, fields in ({Origin.key: {}} | has).items():
        if key in world.stores:
            own[key] = _values(world.stores[key], fields, f"{where}: {key}", skipped)
        else:
            skipped[key] = None
    origin = own[Origin.key]
    blueprint = world.blueprint(origin.get("prefab", ""), origin.get("overrides", ""))
    without = from_plain(world, list[str], saved.get("without", []), f"{where}: without")
    for key in (own | dict(blueprint)).keys() - without:
        try:
            world.stores[key].add(entity.slot, {**blueprint.get(key, {}), **own.get(key, {})})
        except TypeError:  # The prefab has dropped this component, and with it a needed value.
            skipped[key] = None
    if "parent" in saved:
        parent = from_plain(world, Entity, saved["parent"], f"{where}: parent")
        ancestor = parent
        while ancestor is not None and ancestor.alive and ancestor != entity:
            ancestor = ancestor.parent
        if ancestor is not None:
            raise UnreadableStateError(where, "its parent is missing, or is its own child")
        world.entities.adopt(entity, parent)


def _values(store: Store, saved: Any, where: str, skipped: dict[str, None]) -> dict[str, Any]:
    fields = {field.key: field for field in store.component.fields.values()}
    values = {}
    for key, plain in expect(dict, saved, where).items():
        if field := fields.get(key):
            with suppress(VanishedError):
                values[field.name] = from_plain(store.world, field.hint, plain, f"{where}.{key}")
        if field is None or field.name not in values:
            skipped[f"{store.component.key}.{key}"] = None
    return values
