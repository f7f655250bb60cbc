"""A player's mods for one game: which are on, in what order, and loading the game with them."""

import logging
import os
from collections.abc import Callable, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from d2kit.core.plain import to_plain
from d2kit.core.plain_reader import from_plain
from d2kit.data.config import ModManifest, read_manifest
from d2kit.data.files import Files
from d2kit.data.translation import translatable, translate
from d2kit.engine.game import Game, GameSource
from d2kit.engine.installed import packages_in
from d2kit.engine.mod_overlaps import changed_by
from d2kit.engine.mod_requirements import unmet_requirements
from d2kit.engine.packages import Package
from d2kit.engine.saves.files import read_document, write_document
from d2kit.engine.saves.folders import UserFolders
from d2kit.errors import D2KitError
from d2kit.formats.disk import exists

log = logging.getLogger(__name__)

LIST_FILE, TRIAL_FILE = "mods.json", "mods-on-trial.json"
DID_NOT_START = translatable("The game did not start with these mods on.")

Load = Callable[[GameSource], Game]


@dataclass(frozen=True)
class _Choices:
    """By the names of their files."""

    order: tuple[str, ...] = ()
    on: tuple[str, ...] = ()


@dataclass(eq=False)
class InstalledMod:
    root: Path
    is_on: bool
    package: Package | None = None
    """None if it cannot be read."""
    can_load: bool = False
    """Whether it can be read, and needs no consent that it lacks."""
    fault: str = ""
    """Why it cannot be read, or why the game was last loaded without it."""
    changes: Set[str] = frozenset()

    @property
    def about(self) -> ModManifest:
        return self.package.about if self.package else ModManifest(title=self.root.name)


