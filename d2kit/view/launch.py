"""Starting a game in a window, or for a picture. Importing this module does not import Arcade."""

import math
from dataclasses import dataclass
from pathlib import Path

from d2kit.rules.bot import Bot
from d2kit.rules.game import Game
from d2kit.rules.session import Session
from d2kit.view.render.context import open_window

SCREENSHOT_TICKS = 60
QUICK_COMPRESSION = 2


@dataclass(frozen=True)
class Launch:
    map: str | None = None
    seed: int | None = None
    bot: bool = False
    ticks: int | None = None
    screenshot: Path | None = None
    size: tuple[int, int] | None = None
    hero: str = ""
    difficulty: str = ""
    record: Path | None = None
    reload: bool | None = None

    def session(self, game: Game) -> Session:
        heroes = [self.hero] if self.hero else []
        world = game.start(self.seed or 0, self.map, difficulty=self.difficulty, heroes=heroes)
        return Session(world, Bot() if self.bot else None)


def launch(load, options: Launch) -> None:
    window = open_window(
        options.size or (1280, 720),
        headless=bool(options.screenshot),
        resizable=True,
        draw_rate=math.inf,
    )
    import arcade
    from d2kit.view.app import App

    game = load()
    app = App(window, game, watch=not options.screenshot, silent=bool(options.screenshot))
    app.load_sounds()
    play = app.play(options.session(game))
    if options.screenshot:
        play.skip_to(SCREENSHOT_TICKS if options.ticks is None else options.ticks)
        app.frame(0)
        app.frame(0)
        arcade.get_image().convert("RGB").save(options.screenshot, compress_level=QUICK_COMPRESSION)
        return
    play.last_tick = options.ticks

    def on_update(seconds: float) -> None:
        app.frame(seconds)
        window.flip()
        if app.is_finished:
            arcade.exit()

    window.push_handlers(on_update=on_update)
    arcade.run()
    app.close()
