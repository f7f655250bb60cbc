"""A game's Python: its scripts, and all that they import, found without running them."""

import ast
import posixpath
from collections.abc import Iterable

from d2kit.data.files import FileLayer, GameFile
from d2kit.errors import ContentError, Place
from d2kit.formats.disk import tidy_path


class ScriptImports:
    """Follows imports. `trees` has each file that is reached, and `modules` the outside names.

    An import within a function counts too.
    """

    def __init__(self, layer: FileLayer, scripts: Iterable[str]) -> None:
        self._layer = layer
        self.trees: dict[GameFile, ast.Module] = {}
        self.modules: set[str] = set()
        for script in scripts:
            self._add_module(tidy_path(script).removesuffix(".py"))

    def _add_module(self, stem: str) -> None:
        if package := posixpath.dirname(stem):
            self._add_module(package)
        for file in map(self._layer.find, (f"{stem}.py", f"{stem}/__init__.py")):
            if file and file not in self.trees:
                self.trees[file] = _parsed(file)
                for node in ast.walk(self.trees[file]):
                    if isinstance(node, ast.Import):
                        self.modules |= {alias.name for alias in node.names}
                    elif isinstance(node, ast.ImportFrom):
                        self._follow(file, node)

    def _follow(self, file: GameFile, node: ast.ImportFrom) -> None:
        """Follow one file's imports. In `from a import b`, `b` may be a module too."""
        package = node.module.split(".") if node.module else []
        names = [[*package, alias.name] for alias in node.names]
        if not node.level:
            self.modules |= {".".join(name) for name in (package, *names) if "*" not in name}
        elif node.level <= len(path := file.path.split("/")):
            for name in names:
                self._add_module("/".join([*path[: -node.level], *name]))


def _parsed(file: GameFile) -> ast.Module:
    try:
        return ast.parse(file.read_bytes())
    except SyntaxError as error:
        raise ContentError(Place(file.name, error.lineno or 0), error.msg) from None
