"""The list of the kernels that a game uses. While it holds, a launch needs no warm-up."""

import json
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import numba

from d2kit.core.random import noise
from d2kit.errors import D2KitError
from d2kit.formats.disk import write_atomically
from d2kit.jit import kit_kernels

PACKAGES = Path(__file__).parents[3]


class Entry(NamedTuple):
    module: str
    name: str
    file: str
    """In the cache. It is empty for a kernel that only others call."""


def entries_in_use() -> list[Entry]:
    return [
        Entry(one.py_func.__module__, one.py_func.__name__, file)
        for one in kit_kernels
        for file in [*map(str, one.cache_files)] or [""]
    ]


def can_keep_kernels() -> bool:
    return _path([]) is not None


def write_manifest(game: Sequence[str], entries: Iterable[Entry]) -> None:
    listed = sorted(set(entries))
    if path := _path(game):
        with suppress(D2KitError):
            write_atomically(path, [json.dumps([_stamps(listed), listed]).encode()])


def read_manifest(game: Sequence[str]) -> list[Entry] | None:
    """Return the kernels to load, or None if any may need compiling."""
    if path := _path(game):
        with suppress(OSError, ValueError, TypeError, AttributeError):
            stamps, rows = json.loads(path.read_bytes())
            entries = [Entry(*row) for row in rows]
            compiled = [entry for entry in entries if entry.file]
            if stamps == _stamps(entries) and all(Path(one.file).exists() for one in compiled):
                return compiled
    return None


def loading(entries: Iterable[Entry]) -> Iterator[None]:
    """Load a kernel a step, each in a few milliseconds."""
    for module, name, file in entries:
        if kernel := getattr(import_module(module), name, None):
            kernel.load(Path(file))
        yield


def _path(game: Sequence[str]) -> Path | None:
    """Beside one kernel, and named as its code is: for this Python and this processor."""
    kernel: Any = noise
    names = [Path(part).parent.name + Path(part).name for part in game]  # A program may be moved.
    variant = zlib.crc32(repr(names).encode())
    return (file := kernel.cache_file(())) and file.with_suffix(f".{variant:08x}.nbi")


def _stamps(entries: Iterable[Entry]) -> list[int]:
    """They change with any kernel's source, and when the kit or Numba is installed."""
    sources = sorted({PACKAGES / f"{entry.module.replace('.', '/')}.py" for entry in entries})
    installed = __file__, sys.executable if hasattr(sys, "frozen") else numba.__file__
    return [file.stat().st_mtime_ns for file in (*map(Path, installed), *sources)]
