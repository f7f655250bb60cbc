"""Field declarations: the one source for storage, validation, messages and reference pages."""

import dataclasses
import math
import re
import types
import typing
from dataclasses import MISSING, dataclass
from enum import Enum
from functools import cache, cached_property
from typing import Annotated, Any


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

    @cached_property
    def key(self) -> str:
        """The name as authors write it."""
        return key_of(self.name)

    @property
    def required(self) -> bool:
        return self.default is MISSING


def setting(doc: str, default: Any = MISSING) -> Any:
    """A field that authors set, in a table or in Tiled. With no default, they must."""
    return dataclasses.field(default=default, metadata={"role": Role.SETTING, "doc": doc})


def derived(default: Any) -> Any:
    """A component's field that follows from other data, so that saves leave it out."""
    return dataclasses.field(default=default, metadata={"role": Role.DERIVED})


def describe(name: str, hint: Any, declared: Any) -> Field:
    """The field that a class body declares as `name: hint = declared`."""
    if not isinstance(declared, dataclasses.Field):
        return Field(name, hint, declared, Role.STATE, "")
    default = declared.default
    if declared.default_factory is not MISSING:
        default = declared.default_factory()
    metadata = declared.metadata
    return Field(name, hint, default, metadata.get("role", Role.STATE), metadata.get("doc", ""))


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


@cache
def key_of(python_name: str) -> str:
    """`MoveTo` is written `move-to`, `armor_class` is `armor-class`, and `if_` is `if`."""
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", python_name)
    return words.strip("_").replace("_", "-").lower()
