"""Case-insensitive file trees over a folder or a zip."""

import io
import os
import stat
import sys
import threading
import zipfile
from abc import ABC, abstractmethod
from collections import defaultdict, deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from d2kit.data.zip_digests import ZIP_FAULTS, ZIP_METHODS, is_signed, verify_zip
from d2kit.errors import ContentError, Place
from d2kit.formats.disk import (
    ambiguous_file,
    check_file_size,
    is_file,
    is_folder,
    is_junk,
    missing_file,
    names_in,
    path_key,
    read_file,
    tidy_path,
)

MAX_ZIP_ENTRIES = 200_000
MAX_ZIP_BYTES = 16 * 2**30
MAX_FOLDER_DEPTH = 64
MAX_CASE_VARIANTS = 16
CONTENT_FOLDERS = ("assets", "tables")

_ENCRYPTED_FLAG = 0x1
_UTF8_FLAG = 0x800

Parts = tuple[str, ...]


def leaves_root(path: str) -> bool:
    """Whether a tidy path is absolute on any system, or climbs above where it starts."""
    return bool(PureWindowsPath(path).anchor) or path.partition("/")[0] == ".."


def split_path(path: str) -> Parts:
    return () if path == "." else tuple(path.split("/"))


class Tree(ABC):
    """A file tree that ignores letter case, and lists folders only as it needs them."""

    def __init__(self, root: Path, prefix: str) -> None:
        self.root = root
        self._prefix = prefix
        self._listings: dict[Parts, dict[str, list[str]]] = {}

    @abstractmethod
    def read(self, file: Parts) -> bytes: ...

    @abstractmethod
    def _names(self, folder: Parts) -> list[str]: ...

    @abstractmethod
    def _is_file(self, entry: Parts) -> bool: ...

    @property
    def signer(self) -> str:
        """The public key that signed it, or ""."""
        return ""

    def name_of(self, entry: Parts) -> str:
        return self._prefix + "/".join(entry)

    def forget(self) -> None:
        self._listings = {}

    def case_variants(self, path: Parts) -> list[Parts]:
        """Return every file or folder that matches `path` in any letter case."""
        found: list[Parts] = [()]
        for key in map(path_key, path):
            found = [
                (*entry, name) for entry in found for name in self._listing(entry).get(key, ())
            ]
            if len(found) > MAX_CASE_VARIANTS:
                raise ambiguous_file(self.name_of(path), map("/".join, found[:2]))
        return found

    def find(self, path: Parts) -> Parts | None:
        files = [entry for entry in self.case_variants(path) if self._is_file(entry)]
        if len(files) > 1:
            raise ambiguous_file(self.name_of(path), map("/".join, files))
        return files[0] if files else None

    def children(self, folder: Parts) -> Iterator[Parts]:
        for entry in self.case_variants(folder):
            for names in self._listing(entry).values():
                yield from ((*entry, name) for name in names)

    def files_under(self, folder: Parts, suffix: str | tuple[str, ...]) -> list[Parts]:
        found: list[Parts] = []
        unread, listed = deque(self.case_variants(folder)), set()
        while unread:
            entry = unread.popleft()
            if len(entry) > MAX_FOLDER_DEPTH:
                message = f"folders nest more than {MAX_FOLDER_DEPTH} deep"
                raise ContentError(Place(self.name_of(entry)), message)
            if entry and path_key(entry[-1]).endswith(suffix) and self.find(entry) == entry:
                found.append(entry)
            if (listing := self._listing(entry)) and self.identity(entry) not in listed:
                listed.add(self.identity(entry))
                unread += [(*entry, name) for names in listing.values() for name in names]
        return sorted(found, key=lambda entry: tuple(map(path_key, entry)))

    def identity(self, folder: Parts) -> Hashable:
        """Return a key that all links to a folder share, so that a walk enters it once."""
        return folder

    def _listing(self, folder: Parts) -> dict[str, list[str]]:
        if (listing := self._listings.get(folder)) is None:
            listing = {}
            for name in self._names(folder):
                if not is_junk(name):
                    listing.setdefault(path_key(name), []).append(name)
            self._listings[folder] = listing
        return listing


