"""A game's own Python, imported from its folder or zip afresh on each load."""

import importlib
import sys
import zlib
from collections.abc import Iterable
from importlib.abc import MetaPathFinder, SourceLoader
from importlib.machinery import ModuleSpec
from typing import Any

from d2kit.data.files import GameFile, Layer
from d2kit.errors import ContentError, Place
from d2kit.rules.plugin import Plugin
from d2kit.rules.script_errors import SCRIPT_MODULE_PREFIX, blame


class _Source(SourceLoader):
    """Never cached as bytecode, which would miss a second edit within the same second."""

    def __init__(self, file: GameFile, filename: str) -> None:
        self.file = file
        self.filename = filename

    def get_data(self, path: str) -> bytes:
        return self.file.read_bytes()

    def get_filename(self, name: str | None = None) -> str:
        return self.filename


class _LayerFinder(MetaPathFinder):
    """Presents a game or a mod as one package, so its scripts reach each other by `from .`."""

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.package = f"{SCRIPT_MODULE_PREFIX}{zlib.crc32(bytes(layer.root.resolve())):08x}"

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        package, *parts = name.split(".")
        if package != self.package:
            return None
        stem = "/".join(parts)
        file = parts and (self.layer.find(f"{stem}/__init__.py") or self.layer.find(f"{stem}.py"))
        if not file:
            is_folder = not parts or self.layer.listing(stem, ".py")
            return ModuleSpec(name, None, is_package=True) if is_folder else None
        source = _Source(file, str(self.layer.root / file.path))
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


def load_scripts(layer: Layer, scripts: Iterable[str]) -> list[Plugin]:
    """The plugins that these files or packages hold at their top level, in order."""
    finder = _LayerFinder(layer)
    finder.install()
    plugins: list[Plugin] = []
    for script in scripts:
        stem = script.replace("\\", "/").removesuffix(".py").strip("/")
        name = f"{finder.package}.{stem.replace('/', '.')}"
        if finder.find_spec(name) is None:
            raise ContentError(Place(script), "there is no such Python file or package in the game")
        try:
            module = importlib.import_module(name)
        except Exception as error:
            raise blame(error, Place(script)) from error
        found = (value for value in vars(module).values() if isinstance(value, Plugin))
        plugins += [plugin for plugin in found if plugin not in plugins]
    return plugins
