"""Reading and writing files on disk, with paths that mean the same on every system."""

import os
import posixpath
import re
import secrets
import stat
import time
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import filterfalse
from pathlib import Path

from d2kit.errors import ContentError, D2KitError, Place, nearest

MAX_FILE_BYTES = 256 * 2**20
MAX_FILES_LISTED = 200_000
NAMES_REMEMBERED = 16_384
PIECE_BYTES = 2**20
UNFINISHED = ".unfinished"
REPLACE_WAITS = (0.01, 0.05, 0.1, 0.3)


# What file managers and editors leave behind: hidden files, resource forks, backups, autosaves.
_JUNK = re.compile(r"\..*|__macosx|__pycache__|thumbs\.db|desktop\.ini|.*~|#.*#", re.IGNORECASE)


def is_junk(name: str) -> bool:
    return bool(_JUNK.fullmatch(name))


@lru_cache(maxsize=NAMES_REMEMBERED)
def path_key(path: str) -> str:
    """Return a key that is equal for spellings that Windows or macOS treats as the same file."""
    return unicodedata.normalize("NFC", path).casefold()


def tidy_path(path: str) -> str:
    """Normalise a path: use forward slashes, and resolve `.` and `..` where possible."""
    return posixpath.normpath(path.replace("\\", "/"))


def exists(path: Path) -> bool:
    return _mode(path) != 0


def is_file(path: Path) -> bool:
    return stat.S_ISREG(_mode(path))


def is_folder(path: Path) -> bool:
    return stat.S_ISDIR(_mode(path))


def _mode(path: Path) -> int:
    """Return the file mode, or 0. `Path.is_file` raises on an overlong name or a closed folder."""
    try:
        return path.stat().st_mode
    except (OSError, ValueError):
        return 0


def missing_file(name: str, neighbours: Iterable[str]) -> str:
    """Return a "no such file" message that suggests the most similar of `neighbours`."""
    by_name = {path_key(posixpath.basename(path)): path for path in sorted(neighbours)}
    likely = nearest(path_key(posixpath.basename(name)), by_name)
    advice = f"; did you mean '{by_name[likely]}'?" if likely else ""
    return f"no such file '{name}'{advice}"


def ambiguous_file(name: str, matches: Iterable[str]) -> ContentError:
    spellings = " or ".join(f"'{match}'" for match in sorted(matches))
    advice = "Windows and macOS cannot tell them apart, so rename or remove one"
    return ContentError(Place(name), f"this could be {spellings}: {advice}")


def check_file_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        message = f"the file holds {size / 2**20:,.0f} MB; the limit is {MAX_FILE_BYTES >> 20} MB"
        raise ContentError(Place(name), message)


def read_file(path: Path, name: str) -> bytes:
    try:
        with path.open("rb") as file:
            check_file_size(name, size := os.fstat(file.fileno()).st_size)
            data = file.read(size or MAX_FILE_BYTES + 1)  # A pipe has no size.
        check_file_size(name, len(data))
        return data
    except OSError as error:
        raise ContentError(Place(name), f"cannot be read: {error.strerror}") from None
    except MemoryError:
        raise ContentError(Place(name), "there is not enough memory to read it") from None


def write_atomically(path: Path, pieces: Iterable[bytes]) -> None:
    """Write a file so that, after any failure, it holds all of the old or all of the new data."""
    target = Path(os.path.realpath(path))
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
            _replace(unfinished, target)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise D2KitError(f"{path}: this cannot be written: {error.strerror}") from None


def copy_atomically(source: Path, target: Path) -> None:
    def pieces() -> Iterator[bytes]:
        with source.open("rb") as file:  # Closed before the rename, in case it is the target.
            yield from iter(lambda: file.read(PIECE_BYTES), b"")

    write_atomically(target, pieces())


def _replace(new: Path, old: Path) -> None:
    """Rename with retries, since Windows refuses while a virus scanner or indexer reads a file."""
    for seconds in REPLACE_WAITS:
        try:
            new.replace(old)
            return
        except PermissionError:
            time.sleep(seconds)
    new.replace(old)


def names_in(folder: Path) -> list[str]:
    """Return the sorted names in a folder, or none if it cannot be listed."""
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except (OSError, ValueError):
        return []


@dataclass(frozen=True)
class DiskFile:
    """A `Resource` outside any game, which may refer to files anywhere on this computer."""

    path: str | os.PathLike[str]

    @cached_property
    def name(self) -> str:
        return posixpath.normpath(Path(self.path).as_posix())

    def exists(self) -> bool:
        return is_file(Path(self.path))

    def is_folder(self) -> bool:
        return is_folder(Path(self.path))

    def files_under(self) -> dict[str, "DiskFile"]:
        files = {}
        for folder, folders, names in os.walk(self.path):
            folders[:] = filterfalse(is_junk, folders)
            for path in (Path(folder, name) for name in filterfalse(is_junk, names)):
                files[path.relative_to(self.path).as_posix()] = DiskFile(path)
            if len(files) > MAX_FILES_LISTED:
                message = f"this folder has more than {MAX_FILES_LISTED:,} files"
                raise ContentError(Place(self.name), message)
        return files

    def read_bytes(self) -> bytes:
        path = Path(self.path)
        if is_folder(path):
            raise ContentError(Place(self.name), "this is a folder; name a file")
        if not is_file(path):
            neighbours = [name for name in names_in(path.parent) if name != path.name]
            raise ContentError(Place(self.name), missing_file(path.name, neighbours))
        return read_file(path, self.name)

    def sibling(self, relative: str) -> "DiskFile":
        wanted = tidy_path(relative)
        if wanted.startswith("//"):
            message = f"'{relative}' is on another computer; copy it beside this file"
            raise ContentError(Place(self.name), message)
        path = Path(self.path).parent
        if is_file(path / wanted):
            return DiskFile(path / wanted)
        for part in Path(wanted).parts:
            matches = [name for name in names_in(path) if path_key(name) == path_key(part)]
            if len(matches) > 1:
                raise ambiguous_file((path / part).as_posix(), matches)
            path /= matches[0] if matches else part
        return DiskFile(path)
