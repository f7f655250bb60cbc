"""The games and mods in the player's folders, and putting a pack there. No Python is run."""

from collections.abc import Iterator
from pathlib import Path

from d2kit.engine.game import GameSource
from d2kit.engine.locations import demo_folder, games_folder
from d2kit.engine.packages import Package
from d2kit.engine.saves.folders import mods_folder
from d2kit.engine.trust import is_trusted
from d2kit.errors import D2KitError
from d2kit.formats.disk import copy_atomically, exists, is_folder, is_junk, names_in, path_key

Found = tuple[Path, Package | D2KitError]
"""A folder or a zip, with what it is or why it cannot be read."""


def packages_in(folder: Path, game: str = "") -> Iterator[Found]:
    """The games in a folder, by name. Given a game's identity, the mods for it."""
    for root in (folder / name for name in sorted(names_in(folder), key=path_key)):
        if not is_junk(root.name) and (is_folder(root) or root.suffix.lower() == ".zip"):
            try:
                yield root, Package.at(root, game) if game else Package.of_game(GameSource.of(root))
            except D2KitError as error:
                yield root, error


def installed_games() -> list[Found]:
    """The player's games, and then the demo."""
    return [*packages_in(games_folder()), (demo_folder(), Package.at(demo_folder()))]


def install(pack: Path, game: str = "") -> Path:
    """Copy a zip to the player's games, or to a game's mods, in place of its earlier version."""
    package = Package.at(pack, game)
    if not package.game:
        raise D2KitError(
            f"{pack}: this has no game.sexp, so it is a mod; name its game with --game"
        )
    folder = mods_folder(package.game) if package.is_mod else games_folder()
    if is_folder(package.root):
        advice = f"make one with `d2kit pack`, or move the folder into {folder}"
        raise D2KitError(f"{pack}: only a zip can be installed; {advice}")
    if earlier := _earlier_version(package, folder):
        earlier.note_signer()
    if package.has_another_signer and not is_trusted(pack):
        problem = f"it is not signed by {package.known_signer}, as the one that you had was"
        raise D2KitError(f"{pack}: {problem}. If you know why, first run `d2kit trust` on it")
    target = earlier.root if earlier else folder / f"{pack.stem.lstrip('.')}.zip"
    if is_folder(target) or target.is_symlink() or (exists(target) and not earlier):
        raise D2KitError(f"{target}: this is in the way; move it or delete it")
    copy_atomically(pack, target)
    if not package.needs_consent:  # Or the question would call a new key a known one.
        package.note_signer()
    return target


def _earlier_version(package: Package, folder: Path) -> Package | None:
    for _, other in packages_in(folder, package.game if package.is_mod else ""):
        if isinstance(other, Package) and (other.game, other.about.id) == (
            package.game,
            package.about.id,
        ):
            return other
    return None
