"""What a packed game holds: only what play needs, so that nothing private slips in."""

from d2kit.data.config import CONFIG_FILE
from d2kit.data.content import ASSETS
from d2kit.data.files import GameFile
from d2kit.data.loading import TABLES
from d2kit.engine.game import Game
from d2kit.engine.script_imports import ScriptImports
from d2kit.formats.disk import tidy_path

NOTICES = [
    name + suffix
    for name in ("LICENSE", "LICENCE", "COPYING", "CREDITS", "NOTICE")
    for suffix in ("", ".md", ".txt")
]
WORKING_FILES = (".pyc", ".nbi", ".nbc", ".blend", ".blend1", ".psd", ".xcf", ".kra", ".bak", "~")


def scripts_of(game: Game) -> ScriptImports:
    scripts = (*game.config.scripts, *game.config.view_scripts)
    return ScriptImports(game.content.files.layers[0], scripts)


def files_for_play(game: Game) -> list[GameFile]:
    """In the order of their paths. A layer never lists hidden files."""
    layer = game.content.files.layers[0]
    files = set(scripts_of(game).trees)
    for path in (CONFIG_FILE, *NOTICES, TABLES, ASSETS, *map(tidy_path, game.config.mods)):
        for file in (layer.find(path), *layer.listing(path)):
            if file and not file.path.lower().endswith(WORKING_FILES):
                files.add(file)
    return sorted(files, key=lambda file: file.path)