class ModList:
    """`source` is the game as it was launched. The player's mods lie beneath any that it names."""

    def __init__(self, source: GameSource, folders: UserFolders) -> None:
        self.source, self.folder, self._settings = source, folders.mods, folders.settings
        self._config = source.read_config()
        self._beneath = _manifests(source.own_roots(self._config)[1:])
        self._above = _manifests(source.mods)
        self.mods: list[InstalledMod] = []
        self.loaded: list[Path] = []
        """The roots of those that the game has now."""
        self.is_on_trial = False
        """From a load until the game has shown that it starts. A file tells the next launch."""

    @property
    def active(self) -> list[InstalledMod]:
        return [mod for mod in self.mods if mod.is_on and mod.can_load]

    @property
    def left_out(self) -> list[InstalledMod]:
        return [mod for mod in self.mods if mod.is_on and mod.root not in self.loaded]

    # Choosing

    def scan(self, game: Game | None = None) -> None:
        """Read the folder and the choices. With `game`, also find what each mod changes of it."""
        choices, found = self._read_choices(), {}
        faults = {mod.root: mod.fault for mod in self.mods if mod.package}
        for root, package in packages_in(self.folder, self._config.identity):
            mod = found[root.name] = InstalledMod(root, root.name in choices.on)
            if isinstance(package, D2KitError):
                mod.fault = self._shortened(package, root)
                continue
            mod.package, mod.fault = package, faults.get(root, "")
            mod.can_load = mod.is_on and not package.needs_consent
            if game:
                mod.changes = changed_by(root, game.content.plugins.tables)
        order = dict.fromkeys([*choices.order, *found])
        self.mods = [found[name] for name in order if name in found]

    def turn(self, root: Path, is_on: bool) -> None:
        for mod in self.mods:
            if mod.root == root:
                mod.is_on = is_on
                if mod.package:
                    mod.fault, mod.can_load = "", is_on and not mod.package.needs_consent

    def can_move(self, mod: InstalledMod, step: int) -> bool:
        return 0 <= self.mods.index(mod) + step < len(self.mods)

    def move(self, mod: InstalledMod, step: int) -> None:
        place = self.mods.index(mod)
        self.mods.insert(place + step, self.mods.pop(place))

    def save(self) -> None:
        order = tuple(mod.root.name for mod in self.mods)
        on = tuple(mod.root.name for mod in self.mods if mod.is_on)
        write_document(self._settings / LIST_FILE, to_plain(_Choices(order, on)))

    def problems(self, mod: InstalledMod) -> list[str]:
        """What keeps a mod out of the game, as sentences for the player."""
        if mod in self.active:
            return self._unmet(mod) or ([translate(mod.fault)] if mod.fault else [])
        if mod.is_on and mod.package:
            return [translate("It has changed since you turned it on. Turn it on again.")]
        return [mod.fault] if mod.fault else []

    def overlapping(self, mod: InstalledMod) -> list[InstalledMod]:
        """The others that are on, and that change something which this one changes."""
        return [
            one for one in self.active if one is not mod and not one.changes.isdisjoint(mod.changes)
        ]

    # Loading

    def load_at_launch(self, load: Load) -> Game:
        """As `load`, but with no mods if the last launch hung or crashed with them."""
        if self._read_choices().on:
            self.scan()
        return self.give_up(load, DID_NOT_START) if self._has_failed_trial() else self.load(load)

    def load(self, load: Load) -> Game:
        """Load the game with those that are on. One that breaks it is left out, with its fault."""
        self.is_on_trial = True
        if not self.active:
            return self.load_with([], load)
        with suppress(D2KitError):
            write_document(self._settings / TRIAL_FILE, os.getpid())
        for mod in self.active:
            assert mod.package is not None
            mod.package.note_signer()
            mod.fault = ""
        with suppress(D2KitError):
            return self.load_with(self.active, load)
        try:
            return self._load_one_by_one(self.load_with([], load))
        except D2KitError:
            self.end_trial()  # The game itself is at fault.
            raise

    def load_with(self, mods: Sequence[InstalledMod], load: Load) -> Game:
        named = {root.resolve() for root in self.source.mods}
        added = [mod.root for mod in mods if mod.root.resolve() not in named]
        game = load(replace(self.source, mods=(*added, *self.source.mods)))
        self.loaded = [mod.root for mod in mods]
        return game

    def give_up(self, load: Load, fault: str) -> Game:
        """Load the game with none of them, since it does not start with them."""
        self.is_on_trial = True
        for mod in self.active:
            mod.fault = mod.fault or self._shortened(fault, mod.root)
        return self.load_with([], load)

    def end_trial(self) -> None:
        self.is_on_trial = False
        with suppress(OSError):
            (self._settings / TRIAL_FILE).unlink()

    def _load_one_by_one(self, game: Game) -> Game:
        kept: list[InstalledMod] = []
        for mod in self.active:
            try:
                game = self.load_with([*kept, mod], partial(GameSource.load, last=game))
                kept.append(mod)
            except D2KitError as error:
                log.warning("The mod '%s' was left out. %s", mod.root.name, error)
                # A requirement is shown as it stands, and the player may have mended it since.
                mod.fault = "" if self._unmet(mod) else self._shortened(error, mod.root)
        return game

    def _unmet(self, mod: InstalledMod) -> list[str]:
        stack = [*self._beneath, *(one.about for one in self.active), *self._above]
        nth = len(self._beneath) + self.active.index(mod)
        return list(unmet_requirements(self._config, stack, nth))

    def _shortened(self, error: object, root: Path) -> str:
        """The player needs no telling where the folder is."""
        text = str(error).replace(f"{root.as_posix()}: ", "")
        return text.replace(f"{self.folder.as_posix()}/", "").replace(f"{self.folder}{os.sep}", "")

    def _has_failed_trial(self) -> bool:
        """A process that still runs is a second window, which is starting at the same time."""
        if not exists(file := self._settings / TRIAL_FILE):
            return False
        import psutil  # Most launches need not wait for it.

        try:
            return not psutil.pid_exists(from_plain(None, int, read_document(file), TRIAL_FILE))
        except (D2KitError, OverflowError):
            return False

    def _read_choices(self) -> _Choices:
        file = self._settings / LIST_FILE
        try:
            return from_plain(
                None, _Choices, read_document(file) if exists(file) else {}, str(file)
            )
        except D2KitError as error:
            log.warning("%s", error)
            return _Choices()


def _manifests(roots: Sequence[Path]) -> list[ModManifest]:
    return [read_manifest(mod) for mod in Files(roots).layers]
