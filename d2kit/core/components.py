"""Components: declared as classes, stored as NumPy columns, read as attributes."""

import copyreg
import typing
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import MISSING
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, TypeAlias

import numpy as np

from d2kit.core.entity import NOBODY, Entity, OwnWorld, StaleEntityError
from d2kit.core.schema import Field, describe, key_of, unwrap
from d2kit.jit import kernel

Columns: TypeAlias = np.ndarray[Any, Any]
"""One record for each slot, with a component's numeric fields and `present`."""

NO_SLOTS = np.zeros(0, np.intp)
_DETACHED: dict[str, Any] = {}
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
        self._columns = store.cells

    def detach(self) -> None:
        """Invalidate this view of the component, so that any later use of it raises."""
        self._columns = _DETACHED

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.fields)
        return f"{type(self).__name__}({values})"


def column_type(field: Field) -> type:
    """The type of a field's column: one that kernels can read, or `object`."""
    bare, _, optional = unwrap(field.hint)
    if typing.get_origin(bare) is typing.Literal:
        bare = type(typing.get_args(bare)[0])
    return bare if bare in _NUMERIC and (bare is Entity or not optional) else object


def _accessor(field: Field) -> property:
    """A field's property. A `KeyError` means that the view has been detached."""
    name, kind = field.name, column_type(field)

    def read(view: Component) -> Any:
        try:
            return view._columns[name][view._slot]
        except KeyError:
            raise _stale(view) from None

    def read_name(view: Component) -> str:
        try:
            return view.entity.world.symbols.names[view._columns[name][view._slot]]
        except KeyError:
            raise _stale(view) from None

    def read_entity(view: Component) -> Entity | None:
        return view.entity.world.entities.find(read(view))

    def write(view: Component, value: Any) -> None:
        try:
            view._columns[name][view._slot] = value
        except KeyError:
            raise _stale(view) from None
        except (TypeError, ValueError):  # NumPy converts more, such as 2.0 to a whole number.
            view.entity.world.stores[view.key].columns[name][view._slot] = value

    def write_name(view: Component, value: str) -> None:
        write(view, view.entity.world.symbols.number(value))

    def write_entity(view: Component, value: Entity | None) -> None:
        write(view, NOBODY if value is None else value.id)

    for function in (read, read_name, write):
        # Python tunes code to the classes that it meets, so each field has code of its own.
        function.__code__ = function.__code__.replace()
    coded: dict[type, Any] = {str: (read_name, write_name), Entity: (read_entity, write_entity)}
    getter, setter = coded.get(kind, (read, write))
    return property(getter, setter, doc=field.doc)


def _stale(view: Component) -> StaleEntityError:
    return StaleEntityError(f"{view.entity!r} no longer has its {view.key} component")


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


class Row(NamedTuple):
    """One entity's values for a component, ready to be copied into any slot of its store."""

    record: bytes
    shared: list[tuple[list[Any], Any]]
    """Each Python value, after the list that it goes in."""
    copied: list[tuple[list[Any], Any]]
    """Likewise, for those of which each entity needs its own copy."""


