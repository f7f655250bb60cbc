"""The public names for view scripts. This imports Arcade, so rules must not import it."""
# mypy: implicit-reexport

from importlib import import_module
from typing import TYPE_CHECKING, Any

from d2kit.view.render.context import alsa_hushed

if TYPE_CHECKING:
    from d2kit.arpg.hero.ui.death import DeathScene
    from d2kit.arpg.hud.ui.base import HudPart
    from d2kit.arpg.hud.ui.panels import Panel

with alsa_hushed():
    from d2kit.data.translation import translatable, translate, translate_count
    from d2kit.view.app import App, Scene
    from d2kit.view.debug.details import Detail, explained
    from d2kit.view.input.inputs import Inputs
    from d2kit.view.scenes.endings import DefeatScene, VictoryScene
    from d2kit.view.scenes.loading import LoadingScene
    from d2kit.view.scenes.new_game import NewGameScene
    from d2kit.view.scenes.part import Part
    from d2kit.view.scenes.pause import HowToPlayScene, PauseScene
    from d2kit.view.scenes.play import PlayScene
    from d2kit.view.scenes.profiles import ProfilesScene
    from d2kit.view.scenes.scores import ScoresScene
    from d2kit.view.scenes.settings import SettingsScene
    from d2kit.view.scenes.sheet import Choice, Offer, Question, Sheet
    from d2kit.view.scenes.title import CreditsScene, TitleScene
    from d2kit.view.stage import Stage
    from d2kit.view.widgets import (
        Line,
        Rect,
        Touch,
        Ui,
        scrolled,
        scrolled_rows,
        text_field,
        tooltip,
    )
    from d2kit.view.widgets.pieces import (
        bar,
        button,
        chooser,
        divider,
        panel,
        slider,
    )

_ARPG_MODULES = {"DeathScene": "hero.ui.death", "HudPart": "hud.ui.base", "Panel": "hud.ui.panels"}
"""These load on first use, so that a game of another kind imports none of the action RPG."""


def __getattr__(name: str) -> Any:
    if name == "__all__":
        public = (key for key, value in globals().items() if callable(value) and key[0] != "_")
        return sorted({*public, *_ARPG_MODULES} - {"Any", "alsa_hushed", "import_module"})
    if name not in _ARPG_MODULES:
        raise AttributeError(f"module '{__name__}' has no attribute {name!r}")
    return getattr(import_module(f"d2kit.arpg.{_ARPG_MODULES[name]}"), name)
