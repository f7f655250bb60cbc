"""The things in an area that are worth showing on a map, once they have been seen."""

import numpy as np

from d2kit.arpg.hud.tables import MapMark
from d2kit.core.basics import Origin, Position
from d2kit.core.entity import Entity
from d2kit.data.content import Content
from d2kit.engine.world import World
from d2kit.spatial.areas.usables import Usable
from d2kit.view.stage.fog import is_explored


def marked(world: World) -> list[tuple[Entity, MapMark]]:
    """A door that has been opened, or a chest that has been emptied, is no longer of note."""
    by_prefab, origins = world.content.derived(_marks_by_prefab), world.columns(Origin)
    numbers = [world.symbols.numbers.get(name, -1) for name in by_prefab]
    is_marked = np.isin(origins["prefab"], numbers) & world.columns(Position)["present"]
    return [
        (entity, by_prefab[entity[Origin].prefab])
        for entity in world.in_slots(is_marked.nonzero()[0])
        if is_explored(world, entity.position) and not _is_spent(world, entity)
    ]


def _marks_by_prefab(content: Content) -> dict[str, MapMark]:
    return {name: mark for mark in content.table(MapMark) for name in content.kin_of(mark.prefab)}


def _is_spent(world: World, entity: Entity) -> bool:
    return Usable.key in world.blueprint(entity[Origin].prefab, "") and not entity.has(Usable)
