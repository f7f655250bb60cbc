"""`d2kit pack`: ship a game or a mod as a zip, or a game as a standalone program."""

import os
import re
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from nacl.signing import SigningKey

from d2kit.data.config import CONFIG_FILE, MANIFEST_FILE
from d2kit.data.files import Files, name_of
from d2kit.engine.api import Game
from d2kit.engine.game import GameSource, StrPath, how_to_allow
from d2kit.engine.locations import BUNDLED_PACK
from d2kit.engine.packages import Package
from d2kit.engine.trust import is_trusted, is_working_folder, trust_if_possible
from d2kit.errors import BrokenContentError, D2KitError
from d2kit.formats.disk import copy_atomically
from d2kit.tools.check import find_mistakes
from d2kit.tools.pack import zips
from d2kit.tools.pack.appimage import build_appimage
from d2kit.tools.pack.standalone import freeze

NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')


def pack_zip(source: GameSource, place: StrPath, key: SigningKey | None = None) -> Path:
    """Write a zip at `place`, or in it if it is a folder. It replaces only a zip that it wrote."""
    game = _loaded_game(source)
    out = _zip_at(place, _file_name(game.config.title), source.folder)
    with _checked_zip(source, source.folder, zips.game_entries(game), out, key) as packed:
        copy_atomically(packed, out)
    _pass_on_trust(Package.of_game(source), out)
    return out


def pack_mod(mod: Path, over: GameSource, place: StrPath, key: SigningKey | None = None) -> Path:
    """As `pack_zip`, for a mod. It is checked over its game, and the mods that it requires."""
    [layer] = Files([mod]).layers
    own = [str(mod)] if is_working_folder(mod) else []
    source = replace(over, mods=(*over.mods, mod), trusted_mods=(*over.trusted_mods, *own))
    package = Package.of_mod(layer)
    _refuse_unchecked_python(source, package.python)
    if not (entries := zips.mod_entries(layer)):
        raise D2KitError(f"{mod}: this is not a mod: it has no tables, assets or mod.py")
    out = _zip_at(place, _file_name(layer.name), mod)
    with _checked_zip(source, mod, entries, out, key) as packed:
        copy_atomically(packed, out)
    _pass_on_trust(package, out)
    return out


def pack_standalone(
    source: GameSource, place: StrPath, key: SigningKey | None = None, *, appimage: bool = False
) -> Path:
    """Build a standalone program in a new or empty folder, and return its path."""
    out = Path(place)
    if out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise D2KitError(f"{out}: this is in use; name a new or empty folder")
    game = _loaded_game(source)
    with _checked_zip(source, source.folder, zips.game_entries(game), out, key) as packed:
        out.mkdir(parents=True, exist_ok=True)  # If it cannot be, say so before the long build.
        is_signed_already = key is None and game.content.files.layers[0].signer
        files = _to_bundle(source.folder if is_signed_already else packed, packed.with_name("game"))
        modules = {module for scripts in zips.scripts_of(game) for module in scripts.modules}
        build = build_appimage if appimage else freeze
        return build(game, _file_name(game.config.title), modules, files, out)


def _to_bundle(packed: Path, folder: Path) -> Path:
    """Unpack a zip. A signed one stays whole, so that each launch verifies it."""
    with zipfile.ZipFile(packed) as archive:
        if Files([packed]).layers[0].signer:
            folder.mkdir()
            shutil.copyfile(packed, folder / BUNDLED_PACK)
            archive.extractall(
                folder, [name for name in archive.namelist() if zips.is_notice(name)]
            )
        else:
            archive.extractall(folder)
    return folder


def _loaded_game(source: GameSource) -> Game:
    files = Files([source.folder])
    if files.exists(MANIFEST_FILE) and not files.exists(CONFIG_FILE):
        raise D2KitError(
            f"{source.folder}: this is a mod; name the game to check it in with --game"
        )
    own_mods = [root for root in Package.of_game(source).python if root != source.folder]
    _refuse_unchecked_python(source, own_mods)
    try:
        return source.load()
    except D2KitError:
        _check(source)  # It finds more than loading does.
        raise


def _refuse_unchecked_python(source: GameSource, mods: Iterable[Path]) -> None:
    for mod in mods:
        if not source.is_allowed(mod):
            raise D2KitError(f"{mod}: its Python must run to be checked; {how_to_allow(mod)}")


def _check(source: GameSource) -> None:
    if mistakes := find_mistakes(source):
        raise BrokenContentError(mistakes)


def _zip_at(place: StrPath, name: str, original: Path) -> Path:
    out = Path(place)
    if out.is_dir() or os.fspath(place).endswith(("/", os.sep)):
        out /= f"{name}.zip"
    if out.exists() and (not zips.is_packed(out) or out.samefile(original)):
        raise D2KitError(f"{out}: this would be overwritten; choose another name")
    return out


@contextmanager
def _checked_zip(
    source: GameSource, root: Path, entries: zips.Entries, out: Path, key: SigningKey | None
) -> Iterator[Path]:
    """Pack the game or mod at `root` in a temporary folder, check the zip, and yield its path."""
    earlier_zip = out.resolve()
    entries = {
        path: file for path, file in entries.items() if (root / path).resolve() != earlier_zip
    }
    with TemporaryDirectory(ignore_cleanup_errors=True) as work:
        zips.write_zip(entries, packed := Path(work, f"{name_of(root)}.zip"), key)
        folder, *mods = (packed if one == root else one for one in (source.folder, *source.mods))
        allowed = (*source.trusted_mods, str(packed))
        as_packed = replace(source, folder=folder, mods=tuple(mods), trusted_mods=allowed)
        if mistakes := find_mistakes(as_packed):
            _check(source)
            problem = "It needs files that are not packed. Move them into assets/, unhidden."
            raise D2KitError("\n".join([problem, *map(str, mistakes)]))
        yield packed


def _pass_on_trust(original: Package, packed: Path) -> None:
    """Whoever has agreed to a folder's Python is not asked about their own zip of it."""
    if original.python and all(map(is_trusted, original.python)):
        trust_if_possible(packed)


def _file_name(title: str) -> str:
    return NOT_IN_FILE_NAMES.sub("", title).strip(" .-") or "game"
