"""Handles to entities, and the slots behind them."""

import heapq
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import numpy as np

from d2kit.core.geometry import Point, new_tuple

if TYPE_CHECKING:
    from d2kit.core.components import Component, Store

OwnWorld: TypeAlias = Any
"""The world that holds an entity. That imports this module, and not the other way round."""
ComponentT = TypeVar("ComponentT", bound="Component")

# An id is a generation above a slot. Generations start at 1, so no entity has the id 0.
NOBODY = 0
SLOT_BITS = 32
SLOT_MASK = (1 << SLOT_BITS) - 1


class StaleEntityError(LookupError):
    """A handle, or one of its components, was used after it was removed."""


class Entity:
    """A handle to an entity: `entity[Health].wounds += 1`. Check `alive` on one that you kept."""

    __slots__ = ("alive", "id", "slot", "stores", "views", "world")

    def __init__(self, world: OwnWorld, id: int, alive: bool = True) -> None:
        self.world = world
        self.id = id
        self.slot = id & SLOT_MASK
        self.alive = alive
        self.stores: dict[str, Store] = {}
        """Those of the components that it has been given, by key."""
        self.views: dict[type, Any] = {}

    def __getitem__(self, component: type[ComponentT]) -> ComponentT:
        view = self.views.get(component) or self.get(component)
        if view is None:
            raise KeyError(f"{self!r} has no {component.key} component")
        return view

    def get(self, component: type[ComponentT]) -> ComponentT | None:
        """The component, or None if it has none. This reaches into other live areas."""
        view = self.views.get(component)
        if view is None:
            if not self.alive:
                self.check()
            world, slot = self.world, self.slot
            store = world.stores.get(component.key)
            if store is not None and store.is_held[slot] and not world.sleeps[slot]:
                view = self.views[component] = component(self, store)
        return view

    def has(self, component: type["Component"]) -> bool:
        """Whether it has a component. False if it is gone, suspended or in another area."""
        store = self.stores.get(component.key)
        return store is not None and store.is_present[self.slot]

    def is_tagged(self, tag: str) -> bool:
        """Whether it has a component that `Plugin.tag` gave this tag."""
        for component in self.world.plugins.tags[tag].values():  # noqa: SIM110 (twice as fast)
            if self.has(component):
                return True
        return False

    def add(self, component: type[ComponentT], **values: Any) -> ComponentT:
        """Give the entity a component, in place of any that it has of that kind."""
        self.check()
        store = self.world.stores[component.key]
        store.add(self.slot, values)
        view = self.views[component] = self.views.get(component) or component(self, store)
        if not self.world.is_here(self):
            store.hide(self.slot)
        return view

    def remove(self, *components: type["Component"]) -> None:
        """Take these components away, if it has them."""
        self.check()
        for component in components:
            self.world.stores[component.key].remove(self.slot)
            self.stores.pop(component.key, None)
            if view := self.views.pop(component, None):
                view.detach()

    def despawn(self) -> None:
        """Remove the entity and its children."""
        self.world.despawn(self)

    @property
    def position(self) -> Point:
        """Its position. Assign a point to move it there; a walker is kept out of walls."""
        positions, slot = self.world.positions, self.slot
        if not (self.alive and positions.is_present[slot]):
            self.check()
            if not positions.is_held[slot] or self.world.sleeps[slot]:
                raise KeyError(f"{self!r} has no position here")
        cells = positions.cells
        return new_tuple(Point, (cells["x"][slot], cells["y"][slot]))

    @position.setter
    def position(self, point: Point | tuple[float, float]) -> None:
        self.world.move(self, point)

    @property
    def parent(self) -> "Entity | None":
        """Its parent, such as its summoner. It is despawned with that."""
        self.check()
        return self.world.entities.parents.get(self)

    @property
    def children(self) -> list["Entity"]:
        """Its children, in slot order."""
        self.check()
        children = self.world.entities.children.get(self)
        return sorted(children, key=lambda child: child.slot) if children else []

    def check(self) -> None:
        """Raises `StaleEntityError` if it has gone."""
        if not self.alive:
            raise StaleEntityError(f"{self!r} no longer exists")

    def detach_views(self) -> None:
        """Invalidate the views of its components, so that any that were kept raise."""
        for view in self.views.values():
            view.detach()
        self.views.clear()

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Entity) and self.id == other.id)

    def __hash__(self) -> int:
        return self.id

    def __deepcopy__(self, copied: dict[int, Any]) -> "Entity":
        return self

    def __repr__(self) -> str:
        return f"<entity {self.slot}.{self.id >> SLOT_BITS}>"


class Entities:
    """The slot allocator. It uses the lowest free slot first, so that runs repeat exactly."""

    def __init__(self, world: OwnWorld) -> None:
        self.world = world
        self.handles: list[Any] = []
        self.generations: list[int] = []
        self.free: list[int] = []
        self.ids = np.zeros(0, np.int64)
        """For kernels: `ids[id & SLOT_MASK] == id` tells whether an id is still alive."""
        self.parents: dict[Entity, Entity] = {}
        self.children: dict[Entity, set[Entity]] = {}
        self._earlier: dict[int, Entity] = {}

    def __len__(self) -> int:
        return len(self.handles) - len(self.free)

    def create(self) -> Entity:
        if not self.free:
            self.extend(len(self.handles) + 1)
        slot = heapq.heappop(self.free)
        self.generations[slot] += 1
        return self.occupy(self.generations[slot] << SLOT_BITS | slot)

    def extend(self, slots: int) -> None:
        added = range(len(self.handles), slots)
        self.free.extend(added)
        self.handles.extend([None] * len(added))
        self.generations.extend([0] * len(added))
        if slots > len(self.ids):
            self.world.grow(slots + slots // 4 + 64)

    def occupy(self, id: int) -> Entity:
        entity = self._earlier.pop(id, None) or Entity(self.world, id)
        self.handles[entity.slot], self.ids[entity.slot], entity.alive = entity, id, True
        return entity

    def clear(self) -> None:
        """Free every slot. The handle of an entity that is then restored serves again."""
        self._earlier = {entity.id: entity for entity in self.handles if entity}
        for entity in self._earlier.values():
            entity.alive, entity.stores = False, {}
            entity.detach_views()
        self.handles, self.generations, self.free = [], [], []
        self.parents, self.children = {}, {}
        self.ids[:] = NOBODY

    def adopt(self, child: Entity, parent: Entity) -> None:
        parent.check()
        self.parents[child] = parent
        self.children.setdefault(parent, set()).add(child)

    def release(self, entity: Entity) -> None:
        if parent := self.parents.pop(entity, None):
            self.children[parent].remove(entity)
        for child in self.children.pop(entity, ()):  # One that is itself in the midst of going.
            del self.parents[child]
        entity.alive, entity.stores = False, {}
        entity.detach_views()
        self.handles[entity.slot] = None
        self.ids[entity.slot] = NOBODY
        heapq.heappush(self.free, entity.slot)

    def find(self, id: int) -> Entity | None:
        """The living entity with this id."""
        slot = id & SLOT_MASK
        entity = self.handles[slot] if slot < len(self.handles) else None
        return entity if entity is not None and entity.id == id else None
