"""The plain screens that come before any game: the choice of one, and consent to its Python."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import arcade

from d2kit.data.config import Config
from d2kit.engine.api import Game
from d2kit.engine.game import GameSource
from d2kit.engine.packages import Package
from d2kit.engine.settings import Settings
from d2kit.engine.signals import on_ending_signal
from d2kit.view.app import Scene
from d2kit.view.frames import Frames
from d2kit.view.main_loop import MainLoop
from d2kit.view.scenes.backdrop import draw_backdrop
from d2kit.view.scenes.consent import ConsentScene
from d2kit.view.scenes.games import GamesScene
from d2kit.view.scenes.package_text import TextSheet
from d2kit.view.widgets import Line, Ui, translatable

NO_GAME = Config(plugins=("engine",), borrows=("locale/*",))
"""The screens take nothing from the game in question, which could restyle or reword them."""


class Launcher:
    def __init__(self, window: arcade.Window, settings: Settings) -> None:
        game = Game.load(Path(__file__).parent, config=NO_GAME, with_view=True)
        self.loop = MainLoop(window, game, settings=replace(settings, fullscreen=False))
        self.loop.gamepads.find()

    @property
    def is_finished(self) -> bool:
        """Whether the player has quit."""
        return self.loop.app.is_finished

    def close(self) -> None:
        self.loop.close()

    def choose_game(self, problem: str = "") -> Frames[Path | None]:
        """`problem` is why the last choice came to nothing."""
        chosen: list[Path] = []
        if problem:
            title = translatable("The game cannot begin")
            yield from self._show(TextSheet(self.loop.app, title, [Line(problem)]))
        yield from self._show(GamesScene(self.loop.app, chosen.append))
        return next(iter(chosen), None)

    def ask_about(self, source: GameSource, packages: list[Package]) -> Frames[GameSource | None]:
        """Give the source less the mods that are declined, or None if the game is."""
        for package in packages:
            allowed: list[bool] = []
            yield from self._show(
                ConsentScene(self.loop.app, package, partial(allowed.append, True))
            )
            if self.is_finished or not (allowed or package.is_mod):
                return None
            if not allowed:
                source = replace(
                    source, mods=tuple(one for one in source.mods if one != package.root)
                )
        return source

    def _show(self, scene: Scene) -> Frames[None]:
        """Run until the scene has closed."""
        app = self.loop.app
        app.scenes.reset(_Backdrop(app), scene)
        app.scenes.settle()
        with on_ending_signal(app.quit):
            while scene in app.scenes and not app.is_finished:
                self.loop.frame((yield app.window))
                app.window.flip()


class _Backdrop(Scene):
    hides_beneath, least_size = True, None

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui)
