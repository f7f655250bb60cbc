"""One frame of a game in a window: reloading, input, updating and drawing."""

from itertools import chain

import arcade
from pyglet.event import EVENT_HANDLED

from d2kit.data.translation import Catalogue, use_catalogue
from d2kit.engine.api import Game
from d2kit.engine.live_game import LiveGame
from d2kit.engine.saves.folders import UserFolders
from d2kit.engine.settings import SETTINGS_FILE, Settings
from d2kit.errors import D2KitError
from d2kit.view.app import App
from d2kit.view.audio import Mixer
from d2kit.view.cursor import MouseCursor
from d2kit.view.input.buttons import unknown_buttons, why_unknown
from d2kit.view.input.devices import Keyboard, Mouse
from d2kit.view.input.gamepads import Gamepads
from d2kit.view.mod_switching import judge_mods
from d2kit.view.online import OnlineServices
from d2kit.view.render.gamma import GammaPass
from d2kit.view.scenes.inspector import toggle_inspector


class MainLoop:
    """Drives an `App` from the window's events. Scenes never see it."""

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
        self.app = app = App(window, game, settings or Settings(), folders, Mixer(silent=silent))
        app.is_watching = watch
        self.gamepads = Gamepads(
            app.inputs, app.settings, self.on_hide, lambda: app.playing and app.playing.couch
        )
        self._live, self._is_silent = LiveGame(game, watch), silent
        self._gamma: GammaPass | None = None
        self._unmixed = 0.0
        """The seconds since the mixer was last updated."""
        self._online = OnlineServices(app)
        self._cursor = MouseCursor(window, app.ui)
        devices = Keyboard(window, app.inputs, app.quit), Mouse(app.inputs)
        self._handlers = [*devices, self._cursor, app.desktop, self]
        for handlers in self._handlers:
            window.push_handlers(handlers)
        self._read_content()
        for problem in filter(None, map(why_unknown, chain(*app.settings.bindings.values()))):
            app.notify(f"{SETTINGS_FILE}: {problem}")

    @property
    def errors(self) -> list[D2KitError]:
        """All that is wrong with the game's files just now."""
        app = self.app
        own = chain(self._live.errors, app.mixer.errors, app.ui.errors, self._control_errors)
        return [*own, *app.language_errors, *(one for scene in app.scenes for one in scene.errors)]

    def load_sounds(self) -> None:
        """Begin loading in the background. The game is silent for the moment that it takes."""
        if not self._is_silent:
            self.app.mixer.begin_loading(self.app.game.content)

    def frame(self, seconds: float) -> None:
        """Take input, update and draw. It leaves the flip to its caller."""
        app = self.app
        self._reload()
        app.desktop.fit_viewport()
        app.ui.start_frame(app.settings.interface_scale)
        app.ui.read_input(seconds)
        app.scenes.update(seconds)
        app.is_finished |= app.scenes.top is None
        self._unmixed += seconds
        if not app.ui.is_resting:  # Nobody hears fades and pans that are finer than a tick.
            app.mixer.update(self._unmixed)
            self._unmixed = 0.0
        if not app.desktop.is_minimised:
            app.scenes.draw()
            app.notices.draw(app.ui, self.errors, seconds)
            self._cursor.draw()
            app.ui.finish()
            if app.settings.gamma != 1:
                self._gamma = self._gamma or GammaPass(app.window.ctx)
                self._gamma.draw(app.window.get_framebuffer_size(), app.settings.gamma)
        if app.inputs.take("fullscreen"):  # Last, so that no binding can steal from a menu.
            app.settings.fullscreen = not app.settings.fullscreen
            app.apply_settings()
            app.save_settings()
        if app.playing and app.inputs.take("inspect"):
            toggle_inspector(app)
        if app.mods and app.mods.is_on_trial and len(list(app.scenes)) == 1:
            judge_mods(app, app.mods)
        self._online.update()
        app.inputs.end_frame(seconds)
        if app.playing:
            app.playing.couch.end_frame(seconds)

    def close(self) -> None:
        """Leave every scene, which saves the run. Closing twice is harmless."""
        if not self._handlers:
            return
        app = self.app
        app.scenes.reset()
        app.scenes.settle()
        while self._handlers:
            app.window.remove_handlers(self._handlers.pop())
        for part in (app.mixer, app.ui, self._live, self._online, self.gamepads):
            part.close()
        if self._gamma:
            self._gamma.close()
        use_catalogue(Catalogue({}))

    def on_close(self) -> bool | None:
        """The window stays until play has been saved."""
        self.app.quit()
        return EVENT_HANDLED

    def on_deactivate(self) -> None:
        self.app.inputs.release_all()

    def on_hide(self) -> None:
        if self.app.playing:
            self.app.playing.pause()

    def _reload(self) -> None:
        """A guest takes its host's edits, and not those of its own files."""
        app, session = self.app, self.app.playing and self.app.playing.session
        if app.next_game:
            self._live.close()
            self._live, app.next_game = LiveGame(app.next_game, app.is_watching), None
        is_guest = session and session.is_guest
        if not is_guest and self._live.poll(session and session.world) and session:
            session.reloaded(self._live.game)
        if (game := session.game if is_guest else self._live.game) is not app.game:
            app.game = game
            app.notices.failures.clear()
            app.ui.restyle(app.game.content)
            if not self._is_silent:
                app.mixer.load(app.game.content)
            self._read_content()
            app.scenes.on_reload()

    def _read_content(self) -> None:
        self._control_errors = list(unknown_buttons(self.app.game.content))
        self.app.apply_settings()
