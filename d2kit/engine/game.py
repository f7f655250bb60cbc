"""A game: its files, its Python and its tables, loaded and ready to start worlds."""

import logging
import os
import shlex
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from d2kit.core import Event
from d2kit.core.snapshot import check_savable
from d2kit.data.borrowing import BorrowingTree
from d2kit.data.config import CONFIG_FILE, Config, read_config, read_manifest
from d2kit.data.content import Content
from d2kit.data.file_layers import holder_of, leaves_root
from d2kit.data.files import DiskFile, FileLayer, Files, name_of
from d2kit.data.loading import Loader
from d2kit.data.memo import Memo
from d2kit.data.patches import PatchedTree
from d2kit.engine.dependencies import choose_plugins
from d2kit.engine.locations import demo_folder
from d2kit.engine.mod_requirements import unmet_requirements
from d2kit.engine.players import Run, RunStarted, add_player
from d2kit.engine.plugin import Plugin, join_plugins
from d2kit.engine.script_errors import blaming_scripts
from d2kit.engine.scripts import Scripts, load_scripts
from d2kit.engine.trust import is_trusted, is_working_folder
from d2kit.engine.world import World
from d2kit.errors import BrokenContentError, ContentError, D2KitError, Place, unknown
from d2kit.formats.disk import is_file, tidy_path

log = logging.getLogger(__name__)

StrPath = str | os.PathLike[str]
DEMO = "demo"
MOD_PACKAGE = "mod"
MOD_SCRIPTS = (f"{MOD_PACKAGE}.py", f"{MOD_PACKAGE}/__init__.py")
_NOT_AGREED = "this game holds Python, which can do anything that you can, and was not run"


