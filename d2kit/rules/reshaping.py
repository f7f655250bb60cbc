"""Bringing living entities in line with edited prefabs."""

from d2kit.core.entity import Entity
from d2kit.core.world import Blueprint
from d2kit.rules.world import World

_UNSET = object()


def reshape(world: World, entity: Entity, before: Blueprint, after: Blueprint) -> None:
    """Apply just what differs between two blueprints, so that the entity keeps its own state."""
    slot = entity.slot
    for key in before.keys() - after.keys():
        if key in world.stores:
            entity.remove(world.stores[key].component)
    for key, values in after.items():
        store, old = world.stores[key], before.get(key)
        if old is None and not store.held[slot]:
            store.add(slot, values)
            store.set_present([slot], not world.is_suspended(entity))
        elif store.held[slot] and old != values:
            now = {name: store.defaults.get(name, _UNSET) for name in old or ()} | dict(values)
            changed = {
                name: value for name, value in now.items() if (old or {}).get(name, _UNSET) != value
            }
            store.update(
                slot, {name: value for name, value in changed.items() if value is not _UNSET}
            )
