"""Files in memory that take the place of a tree's own, as a host's edits do for a guest."""

from collections.abc import Mapping

from d2kit.data.file_layers import Parts, Tree, split_path
from d2kit.formats.disk import path_key


class PatchedTree(Tree):
    """A tree with some files replaced or added, and those whose patch is None taken away."""

    def __init__(self, own: Tree, patches: Mapping[str, bytes | None]) -> None:
        super().__init__(own.root, own.name_of(()))
        self._own = own
        self._patches = {_keys(split_path(path)): data for path, data in patches.items()}
        self._added = [split_path(path) for path, data in patches.items() if data is not None]

    def read(self, file: Parts) -> bytes:
        patch = self._patches.get(_keys(file))
        return self._own.read(self._own.find(file) or file) if patch is None else patch

    def forget(self) -> None:
        super().forget()
        self._own.forget()

    def _names(self, folder: Parts) -> list[str]:
        depth = len(folder)
        own = (one for one in self._own.children(folder) if _keys(one) not in self._patches)
        added = (one for one in self._added if _keys(one[:depth]) == _keys(folder))
        names = (one[depth] for one in (*added, *own) if len(one) > depth)
        return list({path_key(name): name for name in names}.values())

    def _is_file(self, entry: Parts) -> bool:
        return self._patches.get(_keys(entry)) is not None or self._own.find(entry) is not None


def _keys(path: Parts) -> Parts:
    return tuple(map(path_key, path))
