"""Starting a game in a window, or for a picture. Importing this module does not import Arcade."""

import math
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from d2kit.engine.api import Game, Session
from d2kit.engine.game import DEMO, GameSource
from d2kit.engine.joining import dismiss
from d2kit.engine.mod_list import Load, ModList
from d2kit.engine.packages import packages_of
from d2kit.engine.run_options import LiveRunOptions
from d2kit.engine.saves.folders import UserFolders
from d2kit.engine.settings import Settings, read_settings
from d2kit.errors import D2KitError
from d2kit.view.frames import Frames, drive
from d2kit.view.render.context import NO_DISPLAY, NoDisplayError, open_window, prefer_headless

if TYPE_CHECKING:
    import arcade

    from d2kit.net.dialling import Ticket
    from d2kit.view.launcher import Launcher
    from d2kit.view.main_loop import MainLoop

SCREENSHOT_TICKS = 60
QUICK_COMPRESSION = 2


@dataclass(frozen=True)
class LaunchOptions(LiveRunOptions):
    """The options of `d2kit run`."""

    screenshot: Path | None = None
    size: tuple[int, int] | None = None
    time_scale: float | None = None
    no_mods: bool = False

    @property
    def is_unattended(self) -> bool:
        """Whether it is an author's tool, which may have nobody to answer a question."""
        is_tool = any((self.map, self.bot, self.build, self.screenshot)) or self.ticks is not None
        return is_tool or "ARCADE_HEADLESS" in os.environ

    @property
    def skips_menus(self) -> bool:
        chosen = self.map, self.bot, self.screenshot, self.hero, self.difficulty, self.hardcore
        return any((*chosen, self.build, self.load, self.do)) or self.ticks is not None

    def begin(self, game: Game) -> Session:
        """A save's bot and its guests are left out, unless the bot is asked for."""
        session = super().begin(game)
        dismiss(session.world)
        if not (self.bot or self.build):
            session.bot = None
        return session


def launch(source: GameSource, load: Load, options: LaunchOptions) -> None:
    """Play the game. `load` runs once the display is chosen, since view scripts import Arcade."""
    if options.screenshot:
        prefer_headless()
        _take_screenshot(load(source), options, options.screenshot)
    else:
        drive(_Launch(load, options).play(source))


def choose_and_launch(load: Load) -> None:
    """Offer the installed games, and play the one that is chosen."""
    if LaunchOptions().is_unattended:
        raise NoDisplayError(NO_DISPLAY)
    drive(_Launch(load, LaunchOptions()).choose_and_play())


def watch(game: Game, session: Session, size: tuple[int, int] | None = None) -> None:
    """Show a session, such as a replay, in a window."""
    loop = _open(game, LaunchOptions(size=size, reload=False), None)
    from d2kit.view.running import run

    run(loop, lambda: loop.app.play(session))


def join_in_window(
    source: GameSource,
    load: Load,
    make_ticket: Callable[[Game], "Ticket"],
    keep: Callable[[Any], object],
    options: LaunchOptions,
) -> None:
    """Join a host at once, with the player's settings and none of their profiles or mods."""
    drive(_Launch(load, options).join(source, make_ticket, keep))


