"""Formatting typed values as table text."""

import dataclasses
import typing
from collections.abc import Mapping
from typing import Any

from d2kit.core.schema import unwrap
from d2kit.data.decode import ComponentSettings, holds_brackets, record_fields
from d2kit.data.sexp import quote
from d2kit.data.values import Call, Hex, Lower, Ref, Roll


def as_written(hint: Any, value: Any) -> str:
    bare, marks, _ = unwrap(hint)
    arguments = typing.get_args(bare) or (Any,)
    if value is None or isinstance(value, bool):
        return "t" if value else "nil"
    if any(isinstance(mark, Hex) for mark in marks):
        return f'"#{value:06x}"'
    if isinstance(value, int | float):
        return repr(value).removesuffix(".0")
    if isinstance(value, str):
        is_name = bare is not str or any(isinstance(mark, Ref | Lower) for mark in marks)
        return value if is_name and value.replace("-", "_").isidentifier() else quote(value)
    if isinstance(value, Call):
        return str(value)
    if isinstance(value, ComponentSettings):
        return value.text
    if isinstance(value, Roll) and value == Roll(value.low):
        return as_written(float, value.low)
    if dataclasses.is_dataclass(value) or hasattr(value, "_fields"):
        return _record(value)
    if isinstance(value, Mapping):
        items = [f":{key} {as_written(arguments[-1], item)}" for key, item in value.items()]
    else:
        is_uniform = ... in arguments or len(arguments) == 1
        hints = arguments[:1] * len(value) if is_uniform else arguments
        items = [as_written(*pair) for pair in zip(hints, value, strict=True)]
    return f"({' '.join(items)})"


def _record(record: Any) -> str:
    """Format a record. Its leading values go unnamed, until one is left out."""
    kind: type = type(record)
    items, is_leading = [], True
    for field in record_fields(kind):
        value = getattr(record, field.name)
        is_leading &= value != field.default
        if value != field.default:
            items.append(f":{field.key} " * (not is_leading) + as_written(field.hint, value))
        is_leading &= not holds_brackets(field)  # It would take an unnamed list for its own.
    return f"({' '.join(items)})"
