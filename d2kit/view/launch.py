"""Starting a game in a window, or for a picture. Importing this module does not import Arcade."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from d2kit.engine.api import Game, Session
from d2kit.engine.joining import dismiss
from d2kit.engine.run_options import LiveRunOptions
from d2kit.engine.saves.folders import UserFolders
from d2kit.engine.settings import Settings, read_settings
from d2kit.errors import D2KitError
from d2kit.view.render.context import open_window, prefer_headless

if TYPE_CHECKING:
    import arcade

    from d2kit.net.dialling import Ticket
    from d2kit.view.main_loop import MainLoop

SCREENSHOT_TICKS = 60
QUICK_COMPRESSION = 2


@dataclass(frozen=True)
class LaunchOptions(LiveRunOptions):
    """The options of `d2kit run`."""

    screenshot: Path | None = None
    size: tuple[int, int] | None = None
    time_scale: float | None = None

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


def launch(load: Callable[[], Game], options: LaunchOptions) -> None:
    """Play the game. `load` runs once the display is chosen, since view scripts import Arcade."""
    if options.screenshot:
        prefer_headless()
    game = load()
    if options.screenshot:
        _take_screenshot(game, options, options.screenshot)
        return
    loop = _open(game, options, None if options.skips_menus else UserFolders.of(game.config))
    from d2kit.view.running import run

    def play() -> None:
        session = options.begin(game)
        last_tick = None if options.ticks is None else options.last_tick(session)
        loop.app.play(session).last_tick = last_tick

    run(loop, play if options.skips_menus else loop.app.show_title)


def watch(game: Game, session: Session, size: tuple[int, int] | None = None) -> None:
    """Show a session, such as a replay, in a window."""
    loop = _open(game, LaunchOptions(size=size, reload=False), None)
    from d2kit.view.running import run

    run(loop, lambda: loop.app.play(session))


def join_in_window(
    game: Game,
    ticket: "Ticket",
    keep: Callable[[Any], object],
    bot: bool,
    size: tuple[int, int] | None,
) -> None:
    """Join a host at once, with the player's settings and none of their profiles."""
    loop = _open(game, LaunchOptions(size=size, reload=False), UserFolders.of(game.config))
    from d2kit.view.running import run
    from d2kit.view.scenes.sharing import joined

    app, failures = loop.app, list[D2KitError]()

    def steps() -> Iterator[float]:
        guest: Any = yield from joined(app, ticket, keep)
        guest.bot = game.new_bot(guest.player) if bot else None
        app.scenes.reset(app.scene("play", guest, guest.player))

    run(loop, lambda: app.open("loading", steps(), failures.append))
    for failure in failures:
        raise failure


def open_app_window(size: tuple[int, int], *, headless: bool) -> "arcade.Window":
    """A window that Arcade and pyglet neither tick nor draw: the app does both in `on_update`."""
    window = open_window(
        size, headless=headless, resizable=True, draw_rate=math.inf, fixed_rate=math.inf
    )
    # While a window is dragged on Windows, pyglet calls this, which would show a stale buffer.
    window.draw = lambda dt: None
    return window


def _open(game: Game, options: LaunchOptions, folders: UserFolders | None) -> "MainLoop":
    settings, mistakes = read_settings(folders.settings) if folders else (Settings(), [])
    is_headless = options.screenshot is not None
    window = open_app_window(options.size or settings.window_size, headless=is_headless)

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
