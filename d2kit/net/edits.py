"""An author's edits, as the host sends them and as a guest takes them. They are never code."""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from d2kit.data.content import ASSETS
from d2kit.data.file_layers import leaves_root
from d2kit.data.files import Files
from d2kit.data.loading import TABLES
from d2kit.engine.game import Game
from d2kit.engine.reload import reload_game
from d2kit.engine.world import World
from d2kit.errors import D2KitError
from d2kit.formats.disk import is_file, path_key, tidy_path
from d2kit.net.messages import Edits

CODE_SUFFIXES = (".py", ".pyc", ".pyw")


def is_data(path: str) -> bool:
    """Whether a path within a game is that of a table or an asset."""
    key = path_key(path)
    if path != tidy_path(path) or leaves_root(path) or key.endswith(CODE_SUFFIXES):
        return False
    return key.startswith(f"{ASSETS}/") or (key.startswith(f"{TABLES}/") and key.endswith(".sexp"))


def paths_within(files: Files, saved: Iterable[str]) -> set[str]:
    """The paths in the game of those files on disk that lie in it, or in one of its mods."""
    roots = [layer.root.resolve() for layer in files.layers]
    return {
        file.relative_to(root).as_posix()
        for file in map(Path, saved)
        for root in roots
        if file.is_relative_to(root) and is_file(file)
    }


def read_edits(files: Files, paths: Iterable[str]) -> Edits:
    def encoded(path: str) -> list[str | None]:
        found = (layer.find(path) for layer in files.layers)
        return [b64encode(file.read_bytes()).decode() if file else None for file in found]

    return {path: encoded(path) for path in sorted(paths) if is_data(path)}


def apply_edits(game: Game, edits: Edits, world: World | None = None) -> Game:
    """Reload a game with these files laid over its own, in memory. Nothing is written to disk."""
    patches = [dict(one) for one in game.source.patches] or [{} for _ in game.content.files.layers]
    for path, versions in edits.items():
        if not is_data(path):
            raise D2KitError(f"the host sent a file that is neither table nor asset: {path!r:.100}")
        for patch, text in zip(patches, versions, strict=False):
            patch[path] = None if text is None else b64decode(text)
    source = replace(game.source, patches=tuple(patches))
    return reload_game(replace(game, source=source), edits, world)