@dataclass(frozen=True)
class GameSource:
    """The arguments with which a game is loaded, kept so that it can be reloaded."""

    folder: Path
    mods: tuple[Path, ...] = ()
    trusted_mods: tuple[str, ...] = ()
    """The names or paths of the mods, and of the game, whose Python may run with no agreement."""
    config: Config | Path | None = None
    plugins: tuple[Plugin, ...] = ()
    with_view: bool = False
    patches: tuple[Mapping[str, bytes | None], ...] = field(default=(), repr=False, compare=False)
    """For the game and each mod, files to read in place of its own."""

    @classmethod
    def of(
        cls,
        game: StrPath,
        mods: Iterable[StrPath] = (),
        trusted_mods: Iterable[str] = (),
        config: Config | StrPath | None = None,
        plugins: Iterable[Plugin] = (),
        with_view: bool = False,
    ) -> "GameSource":
        folder, paths = demo_folder() if game == DEMO else Path(game), tuple(map(Path, mods))
        config = config if config is None or isinstance(config, Config) else Path(config)
        return cls(folder, paths, tuple(trusted_mods), config, tuple(plugins), with_view)

    def load(self, last: "Game | None" = None) -> "Game":
        """Load the game. With `last`, rows and scripts that have not changed are not read again."""
        game, loader = self.read(last)
        if loader.mistakes:
            raise BrokenContentError(loader.mistakes)
        return game

    def read(self, last: "Game | None" = None) -> tuple["Game", Loader]:
        """Load as much of the game as can be read. The loader has its tables' mistakes."""
        config = self.read_config()
        files = Files(self.roots(config))
        game, *mods = files.layers
        manifests = tuple(map(read_manifest, mods))
        if config.borrows:
            game.tree = BorrowingTree(game.tree, demo_folder(), config.borrows)
        for layer, patches in zip(files.layers, self.patches, strict=False):
            layer.tree = PatchedTree(layer.tree, patches)
        wanted = {game: config.scripts + (config.view_scripts if self.with_view else ())}
        if wanted[game] and not (is_working_folder(game.root) or self.is_allowed(game.root)):
            raise ContentError(Place(str(game.root)), f"{_NOT_AGREED}; {how_to_allow(game.root)}")
        wanted |= {mod: (MOD_PACKAGE,) for mod in mods if self._may_run(mod)}
        earlier = last.scripts if last else ()
        scripts = tuple(load_scripts(layer, names, earlier) for layer, names in wanted.items())
        own = [plugin for loaded in scripts for plugin in loaded.plugins]
        declared = choose_plugins(config, [*own, *self.plugins])
        log.debug("Plugins: %s", ", ".join(plugin.name for plugin in declared))
        memo = last.memo if last else Memo()
        memo.use_plugins(declared)
        plugins = join_plugins("all", *declared)
        for event in Event.__subclasses__():  # A save may hold any of these, if it is paused.
            if event.__module__.startswith("d2kit."):
                plugins.records.setdefault(event.key, event)
        with blaming_scripts():  # Their rows' classes and their validators run in the load.
            check_savable(plugins)
            loader = Loader(files, plugins, memo)
            content = loader.load()
        content.mods = manifests
        loader.mistakes[:0] = (
            ContentError(Place(mod.root.as_posix()), problem)
            for nth, mod in enumerate(mods)
            for problem in unmet_requirements(config, manifests, nth)
        )
        return Game(self, config, content, scripts, memo, tuple(declared)), loader

    def roots(self, config: Config) -> list[Path]:
        """The game's folder or zip, and then those of its mods."""
        return [*self.own_roots(config), *self.mods]

    def own_roots(self, config: Config) -> list[Path]:
        return [self.folder, *map(self._own_mod, config.mods)]

    def names(self, root: Path) -> bool:
        """Whether `trusted_mods` has its path, or a name that is its alone.

        What lies in a zip goes by the zip.
        """
        root = holder_of(root)
        if root.resolve() in (Path(name).resolve() for name in self.trusted_mods):
            return True
        rivals = {*self.mods} if is_working_folder(self.folder) else {self.folder, *self.mods}
        name = name_of(root)
        return name in self.trusted_mods and name not in map(name_of, rivals - {root})

    def is_allowed(self, root: Path) -> bool:
        """Whether its Python may run: for this once, or because the player has agreed."""
        return self.names(root) or is_trusted(root)

    def read_config(self) -> Config:
        if isinstance(self.config, Config):
            return self.config
        if self.config is not None:
            return read_config(DiskFile(self.config))
        files = Files([self.folder])
        if files.exists(CONFIG_FILE):
            return read_config(files.get(CONFIG_FILE))
        if not files.listing("tables", ".sexp"):
            problem = f"this is not a game: it has neither {CONFIG_FILE} nor tables/*.sexp"
            raise ContentError(Place(str(self.folder)), problem)
        return Config(title=self.folder.resolve().stem)

    def _own_mod(self, path: str) -> Path:
        mod = self.folder / tidy_path(path)
        if leaves_root(tidy_path(path)) or not mod.resolve().is_relative_to(self.folder.resolve()):
            raise ContentError(Place(CONFIG_FILE), f"the mod '{path}' is outside the game")
        return mod

    def _may_run(self, mod: FileLayer) -> bool:
        if not has_python(mod):
            return False
        if not (is_allowed := self.is_allowed(mod.root)):
            advice = how_to_allow(mod.root)
            log.warning("The Python of the mod '%s' was not run; %s", mod.name, advice)
        return is_allowed


def has_python(mod: FileLayer) -> bool:
    return any(map(mod.find, MOD_SCRIPTS))


def how_to_allow(root: Path) -> str:
    root = holder_of(root)
    name, path = _quoted(name_of(root)), _quoted(str(root))
    return f"add --trust {name} to allow it once, or run `d2kit trust {path}`"


def _quoted(argument: str) -> str:
    return subprocess.list2cmdline([argument]) if os.name == "nt" else shlex.quote(argument)


