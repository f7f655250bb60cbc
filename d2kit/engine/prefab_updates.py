"""Applying the changes in an edited prefab to its living entities."""

from collections.abc import Mapping
from typing import Any

from d2kit.core import Entity
from d2kit.core.components import Store
from d2kit.core.world import Blueprint
from d2kit.engine.world import World


def apply_prefab_change(world: World, entity: Entity, before: Blueprint, after: Blueprint) -> None:
    """Apply what differs between two blueprints to an entity. What play has changed stays."""
    slot = entity.slot
    for key in dict.fromkeys([*before, *after]):
        store, old, new = world.stores[key], before.get(key), after.get(key)
        if new is None and not store.component.holds_progress:
            entity.remove(store.component)
        elif old is None and new is not None and not store.held[slot]:
            store.add(slot, new)
            store.set_present([slot], not world.is_suspended(entity))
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
