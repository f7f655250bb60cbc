"""A game or a mod as a player is told of it, before any of its Python has run."""

import logging
from dataclasses import dataclass
from pathlib import Path

from d2kit.data.config import CONFIG_FILE, ModManifest, read_manifest
from d2kit.data.files import FileLayer, Files
from d2kit.engine.game import GameSource, StrPath, has_python
from d2kit.engine.locations import data_folder
from d2kit.engine.saves.folders import safe_file_name
from d2kit.engine.trust import is_trusted, trust
from d2kit.errors import D2KitError
from d2kit.formats.disk import is_file, read_file, write_atomically

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Package:
    root: Path
    game: str
    """The identity of the game that it is, or that it is a mod for."""
    about: ModManifest
    """A game's has a title and a version, and no id."""
    signer: str
    python: tuple[Path, ...]
    """The roots that hold Python: its own, and those of a game's own mods."""

    @staticmethod
    def of_game(source: GameSource) -> "Package":
        config = source.read_config()
        own, *mods = Files(source.own_roots(config)).layers
        python = [own.root] if config.scripts or config.view_scripts else []
        python += [mod.root for mod in mods if has_python(mod)]
        about = ModManifest(title=config.title, version=config.version)
        return Package(own.root, config.identity.lower(), about, own.signer, tuple(python))

    @staticmethod
    def of_mod(mod: FileLayer, game: str = "") -> "Package":
        about, python = read_manifest(mod), (mod.root,) if has_python(mod) else ()
        return Package(mod.root, game.lower() or about.game, about, mod.signer, python)

    @staticmethod
    def at(place: StrPath, game: str = "") -> "Package":
        """The game or the mod that is there. Given a game's identity, it is a mod for that."""
        source = GameSource.of(place)
        [layer] = Files([source.folder]).layers
        is_mod = game or not layer.find(CONFIG_FILE)
        return Package.of_mod(layer, game) if is_mod else Package.of_game(source)

    @property
    def is_mod(self) -> bool:
        return bool(self.about.id)

    @property
    def known_signer(self) -> str:
        """The key that the player knows for the game or the mod of this id, or ""."""
        file = self._signer_file
        return read_file(file, str(file)).decode(errors="replace").strip() if is_file(file) else ""

    @property
    def has_another_signer(self) -> bool:
        """Whether the player knew it as signed, and it is now unsigned or someone else's."""
        return self.known_signer not in ("", self.signer)

    @property
    def needs_consent(self) -> bool:
        in_question = (self.root, *self.python) if self.has_another_signer else self.python
        return not all(map(is_trusted, in_question))

    def accept(self) -> None:
        """Record that the player has agreed to it, and to whoever signed it."""
        for root in {self.root, *self.python}:
            trust(root)
        if self.signer:
            self._write_signer()

    def note_signer(self) -> None:
        """Remember who signed it, the first time. Only `accept` changes that."""
        try:
            if self.signer and not self.known_signer:
                self._write_signer()
        except D2KitError as error:
            log.warning("%s", error)

    def _write_signer(self) -> None:
        write_atomically(self._signer_file, [self.signer.encode(), b"\n"])

    @property
    def _signer_file(self) -> Path:
        name = f"mod-{safe_file_name(self.about.id)}" if self.is_mod else "game"
        return data_folder() / "signers" / safe_file_name(self.game) / name


def packages_of(source: GameSource) -> list[Package]:
    """The game, and then each mod that was named with it."""
    game = Package.of_game(source)
    return [game, *(Package.of_mod(mod, game.game) for mod in Files(source.mods).layers)]
