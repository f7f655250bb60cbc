"""Documents on disk: JSON that a person can read, written wholly or not at all."""

import json
import os
import secrets
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from d2kit.errors import ContentError, D2KitError, Place
from d2kit.rules.game import Game, StrPath
from d2kit.rules.saves.document import Capture, resume
from d2kit.rules.session import Session

LARGEST_DOCUMENT = 256 * 2**20
SPREAD_DEPTH = 3
"""Below this depth, each value keeps to one line: in a save, that is an entity a line."""
UNFINISHED = ".unfinished"


def write_save(path: StrPath, session: Session) -> None:
    write_document(path, Capture(session).document())


def read_save(path: StrPath, game: Game) -> Session:
    """Raises `ContentError`, naming the file."""
    return resume(game, read_document(path), os.fspath(path))


def write_document(path: StrPath, document: Any, pause: Callable[[], None] = lambda: None) -> None:
    """`pause` is called often, for a thread to give way in."""

    def pieces() -> Iterator[bytes]:
        for piece in as_json(document):
            yield piece.encode()
            pause()

    write_atomically(Path(path), pieces())


def read_document(path: StrPath) -> Any:
    name = os.fspath(path)
    try:
        with Path(path).open("rb") as file:
            data = file.read(LARGEST_DOCUMENT + 1)
        if len(data) > LARGEST_DOCUMENT:
            raise ContentError(Place(name), f"this is larger than {LARGEST_DOCUMENT >> 20} MB")
        return json.loads(data)
    except OSError as error:
        raise ContentError(Place(name), f"this cannot be read: {error.strerror}") from None
    except json.JSONDecodeError as error:
        place = Place(name, error.lineno, error.colno)
        raise ContentError(place, f"this is damaged, or is not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise ContentError(Place(name), "this is damaged, or is not JSON in UTF-8") from None


def write_atomically(path: Path, pieces: Iterable[bytes]) -> None:
    """Whatever goes wrong, and whenever, `path` holds all of the old or all of the new."""
    target = path.resolve()
    unfinished = target.parent / f".{secrets.token_hex(4)}{UNFINISHED}"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and not target.is_file():
            raise D2KitError(f"{path}: this cannot be written: it is not a file")
        try:
            with unfinished.open("xb") as file:
                file.writelines(pieces)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise D2KitError(f"{path}: this cannot be written: {error.strerror}") from None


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
    """Letters stay legible; only half a surrogate pair, which UTF-8 cannot hold, is escaped."""
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()
