"""Parsing JSON, with every failure raised as a `ContentError`."""

import json
from collections.abc import Callable
from typing import Any

from d2kit.errors import ContentError, Place


def parse_json(data: bytes, file: str, object_from: Callable[[list], Any] | None = None) -> Any:
    """Parse JSON, allowing line breaks within strings: Aseprite leaves them in user data."""
    try:
        return json.loads(data, strict=False, object_pairs_hook=object_from)
    except json.JSONDecodeError as error:
        place = Place(file, error.lineno, error.colno)
        raise ContentError(place, f"this is not valid JSON: {error.msg}") from None
    except UnicodeDecodeError:
        raise ContentError(Place(file), "this is not UTF-8; save the file as UTF-8") from None
    except (ValueError, RecursionError, MemoryError):
        raise ContentError(Place(file), "the JSON nests too deeply or is too large") from None
