"""The files and folders to watch for edits to a game."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from d2kit.data.content import ASSETS, file_name
from d2kit.data.loading import TABLES
from d2kit.engine.game import MOD_PACKAGE, Game
from d2kit.errors import D2KitError
from d2kit.formats.disk import is_file, is_folder, names_in, path_key, tidy_path

RELOADED_BESIDE_THE_GAME = (".sexp", ".py", ".zip")


@dataclass(frozen=True)
class WatchList:
    trees: set[Path]
    """Folders in which everything matters, at any depth."""
    folders: set[Path]
    """Folders of which only some entries matter."""
    names: set[str] = field(compare=False)
    loose_maps: set[str] = field(compare=False)

    def matters(self, entry: Path) -> bool:
        """Whether a change to this entry calls for a reload. A log or a screenshot does not."""
        name = path_key(entry.name)
        return name.endswith(RELOADED_BESIDE_THE_GAME) or name in self.names


def watch_list(game: Game) -> WatchList:
    """List what to watch, for the game as it was loaded and as it is now configured."""
    roots = [layer.root for layer in game.content.files.layers]
    scripts = [path for loaded in game.scripts for path in (*loaded.names, *loaded.code)]
    with suppress(D2KitError):
        config = game.source.read_config()
        roots += game.source.roots(config)
        scripts += config.scripts + config.view_scripts
    packages = (path_key(tidy_path(script).partition("/")[0]) for script in scripts)
    subfolders, loose_files = {TABLES, ASSETS, MOD_PACKAGE, *packages}, _loose_files(game)
    trees = [
        root / name
        for root in roots
        for name in names_in(root)
        if path_key(name) in subfolders and is_folder(root / name)
    ]
    folders = [root if is_folder(root) else root.parent for root in roots]
    folders += [root for root in roots if not is_file(root)]  # It may be about to be made.
    folders += [Path(file).parent for file in loose_files]
    return WatchList(
        {tree.resolve() for tree in trees},
        {folder.resolve() for folder in folders},
        {*subfolders, *(path_key(root.name) for root in roots), *map(file_name, loose_files)},
        set(game.content.loose_maps),
    )


def _loose_files(game: Game) -> list[str]:
    """A configuration and maps that were named from outside the game."""
    content, config = game.content, game.source.config
    maps = (content.maps[path] for path in content.loose_maps if path in content.maps)
    files = [file for tile_map in maps for file in tile_map.files]
    return [*files, str(config)] if isinstance(config, Path) else files
