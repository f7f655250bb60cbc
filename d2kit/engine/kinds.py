"""Telling whether an entity was made from a prefab, or from one that extends it."""

from typing import Annotated

import numpy as np

from d2kit.core import Entity, Origin
from d2kit.data.values import Ref
from d2kit.engine.world import World

KindName = Annotated[str, Ref("prefabs", tests="prefabs")]
"""A prefab that is looked for, with all that extend it."""


def is_a(world: World, entity: Entity, prefab: str) -> bool:
    """Whether it was made from this prefab, or from one that extends it."""
    return entity.has(Origin) and entity[Origin].prefab in world.content.kin_of(prefab)


def of_kind(world: World, slots: np.ndarray, prefab: str) -> list[Entity]:
    """`is_a` for a crowd: the entities in these slots that are of this kind."""
    return world.in_slots(slots_of_kind(world, slots, prefab))


def slots_of_kind(world: World, slots: np.ndarray, prefab: str) -> np.ndarray:
    made_from = world.stores[Origin.key].columns["prefab"][slots]
    tables = world.cache(_kin_by_symbol)
    if prefab not in tables:
        kin = [world.symbols.number(name) for name in world.content.kin_of(prefab)]
        # It ends on a stranger, which stands for all the symbols that are yet to come.
        tables[prefab] = np.isin(np.arange(max(kin, default=0) + 2), kin)
    return slots[tables[prefab].take(made_from, mode="clip")]


def _kin_by_symbol(world: World) -> dict[str, np.ndarray]:
    return {}
