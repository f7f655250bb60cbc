"""A game: its files, its Python and its tables, loaded and ready to start worlds."""

import logging
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import d2kit
from d2kit.core.basics import Position
from d2kit.core.snapshot import check_savable
from d2kit.data.borrowing import BorrowingTree
from d2kit.data.config import CONFIG_FILE, Config, read_config
from d2kit.data.content import Content
from d2kit.data.file_layers import leaves_root
from d2kit.data.files import DiskFile, Files, Layer
from d2kit.data.loading import Loader
from d2kit.data.memo import Memo
from d2kit.errors import BrokenContentError, ContentError, D2KitError, Place, unknown
from d2kit.formats.disk import is_file, tidy_path
from d2kit.rules.areas.atlas import Area
from d2kit.rules.areas.travel import enter
from d2kit.rules.builtin import BUILT_IN
from d2kit.rules.combat.progression import Difficulty
from d2kit.rules.players import Player, Run
from d2kit.rules.plugin import Plugin
from d2kit.rules.script_errors import blaming_scripts
from d2kit.rules.scripts import Scripts, load_scripts
from d2kit.rules.world import World

log = logging.getLogger(__name__)

StrPath = str | os.PathLike[str]
DEMO = "demo"
MOD_PACKAGE = "mod"
MOD_SCRIPTS = (f"{MOD_PACKAGE}.py", f"{MOD_PACKAGE}/__init__.py")


def demo_folder() -> Path:
    """Inside the package when it came from a wheel, and beside it in a checkout."""
    package = Path(d2kit.__file__).parent
    return package / "_demo" if (package / "_demo").is_dir() else package.parent


@dataclass(frozen=True)
class GameSource:
    """All that it takes to load a game, and to load it again."""

    folder: Path
    mods: tuple[Path, ...] = ()
    trusted_mods: tuple[str, ...] = ()
    config: Config | Path | None = None
    plugins: tuple[Plugin, ...] = ()
    with_view: bool = False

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
        return cls(
            demo_folder() if game == DEMO else Path(game),
            tuple(map(Path, mods)),
            tuple(trusted_mods),
            config if config is None or isinstance(config, Config) else Path(config),
            tuple(plugins),
            with_view,
        )

    def load(self, last: "Game | None" = None) -> "Game":
        """With `last`, the rows and scripts that have not changed since are not read again."""
        game, loader = self.read(last)
        if loader.mistakes:
            raise BrokenContentError(loader.mistakes)
        return game

    def read(self, last: "Game | None" = None) -> tuple["Game", Loader]:
        """As much of the game as could be read, and the loader, which has its tables' mistakes."""
        config = self.read_config()
        files = Files(self.roots(config))
        game, *mods = files.layers
        if config.borrows:
            game.tree = BorrowingTree(game.tree, demo_folder(), config.borrows)
        wanted = {game: config.scripts + (config.view_scripts if self.with_view else ())}
        wanted |= {mod: (MOD_PACKAGE,) for mod in mods if self._may_run(mod)}
        earlier = last.scripts if last else ()
        scripts = tuple(load_scripts(layer, names, earlier) for layer, names in wanted.items())
        own = [plugin for loaded in scripts for plugin in loaded.plugins]
        declared = [*BUILT_IN, *own, *self.plugins]
        memo = last.memo if last else Memo()
        memo.use_plugins(declared)
        plugins = Plugin("all")
        for plugin in dict.fromkeys(declared):
            plugins.include(plugin)
        with blaming_scripts():  # Their rows' classes and their validators run in the load.
            check_savable(plugins)
            loader = Loader(files, plugins, memo)
            content = loader.load()
        return Game(self, config, content, scripts, memo), loader

    def roots(self, config: Config) -> list[Path]:
        """The game's folder or zip, and then those of its mods."""
        return [self.folder, *map(self._own_mod, config.mods), *self.mods]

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

    def _may_run(self, mod: Layer) -> bool:
        has_python = any(map(mod.find, MOD_SCRIPTS))
        if has_python and mod.name not in self.trusted_mods:
            log.warning(
                "The Python of the mod '%s' was not run. To allow it: --trust %s",
                mod.name,
                mod.name,
            )
        return has_python and mod.name in self.trusted_mods


@dataclass(frozen=True)
class Game:
    """Loaded content, from which any number of worlds can start."""

    source: GameSource
    config: Config
    content: Content
    scripts: tuple[Scripts, ...] = field(repr=False)
    memo: Memo = field(repr=False)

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
        """Load a folder, a zip or `"demo"`. Raises `D2KitError`, with all the mistakes found."""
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
    ) -> World:
        """Begin a run in an area, or on any map file. `heroes` has a prefab for each player."""
        world = self.empty_world(seed)
        run = world.state(Run)
        run.difficulty = self.find_difficulty(difficulty)
        for number, prefab in enumerate(heroes or [self.default_hero()]):
            if prefab not in self.content.prefabs:
                raise D2KitError(unknown("prefab", prefab, self.content.prefabs))
            run.heroes.append(world.spawn(prefab, extra={Player: {"number": number}}))
            run.heroes[-1].add(Position)
        enter(world, self.find_area(map) if map is not None else self.first_area())
        return world

    def default_hero(self) -> str:
        """The prefab that the configuration names. Raises `ContentError` if there is none."""
        if self.config.hero not in self.content.prefabs:
            problem = unknown("prefab", self.config.hero, self.content.prefabs)
            raise ContentError(Place(CONFIG_FILE), f"there is no hero to play: {problem}")
        return self.config.hero

    def first_area(self) -> str:
        areas = self.content.table(Area).rows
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
        name, areas = os.fspath(map), self.content.table(Area)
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
        rows = self.content.table(Difficulty).rows
        if (wanted := name or self.config.difficulty) and wanted not in rows:
            problem = unknown("difficulty", wanted, rows)
            raise D2KitError(problem) if name else ContentError(Place(CONFIG_FILE), problem)
        return wanted or next(iter(rows), "")
