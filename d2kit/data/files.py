"""A game's files: a stack of folders and zips, with mods over the game."""

import os
import posixpath
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from d2kit.data.file_layers import Parts, leaves_root, open_tree, split_path
from d2kit.errors import ContentError, Place, nearest
from d2kit.formats.disk import DiskFile, missing_file, path_key, tidy_path  # noqa: F401


@dataclass(frozen=True)
class GameFile:
    """A `Resource` in a game or mod. Its siblings are looked up in every layer."""

    name: str
    path: str
    layer: "FileLayer | None" = field(repr=False, compare=False)
    files: "Files" = field(repr=False, compare=False)

    def exists(self) -> bool:
        return self.layer is not None

    def is_folder(self) -> bool:
        return not self.exists() and bool(self.files_under())

    def files_under(self) -> dict[str, "GameFile"]:
        depth = len(split_path(self.path))
        topmost = {path_key(file.path): file for file in self.files.listing(self.path)}
        return {"/".join(split_path(file.path)[depth:]): file for file in topmost.values()}

    def read_bytes(self) -> bytes:
        if self.layer is None:
            raise ContentError(Place(self.name), self.files.missing(self.path))
        return self.layer.tree.read(split_path(self.path))

    def sibling(self, relative: str) -> "GameFile":
        mentioned = tidy_path(relative)
        if not leaves_root(mentioned) or mentioned.startswith(".."):
            mentioned = posixpath.join(posixpath.dirname(self.path), mentioned)
        if leaves_root(tidy_path(mentioned)):
            raise ContentError(Place(self.name), _outside(relative))
        return self.files.get(mentioned)


class FileLayer:
    """One layer of files: the game itself, or one mod."""

    def __init__(self, files: "Files", root: Path, is_mod: bool) -> None:
        self.root = root
        self.tree = open_tree(root, prefix=f"{root.as_posix()}/" if is_mod else "")
        self.name = name_of(root)
        self.signer = self.tree.signer
        self._files = files

    def find(self, path: str) -> GameFile | None:
        file = self.tree.find(_inside(path))
        return self._resource(file) if file else None

    def listing(self, folder: str, suffix: str | tuple[str, ...] = "") -> list[GameFile]:
        """List the files at any depth under `folder`, in the same order on every system."""
        return [self._resource(file) for file in self.tree.files_under(_inside(folder), suffix)]

    def _resource(self, file: Parts) -> GameFile:
        return GameFile(self.tree.name_of(file), "/".join(file), self, self._files)


class Files:
    """A game and then its mods, each a folder or a zip. A later file hides an earlier one."""

    def __init__(self, roots: Iterable[str | os.PathLike[str]]) -> None:
        self.layers = tuple(
            FileLayer(self, Path(root), is_mod=number > 0) for number, root in enumerate(roots)
        )

    def get(self, path: str) -> GameFile:
        """Return the topmost file at a path. A missing one is an error only once it is read."""
        for layer in reversed(self.layers):
            if file := layer.find(path):
                return file
        return GameFile(tidy_path(path), tidy_path(path), None, self)

    def exists(self, path: str) -> bool:
        return self.get(path).exists()

    def missing(self, path: str) -> str:
        """Return the message for a missing file, suggesting the nearest one that exists."""
        folder: Parts = ()
        for part in _inside(path)[:-1]:
            entries = {path_key(entry[-1]): entry for entry in self._children(folder)}
            if not (likely := nearest(path_key(part), entries)):
                return missing_file(tidy_path(path), ())
            folder = entries[likely]
        neighbours = {"/".join(entry) for entry in self._children(folder)} - {tidy_path(path)}
        return missing_file(tidy_path(path), neighbours)

    def listing(self, folder: str, suffix: str | tuple[str, ...] = "") -> list[GameFile]:
        """List each layer's files in turn, the game's first, even those that a mod hides."""
        return [file for layer in self.layers for file in layer.listing(folder, suffix)]

    def forget(self) -> None:
        """Clear the cached listings, after files are added, removed or renamed."""
        for layer in self.layers:
            layer.tree.forget()

    def _children(self, folder: Parts) -> list[Parts]:
        return [entry for layer in self.layers for entry in layer.tree.children(folder)]


def name_of(root: Path) -> str:
    """The name of a game's or a mod's folder, or of its zip without the ending."""
    return root.stem if root.is_file() or root.suffix.lower() == ".zip" else root.resolve().name


def _inside(path: str) -> Parts:
    if leaves_root(tidy := tidy_path(path)):
        raise ContentError(Place(path), _outside(path))
    return split_path(tidy)


def _outside(path: str) -> str:
    return f"'{path}' is outside the game; move the file into it and use a relative path"
