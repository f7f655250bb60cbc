"""Declared data to and from what JSON can hold."""

import base64
import dataclasses
import math
import typing
import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from d2kit.core.entity import SLOT_BITS, SLOT_MASK, Entity
from d2kit.core.records import Record, Written
from d2kit.core.schema import Range, fields_of, unwrap
from d2kit.core.world import BaseWorld
from d2kit.errors import ContentError, D2KitError, unknown

MAX_ARRAY_CELLS = 2**26
_SIMPLE = (type(None), bool, int, str)


class UnreadableStateError(D2KitError):
    """Saved data that does not fit its declaration."""

    def __init__(self, where: str, message: str) -> None:
        super().__init__(where, message)

    def __str__(self) -> str:
        return ": ".join(self.args)


class VanishedError(UnreadableStateError):
    """Saved data that names what the game no longer declares."""


def to_plain(value: Any) -> Any:
    if type(value) in _SIMPLE:
        return value
    if isinstance(value, float):
        # One spelling for equal numbers, so that 1 and 1.0, or 0.0 and -0.0, digest alike.
        return int(value) if value.is_integer() and abs(value) < 2**53 else float(value)
    if isinstance(value, tuple | list):
        return [to_plain(item) for item in value]
    if isinstance(value, Entity):
        return id_to_plain(value.id)
    if isinstance(value, Written):
        return str(value)
    if dataclasses.is_dataclass(value):
        tag: dict[str, Any] = {"is": value.key} if isinstance(value, Record) else {}
        kind: type = type(value)
        fields = fields_of(kind)
        return tag | {field.key: to_plain(getattr(value, field.name)) for field in fields}
    if isinstance(value, Mapping):
        return {str(key): to_plain(item) for key, item in value.items()}
    if isinstance(value, np.ndarray):
        packed = base64.b64encode(zlib.compress(value.tobytes())).decode()
        return {"shape": list(value.shape), "type": value.dtype.str, "zlib": packed}
    if isinstance(value, np.generic):
        return to_plain(value.item())
    raise TypeError(f"state cannot hold a {type(value).__name__}: {value!r}")


def id_to_plain(id: int) -> str:
    generation, slot = divmod(id, 1 << SLOT_BITS)
    return f"{slot}.{generation}"


def id_from_plain(plain: Any, where: str) -> int:
    slot, _, generation = expect(str, plain, where).partition(".")
    if not all(part.isdecimal() and len(part) < 10 for part in (slot, generation)):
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


def from_plain(world: BaseWorld | None, hint: Any, plain: Any, where: str) -> Any:
    """The value of type `hint` that was saved as `plain`. `where` names it in errors.

    Play may take a number beyond its `Range`. What belongs to no world must keep within it.
    """
    bare, marks, optional = unwrap(hint)
    if plain is None and optional:
        return None
    if bare in (bool, int, float, str):
        value = expect(bare, plain, where)
        for mark in marks if world is None else ():
            if isinstance(mark, Range):
                check_range(mark, value, where)
        return value
    origin, arguments = typing.get_origin(bare) or bare, typing.get_args(bare)
    if origin is typing.Literal:
        if plain not in arguments:
            raise UnreadableStateError(where, unknown("choice", str(plain), arguments))
        return plain
    if bare is Entity and world is not None:
        id = id_from_plain(plain, where)
        if id & SLOT_MASK >= len(world.entities.handles):  # Kernels would read past their arrays.
            raise UnreadableStateError(where, f"there has never been an entity {plain}")
        return world.entities.find(id) or Entity(world, id, alive=False)
    if origin is np.ndarray:
        return _array(expect(dict, plain, where), where)
    if issubclass(origin, Written) and world is not None:
        try:
            return world.read_written(bare, expect(str, plain, where))
        except ContentError as error:
            raise VanishedError(where, error.message) from None
    if issubclass(origin, Mapping):
        key_type = unwrap(arguments[0])[0]
        return {
            _key(key_type, key, where): from_plain(world, arguments[1], item, f"{where}.{key}")
            for key, item in expect(dict, plain, where).items()
        }
    if issubclass(origin, tuple | list):
        return _sequence(world, origin, arguments, expect(list, plain, where), where)
    return _record(world, bare, expect(dict, plain, where), where)


def _key(kind: type, key: str, where: str) -> Any:
    try:
        return kind(key)
    except ValueError:
        raise UnreadableStateError(where, f"expected {kind.__name__}, not {key[:40]!r}") from None


def _sequence(
    world: BaseWorld | None, kind: Any, hints: tuple[Any, ...], plain: list, where: str
) -> Any:
    is_named = hasattr(kind, "_fields")
    if is_named:
        hints = tuple(typing.get_type_hints(kind).values())
    elif kind is list or hints[-1] is Ellipsis:
        hints = hints[:1] * len(plain)
    if len(hints) != len(plain):
        raise UnreadableStateError(where, f"expected {len(hints)} values, not {len(plain)}")
    items = [from_plain(world, *pair, where) for pair in zip(hints, plain, strict=True)]
    return kind(*items) if is_named else kind(items)


def _record(world: BaseWorld | None, kind: type, plain: dict[str, Any], where: str) -> Any:
    if issubclass(kind, Record) and world is not None:
        name = expect(str, plain.get("is"), f"{where}.is")
        declared = world.plugins.records.get(name, kind if name == kind.key else None)
        if declared is None or not issubclass(declared, kind):
            raise VanishedError(where, unknown(kind.key, name, world.plugins.records))
        kind = declared
    values = {}
    for field in fields_of(kind):
        if field.key in plain:
            values[field.name] = from_plain(
                world, field.hint, plain[field.key], f"{where}.{field.key}"
            )
        elif field.required:
            raise UnreadableStateError(where, f"'{field.key}' is missing")
    return kind(**values)


def _array(plain: dict[str, Any], where: str) -> np.ndarray:
    try:
        packed = base64.b64decode(plain["zlib"])
        data = zlib.decompressobj().decompress(packed, MAX_ARRAY_CELLS)
        return np.frombuffer(data, plain["type"]).reshape(plain["shape"]).copy()
    except (KeyError, TypeError, ValueError, zlib.error) as error:
        raise UnreadableStateError(where, f"this array is damaged ({error})") from None
