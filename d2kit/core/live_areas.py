"""Several live areas in one world. Systems and queries see one at a time: the one in focus."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from d2kit.core.basics import Resident
from d2kit.core.entity import Entity

if TYPE_CHECKING:
    from d2kit.core.world import BaseWorld

Caches = dict[Callable[[Any], Any], Any]


class LiveAreas:
    """The areas that run. An entity outside the one in focus is a hidden `Resident` of its own.

    One that has no position belongs to no area, and is seen from each.
    """

    def __init__(self, world: "BaseWorld") -> None:
        self._world = world
        self.current = ""
        self.caches: dict[str, Caches] = {"": {}}
        """By live area."""
        self.names = [""]
        """In the order in which they run."""

    def reset(self, names: Sequence[str]) -> None:
        """Make these the live areas. What is no `Resident` is then in the first."""
        self.current, self.names = names[0], sorted(names)
        self.caches = {name: {} for name in names}

    def of(self, entity: Entity) -> str:
        """The name of an entity's area, live or not."""
        residents = self._world.stores[Resident.key]
        is_elsewhere = residents.is_held[entity.slot]
        return residents.read(entity.slot, "area") if is_elsewhere else self.current

    def focus(self, name: str) -> None:
        """Hide what is in the current area, and show what is awake in another. That is now live."""
        if name == self.current:
            return
        if name not in self.caches:
            self.caches[name], self.names = {}, sorted([*self.names, name])
        world, coming = self._world, self._residents(name)
        going = world.positions.present.nonzero()[0]
        self._swap(going, self.current, coming[~world.suspended[coming]])
        self.current = name

    def send(self, entities: Sequence[Entity], name: str) -> None:
        """Move entities from any area to any other. Those in one that is not live only wait."""
        slots = np.array([entity.slot for entity in entities], np.intp)
        if name == self.current:
            self._swap(slots[:0], name, slots[self._world.stores[Resident.key].held[slots]])
            self._world.timers.release()
        else:
            self._swap(slots, name, slots[:0])

    def wake(self) -> None:
        """Wake what was suspended when the current area was last closed."""
        world, slots = self._world, self._residents(self.current)
        world.stores[Resident.key].held[slots] = False
        world.wake(world.in_slots(slots))

    def close(self, name: str) -> None:
        """Suspend all that is in an area, which must be out of focus. It then costs nothing."""
        self._world.suspend(self._world.in_slots(self._residents(name)))
        del self.caches[name]
        self.names = sorted(self.caches)

    def _residents(self, name: str) -> np.ndarray:
        residents = self._world.stores[Resident.key]
        is_there = residents.columns["area"] == self._world.symbols.number(name)
        return (residents.held & is_there).nonzero()[0]

    def _swap(self, going: np.ndarray, to: str, coming: np.ndarray) -> None:
        residents = self._world.stores[Resident.key]
        residents.held[coming], residents.held[going] = False, True
        residents.columns["area"][going] = self._world.symbols.number(to)
        for store in self._world.stores.values():
            store.show(coming, hiding=going)
