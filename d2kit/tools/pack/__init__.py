"""`d2kit pack`: ship a game as a zip, or as a standalone program."""

import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from d2kit.data.config import CONFIG_FILE
from d2kit.data.content import ASSETS
from d2kit.data.files import GameFile
from d2kit.data.loading import TABLES
from d2kit.engine.api import Game
from d2kit.engine.game import GameSource, StrPath
from d2kit.engine.script_imports import ScriptImports
from d2kit.errors import BrokenContentError, D2KitError
from d2kit.formats.disk import tidy_path, write_atomically
from d2kit.tools.check import find_mistakes
from d2kit.tools.pack.appimage import build_appimage
from d2kit.tools.pack.standalone import freeze

MARK = b"Packed by d2kit"
ALREADY_COMPRESSED = (".png", ".webp", ".jpg", ".ogg", ".mp3", ".flac", ".zip")
UNIX, READABLE_FILE = 3, 0o100644 << 16
PIECE_BYTES = 2**20
NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
NOTICES = [
    name + suffix
    for name in ("LICENSE", "LICENCE", "COPYING", "CREDITS", "NOTICE")
    for suffix in ("", ".md", ".txt")
]
WORKING_FILES = (".pyc", ".nbi", ".nbc", ".blend", ".blend1", ".psd", ".xcf", ".kra", ".bak", "~")


def pack_zip(source: StrPath, place: StrPath) -> Path:
    """Write a zip at `place`, or in it if it is a folder. It replaces only a zip that it wrote."""
    game, out = _loaded(source), Path(place)
    if out.is_dir() or os.fspath(place).endswith(("/", os.sep)):
        out /= f"{_file_name(game)}.zip"
    if out.exists() and (not _is_packed(out) or out.samefile(game.source.folder)):
        raise D2KitError(f"{out}: this would be overwritten; choose another name")
    with _checked_zip(game, out) as packed, packed.open("rb") as file:
        write_atomically(out, iter(lambda: file.read(PIECE_BYTES), b""))
    return out


def pack_standalone(source: StrPath, place: StrPath, *, appimage: bool = False) -> Path:
    """Build a standalone program in a new or empty folder, and return its path."""
    out = Path(place)
    if out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise D2KitError(f"{out}: this is in use; name a new or empty folder")
    game = _loaded(source)
    with _checked_zip(game, out) as packed:
        out.mkdir(parents=True, exist_ok=True)  # If it cannot be, say so before the long build.
        with zipfile.ZipFile(packed) as archive:
            archive.extractall(files := packed.with_name("game"))
        build = build_appimage if appimage else freeze
        return build(game, _file_name(game), _scripts_of(game).modules, files, out)


def _loaded(source: StrPath) -> Game:
    try:
        return Game.load(source)
    except D2KitError:
        _check(GameSource.of(source))  # It finds more than loading does.
        raise


def _check(source: GameSource) -> None:
    if mistakes := find_mistakes(source):
        raise BrokenContentError(mistakes)


@contextmanager
def _checked_zip(game: Game, out: Path) -> Iterator[Path]:
    """Pack a game in a temporary folder, check the zip, and yield its path."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as work:
        _write_zip(game, packed := Path(work, "game.zip"), leave_out=out.resolve())
        if mistakes := find_mistakes(GameSource.of(packed)):
            _check(game.source)
            problem = "The game needs files that are not packed. Move them into assets/, unhidden."
            raise D2KitError("\n".join([problem, *map(str, mistakes)]))
        yield packed


def _write_zip(game: Game, packed: Path, leave_out: Path) -> None:
    """Write a reproducible zip: the same files always give the same bytes."""
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = MARK
        for file in _files_to_pack(game):
            if (game.source.folder / file.path).resolve() != leave_out:
                entry = zipfile.ZipInfo(file.path)
                entry.create_system, entry.external_attr = UNIX, READABLE_FILE
                is_stored = file.path.lower().endswith(ALREADY_COMPRESSED)
                method = zipfile.ZIP_STORED if is_stored else zipfile.ZIP_DEFLATED
                archive.writestr(entry, file.read_bytes(), method)


def _is_packed(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == MARK
    except zipfile.BadZipFile:
        return False


def _file_name(game: Game) -> str:
    return NOT_IN_FILE_NAMES.sub("", game.config.title).strip(" .-") or "game"


def _scripts_of(game: Game) -> ScriptImports:
    scripts = (*game.config.scripts, *game.config.view_scripts)
    return ScriptImports(game.content.files.layers[0], scripts)


def _files_to_pack(game: Game) -> list[GameFile]:
    """List only what play needs, in order of path, so that nothing private or hidden is packed."""
    layer = game.content.files.layers[0]
    files = set(_scripts_of(game).trees)
    for path in (CONFIG_FILE, *NOTICES, TABLES, ASSETS, *map(tidy_path, game.config.mods)):
        for file in (layer.find(path), *layer.listing(path)):
            if file and not file.path.lower().endswith(WORKING_FILES):
                files.add(file)
    return sorted(files, key=lambda file: file.path)
