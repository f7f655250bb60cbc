"""Choosing the files of a game or a mod that play needs, and writing them as a zip."""

import posixpath
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from nacl.signing import SigningKey

from d2kit.data.config import CONFIG_FILE, MANIFEST_FILE
from d2kit.data.content import ASSETS
from d2kit.data.files import FileLayer, GameFile
from d2kit.data.loading import TABLES
from d2kit.data.signatures import PRIVATE_KEY_HEADER, sign
from d2kit.data.zip_digests import SIGNATURE_FILE, SIGNED_PACK, digest_of
from d2kit.engine.game import MOD_PACKAGE, Game
from d2kit.engine.script_imports import ScriptImports
from d2kit.errors import ContentError, Place
from d2kit.formats.disk import tidy_path

MARK = b"Packed by d2kit"
ALREADY_COMPRESSED = (".png", ".webp", ".jpg", ".ogg", ".mp3", ".flac", ".zip")
UNIX, READABLE_FILE = 3, 0o100644 << 16
NOTICES = [
    name + suffix
    for name in ("LICENSE", "LICENCE", "COPYING", "CREDITS", "NOTICE")
    for suffix in ("", ".md", ".txt")
]
WORKING_FILES = (".pyc", ".nbi", ".nbc", ".blend", ".blend1", ".psd", ".xcf", ".kra", ".bak", "~")

Entries = Mapping[str, GameFile]
"""By their paths in the zip."""


def scripts_of(game: Game) -> list[ScriptImports]:
    """The Python of the game, and then that of each of its mods."""
    own, *mods = game.content.files.layers
    scripts = (*game.config.scripts, *game.config.view_scripts)
    return [ScriptImports(own, scripts), *(ScriptImports(mod, [MOD_PACKAGE]) for mod in mods)]


def game_entries(game: Game) -> Entries:
    """Each of the game's own mods becomes a folder, even one that was a zip."""
    own, *mods = game.content.files.layers
    entries = _needed(own, CONFIG_FILE, scripts_of(game)[0].trees)
    for folder, mod in zip(game.config.mods, mods, strict=True):
        for path, file in mod_entries(mod).items():
            entries[tidy_path(posixpath.join(folder, path))] = file
    return entries


def mod_entries(mod: FileLayer) -> Entries:
    return _needed(mod, MANIFEST_FILE, ScriptImports(mod, [MOD_PACKAGE]).trees)


def _needed(layer: FileLayer, about: str, scripts: Iterable[GameFile]) -> dict[str, GameFile]:
    """List only what play needs, so that nothing private or hidden is packed."""
    entries = {file.path: file for file in scripts}
    for path in (about, *NOTICES, TABLES, ASSETS):
        for file in (layer.find(path), *layer.listing(path)):
            if file and not file.path.lower().endswith(WORKING_FILES):
                entries[file.path] = file
    return entries


def write_zip(entries: Entries, packed: Path, key: SigningKey | None) -> None:
    """Write a reproducible zip: the same files, and the same key, always give the same bytes."""
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = MARK
        for path, file in sorted(entries.items()):
            if PRIVATE_KEY_HEADER in (data := file.read_bytes()):
                problem = "this holds a private key, which is never packed; move it out of the game"
                raise ContentError(Place(file.name), problem)
            _add(archive, path, data)
        if key:
            _add(archive, SIGNATURE_FILE, sign(key, SIGNED_PACK, digest_of(archive)))


def _add(archive: zipfile.ZipFile, path: str, data: bytes) -> None:
    entry = zipfile.ZipInfo(path)
    entry.create_system, entry.external_attr = UNIX, READABLE_FILE
    is_stored = path.lower().endswith(ALREADY_COMPRESSED)
    archive.writestr(entry, data, zipfile.ZIP_STORED if is_stored else zipfile.ZIP_DEFLATED)


def is_notice(path: str) -> bool:
    return posixpath.basename(path).lower() in map(str.lower, NOTICES)


def is_packed(path: Path) -> bool:
    """Whether `write_zip` wrote it."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == MARK
    except zipfile.BadZipFile:
        return False
