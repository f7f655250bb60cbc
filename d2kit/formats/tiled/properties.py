"""Reading Tiled's custom properties."""

import math
from contextlib import suppress
from typing import Any

from d2kit.errors import ContentError, Place, unknown
from d2kit.formats.tiled.corrections import PROPERTY_CASTS
from d2kit.formats.tiled.elements import BOOLEANS, TmxElement, quoted
from d2kit.formats.tiled.model import FileRef, ObjectRef, Properties

PROPERTY_TYPES = ("string", "int", "float", "bool", "color", "file", "object", "class", "list")
SCALARS = {"int": "a whole number", "float": "a number", "bool": "true or false", "object": "an id"}


def read_properties(owner: TmxElement) -> dict[str, Any]:
    properties: dict[str, Any] = {}
    for entry in owner.all("properties", "property"):
        name, value = entry.get("name").strip().lower(), _value(entry)
        if properties.setdefault(name, value) != value:
            raise entry.error(f"two properties are called '{name}' (case is ignored); remove one")
    return properties


def flag_property(properties: Properties, name: str, place: Place) -> bool | None:
    """Return a bool property, or None if it is unset. Old versions of Tiled saved only strings."""
    value = properties.get(name)
    return None if value in (None, "") else _cast("bool", value, name, place)


def number_property(properties: Properties, name: str, place: Place, default: float = 0) -> float:
    value = properties.get(name)
    return default if value in (None, "") else _cast("float", value, name, place)


def _value(entry: TmxElement) -> Any:
    """Read one property. pytmx refuses classes and lists, and leaves colours and files as text."""
    kind, text = entry.get("type") or "string", entry.get("value", entry.text)
    match kind:
        case "string":
            return text
        case "class":
            return read_properties(entry)
        case "list":
            return tuple(map(_value, entry.all("item")))
        case "color":
            return entry.color("value")
        case "file":
            return FileRef(text, entry.file) if text else None
        case _ if kind not in SCALARS:
            raise entry.error(unknown("property type", kind, PROPERTY_TYPES))
    value = _cast(kind, text.strip() or "0", entry.get("name"), entry.place)
    return value if kind != "object" else ObjectRef(value) if value else None


def _cast(kind: str, written: Any, name: str, place: Place) -> Any:
    """Convert with pytmx, which by itself takes nan for a number and "tomato" for true."""
    text = str(written).strip().lower()
    with suppress(ValueError):
        value = PROPERTY_CASTS[kind](text)
        if text in BOOLEANS if kind == "bool" else abs(value) < math.inf:
            return value
    shown = quoted(written) if isinstance(written, str) else repr(written)
    raise ContentError(place, f"property '{name}' must be {SCALARS[kind]}, not {shown}")
