"""What a packed game holds: only what play needs, so that nothing private slips in."""

import ast
import posixpath
from collections.abc import Iterator

from d2kit.data.config import CONFIG_FILE
from d2kit.data.content import ASSETS
from d2kit.data.files import GameFile, Layer
from d2kit.data.loading import TABLES
from d2kit.errors import ContentError, Place
from d2kit.formats.disk import tidy_path
from d2kit.rules.game import Game

NOTICES = [
    name + suffix
    for name in ("LICENSE", "LICENCE", "COPYING", "CREDITS", "NOTICE")
    for suffix in ("", ".md", ".txt")
]
WORKING_FILES = (".pyc", ".nbi", ".nbc", ".blend", ".blend1", ".psd", ".xcf", ".kra", ".bak", "~")


class Contents:
    """`files` by their paths, and the `modules` from outside that the scripts import."""

    def __init__(self, game: Game) -> None:
        self._layer: Layer = game.content.files.layers[0]
        self.files: dict[str, GameFile] = {}
        self.modules: set[str] = set()
        config = game.config
        for path in (CONFIG_FILE, *NOTICES, TABLES, ASSETS, *map(tidy_path, config.mods)):
            for file in filter(None, [self._layer.find(path), *self._layer.listing(path)]):
                if _is_for_play(file.path):
                    self.files[file.path] = file
        for script in (*config.scripts, *config.view_scripts):
            self._add_module(tidy_path(script).removesuffix(".py"))

    def _add_module(self, stem: str) -> None:
        """With its packages, and all that it imports, even within a function."""
        if package := posixpath.dirname(stem):
            self._add_module(package)
        for file in map(self._layer.find, (f"{stem}.py", f"{stem}/__init__.py")):
            if file and file.path not in self.files:
                self.files[file.path] = file
                for level, name in _imports(file):
                    self._follow(file, level, name)

    def _follow(self, file: GameFile, level: int, name: str) -> None:
        if not level:
            self.modules.add(name)
        elif level <= len(parts := file.path.split("/")):
            self._add_module("/".join([*parts[:-level], *name.split(".")]))


def _imports(file: GameFile) -> Iterator[tuple[int, str]]:
    """Each with its number of leading dots. A name after `import` may be a module too."""
    try:
        tree = ast.parse(file.read_bytes())
    except SyntaxError as error:
        raise ContentError(Place(file.name, error.lineno or 0), error.msg) from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((0, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield 0, node.module or ""
        elif isinstance(node, ast.ImportFrom):
            prefix = f"{node.module}." if node.module else ""
            yield from ((node.level, prefix + alias.name) for alias in node.names)


def _is_for_play(path: str) -> bool:
    is_hidden = any(part.startswith(".") for part in path.split("/"))
    return not is_hidden and not path.lower().endswith(WORKING_FILES)
