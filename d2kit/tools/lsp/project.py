"""A game that is open in an editor, loaded again as its tables are typed."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from d2kit.data.config import CONFIG_FILE, MANIFEST_FILE, Config, parse_config
from d2kit.data.content import Content
from d2kit.data.files import Files
from d2kit.data.loading import TABLES
from d2kit.data.sexp import Node
from d2kit.data.tables import Mistakes
from d2kit.data.watcher import Watcher
from d2kit.engine.game import MOD_SCRIPTS, Game, GameSource
from d2kit.engine.live_game import watch_list
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.formats.disk import is_file
from d2kit.tools.lsp.documents import Document
from d2kit.tools.lsp.files import Documents, ProjectFiles, table_path


def root_of(path: Path) -> Path | None:
    """Return the folder of the game, or of the mod apart from any game, that a file is part of."""
    game = next((folder for folder in path.parents if is_file(folder / CONFIG_FILE)), None)
    if game and (path == game / CONFIG_FILE or table_path(game, path)):
        return game
    holder = next((folder.parent for folder in path.parents if folder.name.lower() == TABLES), None)
    if path.name == MANIFEST_FILE:
        holder = path.parent
    with suppress(D2KitError):
        if game and holder in (source := GameSource(game)).roots(source.read_config()):
            return game
    return holder


class Project:
    """`game` is the last load that read every file, and `mistakes` what the latest one found."""

    game: Game

    def __init__(self, root: Path, source: GameSource, documents: Documents) -> None:
        self.root, self.source, self.documents = root, source, documents
        self.runs_python = False
        self.mistakes = Mistakes()
        self.is_stale = True
        self._last: Game | None = None
        self._watcher: Watcher | None = None

    @property
    def content(self) -> Content:
        return self.game.content

    def holders_of_python(self) -> list[Path]:
        """Return the game's folder if it has scripts, and that of each mod that has."""
        holders: list[Path] = []
        # `d2kit check` goes by the saved configuration, and a load by its buffer.
        for read_config in (self.source.read_config, self._config):
            with suppress(D2KitError):
                config = read_config()
                holders += [self.source.folder] * bool(config.scripts + config.view_scripts)
                mods = Files(self.source.roots(config)).layers[1:]
                holders += [mod.root for mod in mods if any(map(mod.find, MOD_SCRIPTS))]
        return list(dict.fromkeys(holders))

    def refresh(self) -> None:
        """Load the game again if anything has changed."""
        if not self.is_stale:
            return
        self.is_stale = False
        try:
            self._load(self._with_buffers())
        except D2KitError as error:
            if self._last is None:  # The kit's own words are still worth offering.
                self._load(GameSource(self.root, config=Config()))
            placed = (
                error if isinstance(error, ContentError) else ContentError(Place(""), str(error))
            )
            self.mistakes = Mistakes([placed])
        if self._watcher is None or self._watched != watch_list(self.game):
            self._watch()

    def notice_changes(self) -> bool:
        """Tell whether a file has been saved, added or deleted since the last call."""
        if self._watcher is None:
            return False
        changed = set(map(Path, self._watcher.changes(self._watched.matters)))
        if not changed <= self.files.saved_tables.keys() or self._watcher.is_stale():
            self.close()  # Files may have come or gone, so they are listed again.
        has_changed = bool(changed) or self._watcher is None
        self.is_stale |= has_changed
        return has_changed

    def forms_of(self, document: Document) -> list[Node]:
        # Under the name that a load gives it, it has been parsed already.
        name = table_path(self.source.folder, document.path) or document.path.as_posix()
        return self.game.memo.parse(document.text.encode(), name)

    def close(self) -> None:
        if self._watcher is not None:
            self._watcher.close()
            self._watcher = None

    def _load(self, source: GameSource) -> None:
        game, loader = source.read(self._last)
        if loader.every_file_parsed or self._last is None:
            self.game = game
        self._last, self.mistakes = game, loader.mistakes

    def _config(self) -> Config:
        if buffer := self.documents.open.get(self.source.folder / CONFIG_FILE):
            return parse_config(buffer.text.encode(), CONFIG_FILE)
        return self.source.read_config()

    def _with_buffers(self) -> GameSource:
        config = self._config()
        if not self.runs_python:
            config = replace(config, scripts=())
        roots = self.source.roots(config)
        patches = tuple(
            {
                name: document.text.encode()
                for path, document in self.documents.open.items()
                if (name := table_path(root, path))
            }
            for root in roots
        )
        trusted = tuple(map(str, roots)) if self.runs_python else ()
        return replace(self.source, config=config, patches=patches, trusted_mods=trusted)

    def _watch(self) -> None:
        self.close()
        self._watched = watch_list(self.game)
        self._watcher = Watcher(self._watched.trees, self._watched.folders)
        assert self._last is not None
        self.files = ProjectFiles(self.root, self._last.content, self.documents)
