"""Every screen by name: the kit's own, and over them the game's."""

from typing import Any

from d2kit.data.content import Content
from d2kit.engine.plugin import Plugin
from d2kit.view import hud
from d2kit.view.scenes.endings import DeathScene, DefeatScene, VictoryScene
from d2kit.view.scenes.loading import LoadingScene
from d2kit.view.scenes.new_game import NewGameScene
from d2kit.view.scenes.pause import HowToPlayScene, PauseScene
from d2kit.view.scenes.play import PlayScene
from d2kit.view.scenes.profiles import ProfilesScene
from d2kit.view.scenes.settings import SettingsScene
from d2kit.view.scenes.sheet import Question
from d2kit.view.scenes.spectating import Spectating
from d2kit.view.scenes.title import CreditsScene, TitleScene

SCREENS = {
    "loading": LoadingScene,
    "title": TitleScene,
    "new-game": NewGameScene,
    "profiles": ProfilesScene,
    "how-to-play": HowToPlayScene,
    "settings": SettingsScene,
    "credits": CreditsScene,
    "question": Question,
    "play": PlayScene,
    "spectating": Spectating,
    "pause": PauseScene,
    "death": DeathScene,
    "defeat": DefeatScene,
    "victory": VictoryScene,
}


def all_screens(content: Content) -> dict[str, Any]:
    assert isinstance(content.plugins, Plugin)
    return SCREENS | hud.plugin.screens | content.plugins.screens
