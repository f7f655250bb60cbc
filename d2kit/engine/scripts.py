"""A game's own Python, imported from its folder or zip and again whenever it has changed."""

import importlib
import sys
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.abc import MetaPathFinder, SourceLoader
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any

from d2kit.data.files import FileLayer, GameFile
from d2kit.engine.plugin import Plugin
from d2kit.engine.script_errors import SCRIPT_MODULE_PREFIX, blame
from d2kit.errors import ContentError, Place
from d2kit.formats.disk import tidy_path


@dataclass(eq=False)
class Scripts:
    """The plugins that some scripts hold at their top level, and the code that was run for them."""

    root: Path
    names: tuple[str, ...]
    plugins: list[Plugin] = field(default_factory=list)
    code: dict[str, bytes] = field(default_factory=dict)

    def is_current(self, layer: FileLayer, names: tuple[str, ...]) -> bool:
        files = ((layer.find(path), code) for path, code in self.code.items())
        is_same = (self.root, self.names) == (layer.root, names)
        return is_same and all(file and file.read_bytes() == code for file, code in files)


class _Source(SourceLoader):
    """Loads a script's source. Cached bytecode would miss a second edit within the same second."""

    def __init__(self, file: GameFile, filename: str, code: dict[str, bytes]) -> None:
        self.code = code
        self.file = file
        self.filename = filename

    def get_data(self, path: str) -> bytes:
        return self.code.setdefault(self.file.path, self.file.read_bytes())

    def get_filename(self, name: str | None = None) -> str:
        return self.filename


class _LayerFinder(MetaPathFinder):
    """Presents a game or a mod as one package, so its scripts reach each other by `from .`."""

    def __init__(self, layer: FileLayer, code: dict[str, bytes]) -> None:
        self.code = code
        self.layer = layer
        self.package = _package_name(layer.root.resolve())

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        package, *parts = name.split(".")
        if package != self.package:
            return None
        stem = "/".join(parts)
        file = parts and (self.layer.find(f"{stem}/__init__.py") or self.layer.find(f"{stem}.py"))
        if not file:
            is_folder = not parts or self.layer.listing(stem, ".py")
            return ModuleSpec(name, None, is_package=True) if is_folder else None
        source = _Source(file, str(self.layer.root / file.path), self.code)
        spec = ModuleSpec(
            name, source, origin=source.filename, is_package=file.path != f"{stem}.py"
        )
        spec.has_location = True
        return spec

    def install(self) -> None:
        sys.meta_path[:] = [
            self,
            *(one for one in sys.meta_path if getattr(one, "package", "") != self.package),
        ]
        for name in [name for name in sys.modules if name.partition(".")[0] == self.package]:
            del sys.modules[name]


def _package_name(root: Path) -> str:
    """Cached kernels hold it, so it ignores where a standalone program is: an AppImage moves."""
    if hasattr(sys, "frozen") and root.is_relative_to(program := Path(sys.prefix).parent):
        root = root.relative_to(program)
    return f"{SCRIPT_MODULE_PREFIX}{zlib.crc32(bytes(root)):08x}"


def load_scripts(
    layer: FileLayer, names: tuple[str, ...], earlier: Iterable[Scripts] = ()
) -> Scripts:
    """Import these files or packages, unless one of `earlier` ran the very same code."""
    if current := next((one for one in earlier if one.is_current(layer, names)), None):
        return current
    scripts = Scripts(layer.root, names)
    finder = _LayerFinder(layer, scripts.code)
    finder.install()
    for script in names:
        stem = tidy_path(script).removesuffix(".py").strip("/")
        name = f"{finder.package}.{stem.replace('/', '.')}"
        if "" in name.split(".") or finder.find_spec(name) is None:
            raise ContentError(Place(script), "there is no such Python file or package in the game")
        try:
            module = importlib.import_module(name)
        except (Exception, SystemExit) as error:
            raise blame(error, Place(script)) from error
        scripts.plugins += [value for value in vars(module).values() if isinstance(value, Plugin)]
    return scripts