class FolderTree(Tree):
    def __init__(self, root: Path, prefix: str) -> None:
        super().__init__(root, prefix)
        self._real_root = root.resolve()
        self._real_paths: dict[Parts, Path] = {}
        self._plain_files: set[Parts] = set()
        """Those that a listing showed to be files and no links, and so need no further look."""

    def forget(self) -> None:
        super().forget()
        self._real_paths, self._plain_files = {}, set()

    def read(self, file: Parts) -> bytes:
        return read_file(self._real(file), self.name_of(file))

    def _names(self, folder: Parts) -> list[str]:
        if folder in self._plain_files or not is_folder(self.root.joinpath(*folder)):
            return []
        try:
            entries = list(os.scandir(self._real(folder)))
            files = (one.name for one in entries if one.is_file(follow_symlinks=False))
            self._plain_files.update((*folder, name) for name in files)
            return sorted(entry.name for entry in entries)
        except OSError as error:
            name = self.name_of(folder) or self.root.as_posix()
            message = f"the folder '{name}' cannot be read: {error.strerror}"
            raise ContentError(Place(name), message) from None

    def identity(self, folder: Parts) -> Hashable:
        return self._real(folder)

    def _is_file(self, entry: Parts) -> bool:
        try:
            return entry in self._plain_files or stat.S_ISREG(self._real(entry).stat().st_mode)
        except OSError as error:
            return isinstance(error, PermissionError)  # Reading it will say what is wrong.

    def _real(self, entry: Parts) -> Path:
        if entry in self._real_paths:
            return self._real_paths[entry]
        if entry in self._plain_files:
            return self._real(entry[:-1]) / entry[-1]
        real = Path(os.path.realpath(self._real_root.joinpath(*entry)))
        if not real.is_relative_to(self._real_root):
            message = f"this link leads outside '{self.root.as_posix()}'; put a copy in its place"
            raise ContentError(Place(self.name_of(entry)), message)
        self._real_paths[entry] = real
        return real


class ZipTree(Tree):
    """A tree that reads a zip without unpacking it to disk. One that is signed is verified."""

    def __init__(self, root: Path, prefix: str) -> None:
        super().__init__(root, prefix)
        self._opened: _Archive | None = _Archive(root)
        self._reading = threading.Lock()
        """Early releases of Python 3.12 and 3.13 let threads disturb each other's reads."""

    @property
    def signer(self) -> str:
        return self._archive.signer

    def forget(self) -> None:
        super().forget()
        self._opened = None

    def read(self, file: Parts) -> bytes:
        name = self.name_of(file)
        if (entry := self._archive.files.get(file)) is None:
            raise ContentError(Place(name), "is no longer in the zip")
        check_file_size(name, entry.file_size)
        if fault := _unreadable(entry):
            raise ContentError(Place(name), fault)
        try:
            with self._reading, self._archive.zip.open(entry) as stream:
                # Asking for the declared size keeps an entry that lies about it from inflating.
                return stream.read(entry.file_size)
        except ZIP_FAULTS as error:
            raise ContentError(Place(name), f"the zip is damaged: {error}") from None
        except MemoryError:
            raise ContentError(Place(name), "there is not enough memory to unpack it") from None

    def _names(self, folder: Parts) -> list[str]:
        return sorted(self._archive.folders.get(folder, ()))

    def _is_file(self, entry: Parts) -> bool:
        return entry in self._archive.files

    @property
    def _archive(self) -> "_Archive":
        if self._opened is None:
            self._opened = _Archive(self.root)
        return self._opened


class InnerTree(Tree):
    """One folder of another tree."""

    def __init__(self, root: Path, prefix: str, outer: Tree) -> None:
        super().__init__(root, prefix)
        folders = outer.case_variants(root.relative_to(outer.root).parts)
        if not folders or outer.find(folders[0]):
            problem = "there is no such folder in the zip; make the zip with `d2kit pack`"
            raise ContentError(Place(root.as_posix()), problem)
        self._outer, self._folder = outer, folders[0]

    def read(self, file: Parts) -> bytes:
        return self._outer.read((*self._folder, *file))

    def forget(self) -> None:
        super().forget()
        self._outer.forget()

    def _names(self, folder: Parts) -> list[str]:
        return [entry[-1] for entry in self._outer.children((*self._folder, *folder))]

    def _is_file(self, entry: Parts) -> bool:
        return self._outer.find((*self._folder, *entry)) is not None