@dataclass(frozen=True)
class Game:
    """Loaded content, from which any number of worlds can start."""

    source: GameSource
    config: Config
    content: Content
    scripts: tuple[Scripts, ...] = field(repr=False)
    memo: Memo = field(repr=False)
    plugins: tuple[Plugin, ...] = field(default=(), repr=False)
    """In load order: the built-in ones, and then its own. `content.plugins` joins them."""

    @staticmethod
    def load(
        game: StrPath = DEMO,
        *,
        mods: Iterable[StrPath] = (),
        trusted_mods: Iterable[str] = (),
        config: Config | StrPath | None = None,
        plugins: Iterable[Plugin] = (),
        with_view: bool = False,
    ) -> "Game":
        """Load a folder, a zip or `"demo"`. Raises `D2KitError`, with all the mistakes found.

        The Python of a zip or a mod runs only if `trusted_mods` names it, or the player has agreed.
        """
        return GameSource.of(game, mods, trusted_mods, config, plugins, with_view).load()

    def empty_world(self, seed: int = 0) -> World:
        """A world with nothing in it, to restore a snapshot into."""
        return World(self.content, self.config, seed)

    def start(
        self,
        seed: int = 0,
        map: StrPath | None = None,
        *,
        difficulty: str = "",
        heroes: Sequence[str] = (),
        hardcore: bool = False,
    ) -> World:
        """Begin a run. `map` is an area or any map file, and `heroes` has each player's prefab."""
        if hardcore and "hardcore" not in self.content.plugins.included:
            raise D2KitError("this game leaves out the plugin 'hardcore'")
        world = self.empty_world(seed)
        world.state(Run).difficulty = self.find_difficulty(difficulty)
        for prefab in heroes or [self.default_hero()]:
            add_player(world, prefab)
        area = self.first_area() if map is None else self.find_area(map)
        world.emit(RunStarted(area, hardcore))
        return world

    def new_bot(self, player: int = 0) -> Any:
        """An instance of the class that `Plugin.bot` declared."""
        if not (bots := self.content.plugins.call_hooks("bot", player)):
            raise D2KitError("this game has no bot; declare one with Plugin.bot")
        return bots[0]

    def default_hero(self) -> str:
        """The prefab that the configuration names, or "" for a game that has no hero."""
        hero, prefabs = self.config.hero, self.content.prefabs
        if hero not in prefabs and (hero != Config.hero or self.content.plugins.tags["needs-hero"]):
            problem = f"there is no hero to play: {unknown('prefab', hero, prefabs)}"
            raise ContentError(Place(CONFIG_FILE), problem)
        return hero if hero in prefabs else ""

    def first_area(self) -> str:
        """The area in which play begins, or "" for a game that has no areas."""
        if "spatial" not in self.content.plugins.included:
            return ""
        areas = self.content.tables["areas"].rows
        if not (name := self.config.start or next(iter(areas), "")):
            raise ContentError(
                Place(CONFIG_FILE), 'there is nowhere to start; add (defarea NAME :map "maps/...")'
            )
        if name not in areas:
            raise ContentError(
                Place(CONFIG_FILE), f":start names an {unknown('area', name, areas)}"
            )
        return name

    def find_area(self, map: StrPath) -> str:
        """The area that a name, a path on disk or a path in the game stands for."""
        if "spatial" not in self.content.plugins.included:
            raise D2KitError("this game has no maps, since it leaves out the plugin 'spatial'")
        name, areas = os.fspath(map), self.content.tables["areas"]
        if name.lower() in areas:
            return name.lower()
        assets = (self.source.folder / "assets").resolve()
        if is_file(Path(name)):
            file = Path(name).resolve()
            if not file.is_relative_to(assets):
                self.content.loose_maps[file.as_posix()] = DiskFile(file)
                return file.as_posix()
            name = file.relative_to(assets).as_posix()
        name = tidy_path(name).removeprefix("assets/")
        if leaves_root(name):
            raise D2KitError(f"{os.fspath(map)}: there is no such file")
        return next((area.name for area in areas if area.map.casefold() == name.casefold()), name)

    def find_difficulty(self, name: str = "") -> str:
        """The row of this name, or else the configuration's, or else the first, if there is one."""
        table = self.content.tables.get("difficulties")
        rows = table.rows if table else {}
        if (wanted := name or self.config.difficulty) and wanted not in rows:
            problem = unknown("difficulty", wanted, rows)
            raise D2KitError(problem) if name else ContentError(Place(CONFIG_FILE), problem)
        return wanted or next(iter(rows), "")
