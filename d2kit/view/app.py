"""`App`, the services that scenes share, and `Scene`. Scenes are known here only by name."""

from collections.abc import Generator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import arcade

from d2kit.data.content import Content
from d2kit.data.theme import ColorVision, InterfaceTheme
from d2kit.data.translation import read_catalogue, use_catalogue
from d2kit.data.values import WHITE
from d2kit.engine.api import Game, Session
from d2kit.engine.mod_list import ModList
from d2kit.engine.players import party
from d2kit.engine.run import Player
from d2kit.engine.saves.folders import UserFolders
from d2kit.engine.settings import Settings, write_settings
from d2kit.errors import ContentError, D2KitError, unknown
from d2kit.view.audio import Mixer
from d2kit.view.desktop import DesktopWindow
from d2kit.view.input.inputs import Inputs
from d2kit.view.notices import Notifications
from d2kit.view.palette import Palette
from d2kit.view.plugins import call_view_hooks, view_plugins
from d2kit.view.scene_stack import BaseScene, SceneStack
from d2kit.view.widgets import Ui

if TYPE_CHECKING:
    from d2kit.engine.releases import Release


class App:
    """What a scene may use, as `self.app`. With no `folders`, no file of the player's is used."""

    def __init__(
        self,
        window: arcade.Window,
        game: Game,
        settings: Settings,
        folders: UserFolders | None,
        mixer: Mixer,
    ) -> None:
        self.window, self.game, self.mixer = window, game, mixer
        self.settings, self.folders = settings, folders
        self.seed: int | None = None
        """For new runs. Without one, each has its own."""
        self.time_scale: float | None = None
        self.record_to: Path | None = None
        """Where to write a recording of each run as it is left."""
        self.is_watching = self.is_finished = False
        self.inputs, self.notices = Inputs(), Notifications()
        self.ui = Ui(window, game.content, self.inputs, mixer.play)
        self.scenes = SceneStack(self.ui, self.notices)
        self.desktop = DesktopWindow(window, self.ui, settings, game.config)
        self.playing: Any = None
        """The scene called `play`, while it is on the stack."""
        self.sharing: Any = None
        """While a hero is being chosen to host or join with: what then shares its session."""
        self.mods: ModList | None = None
        """The player's, if they may choose any."""
        self.next_game: Game | None = None
        """The same game with other mods, to take the place of `game` at the next frame."""
        self.update: Release | None = None
        """A newer version of the game, if the player asked for a check and it found one."""
        self.preparation: float | None = None
        """On a first launch, how much is done of what play must wait for. Then it is None."""
        self.language_errors: list[ContentError] = []
        self._language: tuple[str, Content] | None = None

    @property
    def screens(self) -> dict[str, Any]:
        return view_plugins(self.game.content).screens

    def scene(self, name: str, *arguments: Any) -> Any:
        """A new scene of whichever class now has this name."""
        if name not in self.screens:
            raise D2KitError(unknown("screen", name, self.screens))
        return self.screens[name](self, *arguments)

    def open(self, name: str, *arguments: Any) -> None:
        self.scenes.push(self.scene(name, *arguments))

    def play(self, session: Session) -> Any:
        """Go straight into play, with nothing saved."""
        seat = (player,) if (player := first_to_play(session)) else ()
        self.scenes.reset(scene := self.scene("play", session, *seat))
        self.scenes.settle()
        return scene

    def until_prepared(self) -> Generator[float, None, None]:
        """Steps for the screen `loading`, to take before starting or loading a world."""
        while self.preparation is not None:
            yield self.preparation

    def show_title(self) -> None:
        self.scenes.reset(self.scene("title"))

    def notify(self, text: str) -> None:
        """Show a line for a few seconds, over whichever scene."""
        self.notices.tell(text)

    def quit(self) -> None:
        self.is_finished = True

    def apply_settings(self) -> None:
        """Put changes to `settings` into force."""
        content, settings = self.game.content, self.settings
        self.inputs.bindings = settings.all_bindings(content)
        self.inputs.toggles = settings.toggles(content)
        self.inputs.toggled &= self.inputs.toggles
        self.inputs.rumble_strength = settings.rumble
        self.ui.palette = content.derived(_palette, settings.color_vision)
        self.mixer.volumes = {bus: settings.volumes.get(bus, 1.0) for bus in self.mixer.volumes}
        if self._language != (settings.language, content):
            self._language, self.language_errors = (settings.language, content), []
            try:
                use_catalogue(read_catalogue(content.files, settings.language))
            except ContentError as error:
                self.language_errors = [error]
            self.desktop.restyle(self.game.config)
        self.desktop.apply_settings()

    def save_settings(self) -> None:
        try:
            if self.folders:
                write_settings(self.folders.settings, self.settings)
        except D2KitError as error:
            self.notify(str(error))


def _palette(content: Content, vision: ColorVision) -> Palette:
    """A `color-groups` hook gives groups of colours that must be told apart."""
    if vision == "usual":
        return Palette()
    theme = content.rules(InterfaceTheme)
    groups = chain(*call_view_hooks(content, "color-groups", content))
    return Palette(
        vision, [(theme.text, theme.warning), *groups], kept=(WHITE, theme.heading, theme.text)
    )


def first_to_play(session: Session) -> int:
    """The first player who is there. A replay of a server first runs on until somebody is."""
    while session.is_replay and not (party(session.world) or session.is_over):
        session.step()
    return next((one[Player].number for one in party(session.world)), 0)


class Scene(BaseScene):
    """A screen, or a layer over one. Only the top scene has input."""

    def __init__(self, app: App) -> None:
        self.app = app
