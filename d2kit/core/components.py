"""Components: declared as classes, stored as NumPy columns, read as attributes."""

import copyreg
import typing
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import MISSING
from types import MappingProxyType
from typing import Any, ClassVar, NoReturn, TypeAlias

import numpy as np

from d2kit.core.entity import NOBODY, Entity, OwnWorld, StaleEntityError
from d2kit.core.schema import Field, describe, key_of, unwrap

Columns: TypeAlias = np.ndarray[Any, Any]
"""One record for each slot, with a component's numeric fields and `present`."""

_NUMERIC = {float: np.float64, int: np.int64, bool: np.bool_, str: np.int32, Entity: np.int64}

# Tables give pairs as read-only mappings, which `deepcopy` cannot copy unaided.
copyreg.pickle(MappingProxyType, lambda pairs: (_read_only, (dict(pairs),)))


def _read_only(pairs: dict[Any, Any]) -> MappingProxyType[Any, Any]:
    return MappingProxyType(pairs)


class Component:
    """The base class of components. Declare fields as in a dataclass.

    Kernels see `float`, `int`, `bool`, `str` (as a symbol's number) and `Entity | None` (as an id)
    fields. Any other field holds a Python value. Each entity has its own copy of a list, set,
    dict or array.
    """

    key: ClassVar[str]
    fields: ClassVar[dict[str, Field]]
    depends_on: ClassVar[tuple[Any, ...]] = ()
    """Components without which it does nothing. `d2kit check` looks for them."""
    holds_progress: ClassVar[bool] = False
    """Whether it goes with a guest's character, and stays when an edit takes it from a prefab."""

    __slots__ = ("_columns", "_slot", "entity")

    def __init_subclass__(cls) -> None:
        cls.key = key_of(cls.__name__)
        cls.fields = {}
        for name, hint in typing.get_type_hints(cls, include_extras=True).items():
            if typing.get_origin(hint) is ClassVar:
                continue
            if name in ("present", "entity", "key", "fields", "detach"):
                raise TypeError(f"{cls.__name__}.{name}: this name is taken; call it {name}_")
            cls.fields[name] = describe(name, hint, getattr(cls, name, MISSING))
            setattr(cls, name, _accessor(cls.fields[name]))

    def __init__(self, entity: Entity, store: "Store") -> None:
        self.entity = entity
        self._slot = entity.slot
        self._columns: Any = store.columns

    def detach(self) -> None:
        """Invalidate this view of the component, so that any later use of it raises."""
        self._columns = _Detached(f"{self.entity!r} no longer has its {self.key} component")

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.fields)
        return f"{type(self).__name__}({values})"


class _Detached:
    def __init__(self, message: str) -> None:
        self.message = message

    def __getitem__(self, name: str) -> NoReturn:
        raise StaleEntityError(self.message)


def column_type(field: Field) -> type:
    """The type of a field's column: one that kernels can read, or `object`."""
    bare, _, optional = unwrap(field.hint)
    if typing.get_origin(bare) is typing.Literal:
        bare = type(typing.get_args(bare)[0])
    return bare if bare in _NUMERIC and (bare is Entity or not optional) else object


def _accessor(field: Field) -> property:
    name, kind = field.name, column_type(field)

    def read(view: Component) -> Any:
        return view._columns[name].item(view._slot)

    def write(view: Component, value: Any) -> None:
        view._columns[name][view._slot] = value

    def read_encoded(view: Component) -> Any:
        return decode(view.entity.world, kind, read(view))

    def write_encoded(view: Component, value: Any) -> None:
        write(view, encode(view.entity.world, kind, value))

    if kind in (str, Entity):
        return property(read_encoded, write_encoded, doc=field.doc)
    return property(read, write, doc=field.doc)


def encode(world: OwnWorld, kind: type, value: Any) -> Any:
    """Convert a value to what its column stores."""
    if kind is str:
        return world.symbols.number(value)
    if kind is Entity:
        return NOBODY if value is None else value.id
    return value


def decode(world: OwnWorld, kind: type, stored: Any) -> Any:
    """Convert what a column stores back to its value. An entity that is gone reads as None."""
    if kind is str:
        return world.symbols.names[stored]
    if kind is Entity:
        return world.entities.find(stored)
    return stored