class _Launch:
    """The way to a game, through any questions that must come first, all in one window."""

    def __init__(self, load: Load, options: LaunchOptions) -> None:
        self._load, self._options = load, options
        self._window: arcade.Window | None = None
        self._settings, self._has_quit = Settings(), False

    def play(self, source: GameSource) -> Frames[None]:
        if agreed := (yield from self._ask(source)):
            yield from self._play(*self._load_with_mods(agreed))

    def choose_and_play(self) -> Frames[None]:
        """A game that is declined, or that cannot be loaded, leads back to the choice."""
        demo, problem = GameSource.of(DEMO), ""
        while not self._has_quit:
            with self._launcher(demo) as launcher:
                root = yield from launcher.choose_game(problem)
            try:
                agreed = root and (yield from self._ask(GameSource.of(root, with_view=True)))
                loaded, problem = agreed and self._load_with_mods(agreed), ""
            except D2KitError as error:
                loaded, problem = None, str(error)
            if loaded:
                yield from self._play(*loaded)
                return

    def join(
        self,
        source: GameSource,
        make_ticket: Callable[[Game], "Ticket"],
        keep: Callable[[Any], object],
    ) -> Frames[None]:
        if not (agreed := (yield from self._ask(source))):
            return
        game = self._load(agreed)
        ticket = make_ticket(game)
        loop = _open(game, self._options, UserFolders.of(game.config), self._window)
        from d2kit.view.running import playing
        from d2kit.view.scenes.sharing import joined

        app, failures = loop.app, list[D2KitError]()

        def steps() -> Iterator[float]:
            guest: Any = yield from joined(app, ticket, keep)
            guest.bot = game.new_bot(guest.player) if self._options.bot else None
            app.scenes.reset(app.scene("play", guest, guest.player))

        yield from playing(loop, lambda: app.open("loading", steps(), failures.append))
        for failure in failures:
            raise failure

    def _ask(self, source: GameSource) -> Frames[GameSource | None]:
        """Give the source less the mods that the player declines, or None if they decline it."""
        if self._options.is_unattended:
            return source
        packages = packages_of(source)
        if asked := [one for one in packages if one.needs_consent and not source.names(one.root)]:
            with self._launcher(source) as launcher:
                if not (agreed := (yield from launcher.ask_about(source, asked))):
                    return None
            source = agreed
        for package in packages:
            if package.root in (source.folder, *source.mods):
                package.note_signer()
        return source

    @contextmanager
    def _launcher(self, source: GameSource) -> Iterator["Launcher"]:
        """With the size and the language that the player has for the first game that it is for."""
        if self._window is None:
            self._settings, _ = read_settings(UserFolders.of(source.read_config()).settings)
            size = self._options.size or self._settings.window_size
            self._window = open_app_window(size, headless=False)
        from d2kit.view.launcher import Launcher

        with closing(Launcher(self._window, self._settings)) as launcher:
            yield launcher
            self._has_quit = launcher.is_finished

    def _load_with_mods(self, source: GameSource) -> tuple[Game, ModList | None]:
        if self._options.skips_menus:
            return self._load(source), None
        mods = ModList(source, UserFolders.of(source.read_config()))
        if self._options.no_mods:
            return mods.load_with([], self._load), mods
        return mods.load_at_launch(self._load), mods

    def _play(self, game: Game, mods: ModList | None) -> Frames[None]:
        options = self._options
        folders = None if options.skips_menus else UserFolders.of(game.config)
        loop = _open(game, options, folders, self._window)
        loop.app.mods = mods
        from d2kit.view.running import playing

        def play() -> None:
            session = options.begin(game)
            last_tick = None if options.ticks is None else options.last_tick(session)
            loop.app.play(session).last_tick = last_tick

        yield from playing(loop, play if options.skips_menus else None)
        if mods:
            mods.end_trial()  # The player may have quit while it loaded.


def open_app_window(size: tuple[int, int], *, headless: bool) -> "arcade.Window":
    """A window that Arcade and pyglet neither tick nor draw: the app does both in `on_update`."""
    window = open_window(
        size, headless=headless, resizable=True, draw_rate=math.inf, fixed_rate=math.inf
    )
    # While a window is dragged on Windows, pyglet calls this, which would show a stale buffer.
    window.draw = lambda dt: None
    return window


def _open(
    game: Game,
    options: LaunchOptions,
    folders: UserFolders | None,
    window: "arcade.Window | None" = None,
) -> "MainLoop":
    settings, mistakes = read_settings(folders.settings) if folders else (Settings(), [])
    is_headless, size = options.screenshot is not None, options.size or settings.window_size
    if window is None:
        window = open_app_window(size, headless=is_headless)
    elif window.size != size and not window.fullscreen:
        window.set_size(*size)

    from d2kit.view.main_loop import MainLoop

    is_watched = options.watches(game) and not is_headless
    loop = MainLoop(
        window, game, settings=settings, folders=folders, watch=is_watched, silent=is_headless
    )
    app = loop.app
    app.seed, app.record_to, app.time_scale = options.seed, options.record, options.time_scale
    for mistake in mistakes:
        app.notify(str(mistake))
    return loop


def _take_screenshot(game: Game, options: LaunchOptions, file: Path) -> None:
    session = options.begin(game)
    loop = _open(game, options, None)

    import arcade

    try:
        play = loop.app.play(session)
        ticks = SCREENSHOT_TICKS if options.ticks is None else options.ticks
        play.skip_to(session.world.tick + ticks)
        loop.frame(0)
        arcade.get_image().convert("RGB").save(file, compress_level=QUICK_COMPRESSION)
        if errors := [*loop.errors, *loop.app.notices.failures.values()]:
            raise D2KitError("\n".join(dict.fromkeys(map(str, errors))))
    finally:
        loop.close()
