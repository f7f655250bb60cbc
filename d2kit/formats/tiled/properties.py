"""Custom properties of every type."""

import math
from typing import Any

from d2kit.errors import ContentError, Place, unknown
from d2kit.formats.tiled.model import FileRef, ObjectRef, Properties
from d2kit.formats.tiled.node import TRUTHS, Node, quoted

PROPERTY_TYPES = ("string", "int", "float", "bool", "color", "file", "object", "class", "list")
EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "object": "an id",
}


def read_properties(owner: Node) -> dict[str, Any]:
    properties: dict[str, Any] = {}
    for node in owner.all("properties", "property"):
        name, value = node.get("name").strip().lower(), _value(node)
        if properties.setdefault(name, value) != value:
            raise node.error(f"two properties are called '{name}' (case is ignored); remove one")
    return properties


def flag_property(properties: Properties, name: str, place: Place) -> bool | None:
    """None if it is not set. Old versions of Tiled had only strings, so those count too."""
    value = properties.get(name)
    if value is None or value == "":
        return None
    if (truth := TRUTHS.get(str(value).strip().lower())) is None:
        raise ContentError(place, f"property '{name}' must be true or false, not {value!r}")
    return truth


def number_property(properties: Properties, name: str, place: Place, default: float = 0) -> float:
    value = properties.get(name)
    if value is None or value == "":
        return default
    try:
        return _finite(str(value))
    except ValueError:
        raise ContentError(place, f"property '{name}' must be a number, not {value!r}") from None


def _value(node: Node) -> Any:
    kind, text = node.get("type") or "string", node.get("value", node.text)
    match kind:
        case "string":
            return text
        case "class":
            return read_properties(node)
        case "list":
            return tuple(_value(item) for item in node.all("item"))
        case "color":
            return node.colour("value")
        case "file":
            return FileRef(text, node.file) if text else None
        case _ if kind in EXPECTED:
            return _scalar(node, kind, text.strip() or "0")
    raise node.error(unknown("property type", kind, PROPERTY_TYPES))


def _scalar(node: Node, kind: str, text: str) -> Any:
    try:
        match kind:
            case "bool":
                return TRUTHS[text.lower()]
            case "float":
                return _finite(text)
            case "int":
                return int(text)
        return ObjectRef(int(text)) if int(text) else None
    except (KeyError, ValueError):
        message = f"property '{node.get('name')}' must be {EXPECTED[kind]}, not {quoted(text)}"
        raise node.error(message) from None


def _finite(text: str) -> float:
    if not math.isfinite(value := float(text)):
        raise ValueError(text)
    return value
