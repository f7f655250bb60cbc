"""Serialising declared state to plain data that JSON can hold."""

import base64
import dataclasses
import json
import math
import zlib
from collections import Counter
from collections.abc import Callable, Mapping
from enum import Enum
from types import MappingProxyType
from typing import Any

import numpy as np

from d2kit.core.entity import SLOT_BITS, Entity
from d2kit.core.records import Record, Written
from d2kit.core.schema import Field, Range, fields_of
from d2kit.errors import D2KitError

MAX_ARRAY_BYTES = 2**26
SAVED_NUMBERS = Range(-1e15, 1e15)
"""Beyond these, arithmetic may overflow to infinity."""
TYPED = "$"
"""A value whose hint leaves its type open is saved as `{"$": [TYPE, VALUE]}`."""
_SIMPLE = {type(None), bool, int, str}


class UnreadableStateError(D2KitError):
    """Saved data that does not fit its declaration."""

    def __init__(self, where: str, message: str) -> None:
        super().__init__(where, message)

    def __str__(self) -> str:
        return ": ".join(self.args)


class VanishedError(UnreadableStateError):
    """Saved data that names what the game no longer declares."""


class PlainWriter:
    """Serialises values to plain data. `pack` compresses the bytes of an array."""

    def __init__(self, pack: Callable[[bytes], bytes] | None = None) -> None:
        self._pack = pack or zlib.compress
        self.pause: Callable[[], None] = lambda: None
        """Called before each dataclass, for a thread to yield in."""

    def write(self, value: Any) -> Any:
        if type(value) in _SIMPLE:
            return value
        if isinstance(value, float):
            # One spelling for equal numbers, so that 1 and 1.0, or 0.0 and -0.0, digest alike.
            return int(value) if value.is_integer() and abs(value) < 2**53 else float(value)
        if isinstance(value, tuple | list):
            return [item if type(item) in _SIMPLE else self.write(item) for item in value]
        if isinstance(value, Entity):
            return id_to_plain(value.id)
        if isinstance(value, Written):
            return str(value)
        if dataclasses.is_dataclass(value):
            return self._dataclass(value)
        if isinstance(value, Mapping):
            return {self._as_text(key): self.write(item) for key, item in value.items()}
        if isinstance(value, set | frozenset):
            return [self.write(item) for item in sorted(value, key=self._as_text)]
        if isinstance(value, Enum):
            return value.name
        if isinstance(value, np.ndarray):
            if value.nbytes > MAX_ARRAY_BYTES or value.dtype.kind in "OV":
                raise TypeError(f"a save holds plain arrays of up to {MAX_ARRAY_BYTES >> 20} MB")
            packed = base64.b64encode(self._pack(value.tobytes())).decode()
            return {"shape": list(value.shape), "type": value.dtype.str, "zlib": packed}
        if isinstance(value, np.generic):
            return self.write(value.item())
        raise TypeError(f"a save cannot hold a {type(value).__name__}")

    def field(self, owner: type, field: Field, value: Any) -> Any:
        """Serialise a field's value. Raises `D2KitError` for one that no save can hold."""
        try:
            if field.is_loose and value is not None:
                return {TYPED: self.typed(value)}
            return self.write(value)
        except TypeError as error:
            raise D2KitError(f"{owner.__name__}.{field.name}: {error}") from None

    def _dataclass(self, value: Any) -> dict[str, Any]:
        self.pause()
        kind: type = type(value)
        plain: dict[str, Any] = {"is": value.key} if isinstance(value, Record) else {}
        for field in fields_of(kind):
            plain[field.key] = self.field(kind, field, getattr(value, field.name))
        return plain

    def typed(self, value: Any) -> Any:
        """Serialise a value with its type, as `[TYPE, VALUE]`, unless it is a JSON scalar."""
        kind = type(value)
        if kind in (*_SIMPLE, float):
            return value
        if isinstance(value, np.generic):
            return self.typed(value.item())
        if kind in (list, tuple) or hasattr(kind, "_fields"):
            inner = list(map(self.typed, value))
        elif kind in (set, frozenset):
            inner = sorted(map(self.typed, value), key=json.dumps)
        elif kind in (dict, Counter, MappingProxyType):
            inner = [[self.typed(key), self.typed(item)] for key, item in value.items()]
        elif isinstance(value, Entity | Written | Enum | np.ndarray) or dataclasses.is_dataclass(
            value
        ):
            inner = self.write(value)
        else:
            raise TypeError(f"a save cannot hold a {kind.__name__}")
        return [kind.__name__, inner]

    def _as_text(self, value: Any) -> str:
        plain = self.write(value)
        return plain if isinstance(plain, str) else json.dumps(plain)


to_plain = PlainWriter().write


def id_to_plain(id: int) -> str:
    generation, slot = divmod(id, 1 << SLOT_BITS)
    return f"{slot}.{generation}"


def id_from_plain(plain: Any, where: str) -> int:
    slot, _, generation = expect(str, plain, where).partition(".")
    if not (slot.isdecimal() and generation.isdecimal()) or max(len(slot), len(generation)) > 9:
        raise UnreadableStateError(where, f"expected an entity such as '12.1', not {plain!r}")
    return int(generation) << SLOT_BITS | int(slot)


def expect(kind: type, plain: Any, where: str) -> Any:
    if kind is float and type(plain) is int and abs(plain) < 2**63:
        return float(plain)
    is_wild = (kind is int and type(plain) is int and abs(plain) >= 2**63) or (
        type(plain) is float and not math.isfinite(plain)
    )
    if type(plain) is not kind or is_wild:
        raise UnreadableStateError(where, f"expected {kind.__name__}, not {repr(plain)[:40]}")
    return plain


def check_range(bounds: Range, number: float, where: str) -> None:
    if not bounds.low <= number <= bounds.high:
        raise UnreadableStateError(where, f"expected a number {bounds}, not {repr(number)[:40]}")