class Store:
    """One component's values for every slot."""

    def __init__(self, world: OwnWorld, component: type[Component]) -> None:
        self.world = world
        self.component = component
        self.kinds = {name: column_type(field) for name, field in component.fields.items()}
        self.defaults = {
            name: field.default for name, field in component.fields.items() if not field.required
        }
        self.mutable = {name for name, field in component.fields.items() if field.is_mutable}
        numeric = [(name, _NUMERIC[kind]) for name, kind in self.kinds.items() if kind in _NUMERIC]
        self.records = np.zeros(0, np.dtype([("present", np.bool_), *numeric], align=True))
        self.columns: dict[str, Any] = {
            name: ObjectColumn() for name, kind in self.kinds.items() if kind is object
        }
        """By field: a view of `records`, or an `ObjectColumn`."""
        self.held = np.zeros(0, np.bool_)
        """Who has the component. `present` leaves out the suspended, and those in other areas."""
        self.count = 0
        self.grow(len(world.entities.ids))
        self._blank = np.zeros(1, self.records.dtype)
        self._blank["present"] = True
        for name, _ in numeric:
            if name in self.defaults:
                self._blank[name] = encode(world, self.kinds[name], self.defaults[name])
        self._object_defaults = [
            (name, value) for name, value in self.defaults.items() if self.kinds[name] is object
        ]

    def grow(self, capacity: int) -> None:
        self.records = grown(self.records, capacity)
        self.held = grown(self.held, capacity)
        self.present = self.records["present"]
        for name, kind in self.kinds.items():
            if kind is object:
                self.columns[name].grow(capacity)
            else:
                self.columns[name] = self.records[name]

    def take_over(self, old: "Store") -> None:
        """Copy the values from the store of an earlier version of the component."""
        shared = [name for name in self.kinds if self.can_take(old, name)]
        for entity in self.world.in_slots(old.held.nonzero()[0]):
            self._fill(entity.slot)
            entity.views.pop(old.component, None)
        for name in shared:
            self.columns[name][:] = old.columns[name][:]
        self.present[:], self.count = old.present, old.count

    def can_take(self, old: "Store", field: str) -> bool:
        """Whether a field's values can be copied from an earlier version of the component."""
        was, now = old.kinds.get(field), self.kinds.get(field)
        return was is now or (was, now) in ((bool, int), (bool, float), (int, float))

    def add(self, slot: int, values: Mapping[str, Any]) -> None:
        if len(self.defaults) < len(self.kinds) or not values.keys() <= self.kinds.keys():
            self._check_names(values)
        self._fill(slot)
        self.update(slot, values)

    def _fill(self, slot: int) -> None:
        self.count += not self.present.item(slot)
        self.held[slot] = True
        self.records[slot] = self._blank[0]
        for name, value in self._object_defaults:
            self.columns[name][slot] = deepcopy(value) if name in self.mutable else value

    def update(self, slot: int, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            stored = encode(self.world, self.kinds[name], value)
            self.columns[name][slot] = deepcopy(stored) if name in self.mutable else stored

    def read(self, slot: int, name: str) -> Any:
        return decode(self.world, self.kinds[name], self.columns[name].item(slot))

    def remove(self, slot: int) -> None:
        if self.held.item(slot):
            self.count -= self.present.item(slot)
            self.present[slot] = self.held[slot] = False

    def set_present(self, slots: np.ndarray | list[int], present: bool | np.ndarray) -> None:
        self.present[slots] = self.held[slots] & present
        self.count = int(np.count_nonzero(self.present))

    def _check_names(self, values: Mapping[str, Any]) -> None:
        owner = self.component.__name__
        if extra := values.keys() - self.kinds.keys():
            raise TypeError(f"{owner} has no field {min(extra)!r}")
        if missing := self.kinds.keys() - self.defaults.keys() - values.keys():
            raise TypeError(f"{owner} needs a value for {min(missing)!r}")


def grown(array: np.ndarray, length: int) -> np.ndarray:
    larger = np.zeros(length, array.dtype)
    larger[: len(array)] = array
    return larger


class ObjectColumn:
    """A list of Python values that is indexed as a NumPy array is.

    The garbage collector cannot see into an array of objects, and so could never free a world
    whose columns held handles to its own entities.
    """

    dtype = np.dtype(object)

    def __init__(self) -> None:
        self._values: list[Any] = []
        self.item = self._values.__getitem__

    def grow(self, length: int) -> None:
        self._values += [None] * (length - len(self._values))

    def __getitem__(self, where: int | np.ndarray | slice) -> Any:
        if isinstance(where, (np.ndarray, slice)):
            return np.fromiter(map(self.item, self._slots(where)), object)
        return self._values[where]

    def __setitem__(self, where: int | np.ndarray | slice, value: Any) -> None:
        if isinstance(where, (np.ndarray, slice)):
            slots = self._slots(where)
            for slot, one in zip(slots, np.broadcast_to(value, len(slots)), strict=True):
                self._values[slot] = one
        else:
            self._values[where] = value

    def _slots(self, where: np.ndarray | slice) -> list[int]:
        return np.arange(len(self._values))[where].tolist()
