"""Field declarations: the one source for storage, validation, messages and reference pages."""

import dataclasses
import math
import re
import types
import typing
from collections.abc import Collection, Iterable, MutableMapping, Sequence
from dataclasses import MISSING, dataclass
from enum import Enum
from functools import cache, cached_property
from typing import Annotated, Any

import numpy as np

_MUTABLE = (list, set, MutableMapping, np.ndarray)


class Role(Enum):
    SETTING = "authors write it"
    STATE = "play changes it, and saves keep it"
    DERIVED = "it is worked out again after a load"


@dataclass(frozen=True)
class Range:
    """Marks a number's bounds, both included."""

    low: float = -math.inf
    high: float = math.inf

    def __str__(self) -> str:
        if self.high == math.inf:
            return f"at least {self.low:g}"
        return f"from {self.low:g} to {self.high:g}"


Amount = Annotated[float, Range(0)]
Chance = Annotated[float, Range(0, 1)]
Count = Annotated[int, Range(0, 1_000_000_000)]
Seconds = Annotated[float, Range(0, 1_000_000)]
Tiles = Annotated[float, Range(0, 10_000)]


@dataclass(frozen=True)
class Field:
    name: str
    hint: Any
    default: Any
    role: Role
    doc: str
    is_initial: bool = False
    """A setting that is only a starting value: no later edit changes it."""

    @cached_property
    def key(self) -> str:
        """The name as authors write it."""
        return key_of(self.name)

    @property
    def required(self) -> bool:
        return self.default is MISSING

    @cached_property
    def scalar_type(self) -> type | None:
        """Its type, if that is a number's, a flag's or a text's."""
        bare = unwrap(self.hint)[0]
        return bare if bare in (bool, int, float, str) else None

    @cached_property
    def is_loose(self) -> bool:
        """Whether its hint leaves some value's type open, so that a save must record the type."""
        return any(map(_is_open, _hints_in(self.hint, dataclasses_too=False)))

    @cached_property
    def is_mutable(self) -> bool:
        """Whether its value may be changed in place, and so must never be shared."""
        hints = _hints_in(self.hint, dataclasses_too=True)
        return isinstance(self.default, _MUTABLE) or any(map(_is_mutable, hints))


def setting(doc: str, default: Any = MISSING, *, initial: bool = False) -> Any:
    """Declare a field that authors set, in a table or in Tiled. With no default, they must.

    An `initial` one is only what an entity starts with: edits leave the living alone.
    """
    metadata = {"role": Role.SETTING, "doc": doc, "initial": initial}
    if isinstance(default, types.MappingProxyType):  # Python 3.11 takes it for a mutable one.
        return dataclasses.field(default_factory=lambda: default, metadata=metadata)
    return dataclasses.field(default=default, metadata=metadata)


def derived(default: Any) -> Any:
    """Declare a component's field that is computed from other data, and so is not saved."""
    return dataclasses.field(default=default, metadata={"role": Role.DERIVED})


def describe(name: str, hint: Any, declared: Any) -> Field:
    """The field that a class body declares as `name: hint = declared`."""
    if not isinstance(declared, dataclasses.Field):
        return Field(name, hint, declared, Role.STATE, "")
    default = declared.default
    if declared.default_factory is not MISSING:
        default = declared.default_factory()
    metadata = declared.metadata
    role, doc = metadata.get("role", Role.STATE), metadata.get("doc", "")
    return Field(name, hint, default, role, doc, metadata.get("initial", False))


@cache
def fields_of(record: type) -> tuple[Field, ...]:
    """The fields of a dataclass."""
    hints = typing.get_type_hints(record, include_extras=True)
    declared = dataclasses.fields(record)
    return tuple(describe(field.name, hints[field.name], field) for field in declared)


def unwrap(hint: Any) -> tuple[Any, tuple[Any, ...], bool]:
    """A type hint's bare type, its `Annotated` marks, and whether None is allowed."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is Annotated:
        bare, marks, optional = unwrap(arguments[0])
        return bare, (*marks, *arguments[1:]), optional
    if origin in (typing.Union, types.UnionType) and types.NoneType in arguments:
        others = tuple(one for one in arguments if one is not types.NoneType)
        bare, marks, _ = unwrap(typing.Union[others])  # noqa: UP007 (| takes no tuple)
        return bare, marks, True
    return hint, (), False


def _hints_in(hint: Any, dataclasses_too: bool) -> list[Any]:
    """A hint and all those within it, each bare and each once."""
    found = [unwrap(hint)[0]]
    for bare in found:
        inner: Iterable[Any] = ()
        if hasattr(bare, "_fields"):
            hints = typing.get_type_hints(bare)
            inner = [hints.get(name, Any) for name in bare._fields]
        elif dataclasses.is_dataclass(bare):
            if dataclasses_too and not hasattr(bare, "__deepcopy__"):
                inner = typing.get_type_hints(bare).values()
        elif typing.get_origin(bare) is not typing.Literal:
            inner = typing.get_args(bare)
        for one in inner:
            if unwrap(one)[0] not in found:
                found.append(unwrap(one)[0])
    return found


def _is_open(bare: Any) -> bool:
    origin = typing.get_origin(bare) or bare
    is_collection = isinstance(origin, type) and issubclass(origin, Collection)
    lacks_items = is_collection and not typing.get_args(bare) and not hasattr(bare, "_fields")
    is_open_kind = origin in (Any, typing.Union, types.UnionType, Sequence)
    return is_open_kind or (lacks_items and origin not in (str, np.ndarray))


def _is_mutable(bare: Any) -> bool:
    origin = typing.get_origin(bare) or bare
    if dataclasses.is_dataclass(origin):
        return not typing.cast(Any, origin).__dataclass_params__.frozen
    return _is_open(bare) or (isinstance(origin, type) and issubclass(origin, _MUTABLE))


@cache
def key_of(python_name: str) -> str:
    """Convert a Python name to a table's: `MoveTo` to `move-to`, and `if_` to `if`."""
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", python_name)
    return words.strip("_").replace("_", "-").lower()