class _ReopeningFile(io.RawIOBase):
    """A file that is open only while it is read, since Windows cannot replace an open one."""

    def __init__(self, path: Path) -> None:
        self._path, self._position = path.absolute(), 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        with self._opened() as file:
            self._position = file.seek(offset, whence)
        return self._position

    def tell(self) -> int:
        return self._position

    def read(self, size: int = -1) -> bytes:
        with self._opened() as file:
            data = file.read(size)
        self._position += len(data)
        return data

    @contextmanager
    def _opened(self) -> Iterator[io.BufferedReader]:
        with self._path.open("rb") as file:
            file.seek(self._position)
            yield file


class _Archive:
    """A zip, indexed from the folder in it that holds the game or mod."""

    def __init__(self, path: Path) -> None:
        place = Place(path.as_posix())
        try:
            self.zip = zipfile.ZipFile(_ReopeningFile(path) if sys.platform == "win32" else path)
        except ZIP_FAULTS as error:
            raise ContentError(place, f"is neither a folder nor a whole zip ({error})") from None
        entries = _entries(self.zip.infolist(), place)
        self.signer = verify_zip(path).signer if is_signed(self.zip.infolist()) else ""
        top = _top_folder(list(entries), place)
        self.files = {
            file[len(top) :]: entry for file, entry in entries.items() if file[: len(top)] == top
        }
        self.folders: dict[Parts, set[str]] = defaultdict(set)
        for file in self.files:
            for depth, name in enumerate(file):
                self.folders[file[:depth]].add(name)


def holder_of(root: Path) -> Path:
    """The zip that a path leads into, as that of a packed game's own mod does; else the path."""
    return next(filter(is_file, root.parents), root)


def open_tree(root: Path, prefix: str) -> Tree:
    place = Place(root.as_posix())
    if (holder := holder_of(root)) != root:
        return InnerTree(root, prefix, ZipTree(holder, f"{holder.as_posix()}/"))
    try:
        mode = root.stat().st_mode
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise ContentError(place, missing_file(root.name, names_in(root.parent))) from None
    except OSError as error:
        raise ContentError(place, f"cannot be read: {error.strerror}") from None
    return FolderTree(root, prefix) if stat.S_ISDIR(mode) else ZipTree(root, prefix)


def _entries(listed: list[zipfile.ZipInfo], place: Place) -> dict[Parts, zipfile.ZipInfo]:
    if len(listed) > MAX_ZIP_ENTRIES:
        raise ContentError(place, f"holds {len(listed):,} files; the limit is {MAX_ZIP_ENTRIES:,}")
    if sum(entry.file_size for entry in listed) > MAX_ZIP_BYTES:
        raise ContentError(place, f"unpacks to more than the limit of {MAX_ZIP_BYTES >> 30} GB")
    entries = {}
    for entry in listed:
        if entry.filename.endswith(("/", "\\")):
            continue
        path = tidy_path(_entry_name(entry))
        if leaves_root(path):
            raise ContentError(place, f"the entry '{entry.filename}' leads outside the zip")
        file = split_path(path)
        if len(file) > MAX_FOLDER_DEPTH:
            raise ContentError(place, f"folders nest more than {MAX_FOLDER_DEPTH} deep")
        if file and not any(map(is_junk, file)):
            entries[file] = entry  # A file that was added again replaces the first, as in unzip.
    return entries


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """Decode an entry's name. macOS writes UTF-8 without the flag, so it reads as code page 437."""
    if entry.flag_bits & _UTF8_FLAG:
        return entry.filename
    try:
        return entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


def _top_folder(files: list[Parts], place: Place) -> Parts:
    """Find the folder in a zip that holds the game, which may be its root or lie deeper."""
    holders = {
        file[:depth]
        for file in files
        for depth, name in enumerate(file[:-1])
        if path_key(name) in CONTENT_FOLDERS
    }
    if not holders:
        tops = {file[:-1][:1] for file in files}
        is_wrapped = len(tops) == 1 and (*min(tops), "__init__.py") not in files
        return tops.pop() if is_wrapped else ()
    least_depth = min(map(len, holders))
    top, *others = sorted(holder for holder in holders if len(holder) == least_depth)
    if others:
        both = f"'{'/'.join(top)}' and '{'/'.join(others[0])}'"
        raise ContentError(place, f"holds both {both}; zip each game or mod on its own")
    return top


def _unreadable(entry: zipfile.ZipInfo) -> str:
    if entry.flag_bits & _ENCRYPTED_FLAG:
        return "needs a password; zip it again without one"
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "is a link; zip the file itself"
    if entry.compress_type not in ZIP_METHODS:
        return "is packed by an unusual method; zip it again with Deflate"
    return ""
