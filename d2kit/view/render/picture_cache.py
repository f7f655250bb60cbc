"""The disk cache of decoded pictures, which is many times quicker than decoding.

An entry is named after all that it was made from, so none is ever stale. Without the folder,
everything works, and is only slower.
"""

import ctypes
import hashlib
import io
import math
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO

import numpy as np
import PIL

from d2kit.errors import D2KitError
from d2kit.formats.disk import write_atomically
from d2kit.jit import user_cache

MOST_BYTES = 1 << 30
"""Beyond this, the entries that were used longest ago are deleted."""
WORTH_KEEPING = 16_000
"""What is made from fewer bytes is as quick to make again."""
MAPPED_FROM = 1 << 20
"""In bytes. Checking an entry leaves it in the system's own cache, so it needs no second copy."""
SUFFIX, DIGEST_BYTES = ".arrays", 32
"""An entry is the SHA-256 of the rest of it, and then arrays as `np.save` writes them."""
DECODERS = (
    "formats/*.py",
    "formats/aseprite/*.py",
    "formats/sprites/*.py",
    "data/sprite_descriptions.py",
    "data/sprites.py",
    "data/stances.py",
    "data/user_data.py",
    "view/render/picture_sets.py",
    "view/render/tile_pictures.py",
    "view/sprite_pictures.py",
)
"""The code that decides what an entry holds, with Pillow."""

Arrays = Sequence[np.ndarray]


def cache_folder() -> Path:
    return user_cache() / "pictures"


def cached(inputs: Callable[[], Sequence[bytes]], make: Callable[[], Arrays]) -> Arrays:
    """`make()`, or what it gave when the inputs were last the same."""
    before = inputs()
    if sum(map(len, before)) < WORTH_KEEPING:
        return make()
    path = entry_path(before)
    with suppress(OSError):
        return _read(path)
    arrays = make()
    _release_freed_memory()
    if inputs() == before:  # Or a file was saved meanwhile.
        with suppress(D2KitError):
            write_entry(path, arrays)
    return arrays


def entry_path(inputs: Sequence[bytes]) -> Path:
    digest = hashlib.sha256(_decoders_digest())
    for part in inputs:
        digest.update(hashlib.sha256(part).digest())
    return cache_folder() / f"{digest.hexdigest()[:32]}{SUFFIX}"


def write_entry(path: Path, arrays: Arrays) -> None:
    """Write arrays to the cache, and evict old entries. Raises `D2KitError`."""
    body = io.BytesIO()
    for array in arrays:
        np.save(body, np.ascontiguousarray(array))
    data = body.getvalue()
    write_atomically(path, [hashlib.sha256(data).digest(), data])
    with suppress(OSError):  # Another game may be doing the same.
        _delete_oldest(path.parent)


def _read(path: Path) -> Arrays:
    with path.open("rb") as file:
        if file.read(DIGEST_BYTES) != hashlib.file_digest(file, "sha256").digest():
            raise OSError(f"{path} is damaged")
        end, arrays = file.tell(), []
        file.seek(DIGEST_BYTES)
        while file.tell() < end:
            arrays.append(_next_array(file))
    with suppress(OSError):
        path.touch()
    return arrays


def _next_array(file: BinaryIO) -> np.ndarray:
    start = file.tell()
    np.lib.format.read_magic(file)
    shape, _, dtype = np.lib.format.read_array_header_1_0(file)
    if math.prod(shape) * dtype.itemsize < MAPPED_FROM:
        file.seek(start)
        return np.load(file)
    offset = file.tell()
    mapped = np.memmap(file, dtype, "r", offset, shape)
    file.seek(offset + mapped.nbytes)
    return np.asarray(mapped)


def _delete_oldest(folder: Path) -> None:
    entries = {path: path.stat() for path in folder.glob(f"*{SUFFIX}")}
    kept_bytes = 0
    for path in sorted(entries, key=lambda path: entries[path].st_mtime, reverse=True):
        kept_bytes += entries[path].st_size
        if kept_bytes > MOST_BYTES:
            path.unlink(missing_ok=True)


@cache
def _decoders_digest() -> bytes:
    package = Path(__file__).parents[2]
    files = [file for pattern in DECODERS for file in sorted(package.glob(pattern))]
    code = b"".join(file.read_bytes() for file in files)
    return hashlib.sha256(code + PIL.__version__.encode()).digest()


def _release_freed_memory() -> None:
    """Have glibc return the hundreds of megabytes that decoding pictures went through."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
