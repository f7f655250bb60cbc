"""Documents on disk: JSON that a person can read, written wholly or not at all."""

import json
import logging
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from d2kit.engine.game import Game, StrPath
from d2kit.engine.garbage import no_collections
from d2kit.engine.saves.document import Capture, resume
from d2kit.engine.session import Session
from d2kit.formats.disk import read_file, write_atomically
from d2kit.formats.json_text import parse_json

log = logging.getLogger(__name__)

SPREAD_DEPTH = 3
"""Below this depth, each value keeps to one line: in a save, that is an entity a line."""

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def write_save(path: StrPath, session: Session) -> None:
    with no_collections():
        write_document(path, Capture(session).document())


def read_save(path: StrPath, game: Game) -> Session:
    """Load a session from a save. Raises `ContentError`, naming the file."""
    with no_collections():
        return resume(game, read_document(path), os.fspath(path))


def write_document(path: StrPath, document: Any, pause: Callable[[], None] = lambda: None) -> None:
    """Write JSON atomically. `pause` is called often, for a thread to yield in."""

    def pieces() -> Iterator[bytes]:
        for piece in as_json(document):
            yield piece.encode()
            pause()

    write_atomically(Path(path), pieces())
    log.info("Wrote %s", path)


def read_document(path: StrPath) -> Any:
    name = os.fspath(path)
    return parse_json(read_file(Path(path), name), name)


def as_json(value: Any, depth: int = 0) -> Iterator[str]:
    """JSON in small pieces, laid out to be read."""
    is_list = isinstance(value, list) and any(isinstance(item, dict | list) for item in value)
    if depth >= SPREAD_DEPTH or not value or not (is_list or isinstance(value, dict)):
        yield _one_line(value)
        return
    entries = (("", item) for item in value) if is_list else _labelled(value)
    for nth, (label, item) in enumerate(entries):
        yield f"{',' if nth else '[' if is_list else '{'}\n{' ' * (depth + 1)}{label}"
        yield from as_json(item, depth + 1)
    yield f"\n{' ' * depth}{']' if is_list else '}'}" + ("" if depth else "\n")


def _labelled(entries: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    return ((f"{_one_line(key)}: ", item) for key, item in entries.items())


def _one_line(value: Any) -> str:
    """A value as one line of JSON. Only lone surrogates, which UTF-8 cannot hold, are escaped."""
    return _encode(value).encode(errors="backslashreplace").decode()
