"""A game in a window: its scenes, and all that they share."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import arcade
from pyglet.event import EVENT_HANDLED

from d2kit.data.translation import Catalogue, read_catalogue, use_catalogue
from d2kit.engine.game import Game
from d2kit.engine.interface import Control
from d2kit.engine.live_game import LiveGame
from d2kit.engine.saves.folders import UserFolders
from d2kit.engine.session import Session
from d2kit.engine.settings import SETTINGS_FILE, Settings, write_settings
from d2kit.errors import ContentError, D2KitError, unknown
from d2kit.view.audio import Mixer
from d2kit.view.chrome import Chrome
from d2kit.view.cursor import Cursor
from d2kit.view.input.buttons import why_unknown
from d2kit.view.input.gamepads import Gamepads
from d2kit.view.input.inputs import Inputs
from d2kit.view.input.keyboard import Keyboard
from d2kit.view.input.mouse import Mouse
from d2kit.view.notices import Notices
from d2kit.view.scenes.play import PlayScene
from d2kit.view.scenes.stack import Scene, SceneStack
from d2kit.view.screens import all_screens
from d2kit.view.widgets import Ui


class App:
    """With no `folders`, it reads and writes nothing of the player's."""

    def __init__(
        self,
        window: arcade.Window,
        game: Game,
        *,
        settings: Settings | None = None,
        folders: UserFolders | None = None,
        watch: bool = False,
        silent: bool = True,
    ) -> None:
        self.window, self.folders, self.settings = window, folders, settings or Settings()
        self.live = LiveGame(game, watch)
        self.seed: int | None = None
        """For new runs. Without one, each has its own."""
        self.record_to: Path | None = None
        """Where to write a recording of each run as it is left."""
        self.is_watching = watch
        self.is_finished = False
        self.mixer = Mixer(silent=silent)
        self.inputs = Inputs()
        self.ui = Ui(window, game.content, self.inputs, self.mixer.play)
        self.scenes = SceneStack(self.ui, self._guard)
        self.notices = Notices()
        self.gamepads = Gamepads(self.inputs, self.pause)
        self.chrome = Chrome(window, self.ui, self.settings, game.config)
        self._cursor = Cursor(window, self.ui)
        self._is_silent = silent
        self._errors: dict[str, list[ContentError]] = {}
        self._language: str | None = None
        devices = Keyboard(window, self.inputs, self.quit), Mouse(self.inputs)
        self._handlers = [*devices, self._cursor, self.chrome, _WindowRequests(self)]
        for handlers in self._handlers:
            window.push_handlers(handlers)
        self._read_content()
        for problem in filter(None, map(why_unknown, chain(*self.settings.bindings.values()))):
            self.notify(f"{SETTINGS_FILE}: {problem}")

    @property
    def game(self) -> Game:
        return self.live.game

    @property
    def screens(self) -> dict[str, Any]:
        return self.game.content.derived(all_screens)

    @property
    def playing(self) -> PlayScene | None:
        return self.scenes.find(PlayScene)

    @property
    def errors(self) -> list[D2KitError]:
        """All that is wrong with the game's files just now."""
        own = chain(self.live.errors, self.mixer.errors, self.ui.errors, *self._errors.values())
        return [*own, *(error for scene in self.scenes for error in scene.errors)]

    def scene(self, name: str, *arguments: Any) -> Any:
        """A new scene of whichever class now has this name."""
        if name not in self.screens:
            raise D2KitError(unknown("screen", name, self.screens))
        return self.screens[name](self, *arguments)

    def open(self, name: str, *arguments: Any) -> None:
        self.scenes.push(self.scene(name, *arguments))

    def play(self, session: Session) -> PlayScene:
        """Go straight into play, with nothing saved."""
        self.scenes.reset(scene := self.scene("play", session))
        self.scenes.settle()
        return scene

    def show_title(self) -> None:
        self.scenes.reset(self.scene("title"))

    def pause(self) -> None:
        if (play := self.playing) and play is self.scenes.top and play.controls:
            self.open("pause")

    def notify(self, text: str) -> None:
        """Show a line for a few seconds, over whichever scene."""
        self.notices.tell(text)

    def quit(self) -> None:
        self.is_finished = True

    def load_sounds(self) -> None:
        """It returns at once, and the game is silent for the moment that they take."""
        if not self._is_silent:
            self.mixer.begin_loading(self.game.content)

    def apply_settings(self) -> None:
        """Put changes to `settings` into force."""
        content, settings = self.game.content, self.settings
        self.inputs.bindings = settings.all_bindings(content)
        self.mixer.volumes = {bus: settings.volumes.get(bus, 1.0) for bus in self.mixer.volumes}
        if self._language != settings.language:
            self._language, self._errors["language"] = settings.language, []
            try:
                use_catalogue(read_catalogue(content.files, settings.language))
            except ContentError as error:
                self._errors["language"] = [error]
            self.chrome.restyle(self.game.config)
        self.chrome.apply_settings()

    def save_settings(self) -> None:
        try:
            if self.folders:
                write_settings(self.folders.settings, self.settings)
        except D2KitError as error:
            self.notify(str(error))

    def frame(self, seconds: float) -> None:
        """Take input, update and draw. It leaves the flip to its caller."""
        self._follow_files()
        self.chrome.fit_viewport()
        self.ui.start_frame(self.settings.interface_scale)
        self.ui.read_input(seconds)
        self.scenes.update(seconds)
        self.is_finished |= self.scenes.top is None
        self.mixer.update(seconds)
        if not self.chrome.is_minimised:
            self.scenes.draw()
            self.notices.draw(self.ui, self.errors, seconds)
            self._cursor.draw()
            self.ui.finish()
        if self.inputs.take("fullscreen"):  # Last, so that no binding can steal from a menu.
            self.settings.fullscreen = not self.settings.fullscreen
            self.apply_settings()
            self.save_settings()
        self.inputs.end_frame(seconds)

    def close(self) -> None:
        """Leave every scene, which saves the run. Closing twice is harmless."""
        if not self._handlers:
            return
        self.scenes.reset()
        self.scenes.settle()
        while self._handlers:
            self.window.remove_handlers(self._handlers.pop())
        for part in (self.mixer, self.ui, self.live):
            part.close()
        use_catalogue(Catalogue({}))

    def _follow_files(self) -> None:
        play = self.playing
        if self.live.poll(play.world if play else None):
            self.notices.failures.clear()
            self.ui.restyle(self.game.content)
            if not self._is_silent:
                self.mixer.load(self.game.content)
            self._read_content()
            for scene in self.scenes:
                with self._guard(scene):
                    scene.on_reload()

    def _read_content(self) -> None:
        controls = self.game.content.table(Control)
        self._errors["controls"] = [
            ContentError(controls.place(row.name), problem)
            for row in controls
            for button in row.keys + row.pad
            if (problem := why_unknown(button))
        ]
        self._language = None
        self.apply_settings()

    @contextmanager
    def _guard(self, scene: Scene) -> Iterator[None]:
        """A game's own scene that raises is closed, unless there is nothing to go back to."""
        caught: list[D2KitError] = []
        with self.notices.forgiving(caught):
            yield
        if caught and scene is not next(iter(self.scenes), None):
            self.scenes.remove(scene)


class _WindowRequests:
    def __init__(self, app: App) -> None:
        self._app = app

    def on_close(self) -> bool | None:
        """The window stays until play has been saved."""
        self._app.quit()
        return EVENT_HANDLED

    def on_deactivate(self) -> None:
        self._app.inputs.release_all()

    def on_hide(self) -> None:
        self._app.pause()
