"""Shipping a game: as a zip that `d2kit run` plays, or as a program of its own."""

import re
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from d2kit.errors import BrokenContentError, D2KitError
from d2kit.formats.disk import write_atomically
from d2kit.rules.game import Game, GameSource, StrPath
from d2kit.tools.check import find_mistakes
from d2kit.tools.pack.contents import Contents
from d2kit.tools.pack.standalone import freeze

MARK = b"Packed by d2kit"
ALREADY_COMPRESSED = (".png", ".webp", ".jpg", ".ogg", ".mp3", ".flac", ".zip")
READABLE_FILE = 0o100644 << 16
NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')


def pack_zip(source: StrPath, out: Path) -> Path:
    """`out` is the zip, or a folder to put it in. It replaces only a zip that this wrote."""
    game = _checked(source)
    out = out / f"{_file_name(game)}.zip" if out.is_dir() else out
    if out.exists() and (not _is_packed(out) or out.samefile(game.source.folder)):
        raise D2KitError(f"{out}: this would be overwritten; choose another name")
    with TemporaryDirectory() as work:
        packed = _zipped(Contents(game), Path(work), out)
        write_atomically(out, [packed.read_bytes()])
    return out


def pack_standalone(source: StrPath, out: Path) -> Path:
    """Fill a new or empty folder, and give the program in it."""
    if out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise D2KitError(f"{out}: this is in use; name a new or empty folder")
    game = _checked(source)
    with TemporaryDirectory() as work:
        contents = Contents(game)
        with zipfile.ZipFile(_zipped(contents, Path(work), out)) as packed:
            packed.extractall(files := Path(work, "game"))
        return freeze(game, _file_name(game), files, contents.modules, out)


def _checked(source: StrPath) -> Game:
    if mistakes := find_mistakes(GameSource.of(source)):
        raise BrokenContentError(mistakes)
    return Game.load(source)


def _zipped(contents: Contents, work: Path, out: Path) -> Path:
    """The same files always give the same bytes."""
    packed = work / "game.zip"
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = MARK
        for path, file in sorted(contents.files.items()):
            if file.layer and (file.layer.root / path).resolve() != out.resolve():
                entry = zipfile.ZipInfo(path)
                entry.external_attr = READABLE_FILE
                is_stored = path.lower().endswith(ALREADY_COMPRESSED)
                method = zipfile.ZIP_STORED if is_stored else zipfile.ZIP_DEFLATED
                archive.writestr(entry, file.read_bytes(), method)
    if mistakes := find_mistakes(GameSource.of(packed)):
        problem = "The game needs files that are not packed. Move them into assets/, unhidden."
        raise D2KitError("\n".join([problem, *map(str, mistakes)]))
    return packed


def _is_packed(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == MARK
    except zipfile.BadZipFile:
        return False


def _file_name(game: Game) -> str:
    return NOT_IN_FILE_NAMES.sub("", game.config.title).strip(" .-") or "game"