class Store:
    """One component's values for every slot."""

    def __init__(self, world: OwnWorld, component: type[Component]) -> None:
        self.world = world
        self.component, self.key = component, component.key
        self.kinds = {name: column_type(field) for name, field in component.fields.items()}
        self.defaults = {
            name: field.default for name, field in component.fields.items() if not field.required
        }
        self.required = self.kinds.keys() - self.defaults.keys()
        self.mutable = {name for name, field in component.fields.items() if field.is_mutable}
        numeric = [(name, _NUMERIC[kind]) for name, kind in self.kinds.items() if kind in _NUMERIC]
        self.records = np.zeros(0, np.dtype([("present", np.bool_), *numeric], align=True))
        self.columns: dict[str, Any] = {
            name: ObjectColumn() for name, kind in self.kinds.items() if kind is object
        }
        """By field: a view of `records`, or an `ObjectColumn`."""
        self.cells: dict[str, Any] = {name: one.values for name, one in self.columns.items()}
        """The same as memoryviews and lists, which are quicker for one slot at a time."""
        self.held = np.zeros(0, np.bool_)
        """Who has the component. `present` leaves out the suspended, and those in other areas."""
        self.count = 0
        self.grow(len(world.entities.ids))
        self.blank = self.row({})

    def grow(self, capacity: int) -> None:
        self.records = grown(self.records, capacity)
        self.held = grown(self.held, capacity)
        self.present = self.records["present"]
        self.is_held: Any = self.held.data
        self.is_present: Any = self.present.data
        self._bytes = self.records.view(np.uint8).data
        for name, kind in self.kinds.items():
            if kind is object:
                self.columns[name].grow(capacity)
            else:
                self.columns[name] = self.records[name]
                self.cells[name] = self.columns[name].data

    def take_over(self, old: "Store") -> None:
        """Copy the values from the store of an earlier version of the component."""
        shared = [name for name in self.kinds if self.can_take(old, name)]
        for entity in self.world.in_slots(old.held.nonzero()[0]):
            self.fill(entity.slot, self.blank)
            entity.views.pop(old.component, None)
        for name in shared:
            self.columns[name][:] = old.columns[name][:]
        self.present[:], self.count = old.present, old.count

    def can_take(self, old: "Store", field: str) -> bool:
        """Whether a field's values can be copied from an earlier version of the component."""
        was, now = old.kinds.get(field), self.kinds.get(field)
        return was is now or (was, now) in ((bool, int), (bool, float), (int, float))

    def row(self, values: Mapping[str, Any]) -> Row:
        """Prepare these values and the other fields' defaults, to `fill` many slots with."""
        record, shared, copied = np.zeros(1, self.records.dtype), [], []
        record["present"] = True
        for name, value in (self.defaults | dict(values)).items():
            if self.kinds[name] is not object:
                record[name] = encode(self.world, self.kinds[name], value)
            elif name in self.mutable:
                copied.append((self.cells[name], value))
            else:
                shared.append((self.cells[name], value))
        return Row(record.tobytes(), shared, copied)

    def fill(self, slot: int, row: Row) -> None:
        record, shared, copied = row
        self.count += not self.is_present[slot]
        self.is_held[slot] = True
        self.world.entities.handles[slot].stores[self.key] = self
        self._bytes[slot * len(record) : (slot + 1) * len(record)] = record
        for values, value in shared:
            values[slot] = value
        for values, value in copied:
            values[slot] = deepcopy(value)

    def add(self, slot: int, values: Mapping[str, Any]) -> None:
        self.check_names(values)
        self.fill(slot, self.blank)
        self.update(slot, values)

    def update(self, slot: int, values: Mapping[str, Any]) -> None:
        self.put(slot, values)
        for name in self.mutable & values.keys() if self.mutable else ():
            self.cells[name][slot] = deepcopy(values[name])

    def put(self, slot: int, values: Mapping[str, Any]) -> None:
        """As `update`, for values that nothing else has."""
        for name, value in values.items():
            if (kind := self.kinds[name]) is object or type(value) is kind is float:
                self.cells[name][slot] = value
            else:
                self.columns[name][slot] = encode(self.world, kind, value)

    def read(self, slot: int, name: str) -> Any:
        return decode(self.world, self.kinds[name], self.cells[name][slot])

    def hide(self, slot: int) -> None:
        self.count -= self.is_present[slot]
        self.is_present[slot] = False

    def remove(self, slot: int) -> None:
        if self.is_held[slot]:
            self.count -= self.is_present[slot]
            self.is_present[slot] = self.is_held[slot] = False

    def show(self, slots: np.ndarray = NO_SLOTS, hiding: np.ndarray = NO_SLOTS) -> None:
        """Make those of these slots that have the component `present`, and those others not."""
        self.count += _show(self.present, self.held, slots, hiding)

    def check_names(self, values: Mapping[str, Any], is_whole: bool = True) -> None:
        """Raises `TypeError` for a value that has no field, or a needed one that is missing."""
        owner = self.component.__name__
        if not values.keys() <= self.kinds.keys():
            raise TypeError(f"{owner} has no field {min(values.keys() - self.kinds.keys())!r}")
        if is_whole and self.required and (missing := self.required - values.keys()):
            raise TypeError(f"{owner} needs a value for {min(missing)!r}")


@kernel
def _show(present: np.ndarray, held: np.ndarray, shown: np.ndarray, hidden: np.ndarray) -> int:
    change = 0
    for slot in hidden:
        if held[slot] and present[slot]:
            present[slot] = False
            change -= 1
    for slot in shown:
        if held[slot] and not present[slot]:
            present[slot] = True
            change += 1
    return change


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
        self.values: list[Any] = []
        self.item = self.values.__getitem__

    def grow(self, length: int) -> None:
        self.values += [None] * (length - len(self.values))

    def __getitem__(self, where: int | np.ndarray | slice) -> Any:
        if isinstance(where, (np.ndarray, slice)):
            return np.fromiter(map(self.item, self._slots(where)), object)
        return self.values[where]

    def __setitem__(self, where: int | np.ndarray | slice, value: Any) -> None:
        if isinstance(where, (np.ndarray, slice)):
            slots = self._slots(where)
            for slot, one in zip(slots, np.broadcast_to(value, len(slots)), strict=True):
                self.values[slot] = one
        else:
            self.values[where] = value

    def _slots(self, where: np.ndarray | slice) -> list[int]:
        if isinstance(where, np.ndarray) and where.dtype != np.bool_:
            return where.tolist()
        return np.arange(len(self.values))[where].tolist()
