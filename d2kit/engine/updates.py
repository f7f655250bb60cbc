"""Updating a world's entities and objects after their prefabs or classes are reloaded."""

import dataclasses
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum
from functools import reduce
from typing import Any

from d2kit.core import Entity
from d2kit.core.components import Store
from d2kit.core.records import Written
from d2kit.core.schema import key_of
from d2kit.core.snapshot import saved_fields
from d2kit.core.world import Blueprint
from d2kit.engine.script_errors import SCRIPT_MODULE_PREFIX
from d2kit.engine.world import World

_COLLECTIONS = (tuple, list, set, frozenset)


def upgrade_values(world: World) -> None:
    """Rebuild each object in the world's state as an instance of its class's latest version."""
    for state in world.states.values():
        for name in _field_names(type(state)):
            object.__setattr__(state, name, _upgraded(getattr(state, name)))  # It may be frozen.
    for store in world.stores.values():
        names = [name for name, kind in store.kinds.items() if kind is object]
        for slot in store.held.nonzero()[0].tolist() if names else ():
            store.update(slot, {name: _upgraded(store.read(slot, name)) for name in names})
    world.timers.waiting = _upgraded(world.timers.waiting)
    world.commands = [_upgraded(one) for one in world.commands if one.key in world.plugins.commands]


def dropped_fields(world: World, stores: dict[str, Store], states: dict[str, Any]) -> Iterator[str]:
    """Name the fields whose values were lost when their classes were reloaded."""
    for key, old in stores.items():
        for field in saved_fields(old.component) if old.held.any() else ():
            if not world.stores[key].can_take(old, field.name):
                yield f"{key}.{field.key}"
    for key, state in states.items():
        for name in _field_names(type(state)):
            if not hasattr(world.states[key], name):
                yield f"{key}.{key_of(name)}"


def _upgraded(value: Any) -> Any:
    kind = _latest(type(value))
    if isinstance(value, Enum):
        return getattr(kind, value.name, value)
    if kind in (dict, Counter):
        return kind({_upgraded(key): _upgraded(item) for key, item in value.items()})
    if kind in _COLLECTIONS:
        return kind(map(_upgraded, value))
    if isinstance(value, Written) or not (names := _field_names(kind)):
        return value
    fields = {name: _upgraded(getattr(value, name)) for name in names if hasattr(value, name)}
    try:
        return kind(**fields)
    except TypeError:  # It has gained a field with no default.
        return value


def _field_names(kind: Any) -> list[str]:
    """The names of the fields of a dataclass or a named tuple."""
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind)]
    return list(getattr(kind, "_fields", ()))


def _latest(kind: type) -> Any:
    if not kind.__module__.startswith(SCRIPT_MODULE_PREFIX):
        return kind
    try:
        return reduce(getattr, kind.__qualname__.split("."), sys.modules[kind.__module__])
    except (AttributeError, KeyError):
        return kind


def apply_prefab_change(world: World, entity: Entity, before: Blueprint, after: Blueprint) -> None:
    """Apply what differs between two blueprints to an entity. What play has changed stays."""
    slot = entity.slot
    for key in dict.fromkeys([*before, *after]):
        store, old, new = world.stores[key], before.get(key), after.get(key)
        if new is None and not store.component.holds_progress:
            entity.remove(store.component)
        elif old is None and new is not None and not store.held[slot]:
            store.add(slot, new)
            if not world.is_here(entity):
                store.hide(slot)
        elif store.held[slot] and old != new:
            _update(store, slot, old or {}, new or {})


def _update(store: Store, slot: int, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    was, now = {**store.defaults, **old}, {**store.defaults, **new}
    for name in dict.fromkeys([*old, *new]):
        field = store.component.fields.get(name)
        if field is None or field.is_initial or name not in now:
            continue
        if name not in was or store.read(slot, name) == was[name]:
            store.update(slot, {name: now[name]})
