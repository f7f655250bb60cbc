"""Letting a game use another's assets without copying them."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from d2kit.data.content import ASSETS
from d2kit.data.file_layers import FolderTree, Parts, Tree
from d2kit.formats.disk import path_key, tidy_path


class BorrowingTree(Tree):
    """A game's files, and those under the lender's `assets/` that match a pattern and it lacks."""

    def __init__(self, own: Tree, lender: Path, patterns: Sequence[str]) -> None:
        super().__init__(own.root, prefix="")
        self._own, self._lender = own, FolderTree(lender, prefix=f"{lender.as_posix()}/")
        self._borrowed: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
        """The names in each folder. Both are looked up by `path_key`."""
        wanted = [path_key(f"{ASSETS}/{tidy_path(pattern)}") for pattern in patterns]
        for file in self._lender.files_under((ASSETS,), ""):
            keys = tuple(map(path_key, file))
            if any(fnmatchcase("/".join(keys), pattern) for pattern in wanted):
                for depth, name in enumerate(file):
                    self._borrowed[keys[:depth]][keys[depth]] = name

    def read(self, file: Parts) -> bytes:
        borrowed = None if self._own.find(file) else self._lender.find(file)
        return self._lender.read(borrowed) if borrowed else self._own.read(file)

    def forget(self) -> None:
        super().forget()
        self._own.forget()

    def _names(self, folder: Parts) -> list[str]:
        own = [entry[-1] for entry in self._own.children(folder) if entry[:-1] == folder]
        hidden = set(map(path_key, own))
        borrowed = self._borrowed.get(tuple(map(path_key, folder)), {})
        return own + [name for key, name in borrowed.items() if key not in hidden]

    def _is_file(self, entry: Parts) -> bool:
        if self._own.case_variants(entry):
            return self._own.find(entry) is not None
        return self._lender.find(entry) is not None

    def identity(self, folder: Parts) -> Hashable:
        return self._own.identity(folder)
