"""A game's files as an editor has them: its unsaved buffers over what is on disk."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pygls.workspace import PositionCodec

from d2kit.data.config import CONFIG_FILE
from d2kit.data.content import ASSETS, Content
from d2kit.data.files import GameFile
from d2kit.data.loading import TABLES
from d2kit.engine.locations import demo_folder
from d2kit.errors import ContentError, Place
from d2kit.formats.disk import is_file
from d2kit.formats.tiled.documents import JSON_SUFFIXES
from d2kit.tools.lsp.documents import Document

TILED_SUFFIXES = (".tmx", ".tsx", ".tx", *JSON_SUFFIXES)


class Documents:
    """Every file that has been asked for, kept until it changes."""

    def __init__(self, codec: PositionCodec) -> None:
        self.codec = codec
        self.open: dict[Path, Document] = {}
        self._saved: dict[Path, tuple[tuple[int, int], Document]] = {}

    def get(self, path: Path) -> Document:
        return self.open.get(path) or self.saved(path)

    def saved(self, path: Path) -> Document:
        """Return a file as it is on disk. One that cannot be read is empty, and a load says why."""
        try:
            status = path.stat()
            stamp = status.st_mtime_ns, status.st_size
            if path not in self._saved or self._saved[path][0] != stamp:
                text = path.read_bytes().decode(errors="replace")
                self._saved[path] = stamp, Document(path, text, self.codec)
        except OSError:
            return Document(path, "", self.codec)
        return self._saved[path][1]


class ProjectFiles:
    """The listings of a game and its mods. Make another when files come or go."""

    def __init__(self, root: Path, content: Content, documents: Documents) -> None:
        self.root, self._content, self._documents = root, content, documents

    @cached_property
    def assets(self) -> dict[str, GameFile]:
        """By their paths under `assets/`."""
        with suppress(ContentError):
            return self._content.files.get(ASSETS).files_under()
        return {}

    def asset(self, path: str) -> Path | None:
        with suppress(ContentError):
            return _on_disk(self._content.files.get(f"{ASSETS}/{path}"))
        return None

    def tables(self) -> Iterator[Document]:
        unsaved = filter(self.holds_table, self._documents.open)
        return map(self._documents.get, dict.fromkeys([*self.saved_tables, *unsaved]))

    def tiled_files(self) -> Iterator[Document]:
        for document in map(self._documents.get, self._tiled_files):
            if document.path.suffix.lower() != ".json" or '"tilewidth"' in document.text:
                yield document

    def holds_table(self, path: Path) -> bool:
        """Whether a load reads this file, or will once it is saved."""
        roots = (layer.root for layer in self._content.files.layers)
        return any(table_path(root, path) for root in roots) or path == self.root / CONFIG_FILE

    def is_own(self, document: Document) -> bool:
        is_kits = document.path in self._kits_tables
        return document.path.is_relative_to(self.root) and not is_kits

    def document_at(self, place: Place) -> Document:
        """Return a mistake's file. One that has none is the configuration's."""
        path = self._content.files.layers[0].root / place.file
        is_known = path in self._documents.open or is_file(path)
        return self._documents.get(path if is_known else self.root / CONFIG_FILE)

    def place_of(self, document: Document, offset: int) -> str:
        path = document.path.relative_to(self.root) if self.is_own(document) else document.path
        return f"{path.as_posix()}:{document.line_of(offset)}"

    @cached_property
    def _kits_tables(self) -> list[Path]:
        return [path.resolve() for path in self._content.plugins.default_tables.values()]

    @cached_property
    def saved_tables(self) -> dict[Path, None]:
        files = self._content.files
        listed = map(_on_disk, [files.get(CONFIG_FILE), *files.listing(TABLES, ".sexp")])
        return dict.fromkeys([*self._kits_tables, *filter(None, listed)])

    @cached_property
    def _tiled_files(self) -> list[Path]:
        files = self._content.files.listing(ASSETS, TILED_SUFFIXES)
        return list(filter(None, map(_on_disk, files)))


def table_path(root: Path, path: Path) -> str:
    """Return the path of a table file within a game or a mod, or "" if it is none of theirs."""
    parts = path.relative_to(root).parts if path.is_relative_to(root) else ()
    is_table = parts and parts[0].lower() == TABLES and path.suffix.lower() == ".sexp"
    return "/".join(parts) if is_table else ""


def _on_disk(file: GameFile) -> Path | None:
    """A file that is not in its layer's folder is borrowed, or else in a zip."""
    if file.layer is None or not file.layer.root.is_dir():
        return None
    return next(filter(is_file, (file.layer.root / file.path, demo_folder() / file.path)), None)
